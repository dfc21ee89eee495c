"""Feeds changed saves, records, rules, spreadsheets, sounds and maps to their readers. Only public errors may come out.

python -m tools.fuzz [--cases N] [--seed N] [KIND ...]
"""

import json
import os
import re
import sys
import traceback
import zlib
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import game.rules.words  # noqa: F401  (registers the language's words)
from game import IllegalMove, Match, SaveError, ScenarioError, load_scenario
from game.engine.hints import scores
from game.engine.position import digest, exactly
from game.engine.replaying.carrying import carry_over
from game.engine.saves.chapters import decoded, encoded, framed, last_chapter
from game.engine.saves.container import packed, read_parts
from game.engine.saves.report import show_everything
from game.engine.show.replay import Replay
from game.files.audio import MUSIC, seconds_of
from game.files.content import Content
from game.files.home import shipped_folder
from game.host.record.file import add_match, peek, record_file
from game.host.record.players import GameRecord, Record, Results, Seen
from game.rules.compiler.expressions.functions import FUNCTIONS
from game.rules.library import load_from
from game.rules.reading.grammar.sections import SECTIONS
from game.rules.reading.steps import STEP_WORDS
from game.rules.scenario import Scenario

TAVERN = Path(__file__).parent.parent / "tests/engine/tavern"
_OLD_SAVE = TAVERN.parent.parent / "released/0.1.0/saves/morris.lantern"
_RULES = "scenarios/tavern/scenario.yaml"
_ODD: list[Any] = [
    None,
    True,
    -1,
    0,
    1,
    7,
    10**30,
    0.5,
    "",
    "../x",
    "\0",
    "\ud800",
    "rest",
    [],
    [[]],
    [0, 0],
    {},
    {"a": 1},
]
_TOKENS = [
    "",
    "[]",
    "{}",
    "[",
    "{",
    '"',
    ":",
    "-",
    "none",
    "0",
    "-1",
    "1e999",
    "9" * 20,
    "é",
    "\t",
    "*a",
    "&a",
    "[[1]]",
]
_SPREADSHEET = (
    "ID|Name|Is|Count|Worth|Text|Starts in|Cost|Rare",
    'jack|Valet é|card|2|1.5|"Two\nlines"|deck|3|WAHR',
    "|Queen|Card||12|{me}||1 200|false",
)
_CELLS = (
    "1,250",
    "1.250",
    "1E+99",
    "=1+1",
    "#REF!",
    "Total",
    "# x",
    "seat",
    "space",
    "ace",
    "from",
    "owner",
    "picture",
)
_ATOMS = [
    *("0", "1", "-2", "2.5", "1e15", "true", "none", '"text"', "[]", "cups", "seats", "seat_1", "ace", "cards", "deck"),
    *("spaces", "first(spaces)", "marked", "round", "current", "ace.place", "loose", "loose", "loose", "lookup"),
]
_FIELDS = ("gold", "worth", "place", "space", "pieces", "owner", "name", "hand", "number", "neighbours", "end", "room")
_SIGNS = ("+", "-", "*", "/", "//", "%", "<", "==", "!=", "and", "or", "in", "is", "**")
_USES = (
    "{set: {loose: X}}",
    "{set: {seat_1.gold: X}}",
    "{set: {seat_1.owner: X}}",
    "{set: {ace.owner: X}}",
    "{add: {loose: X}}",
    "{move: {piece: X, to: Y}}",
    "{move: {piece: ace, along: X}}",
    "{choose: {who: seat_1, as: one, from: X, bot: Y, wait: true}}",
    "{choose: {who: X, as: one, from: seats}}",
    "{for: one, in: X, do: [{say: '{one}'}]}",
    "{roll: {dice: X, bonus: Y}}",
    "{roll: {by: X}}",
    "{pick: {from: X, count: Y, as: one}}",
    "{say: {text: '{loose}', at: X, seen_by: Y}}",
    "{march: {from: X, to: Y}}",
    "{link: {from: X, to: Y}}",
    "{show: X}",
    "{deal: {from: X, to: Y, as: one}}",
    "{deal: {from: deck, to: seats, count: X, refill: Y}}",
    "{shuffle: X}",
    "{lay: X}",
    "{turn: X, do: [{say: go}]}",
    "{offer: {phase: main, to: X}}",
    "{end: {ending: closing, winners: X}}",
)


@cache
def _base(name: str = "") -> Scenario:
    return load_scenario(name or TAVERN)


def _played(match: Match, random: Random, scratch: Path) -> None:
    for _ in range(8):
        show_everything(match)
        json.dumps(match.view(0))
        match.broken_invariants()
        if match.to_act is None:
            break
        match.imagine(match.to_act, 1)
        scores(match)
        move = random.choice(match.legal_moves())
        json.dumps([move.label, move.args, hash(move)])
        match.play(move)
        if match.can_undo:
            match.copy().undo()
    _saved_and_opened(match, scratch)


def _saved_and_opened(match: Match, scratch: Path) -> None:
    match.save(path := scratch / "played.lantern")
    try:
        loaded = Match.load(path)
    except SaveError as error:
        raise AssertionError(f"what was saved does not open: {error}") from error
    assert exactly(loaded.scenario, loaded.state) == exactly(match.scenario, match.state)
    assert loaded.read_history() == match.read_history()


def _run(base: Scenario, files: dict[str, bytes], random: Random, scratch: Path) -> None:
    scenario = load_from(Content([shipped_folder()], {**base.files, **files}), base.folder, pictures=False)
    match = Match(scenario, watched=True)
    _saved_and_opened(match, scratch)
    _played(match, random, scratch)


def _mutated(text: str, random: Random, more: list[str]) -> bytes:
    for _ in range(random.choice((1, 1, 2, 3))):
        # Most changes are to a value, since a file with broken punctuation gets no further than its parser.
        values = r'(?<==")[^"]*' if text.startswith("<") else r"(?<=[ .(\[])\w+\b(?!:)"
        lines, words = text.split("\n"), list(re.finditer(random.choice([values] * 4 + [r"[\w.]+|\S"]), text))
        if random.random() < 0.15 or not words:
            lines[random.randrange(len(lines))] = random.choice(["", random.choice(lines)])
            text = "\n".join(lines)
        else:
            word = random.choice(words)
            new = random.choice([random.choice(words)[0], random.choice(_TOKENS), random.choice(more)])
            text = text[: word.start()] + new + text[word.end() :]
    return text.encode()


def _file(base: Scenario, suffixes: tuple[str, ...], random: Random, scratch: Path) -> None:
    name = random.choice([name for name in base.files if name.endswith(suffixes)])
    changed = _mutated(base.files[name].decode(), random, [*SECTIONS, *STEP_WORDS, *FUNCTIONS])
    _run(base, {name: changed}, random, scratch)


def _damaged(data: bytes, random: Random, within: int) -> bytes:
    changed, start = bytearray(data), random.randrange(min(within, len(data)) + 1)
    changed[start : start + random.choice((0, 1, 4, len(data)))] = random.randbytes(random.randrange(5))
    return bytes(changed)


def _spreadsheets(random: Random, scratch: Path) -> None:
    rows = [row.split("|") for row in _SPREADSHEET]
    for _ in range(random.randrange(4)):
        row = random.choice(rows)
        row[random.randrange(len(row))] = random.choice([*_TOKENS, *_CELLS, *random.choice(rows)])
    text = random.choice(("", "", "sep=;\n", "Title\n\n")) + "\r\n".join(map(random.choice(",;;\t").join, rows))
    data = text.encode(random.choice(("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")), "replace")
    data = _damaged(data, random, len(data)) if random.random() < 0.3 else data
    rules = _base().files[_RULES].replace(b"\npieces:\n", b"\npieces:\n  from: cards.csv\n")
    _run(_base(), {_RULES: rules, "scenarios/tavern/cards.csv": data}, random, scratch)


def _sounds(random: Random, _: Path) -> None:
    path = random.choice(sorted((shipped_folder() / "examples/morris/sounds/morris").iterdir()))
    with suppress(ValueError):  # its one error, which `check` words and play takes for silence
        assert 0 < seconds_of(_damaged(path.read_bytes(), random, random.choice((60, 10**6))), MUSIC) <= MUSIC.seconds


def _expression(random: Random, depth: int) -> str:
    def part() -> str:
        inner = _expression(random, depth - 1)
        return f"anything({inner})" if random.random() < 0.9 else inner

    function = random.choice(list(FUNCTIONS.values()))
    forms: list[Callable[[], str]] = [
        lambda: random.choice(_ATOMS),
        lambda: f"({part()} {random.choice(_SIGNS)} {part()})",
        lambda: f"{part()}.{random.choice(_FIELDS)}",
        lambda: f"{part()}[{part()}]",
        lambda: f"[{part()}, {part()}]",
        lambda: f"[[each, {part()}] for each in {part()}]",
        lambda: f"({part()} if {part()} else {part()})",
        lambda: (
            f"{function.name}({', '.join('card' if kind == 'kind' else part() for kind in function.takes.values())})"
        ),
        lambda: f"{function.name}({', '.join(part() for _ in [*function.takes, *list(function.optional)[:1]])})",
    ]
    return (random.choice(forms) if depth > 0 else forms[0])()


def _expressions(random: Random, scratch: Path) -> None:
    """`anything` hides a value's type from the checker, so that the wrong value is met while the game runs."""

    def quoted(_: object) -> str:
        return f"'anything({_expression(random, random.choice((0, 0, 0, 1, 1, 2)))})'"

    steps = [re.sub(r"\b[XY]\b", quoted, use) for use in (_USES[0], random.choice(_USES))]
    text = _base().files[_RULES].decode().replace("\nplay:\n", "\nplay:\n" + "".join(f"  - {s}\n" for s in steps))
    text = text.replace("state:\n", "state:\n  loose: any\n")
    text += "values: {lookup: {cups: 1}}\nqueries: {anything: {takes: {given: any}, is: given}}\n"
    if random.random() < 0.3:
        text += f"looks: [{{each: seat, {random.choice(('count', 'cards', 'like', 'seen_by'))}: {quoted(0)}}}]\n"
    _run(_base(), {_RULES: text.encode()}, random, scratch)


def _twisted(data: Any, random: Random) -> Any:
    if isinstance(data, list | dict) and data and random.random() < 0.9:
        key: Any = random.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data[key] = _twisted(data[key], random)
        return data
    return random.choice(_ODD)


def _saves(random: Random, scratch: Path) -> None:
    """Most changes come with a right checksum, so that they reach the readers behind it."""
    match, path = Match(_base(), 2, random.randrange(5)), scratch / "fuzzed.lantern"
    for _ in range(12):
        match.play(random.choice(match.legal_moves()))
    match.save(path)
    parts, way = read_parts(path), random.randrange(5)
    if way == 0:
        parts = parts._replace(header=json.dumps(_twisted(json.loads(parts.header), random)).encode())
    elif way == 1:
        listing, _, rest = zlib.decompress(parts.files).partition(b"\n")
        parts = parts._replace(files=zlib.compress(_mutated(listing.decode(), random, [".."]) + b"\n" + rest))
    elif way < 4:
        first, last = last_chapter(memoryview(parts.history))
        if way == 2:
            parts = parts._replace(history=bytes(first) + framed(_twisted(decoded(last), random)))
        else:
            set_up = _twisted(decoded(last_chapter(first)[1]), random)
            parts = parts._replace(history=framed(set_up) + parts.history[len(first) :])
    data = bytearray(packed(parts))
    if way == 4:
        start = random.randrange(random.choice((60, len(data))))
        data[start : start + random.choice((0, 1, 4, len(data)))] = random.randbytes(random.randrange(5))
    path.write_bytes(data)
    _used(Match.load(path), random, scratch)


def _used(match: Match, random: Random, scratch: Path) -> None:
    """Does with a loaded match what the window may."""
    if match.can_undo:
        match.copy().undo()
    list(Replay(match.copy()).story(max(match.length - 3, 0)))
    carry_over(match, match.scenario)
    _played(match, random, scratch)


def _old_saves(random: Random, scratch: Path) -> None:
    parts, path = read_parts(_OLD_SAVE), scratch / "fuzzed.lantern"
    lines = [json.loads(line) for line in zlib.decompress(parts.history).splitlines()]
    number = random.randrange(len(lines))
    lines[number] = _twisted(lines[number], random)
    history = zlib.compress("".join(json.dumps(line) + "\n" for line in lines).encode())
    path.write_bytes(packed(parts._replace(history=history)))
    _used(Match.load(path), random, scratch)


def _falsified(position: dict[str, Any], scenario: Scenario, random: Random) -> None:
    """One change, most often of a kind that is well formed and only untrue."""
    ids, frames = list(scenario.world.things), position.get("under_way", [])
    one, other = random.choice(ids), random.choice(ids)
    site = {"site": [one, random.choice([*scenario.board.floors, ""]), 3, random.choice((3, 900_000)), 1]}
    shaped = [{"text": "x"}, {"route": [[one, 0], [other, 1]]}, {"door": [one, "east"]}, site, {"table": [[one, 1]]}]
    value = random.choice([one, [one, other], [[one]], 10**30, -3, 0.5, None, True, random.choice(shaped)])
    held = [id for ids in position["holds"].values() for id in ids] or ids
    match random.randrange(9):
        case 0:
            position["state"][random.choice([*scenario.world.state, "x"])] = value
        case 1 | 2:
            id = random.choice([*position["fields"], "seat_1", random.choice(held)])
            position["fields"].setdefault(id, {})[random.choice(["owner", *scenario.world.things[id].slots])] = value
        case 3:
            piece, holder = random.choice(held), random.choice([one, random.choice(held)])
            position["holds"] = {id: [p for p in ids if p != piece] for id, ids in position["holds"].items()}
            position["holds"].setdefault(holder, []).append(piece)
            if random.random() < 0.3:
                position["holds"] = {id: [p for p in ids if p != holder] for id, ids in position["holds"].items()}
                position["holds"].setdefault(piece, []).append(holder)
        case 4 if frames:
            frames.insert(random.randrange(len(frames)), dict(random.choice(frames)))
            if random.random() < 0.6:
                del frames[random.randrange(len(frames))]
        case 5 if frames:
            frame = random.choice(frames)
            if part := random.choice([frame.get("with"), frame.get("loops")]):
                part[random.choice(list(part) if isinstance(part, dict) else range(len(part)))] = value
            else:
                frame["to"] = value
        case 6:
            position[random.choice(("round", "current", "used", "last_round", "deciding"))] = value
        case 7:
            position |= {"ending": random.choice([*scenario.presentation.endings, "last_round"])}
            position["winners"] = random.choice(([], [0], [1, 1], [-1], [7], value))
        case _:
            _twisted(position, random)


@cache
def _under_way(name: str, seed: int) -> Match:
    match, random = Match(_base(name), seed=seed), Random(seed)
    for _ in range(40 if name else 12):
        match.play(random.choice(match.legal_moves()))
    return match


def _positions(name: str, random: Random, scratch: Path) -> None:
    """A false position, with right checksums and with the digest that it would have if it were true."""
    match, path = _under_way(name, random.randrange(4)), scratch / "fuzzed.lantern"
    match.save(path)
    parts = read_parts(path)
    position, (rest, last) = decoded(parts.position), last_chapter(memoryview(parts.history))
    _falsified(position, match.scenario, random)
    history = bytes(rest) + framed(decoded(last) | {"digest": digest(position)})
    path.write_bytes(packed(parts._replace(position=encoded(position), history=history)))
    _used(Match.load(path), random, scratch)


def _records(random: Random, scratch: Path) -> None:
    """Whatever the file holds, it opens, and a match is added to it or else it is left as it was."""
    seen = {"tale": Seen("Tales", 3, {"a": 1}, {"a": "A"})}
    people = {"Ann": GameRecord("Inn", Results(1, 1), {"Guests": Results(1, 1)}, {"easy": 1}, seen)}
    stored = json.loads(json.dumps({"format": 1, **asdict(Record().with_match("0", "inn", people))}))
    twisted = json.dumps(_twisted(stored, random))
    data = twisted.encode() if random.random() < 0.7 else _mutated(twisted, random, ["NaN", "-1"])
    with TemporaryDirectory(dir=scratch) as home, patch.dict(os.environ, LANTERNFALL_HOME=home):
        record_file().write_bytes(data)
        [player.results for player in peek().players]
        opened, added = add_match("1", "inn", people)
        assert (added and "1" in peek().counted) if opened.usable else record_file().read_bytes() == data


KINDS: dict[str, Callable[[Random, Path], None]] = {
    "saves": _saves,
    "old_saves": _old_saves,
    "records": _records,
    "positions": lambda random, scratch: _positions("", random, scratch),
    "shipped_positions": lambda random, scratch: _positions(random.choice(_shipped()), random, scratch),
    "rules": lambda random, scratch: _file(_base(), (".yaml",), random, scratch),
    "expressions": _expressions,
    "spreadsheets": _spreadsheets,
    "sounds": _sounds,
    "maps": lambda random, scratch: _file(_base(), (".tmx",), random, scratch),
    "shipped": lambda random, scratch: _file(_base(random.choice(_shipped())), (".yaml", ".tmx"), random, scratch),
}


def _shipped() -> list[str]:
    return sorted(folder.name for folder in (shipped_folder() / "scenarios").iterdir())


def escapes(kind: str, cases: int, seed: int = 0) -> Iterator[str]:
    """Each different error that is not a public one, with the seed that gives it."""
    places = set()
    with TemporaryDirectory() as scratch:
        for case in range(seed, seed + cases):
            try:
                KINDS[kind](Random(case), Path(scratch))
            except (ScenarioError, SaveError, IllegalMove) as error:
                str(error).encode()
            except Exception as error:
                if (place := "".join(traceback.format_tb(error.__traceback__)[-3:])) not in places:
                    places.add(place)
                    yield f"{kind} --seed {case}: {error!r}\n{place}"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", help=", ".join(KINDS))
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    given, failed = parser.parse_args(), False
    for kind in given.kinds or KINDS:
        found = list(escapes(kind, given.cases, given.seed))
        print(*found, f"{kind}: {given.cases:,} cases, {len(found)} kinds of escape", sep="\n", flush=True)
        failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
