"""Yuletide House in the real scenes: each haunt by mouse alone, and secrets that leave no mark on the picture."""

from functools import cache

import pygame
import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.ui.ending.scene import ResultsScene
from game.ui.menus.main import MenuScene
from game.ui.play import PlayScene


@cache
def house():
    return load_scenario("yuletide")


def haunted(match):
    return match.view(None)["state"]["haunt"] is not None


def on_the_eve(haunt, seed):
    """Bots explore. Gives the position before the decision that starts the haunt, and that decision."""
    match, bot = Match(house(), 3, seed=seed, options={"haunt": haunt, "stranger_seat": 1}), make_bot("normal", seed)
    moves = []
    while not haunted(match):
        moves.append(bot.choose(match))
        match.play(moves[-1])
    match = Match(house(), 3, seed=seed, options={"haunt": haunt, "stranger_seat": 1}, watched=True)
    for move in moves[:-1]:
        match.play(move)
    show.beats(match)
    return match, moves[-1]


def seated(driver, match, people):
    driver.app.change_settings(speed=4.0, reduced_motion=True, tips=False)
    driver.app.push(MenuScene(driver.app))
    bots = tuple(None if seat in people else "normal" for seat in range(3))
    return driver.show(PlayScene(driver.app, Host(match, Seating(("", "", ""), bots))))


LONG_HAUNTS = [("bells", 2), ("tree", 3), ("naughty", 4), ("krampus", 7)]


@pytest.mark.parametrize(
    ("haunt", "seed"), [("toys", 4), *(pytest.param(*haunt, marks=pytest.mark.slow) for haunt in LONG_HAUNTS)]
)
def test_a_haunt_is_played_to_its_ending_by_mouse(driver, mouse, haunt, seed, unpainted_board, monkeypatch):
    # Weighing up an undo is much of the cost, and no click here depends on it.
    monkeypatch.setattr("game.host.undoing.undo_reason", lambda *_, **__: "")
    match, fateful = on_the_eve(haunt, seed)
    scene = seated(driver, match, people=(0, 1, 2))
    player, adviser, movers = mouse(driver, scene), make_bot("normal", seed), set()
    while not isinstance(driver.app.scene, ResultsScene):
        assert scene.host.dealer.fault is None
        if driver.app.scene is not scene:
            player.dismiss()
        elif scene.flow.moving:
            player.wait()
        else:
            move, fateful = fateful or adviser.choose(match), None
            movers.add(match.to_act)
            expected = match.copy()
            expected.play(move)
            player.make(move)
            assert match.view(None) == expected.view(None), move.label
    assert match.result.ending.startswith(haunt)
    assert movers == {0, 1, 2}


def test_the_board_turns_to_the_floor_where_a_room_must_be_laid(driver, unpainted_board):
    match, fateful = on_the_eve("bells", 2)
    match.play(fateful)
    show.beats(match)
    assert "Soundproofed Room" in match.legal_moves()[0].label
    scene = seated(driver, match, people=(match.to_act,))
    driver.step(frames=3)
    driver.click("Close")
    driver.settle()
    assert scene.board.floor == "upper"


def test_no_toy_counts_as_banished_while_the_toys_are_set_out():
    match, fateful = on_the_eve("toys", 4)
    match.play(fateful)
    tables = [beat.table(None) for beat in show.beats(match)] + [show.table(match, None)]
    counts = {panel.look.badges[0].value for table in tables for panel in table.panels if panel.look.id == "toys"}
    assert counts == {"0 of 5 toys banished"}


def test_the_order_of_decks_and_hidden_numbers_does_not_show(driver):
    match, fateful = on_the_eve("krampus", 1)
    match.play(fateful)
    show.beats(match)
    things, seat = house().world.things, match.to_act

    def picture(position):
        seated(driver, position, people=(seat,)).board.sharpen()
        driver.step(frames=3)
        driver.click("Close")
        driver.settle()
        assert driver.sees("Each has a number")
        return pygame.image.tobytes(driver.ui.surface, "RGB")

    def reversing(*piles):
        other = match.copy()
        for pile in piles:
            slot = things[pile].f_pieces
            other.state.slots[slot] = other.state.slots[slot][::-1]
            assert other.state.slots[slot] != match.state.slots[slot]
        return other

    plain = picture(reversing())
    assert picture(reversing("item_deck", "omen_deck", "event_deck", "room_stack", "hidden_numbers")) == plain
    assert picture(reversing("gift_display")) != plain


@pytest.mark.parametrize(("key", "room"), [("left", "entrance_hall"), ("right", "ground_floor_staircase")])
def test_the_first_arrow_leads_from_the_pawn(driver, key, room):
    match = Match(house(), 3, seed=1, watched=True)
    while not (walks := [move for move in match.legal_moves() if move.action == "walk" and "Hallway" in move.label]):
        match.play(match.legal_moves()[0])
    match.play(walks[0])
    show.beats(match)
    scene = seated(driver, match, [match.to_act])
    driver.settle()
    driver.key(key)
    assert scene.input.pointing.cursor.id == room
