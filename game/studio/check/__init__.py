"""Finds every problem in a scenario, a map or a content folder."""

from game.studio.check.targets import check_map, check_path, check_scenario

__all__ = ["check_map", "check_path", "check_scenario"]
