"""Answering on the board: what is lit, what the pointer or the keyboard is on, and its tooltip."""

import math
from collections import Counter
from dataclasses import replace

import pygame
from pygame import Rect

from game.files.phrases import series
from game.ui import kit
from game.ui.board import BoardView, CardTableView, Marks, Target, TargetKind
from game.ui.kit.intents import CYCLE, DIRECTIONS, PANS, Intent, means, meant, with_shift
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.deeds import deeds_on
from game.ui.play.answering.dial import cell_of
from game.ui.play.answering.guiding import guide_notes, warnings
from game.ui.play.answering.odds import OddsPlate
from game.ui.play.answering.picking import POINTED, is_spread
from game.ui.play.wording import describe, heading
from game.views.index import TableIndex, unstacked
from game.views.questions import Pick, PickKind
from game.views.sheets import is_figure
from game.views.table import Look

BOARD = "board"
TIP_DELAY = 0.6
"""Longer than a button's, since a tooltip here hides places that someone may be weighing up."""


def targets_of(pick: Pick, index: TableIndex) -> list[Target]:
    """Where on the board a pick is made."""
    if pick.kind is PickKind.PLACEMENT:
        return [Target(TargetKind.PLACEMENT, pick.id, placement=pick.placement, look=pick.look)]
    if pick.kind is PickKind.DOOR:
        return [Target(TargetKind.DOOR, pick.id, pick.number)]
    if pick.kind is PickKind.SEAT:
        return [Target(TargetKind.PIECE, pawn) for pawn in index.pawns.get(pick.id, ())]
    if pick.kind is PickKind.PIECE:
        return [Target(TargetKind.PIECE, pick.id)] if pick.id in index.space_of else []
    return [Target(TargetKind.SPACE, pick.id)] if pick.kind in POINTED and pick.id in index.table.spaces else []


def lit(answer: Answer) -> list[Target]:
    options = answer.picking.options(*POINTED, PickKind.PLACEMENT)
    if (dial := answer.dial) and dial.roams:
        repeats = {dial.options[index] for turns in dial.cells.values() for index in turns[1:]}
        options = [option for option in options if option not in repeats]
    options += [option for option in answer.picking.cards() if option.picks[-1].id in answer.index.laid]
    picks = [*(option.picks[-1] for option in options), *answer.picking.onward()]
    return list(dict.fromkeys(target for pick in picks for target in targets_of(pick, answer.index)))


def tried(answer: Answer | None) -> Target | None:
    """The lit place where a tile is being tried, if it could go in others."""
    if answer is None or answer.dial is None or not answer.dial.roams:
        return None
    return targets_of(answer.dial.options[answer.dial.here[0]].picks[-1], answer.index)[0]


def hinted(answer: Answer) -> Target | None:
    """The lit target that leads on to the hint's move."""
    options = answer.picking.options(*POINTED) if answer.hint else []
    leading = [option for option in options if any(move == answer.advice for _, move in option.ways)]
    return next((target for option in leading for target in targets_of(option.picks[-1], answer.index)), None)


def figure_at(target: Target | None, index: TableIndex) -> str | None:
    """The id of the figure that a target is."""
    look = index.looks.get(target.id) if target and target.kind is TargetKind.PIECE else None
    return look.id if look and is_figure(look) else None


def _stands_apart(target: Target, space: str | None, answer: Answer) -> bool:
    """A room is much larger than a figure, so a click on the figure does not mean a walk to the room."""
    room = answer.index.table.spaces.get(space or "")
    walks = any(option.picks[-1].id == space for option in answer.picking.options(PickKind.ROUTE))
    return bool(walks and room and room.placement and figure_at(target, answer.index))


def meanings(target: Target, answer: Answer) -> tuple[list[str], int | None]:
    """The ids that a click on a target may stand for, most exact first, and a door's side."""
    index = answer.index
    if target.kind is TargetKind.DOOR:
        return [target.id], target.side
    if target.kind is TargetKind.PIECE:
        space = target.space or index.space_of.get(target.id)
        names = target.id, index.seat_of(target.id), None if _stands_apart(target, space, answer) else space
        return [name for name in names if name], None
    here = [t.id for t in lit(answer) if t.kind is TargetKind.PIECE and index.space_of.get(t.id) == target.id]
    alone = [here[0], index.seat_of(here[0])] if len(here) == 1 else []
    return [name for name in (target.id, *alone) if name], None


def choose(target: Target, answer: Answer, most: bool) -> bool:
    """Clicks a target. False if it is refused."""
    dial = answer.dial
    if target.placement is None or dial is None:
        return answer.point(*meanings(target, answer), card=target.id in answer.index.laid, most=most)
    # A first click only picks the place, though the tile may be showing there already.
    if dial.at in dial.cells.get(cell_of(target.placement), ()) and (dial.touched or not dial.roams):
        answer.take(dial.option)
    else:
        dial.go_to(target.placement)
    return True


class Pointing:
    def __init__(self, board: BoardView) -> None:
        self.board = board
        self.hover: Target | None = None
        self.cursor: Target | None = None
        self.rested = 0.0
        self.odds = OddsPlate()

    @property
    def tip_pending(self) -> bool:
        return self.hover is not None and 0 <= self.rested < TIP_DELAY

    def hush(self) -> None:
        """After a click, no tooltip hides its result until the pointer moves on."""
        self.rested = -math.inf

    def point_at(self, target: Target | None) -> bool:
        """Follows the pointer. True if it is now on something else."""
        moved, self.hover = target != self.hover, target
        if moved:
            self.rested = 0.0
        return moved

    def key(self, event: pygame.Event, answer: Answer | None, index: TableIndex, shown: bool) -> bool:
        """Moves the cursor among the lit targets, or among all pieces if none is lit. A hidden cursor picks nothing."""
        legal = lit(answer) if answer else []
        stops = legal or [Target(TargetKind.PIECE, piece) for piece in index.space_of]
        arrow, step = None if means(event, *PANS) else meant(event, DIRECTIONS), meant(event, CYCLE)
        if not stops or not (arrow or step or (legal and means(event, Intent.CONFIRM))):
            return False
        if answer:
            answer.refusal = ""
        self._keep_with_tile(answer)
        if self.cursor is None or self.cursor not in stops:
            actor = index.anchor(answer.question.actor) if answer and arrow else None
            start = Target(TargetKind.PIECE, actor) if actor and actor in index.space_of else None
            ahead = self._toward(start, stops, arrow) if start and arrow else None
            self.cursor = ahead if ahead in stops else stops[0]
        elif step:
            self.cursor = stops[(stops.index(self.cursor) + step) % len(stops)]
        elif arrow:
            self.cursor = self._toward(self.cursor, stops, arrow)
        elif answer and shown:
            self._bring_tile(answer)
            choose(self.cursor, answer, with_shift(event))
            return True
        self._bring_tile(answer)
        self.board.reveal(self.cursor)
        return True

    def _bring_tile(self, answer: Answer | None) -> None:
        if answer and answer.dial and answer.dial.roams and self.cursor and self.cursor.placement:
            answer.dial.go_to(self.cursor.placement)

    def _keep_with_tile(self, answer: Answer | None) -> None:
        """A click or a hint may have moved it."""
        if (place := tried(answer)) and (self.cursor is None or self.cursor.placement) and place != self.cursor:
            self.cursor = place
            self.board.reveal(place)

    def _toward(self, origin: Target, stops: list[Target], direction: tuple[int, int]) -> Target:
        here, costs = self.board.place_for_keys(origin), []
        for index, stop in enumerate(stops):
            if here and (there := self.board.place_for_keys(stop)):
                offset = pygame.Vector2(there) - here
                if (along := offset.dot(direction)) > 1:
                    costs.append((along + 2.5 * abs(offset.cross(direction)), index))
        elsewhere = (stop for stop in stops if self.board.place_for_keys(stop) is None)
        return stops[min(costs)[1]] if costs else next(elsewhere, origin)

    def mark(
        self, ui: kit.Ui, answer: Answer | None, index: TableIndex, locus: tuple[str, ...] = (), guided: bool = False
    ) -> None:
        """Sets the board's marks for this frame, and asks for the tooltip. `locus` is where a fight is.

        While `guided`, a space's tooltip tells of the goals and dangers on it.
        """
        keys = ui.attention.keyboard
        self._keep_with_tile(answer)
        subject = self.hover if not keys else self.cursor if ui.attention.focus == BOARD else None
        hover, focus = (None, subject) if keys else (subject, None)
        pointed = answer.picking.at(*meanings(subject, answer)) if answer and subject else []
        self.odds.aim(answer, pointed[0] if len(pointed) == 1 else None)
        self.board.marks = self._marks(answer, subject, hover, focus) if answer else Marks(hover=hover, focus=focus)
        if spaces := (answer and answer.setting) or locus:
            selected = frozenset(Target(TargetKind.SPACE, space) for space in spaces)
            arrow = (spaces[0], spaces[1]) if len(spaces) > 1 else None
            self.board.marks = replace(self.board.marks, selected=selected, arrow=arrow)
        if answer and answer.refusal:
            ui.tooltip(answer.refusal, at=self._around(ui, subject))
        elif subject and subject.placement and answer and answer.dial and answer.dial.roams:
            if not keys and self.rested >= TIP_DELAY:
                placed = answer.dial.touched and subject == self.board.marks.ghost
                turns = " R turns it." * (len(answer.dial.here) > 1)
                advice = f"Click to lay it.{turns}" if placed else "Click to try it here."
                ui.tooltip(advice, at=self._around(ui, subject))
        elif subject and not self.board.dragging:
            notes = [*_notes(subject, answer), *warnings(answer, pointed)] if answer else []
            # A long tooltip would hide the odds.
            if (keys or self.rested >= TIP_DELAY) and not (pointed and self.odds.text()):
                title, text = _about(subject, index)
                if answer and guided:
                    notes += guide_notes(answer, subject, pointed)
                place = index.table.spaces.get(subject.id)
                if text or notes or subject.kind is not TargetKind.SPACE or (place and place.length):
                    around = self._with_group(self._around(ui, subject), subject, index)
                    ui.tooltip("\n".join(line for line in (*notes, text) if line), title, around)
            elif notes and self.rested >= 0:
                ui.tooltip("\n".join(notes), at=self._around(ui, subject))

    def _around(self, ui: kit.Ui, subject: Target | None) -> Rect:
        """What a tooltip must not cover: the pointer and what it is on."""
        middle = self.board.locate(subject) if subject else None
        centre = middle if middle and ui.attention.keyboard else ui.pointer
        area = Rect(0, 0, ui.px(40), ui.px(56)).move_to(center=centre)
        if middle and self.board.rect.collidepoint(middle):
            area.union_ip(area.inflate(ui.px(30), ui.px(24)).move_to(center=middle))
        raised = self.board.raised if isinstance(self.board, CardTableView) else None
        return area.union(raised) if raised else area

    def _with_group(self, around: Rect, subject: Target, index: TableIndex) -> Rect:
        """A region's tooltip keeps off its whole group, if that leaves it room."""
        spaces = index.table.spaces
        if (own := spaces.get(subject.id)) is None or not own.look.group:
            return around
        boxes = [self.board.box_of(name) for name, space in spaces.items() if space.look.group == own.look.group]
        whole = around.unionall([box for box in boxes if box])
        return whole if whole.width <= self.board.rect.width // 2 else around

    def _marks(self, answer: Answer, subject: Target | None, hover: Target | None, focus: Target | None) -> Marks:
        index, dial, hint = answer.index, answer.dial, answer.hint
        under = answer.picking.at(*meanings(subject, answer)) if subject else []
        far = answer.far_door(*meanings(subject, answer)) if subject else None
        shown = answer.preview or (far and far[1]) or next(iter(under), None) or hint
        picks = shown.picks if shown else answer.picking.chosen
        path = next((pick.path for pick in reversed(picks) if pick.path), ())
        ends = [p.id for p in picks if p.kind in (PickKind.SPACE, PickKind.PIECE) and index.anchor(p.id)]
        advised = [t for pick in (hint.picks if hint else ()) for t in targets_of(pick, index)]
        labels: dict[Target | str, str] = dict(iter(self.odds.tags().items()))
        for target in advised[-1:]:
            nameless = target.kind is TargetKind.DOOR or (target.placement and dial and dial.roams)
            labels[target if nameless else target.id] = "Hint"
        if under and is_spread(under[0].offer):
            most = max(picks[-1].number for picks, _ in under[0].ways)
            labels[under[0].picks[0].id] = f"+{min(most, answer.picking.amount)}"
        marked = {Target(TargetKind.PIECE, card) for card in answer.marked & index.laid}
        return Marks(
            legal=frozenset(lit(answer)),
            selected=frozenset(target for pick in answer.picking.chosen for target in targets_of(pick, index)) | marked,
            hover=hover,
            focus=focus,
            path=path,
            arrow=(ends[-2], ends[-1]) if len(ends) > 1 and not path else None,
            acting=index.anchor(answer.question.actor),
            ghost=targets_of(dial.pick, index)[0] if dial and dial.kind is PickKind.PLACEMENT else None,
            labels=labels,
        )


def _notes(target: Target, answer: Answer) -> list[str]:
    options = answer.picking.at(*meanings(target, answer), card=target.id in answer.index.laid)
    if far := answer.far_door(*meanings(target, answer)):
        return [f"{answer.asking.label(far[1].move or '')}, and go through this door."]
    if not options and (figure := figure_at(target, answer.index)):
        deeds = [] if figure == answer.question.actor else deeds_on(answer, [figure])
        return [f"Click: {series(list(dict.fromkeys(d.draft.offer.title for d in deeds)), 'or')}."] if deeds else []
    if len(options) > 1 and all(option.picks[-1].kind is PickKind.ROUTE for option in options):
        return [f"{len(options)} ways lead here. Click to choose one."]
    return list(dict.fromkeys(option.picks[-1].note for option in options if option.picks[-1].note))


def _about(target: Target, index: TableIndex) -> tuple[str, str]:
    if target.kind is TargetKind.DOOR:
        return "Door", "Nobody has been through it yet."
    if target.kind is TargetKind.PLACEMENT:
        return "", "Click to lay it this way round. R turns it."
    look = index.looks.get(target.id) or target.look
    if look is None:
        return "", ""
    space = index.table.spaces.get(index.space_of.get(target.id, target.id))
    pieces = space.pieces if space else ()
    lines = [describe(look)]
    if target.kind is TargetKind.SPACE:
        lines += ["" if look.text else look.group, _here([piece.look for piece in pieces])]
    elif carried := [c.look.name for p in pieces if p.look.id == target.id for c in unstacked(p.carried)]:
        lines.append("Holds: " + ", ".join(carried))
    return heading(look.name), "\n".join(line for line in lines if line)


def _here(looks: list[Look]) -> str:
    if len(looks) == 1:
        return f"{heading(looks[0].name)} is here. {looks[0].text}".strip()
    counts = Counter(look.name for look in looks)
    names = [name if count == 1 else f"{name} ×{count}" for name, count in counts.items()]
    return f"Here: {series(names)}." if names else ""
