"""Have the real Tiled save every map again, and show that each game plays the same from the same seed.

`python -m tools.resave_maps` needs `tiled` on the path. It works on a temporary copy, as XML and as JSON.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from game import Match, make_bot
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from, scenario_folders

SEEDS = (1, 2, 3)


def resave(maps: Path, format: str) -> int:
    """Each file keeps its name, since maps are read by what they hold. Gives how many were saved."""
    jobs = [("--export-map", format, path) for path in maps.rglob("*.tmx")]
    jobs += [("--export-tileset", "tsx", path) for path in maps.rglob("*.tsx")]
    with tempfile.TemporaryDirectory() as settings:
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": settings}
        for verb, kind, path in jobs:
            saved = path.with_name("resaved")
            subprocess.run(["tiled", verb, kind, path, saved], env=environment, check=True, capture_output=True)
            saved.replace(path)
    return len(jobs)


def games(root: Path, id: str) -> list[object]:
    scenario = load_from(Content([root, shipped_folder()]), f"scenarios/{id}")
    played: list[object] = []
    for seed in SEEDS:
        match, bot = Match(scenario, seed=seed), make_bot("normal", seed)
        while match.result is None:
            move = bot.choose(match)
            played.append((move.action, move.label))
            match.play(move)
        played += [match.result, match.view(None)]
    return played


def roots_with_maps() -> list[Path]:
    """The content folders of the shipped games, the starters and the worked games. A card game has no map."""
    shipped = shipped_folder()
    roots = [shipped, *sorted(shipped.glob("starters/*")), *sorted(shipped.glob("examples/*"))]
    return [root for root in roots if (root / "maps").is_dir()]


def main() -> int:
    if not shutil.which("tiled"):
        print("Tiled is not on the path.", file=sys.stderr)
        return 2
    differing = 0
    for root in roots_with_maps():
        for format in ("tmx", "json"):
            with tempfile.TemporaryDirectory() as temporary:
                copy = Path(temporary) / "Мои игры 1"
                for part in ("maps", "scenarios", "sprites"):
                    shutil.copytree(root / part, copy / part)
                before = {folder.name: games(copy, folder.name) for folder in scenario_folders(copy)}
                count = resave(copy / "maps", format)
                for id, expected in before.items():
                    same = games(copy, id) == expected
                    differing += not same
                    print(f"{root.name}/{id}: {count} files as {format}: {'the same' if same else 'DIFFERENT'}")
    return int(bool(differing))


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    sys.exit(main())
