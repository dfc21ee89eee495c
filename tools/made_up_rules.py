"""Makes up a small game from a seed, with expressions that no designer has written yet, to try the tuner on.

It is valid and meets no fault. It has queries, modifiers, choices, hints and steps, and keeps results in `found`.
"""

import re
from random import Random

import yaml

from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.rules.scenario import Scenario

# A capital stands for an expression: N number, T truth, M man, S space, L list of numbers, G of men, A of spaces.
# `{n:…|…}` has a new variable `@`, here a number. All of it sees the variable, but for the list right after the bar.
# With `e` or `f` the variable is `each`, a man or a space.
_PLAIN = {
    "N": ["1", "2", "-3", "0.5", "coins", "players", "rate"],
    "T": ["true", "false", "lit", "not lit"],
    "M": ["king", "men[1]", "men[3]", "leader"],
    "S": ["home", "spaces[2]"],
    "L": ["[]", "[1, 2, 2]", "numbers(1, 3)", "seen"],
    "G": ["men", "[king]", "guards", "[men[2], king]"],
    "A": ["[home]", "places(men)", "places(guards)", "home.neighbours"],
}
_OF_A_MAN = {"N": ["@.gold", "@.worth", "max(@.worth, 0)"], "T": ["@.gold > 1", "@.worth < 0", "@.place != none"]}
_BUILT = {
    "N": [
        "N + N", "N - N", "N * N % 7", "N // 2", "-N", "abs(N)", "max(N, N)", "min(N, N)", "N if T else N", "N or N",
        "M.gold", "M.worth", "count(L)", "count(G)", "count(A)", "sum(L)", "max(L)", "min(L, default=N)",
        "position(G, M)", "distance(S, S) % 9", "distance(S, A, avoid=A) % 9", "count(S.pieces)",
        "sum({m:N for @ in |G if T})", "max({n:N for @ in |L})", "sum({s:N for @ in |A})", "first(L) or 0",
        "sum({m:N for @ in |men if T})", "N + sum({m:N for @ in |men if T})", "max({m:N for @ in |guards})",
    ],
    "T": [
        "N < N", "N <= N < N", "N == N", "not T", "T and T", "T or T", "M in G", "S in A", "S not in A", "M == leader",
        "M is guard", "M.place == S", "M.owner == seats[1]", "not A - A", "not G - G - G", "any({m:T for @ in |G})",
        "all({n:T for @ in |L if T})", "any({s:T for @ in |A})",
    ],
    "M": ["M if T else M", "first(G) or king", "best(G, by={e:N|}) or king", "last(G) or leader"],
    "S": ["S if T else S", "M.place or home", "first(A) or home", "best(A, by={f:N|}) or home"],
    "L": [
        "L + L", "L - L", "[N, N]", "L if T else L", "distinct(L)", "sort(L)", "[{m:N for @ in |G}]",
        "[{m:N for @ in |G if T}]", "[{n:N for @ in |L if T}]", "[{s:N for @ in |A}]",
    ],
    "G": ["G + G", "G - G", "[M, M]", "[{m:@ for @ in |G if T}]", "pieces(S, man)", "all_best(G, by={e:N|})"],
    "A": ["A + A", "A - A", "S.neighbours", "places(G)", "S.neighbours - places(men)", "[{s:@ for @ in |A if T}]"],
}  # fmt: skip
_TYPES = {"N": "number", "M": "man", "S": "space"}
_EACH = {"e": "M", "f": "S"}
_QUERIES = 10
Scope = dict[str, str]


class _Maker:
    def __init__(self, seed: int) -> None:
        self._chance, self._variables = Random(seed), 0
        self._calls: dict[str, list[str]] = {kind: [] for kind in _PLAIN}

    def written(self, form: str, scope: Scope, depth: int = 3) -> str:
        def part(match: re.Match[str]) -> str:
            if not match[1]:
                return f"({self._expression(match[0], scope, depth)})"
            self._variables += 1
            name = "each" if match[1] in _EACH else f"v{self._variables}"
            inner = scope | {name: _EACH.get(match[1], match[1].upper())}
            head, tail = (text.replace("@", name) for text in match.group(2, 3))
            source, test = self.written(tail[:1], scope, depth), self.written(tail[1:], inner, depth)
            return self.written(head, inner, depth) + source + test

        return re.sub(r"\{(\w):(.*?)\|(.*?)}|\b[A-Z]\b", part, form)

    def _expression(self, kind: str, scope: Scope, depth: int) -> str:
        variables, roll = [name for name in scope if scope[name] == kind], self._chance.random()
        variables += [
            form.replace("@", name) for form in _OF_A_MAN.get(kind, ()) for name in scope if scope[name] == "M"
        ]
        if depth == 0 or roll < 0.2:
            return self._chance.choice(_PLAIN[kind] + variables * 4)
        forms = self._calls[kind] if roll < 0.4 and self._calls[kind] else _BUILT[kind]
        return self.written(self._chance.choice(forms), scope, depth - 1)

    def rules(self) -> dict[str, object]:
        queries, modifiers, choose = {}, list[dict[str, str]](), self._chance.choice
        for name in (f"query_{number}" for number in range(_QUERIES)):
            kind, takes = choose("NNNNTMSLG"), {f"p{n}": choose("NMMS") for n in range(choose([0, 1, 1, 2]))}
            scope = takes | {"held": "N"}
            queries[name] = {
                "takes": {parameter: _TYPES[takes[parameter]] for parameter in takes},
                "let": {"held": self.written("N", takes, 1)},
                "is": self.written(_bounded(kind), scope, choose([1, 2, 3])),
            }
            for man in ["king", "guard_1", "guard_2"] * (kind == "N" and choose([False, False, True])):
                test, amount = self.written("T", takes, 1), self.written("N % 5", takes, 1)
                modifiers.append({"change": name, "if": f"leader == {man} and {test}", "add": amount})
            self._calls[kind].append(f"{name}({', '.join(takes.values())})" if takes else name)
        actions = {f"act_{number}": self._action() for number in range(2)}
        return _FRAME | {"queries": queries, "modifiers": modifiers, "actions": actions}

    def _action(self) -> dict[str, object]:
        one, both = {"who": "M"}, {"who": "M", "spot": "S"}
        write, looped = self.written, both | {"other": "M"}
        return {
            "during": "acting",
            "choose": {
                "who": {"from": write("distinct(G + [king])", {})},
                "spot": {"from": write("distinct(A + [home])", one)},
            },
            "do": [
                {"set": {"found": write("[N, N, T, L, A]", both), "lit": write("T", both)}},
                {"move": {"piece": "who", "to": "spot"}, "if": write("T", both, 2)},
                {
                    "for": "other",
                    "in": write("first(G, 3)", both, 2),
                    "do": [{"set": {"other.gold": write("N % 5", looped)}}, {"add": {"found": write("[N]", looped)}}],
                },
                {"set": {"coins": write("N % 9", both), "leader": write("M", both), "who.owner": "me"}},
                {"set": {"seen": write(_bounded("L"), both)}},
            ],
            "bot": {"let": {"aim": write("S", one)}, "score": write("because(N, 'so') + N", both | {"aim": "S"})},
        }


def _bounded(kind: str) -> str:
    return {"N": "N % 11", "L": "first(L, 4)", "G": "first(G, 4)"}.get(kind, kind)


_FRAME: dict[str, object] = {
    "language": 1,
    "name": "Made up",
    "players": 2,
    "map": "examples/glade.tmx",
    "values": {"rate": 3},
    "state": {"coins": 1, "lit": False, "leader": "man", "home": "space", "seen": "list of number", "found": "list"},
    "kinds": {"man": {"plural": "men", "fields": {"gold": 0, "worth": 1}}},
    "pieces": {"king": {"is": "man", "has": {"worth": -2}}, "guard": {"is": "man", "count": 3, "plural": "guards"}},
    "phases": {"acting": {"once": True}},
    "endings": {"over": {"title": "Over"}},
    "play": [
        {"set": {"leader": "king", "home": "best(spaces, by=count(each.neighbours))"}},
        {
            "for": "seat",
            "in": "[s for n in numbers(1, 6) for s in seats]",
            "do": [{"offer": {"phase": "acting", "to": "seat"}}],
        },
        {"end": {"ending": "over", "winners": "seats"}},
    ],
}


def made_up_text(seed: int) -> str:
    return yaml.safe_dump(_Maker(seed).rules(), sort_keys=False, width=1_000_000)


def made_up(seed: int) -> Scenario:
    held = {"scenarios/made_up/scenario.yaml": made_up_text(seed).encode()}
    return load_from(Content([shipped_folder()], held), "scenarios/made_up")
