"""Everything that the host asks of a match, as plain data for one viewer."""

from game.engine.odds import odds
from game.engine.show.agenda import seat_look
from game.engine.show.asking import in_phase, is_chore, moves, phase, round_and_turn
from game.engine.show.bearing import Bearing, Taken
from game.engine.show.book import diagram, pages, readers, tips
from game.engine.show.guides import guides
from game.engine.show.laying import table
from game.engine.show.narrating import Beat, beats, ending
from game.engine.show.sharing import question, why_not

__all__ = [
    "Bearing",
    "Beat",
    "Taken",
    "beats",
    "diagram",
    "ending",
    "guides",
    "in_phase",
    "is_chore",
    "moves",
    "odds",
    "pages",
    "phase",
    "question",
    "readers",
    "round_and_turn",
    "seat_look",
    "table",
    "tips",
    "why_not",
]
