"""Whom an event concerns, the log's deeds, and what has happened since a seat's last turn."""

from game.engine.show import Bearing, Taken
from game.host.story.concern import Attention, Concern
from game.host.story.deeds import Deed, Deeds
from game.host.story.since import since
from game.host.story.stage import Stage
from game.host.story.summing_up import Note
from game.views.events import Compared, Event, Hand, Marched, Moved, Rolled, Said, Shown, TurnBegan
from game.views.table import Look, SeatView, SpaceView, Table

SIX = (1, 2, 3, 4, 5, 6)


def turn(seat):
    return [Note(TurnBegan(f"Turn of {seat}", seat), Bearing(seat))]


def decision(seat):
    return Note(Event(""), Bearing(seat, decider=seat, deed=True))


def capture(seat, loser, region):
    both, hand = frozenset({seat, loser}), Hand("", None, (6,), (0,))
    taken = Bearing(seat, both, spaces=(region,), taken=(Taken(region, loser, seat),))
    return [
        decision(seat),
        Note(Said(f"{seat} attacks {region}."), Bearing(seat, both)),
        Note(Marched("", "home", region), Bearing(seat, both, spaces=("home", region))),
        decision(seat),
        Note(Compared("6 against 2", SIX, hand, hand, (True,)), Bearing(seat)),
        Note(Said(f"{seat} takes {region}.", at=region), taken),
    ]


def walk(seat, *path):
    moved = Moved("", Look("pawn", "Pawn"), path[0], path[-1], path)
    return [
        decision(seat),
        Note(Rolled("Pawn rolls 2", seat, "", SIX, (2,)), Bearing(seat)),
        decision(seat),
        Note(moved, Bearing(seat, spaces=(path[0], path[-1]), words="Pawn moves.")),
    ]


def deeds_of(notes):
    return Deeds().of(notes, len(notes))


def test_a_fight_touches_only_the_person_who_is_attacked():
    def concerns(notes):
        attention = Attention((0,))
        return [attention.follow(note.event, note.bearing) for note in notes]

    notes = [*turn(1), *capture(1, 0, "mill"), *capture(1, 2, "farm")]
    found = concerns(notes)
    assert found[2] == found[3] == found[6] == (Concern.TOUCHES, 0)
    assert set(found[7:]) == {(Concern.NEITHER, None)}
    assert set(concerns([*turn(0), *capture(0, 1, "mill")])) == {(Concern.OWN, 0)}


def test_a_deed_is_one_line_with_its_cause_and_its_dice_inside():
    _, fight, move = deeds_of([*turn(1), *capture(1, 0, "mill"), *walk(1, "a", "b")])
    assert (fight.text, fight.whole) == ("1 takes mill.", "1 attacks mill. 1 takes mill.")
    assert fight.details == ("1 attacks mill.", "6 against 2", "1 takes mill.")
    assert (move.text, move.whole) == ("Pawn moves.", "Pawn rolls 2. Pawn moves.")
    assert (fight.decisions, move.decisions) == ((1, 2), (3, 4))


def test_the_summary_puts_a_seats_own_loss_first_and_leaves_out_its_own_turns():
    others = [*turn(1), *capture(1, 0, "mill"), *turn(2), *walk(2, "a", "b"), *walk(2, "b", "c")]
    others += capture(2, 1, "farm")
    mine = [*turn(0), *capture(0, 1, "inn")]
    found = since(deeds_of([*turn(2), *capture(2, 0, "old"), *mine, *others, *mine]), 0)
    assert [deed.text for deed in found.deeds] == ["1 takes mill.", "2 takes farm.", "Pawn moves."]
    assert found.taken == (Taken("mill", 0, 1), Taken("farm", 1, 2))
    assert [trail.path for trail in found.trails] == [("a", "b", "c")]


def test_the_summary_names_every_loss_and_every_capture_however_many():
    lost, others = list("abcdefg"), ["inn", "mill"]
    notes = [*turn(0), *turn(1), *(note for name in lost[:6] for note in capture(1, 0, name))]
    notes += [*capture(1, 2, "inn"), *capture(1, 2, "mill"), *turn(2), *capture(2, 0, "g"), *turn(0)]
    spaces = {name: SpaceView(Look(name, name.title())) for name in (*lost, *others)}
    seats = tuple(SeatView(seat, Look(name, name)) for seat, name in enumerate(("Ann", "Bo", "Cy")))
    found = since(deeds_of(notes), 0, table=Table(1, 0, spaces, seats, ()))
    wanted = ["Ann loses A, B, C, D, E and F to Bo, and G to Cy.", "Bo takes Inn and Mill."]
    assert [deed.whole for deed in found.deeds] == wanted and len(found.taken) == 9


def test_a_card_that_strikes_everyone_tells_each_seat_its_own_part():
    notes = [*turn(0), *turn(1), Note(Shown("Winter", Look("winter", "Winter")), Bearing(1))]
    for seat, place in enumerate(("Farm", "Inn", "Mill")):
        notes.append(Note(Said(f"{place} loses 2.", at=place), Bearing(1, frozenset({seat}), spaces=(place,))))
    notes += [Note(Said("Bo recruits.", deed="Bo recruits 3."), Bearing(1, frozenset({1}))), *turn(0)]
    told = [deed.whole for deed in since(deeds_of(notes), 0).deeds]
    assert told == ["Winter: Mill loses 2. Farm loses 2.", "Bo recruits 3."]


def test_set_up_is_summed_up_from_the_seats_own_last_deed_and_a_repeat_is_counted():
    def places(seat):
        return [decision(seat), Note(Said(f"{seat} places 1."), Bearing(None, frozenset({seat})))]

    deeds = deeds_of([note for seat in (2, 0, 1, 1, 1, 2) for note in places(seat)])
    assert [deed.text for deed in since(deeds, 0).latest] == ["1 places 1. (3 times)", "2 places 1."]
    assert deeds[2].decisions == (3, 5)


def test_deeds_are_the_same_after_an_undo_and_when_told_again(inn):
    inn.edit("do: [{add: {me.gold: hours}}]", "do: [{add: {me.gold: hours}}, {say: Toil.}]")
    host = inn.start()
    before = host.feed.deeds()
    inn.play("work")
    after = host.feed.deeds()
    assert after[:-1] == before and after[-1].text == "Toil."
    host.restart()
    assert host.feed.deeds() == after
    host.undo()
    assert host.feed.deeds() == before


def test_a_region_that_the_seat_has_won_back_is_no_longer_marked_as_lost():
    lost = Deed("Two are lost.", seat=1, taken=(Taken("farm", 0, 1), Taken("mill", 0, 1)))
    turns = [Deed("", seat=0, opens="turn"), Deed("", seat=1, opens="turn"), lost, Deed("", seat=0, opens="turn")]
    assert [change.space for change in since(turns, 0).taken] == ["farm", "mill"]
    won_back = Deed("One is won back.", seat=0, taken=(Taken("farm", 1, 0),))
    assert [change.space for change in since([*turns, won_back], 0).taken] == ["mill"]


def test_a_card_is_on_its_stage_again_when_play_goes_on_from_its_question(inn):
    def card():
        host.restart()
        (stage := Stage()).resume(host.feed.card_in_play())
        return stage.shown and (stage.card.name, stage.person)

    inn.edit(
        """      - let: {top: "deck.pieces[1]"}\n""", """      - let: {top: "deck.pieces[1]"}\n      - show: ace\n"""
    )
    host = inn.start()
    inn.play("draw")
    assert card() == ("ace", 0)
    inn.play("leave", "work")
    assert not card()
