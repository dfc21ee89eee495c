# The standalone program, dist/lanternfall/. `python3 run.py build` runs this and archives the result.

import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from PyInstaller.utils.hooks import copy_metadata

from game import __version__
from tools.build_contents import LEFT_OUT_MODULES, game_files, game_modules, is_wanted, strip_python, write_icon
from tools.build_licences import write_licences

work, folder = Path(workpath), Path(DISTPATH) / "lanternfall"
icon = write_icon(work / "lanternfall.png")

found = Analysis(
    [str(Path(SPECPATH) / "game" / "__main__.py")],
    pathex=[SPECPATH],
    datas=game_files() + copy_metadata("resvg"),  # it looks up its own version
    hiddenimports=game_modules(),
    excludes=LEFT_OUT_MODULES,
    # These are under the LGPL, so they stay as files that a user can replace.
    module_collection_mode={"pytmx": "py", "pygame": "py", "bidi": "py"},
)
binaries = [entry for entry in found.binaries if is_wanted(entry[0])]
datas = [entry for entry in found.datas if is_wanted(entry[0])]
modules = PYZ(found.pure)
options = [("X utf8", None, "OPTION")]


def program(name, **settings):
    return EXE(modules, found.scripts, options, name=name, exclude_binaries=True, upx=False, **settings)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    texts = {"ProductName": "Lanternfall", "FileDescription": "Lanternfall"}
    texts |= {"ProductVersion": __version__, "FileVersion": __version__}
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in texts.items()])
    language = v.VarFileInfo([v.VarStruct("Translation", [0x0409, 1200])])
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), [v.StringFileInfo([table]), language])


if sys.platform == "win32":
    # A Windows program either has a console or has none, so there is one of each.
    programs = [
        program(name, console=console, icon=str(icon), version=windows_version())
        for name, console in (("lanternfall", True), ("Play Lanternfall", False))
    ]
else:
    programs = [program("lanternfall")]

COLLECT(*programs, binaries, datas, name=folder.name, strip=False, upx=False)

strip_python(folder)
write_icon(folder / icon.name)
(folder / "version.txt").write_text(f"Lanternfall {__version__}\n", encoding="utf-8")
shutil.copytree(Path(SPECPATH, "docs"), folder / "docs")
for page in ("README.md", "CHANGELOG.md"):
    shutil.copy(Path(SPECPATH, page), folder)
write_licences(folder / "licences", [*found.scripts, *found.pure, *binaries, *datas])
