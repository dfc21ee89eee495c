"""Installing, updating and removing packs, each after a question."""

from functools import partial
from pathlib import Path

from game.studio.packs import ENDING, Pack, inspect_pack, install_pack, installed_packs, remove_pack
from game.ui import kit
from game.ui.app import App
from game.ui.common.scenery import forget_covers
from game.ui.common.sheet import Sheet
from game.ui.dialog import Dialog
from game.ui.kit import theme
from game.ui.workshop.working import WorkingScene

REFUSED = "This cannot be installed"


def offer_pack(app: App, path: Path) -> None:
    """For a file that was dropped on the window, or named."""

    def ask(pack: Pack) -> None:
        old = installed_packs().get(pack.id)
        text = f"{pack.name}, version {pack.version or '?'}, by {pack.author or 'Anonymous'}.\nIts id is {pack.id}."
        text += f"\n\nIt replaces {old.name}, version {old.version or '?'}. Saves keep their own rules." if old else ""
        verb = "Update" if old else "Install"
        app.push(Dialog(app, f"{verb} this game?", text, ((verb, partial(install, bool(old))), ("Cancel", None))))

    def install(update: bool) -> None:
        app.push(WorkingScene(app, "Installing…", REFUSED, partial(install_pack, path, update=update), installed))

    def installed(done: tuple[Pack, Path | None]) -> None:
        forget_covers()
        _report(app, f"{done[0].name} is installed, and is in the menu.", done[1])

    if isinstance(app.scene, WorkingScene):
        app.notify("One thing at a time: drop it again in a moment.")
    elif path.suffix.lower() not in (ENDING, ".zip"):
        app.push(Dialog(app, REFUSED, f"{path}\n\nIt is not a pack. A pack’s name ends in {ENDING}."))
    else:
        app.push(WorkingScene(app, "Opening the pack…", REFUSED, partial(inspect_pack, path), ask))


def offer_removal(app: App, pack: Pack) -> None:
    def remove() -> None:
        done = partial(_report, app, f"{pack.name} is removed.")
        app.push(WorkingScene(app, "Removing…", "It was not removed", partial(remove_pack, pack.id), done))

    text = f"{pack.name} leaves the menu. Its saves still open, and anything that you edited is kept."
    app.push(Dialog(app, "Remove this game?", text, (("Keep it", None), ("Remove it", remove))))


def _report(app: App, what: str, kept: Path | None) -> None:
    if kept:
        app.push(Dialog(app, "Your edits are kept", f"{what} The files that you had edited are in\n{kept}"))
    else:
        app.notify(what)


class PackPathScene(Sheet):
    """For those who cannot drop a file."""

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title, self.typed = title, ""

    def draw(self, ui: kit.Ui) -> None:
        room = self.frame(ui, self.title, ui.px(680), ui.px(150))
        ui.label(f"Drop the {ENDING} file on this window, or give its path.", kit.cut_top(room, ui.px(26), ui.px(10)))
        line, submit = kit.cut_top(room, ui.px(44)), self._open if self.typed.strip() else None
        kit.entry(ui, line, "Path", self.typed, partial(setattr, self, "typed"), longest=500, on_submit=submit)
        foot, reason = kit.cut_bottom(room, ui.px(46)), "" if self.typed.strip() else "Give the pack’s path first."
        kit.button(ui, kit.cut_right(foot, ui.px(180)), "Open the pack", self._open, kind="primary", reason=reason)
        ui.label("You will be asked before anything is written.", foot, theme.SMALL, theme.MUTED)
        ui.first_focus = "Path"

    def _open(self) -> None:
        self.app.pop()
        offer_pack(self.app, Path(self.typed.strip().strip("\"'")))
