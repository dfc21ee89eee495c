"""Looking at a match's past: its replay, a moment to rewind to, and still pictures."""
