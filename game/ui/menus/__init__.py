"""The scenes around play: main menu, set-up, pause, rule book, results and settings."""
