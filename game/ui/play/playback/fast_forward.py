"""Lets the bots play on without animations: to the next person's decision, or to the end."""

import time
from concurrent.futures import wait
from typing import TYPE_CHECKING

from game.engine import show

if TYPE_CHECKING:
    from game.ui.play.flow import Flow

SLICE = 0.04
"""Seconds of play between two frames."""


class Rush:
    def __init__(self, flow: "Flow") -> None:
        self.flow = flow

    @property
    def on(self) -> bool:
        return self.flow.playback.rushing

    def start(self, to_the_end: bool = False) -> None:
        """What people must read still stops it, unless it goes to the end."""
        flow = self.flow
        flow.dealer.paused, flow.playback.rushing = False, True
        if to_the_end:
            flow.playback.unattended, flow.playback.confidants = True, []
            flow.hand_over(flow.dealer.finish)
        flow.playback.skip()

    def stop(self) -> None:
        flow = self.flow
        flow.playback.rushing = flow.playback.unattended = False
        if flow.dealer.finishing:
            flow.dealer.finish(False)

    def update(self) -> None:
        dealer, playback, until = self.flow.dealer, self.flow.playback, time.monotonic() + SLICE
        while dealer.bot_due and not playback.busy and (left := until - time.monotonic()) > 0:
            wait([dealer.thought()], left)
            if (move := dealer.ready_move()) is not None:
                dealer.play(move)
                playback.add(show.beats(dealer.match))
                playback.update(0)
        self.flow.board.sharpen()
        if not dealer.bot_due and not playback.busy:
            self.stop()
