"""The workshop: making, checking, packing and installing games from the menu."""
