"""Tiled maps as plain boards and drawings."""
