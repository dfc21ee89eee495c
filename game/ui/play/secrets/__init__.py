"""Covers that stand before secrets, clearing up after them, and handing the screen to the next person."""
