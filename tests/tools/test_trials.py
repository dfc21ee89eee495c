"""The long trials are seldom run, so these hold what they assume of the checkout."""

import pytest

from tools.engine_changes import CHANGES, ROOT
from tools.resave_maps import roots_with_maps


@pytest.mark.parametrize("name", CHANGES)
def test_each_change_to_the_engine_has_one_place(name):
    file, old, _ = CHANGES[name]
    assert (ROOT / "game/rules" / file).read_text(encoding="utf-8").count(old) == 1


def test_maps_are_saved_again_in_starters_and_worked_games_but_not_in_card_games():
    names = {root.name for root in roots_with_maps()}
    assert {"grid", "railways"} <= names and not {"cards", "goofspiel"} & names
