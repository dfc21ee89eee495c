"""Starts a designer's own game: from a starter, as a copy, or as a variant. Each gives its scenario's folder."""

from game.studio.making.games import STARTERS, Identity, copy_game, free_id, make_variant, new_game

__all__ = ["STARTERS", "Identity", "copy_game", "free_id", "make_variant", "new_game"]
