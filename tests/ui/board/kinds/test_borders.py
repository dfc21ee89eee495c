import pytest

from game.tiled.geometry import Box
from game.ui.board.kinds.borders import Stretch

POINTS = (0, 0), (10, 0), (20, 0), (20, 10), (10, 10), (0, 10)
HOOK = Stretch(POINTS, tuple((n, n) for n in range(6)))


@pytest.mark.parametrize(
    ("box", "runs"),
    [
        (Box(-1, -1, 21, 11), [[0, 1, 2, 3, 4, 5]]),
        (Box(4, -1, 6, 1), [[0, 1]]),
        (Box(9, -1, 11, 1), [[0, 1, 2]]),
        (Box(4, -1, 6, 11), [[0, 1], [4, 5]]),
        (Box(14, -1, 21, 11), [[1, 2, 3, 4]]),
        (Box(4, 4, 6, 6), []),
    ],
)
def test_a_border_is_cut_to_the_runs_that_cross_a_box(box, runs):
    assert HOOK.within(box) == [Stretch(tuple(POINTS[n] for n in run), tuple((n, n) for n in run)) for run in runs]
