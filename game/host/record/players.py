"""What the record holds of each person, and how a finished game is added to it."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

LONGEST_TEXT = 100


@dataclass(frozen=True)
class Results:
    played: int = 0
    won: int = 0
    drawn: int = 0

    def __add__(self, other: "Results") -> "Results":
        return Results(self.played + other.played, self.won + other.won, self.drawn + other.drawn)


@dataclass(frozen=True)
class Seen:
    """Which of an option's choices someone has met."""

    title: str
    of: int
    """How many there were to meet."""
    times: Mapping[str, int] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)

    def __add__(self, later: "Seen") -> "Seen":
        return replace(later, times=_added(self.times, later.times), labels={**self.labels, **later.labels})


@dataclass(frozen=True)
class GameRecord:
    name: str
    results: Results = Results()
    sides: Mapping[str, Results] = field(default_factory=dict)
    bots: Mapping[str, int] = field(default_factory=dict)
    """How many of each level have been beaten."""
    seen: Mapping[str, Seen] = field(default_factory=dict)
    """By option."""

    def __add__(self, later: "GameRecord") -> "GameRecord":
        sides = {side: self.sides.get(side, Results()) + results for side, results in later.sides.items()}
        seen = {id: self.seen[id] + each if id in self.seen else each for id, each in later.seen.items()}
        bots = _added(self.bots, later.bots)
        return GameRecord(
            later.name, self.results + later.results, {**self.sides, **sides}, bots, {**self.seen, **seen}
        )


@dataclass(frozen=True)
class Player:
    name: str
    games: Mapping[str, GameRecord]
    """By the scenario's id, the one last played first."""

    @property
    def results(self) -> Results:
        return sum((game.results for game in self.games.values()), Results())

    @property
    def bots_beaten(self) -> int:
        return sum(sum(game.bots.values()) for game in self.games.values())


@dataclass(frozen=True)
class Record:
    players: tuple[Player, ...] = ()
    """Whoever played last comes first."""
    counted: tuple[str, ...] = ()
    """The ids of the matches in it, newest first."""

    def player(self, name: str) -> Player | None:
        return next((player for player in self.players if _key(player.name) == _key(name)), None)

    def with_match(self, id: str, game: str, people: Mapping[str, GameRecord]) -> "Record":
        """`people` has what the match adds, by name."""
        players = []
        for name, added in {_key(name): (name, added) for name, added in people.items()}.values():
            games = dict(known.games) if (known := self.player(name)) else {}
            players.append(Player(name[:LONGEST_TEXT], {game: games.pop(game, GameRecord("")) + added, **games}))
        present = set(map(_key, people))
        return Record((*players, *(p for p in self.players if _key(p.name) not in present)), (id, *self.counted))


def _key(name: str) -> str:
    """Names that differ only in case, or in how an accent is stored, are one person's."""
    return unicodedata.normalize("NFKC", name[:LONGEST_TEXT]).casefold().strip()


def _added(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return dict(Counter(one) + Counter(other))
