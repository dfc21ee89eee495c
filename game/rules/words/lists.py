"""Functions of lists and numbers."""

import ast
from collections.abc import Callable, Sequence

from game.rules.compiler.code import Code
from game.rules.compiler.declarations.kinds import LIST, NUMBER, TRUTH, Type, list_of
from game.rules.compiler.expressions.functions import Function, declare
from game.rules.compiler.expressions.translator import Translator
from game.rules.runtime.limits import RuleFault, counted, short, spend, whole
from game.rules.runtime.state import State
from game.rules.runtime.values import Lookup, Value

Given = dict[str, ast.expr]
Translate = Callable[[Translator, Given], Code]
_SMALL_NUMBERS = tuple(range(64))


def _items(translator: Translator, node: ast.expr, wanted: Type = LIST) -> Code:
    """A list that is used at once, so that it need not be made a tuple or checked for size."""
    if isinstance(node, ast.ListComp | ast.GeneratorExp):
        clauses, item = translator.loop(node)
        return Code(f"[{item.py} {clauses}]", list_of(item.type))
    return translator.as_a(wanted, node)


def _over_list(function: Callable[..., Value], gives: Type, wanted: Type = LIST) -> Translate:
    def translate(translator: Translator, given: Given) -> Code:
        return Code(f"{translator.unit.constant(function)}({_items(translator, given['list'], wanted).py})", gives)

    return translate


def _extreme(function: Callable[..., Value]) -> Translate:
    def translate(translator: Translator, given: Given) -> Code:
        name = translator.unit.constant(function)
        if "b" in given:
            return Code(f"{name}({', '.join(translator.as_a(NUMBER, node).py for node in given.values())})", NUMBER)
        default = translator.as_a(NUMBER, given["default"]).py if "default" in given else "0"
        return Code(f"{name}({_items(translator, given['a'], list_of(NUMBER)).py}, default={default})", NUMBER)

    return translate


def _ranking(function: Callable[..., Value], one: bool) -> Translate:
    def translate(translator: Translator, given: Given) -> Code:
        items, outer = translator.as_a(LIST, given["list"]), translator.scope
        translator.scope = outer.child()
        variable = translator.unit.fresh("w")
        translator.scope.variables["each"] = Code(variable, items.type.items, simple=True)
        key = translator.code(given["by"]).py if "by" in given else variable
        translator.scope = outer
        py = f"{translator.unit.constant(function)}(S, {items.py}, lambda {variable}: {key})"
        return Code(py, items.type.items if one else items.type)

    return translate


def _best(state: State, items: Sequence[Value], key: Callable[[Value], Value]) -> Value:
    return max(counted(state, items), key=key, default=None)


def _all_best(state: State, items: Sequence[Value], key: Callable[[Value], Value]) -> tuple[Value, ...]:
    keys = [key(item) for item in counted(state, items)]
    top = max(keys, default=None)
    return tuple([item for item, own in zip(items, keys, strict=True) if own == top])


def _sort(state: State, items: Sequence[Value], key: Callable[[Value], Value]) -> tuple[Value, ...]:
    return tuple(sorted(counted(state, items), key=key))


def _distinct(state: State, items: Sequence[Value], key: Callable[[Value], Value]) -> tuple[Value, ...]:
    firsts: dict[Value, Value] = {}
    for item in counted(state, items):
        firsts.setdefault(key(item), item)
    return tuple(firsts.values())


def _numbers(state: State, least: int, most: int) -> tuple[int, ...]:
    if type(least) is type(most) is int and least >= 0 and 0 <= most < len(_SMALL_NUMBERS):
        return _SMALL_NUMBERS[least : most + 1]
    spend(state, whole(most - least + 1, "the length of a list of numbers") >> 1)
    return tuple(range(least, most + 1))


def _first(state: State, items: Sequence[Value], count: int | None = None) -> Value:
    return (items[0] if items else None) if count is None else tuple(items[: whole(count, "the count")])


def _translate_first(translator: Translator, given: Given) -> Code:
    first = translator.unit.constant(_first)
    if "count" in given:
        items = translator.as_a(LIST, given["list"])
        return Code(f"{first}(S, {items.py}, {translator.as_a(NUMBER, given['count']).py})", items.type)
    items = _items(translator, given["list"])
    return Code(f"{first}(S, {items.py})", items.type.items)


def _splits(state: State, total: int, most: Lookup | Sequence[Value], limits: Sequence[int]) -> tuple[Lookup, ...]:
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


def _plural(state: State, count: int, one: str, many: str = "") -> str:
    return f"{+count} {one if count == 1 else many or one + 's'}"[:200]


_LIST, _BY = {"list": "list"}, {"by": "any"}
_NUMBERS, _MORE = list_of(NUMBER), {"b": "number", "c": "number", "default": "number"}
for _function in (
    Function("count", "How many items a list has.", "count(me.hand.pieces)", _LIST, translate=_over_list(len, NUMBER)),
    Function(
        "sum", "The total of a list.", "sum(s.coins for s in seats)", _LIST, translate=_over_list(sum, NUMBER, _NUMBERS)
    ),
    Function(
        "any", "Whether any item holds.", "any(s.coins > 9 for s in seats)", _LIST, translate=_over_list(any, TRUTH)
    ),
    Function("all", "Whether every item holds.", "all(s.out for s in seats)", _LIST, translate=_over_list(all, TRUTH)),
    Function(
        "min",
        "The least of a list (or `default`, 0, if it is empty), or of two or three numbers.",
        "min(3, me.coins)",
        {"a": "any"},
        _MORE,
        translate=_extreme(min),
    ),
    Function(
        "max", "The greatest, like `min`.", "max(s.coins for s in seats)", {"a": "any"}, _MORE, translate=_extreme(max)
    ),
    Function(
        "abs", "A number without its sign.", "abs(a - b)", {"number": "number"}, gives="number", run=lambda _, n: abs(n)
    ),
    Function(
        "numbers",
        "The whole numbers from one to another, both included.",
        "numbers(1, 3)",
        {"least": "number", "most": "number"},
        gives="list of number",
        run=_numbers,
    ),
    Function(
        "first",
        "The first item, or none: the top of a pile. With `count`, a list of up to that many.",
        "first(deck.pieces)",
        _LIST,
        {"count": "number"},
        translate=_translate_first,
    ),
    Function(
        "last",
        "The last item, or none.",
        "last(route.spaces)",
        _LIST,
        gives="item",
        run=lambda _, items: items[-1] if items else None,
    ),
    Function(
        "position",
        "Where an item is in a list, from 1; or 0.",
        "position(seats, me)",
        {"list": "list", "item": "any"},
        gives="number",
        run=lambda _, items, item: items.index(item) + 1 if item in items else 0,
    ),
    Function(
        "best",
        "The first item for which `by` is highest, or none. In `by` the item is `each`; "
        "a list there breaks ties in order.",
        "best(seats, by=[each.coins, -each.number])",
        _LIST,
        _BY,
        translate=_ranking(_best, True),
    ),
    Function(
        "all_best",
        "All the items that tie for `best`.",
        "all_best(seats, by=each.coins)",
        _LIST,
        _BY,
        translate=_ranking(_all_best, False),
    ),
    Function(
        "sort",
        "The list with the lowest `by` first.",
        "sort(seats, by=-each.coins)",
        _LIST,
        _BY,
        translate=_ranking(_sort, False),
    ),
    Function(
        "distinct",
        "The list without repeats, or without repeats of `by`.",
        "distinct(cards, by=each.suit)",
        _LIST,
        _BY,
        translate=_ranking(_distinct, False),
    ),
    Function(
        "splits",
        "Every way to share out a total among words, up to a limit for each; "
        "as much as fits, if not all does. Each way is a table.",
        "splits(3, [gold, wood], [2, 3])",
        {"total": "number", "words": "list", "limits": "list of number"},
        gives="list of table",
        run=_splits,
    ),
    Function(
        "plural",
        'A number with its noun, such as "2 coins".',
        'plural(n, "die", "dice")',
        {"count": "number", "one": "text"},
        {"many": "text"},
        gives="text",
        run=_plural,
    ),
):
    declare(_function)
