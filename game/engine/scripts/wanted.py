"""Finds the legal moves that fit a move as a script writes it, or says why none does."""

from collections.abc import Mapping

from game.engine.match import Match
from game.engine.moves import Move
from game.engine.refusal import refusal, stands_for
from game.engine.show.presenter import Presenter
from game.files.problems import ScenarioError, Where, suggestion
from game.rules.program.script import Argument, Wanted
from game.rules.runtime.decisions import Act
from game.rules.runtime.graph import beside, cell_of
from game.rules.runtime.values import SIDES, Door, Route, Site, Thing, Value

_ANYTHING = object()


def value_in(match: Match, argument: Argument) -> Value:
    if isinstance(argument, Mapping):
        return {name: value_in(match, item) for name, item in argument.items()}
    with match.scenario.guard(match.state):
        return argument(match.state)


def check_action(match: Match, name: str, where: Where) -> None:
    known = {act.id for point in match.scenario.points.values() for act in point.acts}
    if name not in known:
        raise ScenarioError.at(where, f'there is no action or answer "{name}"{suggestion(name, known)}')


def on_offer(match: Match) -> str:
    if match.to_act is None:
        return "the game is over" if match.result else "nobody has a decision to make"
    moves = [_written(match, move) for move in match.legal_moves()]
    return f"seat_{match.to_act + 1} may play {', '.join(moves[:12])}{' …' * (len(moves) > 12)}"


def _written(match: Match, move: Move) -> str:
    """A site for a tile is given as a script would name it."""
    site, cells = move.choices[-1] if move.choices else None, match.state.graph.cells
    if isinstance(site, Site) and site.c_room.space and site.c_room.space.sides:
        for side, way in enumerate(SIDES):
            if other := cells.get(beside(cell_of(site.placement), (side + 2) % 4)):
                return f"{move.action}: site_beside({site.c_room.id}, {other.id}, {way}, turns={site.placement.turns})"
    return move.key


class Search:
    """`moves` are those that fit."""

    def __init__(self, match: Match, wanted: Wanted, where: Where) -> None:
        check_action(match, wanted.action, where)
        self._match, decision = match, match.state.decision
        self._act = next((act for act in decision.point.acts if act.id == wanted.action), None) if decision else None
        self._all = [move for move in match.legal_moves() if move.act is self._act]
        self._choices: list[Value] = []
        if self._act is not None and wanted.argument is not None:
            if not self._act.choices:
                raise ScenarioError.at(where, f'"{wanted.action}" has no choices')
            self._choices = self._values(self._act, wanted.argument)
        self.moves: list[Move] = [move for move in self._all if all(map(fits, move.choices, self._choices))]

    def _values(self, act: Act, given: Argument) -> list[Value]:
        names = [choice.name for choice in act.choices]
        named = given if isinstance(given, Mapping) and given and given.keys() <= set(names) else {names[-1]: given}
        values = [value_in(self._match, named[name]) if name in named else _ANYTHING for name in names]
        return [self._standing_on(item, level) for level, item in enumerate(values)]

    def _standing_on(self, wanted: Value, level: int) -> Value:
        """Where the choice is among pieces, a space stands for the one piece on it."""
        if not isinstance(wanted, Thing) or wanted.space is None:
            return wanted
        options = [move.choices[level] for move in self._all]
        if not options or not all(
            isinstance(option, Thing) and not (option.space or option.ends) for option in options
        ):
            return wanted
        here = self._match.state.slots[wanted.f_pieces]
        return here[0] if len(here) == 1 else wanted

    def reason(self) -> str:
        """The scenario's own, if it gives one."""
        match, wanted = self._match, self._choices
        if self._act is None or (decision := match.state.decision) is None:
            return ""
        leading = wanted[: wanted.index(_ANYTHING)] if _ANYTHING in wanted else wanted
        with match.scenario.guard():
            refused = refusal(match.state, decision, self._act, leading)
            return Presenter(match, decision.seat).say(refused.parts) if refused and refused.parts else ""


def fits(option: Value, wanted: Value) -> bool:
    """A route is named by its end, or by spaces on it and then its end; a door by its room, or its room and side;
    a link by its two ends."""
    if wanted is _ANYTHING:
        return True
    if isinstance(option, Route) and type(wanted) is tuple:
        return option.c_end is wanted[-1] and set(wanted) <= set(option.c_spaces)
    if isinstance(option, Thing) and option.role == "link" and type(wanted) is tuple:
        return wanted in (option.ends, option.ends[::-1])
    if isinstance(option, Door) and type(wanted) is tuple:
        return wanted == (option.c_room, SIDES[option.side])
    if isinstance(option, dict) and isinstance(wanted, dict):
        return all(option.get(key, 0) == share for key, share in wanted.items())
    return stands_for(option, wanted)
