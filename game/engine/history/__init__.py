"""What has happened in a match: its decisions, what chance gave, and the positions kept along the way."""
