"""Tells how a fight stands, and how its dice compare."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.engine.match import Match
from game.engine.show.presenter import Presenter
from game.rules.program.presentation import FighterRules
from game.rules.runtime.state import Happening, State
from game.rules.runtime.values import Rule, Thing, Value
from game.views.events import Compared, Fighter, Fighting, Hand
from game.views.table import Look

Parts = tuple[Value, ...]
Call = tuple[str, Parts]
"""A procedure that is a fight, and its arguments."""


def with_standings(match: Match, happenings: Sequence[Happening]) -> Iterator[Happening]:
    """The same, with how the fight under way stands before dice or a march, and at the question that is left."""
    calls, state = _under_way(match, happenings), match.state
    for happening in happenings:
        if happening.kind == "fight":
            name, arguments, begins, _ = happening.details
            calls = [*calls, (name, arguments)] if begins else calls[:-1]
        elif calls and happening.kind in ("compared", "rolled", "marched") and not _is_quiet(happening):
            yield Happening("fight", (*calls[-1], False, ()), happening.after)
        yield happening
    if calls and state.decision:
        yield Happening("fight", (*calls[-1], False, ()), State(state.slots[:], state.graph, 0))


def _is_quiet(happening: Happening) -> bool:
    return happening.kind == "rolled" and bool(happening.details[5])


def _under_way(match: Match, happenings: Sequence[Happening]) -> list[Call]:
    """The fights that had begun before these happenings, outermost first, found by going back from the present."""
    fights = match.scenario.presentation.fights
    calls = [(frame[0], frame[2 : 2 + fights[frame[0]].takes]) for frame in match.state.stack if frame[0] in fights]
    for happening in reversed(happenings):
        if happening.kind == "fight":
            name, arguments, begins, _ = happening.details
            calls = calls[:-1] if begins else [*calls, (name, arguments)]
    return calls


def fighting(presenter: Presenter, name: str, arguments: Parts, begins: bool, result: Parts) -> Fighting:
    """`result` is empty until it ends."""
    rules = presenter.presentation.fights[name]
    left, right = (_fighter(presenter, side, arguments) for side in rules.sides)
    title, text = (presenter.text(rule, *arguments) for rule in (rules.title, rules.text))
    verdict = presenter.text(rules.result, *arguments, *result) if result else ""
    return Fighting("", verdict or title, text, left, right, begins, bool(result))


def _fighter(presenter: Presenter, rules: FighterRules, arguments: Parts) -> Fighter:
    def found(rule: Rule | None) -> Value:
        return rule and presenter.run(rule, *arguments)

    look, seat = _identity(presenter, by := found(rules.by))
    place, strength = found(rules.at) or by, found(rules.strength)
    space = presenter.state.space_of(place) if place and presenter.viewer.sees(place) else None
    roller = presenter.say((by, "")) if by else ""
    return Fighter(
        presenter.text(rules.name, *arguments) or roller,
        look.colour,
        look.picture or rules.picture,
        seat,
        space.id if space else None,
        None if strength is None else int(strength),
        presenter.text(rules.caption, *arguments),
        (*_bonuses(presenter, found(rules.on_each), "each"), *_bonuses(presenter, found(rules.on_highest), "highest")),
        roller,
    )


def _bonuses(presenter: Presenter, pairs: Parts | None, which: str) -> list[str]:
    found = [(presenter.say(name), amount) for name, amount in pairs or () if amount]
    return [f"{amount:+} {which} die{f': {name}' if name else ''}" for name, amount in found]


def _identity(presenter: Presenter, by: Thing | None) -> tuple[Look, int | None]:
    """Its look and its seat, as far as the viewer may know them."""
    if by is None:
        return Look("", ""), None
    look, seat = presenter.look(by), presenter.state.seat_of(by)
    return look, seat.seat if seat and look.id else None


def compared(presenter: Presenter, faces: Parts, left: Parts, right: Parts, wins: Parts) -> Compared:
    one, other = _hand(presenter, *left), _hand(presenter, *right)
    if len(one.dice) == len(other.dice) == 1 and not {*one.dice, *other.dice} <= set(faces):  # no die shows that
        one, other = (replace(hand, dice=(), each=(), sum=hand.dice[0] + hand.each[0]) for hand in (one, other))
    return Compared(f"{_thrown(one)} against {_thrown(other)}", faces, one, other, tuple(map(bool, wins)))


def _hand(presenter: Presenter, by: Thing | None, name: Parts, dice: Parts, totals: Parts, sum: Value = None) -> Hand:
    look, seat = _identity(presenter, by)
    each = tuple(total - die for die, total in zip(dice, totals, strict=True))
    return Hand(presenter.say(name) or look.name, look.colour, dice, each, sum, look.picture, seat)


def _thrown(hand: Hand) -> str:
    dice = (f"{die}{more:+}" if more else str(die) for die, more in zip(hand.dice, hand.each, strict=True))
    return f"{hand.name} ({', '.join(dice) if hand.sum is None else hand.sum})"
