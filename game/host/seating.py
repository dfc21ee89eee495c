"""Who sits where: what set-up hands to the host."""

from dataclasses import dataclass
from enum import StrEnum


class Sharing(StrEnum):
    LAPTOP = "laptop"
    """The screen is passed round, so a cover screen guards secrets."""
    TV = "tv"
    """Everyone watches, so play stays in the public view."""


@dataclass(frozen=True)
class Seating:
    names: tuple[str, ...]
    bots: tuple[str | None, ...]
    """For each seat, its bot's level, or None for a person."""
    sharing: Sharing = Sharing.LAPTOP

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, level in enumerate(self.bots) if level is None)

    @classmethod
    def usual(cls, players: int, people: int, known: tuple[str, ...] = (), level: str = "normal") -> "Seating":
        """People in the first seats, under their `known` names where they have one, and bots in the rest."""
        return cls(
            tuple(
                (known[seat] if seat < len(known) and known[seat] else person_name(seat))
                if seat < people
                else bot_name(seat)
                for seat in range(players)
            ),
            tuple(None if seat < people else level for seat in range(players)),
        )


BOT_NAMES = ("Wick", "Ember", "Tallow", "Cinder", "Flint", "Soot", "Taper", "Spark")


def person_name(seat: int) -> str:
    return f"Player {seat + 1}"


def bot_name(seat: int) -> str:
    return BOT_NAMES[seat] if seat < len(BOT_NAMES) else f"Bot {seat + 1}"
