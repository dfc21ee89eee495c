"""The end of a match: the winner's moment, and the pages that look back on it."""
