"""The window's part of never losing a game: saving, loading, going back, replays, seats and faults."""
