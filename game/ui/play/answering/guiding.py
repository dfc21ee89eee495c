"""What the goals and dangers say of the space that is pointed at."""

from collections.abc import Sequence

from game.ui.board import Target, TargetKind
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.picking import Draft
from game.views.guides import GuideKind
from game.views.questions import PickKind


def warnings(answer: Answer, options: Sequence[Draft]) -> list[str]:
    """For picks that end on a dangerous space."""
    picks = [option.picks[-1] for option in options]
    ends = dict.fromkeys(pick.id for pick in picks if pick.kind in (PickKind.ROUTE, PickKind.SPACE))
    dangers = [guide for guide in answer.asking.guides() if guide.kind is GuideKind.DANGER] if ends else []
    return [f"Danger: {guide.spaces[end]}" for guide in dangers for end in ends if end in guide.spaces]


def guide_notes(answer: Answer, target: Target, options: Sequence[Draft]) -> list[str]:
    """All that is marked on a space, but for what `warnings` has said."""
    space = target.id if target.kind is TargetKind.SPACE else target.space
    warned = bool(warnings(answer, options))
    guides = [guide for guide in answer.asking.guides() if not (warned and guide.kind is GuideKind.DANGER)]
    return [guide.spaces[space] for guide in guides if space is not None and space in guide.spaces]
