"""The match that set-up is putting together."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from game.files.phrases import capitalised, series
from game.host.library import About, BoardChoice, Option, OptionValue, Preset, SeatOption, with_seat_choices
from game.host.record.file import peek
from game.host.record.players import Record
from game.host.record.unseen import UNSEEN
from game.host.seating import Seating, Sharing, bot_name, person_name


def players_for(counts: Sequence[int], people: int) -> int:
    """The fewest seats that hold everyone, but for one person or none, a table of four where the game allows it."""
    wanted = people if people > 1 else 4
    return min((count for count in counts if count >= wanted), default=max(counts))


def credit(about: About) -> str:
    return "  ·  ".join(filter(None, (about.id, about.author, about.version and f"v{about.version}")))


def seats_text(about: About) -> str:
    return counts_text(about.players)


def counts_text(players: Sequence[int]) -> str:
    counts = sorted(players)
    if len(counts) > 1 and counts == list(range(counts[0], counts[-1] + 1)):
        return f"{counts[0]}–{counts[-1]}"
    return series(counts, "or")


def fit_text(about: About, people: int, players: int) -> str:
    """How a game suits this many people."""
    if people > players:
        return f"Seats only {players}"
    bots = players - people
    return f"{bots or 'No'} bot{'' if bots == 1 else 's'}{' join' + 's' * (bots == 1) if bots else ' needed'}"


def _parts_by_number(option: SeatOption) -> dict[str, str]:
    """Each option that holds the number of the seat which has one certain choice, with that choice."""
    return {need.seat_in: need.one_of[0] for need in option.needs if need.seat_in and len(need.one_of) == 1}


@dataclass
class Plan:
    about: About
    bots: list[str | None]
    """For each seat, its bot's level, or None for a person."""
    names: list[str]
    """What was typed for the first person, the second and so on."""
    options: dict[str, OptionValue]
    sharing: Sharing = Sharing.LAPTOP
    picks: dict[tuple[str, int], str] = field(default_factory=dict)
    """By seat option and seat. A part that an option stands for, as the number of its seat, is kept there."""

    @classmethod
    def usual(cls, about: About, people: int, names: tuple[str, ...] = ()) -> "Plan":
        plan = cls(about, [], list(names), {option.id: option.default for option in about.options})
        plan.seat(people, players_for(plan.counts, people))
        return plan

    @classmethod
    def quick(cls, about: About, names: tuple[str, ...]) -> "Plan":
        """One person, on the people's side where the game has one."""
        plan = cls.usual(about, 1, names)
        plan.apply(next((preset for preset in about.presets if preset.against_bots), None))
        return plan

    @cached_property
    def record(self) -> Record:
        return peek()

    @property
    def people(self) -> int:
        return self.bots.count(None)

    @property
    def board(self) -> BoardChoice | None:
        return next((board for board in self.about.boards if board.id == self.options["board"]), None)

    @property
    def counts(self) -> tuple[int, ...]:
        """The numbers of seats that the game allows on this board."""
        return self.board.players if self.board else self.about.players

    @property
    def in_force(self) -> dict[str, OptionValue]:
        """The options as chosen, but with its default for each that is out of sight."""
        values = dict(self.options)
        for option in self.about.options:
            if not option.shown_for.holds(self._judged(values), len(self.bots)):
                values[option.id] = option.default
        return values

    def _judged(self, values: dict[str, OptionValue]) -> dict[str, OptionValue]:
        """For conditions, a choice that is still to be drawn counts as the default."""
        return values | {option.id: option.default for option in self.about.options if values[option.id] == UNSEEN}

    def shown_options(self) -> list[Option]:
        """Those that apply, and are not chosen among the seats or the boards."""
        values, players = self.in_force, len(self.bots)
        elsewhere = {name for each in self.about.seat_options for name in _parts_by_number(each)}
        elsewhere |= {"board"} if self.about.boards else set()
        options = (option for option in self.about.options if not option.today and option.id not in elsewhere)
        return [option for option in options if option.shown_for.holds(self._judged(values), players)]

    def chosen(self, option: SeatOption, seat: int) -> str | None:
        named = (id for name, id in _parts_by_number(option).items() if self._seat_in(name) == seat)
        return next(named, self.picks.get((option.id, seat)))

    def _seat_in(self, name: str) -> int:
        return min(int(self.options[name]), len(self.bots)) - 1

    def rival(self, option: SeatOption, seat: int, id: str | None) -> int | None:
        """The other seat whose choice rules this one out."""
        others = ((other, self.chosen(option, other)) for other in range(len(self.bots)) if other != seat)
        choices = option.choices
        return next((o for o, theirs in others if id and theirs and choices[theirs].group == choices[id].group), None)

    def choose(self, option: SeatOption, seat: int, id: str | None) -> None:
        """Any rival gives up its choice."""
        if (rival := self.rival(option, seat, id)) is not None:
            self.choose(option, rival, None)
        self.picks.pop((option.id, seat), None)
        numbered = _parts_by_number(option)
        for need in (need for need in option.needs if need.seat_in):
            if id in need.one_of:
                self.options[need.seat_in] = seat + 1 if need.seat_in in numbered else 0
            elif self._seat_in(need.seat_in) == seat and (id or need.seat_in in numbered):
                self.options[need.seat_in] = 0
        if id and id not in numbered.values():
            self.picks[option.id, seat] = id

    @property
    def seat_choices(self) -> dict[str, str]:
        seated = ((option, seat) for option in self.about.seat_options for seat in range(len(self.bots)))
        return {option.key(seat): id for option, seat in seated if (id := self.chosen(option, seat))}

    @property
    def clash(self) -> str:
        """Why the seats cannot have all that they chose, if so."""
        try:
            with_seat_choices(self.about, self.in_force, self.seat_choices, len(self.bots))
        except ValueError as error:
            return f"{capitalised(str(error))}."
        return ""

    def warnings(self, option: Option) -> list[str]:
        values = self.in_force
        return [
            warning.text for warning in option.warnings if warning.condition.holds(self._judged(values), len(self.bots))
        ]

    @property
    def minutes(self) -> int:
        return self.minutes_on(self.in_force.get("board"))

    def minutes_on(self, id: object) -> int:
        """On the board with that id, under the rules as they are now."""
        met = (preset for preset in self.about.presets if preset.options.items() <= self.in_force.items())
        usual = next((preset.minutes for preset in met if preset.minutes), self.about.minutes)
        own = next((board.minutes for board in self.about.boards if board.id == id), None)
        return round(usual * own / self.about.minutes) if own else usual

    def seat(self, people: int, players: int) -> None:
        """Puts people in the first seats and bots in the rest."""
        level = next((level for level in self.bots if level), "normal")
        self.bots = [None if seat < people else level for seat in range(players)]
        self._drop_unseated()

    def resize(self, players: int) -> None:
        if self.bots[:players].count(None) < self.people:
            self.seat(self.people, players)
        self.bots = [*self.bots, *["normal"] * players][:players]
        self._drop_unseated()

    def _drop_unseated(self) -> None:
        self.picks = {(id, seat): pick for (id, seat), pick in self.picks.items() if seat < len(self.bots)}

    def fit_board(self) -> None:
        """Takes the nearest number of seats that the board allows, and that holds the people if any does."""
        roomy = [count for count in self.counts if count >= self.people] or [max(self.counts)]
        self.resize(min(roomy, key=lambda count: abs(count - len(self.bots))))

    def typed_name(self, seat: int) -> str:
        person = self.bots[:seat].count(None)
        return self.names[person] if person < len(self.names) else ""

    def rename(self, seat: int, name: str) -> None:
        person = self.bots[:seat].count(None)
        self.names += [""] * (person + 1 - len(self.names))
        self.names[person] = name

    def values_of(self, preset: Preset | None) -> dict[str, OptionValue]:
        """The board stays, unless the preset names one."""
        kept = {"board": self.board.id} if self.board else {}
        return {o.id: o.default for o in self.about.options} | kept | dict(preset.options if preset else {})

    def follows(self, preset: Preset | None) -> bool:
        return replace(self, options=self.values_of(preset)).in_force == self.in_force

    def apply(self, preset: Preset | None) -> None:
        """None restores the standard rules."""
        self.options = self.values_of(preset)
        self.fit_board()
        if preset and preset.against_bots:
            roomy = (count for count in self.counts if count > self.people and count >= len(self.bots))
            self.seat(self.people, min(roomy, default=len(self.bots)))

    def seating(self) -> Seating:
        names: list[str] = []
        for seat, level in enumerate(self.bots):
            name = bot_name(seat) if level else " ".join(self.typed_name(seat).split()) or person_name(seat)
            while name in names:
                name = f"{name} {seat + 1}"
            names.append(name)
        return Seating(tuple(names), tuple(self.bots), self.sharing)

    def match_options(self, today: date) -> dict[str, OptionValue]:
        dated = {option.id: today.month * 100 + today.day for option in self.about.options if option.today}
        return self.in_force | dated | self.seat_choices
