"""Compiles how the piles lie on a card table, and the fronts of cards."""

import re

from game.files.problems import suggestion
from game.rules.compiler.declarations.kinds import NUMBER
from game.rules.compiler.expressions.template import test, value, wording
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.program.presentation import COLOURS, FrontRules, PileRules, is_colour
from game.rules.reading.shapes import Rec, Source
from game.rules.runtime.values import Thing
from game.tiled.board import Board, BoardKind


def check_colours(unit: Unit, *colours: Source | None) -> None:
    for colour in colours:
        if colour and "{" not in colour and not is_colour(colour):
            unit.error(colour.where, f'a colour is {", ".join(COLOURS)} or "#rrggbb", not "{colour[:40]}"')


def compile_front(scope: Scope, record: Rec | None) -> FrontRules | None:
    if record is None:
        return None
    check_colours(scope.unit, record["ink"], record["paper"])
    index, title, ink, paper = (wording(scope, record[key]) for key in ("index", "title", "ink", "paper"))
    suit, frame = scope.unit.picture(record["suit"]), scope.unit.picture(record["frame"])
    return FrontRules(index, title, ink, paper, value(scope, record["pips"], NUMBER), suit, frame)


def compile_table(unit: Unit, board: Board | None) -> dict[Thing, PileRules]:
    """The table's own piles and the seats', in the order in which they lie."""
    entries, cloth = unit.sections["table"], unit.sections["cloth"]
    if cloth and not re.fullmatch(r"#[0-9a-fA-F]{6}", cloth):
        unit.error(cloth.where, f'the cloth\'s colour is written as "#rrggbb", in quotes, not "{cloth[:40]}"')
    if board is None or board.kind is not BoardKind.TABLE:
        for name in list(entries)[:1] if board else ():
            advice = 'take out "map", or show the pile under "panels"'
            unit.error(name.where, f'"table" is for a game with no board of spaces; {advice}')
        return {}
    named: dict[str, list[Thing]] = {}
    for pile in unit.world.piles:
        holder = unit.world.slots[pile.f_place]
        if holder is None or holder.role == "seat":
            named.setdefault(pile.id.rpartition(".")[2], []).append(pile)
    for name in entries:
        if name not in named:
            unit.error(name.where, f'neither the table nor a seat has a pile "{name}"{suggestion(name, named)}')
    _check_areas(unit, board, named)
    laid = {name: _pile(unit, entries.get(name) or Rec(unit.sections.where)) for name in [*entries, *named]}
    return {pile: rules for name, rules in laid.items() for pile in named.get(name, ())}


def _pile(unit: Unit, record: Rec) -> PileRules:
    scope = Scope.having(unit, "it", unit.kinds["pile"].type)
    return PileRules(
        applies=test(scope, record) if record["if"] or record["while"] else None,
        seen_by=None,
        text=wording(scope, record["text"]),
        picture=unit.picture(record["cover"]),
        name=wording(scope, record["name"]),
        lie=record["as"] and str(record["as"]),
        line=record["line"] or 0,
        places=record["places"] or 0,
        sort_by=value(Scope.having(unit, "each", unit.kinds["piece"].type), record["sort_by"]),
    )


def _check_areas(unit: Unit, board: Board, named: dict[str, list[Thing]]) -> None:
    """A map that places any pile places every one, for each number of players."""
    if not board.areas:
        return
    for area in board.areas:
        if area.pile and area.pile not in named:
            unit.error(area.where, f'the rules have no pile "{area.pile}"{suggestion(area.pile, named)}')
        elif area.pile and bool(area.seat) != ("." in named[area.pile][0].id):
            fault = "is no seat's; remove its" if area.seat else "is a seat's; give it the whole-number"
            unit.error(area.where, f'the pile "{area.pile}" {fault} property "seat"')
    for name, piles in named.items():
        for players in unit.about.players:
            seats = range(1, players + 1) if "." in piles[0].id else (0,)
            if missing := [seat for seat in seats if board.area(name, seat, players) is None]:
                whose = f' with "seat" {missing[0]}, for {players} players' if missing[0] else ""
                message = f'the map has no place for the pile "{name}"; draw a rectangle of class "pile"{whose}'
                unit.error(board.areas[0].where, message)
                break
