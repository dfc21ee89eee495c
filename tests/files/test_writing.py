"""Whatever fails, a file is the old one or the new one."""

import ast
import errno
import os
import re
import sys
from pathlib import Path

import pytest

import game
from game.files import writing
from game.files.problems import ScenarioError

NEW = {"a.txt": b"new a", "deep/b.txt": b"new b", "c.txt": b"new c"}


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def fail_at(monkeypatch, owner, name, number):
    real, calls = getattr(owner, name), []

    def failing(*given):
        calls.append(given)
        if len(calls) == number:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*given)

    monkeypatch.setattr(owner, name, failing)


WAYS = {
    "together": lambda top: writing.write_together({top / "old" / name: b"new" for name in ("a.txt", "b", "c")}),
    "new folder": lambda top: writing.write_folder(top / "new", NEW),
    "empty folder": lambda top: writing.write_folder(top / "empty", NEW),
    "in place of a folder": lambda top: writing.replace_folder(top / "old", NEW, top / "aside"),
}


@pytest.mark.parametrize(
    ("way", "step", "number"),
    [
        *((way, "fsync", number) for way in WAYS for number in (1, 3)),
        *((way, "replace", 1) for way in WAYS),
        ("empty folder", "replace", 3),
        ("in place of a folder", "replace", 2),
    ],
)
def test_a_failure_at_any_step_leaves_everything_as_it_was(tmp_path, monkeypatch, way, step, number):
    (tmp_path / "empty").mkdir()
    writing.write_folder(tmp_path / "old", {"a.txt": b"old a"})
    before = tree(tmp_path)
    fail_at(monkeypatch, os, step, number)
    with pytest.raises(OSError, match="No space"):
        WAYS[way](tmp_path)
    assert tree(tmp_path) == before


def test_a_folder_that_holds_only_a_draft_left_by_a_crash_counts_as_empty(tmp_path):
    (tmp_path / ".0123.part").mkdir()
    writing.write_folder(tmp_path, NEW)
    assert (tmp_path / "deep/b.txt").read_bytes() == b"new b"
    with pytest.raises(ScenarioError, match="there already"):
        writing.write_folder(tmp_path, NEW)


@pytest.mark.skipif(sys.platform == "win32", reason="it has other links and permissions")
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    writing.write_whole(link, b"new")
    assert link.is_symlink() and real.read_bytes() == b"new" and real.stat().st_mode & 0o777 == 0o600


WRITERS = re.compile(
    r"(.*\.)?(write_text|write_bytes|touch|truncate|(Named|Spooled)?TemporaryFile|mkstemp|FileIO|FileHandler"
    r"|copyfile|copytree|copy2|make_archive|unpack_archive|extractall|save_(html|svg|text|extended))"
    r"|shutil\.(copy|move)|os\.(write|fdopen)|sqlite3\.connect|shelve\.open"
)
OPENERS = re.compile(r"(.*\.)?(open|ZipFile|GzipFile|TarFile)")


def writes_in(source):
    """The calls that would make or change a file in place. Writing into a BytesIO, or to the null device, is none."""
    nodes = list(ast.walk(ast.parse(source)))
    in_memory = set()
    for node in (node for node in nodes if isinstance(node, ast.Assign)):
        names, values = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
        pairs = zip(map(ast.unparse, names), map(ast.unparse, values), strict=False)
        in_memory |= {name for name, value in pairs if value.endswith("BytesIO()")}
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name, given = ast.unparse(call.func), [*map(ast.unparse, call.args + [key.value for key in call.keywords])]
        mode = any(re.fullmatch(r"'[rbt]*[wax+][bt+]*(:\w*)?'|.*O_(WRONLY|RDWR|CREAT).*", each) for each in given)
        opens = (OPENERS.fullmatch(name) and mode) or name.endswith("image.save")
        if WRITERS.fullmatch(name) or (opens and in_memory.isdisjoint(given) and "devnull" not in ast.unparse(call)):
            yield call.lineno


@pytest.mark.parametrize(
    "line",
    [
        "path.write_text(text)",
        "open(path, 'w')",
        "path.open(mode='r+b')",
        "os.open(path, os.O_WRONLY | os.O_CREAT)",
        "shutil.copy(one, other)",
        "zipfile.ZipFile(path, 'w')",
        "pygame.image.save(picture, path)",
    ],
)
def test_the_search_knows_the_ways_of_writing(line):
    assert list(writes_in(f"data = BytesIO()\npath.open('rb')\npygame.image.save(picture, data)\n{line}")) == [4]


def test_only_one_module_writes_files():
    sources = [path for path in Path(game.__file__).parent.rglob("*.py") if not path.samefile(writing.__file__)]
    assert len(sources) > 100
    assert [f"{path}:{line}" for path in sources for line in writes_in(path.read_text(encoding="utf-8"))] == []
