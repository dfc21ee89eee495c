"""The scenery of each kind of board, with its links, tiles and walls."""
