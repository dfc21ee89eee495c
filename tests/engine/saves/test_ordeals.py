"""A quick, seeded share of the long trials in tools/."""

import os
import subprocess
import sys
from random import Random

import pytest

from tools import fuzz, hostile
from tools.kill_saves import ROOT, kill_once

PLAY = """
from hashlib import sha256
from game import Match, load_scenario, make_bot
from game.files.home import shipped_folder
for folder in sorted((shipped_folder() / "scenarios").iterdir()):
    match, bot, seen = Match(load_scenario(folder), seed=3), make_bot("random", 1), sha256()
    for _ in range(200):
        if match.result is None:
            seen.update(str(list(match.legal_moves())).encode())
            match.play(bot.choose(match))
    print(seen.hexdigest(), match.view(0), match.imagine(0, 1).view(1))
"""


def python(*arguments, **variables):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True, timeout=120, check=False)


@pytest.mark.slow
def test_the_hash_seed_changes_no_game():
    first, second = (python("-c", PLAY, PYTHONHASHSEED=seed) for seed in "12")
    assert (first.returncode, first.stderr) == (0, b"")
    assert first.stdout == second.stdout != b""


@pytest.mark.parametrize("seed", range(3))
def test_a_kill_while_saving_loses_nothing(tmp_path, seed):
    assert kill_once(tmp_path, Random(seed)) == ""


@pytest.mark.slow
def test_hostile_files_are_refused_under_a_memory_cap():
    names = [name for name in hostile.CASES if not any(word in name for word in ("slow", "heavy", "mistakes", "looks"))]
    done = python("-m", "tools.hostile", *names)
    assert (done.returncode, done.stderr) == (0, b""), done.stdout
    assert len(done.stdout.splitlines()) == len(names)
    assert b"used up the memory" not in done.stdout


@pytest.mark.parametrize("name", ["slow loop", "slow list"])
def test_slow_steps_meet_the_clock(name, monkeypatch, tmp_path):
    monkeypatch.setattr("game.rules.runtime.limits.SECONDS", 0)
    with pytest.raises(hostile.ScenarioError, match="seconds without a decision"):
        hostile.CASES[name](tmp_path)


@pytest.mark.parametrize(
    "kind", ["saves", "old_saves", "positions", "rules", "expressions", "spreadsheets", "sounds", "maps"]
)
def test_fuzzing_raises_only_the_public_errors(kind):
    assert list(fuzz.escapes(kind, 50)) == []
