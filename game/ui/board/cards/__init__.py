"""The table of a game that has no board, and the faces of cards wherever they are shown."""
