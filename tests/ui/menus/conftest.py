"""Games, pages and endings that fill the menus to the brim."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.files.content import Content
from game.files.home import shipped_folder
from game.files.problems import Problem, Where
from game.host.seating import Seating
from game.rules.about import About, Found, Option, Preset
from game.ui.ending.scene import ResultsScene
from game.ui.kit import theme
from game.ui.kit.pictures import Pictures
from game.views.events import Ended, Rolled, RoundBegan, Said
from game.views.review import Count, Outcome, Reading, Review, Standing, TurningPoint, Verdict
from game.views.table import Look, Page, SeatView, Table

PROSE = "Cross the marsh before the tide turns, and keep your lamp alight while the others try to blow it out. "
PICTURE = "sprites/ui/lantern.svg"


@pytest.fixture
def names():
    return ("W" * 24, "<b>Zoë</b>", "{x} %s", "Ελένη", "Жанна", "Łukasz", "Ann")


@pytest.fixture
def games(tmp_path):
    options = (
        Option("fog", "Fog on the marsh", PROSE, False),
        Option("limit", "Round limit", "The match ends after this many rounds.", 1, most=3, zero="Off"),
        Option("tide", "Tide", "", "slow", {"slow": "Slow", "fast": "Fast"}),
        Option("story", "Story", PROSE, "s0", {f"s{n}": f"The tale of number {n}" for n in range(6)}),
        Option("date", "Date", "", 0, most=1231, today=True),
    )
    presets = (Preset("foggy", "Foggy", PROSE, {"fog": True}), Preset("team", "Team", "", {"tide": "fast"}, True))
    marsh = About("marsh", "The Marsh", PROSE, "", "1", (3, 4, 5, 6, 7), 45, "sprites/ui/table.svg", options, presets)
    duel = About("duel", "Duel", "A game for two.", "", "1", (2,), 10, None)
    problem = Problem(Where("scenarios/torn/items.yaml", 14, 9), 'there is no field "wonds"; did you mean "wounds"?')
    folder = tmp_path / "scenarios"
    return [
        Found("marsh", folder / "marsh", True, replace(marsh, secrets=True)),
        Found("duel", folder / "duel", True, duel),
        Found("torn", folder / "torn", False, None, (problem,)),
        *(Found(f"copy{n}", folder / f"copy{n}", False, replace(marsh, id=f"copy{n}")) for n in range(3)),
    ]


@pytest.fixture
def pictures():
    return Pictures(Content([shipped_folder()]))


@pytest.fixture
def pages():
    long = "\n".join([PROSE * 3, f"- {PROSE * 2}", "- Then rest."] * 4)
    return [
        Page("goal", "The goal", long, (PROSE * 2, "A tie goes to the tide."), PICTURE, "Basics"),
        *(Page(f"card{n}", f"Card {n}", PROSE, chapter="Cards") for n in range(30)),
        Page("cafe", "Resting", "Rest at the Café.", picture="sprites/ui/table.svg", chapter="Basics"),
    ]


@pytest.fixture
def results(names, pictures, pages):
    """Makes the results of a match of seven in which seat n scored n + 10 + 1, and the last seat won."""

    def make(app, scored=True):
        seats = tuple(
            SeatView(
                seat,
                Look(f"seat_{seat + 1}", name, picture=PICTURE, colour=colour, caption="Lamplighter"),
                score=(("Lamps", seat), ("Paths", 10), ("Luck", 1)) if scored else (),
            )
            for seat, (name, colour) in enumerate(zip(names, theme.SEAT_COLOURS, strict=True))
        )
        story = [Said("Only Ann knows.", "A secret", private=True)]
        for number in range(1, 10):
            tide = Said(PROSE, f"The tide turns at {number}", PICTURE)
            story += [RoundBegan("", number), Said(f"{names[1]} waits."), tide]
        story += [Rolled("", seat, "", (1, 2, 3), (1 + seat % 3,) * 9, need=9, chance=0.5) for seat in range(7)]

        def reviewing():
            yield 0.5
            readings = tuple(Reading(10 * n, n, tuple(n * seat % 17 for seat in range(7))) for n in range(90))
            points = tuple(TurningPoint(880 + n, 89, f"The tide turns at {n}", PICTURE) for n in range(8))
            counts = tuple(Count(f"Lamps of kind {n}", tuple(range(7)), f"Lamplighter {n}", (6,)) for n in range(7))
            return Review(Standing("Lamps", "As each round ended.", False, readings), points, counts)

        host = SimpleNamespace(
            ending=lambda: Ended(PROSE, "Dawn breaks", (6,), PICTURE),
            table=lambda _: Table(9, None, {}, seats, ()),
            overlay_note=str,
            record=SimpleNamespace(note="Added to the table’s record."),
            aftermath=SimpleNamespace(
                verdict=lambda: Verdict(Outcome.VICTORY, "Victory for Ann"),
                books=lambda: pages[:3],
                reviewing=reviewing,
            ),
            game=SimpleNamespace(content=pictures.content),
            feed=SimpleNamespace(story=lambda: story, filling=False),
            seating=Seating(names, (None,) * 7),
        )
        return ResultsScene(app, host)

    return make
