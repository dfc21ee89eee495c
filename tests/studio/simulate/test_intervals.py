"""The statistics, against figures worked out from their definitions."""

import pytest

from game.studio.simulate.intervals import beyond_noise, mean_and_reach, share, sign_test


@pytest.mark.parametrize(("count", "of"), [(1, 29), (15, 148), (50, 100)])
def test_each_end_of_an_interval_is_1_96_of_its_own_standard_errors_away(count, of):
    found = share("", count, of)
    for end in (found.low, found.high):
        assert abs(count / of - end) / (end * (1 - end) / of) ** 0.5 == pytest.approx(1.96, abs=0.001)


def test_no_wins_still_leaves_room_for_some():
    found = share("", 0, 10)
    assert (found.low, found.high) == (0, pytest.approx(3.8415 / 13.8415, abs=1e-4))


def test_a_mean_uses_students_t():
    mean, reach = mean_and_reach([0] * 5 + [2] * 5)
    assert (mean, reach) == (1, pytest.approx(2.262 / 3, abs=0.001))


def test_the_sign_test_counts_coin_tosses():
    assert sign_test(0, 0) == sign_test(4, 4) == 1
    assert sign_test(1, 9) == sign_test(9, 1) == pytest.approx(2 * 11 / 1024)


def test_many_comparisons_need_stronger_evidence():
    assert beyond_noise([0.04]) == [True]
    assert beyond_noise([0.04, 0.5, 0.001]) == [False, False, True]
