"""What a scenario says about itself, for menus and set-up."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.files.problems import Problem, suggestion

OptionValue = bool | int | str
CLASSIC = "classic"
"""The board that is played on a scenario's own `map`."""
TRUTH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
NAMED_COLOURS = ("red", "blue", "yellow", "green", "violet", "white", "black")
SEAT_COLOURS = (*NAMED_COLOURS, "#e08a3c")
"""Each seat's, unless it chooses another or a look gives it one."""
COLOUR = "colour"
"""The seat option that a game has without declaring it."""


@dataclass(frozen=True)
class Condition:
    """A test of what has been chosen in set-up. An empty one always holds."""

    options: Mapping[str, tuple[OptionValue, ...]] = field(default_factory=dict)
    """The values that each of these options may have."""
    players: tuple[int, ...] = ()

    def holds(self, options: Mapping[str, OptionValue], players: int) -> bool:
        chosen = all(options.get(name) in values for name, values in self.options.items())
        return chosen and (not self.players or players in self.players)


@dataclass(frozen=True)
class OptionWarning:
    text: str
    condition: Condition


@dataclass(frozen=True)
class Remembered:
    """The table's record keeps which of these choices each person has seen."""

    title: str
    unseen: str
    """The label of the choice, in set-up, of one that they have not."""
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Option:
    """A house rule: yes or no, a number from `least` to `most`, or one of `choices`."""

    id: str
    label: str
    text: str
    default: OptionValue
    choices: Mapping[str, str] = field(default_factory=dict)
    """Each choice with its label."""
    least: int = 0
    most: int = 1000
    zero: str = ""
    """What 0 is called, such as "Off"."""
    today: bool = False
    """The window fills it in with today's date as month × 100 + day, and does not list it."""
    truth_labels: Mapping[bool, str] = field(default_factory=dict)
    """What false and true are called, if they have names."""
    shown_for: Condition = Condition()
    warnings: tuple[OptionWarning, ...] = ()
    remembered: Remembered | None = None


@dataclass(frozen=True)
class Preset:
    """A named set of options."""

    id: str
    label: str
    text: str
    options: Mapping[str, OptionValue]
    against_bots: bool = False
    """It suits "people against bots": people, in the first seats, are then on one side."""
    minutes: int | None = None


@dataclass(frozen=True)
class BoardChoice:
    """One value of the option `board`."""

    id: str
    title: str
    text: str
    players: tuple[int, ...]
    map: str
    """As the rules name it."""
    inherited: bool = False
    """It comes from a scenario that this one extends."""
    minutes: int | None = None


@dataclass(frozen=True)
class LessonTitle:
    id: str
    file: str
    """Its name in the content."""
    name: str
    text: str


@dataclass(frozen=True)
class SeatChoice:
    label: str
    picture: str | None
    group: str
    """No two seats may have choices of one group."""
    text: str = ""


@dataclass(frozen=True)
class SeatNeed:
    """Some seat must have one of these choices, or be left to chance."""

    one_of: tuple[str, ...]
    seat_in: str
    """The option that holds that seat's number, if any."""
    condition: Condition


@dataclass(frozen=True)
class SeatOption:
    """Something that each seat may choose in set-up, such as its faction."""

    id: str
    label: str
    text: str
    unchosen: str
    """What it is called to choose nothing."""
    choices: Mapping[str, SeatChoice]
    one_per: str = ""
    """The field that the choices of a group share."""
    needs: tuple[SeatNeed, ...] = ()

    def key(self, seat: int) -> str:
        """The name of one seat's choice among a match's options."""
        return f"{self.id}_{seat + 1}"


@dataclass(frozen=True)
class Briefing:
    """The one page for a group that takes no lesson."""

    goal: str
    turn: str
    beware: str


@dataclass(frozen=True)
class About:
    id: str
    name: str
    text: str
    author: str
    version: str
    players: tuple[int, ...]
    minutes: int
    picture: str | None
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    ambience: str = ""
    secrets: bool = False
    """Some seats see what others may not, so set-up asks how the screen is shared."""
    briefing: Briefing | None = field(default=None, kw_only=True)
    seat_options: tuple[SeatOption, ...] = ()
    boards: tuple[BoardChoice, ...] = ()
    """None, or several with `classic` first. `options` then begins with `board`, which chooses among them."""
    sounds: Mapping[str, str] = field(default_factory=dict)
    """The file in the content of each of its own."""
    music: str = ""

    @property
    def sound_files(self) -> list[str]:
        return [name for name in dict.fromkeys([*self.sounds.values(), self.music]) if name]

    def board_named(self, given: object) -> BoardChoice | None:
        """For a value of the option `board`, or `classic` for None. Raises ValueError, listing what is valid."""
        if not self.boards:
            return None
        id = CLASSIC if given is None else option_value({o.id: o for o in self.options}, "board", given)
        return next(board for board in self.boards if board.id == id)

    def players_on(self, board: object) -> tuple[int, ...]:
        """The numbers of players that a board suits."""
        return next((each.players for each in self.boards if each.id == board), self.players)


@dataclass(frozen=True)
class Found:
    """A scenario's folder. Either `about` or `problems` is filled in. Loading it may yet find more problems."""

    id: str
    folder: Path
    shipped: bool
    about: About | None
    problems: tuple[Problem, ...] = ()


def option_value(options: Mapping[str, Option], name: object, given: object) -> OptionValue:
    """The value of an option given as a value or as typed text. Raises ValueError, listing what is valid."""
    if not isinstance(name, str) or name not in options:
        valid = f"the options are {', '.join(options)}" if options else "this game has none"
        raise ValueError(f'there is no option "{name}": {valid}{suggestion(str(name), options)}')
    option = options[name]
    text = str(given).strip().lower()
    if option.choices:
        if text in option.choices:
            return text
        valid = "one of " + ", ".join(option.choices)
    elif isinstance(option.default, bool):
        if text in TRUTH_WORDS or text in ("0", "1"):
            return TRUTH_WORDS.get(text, text == "1")
        valid = "true or false"
    else:
        if option.zero and (text == option.zero.lower() or text == "none" or TRUTH_WORDS.get(text) is False):
            return 0
        if WHOLE_NUMBER.fullmatch(text) and option.least <= int(text) <= option.most:
            return int(text)
        valid = f"a whole number from {option.least} to {option.most}"
    raise ValueError(f'the option "{name}" must be {valid}, not "{given}"')
