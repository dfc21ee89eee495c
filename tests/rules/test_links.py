"""Routes as things, in the manual's game.

Alder =2= Birch (twice) -3- Cedar -4- Dock;  Alder -3- Elm -4- Cedar;  Elm -6- Dock by ferry.
"""

import random
import re
import shutil
from pathlib import Path

import pytest

from game import Match, ScenarioError, load_scenario
from game.cli import main
from game.engine import show
from game.rules.runtime.board.links import longest_line
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing
from game.studio.check import check_path

CASES = Path(__file__).parent.parent / "cases"


@pytest.fixture
def ferries(tmp_path):
    return shutil.copytree(CASES / "ferries", tmp_path / "ferries")


def change(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_manual_shows_the_files_of_a_game_that_checks_and_conforms():
    page = (CASES.parent.parent / "docs/links.md").read_text(encoding="utf-8")
    for text in re.findall(r"^```yaml\n(.*?)^```", page, re.M | re.S):
        assert (CASES / "ferries/scenarios/ferries" / text.split("\n")[0][2:]).read_text(encoding="utf-8") == text
    assert check_path(CASES / "ferries") == []
    assert main(["examples", str(CASES / "ferries")]) == 0
    assert main(["conform", str(CASES / "ferries"), "--decisions", "30"]) == 0


CLAIMS = [
    "alder_birch.twins == [alder_birch_2] and alder_birch_2.ends == [birch, alder] and not alder_elm.twins",
    "long_ferry is ferry and long_ferry is track and not alder_elm is ferry and count(spaces) == 5",
    "alder_birch.colour == red and not cedar_dock.colour",
    "links_between(birch, alder) == [alder_birch, alder_birch_2] and not links_between(alder, alder)",
    "distance(alder, dock, along=links) == 2 and distance(alder, dock, along=links - [long_ferry]) == 3",
    "distance(birch, elm, along=links, weigh=each.length) == 5",
    "distance(birch, elm, avoid=[alder], along=links, weigh=each.length) == 7",
    "distance(alder, dock, along=[alder_elm]) == 9999",
    "[distance(alder, dock, avoid=a, along=links) for a in [[], [elm], [elm, cedar], []]] == [2, 3, 9999, 2]",
    "[distance(alder, dock, along=links, weigh=n) for n in [1, 2, 1]] == [2, 4, 2]",
    "cheapest_links(birch, elm, links, weigh=each.length) == [alder_birch, alder_elm]",
    "cheapest_links(birch, elm, links, weigh=9 if each.colour == blue else 1) == [birch_cedar, cedar_elm]",
    "joins([alder_elm, long_ferry], dock, alder) and not joins([alder_elm, cedar_dock], alder, dock)",
    "[[r.end, r.cost] for r in routes(alder, 5, along=links, weigh=each.length)] == [[birch, 2], [elm, 3], [cedar, 5]]",
    "[r.end for r in routes(alder, 5, stop_at=[birch], along=links, weigh=each.length)] == [birch, elm]",
    "[r.end for r in routes(dock, 1, at_least_one=true, along=links, weigh=each.length)] == [cedar, elm]",
    "[r.end for r in routes(alder, 9, along=[alder_elm])] == [elm] and count(routes(alder, 9)) == 4",
    "[r.end for r in walks(alder, 2, along=[alder_elm, long_ferry])] == [dock]",
    "connected(alder, spaces, along=[alder_birch]) == [birch] and count(groups(spaces, along=[alder_birch])) == 4",
    # Four towns have three links, so one link between two of them is left out: a shortest.
    "sum(l.length for l in longest_line(links, weigh=each.length)) == 22",
    "count(longest_line([cedar_dock, cedar_elm, long_ferry])) == 3 and not longest_line([])",
    "longest_line([alder_birch, birch_cedar, long_ferry], weigh=each.length) == [long_ferry]",
]


def test_links_have_their_fields_and_searches_keep_to_them(ferries, capsys):
    lines = "".join(f"      - expect: '{claim}'\n" for claim in CLAIMS)
    (ferries / "scenarios/ferries/examples/claiming.yaml").write_text(f"examples:\n  - name: All\n    then:\n{lines}")
    assert main(["examples", str(ferries)]) == 0, capsys.readouterr().out


def test_a_save_keeps_a_links_owner_and_pieces(tmp_path):
    match = Match(load_scenario(CASES / "ferries"), 2, seed=1)
    match.play(next(move for move in match.legal_moves() if move.args["link"] == "long_ferry"))
    match.save(tmp_path / "one.save")
    opened = Match.load(tmp_path / "one.save")
    assert opened.view(0) == match.view(0)
    ferry = show.table(opened, 1).spaces["long_ferry"]
    assert (ferry.length, ferry.owner, [piece.look.id for piece in ferry.pieces]) == (6, "red", ["flag_1"])


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("maps/ferries.tmx", '"ferry"', '"fery"', 'no kind of link; did you mean "ferry"?'),
        ("maps/ferries.tmx", 'type="int" value="6"', 'value="far"', '"length" of "Long Ferry" must be a number'),
        ("scenarios/ferries/searching.yaml", "dock, along=links,", "dock,", 'add "along=links"'),
        ("scenarios/ferries/scenario.yaml", "is: link", "is: link\n    starts_in: deck", "stays where the map has it"),
    ],
)
def test_a_slip_is_named(ferries, file, old, new, said):
    change(ferries / file, old, new)
    with pytest.raises(ScenarioError, match=re.escape(said)):
        load_scenario(ferries)


def test_a_game_without_links_is_told_how_to_get_them(trial):
    [(_, message)] = trial.problems("play: [{let: {n: links_at(first(spaces))}}]")
    assert 'declare a kind with "is: link"' in message


def test_a_game_may_still_have_its_own_kind_called_link(trial):
    rules = "kinds: {link: {plural: links}, gold: {is: link}}\npieces: {ring: {is: gold}}"
    assert trial.value("links", rules) == ["ring"]


def test_a_game_without_links_is_warned_of_two_routes_between_the_same_regions():
    [problem] = check_path(CASES / "two_routes")
    assert problem.warning and problem.where.file.endswith("river.tmx") and problem.where.line == 8
    assert '"Bridge"' in problem.message and '"Ferry"' in problem.message
    assert [move.action for move in Match(load_scenario(CASES / "two_routes"), 1).legal_moves()] == ["sail"]


def links_of(pairs):
    spaces, links = {}, [Thing(str(pair), "", "link", ("link",), 0) for pair in pairs]
    for link, pair in zip(links, pairs, strict=True):
        link.ends = tuple(spaces.setdefault(end, Thing(str(end), "", "space", ("space",), 0)) for end in pair)
    return links


def test_the_longest_line_is_as_long_as_trying_every_one_finds():
    def longest(space, left):
        onward = [(link, link.ends[link.ends[0] is space]) for link in left if space in link.ends]
        return max([weights[link] + longest(other, left - {link}) for link, other in onward], default=0)

    chance = random.Random(1)
    for _ in range(300):
        links = links_of([chance.sample(range(6), 2) for _ in range(chance.randint(1, 8))])
        weights = {link: chance.randint(0, 5) for link in links}
        found = longest_line(State([], None, 0), links, weights.get)
        assert sum(map(weights.get, found)) == max(longest(end, set(links)) for link in links for end in link.ends)


def test_the_longest_line_of_a_close_net_is_found_within_the_limits():
    """Each side of a 4 by 4 net has two odd spaces, a link apart. On all sides but one, that link is left out."""
    pairs = [((x, y), (x + 1, y)) for x in range(3) for y in range(4)]
    links = links_of(pairs + [(a[::-1], b[::-1]) for a, b in pairs])
    assert len(longest_line(State([], None, 0), links)) == 24 - 3


def test_a_guide_marks_links_and_nothing_that_cannot_be_marked(ferries):
    rules = ferries / "scenarios/ferries/scenario.yaml"
    change(rules, "endings:", "guides: {way: {kind: goal, label: Cross, spaces: every(ferry)}}\nendings:")
    (guide,) = show.guides(Match(load_scenario(ferries), 2), 0)
    assert guide.spaces == {"long_ferry": "Cross."}
    change(rules, "spaces: every(ferry)", "spaces: every(flag)")
    assert ["marks spaces or links" in problem.message for problem in check_path(ferries)] == [True]


def test_adding_text_says_how_words_are_joined(ferries):
    change(ferries / "scenarios/ferries/scenario.yaml", "{it.coins} coins", "{it.name + ' Line'}")
    assert ["to join words" in problem.message for problem in check_path(ferries)] == [True]
