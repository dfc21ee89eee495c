from types import SimpleNamespace

import pygame

from game.host.record.file import add_match
from game.host.record.players import GameRecord, Results, Seen
from game.ui.common.rulebook import RuleBookScene
from game.ui.dialog import Dialog
from game.ui.kit import theme
from game.ui.menus.main import MenuScene
from game.ui.menus.pause import Entry, PauseScene

READABLE = {colour for inks, _ in theme.READABLE for colour in inks}


def test_nothing_overlaps_is_cut_off_or_is_out_of_reach(sized_driver, games, names, pages, pictures, results):
    driver, app = sized_driver, sized_driver.app

    def audit():
        assert driver.faults(may_shorten=[names[0]]) == [], type(app.scene).__name__
        assert {box.colour for box in driver.ui.texts} <= READABLE

    def audit_and_close(scene=None):
        if scene:
            driver.show(scene)
        audit()
        driver.key(pygame.K_ESCAPE)

    app.change_settings(names=names, people=7, reduced_motion=True)
    seen = {"story": Seen("Stories seen", 9, dict.fromkeys("abcdefg", 2), dict.fromkeys("abcdefg", "A long old tale"))}
    for game in "abc":
        won = GameRecord("The Marsh", Results(1, 1), {"Tide": Results(1, 1)}, {"easy": 1, "hard": 2}, seen)
        add_match(game, game, dict.fromkeys(names, won))
    driver.show(MenuScene(app, games))
    audit()
    for button in ("Show problems", "Record", "Settings", "Keys", "New game"):
        driver.click(button)
        assert len(app.scenes) == 2
        if driver.find("step:1"):
            audit()
            driver.click("step:1")
        audit_and_close()
    audit_and_close(RuleBookScene(app, "The Marsh", pages, pictures))
    driver.show(results(app))
    driver.settle()
    for _ in range(6 if driver.ui.rect.height < 2000 else 1):
        audit()
        driver.key(".")
    driver.key(pygame.K_ESCAPE)
    audit_and_close(results(app, scored=False))
    audit_and_close(Dialog(app, names[0], "A long story. " * 400, [("Yes", None), ("No, thank you", None)]))
    groups = {title: [Entry(f"{title} {n}", "save", print) for n in range(4)] for title in ("One", "Two")}
    last = Entry("Last", "search", print)
    audit_and_close(
        PauseScene(app, SimpleNamespace(status=SimpleNamespace(over=False, lesson=False)), groups=groups, last=last)
    )
