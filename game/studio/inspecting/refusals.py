"""For each action of the open decision: that it is legal, or which condition refuses it."""

from collections.abc import Sequence

from game.engine.match import Match
from game.engine.moves import Move
from game.engine.refusal import Refusal, refusal, stands_for
from game.engine.show.presenter import Presenter
from game.files.phrases import quantity
from game.rules.runtime.decisions import Act, Decision
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing
from game.studio.inspecting.notes import Note

_MOST_TRIED = 40


def move_notes(match: Match, target: Thing | None = None) -> list[Note]:
    """With a target, only moves that choose it count. Raises ScenarioError."""
    if (decision := match.state.decision) is None:
        return [Note("The game is over.")]
    legal = match.legal_moves()
    notes = []
    for act in decision.point.acts:
        if target and not act.choices:
            continue
        if count := _count(legal, act, target):
            notes.append(Note(act.id, quantity(count, "legal move"), act.where, "yes"))
            continue
        with match.scenario.guard(match.state):
            found = _refused(match.state, decision, act, target) or Refusal((), act.where)
            reason = Presenter(match, decision.seat).say(found.parts or ())
        if need := found.need:
            cause = f"This does not hold:  {' '.join(need.text.split())}"
        elif found.progress < len(act.choices):
            cause = (
                f'The choice "{act.choices[found.progress].name}" offers {f"no {target.id}" if target else "nothing"}.'
            )
        else:
            cause = "Its condition does not hold."
        notes.append(Note(act.id, f"{cause}\n{reason}".strip(), found.where, "no"))
    about = f"Moves that choose {target.id}" if target else "Click a space to ask about it."
    heading = Note(f"{decision.actor.id} decides", about, decision.point.where, "heading")
    return [heading, *sorted(notes, key=lambda note: (note.tone != "yes", "\n" not in note.text))]


def _count(legal: Sequence[Move], act: Act, target: Thing | None) -> int:
    own = (move for move in legal if move.act is act)
    return sum(target is None or any(stands_for(choice, target) for choice in move.choices) for move in own)


def _refused(state: State, decision: Decision, act: Act, target: Thing | None) -> Refusal | None:
    """The target may be meant for the first choice or the second; the refusal that gets furthest is the telling one."""
    first = refusal(state, decision, act, (target,) if target else ())
    if target is None or len(act.choices) < 2 or first is None or first.progress or first.need:
        return first
    options = act.choices[0].options(state, *decision.context)[:_MOST_TRIED]
    found = [first, *filter(None, (refusal(state, decision, act, (option, target)) for option in options))]
    return max(found, key=lambda each: (each.progress, bool(each.parts)))
