"""Checks expressions and text, and turns them into Python."""
