"""The main menu, and the menus that lie over a match."""
