"""One page before the first turn, for a group that has taken no lesson."""

from typing import TYPE_CHECKING

from pygame import Rect

from game.host.library import About
from game.ui import kit
from game.ui.app import App
from game.ui.common.learning import has_learnt
from game.ui.kit import paint, theme
from game.ui.overlay import Overlay

if TYPE_CHECKING:
    from game.host.host import Host

WIDTH, MEDAL, HEAD, APART = 700, 52, 28, 16
TEXT = theme.BODY.sized(18)


def offer_briefing(app: App, host: "Host") -> None:
    """Lays the page over a new match, if it is wanted."""
    about, settings = host.game.about, app.settings
    known = has_learnt(settings, about.id) or _seen(about) in settings.seen_tips
    if about.briefing and host.seating.people and settings.tips and not (known or host.status.lesson):
        app.push(BriefingScene(app, about))


def _seen(about: About) -> str:
    return f"{about.id}:the briefing"


class BriefingScene(Overlay):
    def __init__(self, app: App, about: About) -> None:
        super().__init__(app)
        assert about.briefing is not None
        self._about = about
        self._parts = (
            ("flag", "The goal", about.briefing.goal),
            ("dice", "A turn", about.briefing.turn),
            ("warning", "What beginners miss", about.briefing.beware),
        )

    def draw(self, ui: kit.Ui) -> None:
        wide = ui.px(WIDTH - MEDAL - APART - kit.scroll.BAR)
        heights = [ui.px(HEAD + APART) + ui.text_height(text, wide, TEXT) for _, _, text in self._parts]
        card = kit.centred(ui.inset(ui.rect, 24), ui.px(WIDTH + 68), sum(heights) + ui.px(220))
        room = kit.parchment(ui, card, 34)
        ui.label("BEFORE YOU BEGIN", kit.cut_top(room, ui.px(22)), theme.SMALL_STRONG, theme.INK_RED, "centre")
        ui.label(self._about.name, kit.cut_top(room, ui.px(44), ui.px(8)), theme.TITLE, theme.INK, "centre")
        paint.fill(ui.surface, kit.cut_top(room, ui.px(1), ui.px(18)), theme.PARCHMENT_EDGE)
        begin, never = kit.columns(kit.cut_bottom(room, ui.px(46), ui.px(10)), 2, ui.px(12))
        with kit.scrolling(ui, "briefing", room, sum(heights), on_parchment=True) as content:
            for (icon, title, text), height in zip(self._parts, heights, strict=True):
                row = kit.cut_top(content, height)
                medal = Rect(kit.cut_left(row, ui.px(MEDAL), ui.px(APART)).topleft, (ui.px(MEDAL),) * 2)
                paint.box(ui.surface, medal, theme.INK_RED, medal.width // 2, theme.OUTLINE, ui.px(1.5))
                ui.icon(icon, medal, theme.PARCHMENT, 26)
                ui.label(title, kit.cut_top(row, ui.px(HEAD)), theme.HEADING, theme.INK_RED)
                ui.paragraph(text, row, TEXT, theme.INK)
        kit.button(ui, begin, "Begin", self.app.pop, kind="primary", icon="play")
        kit.button(ui, never, "Begin, and do not show this again", self._never_again, id="no briefing", kind="ink")
        ui.first_focus = "Begin"

    def _never_again(self) -> None:
        self.app.change_settings(seen_tips=(*self.app.settings.seen_tips, _seen(self._about)))
        self.app.pop()
