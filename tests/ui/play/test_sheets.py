"""Sheets, trades, and clicks that stand for more than one pick."""

from dataclasses import replace
from functools import cache

import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.ui.board import Target, TargetKind
from game.ui.kit.tooltip import TOP_LAYER
from game.ui.play import PlayScene
from game.ui.play.sheets.scene import SheetScene
from game.views.events import Rolled
from game.views.questions import Pick, PickKind, TradeSide
from game.views.table import Form, Look, PieceView, Track

pytestmark = pytest.mark.usefixtures("unpainted_board")
scenario = cache(load_scenario)
OGRE = Look("ogre", "an ogre", "It is hungry.", colour="black", form=Form.PAWN, tracks=(Track("Might", ("7",), 0),))


def with_ogre(staged, **table):
    table = staged.table(**table)
    name, space = next(iter(table.spaces.items()))
    staged.tables[None] = replace(table, spaces={**table.spaces, name: replace(space, pieces=(PieceView(OGRE),))})
    return Pick(PickKind.PIECE, "ogre", "an ogre", note="3 dice against 7")


def selected(scene):
    return [pick.id for pick in scene.flow.answer.picking.chosen]


def at_first(driver, mouse, game, action, seed=1):
    """The real game on the screen, at the first decision that offers the action in more than two ways."""
    match, bot = Match(scenario(game), 3, seed, watched=True), make_bot("easy", seed)
    while sum(move.action == action for move in match.legal_moves()) < 3:
        match.play(bot.choose(match))
    show.beats(match)
    driver.app.change_settings(speed=4.0, reduced_motion=True, tips=False)
    bots = tuple(None if seat == match.to_act else "easy" for seat in range(3))
    scene = driver.show(PlayScene(driver.app, Host(match, Seating(("",) * 3, bots))))
    player = mouse(driver, scene)
    player.wait()
    while driver.app.scene is not scene:
        player.dismiss()
        player.wait()
    return scene, player


def test_a_click_on_a_seat_opens_its_sheet_which_fits_every_screen(driver, staged, screens):
    with_ogre(staged, cards=9, tracks=4)
    staged.ask(staged.offer("give", *((f"card_0_{n}", "seat_2") for n in range(3))), staged.offer("rest", ()))
    scene = staged.open(driver)
    driver.click("gauge:seat_2:Might")
    assert driver.app.scene.sheet.ids == ("seat_2",) and driver.sees("Removes all of your wounds.")
    for size, scale in screens[::2]:
        driver.resize(size, scale)
        assert driver.faults() == []
    driver.click((3, 3))
    assert driver.app.scene is scene and not staged.played


def test_a_click_on_an_enemy_offers_each_attack_and_plays_none(driver, staged):
    ogre = with_ogre(staged, cards=1)
    stab = staged.offer("stab", ("card_0_0", ogre), ("card_0_0", "seat_2"))
    staged.ask(staged.offer("punch", (ogre,)), stab, staged.offer("rest", ()))
    scene = staged.open(driver)
    driver.click(scene.board.locate("ogre"))
    assert driver.sees("It is hungry.") and driver.sees("3 dice against 7") and not driver.find("deed:2")
    assert not staged.played
    driver.click("deed:1")
    assert staged.played == [stab.moves[0][1]]


def test_the_keyboard_reaches_every_sheet_and_attacks_from_one(driver, staged):
    staged.ask(punch := staged.offer("punch", (with_ogre(staged),)), staged.offer("rest", ()))
    staged.open(driver)
    driver.key("i")
    seen = [driver.app.scene.sheet.ids]
    for _ in range(2):
        driver.key("right")
        seen.append(driver.app.scene.sheet.ids)
    assert seen == [("seat_1",), ("seat_2",), ("ogre",)]
    driver.key("return")
    assert staged.played == [punch.moves[0][1]]


def test_a_figure_on_a_lit_space_is_picked_by_a_click_and_opened_by_a_right_click(driver, staged):
    with_ogre(staged)
    staged.ask(staged.offer("go", *((space,) for space in staged.spaces[:2]), direct=True))
    scene = staged.open(driver)
    spot = scene.board.box_of("ogre").center
    driver.click(spot, button=3)
    assert isinstance(driver.app.scene, SheetScene)
    driver.key("escape")
    driver.click(spot)
    assert len(staged.played) == 1


def test_the_dock_has_the_sheet_of_the_figure_that_is_being_moved(driver, staged):
    with_ogre(staged, tracks=4)
    staged.ask(staged.offer("rest", ()))
    staged.question = replace(staged.question, actor="ogre")
    staged.open(driver)
    assert driver.find("track:ogre:Might") and not driver.find("track:seat_1:Might")


def test_a_trade_marks_both_sides_cards_and_escape_calls_it_off(driver, staged, person, screens):
    staged.tables[None] = table = staged.table(cards=7, tracks=4)
    sides = tuple(TradeSide(seat.look, tuple(card.look for card in seat.cards), (1,)) for seat in table.seats)
    goods = staged.offer("goods", ("card_0_0",), ("card_1_0",), direct=True)
    staged.ask(goods, staged.offer("propose", ()), staged.offer("call_off", (), cancels=True), trade=sides)
    player = person(driver, staged.open(driver))
    assert [driver.texts().count(mark) for mark in ("You give", "You get")] == [1, 1]
    player.make(goods.moves[1][1])
    player.wait()
    driver.key("escape")
    assert [move.action for move in staged.played] == ["goods", "call_off"]
    for size, scale in screens[:3]:
        driver.resize(size, scale)
        assert driver.faults() == []


def test_the_cards_that_pay_an_amount_are_marked_until_it_is_called_off(driver, staged):
    staged.tables[None] = staged.table(cards=3)
    prices = [Pick(PickKind.NUMBER, str(n), str(n), n, marks=("card_0_0", "card_0_1")[:n]) for n in (1, 2)]
    staged.ask(staged.offer("pay", *((price,) for price in prices)), staged.offer("rest", ()))
    scene = staged.open(driver)
    driver.click("card:card_0_1")
    assert scene.flow.answer.marked >= {"card_0_0", "card_0_1"}
    driver.click("amount:less")
    assert "card_0_1" not in scene.flow.answer.marked
    driver.key("escape")
    assert not scene.flow.answer.marked and not staged.played


def test_a_far_door_takes_one_click(driver, mouse):
    scene, player = at_first(driver, mouse, "yuletide", "walk")
    door = next(door for door in scene.flow.answer.picking.onward() if door.id == "hallway")
    moves, play = [], scene.host.answer
    scene.host.answer = lambda question, move: moves.append(move.partition(":")[0]) or play(question, move)
    player.point(Target(TargetKind.DOOR, "hallway", door.number))
    player.wait()
    driver.step()
    assert moves == ["walk", "explore"]


@pytest.mark.parametrize("trap", [False, True])
def test_a_walk_to_a_far_door_stops_if_something_happens(driver, stage, mouse, trap):
    staged = stage("house")
    start, room = "entrance_hall", "hallway"
    door = Pick(PickKind.DOOR, room, "Door", 0)
    staged.ask(staged.offer("walk", (Pick(PickKind.ROUTE, room, "", 1, (start, room), leads_to=(door,)),), direct=True))

    def arrive(move):
        if trap and move.action == "walk":
            staged.happen(Rolled("A trap!", 1, "Roll", (0, 1, 2), (0, 2)), about=(1,))
        staged.ask(staged.offer("explore", (door,), direct=True))

    staged.on_play = arrive
    player = mouse(driver, staged.open(driver))
    player.point(Target(TargetKind.DOOR, room, 0))
    player.wait()
    player.wait()
    assert [move.action for move in staged.played] == (["walk"] if trap else ["walk", "explore"])


def test_another_target_can_be_clicked_while_an_amount_is_open(driver, staged):
    a, b, c = staged.spaces[:3]
    staged.ask(staged.offer("shift", *((a, to, n) for to in (b, c) for n in (1, 2)), direct=True))
    scene = staged.open(driver)
    for space in (b, c):
        driver.click(scene.board.locate(space))
    assert selected(scene) == [a, c] and not staged.played


def test_another_target_can_be_clicked_until_the_dice_fall(driver, mouse):
    scene, player = at_first(driver, mouse, "conquest", "attack")
    [moves] = [offer.moves for offer in scene.flow.answer.able if offer.action == "attack"]
    ways = [[pick.id for pick in picks] for picks, _ in moves]
    source, first, second = next((a, b, d) for a, b in ways for c, d in ways if a == c and b != d)
    for space in (source, first, second):
        if space not in selected(scene):
            player.point(Target(TargetKind.SPACE, space))
        player.wait()
        player.wait()
    assert scene.flow.answer.setting == (source, second)


def test_a_conquered_region_stays_selected_through_the_questions_of_its_battle(driver, staged, mouse):
    a, b, c, d = staged.spaces[:4]
    staged.ask(staged.offer("strike", (a, b), (d, c), direct=True))
    after = [staged.offer("strike", (a, c), (b, c), (d, c), direct=True), staged.offer("move_in", ())]
    staged.on_play = lambda move: staged.ask(after.pop())
    scene = staged.open(driver)
    for space in (a, b):
        driver.click(scene.board.locate(space))
    driver.click("offer:move_in")
    assert selected(scene) == [b]


def test_a_hint_speaks_while_a_region_is_selected(driver, staged):
    a, b, c = staged.spaces[:3]
    staged.ask(offer := staged.offer("strike", (a, b), (c, b), direct=True))
    staged.advice = offer.moves[1][1]
    scene = staged.open(driver)
    driver.click(scene.board.locate(a))
    driver.key("h")
    driver.settle()
    assert driver.sees(f"Hint: {staged.advice}")


def test_no_tooltip_stays_over_what_was_just_clicked(driver, staged):
    def tips():
        driver.step(1, frames=2)
        return [box.text for box in driver.ui.texts if box.layer == TOP_LAYER]

    staged.ask(staged.offer("dig", ()), staged.offer("rest", ()))
    staged.open(driver)
    driver.hover("offer:dig")
    assert tips()
    driver.click("offer:dig")
    assert not tips()
    driver.hover("offer:rest")
    assert tips()


@pytest.mark.parametrize("count", [3, 5, 6, 9])
def test_many_actions_get_buttons_of_one_good_size(driver, staged, count):
    staged.tables[None] = staged.table(cards=3, tracks=4)
    names = ["attack", "use_a_weapon", "rummage_around", "create_a_decoration", "trade", "dig", "pray", "run", "hide"]
    offers = [staged.offer(name, (), picture="sprites/forest/medkit.svg") for name in names[:count]]
    staged.ask(*offers, staged.offer("end", (), ends_phase=True))
    staged.open(driver)
    [(_, height)] = {driver.find(f"offer:{name}").rect.size for name in names[:count]}
    assert height >= 40 and driver.faults() == []
