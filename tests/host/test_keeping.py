"""Autosaving, opening a save, and faults in the rules."""

from game.engine.saves.loading import finished
from game.engine.saves.report import reproduce
from game.files.home import home_folder
from game.host.library import list_saves, to_continue
from game.host.opening import open_file, open_listed, under_installed_rules

SOUND, BROKEN = "do: [{add: {me.gold: 1}}]", "do: [{add: {me.gold: 1 // (me.gold - 3)}}]"


def test_a_match_is_continued_with_its_seating_and_log_in_place_of_its_autosave(inn):
    old = inn.start(people=2, players=3)
    inn.play("work", "gamble")
    gold, log = inn.gold(), inn.log()
    assert old.autosave.finish()
    inn.host = finished(open_listed(to_continue())).host
    inn.host.restart()
    assert (inn.gold(), inn.log(), inn.host.seating) == (gold, log, old.seating)
    inn.play("work")
    assert inn.host.autosave.finish() and len(list_saves()) == 1


def test_a_habit_is_kept_when_the_match_is_continued(inn):
    inn.edit("main: {}", "main: {habit: Always so}")
    old = inn.start(people=2)
    old.form_habit()
    inn.run_on()
    assert old.autosave.finish()
    inn.host = finished(open_listed(to_continue())).host
    inn.play("rest")
    assert inn.host.asking.question().seat == 1 and inn.host.table(None).round == 2


def test_a_match_that_is_only_watched_is_not_saved(inn):
    host = inn.start(people=0, rounds=1)
    assert not host.autosave.finish() and not host.autosave.would_lose_moves() and list_saves() == []


def test_a_failing_autosave_is_told_once_and_a_named_save_keeps_the_moves(inn, tmp_path):
    (home_folder() / "saves").write_text("")
    host = inn.start()
    inn.play("work")
    assert host.autosave.would_lose_moves()
    assert "not being saved" in host.autosave.update() and host.autosave.update() == ""
    path = host.autosave.save_in(tmp_path, "Mine")
    assert not host.autosave.would_lose_moves()
    assert open_file(path, people=2).host.seating.people == (0, 1)


def test_a_fault_stops_play_is_reported_and_is_got_round_by_corrected_rules(inn):
    inn.edit(SOUND, BROKEN)
    host = inn.start()
    inn.play("work", "swear")
    assert "scenario.yaml" in host.status.fault and host.asking.question() is None and inn.gold() == 3
    assert host.status.fault.replace("\\", "/").endswith(str(reproduce(host.autosave.write_report())))
    assert under_installed_rules(host) is None and host.autosave.finish()
    inn.edit(BROKEN, SOUND)
    inn.host, why, lost = under_installed_rules(host)
    inn.play("swear")
    assert (inn.gold(), why, lost) == (4, "", 0)


def test_a_bot_whose_hint_is_at_fault_goes_on_at_random(inn):
    inn.edit("bot: hours", "bot: hours // me.gold")
    host = inn.start()
    inn.play("rest")
    assert host.status.thinking_failed
    host.retry()
    assert host.status.unaided
    inn.run_on()
    assert host.asking.question().seat == 0 and "Round 2" in inn.log()
