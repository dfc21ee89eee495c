"""Takes a lesson as a learner would, trying the other moves that its steps allow, and then plays on."""

from collections.abc import Iterator
from random import Random

from game.engine import show
from game.engine.scripts.walkthrough import Walkthrough
from game.files.content import Content
from game.files.problems import Problem, ScenarioError, suggestion
from game.rules.library import load_from
from game.rules.reading.grammar.scripts import SCREEN_PARTS
from game.rules.scenario import Scenario
from game.views.index import TableIndex

MOST_TRIED = 12
"""Of the moves that one decision allows."""
PLAYED_ON = 150
"""Decisions after the lesson."""


def lesson_problems(content: Content, folder: str, file: str) -> tuple[Problem, ...]:
    """What is wrong with the lesson, if anything."""
    try:
        take_lesson(load_from(content, folder, lesson=file))
    except ScenarioError as error:
        return error.problems
    return ()


def take_lesson(scenario: Scenario) -> None:
    """Raises ScenarioError."""
    walk, stops = Walkthrough(scenario), []
    while walk.talk is not None:
        _check_step(walk)
        stops.append(walk.fork())
        walk.take()
    for stop in stops:
        for choice in _others(len(stop.allowed)):
            _try(stop, choice, stops)
    _play_on(walk)


def _others(allowed: int) -> Iterator[int]:
    tried = min(allowed, MOST_TRIED)
    return (number * (allowed - 1) // (tried - 1) for number in range(1, tried))


def _try(stop: Walkthrough, choice: int, usual: list[Walkthrough]) -> None:
    """Goes on from another move to the end, or until the position is the usual one again."""
    walk = stop.fork()
    try:
        walk.take(choice)
        while walk.talk is not None and walk.match.state.slots != usual[len(walk.trail)].match.state.slots:
            if not walk.made:
                walk.pointed()
            walk.take()
    except ScenarioError as error:
        first, move = error.problems[0], stop.allowed[choice].key
        message = f"{first.message} (if the learner plays {move} at line {stop.where.line})"
        raise ScenarioError.at(first.where, message) from error


def _check_step(walk: Walkthrough) -> None:
    """Its words can be worked out, and what it points at is on the learner's screen."""
    talk, match = walk.talk, walk.match
    assert talk is not None
    walk.words(talk.wrong)
    if not walk.text:
        walk.fail("this step says nothing")
    if walk.made or not (talk.at or talk.button or talk.panel):
        return
    table, asked = show.table(match, walk.seat), show.question(match) if match.to_act == walk.seat else None
    offers = asked.offers if asked else ()
    if talk.button and talk.button not in (actions := [offer.action for offer in offers]):
        walk.fail(f'the learner has no button "{talk.button}" now{suggestion(talk.button, actions)}')
    if talk.panel and talk.panel not in (*SCREEN_PARTS, *(panel.look.id for panel in table.panels)):
        walk.fail(f'the panel "{talk.panel}" is not shown now')
    shown = {*TableIndex(table).looks, *(pick.id for offer in offers for picks, _ in offer.moves for pick in picks)}
    if missing := [thing for thing in walk.pointed() if thing.id not in shown]:
        walk.fail(f"{missing[0].id} is nowhere on the table now, so it cannot be pointed at")


def _play_on(walk: Walkthrough) -> None:
    match, chance = walk.match.copy(), Random(0)
    try:
        for _ in range(PLAYED_ON):
            if match.to_act is not None:
                match.play(chance.choice(match.legal_moves()))
    except ScenarioError as error:
        raise walk.blamed(error, "the game cannot be played on after the lesson") from error
