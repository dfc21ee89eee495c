"""The open decision as it may be shown while other people watch."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.match import Match
from game.engine.secrecy.handles import Handle
from game.engine.show import asking
from game.engine.show.presenter import Presenter
from game.rules.program.presentation import Layer
from game.rules.runtime.decisions import Act
from game.rules.runtime.held import Cause, causes
from game.rules.runtime.noting import noting
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing
from game.views.questions import Offer, Pick, Question
from game.views.table import Look

_DEALS = 24
"""How many other deals of the secrets must agree before a part of a question is shown to all."""
_CONTROL_DEALS = 4
_PROMPT = ""
"""Stands for the prompt among the actions' ids."""
_ABSENT = None, None

Parts = dict[str, tuple[object, object]]
"""For each action, what its button says and all else that it shows."""


class _Naming(Presenter):
    """Gives things their public names, and saves working out the rest of their looks."""

    def __init__(self, match: Match, onlookers: Sequence[int], state: State | None = None) -> None:
        super().__init__(match, match.to_act, state, onlookers)
        self.viewer = self.public

    def layered(self, look: Look, layers: Sequence[Layer], *it: Thing) -> Look:
        return super().layered(look, [layer for layer in layers if layer.name], *it)


def question(match: Match, onlookers: Sequence[int] = (), people: Sequence[int] | None = None) -> Question | None:
    """With `onlookers`, all that would tell them something is marked secret or left out, whatever the rules say.

    `people` are those of them who are no bots; by default, all.
    """
    own = _laid_out(match, onlookers)
    if own is None or not onlookers:
        return own
    if own.secret and not _chooses_alone(match, onlookers if people is None else people):
        return replace(own, prompt="", offers=(), trade=())
    shared = replace(_laid_out(match, onlookers, in_public=True) or own, secret=False)
    if not _knows_more(match, onlookers):
        return shared
    real, reads = _parts(shared), _reads(match, onlookers)

    def parts_in(deal: Match) -> Parts:
        acts = _affected(match, deal, reads)
        same = {id: part for id, part in real.items() if all(act.id != id for act in acts)}
        return same | _parts(asking.question(deal, _Naming(deal, onlookers), True, acts))

    others = [parts_in(deal) for deal in _deals(match, None, _DEALS)]
    telling = _differing(real, others)
    if telling:
        # What the seat itself did not know, such as the room that it has drawn, is turned up for all by the question.
        telling -= _differing(real, [parts_in(deal) for deal in _deals(match, own.seat, _CONTROL_DEALS)])
    telling |= _differing(real, [_parts(own)]) | _from_the_hand(match)
    unnamed = {id for id in telling if any(other.get(id, _ABSENT)[0] != real.get(id, _ABSENT)[0] for other in others)}
    offers = tuple(
        replace(offer, secret=True) if offer.action in telling else offer
        for offer in shared.offers
        if offer.action not in unnamed
    )
    unmarked = telling - {offer.action for offer in shared.offers if offer.secret}
    nothing_open = not any(offer.moves and not offer.secret for offer in offers)
    if _PROMPT in telling or (unmarked and (nothing_open or not asking.in_phase(match))):
        return replace(shared, prompt="", offers=(), trade=(), secret=True)
    return replace(shared, offers=offers, left_out=shared.left_out or bool(unnamed), knows_more=True)


def why_not(match: Match, action: str, picks: Sequence[Pick], target: str, onlookers: Sequence[int] = ()) -> str:
    """The reason that `target` is no next pick; nothing if there is none, or if it would tell the onlookers more."""

    def reason(position: Match) -> str:
        return asking.why_not(position, _presenter(position, onlookers, bool(onlookers)), action, picks, target)

    if match.to_act is None or not (real := reason(match)):
        return ""
    deals = _deals(match, None, _DEALS) if onlookers and _knows_more(match, onlookers) else ()
    return real if all(reason(deal) == real for deal in deals) else ""


def _presenter(match: Match, onlookers: Sequence[int], in_public: bool) -> Presenter:
    presenter = Presenter(match, match.to_act, onlookers=onlookers)
    if in_public:
        presenter.viewer = presenter.public
    return presenter


def _laid_out(match: Match, onlookers: Sequence[int], in_public: bool = False) -> Question | None:
    return asking.question(match, _presenter(match, onlookers, in_public), watched=bool(onlookers))


def _chooses_alone(match: Match, people: Sequence[int]) -> bool:
    """Whether the choice is made together with bots only, and so is announced before another person can use it."""
    decision = match.state.decision
    if decision is None or decision.point.company is None:
        return False
    with match.scenario.guard(match.state):
        company = decision.point.company(match.state, *decision.context)
    return {match.state.slots[each.f_owner].seat for each in company}.isdisjoint({*people} - {decision.seat})


def _knows_more(match: Match, onlookers: Sequence[int]) -> bool:
    """Whether the deciding seat may see, or may have chosen, something that not everyone may see."""
    if Cause.CHOSEN in causes(match.state.stack, match.scenario.secrets.held):
        return True
    with match.scenario.guard():
        own, public, slots = match.viewer(match.to_act), match.viewer(None), match.state.slots
        piles = match.scenario.presentation.secret_piles
        holds = any(slots[pile.f_pieces] and own.sees_in(pile) and not public.sees_in(pile) for pile in piles)
        return holds or own.face_down() != public.face_down() or own.hidden_slots() != public.hidden_slots()


def _from_the_hand(match: Match) -> set[str]:
    """The actions that choose among pieces that only the deciding seat sees. A guess also names others."""
    own, public, held, guesses = match.viewer(match.to_act), match.viewer(None), set[str](), set[str]()
    with match.scenario.guard():
        for move in match.legal_moves():
            for choice in move.known:
                if isinstance(choice, Handle):
                    guesses.add(move.action)
                elif isinstance(choice, Thing) and not public.sees(choice):
                    (held if own.sees(choice) else guesses).add(move.action)
    return held - guesses


def _deals(match: Match, seat: int | None, count: int) -> list[Match]:
    """Matches that look like this one to the seat. The screen goes by None, since the deciding seat sees it too."""
    deals = (match.imagine(seat, seed) for seed in range(count))
    real = match.state.decision
    return [deal for deal in deals if real and (asked := deal.state.decision) and asked.point is real.point]


def _reads(match: Match, onlookers: Sequence[int]) -> dict[Act, set[int]]:
    """The slots that are read in laying out each action."""
    reads = {}
    for act in match.state.decision.point.acts if match.state.decision else ():
        state, reads[act] = noting(match.state)
        asking.question(match, _Naming(match, onlookers, state), True, [act])
    return reads


def _affected(match: Match, deal: Match, reads: dict[Act, set[int]]) -> list[Act]:
    """The actions that may look different in another deal. The rest need not be laid out again."""
    real, other = match.state.decision, deal.state.decision
    if real is None or other is None or real.context != other.context:
        return list(reads)
    changed = {slot for slot in set().union(*reads.values()) if match.state.slots[slot] != deal.state.slots[slot]}
    return [
        act
        for act, read in reads.items()
        if changed & read or [g for g in real.groups if g[0] is act] != [g for g in other.groups if g[0] is act]
    ]


def _parts(question: Question | None) -> Parts:
    if question is None:
        return {}
    trade = [(side.look.id, len(side.cards), side.gives) for side in question.trade]
    return {_PROMPT: (question.prompt, trade)} | {
        offer.action: ((offer.title, offer.text), _shown(offer)) for offer in question.offers
    }


def _shown(offer: Offer) -> object:
    ways = [
        [(pick, pick.note, pick.next_prompt, pick.marks, pick.leads_to) for pick in picks] for picks, _ in offer.moves
    ]
    return offer.prompts, offer.reason, offer.reminder, ways


def _differing(real: Parts, others: Sequence[Parts]) -> set[str]:
    return {id for other in others for id in real.keys() | other.keys() if real.get(id) != other.get(id)}
