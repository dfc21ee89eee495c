"""Writes the present position out as an example, and runs it."""

import itertools
import json
import os
from collections.abc import Iterator
from pathlib import Path

from game.engine.match import Match
from game.engine.position import written
from game.engine.replaying.carrying import installed_content
from game.files.content import Content
from game.files.home import home_folder, is_built_in
from game.files.problems import ScenarioError
from game.files.writing import write_whole, writing_to
from game.studio.examples import load_suite

_MOST_EXPECTED = 6


def example_text(match: Match, name: str) -> str:
    lines = [
        "# Written by the designer's overlay. Rename it, and put your own moves and checks under `then`.",
        "examples:",
        f"  - name: {_data(name)}",
        f"    players: {match.players}",
        f"    seed: {abs(match.seed) % 10**9}",
        f"    options: {_data(dict(match.options))}",
        "    then:",
        *(f"      - {line}" for line in _checks(match)),
        "    position:",
    ]
    for key, part in written(match.scenario, match.state, briefly=True).items():
        if isinstance(part, dict) and part:
            lines += [f"      {key}:", *(f"        {_data(id)}: {_data(item)}" for id, item in part.items())]
        elif key == "under_way":
            lines += [f"      {key}:", *(f"        - {_data(frame)}" for frame in part)]
        else:
            lines.append(f"      {key}: {_data(part)}")
    return "\n".join(lines) + "\n"


def _data(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _checks(match: Match) -> Iterator[str]:
    if match.result is not None:
        yield f"ended: {match.result.ending}"
        return
    slots, decision = match.state.slots, match.state.decision
    assert decision is not None
    yield f"asks: seat_{decision.seat + 1}"
    standing = [(piece, space) for space in match.state.graph.spaces for piece in slots[space.f_pieces]]
    named = [(piece, space) for piece, space in standing if piece.id.isidentifier() and space.id.isidentifier()]
    for piece, space in sorted(named, key=lambda pair: slots[pair[0].f_owner] is None)[:_MOST_EXPECTED]:
        if piece.role == "piece" and (space.id not in match.scenario.names or space.id == space.kind):
            yield f"expect: {piece.id}.place == {space.id}"
    yield f"play: {match.legal_moves()[0].action}"


def write_example(match: Match) -> Path:
    """It goes among the game's examples; for a built-in game, into the user's folder. Raises ScenarioError."""
    content, scenario = installed_content(match.scenario)
    root = home_folder() / "examples" if is_built_in(content.folders[0]) else content.folders[0]
    folder = root / match.scenario.id if root not in content.folders else root / scenario / "examples"
    paths = ((number, folder / f"position_{number}.yaml") for number in itertools.count(1))
    number, path = next(pair for pair in paths if not os.path.lexists(pair[1]))
    text, name = example_text(match, f"Position {number}").encode(), f"{scenario}/examples/{path.name}"
    suite = load_suite(Content(content.folders, {name: text}), scenario)
    if problems := [found for each in suite.examples if each.where.file == name for found in suite.run(each)]:
        raise ScenarioError(problems)
    with writing_to(path):
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, text)
    return path
