from game.cli import main

SOUND, BROKEN = "do: [{add: {me.gold: 1}}]", "do: [{add: {me.gold: 1 // (me.gold - 3)}}]"


def line_of(evening, text):
    lines = evening.rules.read_text(encoding="utf-8").splitlines()
    return f"scenario.yaml:{next(n for n, line in enumerate(lines, 1) if text in line)}:"


def reproduces(evening):
    evening.press("Write a report", "OK")
    return main(["reproduce", str(*evening.home.glob("reports/*"))]) == 1


def test_a_fault_in_play_is_named_reported_and_got_round_by_corrected_rules(evening, driver):
    evening.edit(SOUND, BROKEN)
    evening.start()
    evening.work()
    evening.press("offer:swear")
    assert driver.sees(line_of(evening, BROKEN)) and evening.gold() == 3
    assert reproduces(evening)
    evening.press("Use the installed rules")
    assert driver.sees("are the same")
    evening.edit(BROKEN, "do: [{add: {me.glod: 1}}]")
    evening.press("OK", "Use the installed rules")
    assert driver.sees("glod")
    evening.edit("me.glod", "me.gold")
    evening.press("Back", "Use the installed rules")
    assert "changed rules" in evening.log()[-1]
    evening.press("offer:swear")
    assert evening.gold() == 4 and len(driver.app.scenes) == 2


def test_rules_that_fit_only_part_of_the_history_ask_first(evening, driver):
    evening.edit(SOUND, BROKEN)
    evening.start()
    evening.work()
    evening.press("offer:swear")
    evening.edit("numbers(1, 3)", "numbers(1, 2)")
    evening.press("Use the installed rules")
    assert driver.sees("takes back 1 decision.") and evening.gold() == 3
    evening.press("Go on from there")
    assert evening.gold() == 0 and evening.flow.answer


def test_a_fault_in_a_bots_hint_lets_it_go_on_at_random(evening, driver):
    evening.edit("bot: hours", "bot: hours // me.gold")
    evening.start()
    evening.press("offer:rest")
    assert driver.sees(line_of(evening, "bot: hours"))
    assert reproduces(evening)
    evening.press("Go on without hints")
    assert evening.flow.answer.question.seat == 0 and "Round 2" in evening.log()


def test_a_table_that_cannot_be_drawn_can_be_saved_loaded_and_rewound(evening, driver):
    evening.edit("points: me.gold}", "points: me.gold // (3 - me.gold)}")
    evening.start()
    evening.work()
    assert driver.sees(line_of(evening, "label: Gold"))
    assert reproduces(evening)
    evening.press("Look at the board", "tool:menu", "Save", "Save")
    evening.leave()
    evening.press("Load", "Watch the replay", "play", "Close", "load", "Play on")
    assert driver.sees(line_of(evening, "label: Gold"))
    evening.press("Rewind", "rewind")
    assert evening.gold() == 0 and evening.flow.answer
