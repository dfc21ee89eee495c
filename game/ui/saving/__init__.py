"""Saving and loading: the list of saves, naming one, and what is asked before moves are lost."""
