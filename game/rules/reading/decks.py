"""Makes an entry of `pieces` of each row of a spreadsheet, as if it had been typed."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.files.problems import Where, suggestion
from game.rules.reading.grammar.common import MOST_ALIKE
from game.rules.reading.shapes import Rec, Report, is_name
from game.rules.spreadsheet.cells import Cell, Column, as_name, placed
from game.rules.spreadsheet.rows import Row, read_rows
from game.rules.yamlfile import Map, Node, Scalar

OWN_COLUMNS = ("id", "name", "is", "count", "picture", "text", "story", "starts_in")
"""Every other column is a field."""
USUAL_KIND = "card"
_TOTAL = re.compile(r"((grand|sub) ?)?(totals?|sum|summe|gesamt|totaal|totale|somme|suma):?", re.IGNORECASE)


def deck(data: bytes, file: str, record: Rec, report: Report) -> Iterator[tuple[Cell, Map]]:
    """Each row's name and keys. `record` is what the rules say under `from`."""
    renamed = {heading.casefold(): name for heading, name in (record["columns"] or {}).items()}
    needed = {"id", "name", *(heading for heading, name in renamed.items() if name in ("id", "name"))}
    headings, *rows = read_rows(data, file, needed)
    for heading in record["columns"] or ():
        if heading.casefold() not in map(str.casefold, headings.texts.values()):
            advice = suggestion(heading, headings.texts.values())
            report.error(heading.where, f'"{record["file"]}" has no column "{heading[:40]}"{advice}')
    columns = _columns(headings, file, renamed, {"point": ".", "comma": ","}.get(record["decimal"]), report)
    rows = [row for row in rows if row.texts != headings.texts and not next(iter(row.texts.values())).startswith("# ")]
    cards = [cells for row in rows if (cells := _cells(row, columns))]
    if not cards:
        report.error(Where(file, headings.number), "there are no rows under the headings; add one for each card")
    _check_foot(rows, headings, file, report)
    kind = Scalar((record["is"] or record["file"]).where, record["is"] or USUAL_KIND, True)
    taken = Counter(as_name(cells["id"].text) for cells in cards if "id" in cells)
    for cells in cards:
        count = _count(cells.get("count"), report)
        if key := _id(cells, kind.text, int(count.text) if count else 0, taken, report):
            yield key, _entry(key.where, cells, kind, count)


def _columns(
    headings: Row, file: str, renamed: dict[str, str], decimal: str | None, report: Report
) -> dict[str, Column]:
    columns: dict[str, Column] = {}
    for number, heading in headings.texts.items():
        where = Where(file, headings.number, number)
        name = str(renamed.get(heading.casefold()) or as_name(heading))
        if name == "none" or (heading.startswith("#") and heading.casefold() not in renamed):
            continue
        if name in columns:
            cause = f'"{name}" is already the column at {placed(columns[name].where)}; rename one of them'
        elif name not in OWN_COLUMNS and not is_name(name):
            cause = 'this cannot name a field; change it, or give it a name under "columns" in the rules'
        else:
            columns[name] = Column(heading, where, decimal)
            continue
        report.error(where, f"{placed(where, heading)}: {cause}")
    return columns


def _cells(row: Row, columns: dict[str, Column]) -> dict[str, Cell]:
    cells = {}
    for name, column in columns.items():
        if text := row.texts.get(column.where.column):
            cells[name] = Cell(Where(column.where.file, row.number, column.where.column), text, False, column=column)
            column.texts.append(text)
    return cells


def _check_foot(rows: list[Row], headings: Row, file: str, report: Report) -> None:
    """A sum or a remark under the cards would otherwise be dealt with them."""
    for above, row in zip(rows[-4:], rows[-4:][1:], strict=False):
        column, text = next(iter(row.texts.items()))
        apart = len(row.texts) == 1 < len(above.texts) and (row.number > above.number + 1 or text == "```")
        if apart or _TOTAL.fullmatch(text):
            where = Where(file, row.number, column)
            advice = 'delete the row or begin it with "# ", or if it is a card, move it up'
            cause = f'"{text[:40]}" looks like a {"note" if apart else "total"}, not a card; {advice}'
            report.error(where, f"{placed(where, headings.texts[column])}: {cause}")


def _count(cell: Cell | None, report: Report) -> Scalar | None:
    """None for one piece, which then has the row's own id."""
    if cell is None:
        return None
    try:
        count = cell.number()
        if not isinstance(count, int) or not 0 <= count <= MOST_ALIKE:
            raise ValueError(f"a count is a whole number from 0 to {MOST_ALIKE:,}, not {cell.quoted}")
    except ValueError as error:
        report.error(cell.where, cell.says(str(error)))
        return None
    return None if count == 1 else Scalar(cell.where, str(count), True)


def _id(cells: dict[str, Cell], kind: str, count: int, taken: Counter[str], report: Report) -> Cell | None:
    """One that is made from a name begins with the kind, so that no card's name can take a word of the rules."""
    if given := cells.pop("id", None):
        id = as_name(given.text)
        id = f"{kind}_{id}" if id[:1].isdigit() else id
        if is_name(id) and id not in ("true", "false", "none"):
            return replace(given, text=id)
        cause = f"{given.quoted} cannot be an id, which has letters a to z and digits, and is no word of the language"
        report.error(given.where, given.says(cause))
    elif name := cells.get("name"):
        stem = id = f"{kind[:20]}_{as_name(name.text)[:30] or 'row'}"
        while id in taken or (count and f"{id}_1" in taken):
            id = f"{stem}_no{taken[stem] + 1}"
            taken[stem] += 1
        taken[id] += 1
        return replace(name, text=id)
    else:
        first = next(iter(cells.values()))
        report.error(first.where, first.says("this row has no name and no id; give it one, or delete the row"))
    return None


def _entry(where: Where, cells: dict[str, Cell], kind: Scalar, count: Scalar | None) -> Map:
    keys: dict[str, Node] = {"is": kind, "count": count} if count else {"is": kind}
    fields = []
    for name, cell in cells.items():
        if name in ("is", "starts_in"):
            keys[name] = replace(cell, text=as_name(cell.text) or cell.text)
        elif name in ("text", "story"):
            keys[name] = replace(cell, text=cell.text.replace("{", "{{").replace("}", "}}"))
        elif name in ("name", "picture"):
            keys[name] = cell
        elif name != "count":
            fields.append((Scalar(cell.where, name, True), cell))
    keys["has"] = Map(where, tuple(fields), None)
    return Map(where, tuple((Scalar(node.where, name, True), node) for name, node in keys.items()), None)


def with_typed_keys(row: Map, typed: Map, report: Report) -> Map:
    """A row with the keys that the rules add to it, such as triggers."""
    entries = {key.text: (key, value) for key, value in row.entries}
    for key, value in typed.entries:
        old = entries[key.text][1] if key.text in entries else None
        if isinstance(old, Map) and isinstance(value, Map):
            value = with_typed_keys(old, value, report)
        elif old is not None and old.where.file == row.where.file:
            report.error(key.where, f'"{key.text}" is already given at {old.where}; keep one of the two')
        entries[key.text] = key, value
    return Map(row.where, tuple(entries.values()), None)
