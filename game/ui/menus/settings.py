"""The settings screen. A change applies, and is kept, at once."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ui import kit
from game.ui.common.sheet import Sheet
from game.ui.kit import theme
from game.ui.settings import SCALES, SPEEDS

SPEED_NAMES = dict(zip(SPEEDS, ("Slow", "Normal", "Fast", "Fastest"), strict=True))


def _too_small(scale: int) -> str:
    width, height = (side * scale // 100 for side in theme.LEAST_CANVAS)
    return f"This needs a window of {width}×{height} or more. Make it larger, or try full screen."


class SettingsScene(Sheet):
    def draw(self, ui: kit.Ui) -> None:
        height = ui.px(594)
        room = self.frame(ui, "Settings", ui.px(620 + kit.scroll.BAR), height)
        if room.height >= height:
            self._draw_rows(ui, room)
            return
        with kit.scrolling(ui, "settings", room, height) as content:
            self._draw_rows(ui, content)

    def _draw_rows(self, ui: kit.Ui, room: Rect) -> None:
        now = self.app.settings

        def heading(title: str) -> None:
            ui.label(title, kit.cut_top(room, ui.px(34)), theme.HEADING.sized(18), theme.MUTED)
            ui.surface.fill(theme.RAISED, kit.cut_top(room, ui.px(1), ui.px(6)))

        def row(label: str = "") -> Rect:
            place = kit.cut_top(room, ui.px(40), ui.px(7))
            if label:
                ui.label(label, kit.cut_left(place, ui.px(170)))
            return place

        def volume(label: str, value: int, change: Callable[[int], object]) -> None:
            place = row(label)
            ui.label(f"{value}%", kit.cut_right(place, ui.px(56)), theme.STRONG, theme.AMBER_BRIGHT, "right")
            kit.slider(ui, place, label, value, 0, 100, change, step=5)

        heading("Play")
        kit.choice(ui, row("Speed"), "speed", now.speed, SPEED_NAMES, self._setter("speed"))
        tip = "Pieces, dice and cards appear in place instead of moving."
        kit.toggle(ui, row(), "Reduced motion", now.reduced_motion, self._setter("reduced_motion"), tip=tip)
        tip = "Your dice roll without waiting for you."
        kit.toggle(ui, row(), "Roll for me", now.auto_roll, self._setter("auto_roll"), tip=tip)
        tips, card = kit.columns(row(), 2, ui.px(24))
        tip = "Explain each thing the first time it matters."
        kit.toggle(ui, tips, "Tips", now.tips, self._setter("tips"), tip=tip)
        tip = "With several people at one screen, a card says who is next, and waits for them."
        kit.toggle(ui, card, "Hand-over card", now.hand_over, self._setter("hand_over"), tip=tip)
        reason = "" if now.seen_tips else "No tip has been shown yet."
        place = kit.cut_right(row("Tips already seen"), ui.px(200))
        kit.button(
            ui, place, "Show them again", lambda: self.app.change_settings(seen_tips=(), tips=True), reason=reason
        )
        heading("Sound")
        volume("Volume", now.volume, self._set_volume)
        volume("Music", now.music, self._setter("music"))
        kit.toggle(ui, row(), "Mute", now.mute, self._setter("mute"))
        heading("Window")
        self._draw_scale(ui, row("Interface scale"))
        screen, overlay = kit.columns(row(), 2, ui.px(24))
        kit.toggle(ui, screen, "Full screen", now.full_screen, self._setter("full_screen"))
        tip = "The pause menu offers it in every game, not only in your own. A game that uses it is not in the record."
        kit.toggle(ui, overlay, "Designer’s overlay", now.designer, self._setter("designer"), tip=tip)

    def _draw_scale(self, ui: kit.Ui, rect: Rect) -> None:
        largest, chosen = theme.largest_scale(ui.rect.size), self.app.settings.scale
        for scale, place in zip((0, *SCALES), kit.columns(rect, len(SCALES) + 1, ui.px(5)), strict=True):
            kit.button(
                ui,
                place,
                f"{scale}%" if scale else "Auto",
                partial(self._setter("scale"), scale),
                id=f"scale:{scale}",
                selected=scale == min(chosen, largest),
                reason=_too_small(scale) if scale > largest else "",
            )

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _set_volume(self, volume: int) -> None:
        if volume != self.app.settings.volume:
            self.app.change_settings(volume=volume)
            self.app.sounds.play("step")
