"""Finds what a scenario declares and never uses."""

from collections.abc import Iterator

from game.files.problems import Problem
from game.rules.compiler.unit import Unit
from game.rules.reading.shapes import Source
from game.rules.reading.steps import steps_within


def unused(unit: Unit) -> Iterator[tuple[Source, str]]:
    """Each name that nothing refers to, with what it is."""
    sections, used = unit.sections, unit.used
    steps = list(steps_within(sections))
    called = {step.head for step in steps if step.word is None}
    offered = {step.body["phase"] for step in steps if step.word and step.head == "offer"}
    dice = {step.body.get("die") for step in steps if step.word and isinstance(step.body, dict)}
    yield from ((name, "procedure") for name in sections["procedures"] if name not in called)
    yield from ((name, "phase") for name in sections["phases"] if name not in offered)
    yield from ((name, "die") for name in list(sections["dice"])[1:] if name not in dice)
    for section, what in (("queries", "query"), ("values", "value"), ("state", "state"), ("piles", "pile")):
        yield from ((name, what) for name in sections[section] if name not in used)
    for section, what in (("options", "option"), ("endings", "ending")):
        yield from ((name, what) for name in sections[section] if f"{section}.{name}" not in used)
    for name, kind in unit.kinds.items():
        if isinstance(name, Source) and not (kind.things or kind.children or kind.single or name in used):
            yield name, "kind"
        for field in kind.fields:
            if isinstance(field, Source) and f".{field}" not in used and field not in unit.catalogue.terms:
                yield field, "field"


def unused_warnings(unit: Unit, own_files: set[str]) -> Iterator[Problem]:
    """Only the scenario's own files are judged, not those of one that it extends."""
    for name, what in unused(unit):
        if name.where.file in own_files:
            yield Problem(name.where, f'the {what} "{name}" is never used; use it or delete it', warning=True)
    for name in unit.sections["phases"]:
        if not unit.points[name].acts and name.where.file in own_files:
            yield Problem(name.where, f'the phase "{name}" has no actions; give one "during: {name}"', warning=True)
