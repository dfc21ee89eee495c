"""Where the shipped games and the user's own files are."""

import os
from pathlib import Path


def shipped_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    installed = package / "shipped"
    return installed if installed.is_dir() else package.parent


def is_built_in(content_folder: Path) -> bool:
    """Whether it is the shipped content, or that of a worked game."""
    return content_folder == shipped_folder() or content_folder.parent == shipped_folder() / "examples"


def working_folder() -> Path | None:
    """None if it has been deleted."""
    try:
        return Path.cwd()
    except OSError:
        return None


def home_folder() -> Path:
    """The folder for saves, settings, logs and the user's own content. It may not exist yet."""
    if chosen := os.environ.get("LANTERNFALL_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("Lanternfall", appauthor=False)
