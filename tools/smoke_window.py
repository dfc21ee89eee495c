"""The smoke test's steps in a real window."""

import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tools.smoke_display import opened, private_display
from tools.smoke_program import NotOfferedError, Program, expect
from tools.smoke_terminal import ROOT, shipped_games

_RELEASED = ROOT / "tests" / "released"
_LONG_SAVE = "saves/forest.lantern"
# Whatever the question, these pick something, confirm it, or end the phase.
PLAYING_KEYS = ("Return", "Return", "period", "Return", "Return", "e", "Return")


def run_window_steps(program: Program, pictures: Path | None) -> None:
    needed = ("Xvfb", "xdotool", "import") if pictures else ("Xvfb", "xdotool")
    if missing := [tool for tool in needed if not shutil.which(tool)]:
        program.only = ""
        program.step("the window", _lacks, missing)
        return

    def step(name: str, check: Callable[..., object], *arguments: object) -> None:
        program.step(f"window: {name}", check, pictures and pictures / f"{name}.png", *arguments)

    with private_display(program):
        step("the menu", _menu)
        for game in shipped_games():
            step(f"play {game}", _play_on, "play", game, "--seed", 1)
        step("continue, replay and render a save", _continues)
        step("a name in other scripts", _draws_scripts)
        step("a lesson to its end", _learns)
        for release in sorted(_RELEASED.glob("[0-9]*/")):
            step(f"open a save from {release.name}", _opens_save, release / _LONG_SAVE)
            step(f"open a pack from {release.name}", _opens_pack, next(release.glob("*.lfpack")))
        if program.subject.windowed:
            step("a failure with no terminal", _shows_failure)


def _header(save: Path) -> dict[str, Any]:
    """It is JSON, after a few bytes that differ by format."""
    with suppress(FileNotFoundError):  # an early copy makes way for a later one
        text = save.read_bytes().decode("latin-1")
        return dict(json.JSONDecoder().raw_decode(text, text.index('{"game"'))[0])
    return {}


def _play_on(program: Program, picture: Path | None, *arguments: object, from_save: bool = False) -> Path:
    """Plays until the person has made two decisions, and quits. Gives the last autosave."""
    before = set(program.home.glob("saves/**/*.lantern"))
    saves: dict[int, Path] = {}

    def positions_saved() -> int:
        """A match is saved each time that it waits for the person."""
        for save in set(program.home.glob("saves/**/*.lantern")) - before:
            if header := _header(save):
                saves[header["entries"]] = save
        return len(saves)

    with opened(program, picture, *arguments) as window:
        if from_save:
            window.press("Return")  # only once: another press would cancel the opening
            window.until("the recap was shown", window.shows_page)
        window.until("two decisions were saved", lambda: positions_saved() > 2, PLAYING_KEYS)
    positions_saved()
    return saves[max(saves)]


def _goes_on(program: Program, picture: Path | None, save: Path, *arguments: object) -> Path:
    old = _header(save)
    further = _play_on(program, picture, *arguments, from_save=True)
    new = _header(further)
    expect((new["game"], new["seed"]) == (old["game"], old["seed"]), "another match was begun")
    expect(new["entries"] > old["entries"], "the match did not go on from where it was")
    return further


def _menu(program: Program, picture: Path | None) -> None:
    with opened(program, picture) as window:
        window.until_changed("the set-up opened", ("Return",))


def _continues(program: Program, picture: Path | None) -> None:
    save = _play_on(program, None, "play", program.given(_RELEASED / "0.1.0" / _LONG_SAVE))
    save = _goes_on(program, None, save)  # Enter on the main menu is "Continue"
    program.run("render", save, "--out", "saved.png")
    with opened(program, picture, "replay", save):
        pass


def _draws_scripts(program: Program, picture: Path | None) -> None:
    """The libraries that shape and order such text are loaded only when there is some."""
    program.run("new", "grid", "named", "--name", "灯笼 فانوس")
    _play_on(program, picture, "play", "named", "--seed", 1)


def _learns(program: Program, picture: Path | None) -> None:
    def done() -> bool:
        with suppress(FileNotFoundError):
            return bool(json.loads((program.home / "settings.json").read_bytes())["lessons_done"])
        return False

    with opened(program, picture, "learn", "hex") as window:
        window.until("the lesson was done", done, ("Return",))


def _opens_save(program: Program, picture: Path | None, save: Path) -> None:
    """As a file manager gives it: with no command."""
    _goes_on(program, picture, save, program.given(save))


def _opens_pack(program: Program, picture: Path | None, pack: Path) -> None:
    def installed() -> Path | None:
        return next(program.home.glob(f"*/{pack.stem}/scenarios/{pack.stem}"), None)

    with opened(program, None, program.given(pack)) as window:
        window.until("it was installed", installed, ("Return",))
    _play_on(program, picture, "play", installed(), "--seed", 1)  # by its folder: a worked game has the same id


def _shows_failure(program: Program, picture: Path | None) -> None:
    with opened(program, picture, "play", "no_such_game", status=1):
        pass


def _lacks(_: Program, missing: list[str]) -> None:
    raise NotOfferedError(f"needs {', '.join(missing)}")
