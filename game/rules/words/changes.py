"""Steps that change the position: variables, fields, and where pieces are."""

import ast

from game.rules.compiler.body import Body
from game.rules.compiler.code import NOTHING, Code, Home
from game.rules.compiler.declarations.kinds import NUMBER, ROUTE
from game.rules.compiler.expressions.expression import ExpressionTranslator
from game.rules.compiler.origins import Origin
from game.rules.reading.shapes import EXPRESSION, Key, Named, Record, Source, Text
from game.rules.reading.steps import Step
from game.rules.runtime.limits import RuleFault, bounded, describe, spend, whole
from game.rules.runtime.state import State
from game.rules.runtime.values import Route, Rule, Thing, Value
from game.rules.words.step import change, step

_TARGETS = Named("what to change, with a colon and the value", EXPRESSION, Text("a variable or field"))


@step("let", Named(item=EXPRESSION), "let: {prize: round * 2}")
def _let(body: Body, step: Step) -> None:
    """Names a value for the rest of this list of steps."""
    for name, source in step.body.items():
        body.scope.effects.origin = body.reached
        code = body.code(source)
        body.line(f"{body.declare(name, code.type)} = {code.py}")


def _target(body: Body, source: Source) -> Code | None:
    translator = ExpressionTranslator(body.scope, source)
    node = translator.parse()
    if node is None:
        return None
    code = translator.code(node)
    if code == NOTHING:
        return None
    if isinstance(node, ast.Attribute) and node.attr in ("place", "pieces", "space"):
        body.unit.error(source.where, f'"{node.attr}" cannot be set; use the step "move"')
    elif isinstance(node, ast.Name) and code.home is Home.VARIABLE and node.id != "it":
        return code._replace(origin=body.scope.variables[node.id].origin)
    elif code.home is Home.STATE:
        body.scope.effects.writes = True
        # What is stored here is there for all to see, unless it is face down.
        name = node.id if isinstance(node, ast.Name) else f".{getattr(node, 'attr', '')}"
        return code._replace(origin=Origin(body.unit.origins.named(name).face_down))
    else:
        body.unit.error(source.where, f'"{source}" cannot be changed; only variables, state and fields can')
    return None


def _assign(body: Body, target: Code, new: Code) -> None:
    # Short products are not checked as they are worked out, so a number is checked as it is stored.
    checked = new.type == NUMBER and body.scope.effects.unbounded
    py = f"{body.unit.constant(bounded)}({new.py} or 0)" if checked else new.py
    body.line(f"{target.py} = {py}")
    target.origin.feed(body.scope.effects.origin.of_type(new.type))
    body.scope.effects.origin = body.reached


@step("set", _TARGETS, "set: {me.coins: 0, leader: me}")
def _set(body: Body, step: Step) -> None:
    """Changes variables, state or fields, in the order written."""
    for name, source in step.body.items():
        body.where = name.where
        if target := _target(body, name):
            body.scope.effects.unbounded = False
            _assign(body, target, body.code(source, target.type))


def _adjust(body: Body, step: Step, adding: bool) -> None:
    for name, source in step.body.items():
        body.where, body.scope.effects.unbounded = name.where, False
        if (target := _target(body, name)) and source is not None:
            _assign(body, target, ExpressionTranslator(body.scope, source).sum(None, target, body.code(source), adding))


@step("add", _TARGETS, "add: {me.coins: 2}")
def _add(body: Body, step: Step) -> None:
    """Adds a number to a number, or a list to the end of a list."""
    _adjust(body, step, True)


@step("subtract", _TARGETS, "subtract: {me.coins: price}")
def _subtract(body: Body, step: Step) -> None:
    """Takes a number from a number, or the items of a list out of a list."""
    _adjust(body, step, False)


def move(
    state: State,
    piece: Value,
    to: Thing | None,
    position: int | None = None,
    note: Rule | None = None,
    route: Route | None = None,
) -> None:
    while type(piece) is tuple:
        if len(piece) != 1:
            spend(state, len(piece))
            for one in piece:
                move(state, one, to, position, note, route)
            return
        [piece] = piece
    slots = state.slots
    origin = slots[piece.f_place]
    if piece.role != "piece" and (piece.role != "space" or piece in state.graph.near):
        raise RuleFault(f"{describe(piece)} cannot be moved")
    holder = to
    while holder is not None:
        if holder is piece:
            raise RuleFault(f"{describe(piece)} cannot be put inside itself")
        holder = slots[holder.f_place]
    if note is not None:
        note(state, piece, origin, to)
    if origin is not None:
        before = slots[origin.f_pieces]
        if before[0] is piece:
            slots[origin.f_pieces] = before[1:]
        else:
            index = before.index(piece)
            slots[origin.f_pieces] = before[:index] + before[index + 1 :]
    slots[piece.f_place] = to
    if to is not None and position is None:
        slots[to.f_pieces] += (piece,)
    elif to is not None:
        index, there = max(whole(position, "the position") - 1, 0), slots[to.f_pieces]
        slots[to.f_pieces] = (*there[:index], piece, *there[index:])
    if state.events is not None and (origin or to):
        state.tell("moved", piece, origin, to, route)


def follow(state: State, piece: Value, route: Route, note: Rule | None = None) -> None:
    move(state, piece, route.c_end, None, note, route)


_MOVE = Record(
    '"move"',
    {
        "piece": Key(EXPRESSION, "A piece, or a list of them.", True),
        "to": Key(EXPRESSION, "A space, seat, pile or other piece."),
        "along": Key(EXPRESSION, "In place of `to`: a route, which the piece is seen to walk."),
        "position": Key(EXPRESSION, "Where in a pile it goes; 1 is the top. The default is the bottom."),
    },
)


@step("move", _MOVE, "move: {piece: card, to: me.hand}")
def _move(body: Body, step: Step) -> None:
    """Puts a piece somewhere else, with all that it carries."""
    keys, note = step.body, body.unit.noting(body.unit.memory.moving)
    piece = body.code(keys["piece"]).py
    if ("to" in keys) == ("along" in keys):
        body.unit.error(step.where, '"move" needs either "to" or "along"')
    elif keys["along"]:
        change(body, follow, piece, body.code(keys["along"], ROUTE).py, *note)
    else:
        to = body.code(keys["to"], body.unit.kinds["thing"].type)
        change(body, move, piece, to.py, body.code(keys["position"], NUMBER).py, *note)
        if step.guard is None:
            body.turn_up(keys["piece"], unless=to.origin)


@step("remove", EXPRESSION, "remove: card")
def _remove(body: Body, step: Step) -> None:
    """Takes a piece, or a list of them, out of the game. Its `place` is then none, and `spare` can find it."""
    change(body, move, body.code(step.body).py, "None", "None", *body.unit.noting(body.unit.memory.moving))
    if step.guard is None:
        body.turn_up(step.body)
