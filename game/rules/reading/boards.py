"""Reads the boards that a scenario offers, and the files of rules that only some of them bring."""

from collections.abc import Container, Sequence

from game.files.phrases import series
from game.files.problems import Where
from game.rules.about import CLASSIC, BoardChoice
from game.rules.reading.gather import Gatherer, Part, overlaid, read_sections
from game.rules.reading.grammar.sections import HEADER
from game.rules.reading.shapes import Rec, Report, Source

_SAME_ON_EVERY_BOARD = (*HEADER, "map", "rules_for")


def read_boards(header: Rec, parts: Sequence[Part], own_files: set[str], report: Report) -> tuple[BoardChoice, ...]:
    """`classic` comes first. A scenario with no other board offers none."""
    records = {CLASSIC: Rec(header.where), **header["boards"]}
    if header["boards"] and "board" in header["options"]:
        name = next(name for name in header["options"] if name == "board")
        report.error(name.where, '"boards" makes the option "board"; give this option another name')
        return ()
    usual = read_sections(parts, ["map"], header.where, Report())["map"]
    boards = []
    for name, record in records.items():
        own = name == CLASSIC or record.where.file in own_files
        if name == CLASSIC and record["map"]:
            report.error(record["map"].where, 'the classic board is played on the scenario\'s "map"; name it there')
        elif name != CLASSIC and "map" not in record:
            report.error(record.where, 'a board needs "map": its file in the maps folder')
        counts = tuple(sorted({*header["players"]} & {*(record["players"] or header["players"])}))
        # A variant may be for other numbers of players than a board that it inherits.
        if record.where.file in own_files and record["players"] is not None and header["players"]:
            if not record["players"]:
                report.error(record.where, '"players" must list at least one number')
            for count in sorted({*record["players"]} - {*counts}):
                suits = series(sorted(header["players"]), "or")
                report.error(record.where, f"this game is for {suits} players, never {count}")
        if counts or own:
            title = str(record["title"] or name.replace("_", " ").capitalize())
            reference = str(record["map"] or usual or "")
            counts = counts or tuple(sorted(header["players"]))
            text = str(record["text"] or "")
            boards.append(BoardChoice(str(name), title, text, counts, reference, not own, record["minutes"]))
    return tuple(boards) if len(boards) > 1 else ()


def with_rules_for(classes: Container[str], parts: list[Part], gatherer: Gatherer, report: Report) -> list[Part]:
    """Adds the files that a map's classes switch on. They add entries and keys, and change none that is there."""
    listed = read_sections(parts, ["rules_for"], Where(""), report)["rules_for"]
    more = _read([file for name, files in listed.items() if name in classes for file in files], gatherer, report)
    addresses = {part.address for part in more if part.address}
    return overlaid(parts, overlaid(more, [part for part in parts if part.address in addresses]))


def with_own_rules(record: Rec, parts: list[Part], gatherer: Gatherer, report: Report) -> list[Part]:
    """Adds the files that a board includes. Their entries change the scenario's, as a variant's would."""
    more = _read(record["include"] or (), gatherer, report)
    return overlaid(parts, more) if more else parts


def files_of_boards(parts: Sequence[Part]) -> list[Source]:
    """Every file of rules that only some boards bring."""
    read = read_sections(parts, ["boards", "rules_for"], Where(""), Report())
    lists = [*read["rules_for"].values(), *(record["include"] or () for record in read["boards"].values())]
    return [file for files in lists for file in files]


def _read(references: Sequence[Source], gatherer: Gatherer, report: Report) -> list[Part]:
    parts = gatherer.further(references)
    for part in parts:
        if part.section in _SAME_ON_EVERY_BOARD:
            message = f'"{part.section}" is the same on every board, so it belongs in scenario.yaml'
            report.error((part.key or part.node).where, message)
    return [part for part in parts if part.section not in _SAME_ON_EVERY_BOARD]
