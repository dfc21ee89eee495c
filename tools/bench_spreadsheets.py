"""Times loading a game with 200 cards in a spreadsheet and with 2,000. The second may take 12 times as long.

python -m tools.bench_spreadsheets
"""

import gc
import sys
import time
from argparse import ArgumentParser

from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from

SMALL, LARGE, MOST, RUNS = 200, 2000, 12, 9
_RULES = b"""\
language: 1
name: Deck
players: 2
map: examples/glade.tmx
terms: {suit: [cups, coins]}
kinds: {card: {form: card, starts_in: deck, back: {name: a card}, fields: {suit: suit, worth: 0}}}
piles: {deck: {seen_by: nobody}}
pieces: {from: cards.csv}
endings: {over: {title: Over}}
play: [{shuffle: deck}, {end: over}]
"""


def _seconds(cards: int) -> float:
    rows = [f'Card {n};1;Cups;{n},5;WAHR;ui/lantern.svg;"Draw {n}; then\ndiscard one."' for n in range(cards)]
    data = "\r\n".join(["Name;Count;Suit;Worth;Rare;Picture;Text", *rows]).encode("utf-16")
    content = Content([shipped_folder()], {"scenarios/deck/scenario.yaml": _RULES, "scenarios/deck/cards.csv": data})
    gc.collect()
    start = time.process_time()
    scenario = load_from(content, "scenarios/deck")
    seconds = time.process_time() - start
    assert len(scenario.world.kinds["card"]) == cards
    return seconds


def main() -> int:
    ArgumentParser(description=__doc__).parse_args()
    small, large = map(min, zip(*[(_seconds(SMALL), _seconds(LARGE)) for _ in range(RUNS)], strict=True))
    print(f"Processor time, best of {RUNS}: {SMALL} cards {small * 1000:.0f} ms, {LARGE:,} cards {large * 1000:.0f} ms")
    print(f"Ratio {large / small:.1f}; the limit is {MOST}")
    return int(large > MOST * small)


if __name__ == "__main__":
    sys.exit(main())
