"""Covers that stand before secrets, and clearing up after them."""
