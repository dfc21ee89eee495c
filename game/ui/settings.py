"""The player's preferences, and the file that keeps them."""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from game.files.writing import set_aside, write_whole

FORMAT = 1
MAX_BYTES = 1024 * 1024
SPEEDS = (0.5, 1.0, 2.0, 4.0)
SCALES = (100, 125, 150, 175, 200)
MAX_PEOPLE = 8


@dataclass(frozen=True)
class Settings:
    speed: float = 1.0
    """How much faster than usual things move."""
    reduced_motion: bool = False
    volume: int = 70
    mute: bool = False
    tips: bool = True
    scale: int = 0
    """The interface scale in percent; 0 chooses one to suit the window."""
    full_screen: bool = False
    people: int = 1
    shared_tv: bool = False
    names: tuple[str, ...] = ()
    last_game: str = ""
    seen_tips: tuple[str, ...] = ()
    auto_roll: bool = False
    """People's dice roll without waiting for them."""
    hand_over: bool = True
    """A card passes the screen to the next person as their turn begins."""
    designer: bool = False
    """The pause menu offers the designer's overlay in every game, and not only in the user's own."""
    guides: bool = True
    """Goals and dangers are marked on the board."""
    lessons_done: tuple[str, ...] = ()
    """Each as `game/lesson`."""
    lesson_places: tuple[str, ...] = ()
    """For each lesson that was left, `game/lesson/` and then the numbers of its step and its trail."""
    music: int = 70
    """Its volume, within that of all sound."""
    window: str = ""
    """Its size and place when it was last closed, such as `1280x720+40+60`, and whether it was maximised."""


RANGES = {
    "speed": SPEEDS,
    "volume": range(101),
    "music": range(101),
    "scale": (0, *SCALES),
    "people": range(MAX_PEOPLE + 1),
}


def load_settings(path: Path) -> tuple[Settings, str]:
    """The settings, and a message if the file could not be used. Such a file is kept under another name."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), ""
    except OSError as error:
        return Settings(), f"{path} cannot be read ({error.strerror}), so the usual settings apply."
    try:
        return _parse(data), ""
    except (ValueError, RecursionError) as error:
        cause = f"{path.name} could not be used ({error}), so the usual settings apply."
    try:
        kept = set_aside(path)
    except OSError:
        return Settings(), cause
    return Settings(), f"{cause} The old file is kept as {kept}."


def _parse(data: bytes) -> Settings:
    if len(data) > MAX_BYTES:
        raise ValueError("it is too large")
    stored = json.loads(data)
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        raise ValueError("it has no format number")
    if stored["format"] > FORMAT:
        raise ValueError("it is from a later version of Lanternfall")
    values: dict[str, Any] = {}
    for field in fields(Settings):
        value = stored.get(field.name, field.default)
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = tuple(value)
        elif type(value) is int and value in SPEEDS and field.name == "speed":
            value = float(value)
        if type(value) is not type(field.default) or value not in RANGES.get(field.name, (value,)):
            raise ValueError(f'"{field.name}" has a value that it cannot take')
        values[field.name] = value
    return Settings(**values)


def save_settings(settings: Settings, path: Path) -> None:
    """Replaces the file whole or, raising OSError, not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, json.dumps({"format": FORMAT, **asdict(settings)}, indent=2).encode())
