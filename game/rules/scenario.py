"""Compiles a scenario's declarations, on a map, into what a match runs."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field

import game.rules.words  # noqa: F401  (registers the language's words)
from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where
from game.rules.about import About
from game.rules.compiler.actions import compile_phases
from game.rules.compiler.body import compile_steps
from game.rules.compiler.catalogue import catalogue_of
from game.rules.compiler.faults import guarded
from game.rules.compiler.kinds import NUMBER
from game.rules.compiler.names import Settings, declare_names
from game.rules.compiler.presentation import Presentation, compile_presentation
from game.rules.compiler.procedures import declare_procedures
from game.rules.compiler.queries import Queries
from game.rules.compiler.scope import Scope
from game.rules.compiler.secret_rules import compile_secret_rules, declare_secret_rules
from game.rules.compiler.secrets import Secrets, secrets_of
from game.rules.compiler.shortcuts import compile_shortcuts
from game.rules.compiler.template import value
from game.rules.compiler.unit import Unit
from game.rules.compiler.world import World, WorldBuilder
from game.rules.reading.shapes import Rec, Report, Source
from game.rules.runtime.values import Rule
from game.tiled.board import Board


@dataclass(frozen=True, eq=False)
class Scenario:
    """A game, checked and compiled. Any number of matches share it."""

    about: About
    board: Board = field(repr=False)
    content: Content = field(repr=False)
    folder: str
    """Its folder's name in the content, such as `scenarios/chess`."""
    unit: Unit = field(repr=False)
    settings: Settings = field(repr=False)
    play: Rule = field(repr=False)
    presentation: Presentation = field(repr=False)
    secrets: Secrets = field(repr=False)
    always: Mapping[Source, Rule] = field(repr=False)
    standing: Rule | None = field(repr=False)
    side: Rule | None = field(repr=False)
    warnings: tuple[Problem, ...] = field(repr=False)
    files: Mapping[str, bytes] = field(repr=False)
    """The rules and maps as they were when it was compiled."""

    @property
    def id(self) -> str:
        return self.about.id

    @property
    def world(self) -> World:
        return self.unit.world

    @property
    def where(self) -> Where:
        return self.unit.sections.where

    @property
    def ends_on_score(self) -> bool:
        """Whether the table may agree on a last round."""
        return self.unit.has_rounds and bool(self.presentation.score)

    @property
    def has_secrets(self) -> bool:
        return bool(self.presentation.secret_piles or self.presentation.secret_fields or self.secrets.held)

    def guard(self) -> AbstractContextManager[None]:
        """Goes around any call of compiled rules, and turns their faults into ScenarioError."""
        return guarded(self.unit.lines, self.where)


def compile_scenario(
    sections: Rec,
    about: About,
    board: Board | None,
    content: Content,
    folder: str,
    report: Report,
    pictures: bool,
    more_names: Callable[[Unit], None] | None = None,
) -> Scenario:
    """Raises ScenarioError with all that is in the report by the end, so a missing board does not hide the rest."""
    catalogue = catalogue_of(sections, report)
    world = WorldBuilder(catalogue, report).build(sections, board, max(about.players))
    unit = Unit(sections, about, catalogue, world, content if pictures else None, report)
    unit.picture(sections["picture"])
    for name, faces in sections["dice"].items():
        if not faces:
            unit.error(name.where, "a die needs at least one face")
    settings = declare_names(unit)
    declare_secret_rules(unit)
    if more_names:
        more_names(unit)
    unit.queries = Queries(unit)
    declare_procedures(unit)
    for name in sections["queries"]:
        unit.queries.compiled(name)
    compile_secret_rules(unit)
    for procedure in unit.procedures.values():
        procedure.define()
    compile_phases(unit)
    play = compile_steps(Scope(unit), "play", sections["play"], sections.where)
    compile_shortcuts(unit)
    presentation = compile_presentation(unit)
    parts = [part.rules["points"] for part in presentation.score if "points" in part.rules]
    unit.namespace["score"] = lambda state, seat: sum([points(state, seat) for points in parts])
    always = {text: rule for text, source in sections["always"].items() if (rule := value(Scope(unit), source))}
    seated = Scope(unit)
    seated.declare("me", unit.kinds["seat"].type)
    standing = value(seated, (sections["bots"] or {}).get("standing"), NUMBER)
    side = value(seated, (sections["bots"] or {}).get("side"))
    if board is None or report.failed:
        raise ScenarioError(sorted(report.problems))
    warnings = tuple(sorted({*report.problems, *board.warnings}))
    return Scenario(
        about,
        board,
        content,
        folder,
        unit,
        settings,
        play,
        presentation,
        secrets_of(unit),
        always,
        standing,
        side,
        warnings,
        dict(content.used),
    )
