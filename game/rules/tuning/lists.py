"""Writes the usual ways of using a list so that no list is made only to be searched or checked."""

import ast
from collections.abc import Callable, Sequence
from operator import attrgetter, countOf, itemgetter
from typing import Any

from game.files.problems import Where
from game.rules.runtime.limits import FEW, counted, minus, plus, shallow
from game.rules.runtime.state import among, places
from game.rules.tuning.folding import Folder, renamed
from game.rules.tuning.queries import Queries

_FREE_TURNS, _FREE_LOOPS = 16, 2
"""A loop this short costs no steps, unless it is inside so many others. What repeats it pays, and so do its calls."""
_FREE_JOIN = 256
"""Copying so many items takes about as long as a step."""
_SHORT = 8
"""For so few items, a search through another list is quicker than making a set of it."""
_SPACE = attrgetter("space")


class ListTuner(Folder):
    def __init__(self, places: Sequence[Where], queries: Queries, hides_pieces: bool) -> None:
        super().__init__(places, queries.named)
        self._queries, self._hides_pieces = queries, hides_pieces

    def drop_filter(self, node: ast.AST) -> None:
        """Where a choice is `[p for p in mine if reach(p)]` and the next is `reach` of it, once is enough."""
        match node:
            case ast.For(ast.Name(chosen), paid, [ast.Assign([ast.Name("last")], options) as listing, ast.If()]):
                loop = _filter((self.arguments(paid, counted) or [paid])[0])
                tests = [ast.dump(renamed(test, loop.target, chosen)) for test in loop.ifs] if loop else []
                if loop and self.arguments(loop.iter, counted) and tests == [ast.dump(options)]:
                    node.iter, listing.lineno = loop.iter, node.lineno

    def list_form(self, node: ast.Call) -> str | None:
        """None, with no line written, if the call has none of these forms."""
        forms: dict[Callable[..., Any], Callable[..., str | None]] = {
            places: self._places, minus: self._vacant, plus: self._joined, shallow: self._flat,
            counted: self._unpaid,
        }  # fmt: skip
        function = self.constant(node.func)
        if function in (any, all) and isinstance(node.args[0], ast.GeneratorExp):
            return self.settled(node.args[0], function is any)
        if function is len:
            return self._times(node.args[0])
        form = forms.get(function)
        return form(*node.args[1:]) if form else None

    def extreme(self, function: str, items: ast.expr, default: ast.expr) -> str:
        """`max` or `min` takes twice as long when it is given a keyword."""
        listed, otherwise = map(self.named, self.in_order([items, default]))
        size = f"{self.given(len)}({listed})"
        return f"({function}({listed}) if {size} > 1 else {listed}[0] if {listed} else {otherwise})"

    def _times(self, items: ast.expr) -> str | None:
        """`count([p for p in history if p == now])`."""
        match items:
            case ast.ListComp(
                ast.Name(item),
                [
                    ast.comprehension(
                        ast.Name(name), source, [ast.Compare(ast.Name(left), [ast.Eq()], [ast.Name() as to])]
                    )
                ],
            ) if item == name == left != to.id:
                return f"{self.given(countOf)}({self.value(source)}, {self.value(to)})"
        return None

    def _unpaid(self, items: ast.expr) -> str | None:
        if len(self.loops) >= _FREE_LOOPS:
            return None
        py = self.named(self.value(items))
        if type(known := self._named.get(py)) is tuple and len(known) <= _FREE_TURNS:
            return py
        return f"({py} if {self.given(len)}({py}) <= {_FREE_TURNS} else {self.given(counted)}(S, {py}))"

    def _places(self, pieces: ast.expr) -> str | None:
        """`places([m for m in men if m.owner == me])`, in one pass."""
        loop = _filter(pieces)
        if loop is None or not self.is_written_out(loop.iter, loop.ifs):
            return None

        def add_place(piece: str, add: Callable[[str], None]) -> None:
            place = self.named(f"slots[{self._named[piece].f_place}]")
            with self.block(f"if {place} is not None and {place}.space is not None"):
                add(place)

        found = self.gathered(loop.iter, lambda piece, add: self.passing(loop, piece, lambda: add_place(piece, add)))
        return f"{self.given(tuple)}({found})"

    def fixed_places(self, pieces: ast.expr) -> str:
        """`places(traps)` with no loop of Python."""
        slots = [piece.f_place for piece in self.fixed_things(pieces)]
        taken = f"{self.given(itemgetter(*slots), f'places_{self.value(pieces)}')}(slots)"
        only, space = self.given(filter), self.given(_SPACE, "space")
        return f"(*{only}({space}, {only}(None, {taken if slots[1:] else f'({taken},)'})),)"

    def _vacant(self, spaces: ast.expr, taken: ast.expr) -> str | None:
        """`point.neighbours - places(men)` asks each space what it holds. Where pieces hide, that may be a secret."""
        pieces = self.arguments(taken, places)
        if self._hides_pieces or not pieces or not (things := self.fixed_things(pieces[0])):
            return None
        fixed = self.fixed_things(spaces)
        written_out = self.is_written_out(spaces, ()) and all(space.space for space in fixed)
        if not written_out and not ast.unparse(spaces).startswith("S.graph.near.get("):
            return None
        those = self.given(frozenset(things), f"set_{self.value(pieces[0])}")

        def write(space: str, add: Callable[[str], None]) -> None:
            here = self.named(f"slots[{self._named[space].f_pieces if written_out else f'{space}.f_pieces'}]")
            with self.block(f"if not {here} or {here}[0] not in {those} and {those}.isdisjoint({here})"):
                add(space)

        if written_out:
            return f"{self.given(tuple)}({self.gathered(spaces, write)})"
        near, found, space = self.value(spaces), self.named("()"), self.temporary()
        with self.block(f"for {space} in {near}"):
            write(space, lambda py: self.line(f"{found} += ({py},)"))
        return found

    def _flat(self, items: ast.expr) -> str | None:
        """A list of numbers, truths, owners or places needs no search for lists within it."""
        if isinstance(items, ast.Tuple) and len(items.elts) == 1:  # The compiler has tested most of these already.
            return f"{self.given(shallow)}(S, {self.value(items)})"
        if not isinstance(items, ast.ListComp) or not _is_no_list(items.elt):
            return None
        py = self.named(self.value(items))
        return f"({self.given(tuple)}({py}) if {self.given(len)}({py}) <= {FEW} else {self.given(shallow)}(S, {py}))"

    def _joined(self, first: ast.expr, second: ast.expr) -> str | None:
        """Nor does one that has just been searched."""
        if not self._is_searched(second):
            return None
        left, right = map(self.named, self.in_order([first, second]))
        size = self.given(len)
        usual = f"{size}({left}) + {size}({right}) <= {_FREE_JOIN}"
        if not self._is_searched(first):
            usual = f"{self._is_list(left)} and {usual}"
        return f"({left} + {right} if {usual} else {self.given(plus)}(S, {left}, {right}))"

    def _is_searched(self, node: ast.expr, deeper: int = 3) -> bool:
        """Whether it is certain to be a list, whose items have been searched or are no lists."""
        match node:
            case ast.Name(name) if name not in self.names:
                return bool(self.fixed_things(node))
            case ast.IfExp(_, yes, no):
                return self._is_searched(yes, deeper) and self._is_searched(no, deeper)
            case ast.Tuple([ast.Starred(ast.ListComp(ast.Name(), [loop]))]):
                return self._is_searched(loop.iter, deeper)
            case ast.Tuple(items):
                return not any(isinstance(item, ast.Starred) for item in items)
            case ast.Call(ast.Name(name)) if name in self._queries.sources:
                results = self._queries.sources[name].results
                return deeper > 0 and all(self._is_searched(result, deeper - 1) for result in results)
            case ast.Call(function, [_, *lists]) if self.constant(function) in (counted, minus, plus):
                return all(self._is_searched(each, deeper) for each in lists)
        return isinstance(node, ast.Call) and self.constant(node.func) in (among, places, shallow)

    def _is_list(self, py: str) -> str:
        return f"{self.given(type)}({py}) is {self.given(tuple)}"

    def _unaryop(self, node: ast.UnaryOp) -> str:
        """`not line - mine` ends at the first item that is left."""
        parts = [node.operand]
        while isinstance(node.op, ast.Not) and (pair := self.arguments(parts[0], minus)):
            parts[:1] = pair
        if len(parts) == 1 or not all(map(self._is_searched, parts[2:])):
            return super()._unaryop(node)
        items, *taken = map(self.named, self.in_order(parts))
        nothing, item, in_full = self.named("(True)"), self.temporary(), items
        usual = f"{self._is_list(items)} and {self._is_list(taken[0])} and {self.given(len)}({items}) <= {_SHORT}"
        with self.block(f"if {usual}"), self.block(f"for {item} in {items}"):
            self.line(f"if {' and '.join(f'{item} not in {py}' for py in taken)}: {nothing} = False; break")
        for py in taken:
            in_full = f"{self.given(minus)}(S, {in_full}, {py})"
        self.line(f"else: {nothing} = not {in_full}")
        return nothing


def _filter(node: ast.expr) -> ast.comprehension | None:
    """The loop of a list that only picks from another."""
    match node:
        case ast.Tuple([ast.Starred(ast.ListComp(ast.Name(item), [ast.comprehension(ast.Name(name)) as loop]))]):
            return loop if item == name else None
    return None


def _is_no_list(node: ast.expr) -> bool:
    """Judged by form. The compiler writes a sign of arithmetic only where it fails on anything but numbers."""
    match node:
        case ast.IfExp(_, yes, no):
            return _is_no_list(yes) and _is_no_list(no)
        case ast.Subscript(ast.Name("slots"), ast.Attribute(_, field)):
            return field in ("f_owner", "f_place")
    return isinstance(node, ast.Constant | ast.Compare | ast.UnaryOp | ast.BinOp)
