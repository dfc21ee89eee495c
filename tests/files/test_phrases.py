from game.files.phrases import quantity, series


def test_only_one_is_singular():
    assert [quantity(count, "game") for count in (0, 1, 2000)] == ["0 games", "1 game", "2,000 games"]


def test_a_series_has_its_conjunction_before_the_last():
    assert [series(range(count), "or") for count in range(4)] == ["", "0", "0 or 1", "0, 1 or 2"]
