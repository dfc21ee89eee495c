"""Recognises files of rules that an editor or a slip has given a name under which they are not read."""

import os
import re
from difflib import SequenceMatcher
from pathlib import Path

from game.files.names import entries
from game.files.problems import Problem, Where

_YAML = re.compile(r"\.ya?ml(\.(txt|rtf|ya?ml))? *$", re.IGNORECASE)
_MAIN = re.compile(r"scenario(\.txt)?", re.IGNORECASE)


def looks_like_yaml(name: str) -> bool:
    return bool(_YAML.search(name))


def looks_like_main(name: str) -> bool:
    """It may be meant for `scenario.yaml`."""
    stem = name.lower().partition(".")[0]
    near = stem.startswith("scenario") or SequenceMatcher(None, stem, "scenario").ratio() >= 0.8
    return bool(_MAIN.fullmatch(name)) or (near and looks_like_yaml(name))


def misnamed_main(folder: Path) -> Problem | None:
    """Why a folder that is meant for a scenario's is not one."""
    if os.path.isfile(folder / "scenario.yaml"):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
        return None
    meant = next((path for path in entries(folder) if looks_like_main(path.name) and path.is_file()), None)
    message = 'these rules are not read; call the file "scenario.yaml" (your file manager may hide its ending)'
    return Problem(Where(str(meant)), message) if meant else None
