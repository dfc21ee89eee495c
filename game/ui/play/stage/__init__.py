"""The stage: a card or a roll, with all that follows from it."""
