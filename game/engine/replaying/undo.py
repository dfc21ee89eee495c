"""Takes decisions back: one that taught nobody anything, or any number if the whole table agrees."""

from collections.abc import Collection

from game.engine.history.entries import OVERLAY_USED, REWOUND, TABLE, Entry, entries
from game.engine.match import Match
from game.engine.moves import IllegalMove
from game.engine.replaying.revealing import reveals


def last_entry(match: Match) -> Entry | None:
    if match.history is None and match.earlier is not None:
        match.read_history(1)
    return match.history


def last_by(match: Match, seats: Collection[int]) -> Entry | None:
    """The last entry of one of the seats, or a later one that nobody can take back. It reads a save as far as that."""
    while True:
        entry = match.history
        while entry is not None and not (entry.seat in seats or entry.drawn or entry.act.final):
            entry = entry.before
        if entry is not None or match.earlier is None or match.history_gap:
            return entry
        match.read_history(1)


def obstacle(match: Match, entry: Entry | None) -> str:
    """Why the entry cannot be taken back; nothing if it can."""
    if entry is None:
        return match.history_gap if match.start and match.history_gap else "There is nothing to take back."
    if entry.seat == TABLE:
        return "The whole table has agreed to something since."
    if entry.act.final:
        return "The rules do not let that be taken back."
    if entry.drawn:
        return "That would take back a roll or a draw."
    if id(entry) not in match.judged:
        match.judged = {**dict([*match.judged.items()][-50:]), id(entry): (entry, reveals(match, entry))}
    return "A secret has come out since." if match.judged[id(entry)][1] else ""


def can_undo(match: Match) -> bool:
    return not obstacle(match, last_entry(match))


def undo(match: Match) -> None:
    if reason := obstacle(match, last_entry(match)):
        raise IllegalMove(reason)
    assert match.history is not None
    go_back(match, match.history.before)


def why_no_undo(match: Match, seat: int, people: Collection[int]) -> str:
    """Why the seat cannot take back its last decision, with any that bots have made since; nothing if it can."""
    last_by(match, (seat, *people))
    since, entry = [], match.history
    while entry is not None:
        since.append(entry)
        if entry.drawn or entry.act.final:
            return obstacle(match, entry)
        if entry.seat == seat:
            return next(filter(None, (obstacle(match, entry) for entry in since)), "")
        if entry.seat in people:
            return f"{match.names[entry.seat]} has decided something since."
        entry = entry.before
    return obstacle(match, None)


def undo_for(match: Match, seat: int, people: Collection[int]) -> None:
    if reason := why_no_undo(match, seat, people):
        raise IllegalMove(reason)
    entry = last_by(match, (seat,))
    assert entry is not None
    go_back(match, entry.before)


def rewind(match: Match, kept: int) -> None:
    """Keeps that many entries of the history, whatever happened after them, and says so in the log."""
    if kept < match.start:
        match.read_history(match.start - kept)
    if not 0 <= kept < match.length:
        raise IllegalMove(f"the history has {match.length} entries, so the game cannot go back to after {kept}")
    if kept < match.start:
        raise IllegalMove(match.history_gap)
    undone = entries(match.history)[kept - match.start :]
    go_back(match, undone[0].before)
    if any(entry.act is OVERLAY_USED for entry in undone):
        match.call(OVERLAY_USED)
    match.call(REWOUND)


def go_back(match: Match, last: Entry | None) -> None:
    """The dice are part of the position, so they fall as they did."""
    left = match.state
    match.state, match.history = match.position_after(last), last
    match.state.fate = left.fate
    match.state.events = None if left.events is None else []
