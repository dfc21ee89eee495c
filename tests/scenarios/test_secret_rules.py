"""Rules that only some seats know until they are first used."""

from pathlib import Path

import pytest

from game import Match, load_scenario
from game.engine import show

HOST, GUEST = 0, 1
BANQUET = Path(__file__).parents[1] / "cases/secret_rules/scenarios/banquet"


def play(match, *actions):
    for action in actions:
        match.play(next(move for move in match.legal_moves() if move.action == action))


def served(**options):
    match = Match(load_scenario(BANQUET), 3, options=options, watched=True)
    play(match, "serve")
    return match


def announced(match):
    return [event.title for beat in show.beats(match) if getattr(event := beat.event(None), "title", "")]


def test_an_unused_rule_is_in_nothing_that_the_other_side_can_read(reader):
    match = served()
    read = reader(match)
    for _ in range(3):
        assert read.mentions(GUEST, "Nightshade") == read.mentions(HOST, "Antidote") == []
        assert read.mentions(None, "Nightshade", "Antidote") == []
        play(match, "toast")


def test_a_side_reads_its_own_rules_everywhere(reader):
    match = served()
    read = reader(match)
    assert {source for source, _ in read.mentions(GUEST, "Antidote")} >= {"pages", "table", "question", "tips"}
    play(match, "toast")
    assert {source for source, _ in read.mentions(HOST, "Nightshade")} >= {"pages", "table", "question"}


def test_a_rule_is_explained_once_as_it_is_first_used_and_stays_in_the_book():
    match = served()
    play(match, "toast", "pour")
    assert announced(match) == ["Nightshade", "The Antidote"]
    book = {page.title: page.text for page in show.pages(match, GUEST)}
    assert book["Nightshade"] == "The host may make a guest lose 2 gold."
    assert book["The guests' book"] == "You want to get home.\n- The Antidote. A guest with rue loses that instead."
    assert "The host's book" not in book
    play(match, "toast", "toast")
    shared = show.question(match, [GUEST])
    assert "pour" in [offer.action for offer in shared.offers] and not shared.left_out
    play(match, "pour")
    assert announced(match) == []


def test_open_books_show_everything_and_announce_nothing():
    match = served(open_books=True)
    assert [page.id for page in show.pages(match, None)] == ["dinner", "hosts_book", "guests_book"]
    play(match, "toast")
    assert not show.question(match, [GUEST]).left_out
    play(match, "pour")
    assert announced(match) == []


@pytest.mark.parametrize("vials", [0, 2])
def test_onlookers_cannot_tell_whether_a_secret_action_is_possible(vials):
    match = served(vials=vials)
    play(match, "toast")
    question = show.question(match, [GUEST])
    assert question.left_out and [offer.action for offer in question.offers] == ["sell", "toast"]


def test_people_on_one_side_have_no_secret_actions_from_each_other():
    match = served()
    assert not show.question(match, [2]).left_out and show.question(match, [HOST, 2]).left_out


def test_what_was_disclosed_is_saved(tmp_path):
    match = served()
    play(match, "toast", "pour")
    match.save(tmp_path / "a.lantern")
    assert show.pages(Match.load(tmp_path / "a.lantern"), None) == show.pages(match, None)
    assert "Nightshade" in [page.title for page in show.pages(match, None)]


@pytest.mark.parametrize("open_books", [False, True])
def test_undo_stops_where_a_rule_was_disclosed(open_books):
    match = served(open_books=open_books)
    play(match, "toast")
    assert match.can_undo
    play(match, "pour")
    assert match.can_undo == open_books
