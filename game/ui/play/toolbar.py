"""The tools at the end of the headline, and the play screen's keys."""

from collections.abc import Callable
from functools import partial

from game.tiled.board import Board, BoardKind
from game.ui.kit.intents import Intent, KeyHelp
from game.ui.menus.keys import AMONG_ROOMS, IN_A_MATCH
from game.ui.menus.pause import Entry, PauseScene
from game.ui.play import match_menu as evening
from game.ui.play.answering.controls import Control
from game.ui.play.flow import Flow
from game.ui.play.panels.luck import LuckScene


def keys_for(board: Board) -> tuple[KeyHelp, ...]:
    return IN_A_MATCH + (AMONG_ROOMS if board.kind is BoardKind.ROOMS else ())


def tools_for(flow: Flow) -> list[Control]:
    dealer, playback = flow.dealer, flow.playback

    def tool(label: str, icon: str, intent: Intent, tip: str, click: Callable[[], object], reason: str = "") -> Control:
        tip = f"{tip} Key: {intent.cap}"
        return Control(f"tool:{icon}", label, click, reason=reason, tip=tip, icon=icon, intent=intent)

    def luck() -> None:
        flow.app.push(LuckScene(flow.app, playback.chronicle.tally, playback.survey.table))

    waiting = "" if flow.answer else "It is not your decision."
    tools = [tool("Hint", "help", Intent.HINT, "See what a bot would do.", flow.hint, waiting)]
    if flow.rush.on:
        tools = [tool("Stop skipping", "close", Intent.FAST_FORWARD, "Follow the bots by eye again.", flow.rush.stop)]
    elif not flow.answer and (dealer.bot_due or (playback.busy and any(dealer.seating.bots))):
        goal = "the next person’s decision" if dealer.seating.people else "the end"
        tools = [tool("Skip ahead", "skip", Intent.FAST_FORWARD, f"Skip to {goal}.", flow.rush.start)]
    hurried = flow.moving or playback.chronicle.pending is not None
    why = "The bots are playing on." if flow.rush.on else evening.undo_reason(dealer, hurried)
    tools.insert(0, tool("Undo", "undo", Intent.UNDO, "Take back the last decision.", partial(evening.undo, flow), why))
    if any(dealer.seating.bots) and not flow.rush.on:
        label, icon = ("Let the bots go on", "play") if dealer.paused else ("Pause the bots", "pause")
        tools.append(tool(label, icon, Intent.PAUSE_BOTS, "", partial(setattr, dealer, "paused", not dealer.paused)))
    fitting = f"The wheel zooms, and a drag pans. Key: {Intent.FIT.cap}"
    return [
        *tools,
        Control("tool:fit", "Fit the board", flow.board.fit, icon="fit", tip=fitting),
        tool("Dice", "dice", Intent.DICE, "Everyone’s rolls against fair dice.", luck),
        tool("Rule book", "book", Intent.RULE_BOOK, "Opens at the page that applies.", partial(open_rules, flow)),
        Control("tool:menu", "Menu", partial(open_menu, flow), icon="menu", tip=f"Key: {Intent.BACK.cap}"),
    ]


def open_rules(flow: Flow) -> None:
    answer = flow.answer
    begun = [draft.offer.page for draft in answer.picking.stage.drafts if answer.picking.begun] if answer else []
    live = [answer.question.page, *(offer.page for offer in answer.picking.live)] if answer else []
    flow.secrecy.open_book(flow.secrecy.viewer, next((page for page in (*begun, *live) if page), None))


def open_designer(flow: Flow) -> None:
    from game.ui.designer.scene import open_overlay
    from game.ui.play.scene import PlayScene

    if isinstance(scene := flow.app.scene, PlayScene):
        open_overlay(scene)


def open_menu(flow: Flow) -> None:
    dealer, groups = flow.dealer, evening.entries(flow)
    last = Entry("Designer’s overlay", "search", partial(open_designer, flow))
    menu = PauseScene(flow.app, dealer.match, dealer.seating, flow.secrecy.viewer, groups, flow.keeper.finish, last)
    flow.app.push(menu)
