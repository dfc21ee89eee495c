"""Normal bots make the right move. The last line of each example in `bot_moves` is that move."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from game import make_bot
from game.bots.advice import fair_reason
from game.engine.show.reasons import NO_WORDS
from game.files.content import Content
from game.files.home import shipped_folder
from game.studio.examples import load_suite

FILES = {path.stem: path.read_bytes() for path in sorted(Path(__file__).with_name("bot_moves").glob("*.yaml"))}
NAMES = {game: [each["name"] for each in yaml.load(text, yaml.CSafeLoader)["examples"]] for game, text in FILES.items()}


@cache
def suite_of(game):
    content = Content([shipped_folder()], {f"scenarios/{game}/examples/bot_moves.yaml": FILES[game]})
    return load_suite(content, f"scenarios/{game}", only=NAMES[game])


@pytest.mark.slow
@pytest.mark.parametrize(("game", "name"), [(game, name) for game in NAMES for name in NAMES[game]])
def test_a_normal_bot_makes_the_right_move(game, name):
    suite = suite_of(game)
    script, lines = suite.script(next(example for example in suite.examples if example.name == name))
    script.run(lines[:-1])
    for seed in range(3):
        move = make_bot("normal", seed).choose(script.match)
        assert move in script.legal(*lines[-1].parts)
    assert fair_reason(script.match, move) != NO_WORDS
