"""Lets the bots play on without animations: to the next person's decision, or to the end."""

import time

from game.host.host import Host
from game.ui.play.playback.player import Playback

SLICE = 0.04
"""Seconds of play between two frames."""


class FastForward:
    def __init__(self, host: Host, playback: Playback) -> None:
        self._host, self._playback = host, playback

    @property
    def on(self) -> bool:
        return self._playback.rushing

    def start(self, unattended: bool = False) -> None:
        """What people must read still stops it, unless it is `unattended`."""
        playback = self._playback
        self._host.pause(False)
        playback.rushing = True
        if unattended:
            playback.unattended, playback.confidants = True, []
        playback.skip()

    def stop(self) -> None:
        self._playback.rushing = self._playback.unattended = False
        self._host.let_bots_finish(False)

    def update(self) -> None:
        host, playback, until = self._host, self._playback, time.monotonic() + SLICE
        while host.status.bot_due and not playback.busy and (left := until - time.monotonic()) > 0:
            if host.play_bot(left):
                playback.update(0)
        playback.board.sharpen()
        if not host.status.bot_due and not playback.busy:
            self.stop()
