"""Writes a whole folder or nothing."""

import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path

from game.files.problems import ScenarioError, Where
from game.files.writing import cannot_write


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """`folder` must be new or empty."""
    draft = folder.absolute().parent / f".draft-{secrets.token_hex(4)}"
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise ScenarioError.at(Where(str(folder)), "this is there already; choose a new or empty folder")
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        if folder.exists():  # It may be someone's working folder, so it is filled and not replaced.
            for entry in list(draft.iterdir()):
                shutil.move(entry, folder)
        else:
            draft.rename(folder)
    except OSError as error:
        raise cannot_write(folder, error) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
