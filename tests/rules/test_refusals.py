"""Which actions are greyed out, and which are out of sight."""

import pytest

from game.engine import show

RULES = """
phases: {acting: {}}
actions:
  rest: {during: acting, ends_phase: true}
  sleep: {during: acting, ends_phase: true}
pieces:
  lamp:
    actions:
      rub:
        during: acting
        if: it.place == me
        needs: [{that: round > 5, else: It is too early.}]
play:
  - move: {piece: lamp, to: "seats[HOLDER]"}
  - offer: {phase: acting, to: first(seats)}
  - end: over
"""


@pytest.mark.parametrize(("holder", "reasons"), [("1", ["It is too early."]), ("2", [])])
def test_the_action_of_a_piece_is_hidden_by_its_if_whatever_else_it_needs(trial, holder, reasons):
    offers = show.question(trial.match(RULES.replace("HOLDER", holder))).offers
    assert [offer.reason for offer in offers if offer.action == "rub"] == reasons
