"""Shows the host's events one after another."""
