"""What the commands that make, pack and describe games print. Each gives the exit status."""

from pathlib import Path

from game.files.home import home_folder
from game.files.problems import printable
from game.files.writing import write_together, writing_to
from game.studio.making import Identity, free_id, new_game
from game.studio.manual import generated_files
from game.studio.packs import install_pack, installed_packs, pack_game, remove_pack


def _say(*lines: str) -> int:
    print(*map(printable, lines), sep="\n")
    return 0


def report_made(scenario: Path) -> int:
    root, games = scenario.parent.parent, home_folder() / "games"
    in_menu = root.resolve().parent == games.resolve()
    handle = scenario.name if in_menu else f'"{root}"' if len(list(scenario.parent.iterdir())) == 1 else f'"{scenario}"'
    return _say(
        f'Made the game "{scenario.name}" in {root}',
        f"  Rules: {scenario / 'scenario.yaml'}",
        f"  Maps:  open {next(root.rglob('*.tiled-project'))} in Tiled",
        f"  Play:  lanternfall play {handle}",
        "It is in the menu." if in_menu else f"To have it in the menu, keep its folder in {games}",
    )


def run_new(starter: str, folder: Path, name: str, author: str) -> int:
    title = folder.resolve().name.replace("_", " ")
    identity = Identity(free_id(title), name or title[:1].upper() + title[1:], author)
    return report_made(new_game(starter, identity, folder))


def run_pack(scenario: str, out: Path | None) -> int:
    return _say(f"Wrote {pack_game(scenario, out)}")


def run_install(file: Path | None, update: bool) -> int:
    """With no file, lists the packs."""
    if file is None:
        rows = [f"{p.id:<12} {p.title} by {p.author or 'Anonymous'}" for p in installed_packs().values()]
        return _say(*rows or ["No packs are installed."])
    pack, kept = install_pack(file, update=update)
    return _say(f"Installed {pack.title}. Play it with: lanternfall play {pack.id}", *_kept(kept))


def run_uninstall(id: str) -> int:
    kept = remove_pack(id)
    return _say(f'Removed "{id}".', *_kept(kept))


def _kept(folder: Path | None) -> list[str]:
    return [f"You had edited its files, so they are kept in {folder}"] if folder else []


def run_schema(folder: Path | None) -> int:
    files = generated_files()
    if folder is None:
        print(files["rules.schema.json"], end="")
        return 0
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_together({folder / name: text.encode() for name, text in files.items()})
    return _say(f"Wrote {', '.join(files)} in {folder}")
