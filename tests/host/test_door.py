"""Nothing live passes between the host and the window."""

import ast
import json
import subprocess
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from game import load_scenario
from game.host.opening import new_match
from game.host.seating import Seating
from tests.shipped import EVERY_GAME

ROOT = Path(__file__).parents[2]


def frozen_fields(item):
    assert is_dataclass(item) and item.__dataclass_params__.frozen, f"{type(item)} is not frozen, plain data"
    return {field.name: getattr(item, field.name) for field in fields(item)}


def all_it_gives(host):
    while host.feed.pending:
        yield host.feed.next()
        yield host.feed.table() if not host.feed.pending else None
    status, asking = host.status, host.asking
    yield status, host.seating, host.table(None), host.feed.lines(), host.why_no_undo(hurried=True)
    if not status.asked:
        return
    yield asking.question(), asking.tips(), host.new_readers(status.to_act), host.books.book(None)
    with host.audience.behind_cover(status.to_act):
        host.unveil()
    yield host.table(status.to_act), host.books.book(status.to_act), host.books.secrets(status.to_act)
    yield (question := asking.question())
    for offer in question.offers:
        yield [(asking.label(move), asking.odds(move, 0.001)) for _, move in offer.moves[:1]]


@pytest.mark.parametrize("game", EVERY_GAME)
def test_all_that_is_handed_out_is_frozen_and_can_be_written_as_json(game):
    scenario = load_scenario(game)
    host, written = new_match(scenario, Seating.usual(min(scenario.about.players), 2), {}, 1), ""
    for _ in range(12):
        written += json.dumps(list(all_it_gives(host)), default=frozen_fields)
        if question := host.asking.question():
            assert host.answer(question.id, next(o for o in question.offers if o.moves).moves[0][1]) == ""
        elif not host.dealer.match.result:  # a hidden runner can be caught within a dozen decisions
            assert host.play_bot(60)
    past = host.recording()
    feed = past.seek(3, None)
    past.step()
    seen = host.feed.story(), past.moments(), past.table(), feed.next(), feed.lines(), past.public_label(0)
    written += json.dumps(seen, default=frozen_fields)
    assert all(f'"{key}"' in written for key in ("offers", "spaces", "event", "pages", "heading", "bot_due"))
    assert host.autosave.finish()


def test_the_window_reaches_for_none_of_the_hosts_own_parts():
    for path in (ROOT / "game/ui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute) and node.attr in ("dealer", "beat", "log", "move"):
                chain = ast.unparse(node)
                assert not chain.endswith((".dealer", "feed.beat", "feed.log", "asking.move")), f"{path}:{node.lineno}"


def test_the_host_needs_no_pygame_and_the_menu_no_compiler():
    for module, unwanted in (("game.host.opening", "pygame"), ("game.ui.launch", "game.rules.compiler")):
        code = f"import sys, {module}; sys.exit({unwanted!r} in sys.modules)"
        assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0, module
