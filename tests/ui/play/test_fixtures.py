"""Links, tiles and the parts of tiles are picked on the board, by mouse and by keyboard."""

from pathlib import Path

from game import Match, load_scenario, make_bot
from game.engine import show
from game.host.host import Host
from game.host.seating import Seating
from game.ui.board import Marks, Target, TargetKind
from game.ui.board.drawing.fixtures import traced
from game.ui.play import PlayScene
from game.ui.play.answering.pointing import lit
from game.ui.play.status import headline_of

CASES = Path(__file__).parents[2] / "cases"


def sit_down(driver, person, name):
    driver.app.change_settings(reduced_motion=True)
    match = Match(load_scenario(CASES / name), 2, seed=1, watched=True)
    scene = driver.show(PlayScene(driver.app, Host(match, Seating(match.names, (None, None)))))
    player = person(driver, scene)

    def make(action, **choices):
        player.wait()
        player.make(next(m for m in match.legal_moves() if m.action == action and choices.items() <= m.args.items()))

    return match, player, make


def test_twins_that_the_map_draws_on_one_another_are_claimed_apart(driver, person):
    match, _, make = sit_down(driver, person, "ferries")
    for link in ("alder_birch_2", "alder_birch", "long_ferry"):
        make("claim", link=link)
    things = match.view(None)["things"]
    assert [things[id]["owner"] for id in ("alder_birch_2", "alder_birch", "long_ferry")] == [
        "seat_1",
        "seat_2",
        "seat_1",
    ]


def test_a_market_in_a_panel_does_not_cover_the_board_but_tickets_to_keep_are_laid_out(driver, mouse):
    driver.app.change_settings(reduced_motion=True, tips=False)
    match = Match(load_scenario(CASES.parents[1] / "examples/railways"), 2, seed=1, watched=True)
    player = mouse(driver, driver.show(PlayScene(driver.app, Host(match, Seating(match.names, (None, "normal"))))))
    for dealt in (3, 2):
        player.wait()
        assert len(player.scene.flow.answer.unseen()) == dealt
        player.make(match.legal_moves()[0])
    player.wait()
    assert player.scene.flow.answer.unseen() == []
    take = next(move for move in match.legal_moves() if move.action == "take")
    player.make(take)
    assert match.view(0)["things"][take.args["card"]]["place"] == "seat_1.hand"


def test_tiles_are_laid_and_settled_where_they_are_wanted(driver, person):
    match, player, _ = sit_down(driver, person, "lanes")
    bot, made = make_bot("normal", 1), set()
    for _ in range(6):
        player.wait()
        move, expected = bot.choose(match), match.copy()
        expected.play(move)
        player.make(move)
        assert match.view(None) == expected.view(None)
        made.add(move.action)
    assert {"lay_tile", "settle"} <= made


def test_a_tile_is_tried_and_turns_in_its_place_before_a_second_click_lays_it(driver, mouse):
    match, player, _ = sit_down(driver, mouse, "lanes")
    player.wait()
    board = player.scene.board
    for place in lit(player.scene.flow.answer):
        player.try_at(place)
        driver.key("r")
        driver.step()
        ghost = board.marks.ghost.placement
        assert (ghost.column, ghost.row) == (place.placement.column, place.placement.row)
        assert list(match.view(None)["rooms"]) == ["start"]
    player.try_at(board.marks.ghost)
    assert list(match.view(None)["rooms"].values())[1] == ["table", ghost.column, ghost.row, ghost.turns]


def test_a_hint_marks_the_place_for_a_tile_and_gives_no_coordinates(driver, mouse):
    _, player, _ = sit_down(driver, mouse, "lanes")
    player.wait()
    answer, board = player.scene.flow.answer, player.scene.board
    answer.want_hint()
    answer.advise(answer.question.offers[0].moves[-1][1])
    driver.app.redraw()
    driver.step()
    words = headline_of(player.scene.flow)[1]
    assert "The place is marked." in words and "column" not in words
    assert board.marks.labels == {board.marks.ghost: "Hint"}


def test_points_float_up_where_they_are_won_and_pointing_at_a_part_traces_its_feature(driver, mouse, monkeypatch):
    driver.app.change_settings(reduced_motion=True)
    match = Match(load_scenario(CASES.parents[1] / "starters/tiles"), 2, seed=1, watched=True)
    scene = driver.show(PlayScene(driver.app, Host(match, Seating(match.names, (None, None)))))
    player, floated, bot = mouse(driver, scene), [], make_bot("normal", 1)
    monkeypatch.setattr(scene.board, "float_text", lambda at, text, *_: floated.append(text))
    while not (won := sum(points for seat in show.table(match, None).seats for _, points in seat.score)):
        player.wait()
        player.make(bot.choose(match))
    player.wait()
    assert sum(map(int, floated)) == won

    layout = scene.board._layout
    parts = {site.id for site in traced(layout, Marks(hover=Target(TargetKind.SPACE, "straight_1_path")))}
    assert "straight_1_path" in parts and 1 < len(parts) < len(layout.fixtures())
    assert traced(layout, Marks(hover=Target(TargetKind.SPACE, "straight_1"))) == []
