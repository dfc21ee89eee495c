"""In the three haunts whose traitor has monsters, each book's rules stay with its side until they are used."""

import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.views.index import TableIndex

HEROES, TRAITOR = "heroes", "traitor"

# For each rule that only one book prints: that book, its title, and other words that would give it away.
RULES = {
    "tree": {
        "rummaging_rule": (HEROES, "Rummage Around", "rummag"),
        "trimming_rule": (HEROES, "Create a Decoration", "a decoration from", "a decoration of", "become a deco"),
        "decorating_rule": (HEROES, "Decorate the Tree", "decorate", " hang ", " hung", "your decoration"),
        "dancing_rule": (TRAITOR, "Dance Around the Tree", "dance", "vines join", "rooms joined", "rooms with vines"),
        "grave_vine_rule": (TRAITOR, "Rich soil", "wherever a hero dies"),
        "regrowth_rule": (TRAITOR, "New growth", "returns healed", "any vine", "no vine left"),
        "roots_rule": (TRAITOR, "Deep roots", "never move", "cannot be pushed"),
        "pruning_rule": (
            TRAITOR,
            "Tender stems",
            "destroys a vine",
            "this vine.",
            "moves. Any",
            "grows for the traitor. A",
        ),
        "kissing_rule": (TRAITOR, "Deadly Kiss", "the kiss", "kiss whom"),
        "embers_rule": (TRAITOR, "Brittle embers", "destroys a log", "fights for the traitor. Any"),
        "wildfire_rule": (TRAITOR, "Flying sparks", "new log", "spreads"),
    },
    "naughty": {
        "tasting_rule": (HEROES, "Looks Tasty", "pick up a plate", "food here to pick up", "picked up the food"),
        "offering_rule": (HEROES, "Make an Offering", "put a plate down", "leave a plate"),
        "meal_rule": (HEROES, "A heavy supper", " eats", " eat the", "eaten", "his mind", "your mind", "drowsy"),
        "cooking_rule": (HEROES, "Get More Food", "more food", "a plate appears"),
        "good_gift_rule": (HEROES, "Good Gift", "destroy the coal", "every coal creature"),
        "lure_rule": (TRAITOR, "A sweet tooth", "draws the traitor", "draws him", "can see this room", "must go to"),
        "glaring_rule": (TRAITOR, "Terrifying Glare", "glare", "leave a coal"),
        "soot_rule": (TRAITOR, "Soot gets everywhere", "crumble", "buries that many", "rolls its die"),
    },
    "krampus": {
        "searching_rule": (HEROES, "Find a Gift", "gifts to find", "may be hidden", "unsearched", "searched marker"),
        "giving_rule": (HEROES, "Wishes", "wish for", "a wish", "their wish", "hoping for", "give it to them"),
        "renumbering_rule": (HEROES, "Something else instead", "moves its number", "moved number"),
        "heir_rule": (HEROES, "A bequest", "hero who dies passes", "takes over your number"),
        "theft_rule": (TRAITOR, "Sticky fingers", "beats a hero", "whom he beats", "take nothing"),
        "spoils_rule": (TRAITOR, "Dead men's pockets", "all their items"),
        "sack_rule": (TRAITOR, "Filling the sack", "in the sack", "in his sack", "your sack", "fill the sack"),
        "snatching_rule": (TRAITOR, "Mine! Mine! MINE!", "snatch", "top omen"),
        "greed_rule": (TRAITOR, "Buying dice", "extra die", "buys a die", "buy dice", "more die each"),
    },
}
# Goals that are used only by winning.
GOALS = {
    "tree": {TRAITOR: ["kill every hero", "every hero is dead"]},
    "naughty": {HEROES: ["kill the traitor", "to kill him", "traitor is dead"], TRAITOR: ["kill every hero", "killed"]},
    "krampus": {TRAITOR: ["kill every hero", "every hero is dead"]},
}


@pytest.fixture(scope="module")
def house():
    return load_scenario("yuletide")


def state(match, name):
    return match.state.slots[match.scenario.world.state[name]]


def used(match, haunt):
    return {rule for rule in RULES[haunt] if state(match, f"{rule}_disclosed")}


def sides(match):
    traitor = match.state.seat_of(state(match, "traitor")).seat
    return {TRAITOR: traitor, HEROES: (traitor + 1) % match.players}


def haunted(house, haunt, seed, watched=True, **options):
    """A game between bots, at each decision from the start of the haunt to the last."""
    match = Match(house, 4, seed, {"haunt": haunt, **options}, watched=watched)
    bot = make_bot("normal", seed)
    while match.result is None:
        if state(match, "haunt"):
            yield match
        else:
            show.beats(match)
        match.play(bot.choose(match))


def seeds_that_use_every_rule(house, haunt):
    left = set(RULES[haunt])
    for seed in range(60):
        before_the_end = [used(match, haunt) for match in haunted(house, haunt, seed, watched=False)][-1]
        if left & before_the_end:
            yield seed, left & before_the_end
            left -= before_the_end
        if not left:
            return
    pytest.fail(f"no game used {left}")


@pytest.mark.parametrize("haunt", RULES)
def test_a_rule_shows_nowhere_on_the_other_side_until_it_is_used_and_is_then_explained(house, reader, haunt):
    looked_at = set()
    for seed, awaited in seeds_that_use_every_rule(house, haunt):
        for match in haunted(house, haunt, seed):
            seats, known = sides(match), used(match, haunt)
            # The log is read throughout, and the whole screen at each new sort of decision and each new rule.
            decision = match.to_act == seats[TRAITOR], match.state.decision.point
            new = decision not in looked_at
            looked_at.add(decision)
            clicked = new and any(move.action == "end_turn" for move in match.legal_moves())
            read = reader(match)
            beats = show.beats(match)
            for book, other in ((HEROES, TRAITOR), (TRAITOR, HEROES)):
                rules = {rule: words for rule, (own, *words) in RULES[haunt].items() if own == book}
                secrets = [word for rule in rules.keys() - known for word in rules[rule]] + GOALS[haunt].get(book, [])
                events = [beat.event(seats[other]) for beat in beats]
                log = " ".join(f"{getattr(event, 'title', '')} {event.text}" for event in events if event).casefold()
                assert [word for word in secrets if word.casefold() in log] == []
                if new or awaited & known:
                    assert read.mentions(seats[other], *secrets, refusals=clicked) == []
                for title in (rules[rule][0] for rule in awaited & known & rules.keys()):
                    assert title.casefold() in log
                    assert title in [page.title for page in show.pages(match, seats[other])]
            if not (awaited := awaited - known):
                break


@pytest.mark.parametrize("haunt", RULES)
def test_every_secret_rule_is_tested_and_is_in_its_own_book_from_the_start(house, haunt):
    match = next(haunted(house, haunt, 1))
    for book, seat in sides(match).items():
        [page] = [page for page in show.pages(match, seat) if page.id == f"{haunt}_{book}"]
        titles = [title for own, title, *_ in RULES[haunt].values() if own == book]
        assert all(f"- {title}" in page.text for title in titles)
    rules = house.secret_rules.items()
    assert {name for name, rule in rules if (rule.page or "").startswith(haunt)} == set(RULES[haunt])


@pytest.mark.parametrize("haunt", RULES)
def test_open_books_show_everyone_everything(house, reader, haunt):
    match = next(match for match in haunted(house, haunt, 1, open_books=True) if not state(match, "setting_up"))
    read = reader(match)
    assert all(read.mentions(None, title, refusals=False) for _, title, *_ in RULES[haunt].values())
    assert all(read.mentions(None, *words, refusals=False) for words in GOALS[haunt].values())


@pytest.mark.parametrize(("haunt", "sanity"), [("tree", 1), ("naughty", 2), ("krampus", 4)])
def test_heroes_cannot_read_a_trait_that_no_monster_has_rolled(house, haunt, sanity):
    match = next(match for match in haunted(house, haunt, 1) if not state(match, "setting_up"))
    monster = state(match, "monsters")[0].id

    def shown(seat):
        look = TableIndex(show.table(match, seat)).looks[monster]
        return [track.boxes[0] for track in look.tracks if track.name == "Sanity"]

    assert {book: shown(seat) for book, seat in sides(match).items()} == {HEROES: ["?"], TRAITOR: [str(sanity)]}


def test_a_variant_leaves_out_a_whole_haunt_by_its_one_file(tmp_path):
    folder = tmp_path / "scenarios/fewer"
    folder.mkdir(parents=True)
    files = ", ".join(f"haunts/{haunt}.yaml" for haunt in RULES)
    (folder / "scenario.yaml").write_text(f"language: 1\nextends: yuletide\nwithout: [{files}]\n")
    [haunts] = [option.choices for option in load_scenario(folder).about.options if option.id == "haunt"]
    assert list(haunts) == ["by_omen", "toys", "bells"]
