"""The frozen, JSON-ready data in which a match is shown. The engine makes it, the host hands it out."""
