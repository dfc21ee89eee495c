"""The widgets themselves. Scenes reach them through `game.ui.kit`."""
