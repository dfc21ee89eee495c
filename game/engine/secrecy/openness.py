"""Tells from the history, without running any rule again, that the unfinished rules hold no secret choice."""

from game.engine.history.entries import Entry
from game.rules.program.secrets import Secrets
from game.rules.runtime.decisions import Act, Decision
from game.rules.runtime.held import holds_secret
from game.rules.runtime.state import State


def leaves_open(secrets: Secrets, before: Entry | None, decision: Decision, act: Act, state: State) -> bool:
    """For `Entry.open`, once the answer to the decision has led to the state."""
    if before is not None and before.open and not (state.picked or secrets.rolls or decision.hides(act)):
        return True
    return not holds_secret(state.stack, secrets.held)


def may_hold_a_secret_choice(last: Entry | None) -> bool:
    """False if no decision, pick or roll has been made in secret since the rules last could hold no secret."""
    return last is None or not last.open
