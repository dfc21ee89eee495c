"""Keeps, in tests/released/VERSION, what this version writes and declares, for the tests of every later one.

    python -m tools.keep_release

Run it once, on the commit that is released. It refuses a version that is kept already.
"""

import gzip
import json
import os
import shutil
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import game
from game import Match, load_scenario, make_bot
from game.cli import main as lanternfall
from game.engine import match as engine
from game.engine.saves.header import Extras
from game.engine.saves.writing import save
from game.files.home import home_folder, shipped_folder
from game.host.lessons.opening import new_lesson
from game.host.lessons.tutor import Tutor
from game.host.opening import new_match
from game.host.record.file import record_file
from game.host.seating import Seating
from game.rules.library import locate, worked_folders
from game.rules.runtime.values import plain
from game.rules.scenario import Scenario
from game.studio.making import STARTERS
from game.ui.settings import Settings, save_settings
from tools.public_names import public_names

RELEASED = Path(__file__).parent.parent / "tests/released"
DECISIONS = 100
_PEOPLE = ("Zoë", "<b>Ана", "小明")


def read(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))


def views(match: engine.Match) -> list[Any]:
    return [match.view(seat) for seat in (None, *range(match.players))]


def digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def listed(match: Match) -> list[list[Any]]:
    """The legal moves, each with the ids of what it really chooses."""
    return [[move.action, plain(move.choices)] for move in match.legal_moves()]


def place_in_lesson(tutor: Tutor) -> list[Any]:
    step = tutor.step
    assert step is not None
    return [step.lesson, step.number, step.text, views(tutor.dealer.match)]


def decision(match: Match, index: int) -> dict[str, Any]:
    move = match.legal_moves()[index]
    return {
        "seat": match.to_act,
        "move": listed(match)[index],
        "args": move.args,
        "label": move.label,
        "moves": digest(listed(match)),
        "view": digest(match.view(match.to_act)),
    }


def future(start: Match) -> dict[str, Any]:
    """Every view now, the next decisions, and every view after them. Half of the moves are a normal bot's."""
    longest: dict[str, Any] = {"decisions": []}
    for seed in range(60):
        match, bot, random = start.copy(), make_bot("normal", seed), Random(seed)
        decisions: list[dict[str, Any]] = []
        while match.result is None and len(decisions) < DECISIONS:
            moves = list(match.legal_moves())
            index = moves.index(bot.choose(match)) if random.random() < 0.5 else random.randrange(len(moves))
            decisions.append(decision(match, index))
            match.play(moves[index])
        if len(decisions) > len(longest["decisions"]):
            longest = {"before": views(start), "decisions": decisions, "after": views(match)}
        if len(decisions) == DECISIONS:
            break
    return longest


def _middle(scenario: Scenario, players: int, options: Mapping[str, object], begun: Callable[[Match], Any]) -> Match:
    """Well into a long game between normal bots, from where `begun` holds."""
    longest: list[Match] = []
    for seed in range(30):
        match, bot, passed = Match(scenario, players, seed, options), make_bot("normal", seed), []
        while match.result is None:
            if begun(match):
                passed.append(match.copy())
            match.play(bot.choose(match))
        if len(longest := max(longest, passed, key=len)) >= DECISIONS + 30:
            break
    return longest[max(min(len(longest) // 2, len(longest) - DECISIONS), 15)]


def _matches() -> Iterator[tuple[str, Match]]:
    for id, players in (("forest", 5), ("outbreak", 3), ("conquest", 4)):
        yield id, _middle(load_scenario(id), players, {}, lambda match: match.view(None)["round"])
    house = load_scenario("yuletide")
    [haunts] = [option.choices for option in house.about.options if option.id == "haunt"]
    for number, haunt in enumerate(haunt for haunt in haunts if haunt != "by_omen"):
        options = {"haunt": haunt, "balanced": haunt == "bells"}  # which is over too soon as printed
        yield haunt, _middle(house, min(6, 7 - number), options, lambda match: match.view(None)["state"]["haunt"])
    yield "yuletide", _after(house, 40)
    for id, board, players in (("forest", "marsh", 5), ("conquest", "coast", 5)):
        yield board, _middle(load_scenario(id), players, {"board": board}, lambda match: match.view(None)["round"])
    for folder in worked_folders():
        yield folder.name, _after(load_scenario(folder), 12)


def _after(scenario: Scenario, decisions: int) -> Match:
    """Or fewer, so that the game is not over."""
    match, bot = Match(scenario, seed=1), make_bot("normal", 1)
    for _ in range(decisions):
        later = match.copy()
        later.play(bot.choose(later))
        if later.result is None:
            match = later
    return match


def _keep(path: Path, data: object) -> None:
    path.write_bytes(gzip.compress(json.dumps(data).encode(), mtime=0))


def _keep_save(path: Path, match: Match) -> None:
    save(match, path, Extras("Kept", (None, *["normal"] * (match.players - 1)), "laptop"))
    _keep(path.with_suffix(".json.gz"), future(match))


def _keep_starter(starter: str, kept: Path) -> None:
    made = home_folder() / starter
    lanternfall(["new", starter, str(made)])
    # These name the computer that made them, or are written again by every version.
    shutil.copytree(made, kept, ignore=shutil.ignore_patterns("*.tiled-project", "schema", ".vscode"))
    _keep(kept.with_suffix(".json.gz"), future(Match(load_scenario(kept), seed=1)))


def _keep_pack(pack: Path) -> None:
    worked = shipped_folder() / "examples" / pack.stem
    lanternfall(["pack", str(worked), "--out", str(pack)])
    _keep(pack.with_suffix(".json.gz"), future(Match(load_scenario(worked), seed=1)))


def _keep_lesson(path: Path) -> None:
    tutor = new_lesson(locate("forest"), name=_PEOPLE[0])
    while (step := tutor.step) and step.number < 8:
        tutor.answer(tutor.dealer.revision, step.moves[0]) if step.moves else tutor.read_on()
    shutil.copy(tutor.autosave.save_in(None, "Kept"), path)
    _keep(path.with_suffix(".json.gz"), place_in_lesson(tutor))


def _keep_record(path: Path) -> None:
    """Bots make the moves of the two people in it."""
    for seed, (id, players) in enumerate((("forest", 5), ("yuletide", 3), ("yuletide", 4), ("outbreak", 3))):
        host, bot = new_match(locate(id), Seating.usual(players, 2, _PEOPLE), {}, seed), make_bot("normal", seed)
        while (match := host.dealer.match).result is None:
            match.play(bot.choose(match))
        host.record.update()
    shutil.copy(record_file(), path)


def _keep_settings(path: Path) -> None:
    """Each setting is away from its default."""
    flipped: dict[str, Any] = {name: not value for name, value in vars(Settings()).items() if type(value) is bool}
    chosen = Settings(speed=2.0, volume=35, music=20, scale=150, people=3, names=_PEOPLE, last_game="outbreak")
    learnt = replace(chosen, seen_tips=("forest",), lessons_done=("forest/survivor",))
    save_settings(replace(learnt, lesson_places=("forest/witch/2 0",), window="1280x720+40+60", **flipped), path)


def main() -> None:
    folder = RELEASED / game.__version__
    if folder.exists():
        raise SystemExit(f"{folder} is there already, and what a release has kept is never replaced")
    for part in ("saves", "starters"):
        (folder / part).mkdir(parents=True)
    for name, match in _matches():
        _keep_save(folder / "saves" / f"{name}.lantern", match)
    for starter in STARTERS:
        _keep_starter(starter, folder / "starters" / starter)
    _keep_pack(folder / "liars_dice.lfpack")
    _keep_lesson(folder / "lesson.lantern")
    _keep_record(folder / "record.json")
    _keep_settings(folder / "settings.json")
    _keep(folder / "names.json.gz", public_names())


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    with TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        main()
