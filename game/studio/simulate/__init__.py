"""Plays bots against each other, and reports what the games show."""
