"""What is drawn around the board."""
