"""Loads a scenario as a designer first has it: with no `bot` on any move, and no `bots` section."""

import re
from collections.abc import Iterator

import yaml

from game import load_scenario
from game.files.content import Content
from game.rules.library import load_from
from game.rules.scenario import Scenario


def without_hints(name: str) -> Scenario:
    whole = load_scenario(name)
    held = {file: _stripped(text.decode()).encode() for file, text in whole.files.items() if file.endswith(".yaml")}
    return load_from(Content(whole.content.folders, held), whole.folder)


def _stripped(text: str) -> str:
    """The hints are blanked where they stand, since an expression's meaning can hang on how it is written."""
    for start, end in list(_hints(yaml.compose(text, yaml.CSafeLoader))):
        stop = end + text.startswith(",", end)
        text = text[:start] + re.sub(r"\S", " ", text[start:stop]) + text[stop:]
    return text


def _hints(node: yaml.Node | None) -> Iterator[tuple[int, int]]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if key.value in ("bot", "bots"):
                yield key.start_mark.index, value.end_mark.index
            else:
                yield from _hints(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _hints(item)
