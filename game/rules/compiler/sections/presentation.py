"""Compiles what the window shows: looks, panels, pages, tips, endings, scores and who may see what."""

from game.rules.compiler.declarations.kinds import LIST, NUMBER, list_of
from game.rules.compiler.expressions.template import required, test, value, wording
from game.rules.compiler.scope import Scope
from game.rules.compiler.sections import hiding
from game.rules.compiler.sections.actions import actor_type
from game.rules.compiler.sections.attached import attached
from game.rules.compiler.sections.posing import faces, posing
from game.rules.compiler.sections.table import check_colours, compile_front, compile_table
from game.rules.compiler.unit import Unit
from game.rules.program.presentation import (
    BadgeRules,
    DiagramRules,
    Layer,
    Presentation,
    ScorePart,
    TrackRules,
    TurnPartRules,
    Writing,
)
from game.rules.reading.shapes import Rec
from game.rules.runtime.values import Rule, Thing
from game.tiled.board import Board

MOST_LOOKS = 2_000_000
_OWN_LOOK = ("text", "story", "picture", "form", "front")


def compile_presentation(unit: Unit, board: Board | None) -> Presentation:
    sections, seat = unit.sections, unit.kinds["seat"].type
    looks: dict[Thing, list[Layer]] = {thing: [] for thing in unit.world.things.values()}
    backs, among_last, layers = {}, {}, 0
    for kind in unit.kinds["thing"].family():
        record = Rec(kind.record.where)
        record.update({key: kind.record[key] for key in _OWN_LOOK if kind.record[key]})
        shown = _layer(Scope.having(unit, "it", kind.type), record)
        for thing in kind.things if record else ():
            looks[thing].append(shown)
        if depth := value(Scope(unit), kind.record["among_last"], NUMBER):
            among_last.update(dict.fromkeys(kind.things, depth))
        if back := kind.record["back"]:
            backs.update(dict.fromkeys(kind.things, (str(back["name"] or "a card"), unit.picture(back["picture"]))))
    for _, record, owner in attached(unit, "looks"):
        if owner is None and "each" not in record:
            unit.error(record.where, 'a look needs "each": the kind, piece or space that it is for')
        elif owner:
            if (layers := layers + len(owner.things)) > MOST_LOOKS:
                unit.error(record.where, f"all things together have more than the limit of {MOST_LOOKS:,} looks")
                break
            shown = _layer(Scope.having(unit, "it", owner.type), record)
            for thing in owner.things:
                looks[thing].append(shown)
    return Presentation(
        looks={thing: tuple(layers) for thing, layers in looks.items()},
        backs=backs,
        fights=unit.fights,
        panels={str(name): _layer(Scope(unit), record) for name, record in sections["panels"].items()},
        round_name=wording(Scope(unit), sections["round_name"]),
        turn_parts={
            str(name): _turn_part(Scope(unit), record)
            for name, record in sorted(sections["turn_parts"].items(), key=lambda entry: entry[1]["order"] or 0)
        },
        pages={str(name): _writing(Scope(unit), record) for name, record in sections["book"].items()},
        tips={
            str(name): _writing(Scope.having(unit, "me", actor_type(unit, record["during"])), record)
            for name, record in sections["tips"].items()
        },
        endings={
            str(name): _writing(Scope.having(unit, "winners", list_of(seat)), record)
            for name, record in sections["endings"].items()
        },
        score=tuple(_score_part(Scope.having(unit, "me", seat), record) for record in sections["score"]),
        secret_piles=hiding.secret_piles(unit),
        secret_fields=hiding.secret_fields(unit),
        hidden_places=hiding.hidden_places(unit),
        face_down=hiding.face_down(unit),
        trails={t: t.slots["trail"] for kind in unit.kinds.values() if kind.record["trail"] for t in kind.things},
        among_last=among_last,
        piles=compile_table(unit, board),
    )


def _shown(scope: Scope, record: Rec) -> tuple[Rule | None, Rule | None, Rule | None, str | None]:
    """The fields of a `Shown`."""
    applies = test(scope, record) if record["if"] or record["while"] else None
    picture = scope.unit.picture(record["picture"])
    return applies, value(scope, record["seen_by"]), wording(scope, record["text"]), picture


def _layer(scope: Scope, record: Rec) -> Layer:
    check_colours(scope.unit, record["colour"], record["light"])
    return Layer(
        *_shown(scope, record),
        like=value(scope, record["like"], scope.unit.kinds["thing"].type),
        name=wording(scope, record["name"]),
        caption=wording(scope, record["caption"]),
        progress=wording(scope, record["progress"]),
        group=wording(scope, record["group"]),
        colour=wording(scope, record["colour"]),
        light=wording(scope, record["light"]),
        count=value(scope, record["count"], NUMBER),
        figures=tuple(filter(None, map(scope.unit.picture, record["figures"] or ()))),
        dimmed=value(scope, record["dimmed"]),
        cards=value(scope, record["cards"], LIST),
        form=record["form"] and str(record["form"]),
        badges=tuple(BadgeRules(*_shown(scope, b), wording(scope, b["value"])) for b in record["badges"] or ()),
        tracks=tuple(_track(scope, track) for track in record["tracks"] or ()),
        story=wording(scope, record["story"]),
        posing=posing(scope, record),
        faces=faces(scope, record),
        front=compile_front(scope, record["front"]),
    )


def _track(scope: Scope, record: Rec) -> TrackRules:
    boxes, at = required(scope, record, "boxes", LIST), required(scope, record, "at", NUMBER)
    start, word = value(scope, record["start"], NUMBER), value(scope, record["stands_for"])
    return TrackRules(*_shown(scope, record), wording(scope, record["name"]), boxes, at, start, word)


def _writing(scope: Scope, record: Rec) -> Writing:
    rulings = tuple(rule for ruling in record["rulings"] or () if (rule := wording(scope, ruling)))
    title, chapter = wording(scope, record["title"]), str(record["chapter"] or "")
    page, during = scope.unit.entry(record["page"], "book", "page"), tuple(map(str, record["during"] or ()))
    diagrams = tuple(map(_diagram, record["diagrams"] or ()))
    return Writing(*_shown(scope, record), title, chapter, rulings, page, during, diagrams)


def _diagram(record: Rec) -> DiagramRules:
    example, around = record["example"], tuple(map(str, record["around"] or ()))
    where = example.where if example else record.where
    return DiagramRules(where, str(example), str(record["caption"] or example), around, bool(record["whole"]))


def _turn_part(scope: Scope, record: Rec) -> TurnPartRules:
    title, whose, why = (wording(scope, record[key]) for key in ("title", "whose", "why"))
    now = value(scope, record["now"])
    commanded, on_card = bool(record["commanded"]), bool(record["on_card"])
    return TurnPartRules(*_shown(scope, record), title, now, whose, why, commanded, on_card)


def _score_part(scope: Scope, record: Rec) -> ScorePart:
    return ScorePart(*_shown(scope, record), str(record["label"]), required(scope, record, "points", NUMBER))
