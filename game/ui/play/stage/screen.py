"""Draws the stage over the board: the card beside what follows from it, or both in a column that is out of the way."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent
from game.ui.kit.pictures import Pictures
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.controls import Amount, Control
from game.ui.play.answering.pointing import lit
from game.ui.play.blocks import Block, height_of, stack, words
from game.ui.play.cards import draw_face, draw_turning, face_height
from game.ui.play.playback.dice import SETTLED
from game.ui.play.playback.player import Playback
from game.ui.play.stage.rolls import roll_blocks
from game.ui.play.wording import heading
from game.views.events import Shown
from game.views.questions import PickKind

CARD, PANEL, COLUMN, PAD, GAP, BUTTON = 300, 370, 260, 14, 8, 42
MOST_BUTTONS, LOW = 4, 400


def _needs_board(answer: Answer) -> bool:
    return bool(answer.unseen() or lit(answer) or answer.picking.options(PickKind.PLACEMENT))


def takes_buttons(playback: Playback, answer: Answer | None, controls: Sequence[Control | Amount]) -> list[Control]:
    """A few plain answers stand beside the card that asks for them, and then not in the dock."""
    stage = playback.stage
    if not (answer and stage.shown) or (stage.aside and stage.card) or playback.to_roll or playback.to_go_on:
        return []
    if answer.dial or answer.question.trade or len(controls) > MOST_BUTTONS or _needs_board(answer):
        return []
    buttons = [control for control in controls if isinstance(control, Control)]
    return buttons if len(buttons) == len(controls) else []


def draw_stage(
    ui: kit.Ui,
    pictures: Pictures,
    board: Rect,
    playback: Playback,
    answer: Answer | None = None,
    controls: Sequence[Control | Amount] = (),
) -> Rect:
    """Returns the part of the board in which cards may be laid out to choose from."""
    stage, area = playback.stage, ui.inset(board, 10)
    if not stage.shown:
        return area
    beside_tabs = area.copy()
    kit.cut_left(beside_tabs, max((tab.right - board.left for tab in playback.board.tabs.values()), default=0))
    spots = [spot for target in (lit(answer) if answer else ()) if (spot := playback.board.locate(target))]
    spread = bool(answer and answer.unseen())
    buttons = takes_buttons(playback, answer, controls)
    if answer and _needs_board(answer):
        column = _column(ui, pictures, beside_tabs, playback, answer, [] if spread else spots or _action(playback))
        kit.cut_left(area, (column.right - area.left) * spread, ui.px(GAP) * spread)
    elif stage.aside and stage.card and not playback.to_roll:
        _column(ui, pictures, beside_tabs, playback, answer, _action(playback))
    elif stage.card:
        if stage.person is not None:
            paint.fill(ui.surface, board, theme.WELL, 110)
        _with_card(ui, pictures, area, playback, answer, buttons)
    else:
        _bare(ui, area, playback, answer, buttons)
    return area


def _action(playback: Playback) -> list[tuple[int, int]]:
    box = playback.board.box_of(playback.situation.action) if playback.situation.action else None
    return [box.center] if box else []


def _with_card(
    ui: kit.Ui, pictures: Pictures, area: Rect, playback: Playback, answer: Answer | None, buttons: Sequence[Control]
) -> None:
    card = playback.stage.card
    assert card is not None
    whole = min(area.width, ui.px(CARD + GAP + PANEL))
    width = whole * CARD // (CARD + GAP + PANEL)
    inner = whole - width - ui.px(GAP + 2 * PAD)
    told, foot = _contents(ui, playback, answer, buttons, inner, area.height - ui.px(2 * PAD), brief=False)
    height = max(ui.px(380), face_height(ui, card, width), height_of([*told, *foot]) + ui.px(2 * PAD))
    rect = kit.centred(area, whole, height)
    kit.hotspot(ui, "reading", rect, "")
    age = playback.age if isinstance(playback.event, Shown) else SETTLED
    draw_turning(ui, pictures, card, kit.cut_left(rect, width, ui.px(GAP)), age)
    if height_of([*told, *foot]):
        _panel(ui, kit.centred(rect, rect.width, height_of([*told, *foot]) + ui.px(2 * PAD)), [*told, *foot])


def _bare(ui: kit.Ui, area: Rect, playback: Playback, answer: Answer | None, buttons: Sequence[Control]) -> None:
    """Along the foot of the board, or its head if the last thing to happen is near the foot."""
    width = min(area.width, ui.px(PANEL + 70))
    told, foot = _contents(
        ui, playback, answer, buttons, width - ui.px(2 * PAD), area.height - ui.px(2 * PAD), brief=False
    )
    rect = kit.centred(area, width, height_of([*told, *foot]) + ui.px(2 * PAD))
    rect = _clearest(ui, [rect.move_to(bottom=area.bottom), rect.move_to(top=area.top)], _action(playback))
    kit.hotspot(ui, "reading", rect, "")
    _panel(ui, rect, [*told, *foot])


def _column(
    ui: kit.Ui,
    pictures: Pictures,
    area: Rect,
    playback: Playback,
    answer: Answer | None,
    spots: Sequence[tuple[int, int]],
) -> Rect:
    """It takes no clicks but its button's, and shrinks to a title rather than cover something that may be picked."""
    card, width = playback.stage.card, ui.px(COLUMN)
    above = min(area.height // 2, face_height(ui, card, width, small=True)) + ui.px(GAP) if card else 0
    told, foot = _contents(
        ui, playback, None, (), width - ui.px(2 * PAD), area.height - above - ui.px(2 * PAD), brief=True
    )
    below = height_of([*told, *foot])
    rect = _clearest(ui, _corners(area, width, above + (below and below + ui.px(2 * PAD))), spots)
    if answer and _covers(ui, rect, spots):
        rect = _clearest(ui, _corners(area, width, ui.px(40)), spots)
        if card and not _covers(ui, rect, spots):
            ui.label(heading(card.name), kit.parchment(ui, rect, 8), theme.HEADING.sized(17), theme.INK, "centre")
        return rect
    room = rect.copy()
    if card:
        draw_face(ui, pictures, card, kit.cut_top(room, above - ui.px(GAP), ui.px(GAP)), small=True)
    if below:
        _panel(ui, room, [*told, *foot])
    return rect


def _corners(area: Rect, width: int, height: int) -> list[Rect]:
    rect = Rect(0, 0, width, min(height, area.height))
    corners = ("bottomleft", "bottomright", "topright", "topleft")
    return [rect.move_to(**{corner: getattr(area, corner)}) for corner in corners]


def _covers(ui: kit.Ui, rect: Rect, spots: Sequence[tuple[int, int]]) -> int:
    return sum(map(ui.inset(rect, -24).collidepoint, spots))


def _clearest(ui: kit.Ui, places: Sequence[Rect], spots: Sequence[tuple[int, int]]) -> Rect:
    return min(places, key=lambda place: _covers(ui, place, spots))


def _panel(ui: kit.Ui, rect: Rect, blocks: Sequence[Block]) -> None:
    stack(kit.panel(ui, rect, PAD - 1, theme.AMBER_DEEP, shadow=True), blocks, ui.px(20))


def _contents(
    ui: kit.Ui,
    playback: Playback,
    answer: Answer | None,
    buttons: Sequence[Control],
    width: int,
    most: int,
    brief: bool,
) -> tuple[list[Block], list[Block]]:
    """What has happened, and what is asked. Where room is short the oldest lines go first: the log has them all."""
    stage, roll = playback.stage, playback.stage.roll
    foot = _asked(ui, playback, answer, buttons, width, paired=most < ui.px(LOW))
    most -= height_of(foot)
    age = playback.age if playback.event is roll else SETTLED
    dice = roll_blocks(ui, roll, age, width, brief) if roll else []
    if roll and height_of(dice) > most - ui.px(44) * bool(stage.since):
        dice = roll_blocks(ui, roll, age, width, brief=True)
    style = theme.BODY.sized(14 if brief else 16)
    earlier = [words(ui, line, width, theme.SMALL, theme.MUTED, "centre") for line in stage.earlier[-3:]]
    since = [words(ui, line, width, style, theme.TEXT, "centre") for line in stage.since[-12:]]
    rule = [_rule(ui)] if dice and since else []
    while (earlier or since) and height_of([*earlier, *dice, *rule, *since]) > most:
        del (earlier or since)[0]
    return [*earlier, *dice, *rule, *since], foot


def _rule(ui: kit.Ui) -> Block:
    return Block(ui.px(13), lambda rect: paint.fill(ui.surface, kit.centred(rect, rect.width, ui.px(1)), theme.EDGE))


def _asked(
    ui: kit.Ui, playback: Playback, answer: Answer | None, buttons: Sequence[Control], width: int, paired: bool
) -> list[Block]:
    """If `paired`, more than two buttons stand two to a row."""

    def button(*row: Control) -> Block:
        def draw(rect: Rect) -> None:
            places = kit.columns(kit.cut_bottom(rect, ui.px(BUTTON - 4)), len(row), ui.px(6))
            for control, place in zip(row, places, strict=True):
                kit.button(
                    ui, place, control.label, control.on_click, id=control.id, kind=control.kind, icon=control.icon,
                    tip=control.tip, reason=control.reason, intent=control.intent, selected=control.selected,
                )  # fmt: skip

        return Block(ui.px(BUTTON + 2), draw)

    if playback.to_roll and playback.event is playback.stage.roll:
        label = f"Roll the dice ({Intent.SKIP.cap})"
        return [button(Control("stage:roll", label, playback.throw, "primary", icon="dice"))]
    if playback.to_go_on:
        return [button(Control("stage:go on", f"Continue ({Intent.SKIP.cap})", playback.skip, "primary"))]
    if answer is None:
        return []
    asked = [Block(ui.px(6)), words(ui, answer.picking.prompt, width, theme.STRONG, theme.AMBER_BRIGHT, "centre")]
    across = 2 if paired and len(buttons) > 2 else 1
    return asked + [button(*buttons[at : at + across]) for at in range(0, len(buttons), across)]
