"""What every kind of board is drawn with: its ground, pieces and highlights."""
