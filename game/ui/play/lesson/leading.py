"""Finds what the learner must click next, on the way to a move that the lesson allows."""

from game.ui.board import Target
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.dial import Dial
from game.ui.play.answering.picking import Draft, is_spread
from game.ui.play.answering.pointing import targets_of
from game.views.questions import PickKind

Spot = Target | str
"""Something on the board, or a widget's id."""


def next_clicks(answer: Answer) -> list[Spot]:
    """Any one of them will do."""
    options = answer.picking.stage.options
    leading = [option for option in options if answer.allows(option)]
    spots: list[Spot] = []
    if answer.dial and (on_dial := [option for option in answer.dial.options if answer.allows(option)]):
        dial = answer.dial
        if dial.roams and not any(dial.options[index] in on_dial for index in dial.here):
            places = [turns for turns in dial.cells.values() if any(dial.options[n] in on_dial for n in turns)]
            return [targets_of(dial.options[turns[0]].picks[-1], answer.index)[0] for turns in places]
        return [_on_dial(dial, on_dial)]
    for option in leading:
        spots += [f"way:{options.index(option)}"] if answer.picking.stage.tied else _for_pick(answer, option)
    if not answer.picking.begun:
        live = [option.offer.action for option in leading]
        pressed = [offer for offer in answer.able if offer.action not in live and answer.allows(Draft.of(offer))]
        spots += [f"offer:{offer.action}" for offer in pressed]
    return list(dict.fromkeys(spots))


def _for_pick(answer: Answer, option: Draft) -> list[Spot]:
    pick, unseen = option.picks[-1], answer.unseen()
    if is_spread(option.offer) and len(option.picks) == 1:
        amounts = [picks[-1].number for picks, move in option.ways if move in (answer.only or ())]
        most = max(picks[-1].number for picks, _ in option.ways)
        if (given := min(answer.picking.amount, most)) not in amounts:
            return ["all" if most in amounts else f"each:{'more' if amounts[0] > given else 'less'}"]
    if pick.kind is PickKind.WORD:
        return [f"word:{pick.id}"]
    if option in unseen:
        return [f"spread:{unseen.index(option)}"]
    if answer.question.trade:
        return [f"trade:{pick.id}"]
    if pick.kind is PickKind.SEAT or pick.id in answer.index.held:
        return [f"{'seat' if pick.kind is PickKind.SEAT else 'card'}:{pick.id}"]
    return [*targets_of(pick, answer.index)[:1]] or [f"offer:{option.offer.action}"]


def _on_dial(dial: Dial, allowed: list[Draft]) -> str:
    if dial.option in allowed:
        return "confirm"
    if dial.kind is PickKind.NUMBER:
        return f"amount:{'more' if dial.options.index(allowed[0]) > dial.at else 'less'}"
    if dial.kind is PickKind.PLACEMENT:
        return "turn"
    wanted = allowed[0].picks[-1].shares
    return "share:" + next(word for word in wanted if wanted[word] > dial.pick.shares.get(word, 0))
