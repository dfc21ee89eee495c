"""What people can do about a match rather than in it: undo, and the pause menu's entries."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game import ScenarioError
from game.engine.history import entries as history
from game.engine.replaying.undo import last_by, undo_for, why_no_undo
from game.ui.dialog import Dialog
from game.ui.menus.pause import Entry
from game.ui.play.history.rewind import open_rewind
from game.ui.saving.load import LoadScene
from game.ui.saving.naming import SaveScene

if TYPE_CHECKING:
    from game.host.dealer import Dealer
    from game.ui.play.flow import Flow


def _last_person(dealer: "Dealer") -> int | None:
    entry, people = dealer.match.history, dealer.seating.people
    while people and entry is not None and entry.seat not in people:
        entry = entry.before
    return entry.seat if people and entry else None


def _decisions(dealer: "Dealer", since: int) -> int:
    return sum(entry.seat != history.TABLE and entry.number > since for entry in history.entries(dealer.match.history))


def _plainly_final(dealer: "Dealer", seat: int) -> bool:
    entry = dealer.match.history
    while entry is not None and not (entry.drawn or entry.act.final):
        if entry.seat == seat:
            return False
        entry = entry.before
    return entry is not None


def undo_reason(dealer: "Dealer", hurried: bool = False) -> str:
    """Why the last decision by a person cannot be taken back; nothing if it can.

    Judging whether a secret has come out can take longer than a frame, so a `hurried` answer leaves that out.
    """
    match, people = dealer.match, dealer.seating.people
    if people and not hurried:
        last_by(match, people)
    if (seat := _last_person(dealer)) is None and people and match.start:
        seat = next(iter(people))  # What a person last decided is in the save's history, which may not replay.
    if seat is None:
        return "There is nothing to take back."
    if hurried and not _plainly_final(dealer, seat):
        return ""
    try:
        reason = why_no_undo(dealer.match, seat, dealer.seating.people)
    except ScenarioError:
        reason = "A rule went wrong since."
    if reason == match.history_gap:
        return reason
    return reason and f"{reason} The menu can rewind{', if everyone agrees' * (len(dealer.seating.people) > 1)}."


def undo(flow: "Flow") -> None:
    dealer = flow.dealer
    if (reason := undo_reason(dealer)) or (seat := _last_person(dealer)) is None:
        flow.app.notify(reason)
        return
    chronicle = flow.playback.chronicle
    whole = chronicle.decisions == _decisions(dealer, chronicle.since)
    undo_for(dealer.match, seat, dealer.seating.people)
    dealer.replace(dealer.match, dealer.seating)
    if whole := whole and dealer.match.length >= chronicle.since:  # It is cut short, which is quicker than retelling.
        chronicle.keep_first(_decisions(dealer, chronicle.since))
    flow.retell(chronicle if whole else None)
    if len(dealer.seating.people) > 1:
        flow.app.notify(f"{dealer.match.names[seat]} took back a decision.")


def entries(flow: "Flow") -> dict[str, list[Entry]]:
    """By heading. They are the same in every game and at every point of it."""
    from game.ui.menus.reseating import SeatsScene

    app, match = flow.app, flow.dealer.match
    if not match.real:
        return {}

    def ask(title: str, text: str, verb: str, action: Callable[[], object]) -> None:
        app.push(Dialog(app, title, text, (("Keep playing", None), (verb, action))))

    def finish() -> None:
        text = "Bots play every seat to the end, without the animations. You can stop them."
        ask("Let the bots finish?", text, "Let them finish", lambda: flow.rush.start(to_the_end=True))

    def last_round() -> None:
        text = "The scores are counted as soon as this round is over, with no finale. Everyone should agree."
        ask("Make this the last round?", text, "Last round", call)

    def call() -> None:
        match.call_last_round()
        flow.replace(match, flow.dealer.seating)
        app.notify("This is the last round. The highest score wins.")

    def load() -> None:
        flow.keeper.finish()
        app.push(LoadScene(app))

    over = "The game is over." if match.result is not None else ""
    called = "The last round has been called already." if match.scenario.ends_on_score else "This game has no score."
    no_call = "" if match.can_call_last_round else over or called
    no_habit = "" if flow.dealer.habits else "Nobody has asked to have a question answered for them."
    return {
        "This match": [
            Entry("Save", "save", lambda: app.push(SaveScene(flow))),
            Entry("Load", "folder", load),
            Entry("Rewind if everyone agrees", "undo", lambda: open_rewind(flow)),
        ],
        "At the table": [
            Entry("Who plays", "person", lambda: app.push(SeatsScene(flow)), over),
            Entry("Let the bots finish", "bot", finish, over),
            Entry("Last round, then score", "crown", last_round, no_call),
            Entry("Ask me everything again", "help", flow.dealer.drop_habits, no_habit),
        ],
    }
