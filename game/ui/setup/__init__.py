"""Putting a new match together, and opening it."""
