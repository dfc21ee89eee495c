"""The sheet of a seat or figure, and the two sides of a trade."""
