"""Searches and tables of the board as it now lies."""
