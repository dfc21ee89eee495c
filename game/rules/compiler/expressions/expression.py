"""Checks an expression and turns it into Python. Only the kinds of node with a method here are accepted."""

import ast
import warnings
from functools import lru_cache, reduce

from game.files.problems import suggestion
from game.rules.compiler.code import NOTHING, Code, Home
from game.rules.compiler.declarations.kinds import ANY, LIST, NONE, NUMBER, TEXT, TRUTH, Type, fits, joined, list_of
from game.rules.compiler.expressions import access, boards, calls
from game.rules.compiler.expressions.slips import likely_slip, name_advice
from game.rules.compiler.expressions.translator import Translator
from game.rules.compiler.scope import Scope
from game.rules.reading.shapes import Source
from game.rules.runtime import limits

LONGEST = 1000
_ORDERINGS: dict[type, str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_DIVISIONS: dict[type, str] = {ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}


def expression(scope: Scope, source: Source | None, wanted: Type = ANY) -> Code:
    """A source that is None has already been reported as missing."""
    if source is None:
        return NOTHING
    translator = ExpressionTranslator(scope, source)
    tree = translator.parse()
    code = NOTHING if tree is None else translator.as_a(wanted, tree)
    scope.effects.origin = scope.effects.origin.joined(code.origin)
    return code


def condition(scope: Scope, *sources: Source | None) -> str:
    """Python that holds when all of the given sources do."""
    return " and ".join(expression(scope, source).py for source in sources if source is not None) or "True"


@lru_cache(maxsize=4096)
def _parsed(text: str) -> ast.expr:
    """The tree is shared, so it is never changed."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text, mode="eval").body


class ExpressionTranslator(Translator):
    def parse(self) -> ast.expr | None:
        text = self.source.replace("\n", " ").replace("\r", " ")
        if len(text) > LONGEST:
            self.unit.error(
                self.source.where, f"an expression has at most {LONGEST} characters; name a part as a query"
            )
            return None
        try:
            return _parsed(str(text.strip()))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            self.unit.error(self.source.where, f'"{text[:60]}" is not an expression{likely_slip(text)}')
            return None

    def _constant(self, node: ast.Constant) -> Code:
        value = node.value
        if isinstance(value, int | float) and not abs(value) <= limits.LARGEST_NUMBER:
            return self.refuse(node, f"this number is past the limit of {limits.LARGEST_NUMBER:,}")
        types: dict[type, Type] = {bool: TRUTH, int: NUMBER, float: NUMBER, str: TEXT, type(None): NONE}
        if type(value) not in types:
            return self.refuse(node, "the language has nothing written like this")
        return Code(self.unit.constant(value), types[type(value)])

    def _name(self, node: ast.Name) -> Code:
        name, scope, unit = node.id, self.scope, self.unit
        if name in scope.variables:
            scope.effects.names.add(name)
            return scope.variables[name]
        unit.used.add(name)
        if name in unit.names:
            code = unit.names[name]
            scope.effects.reads |= code.home in (Home.STATE, Home.POSITION)
            scope.effects.reads_more |= name in unit.sections["secret_rules"]
            scope.effects.settings |= code.home is Home.SETTING
            if code.home is Home.STATE:
                scope.effects.fields.add((None, name))
            changing = code.home is Home.STATE or name in unit.sections["piles"]
            return code._replace(origin=unit.origins.named(name)) if changing else code
        if name in unit.sections["queries"]:
            return calls.call(self, ast.copy_location(ast.Call(node, [], []), node))
        if name in unit.kinds:
            return self.refuse(node, f'"{name}" is a kind: test it with "is {name}", or list them with every({name})')
        if name in boards.NAMES and name not in unit.world.things:
            return boards.name(self, node)
        if not self.source.alone and (undeclared := unit.catalogue.data.undeclared.kind(name)):
            return self.refuse(node, undeclared)
        known = [*scope.variables, *unit.names, *unit.sections["queries"]]
        advice = name_advice(unit, name) or suggestion(name, known)
        if self.source.alone:
            advice = f'; "{name}" alone is short for "{name}: {name}", so write a value after it'
        return self.refuse(node, f'there is nothing called "{name}" here{advice}')

    _attribute = access.field
    _subscript = access.item
    _call = calls.call

    def _boolop(self, node: ast.BoolOp) -> Code:
        parts = [self.code(value) for value in node.values]
        word = " and " if isinstance(node.op, ast.And) else " or "
        # `a and b` may give a's false or none; callers treat that as b's nothing.
        type = parts[-1].type if word == " and " else reduce(joined, [part.type for part in parts])
        return Code(f"({word.join(part.py for part in parts)})", type)

    def _unaryop(self, node: ast.UnaryOp) -> Code:
        if isinstance(node.op, ast.Not):
            return Code(f"(not {self.code(node.operand).py})", TRUTH)
        if isinstance(node.op, ast.Invert):
            return self.refuse(node, 'write "not" in place of "~"')
        return Code(f"({'-' if isinstance(node.op, ast.USub) else '+'}{self.as_a(NUMBER, node.operand).py})", NUMBER)

    def _binop(self, node: ast.BinOp) -> Code:
        if isinstance(node.op, ast.Add | ast.Sub):
            left, right = self.code(node.left), self.code(node.right)
            return self.sum(node, left, right, isinstance(node.op, ast.Add))
        if not isinstance(node.op, ast.Mult) and type(node.op) not in _DIVISIONS:
            return self.refuse(node, "the signs of arithmetic are + - * / // and %")
        left, right = self.as_a(NUMBER, node.left), self.as_a(NUMBER, node.right)
        # The leading plus fails on anything but a number, so that a list or text is never repeated or formatted.
        if type(node.op) in _DIVISIONS:
            return Code(f"(+{left.py} {_DIVISIONS[type(node.op)]} {right.py})", NUMBER)
        self.scope.effects.unbounded = True
        product = f"(+{left.py} * +{right.py})"
        sides = (node.left, node.right)
        small = any(isinstance(s, ast.Constant) and isinstance(s.value, int | float) and s.value < 1e4 for s in sides)
        return Code(product if small else self.unit.constant(limits.bounded) + product, NUMBER)

    def sum(self, node: ast.expr | None, left: Code, right: Code, adding: bool) -> Code:
        numbers = fits(left.type, NUMBER) and fits(right.type, NUMBER)
        lists = fits(left.type, LIST) and fits(right.type, LIST)
        if numbers and not lists:
            # Adding by subtracting fails on anything but numbers, where `+` would join text or lists unchecked.
            return Code(f"({left.py} - -{right.py})" if adding else f"({left.py} - {right.py})", NUMBER)
        if not lists:
            verb = f"add {right.type} to" if adding else f"take {right.type} from"
            advice = "; put a single item in [brackets]" if left.type.name == "list" else ""
            if adding and not advice and "text" in (left.type.name, right.type.name):
                advice = '; to join words, quote them in the text that shows them, as in "{amount} of {colour}"'
            return self.refuse(node, f"cannot {verb} {left.type}{advice}")
        type = joined(left.type, right.type) if adding else left.type
        return Code(f"{self.unit.constant(limits.plus if adding else limits.minus)}(S, {left.py}, {right.py})", type)

    def _compare(self, node: ast.Compare) -> Code:
        pairs = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
        if len(node.ops) > 2:
            return self.refuse(node, 'join longer comparisons with "and"')
        return Code("(" + " and ".join(self._comparison(*pair) for pair in pairs) + ")", TRUTH)

    def _comparison(self, first: ast.expr, op: ast.cmpop, second: ast.expr) -> str:
        if type(op) in _ORDERINGS:
            return f"{self.as_a(NUMBER, first).py} {_ORDERINGS[type(op)]} {self.as_a(NUMBER, second).py}"
        left, negated = self.code(first), isinstance(op, ast.NotEq | ast.NotIn | ast.IsNot)
        within = "not in" if negated else "in"
        if isinstance(op, ast.Is | ast.IsNot) and isinstance(second, ast.Name) and second.id in self.unit.kinds:
            self.unit.used.add(second.id)
            return f"{left.py} {within} {self.unit.members(self.unit.kinds[second.id])}"
        if isinstance(op, ast.In | ast.NotIn):
            right = self.code(second)
            if right.type.name != "table" and not fits(right.type, LIST):
                return self.refuse(second, f'"in" needs a list after it, not {right.type}').py
            other, py = ANY if right.type.name == "table" else right.type.items, f"{left.py} {within} {right.py}"
        else:
            right = self.code(second)
            other, py = right.type, f"{left.py} {'!=' if negated else '=='} {right.py}"
            if left.type.kind and (right.type.kind or right.type == NONE):
                py = f"{left.py} {'is not' if negated else 'is'} {right.py}"
        if not fits(left.type, other) and not (
            left.type.kind and other.kind and left.type.kind.role == other.kind.role
        ):
            self.refuse(
                first, f'"{ast.unparse(first)[:60]}" is {left.type}, so it can never be {_named(other, second)}'
            )
        return py

    def _ifexp(self, node: ast.IfExp) -> Code:
        test, yes, no = self.code(node.test), self.code(node.body), self.code(node.orelse)
        type = joined(yes.type, no.type)
        return Code(f"({yes.py} if {test.py} else {no.py})", type)

    def _list(self, node: ast.List) -> Code:
        items = [self.code(item) for item in node.elts]
        type = reduce(joined, [item.type for item in items], NONE)
        py = "(" + "".join(f"{item.py}, " for item in items) + ")"
        if not all(map(self._never_a_list, node.elts)):
            checked = f"{self.unit.constant(limits.shallow)}(S, {py})"
            quick = len(items) == 1 and items[0].simple
            py = (
                f"({checked} if {items[0].py}.__class__ is {self.unit.constant(tuple)} else {py})" if quick else checked
            )
        return Code(py, list_of(type))

    def _never_a_list(self, node: ast.expr) -> bool:
        """Judged by form, since types are only the checker's best knowledge."""
        if isinstance(node, ast.Name):
            fixed = node.id in self.unit.kinds or node.id in self.unit.catalogue.terms
            return fixed and node.id not in self.scope.variables
        if isinstance(node, ast.Attribute):
            return node.attr in ("place", "space", "owner")
        return isinstance(node, ast.Constant | ast.Compare | ast.UnaryOp)

    def _listcomp(self, node: ast.ListComp | ast.GeneratorExp) -> Code:
        clauses, item = self.loop(node)
        py = f"[{item.py} {clauses}]"
        target = node.generators[0].target
        filters = isinstance(node.elt, ast.Name) and isinstance(target, ast.Name) and node.elt.id == target.id
        if len(node.generators) == 1 and (filters or self._never_a_list(node.elt)):
            # In language 1, a number taken from such a list is stored as 0 where there is none.
            self.scope.effects.unbounded = True
            return Code(f"(*{py},)", list_of(item.type))
        return Code(f"{self.unit.constant(limits.shallow)}(S, {py})", list_of(item.type))

    _generatorexp = _listcomp


def _named(type: Type, node: ast.expr) -> str:
    return f'"{ast.unparse(node)[:60]}"' if type.terms else str(type)
