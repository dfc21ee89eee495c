"""Lays out the open decision as a Question, and explains a click that is not on offer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.engine.match import Match
from game.engine.moves import Move
from game.engine.refusal import refusal
from game.engine.secrecy.handles import Handle, has_handle
from game.engine.show.presenter import Presenter
from game.files.problems import ScenarioError
from game.rules.runtime.decisions import Act, Choice, Decision
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.state import ROUND, TURN
from game.rules.runtime.values import FIXTURES, Door, Route, Rule, Site, Thing, Value
from game.views.questions import Offer, Pick, PickKind, Question, TradeSide
from game.views.table import Form, Look

_NO_REASON = "There is nothing to use it on now."


def moves(match: Match) -> dict[str, Move]:
    """By id. Each action's are numbered apart, so that an id says nothing of how many secret moves there are."""
    found, counts = {}, Counter[str]()
    for move in match.legal_moves():
        counts[move.action] += 1
        found[f"{move.action}:{counts[move.action]}"] = move
    return found


def question(match: Match, presenter: Presenter, watched: bool, only: Sequence[Act] | None = None) -> Question | None:
    """While it is `watched`, it leaves out the actions that any of the presenter's readers does not know of."""
    decision = match.state.decision
    if decision is None:
        return None
    point = decision.point
    legal: dict[Act, dict[str, Move]] = {act: {} for act in point.acts}
    for id, move in moves(match).items():
        legal[move.act][id] = move
    with match.scenario.guard():
        rules = match.scenario.secret_rules
        unknown = [act for act in point.acts if act.secret_rule and not presenter.knows(rules[act.secret_rule])]
        sealed = watched and any(presenter.some_know(rules[act.secret_rule or ""]) for act in unknown)
        # A seat that is alone at the screen is always shown a move that it can make.
        acts = [act for act in point.acts if act not in unknown or (legal[act] and not sealed)]
        acts = [act for act in acts if only is None or act in only]
        offers = tuple(offer for act in acts if (offer := _offer(presenter, decision, act, legal[act])))
        prompt = presenter.text(point.prompt, *decision.context) or "Choose what to do."
        trade = _trade(presenter, decision)
    asked = Question(
        decision.seat, decision.actor.id, prompt, offers, point.page, point.chore, point.habit, point.secret, sealed
    )
    return replace(asked, trade=trade)


def _trade(presenter: Presenter, decision: Decision) -> tuple[TradeSide, ...]:
    if (rules := decision.point.trade) is None:
        return ()
    state = presenter.state
    holders, chosen = (presenter.run(rule, *decision.context) for rule in (rules.between, rules.chosen))
    if len(holders) != 2 or not all(isinstance(holder, Thing) for holder in holders):
        raise ScenarioError.at(decision.point.where, "a trade's `between` must list two seats or pieces")

    def side(holder: Thing) -> TradeSide:
        piles = [pile for pile in presenter.scenario.world.piles if state.slots[pile.f_place] is holder]
        held = [card for place in (holder, *piles) for card in state.slots[place.f_pieces]]
        # Among face-down cards the chosen come first, since a card's place in a hand could tell which it is.
        held.sort(key=lambda card: 0 if presenter.viewer.sees(card) else 1 if card in chosen else 2)
        gives = tuple(at for at, card in enumerate(held) if card in chosen)
        return TradeSide(presenter.look(holder), tuple(map(presenter.look, held)), gives)

    own = state.seat_of(decision.actor)
    return tuple(map(side, sorted(holders, key=lambda holder: state.seat_of(holder) is not own)))


def is_chore(match: Match) -> bool:
    """Whether the open decision is a chore, without the cost of laying it out."""
    return match.state.decision is not None and match.state.decision.point.chore


def in_phase(match: Match) -> bool:
    """Whether the open decision is among a phase's actions, rather than a step's question along the way."""
    return match.state.decision is not None and match.state.decision.point.id in match.scenario.phases


def phase(match: Match) -> str:
    """The innermost phase that is under way and is no secret, if any."""
    points = (frame[2] for frame in reversed(match.state.stack) if frame[0] == "run_phase")
    return next((str(point.id) for point in points if not point.secret), "")


def round_and_turn(match: Match) -> tuple[int, int | None]:
    slots = match.state.slots
    return slots[ROUND], slots[TURN] and slots[TURN].seat


def _offer(presenter: Presenter, decision: Decision, act: Act, legal: Mapping[str, Move]) -> Offer | None:
    context, reason, moves = decision.context, "", list(legal.values())
    if not moves:
        # The answers to a step's question have no rule of their own to run, and are never greyed out.
        refused = refusal(presenter.state, decision, act) if act.run else None
        if refused is None or refused.parts is None:
            return None
        reason = presenter.say(refused.parts) or _NO_REASON

    def text(rule: Rule | None, made: tuple[Value, ...]) -> str:
        try:
            return presenter.text(rule, *context, *made)
        except FAULTS:
            if has_handle(made):
                return ""
            raise

    prompts = tuple(
        text(choice.prompt, moves[0].known[:level]) if moves else "" for level, choice in enumerate(act.choices)
    )
    picks: dict[tuple[Value, ...], Pick] = {}

    def picked(made: tuple[Value, ...]) -> Pick:
        if made not in picks:
            note = text(act.choices[len(made) - 1].note, made)
            pick = pick_of(presenter, made[-1], note)
            if not has_handle(made):
                pick = _with_bearings(presenter, pick, act.choices[len(made) - 1], (*context, *made))
            if len(made) < len(act.choices):
                pick = replace(pick, next_prompt=text(act.choices[len(made)].prompt, made))
            picks[made] = pick
        return picks[made]

    return Offer(
        act.id,
        presenter.text(act.title, *context) or act.id.replace("_", " ").capitalize(),
        presenter.text(act.text, *context),
        prompts,
        tuple((tuple(picked(move.known[: n + 1]) for n in range(len(move.choices))), id) for id, move in legal.items()),
        reason,
        act.picture,
        act.direct,
        act.ends_phase,
        presenter.text(act.reminder, *context) if moves else "",
        act.secret,
        act.page,
        act.odds is not None,
        act.wait,
        act.cancels,
    )


def _with_bearings(presenter: Presenter, pick: Pick, choice: Choice, given: tuple[Value, ...]) -> Pick:
    """Adds the cards that the pick marks, and the doors that it leads to."""
    if choice.marks:
        marked = [card for card in presenter.run(choice.marks, *given) if isinstance(card, Thing)]
        pick = replace(pick, marks=tuple(card.id for card in marked if presenter.viewer.sees(card)))
    if choice.leads_to:
        doors = [door for door in presenter.run(choice.leads_to, *given) if isinstance(door, Door)]
        pick = replace(pick, leads_to=tuple(pick_of(presenter, door) for door in doors))
    return pick


def _is_place(value: Value) -> bool:
    return isinstance(value, Route | Door | Site) or (isinstance(value, Thing) and value.role in ("space", *FIXTURES))


def pick_of(presenter: Presenter, value: Value, note: str = "") -> Pick:
    label = presenter.words(value)
    if isinstance(value, Handle):
        return Pick(PickKind.PIECE, value.id, value.c_name, look=presenter.look(value.back), note=note)
    if isinstance(value, Thing):
        kind = {"seat": PickKind.SEAT, "space": PickKind.SPACE}.get(value.role, PickKind.PIECE)
        if kind is PickKind.SPACE and value not in presenter.state.graph.near:
            kind = PickKind.PIECE
        if value.role in FIXTURES and value.ends[0] in presenter.state.graph.near:
            kind = PickKind.SPACE
        # A hidden thing with no handle is chosen by its name, as in a guess.
        look = presenter.look(value) if presenter.viewer.sees(value) else Look(value.id, value.c_name, form=Form.CARD)
        return Pick(kind, value.id, look.name, max(value.seat, 0), look=look, note=note)
    if isinstance(value, Route):
        path = tuple(space.id for space in (value.c_start, *value.c_spaces))
        return Pick(PickKind.ROUTE, value.c_end.id, label, value.c_cost, path, note=note)
    if isinstance(value, Door):
        return Pick(PickKind.DOOR, value.c_room.id, label, value.side, note=note)
    if isinstance(value, Site):
        room = value.c_room
        presenter.known.add(room)
        return Pick(PickKind.PLACEMENT, room.id, label, placement=value.placement, look=presenter.look(room), note=note)
    if isinstance(value, dict):
        return Pick(PickKind.SPLIT, label, label, shares={str(key): share for key, share in value.items()}, note=note)
    if type(value) is int:
        return Pick(PickKind.NUMBER, label, label, value, note=note)
    return Pick(PickKind.WORD, value if isinstance(value, str) else repr(value), label, note=note)


def _lies_on_board(presenter: Presenter, thing: Thing) -> bool:
    return _is_place(presenter.state.slots[thing.f_place])


def why_not(match: Match, presenter: Presenter, action: str, picks: Sequence[Pick], target: str) -> str:
    """The scenario's reason that the thing with this id is no next pick for the action; nothing if it has none."""
    decision, clicked = match.state.decision, match.scenario.world.things.get(target)
    if decision is None or clicked is None:
        return ""
    act = next((act for act in decision.point.acts if act.id == action), None)
    if act is None or len(picks) >= len(act.choices) or not presenter.viewer.sees(clicked):
        return ""
    with match.scenario.guard():
        made: list[Value] = []
        for choice, pick in zip(act.choices, picks, strict=False):
            options = presenter.run(choice.options, *decision.context, *made)
            same = [option for option in options if pick_of(presenter, option) == pick]
            if not same:
                return ""
            made.append(same[0])
        options = presenter.run(act.choices[len(made)].options, *decision.context, *made)
        if all(map(_is_place, options)) and not _is_place(clicked) and not _lies_on_board(presenter, clicked):
            return ""  # reasons about places would take its having none for a match with anything else that has none
        refused = refusal(presenter.state, decision, act, [*made, clicked])
        return presenter.say(refused.parts) if refused and refused.parts else ""
