"""Lays out a roll: who rolls and why, what it needs, its dice with their sources, and what came of it."""

from functools import partial

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.blocks import Block, words
from game.ui.play.playback.dice import TUMBLE, die, draw_die
from game.ui.play.wording import signed
from game.views.events import Outcome, Rolled

MOST_DRAWN = 24


def roll_blocks(ui: kit.Ui, roll: Rolled, age: float, width: int, brief: bool) -> list[Block]:
    """`age` is as Playback gives it. Its height is the same before and after the throw."""
    title = f"{roll.roller} rolls {roll.label}" if roll.roller else f"A roll {roll.label}"
    settled = age >= TUMBLE
    outcomes = () if brief else roll.outcomes
    return [
        words(ui, title.strip(), width, theme.STRONG.sized(15 if brief else 18), theme.TEXT, "centre"),
        words(ui, "" if brief else roll.why, width, theme.SMALL.sized(15), theme.MUTED, "centre"),
        words(ui, needs(roll), width, theme.STRONG.sized(15 if brief else 17), theme.AMBER_BRIGHT, "centre"),
        Block(ui.px(50 if brief else 66), partial(_dice, ui, roll, age)),
        words(ui, sources(roll), width, theme.SMALL, theme.MUTED, "centre"),
        *(_outcome(ui, roll, outcome, width, settled) for outcome in outcomes),
        *([] if outcomes else [_verdict(ui, roll, width, settled)]),
    ]


def percent(chance: float | None) -> str:
    """What is not certain is never rounded to 0 or 100."""
    if chance is None:
        return ""
    return f"{round(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))}%"


def needs(roll: Rolled) -> str:
    if roll.need is None:
        return ""
    odds = "" if roll.chance is None else f" · {percent(roll.chance)} chance"
    return f"{'Each die needs' if roll.each_die else 'Needs'} {roll.need} or more{odds}"


def sources(roll: Rolled) -> str:
    lines = []
    if roll.dice_from:
        first, *rest = roll.dice_from
        named = [f"{first.amount} for {first.name}", *(f"{signed(s.amount)} for {s.name or 'the rest'}" for s in rest)]
        lines.append(f"Dice: {', '.join(named)}")
    if roll.bonus_from:
        named = [f"{signed(source.amount)} for {source.name or 'the rest'}" for source in roll.bonus_from]
        lines.append(f"On the total: {', '.join(named)}")
    if roll.kept:
        lines.append("The darker dice are kept.")
    if roll.least is not None and roll.bonus < 0:
        lines.append(f"It counts as at least {roll.least}.")
    return "\n".join(lines)


def verdict(roll: Rolled) -> tuple[str, bool]:
    """What the dice came to, and whether that is good."""
    if roll.each_die and roll.need is not None:
        hits = sum(value >= roll.need for value in roll.dice)
        return f"{hits} of {len(roll.dice)} made it", bool(hits)
    good = roll.need is None or roll.total >= roll.need
    if reached := next((outcome for outcome in roll.outcomes if outcome.covers(roll.total)), None):
        return reached.text, good
    return "" if roll.need is None else "Success" if good else f"Short by {roll.need - roll.total}", good


def _verdict(ui: kit.Ui, roll: Rolled, width: int, settled: bool) -> Block:
    text, good = verdict(roll)
    block = words(ui, text, width, theme.STRONG, theme.GOOD if good else theme.BAD, "centre")
    return block if settled else Block(block.height)


def _dice(ui: kit.Ui, roll: Rolled, age: float, area: Rect) -> None:
    values, gap, style = (*roll.dice, *roll.kept)[:MOST_DRAWN], ui.px(5), theme.TITLE.sized(26)
    bonus = f"{signed(roll.bonus)} " if roll.bonus else ""
    sign = "=" if sum(values) + roll.bonus == roll.total else "→"
    summed = not roll.each_die and (len(values) != 1 or bool(roll.bonus) or values[0] != roll.total)
    tail = f"{bonus}{sign} {roll.total}".replace("-", "−") if values else f"No dice: {roll.total}"
    after = max(ui.text_width(text, style) for text in (tail, f"{bonus}→ 00")) + 2 * gap if summed else 0
    size = max(4, min(area.height - ui.px(12), (area.width - after) // max(1, len(values)) - gap))
    row = kit.centred(area, len(values) * (size + gap) + after, size)
    for index, value in enumerate(values):
        place = kit.cut_left(row, size, gap)
        if index >= len(roll.dice):
            ui.picture(die(value, size, theme.PARCHMENT_EDGE), place)
            continue
        draw_die(ui, place, value, roll.faces, theme.PARCHMENT, age, index)
        if roll.each_die and age >= TUMBLE and value < (roll.need or 0):
            paint.box(ui.surface, place, theme.PANEL, ui.px(10), alpha=130)
    if summed:
        place = Rect(row.x + gap, area.y, row.width - gap, area.height)
        ui.label(tail if age >= TUMBLE else f"{bonus}= ?", place, style, theme.AMBER_BRIGHT)


def _outcome(ui: kit.Ui, roll: Rolled, outcome: Outcome, width: int, settled: bool) -> Block:
    low, high, style = outcome.lowest, outcome.highest, theme.SMALL.sized(15)
    if high is None and low == roll.raised(max(roll.faces) * len(roll.dice) + sum(roll.kept) + roll.bonus):
        high = low if len(roll.dice) == 1 else None
    span = f"{low}+" if high is None else str(low) if low == high else f"{low}–{high}"
    text, reached = outcome.text, settled and outcome.covers(roll.total)

    def draw(rect: Rect) -> None:
        if reached:
            paint.box(ui.surface, rect, theme.RAISED, ui.px(6), theme.AMBER, ui.px(2))
        room = ui.inset(rect, 8, 2)
        colour = theme.AMBER_BRIGHT if reached else theme.MUTED if settled else theme.TEXT
        ui.label(span, kit.cut_left(room, ui.px(46)), theme.STRONG.sized(15), colour)
        ui.label(percent(outcome.chance), kit.cut_right(room, ui.px(42)), style, theme.MUTED, "right")
        ui.paragraph(text, room, style, colour, middle=True)

    return Block(ui.text_height(text, width - ui.px(106), style) + ui.px(6), draw)
