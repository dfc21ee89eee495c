"""The keys of what is chosen in set-up: options, presets and boards."""

from game.rules.reading.grammar.common import MOST_PLAYERS
from game.rules.reading.grammar.endings import REMEMBERED
from game.rules.reading.shapes import (
    FLAG,
    NAME,
    TEXT,
    WHOLE,
    Key,
    ListOf,
    Named,
    Record,
    Whole,
)

_SET_UP_KEYS = {
    "options": Key(Named(item=ListOf(item=TEXT)), "Each of these options has that value, or one in that list."),
    "players": Key(ListOf(item=Whole(least=1, most=MOST_PLAYERS)), "The number of players is one of these."),
}
SET_UP = Record("a set-up", _SET_UP_KEYS)
WARNING = Record("a warning", {**_SET_UP_KEYS, "say": Key(TEXT, "What the players are told.", True)})
OPTION = Record(
    "an option",
    {
        "label": Key(TEXT, "Its name in set-up.", True),
        "text": Key(TEXT, "What it does."),
        "default": Key(TEXT, "true or false, a whole number, or one of the choices.", True),
        "choices": Key(Named(item=TEXT), "Terms to choose from, each with its label."),
        "choices_from": Key(NAME, "A kind, whose single pieces are choices too."),
        "least": Key(WHOLE, "The lowest number allowed; the default is 0."),
        "most": Key(WHOLE, "The highest number allowed; the default is 1000."),
        "zero": Key(TEXT, 'What 0 is called, such as "Off".'),
        "today": Key(FLAG, "The window fills it in with the date, as month × 100 + day."),
        "on_label": Key(TEXT, "What true is called. With `off_label`, set-up offers two buttons in place of a switch."),
        "off_label": Key(TEXT, "What false is called."),
        "shown_for": Key(SET_UP, "Set-up lists it only then, and else uses its default. It may name earlier options."),
        "warnings": Key(ListOf(item=WARNING), "Set-up shows each that applies under the option."),
        "remembered": REMEMBERED,
    },
)
SEAT_NEED = Record(
    "a part that must be played",
    {
        "one_of": Key(NAME, "A choice, or a kind of them. Some seat must have it, or have chosen nothing.", True),
        "seat_in": Key(NAME, "An option that holds the number of that seat, or 0. Choosing the part sets it."),
        **_SET_UP_KEYS,
    },
)
SEAT_OPTION = Record(
    "a seat option",
    {
        "label": Key(TEXT, "Its name in set-up.", True),
        "text": Key(TEXT, "What it does, and what happens to a seat that chooses nothing."),
        "from": Key(ListOf(item=NAME), "Pieces, kinds of piece or sets of terms. No two seats take the same.", True),
        "unchosen": Key(TEXT, 'What it is called to choose nothing. The default is "Random".'),
        "one_per": Key(NAME, "A field. No two seats take pieces that have the same value of it under `has`."),
        "needs": Key(ListOf(item=SEAT_NEED), "Parts that some seat must play."),
    },
)
PRESET = Record(
    "a preset",
    {
        "label": Key(TEXT, "Its name in set-up.", True),
        "text": Key(TEXT, "What it is for."),
        "options": Key(Named(item=TEXT), "The options that it sets.", True),
        "against_bots": Key(FLAG, "It puts people, who take the first seats, on one side."),
        "minutes": Key(Whole(least=1), "How long a game takes with it, if that differs."),
    },
)
BOARD = Record(
    "a board",
    {
        "map": Key(TEXT, "Its file in the maps folder. `classic` has the scenario's `map`."),
        "title": Key(TEXT, "Its name in set-up."),
        "text": Key(TEXT, "A sentence for set-up, on how it plays."),
        "players": Key(ListOf(item=Whole(least=1, most=MOST_PLAYERS)), "The numbers that it suits, if not all."),
        "minutes": Key(Whole(least=1), "How long a game takes on it, if that differs."),
        "include": Key(ListOf(item=TEXT), "Files for this board alone. Their entries change the scenario's."),
    },
    "map",
)
