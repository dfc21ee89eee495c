"""Draws the fight screen, and takes the input that ends it."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.host.story.fight import Fight
from game.ui import kit
from game.ui.board import Target
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, is_press, means
from game.ui.kit.pictures import Pictures
from game.ui.pace import Pace
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.odds import OddsPlate, OddsRow, draw_rows
from game.ui.play.answering.pointing import lit
from game.ui.play.fight.brief import NARROWEST, STRIP, draw_strip, tall_strip
from game.ui.play.fight.placing import Placing
from game.ui.play.fight.sides import draw_side, height_of
from game.ui.play.panels.kept import Kept
from game.ui.play.playback.dice import TUMBLE, die
from game.ui.play.playback.fighting import LANDING
from game.ui.play.playback.player import Playback
from game.views.events import Compared, Rolled, is_read

WIDTHS, PAD, MOST_LINES, NEAR = (640, 460), 10, 3, 12
ASIDE, MOST_ASIDE = 32, 3
PANEL, ROLL, GO_ON = "fight", "fight:roll", "fight:go on"


class FightScreen:
    def __init__(self, playback: Playback, pictures: Pictures, pace: Pace | None = None, steady: bool = False) -> None:
        """A `steady` one is always narrow, and stays in its corner from fight to fight if it can."""
        self._widths = WIDTHS[-1:] if steady else WIDTHS
        self._playback, self._pictures, self._pace = playback, pictures, pace
        self.rect: Rect | None = None
        """Where it was last drawn, if it is up."""
        self._placing = Placing(steady)
        self._placed: tuple[object, tuple[Rect | None, list[int]]] | None = None
        self._drawn = -1
        """The number of the last fight that was up."""
        self._kept: dict[Hashable, Kept[None]] = {}

    @property
    def waits(self) -> bool:
        """Play has stopped until someone has seen the result."""
        playback = self._playback
        return playback.to_go_on and playback.event is playback.fight.event

    def intercept(self, event: pygame.Event) -> bool:
        """A result that is only lying there goes at any click or key. What was meant for it does nothing else."""
        playback = self._playback
        if not (self.rect and (fight := playback.fight.shown) and fight.over):
            return False
        clicked = event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT
        if playback.busy or not (clicked or is_press(event)):
            return False
        playback.fight.close()
        playback.app.redraw()
        return not clicked and means(event, Intent.BACK, Intent.SKIP)

    @property
    def places(self) -> tuple[str, ...]:
        """The spaces of the fight that is up, to be marked on the board."""
        fight = self._playback.fight.shown
        if fight is None or (fight.over and not self._playback.busy):
            return ()
        return _spaces(fight) or self._playback.situation.locus

    def draw(
        self,
        ui: kit.Ui,
        board: Rect,
        answer: Answer | None = None,
        odds: OddsPlate | None = None,
        foot: Rect | None = None,
    ) -> None:
        """It gives way to anything else that is being shown, and to what an answer needs. The odds are drawn in it,
        or else by themselves. `foot` is the legend's row, if there is one."""
        self.rect, fight = None, self._playback.fight.shown
        if fight and not self._playback.stage.shown and not (answer and answer.unseen()):
            wanted = lit(answer) if answer else []
            self._draw(ui, board, odds.rows() if odds and not fight.over else (), wanted)
        if odds and not self.rect:
            odds.draw(ui, board, self._playback.board.margins[1], foot)

    def _draw(self, ui: kit.Ui, board: Rect, odds: Sequence[OddsRow], wanted: Sequence[Target]) -> None:
        playback = self._playback
        fight, event = playback.fight.shown, playback.event
        other = event is not playback.fight.event and (is_read(event) or isinstance(event, Rolled))
        if fight is None or other or playback.stage.shown or playback.rushing:
            return

        opening, self._drawn = self._drawn != playback.fight.begun, playback.fight.begun
        if opening:
            self._kept = {}
        if opening and self._pace and self._pace.late:
            return
        rect, heights = self._place(ui, board, fight, len(odds), wanted)
        if rect is None:
            return
        self.rect, ages = rect, self._ages(fight)
        room = ui.inset(rect, PAD)
        paint.box(ui.surface, ui.inset(rect, -2), None, ui.px(14), theme.OUTLINE, ui.px(3))
        paint.box(ui.surface, rect, None, ui.px(12), theme.PANEL, ui.px(PAD + 1))
        paint.box(ui.surface, rect, None, ui.px(12), theme.AMBER_DEEP, ui.px(2))
        kit.hotspot(ui, PANEL, rect, fight.title)
        if not heights:
            self._part(ui, "strip", ui.inset(rect, PAD, 4), fight, partial(draw_strip, ui, fight=fight))
            return
        title = kit.cut_top(room, ui.px(26) + ui.px(2))
        self._part(ui, "title", title, (fight.title, fight.rounds), partial(self._title, ui, fight=fight))
        for number, (side, tall, age) in enumerate(zip(fight.sides, heights, ages, strict=False)):
            place, gap = kit.cut_top(room, tall), kit.cut_top(room, ui.px(4))
            paint.fill(ui.surface, gap, theme.PANEL)
            draw = partial(draw_side, ui, self._pictures, fight=fight, side=side, age=age)
            self._part(ui, number, place, (side, fight.compared, min(age, TUMBLE)), draw)
        shows = fight.news, fight.rule, playback.fight.aside, playback.to_roll, self.waits, self._button_room(ui, fight)
        self._part(ui, "story", kit.cut_top(room, heights[-1]), shows, partial(self._story, ui, fight=fight))
        self._part(ui, "odds", room, odds, partial(draw_rows, ui, rows=odds))

    def _part(self, ui: kit.Ui, name: Hashable, place: Rect, shows: object, draw: Callable[[Rect], None]) -> None:
        """Each is kept by itself, so that a fight's first sight, and each change, is spread over a few frames."""
        kept = self._kept.setdefault(name, Kept())

        def afresh() -> None:
            paint.fill(ui.surface, place, theme.PANEL)
            draw(place.copy())

        if kept.empty and self._pace and self._pace.puts_off(kept):
            paint.fill(ui.surface, place, theme.PANEL)
        elif place := place.clip(ui.rect):
            kept.draw(ui, [place], shows, afresh, self._pace)

    def _place(
        self, ui: kit.Ui, board: Rect, fight: Fight, odds: int, wanted: Sequence[Target]
    ) -> tuple[Rect | None, list[int]]:
        """Where it goes, and the heights of the sides and the story. Rather than cover something that may be picked,
        it shrinks to a strip, which has none, or else stays away."""
        playback = self._playback
        view, spaces = playback.board, _spaces(fight) or playback.situation.locus
        boxes = [box for space in spaces if (box := view.box_of(space))]
        key = fight, board.copy(), ui.unit, odds, self._button_room(ui, fight), boxes, wanted
        if self._placed and self._placed[0] == key and not (wanted and view.animating):
            return self._placed[1]

        def heights(width: int) -> list[int]:
            inner = width - 2 * ui.px(PAD)
            return [*(height_of(ui, side, inner) for side in fight.sides), self._story_height(ui, fight, inner)]

        area, margin = ui.inset(board, 6), ui.inset(view.margins[0], 6)
        kit.cut_left(area, max((tab.right - board.left for tab in view.tabs.values()), default=0))
        widths = [min(ui.px(width), area.width) for width in self._widths]
        whole = [(width, sum(heights(width)) + ui.px(2 * PAD + 36) + ui.px(20) * odds) for width in widths]
        strips = [(width, ui.px(STRIP)) for width in widths]
        spots = [spot for target in wanted if (spot := view.locate(target))]
        avoided = [*spots, *(spot for space in spaces if (spot := view.locate(space)))]
        found: tuple[Rect | None, list[int]] = None, []
        for sizes, reach in ((whole, NEAR), (strips, 0)) if fight.over else ((whole, 0),):
            rect = self._placing.best(playback.fight.begun, area, sizes, boxes, avoided)
            if sizes is strips and margin.width >= ui.px(NARROWEST):
                width = min(margin.width, widths[-1] * 2 // 3)
                rect = Rect(margin.topleft, (width, tall_strip(ui, width - 2 * ui.px(PAD), fight)))
            if not any(map(ui.inset(rect, -reach).collidepoint, spots)):
                found = rect, heights(rect.width) if sizes is whole else []
                break
        self._placed = key, found
        return found

    def _go_on(self) -> None:
        self._playback.fight.close()
        self._playback.to_go_on = False

    def _ages(self, fight: Fight) -> list[float]:
        playback = self._playback
        event, age = playback.event, playback.age
        if event is None or event is not playback.fight.thrown:
            return [math.inf] * 2
        age *= max(1, (TUMBLE + LANDING) / (playback.duration * playback.app.settings.speed))
        return [age if isinstance(event, Compared) or side.roll is event else math.inf for side in fight.sides]

    def _title(self, ui: kit.Ui, row: Rect, fight: Fight) -> None:
        if fight.rounds > 1:
            ui.label(f"Roll {fight.rounds}", kit.cut_right(row, ui.px(60)), theme.SMALL_STRONG, theme.MUTED, "right")
        ui.label(fight.title, row, theme.HEADING.sized(19), theme.AMBER_BRIGHT)

    def _story_height(self, ui: kit.Ui, fight: Fight, width: int) -> int:
        width -= self._button_room(ui, fight) + ui.px(ASIDE) * len(self._aside)
        text = ui.text_height(" ".join(_news(fight)), width, theme.SMALL_STRONG.sized(15))
        return max(ui.px(40), min(text, MOST_LINES * ui.line_height(theme.SMALL_STRONG.sized(15))))

    @property
    def _aside(self) -> tuple[int, ...]:
        """The dice that the story speaks of."""
        roll = self._playback.fight.aside
        return roll.dice[:MOST_ASIDE] if roll else ()

    def _button_room(self, ui: kit.Ui, fight: Fight) -> int:
        playback = self._playback
        return ui.px(140) if self.waits or playback.to_roll or (fight.over and not playback.busy) else 0

    def _story(self, ui: kit.Ui, room: Rect, fight: Fight) -> None:
        if width := self._button_room(ui, fight):
            button = kit.centred(kit.cut_right(room, width), width - ui.px(10), ui.px(36)).move(ui.px(5), 0)
            if self._playback.to_roll:
                kit.button(ui, button, "Roll", self._playback.throw, id=ROLL, kind="primary", icon="dice")
            elif self.waits:
                kit.button(ui, button, "Continue", self._go_on, id=GO_ON, kind="primary")
            else:
                kit.button(ui, button, "Close", self._playback.fight.close, id=GO_ON)
        for value in self._aside:
            ui.picture(die(value, ui.px(ASIDE - 6)), kit.cut_left(room, ui.px(ASIDE - 4), ui.px(4)))
        style, lines = theme.SMALL_STRONG.sized(15), _news(fight)
        while len(lines) > 1 and ui.text_height(" ".join(lines), room.width, style) > room.height:
            del lines[1 if len(lines) > 2 else 0]
        if lines:
            ui.paragraph(" ".join(lines), room, style, theme.TEXT, middle=True)
        else:
            ui.paragraph(fight.rule, room, theme.SMALL, theme.MUTED, middle=True)


def _news(fight: Fight) -> list[str]:
    """After several rolls, they say which one they tell of."""
    lead = f"Roll {fight.rounds}: " if fight.rounds > 1 else ""
    return [*(lead + line for line in fight.news[:1]), *fight.news[1:]]


def _spaces(fight: Fight) -> tuple[str, ...]:
    return tuple(dict.fromkeys(side.fighter.at for side in fight.sides if side.fighter.at))
