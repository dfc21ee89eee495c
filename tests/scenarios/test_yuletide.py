"""The house keeps its secrets, grows from its map, and is played to an end by bots."""

import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.rules.words.rooms import open_doors
from game.studio.examples import load_suite

FOLDER = "scenarios/yuletide"


@pytest.fixture(scope="module")
def house():
    return load_scenario("yuletide")


def decisions(house, players, seed, level="normal"):
    match, bot = Match(house, players=players, seed=seed, options={"haunt": "bells"}), make_bot(level, seed)
    while match.result is None:
        yield match
        match.play(bot.choose(match))


def test_the_base_rules_and_the_bells_rulings_all_have_examples():
    shown = {rule for example in load_suite(Content([shipped_folder()]), FOLDER).examples for rule in example.rules}
    wanted = {f"{prefix}{n}" for prefix, last in (("", 19), ("G", 14), ("B", 10)) for n in range(1, last + 1)}
    assert wanted <= shown


def test_the_order_of_the_decks_shows_nowhere(house):
    piles = [house.world.things[name] for name in ("room_stack", "omen_deck", "item_deck", "event_deck")]

    def seen(match):
        seat = match.to_act
        moves = [move.key for move in match.legal_moves()]
        return match.view(seat), moves, show.table(match, seat), show.pages(match, seat)

    for number, match in enumerate(decisions(house, 4, 3)):
        if number % 8 == 0:
            twin = match.copy()
            for pile in piles:
                twin.state.d[pile.f_pieces] = twin.state.d[pile.f_pieces][::-1]
            assert seen(twin) == seen(match)


def test_each_side_reads_only_its_own_book(house):
    *_, match = (match.copy() for match in decisions(house, 3, 1))
    traitor = match.state.seat_of(match.state.d[house.world.state["traitor"]]).seat
    for seat in (0, 1, 2, None):
        own = set() if seat is None else {"bells_traitor" if seat == traitor else "bells_heroes"}
        assert {page.id for page in show.pages(match, seat)} & {"bells_traitor", "bells_heroes"} == own


@pytest.mark.parametrize("haunt", ["bells", "naughty", "krampus"])
def test_the_table_can_be_drawn_at_every_moment_of_a_reveal(house, haunt):
    match, bot = Match(house, players=4, seed=2, options={"haunt": haunt}, watched=True), make_bot("normal", 2)
    while match.state.d[house.world.state["haunt"]] is None:
        show.beats(match)
        match.play(bot.choose(match))
    tables = [beat.table(None) for beat in show.beats(match)]
    assert len(tables[-1].panels) > len(tables[0].panels)


def test_remembered_open_doors_are_those_of_the_house_as_it_lies(house):
    for seed in range(4):
        for match in decisions(house, 5, seed, "random"):
            graph = match.state.graph
            doors = [(room, side) for room in graph.spaces for side in graph.open_sides(room)]
            assert list(open_doors(match.state, graph.spaces)) == doors


def test_a_room_painted_in_the_map_joins_the_stack():
    text = (shipped_folder() / "maps/house.tmx").read_text(encoding="utf-8")
    attic = (
        '<object id="9000" name="Attic" type="room" x="2368" y="2432" width="320" height="320"><properties>'
        '<property name="doors" value="NS"/><property name="floors" value="upper"/>'
        '<property name="symbol" value="item"/></properties></object><object id="1" '
    )
    painted = {"maps/house.tmx": text.replace('<object id="1" ', attic).encode()}
    world = load_from(Content([shipped_folder()], painted), FOLDER).world
    assert world.things["attic"] in world.slots[world.things["room_stack"].f_pieces]


def test_normal_bots_finish_the_bells_and_each_side_wins_some(house):
    endings = set()
    for seed in range(24):
        *_, match = decisions(house, 3 + seed % 4, seed)
        endings.add(match.result.ending)
    assert {"bells_silenced", "bells_endless_night"} <= endings
    assert "round_limit" not in endings
