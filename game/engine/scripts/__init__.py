"""Plays examples and lessons: a position, scripted dice, some moves, and what must then hold."""
