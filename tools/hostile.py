"""Opens saves and scenarios that are made to hang or to fill memory, under a memory cap.

Each must be refused, or open with its history refused.

python -m tools.hostile [NAME ...]
"""

import json
import sys
import time
import zlib
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game import Match, ScenarioError
from game.engine.saves.chapters import decoded, framed
from game.engine.saves.container import MB, Cause, Parts, SaveError, packed, read_parts
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.rules.scenario import Scenario

MEMORY = 700 * MB
_HEAD = "language: 1\nname: Trial\nplayers: [2]\nmap: forest.tmx\nendings: {over: {title: Over}}\n"
_END = "play: [{end: over}]\n"
_WAITING = """phases: {main: {}}
actions: {rest: {during: main, wait: true, do: [WORK]}}
play: [{offer: {phase: main, to: seat_1}}]
"""


def _scenario(rules: str, *more: str) -> Scenario:
    files = {f"scenarios/trial/f{number}.yaml": text.encode() for number, text in enumerate(more)}
    include = f"include: [{', '.join(name.rpartition('/')[2] for name in files)}]\n"
    files["scenarios/trial/scenario.yaml"] = (_HEAD + include + rules).encode()
    return load_from(Content([shipped_folder()], files), "scenarios/trial", pictures=False)


def _rules(rules: Callable[[], str], more: Callable[[], list[str]] = list) -> Callable[[Path], object]:
    return lambda _: Match(_scenario(rules(), *more())).view(0)


def _steps(*steps: str) -> Callable[[Path], object]:
    listed = "".join(f"  - {step}\n" for step in ("let: {big: 'numbers(1, 20000)'}", *steps, "end: over"))
    return _rules(lambda: f"state: {{out: any}}\nplay:\n{listed}")


def _save(change: Callable[[Parts], Parts], work: str = "") -> Callable[[Path], object]:
    def attempt(path: Path) -> object:
        Match(_scenario(_WAITING.replace("WORK", work))).save(path)
        path.write_bytes(packed(change(read_parts(path))))
        if gap := Match.load(path).read_history():
            raise SaveError(Cause.DAMAGED, f"it opens, and says: {gap}")
        return None

    return attempt


def _bomb() -> bytes:
    """A gigabyte of zeros, as one compressed megabyte many times over."""
    stream = zlib.compressobj()
    first, block = (stream.compress(bytes(MB)) + stream.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + block * 1023


def _history(line: bytes, count: int = 1) -> Callable[[Parts], Parts]:
    def change(parts: Parts) -> Parts:
        header = json.dumps({**json.loads(parts.header), "entries": count}).encode()
        return parts._replace(header=header, history=zlib.compress(b"[]\n" + (line + b"\n") * count, 1), format=1)

    return change


def _position(**changes: Any) -> Callable[[Parts], Parts]:
    def change(parts: Parts) -> Parts:
        return parts._replace(position=zlib.compress(json.dumps(decoded(parts.position) | changes).encode(), 1))

    return change


def _chapter(count: int) -> Callable[[Parts], Parts]:
    def change(parts: Parts) -> Parts:
        header = json.dumps({**json.loads(parts.header), "entries": count}).encode()
        chapter = {"after": 0, "position": decoded(parts.position), "decisions": [json.loads(_REST)] * count}
        return parts._replace(header=header, history=parts.history + framed(chapter))

    return change


def _framed_bomb(parts: Parts) -> Parts:
    bomb = _bomb()
    return parts._replace(history=bomb + len(bomb).to_bytes(4))


def _each(count: int, form: str) -> str:
    return ", ".join(form.replace("#", str(number)) for number in range(count))


_PIECES = f"pieces: {{{_each(10, 'p#: {count: 1000}')}}}\n"
_OWNED_BY_ITSELF = "pieces: {p: {}}\nqueries: {same: {takes: {a: any}, is: a}}\nplay: [{set: {p.owner: same(p)}}, "
_REST = b'[0,"rest",[],[]]'
_HEAVY = "{repeat: 90, do: [{let: {n: 'numbers(1, 20000)'}}]}"
CASES: dict[str, Callable[[Path], object]] = {
    "endless loop": _steps("{while: 'true', do: [{set: {out: 1}}]}"),
    "endless recursion": _rules(lambda: "procedures: {again: [again]}\nplay: [again]\n"),
    "doubling list": _steps("{while: 'true', do: [{add: {big: big}}]}"),
    "squaring number": _steps("let: {n: 2}", "{while: 'true', do: [{set: {n: n * n}}]}"),
    "list of long lists": _steps("set: {out: '[big]'}", "{repeat: 14, do: [{add: {out: out}}]}"),
    "many long lists": _steps("set: {out: 'count([numbers(n, 20000) for n in big])'}"),
    "slow loop": _steps("{while: 'true', do: [{set: {out: '0 in big or sum(big)'}}]}"),
    "slow list": _steps("set: {out: 'count([n for n in big for m in [1, 2, 3, 4, 5, 6, 7, 8] if -n in big])'}"),
    "absent seat": _rules(
        lambda: _WAITING.replace("WORK", "").replace("seat_1", "same(p)").replace("play: [", _OWNED_BY_ITSELF)
    ),
    "too many moves": _rules(
        lambda: _WAITING.replace("do: [WORK]", "choose: {a: 'numbers(1, 9000)', b: 'numbers(1, 9000)'}")
    ),
    "python": _steps("set: {out: '().__class__.__base__.__subclasses__()'}"),
    "python tag": _rules(lambda: "values: {a: !!python/object/apply:builtins.len [[]]}\n" + _END),
    "deep brackets": _steps(f"set: {{out: '{'[' * 400}{']' * 400}'}}"),
    "deep yaml": _rules(lambda: f"values: {{a: {'[' * 50_000}{']' * 50_000}}}\n" + _END),
    "aliases": _rules(
        lambda: (
            "values:\n  a0: &a0 [1]\n" + "".join(f"  a{n + 1}: &a{n + 1} [{_each(9, f'*a{n}')}]\n" for n in range(9))
        )
    ),
    "aliases in many files": _rules(
        lambda: _END,
        lambda: [f"values: {{a{n}: &a [{_each(300, '1')}], b{n}: [{_each(300, '*a')}]}}" for n in range(190)],
    ),
    "many fields": _rules(lambda: f"kinds: {{piece: {{fields: {{{_each(20_000, 'f#: 1')}}}}}}}\n" + _PIECES + _END),
    "many looks": _rules(lambda: f"looks: [{_each(20_000, '{each: piece}')}]\n" + _PIECES + _END),
    "many mistakes": _rules(
        lambda: f"values: {{{_each(10_000, 'name_#: 1')}}}\nqueries: {{{_each(10_000, 'q#: nmae_#')}}}\n" + _END
    ),
    "save: expanding files": _save(lambda parts: parts._replace(files=_bomb())),
    "save: expanding position": _save(lambda parts: parts._replace(position=_bomb())),
    "save: expanding chapter": _save(_framed_bomb),
    "save: deep position": _save(lambda parts: parts._replace(position=zlib.compress(b"[" * 500_000))),
    "save: wide position": _save(lambda parts: parts._replace(position=zlib.compress(b"[" + b"[[]]," * 3_000_000))),
    "save: deep value": _save(_position(used=json.loads("[" * 300 + "]" * 300))),
    "save: many rules under way": _save(_position(under_way=[{"phase": "main", "to": "seat_1", "over": False}] * 9999)),
    "save: long chapter": _save(_chapter(100_000)),
    "save: heavy chapter": _save(_chapter(1000), _HEAVY),
    "save: pictures elsewhere": _save(lambda parts: parts._replace(shared=b'{"a.png": "../../a"}')),
    "format 1: expanding history": _save(lambda parts: parts._replace(history=_bomb(), format=1)),
    "save: deep header": _save(lambda parts: parts._replace(header=b"[" * 500_000)),
    "format 1: deep decision": _save(_history(b'[0,"rest",' + b"[" * 900 + b"]" * 900 + b",[]]")),
    "format 1: long decision": _save(_history(b"[" + b"[]," * 5_000_000 + b"[]]")),
    "format 1: too many decisions": _save(_history(_REST, 1_000_000)),
    "format 1: heavy decisions": _save(_history(_REST, 200_000), _HEAVY),
    "save: file outside": _save(lambda parts: parts._replace(files=zlib.compress(b'{"../a.yaml": 1}\nx'))),
}


def main(names: list[str]) -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    failed = False
    with TemporaryDirectory() as scratch:
        for name in names or CASES:
            start = time.process_time()
            try:
                CASES[name](Path(scratch, "hostile.lantern"))
                outcome, failed = "NOT REFUSED", True
            except (SaveError, ScenarioError) as error:
                outcome = str(error).split("\n")[-1].replace(scratch, "")[:170]
            print(f"{name}: {time.process_time() - start:.1f} s: {outcome}", flush=True)
    return int(failed)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    sys.exit(main(parser.parse_args().names))
