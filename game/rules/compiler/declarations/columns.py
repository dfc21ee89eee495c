"""Declares a field for each column of a spreadsheet that the rules do not declare."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import reduce

from game.rules.compiler.declarations.kinds import NUMBER, TEXT, TRUTH, Field, Kind, Type, joined
from game.rules.reading.decks import OWN_COLUMNS
from game.rules.reading.shapes import Report, Source
from game.rules.spreadsheet.cells import TRUTHS, Cell, placed, readings

_BUILT_IN = ("place", "space", "owner", "pieces", "neighbours", "number")
_WITH_UNIT = re.compile(r"[-(]?[$€£¥]\s?[-\d.,\s]+\)?|-?\d[\d.,\s]*([$€£¥%]|\s[A-Za-z]{1,3}\.?)")
_MEANT = {
    **dict.fromkeys(("quantity", "qty", "copies", "amount", "anzahl"), "count"),
    **dict.fromkeys(("image", "art", "bild"), "picture"),
}


def declare_columns(kinds: Mapping[str, Kind], report: Report) -> None:
    """Such a field belongs to the narrowest kind that all the spreadsheet's rows are of."""
    rows: dict[str, list[Kind]] = {}
    cells: dict[str, dict[str, list[Cell]]] = {}
    for kind in kinds.values():
        rows.setdefault(kind.record.where.file, []).append(kind)
        for name, node in (kind.record["has"] or {}).items():
            if isinstance(node, Cell):
                cells.setdefault(node.where.file, {}).setdefault(str(name), []).append(node)
    for file, columns in cells.items():
        pieces = rows.get(file, [])
        parents = {piece.parent: None for piece in pieces if piece.parent}
        owner = reduce(joined, [parent.type for parent in parents] or [kinds["piece"].type]).kind or kinds["piece"]
        declared = {field.name for field in owner.fields_in_reach()}
        given = {key for piece in pieces for key in piece.record} | {"id", *columns}
        lacking = {*OWN_COLUMNS, *declared} - {*given, *_BUILT_IN}
        for name, column in columns.items():
            first = column[0].column
            if cause := _unfit(name, declared, lacking):
                report.error(first.where, f"{placed(first.where, first.heading)}: {cause}")
                for piece in pieces:
                    (piece.record["has"] or {}).pop(name, None)
            elif name not in declared:
                owner.fields[Source.at(first.where, name)] = Field(name, _type(name, column, report), first.where)


def _unfit(name: str, declared: set[str], lacking: set[str]) -> str | None:
    if name in _BUILT_IN:
        return f'"{name}" is a field of the language; change the heading, or give it another name under "columns"'
    near = [_MEANT[name]] if _MEANT.get(name) in lacking else get_close_matches(name, sorted(lacking), 1, 0.8)
    if near and name not in declared:
        return f'did you mean "{near[0]}"? If not, declare "{name}" among the fields of its kind'
    return None


def _type(name: str, cells: list[Cell], report: Report) -> Type:
    types = [NUMBER if readings(cell.text) else TRUTH if cell.text.casefold() in TRUTHS else TEXT for cell in cells]
    usual = max((TEXT, NUMBER, TRUTH), key=types.count)
    if set(types) == {TEXT} and all(_WITH_UNIT.fullmatch(cell.text) for cell in cells):
        cause = f'{cells[0].quoted} is a number with a unit; take the units away, or declare "{name}: text" in its kind'
        report.error(cells[0].where, cells[0].says(cause))
    if len(set(types)) == 1:
        return usual
    odd = next(cell for cell, type in zip(cells, types, strict=True) if type != usual)
    cause = f"{odd.quoted} is unlike the others in its column, each of which is {usual}"
    report.error(odd.where, odd.says(f'{cause}; mend it, or declare the field in its kind, as in "{name}: text"'))
    return TEXT
