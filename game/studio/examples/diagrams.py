"""Plays the examples that the rule book's diagrams name, and lays out the position that each one shows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.engine import show
from game.engine.match import Match
from game.engine.scripts.script import Script
from game.engine.scripts.wanted import Search
from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where, suggestion
from game.rules.program.script import Line, Wanted
from game.rules.scenario import Scenario
from game.studio.examples.suite import Example, Suite, load_suite
from game.views.diagrams import Illustration
from game.views.index import TableIndex
from game.views.questions import Pick, PickKind
from game.views.table import Diagram

_SHOWN = ("play", "offered")


class Illustrator:
    """An example is looked for among the scenario's own, then among those of the scenario that wrote the page.
    Either way it is played by this scenario's rules."""

    def __init__(self, content: Content, diagrams: Iterable[Diagram]) -> None:
        self._content, self._names = content.aside(), {diagram.example for diagram in diagrams}
        self._suites: dict[tuple[str, str], Suite] = {}

    def illustration(self, diagram: Diagram, where: Where) -> Illustration:
        """Raises ScenarioError at `where` unless the whole example passes, and shows something."""
        try:
            suite, example = self._example(diagram, where)
            script, lines = suite.script(example)
            stop = max((at for at, line in enumerate(lines) if line.word in _SHOWN), default=len(lines))
            script.run(lines[:stop])
            drawn = _laid_out(script, lines[stop] if stop < len(lines) else None, diagram, where)
            script.run(lines[stop:])
            script.finish()
        except ScenarioError as error:
            if (first := error.problems[0]).where == where:
                raise
            message = f'the example "{diagram.example}" cannot be drawn, since it fails: {first}'
            raise ScenarioError.at(where, message) from None
        if not (drawn.legal or diagram.around or diagram.whole):
            advice = 'end it with a "play" or "offered" that is made on the board, or give "around" or "whole"'
            raise ScenarioError.at(where, f"this example shows no move to draw; {advice}")
        return drawn

    def _example(self, diagram: Diagram, where: Where) -> tuple[Suite, Example]:
        for source in dict.fromkeys((diagram.folder, diagram.source)):
            if (key := (diagram.folder, source)) not in self._suites:
                self._suites[key] = load_suite(self._content, diagram.folder, source=source, only=self._names)
            found = [example for example in self._suites[key].examples if example.name == diagram.example]
            if len(found) > 1:
                raise ScenarioError.at(where, f"the examples at {found[0].where} and {found[1].where} have this name")
            if found:
                return self._suites[key], found[0]
        advice = suggestion(diagram.example, self._suites[diagram.folder, diagram.folder].passed_over)
        advice = advice or "; write it, or take the diagram out"
        raise ScenarioError.at(where, f'there is no example named "{diagram.example}"{advice}')


def _laid_out(script: Script, line: Line | None, diagram: Diagram, where: Where) -> Illustration:
    """As everyone sees it; or on a page that not everyone reads, as the deciding seat does."""
    match = script.match
    table = show.table(match, match.to_act if diagram.private else None)
    index, drawn = TableIndex(table), Illustration(match.scenario.board, table)
    known = [*table.spaces, *index.space_of]
    for name in diagram.around:
        if name not in known:
            message = f'"{name}" is not in sight on the board in this example{suggestion(name, known)}'
            raise ScenarioError.at(where, message)
    return drawn if line is None else _with_move(drawn, index, match, line, diagram, where)


def _with_move(
    drawn: Illustration, index: TableIndex, match: Match, line: Line, diagram: Diagram, where: Where
) -> Illustration:
    wanted: list[Wanted] = [line.parts[0]] if line.word == "play" else [Wanted(name) for name in line.parts[0]]
    moves = [move for each in wanted for move in Search(match, each, line.where).moves]
    others = [seat for seat in range(match.players) if seat != match.to_act and not diagram.private]
    if not moves or (question := show.question(match, others)) is None:
        return drawn
    offers = [offer for offer in question.offers if any(offer.action == move.action for move in moves)]
    if not offers or (others and any(offer.secret for offer in offers)):
        raise ScenarioError.at(
            where,
            "this example's move is a secret or depends on one, and everyone can read this page; "
            "make the move under `given` and draw the result with `around`, or give the page a `seen_by`",
        )

    def on_board(pick: Pick) -> bool:
        spatial = pick.kind in (PickKind.SPACE, PickKind.ROUTE, PickKind.DOOR, PickKind.PLACEMENT)
        return spatial or (pick.kind is PickKind.PIECE and pick.id in index.space_of)

    ways = {id: tuple(filter(on_board, picks)) for offer in offers for picks, id in offer.moves}
    played: tuple[Pick, ...] = ()
    if line.word == "play":
        played = next((ways.get(id, ()) for id, move in show.moves(match).items() if move == moves[0]), ())
    legal = (way[-1] for way in ways.values() if way and (not played or way[:-1] == played[:-1]))
    actor = question.actor if question.actor in index.space_of else ""
    return replace(drawn, actor=actor, legal=tuple(dict.fromkeys(legal)), played=played)


def illustrations(content: Content, diagrams: Iterable[Diagram]) -> dict[Diagram, Illustration | None]:
    """None for one that cannot be drawn, as where a save does not have the examples."""
    drawn: dict[Diagram, Illustration | None] = dict.fromkeys(diagrams)
    illustrator = Illustrator(content, drawn)
    for diagram in drawn:
        try:
            drawn[diagram] = illustrator.illustration(diagram, Where(diagram.folder))
        except ScenarioError:
            continue
    return drawn


def diagram_problems(scenario: Scenario) -> Iterator[Problem]:
    """Those of its own pages. An inherited diagram that does not fit its rules is only left out."""
    pages = scenario.presentation.pages.values()
    wanted = [(rules.where, show.diagram(scenario, page, rules)) for page in pages for rules in page.diagrams]
    own = [(where, diagram) for where, diagram in wanted if diagram.source == diagram.folder]
    illustrator = Illustrator(scenario.content, (diagram for _, diagram in own))
    for where, diagram in own:
        try:
            illustrator.illustration(diagram, where)
        except ScenarioError as error:
            yield from error.problems
