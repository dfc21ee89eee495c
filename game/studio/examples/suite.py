"""Reads the files in a scenario's `examples` folder, and compiles the scenario on each map that they bring."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import game.rules.words  # noqa: F401  (registers the language's words)
from game.engine.match import Match
from game.engine.scripts.script import Script
from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where
from game.rules.compiler.body import compile_steps
from game.rules.compiler.passes import compile_scenario, declared
from game.rules.compiler.scope import Scope
from game.rules.compiler.sections.scripts import compile_line, compile_opening
from game.rules.compiler.unit import Unit
from game.rules.library import read_on_board
from game.rules.program.script import Line
from game.rules.reading.boards import files_of_boards
from game.rules.reading.gather import Gatherer, procedure_names
from game.rules.reading.shapes import Rec, Report, Source, is_name
from game.rules.scenario import Scenario
from game.rules.yamlfile import Map, Node, Scalar, Seq, read_yaml
from game.studio.examples.grammar import FILE


@dataclass(frozen=True)
class Example:
    name: str
    rules: tuple[str, ...]
    where: Where
    record: Rec
    """With its file's defaults filled in."""


class Suite:
    def __init__(self, content: Content, folder: str, files: list[Rec], passed_over: Sequence[str] = ()) -> None:
        self.passed_over = passed_over
        """The names of the examples that were not read."""
        self._content, self._folder, self._files = content, folder, files
        self._scenarios: dict[tuple[str | None, str | None], tuple[Scenario, Unit] | ScenarioError] = {}
        self.examples = [_example(file, record) for file in files for record in file["examples"] or ()]

    def run(self, example: Example) -> tuple[Problem, ...]:
        """What is wrong, if anything."""
        try:
            self.match(example)
        except ScenarioError as error:
            return error.problems
        return ()

    def match(self, example: Example, *, played: bool = True) -> Match:
        """As it stands at the end of the example, or else before its first line. Raises ScenarioError."""
        script, lines = self.script(example, played=played)
        if played:
            script.run(lines)
            script.finish()
        return script.match

    def script(self, example: Example, *, played: bool = True) -> tuple[Script, list[Line]]:
        """Before its first line, with those that are to be `played`. Raises ScenarioError."""
        record = example.record
        scenario, unit = self._scenario(record["map"], record["options"].get("board"))
        try:
            opening, given = compile_opening(unit, record), scenario.play
            if record["given"] and not record["position"]:
                given = compile_steps(Scope(unit), unit.fresh("example"), record["given"], record.where)
            lines = [line for each in record["then"] or () if played for line in compile_line(unit, each)]
            if problems := [problem for problem in unit.report.problems if not problem.warning]:
                raise ScenarioError(problems)
        finally:
            unit.report.problems.clear()
        return Script(scenario, opening, given), lines

    def _scenario(self, map: Source | None, board: Source | None = None) -> tuple[Scenario, Unit]:
        if (map, board) not in self._scenarios:
            try:
                self._scenarios[map, board] = self._compile(map, board)
            except ScenarioError as error:
                self._scenarios[map, board] = error
        if isinstance(found := self._scenarios[map, board], ScenarioError):
            raise found
        return found

    def _compile(self, map: Source | None, chosen: Source | None) -> tuple[Scenario, Unit]:
        report = Report()
        sections, about, board = read_on_board(self._content, self._folder, report, chosen, pictures=False, map=map)
        # The examples' own steps may set fields that the rules never change.
        sections["examples"] = self._files
        for file in self._files:
            for section in ("procedures", "pieces"):
                for name, entry in (file[section] or {}).items():
                    if sections[section].setdefault(name, entry) is not entry:
                        report.error(name.where, f'there is already a {section[:-1]} "{name}"')
        unit = declared(sections, about, board, None, report)
        return compile_scenario(unit, board, self._content, self._folder), unit


def _example(file: Rec, own: Rec) -> Example:
    record = Rec(own.where)
    record.update({**file, **own, "options": {**(file["options"] or {}), **(own["options"] or {})}})
    record["given"] = (file["given"] or []) + (own["given"] or [])
    return Example(str(own["name"]), tuple(map(str, own["rule"] or ())), own.where, record)


def _procedures(content: Content, folder: str, roots: list[Node]) -> set[str]:
    """The names of those that the examples may call. What is wrong with the scenario is told when one is run."""
    declared = [root.get("procedures") for root in roots if isinstance(root, Map)]
    names = {key.text for node in declared if isinstance(node, Map) for key, _ in node.entries if is_name(key.text)}
    with suppress(ScenarioError):
        gatherer = Gatherer(content, Report())
        parts = gatherer.scenario(folder, Where(folder))
        names |= procedure_names(parts)
        names |= procedure_names(gatherer.further(files_of_boards(parts)))
    return names


def _thinned(root: Node, only: Collection[str], passed_over: list[str]) -> Node:
    """A file with just the examples of these names. The names of the others are added to `passed_over`."""
    if not isinstance(root, Map) or not isinstance(examples := root.get("examples"), Seq):
        return root
    names = [n.text if isinstance(e, Map) and isinstance(n := e.get("name"), Scalar) else "" for e in examples.items]
    passed_over += [name for name in names if name not in only]
    kept = replace(examples, items=tuple(e for e, name in zip(examples.items, names, strict=True) if name in only))
    return replace(root, entries=tuple((key, kept if node is examples else node) for key, node in root.entries))


def load_suite(content: Content, folder: str, *, source: str = "", only: Collection[str] | None = None) -> Suite:
    """With `source`, that scenario's examples are played by this one's rules. `only` names the examples to read.

    Raises ScenarioError if a file of examples cannot be read.
    """
    report, roots = Report(), []
    for name in content.names_in(f"{source or folder}/examples"):
        if name.endswith(".yaml"):
            shown = content.shown(name)
            try:
                roots.append(read_yaml(content.read(name, Where(shown)), shown))
            except ScenarioError as error:
                report.problems += error.problems
    passed_over: list[str] = []
    roots = roots if only is None else [_thinned(root, only, passed_over) for root in roots]
    report.procedures = _procedures(content, folder, roots) if roots else set()
    files = [FILE.read(root, report) for root in roots]
    if report.failed:
        raise ScenarioError(sorted(report.problems))
    return Suite(content, folder, files, passed_over)
