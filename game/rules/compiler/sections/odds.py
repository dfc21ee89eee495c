"""Compiles the `odds` of an action or an answer: steps to repeat, when to stop, and what to measure then."""

from game.rules.compiler.body import compile_steps
from game.rules.compiler.declarations.kinds import ANY, NUMBER
from game.rules.compiler.expressions.template import lets, value, wording
from game.rules.compiler.scope import Scope
from game.rules.reading.shapes import Rec
from game.rules.runtime.forecast import Forecast, Measure


def forecast(scope: Scope, record: Rec | None) -> Forecast | None:
    """The scope has the decision's variables and the move's choices."""
    if record is None:
        return None
    unit, scope, where = scope.unit, scope.apart(), record.where
    given = scope.parameters
    lines = lets(scope, record["let"])
    variables = unit.later(given, f"({', '.join(scope.parameters)},)", where, lines)
    measures = []
    for entry in record["show"] or ():
        if ("chance" in entry) == ("average" in entry):
            unit.error(entry.where, 'this needs either "chance" or "average"')
        label = wording(scope, entry["label"])
        amount = value(scope, entry["chance"] or entry["average"], ANY if "chance" in entry else NUMBER)
        if label and amount:
            measures.append(Measure(label, amount, "chance" in entry))
    steps = compile_steps(scope, unit.fresh("odds"), record["do"], where)
    until = value(scope, record["until"])
    if record["first"] and not until:
        unit.error(where, '"first" needs "until"; without it, put all the steps in "do"')
    first = compile_steps(scope, unit.fresh("odds"), record["first"], where) if record["first"] else None
    applies = value(scope, record["if"])
    if record["else"] and not applies:
        unit.error(where, '"else" needs "if"; it is what is said where that does not hold')
    with unit.numbering(aside=True):
        instead = wording(scope, record["else"])
    return Forecast(where, variables, steps, until, tuple(measures), first, applies, instead)
