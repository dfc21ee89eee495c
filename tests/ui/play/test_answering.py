"""Picks, on written-out questions."""

import pygame
import pytest

from game import ScenarioError
from game.files.problems import Where
from game.tiled.board import Placement
from game.ui.board import Target, TargetKind
from game.views.events import Rolled
from game.views.questions import Pick, PickKind
from game.views.table import Tip


def click(driver, scene, space, button=1):
    driver.click(scene.board.locate(space), button)


def played(staged):
    return [move.label for move in staged.played]


def test_every_move_of_every_kind_of_offer_can_be_made(driver, staged, person):
    a, b, c, d = staged.spaces[:4]
    staged.tables[None] = staged.table(cards=2, tracks=4)
    routes = [(Pick(PickKind.ROUTE, d, "D", path=(a, via, d), note=f"By {via}"),) for via in (b, c)]
    offers = (
        staged.offer("strike", (a, b, 1), (a, b, 2), (c, b, 1), direct=True),
        staged.offer("walk", *routes, direct=True),
        staged.offer("give", ("card_0_0", "seat_1"), ("card_0_0", "seat_2"), ("card_0_1", "seat_2")),
        staged.offer("search", ("card_deep",), ("card_deeper",)),
        staged.offer("call", ("heads",), ("tails",)),
        staged.offer("share", ({"might": 2, "speed": 0},), ({"might": 1, "speed": 1},), ({"might": 0, "speed": 2},)),
        staged.offer("end", (), ends_phase=True),
    )
    staged.ask(*offers)
    player = person(driver, staged.open(driver))
    moves = [move for offer in offers for _, move in offer.moves]
    for move in moves:
        player.wait()
        player.make(move)
    assert staged.played == moves


def test_a_room_is_turned_and_then_laid(driver, stage, person):
    staged = stage("house")
    hall = next(space.start for space in staged.scenario.board.spaces if space.start)
    room = next(space.id for space in staged.scenario.board.spaces if not space.start)
    ways = [(Pick(PickKind.PLACEMENT, room, "Room", placement=Placement(hall.floor, 9, 9, turns)),) for turns in (0, 3)]
    staged.ask(offer := staged.offer("lay", *ways))
    scene = staged.open(driver)
    assert scene.board.marks.ghost == Target(TargetKind.PLACEMENT, room, placement=ways[0][0].placement)
    person(driver, scene).make(offer.moves[1][1])
    assert staged.played == [offer.moves[1][1]]


def test_choosing_a_source_never_plays_its_only_target(driver, staged):
    a, b, c = staged.spaces[:3]
    staged.ask(staged.offer("strike", (a, b, 1), (c, b, 1), direct=True))
    scene = staged.open(driver)
    click(driver, scene, a)
    click(driver, scene, c)
    assert not staged.played
    click(driver, scene, b)
    assert played(staged) == [f"strike {(c, b, 1)}"]


def test_the_source_stays_selected_for_going_again(driver, staged):
    a, b, c = staged.spaces[:3]
    staged.ask(staged.offer("strike", (a, b), (c, b), direct=True))
    scene = staged.open(driver)
    for space in (c, b, b):
        click(driver, scene, space)
    assert played(staged) == [f"strike {(c, b)}"] * 2


def test_an_amount_is_confirmed_only_by_a_second_click_on_its_target(driver, staged):
    a, b, c = staged.spaces[:3]
    staged.ask(staged.offer("shift", (a, b, 1), (a, b, 2), (c, b, 1), direct=True))
    scene = staged.open(driver)
    click(driver, scene, a)
    click(driver, scene, b)
    assert not staged.played
    click(driver, scene, b)
    assert played(staged) == [f"shift {(a, b, 2)}"]


def test_a_click_gives_one_and_shift_or_all_gives_the_most(driver, staged):
    a, b = staged.spaces[:2]
    staged.ask(staged.offer("place", *((space, n) for space in (a, b) for n in range(1, 6)), direct=True))
    scene = staged.open(driver)
    click(driver, scene, a)
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    click(driver, scene, b)
    pygame.key.set_mods(0)
    driver.click("all")
    click(driver, scene, a)
    assert played(staged) == [f"place {way}" for way in ((a, 1), (b, 5), (a, 5))]


def test_a_right_click_steps_back_and_an_illegal_click_says_why(driver, staged):
    a, b, c = staged.spaces[:3]
    staged.ask(staged.offer("strike", (a, b), (c, b), direct=True))
    scene = staged.open(driver)
    click(driver, scene, a)
    click(driver, scene, a, button=3)
    click(driver, scene, b)
    assert driver.sees("No strike there.")
    assert not staged.played


@pytest.mark.parametrize("how", ["skip", "double click", "held across the end", "drag", "held key"])
def test_input_that_was_not_meant_for_a_move_plays_none(driver, staged, how):
    a = staged.spaces[0]
    staged.ask(staged.offer("roll", ()) if how == "held key" else staged.offer("go", (a,), direct=True))
    staged.happen(Rolled("", 0, "Roll", (0, 1, 2), (0, 2)))
    scene = staged.open(driver)
    spot = scene.board.locate(a)
    if how == "drag":
        driver.settle()
        driver.drag(spot, (spot[0] + 25, spot[1]))
    elif how == "held across the end":
        driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=1))
        driver.settle()
        driver.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=spot, button=1))
    elif how == "held key":
        for _ in range(6):
            driver.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
            driver.step(0.2)
    else:
        for _ in range(1 if how == "skip" else 2):
            driver.click(spot)
            driver.step(0.05, frames=2)
    assert scene.flow.answer is not None
    assert not staged.played


def test_a_split_starts_from_the_suggestion_and_changes_by_its_tracks(driver, staged):
    staged.tables[None] = staged.table(tracks=4)
    offer = staged.offer("share", *(({"might": n, "speed": 3 - n},) for n in range(4)))
    staged.ask(offer)
    staged.advice = offer.moves[2][1]
    staged.open(driver)
    driver.settle()
    assert driver.sees("More on Might (now 2)")
    driver.click("track:seat_1:Speed")
    driver.click("confirm")
    assert staged.played == [offer.moves[1][1]]


def test_a_reminder_is_given_once(driver, staged):
    staged.ask(staged.offer("heal", (), reminder="You could still heal."), staged.offer("end", (), ends_phase=True))
    staged.open(driver)
    driver.click("offer:end")
    assert driver.sees("You could still heal.")
    driver.click("Go back")
    assert not staged.played
    driver.click("offer:end")
    assert played(staged) == ["end ()"]


@pytest.mark.parametrize(("button", "fields"), [("delegate", {"chore": True}), ("habit", {"habit": "Always"})])
def test_a_bot_takes_over_a_chore_and_nothing_else(driver, staged, button, fields):
    staged.ask(staged.offer("call", ("heads",), ("tails",)), **fields)
    staged.on_play = lambda move: len(staged.played) == 2 and staged.ask(staged.offer("roll", ()))
    staged.open(driver)
    driver.click(button)
    driver.settle()
    assert len(staged.played) == 3
    assert driver.find("offer:roll")


def test_one_key_pauses_the_bots(driver, staged):
    staged.ask(staged.offer("roll", ()), seat=1)
    staged.on_play = lambda move: staged.ask(staged.offer("roll", ()))
    staged.open(driver)
    driver.key("p")
    driver.step(1, frames=5)
    assert not staged.played
    driver.key("p")
    driver.settle()
    assert len(staged.played) == 1


def test_a_hint_names_a_move_without_playing_it(driver, staged):
    staged.ask(staged.offer("roll", ()))
    staged.open(driver)
    driver.key("h")
    driver.settle()
    assert driver.sees("Hint: roll ()")
    assert not staged.played


def test_a_tip_is_shown_once(driver, staged):
    staged.ask(staged.offer("roll", ()))
    staged.tips = (Tip("first", "Rolling is free."),)
    staged.open(driver)
    assert driver.sees("Rolling is free.")
    driver.click("offer:roll")
    driver.settle()
    assert not driver.sees("Rolling is free.")


def test_a_fault_in_a_rule_is_shown_and_play_can_be_tried_again(driver, staged):
    def fail(move):
        raise ScenarioError.at(Where("turn.yaml", 7, 3), "there is nobody to heal")

    staged.ask(staged.offer("heal", ()))
    staged.on_play = fail
    staged.open(driver)
    driver.click("offer:heal")
    assert driver.sees("turn.yaml:7:3: there is nobody to heal")
    driver.click("Try again")
    driver.settle()
    assert driver.find("offer:heal")


def test_enter_follows_a_hint(driver, staged):
    staged.ask(offer := staged.offer("go", *((space,) for space in staged.spaces[:4]), direct=True))
    staged.advice = offer.moves[2][1]
    staged.open(driver)
    driver.key("h")
    driver.settle()
    driver.key("return")  # shows where the keyboard is
    driver.key("return")
    assert staged.played == [staged.advice]


def test_number_keys_count_the_buttons_that_have_one(driver, staged):
    staged.ask(staged.offer("end", (), ends_phase=True), staged.offer("dig", ()))
    staged.open(driver)
    driver.key("1")
    assert [move.action for move in staged.played] == ["dig"]


def test_what_it_would_be_a_pity_to_miss_is_amber_and_a_roll_asks_first(driver, staged):
    staged.ask(staged.offer("roll", (), wait=True), stay := staged.offer("stay", (), reminder="The stone will cool."))
    scene = staged.open(driver)
    assert scene.flow.answer.lead is stay
    driver.click("offer:roll")
    assert driver.sees("The stone will cool.") and staged.played == []
    driver.click("Roll")
    assert played(staged) == ["roll ()"]


def test_a_card_that_starts_an_action_puts_the_other_buttons_away(driver, staged):
    staged.tables = {None: staged.table(cards=1)}
    one, other = staged.spaces[:2]
    staged.ask(staged.offer("throw", ("card_0_0", one), ("card_0_0", other)), staged.offer("punch", ()))
    staged.open(driver)
    assert driver.find("offer:punch")
    driver.click("card:card_0_0")
    assert driver.find("back") and not driver.find("offer:punch")


def test_the_window_says_how_to_choose_what_the_rules_ask_for(driver, staged, person):
    staged.ask(staged.offer("strike", *[(space,) for space in staged.spaces[:2]], direct=True))
    person(driver, staged.open(driver)).wait()
    assert driver.sees("Click what glows to choose it.")
