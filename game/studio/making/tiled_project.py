"""The Tiled project that offers our classes, enums and defaults, and commands for the open map."""

import json
import sys
from pathlib import Path
from typing import Any

import game
from game.tiled.boards.regions import DEFAULT_TOLERANCE
from game.tiled.load import BOARDS

PROJECT = "maps/lanternfall.tiled-project"


def _member(name: str, type: str, value: object, enum: str = "") -> dict[str, object]:
    return {"name": name, **({"propertyType": enum} if enum else {}), "type": type, "value": value}


_ROOM = [
    _member("doors", "string", "", "sides"),
    _member("floors", "string", ""),
    _member("link", "object", 0),
    _member("one_way", "bool", False),
    _member("start", "string", ""),
]
_TILE = [_member("count", "int", 1), _member("sides", "string", ""), _member("start", "bool", False)]
_AT_TABLE = [_member("players", "int", 0), _member("seat", "int", 0)]
_MAP = [
    _member("board", "string", "grid", "board_kind"),
    _member("floors", "string", ""),
    _member("islands", "bool", False),
    _member("name_spots", "bool", False),
    _member("painted_links", "bool", False),
    _member("slant", "string", ""),
    _member("tolerance", "float", DEFAULT_TOLERANCE),
]
_CLASSES: dict[str, tuple[str, str, list[dict[str, object]]]] = {
    "anchor": ("f2b24a", "object", []),
    "area": ("3fa66b", "object", []),
    "barrier": ("d9483b", "object", []),
    "board": ("e8e4da", "map", _MAP),
    "name": ("efe2c2", "object", []),
    "part": ("4a8fe0", "object", [_member(name, "string", "") for name in ("reaches", "terrain", "touches")]),
    "pile": ("efe2c2", "object", _AT_TABLE),
    "region": ("3fa66b", "object", []),
    "room": ("f2b24a", "object", _ROOM),
    "route": ("4a8fe0", "object", []),
    "seat": ("4a8fe0", "object", _AT_TABLE),
    "spot": ("3fa66b", "object", []),
    "teleport": ("a06ad4", "object", []),
    "tile": ("f2b24a", "object", _TILE),
    "wall": ("3a3346", "tile", []),
}


def _types() -> list[dict[str, object]]:
    enum = {"type": "enum", "storageType": "string"}
    types: list[dict[str, object]] = [
        {**enum, "name": "board_kind", "values": list(BOARDS), "valuesAsFlags": False},
        {**enum, "name": "sides", "values": list("NESW"), "valuesAsFlags": True},
    ]
    for name, (colour, use, members) in _CLASSES.items():
        types.append({"type": "class", "name": name, "color": f"#ff{colour}", "useAs": [use], "members": members})
    return [{"id": number, **type} for number, type in enumerate(types, 1)]


def _commands(this_computer: bool) -> list[dict[str, object]]:
    program, lead, folder = "lanternfall", "", "%mappath"
    if this_computer and getattr(sys, "frozen", False):
        program = sys.executable
    elif this_computer:
        program, lead, folder = sys.executable, "-m game ", str(Path(game.__file__).parent.parent)
    return [
        {
            "name": f"Lanternfall: {verb} this map",
            "command": program,
            "arguments": f"{lead}{verb} %mapfile --tiled",
            "workingDirectory": folder,
            "shortcut": key,
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for verb, key in (("check", "F6"), ("play", "F5"))
    ]


def tiled_project(old: bytes | None = None, *, this_computer: bool = True) -> bytes:
    """Keeps only the types of an `old` project, as its commands and extensions are programs from another computer.

    The commands run this copy of Lanternfall, or without `this_computer`, the one on the path.
    """
    project: dict[str, Any] = {"automappingRulesFile": "", "extensionsPath": "", "folders": [".", "../sprites"]}
    project["commands"] = _commands(this_computer)
    try:
        project["propertyTypes"] = _types() if old is None else json.loads(old)["propertyTypes"]
    except (ValueError, LookupError, TypeError, RecursionError):
        project["propertyTypes"] = []
    return (json.dumps(project, indent=4, sort_keys=True) + "\n").encode()
