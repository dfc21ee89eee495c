"""A lesson points at links, at the places for a tile and at the parts of tiles."""

from pathlib import Path

import pytest

from game.host.lessons.tutor import Tutor
from game.rules.library import content_of, lesson_files, load_from


@pytest.mark.parametrize(
    ("name", "holder", "key", "value"),
    [("ferries", "alder_birch_2", "owner", "seat_1"), ("lanes", "bend_1_road", "pieces", ["walker_1"])],
)
def test_it_is_taken_to_its_end(learner, name, holder, key, value):
    place = content_of(Path(__file__).parents[3] / "cases" / name / "scenarios" / name)
    learner.open(host := Tutor(load_from(*place, lesson=lesson_files(*place)[0]), ["Ann", "Bo", "Cy"]))
    learner.finish()
    assert host.dealer.match.view(None)["things"][holder][key] == value
