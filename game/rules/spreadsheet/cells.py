"""A spreadsheet's cells, and the numbers, truth and names that people and programs write in them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from game.files.problems import Where
from game.rules.yamlfile import Scalar

_TRUE = "true yes y wahr ja vrai oui verdadero sí vero sì verdadeiro sim waar sant sand sann tosi prawda pravda истина"
_FALSE = "false no n falsch nein faux non falso não onwaar nee falskt falsk usann epätosi fałsz nepravda ложь"
TRUTHS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)
TICKS = {"1": True, "x": True, "0": False}
"""These are true or false only in a field that is declared so."""

_NUMBERS = {
    mark: re.compile(
        rf"(?P<sign>[+-]?)(?P<whole>[0-9]{{0,15}}"
        rf"|[1-9][0-9]{{0,2}}(?P<gap>[{other} '])[0-9]{{3}}((?P=gap)[0-9]{{3}}){{0,3}})"
        rf"([{mark}](?P<part>[0-9]{{1,20}}))?(?<=[0-9])(?P<power>[eE][+-][0-9]{{1,2}})?"
    )
    for mark, other in (".,", ",.")
}
_PLAIN_MARKS = str.maketrans("\u2212\u2013\u00a0\u202f\u2009\u2019", "--   '")


def letters(column: int) -> str:
    """A for 1, and AA for 27."""
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def placed(where: Where, heading: str = "") -> str:
    """The start of a message about a cell."""
    return f"row {where.line}, column {letters(where.column)}" + (f' ("{heading[:40]}")' if heading else "")


def as_name(text: str) -> str:
    """ "Victory Points" as victory_points. Accents are dropped, and so are other alphabets."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return "_".join(re.findall(r"[a-z0-9]+", re.sub("['\u2019]", "", bare)))


def readings(text: str) -> dict[str, int | float]:
    """The number that the text is with each decimal mark that it fits."""
    found = {}
    for mark, form in _NUMBERS.items():
        if match := form.fullmatch(text.translate(_PLAIN_MARKS)):
            whole = re.sub(r"\D", "", match["whole"])
            number = float(f"{match['sign']}0{whole}.{match['part'] or 0}{match['power'] or ''}")
            if abs(number) < 10**15:
                found[mark] = int(number) if number.is_integer() else number
    return found


@dataclass(eq=False)
class Column:
    heading: str
    where: Where
    decimal: str | None = None
    """The decimal mark, where the rules say which it is."""
    texts: list[str] = field(default_factory=list)

    @cached_property
    def marks(self) -> set[str]:
        """The decimal marks that its cells prove to be in use."""
        return {mark for text in set(self.texts) if len(found := readings(text)) == 1 for mark in found}


@dataclass(frozen=True, slots=True, kw_only=True)
class Cell(Scalar):
    """Its `where` is its row and column. What it means depends on the field that it is for."""

    column: Column

    def says(self, cause: str) -> str:
        return f"{placed(self.where, self.column.heading)}: {cause}"

    @property
    def quoted(self) -> str:
        return f'"{self.text[:40]}"'

    def number(self) -> int | float:
        """Raises ValueError with the cause."""
        found, stated = readings(self.text), self.column.decimal
        if not found:
            formula = self.text.startswith("=")
            advice = "formulas are not worked out, so save their results" if formula else "write it in digits alone"
            raise ValueError(f"{self.quoted} is not a number; {advice}")
        if stated and stated not in found:
            raise ValueError(f'{self.quoted} is not a number with "{stated}" as its decimal mark, as the rules say')
        if len(set(found.values())) == 1:
            return next(iter(found.values()))
        if len(marks := {stated} if stated else self.column.marks) == 1:
            return found[next(iter(marks))]
        either = " or ".join(map(str, sorted(found.values())))
        raise ValueError(f'{self.quoted} may mean {either}; beside "file", write "decimal: point" or "decimal: comma"')

    def items(self) -> Iterator["Cell"]:
        """The parts of a list."""
        for text in re.split(r"[,;\n]", self.text):
            if text.strip():
                yield Cell(self.where, text.strip(), True, column=Column(self.column.heading, self.column.where, "."))
