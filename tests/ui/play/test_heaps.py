"""Long hands are gathered into heaps, and pictures take their owner's colour."""

from game.files.content import Content
from game.ui.kit.pictures import Pictures
from game.ui.play.panels.hand import heaps
from game.views.table import Look, PieceView


def gathered(names, marked=(), on_offer=()):
    cards = [PieceView(Look(f"{name}{at}", name)) for at, name in enumerate(names)]
    return [(card.look.id, copies) for card, copies in heaps(cards, marked, on_offer.__contains__)]


def test_eight_cards_lie_apart_and_nine_in_heaps():
    assert [copies for _, copies in gathered("aaaabbbb")] == [1] * 8
    assert gathered("ababababc") == [("a0", 4), ("b1", 4), ("c8", 1)]


def test_the_card_on_offer_tops_its_heap_and_marked_cards_lie_apart():
    assert gathered("aaaaabbbb", marked={"a0", "a1"}, on_offer={"b7"}) == [("a0", 2), ("a2", 3), ("b7", 4)]


def test_a_picture_takes_the_colour_of_its_look(driver):
    svg = b'<svg width="8" height="8"><rect width="8" height="8" fill="currentColor"/></svg>'
    pictures = Pictures(Content([], {"flag.svg": svg}))
    assert pictures.get("flag.svg", 8, colour="#ff0000").get_at((4, 4))[:3] == (255, 0, 0)
    assert pictures.get("flag.svg", 8, colour="#0000ff").get_at((4, 4))[:3] == (0, 0, 255)
