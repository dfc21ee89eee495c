"""Draws what seats, panels and hands are made of: badges, tracks and small cards."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.kit.typeset.breaks import words_of
from game.ui.play.answering.answer import Answer
from game.ui.play.cards import draw_back, draw_printed
from game.ui.play.panels.hand import OPEN_PICTURE, draw_words, heaps
from game.ui.play.panels.kept import Kept
from game.ui.play.wording import describe, heading, track_value
from game.views.questions import PickKind
from game.views.table import Badge, Look, PieceView, Track

TINY = theme.SMALL.sized(13)
TINY_STRONG = theme.SMALL_STRONG.sized(13)
GRAVE = paint.mix(theme.WELL, theme.BAD, 0.3)
"""The ground under bad news."""
BOXES_A_SECOND = 5
SHEET_TIP = "Click for the whole sheet."
PEEK_TIP = "Click to look at it, while the others look away."


class Markers:
    """Where each track's marker is drawn, as it slides towards its box."""

    def __init__(self) -> None:
        self._places: dict[tuple[str, str], tuple[float, int]] = {}

    @property
    def places(self) -> list[tuple[float, int]]:
        return list(self._places.values())

    def of(self, *looks: Look) -> list[float]:
        return [self.place(look.id, track) for look in looks for track in look.tracks]

    @property
    def sliding(self) -> bool:
        return any(now != goal for now, goal in self._places.values())

    def place(self, owner: str, track: Track) -> float:
        now = self._places.get((owner, track.name), (track.at, 0))[0]
        self._places[owner, track.name] = now, track.at
        return now

    def update(self, dt: float) -> None:
        step = dt * BOXES_A_SECOND
        for key, (now, goal) in self._places.items():
            self._places[key] = goal if abs(goal - now) <= step else now + (step if goal > now else -step), goal


@dataclass(frozen=True)
class Parts:
    """Good for one frame. While `answer` is set, what can be picked is lit and takes clicks."""

    ui: kit.Ui
    pictures: Pictures
    markers: Markers
    answer: Answer | None
    kept: dict[Hashable, Kept[None]] = field(default_factory=dict)
    peek: Callable[[], object] | None = None
    """What a click on a face-down card does."""

    def keep(self, name: Hashable, rect: Rect, shows: object, draw: Callable[[], None]) -> None:
        """Draws a part on plain ground, or copies it from an earlier frame. What can be picked is always drawn."""
        if self.answer or not (area := rect.clip(self.ui.surface.get_clip())):
            draw()
        else:
            self.kept.setdefault(name, Kept()).draw(self.ui, [area], (rect.copy(), shows), draw)

    def picture(self, look: Look, rect: Rect) -> None:
        picture = self.pictures.get(look.picture, rect.size, look.name, look.colour)
        if look.dimmed:
            picture = pygame.transform.grayscale(picture)
            picture.set_alpha(150)
        self.ui.picture(picture, rect)

    def portrait(self, look: Look, rect: Rect) -> None:
        ui, size = self.ui, min(rect.size)
        ui.picture(paint.glow(size * 3 // 5, paint.mix(theme.colour_of(look.colour), theme.TEXT, 0.25)), rect)
        if look.picture:
            self.picture(look, rect)
        else:
            ui.picture(paint.seat_mark(look.colour, size * 2 // 3), rect)

    def pick(self, name: str, card: bool = False) -> tuple[Callable[[], object] | None, str]:
        """What a click on a card or seat does, if anything, and what to say of that."""
        pawns = self.answer.index.pawns.get(name, []) if self.answer else []
        names = [name, *pawns] if len(pawns) == 1 else [name]
        options = self.answer.picking.at(names, card=card) if self.answer and name else []
        if self.answer and card and not options and (offer := self.answer.paid_with(name)):
            return partial(self.answer.press, offer), f"Click: {offer.title}"
        if not self.answer or not options:
            return None, ""
        notes = dict.fromkeys(option.picks[-1].note or option.offer.title for option in options)
        return partial(self.answer.point, names, card=card), "Click: " + ", or ".join(notes)

    def badge_width(self, badge: Badge) -> int:
        ui = self.ui
        return ui.px(22 if badge.picture else 6) + (
            ui.text_width(badge.value, TINY_STRONG) + ui.px(5) * bool(badge.value)
        )

    def badge_rows(self, badges: Sequence[Badge], width: int) -> list[list[Badge]]:
        rows: list[list[Badge]] = []
        left = 0
        for badge in badges:
            need = self.badge_width(badge) + self.ui.px(3)
            if need > left:
                rows.append([])
                left = width
            rows[-1].append(badge)
            left -= need
        return rows

    def badges(self, owner: str, badges: Sequence[Badge], row: Rect) -> None:
        ui, row = self.ui, row.copy()
        for badge in badges:
            place = kit.cut_left(row, min(row.width, self.badge_width(badge)), ui.px(3))
            kit.hotspot(ui, f"badge:{owner}:{place.x}:{place.y}", place, "", tip=badge.text)
            paint.box(ui.surface, place, theme.RAISED, ui.px(6))
            icon = kit.cut_left(place, ui.px(22 if badge.picture else 5))
            if badge.picture:
                ui.picture(self.pictures.get(badge.picture, ui.px(19), badge.text), icon)
            ui.label(badge.value, place, TINY_STRONG)

    def track(self, owner: Look, track: Track, rect: Rect, label_width: int) -> None:
        """A whole track with its boxes. During a split, its share is marked in red, down from the marker."""
        ui, rect = self.ui, rect.copy()
        click = self.answer.word(track.word) if self.answer else None
        hot = kit.hotspot(ui, f"track:{owner.id}:{track.name}", rect, track.name, click, tip=_track_tip(track))
        if click:
            paint.box(ui.surface, rect, theme.HOVER if hot else theme.RAISED, ui.px(5), theme.AMBER, ui.px(1))
        dial = self.answer.dial if self.answer and click else None
        share = dial.pick.shares.get(track.word or "", 0) if dial and dial.kind is PickKind.SPLIT else 0
        if label_width:
            name = ui.inset(kit.cut_left(rect, label_width), 3, 0)
            if track.picture:
                icon = kit.cut_left(name, ui.px(18), ui.px(3))
                ui.picture(self.pictures.get(track.picture, ui.px(18), track.name), icon)
            ui.label(track.name, name, TINY_STRONG, theme.BAD if share else theme.MUTED)
        rect.width = min(rect.width, ui.px(48) * len(track.boxes)) if label_width else rect.width
        boxes = kit.columns(ui.inset(rect, 1, 1), len(track.boxes), ui.px(1))
        for box in boxes:
            paint.box(ui.surface, box, theme.WELL, ui.px(3))
        for box in boxes[max(0, track.at - share) : track.at]:
            paint.box(ui.surface, box, None, ui.px(3), theme.BAD, ui.px(2))
        place = self.markers.place(owner.id, track)
        if boxes and 0 <= track.at < len(boxes):
            marker = boxes[0].move(round((boxes[-1].x - boxes[0].x) * place / max(1, len(boxes) - 1)), 0)
            paint.box(ui.surface, marker, theme.PARCHMENT, ui.px(3))
        for index, (box, value) in enumerate(zip(boxes, track.boxes, strict=True)):
            ink = theme.INK if index == round(place) else theme.GOOD if index == track.start else theme.MUTED
            if index == track.start:
                paint.fill(ui.surface, Rect(box.x + 2, box.bottom - ui.px(2), box.width - 4, ui.px(2)), theme.GOOD)
            if ui.text_width(value, TINY_STRONG) <= box.width:
                ui.label(value, box, TINY_STRONG, ink, "centre")

    def gauge(self, owner: Look, track: Track, rect: Rect) -> None:
        """A track in brief: its value over a bar."""
        ui, rect = self.ui, rect.copy()
        kit.hotspot(ui, f"gauge:{owner.id}:{track.name}", rect, track.name, tip=_track_tip(track))
        bar = kit.cut_bottom(rect, ui.px(3))
        share = (self.markers.place(owner.id, track) + 1) / max(1, len(track.boxes))
        paint.fill(ui.surface, bar, theme.WELL)
        filled = Rect(bar.topleft, (bar.width * max(0, min(1, share)), bar.height))
        paint.fill(ui.surface, filled, theme.BAD if share <= 0.25 else theme.GOOD)
        value = track_value(track)
        ui.label(value, kit.cut_left(rect, ui.text_width(value, TINY_STRONG), ui.px(3)), TINY_STRONG)
        if track.picture:
            ui.picture(self.pictures.get(track.picture, rect.height, track.name), kit.cut_left(rect, rect.height, 2))
        names = (track.name, "") if track.picture else (track.name, track.name[:4], track.name[:2], "")
        if track.picture and rect.width < ui.px(64):
            return
        ui.label(next(n for n in names if ui.text_width(n, TINY) <= max(0, rect.width)), rect, TINY, theme.MUTED)

    def heaps(self, cards: Sequence[PieceView]) -> list[tuple[PieceView, int]]:
        marked = self.answer.marked if self.answer else ()
        return heaps(cards, marked, lambda name: self.pick(name, card=True)[0] is not None)

    def card(self, card: PieceView, rect: Rect, copies: int = 1) -> None:
        ui, look = self.ui, card.look
        click, note = self.pick(look.id, card=True)
        tip = "\n".join(line for line in (describe(look), "Only you see this." * card.private, note) if line)
        if self.peek and not look.id:
            hot = kit.hotspot(ui, f"face down:{rect.x}:{rect.y}", rect, heading(look.name), self.peek, tip=PEEK_TIP)
        else:
            hot = kit.hotspot(ui, f"card:{look.id}", rect, heading(look.name), click, tip=tip or heading(look.name))
        chosen = self.answer is not None and look.id in self.answer.marked
        small, rect = rect.height < ui.px(64), rect.move(0, -ui.px(2) if hot and click else 0)
        back = theme.HOVER if hot and self.peek else theme.RAISED
        ground = back if not look.id else theme.PARCHMENT if click or hot or chosen else theme.PARCHMENT_SHADE
        edge = theme.FOCUS if chosen else theme.AMBER if click else theme.OUTLINE
        if click and not small:
            paint.halo(ui.surface, rect, ui.px(6), theme.AMBER, 90)
        paint.box(ui.surface, rect, ground, ui.px(4 if small else 7), edge, ui.px(2.5 if click or chosen else 1))
        room = ui.inset(rect, 1 if small else 3)
        printed = look.front is not None and rect.width < 2 * rect.height
        if not small and rect.width >= 2 * rect.height:
            draw_words(ui, look, kit.cut_right(room, room.width - ui.px(OPEN_PICTURE)))
        elif not (small or printed):
            name = kit.cut_bottom(room, 2 * ui.line_height(TINY.sized(12)))
            words, styles = heading(look.name), [TINY_STRONG.sized(size) for size in (12, 11, 10)]
            whole = [s for s in styles if all(ui.text_width(word, s) <= name.width for word in words_of(words))]
            ui.paragraph(words, name, (whole or styles)[0], theme.INK if look.id else theme.TEXT, "centre", True)
        if look.count is not None and not printed:
            self._count(look.count, room, small)
        if look.front:
            draw_printed(ui, self.pictures, look, room)
        elif look.id or look.picture:
            self.picture(look, room)
        else:
            draw_back(ui, room)
        if copies > 1:
            plate = Rect(0, 0, ui.text_width(f"×{copies}", TINY_STRONG) + ui.px(4), ui.px(16))
            paint.box(ui.surface, plate := plate.move_to(topright=rect.topright), theme.WELL, ui.px(4))
            ui.label(f"×{copies}", plate, TINY_STRONG, theme.TEXT, "centre")
        if chosen:
            tick = Rect(rect.topleft, (ui.px(13 if small else 20),) * 2)
            paint.box(ui.surface, tick, theme.FOCUS, ui.px(4))
            ui.icon("check", tick, theme.INK, 11 if small else 16)

    def _count(self, count: int, room: Rect, small: bool) -> None:
        """A card's number, on a strip that is cut from the right of its picture's room."""
        ui = self.ui
        digits = kit.text.render(str(count), theme.Face.BOLD, ui.px(13 if small else 18), theme.TEXT)
        digits = digits.subsurface(digits.get_bounding_rect())
        strip = kit.cut_right(room, min(digits.width + ui.px(5), room.width * 2 // 3))
        plate = Rect(0, 0, strip.width, digits.height + ui.px(7)).move_to(center=strip.center)
        paint.box(ui.surface, plate, theme.WELL, ui.px(4))
        ui.picture(digits, plate)

    def _chip_places(self, cards: Sequence[PieceView], width: int, size: int) -> Iterator[tuple[PieceView, Rect, int]]:
        x = y = 0
        for card, copies in self.heaps(cards):
            wide = size + (0 if card.look.count is None else self.ui.px(5 + 7 * len(str(card.look.count))))
            if x and x + wide > width:
                x, y = 0, y + size + 1
            yield card, Rect(x, y, wide, size), copies
            x += wide + 1

    def card_rows(self, cards: Sequence[PieceView], width: int, size: int) -> int:
        return len({place.y for _, place, _ in self._chip_places(cards, width, size)})

    def chips(self, cards: Sequence[PieceView], rect: Rect, size: int) -> None:
        """Rows of square cards. One with a number is wider, to hold it beside the picture."""
        for card, place, copies in self._chip_places(cards, rect.width, size):
            self.card(card, place.move(rect.topleft), copies)

    def cards(self, cards: Sequence[PieceView], rect: Rect, size: tuple[int, int], gap: int) -> None:
        across = max(1, (rect.width + gap) // (size[0] + gap))
        for index, (card, copies) in enumerate(self.heaps(cards)):
            row, column = divmod(index, across)
            self.card(card, Rect((rect.x + column * (size[0] + gap), rect.y + row * (size[1] + gap)), size), copies)


def _track_tip(track: Track) -> str:
    boxes = "  ".join(f"[{box}]" if index == track.at else box for index, box in enumerate(track.boxes))
    return f"{track.text}\nThe track, and [where it stands]:\n{boxes}".strip() if len(track.boxes) > 1 else track.text
