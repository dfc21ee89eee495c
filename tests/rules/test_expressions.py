import pytest

PIECES = """
    terms: {suit: [cups, coins]}
    values:
      prices: {cups: 2, coins: 5}
      hand_size: {by_players: {2: 7, 3: 5}}
    spaces: {camp: {}, lair: {}}
    kinds:
      card: {plural: cards, starts_in: deck, fields: {suit: suit, worth: 1}}
      rune: {is: space, plural: stones}
      safe_zone: {is: space, plural: zones}
    pieces:
      ace: {is: card, has: {suit: cups, worth: 11}}
      knave: {is: card, count: 2, has: {suit: coins}}
    piles: {deck: {}}
"""


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 - 7 // 2 + 7 % 4", 7),
        ("1 < 2 <= 2 and not 3 == 4", True),
        ("[1, 2] + [3] - [1]", [2, 3]),
        ("[n * n for n in numbers(1, 4) if n != 2]", [1, 9, 16]),
        ("[a * b for a in [1, 2] for b in [10, 100]]", [10, 100, 20, 200]),
        ("[10, 20][1]", 10),
        ("[min([]), max(3, 9, 4), min([], default=5), abs(-2)]", [0, 9, 5, 2]),
        ("[first([]), last([1, 2]), first([1, 2, 3], 2), position([5, 6], 6)]", [None, 2, [1, 2], 2]),
        ("sum(c.worth for c in cards)", 13),
        ("[ace is card, ace is knave, knave_2 is knave, none is card]", [True, False, True, False]),
        ("prices[ace.suit]", 2),
        ("hand_size", 7),
        ("best(cards, by=-each.worth)", "knave_1"),
        ("all_best(cards, by=-each.worth)", ["knave_1", "knave_2"]),
        ("sort(cards, by=[each.worth, 0])", ["knave_1", "knave_2", "ace"]),
        ("[distinct(cards, by=each.suit), distinct(deck.pieces, by=each.name)]", [["ace", "knave_1"]] * 2),
        ("pieces(deck, knave)", ["knave_1", "knave_2"]),
        ("seats_after(seat_1)", ["seat_2", "seat_1"]),
        ("splits(3, suit, [1, 3])", [{"cups": 0, "coins": 3}, {"cups": 1, "coins": 2}]),
        ("splits(9, suit, [1, 2])", [{"cups": 1, "coins": 2}]),
        ("[plural(1, 'die', 'dice'), plural(2, 'coin')]", ["1 die", "2 coins"]),
        # The lair and camp are at the two ends of a lane of 16 squares. The teleport saves nothing: 2 + 4 + 1 + 4 + 2.
        ("distance(lair, camp)", 13),
        ("distance(lair, zones)", 4),
        ("distance(lair, first(stones), avoid=zones)", 12),
        ("distance(lair, camp, extra_links=[[lair, camp]])", 1),
        ("distance(lair, camp, avoid=lair.neighbours)", 9999),
        ("[[r.end, r.cost] for r in routes(lair, 2, slow=[lair])]", [["b3", 2]]),
        ("[r.end for r in routes(lair, 1, slow=[lair], at_least_one=true)]", ["b3"]),
        ("[r.cost for r in routes(lair, 3, leaps=[[lair, camp]], leap_cost=3) if r.end == camp]", [3]),
        ("camp in [r.end for r in routes(lair, 3, leaps=[[camp, lair]])]", False),
        ("camp in [r.end for r in routes(lair, 2, leaps=[[lair, first(stones)], [first(stones), camp]])]", False),
        ("count(in_sight(lair))", 16),
        ("groups([lair, camp] + lair.neighbours)", [["lair", "b3"], ["camp"]]),
        ("connected(lair, [camp] + lair.neighbours)", ["b3"]),
    ],
)
def test_an_expression_has_its_value(trial, expression, expected):
    assert trial.value(expression, PIECES) == expected


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("ace.wrth", 'an ace has no field "wrth"; did you mean "worth"?'),
        ("crads", 'did you mean "cards"?'),
        ("card", "is a kind"),
        ("ace + 1", "cannot add a number to an ace"),
        ("ace == 3", "can never be a number"),
        ("cards[0]", "items count from 1"),
        ("count(ace)", "expected a list"),
        ("numbers(1)", '"most" is missing'),
        ("options.fog", 'there is no option "fog"'),
        ("1 +", "is not an expression"),
        ("2 ** 9999", "the signs of arithmetic"),
        ("ace.__class__", 'no field "__class__"'),
        ("'{0.id}'.format(ace)", "only a function or query"),
        ("__import__('os')", 'no function or query "__import__"'),
        ("(lambda: 1)", "nothing written like this"),
        ("f'{ace}'", "nothing written like this"),
        ("[S for d in cards]", 'nothing called "S"'),
        ("'a' * 999", "expected a number"),
    ],
)
def test_a_bad_expression_is_refused_at_load_with_its_line(trial, expression, message):
    [(line, said)] = trial.problems(PIECES + f'    play:\n      - let: {{x: "{expression}"}}\n')
    assert line == 15
    assert message in said
