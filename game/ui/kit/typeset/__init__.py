"""Sets a line in any script, for `kit/text.py`: where it may break, its direction, its fonts and its shapes."""
