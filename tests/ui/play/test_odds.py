"""The play screen shows the odds of an attack, and then of the battle."""

import pygame

from game import Match, load_scenario, make_bot
from game.engine import show
from game.engine.history.entries import entries
from game.host.host import Host
from game.host.seating import Seating
from game.ui.kit import theme
from game.ui.play import PlayScene
from game.ui.play.answering.odds import figure
from game.ui.play.answering.picking import Draft
from game.views.odds import Outcome


def about_to_attack(driver, mouse):
    match, bot = Match(load_scenario("conquest"), 2, seed=1, watched=True), make_bot("normal", 1)

    def can_spare_figures(source):
        return show.table(match, None).spaces[source.id].look.count > 3

    while (move := bot.choose(match)).action != "attack" or not can_spare_figures(move.choices[0]):
        match.play(move)
    show.beats(match)
    driver.app.change_settings(tips=False, reduced_motion=True)
    scene = driver.show(PlayScene(driver.app, Host(match, Seating.usual(2, 1))))
    player = mouse(driver, scene)
    player.wait()
    return match, scene, player, move


def test_odds_appear_on_pointing_at_a_target_and_stay_through_the_battle(driver, mouse):
    match, scene, player, move = about_to_attack(driver, mouse)
    source, target = move.choices
    driver.click(scene.board.locate(source.id))
    assert not driver.sees("Your losses") and not scene.flow.answer.refusal
    assert driver.sees(f"Choose a neighbour of {source.c_name}")
    driver.settle()
    assert set(scene.board.marks.labels) == {m.choices[1].id for m in match.legal_moves() if m.choices[:1] == (source,)}
    driver.hover(scene.board.locate(target.id))
    driver.settle()
    chance = figure(show.odds(match, move).work().outcomes[0], False)
    assert driver.sees(f"Take {target.c_name}: {chance}")
    assert scene.board.marks.labels[target.id] == chance
    driver.click(scene.board.locate(target.id))
    player.wait()
    driver.settle()
    assert driver.sees(f"Take {target.c_name}: {chance}")
    while scene.flow.answer.dial.at:
        player.nudge("amount", False)
    driver.settle()
    assert driver.sees("Your losses")
    assert not driver.sees(f"Take {target.c_name}: {chance}")


def test_pointing_at_a_region_outlines_its_zone_and_the_tooltip_keeps_off_it(driver, mouse):
    _, scene, _, _ = about_to_attack(driver, mouse)
    spaces = scene.flow.playback.index.table.spaces
    zone = [
        scene.board.box_of(name) for name, space in spaces.items() if space.look.group == spaces["prison"].look.group
    ]
    whole = zone[0].unionall(zone)

    def outlined():
        driver.settle()
        return pygame.mask.from_threshold(driver.ui.surface.subsurface(whole), theme.AMBER_BRIGHT, (1, 1, 1)).count()

    before = outlined()
    driver.hover(scene.board.locate("prison"), 1)
    assert outlined() - before > 2 * sum(whole.size)
    told = [box.rect for box in driver.ui.texts if "All of Midlands" in box.text]
    assert len(told) == 1 and not told[0].colliderect(whole)


def test_a_battle_stays_marked_and_another_click_on_its_target_rolls_on(driver, mouse):
    match, scene, player, move = about_to_attack(driver, mouse)
    source, target = move.choices
    for space in (source, target):
        driver.click(scene.board.locate(space.id))
    player.wait()
    assert scene.board.marks.arrow == (source.id, target.id)
    assert driver.sees("Only 1") and not driver.find("most")
    before = match.history
    driver.click(scene.board.locate(source.id))
    assert match.history is before
    driver.click(scene.board.locate(target.id))
    assert entries(match.history)[len(entries(before))].act.id == "roll_on"


def test_every_pick_is_followed_by_a_prompt_that_names_it():
    match, bot = Match(load_scenario("conquest"), 2, seed=1), make_bot("normal", 1)
    while len({move.choices[0] for move in match.legal_moves() if move.action == "attack"}) < 2:
        match.play(bot.choose(match))
    attack = next(offer for offer in show.question(match).offers if offer.action == "attack")
    sources = Draft.of(attack).branches()
    assert len(sources) > 1
    for draft in sources:
        assert draft.prompt == f"Choose a neighbour of {draft.picks[0].label} to attack."


def test_only_what_is_certain_reads_as_certain():
    shown = [figure(Outcome("", chance, True), False) for chance in (0, 0.001, 0.656, 0.999, 1)]
    assert shown == ["0%", "<1%", "66%", ">99%", "100%"]
    assert figure(Outcome("", 1, True), True) == ">99%"
