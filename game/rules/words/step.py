"""Declares a step."""

from collections.abc import Callable, Mapping

from game.rules.compiler.body import Body
from game.rules.reading.shapes import Key, Shape
from game.rules.reading.steps import STEP_WORDS, Step, StepWord

Emit = Callable[[Body, Step], None]


def step(
    name: str, shape: Shape | None, example: str, beside: Mapping[str, Key] | None = None, *, asks: bool = False
) -> Callable[[Emit], Emit]:
    """The function writes the step's Python, and its docstring describes the step to designers."""

    def register(emit: Emit) -> Emit:
        doc = " ".join((emit.__doc__ or "").split())
        STEP_WORDS[name] = StepWord(name, doc, example, shape, emit, beside or {}, asks)
        return emit

    return register


def change(body: Body, action: Callable[..., object], *arguments: str) -> None:
    """Writes a call that changes the position. The action takes the state first."""
    body.scope.effects.writes = True
    body.line(f"{body.unit.constant(action)}({', '.join(['S', *arguments])})")
