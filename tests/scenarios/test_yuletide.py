"""The house's examples notice when a rule is taken out. It keeps its secrets, and bots finish it."""

import re

import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from
from game.rules.runtime.values import Site
from game.rules.words.boards.rooms import neighbours_at, open_doors
from game.studio.examples import load_suite

FOLDER = "scenarios/yuletide"

# For each numbered rule and ruling: a file, words that carry it, and what stands there without it.
WITHOUT = {
    "1": ("rolls.yaml", "is: value_of(who, trait)", "is: 2"),
    "2": ("traits.yaml", "min(amount, top_space - who[trait])", "min(amount, top_space - 1 - who[trait])"),
    "3": ("damage.yaml", "mental: [knowledge, sanity]", "mental: [might, speed]"),
    "4": ("traits.yaml", "who[trait] if haunt else who[trait] - 1", "who[trait]"),
    "5": ("setup.yaml", "if g.colour not in [e.colour for e in party +", "if g not in [e for e in party +"),
    "6": ("setup.yaml", "each.birthday >= today", "each.birthday > today"),
    "7": ("trading.yaml", "that: not me.traded", "that: true"),
    "8": ("movement.yaml", "at_least_one=not who.has_moved", "at_least_one=false"),
    "9": ("discovery.yaml", "who.done: true, ", ""),
    "10": ("discovery.yaml", "if doors_left(site)]", "if true]"),
    "11": ("cards.yaml", "who}\n          - bury: card", "who}"),
    "12": ("trading.yaml", " and what not in used_cards", ""),
    "13": ("haunt.yaml", " or omens_drawn == count(omens)", ""),
    "14": ("cards.yaml", "if: not revealer", "if: true"),
    "15": ("attacks.yaml", "if ready(w)]", "if true]"),
    "16": ("damage.yaml", "    per_turn: 1\n", ""),
    "17": ("damage.yaml", "if: not who.evil", "if: true"),
    "18": ("monsters.yaml", "max(1, total)", "total"),
    "19": ("haunts/krampus.yaml", "count: 5", "count: 6"),
    "G1": ("traits.yaml", "who[t] < start_of(who, t)", "who[t] != start_of(who, t)"),
    "G2": ("haunt.yaml", "else first(explorers_after(stranger))", "else stranger"),
    "G3": ("setup.yaml", "best(party - [stranger], ", "best(party, "),
    "G4": ("haunts/naughty.yaml", "3: 2, 4: 3, 5: 4", "3: 2, 4: 2, 5: 4"),
    "G5": ("traits.yaml", "      - heal: who\n", ""),
    "G6": ("trading.yaml", "what is belonging and", "what is card and"),
    "G7": ("discovery.yaml", "- if: setting_up", "- if: false"),
    "G8": ("haunt.yaml", "and basement_shut, do: [open_the_basement]}", "and false, do: [open_the_basement]}"),
    "G9": ("discovery.yaml", "who.done: true, ", ""),
    "G10": ("monsters.yaml", "- remove: monster", "- say: Nothing."),
    "G11": ("events/trials_of_mind.yaml", "on_same_floor(who) - [who] + [who]", "on_same_floor(who)"),
    "G12": ("monsters.yaml", "able: [m for m in waiting", "able: [m for m in monsters"),
    "G13": ("attacks.yaml", "[m for m in monsters if not m.stunned]", "monsters"),
    "G14": ("omens.yaml", "              - cancel", "              - stop"),
    "G15": ("haunts/toys.yaml", "omens: [armor]", "omens: []"),
    "T1": ("haunts/toys.yaml", "(0 if options.fewer_toys else 1)", "0"),
    "T2": ("haunts/toys.yaml", " and not pieces(r, toy)", ""),
    "T3": ("haunts/toys.yaml", "attack_trait_of: sanity", "attack_trait_of: might"),
    "T4": ("haunts/toys.yaml", "that: me.place == stranger.place", "that: true"),
    "T5": ("haunts/toys.yaml", "    title: Pick up a toy\n", "    title: Pick up a toy\n    per_turn: 1\n"),
    "T6": ("haunts/toys.yaml", "toy not in toys_just_stunned or", "true or"),
    "T7": ("haunts/toys.yaml", "toy_waking_dice: 2", "toy_waking_dice: 1"),
    "T8": ("haunts/toys.yaml", "slow=slow_rooms(toy), ", ""),
    "T9": ("haunts/toys.yaml", "furnished: false", "furnished: true"),
    "T10": ("haunts/toys.yaml", "if: not exits", "if: false"),
    "T11": ("haunts/toys.yaml", "by=each.cost)", "by=-each.cost)"),
    "T12": ("haunts/toys.yaml", "if: not evil_toys", "if: not monsters"),
    "T13": ("haunts/toys.yaml", "count(pieces(it.place, toy)) - 1", "0"),
    "T14": ("haunts/toys.yaml", "[haunt] + explorers_after(revealer)", "explorers_after(revealer) + [haunt]"),
    "T15": ("haunts/toys.yaml", "t.bundle.place is corpse", "false"),
    "B1": ("haunts/bells.yaml", "storey: upper, ", "storey: basement, "),
    "B2": ("haunts/bells.yaml", "5: 4, 6: 3}", "5: 4, 6: 4}"),
    "B3": ("haunts/bells.yaml", "    if: heroes\n", "    if: false\n"),
    "B4": ("haunts/bells.yaml", "Soundproofed Room.\n      - cancel", "Soundproofed Room."),
    "B5": ("haunts/bells.yaml", "and dropped_bells_in(room)", "and loose_bells_in(room)"),
    "B6": ("haunts/bells.yaml", "pieces(room, bell) if not b.silenced", "pieces(room, bell)"),
    "B7": ("haunts/bells.yaml", "    per_turn: 1\n", ""),
    "B8": ("haunts/bells.yaml", "if: pieces(hero, bell)", "if: total and pieces(hero, bell)"),
    "B9": ("haunts/bells.yaml", "add: {bell_clock: 1}", "add: {bell_clock: 0}"),
    "B10": ("haunts/bells.yaml", '{bell_clock}.", sound: dread', '{bell_clock}.", seen_by: traitor'),
    "V1": ("haunts/tree.yaml", "best(groups(vine_rooms), by=count(each))", "vine_rooms"),
    "V2": ("haunts/tree.yaml", "  - {after: lay_room, do: [test_the_vines]}\n", ""),
    "V3": ("haunts/tree.yaml", "count(beds) < 2 * tree_plants", "true"),
    "V4": ("haunts/tree.yaml", "{3: 5, 4: 6, 5: 7, 6: 8}", "{3: 6, 4: 6, 5: 7, 6: 8}"),
    "V5": ("haunts/tree.yaml", "if: not me.evil and pieces(me, card)", "if: pieces(me, card)"),
    "V6": ("haunts/tree.yaml", "rummage_damage: 1", "rummage_damage: 2"),
    "V7": ("haunts/tree.yaml", " and c != dog", ""),
    "V8": ("haunts/tree.yaml", "(who.evil or what.place == traitor)", "who.evil"),
    "V9": ("haunts/tree.yaml", "- destroy: first(pieces(bed, mistletoe_vine))", "- say: Nothing."),
    "V10": ("haunts/tree.yaml", "winner is mistletoe_vine and attacking", "winner is mistletoe_vine"),
    "V11": ("omens.yaml", "who is explorer or not who.rooted", "true"),
    "V12": ("haunts/tree.yaml", " and 0 not in last_dice", ""),
    "N1": ("haunts/naughty.yaml", "omens: [book, skull]", "omens: [book]"),
    "N2": ("haunts/naughty.yaml", "if: haunt_omen.place != traitor", "if: false"),
    "N3": ("haunts/naughty.yaml", "in: heroes", "in: living"),
    "N4": ("haunts/naughty.yaml", "{if: who.place in food_rooms,", "{if: false,"),
    "N5": ("haunts/naughty.yaml", "knows(meal_rule), add: food_rooms", "false, add: food_rooms"),
    "N6": ("haunts/naughty.yaml", "if: who == traitor and lure, to: walk_to_lure", "if: false, to: walk_to_lure"),
    "N7": ("haunts/naughty.yaml", "add: {drowsy_dice: dice}", "set: {drowsy_dice: dice}"),
    "N8": ("haunts/naughty.yaml", "- damage_dice: {dice, who: traitor", "- room_damage: {dice, who: traitor"),
    "N9": ("haunts/naughty.yaml", "set: {me.attacked: true}", "set: {me.attacked: false}"),
    "N10": ("haunts/naughty.yaml", "not who.evil and pieces(what, gift_tag)", "false"),
    "N11": ("haunts/naughty.yaml", "attacker is coal and", "attacker is coal and result > 0 and"),
    "N12": ("haunts/naughty.yaml", "fresh_food: none, ", ""),
    "K1": ("haunts/krampus.yaml", "sack.pieces) >= sackful", "sack.pieces + krampus_demon.hoard.pieces) >= sackful"),
    "K2": ("haunts/krampus.yaml", "in: first(cards, bought)", "in: krampus_demon.hoard.pieces"),
    "K3": ("haunts/krampus.yaml", "krampus_traitor\n    per_turn: 1", "krampus_traitor"),
    "K4": ("haunts/krampus.yaml", "if: who == krampus_demon", "if: who == krampus_demon and purpose != for_defence"),
    "K5": ("haunts/krampus.yaml", "if o.place is explorer]", "if o.place == traitor]"),
    "K6": ("haunts/krampus.yaml", "w.place is explorer and not w.met", "not w.met"),
    "K7": ("haunts/krampus.yaml", "- if: count(heroes) == 1", "- if: true"),
    "K8": ("haunts/krampus.yaml", "- if: count(heroes) == 1", "- if: false"),
    "K9": ("haunts/krampus.yaml", "- move: {piece: unmet, to: heir}", "- remove: unmet"),
    "K10": ("haunts/krampus.yaml", " and not was_given(card)]", "]"),
    "K11": ("haunts/krampus.yaml", "set: {its_wish.met: false}", "say: Nothing."),
    "K12": ("haunts/krampus.yaml", " and not pieces(room, searched_token)", ""),
    "K13": ("haunts/krampus.yaml", " and loser.place == winner.place", ""),
    "K14": ("haunts/krampus.yaml", "has: {might: 5,", "has: {fragile: true, might: 5,"),
    "K15": ("haunts/krampus.yaml", "if: not unnumbered", "if: true"),
    "K16": ("haunts/krampus.yaml", "for card in pieces(who, item) if", "for card in pieces(who, card) if"),
}


@pytest.fixture(scope="module")
def house():
    return load_scenario("yuletide")


def decisions(house, players, seed, level="normal"):
    match, bot = Match(house, players=players, seed=seed, options={"haunt": "bells"}), make_bot(level, seed)
    while match.result is None:
        yield match
        match.play(bot.choose(match))


def test_every_rule_and_ruling_is_tried_without():
    lasts = {"": 19, "G": 15, "T": 15, "B": 10, "V": 12, "N": 12, "K": 16}
    assert list(WITHOUT) == [f"{prefix}{n}" for prefix, last in lasts.items() for n in range(1, last + 1)]


@pytest.mark.slow
@pytest.mark.parametrize("rule", WITHOUT)
def test_an_example_fails_without_the_rule(rule):
    file, old, new = WITHOUT[rule]
    name = f"{FOLDER}/{file}"
    text = (shipped_folder() / name).read_text(encoding="utf-8")
    assert old in text
    suite = load_suite(Content([shipped_folder()], {name: text.replace(old, new, 1).encode()}), FOLDER)
    problems = (problem for example in suite.examples if rule in example.rules for problem in suite.run(example))
    # The rules still compile, so it is an example's own line that objects.
    assert any("examples" in problem.where.file or "the example" in problem.message for problem in problems)


def test_every_card_and_ending_is_named_in_an_example(house):
    files = (shipped_folder() / FOLDER / "examples").glob("*.yaml")
    words = {word for file in files for word in re.findall(r"\w+", file.read_text(encoding="utf-8"))}
    cards = house.world.kinds["card"]
    names = {name for name, thing in house.world.things.items() if thing in cards}
    endings = set(house.presentation.endings)
    assert names and endings
    assert (names | endings) - words == set()


def test_the_order_of_the_decks_shows_nowhere(house):
    piles = [house.world.things[name] for name in ("room_stack", "omen_deck", "item_deck", "event_deck")]

    def seen(match):
        seat = match.to_act
        moves = [move.key for move in match.legal_moves()]
        return match.view(seat), moves, show.table(match, seat), show.pages(match, seat)

    for number, match in enumerate(decisions(house, 4, 3)):
        if number % 8 == 0:
            twin = match.copy()
            for pile in piles:
                twin.state.slots[pile.f_pieces] = twin.state.slots[pile.f_pieces][::-1]
            assert seen(twin) == seen(match)


def beats_of_the_reveal(house, haunt, players, seed):
    """What happens in the move that starts this haunt."""
    match = Match(house, players=players, seed=seed, options={"haunt": haunt}, watched=True)
    bot = make_bot("normal", seed)
    while match.state.slots[house.world.state["haunt"]] is None:
        show.beats(match)
        match.play(bot.choose(match))
    return show.beats(match)


def revealed(house, haunt):
    """A match of three at the first turn of this haunt, and the traitor's seat."""
    match, bot = Match(house, players=3, seed=1, options={"haunt": haunt}), make_bot("normal", 1)
    state = house.world.state
    while not (match.state.slots[state["haunt"]] and any(move.action == "end_turn" for move in match.legal_moves())):
        match.play(bot.choose(match))
    return match, match.state.seat_of(match.state.slots[state["traitor"]]).seat


@pytest.mark.parametrize("haunt", ["bells", "tree", "naughty", "krampus"])
def test_each_side_reads_only_its_own_book(house, haunt):
    match, traitor = revealed(house, haunt)
    for seat in (0, 1, 2, None):
        own = set() if seat is None else {f"{haunt}_traitor" if seat == traitor else f"{haunt}_heroes"}
        assert {page.id for page in show.pages(match, seat)} & {f"{haunt}_traitor", f"{haunt}_heroes"} == own


@pytest.mark.parametrize("haunt", ["bells", "tree", "naughty", "krampus"])
def test_the_reveal_names_the_haunt_then_the_traitor_then_the_public_rules(house, haunt):
    events = [beat.event(None) for beat in beats_of_the_reveal(house, haunt, players=3, seed=1)]
    *_, story, traitor, rules = (event.title for event in events if getattr(event, "wait", False))
    assert story == house.world.things[haunt].c_name
    assert traitor.endswith("is the traitor")
    assert rules == "What everyone knows"


def test_only_heroes_are_told_what_it_takes_to_grab_a_bell(house):
    match, traitor = revealed(house, "bells")
    for seat in (0, 1, 2, None):
        assert ("to grab" in repr(show.table(match, seat))) == (seat not in (traitor, None))


def test_the_numbers_under_the_gifts_show_nowhere(house):
    match, _ = revealed(house, "krampus")
    twin, numbers = match.copy(), house.world.things["hidden_numbers"].f_pieces
    twin.state.slots[numbers] = twin.state.slots[numbers][::-1]
    for seat in (0, 1, 2, None):
        assert (twin.view(seat), show.table(twin, seat)) == (match.view(seat), show.table(match, seat))


@pytest.mark.parametrize("haunt", ["bells", "naughty", "krampus"])
def test_the_table_can_be_drawn_at_every_moment_of_a_reveal(house, haunt):
    tables = [beat.table(None) for beat in beats_of_the_reveal(house, haunt, players=4, seed=2)]
    assert len(tables[-1].panels) > len(tables[0].panels)


def test_remembered_open_doors_are_those_of_the_house_as_it_lies(house):
    for seed in range(4):
        for match in decisions(house, 5, seed, "random"):
            graph = match.state.graph
            doors = [(room, side) for room in graph.spaces for side in graph.open_sides(room)]
            assert list(open_doors(match.state, graph.spaces)) == doors


def test_a_room_painted_in_the_map_joins_the_stack():
    text = (shipped_folder() / "maps/house.tmx").read_text(encoding="utf-8")
    attic = (
        '<object id="9000" name="Attic" type="room" x="2368" y="2432" width="320" height="320"><properties>'
        '<property name="doors" value="NS"/><property name="floors" value="upper"/>'
        '<property name="symbol" value="item"/></properties></object><object id="1" '
    )
    painted = {"maps/house.tmx": text.replace('<object id="1" ', attic).encode()}
    world = load_from(Content([shipped_folder()], painted), FOLDER).world
    assert world.things["attic"] in world.slots[world.things["room_stack"].f_pieces]


def test_normal_bots_finish_the_bells_and_each_side_wins_some(house):
    endings = set()
    for seed in range(24):
        *_, match = decisions(house, 3 + seed % 4, seed)
        endings.add(match.result.ending)
    assert {"bells_silenced", "bells_endless_night"} <= endings
    assert "round_limit" not in endings


def test_a_site_foretells_the_rooms_that_its_doors_will_meet(house):
    laid = 0
    for match in decisions(house, 4, 2, "random"):
        state = match.state
        for site in (choice for move in match.legal_moves() for choice in move.choices if isinstance(choice, Site)):
            graph = state.graph.laying(site.c_room, site.placement)
            linked = {end for join in graph.joins if site.c_room in join[:2] for end in join[:2]}
            assert set(neighbours_at(state, site)) - linked == set(graph.near[site.c_room]) - linked
            laid += 1
    assert laid > 20
