"""Reads plain data from YAML: numbers, truth, names, lists and tables."""

import re
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from game.files.problems import suggestion
from game.rules.compiler.declarations.kinds import (
    ANY,
    DIRECTION,
    NONE,
    NUMBER,
    SIMPLE_TYPES,
    TEXT,
    TRUTH,
    Kind,
    Type,
    fits,
    joined,
    list_of,
)
from game.rules.compiler.declarations.undeclared import Undeclared
from game.rules.reading.shapes import Report, Source, found, with_colons
from game.rules.runtime.limits import LIST_DEPTH
from game.rules.runtime.values import Lookup, Value
from game.rules.spreadsheet.cells import TICKS, TRUTHS, Cell, as_name, readings
from game.rules.yamlfile import Map, Node, Scalar, Seq

_NUMBER = re.compile(r"[+-]?[0-9]{1,15}(\.[0-9]{1,15})?")
_WORDS = {"true": True, "false": False, "yes": True, "no": False, "none": None, "null": None}


class Datum(NamedTuple):
    value: Value
    type: Type


def empty_value(type: Type) -> Value:
    blanks = {"number": 0, "truth": False, "list": (), "table": Lookup(), "text": None if type.terms else ""}
    return blanks.get(type.name)


class DataReader:
    """Names may stand for terms and single things. Before the things exist, only the types are right."""

    def __init__(
        self,
        report: Report,
        kinds: Mapping[str, Kind],
        term_sets: Mapping[str, tuple[str, ...]],
        undeclared: Undeclared,
    ) -> None:
        self.undeclared = undeclared
        self.report = report
        self.kinds = kinds
        self.term_sets = term_sets
        self.used: set[str] = set()

    def term_type(self, word: str) -> Type | None:
        sets = [terms for terms in self.term_sets.values() if word in terms]
        return Type("text", terms=tuple(term for terms in sets for term in terms)) if sets else None

    def named_type(self, text: str) -> Type | None:
        if text == "list" or text.startswith("list of "):
            item = self.named_type(text[8:].strip() or "any") if len(text) < 100 else None
            return item and list_of(item)
        self.used.add(text)
        if text in self.term_sets:
            return Type("text", terms=self.term_sets[text])
        return self.kinds[text].type if text in self.kinds else SIMPLE_TYPES.get(text)

    def is_type(self, text: str) -> bool:
        """Where a value could stand too: a term or a single thing is then that value, though a type has its name."""
        if text in self.kinds:
            return not self.kinds[text].single
        return not self.term_type(text) and self.named_type(text) is not None

    def type(self, source: Source | None) -> Type:
        type = ANY if source is None else self.named_type(source)
        if source is not None and type is None:
            advice = suggestion(source.split()[-1] if source else "", [*SIMPLE_TYPES, *self.kinds, *self.term_sets])
            self.report.error(source.where, f'there is no type or kind "{source}"{advice}')
        return type or ANY

    def read(self, node: Node, wanted: Type = ANY, depth: int = 0) -> Datum:
        if isinstance(node, Cell):
            try:
                return Datum(self._cell(node, wanted), wanted)
            except ValueError as error:
                self.report.error(node.where, node.says(str(error)))
                return Datum(empty_value(wanted), wanted)
        if isinstance(node, Scalar):
            datum = self._scalar(node, wanted)
        elif depth == LIST_DEPTH:
            self.report.error(node.where, f"lists and tables are nested past the limit of {LIST_DEPTH}")
            return Datum(None, ANY)
        elif isinstance(node, Seq):
            items = [self.read(item, wanted.items, depth + 1) for item in node.items]
            datum = Datum(tuple(item.value for item in items), list_of(_common(items)))
        else:
            datum = self._table(node, wanted, depth)
        if not fits(datum.type, wanted):
            self.report.error(node.where, f"expected {wanted} here, but found {found(node)}")
            return Datum(empty_value(wanted), wanted)
        return datum

    def _cell(self, cell: Cell, wanted: Type) -> Value:
        """The field's type alone says how a spreadsheet's cell is read. Raises ValueError with the cause."""
        if wanted == NUMBER or (wanted == ANY and readings(cell.text)):
            return cell.number()
        if wanted in (TEXT, ANY):
            return cell.text
        if wanted.name == "list" and wanted.items.name != "list":
            return tuple(self._cell(item, wanted.items) for item in cell.items())
        if wanted == TRUTH and (truth := (TRUTHS | TICKS).get(cell.text.casefold())) is not None:
            return truth
        if not (wanted == TRUTH or wanted.terms or wanted.kind):
            raise ValueError(f"a cell cannot hold {wanted}; give this field its value in the rules")
        self.used.add(word := as_name(cell.text))
        if wanted != TRUTH and word in (*wanted.terms, "none"):
            return None if word == "none" else word
        if wanted.kind and (kind := self.kinds.get(word)) and kind.single and fits(kind.type, wanted):
            return kind.things[0] if kind.things else None
        expected = f"one of {', '.join(wanted.terms)}" if wanted.terms else wanted
        raise ValueError(f"expected {expected} here, but found {cell.quoted}")

    def _table(self, node: Map, wanted: Type, depth: int) -> Datum:
        entries = with_colons(node, self.report)
        keys = [self._scalar(key, ANY).value for key, _ in entries]
        items = [self.read(item, wanted.items, depth + 1) for _, item in entries]
        return Datum(Lookup(zip(keys, [item.value for item in items], strict=True)), Type("table", _common(items)))

    def _scalar(self, node: Scalar, wanted: Type) -> Datum:
        text = node.text
        if wanted.terms and text not in (*wanted.terms, "none"):
            self.report.error(node.where, f'expected one of {", ".join(wanted.terms)} here, but found "{text[:40]}"')
            return Datum(None, NONE)
        if wanted == TEXT or (not node.plain and wanted == ANY):
            return Datum(text, TEXT)
        if match := _NUMBER.fullmatch(text):
            return Datum(float(text) if match[1] else int(text), NUMBER)
        if text.lower() in _WORDS:
            value = _WORDS[text.lower()]
            return Datum(value, NONE if value is None else TRUTH)
        self.used.add(text)
        if (kind := self.kinds.get(text)) and kind.single:
            return Datum(kind.things[0] if kind.things else None, kind.type)
        if term := self.term_type(text):
            return Datum(text, term)
        if text in DIRECTION.terms:
            return Datum(text, DIRECTION)
        known = [*(name for name, kind in self.kinds.items() if kind.single), *_WORDS]
        advice = suggestion(text, [*known, *(term for terms in self.term_sets.values() for term in terms)])
        if wanted in (NUMBER, TRUTH):
            self.report.error(node.where, f"expected {wanted} here, but found {found(node)}")
        elif undeclared := self.undeclared.space(text):
            self.report.error(node.where, undeclared)
        else:
            advice = advice or "; if it is text, put it in quotes"
            self.report.error(node.where, f"{found(node)} is not a number, term, piece or space{advice}")
        return Datum(None, ANY)


def _common(items: list[Datum]) -> Type:
    common = reduce(joined, [item.type for item in items], NONE)
    return ANY if common == NONE else common
