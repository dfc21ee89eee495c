"""Draws a fight's title, and each side: who it is, its strength and losses, its dice and their bonuses."""

from pygame import Rect

from game.host.story.fight import Fight, Side
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.play.playback.dice import SETTLED, TUMBLE, draw_die, draw_modifier
from game.ui.play.stage.rolls import percent
from game.ui.play.wording import heading, signed

WHO, DIE, NOTE = 232, 36, theme.SMALL.sized(13)
MOST_NOTE_LINES = 3
NARROW, WHO_ABOVE = 340, 47
TITLE, NARROW_TITLE = theme.HEADING.sized(19), theme.HEADING.sized(16)


def is_narrow(ui: kit.Ui, width: int) -> bool:
    """Then the parts of the screen lie one under another."""
    return width < ui.px(NARROW)


def title_height(ui: kit.Ui, fight: Fight, width: int) -> int:
    if not is_narrow(ui, width):
        return ui.px(28)
    return min(2 * ui.line_height(NARROW_TITLE), ui.text_height(fight.title, width, NARROW_TITLE)) + ui.px(4)


def draw_title(ui: kit.Ui, row: Rect, fight: Fight) -> None:
    if is_narrow(ui, row.width):
        ui.paragraph(fight.title, row, NARROW_TITLE, theme.AMBER_BRIGHT)
        return
    if fight.rounds > 1:
        ui.label(f"Roll {fight.rounds}", kit.cut_right(row, ui.px(60)), theme.SMALL_STRONG, theme.MUTED, "right")
    ui.label(fight.title, row, TITLE, theme.AMBER_BRIGHT)


def height_of(ui: kit.Ui, side: Side, width: int) -> int:
    if is_narrow(ui, width):
        lines = ui.text_height(notes, width - 2 * ui.px(6), NOTE) if (notes := _notes(side, True)) else 0
        return ui.px(WHO_ABOVE) + ui.px(DIE + 14) + min(lines, MOST_NOTE_LINES * ui.line_height(NOTE))
    lines = ui.text_height(_notes(side, True), width - _who_width(ui, width) - ui.px(22), NOTE)
    return ui.px(DIE + 14) + max(ui.line_height(NOTE), min(lines, MOST_NOTE_LINES * ui.line_height(NOTE)))


def draw_side(ui: kit.Ui, pictures: Pictures, rect: Rect, fight: Fight, side: Side, age: float) -> None:
    """`age` is that of its dice, in seconds at the usual speed."""
    colour = theme.colour_of(side.fighter.colour, theme.DISABLED)
    paint.box(ui.surface, rect, paint.mix(theme.WELL, colour, 0.1), ui.px(8), paint.mix(theme.WELL, colour, 0.6), 1)
    room = ui.inset(rect, 6, 4)
    if is_narrow(ui, rect.width):
        _who(ui, pictures, kit.cut_top(room, ui.px(WHO_ABOVE)), side)
    else:
        _who(ui, pictures, kit.cut_left(room, _who_width(ui, rect.width), ui.px(10)), side)
    row = kit.cut_top(room, ui.px(DIE + 6))
    kit.cut_top(row, ui.px(4))
    _dice(ui, row, fight, side, age)
    ui.paragraph(_notes(side, age < TUMBLE), room, NOTE, theme.AMBER)


def _who_width(ui: kit.Ui, width: int) -> int:
    return min(ui.px(WHO), width * 9 // 20)


def _notes(side: Side, to_fall: bool) -> str:
    roll = side.roll
    if roll is None or roll.need is None or side.hand:
        return "  ·  ".join(side.bonuses)
    chance = f" ({percent(roll.chance)} chance)" if to_fall and roll.chance is not None else ""
    return "  ·  ".join((f"Needs {roll.need} or more{chance}", *side.bonuses))


def _who(ui: kit.Ui, pictures: Pictures, room: Rect, side: Side) -> None:
    fighter, room = side.fighter, kit.centred(room, room.width, ui.px(54))
    portrait = kit.cut_left(room, min(room.height, ui.px(50)), ui.px(8))
    if fighter.picture:
        ui.picture(pictures.get(fighter.picture, portrait.size, fighter.name, fighter.colour), portrait)
    size = ui.px(18 if fighter.picture else 36)
    corner = Rect(0, 0, size, size).move_to(bottomright=portrait.bottomright)
    ui.picture(paint.seat_mark(fighter.colour, size), corner if fighter.picture else portrait)
    ui.label(heading(fighter.name), kit.cut_top(room, ui.px(22)), theme.STRONG)
    if fighter.strength is not None:
        big = theme.HEADING.sized(24 if room.height >= ui.px(30) else 19)
        number = str(fighter.strength)
        ui.label(number, kit.cut_left(room, ui.text_width(number, big), ui.px(6)), big, theme.AMBER_BRIGHT)
    if change := side.change:
        # Not "2 lost", which would be taken for the last roll's losses, and is wrong where some have joined.
        text, ink = f"was {side.began_with}", theme.BAD if change < 0 else theme.GOOD
        tag = kit.cut_right(room, ui.text_width(text, theme.SMALL_STRONG) + ui.px(12), ui.px(4))
        tag = kit.centred(tag, tag.width, ui.px(22))
        paint.box(ui.surface, tag, theme.WELL, tag.height, ink, ui.px(1))
        ui.label(text, tag, theme.SMALL_STRONG, ink, "centre")
    ui.paragraph(fighter.caption, room, theme.SMALL.sized(12), theme.MUTED, middle=True)


def _dice(ui: kit.Ui, row: Rect, fight: Fight, side: Side, age: float) -> None:
    hand, roll, compared = side.hand, side.roll, fight.compared
    is_left, settled = side is fight.left, age >= TUMBLE
    wins = [won == is_left for won in compared.left_wins] if compared else []
    if hand and compared and hand.sum is None:
        dice, each, faces, paired = hand.dice, hand.each, compared.faces, True
    elif roll:
        dice, each, faces, paired = (*roll.dice, *roll.kept), roll.each, roll.faces, False
    else:
        dice, each, faces, paired = (), (), (), False
    summed = hand.sum if hand and hand.sum is not None else roll.total if roll and not paired else None
    if summed is not None:
        place = kit.cut_right(row, ui.px(112 if roll and roll.bonus else 82), ui.px(4))
        if settled:
            _sum(ui, place, summed, roll.bonus if roll else 0, wins[0] if wins else None)
    elif not dice:
        ui.label("Yet to roll", row, theme.BODY, theme.MUTED)
    gap = ui.px(26 if paired else 5)
    most = max(len(other.hand.dice) if paired and other.hand else len(dice) for other in fight.sides)
    size = max(4, min(ui.px(DIE), row.width // max(1, most) - gap))
    colour = theme.colour_of(side.fighter.colour, theme.PARCHMENT)
    rows, across = [row], max(1, len(dice))
    if not paired and size < row.height // 2 - ui.px(4):  # two rows leave them larger
        rows, across, gap = kit.rows(row, 2, ui.px(1)), (len(dice) + 1) // 2 or 1, ui.px(2)
        size = max(4, min(rows[0].height, row.width // across - gap))
    for index, value in enumerate(dice):
        place = kit.centred(kit.cut_left(rows[index // across], size, gap), size, size)
        kept = roll is not None and not paired and index >= len(roll.dice)
        draw_die(ui, place, value, faces, colour, SETTLED if kept else age, index + is_left)
        if settled and paired and index < len(wins) and wins[index]:
            paint.box(ui.surface, ui.inset(place, -2), None, ui.px(10), theme.AMBER_BRIGHT, ui.px(3))
        elif settled and paired:
            paint.box(ui.surface, place, theme.PANEL, ui.px(8), alpha=70)
        if settled and index < len(each):
            draw_modifier(ui, place.move(ui.px(4), ui.px(8)), each[index])
            if paired and each[index]:
                total = Rect(place.right + ui.px(3), place.bottom - ui.px(18), gap, ui.px(18))
                ui.label(f"={value + each[index]}", total, theme.SMALL_STRONG.sized(13), theme.TEXT)
    if settled and paired and wins and row.width - (most - len(dice)) * (size + gap) > ui.px(90):
        text = f"wins {sum(wins)} of {len(wins)}" if len(wins) > 1 else "wins" if wins[0] else "loses"
        ui.label(text, row, theme.STRONG, theme.AMBER_BRIGHT if any(wins) else theme.MUTED, "right")


def _sum(ui: kit.Ui, place: Rect, summed: int, bonus: int, won: bool | None) -> None:
    colour, big = theme.MUTED if won is False else theme.AMBER_BRIGHT, theme.TITLE.sized(28)
    if won:
        ui.icon("crown", kit.cut_right(place, ui.px(26)), theme.AMBER_BRIGHT, 22)
    else:
        kit.cut_right(place, ui.px(26))
    ui.label(str(summed), kit.cut_right(place, ui.text_width(str(summed), big), ui.px(6)), big, colour)
    ui.label(f"{signed(bonus)} =" if bonus else "=", place, theme.STRONG, theme.TEXT, "right")
