"""Packs: a game as one file, to give to a friend. Every failure is a ScenarioError, and leaves nothing written."""

from game.studio.packs.archive import ENDING, Pack
from game.studio.packs.packing import pack_game
from game.studio.packs.shelf import inspect_pack, install_pack, installed_packs, remove_pack

__all__ = ["ENDING", "Pack", "inspect_pack", "install_pack", "installed_packs", "pack_game", "remove_pack"]
