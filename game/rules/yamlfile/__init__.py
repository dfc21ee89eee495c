"""Reads a YAML file into nodes that keep their text as typed and their place."""

from game.rules.yamlfile.nodes import Map, Node, Scalar, Seq, is_blank
from game.rules.yamlfile.reader import read_yaml

__all__ = ["Map", "Node", "Scalar", "Seq", "is_blank", "read_yaml"]
