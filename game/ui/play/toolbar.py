"""The tools at the end of the headline, and the play screen's keys."""

from collections.abc import Callable
from functools import partial

from game.host.story.tally import Tally
from game.tiled.board import Board, BoardKind
from game.ui.kit.intents import Intent, KeyHelp
from game.ui.menus.keys import AMONG_ROOMS, AMONG_TILES, IN_A_MATCH
from game.ui.play.answering.controls import Control
from game.ui.play.flow import Flow
from game.ui.play.panels.luck import LuckScene


def keys_for(board: Board) -> tuple[KeyHelp, ...]:
    return IN_A_MATCH + {BoardKind.ROOMS: AMONG_ROOMS, BoardKind.TILES: AMONG_TILES}.get(board.kind, ())


def tools_for(flow: Flow, open_menu: Callable[[], object]) -> list[Control]:
    host, status, playback = flow.host, flow.host.status, flow.playback

    def tool(label: str, icon: str, intent: Intent, tip: str, click: Callable[[], object], reason: str = "") -> Control:
        tip = f"{tip} Key: {intent.cap}"
        return Control(f"tool:{icon}", label, click, reason=reason, tip=tip, icon=icon, intent=intent)

    def luck() -> None:
        flow.app.push(LuckScene(flow.app, Tally(host.feed.story()), playback.index.table))

    waiting = "In a lesson, follow the pointer." if status.lesson else "" if flow.answer else "It is not your decision."
    tools = [tool("Hint", "help", Intent.HINT, "See what a bot would do.", flow.answering.hint, waiting)]
    if flow.fast_forward.on:
        tools = [
            tool("Stop skipping", "close", Intent.FAST_FORWARD, "Follow the bots by eye again.", flow.fast_forward.stop)
        ]
    elif not flow.answer and (status.bot_due or (playback.busy and any(host.seating.bots))):
        goal = "the next person’s decision" if host.seating.people else "the end"
        tools = [tool("Skip ahead", "skip", Intent.FAST_FORWARD, f"Skip to {goal}.", flow.fast_forward.start)]
    hurried = flow.moving or host.feed.filling
    why = "The bots are playing on." if flow.fast_forward.on else host.why_no_undo(hurried)
    tools.insert(0, tool("Undo", "undo", Intent.UNDO, "Take back the last decision.", partial(undo, flow), why))
    again = "Make the decision that was taken back again."
    tools.insert(1, tool("Redo", "redo", Intent.REDO, again, partial(redo, flow), host.why_no_redo()))
    if any(host.seating.bots) and not flow.fast_forward.on and not status.lesson:
        label, icon = ("Let the bots go on", "play") if status.paused else ("Pause the bots", "pause")
        tools.append(tool(label, icon, Intent.PAUSE_BOTS, "", partial(host.pause, not status.paused)))
    fitting = f"The wheel zooms, and a drag pans. Key: {Intent.FIT.cap}"
    if host.game.board.kind is not BoardKind.TABLE:
        tools.append(Control("tool:fit", "Fit the board", flow.board.fit, icon="fit", tip=fitting))
    return [
        *tools,
        tool("Dice", "dice", Intent.DICE, "Everyone’s rolls against fair dice.", luck),
        tool("Rule book", "book", Intent.RULE_BOOK, "Opens at the page that applies.", partial(open_rules, flow)),
        Control("tool:menu", "Menu", open_menu, icon="menu", tip=f"Key: {Intent.BACK.cap}"),
    ]


def open_rules(flow: Flow) -> None:
    answer = flow.answer
    begun = [draft.offer.page for draft in answer.picking.stage.drafts if answer.picking.begun] if answer else []
    live = [answer.question.page, *(offer.page for offer in answer.picking.live)] if answer else []
    flow.covers.open_book(next((page for page in (*begun, *live) if page), None))


def undo(flow: Flow) -> None:
    if notice := flow.host.undo():
        flow.app.notify(notice)


def redo(flow: Flow) -> None:
    if notice := flow.host.redo():
        flow.app.notify(notice)
