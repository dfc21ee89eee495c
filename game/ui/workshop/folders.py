"""Opens a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from game.ui.app import App
from game.ui.dialog import Dialog


def show_folder(app: App, folder: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            # A built Lanternfall points this at its own libraries, which would break another program.
            environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
            command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
            subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        app.push(Dialog(app, "No file manager could be opened", f"The folder is\n{folder}"))
    else:
        app.notify(f"Opening {folder}")
