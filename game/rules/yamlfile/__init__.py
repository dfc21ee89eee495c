"""Reads a YAML file into nodes that keep their text as typed and their place."""

from game.rules.yamlfile.nodes import Map, Node, Scalar, Seq
from game.rules.yamlfile.reader import read_yaml
from game.rules.yamlfile.slips import quoting_hint

__all__ = ["Map", "Node", "Scalar", "Seq", "quoting_hint", "read_yaml"]
