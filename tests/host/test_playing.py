"""Who is asked, what bots do for people, and going back."""


def test_people_are_asked_in_turn_and_bots_move_between(inn):
    host = inn.start(people=2, players=3)
    assert host.asking.question().seat == 0
    inn.play("rest")
    assert host.asking.question().seat == 1
    inn.play("rest")
    assert host.asking.question().seat == 0 and "Round 2" in inn.log() and inn.gold(2) >= 6


def test_an_answer_to_an_earlier_question_is_refused(inn):
    host = inn.start()
    old = host.asking.question()
    inn.play("work")
    assert host.answer(old.id, "work:3") == "That question is no longer open." and inn.gold() == 3


def test_paused_bots_wait(inn):
    host = inn.start()
    host.pause(True)
    inn.play("rest")
    assert (host.status.to_act, host.asking.question(), host.play_bot()) == (1, None, False)
    host.pause(False)
    inn.run_on()
    assert host.status.to_act == 0


def test_a_hint_is_one_of_the_questions_moves(inn):
    host = inn.start()
    host.dealer.thought().result(60)
    assert host.asking.hint() in [move for offer in host.asking.question().offers for _, move in offer.moves]


def test_a_chore_that_is_handed_over_goes_on_while_bots_are_paused(inn):
    inn.edit("main: {}", "main: {chore: true}")
    host = inn.start(people=2)
    host.pause(True)
    host.delegate()
    assert host.status.delegated
    inn.run_on()
    assert host.asking.question().seat == 1 and inn.gold() >= 6


def test_a_chore_that_is_handed_over_ends_with_its_turn_though_the_next_question_is_a_chore_too(inn):
    inn.edit("main: {}", "main: {chore: true}")
    host = inn.start()
    host.delegate()
    inn.run_on()
    assert host.asking.question().seat == 0 and host.table(None).round == 2


def test_a_habit_answers_until_it_is_dropped(inn):
    inn.edit("main: {}", "main: {habit: Always so}")
    host = inn.start(people=2)
    host.form_habit()
    inn.run_on()
    inn.play("rest")
    assert host.asking.question().seat == 1 and "Round 2" in inn.log()
    host.drop_habits()
    inn.play("rest")
    assert host.asking.question().seat == 0


def test_a_seat_goes_to_a_bot_and_its_secrets_go_with_it(inn):
    host = inn.start(people=2)
    host.reseat(["normal", None])
    inn.run_on()
    assert host.asking.question().seat == host.audience.viewer == 1 and inn.gold() >= 6


def test_bots_finish_the_match_for_everyone(inn):
    host = inn.start(people=2, rounds=2)
    host.let_bots_finish(True)
    inn.run_on()
    assert host.status.over and host.ending().title == "Closing time"


def test_the_last_round_is_called_once_and_ends_on_the_score(inn):
    host = inn.start(people=2)
    host.call_last_round()
    assert "called already" in host.why_no_last_round()
    inn.play("swear", "rest", "rest")
    assert host.ending().title == "Ann wins on points"


def test_undo_takes_back_the_position_and_the_log_and_tells_the_screen(inn):
    host, restarts = inn.start(people=2), []
    host.on_restart, before = lambda: restarts.append(inn.gold()), inn.log()
    assert host.undo() == "There is nothing to take back."
    inn.play("work")
    assert host.undo() == "Ann took back a decision."
    assert restarts == [0] and inn.log() == before


def test_redo_gives_back_each_undone_decision_in_order_with_those_of_bots(inn):
    inn.edit("  rest: {", "  rest: {bot: 1000, ")
    host = inn.start()
    inn.play("work", "rest")
    match = host.dealer.match
    before = match.length, match.view(0), match.view(1), inn.log()
    assert match.length == 3 and host.why_no_redo()
    assert (host.undo(), host.undo(), match.length) == ("", "", 0)
    assert (host.redo(), inn.gold(), match.length) == ("", 3, 1)
    assert host.redo() == "" and (match.length, match.view(0), match.view(1), inn.log()) == before
    assert "nothing to redo" in host.redo()


def test_another_move_or_a_rewind_loses_the_redo(inn):
    host = inn.start()
    inn.play("work")
    host.undo()
    assert not host.why_no_redo()
    inn.play("gamble", "work")
    assert host.why_no_redo()
    host.undo()
    host.rewind(0)
    assert host.why_no_redo()


def test_undo_stops_at_a_roll_but_a_rewind_passes_it_and_gives_the_same_dice(inn):
    host = inn.start()
    inn.play("gamble")
    rolled = inn.gold()
    assert "a roll or a draw" in host.undo() and inn.gold() == rolled
    host.rewind(0)
    assert inn.gold() == 0 and "rewound" in inn.log()[-1]
    inn.play("gamble")
    assert inn.gold() == rolled


def test_a_recording_steps_and_seeks_without_moving_the_match(inn):
    host = inn.start()
    inn.play("work", "gamble")
    past, log = host.recording(), host.feed.lines()
    feed = past.seek(1, None)
    assert past.length == 2 and past.table().seats[0].score == (("Gold", 3),)
    past.step()
    while feed.pending:
        feed.next()
    assert feed.lines() == log == past.seek(2, None).lines() and inn.gold() > 3
