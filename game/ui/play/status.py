"""What the headline and the dock say and offer, at each state of play."""

from functools import partial

from game.ui.kit.intents import Intent
from game.ui.play.answering.answer import Answer
from game.ui.play.answering.controls import Amount, Control, controls_for, keyed
from game.ui.play.answering.picking import Draft
from game.ui.play.answering.pointing import lit
from game.ui.play.flow import Flow
from game.views.events import Ended, Moved, Rolled, is_read
from game.views.table import Table


def headline_of(flow: Flow) -> tuple[int | None, str]:
    """The seat that the headline names, and its words."""
    status, playback, answer = flow.host.status, flow.playback, flow.answer
    seat = status.to_act
    if answer is not None:
        if answer.only == ():
            return seat, "Read the lesson, then go on."
        hint = answer.hint
        if hint and hint.move and not answer.picking.begun:
            roams = bool(answer.dial and answer.dial.roams)
            advice = _advice(hint, answer.asking.label(hint.move), answer.index.table, roams)
            stop = "" if advice.endswith((".", "!", "?")) else "."
            return seat, f"Hint: {advice}{stop} {answer.asking.reason(hint.move)}"
        return seat, answer.picking.prompt or "Choose what to do."
    if flow.fast_forward.on:
        return None, f"Skipping ahead… Round {playback.index.table.round}"
    if playback.to_roll and isinstance(playback.event, Rolled):
        return playback.cue.person, f"Roll {playback.event.label}".strip() + "."
    if playback.to_go_on and playback.event is playback.fight.event:
        return playback.fight.person, "See how the fight ended, then continue."
    if playback.to_go_on:
        return playback.stage.person, "Read what has happened, then continue."
    if playback.busy:
        lines, table = playback.log(), playback.index.table
        text = lines[-1].text if lines and not (lines[-1].heading or lines[-1].strong) else ""
        if isinstance(playback.event, Moved) and (deeds := playback.deeds()) and not deeds[-1].opens:
            text = deeds[-1].text
        elif is_read(playback.event):
            text = ""
        elif playback.fight.shown:
            text = playback.fight.shown.title
        actor = None if table.agenda.whose else table.turn if table.turn is not None else flow.mover
        return actor, text if actor is None else text.removeprefix(table.seats[actor].look.name + " ")
    if status.fault:
        return None, "A rule went wrong, so play has stopped."
    if seat is None:
        endings = [event.title for event in playback.feed.story()[-1:] if isinstance(event, Ended)]
        return None, endings[0] if endings else "The game is over."
    if status.asked:
        return seat, "has a secret decision to make." if status.secret else ""
    if status.lesson:
        return seat, "waits for the lesson to go on."
    if status.delegated:
        return seat, "A bot is doing this for you…"
    return seat, "is waiting: the bots are paused." if status.paused else "is thinking…"


def _advice(hint: Draft, label: str, table: Table, roams: bool) -> str:
    """A label that ends on one of many spaces of the same name says nothing, so this points at the board instead.
    So it does for a tile that `roams` among places, which have no names."""
    if roams:
        return f"{hint.offer.title}. The place is marked."
    end = table.spaces.get(hint.picks[-1].id) if hint.picks else None
    if end is None or sum(space.look.name == end.look.name for space in table.spaces.values()) < 2:
        return label
    return f"{hint.offer.title}. {'Follow the white trail' if hint.picks[-1].path else 'The place is marked'}."


def _explanation(answer: Answer) -> str:
    """What the action in hand does, or else the first that has a button to press."""
    buttons = [o for o in answer.able if not o.ends_phase and all(o is not live for live in answer.picking.live)]
    buttons = [offer for offer in buttons if answer.allows(Draft.of(offer))]
    offer = answer.picking.pressed or answer.lead or next(iter(buttons), None)
    if offer is None or not offer.text:
        return ""
    return offer.text if offer.text.startswith(offer.title) else f"{offer.title}: {offer.text}"


def _all_out(flow: Flow) -> bool:
    """Every person's seat is dimmed, and bots play on."""
    people, status, seats = flow.host.seating.people, flow.host.status, flow.playback.index.table.seats
    playing = not (status.over or status.fault or status.lesson or status.paused or status.asked)
    return bool(people) and playing and all(seats[seat].look.dimmed for seat in people)


def dock_of(flow: Flow) -> tuple[list[Control | Amount], str]:
    """The dock's buttons, and what it says if there are none."""
    host, status, answer, answering = flow.host, flow.host.status, flow.answer, flow.answering
    if answer is not None:
        controls, question = controls_for(answer, answering.open_secret), answer.question
        if question.left_out and not answer.picking.begun:
            tip = "The others look away, and you see whether you have anything else that you can do."
            controls.append(
                keyed(
                    Control("secret actions", "Secret actions", answering.unveil, icon="eye", tip=tip),
                    Intent.SECRET_ACTIONS,
                )
            )
        if question.chore and not status.lesson:
            tip, click = "A bot finishes this chore for you.", partial(answering.close, host.delegate)
            controls.append(Control("delegate", "Do it for me", click, icon="bot", tip=tip))
        if question.habit and not status.lesson:
            tip = "You will not be asked this again. The menu can undo that."
            controls.append(
                Control("habit", question.habit, partial(answering.close, host.form_habit), icon="again", tip=tip)
            )
        if host.audience.unveiled is not None:
            controls.append(Control("hide", "Hide", answering.veil, icon="lock", tip="Let everyone look again."))
        if answer.only == ():
            return controls, ""
        how = " Click what glows to choose it." if not controls and lit(answer) else ""
        return controls, (_explanation(answer) or answer.picking.prompt) + how
    if flow.fast_forward.on:
        return [Control("stop", "Stop skipping", flow.fast_forward.stop, icon="pause")], ""
    if flow.playback.to_go_on:
        return [], f"Take your time. Click, or press {Intent.SKIP.cap}, to go on."
    if flow.playback.to_roll and (flow.playback.staged or flow.playback.fight.shown):
        return [], f"Your roll. Click, or press {Intent.SKIP.cap}, to throw the dice."
    if flow.playback.to_roll:
        return [Control("throw", "Roll the dice", flow.playback.throw, "primary", icon="dice")], ""
    if _all_out(flow):
        tip = "You are out. The bots play on without the animations, and then the results are shown."
        finish = Control("finish", "Skip to the end", flow.finish_by_bots, "primary", icon="bot", tip=tip)
        return [finish, Control("leave", "Main menu", partial(flow.app.leave_match, flow.app.home))], ""
    if flow.playback.busy:
        return [], f"Click, or press {Intent.SKIP.cap}, to skip."
    if status.fault:
        return [Control("fault", "What went wrong?", flow.show_fault, "primary", icon="warning")], ""
    if flow.ended:
        return [Control("results", "Results", flow.show_results, "primary", icon="crown")], ""
    if status.secret:
        return [Control("unveil", "Show my decision", answering.unveil, "primary", icon="eye")], ""
    if status.paused and not status.bot_due and status.to_act is not None:
        return [Control("go on", "Let the bots go on", partial(host.pause, False), "primary", icon="play")], ""
    return [], f"Click, or press {Intent.SKIP.cap}, to skip." if status.bot_due else ""
