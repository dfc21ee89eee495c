import pytest

from game import IllegalMove, Match, ScenarioError
from game.engine import show

HAGGLE = """
    state: {paid: list of number}
    procedures:
      haggle:
        takes: {who: seat, most: number}
        do:
          - choose: {who: who, as: price, from: "numbers(1, most)"}
          - return: price * 10
    play:
      - for: seat
        in: seats
        do:
          - repeat: 5
            do:
              - haggle: {who: seat, most: 3, as: price}
              - leave_loop:
                if: price == 30
              - add: {paid: "[price + seat.number]"}
      - end: {ending: over, winners: seat_2}
"""


def test_a_rule_stops_inside_loops_and_calls_and_goes_on_with_its_variables(trial):
    match = trial.match(HAGGLE)
    for seat, price in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)]:
        assert match.to_act == seat
        trial.play(match, "price", price=price)
    assert match.view(None)["state"]["paid"] == [11, 21, 22]
    assert (match.result.winners, match.result.ending, match.to_act) == ((1,), "over", None)


def test_a_copy_taken_halfway_through_a_rule_goes_its_own_way(trial):
    match = trial.match(HAGGLE)
    twin = match.copy()
    trial.play(match, "price", price=1)
    trial.play(twin, "price", price=2)
    assert (match.view(None)["state"]["paid"], twin.view(None)["state"]["paid"]) == ([11], [21])


WOUNDS = """
    kinds: {seat: {fields: {lost: 0}}}
    pieces:
      shield:
        triggers:
          - {before: hurt, if: it.place == who, do: [{subtract: {amount: 1}}]}
      charm:
        triggers:
          - before: hurt
            order: 1
            if: it.place == who
            do:
              - ask:
                  who: who
                  answers:
                    spend: {label: "Spend it to stop {amount}", do: [{remove: it}, cancel]}
                    keep: Keep it
    procedures:
      hurt:
        takes: {who: seat, amount: number}
        do:
          - add: {who.lost: amount}
          - return: amount
    triggers:
      - {before: hurt, do: [{set: {amount: amount * 2}}]}
      - {after: hurt, do: [{add: {result: 100}}]}
    play:
      - move: {piece: "[shield, charm]", to: seat_1}
      - hurt: {who: seat_1, amount: 3, as: dealt}
      - say: "{dealt}"
      - end: over
"""


def test_triggers_change_a_procedure_in_their_stated_order(trial):
    match = trial.match(WOUNDS)
    assert [move.label for move in match.legal_moves()] == ["Spend it to stop 4", "Keep it"]
    trial.play(match, "keep")
    assert match.view(None)["things"]["seat_1"]["lost"] == 4
    assert "104" in trial.log(match)


def test_a_trigger_can_ask_and_then_cancel(trial):
    match = trial.match(WOUNDS)
    trial.play(match, "spend")
    assert match.view(None)["things"]["seat_1"]["lost"] == 0
    assert "none" in trial.log(match)


def test_modifiers_apply_after_a_things_own_value_and_only_while_their_file_does(trial):
    rules = """
        kinds: {horse: {}}
        pieces: {nag: {is: horse}, racer: {is: horse, own: {pace: 9}}}
        state: {storm: false}
        queries: {pace: {takes: {who: horse}, is: 4}}
        include: storm.yaml
        play:
          - say: "{pace(nag)} {pace(racer)}"
          - set: {storm: true}
          - say: "{pace(nag)} {pace(racer)}"
          - end: over
    """
    storm = "while: storm\nmodifiers:\n  - {change: pace, to: value // 2}\n  - {change: pace, add: 10, order: -1}"
    assert trial.log(Match(trial.load(rules, trial__storm=storm), 2, watched=True))[:2] == ["4 9", "7 9"]


SHOP = """
    kinds: {seat: {fields: {gold: 2}}}
    phases: {shopping: {}}
    actions:
      buy:
        during: shopping
        label: Buy for {price}
        per_turn: 2
        choose: {price: "numbers(1, 3)"}
        needs: [{that: price <= me.gold, else: "You have only {me.gold}."}]
        do: [{subtract: {me.gold: price}}]
      borrow: {during: shopping, if: me.gold == 1, do: [{add: {me.gold: 9}}]}
      leave: {during: shopping, ends_phase: true, wait: true}
    play:
      - for: seat
        in: seats
        do: [{turn: seat, do: [{offer: {phase: shopping, to: seat}}]}]
      - end: over
"""


def test_a_move_that_has_become_illegal_is_refused_with_the_scenarios_reason(trial):
    match = trial.match(SHOP)
    assert [move.label for move in match.legal_moves()] == ["Buy for 1", "Buy for 2", "Leave"]
    dear = match.legal_moves()[1]
    trial.play(match, "buy", price=1)
    before = match.view(None)
    with pytest.raises(IllegalMove, match="You have only 1"):
        match.play(dear)
    with pytest.raises(IllegalMove):
        match.play("buy")
    assert match.view(None) == before


def test_if_hides_an_action_and_a_spent_one_is_greyed_until_the_next_turn(trial):
    match = trial.match(SHOP)
    assert [offer.action for offer in show.question(match).offers] == ["buy", "leave"]
    for action, args in [("buy", {"price": 1}), ("borrow", {}), ("buy", {"price": 1})]:
        trial.play(match, action, **args)
    assert show.question(match).offers[0].reason == "That can be done only 2 times a turn."
    trial.play(match, "leave")
    assert show.question(match).offers[0].moves


def test_moves_are_equal_and_hash_alike_across_separate_loads(trial):
    one, other = trial.match(SHOP), trial.match(SHOP)
    assert list(one.legal_moves()) == list(other.legal_moves())
    assert len({*one.legal_moves(), *other.legal_moves()}) == 3
    other.play(one.legal_moves()[1])
    assert other.view(None)["things"]["seat_1"]["gold"] == 0


def test_a_fault_names_its_line_and_leaves_the_match_at_its_last_decision(trial):
    match = trial.match(SHOP.replace("{add: {me.gold: 9}}", "{set: {me.gold: 0}}, {set: {me.gold: 1 // me.gold}}"))
    trial.play(match, "buy", price=1)
    before = match.view(None)
    with pytest.raises(ScenarioError, match=r"rules.yaml:11:\d+: this divides by zero"):
        trial.play(match, "borrow")
    assert match.view(None) == before
    trial.play(match, "leave")
    assert match.to_act == 1


def test_a_hidden_card_is_named_only_to_its_holder(trial):
    match = trial.match("""
        kinds:
          seat: {piles: {hand: {seen_by: it}}}
        pieces: {ace: {name: the Ace, starts_in: deck, back: {name: a card}}}
        piles: {deck: {seen_by: nobody}}
        play:
          - move: {piece: ace, to: seat_1.hand}
          - say: "{seat_1} draws {ace}."
          - ask: {who: seat_1, wait: true, answers: {go: Go}}
    """)
    said = show.beats(match)[-1]
    assert [said.event(seat).text for seat in (0, 1, None)] == [
        "Player 1 draws the Ace.",
        *["Player 1 draws a card."] * 2,
    ]
    assert [match.view(seat)["things"]["seat_1.hand"]["pieces"] for seat in (0, 1, None)] == [["ace"], ["?"], ["?"]]
    assert "ace" not in match.view(1)["things"]


def test_a_players_name_stays_text(trial):
    match = trial.match('play: [{say: "{seat_1} {{waits}}"}, {end: over}]', names=["{seat_2} <b>", "B"])
    assert trial.log(match)[0] == "{seat_2} <b> {waits}"


def test_dice_are_fair_and_follow_the_seed(trial):
    scenario = trial.load("""
        state: {seen: list of number}
        play:
          - repeat: 6
            do: [{roll: {dice: 1000, dice_as: dice}}, {add: {seen: dice}}]
          - end: over
    """)
    first, again, other = (Match(scenario, 2, seed).view(None)["state"]["seen"] for seed in (1, 1, 2))
    assert first == again != other
    # 1,000 of each face are expected, with a standard deviation of 29.
    assert all(880 < first.count(face) < 1120 for face in range(1, 7))


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("{while: true, do: [{let: {y: 1}}]}", "1,000,000 steps"),
        ("again", "call each other too deeply"),
        ("{repeat: 99, do: [{add: {heap: heap}}]}", "20,000 items"),
        ('{repeat: 99, do: [{set: {heap: "[heap]"}}]}', "nested past the limit"),
        ("{repeat: 99, do: [{set: {size: size * size}}]}", "a number grew"),
        ("{roll: {dice: 99999}}", "limit of 1,000"),
        ('{let: {y: "sum(1 for a in numbers(1, 9999) for b in numbers(1, 9999))"}}', "1,000,000 steps"),
    ],
)
def test_a_runaway_rule_is_stopped_at_its_line(trial, steps, message):
    state = "state: {heap: {type: list, start: [1]}, size: 2}"
    [(line, said)] = trial.problems(f"{state}\nprocedures: {{again: [again], go: [{steps}]}}\nplay: [go]")
    assert line == 2
    assert message in said
