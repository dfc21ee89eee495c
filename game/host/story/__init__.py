"""The log as deeds, and what has happened since a seat's last turn."""
