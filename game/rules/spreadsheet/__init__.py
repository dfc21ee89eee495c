"""Reads a spreadsheet that was saved as CSV. It knows nothing of pieces: `reading/decks.py` makes them of its rows."""
