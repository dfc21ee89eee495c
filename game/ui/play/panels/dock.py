"""Draws the place beside or under the board for one seat's tracks and hand, and the buttons."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.typeset.breaks import halves
from game.ui.play.answering.controls import Amount, Control
from game.ui.play.panels.hand import can_lie_open
from game.ui.play.panels.layout import DOCK
from game.ui.play.panels.parts import SHEET_TIP, Parts
from game.ui.play.wording import heading
from game.views.table import Look, SeatView

FITS = (
    *((1, 17, 1, True), (1, 17, 2, True), (2, 16, 1, True), (2, 16, 2, True)),
    *((2, size, 2, False) for size in (16, 15, 14, 13)),
)
"""Rows of buttons, the size and the lines of their text, and whether they keep their pictures; the roomiest first."""
GAP, ROOM_BESIDE_PORTRAIT, NARROW = 6, 780, 800
OPEN_WIDTHS, BESIDE_OPEN_HAND = (176, 210, 250, 300), 320


def draw_dock(parts: Parts, rect: Rect, seat: SeatView | None, controls: Sequence[Control | Amount], idle: str) -> None:
    """`idle` is said where the buttons would be, when they leave room for it."""
    ui = parts.ui
    if rect.height > ui.px(DOCK):
        _stand(parts, rect, seat, controls, idle)
        return
    paint.fill(ui.surface, rect, theme.PANEL)
    paint.fill(
        ui.surface, Rect(rect.topleft, (rect.width, ui.px(2))), theme.AMBER_DEEP if parts.answer else theme.RAISED
    )
    room = ui.inset(rect.move(0, ui.px(1)), 10, 6)
    narrow = rect.width < ui.px(NARROW)
    if seat is not None:
        lines = 1 if any(isinstance(control, Amount) for control in controls) else 2
        needs = sum(_width(ui, control, theme.STRONG, lines) + ui.px(GAP) for control in controls)
        crowded = narrow and len(controls) > (2 if lines == 1 and seat.cards else 4)
        _own(parts, room, seat, max(needs + ui.px(60), ui.px(BESIDE_OPEN_HAND)), crowded)
    if not controls:
        ui.paragraph(idle, room, theme.BODY, theme.MUTED, "centre", middle=True)
        return
    last = [control for control in controls if isinstance(control, Control) and control.last][:2]
    end = kit.cut_right(room, ui.px(96 if narrow else 128), ui.px(10)) if last else room
    _flow(parts, room, [control for control in controls if not any(control is other for other in last)])
    for control, place in zip(last, kit.rows(end, len(last), ui.px(4)), strict=True):
        _control(parts, control, kit.centred(place, place.width, ui.px(54)), theme.STRONG)


def _stand(parts: Parts, rect: Rect, seat: SeatView | None, controls: Sequence[Control | Amount], idle: str) -> None:
    """The dock as a column: the seat and its hand at the top, and buttons rising from the foot."""
    ui = parts.ui
    room = kit.panel(ui, rect, 10, theme.AMBER_DEEP if parts.answer else None)
    if seat is not None:
        look, head = seat.look, kit.cut_top(room, ui.px(56), ui.px(6))
        _portrait(parts, kit.cut_left(head, head.height, ui.px(8)), look)
        ui.label(look.name, kit.cut_top(head, ui.px(32)), theme.HEADING)
        ui.label(look.caption, kit.cut_top(head, ui.px(20)), theme.SMALL, theme.MUTED)
        for track in look.tracks:
            parts.track(look, track, kit.cut_top(room, ui.px(20), ui.px(1)), ui.px(96))
        gap = ui.px(4)
        wide = [(room.width, ui.px(tall)) for tall in (66, 84)]
        opened = [size for size in wide if can_lie_open(ui, seat.cards, size)]
        for size in (*opened[:1], (ui.px(61), ui.px(80)), (ui.px(39), ui.px(39)), (ui.px(24), ui.px(24))):
            height = ceil(len(parts.heaps(seat.cards)) / ((room.width + gap) // (size[0] + gap))) * (size[1] + gap)
            if height <= room.height * 2 // 5:
                break
        parts.cards(seat.cards, kit.cut_top(room, height, ui.px(4)), size, gap)
    ink = theme.AMBER_BRIGHT if parts.answer else theme.MUTED
    if not controls:
        ui.paragraph(idle, room, theme.BODY, ink, "centre", middle=True)
        return
    ordered, gap = sorted(controls, key=_depth), ui.px(5)
    tight = len(ordered) * (ui.px(34) + gap) > room.height
    rows: list[list[Control | Amount]] = []
    for control in ordered:
        if tight and rows and len(rows[-1]) == 1 and isinstance(control, Control) and isinstance(rows[-1][0], Control):
            rows[-1].append(control)
        else:
            rows.append([control])
    height = max(ui.px(34), min(ui.px(44 if tight else 54), (room.height + gap) // len(rows) - gap))
    whole, style = len(rows) * (height + gap) - gap, theme.STRONG.sized(14 if tight else 17)

    def place(area: Rect) -> None:
        for row in rows:
            for control, spot in zip(row, kit.columns(kit.cut_top(area, height, gap), len(row), gap), strict=True):
                _control(parts, control, spot, style, wraps=True)

    if whole <= room.height:
        place(kit.cut_bottom(room, whole, gap))
        if ui.text_height(idle, room.width) <= room.height - gap:
            ui.paragraph(idle, room, theme.BODY, ink, "centre", middle=True)
    else:
        with kit.scrolling(ui, "actions", room, whole) as area:
            place(area)


def _depth(control: Control | Amount) -> int:
    """The foot of the column is for what moves the turn on, so that nothing costly turns up under the pointer."""
    if not isinstance(control, Control):
        return 0
    return 2 if control.last else int(control.usual)


def _portrait(parts: Parts, rect: Rect, look: Look) -> None:
    kit.hotspot(parts.ui, f"portrait:{look.id}", rect, heading(look.name), tip=SHEET_TIP)
    parts.portrait(look, rect)


def _own(parts: Parts, room: Rect, seat: SeatView, beside: int, crowded: bool) -> None:
    """The hand lies open if that leaves so much room `beside` it. A `crowded` dock has no portrait."""
    ui, look = parts.ui, seat.look
    columns = ceil(len(look.tracks) / 4)
    boxes = max((len(track.boxes) for track in look.tracks), default=0)
    width = min(room.width // 2, ui.px(min(266, 96 + 40 * boxes)) * columns)
    if not (look.tracks or crowded):
        _portrait(parts, kit.cut_left(room, ui.px(72), ui.px(10)), look)
    elif look.tracks and room.width - width >= ui.px(ROOM_BESIDE_PORTRAIT):
        place = kit.cut_left(room, ui.px(104), ui.px(6))
        ui.label(heading(look.name), kit.cut_bottom(place, ui.px(20)), theme.SMALL_STRONG, theme.TEXT, "centre")
        _portrait(parts, place, look)
    if look.tracks:
        block = kit.cut_left(room, width, ui.px(10))
        places = [row for column in kit.columns(block, columns, ui.px(4)) for row in kit.rows(column, 4, ui.px(1))]
        for track, place in zip(look.tracks, places, strict=False):
            parts.track(look, track, place, min(place.width * 3 // 4, ui.px(96)))
    count, gap, most = (
        len(parts.heaps(seat.cards)),
        ui.px(4),
        room.width * 3 // 10 if look.tracks else room.width * 2 // 5,
    )
    size, rows = (ui.px(68), room.height), 1
    while ceil(count / rows) * (size[0] + gap) > most and rows < 6:
        rows += 1
        size = ((room.height + gap) // rows - gap,) * 2
    for wide in (ui.px(width) for width in OPEN_WIDTHS):
        if count * (wide + gap) <= room.width - beside and can_lie_open(ui, seat.cards, (wide, room.height)):
            size, rows = (wide, room.height), 1
            break
    if count:
        parts.cards(seat.cards, kit.cut_left(room, ceil(count / rows) * (size[0] + gap), ui.px(8)), size, gap)


def _width(ui: kit.Ui, control: Control | Amount, style: theme.Style, lines: int) -> int:
    """The least at which its label takes that many lines."""
    if isinstance(control, Amount):
        return max(ui.px(150), ui.text_width(control.shown, theme.STRONG) + ui.px(132))
    width = ui.text_width(control.label, style)
    if lines > 1:
        small, pairs = style.sized(style.size * 0.85), [("", control.label), *halves(control.label)]
        width = min(max(ui.text_width(half, small) for half in pair) for pair in pairs)
    lead = 42 if control.picture else 28 if control.icon else 0
    if lines > 1:
        return width + ui.px(lead + 20)
    return max(width + ui.px(lead + 32), ui.px(150 if control.kind == "primary" else 84))


def _grid(ui: kit.Ui, room: Rect, controls: Sequence[Control | Amount]) -> tuple[int, int, theme.Style, bool]:
    """How many buttons stand in a row, their one width, their text, and whether their pictures fit."""
    gap, bare = ui.px(GAP), [replace(c, picture=None) if isinstance(c, Control) else c for c in controls]
    for rows, size, lines, pictures in FITS:
        across, style = ceil(len(controls) / rows), theme.STRONG.sized(size)
        most = (room.width + gap) // across - gap
        if max(_width(ui, control, style, lines) for control in (controls if pictures else bare)) <= most:
            return across, min(most, max(_width(ui, control, style, 1) for control in controls)), style, pictures
    width = room.width - ui.px(kit.scroll.BAR)
    across = max(1, (width + gap) // (max(_width(ui, control, style, 2) for control in bare) + gap))
    return across, (width + gap) // across - gap, style, False


def _flow(parts: Parts, room: Rect, controls: Sequence[Control | Amount]) -> None:
    """Buttons of one size, in one or two rows. More than fit there scroll."""
    ui, gap = parts.ui, parts.ui.px(GAP)
    if not controls:
        return
    needs = [_width(ui, control, theme.STRONG, 1) for control in controls]
    if any(isinstance(control, Amount) for control in controls) and sum(needs) + gap * len(needs) <= room.width:
        line = kit.centred(room, sum(needs) + gap * (len(needs) - 1), ui.px(54))
        for control, need in zip(controls, needs, strict=True):
            _control(parts, control, kit.cut_left(line, need, gap), theme.STRONG)
        return
    across, width, style, pictures = _grid(ui, room, controls)
    rows, between = ceil(len(controls) / across), ui.px(4)
    height = ui.px(54) if rows == 1 else (room.height - between) // 2
    whole = rows * (height + between) - between

    def place(area: Rect) -> None:
        for at, control in enumerate(controls):
            row, column = divmod(at, across)
            spot = Rect(area.x + column * (width + gap), area.y + row * (height + between), width, height)
            plain = control if pictures or isinstance(control, Amount) else replace(control, picture=None)
            _control(parts, plain, spot, style)

    if whole <= room.height:
        place(kit.centred(room, across * (width + gap) - gap, whole))
    else:
        with kit.scrolling(ui, "actions", room, whole) as area:
            place(area)


def _control(parts: Parts, control: Control | Amount, rect: Rect, style: theme.Style, wraps: bool = False) -> None:
    ui = parts.ui
    if isinstance(control, Amount):
        limits = control.value, control.least, control.most
        kit.stepper(ui, rect, "Amount", *limits, control.on_change, id=control.id, shown=control.shown, tip=control.tip)
        return
    size = min(rect.height - ui.px(6), ui.px(34 if rect.height > ui.px(44) else 24))
    widget = kit.button(
        ui,
        rect,
        control.label,
        control.on_click,
        id=control.id,
        kind=control.kind,
        reason=control.reason,
        tip=control.tip,
        intent=control.intent,
        icon=control.icon,
        picture=parts.pictures.get(control.picture, size, control.label) if control.picture else None,
        selected=control.selected,
        style=style,
        wraps=wraps,
    )
    if control.preview and parts.answer and ui.hot(widget):
        parts.answer.preview = control.preview
