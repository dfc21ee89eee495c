"""Outbreak's and Conquest's examples notice when a rule is taken out, and crates stay secret."""

import re

import pytest

from game import Match, ScenarioError, load_scenario, make_bot
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.studio.examples import load_suite

# For each numbered rule: a file, words that carry the rule, and what stands there without it.
WITHOUT = {
    1: ("outbreak/county.yaml", "midlands: 5", "midlands: 4"),
    2: ("outbreak/crates.yaml", "has: {bullets: 2}", "has: {bullets: 1}"),
    3: ("outbreak/groups.yaml", "in [family, town, inmates, lawmen]", "in [family, town, inmates]"),
    4: ("outbreak/scenario.yaml", "  - build_first_tower\n", ""),
    5: ("outbreak/groups.yaml", "me.group: group, group.owner: me", "me.group: family"),
    6: ("outbreak/walkers.yaml", "3: 11", "3: 8"),
    7: ("outbreak/setup.yaml", "claimed.figures: figures", "claimed.figures: 1"),
    8: ("outbreak/walkers.yaml", "(round - 1) * players", "0 * players"),
    9: ("outbreak/walkers.yaml", "add: {region.figures: amount}", "set: {region.figures: amount}"),
    10: ("outbreak/events.yaml", "- happen: {card, me}", "- say: Nothing."),
    11: ("outbreak/famines.yaml", "min(amount, region.figures - 1)", "amount"),
    12: ("outbreak/turn.yaml", " + zone_bonuses(me)", ""),
    13: ("outbreak/crates.yaml", "    per_turn: 1\n", ""),
    14: ("outbreak/turn.yaml", "r.figures > 1", "r.figures > 0"),
    15: ("outbreak/battle.yaml", "attack[n] > defence[n]", "attack[n] >= defence[n]"),
    16: ("outbreak/turn.yaml", "if: conquered", "if: true"),
    17: ("outbreak/gear.yaml", "add: tower_bonus", "add: 0"),
    18: ("outbreak/walkers.yaml", "add: bonus_against_walkers", "add: 0"),
    19: ("outbreak/walkers.yaml", "die <= highest", "die < highest"),
    20: ("outbreak/crates.yaml", "by.hand if by else supply", "supply"),
    21: ("outbreak/turn.yaml", "add: {regroups_made: 1}", "add: {regroups_made: 0}"),
    22: ("outbreak/scenario.yaml", "do: [final_outbreak]", "do: [{say: Nothing.}]"),
    23: ("outbreak/scoring.yaml", "count(regions_of(each)), ", ""),
    24: ("outbreak/groups.yaml", "if: count(living) == 1", "if: false"),
    25: ("conquest/setup.yaml", "options.walker_side or players == 5", "players == 4"),
    26: ("conquest/setup.yaml", "3: 25", "3: 26"),
    27: ("conquest/scenario.yaml", "- lead_group: me", "- offer: {phase: attacking, to: me}"),
    28: ("conquest/scenario.yaml", "round == options.round_limit", "round >= options.round_limit"),
    29: ("outbreak/turn.yaml", "if options.generous", "if false"),
    30: ("outbreak/powers.yaml", "while: options.group_powers", "while: false"),
}


def edited(name, old, new):
    text = (shipped_folder() / name).read_text(encoding="utf-8")
    assert old in text
    return Content([shipped_folder()], {name: text.replace(old, new, 1).encode()})


@pytest.mark.slow
@pytest.mark.parametrize("rule", range(1, 31))
def test_an_example_fails_without_the_rule(rule):
    file, old, new = WITHOUT[rule]
    suite = load_suite(edited(f"scenarios/{file}", old, new), f"scenarios/{file.split('/')[0]}")
    problems = [problem for example in suite.examples if str(rule) in example.rules for problem in suite.run(example)]
    # The rules still compile, so it is an example's own line that objects.
    assert any("examples" in problem.where.file or "the example" in problem.message for problem in problems)


def test_every_event_has_an_example():
    scenario = load_scenario("outbreak")
    names = [example.name for example in load_suite(scenario.content, scenario.folder).examples]
    events = [thing.c_name for thing in scenario.world.kinds["event"]]
    assert len(events) == 28
    assert [event for event in events if not any(event in name for name in names)] == []


def test_a_region_with_no_zone_is_named():
    content = edited("maps/outbreak.tmx", '<property name="zone" value="pinewood"/>', "")
    with pytest.raises(ScenarioError, match='"Wolf Hollow" needs the property "zone"'):
        load_from(content, "scenarios/outbreak")


@pytest.mark.parametrize("name", ["outbreak", "conquest"])
def test_nothing_public_tells_what_is_in_a_crate(name):
    match, bot, trades = Match(load_scenario(name), 3, seed=2, watched=True), make_bot("normal", 2), 0
    while match.result is None and trades < 2:
        question = show.question(match)
        seen = [question.prompt, *(f"{o.title} {o.text} {o.reason}" for o in question.offers if not o.secret)]
        seen += [repr(beat.event(None)) for beat in show.beats(match)]
        if any(offer.action == "trade" for offer in question.offers):
            seen.append(repr(show.table(match, None)))
        text = " ".join(seen)
        assert not any(words in text for words in ("crate with", "small_crate", "large_crate", "'Hidden bullets'"))
        move = bot.choose(match)
        trades += move.action == "trade"
        match.play(move)
    assert trades == 2


def test_tooltips_name_exactly_the_maps_barriers_and_routes():
    def pairs(board, kind):
        return {frozenset((link.a, link.b)) for link in board.links if link.kind == kind}

    scenario = load_scenario("outbreak")
    text = (shipped_folder() / "maps/outbreak.tmx").read_text(encoding="utf-8")
    bare = re.sub(r'<object [^>]*type="barrier".*?</object>', "", text, flags=re.DOTALL)
    opened = load_from(Content([shipped_folder()], {"maps/outbreak.tmx": bare.encode()}), "scenarios/outbreak").board
    looks = {id: space.look for id, space in show.table(Match(scenario, 2, seed=1), None).spaces.items()}
    cut = pairs(opened, "border") - pairs(scenario.board, "border")
    for mark, joined in (("(the crosses)", cut), ("(the dots)", pairs(scenario.board, "route"))):
        lines = [(id, line) for id, look in looks.items() for line in look.text.split("\n") if mark in line]
        named = {(id, other) for id, line in lines for other, look in looks.items() if look.name in line}
        assert joined and named == {(a, b) for pair in joined for a in pair for b in pair - {a}}


def test_the_button_for_trading_is_the_same_whatever_the_crates_hold():
    match, bot, words = Match(load_scenario("conquest"), 3, seed=2), make_bot("normal", 2), {}
    while match.result is None:
        for offer in show.question(match).offers:
            if offer.action == "trade":
                crates = len(show.table(match, None).seats[match.to_act].cards)
                assert words.setdefault(crates, (offer.title, offer.text)) == (offer.title, offer.text)
        match.play(bot.choose(match))
        if len(words) > 3:
            break
    assert words[1][0] == "Open crates to trade"


def test_conquests_bots_spread_their_first_figures():
    match, bot = Match(load_scenario("conquest"), 4, seed=1), make_bot("normal", 1)
    while show.is_chore(match):
        match.play(bot.choose(match))
    counts = [space.look.count for space in show.table(match, None).spaces.values()]
    assert max(counts) <= 5 and sum(count > 1 for count in counts) >= 16
