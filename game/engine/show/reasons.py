"""Says why the hints like a move, in the words that the scenario gives beside the score."""

from collections import Counter
from collections.abc import Sequence

from game.engine.hints import scores
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.show.presenter import Presenter
from game.rules.runtime.reasons import reasons_in

ONLY_MOVE = "It is the only move."
ALL_ALIKE = "There is little to choose between these moves."
NO_WORDS = "A bot rates this above the other moves."
_MOST_SENTENCES = 2
_NOTHING = 1e-9


def reason(match: Match, index: int) -> str:
    """For the legal move at `index`. It reads the match as it is, so a person is given that of an imagined one."""
    moves, decision = list(match.legal_moves()), match.state.decision
    if decision is None or len(moves) == 1:
        return ONLY_MOVE
    scored = scores(match.copy(), explaining=True)
    move, beaten = moves[index], [other for other, score in enumerate(scored) if score < scored[index]]
    if not beaten:
        return ALL_ALIKE
    presenter = Presenter(match, decision.seat)
    with match.scenario.guard():
        said = _deciding(presenter, scored[index], [scored[other] for other in beaten])
        said = said or [presenter.text(move.act.advice.why, *decision.context, *move.choices)]
        if not any(said) or move.act.hint is None:
            said += [
                presenter.text(other.act.advice.why_not, *decision.context, *other.choices)
                for other in _refused(moves, scored, index)
            ]
    return " ".join([text for text in dict.fromkeys(map(str.strip, said)) if text][:_MOST_SENTENCES]) or NO_WORDS


def _amounts(score: float) -> Counter[str]:
    amounts = Counter[str]()
    for part in reasons_in(score):
        amounts.update({part.site: part.amount})
    return amounts


def _deciding(presenter: Presenter, score: float, beaten: Sequence[float]) -> list[str]:
    """The words of the parts in which it leads moves that it beat. The part that gains most on them comes first."""
    own, others = _amounts(score), [_amounts(other) for other in beaten]
    leads = {site: sum(max(amount - other[site], 0) for other in others) for site, amount in own.items()}
    parts = sorted(reasons_in(score), key=lambda part: -leads[part.site])
    return [text for part in parts if leads[part.site] > _NOTHING and (text := presenter.say(part.words))]


def _refused(moves: Sequence[Move], scored: Sequence[float], index: int) -> list[Move]:
    """The best move of each other action, if even that scores less than doing nothing."""
    best: dict[object, int] = {}
    for other in sorted(range(len(moves)), key=lambda other: -scored[other]):
        best.setdefault(moves[other].act, other)
    return [moves[other] for other in best.values() if scored[other] < min(0, scored[index])]
