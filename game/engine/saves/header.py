"""What a save says about itself, which can be read without loading its rules."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from game.engine.saves.container import Cause, Parts, SaveError, file_at, read_parts
from game.rules.about import OptionValue

_PNG = b"\x89PNG\r\n\x1a\n"
_LONGEST_SIDE = 2048


@dataclass(frozen=True)
class Extras:
    """What the window keeps with a match. None of it changes the game."""

    title: str = ""
    bots: tuple[str | None, ...] = ()
    """For each seat its bot's level, or None for a person. Empty if nobody said. A level may be unknown."""
    sharing: str = ""
    notes: tuple[str, ...] = ()
    """Such as that the designer's overlay was used."""
    picture: bytes = field(default=b"", repr=False)
    """A PNG, or nothing."""
    habits: tuple[tuple[int, str], ...] = ()
    """Each a seat, and the `habit` of a question that is answered for it."""
    trail: tuple[int, ...] | None = None
    """What the learner has done so far, while a lesson is under way."""
    match: str = ""
    """By this the table's record knows the match again."""
    unseen: tuple[str, ...] = ()
    """The options for which set-up asked for something that the table had not seen."""


@dataclass(frozen=True)
class Header:
    game: str
    """The scenario's name."""
    folder: str
    names: tuple[str, ...]
    options: Mapping[str, OptionValue]
    seed: int
    date: datetime
    round: int
    entries: int
    over: bool
    calls: tuple[str, ...]
    """What the table has agreed to: `rewound`, `last round`, `carried over`, `overlay`, and shortcuts."""
    extras: Extras
    fault: str = ""
    """In a report, what went wrong."""
    faulty_move: list[Any] | None = None
    lesson: str = ""
    """The file of the lesson whose rules the match has."""
    outcome: str = ""
    """`victory`, `draw` or `defeat`, if the game is over and the save says."""
    winners: tuple[int, ...] = ()

    @property
    def scenario(self) -> str:
        return self.folder.rpartition("/")[2]


def read_header(path: str | os.PathLike[str]) -> Header:
    """Raises SaveError."""
    with file_at(path, Cause.UNREADABLE) as file:
        return header_of(read_parts(file, ("header", "picture")))


def header_bytes(header: Header) -> bytes:
    stored = {**vars(header), **vars(header.extras), "options": dict(header.options)}
    stored |= {"seed": f"{header.seed:x}", "date": header.date.isoformat()}
    del stored["extras"], stored["picture"]
    return json.dumps(stored).encode()


def parsed(data: bytes, what: str) -> Any:
    try:
        return json.loads(data.decode())
    except (ValueError, RecursionError):
        raise SaveError(Cause.DAMAGED, f"{what} is not JSON, or is nested too deeply") from None


def header_of(parts: Parts) -> Header:
    stored = parsed(parts.header, "its header")

    def get(key: str, *types: type, each: tuple[type, ...] = (), then: Callable[[Any], Any] = lambda v: v) -> Any:
        value: Any = stored.get(key) if type(stored) is dict else ()
        try:
            if type(value) in types:
                items = value.values() if type(value) is dict else value
                if not each or all(type(item) in each for item in items):
                    return then(value)
        except (ValueError, OverflowError, OSError):
            pass
        raise SaveError(Cause.DAMAGED, f'its header has no usable "{key}"')

    def texts(key: str) -> Any:
        return get(key, list, each=(str,), then=tuple)

    names, bots = texts("names"), get("bots", list, each=(str, type(None)), then=tuple)
    picture = parts.picture if _is_small_png(parts.picture) else b""
    habits = get("habits", list, each=(list,), then=_habits) if "habits" in stored else ()
    seated = bots if len(bots) == len(names) else ()
    trail = None if stored.get("trail") is None else get("trail", list, each=(int,), then=tuple)
    extras = Extras(get("title", str), seated, get("sharing", str), texts("notes"), picture, habits, trail)
    if "match" in stored:
        extras = replace(extras, match=get("match", str), unseen=texts("unseen"))
    winners = get("winners", list, each=(int,), then=tuple) if "winners" in stored else ()
    return Header(
        get("game", str),
        get("folder", str),
        names,
        get("options", dict, each=(bool, int, str)),
        get("seed", str, then=lambda text: int(text, 16)),
        get("date", str, then=lambda text: datetime.fromisoformat(text).astimezone()),
        get("round", int),
        get("entries", int, then=_count),
        get("over", bool),
        texts("calls"),
        extras,
        get("fault", str),
        get("faulty_move", list, type(None)),
        get("lesson", str, type(None)) or "",
        get("outcome", str) if "outcome" in stored else "",
        tuple(seat for seat in range(len(names)) if seat in winners),
    )


def _habits(pairs: list[list[Any]]) -> tuple[tuple[int, str], ...]:
    if any(list(map(type, pair)) != [int, str] for pair in pairs):
        raise ValueError
    return tuple((seat, label) for seat, label in pairs)


def _count(number: int) -> int:
    if not 0 <= number < 10**15:
        raise ValueError
    return number


def _is_small_png(data: bytes) -> bool:
    """A few bytes of PNG can ask for gigabytes once they are drawn."""
    return data.startswith(_PNG) and max(int.from_bytes(data[16:20]), int.from_bytes(data[20:24])) <= _LONGEST_SIDE
