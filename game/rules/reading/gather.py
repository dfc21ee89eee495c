"""Gathers a scenario's files, through `include` and `extends`, into one set of sections."""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from game.files.content import Content
from game.files.problems import ScenarioError, Where, suggestion
from game.rules.reading.decks import deck, with_typed_keys
from game.rules.reading.grammar.common import LANGUAGE
from game.rules.reading.grammar.sections import FILE_KEYS, SECTIONS
from game.rules.reading.grammar.things import SPREADSHEETS
from game.rules.reading.headings import entries_of
from game.rules.reading.shapes import ListOf, Named, Rec, Report, Source, found, is_name, likely_meant, with_colons
from game.rules.spreadsheet.cells import Cell
from game.rules.spreadsheet.rows import ENDINGS, HOW_TO_SAVE
from game.rules.yamlfile import Map, Node, Scalar, Seq, is_blank, read_yaml
from game.rules.yamlfile.source import MAX_BYTES

MOST_FILES = 200
MOST_BYTES = 4 * 1024 * 1024
MOST_VALUES = 300_000
_ADDING_UP = ("triggers", "modifiers", "looks", "score", "fields")


@dataclass(frozen=True)
class Part:
    """One entry of a section, or a whole section that has no entries."""

    section: str
    key: Scalar | None
    node: Node
    file: str
    condition: Source | None
    """The `while` of its file."""

    @property
    def address(self) -> str | None:
        """What no other part of the scenario may be called."""
        if self.section in _ADDING_UP:
            return None
        return self.section if self.key is None else f"{self.section}.{self.key.text}"


@dataclass
class Gatherer:
    content: Content
    report: Report
    files: list[str] = field(default_factory=list)
    incomplete: bool = False
    """A file could not be read."""
    size: int = 0
    """Bytes read, and characters that aliases stand for."""
    values: int = 0
    brief: bool = False
    """Included files are left unread."""

    def scenario(self, folder: str, where: Where) -> list[Part]:
        name = f"{folder}/scenario.yaml"
        root = self._open(name, where)
        if root is None:
            return []
        if not root.entries:
            raise ScenarioError.at(root.where, f'this file is empty; a scenario begins with "language: {LANGUAGE}"')
        self._check_language(root)
        parts = self._unique(self._parts(name, root, None))
        base = self._setting(root, "extends")
        if base is None:
            return parts
        if not self.content.exists(f"scenarios/{base}/scenario.yaml"):
            raise ScenarioError.at(base.where, f'there is no scenario "{base}" to extend')
        inherited = self.scenario(f"scenarios/{base}", base.where)
        for unwanted in () if self.brief else self._setting(root, "without") or ():
            names = {n for p in inherited for n in (p.address, p.file.removeprefix(f"scenarios/{base}/")) if n}
            if unwanted not in names:
                self.report.error(unwanted.where, f'"{base}" has no "{unwanted}"{suggestion(unwanted, names)}')
            inherited = [p for p in inherited if unwanted != p.address and p.file != f"scenarios/{base}/{unwanted}"]
        return overlaid(_for_variant(inherited, parts), parts)

    def further(self, references: Iterable[Source]) -> list[Part]:
        """The parts of more files, each named from the file that refers to it. None is read twice."""
        parts: list[Part] = []
        for reference in references:
            beside = next(name for name in self.files if self.content.shown(name) == reference.where.file)
            name = self.content.join(posixpath.dirname(beside), reference, reference.where)
            if name not in self.files and (root := self._open(name, reference.where)) is not None:
                parts += self._parts(name, root, None)
        return self._unique(parts)

    def with_rules(self, parts: list[Part], name: str, root: Node) -> list[Part]:
        """With the sections that the file `name` holds under one of its keys, as a variant would have them."""
        if not isinstance(root, Map):
            self.report.error(root.where, f'expected sections such as "procedures:" here, but found {found(root)}')
            return parts
        return overlaid(parts, self._unique(self._parts(name, root, None)))

    def _admit(self, name: str, where: Where) -> bool:
        if name in self.files:
            self.report.error(where, f'"{name}" is already part of this scenario')
            return False
        if len(self.files) == MOST_FILES:
            raise ScenarioError.at(where, f"the scenario has more than the limit of {MOST_FILES} files")
        self.files.append(name)
        self._check_size(where)
        return True

    def _open(self, name: str, where: Where) -> Map | None:
        if not self._admit(name, where):
            return None
        try:
            data = self.content.read(name, where)
            self.size += len(data) if len(data) <= MAX_BYTES else 0
            root = read_yaml(data, self.content.shown(name))
        except ScenarioError as error:
            self.report.problems += error.problems
            self.incomplete = True
            return None
        values, characters = _weight(root)
        self.values += values
        self.size += max(characters - len(data), 0)
        self._check_size(where)
        if not isinstance(root, Map):
            self.report.error(root.where, f'expected sections such as "actions:" here, but found {found(root)}')
            self.incomplete = True
            return None
        return root

    def _check_size(self, where: Where) -> None:
        if self.size > MOST_BYTES or self.values > MOST_VALUES:
            limit = f"{MOST_BYTES >> 20} MB or {MOST_VALUES:,} values"
            raise ScenarioError.at(where, f"the scenario's files together are past the limit of {limit}")

    def _setting(self, root: Map, key: str) -> Any:
        node = root.get(key)
        return None if node is None else FILE_KEYS[key].shape.read(node, self.report)

    def _check_language(self, root: Map) -> None:
        node = root.get("language")
        if node is None:
            self.report.error(root.where, f'a scenario begins with "language: {LANGUAGE}"')
        elif (version := self._setting(root, "language") or LANGUAGE) > LANGUAGE:
            raise ScenarioError.at(
                node.where, f"this game is written in language {version}, and this is {LANGUAGE}; update Lanternfall"
            )

    def _parts(self, name: str, root: Map, condition: Source | None) -> list[Part]:
        if own := self._setting(root, "while"):
            condition = Source.at(own.where, f"({condition}) and ({own})") if condition else own
        parts: list[Part] = []
        for key, node in with_colons(root, self.report):
            section = key.text
            if section not in SECTIONS and section not in FILE_KEYS and (meant := likely_meant(section, SECTIONS)):
                self.report.error(key.where, f'there is no section "{section[:60]}"; did you mean "{meant}"?')
                section = meant
                if root.get(meant) is not None:
                    continue
            if section in ("language", "extends", "without") and not name.endswith("/scenario.yaml"):
                self.report.error(key.where, f'"{section}" belongs in scenario.yaml')
            elif section in FILE_KEYS or (section in SECTIONS and is_blank(node) and not SECTIONS[section].required):
                continue
            elif section not in SECTIONS:
                advice = suggestion(section, [*SECTIONS, *FILE_KEYS]) or "; should it be indented?"
                self.report.error(key.where, f'there is no section "{section[:60]}"{advice}')
                self.incomplete |= likely_meant(section, ["include", "continued_in", "extends"]) is not None
            elif isinstance(SECTIONS[section].shape, Named) and isinstance(node, Map):
                for entry in entries_of(section, node, self.report):
                    part = Part(*entry, name, condition)
                    parts += self._rows(part) if part.address == "pieces.from" else [part]
            else:
                parts.append(Part(section, None, node, name, condition))
        parts += [replace(part, file=name) for part in self._listed("continued_in", name, root, condition)]
        return parts + self._listed("include", name, root, condition)

    def _listed(self, key: str, name: str, root: Map, condition: Source | None) -> list[Part]:
        """The parts of the files that this one lists under the key."""
        parts: list[Part] = []
        for reference in () if self.brief else self._setting(root, key) or ():
            other = self.content.join(posixpath.dirname(name), reference, reference.where)
            if (included := self._open(other, reference.where)) is not None:
                parts += self._parts(other, included, condition)
        return parts

    def _rows(self, part: Part) -> list[Part]:
        """The pieces in the spreadsheets that `from` names. No piece has that name, as it is a word of Python's."""
        parts: list[Part] = []
        problems = len(self.report.problems)
        for record in () if self.brief else SPREADSHEETS.shape.read(part.node, self.report):
            if (reference := record["file"]) is None:
                continue
            name = self.content.join(posixpath.dirname(part.file), reference, reference.where)
            if not name.lower().endswith(ENDINGS):
                self.report.error(reference.where, f'"{reference[:100]}" is not a CSV file; {HOW_TO_SAVE}')
            elif self._admit(name, reference.where):
                try:
                    data = self.content.read(name, reference.where)
                    for key, row in deck(data, self.content.shown(name), record, self.report):
                        parts.append(Part("pieces", key, row, name, part.condition))
                        self.values += _weight(row)[0] // 2
                    self.size += len(data)
                except ScenarioError as error:
                    self.report.problems += error.problems
                self._check_size(reference.where)
        self.incomplete |= len(self.report.problems) > problems
        return parts

    def _unique(self, parts: list[Part]) -> list[Part]:
        """Reports what is declared twice, but for a spreadsheet's row, to which one entry may add keys."""
        rows = {part.address: part for part in parts if isinstance(part.key, Cell)}
        joined: dict[int, Part | None] = {}
        for part in parts:
            row = None if isinstance(part.key, Cell) else rows.pop(part.address, None)
            if row and isinstance(row.node, Map) and isinstance(part.node, Map):
                node = with_typed_keys(row.node, part.node, self.report)
                joined |= {id(row): replace(row, node=node, condition=part.condition or row.condition), id(part): None}
        parts = [kept for part in parts if (kept := joined.get(id(part), part))]
        seen: dict[str, Part] = {}
        for part in parts:
            if part.address and (first := seen.setdefault(part.address, part)) is not part:
                there = (first.key or first.node).where
                message = f'"{part.address}" is already declared at {there}'
                if isinstance(part.key, Cell):
                    message = part.key.says(f"{part.key.quoted} is already the id at {there}; give each row its own")
                self.report.error((part.key or part.node).where, message)
        return parts


def _weight(root: Node) -> tuple[int, int]:
    """Its values and characters, counting what an alias stands for each time."""
    nodes, characters = [root], 0
    for node in nodes:
        if isinstance(node, Scalar):
            characters += len(node.text)
        else:
            nodes += node.items if isinstance(node, Seq) else [part for entry in node.entries for part in entry]
    return len(nodes), characters


def _for_variant(inherited: list[Part], own: list[Part]) -> list[Part]:
    """A variant with its own `map`, or its own option `board`, is not played on the boards that it would inherit."""
    if not any(part.address in ("map", "options.board") for part in own):
        return inherited
    dropped = ("boards",) if any(part.section == "boards" for part in own) else ("boards", "rules_for")
    return [part for part in inherited if part.section not in dropped]


def overlaid(inherited: list[Part], own: list[Part]) -> list[Part]:
    changes = {part.address: part for part in own if part.address}
    merged = []
    for old in inherited:
        new = changes.pop(old.address, None) if old.address else None
        if new and old.section != "values" and isinstance(old.node, Map) and isinstance(new.node, Map):
            entries = {key.text: (key, value) for key, value in old.node.entries + new.node.entries}
            node = Map(new.node.where, tuple(entries.values()), None)
            new = Part(new.section, new.key, node, new.file, new.condition or old.condition)
        merged.append(new or old)
    return merged + [part for part in own if part.address is None or part.address in changes]


def procedure_names(parts: Iterable[Part]) -> set[str]:
    return {part.key.text for part in parts if part.key and part.section == "procedures" and is_name(part.key.text)}


def read_sections(parts: Iterable[Part], sections: Iterable[str], where: Where, report: Report) -> Rec:
    """Reads the named sections by their shapes. A record also gets its file's condition, under `while`."""
    read = Rec(where)
    for name in sections:
        shape = SECTIONS[name].shape
        read[name] = {} if isinstance(shape, Named) else [] if isinstance(shape, ListOf) else None
    given = set()
    for part in parts:
        if part.section not in read:
            continue
        given.add(part.section)
        node = Map(part.key.where, ((part.key, part.node),), None) if part.key else part.node
        value = SECTIONS[part.section].shape.read(node, report)
        entries = value.values() if part.key else value if part.section in _ADDING_UP else ()
        for entry in entries:
            if isinstance(entry, Rec):
                entry["while"] = part.condition
        if part.key:
            read[part.section].update(value)
        elif part.section in _ADDING_UP:
            read[part.section] += value
        else:
            read[part.section] = value
    for name in read:
        if SECTIONS[name].required and name not in given:
            report.error(
                where, f'the scenario needs "{name}": {SECTIONS[name].doc[0].lower()}{SECTIONS[name].doc[1:-1]}'
            )
    return read


def keeps_secrets(node: Node) -> bool:
    """Whether anything here is shown to some seats and not to others."""
    if isinstance(node, Seq):
        return any(map(keeps_secrets, node.items))
    if not isinstance(node, Map):
        return False
    return any(
        (key.text == "seen_by" and not (isinstance(value, Scalar) and value.text in ("everyone", "nobody")))
        or key.text in ("secret", "choose_together")
        or keeps_secrets(value)
        for key, value in node.entries
    )
