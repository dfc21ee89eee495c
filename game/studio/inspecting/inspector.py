"""The designer's way into a host's match. It sees every secret, gives plain data and takes ids."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from game.engine import show
from game.engine.history.entries import OVERLAY_USED
from game.engine.moves import IllegalMove
from game.engine.shortcuts import take_shortcut, why_no_shortcut
from game.files.problems import ScenarioError
from game.host.host import Host
from game.studio.inspecting.dice import LoadedDice
from game.studio.inspecting.example import write_example
from game.studio.inspecting.listing import space_notes, state_notes
from game.studio.inspecting.notes import Note
from game.studio.inspecting.refusals import move_notes
from game.studio.inspecting.tracing import traced


@dataclass(frozen=True)
class Graph:
    """The spaces on the board, by id."""

    tags: dict[str, tuple[str, ...]]
    near: dict[str, tuple[str, ...]]
    joins: tuple[tuple[str, str], ...]


def catch_up(host: Host) -> None:
    """Puts all that has happened in the log, unplayed, and goes on from the match as it stands."""
    host.feed.add(show.beats(host.dealer.match))
    host.feed.drop(logged=True)
    host.restart(host.feed.log)


class Inspector:
    def __init__(self, host: Host) -> None:
        """The match records that it was used."""
        self._host, self._dealer = host, host.dealer
        if not host.overlay_note():
            host.dealer.match.call(OVERLAY_USED)
        catch_up(host)

    def graph(self) -> Graph:
        graph = self._dealer.match.state.graph
        return Graph(
            {space.id: tuple(space.space.tags) if space.space else () for space in graph.spaces},
            {space.id: tuple(other.id for other in graph.near[space]) for space in graph.spaces},
            tuple((join.a.id, join.b.id) for join in graph.joins),
        )

    def space_of(self, id: str) -> str:
        match = self._dealer.match
        thing = match.scenario.world.things.get(id)
        space = thing.ends[0] if thing and thing.ends else match.state.space_of(thing)
        return space.id if space else ""

    def notes(self, page: str, chosen: str) -> list[Note]:
        match = self._dealer.match.copy()
        space = match.scenario.world.things.get(chosen)
        try:
            match page:
                case "Space":
                    return space_notes(match, space) if space else []
                case "State":
                    return state_notes(match)
                case "Moves":
                    return move_notes(match, space)
                case "Events":
                    return traced(match).events
            return traced(match).triggers
        except ScenarioError as error:
            return [Note("A rule went wrong", problem.message, problem.where, "no") for problem in error.problems]

    def faces(self) -> list[int]:
        return sorted({face for die in self._dealer.match.scenario.dice.values() for face in die})

    def queued(self) -> list[int]:
        """The faces that the next dice will show."""
        fate = self._dealer.match.state.fate
        return fate.faces[:] if isinstance(fate, LoadedDice) else []

    def queue(self, faces: Sequence[int]) -> None:
        state = self._dealer.match.state
        if not isinstance(state.fate, LoadedDice):
            state.fate = LoadedDice(state.luck)
        state.fate.faces[:] = faces

    def shortcuts(self) -> list[tuple[str, str, str]]:
        """Each one's id and label, and why it cannot be taken now."""
        found, match = [], self._dealer.match
        for act in match.scenario.shortcuts.values():
            try:
                reason = why_no_shortcut(match, act)
            except ScenarioError as error:
                reason = str(error)
            found.append((act.id, act.label()[0], reason))
        return found

    def take(self, shortcut: str) -> str:
        """Gives the reason if it is refused. Raises ScenarioError."""
        match = self._dealer.match
        try:
            take_shortcut(match, next(act for act in match.scenario.shortcuts.values() if act.id == shortcut))
        except IllegalMove as refusal:
            return str(refusal)
        beats = show.beats(match)
        self._host.restart(self._host.feed.log)
        self._host.feed.add(beats)
        return ""

    def write_example(self) -> Path:
        """Raises ScenarioError."""
        return write_example(self._dealer.match)
