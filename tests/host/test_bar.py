"""What the bar says: the round, the parts of the turn, the goal, and whose turn it is."""

from dataclasses import replace

import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.views.bar import Goal, goal_of, latest_news, parts_of, speaker_of
from game.views.events import Said, TurnBegan
from game.views.table import Agenda, Table, TurnPart

NAMES = ("Ann", "Bo", "Cy", "Di")


def played_until(game, players, holds, **options):
    match, bot = Match(load_scenario(game), players, 3, options, names=NAMES[:players]), make_bot("easy", 1)
    while not holds(match):
        match.play(bot.choose(match))
    return match


def test_a_game_that_words_nothing_gets_its_phases_and_its_score(inn):
    host = inn.start()
    inn.play("work")
    table = host.table(0)
    assert table.agenda.round == "Round 1"
    assert [(part.title, part.now) for part in parts_of(table, host.status.phase)] == [("Main", True)]
    wanted = Goal("Your goal", "Have the most points at the end.", "3 points; the best rival shows 0.")
    assert goal_of(table, 0, {0: "Ann"}, "") == wanted


def test_a_scenario_words_the_round_the_parts_and_the_progress(inn):
    inn.edit(
        "phases:",
        """round_name: "Night {round}"
turn_parts:
  main: {title: Drink}
  never: {title: Never, if: round > 9}
  rich: {title: Boast, order: -1, now: current and current.gold > 0}
looks: [{each: seat, text: Get rich., progress: "{it.gold} gold"}]
phases:""",
    )
    host = inn.start()

    def parts():
        return [(part.title, part.now) for part in parts_of(host.table(0), host.status.phase)]

    assert host.table(0).agenda.round == "Night 1" and parts() == [("Boast", False), ("Drink", True)]
    inn.play("work")
    assert parts() == [("Boast", True), ("Drink", False)]
    assert goal_of(host.table(0), 0, {0: "Ann", 1: "Bo"}, "") == Goal("Ann’s goal", "Get rich.", "3 gold")


@pytest.mark.parametrize(
    ("turn", "part", "words", "interruption"),
    [
        (0, None, "Your turn", ""),
        (1, None, "Not your turn", "It is Ember’s turn. News."),
        (1, TurnPart("a", "A", why="Because."), "Not your turn", "It is Ember’s turn. Because."),
        (0, TurnPart("a", "A", whose="the rats"), "Your choice", "It is the rats’ part of your turn. News."),
        (0, TurnPart("a", "A", whose="the rats", commanded=True), "The rats’ turn", ""),
        (None, None, "Your choice", ""),
    ],
)
def test_a_question_says_whose_turn_it_is_in_and_why(inn, turn, part, words, interruption):
    speaker = speaker_of(replace(inn.start().table(0), turn=turn), part, 0, {0: "Ann"}, "News.")
    assert (speaker.look.name, speaker.turn, speaker.interruption) == ("Ann", words, interruption)


def test_the_log_gives_a_turn_to_those_whom_the_bar_names(inn):
    inn.edit("phases:", "turn_parts: {rats: {title: Rats, now: current == seat_1, whose: the rats}}\nphases:")
    assert TurnBegan("The rats’ turn", 0) in inn.start().feed.story()


def test_the_reason_is_this_turns_news_of_whoever_is_asked_or_else_its_latest():
    story = [Said("Bo wins."), Said("Bo attacks Ann."), TurnBegan("", 1), Said("Cy rests.")]
    assert (latest_news(story, "Ann"), latest_news(story, "Cy")) == ("Bo attacks Ann.", "Bo wins.")
    assert latest_news(story[2:], "Cy") == ""


def test_a_turn_of_outbreak_goes_through_its_parts_and_begins_with_the_walkers():
    match, bot, seen = Match(load_scenario("outbreak"), 2, 3, watched=True), make_bot("easy", 1), []
    while match.view(None)["turn"] != 1:
        match.play(bot.choose(match))
    for beat in show.beats(match):
        if (table := beat.table(None)).turn == 0:
            seen += [(part.title, part.whose) for part in parts_of(table, "") if part.now]
    later = [(title, "") for title in ("Event", "Reinforce", "Attack", "Regroup")]
    assert list(dict.fromkeys(seen)) == [("Outbreak", "the walkers"), *later]


def test_in_the_house_a_seat_goes_by_its_explorer_and_a_goal_is_shown_only_if_all_who_look_know_it():
    def under_way(match):
        state = match.view(None)["state"]
        return state["traitor"] and not state["setting_up"]

    match = played_until("yuletide", 3, under_way, haunt="naughty")
    seats = show.table(match, None).seats
    traitor = next(view.seat for view in seats if view.look.caption.endswith("Traitor"))
    hero, other = (view for view in seats if view.seat != traitor)
    explorer = match.scenario.world.things[match.view(None)["things"][hero.look.id]["explorer"]]
    assert (hero.look.name, hero.look.caption) == (explorer.c_name, f"{NAMES[hero.seat]} · Hero")
    assert (hero.look.text, hero.look.progress) == ("The goal is in the heroes' book.", "")

    def goal(*people):
        bots = tuple(None if seat in people else "easy" for seat in range(3))
        return Host(match, Seating(NAMES[:3], bots)).books.shared_goal(hero.seat)

    assert goal(hero.seat, other.seat).text == "Kill the traitor."
    assert goal(hero.seat, traitor) is None


def test_a_part_for_cards_is_lit_while_one_is_on_the_stage():
    parts = TurnPart("move", "Move", now=True), TurnPart("card", "Card", now=False, on_card=True)
    table = Table(1, 0, {}, (), (), agenda=Agenda(parts=parts))
    assert [[part.now for part in parts_of(table, "", card)] for card in (False, True)] == [
        [True, False],
        [False, True],
    ]
