"""Draws the fight screen, and takes the input that ends it."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.host.story.fight import Fight
from game.tiled.board import BoardKind
from game.ui import kit
from game.ui.board import Target
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, is_press, means
from game.ui.kit.pictures import Pictures
from game.ui.pace import Pace
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.odds import OddsPlate, OddsRow, draw_rows, rows_height
from game.ui.play.answering.pointing import lit
from game.ui.play.fight.brief import STRIP, draw_strip, tall_strip
from game.ui.play.fight.placing import Heights, Place, Placing, Sight
from game.ui.play.fight.sides import draw_side, draw_title, height_of, is_narrow, title_height
from game.ui.play.panels.kept import Kept
from game.ui.play.panels.layout import OPEN_FROM
from game.ui.play.playback.dice import TUMBLE, die
from game.ui.play.playback.fighting import LANDING
from game.ui.play.playback.player import Playback
from game.views.events import Compared, Rolled, is_read

PAD, MOST_LINES, BUTTON = 10, 3, 36
STORY = theme.SMALL_STRONG.sized(15)
ASIDE, MOST_ASIDE = 32, 3
PANEL, ROLL, GO_ON = "fight", "fight:roll", "fight:go on"
COACH, PICKS = "lesson", ("seat:", "card:", "track:")
"""The widgets that it must leave in sight."""


class FightScreen:
    def __init__(self, playback: Playback, pictures: Pictures, board: BoardKind, pace: Pace | None = None) -> None:
        self._playback, self._pictures, self._pace = playback, pictures, pace
        self.rect: Rect | None = None
        """Where it was last drawn, if it is up."""
        self._placing = Placing(beside=board is BoardKind.REGIONS)
        self._placed: tuple[object, Place | None] | None = None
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
        column: Rect,
        answer: Answer | None = None,
        odds: OddsPlate | None = None,
        foot: Rect | None = None,
    ) -> None:
        """It gives way to anything else that is being shown, and to what an answer needs. The odds are drawn in it,
        or else by themselves. `column` has the seats and the log, and `foot` is the legend's row, if there is one."""
        self.rect, fight = None, self._playback.fight.shown
        if fight and not self._playback.stage.shown and not (answer and answer.unseen()):
            wanted = lit(answer) if answer else []
            self._draw(ui, board, column, odds.rows() if odds and not fight.over else (), wanted)
        if odds and not self.rect:
            odds.draw(ui, board, self._playback.board.margins[1], foot)

    def _draw(self, ui: kit.Ui, board: Rect, column: Rect, odds: Sequence[OddsRow], wanted: Sequence[Target]) -> None:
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
        if (place := self._place(ui, board, column, fight, odds, wanted)) is None:
            return
        self.rect = rect = place.rect
        room = ui.inset(rect, PAD)
        paint.box(ui.surface, ui.inset(rect, -2), None, ui.px(14), theme.OUTLINE, ui.px(3))
        paint.box(ui.surface, rect, None, ui.px(12), theme.PANEL, ui.px(PAD + 1))
        paint.box(ui.surface, rect, None, ui.px(12), theme.AMBER_DEEP, ui.px(2))
        kit.hotspot(ui, PANEL, rect, fight.title)
        if not place.whole:
            room = ui.inset(rect, PAD, 4)
            if odds and rect.height > ui.px(STRIP):
                rows = kit.cut_bottom(room, rows_height(ui, room.width, odds))
                self._part(ui, "odds", rows, odds, partial(draw_rows, ui, rows=odds))
            self._part(ui, "strip", room, fight, partial(draw_strip, ui, fight=fight))
            return
        heights, ages = self._heights(ui, fight, room.width), self._ages(fight)
        title = kit.cut_top(room, title_height(ui, fight, room.width))
        self._part(ui, "title", title, (fight.title, fight.rounds), partial(draw_title, ui, fight=fight))
        for number, (side, tall, age) in enumerate(zip(fight.sides, heights, ages, strict=False)):
            row, gap = kit.cut_top(room, tall), kit.cut_top(room, ui.px(4))
            paint.fill(ui.surface, gap, theme.PANEL)
            draw = partial(draw_side, ui, self._pictures, fight=fight, side=side, age=age)
            self._part(ui, number, row, (side, fight.compared, min(age, TUMBLE)), draw)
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
        self, ui: kit.Ui, board: Rect, column: Rect, fight: Fight, odds: Sequence[OddsRow], wanted: Sequence[Target]
    ) -> Place | None:
        playback = self._playback
        view, spaces = playback.board, _spaces(fight) or playback.situation.locus
        boxes = [box for space in spaces if (box := view.box_of(space))]
        needed = [w.visible for w in ui.widgets if w.id == COACH or (w.on_click and w.id.startswith(PICKS))]
        aside, holds_play = len(self._aside), self.waits or playback.to_roll
        key = fight, board.copy(), ui.unit, odds, self._button_room(ui, fight), holds_play, aside, boxes, wanted, needed
        if self._placed and self._placed[0] == key and not (wanted and view.animating):
            return self._placed[1]

        def height(width: int) -> int:
            inner = width - 2 * ui.px(PAD)
            parts = sum(self._heights(ui, fight, inner)) + rows_height(ui, inner, odds)
            return parts + 2 * ui.px(PAD) + title_height(ui, fight, inner) + 2 * ui.px(4)

        def strip_height(width: int) -> int:
            inner = width - 2 * ui.px(PAD)
            return tall_strip(ui, inner, fight) + rows_height(ui, inner, odds)

        area = ui.inset(board, 6)
        kit.cut_left(area, max((tab.right - board.left for tab in view.tabs.values()), default=0))
        fought, picks = ([spot for each in some if (spot := view.locate(each))] for some in (spaces, wanted))
        sight = Sight(area, ui.inset(view.margins[0], 6), column, boxes, fought, picks, needed)
        heights = Heights(height, strip_height)
        self._placed = key, self._placing.find(ui, playback.fight.begun, sight, heights, holds_play)
        return self._placed[1]

    def _heights(self, ui: kit.Ui, fight: Fight, width: int) -> list[int]:
        """Of the sides and the story."""
        return [*(height_of(ui, side, width) for side in fight.sides), self._story_height(ui, fight, width)]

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

    def _story_height(self, ui: kit.Ui, fight: Fight, width: int) -> int:
        button = self._button_room(ui, fight)
        if not (button or fight.news or ui.holds(*OPEN_FROM)):  # the odds need the room more than the rule does
            return 0
        below = ui.px(BUTTON + 2) if button and is_narrow(ui, width) else 0
        width -= (0 if below else button) + ui.px(ASIDE) * len(self._aside)
        news = " ".join(_news(fight))
        text = ui.text_height(news, width, STORY) if news else ui.text_height(fight.rule, width, theme.SMALL)
        return max(ui.px(40), min(text, (MOST_LINES + is_narrow(ui, width)) * ui.line_height(STORY))) + below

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
            if is_narrow(ui, room.width):
                button = kit.cut_bottom(room, ui.px(BUTTON), ui.px(2))
            else:
                button = kit.centred(kit.cut_right(room, width), width - ui.px(10), ui.px(BUTTON)).move(ui.px(5), 0)
            if self._playback.to_roll:
                kit.button(ui, button, "Roll", self._playback.throw, id=ROLL, kind="primary", icon="dice")
            elif self.waits:
                kit.button(ui, button, "Continue", self._go_on, id=GO_ON, kind="primary")
            else:
                kit.button(ui, button, "Close", self._playback.fight.close, id=GO_ON)
        for value in self._aside:
            ui.picture(die(value, ui.px(ASIDE - 6)), kit.cut_left(room, ui.px(ASIDE - 4), ui.px(4)))
        lines = _news(fight)
        while len(lines) > 1 and ui.text_height(" ".join(lines), room.width, STORY) > room.height:
            del lines[1 if len(lines) > 2 else 0]
        if lines:
            ui.paragraph(" ".join(lines), room, STORY, theme.TEXT, middle=True)
        else:
            ui.paragraph(fight.rule, room, theme.SMALL, theme.MUTED, middle=True)


def _news(fight: Fight) -> list[str]:
    """After several rolls, they say which one they tell of."""
    lead = f"Roll {fight.rounds}: " if fight.rounds > 1 else ""
    return [*(lead + line for line in fight.news[:1]), *fight.news[1:]]


def _spaces(fight: Fight) -> tuple[str, ...]:
    return tuple(dict.fromkeys(side.fighter.at for side in fight.sides if side.fighter.at))
