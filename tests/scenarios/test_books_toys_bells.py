"""What only one book of the bells prints stays with that side until it is used. The toys keep no secrets."""

import pytest

from game import Match, make_bot
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from

# The house, with the haunt begun at once. Every rule of the bells is then one move away, and the traitor has a monster.
STAGED = """
language: 1
extends: yuletide
name: Staged
pieces:
  lurker: {is: monster, name: a lurker, has: {might: 7, speed: 1, knowledge: 6, sanity: 8}}
actions:
  collapse: {during: explorer_turn, if: me == traitor, do: [{face_death: me}]}
triggers:
  - after: set_up
    do: [{turn: seat_2, do: [{jump_to: options.haunt}]}, start_haunt]
  - after: start_haunt
    if: haunt == bells
    do:
      - move: {piece: "[heroes[1], star_bell]", to: soundproofed_room}
      - move: {piece: chapel_bell, to: "heroes[1]"}
      - move: {piece: corpse_1, to: traitor.place}
      - move: {piece: tower_bell, to: corpse_1}
      - spawn: {monster: lurker, room: traitor.place}
"""
TRAITOR, HEROES = 0, (1, 2)
# For each printed rule: who may not know it, and the words that would give it away.
SECRETS = {
    "Grab the Ringing Bell": ((TRAITOR, None), ["grab", "roll its trait", "for it."]),
    "Stop the Music": ((TRAITOR, None), ["music", "silence", "3 bells", "of 3 bell", "carry your bell", "lie there"]),
    "The clock runs down": ((*HEROES, None), ["reaches 0", "at 0", "down to 0", "drops by", "it drops on"]),
    "Warp the Darkness": ((*HEROES, None), ["warp", "that many rooms"]),
    "Enjoy the Night": ((*HEROES, None), ["enjoy", "dropped bell"]),
    "The traitor rises again": ((*HEROES, None), ["rises again", "goes up by", "killed"]),
}


@pytest.fixture(scope="module")
def staged():
    folder = "scenarios/staged"
    return load_from(Content([shipped_folder()], {f"{folder}/scenario.yaml": STAGED.encode()}), folder)


def begun(scenario, haunt, **options):
    """At the first decision of the haunt's set-up."""
    match = Match(scenario, 3, seed=1, options={"haunt": haunt, "stranger_seat": 1, **options}, watched=True)
    while match.view(None)["state"]["haunt"] is None:
        match.play(match.legal_moves()[0])
    return match


def play(match, action):
    """Answers any other question on the way to the action."""
    while not (moves := [move for move in match.legal_moves() if move.action == action]):
        assert not any(move.action == "end_turn" for move in match.legal_moves())
        match.play(match.legal_moves()[0])
    match.play(moves[0])


def explained(read, seat):
    """The rules that have been announced, and are in the seat's book."""
    sources = read.sources(seat, refusals=False)
    return {title for title in SECRETS if title in sources["log"] and title in "".join(sources["pages"])}


def test_each_rule_of_the_bells_is_secret_until_it_is_used_and_is_then_explained(staged, reader):
    match = begun(staged, "bells")
    read, used = reader(match), set()
    for action, rule in [
        (None, None),
        ("grab_bell", "Grab the Ringing Bell"),
        ("stop_the_music", "Stop the Music"),
        ("end_turn", None),
        ("end_turn", "The clock runs down"),
        ("warp_the_darkness", "Warp the Darkness"),
        ("collapse", "The traitor rises again"),
        ("end_turn", None),
        ("trait", "Enjoy the Night"),
    ]:
        while action and action not in [move.action for move in match.legal_moves()]:
            match.play(match.legal_moves()[0])
        for seat in (TRAITOR, *HEROES, None):
            words = [
                word for title, (kept, words) in SECRETS.items() if title not in used and seat in kept for word in words
            ]
            assert read.mentions(seat, *words, refusals=seat in (TRAITOR, HEROES[0])) == []
        if action:
            play(match, action)
        used |= {rule} - {None}
        assert [explained(read, seat) for seat in (TRAITOR, *HEROES, None)] == [used] * 4
    assert used == set(SECRETS)


@pytest.mark.parametrize("open_books", [False, True])
def test_a_side_reads_its_own_rules_from_the_start_and_open_books_show_them_to_all(staged, reader, open_books):
    read = reader(begun(staged, "bells", open_books=open_books))
    for title, (kept, _) in SECRETS.items():
        for seat in (TRAITOR, *HEROES, None):
            assert bool(read.mentions(seat, title, refusals=False)) == (open_books or seat not in kept)


def test_heroes_learn_each_trait_of_a_monster_as_it_is_rolled(staged, reader):
    match = begun(staged, "bells")
    read = reader(match)
    for _ in range(2):
        play(match, "end_turn")
        assert read.mentions(HEROES[1], "Might 7 ·", "Speed 1 ·", "against 7", refusals=False) == []
    assert read.mentions(TRAITOR, "Might 7 · Speed 1 · Knowledge 6 · Sanity 8", refusals=False)
    play(match, "end_turn")
    play(match, "skip")
    assert read.mentions(HEROES[1], "Might ? · Speed 1 · Knowledge ? · Sanity ?", refusals=False)
    assert read.mentions(HEROES[1], "Might 7", "7 dice", refusals=False) == []
    play(match, "attack")
    assert read.mentions(HEROES[1], "turns out to have Might 7", refusals=False)
    assert read.mentions(HEROES[1], "Might 7 · Speed 1 · Knowledge ? · Sanity ?", refusals=False)


def test_open_books_show_a_monsters_traits(staged, reader):
    match = begun(staged, "bells", open_books=True)
    play(match, "end_turn")
    assert reader(match).mentions(None, "Might 7 · Speed 1 · Knowledge 6 · Sanity 8", refusals=False)


def test_with_no_traitor_every_seat_reads_all_about_the_toys(staged, reader):
    match, bot = begun(staged, "toys"), make_bot("normal", 1)
    read = reader(match)
    for seat in range(3):
        assert {"toys_story", "toys_heroes", "toys_monsters"} <= {page.id for page in show.pages(match, seat)}
        assert read.mentions(seat, "Banish Mischief", refusals=False)
    for _ in range(12):
        assert show.pages(match, 0) == show.pages(match, 1) == show.pages(match, 2)
        assert not show.question(match, (0, 1, 2)).left_out
        match.play(bot.choose(match))
    assert read.mentions(None, "Might 2 · Speed 3 · Knowledge 4 · Sanity 4", refusals=False)
    assert read.mentions(None, "? ·", refusals=False) == []
