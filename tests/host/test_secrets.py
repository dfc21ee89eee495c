"""Whose secrets the screen is given."""

from functools import partial

import pytest

from game.host.audience import NotEntitledError

PAGES = """book:
  aim: {title: Aim, text: Earn gold.}
  plot: {title: Plot, text: Keep the ace., seen_by: "[seat_2]"}
phases:
"""


def knows_the_hand(table, seat):
    return all(card.look.id for card in table.seats[seat].cards)


def test_one_person_has_their_own_view_and_never_a_bots(inn):
    host = inn.start(people=1)
    assert knows_the_hand(host.table(0), 0) and not knows_the_hand(host.table(0), 1)
    with pytest.raises(NotEntitledError):
        host.table(1)
    with pytest.raises(NotEntitledError), host.audience.behind_cover(1):
        pass


def test_a_shared_screen_has_a_persons_secrets_only_behind_their_cover(inn):
    host = inn.start(people=2)
    asks = [partial(ask, 0) for ask in (host.table, host.books.book, host.books.secrets, host.feed.event_for)]
    for ask in (*asks, host.unveil):
        with pytest.raises(NotEntitledError):
            ask()
        with host.audience.behind_cover(1), pytest.raises(NotEntitledError):
            ask()
    with host.audience.behind_cover(0):
        assert knows_the_hand(host.table(0), 0)
    with pytest.raises(NotEntitledError):
        host.table(0)


def test_a_secret_offer_has_no_moves_until_it_is_unveiled_and_the_move_ends_that(inn):
    host = inn.start(people=2)
    assert inn.offer("spend").secret and inn.offer("spend").moves == ()
    for ask in (host.asking.label, host.asking.odds, partial(host.answer, host.status.revision)):
        with pytest.raises(NotEntitledError):
            ask("spend:1")
    with pytest.raises(NotEntitledError):
        host.asking.hint()
    with host.audience.behind_cover(0):
        host.unveil()
    assert host.audience.viewer == 0 and [move for _, move in inn.offer("spend").moves] == ["spend:1"]
    inn.play("spend")
    assert host.audience.viewer is None and inn.gold() in (1, 3, 5)


def test_private_pages_are_offered_once_to_their_reader(inn):
    inn.edit("phases:\n", PAGES)
    host = inn.start(people=2)
    assert host.new_readers(0) == ((1,),) and host.new_readers(0) == ()
    assert [page.id for page in host.books.book(None).pages] == ["aim"] and host.books.readers == (1,)
    with pytest.raises(NotEntitledError):
        host.books.new_book(1)
    with host.audience.behind_cover(1):
        assert host.books.new_book(1).own_page == "plot"


def test_a_recording_shows_a_seats_secrets_only_once_the_game_is_over(inn):
    host = inn.start(people=2, rounds=1)
    with pytest.raises(NotEntitledError):
        host.recording().seek(0, 1)
    inn.play("rest", "rest")
    past = host.recording()
    past.seek(0, 1)
    assert host.status.over and knows_the_hand(past.table(), 1) and not knows_the_hand(past.table(), 0)
