"""Functions of lists and numbers."""

import ast
from collections.abc import Callable, Sequence

from game.rules.compiler.code import Code
from game.rules.compiler.declarations.kinds import LIST, NUMBER, TRUTH, Type, list_of
from game.rules.compiler.expressions.functions import function
from game.rules.compiler.expressions.translator import Translator
from game.rules.runtime.inline import inline
from game.rules.runtime.limits import RuleFault, counted, short, spend, whole
from game.rules.runtime.state import State
from game.rules.runtime.values import Lookup, Rule, Value

Given = dict[str, ast.expr]
_SMALL_NUMBERS = tuple(range(64))
_LIST = {"list": "list"}


def _items(translator: Translator, node: ast.expr, wanted: Type = LIST, lazily: bool = False) -> Code:
    """A list that is used at once, so that it need not be made a tuple or checked for size."""
    if isinstance(node, ast.ListComp | ast.GeneratorExp):
        clauses, item = translator.loop(node)
        return Code(f"({item.py} {clauses})" if lazily else f"[{item.py} {clauses}]", list_of(item.type))
    return translator.as_a(wanted, node)


def _over_list(name: str, doc: str, example: str, run: Rule, gives: Type, wanted: Type = LIST) -> None:
    @function(name, example, _LIST, in_line=True, doc=doc)
    def translate(translator: Translator, given: Given) -> Code:
        py = translator.unit.constant(run)
        return Code(f"{py}({_items(translator, given['list'], wanted, run in (any, all)).py})", gives)


_over_list("count", "How many items a list has.", "count(me.hand.pieces)", len, NUMBER)
_over_list("sum", "The total of a list.", "sum(s.coins for s in seats)", sum, NUMBER, list_of(NUMBER))
_over_list("any", "Whether any item holds. It stops at the first.", "any(s.coins > 9 for s in seats)", any, TRUTH)
_over_list("all", "Whether every item holds. It stops where one fails.", "all(s.out for s in seats)", all, TRUTH)


def _extreme(name: str, doc: str, example: str, run: Rule) -> None:
    @function(name, example, {"a": "any"}, dict.fromkeys(("b", "c", "default"), "number"), in_line=True, doc=doc)
    def translate(translator: Translator, given: Given) -> Code:
        py = translator.unit.constant(run)
        if "b" in given:
            return Code(f"{py}({', '.join(translator.as_a(NUMBER, node).py for node in given.values())})", NUMBER)
        default = translator.as_a(NUMBER, given["default"]).py if "default" in given else "0"
        return Code(f"{py}({_items(translator, given['a'], list_of(NUMBER)).py}, default={default})", NUMBER)


_extreme(
    "min", "The least of a list (or `default`, 0, if it is empty), or of two or three numbers.", "min(3, me.coins)", min
)
_extreme("max", "The greatest, like `min`.", "max(s.coins for s in seats)", max)


def _itself(item: Value) -> Value:
    return item


def _ranking(name: str, example: str, one: bool = False) -> Callable[[Rule], None]:
    """Declares a function of the state, a list, and a function that gives an item's `by`."""

    def declare(run: Rule) -> None:
        @function(name, example, _LIST, {"by": "any"}, in_line=True, doc=run.__doc__ or "")
        def translate(translator: Translator, given: Given) -> Code:
            items, outer = translator.as_a(LIST, given["list"]), translator.scope
            translator.scope = outer.child()
            variable = translator.unit.fresh("w")
            translator.scope.variables["each"] = Code(variable, items.type.items, simple=True)
            key = f", lambda {variable}: {translator.code(given['by']).py}" if "by" in given else ""
            translator.scope = outer
            py = f"{translator.unit.constant(run)}(S, {items.py}{key})"
            return Code(py, items.type.items if one else items.type)

    return declare


@_ranking("best", "best(seats, by=[each.coins, -each.number])", one=True)
def _best(state: State, items: Sequence[Value], key: Rule = _itself) -> Value:
    """The first item for which `by` is highest, or none. In `by` the item is `each`; a list there breaks ties in
    order."""
    return max(counted(state, items), key=key, default=None)


@_ranking("all_best", "all_best(seats, by=each.coins)")
def _all_best(state: State, items: Sequence[Value], key: Rule = _itself) -> tuple[Value, ...]:
    """All the items that tie for `best`."""
    keys = [key(item) for item in counted(state, items)]
    top = max(keys, default=None)
    return tuple([item for item, own in zip(items, keys, strict=True) if own == top])


@_ranking("sort", "sort(seats, by=-each.coins)")
def _sort(state: State, items: Sequence[Value], key: Rule = _itself) -> tuple[Value, ...]:
    """The list with the lowest `by` first."""
    return tuple(sorted(counted(state, items), key=key))


@_ranking("distinct", "distinct(cards, by=each.suit)")
def _distinct(state: State, items: Sequence[Value], key: Rule = _itself) -> tuple[Value, ...]:
    """The list without repeats, or without repeats of `by`."""
    if key is _itself:
        return tuple(dict.fromkeys(counted(state, items)))
    firsts: dict[Value, Value] = {}
    for item in counted(state, items):
        firsts.setdefault(key(item), item)
    return tuple(firsts.values())


@function("numbers", "numbers(1, 3)", {"least": "number", "most": "number"}, gives="list of number")
@inline(
    "state, least, most",
    """
    result = (
        _SMALL_NUMBERS[least : most + 1]
        if type(least) is int and type(most) is int and least >= 0 and most >= 0 and most < 64
        else in_full(state, least, most)
    )
    """,
)
def _numbers(state: State, least: int, most: int) -> tuple[int, ...]:
    """The whole numbers from one to another, both included."""
    if type(least) is type(most) is int and least >= 0 and 0 <= most < len(_SMALL_NUMBERS):
        return _SMALL_NUMBERS[least : most + 1]
    spend(state, whole(most - least + 1, "the length of a list of numbers") >> 1)
    return tuple(range(least, most + 1))


@inline("state, items", "result = items[0] if items else None")
def _first(state: State, items: Sequence[Value], count: int | None = None) -> Value:
    return (items[0] if items else None) if count is None else tuple(items[: whole(count, "the count")])


@function("first", "first(deck.pieces)", _LIST, {"count": "number"}, in_line=True)
def _translate_first(translator: Translator, given: Given) -> Code:
    """The first item, or none: the top of a pile. With `count`, a list of up to that many."""
    first = translator.unit.constant(_first)
    if "count" in given:
        items = translator.as_a(LIST, given["list"])
        return Code(f"{first}(S, {items.py}, {translator.as_a(NUMBER, given['count']).py})", items.type)
    items = _items(translator, given["list"])
    return Code(f"{first}(S, {items.py})", items.type.items)


@function(
    "splits",
    "splits(3, [gold, wood], [2, 3])",
    {"total": "number", "words": "list", "limits": "list of number"},
    gives="list of table",
)
def _splits(state: State, total: int, most: Lookup | Sequence[Value], limits: Sequence[int]) -> tuple[Lookup, ...]:
    """Every way to share out a total among words, up to a limit for each; as much as fits, if not all does. Each way is
    a table."""
    if len(most) != len(limits):
        raise RuleFault("splits needs one limit for each word")
    rooms = [whole(limit, "a limit") for limit in limits]
    partial: list[tuple[tuple[int, ...], int]] = [((), min(whole(total, "the total"), sum(rooms)))]
    for index, room in enumerate(rooms):
        later = sum(rooms[index + 1 :])
        spend(state, len(partial) * (min(room, total) + 1))
        partial = [
            ((*shares, share), left - share)
            for shares, left in partial
            for share in range(max(left - later, 0), min(room, left) + 1)
        ]
    return short([Lookup(zip(most, shares, strict=True)) for shares, _ in partial])


@function("plural", 'plural(n, "die", "dice")', {"count": "number", "one": "text"}, {"many": "text"}, gives="text")
def _plural(state: State, count: int, one: str, many: str = "") -> str:
    """A number with its noun, such as "2 coins"."""
    return f"{+count} {one if count == 1 else many or one + 's'}"[:200]


@function("abs", "abs(a - b)", {"number": "number"}, gives="number")
@inline("state, number", "result = abs(number)")
def _abs(state: State, number: float) -> float:
    """A number without its sign."""
    return abs(number)


@function("last", "last(route.spaces)", _LIST, gives="item")
def _last(state: State, items: Sequence[Value]) -> Value:
    """The last item, or none."""
    return items[-1] if items else None


@function("position", "position(seats, me)", {"list": "list", "item": "any"}, gives="number")
@inline("state, items, item", "result = items.index(item) + 1 if item in items else 0")
def _position(state: State, items: Sequence[Value], item: Value) -> int:
    """Where an item is in a list, from 1; or 0."""
    return items.index(item) + 1 if item in items else 0
