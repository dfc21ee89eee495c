"""Gamepads, and the screens on which the window opens."""
