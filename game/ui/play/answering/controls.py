"""Works out which buttons a person needs at this point of their answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.files.phrases import capitalised
from game.ui import kit
from game.ui.kit.intents import CHOICES, Intent
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.dial import Dial
from game.ui.play.answering.picking import Draft, is_spread
from game.views.questions import Offer, PickKind

PLAIN = (PickKind.ROUTE, PickKind.DOOR)


@dataclass(frozen=True)
class Control:
    id: str
    label: str
    on_click: Callable[[], object]
    kind: kit.Kind = "normal"
    reason: str = ""
    tip: str = ""
    picture: str | None = None
    icon: str = ""
    intent: Intent | None = None
    selected: bool = False
    last: bool = False
    """It stands apart, at the right."""
    usual: bool = False
    """It is what moves the turn on, whatever a lesson asks for, and so keeps its place."""
    preview: Draft | None = None


@dataclass(frozen=True)
class Amount:
    id: str
    shown: str
    value: int
    least: int
    most: int
    on_change: Callable[[int], object]
    tip: str = ""


def keyed(control: Control, intent: Intent | None) -> Control:
    """The same control, pressed by `intent` and saying so in its tooltip."""
    return replace(control, intent=intent, tip=f"{control.tip}\nKey: {intent.cap}".strip()) if intent else control


def controls_for(answer: Answer, unveil: Callable[[Offer], object]) -> list[Control | Amount]:
    """`unveil` opens a secret offer behind a cover."""
    picking = answer.picking
    found: list[Control | Amount] = [*_dial(answer, answer.dial)] if answer.dial else []
    found += _spread(answer)
    choices = _tied(answer) if picking.stage.tied else _words(answer)
    # Once a card has started an action, another action's button would pass for the way to finish it.
    live = all(any(draft.offer is offer for offer in picking.live) for draft in picking.stage.drafts)
    on_table = picking.pressed is None and live and not (answer.dial or choices)
    if not picking.begun or on_table:
        # While there are picks to take back, Esc is theirs.
        choices += [c for c in _offers(answer, unveil) if not (picking.begun and c.intent is Intent.BACK)]
    numbers = iter(CHOICES)
    found += [control if control.last else keyed(control, next(numbers, None)) for control in choices]
    if picking.begun:
        found.append(Control("back", f"Back ({Intent.BACK.cap})", answer.back, "quiet", icon="undo"))
    return found


def _offers(answer: Answer, unveil: Callable[[Offer], object]) -> list[Control]:
    offers, live, hint, lead = answer.question.offers, answer.picking.live, answer.hint, answer.lead
    controls = []
    for offer in offers:
        # A route or a door can mean nothing else, so it needs no button to tell it from other offers.
        if any(offer is each for each in live) and (len(live) == 1 or offer.moves[0][0][0].kind in PLAIN):
            continue
        control = Control(f"offer:{offer.action}", offer.title, partial(answer.press, offer), tip=offer.text)
        if answer.question.veiled and offer.secret:
            tip = f"{offer.text}\nThe others look away first.".strip()
            controls.append(replace(control, on_click=partial(unveil, offer), icon="eye", tip=tip))
            continue
        if offer.cancels:
            label = f"{offer.title} ({Intent.BACK.cap})"
            controls.append(replace(control, label=label, intent=Intent.BACK, icon="close", last=True))
            continue
        controls.append(
            replace(
                control,
                kind="primary" if offer is lead else "normal",
                reason="" if offer.moves else offer.reason or "You cannot do this now.",
                picture=offer.picture,
                selected=hint is not None and hint.offer is offer,
                last=offer.ends_phase,
                usual=offer is answer.leading(answer.able),
                intent=Intent.END_PHASE if offer.ends_phase else None,
                tip=f"{offer.text}\nKey: {Intent.END_PHASE.cap}".strip() if offer.ends_phase else offer.text,
            )
        )
    return controls


def _words(answer: Answer) -> list[Control]:
    controls, hint = [], answer.hint
    for option in answer.picking.options(PickKind.WORD):
        pick = option.picks[-1]
        controls.append(
            Control(
                f"word:{pick.id}",
                capitalised(pick.label),
                partial(answer.take, option),
                tip=pick.note or (pick.look.text if pick.look else ""),
                picture=pick.look.picture if pick.look else None,
                selected=hint is not None and hint.picks[: len(option.picks)] == option.picks,
            )
        )
    return controls


def _tied(answer: Answer) -> list[Control]:
    options, controls = answer.picking.stage.options, []
    one_offer = all(option.offer is options[0].offer for option in options)
    for index, option in enumerate(options):
        pick, take = option.picks[-1], partial(answer.take, option)
        plain = f"Way {index + 1}: nothing on it" if pick.kind is PickKind.ROUTE else pick.label
        label, tip = (pick.note or plain, "") if one_offer else (option.offer.title, option.offer.text)
        hinted = answer.hint_wanted and any(move == answer.advice for _, move in option.ways)
        controls.append(Control(f"way:{index}", label, take, tip=tip, preview=option, selected=hinted))
    return controls


def _spread(answer: Answer) -> list[Control | Amount]:
    picking = answer.picking
    ways = [way for draft in picking.stage.drafts if is_spread(draft.offer) and not draft.picks for way in draft.ways]
    most = max((picks[-1].number for picks, _ in ways), default=1)
    if most < 2:
        return []

    def change(amount: int) -> None:
        picking.amount = amount

    value, tip = min(most, picking.amount), "How many each click on the board gives. Shift-click gives all."
    return [
        Amount("each", f"{value} per click", value, 1, most, change, tip),
        Control("all", f"All {most}", partial(change, most), tip=tip, selected=value == most),
    ]


def _dial(answer: Answer, dial: Dial) -> list[Control | Amount]:
    confirm = Control("confirm", "Confirm", lambda: answer.take(dial.option), "primary", icon="check")
    if dial.kind is PickKind.NUMBER:
        top = len(dial.options) - 1
        name, end = ("least", dial.options[0]) if dial.at == top else ("most", dial.options[-1])
        far = Control(name, f"{'Only' if name == 'least' else 'All'} {end.picks[-1].label}", partial(answer.take, end))
        tip = end.picks[-1].note
        far = keyed(replace(far, tip=tip), None if dial.at == top else Intent.LARGEST)
        move = dial.option.move if len(dial.option.picks) == 1 else None
        return [
            Amount("amount", dial.pick.label, dial.at, 0, top, lambda at: dial.turn(at - dial.at), dial.pick.note),
            replace(confirm, label=answer.asking.label(move) if move else dial.option.offer.title, tip=dial.pick.note),
            *([far] if top > 1 else []),
        ]
    if dial.kind is PickKind.PLACEMENT:
        reason = "" if len(dial.here) > 1 else f"It fits only this way{' here' * dial.roams}."
        turn = Control("turn", "Turn it", partial(dial.turn, 1), reason=reason, icon="again")
        return [keyed(turn, Intent.ROTATE), replace(confirm, label="Lay it here", tip=dial.pick.note)]
    return [
        *(
            Control(f"share:{word}", _share(dial, word), partial(dial.give, word), tip="Move one more here.")
            for word in dial.words()
        ),
        replace(confirm, tip=dial.pick.note or dial.pick.label),
    ]


def _share(dial: Dial, word: str) -> str:
    return f"More on {word.replace('_', ' ').capitalize()} (now {dial.pick.shares.get(word, 0)})"
