"""What the host gives of goals, dangers and a hint's reason."""

GUIDE = "guides:\n  clue: {kind: goal, label: '%s', spaces: '%s'}\nscore:\n"


def test_guides_are_worked_out_once_for_a_decision(inn):
    inn.edit("score:\n", GUIDE % ("You have {me.gold}", "first(spaces, 2)"))
    asking = inn.start().asking
    [guide] = before = asking.guides()
    assert (guide.label, len(guide.spaces)) == (f"You have {inn.gold()}", 2) and asking.guides() is before
    inn.play("work")
    assert asking.guides()[0].label == f"You have {inn.gold()}" != guide.label


def test_a_guide_that_reads_a_secret_shows_the_same_whatever_it_is(inn):
    inn.edit("score:\n", GUIDE % ("They like {seat_2.favourite}", "spaces"))
    host = inn.start()
    match, shown = host.dealer.match, set()
    [secret] = [f for f in match.scenario.presentation.secret_fields if f.owner and f.owner.id == "seat_2"]
    for value in secret.could_be:
        match.state.slots[secret.slot] = value
        host.restart()
        shown.add(host.asking.guides()[0].label)
    assert len(secret.could_be) > 1 and len(shown) == 1


def test_a_fault_in_a_guide_or_a_reason_is_given_in_its_place(inn):
    inn.edit("score:\n", GUIDE % ("{1 // (me.gold - me.gold)}", "spaces"))
    inn.edit("bot: hours", "bot: {score: hours, why: '{1 // (hours - hours)}'}")
    host = inn.start()
    assert "scenario.yaml" in host.asking.guides()[0].label
    assert "scenario.yaml" in host.asking.reason(inn.offer("work").moves[-1][1]) and not host.status.fault
