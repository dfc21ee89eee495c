"""The tools at the end of the headline, and the play screen's keys."""

from collections.abc import Callable
from functools import partial

import pygame

from game.tiled.board import Board, BoardKind
from game.ui.menus.keys import AMONG_ROOMS, IN_A_MATCH
from game.ui.menus.pause import Entry, PauseScene
from game.ui.play.controls import Control
from game.ui.play.flow import Flow
from game.ui.play.luck import LuckScene
from game.ui.saving import evening


def keys_for(board: Board) -> tuple[tuple[str, str], ...]:
    return IN_A_MATCH + (AMONG_ROOMS if board.kind is BoardKind.ROOMS else ())


def tools_for(flow: Flow) -> list[Control]:
    dealer, playback = flow.dealer, flow.playback

    def tool(label: str, icon: str, key: int, tip: str, click: Callable[[], object], reason: str = "") -> Control:
        tip = f"{tip} Key: {pygame.key.name(key).upper()}"
        return Control(f"tool:{icon}", label, click, reason=reason, tip=tip, icon=icon, key=key)

    def luck() -> None:
        flow.app.push(LuckScene(flow.app, playback.chronicle.tally, playback.survey.table))

    waiting = "" if flow.answer else "It is not your decision."
    tools = [tool("Hint", "help", pygame.K_h, "See what a bot would do.", flow.hint, waiting)]
    if flow.rush.on:
        tools = [tool("Stop skipping", "close", pygame.K_n, "Follow the bots by eye again.", flow.rush.stop)]
    elif not flow.answer and (dealer.bot_due or (playback.busy and any(dealer.seating.bots))):
        goal = "the next person’s decision" if dealer.seating.people else "the end"
        tools = [tool("Skip ahead", "skip", pygame.K_n, f"Skip to {goal}.", flow.rush.start)]
    why = "The bots are playing on." if flow.rush.on else evening.undo_reason(dealer, hurried=flow.moving)
    tools.insert(0, tool("Undo", "undo", pygame.K_u, "Take back the last decision.", partial(evening.undo, flow), why))
    if any(dealer.seating.bots) and not flow.rush.on:
        label, icon = ("Let the bots go on", "play") if dealer.paused else ("Pause the bots", "pause")
        tools.append(tool(label, icon, pygame.K_p, "", partial(setattr, dealer, "paused", not dealer.paused)))
    return [
        *tools,
        Control(
            "tool:fit", "Fit the board", flow.board.fit, icon="fit", tip="The wheel zooms, and a drag pans. Key: F"
        ),
        tool("Dice", "dice", pygame.K_d, "Everyone’s rolls against fair dice.", luck),
        tool("Rule book", "book", pygame.K_b, "Opens at the page that applies.", partial(open_rules, flow)),
        Control("tool:menu", "Menu", partial(open_menu, flow), icon="menu", tip="Key: Esc"),
    ]


def open_rules(flow: Flow) -> None:
    answer = flow.answer
    begun = [draft.offer.page for draft in answer.picking.stage.drafts if answer.picking.begun] if answer else []
    live = [answer.question.page, *(offer.page for offer in answer.picking.live)] if answer else []
    flow.secrecy.open_book(flow.secrecy.viewer, next((page for page in (*begun, *live) if page), None))


def open_designer(flow: Flow) -> None:
    from game.ui.overlay.scene import open_overlay
    from game.ui.play.scene import PlayScene

    if isinstance(scene := flow.app.scene, PlayScene):
        open_overlay(scene)


def open_menu(flow: Flow) -> None:
    dealer, groups = flow.dealer, evening.entries(flow)
    last = Entry("Designer’s overlay", "search", partial(open_designer, flow))
    menu = PauseScene(flow.app, dealer.match, dealer.seating, flow.secrecy.viewer, groups, flow.keeper.finish, last)
    flow.app.push(menu)
