"""The match that set-up is putting together."""

from dataclasses import dataclass, replace
from datetime import date

from game.files.phrases import series
from game.host.library import About, Option, OptionValue, Preset
from game.host.seating import Seating, Sharing, bot_name, person_name


def players_for(about: About, people: int) -> int:
    """The fewest seats that hold everyone, but for one person or none, a table of four where the game allows it."""
    wanted = people if people > 1 else 4
    return min((count for count in about.players if count >= wanted), default=max(about.players))


def credit(about: About) -> str:
    return "  ·  ".join(filter(None, (about.id, about.author, about.version and f"v{about.version}")))


def seats_text(about: About) -> str:
    counts = sorted(about.players)
    if len(counts) > 1 and counts == list(range(counts[0], counts[-1] + 1)):
        return f"{counts[0]}–{counts[-1]}"
    return series(counts, "or")


def fit_text(about: About, people: int, players: int) -> str:
    """How a game suits this many people."""
    if people > players:
        return f"Seats only {players}"
    bots = players - people
    return f"{bots or 'No'} bot{'' if bots == 1 else 's'}{' join' + 's' * (bots == 1) if bots else ' needed'}"


@dataclass
class Plan:
    about: About
    bots: list[str | None]
    """For each seat, its bot's level, or None for a person."""
    names: list[str]
    """What was typed for the first person, the second and so on."""
    options: dict[str, OptionValue]
    sharing: Sharing = Sharing.LAPTOP

    @classmethod
    def usual(cls, about: About, people: int, names: tuple[str, ...] = ()) -> "Plan":
        plan = cls(about, [], list(names), {option.id: option.default for option in about.options})
        plan.seat(people, players_for(about, people))
        return plan

    @classmethod
    def quick(cls, about: About, names: tuple[str, ...]) -> "Plan":
        """One person, on the people's side where the game has one."""
        plan = cls.usual(about, 1, names)
        plan.apply(next((preset for preset in about.presets if preset.against_bots), None))
        return plan

    @property
    def people(self) -> int:
        return self.bots.count(None)

    @property
    def in_force(self) -> dict[str, OptionValue]:
        """The options as chosen, but with its default for each that is out of sight."""
        values = dict(self.options)
        for option in self.about.options:
            if not option.shown_for.holds(values, len(self.bots)):
                values[option.id] = option.default
        return values

    def shown_options(self) -> list[Option]:
        values, players = self.in_force, len(self.bots)
        return [option for option in self.about.options if not option.today and option.shown_for.holds(values, players)]

    def warnings(self, option: Option) -> list[str]:
        values = self.in_force
        return [warning.text for warning in option.warnings if warning.condition.holds(values, len(self.bots))]

    @property
    def minutes(self) -> int:
        met = (preset for preset in self.about.presets if preset.options.items() <= self.in_force.items())
        return next((preset.minutes for preset in met if preset.minutes), self.about.minutes)

    def seat(self, people: int, players: int) -> None:
        """Puts people in the first seats and bots in the rest."""
        level = next((level for level in self.bots if level), "normal")
        self.bots = [None if seat < people else level for seat in range(players)]

    def resize(self, players: int) -> None:
        if self.bots[:players].count(None) < self.people:
            self.seat(self.people, players)
        self.bots = [*self.bots, *["normal"] * players][:players]

    def typed_name(self, seat: int) -> str:
        person = self.bots[:seat].count(None)
        return self.names[person] if person < len(self.names) else ""

    def rename(self, seat: int, name: str) -> None:
        person = self.bots[:seat].count(None)
        self.names += [""] * (person + 1 - len(self.names))
        self.names[person] = name

    def values_of(self, preset: Preset | None) -> dict[str, OptionValue]:
        return {option.id: option.default for option in self.about.options} | dict(preset.options if preset else {})

    def follows(self, preset: Preset | None) -> bool:
        return replace(self, options=self.values_of(preset)).in_force == self.in_force

    def apply(self, preset: Preset | None) -> None:
        """None restores the standard rules."""
        self.options = self.values_of(preset)
        if preset and preset.against_bots:
            roomy = (count for count in self.about.players if count > self.people and count >= len(self.bots))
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
        return self.in_force | dated
