"""Turns a CSV file's bytes into rows of text, however it was saved, and finds the row of headings."""

import csv
import io
import re
import unicodedata
from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.files.problems import ScenarioError, Where
from game.rules.spreadsheet.cells import placed
from game.rules.yamlfile.source import likely_encodings

ENDINGS = (".csv", ".tsv", ".txt")
MOST_BYTES = 2 * 1024 * 1024
MOST_ROWS = 10_000
MOST_COLUMNS = 100
MOST_CHARACTERS = 5_000
"""In one cell."""
HEADINGS_WITHIN = 30
"""Rows that are not empty."""
HOW_TO_SAVE = 'save it as CSV (File, Save As, "CSV UTF-8"; in Google Sheets, File, Download), and name that file'

_SEPARATORS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNREADABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd-\uffff]")
_NO_WIDTH = dict.fromkeys([0x200B, 0xFEFF]) | dict.fromkeys([0x2028, 0x2029], "\n")
_FAILED_FORMULA = re.compile(r"#(N/A|NV|(REF|BEZUG|VALUE|WERT|DIV/0|NUM|ZAHL|NULL|ERROR|SPILL)!|NAME\?)|Err:5\d\d")


class Row(NamedTuple):
    number: int
    """As the spreadsheet's program shows it, where a cell of several lines is in one row."""
    texts: dict[int, str]
    """Those that are not empty, by their column from 1."""


def read_rows(data: bytes, file: str, needed: Container[str]) -> list[Row]:
    """The headings, then each row under them that is not empty. One heading is among `needed`, in small letters."""
    text, separators = _text(data, file), _SEPARATORS
    if stated := re.match(r'"?sep=([^\w"\n ])"?[,;\t ]*\n', text, re.IGNORECASE):
        text, separators = text[stated.end() :], stated[1]
    found: list[tuple[Row, str]] = []
    broken: list[ScenarioError] = []
    for separator in separators:
        try:
            for row in islice(_rows(text, separator, file), HEADINGS_WITHIN):
                found += [(row, separator)] * any(cell.casefold() in needed for cell in row.texts.values())
        except ScenarioError as error:
            broken.append(error)
    if not found and len(broken) == len(separators):
        raise max(broken, key=lambda error: error.problems[0].where)
    if not found:
        advice = 'put a row of headings above the cards, with "name" or "id" among them'
        raise ScenarioError.at(Where(file), f'no column is headed "name" or "id"; {advice}')
    # A title is narrower than the headings, and so are the headings when they are parted in the wrong places.
    headings, separator = max(found, key=lambda pair: len(pair[0].texts))
    if len(headings.texts) > MOST_COLUMNS:
        raise ScenarioError.at(Where(file, headings.number), f"this is past the limit of {MOST_COLUMNS} columns")
    rows = []
    for row in _rows(text, separator, file):
        if row.number >= headings.number:
            _check(row, headings, file)
            rows.append(row)
        if len(rows) > MOST_ROWS + 1:
            raise ScenarioError.at(Where(file, row.number), f"this is past the limit of {MOST_ROWS:,} rows")
    return rows


def _text(data: bytes, file: str) -> str:
    if data.startswith(_WORKBOOKS):
        raise ScenarioError.at(Where(file), f"this is a workbook, whatever its name ends in; {HOW_TO_SAVE}")
    if len(data) > MOST_BYTES:
        raise ScenarioError.at(Where(file), f"the spreadsheet is larger than the limit of {MOST_BYTES >> 20} MB")
    # What cannot be decoded is marked, and reported once its cell is known.
    text = data.decode(likely_encodings(data)[-1], "replace")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.translate(_NO_WIDTH))


def _rows(text: str, separator: str, file: str) -> Iterator[Row]:
    lines = io.StringIO(text)
    number = start = 0
    with suppress(csv.Error):
        for number, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1):
            start = lines.tell()
            if any(cells) and (texts := {n: bare for n, cell in enumerate(cells, 1) if (bare := cell.strip())}):
                yield Row(number, texts)
        return
    sound = re.compile(rf' *+("(?:[^"]|"")*+"|(?!")[^\n{re.escape(separator)}]*+){re.escape(separator)}')
    column = 1
    while (cell := sound.match(text, start)) and len(cell[0]) <= csv.field_size_limit():
        column, start = column + 1, cell.end()
    where = Where(file, number + 1, column)
    if not text[start:].lstrip(" ").startswith('"'):
        raise _too_long(where)
    cause = "this cell begins with a quotation mark, and does not end with its partner"
    raise ScenarioError.at(where, f'{placed(where)}: {cause}; inside quotes write "" for one, or save it again as CSV')


def _too_long(where: Where) -> ScenarioError:
    return ScenarioError.at(where, f"{placed(where)}: this is past the limit of {MOST_CHARACTERS:,} characters")


def _check(row: Row, headings: Row, file: str) -> None:
    for column, text in row.texts.items():
        if len(text) > MOST_CHARACTERS:
            raise _too_long(Where(file, row.number, column))
        if unreadable := _UNREADABLE.search(text):
            cause = f'a character cannot be read (U+{ord(unreadable[0]):04X}); retype it, and save as "CSV UTF-8"'
        elif column not in headings.texts:
            cause = f'"{text[:40]}" is under no heading; give the column one, or put quotes round a cell with commas'
        elif _FAILED_FORMULA.fullmatch(text):
            cause = f"its formula gave {text}; mend it, and save again"
        else:
            continue
        where = Where(file, row.number, column)
        raise ScenarioError.at(where, f"{placed(where, headings.texts.get(column, ''))}: {cause}")
