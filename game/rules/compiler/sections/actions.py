"""Compiles phases and actions. One declaration gives the legal moves, the reasons for refusal, and the hints."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.files.problems import Where
from game.rules.compiler.body import compile_steps
from game.rules.compiler.code import Code
from game.rules.compiler.declarations.kinds import LIST, Type, joined
from game.rules.compiler.expressions.expression import condition, expression
from game.rules.compiler.expressions.hints import advice, hint
from game.rules.compiler.expressions.template import (
    first_reason,
    in_force,
    required,
    template,
    value,
    wording,
)
from game.rules.compiler.origins import CHOSEN, PUBLIC, Origin
from game.rules.compiler.scope import Scope
from game.rules.compiler.sections.attached import Attached, all_of, attached, with_it
from game.rules.compiler.sections.odds import forecast
from game.rules.compiler.unit import Unit
from game.rules.program.functions import Line
from game.rules.program.secrets import SecretRule
from game.rules.reading.shapes import Rec, Source
from game.rules.runtime.decisions import Act, Choice, Need, Point, TradeRules
from game.rules.runtime.limits import counted
from game.rules.runtime.state import USED, State
from game.rules.runtime.values import Rule, Value, Verbatim


@dataclass
class Listing:
    """Python that adds an act's legal moves to `out`. Each condition is tested as early as its choices allow."""

    variables: list[str] = field(default_factory=list)
    options: list[Line] = field(default_factory=list)
    tests: list[tuple[int, Line]] = field(default_factory=list)
    fixed: bool = False
    """The first choice is the one thing that the act belongs to, so it needs no loop and is known from the start."""
    origin: Origin = PUBLIC
    """Of the options, and of the conditions on them."""

    def lines(self, unit: Unit, act: Act) -> list[Line]:
        lines: list[Line] = [(f"v_it, = {self.options[0][0]}", act.where)] if self.fixed else []
        depth, last = 0, len(self.variables) - 1
        known, shared = max(last, self.fixed), self.shares_last_options()
        for level in range(self.fixed, known + 1):
            for at, (test, where) in self.tests:
                if max(at, self.fixed) == level:
                    lines.append((f"{' ' * depth}if {test}:", where))
                    depth += 1
            if self.fixed <= level < last:
                options, where = self.options[level]
                paid = f"{unit.constant(counted)}(S, {options})"
                if shared and level == last - 1:
                    lines += [(f"{' ' * depth}earlier = {paid}", where), (f"{' ' * depth}if earlier:", where)]
                else:
                    lines.append((f"{' ' * depth}for {self.variables[level]} in {paid}:", where))
                depth += 1
        indent, name = " " * depth, unit.constant(act)
        if last < 0:
            return [*lines, (f"{indent}out.append({unit.constant((act, (), None))})", act.where)]
        options, where = self.options[last]
        if tests := [test for at, (test, _) in self.tests if at > known]:
            variable = self.variables[last]
            options = f"[{variable} for {variable} in {unit.constant(counted)}(S, {options}) if {' and '.join(tests)}]"
        earlier = "".join(f"{variable}, " for variable in self.variables[:last])
        add = f"{f'for {self.variables[last - 1]} in earlier: ' * shared}out.append(({name}, ({earlier}), last))"
        return [*lines, *[(indent + line, where) for line in (f"last = {options}", "if last:", f" {add}")]]

    def shares_last_options(self) -> bool:
        """Whether the last choice has the same options whatever the one before, so that they are worked out once."""
        if len(self.variables) - self.fixed < 2:
            return False
        later = [self.options[-1][0], *(test for _, (test, _) in self.tests)]
        return not any(self.variables[-2] in re.findall(r"\w+", py) for py in later)


def lister(unit: Unit, parameters: list[str], lines: list[Line], where: Where) -> Rule:
    return unit.define(unit.fresh("moves"), parameters, [("out = []", where), *lines, ("return out", where)], where)


def fixed_label(scope: Scope, source: Source | None, fallback: str, choices: list[str], where: Where) -> Rule:
    """A move keeps its label after the match has gone on, so the label may not depend on the position."""
    scope = scope.apart()
    if source is None:
        parts = "".join(f"{scope.unit.constant(', ' if n else ': ')}, v_{name}, " for n, name in enumerate(choices))
        py = f"(*{scope.unit.constant((Verbatim(fallback),))}, {parts})"
    else:
        py, where = template(scope, source), source.where
    if scope.effects.reads:
        scope.unit.error(where, 'a label cannot quote what changes during play; put that in "text", "note" or "prompt"')
    return scope.unit.later(scope.parameters, py, where)


def chosen(options: Origin, secretly: bool) -> Origin:
    """The origin of a choice among the options."""
    return options.joined(Origin(secret=CHOSEN if secretly else frozenset()))


def note_offer(scope: Scope, act: Act, options: Origin) -> None:
    scope.unit.offered[act] = options, PUBLIC.joined(*[code.origin for code in scope.variables.values()])


def add_choice(
    scope: Scope, listing: Listing, name: str, record: Rec, options: Code, type: Type, reasons: Sequence[Rec] = ()
) -> Choice:
    """Declares the choice's variable in the scope."""
    where = (record["from"] or record).where
    listed = scope.unit.later(scope.parameters, options.py, where)
    prompt, if_none = wording(scope, record["prompt"]), wording(scope, record["if_none"])
    why_not = first_reason(scope, [*reasons, *(record["why_not"] or ())])
    if name in scope.variables:
        scope.unit.error(where, f'the name "{name}" is already in use here')
    listing.variables.append(scope.declare(name, type, options.origin))
    listing.options.append((options.py, where))
    listing.origin = listing.origin.joined(options.origin)
    note = wording(scope, record["note"])
    marks, leads_to = (value(scope, record[key], LIST) for key in ("marks", "leads_to"))
    return Choice(str(name), listed, prompt, note, why_not, if_none, marks, leads_to)


def _trade(scope: Scope, record: Rec | None) -> TradeRules | None:
    if record is None:
        return None
    return TradeRules(required(scope, record, "between", LIST), required(scope, record, "chosen", LIST))


def point_of(scope: Scope, id: str, record: Rec, acts: list[Act], lines: list[Line]) -> Point:
    unit = scope.unit
    return Point(
        id,
        record.where,
        tuple(acts),
        lister(unit, scope.parameters, lines, record.where),
        prompt=wording(scope, record["prompt"]),
        page=unit.entry(record["page"], "book", "page"),
        chore=bool(record["chore"]),
        habit=str(record["habit"] or ""),
        varies=any(act.advice.vary for act in acts),
        secret=bool(record["secret"]),
        trade=_trade(scope, record["trade"]),
    )


def actor_type(unit: Unit, phases: list[Source] | None) -> Type:
    """The type of `me` in something that belongs to these phases."""
    known = [unit.sections["phases"][name] for name in phases or () if unit.entry(name, "phases", "phase")]
    types = [unit.catalogue.data.type(phase["for"]) if phase["for"] else unit.kinds["seat"].type for phase in known]
    common = types[0] if types else unit.kinds["thing"].type
    for type in types:
        common = joined(common, type)
    return common


def compile_phases(unit: Unit) -> None:
    offered: dict[str, list[tuple[Act, Source | None, list[Line]]]] = {name: [] for name in unit.sections["phases"]}
    seen: dict[str, Where] = {}
    for action in attached(unit, "actions"):
        assert action.name is not None
        if seen.setdefault(action.name, action.name.where) != action.name.where:
            unit.error(action.name.where, f'there is already an action "{action.name}", at {seen[action.name]}')
        act, listing = _action(unit, action)
        for phase in dict.fromkeys(action.record["during"] or ()):
            if phase in offered:
                offered[phase].append((act, action.record["while"], listing.lines(unit, act)))
    for name, record in unit.sections["phases"].items():
        scope = Scope.having(unit, "me", actor_type(unit, [name]))
        lines: list[Line] = []
        open_file = None
        for _, file, listed in offered[name]:
            if file is not None and file != open_file:
                lines.append((f"if {in_force(Scope(unit), file)}:", file.where))
            open_file = file
            lines += [(" " + text if file else text, where) for text, where in listed]
        point = unit.points[str(name)] = point_of(scope, str(name), record, [act for act, _, _ in offered[name]], lines)
        point.once = bool(record["once"])
        if until := record["until"]:
            body = [(f"return {condition(scope, until)}", until.where)]
            point.until = unit.define(unit.fresh("until"), scope.parameters, body, until.where)
        unit.functions.named[f"phase_{name}"] = point


def _action(unit: Unit, action: Attached) -> tuple[Act, Listing]:
    name, record, kind = action
    assert name is not None
    scope, listing, choices = Scope.having(unit, "me", actor_type(unit, record["during"])), Listing(), []
    outside = with_it(scope, kind) if kind and kind.single else scope.child()
    if kind:
        choices.append(add_choice(scope, listing, "it", Rec(record.where), Code(all_of(unit, kind)), kind.type))
    for choice, keys in (record["choose"] or {}).items():
        options = expression(scope, keys["from"], LIST)
        choices.append(add_choice(scope, listing, choice, keys, options, options.type.items, record["why_not"] or ()))
    names = [choice.name for choice in choices]
    needs = _needs(scope, action, names, listing)
    phases = [unit.sections["phases"].get(phase) for phase in record["during"] or ()]
    secret = chosen(Origin(secret=listing.origin.secret), bool(record["secret"]))
    for choice_name in names:
        scope.variables[choice_name].origin.feed(secret)
    # In a secret phase, even which action was taken is a secret.
    scope.effects.origin = chosen(PUBLIC, any(phase and phase["secret"] for phase in phases))
    title = name.replace("_", " ").capitalize()
    shown = [choice for choice in names if choice != "it" or not (kind and kind.single)]
    plain_title = record["title"] if record["title"] and "{" not in record["title"] else title
    plain_label = record["label"] if record["label"] and "{" not in record["label"] else None
    act = Act(
        str(name),
        name.where,
        fixed_label(scope, record["label"], plain_title, shown, name.where),
        tuple(choices),
        needs,
        title=wording(outside, record["title"] or plain_label or Source.at(name.where, title)),
        text=wording(outside, record["text"]),
        reminder=wording(outside, record["reminder"]),
        hint=hint(scope, record["bot"], names),
        advice=advice(scope, record["bot"]),
        odds=forecast(scope, record["odds"]),
        run=compile_steps(scope, unit.fresh("act"), record["do"], name.where, f"the action {name}"),
        picture=unit.picture(record["picture"] or (kind.record["picture"] if kind else None)),
        page=unit.entry(record["page"], "book", "page"),
        secret_rule=unit.entry(record["secret_rule"], "secret_rules", "secret rule"),
        condition=str(record["while"] or ""),
        **{flag: bool(record[flag]) for flag in ("ends_phase", "wait", "direct", "secret", "final", "cancels")},
    )
    if record["per_turn"] and act.run:
        act.run = _counting(act.id, act.run, 2 if kind else 1)
    if act.secret_rule and act.run:
        act.run = _disclosing(unit.secret_rules[act.secret_rule], act.run)
    note_offer(scope, act, listing.origin)
    listing.fixed = bool(kind and kind.single)
    return act, listing


def _needs(scope: Scope, action: Attached, names: list[str], listing: Listing) -> tuple[Need, ...]:
    name, record, kind = action
    unit, needs = scope.unit, []

    def add(level: int, test: str, reason: str | None, where: Where, text: str, listed: bool = True) -> None:
        parameters = ["v_me", *listing.variables[:level]]
        holds = unit.later(parameters, test, where)
        because = unit.later(parameters, reason, where) if reason else None
        needs.append(Need(level, holds, because, where, str(text)))
        if listed:
            listing.tests.append((level, (test, where)))

    def add_written(source: Source | None, reason: Source | None, hides: bool) -> None:
        probe = scope.apart()
        test = condition(probe, source)
        if probe.effects.names.intersection(names):
            listing.origin = listing.origin.joined(Origin(secret=probe.effects.origin.secret))
        because = template(probe, reason)
        level = max((n for n, choice in enumerate(names, 1) if choice in probe.effects.names), default=0)
        fallback = f"({unit.constant('That cannot be done now.')},)"
        add(level, test, None if hides else because if reason else fallback, (source or record).where, source or "")

    if file := record["while"]:
        add(0, in_force(Scope(unit), file), None, file.where, file, listed=False)
    if record["if"]:
        add_written(record["if"], None, True)
    if times := record["per_turn"]:
        key = f"({unit.constant(name)}, v_me{', v_it' if kind else ''})"
        said = unit.constant(f"That can be done only {'once' if times == 1 else f'{times} times'} a turn.")
        add(1 if kind else 0, f"slots[{USED}].count({key}) < {times}", f"({said},)", record.where, f"per_turn: {times}")
    for need in record["needs"] or ():
        add_written(need["that"], need["else"], False)
    return tuple(needs)


def _disclosing(rule: SecretRule, run: Rule) -> Rule:
    def disclosed_run(state: State, frame: None, *arguments: Value) -> Value:
        rule.disclose(state)
        return run(state, frame, *arguments)

    return disclosed_run


def _counting(id: str, run: Rule, keys: int) -> Rule:
    def counted_run(state: State, frame: None, *arguments: Value) -> Value:
        state.slots[USED] += ((id, *arguments[:keys]),)
        return run(state, frame, *arguments)

    return counted_run
