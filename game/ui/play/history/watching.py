"""Brings the recent past to the play screen: as marks on the board, and to watch again."""

from game.host.host import Host
from game.host.story.since import Since
from game.ui.app import App
from game.ui.board.marks import Past
from game.ui.play.history.replay import ReplayScene
from game.ui.saving.opening import with_history


def marks_of(since: Since, seat: int) -> Past:
    walked = tuple((trail.piece.colour, trail.path) for trail in since.trails if len(trail.path) > 1)
    arrived = {(trail.path[0], trail.piece.picture): None for trail in since.trails if len(trail.path) == 1}
    taken = tuple(
        (change.space, "Lost" if change.loser == seat else "Taken", change.loser == seat) for change in since.taken
    )
    return Past(walked, taken, tuple(arrived))


def watch_again(app: App, host: Host, decisions: tuple[int, int]) -> None:
    """Opens the replay, and plays what came of these decisions of the log."""
    first, last = (host.feed.decisions_after(decision) for decision in decisions)

    def replay() -> ReplayScene:
        scene = ReplayScene(app, host)
        scene.play_part(scene.replay.position(first + 1), scene.replay.position(last))
        return scene

    with_history(app, host, replay)
