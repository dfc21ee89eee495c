"""Prints a study. A scenario's words are given to rich as Text, so they are never markup."""

from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.files.problems import printable
from game.studio.simulate.comparison import CAUTION, COLUMNS
from game.studio.simulate.figures import Figures, Unused
from game.studio.simulate.study import Study

_LISTED = 30


def print_study(study: Study, console: Console) -> None:
    _say(console, study.scenario.about.name, "bold")
    _say(console, f"{study.method} These are bots' figures, with 95% intervals.")
    if study.stopped:
        _say(console, study.stopped_line, "yellow")
    for index, figures in enumerate(study.figures):
        console.line()
        _say(console, study.heading(index), "bold")
        _print_figures(figures, study.unused(index), console)
    if study.comparison:
        _table(console, COLUMNS, (difference.cells() for difference in study.comparison.differences))
        _say(console, CAUTION)
        _say(console, study.comparison.verdict, "bold")


def _print_figures(figures: Figures, unused: Mapping[str, Sequence[Unused]], console: Console) -> None:
    if figures.games:
        for heading, shares in figures.shares().items():
            rows = (
                [s.name, f"{s.count:,} of {s.of:,}", f"{s.share:.1%}", f"{s.low:.1%} to {s.high:.1%}"] for s in shares
            )
            _table(console, (heading, "Games", "Share", "Interval"), rows)
        console.line()
        if figures.unwon:
            _say(console, figures.unwon_line)
        _say(console, f"Rounds: {figures.rounds}")
        _say(console, f"Decisions: {figures.decisions}")
        for what, entries in unused.items():
            _say(console, f"{what} never used: {_listed(entries)}")
    for fault in figures.failures:
        _say(console, f"{fault.games:,} failed, the first with seed {fault.seed}: {fault.cause}", "red")
        _say(console, f"  {fault.advice}")


def _listed(unused: Sequence[Unused]) -> str:
    more = f", and {len(unused) - _LISTED} more (see --json)" * (len(unused) > _LISTED)
    return ", ".join(f"{each.name} ({each.why})" for each in unused[:_LISTED]) + more or "none"


def _say(console: Console, text: str, style: str = "") -> None:
    console.print(Text(printable(text), style), soft_wrap=True)


def _table(console: Console, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=None, pad_edge=False)
    for index, column in enumerate(columns):
        table.add_column(
            Text(column), justify="right" if index else "left", min_width=0 if index else 14, overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    console.line()
    console.print(table)
