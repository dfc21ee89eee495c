"""The scenery of each kind of board: grid, regions and rooms."""
