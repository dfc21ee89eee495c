from game.ui.pace import MOST_BEHIND, Pace

ALWAYS_LATE, NEVER_LATE = -1, 10**15


def frame(pace, pixels, *parts):
    """The parts that are drawn."""
    pace.begin(pixels)
    pace.begin_drawing(pace.may_lag)
    return [part for part in parts if not pace.puts_off(part)]


def test_nothing_is_put_off_unless_it_may_lag():
    assert frame(Pace(), ALWAYS_LATE, "dock", "log") == ["dock", "log"]


def test_a_frame_with_time_to_spare_draws_everything():
    pace = Pace()
    pace.may_lag = True
    assert frame(pace, NEVER_LATE, "dock", "log") == ["dock", "log"]


def test_on_a_slow_machine_each_part_gets_a_frame_in_turn():
    pace = Pace()
    pace.may_lag = True
    assert [frame(pace, ALWAYS_LATE, "dock", "log") for _ in range(MOST_BEHIND)] == [[]] * MOST_BEHIND
    assert frame(pace, ALWAYS_LATE, "dock", "log") == ["dock"]
    assert frame(pace, ALWAYS_LATE, "dock", "log") == ["log"]
