"""Writes the Python of a much-used rule again, so that it gives the same in less time."""
