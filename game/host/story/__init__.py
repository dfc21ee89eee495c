"""The log: its events, their telling again from a history, its deeds, and those since a seat's last turn."""
