"""Collects a scenario's terms, kinds and fields, and works out which fields can change."""

import re
from dataclasses import dataclass

from game.files.problems import Problem, Where, suggestion
from game.rules.compiler.declarations.columns import declare_columns
from game.rules.compiler.declarations.data import DataReader
from game.rules.compiler.declarations.kinds import ANY, NONE, NUMBER, TEXT, TRUTH, Field, Kind, fixture_kind, list_of
from game.rules.compiler.declarations.undeclared import Undeclared
from game.rules.reading.grammar.things import FIELD
from game.rules.reading.shapes import NAME, ListOf, Named, Rec, Report, Source, Text
from game.rules.reading.steps import STEPS, steps_within
from game.rules.runtime.values import FIXTURES, Thing
from game.rules.spreadsheet.rows import ENDINGS
from game.rules.yamlfile import Map, Node, Scalar
from game.tiled.board import Board

ROLES = ("piece", "space", "seat", "pile")
RESERVED_NAMES = ("seats", "players", "spaces", "round", "current", "options", "everyone", "nobody", "me", "it", "each")
"""No scenario may declare these. The list never grows: a later name of the language gives way to a scenario's."""
_FIELD_MARKS = ("type", "start", "required", "seen_by", "could_be", "each_could_be")
"""The keys that tell a field's declaration from a table. It never grows: a later key stands beside one of these."""
_DEEPEST_KIND = 20


@dataclass
class Catalogue:
    kinds: dict[str, Kind]
    terms: dict[str, str]
    """Each term with its label."""
    state: dict[str, Field]
    changing: set[str]
    """The names of the fields that take a slot in the state. The rest are constants."""
    data: DataReader
    piles: dict[Thing, Rec]
    """The declaration of each, once the things are made."""


def catalogue_of(sections: Rec, report: Report, board: Board | None = None) -> Catalogue:
    kinds = _kinds(sections, report)
    term_sets, labels = _terms(sections, report)
    data = DataReader(report, kinds, term_sets, Undeclared(board, kinds))
    _built_in_fields(kinds, sections.where)
    for kind in kinds.values():
        _add_fields(kind, kind.record["fields"] or {}, data)
        for name, record in (kind.record["piles"] or {}).items():
            _add(kind, Field(name, kinds["pile"].type, name.where, pile=record), report)
        _read_own_steps(kind, sections, report)
        _hiding(kind, kinds, sections, report)
    for more in sections["fields"]:
        for name, fields in more.items():
            if name in kinds:
                _add_fields(kinds[name], fields, data)
            else:
                report.error(
                    name.where, data.undeclared.kind(name) or f'there is no kind "{name}"{suggestion(name, kinds)}'
                )
    declare_columns(kinds, report)
    state = {name: _field(name, node, data) for name, node in sections["state"].items()}
    state |= {disclosed_name(n): Field(disclosed_name(n), TRUTH, n.where) for n in sections["secret_rules"]}
    _check_names(sections, kinds, labels, report)
    secret = {name for kind in kinds.values() for name, field in kind.fields.items() if field.seen_by}
    secret |= {"trail" for kind in kinds.values() if kind.record["trail"]}
    changing = {"place", "pieces", "owner", *labels, *secret, *_assigned(sections)} - {"name"}
    return Catalogue(kinds, labels, state, changing, data, {})


def disclosed_name(rule: str) -> str:
    """The part of the state that holds whether a secret rule has been disclosed."""
    return f"{rule}_disclosed"


def _kinds(sections: Rec, report: Report) -> dict[str, Kind]:
    root = Kind("thing", Rec(sections.where))
    kinds = {"thing": root}
    for role in ROLES:
        kinds[role] = Kind(role, sections["kinds"].get(role) or Rec(sections.where), root)
    declared = {name for section in ("kinds", "pieces", "spaces", "piles") for name in sections[section]}
    asked = {record["is"] for record in sections["kinds"].values()} - declared
    fixtures = [role for role in FIXTURES if role in asked]
    kinds |= {role: Kind(role, Rec(sections.where), root) for role in fixtures}
    wider = {}
    for section, default in (("kinds", "piece"), ("pieces", "piece"), ("spaces", "space"), ("piles", "pile")):
        for name, record in sections[section].items():
            if section == "kinds" and name in ROLES:
                continue
            if name in kinds:
                report.error(name.where, f'the name "{name}" is already taken')
                continue
            kinds[name] = Kind(name, record, kinds[default], single=section != "kinds" and record["count"] is None)
            wider[name] = record["is"]
    for name, source in wider.items():
        if source is None:
            continue
        if source not in sections["kinds"] and source not in (*ROLES, *fixtures):
            advice = suggestion(source, [*sections["kinds"], *ROLES, *sorted(set(FIXTURES) - declared)])
            if name.where.file.lower().endswith(ENDINGS) and not advice:
                advice = '; declare it under "kinds", or say what the rows are, as in "from: {file: …, is: tile}"'
            if Problem(source.where, message := f'there is no kind "{source}"{advice}') not in report.problems[-1:]:
                report.error(source.where, message)
        elif kinds[name] in kinds[source].line or len(kinds[source].line) > _DEEPEST_KIND:
            report.error(source.where, f'"{name}" is a kind of itself, or of over {_DEEPEST_KIND} kinds in a row')
        elif kinds[source].role not in (("piece",) if name in sections["pieces"] else ("piece", "space", *fixtures)):
            report.error(source.where, f'"{name}" cannot be a kind of {kinds[source].role}')
        else:
            kinds[name].parent = kinds[source]
    for kind in kinds.values():
        if kind.parent:
            kind.parent.children.append(kind)
    return kinds


def _terms(sections: Rec, report: Report) -> tuple[dict[str, tuple[str, ...]], dict[str, str]]:
    sets, labels = {}, {}
    for name, node in sections["terms"].items():
        if isinstance(node, Map):
            words = Named(item=Text()).read(node, report)
        else:
            words = dict.fromkeys(ListOf(item=NAME).read(node, report))
        sets[name] = tuple(map(str, words))
        labels.update({str(word): str(label or word.replace("_", " ")) for word, label in words.items()})
    for name, option in sections["options"].items():
        choices = option["choices"] or {}
        sets[f"options.{name}"] = tuple(map(str, choices))
        labels.update({str(word): str(label) for word, label in choices.items() if word not in labels})
    return sets, labels


def _built_in_fields(kinds: dict[str, Kind], where: Where) -> None:
    thing, space = kinds["thing"].type, kinds["space"].type
    for kind, name, type in (
        ("thing", "name", TEXT),
        ("thing", "place", thing),
        ("thing", "space", space),
        ("thing", "owner", kinds["seat"].type),
        ("thing", "pieces", list_of(thing)),
        ("space", "neighbours", list_of(space)),
        ("seat", "number", NUMBER),
    ):
        kinds[kind].fields[name] = Field(name, type, where)
    if link := fixture_kind(kinds, "link"):
        for name, type in (("ends", list_of(space)), ("length", NUMBER), ("twins", list_of(link.type))):
            link.fields[name] = Field(name, type, where)
    if part := fixture_kind(kinds, "part"):
        kinds["space"].fields["parts"] = Field("parts", list_of(part.type), where)
        for name, type in (("terrain", TEXT), ("tile", space), ("touches", list_of(part.type))):
            part.fields[name] = Field(name, type, where)


def _add(kind: Kind, field: Field, report: Report) -> None:
    if any(field.name in wider.fields for wider in kind.line):
        report.error(field.where, f'{kind.type} already has "{field.name}"; give it a first value under "has"')
    else:
        kind.fields[field.name] = field


def _add_fields(kind: Kind, fields: dict[Source, Node], data: DataReader) -> None:
    for name, node in fields.items():
        _add(kind, _field(name, node, data), data.report)


def _field(name: Source, node: Node, data: DataReader) -> Field:
    if isinstance(node, Map) and any(key.text in _FIELD_MARKS for key, _ in node.entries):
        record = FIELD.read(node, data.report)
    else:
        record = Rec(node.where)
        if isinstance(node, Scalar) and node.plain and data.is_type(node.text):
            record["type"] = Source.at(node.where, node.text)
        else:
            record["start"] = node
    type = data.type(record["type"])
    if record["type"] is None and record["start"] is not None:
        type = data.read(record["start"]).type
        type = type.kind.parent.type if type.kind and type.kind.parent else ANY if type == NONE else type
    if (each := record["each_could_be"]) and (record["could_be"] or type.name != "list"):
        data.report.error(each.where, '"each_could_be" is for a list, and stands in place of "could_be"')
    elif record["seen_by"] and record["could_be"] is None and not each:
        data.report.error(name.where, f'the secret field "{name}" needs "could_be", the values that it may hold')
    required = bool(record["required"])
    return Field(name, type, name.where, record["start"], required, record["seen_by"], record["could_be"], None, each)


def _hiding(kind: Kind, kinds: dict[str, Kind], sections: Rec, report: Report) -> None:
    """Gives a piece its trail, and makes secret the phases and actions of one whose place is."""
    record = kind.record
    if kind.role != "piece":
        for key in ("place", "trail") if kind.role == "pile" else ("place", "trail", "seen_by"):
            if record[key]:
                report.error(record[key].where, f'only a piece, or a kind of piece, may have "{key}"')
        return
    if trail := record["trail"]:
        type, seen_by, each = list_of(kinds["space"].type), trail["seen_by"], trail["each_could_be"]
        _add(kind, Field("trail", type, trail.where, seen_by=seen_by, each_could_be=each), report)
    if record["place"]:
        family = {own.name: own for own in kind.family()}
        actions = [action for own in family.values() for action in (own.record["actions"] or {}).values()]
        actions += [action for action in sections["actions"].values() if action["each"] in family]
        for secret in (*actions, *(phase for phase in sections["phases"].values() if phase["for"] in family)):
            secret["secret"] = True


def _read_own_steps(kind: Kind, sections: Rec, report: Report) -> None:
    """An entry under `own` is steps or a value, which only its name can tell."""
    own = kind.record["own"] or {}
    for name, node in own.items():
        if name in sections["procedures"]:
            own[name] = node if isinstance(node, list) else STEPS.read(node, report)
        elif name not in sections["queries"]:
            advice = suggestion(name, [*sections["procedures"], *sections["queries"]])
            report.error(name.where, f'there is no procedure or query "{name}"{advice}')


def _assigned(sections: Rec) -> set[str]:
    return {
        match[1]
        for step in steps_within(sections)
        if step.word and step.head in ("set", "add", "subtract")
        for target in step.body
        if (match := re.search(r"\.\s*(\w+)\s*$", target[-100:]))
    }


def _check_names(sections: Rec, kinds: dict[str, Kind], terms: dict[str, str], report: Report) -> None:
    """Everything that an expression can name shares one set of names."""
    taken = dict.fromkeys((*RESERVED_NAMES, "thing", *ROLES), "a word of the language")
    plurals = [kind.record["plural"] for kind in kinds.values() if kind.record["plural"]]
    singles = [name for name, kind in kinds.items() if kind.single]
    for what, names in (
        ("the state of a secret rule", map(disclosed_name, sections["secret_rules"])),
        ("a piece, space or pile", singles),
        ("a plural", plurals),
        ("a term", terms),
        ("a set of terms", sections["terms"]),
        ("a value", sections["values"]),
        ("a part of the state", sections["state"]),
        ("a query", sections["queries"]),
        ("a secret rule", sections["secret_rules"]),
    ):
        for name in names:
            if name in taken and isinstance(name, Source):
                report.error(name.where, f'the name "{name}" is already {taken[name]}')
            taken.setdefault(name, f"{what}, at {name.where}" if isinstance(name, Source) else what)
