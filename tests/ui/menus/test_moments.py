"""The story says who drew a card and what came of it, and a recap keeps the news."""

from game.ui.common.moments import highlights, moments, recap
from game.views.events import RoundBegan, Said, Shown, TurnBegan
from game.views.table import Look

EVENTS = [
    RoundBegan("Round 1", 1),
    TurnBegan("Ann’s turn", 0),
    Shown("", Look("fog", "Fog", text="Roll one die less.")),
    Said("Ann has 3 coins.", sound="gain"),
    Said("Ann takes the mill.", at="mill", sound="gain"),
    Said("Ann finds a secret.", at="mill", sound="gain", private=True),
    Said("Fog lifts."),
    TurnBegan("Bo’s turn", 1),
    Said("Bo loses the ford.", at="ford", sound="dread"),
    *(Said(f"Bo counts to {number}.") for number in range(9)),
    *[Said("Bo places 1.")] * 3,
]


def test_a_card_is_told_with_its_turn_and_what_came_of_it():
    told = [(moment.title, moment.text) for moment in highlights(moments(EVENTS))]
    assert told == [
        ("Fog, in Ann’s turn", "Roll one die less."),
        ("", "Ann takes the mill. Fog lifts. Bo loses the ford."),
    ]
    assert [moment.text for moment in highlights(moments(EVENTS[:4]))] == ["Roll one die less."]


def test_news_stays_on_its_own_side_of_an_announcement():
    events = [*EVENTS[:5], Said("It is noon.", "The bell rings"), Said("Ann falls.", at="mill", sound="dread")]
    assert [moment.text for moment in highlights(moments(events))][1:] == [
        "Ann takes the mill.",
        "It is noon.",
        "Ann falls.",
    ]


def test_a_routine_announcement_is_no_highlight():
    events = [*(Said(f"It is {hour}.", "The bell rings") for hour in range(3)), Said("", "Dawn")]
    assert [moment.title for moment in highlights(moments(events))] == ["Dawn"]


def test_every_capture_is_a_highlight():
    caught = [Said(f"In round {number}.", "Ann is captured", sound="dread") for number in range(4)]
    taken = [Said(f"Bo takes field {number}.", at="field", sound="gain") for number in range(6)]
    *titled, news = highlights(moments([*caught, *taken]))
    assert [moment.title for moment in titled] == ["Ann is captured"] * 4
    assert news.text == " ".join(event.text for event in taken)


def test_a_recap_keeps_the_news_and_tells_a_repeated_line_once():
    assert [moment.text for moment in recap(moments(EVENTS))] == [
        "Ann takes the mill.",
        "Bo loses the ford.",
        "Bo counts to 7.",
        "Bo counts to 8.",
        "Bo places 1. (3 times)",
    ]
