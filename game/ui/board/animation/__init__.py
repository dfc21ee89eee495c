"""What moves on the board, and how it is drawn meanwhile."""
