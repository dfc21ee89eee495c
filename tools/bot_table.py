"""Hard's results against OpenSpiel and our other bots. Each game is kept as it ends, so a run can be resumed."""

import json
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from hashlib import sha256
from importlib.util import find_spec
from math import ceil, floor
from pathlib import Path
from statistics import fmean, median
from time import monotonic

from game import bots, load_scenario
from game.rules.library import worked_folders
from game.studio.simulate.intervals import share
from tools.bot_contests import Game, against_bots, against_mcts, thoughts

FIRST_SEED = 1_000_000
"""Tune on lower seeds, so that these stay a fair test."""
_BARE_GAMES = {"liars_dice": 100, "goofspiel": 20, "fugitive": 6}
"""The rest take far longer, and play two."""


@dataclass(frozen=True)
class Row:
    title: str
    scenario: str
    games: int
    play: Callable[[int, int], Game]
    """Takes the seed and the effort."""
    target: str = ""
    needs_openspiel: bool = False
    only_timed: bool = False


def rows(playouts: int) -> dict[str, Row]:
    def mcts(name: str, games: int, target: str = "") -> Row:
        title = f"Hard at {name}, against MCTSBot at {playouts:,} playouts"
        return Row(title, name, games, partial(against_mcts, name, playouts=playouts), target, needs_openspiel=True)

    outbreak = partial(against_bots, "outbreak", players=4)
    found = {
        "morris": mcts("morris", 40, "70%, in no more time a move"),
        "outbreak": Row("One hard against three normal at outbreak", "outbreak", 120, outbreak, "45%"),
        "draughts": mcts("draughts", 4),
        "hex": mcts("hex", 4),
    }
    for name in ("forest", "outbreak", "conquest", "yuletide"):
        found[f"thought-{name}"] = Row(f"Hard's thought in {name}", name, 4, partial(thoughts, name), only_timed=True)
    for name in sorted(folder.name for folder in worked_folders()):
        for level, key in (("normal", f"bare-{name}"), ("random", f"bare-{name}-random")):
            play = partial(against_bots, name, hints=False, level=level)
            found[key] = Row(f"Hard with no hints at {name}, against {level}", name, _BARE_GAMES.get(name, 2), play)
    return found


def _conditions(name: str, row: Row, given: Namespace) -> str:
    """Games are pooled only if the bots' code, the rules and the settings were the same."""
    digest = sha256()
    for source in sorted(Path(bots.__file__).parent.glob("*.py")):
        digest.update(source.read_bytes())
    for _, text in sorted(load_scenario(row.scenario).files.items()):
        digest.update(text)
    return f"{name} {given.effort} {given.playouts if row.needs_openspiel else 0} {digest.hexdigest()[:12]}"


def _kept(file: Path) -> dict[tuple[str, int], Game]:
    games = {}
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines() if file.exists() else (), 1):
        try:
            conditions, seed, game = json.loads(line)
            games[conditions, seed] = Game(**game)
        except (ValueError, TypeError):
            raise SystemExit(f"{file}:{number}: this is not a game's result; delete the line") from None
    return games


def _summary(row: Row, games: list[Game], wanted: int) -> str:
    if not games:
        return f"{row.title}: 0 of {wanted} games played"
    points = [game.points for game in games]
    low, high = share("", floor(sum(points)), len(games)).low, share("", ceil(sum(points)), len(games)).high
    ours, theirs = [t for game in games for t in game.ours] or [0], [t for game in games for t in game.theirs] or [0]
    if row.only_timed:
        return f"{row.title}: median {median(ours):.2f} s, longest {max(ours):.2f} s, at {len(ours)} positions"
    against = f", {fmean(ours) / fmean(theirs):.2f} of its rival's" if row.needs_openspiel and any(theirs) else ""
    return (
        f"{row.title}: {fmean(points):.0%} of the points ({low:.0%} to {high:.0%}) in {len(games)} of {wanted} games; "
        f"{points.count(1)} won, {points.count(0.5)} drawn; {fmean(ours):.2f} s a move{against} "
        f"(median {median(ours):.2f} s){f'. Target: {row.target}' if row.target else ''}"
    )


def print_table(given: Namespace) -> None:
    table, kept = rows(given.playouts), _kept(given.results)
    if unknown := set(given.rows or ()) - table.keys():
        raise SystemExit(f"there is no row {', '.join(sorted(unknown))}; there are {', '.join(table)}")
    stop_at, first = monotonic() + 60 * given.minutes, FIRST_SEED if given.seed is None else given.seed
    given.results.parent.mkdir(parents=True, exist_ok=True)
    for name in given.rows or table:
        row = table[name]
        if row.needs_openspiel and not find_spec("pyspiel"):
            print(f'{row.title}: needs pip install -e ".[bench]"')
            continue
        conditions, seeds = _conditions(name, row, given), range(first, first + (given.games or row.games))
        for seed in seeds:
            if (conditions, seed) not in kept and monotonic() < stop_at:
                game = kept[conditions, seed] = row.play(seed, given.effort)
                with given.results.open("a", encoding="utf-8") as file:
                    file.write(json.dumps([conditions, seed, asdict(game)]) + "\n")
        games = [kept[conditions, seed] for seed in seeds if (conditions, seed) in kept]
        print(_summary(row, games, len(seeds)), flush=True)
