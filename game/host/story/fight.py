"""Gathers the events of one fight into all that its screen shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile

from game.views.events import Compared, Ended, Event, Fighter, Fighting, Hand, Rolled, RoundBegan, Said, TurnBegan


@dataclass(frozen=True)
class Side:
    fighter: Fighter
    began_with: int | None = None
    """Its strength when it was first known."""
    roll: Rolled | None = None
    """Its latest roll, if it rolls for a sum."""
    hand: Hand | None = None
    """What it last had in a comparison."""
    compared_with: tuple[str, ...] = ()
    rolled_with: tuple[str, ...] = ()
    """The sources of its roll, which still hold when it is rolled again."""

    @property
    def bonuses(self) -> tuple[str, ...]:
        """Those of the dice that are showing, or else of the dice to come."""
        return (*(self.compared_with if self.hand else self.fighter.bonuses), *self.rolled_with)

    @property
    def change(self) -> int:
        """In its strength, since the fight began."""
        now = self.fighter.strength
        return 0 if now is None or self.began_with is None else now - self.began_with


@dataclass(frozen=True)
class Fight:
    title: str
    rule: str
    left: Side
    right: Side
    compared: Compared | None = None
    """The latest comparison."""
    rounds: int = 0
    """How many there have been."""
    lines: tuple[str, ...] = ()
    """What has been said since."""
    over: bool = False
    bare: bool = False
    """The rules only compare dice, and do not say where the fight begins and ends."""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.left, self.right

    @property
    def news(self) -> tuple[str, ...]:
        """The lines, less an opening one, which says what the title says."""
        return self.lines if self.rounds else self.lines[1:]

    def roller(self, roll: Rolled) -> Side | None:
        """The side whose roll it is. Once the sides have been compared, a roll is for something else."""
        if roll.quiet or self.compared or self.over:
            return None
        return next((side for side in self.sides if roll.roller == side.fighter.roller), None)


def follow(fight: Fight | None, event: Event | None) -> Fight | None:
    """The fight after the event; the same object if the event is no part of it. One that is over lasts until play
    goes on."""
    if isinstance(event, Fighting):
        return _stands(None if event.begins or fight is None or fight.over else fight, event)
    if isinstance(event, Compared):
        return _compared(fight if fight and not fight.over else _bare(event), event)
    if fight is None or event is None:
        return fight
    if isinstance(event, Said) and (not fight.over or fight.bare):
        return fight if event.title or event.private else replace(fight, lines=(*fight.lines, event.text))
    if isinstance(event, Rolled) and (side := fight.roller(event)):
        rolled = replace(side, roll=event, rolled_with=_sources(event) or side.rolled_with)
        return replace(fight, left=rolled) if side is fight.left else replace(fight, right=rolled)
    goes_on = fight.over and not (isinstance(event, Rolled) and event.quiet)
    return None if goes_on or isinstance(event, TurnBegan | RoundBegan | Ended) else fight


def under_way(story: Sequence[Event]) -> Fight | None:
    """The fight that these events leave unfinished."""
    recent = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(story))
    none: Fight | None = None
    fight = reduce(follow, reversed(list(recent)), none)
    return None if fight is None or fight.over else fight


def _sources(roll: Rolled) -> tuple[str, ...]:
    """Where its dice and its bonus come from."""
    dice = [
        f"{part.amount:{'+' if place else ''}} {'die' if abs(part.amount) == 1 else 'dice'}: {part.name or 'other'}"
        for place, part in enumerate(roll.dice_from)
    ]
    return (*dice, *(f"{part.amount:+}: {part.name or 'other'}" for part in roll.bonus_from))


def _stands(fight: Fight | None, event: Fighting) -> Fight:
    fight = fight or Fight(event.title, event.rule, Side(event.left), Side(event.right))
    left, right = _now(fight.left, event.left), _now(fight.right, event.right)
    return replace(fight, title=event.title, left=left, right=right, over=event.ends)


def _now(side: Side, now: Fighter) -> Side:
    """A side stays who it was, though its place may have changed hands."""
    fighter = replace(side.fighter, strength=now.strength, caption=now.caption, bonuses=now.bonuses)
    return replace(side, fighter=fighter, began_with=now.strength if side.began_with is None else side.began_with)


def _bare(event: Compared) -> Fight:
    left, right = (Side(Fighter(hand.name, hand.colour, hand.picture, hand.seat)) for hand in (event.left, event.right))
    return Fight(f"{event.left.name} against {event.right.name}", "", left, right, over=True, bare=True)


def _compared(fight: Fight, event: Compared) -> Fight:
    left, right = (
        replace(side, hand=hand, compared_with=side.fighter.bonuses)
        for side, hand in zip(fight.sides, (event.left, event.right), strict=True)
    )
    return replace(fight, left=left, right=right, compared=event, rounds=fight.rounds + 1, lines=())
