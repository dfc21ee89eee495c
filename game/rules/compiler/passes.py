"""Compiles a scenario's declarations, on a map, into what a match runs."""

from game.files.content import Content
from game.files.problems import ScenarioError
from game.rules.about import About
from game.rules.compiler.body import compile_steps
from game.rules.compiler.declarations.catalogue import catalogue_of
from game.rules.compiler.declarations.kinds import NUMBER
from game.rules.compiler.declarations.world import WorldBuilder
from game.rules.compiler.expressions.template import value
from game.rules.compiler.scope import Scope
from game.rules.compiler.secrets import secrets_of
from game.rules.compiler.sections.actions import compile_phases
from game.rules.compiler.sections.guides import compile_guides
from game.rules.compiler.sections.hiding import fill_memory
from game.rules.compiler.sections.names import declare_names
from game.rules.compiler.sections.presentation import compile_presentation
from game.rules.compiler.sections.procedures import declare_procedures, only_rolling
from game.rules.compiler.sections.queries import Queries
from game.rules.compiler.sections.review import compile_review
from game.rules.compiler.sections.scripts import compile_lesson, name_spaces
from game.rules.compiler.sections.secret_rules import compile_secret_rules, declare_secret_rules
from game.rules.compiler.sections.shortcuts import compile_shortcuts
from game.rules.compiler.unit import Unit
from game.rules.reading.shapes import Rec, Report
from game.rules.runtime.decisions import Need
from game.rules.scenario import Scenario
from game.tiled.board import Board


def declared(sections: Rec, about: About, board: Board | None, pictures: Content | None, report: Report) -> Unit:
    """The things and names, with no rule compiled yet. With no content for `pictures`, a missing one is no error."""
    catalogue = catalogue_of(sections, report, board)
    world = WorldBuilder(catalogue, report).build(sections, board, max(about.players))
    unit = Unit(sections, about, catalogue, world, pictures, report)
    unit.picture(sections["picture"])
    for name, faces in sections["dice"].items():
        if not faces:
            unit.error(name.where, "a die needs at least one face")
    unit.settings = declare_names(unit)
    declare_secret_rules(unit)
    if sections["lesson"] or sections["examples"]:
        name_spaces(unit)
    return unit


def compile_scenario(unit: Unit, board: Board | None, content: Content, folder: str) -> Scenario:
    """Raises ScenarioError with all that is in the report by the end, so a missing board does not hide the rest."""
    sections, report, bots = unit.sections, unit.report, unit.sections["bots"] or {}
    unit.query = Queries(unit).compiled
    procedures = declare_procedures(unit)
    for name in sections["queries"]:
        unit.query(name)
    compile_secret_rules(unit)
    for procedure in procedures:
        procedure.define()
    compile_phases(unit)
    play = compile_steps(Scope(unit), "play", sections["play"], sections.where)
    compile_shortcuts(unit)
    presentation = compile_presentation(unit, board)
    fill_memory(unit, presentation)
    parts = [part.points for part in presentation.score]
    score = unit.functions.named["score"] = lambda state, seat: sum([points(state, seat) for points in parts])
    rules = {text: value(Scope(unit), source) for text, source in sections["always"].items()}
    always = tuple(Need(0, rule, None, text.where, str(text)) for text, rule in rules.items() if rule)
    seated = Scope.having(unit, "me", unit.kinds["seat"].type)
    standing, side = value(seated, bots.get("standing"), NUMBER), value(seated, bots.get("side"))
    guides = compile_guides(unit)
    lesson = compile_lesson(unit)
    review = compile_review(unit)
    if board is None or report.failed:
        raise ScenarioError(sorted(report.problems))
    whiles = {str(name): kind.record["while"] for name, kind in unit.kinds.items()}
    return Scenario(
        about=unit.about,
        board=board,
        content=content,
        folder=folder,
        where=sections.where,
        map=str(sections["map"] or ""),
        files=dict(content.used),
        pictures=tuple(map(str, unit.pictures.values())),
        warnings=tuple(sorted({*report.problems, *board.warnings})),
        world=unit.world,
        settings=unit.settings,
        names=frozenset(map(str, unit.names)),
        terms=unit.catalogue.terms,
        dice=unit.dice,
        functions=unit.functions,
        play=play,
        has_rounds=unit.has_rounds,
        points=unit.points,
        phases={str(name): unit.points[name] for name in sections["phases"]},
        shortcuts=unit.shortcuts,
        outlines=unit.outlines,
        triggers=unit.triggers,
        only_rolling=only_rolling(unit),
        conditions={text: unit.later([], *line) for text, line in unit.conditions.items()},
        kind_conditions={name: str(text) for name, text in whiles.items() if text in unit.conditions},
        always=always,
        presentation=presentation,
        guides=guides,
        secrets=secrets_of(unit),
        secret_rules=unit.secret_rules,
        score=score,
        standing=standing,
        standing_recurses=seated.effects.recurses,
        side=side,
        foresight=bots.get("foresight"),
        effort=bots.get("effort") or 100,
        board_id=sections["board"],
        lesson=lesson,
        review=review,
    )
