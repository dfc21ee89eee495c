"""A seeded part of `tools.monkey`: a sitting that begins at the menu, and one in each game."""

import pytest

from tools.monkey import sitting


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 4, 7))])
def test_random_input_never_crashes_sticks_or_plays_an_illegal_move(seed):
    seen = sitting(seed, 300)
    assert sum(count for name, count in seen.items() if not name.startswith("moves in")) == 300
    assert seed == 0 or any(name.startswith("moves in") for name in seen)
