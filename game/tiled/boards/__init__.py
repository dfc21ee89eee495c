"""What a map means: spaces and the links between them, for each kind of board."""
