"""Holds this version to what each release wrote and declared. The kept files are never edited or made again."""

import json
import shutil
from dataclasses import asdict
from random import Random

import pytest

from game import Match, load_scenario
from game.cli import main
from game.engine.saves.header import read_header
from game.engine.show.replay import Replay
from game.host.opening import open_file
from game.host.record.file import add_match, open_record, record_file
from game.host.record.players import GameRecord, Results
from game.ui.settings import load_settings
from tools.keep_release import DECISIONS, RELEASED, digest, listed, place_in_lesson, read, views
from tools.public_names import public_names


def kept(pattern):
    """The usual run has the first release that kept such files, which is the furthest from this one."""
    names = sorted(path.relative_to(RELEASED) for path in RELEASED.glob(f"*/{pattern}"))
    later = {name: name.parts[0] != names[0].parts[0] for name in names}
    assert names
    cases = [pytest.param(RELEASED / n, id=n.as_posix(), marks=[pytest.mark.slow] * later[n]) for n in names]
    return pytest.mark.parametrize("path", cases)


def names_a_hidden_thing(match):
    """0.1.0 gave the ids of face-down things in `args` and labels, and listed them in an order that could tell."""
    seen, things = match.view(match.to_act)["things"], match.scenario.world.things
    hidden = {id for id, thing in things.items() if id not in seen and match.state.slots[thing.f_place] is not None}
    return any(id in hidden for _, choices in listed(match) for id in choices if isinstance(id, str))


def follow(match, path):
    future = read(path.with_name(path.name.partition(".")[0] + ".json.gz"))
    assert views(match) == future["before"]
    for number, step in enumerate(future["decisions"]):
        assert (number, match.to_act, digest(match.view(match.to_act))) == (number, step["seat"], step["view"])
        move = match.legal_moves()[listed(match).index(step["move"])]
        if not (path.is_relative_to(RELEASED / "0.1.0") and names_a_hidden_thing(match)):
            assert (number, digest(listed(match))) == (number, step["moves"])
            assert (move.args, move.label) == (step["args"], step["label"])
        match.play(move)
    assert views(match) == future["after"]
    return len(future["decisions"])


@kept("saves/*.lantern")
def test_a_save_opens_at_its_position_and_goes_on_as_it_did(path):
    match = Match.load(path)
    assert follow(match, path) == DECISIONS or match.result


@kept("saves/*.lantern")
def test_a_save_keeps_its_history_and_seating_and_can_be_saved_again(path, tmp_path):
    header = read_header(path)
    assert (header.extras.title, header.extras.bots[:2]) == ("Kept", (None, "normal"))
    Match.load(path).save(tmp_path / "again.lantern")
    match = Match.load(tmp_path / "again.lantern")
    assert Replay(match).length == header.entries > 0
    follow(match, path)


@kept("starters/*/scenarios")
def test_a_starter_passes_its_examples_and_gives_the_same_game(path):
    assert main(["check", str(path.parent)]) == main(["examples", str(path.parent)]) == 0
    follow(Match(load_scenario(path.parent), seed=1), path.parent)


@kept("*.lfpack")
def test_a_pack_installs_and_gives_the_same_game(path):
    assert main(["install", str(path)]) == main(["examples", path.stem]) == 0
    follow(Match(load_scenario(path.stem), seed=1), path)


@kept("variants/scenarios/*")
def test_a_variant_of_a_shipped_game_still_loads_and_plays(path, tmp_path):
    folder = shutil.copytree(path, tmp_path / "variant/scenarios" / path.name)
    scenario, random = load_scenario(folder), Random(1)
    match = Match(scenario, seed=1, options={"haunt": "long_frost"} if path.name == "frost_house" else {})
    for _ in range(1500):
        if match.result is None:
            match.play(random.choice(match.legal_moves()))
            assert not match.broken_invariants()
    assert match.view(None)["round"] > 1


@kept("settings.json")
def test_settings_open_whole(path, tmp_path):
    settings, message = load_settings(shutil.copy(path, tmp_path / "settings.json"))
    stored = json.loads(path.read_bytes())
    del stored["format"]
    assert not message and stored.items() <= json.loads(json.dumps(asdict(settings))).items()


@kept("lesson.lantern")
def test_a_saved_lesson_opens_at_its_step(path):
    assert place_in_lesson(open_file(path).host) == read(path.with_suffix(".json.gz"))


@kept("record.json")
def test_a_record_opens_whole_and_takes_another_game(path):
    record_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, record_file())
    stored, opened = json.loads(path.read_bytes()), open_record()
    del stored["format"]
    assert not opened.message and stored["players"] and json.loads(json.dumps(asdict(opened.record))) == stored
    add_match("another", "inn", {"Newcomer": GameRecord("Inn", Results(1, 1))})
    assert open_record().record.players[1:] == opened.record.players


@kept("names.json.gz")
def test_every_name_path_and_command_is_still_there(path):
    now = public_names()
    gone = {group: sorted(set(names) - set(now[group])) for group, names in read(path).items()}
    assert not any(gone.values()), gone
