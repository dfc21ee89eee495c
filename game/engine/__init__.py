"""Matches: deciding, history, views and saves."""
