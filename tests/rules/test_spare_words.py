"""Keys that no shipped game uses, and that others will."""

from game.engine import show

LAMPS = """
    state: {rung: 0}
    kinds: {lamp: {plural: lamps, fields: {oil: 1}}}
    pieces: {tall: {is: lamp, has: {oil: 10}}, short: {is: lamp}}
    queries: {glow: 0}
    modifiers: [{each: lamp, change: glow, add: it.oil}]
    procedures: {ring: []}
    triggers: [{each: lamp, after: ring, do: [{add: {rung: it.oil}}]}]
    phases: {main: {once: true}}
    actions: {snuff: {each: lamp, during: main, do: [{set: {it.oil: 0}}]}}
    play:
      - ring
      - offer: {phase: main, to: seat_1}
      - add: {rung: 100 * glow}
      - end: over
"""


def test_each_gives_a_trigger_a_modifier_or_an_action_to_every_thing_of_a_kind(trial):
    match = trial.match(LAMPS)
    assert [move.args for move in match.legal_moves()] == [{"it": "tall"}, {"it": "short"}]
    trial.play(match, "snuff", it="tall")
    assert match.view(None)["state"]["rung"] == 11 + 100


def test_a_secret_question_is_asked_though_it_has_one_answer(trial):
    match = trial.match("""
        play:
          - ask: {who: seat_2, secret: true, answers: {fold: {label: Fold, text: Give up the hand.}}}
          - end: over
    """)
    question = show.question(match)
    assert (question.seat, question.secret, question.offers[0].text) == (1, True, "Give up the hand.")


def test_a_one_way_link_has_no_way_back(trial):
    match = trial.match("""
        spaces: {lair: {}, camp: {}}
        state: {out: any}
        play:
          - link: {from: lair, to: camp, one_way: true}
          - set: {out: "[camp in lair.neighbours, lair in camp.neighbours]"}
          - end: over
    """)
    assert match.view(None)["state"]["out"] == [True, False]
