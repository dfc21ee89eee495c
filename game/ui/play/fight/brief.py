"""Draws a fight in little room: its dice in a row, and a strip that stands in for the whole screen."""

from pygame import Rect

from game.host.story.fight import Fight
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.playback.dice import die
from game.ui.play.wording import signed
from game.views.events import Compared, Hand

NARROWEST, MOST_NEWS, NEWS = 190, 5, theme.SMALL.sized(13)
STRIP, DIE, MOST_DICE = 52, 24, 4
AGAINST = " against "


def _row(hand: Hand) -> tuple[tuple[int, ...], str]:
    """Its dice, and the words after them."""
    if hand.sum is not None:
        return (), str(hand.sum)
    each = hand.each[:MOST_DICE]
    more = "" if not any(each) else f"{signed(each[0])} each" if len(set(each)) == 1 < len(each) else None
    return hand.dice[:MOST_DICE], ", ".join(map(signed, each)) if more is None else more


def dice_width(ui: kit.Ui, compared: Compared) -> int:
    rows = [_row(hand) for hand in (compared.left, compared.right)]
    sides = (ui.px(DIE + 2) * (len(dice) or 1) + ui.text_width(tail, theme.SMALL_STRONG) for dice, tail in rows)
    return sum(sides) + ui.text_width(AGAINST, theme.SMALL)


def draw_dice(ui: kit.Ui, row: Rect, compared: Compared) -> None:
    """Each side's are in its colour. A sum has the side's mark in place of dice."""
    row = row.copy()
    for hand, words in ((compared.left, AGAINST), (compared.right, "")):
        (dice, tail), colour = _row(hand), theme.colour_of(hand.colour, theme.PARCHMENT)
        for picture in [die(value, ui.px(DIE), colour) for value in dice] or [paint.seat_mark(hand.colour, ui.px(18))]:
            ui.picture(picture, kit.cut_left(row, ui.px(DIE + 2)))
        for text, style, ink in ((tail, theme.SMALL_STRONG, theme.AMBER_BRIGHT), (words, theme.SMALL, theme.MUTED)):
            ui.label(text.strip(), kit.cut_left(row, ui.text_width(text, style)), style, ink, "centre")


def _news(fight: Fight) -> list[str]:
    return [line for line in fight.news if line.rstrip(".!") != fight.title] or [fight.rule]


def tall_strip(ui: kit.Ui, width: int, fight: Fight) -> int:
    """The height of a narrow one, whose words have that width."""
    return ui.px(STRIP + 14) + min(
        ui.text_height(" ".join(_news(fight)), width, NEWS), MOST_NEWS * ui.line_height(NEWS)
    )


def draw_strip(ui: kit.Ui, room: Rect, fight: Fight) -> None:
    """A tall one has its dice under its title. The news that does not fit is left to the log."""
    tall, news = room.height > ui.px(STRIP), _news(fight)
    top = kit.cut_top(room, ui.px(25))
    if fight.compared and (width := dice_width(ui, fight.compared)) <= top.width * (5 if tall else 3) // 5:
        draw_dice(ui, kit.cut_top(room, ui.px(26)) if tall else kit.cut_right(top, width, ui.px(8)), fight.compared)
    ui.label(fight.title, top, theme.STRONG, theme.AMBER_BRIGHT)
    while news[1:] and ui.text_height(" ".join(news), room.width, NEWS) > room.height:
        news.pop()
    words = " ".join(news)
    if tall:
        ui.paragraph(words, room, NEWS, theme.TEXT)
    else:
        ui.label(words, room, NEWS, theme.TEXT)
