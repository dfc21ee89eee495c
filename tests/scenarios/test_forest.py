"""The forest's examples notice when a rule is taken out, and its map is its board."""

import re

import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.studio.examples import load_suite

FOLDER = "scenarios/forest"

# For each numbered rule: a file, words that carry the rule, and what stands there without it.
WITHOUT = {
    1: ("setup.yaml", "if not c.owner and c not in", "if c not in"),
    2: ("setup.yaml", "if: total == best_roll", "if: not leaders"),
    3: ("scenario.yaml", "in: seats_after(witch)", "in: seats"),
    4: ("setup.yaml", "from: empty or unused", "from: item_spots"),
    5: ("figures.yaml", "starts_in: lair", "starts_in: camp"),
    6: ("/maps/examples/glade.tmx", "13,13,0,13,13,13,13,0,", "13,13,0,0,13,13,13,0,"),
    7: ("survivors.yaml", "max(1, me.die - me.wounds)", "me.die"),
    8: ("survivors.yaml", "may_stop_at=unlit_runes + safe_zones", "may_stop_at=spaces"),
    9: ("survivors.yaml", "final: true", "final: false"),
    10: ("survivors.yaml", "places(ghouls + [witch, shadow])", "places([shadow])"),
    11: ("witch.yaml", "witch_steps: 6", "witch_steps: 60"),
    12: ("witch.yaml", "hurried_steps if a_rune_is_being_lit else witch_steps", "witch_steps"),
    13: ("/maps/examples/glade.tmx", 'type="teleport"', 'type="name"'),
    14: ("survivors.yaml", "else [lair, camp]", "else [lair]"),
    15: ("survivors.yaml", "safe_turns: 2", "safe_turns: 99"),
    16: ("survivors.yaml", " and (me.place in unlit_runes or me.place is safe_zone)", ""),
    17: ("runes.yaml", "3 if options.slow_runes else 2", "1"),
    18: ("survivors.yaml", "{me.moved: true, me.kindling: 0}", "{me.moved: true}"),
    19: ("survivors.yaml", "if: me.place == camp", "if: false"),
    20: ("witch.yaml", "if: not survivors", "if: false"),
    21: ("scenario.yaml", "if: round == options.round_limit", "if: false"),
    22: ("witch.yaml", "piece: [witch, victim], to: lair", "piece: victim, to: lair"),
    23: ("witch.yaml", "victim.misses_turn: true", "victim.misses_turn: false"),
    24: ("ghouls.yaml", "unlit_runes - places(survivors)", "unlit_runes - runes"),
    25: ("ghouls.yaml", "if: total % 2 == 0", "if: true"),
    26: ("ghouls.yaml", "me.slippery: true", "me.slippery: false"),
    27: ("survivors.yaml", "told_apart_by=places(items)", "told_apart_by=[]"),
    28: ("items.yaml", "- remove: item", "- say: Nothing."),
    29: ("survivors.yaml", "if: me.die == stealing_roll", "if: false"),
    30: ("items.yaml", "set: {me.wounds: 0}", "subtract: {me.wounds: 1}"),
    31: ("items.yaml", "saved.slippery: true", "saved.slippery: false"),
    32: ("items.yaml", "witch.stunned: stunned_turns", "witch.stunned: 0"),
    33: ("items.yaml", "move: {piece: witch, to: lair}", "say: Nothing."),
    34: ("witch.yaml", "leaps=through_the_trees if witch.power == 1 else []", "leaps=[]"),
    35: ("powers.yaml", "move: {piece: one, to: there}", "say: Nothing."),
    36: ("survivors.yaml", "set: {me.misses_turn: true}", "say: Nothing."),
    37: ("powers.yaml", "if: shadow.rounds_left <= 0", "if: false"),
    38: ("powers.yaml", "that: victim.wounds < most_wounds", "that: true"),
    39: ("powers.yaml", "not options.gentle_witch or victim.place", "victim.place"),
    40: ("runes.yaml", "not options.earn_the_exit", "true"),
    41: ("runes.yaml", "3 if options.slow_runes else 2", "2"),
    42: ("powers.yaml", "plain_squares if options.gentle_witch", "plain_squares if false"),
}


def edited(file, old, new):
    name = file[1:] if file.startswith("/") else f"{FOLDER}/{file}"
    text = (shipped_folder() / name).read_text(encoding="utf-8")
    assert old in text
    return name, text.replace(old, new)


@pytest.mark.slow
@pytest.mark.parametrize("rule", range(1, 43))
def test_an_example_fails_without_the_rule(rule):
    name, text = edited(*WITHOUT[rule])
    if rule == 13:
        text = re.sub(r'.*type="name".*\n', "", text)
    suite = load_suite(Content([shipped_folder()], {name: text.encode()}), FOLDER)
    problems = [problem for example in suite.examples if str(rule) in example.rules for problem in suite.run(example)]
    assert problems
    # The rules still compile, so it is an example's own line that objects.
    assert all("examples" in problem.where.file or "the example" in problem.message for problem in problems)


def test_moving_a_teleport_in_the_map_moves_its_link():
    def teleports(scenario):
        return {frozenset((link.a, link.b)) for link in scenario.board.links if link.kind == "teleport"}

    name = "maps/examples/glade.tmx"
    rules = edited("scenario.yaml", "map: forest.tmx", "map: examples/glade.tmx")
    moved = edited(f"/{name}", 'type="teleport" x="1440"', 'type="teleport" x="960"')
    before, after = (
        load_from(Content([shipped_folder()], {file: text.encode() for file, text in files}), FOLDER)
        for files in ([rules], [rules, moved])
    )
    assert teleports(before) == {frozenset(("a1", "p1"))}
    assert teleports(after) == {frozenset(("a1", "k1"))}


def test_the_board_keeps_its_distances():
    scenario = load_scenario("forest")
    near, things, kinds = scenario.world.graph.near, scenario.world.things, scenario.world.kinds

    def steps_from(start):
        steps, queue = {start: 0}, [start]
        for space in queue:
            for other in near[space]:
                if other not in steps:
                    steps[other] = steps[space] + 1
                    queue.append(other)
        return steps

    runes, zones, spots = (kinds[name] for name in ("rune", "safe_zone", "item_spot"))
    from_lair = steps_from(things["lair"])
    assert (len(near[things["camp"]]), len(runes), len(zones), len(kinds["teleport"])) == (4, 4, 3, 4)
    assert from_lair[things["camp"]] > 12
    assert len(spots) >= 8
    assert all(from_lair[spot] > 6 for spot in spots)
    assert all(steps_from(a)[b] > 6 for a in zones for b in zones if a is not b)
    assert all(len(others) >= 2 for others in near.values())


@pytest.mark.parametrize("board", ["marsh", "ridge"])
def test_bots_finish_games_on_the_other_boards_and_break_no_rule(board):
    scenario = load_scenario("forest", board)
    assert len(scenario.world.kinds["item_spot"]) > len(scenario.world.kinds["item"])
    for seed, level in enumerate(("normal", "normal", "random")):
        match, bot = Match(scenario, seed=seed, options={"round_limit": 30}), make_bot(level, seed)
        while match.result is None:
            match.play(bot.choose(match))
            assert not match.broken_invariants()


def test_normal_bots_finish_their_games_and_each_side_wins_some():
    scenario, endings = load_scenario("forest"), []
    for seed in range(20):
        match, bot = Match(scenario, players=5, seed=seed), make_bot("normal", seed=seed)
        while match.result is None:
            match.play(bot.choose(match))
        endings.append(match.result.ending)
    assert {"escape", "all_ghouls"} <= set(endings)


def test_a_roll_names_its_roller_as_a_sentence_would():
    match, bot = Match(load_scenario("forest"), 5, seed=1, watched=True), make_bot("normal", 1)
    for _ in range(60):
        match.play(bot.choose(match))
    roll = next(e for beat in show.beats(match) if getattr(e := beat.event(None), "label", "") == "for her power")
    assert roll.roller == "The witch" and roll.text.startswith("The witch rolls for her power")
