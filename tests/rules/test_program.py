"""What the compiler hands to play."""

import gc
from types import FunctionType, ModuleType

import pytest

from game import ScenarioError, load_scenario

COMPILING = ("game.rules.compiler", "game.rules.reading", "game.rules.words", "game.rules.yamlfile")


def held_by(root):
    """All that it keeps alive, but for classes and modules."""
    found, seen = [root], {id(root)}
    for each in found:
        if isinstance(each, FunctionType):
            inside = [each.__closure__, each.__defaults__]
        else:
            inside = [*gc.get_referents(each), *(each if isinstance(each, dict) else ())]
        for other in inside:
            if id(other) not in seen and not isinstance(other, type | ModuleType):
                seen.add(id(other))
                found.append(other)
    return found


@pytest.mark.parametrize("name", ["forest", "conquest", "yuletide"])
def test_a_scenario_holds_nothing_of_what_read_or_compiled_it(name):
    held = held_by(load_scenario(name))
    assert len(held) > 1000
    assert [repr(each)[:60] for each in held if type(each).__module__.startswith(COMPILING)] == []


@pytest.mark.parametrize("target", ["seat_1.name", "current.name", "seat_1.owner.name"])
def test_a_name_cannot_be_set_however_its_thing_is_reached(trial, target):
    with pytest.raises(ScenarioError, match="cannot be changed"):
        trial.load(f"play: [{{set: {{{target}: seat_2.name}}}}, {{end: over}}]")


def test_a_query_that_calls_itself_through_an_own_version_meets_the_limit(trial):
    [(line, message)] = trial.problems("""
        pieces: {cup: {own: {deep: "deep(who, n - 1) + deep(who, n - 1) if n else 1"}}}
        queries: {deep: {takes: {who: piece, n: number}, is: 0}}
        play: [{let: {ways: "deep(cup, 40)"}}, {end: over}]
    """)
    assert line == 2 and "without a decision" in message
