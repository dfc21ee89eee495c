"""The sections of a scenario."""

from game.rules.about import NAMED_COLOURS
from game.rules.reading.grammar.actions import ACTION, BOTS, PHASE, SHORTCUT
from game.rules.reading.grammar.common import MOST_PLAYERS
from game.rules.reading.grammar.endings import ENDING, REVIEW_SECTIONS, SCORE
from game.rules.reading.grammar.looks import LOOK, PANEL, TURN_PART
from game.rules.reading.grammar.procedures import MODIFIER, PROCEDURE, QUERY, TRIGGER
from game.rules.reading.grammar.setup import BOARD, OPTION, PRESET, SEAT_OPTION
from game.rules.reading.grammar.table import TABLE_SECTIONS
from game.rules.reading.grammar.teaching import BOOK_PAGE, BRIEFING, GUIDE, SECRET_RULE, TIP
from game.rules.reading.grammar.things import FIELDS, KIND, PIECE, PILE, SPACE
from game.rules.reading.shapes import (
    DATA,
    EXPRESSION,
    NAME,
    PICTURE,
    TEMPLATE,
    TEXT,
    WHOLE,
    Key,
    ListOf,
    Named,
    Whole,
    one_of,
)
from game.rules.reading.steps import STEPS

TABLE_SOUNDS = ("step", "dice", "card", "hit", "gain", "turn", "magic", "dread", "win", "lose")

FILE_KEYS = {
    "language": Key(Whole(least=1), "The version of this language. It stands in scenario.yaml."),
    "extends": Key(NAME, "A scenario to start from. An entry of the same name changes its keys, or replaces a value."),
    "without": Key(
        ListOf(item=TEXT), "Files (`events.yaml`) and entries (`options.fog`) of that scenario to leave out."
    ),
    "include": Key(ListOf(item=TEXT), "More files, named from this file's folder."),
    "continued_in": Key(ListOf(item=TEXT), "As `include`, but for `without` they count as part of this file."),
    "while": Key(
        EXPRESSION,
        "This file's actions, triggers, modifiers, looks, panels, turn parts, pages, tips, guides and secret rules "
        "apply only then.",
    ),
}
HEADER = {
    "name": Key(TEXT, "The game's name.", True),
    "text": Key(TEXT, "A sentence or two for the menu."),
    "author": Key(TEXT, "Who made it."),
    "version": Key(TEXT, "Its own version."),
    "players": Key(ListOf(item=Whole(least=1, most=MOST_PLAYERS)), "Each number of players that it suits.", True),
    "minutes": Key(Whole(least=1), "How long a game takes."),
    "picture": Key(PICTURE, "Its cover."),
    "ambience": Key(one_of("night", "wind", "house"), "The sound behind it."),
    "music": Key(TEXT, "An Ogg or WAV file in the sounds folder, which loops during a match."),
    "sounds": Key(
        Named(item=TEXT), "Its own sounds, as files in that folder. One with a name of the table's replaces it."
    ),
    "briefing": Key(BRIEFING, "One page before the first turn, for a group that has taken no lesson."),
    "options": Key(Named(item=OPTION), "House rules, read as `options.NAME`."),
    "seat_options": Key(Named(item=SEAT_OPTION), "Set-up's choices: `seat.chosen_NAME`; all, `options.chosen_NAME`."),
    "seat_colours": Key(
        ListOf(item=one_of(*NAMED_COLOURS)),
        "The colours that a seat may choose; by default all. There is no choice if a look gives seats their colours.",
    ),
    "presets": Key(Named(item=PRESET), "Named sets of options."),
    "boards": Key(Named(item=BOARD), "More maps to play on, which the option `board` chooses among."),
}
SECTIONS = {
    **HEADER,
    "map": Key(TEXT, "Its map's file in the maps folder. With none, it is played on a [card table](cards.md)."),
    **TABLE_SECTIONS,
    "rules_for": Key(Named(item=ListOf(item=TEXT)), "For a class of space, files that are read if the map has one."),
    "terms": Key(Named(item=DATA), "Sets of words, such as sides or suits: a list, or each word with its label."),
    "values": Key(Named(item=DATA), "Named numbers, lists and tables. `by_players:` gives one for each player count."),
    "dice": Key(Named(item=ListOf(item=WHOLE)), "Kinds of die, each with its faces. The first is the usual one."),
    "state": Key(FIELDS, "What the game as a whole keeps track of."),
    "kinds": Key(Named(item=KIND), "Kinds of piece and space. `seat`, `piece` and `space` themselves may be given."),
    "fields": Key(ListOf(item=Named(item=FIELDS)), "More fields for kinds that another file declares."),
    "pieces": Key(Named(item=PIECE), "Pawns, tokens and cards. `from` names spreadsheets that hold more."),
    "spaces": Key(Named(item=SPACE), "The map's named spaces that the rules speak of."),
    "piles": Key(Named(item=PILE), "Decks, bags and discard piles."),
    "queries": Key(Named(item=QUERY), "Named expressions. They change nothing."),
    "procedures": Key(Named(item=PROCEDURE), "Named lists of steps, used like the language's own words."),
    "phases": Key(Named(item=PHASE), "Times at which someone chooses among actions."),
    "actions": Key(Named(item=ACTION), "What players may do."),
    "triggers": Key(ListOf(item=TRIGGER), "Steps that happen before or after a procedure."),
    "modifiers": Key(ListOf(item=MODIFIER), "Changes to the value of a query."),
    "play": Key(STEPS, "The whole game, from set-up to its end.", True),
    "endings": Key(Named(item=ENDING), "The ways in which the game can end.", True),
    "score": Key(ListOf(item=SCORE), "The parts of a seat's score."),
    **REVIEW_SECTIONS,
    "always": Key(Named(item=EXPRESSION, key=TEXT), "What must hold at every decision, each under its description."),
    "looks": Key(ListOf(item=LOOK), "How things appear. Later looks cover earlier ones; badges and tracks add up."),
    "panels": Key(Named(item=PANEL), "What is shown beside the board."),
    "round_name": Key(TEMPLATE, 'What the bar calls the present round. The default is "Round {round}".'),
    "turn_parts": Key(Named(item=TURN_PART), "The shape of a turn, as the bar shows it. The default is the `phases`."),
    "book": Key(Named(item=BOOK_PAGE), "The pages of the rule book."),
    "secret_rules": Key(Named(item=SECRET_RULE), "Rules that only some seats know until they are first used."),
    "tips": Key(Named(item=TIP), "Shown the first time that they matter."),
    "guides": Key(Named(item=GUIDE), "Goals and dangers that are marked on the board."),
    "shortcuts": Key(Named(item=SHORTCUT), "Steps that the designer's overlay can run, to reach a part of the game."),
    "bots": Key(BOTS, "What searching bots aim for."),
}
