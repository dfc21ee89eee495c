from game.engine import show


def with_page(tavern, seen_by):
    page = f'book:\n  plot: {{title: Plot, text: Hush., seen_by: "{seen_by}"}}\nphases:\n'
    return tavern.match(("phases:\n", page), players=3)


def test_seats_with_the_same_pages_read_together(tavern):
    assert show.readers(with_page(tavern, "[s for s in seats if s.number != 2]")) == [(0, 2), (1,)]


def test_seats_are_not_grouped_by_a_secret(tavern):
    assert show.readers(with_page(tavern, "[s for s in seats if s.favourite == cups]")) == []
