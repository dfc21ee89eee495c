"""What the shipped games' hints say, and how their bots vary."""

import re

import pytest
import yaml

from game import Match, load_scenario, make_bot
from game.bots.advice import fair_reason
from game.engine.show.reasons import NO_WORDS
from game.files.home import shipped_folder

ROOT = shipped_folder()
WORKED = [path.parents[1].relative_to(ROOT).as_posix() for path in sorted(ROOT.glob("examples/*/scenarios/*"))]
GAMES = sorted(path for home in ("", "starters/*/", "examples/*/") for path in ROOT.glob(f"{home}scenarios/*"))


def hints_in(node):
    if isinstance(node, dict):
        yield from [node["bot"]] if "bot" in node else []
        node = list(node.values())
    for item in node if isinstance(node, list) else ():
        yield from hints_in(item)


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.relative_to(ROOT).as_posix())
def test_every_hint_has_words(folder):
    paths = [path for path in folder.rglob("*.yaml") if not {"examples", "lessons"} & {*path.relative_to(folder).parts}]
    files = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in paths]
    queries = {name: str(query) for file in files for name, query in file.get("queries", {}).items()}
    worded = {"because", *(name for name, text in queries.items() if "because(" in text)}
    wordless = [
        hint
        for hint in hints_in(files)
        if not (isinstance(hint, dict) and hint.keys() & {"why", "why_not"})
        and not worded & {*re.findall(r"\w+", str(hint))}
    ]
    assert wordless == []


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("forest", {}),
        ("starters/rooms", {}),
        *(pytest.param(game, {}, marks=pytest.mark.slow) for game in ("outbreak", *WORKED)),
        *(pytest.param("yuletide", {"haunt": haunt}, marks=pytest.mark.slow) for haunt in ("bells", "naughty", "tree")),
    ],
)
def test_every_move_that_a_bot_makes_has_the_games_own_reason(game, options):
    match, bot = (
        Match(load_scenario(ROOT / game if "/" in game else game), seed=1, options=options),
        make_bot("normal", 1),
    )
    for _ in range(200):
        if match.result is None:
            move = bot.choose(match)
            assert fair_reason(match, move) != NO_WORDS, move.label
            match.play(move)


@pytest.mark.parametrize("game", ["forest", "outbreak"])
def test_over_20_seeds_bots_make_at_least_10_set_ups(game):
    scenario, made = load_scenario(game), set()
    for seed in range(20):
        # The match's own seed stays, so all the variety is the bot's.
        match, bot, places = Match(scenario, seed=1), make_bot("normal", seed), set()
        while match.view(None)["round"] == 0 and len(places) < 8:
            move = bot.choose(match)
            if move.action == "spot":
                places.add((move.label, move.args["spot"]))
            elif move.action == "claimed":
                places.add((match.to_act, move.args["claimed"]))
            match.play(move)
        made.add(frozenset(places))
    assert len(made) >= 10
