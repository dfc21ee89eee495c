"""Finds entries that stand under the wrong heading, because the right one was lost or indented."""

from collections.abc import Iterator

from game.rules.reading.grammar.sections import SECTIONS
from game.rules.reading.shapes import Named, Record, Report
from game.rules.yamlfile import Map, Node, Scalar, is_blank


def _record(section: str) -> Record | None:
    shape = SECTIONS[section].shape
    return shape.item if isinstance(shape, Named) and isinstance(shape.item, Record) else None


def _strangers(section: str, node: Node) -> int:
    """How many of an entry's keys that section does not know."""
    record = _record(section)
    return sum(key.text not in record.keys for key, _ in node.entries) if record and isinstance(node, Map) else 0


def _may_be_blank(section: str) -> bool:
    record = _record(section)
    return record is not None and not any(key.required for key in record.keys.values())


def _rejoined(section: str, entries: list[tuple[Scalar, Node]], report: Report) -> list[tuple[Scalar, Node]]:
    """Gives a key that has slipped left back to the entry above. Its block, which has not moved, gives it away."""
    record = _record(section)
    kept: list[tuple[Scalar, Node]] = []
    for key, value in entries:
        name, above = kept[-1] if kept else (key, None)
        if (
            record
            and key.text in record.keys
            and isinstance(above, Map)
            and above.source is None
            and above.get(key.text) is None
            and value.where.line > key.where.line
            and value.where.column > above.where.column
        ):
            report.error(key.where, f'"{key.text}" belongs to "{name.text[:60]}"; indent it like the keys above it')
            kept[-1] = name, Map(above.where, (*above.entries, (key, value)), None)
        else:
            kept.append((key, value))
    return kept


def entries_of(section: str, node: Map, report: Report) -> Iterator[tuple[str, Scalar, Node]]:
    """Each entry with the section that it was meant for, so that one slip is one error."""
    heading, entries = section, list(node.entries)
    if (own := _record(section)) and not own.short:
        loose = [key for key, value in entries if key.text in own.keys]
        if any(isinstance(value, Scalar) and value.text for key, value in entries if key in loose):
            advice = "write its name on the line above, and indent its keys under that"
            report.error(loose[0].where, f'"{loose[0].text}" is a key of {own.what}, not a name; {advice}')
            entries = [entry for entry in entries if entry[0] not in loose]
    for key, value in _rejoined(section, entries, report):
        strangers = 0 if (section, key.text) == ("pieces", "from") else _strangers(section, value)
        is_section = key.text in SECTIONS and isinstance(SECTIONS[key.text].shape, Named)
        if is_section and (strangers or (is_blank(value) and not _may_be_blank(section))):
            report.error(key.where, f'"{key.text}" is a section, so it starts its line; take away its indent')
            if isinstance(value, Map):
                yield from ((key.text, *entry) for entry in value.entries)
            else:
                section = key.text
            continue
        fitting = [other for other in SECTIONS if strangers > 1 and _record(other) and not _strangers(other, value)]
        if fitting and (record := _record(fitting[0])):
            section = fitting[0]
            message = f'"{key.text[:60]}" is under "{heading}", but looks like {record.what}'
            report.error(key.where, f'{message}; is the heading "{section}:" missing above it?')
        yield section, key, value
