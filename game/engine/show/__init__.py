"""Everything that the window asks of a match, as plain data for one viewer."""

from game.engine.odds import odds
from game.engine.show.asking import is_chore, question, why_not
from game.engine.show.book import pages, tips
from game.engine.show.laying import table
from game.engine.show.narrating import Beat, beats, ending

__all__ = ["Beat", "beats", "ending", "is_chore", "odds", "pages", "question", "table", "tips", "why_not"]
