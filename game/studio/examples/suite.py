"""Reads the files in a scenario's `examples` folder, and compiles the scenario on each map that they bring."""

from contextlib import suppress
from dataclasses import dataclass

import game.rules.words  # noqa: F401  (registers the language's words)
from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where
from game.rules.compiler.passes import compile_scenario, declared
from game.rules.compiler.unit import Unit
from game.rules.library import read_on_board
from game.rules.reading.boards import files_of_boards
from game.rules.reading.gather import Gatherer, procedure_names
from game.rules.reading.shapes import Rec, Report, Source, is_name
from game.rules.scenario import Scenario
from game.rules.yamlfile import Map, Node, read_yaml
from game.studio.examples.grammar import FILE
from game.studio.examples.script import Script


@dataclass(frozen=True)
class Example:
    name: str
    rules: tuple[str, ...]
    where: Where
    record: Rec
    """With its file's defaults filled in."""


class Suite:
    def __init__(self, content: Content, folder: str, files: list[Rec]) -> None:
        self._content, self._folder, self._files = content, folder, files
        self._scenarios: dict[tuple[str | None, str | None], tuple[Scenario, Unit] | ScenarioError] = {}
        self.examples = [_example(file, record) for file in files for record in file["examples"] or ()]

    def run(self, example: Example) -> tuple[Problem, ...]:
        """What is wrong, if anything."""
        try:
            Script(*self._scenario(example.record["map"], example.record["options"].get("board")), example.record).run()
        except ScenarioError as error:
            return error.problems
        return ()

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
        for space in unit.kinds["space"].things:
            unit.names.setdefault(space.id, unit.fixed(space, unit.kinds["space"].type))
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


def load_suite(content: Content, folder: str) -> Suite:
    """Raises ScenarioError if a file of examples cannot be read."""
    report, roots = Report(), []
    for name in content.names_in(f"{folder}/examples"):
        if name.endswith(".yaml"):
            shown = content.shown(name)
            try:
                roots.append(read_yaml(content.read(name, Where(shown)), shown))
            except ScenarioError as error:
                report.problems += error.problems
    report.procedures = _procedures(content, folder, roots)
    files = [FILE.read(root, report) for root in roots]
    if report.failed:
        raise ScenarioError(sorted(report.problems))
    return Suite(content, folder, files)
