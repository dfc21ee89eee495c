"""Where the cards of a table with no map lie, how they fly, and what is printed on them."""

import shutil
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from pygame import Rect

from game import Match, load_scenario
from game.engine import show
from game.studio.check import check_path
from game.ui.board.cards.flights import Spread, flights
from game.ui.board.cards.lettering import lines_for
from game.ui.board.cards.placing import place
from game.ui.board.cards.zones import zones_of
from game.ui.kit import theme
from game.views.table import Lie

CASES = Path(__file__).parents[2] / "cases/cards"
AT_720P = (984, 540)


@cache
def case(name="pass_the_card"):
    return load_scenario(CASES / "scenarios" / name)


def spread(match, viewer=0, near=0):
    zones = zones_of(match.scenario.board, show.table(match, viewer), AT_720P, 1.0, near).piles
    return Spread({z.pile.look.id: z for z in zones}, {card.key: card for z in zones for card in place(z)})


def test_piles_that_the_rules_do_not_place_lie_as_their_secrecy_suggests():
    lies = {pile.look.id: pile.lie for pile in show.table(Match(case(), 2), 0).piles}
    assert (lies["deck"], lies["shown"], lies["seat_1.hand"], lies["seat_2.kept"]) == (
        Lie.STACK,
        Lie.ROW,
        Lie.FAN,
        Lie.ROW,
    )


@pytest.mark.parametrize("players", range(2, 9))
def test_nothing_overlaps_and_the_near_hand_can_be_read(players):
    table = show.table(Match(case(), players), 1)
    for size, scale in ((AT_720P, 1.0), ((3060, 1730), 2.625)):
        zones = zones_of(case().board, table, size, scale, near=1)
        boxes = [zone.rect.union(zone.label or zone.rect) for zone in zones.piles] + [at for _, at in zones.plates]
        assert len(boxes) == 2 + 3 * players and all(map(Rect((0, 0), size).contains, boxes))
        assert not any(a.inflate(-2, -2).colliderect(b) for a, b in combinations(boxes, 2))
        hand = max(zones.piles, key=lambda zone: zone.rect.bottom)
        assert hand.pile.look.id == "seat_2.hand" and hand.height >= 160 * scale


def test_a_drawn_card_flies_from_the_deck_and_turns_over_only_for_its_holder():
    match = Match(case(), 2, seed=1)
    before = [spread(match, viewer) for viewer in (0, 1)]
    match.play(next(move for move in match.legal_moves() if move.action == "draw"))
    for viewer, old in enumerate(before):
        [flight] = [each for each in flights(old, spread(match, viewer), {}).values() if each.far]
        assert flight.start[:2] == old.zones["deck"].rect.center and flight.card.pile == "seat_1.hand"
        assert (flight.was.id, bool(flight.card.look.id)) == ("", viewer == 0)


def test_a_field_is_printed_as_it_stands():
    card = next(pile for pile in show.table(Match(case(), 2), 0).piles if pile.look.id == "shown").cards[0].look
    assert card.front.index == card.text == "{me} <b>"


def test_long_text_is_set_smaller_and_then_cut_short():
    short, long, endless = (lines_for("word " * n, theme.Face.SANS, (110, 60), 14, 10) for n in (4, 18, 200))
    assert (short[0], short[2], long[2], endless[0], endless[2]) == (14, True, True, 10, False)
    assert 10 <= long[0] < 14 and endless[1][-1].endswith("…")


def test_a_map_places_the_piles_round_the_seat_that_is_near():
    zones = spread(Match(case("drawn_table"), 2), near=1).zones
    assert zones["deck"].rect.left > zones["shown"].rect.right
    assert zones["seat_2.hand"].rect.top > zones["shown"].rect.bottom > zones["seat_1.hand"].rect.bottom


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("maps/baize.tmx", '"Shown" type="pile"', '"Shown"', 'no place for the pile "shown"'),
        ("maps/baize.tmx", '"Deck"', '"Dekc"', 'no pile "dekc"; did you mean "deck"?'),
        ("scenarios/drawn_table/scenario.yaml", "players: 2", "players: 3", 'with "seat" 3, for 3 players'),
        ("scenarios/drawn_table/scenario.yaml", "map: baize.tmx", "table: {hnad: fan}", 'did you mean "hand"?'),
        ("scenarios/drawn_table/scenario.yaml", "map: baize.tmx", "cloth: green", '"#rrggbb"'),
        ("scenarios/drawn_table/scenario.yaml", "map: baize.tmx", "spaces: {inn: {}}", 'it needs "map"'),
        ("scenarios/drawn_table/scenario.yaml", "baize.tmx", "forest.tmx\ntable: {deck: row}", "no board of spaces"),
    ],
)
def test_a_slip_is_named(tmp_path, file, old, new, message):
    path = shutil.copytree(CASES, tmp_path / "mine") / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert any(message in problem.message for problem in check_path(tmp_path / "mine/scenarios/drawn_table"))
