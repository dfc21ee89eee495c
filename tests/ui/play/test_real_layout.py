"""The play screen of each shipped game at its fullest, with awkward names."""

import pytest

from game import load_scenario
from game.host.host import Host
from game.host.seating import Seating, Sharing
from game.ui.dialog import Dialog
from game.ui.kit import text, theme
from game.ui.play import PlayScene
from game.ui.play.panels.layout import OPEN_FROM, lay_out
from tests.shipped import EVERY_GAME
from tools.busy import busy_match

LONG = "Wolfeschlegelsteinhausenbergerdorff"[:24]
NAMES = ("Zoë Łuczak-Šťastná", "Ωμέγα Ψυχή", "Жанна Щёкина", "<b>{x}</b> %s", LONG, "Nguyễn Đặng")


@pytest.mark.parametrize("game", EVERY_GAME)
def test_nothing_overlaps_is_cut_off_or_is_out_of_reach(driver, screens, unpainted_board, game):
    scenario = load_scenario(game)
    match = busy_match(scenario, NAMES[-max(scenario.about.players) :], seeds=[1])
    driver.app.change_settings(reduced_motion=True)
    seating = Seating(match.names, (None,) * match.players, Sharing.LAPTOP)
    scene = driver.show(PlayScene(driver.app, Host(match, seating)))
    driver.step(frames=3)
    while driver.app.scene is not scene:
        driver.key("escape")
    if driver.find("unveil"):
        driver.click("unveil")
        driver.click("show")
    found = {}
    for size, scale in screens:
        driver.resize(size, scale)
        driver.step(frames=2)
        assert scene.flow.answer is not None
        found[size, scale] = driver.faults(may_shorten=match.names)
        in_a_list = [box.text for box in driver.ui.texts if box.scroller and not driver.ui.holds(*OPEN_FROM)]
        assert all(driver.sees(name) or any(name in words for words in in_a_list) for name in match.names)
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize(("shape", "least"), [(1.0, 420), (1.4, 340)])
def test_the_dock_stands_where_it_leaves_a_small_laptop_the_larger_board(driver, shape, least):
    driver.show(Dialog(driver.app, "", "", (("Close", None),)))
    driver.resize((1008, 552))
    board = lay_out(driver.ui, shape, bar=82, guides=True).board
    assert min(board.width / shape, board.height) >= least


@pytest.mark.parametrize("face", theme.Face)
def test_every_face_has_the_letters_of_latin_greek_and_cyrillic_names(driver, face):
    letters = "".join(NAMES) + "ÀÅÇÐÑØÞßĀĂĄČĘĞİŐŒŞŰŽ" + "".join(map(chr, [*range(0x3B1, 0x3CF), *range(0x401, 0x40D)]))
    letters += "".join(map(chr, [*range(0x391, 0x3A2), *range(0x410, 0x450)])) + "ҐґЄєЇї"
    metrics = text.font(face, 20).metrics(letters)
    assert [letter for letter, known in zip(letters, metrics, strict=True) if known is None] == []
    missing = text.render("\u0e01", face, 40, theme.TEXT).get_buffer().raw
    assert [letter for letter in letters if text.render(letter, face, 40, theme.TEXT).get_buffer().raw == missing] == []
