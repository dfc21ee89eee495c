"""Goes through a history again: to take decisions back, to read it from a save, or to carry it to other rules."""
