"""Lanternfall: a table for board games that are written as data."""
