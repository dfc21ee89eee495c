"""Keeps the record in one small file, which is replaced whole."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

from game.files.home import home_folder
from game.files.writing import locked, set_aside, write_whole
from game.host.record.players import GameRecord, Player, Record, Results, Seen

FORMAT = 1
MOST_BYTES, MOST_PLAYERS, MOST_COUNTED = 512 * 1024, 200, 5000
_LARGEST_NUMBER = 10**9


class Opened(NamedTuple):
    record: Record
    message: str = ""
    """What people should be told about the file."""
    usable: bool = True
    """False if the file that is there must not be replaced."""


class _LaterFormatError(Exception):
    pass


def record_file() -> Path:
    return home_folder() / "record.json"


def peek() -> Record:
    """Changes nothing on the disk. A file that cannot be used is an empty record."""
    try:
        return _read(record_file())
    except (OSError, ValueError, _LaterFormatError):
        return Record()


def open_record() -> Opened:
    """A damaged file is set aside."""
    path = record_file()
    try:
        try:
            return Opened(_read(path))
        except (ValueError, _LaterFormatError):
            with locked(path):
                return _opened(path)
    except OSError as error:
        return Opened(Record(), f"The record in {path} cannot be read: {error.strerror}.", usable=False)


def add_match(id: str, game: str, people: dict[str, GameRecord]) -> tuple[Opened, bool]:
    """Gives the record as it then is, and whether the match was added now.

    The file is read and replaced under a lock, so that what another window adds is never lost.
    """
    path, message = record_file(), ""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path):
            record, message, usable = opened = _opened(path)
            if not usable or id in record.counted:
                return opened, False
            record = record.with_match(id, game, people)
            write_whole(path, _within_limits(record))
            return Opened(record, message), True
    except OSError as error:
        return Opened(
            Record(), f"{message} The record cannot be kept in {path}: {error.strerror}.".strip(), False
        ), False


def _opened(path: Path) -> Opened:
    try:
        return Opened(_read(path))
    except _LaterFormatError:
        message = (
            f"{path.name} is from a later version of Lanternfall. It is left as it is, and no game is added to it."
        )
        return Opened(Record(), message, usable=False)
    except ValueError as error:
        kept = set_aside(path)
        return Opened(Record(), f"{path.name} is damaged ({error}), so a new record begins. The old file is {kept}.")


def _read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return Record()
    return parse(data)


def parse(data: bytes) -> Record:
    """Raises ValueError, which gives the cause."""
    if len(data) > MOST_BYTES:
        # A later version may allow more, and every version's file begins with its format.
        number = data[:40].partition(b'"format":')[2].partition(b",")[0].strip()
        raise _LaterFormatError if number.isdigit() and int(number) > FORMAT else ValueError("it is too large")
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError):
        raise ValueError("it is not JSON") from None
    if _get(stored, "format", int) > FORMAT:
        raise _LaterFormatError
    players = (
        Player(_get(player, "name", str), {id: _game(game) for id, game in _get(player, "games", dict).items()})
        for player in _get(stored, "players", list)
    )
    return Record(tuple(players), tuple(_checked(id, "counted", str) for id in _get(stored, "counted", list)))


def _game(stored: Any) -> GameRecord:
    sides = {side: _results(results) for side, results in _get(stored, "sides", dict).items()}
    seen = {
        option: Seen(
            _get(one, "title", str), _get(one, "of", int), _table(one, "times", int), _table(one, "labels", str)
        )
        for option, one in _get(stored, "seen", dict).items()
    }
    results = _results(_get(stored, "results", dict))
    return GameRecord(_get(stored, "name", str), results, sides, _table(stored, "bots", int), seen)


def _results(stored: Any) -> Results:
    return Results(*(_get(stored, key, int) for key in ("played", "won", "drawn")))


def _table(stored: Any, key: str, kind: type) -> dict[str, Any]:
    return {name: _checked(value, key, kind) for name, value in _get(stored, key, dict).items()}


def _get(stored: Any, key: str, kind: type) -> Any:
    return _checked(stored.get(key) if type(stored) is dict else None, key, kind)


def _checked(value: Any, key: str, kind: type) -> Any:
    if type(value) is not kind or (type(value) is int and not 0 <= value <= _LARGEST_NUMBER):
        raise ValueError(f'it has no usable "{key}"')
    return min(value, _LARGEST_NUMBER - 100) if type(value) is int else value


def _within_limits(record: Record) -> bytes:
    """Whoever has not played for longest makes room, and then the last person's oldest games."""
    players, counted = list(record.players[:MOST_PLAYERS]), record.counted[:MOST_COUNTED]
    while True:
        stored = {"format": FORMAT, **asdict(Record(tuple(players), counted))}
        if len(data := json.dumps(stored, separators=(",", ":")).encode()) <= MOST_BYTES:
            return data
        if len(players) > 1:
            del players[-1 - len(players) // 20 :]
        elif players and (games := list(players[0].games.items())):
            players[0] = replace(players[0], games=dict(games[: len(games) * 3 // 4]))
        else:
            counted = counted[: len(counted) // 2]
