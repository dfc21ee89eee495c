"""Pieces from a spreadsheet, however it was saved."""

import pytest

from game import Match, ScenarioError
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from

RULES = """\
language: 1
name: Trial
players: [2]
map: examples/glade.tmx
endings: {over: {title: Over}}
terms: {suit: [cups, old_coins]}
kinds:
  card: {form: card, plural: cards, fields: {suit: suit, worth: 1, rare: false, beats: list of suit}}
play: [{for: c, in: cards, do: [{say: "{c}"}, {move: {piece: c, to: "spaces[1]"}}]}, {end: over}]
pieces:
  from: cards.csv
"""
CLEAN = """\
name,count,suit,worth,rare,text
Épée,1,cups,1.5,true,"Cut, then
thrust."
Knave,2,old_coins,1200,false,
"""
DECK = [
    ("card_epee", "Épée", "cups", 1.5, True),
    ("card_knave_1", "Knave", "old_coins", 1200, False),
    ("card_knave_2", "Knave", "old_coins", 1200, False),
]
GERMAN = (
    'Name;COUNT;Suit;Worth;Rare;Text\r\nÉpée;1;Cups;1,5;WAHR;"Cut, then\nthrust."\r\n'
    "Knave;2,0;Old Coins;1.200;FALSCH;\r\n"
)


def load(data, rules=RULES, folder="trial", **more):
    held = {"scenarios/trial/scenario.yaml": rules.encode(), **{name: text.encode() for name, text in more.items()}}
    held["scenarios/trial/cards.csv"] = data if isinstance(data, bytes) else data.encode()
    return load_from(Content([shipped_folder()], held), f"scenarios/{folder}")


def cards(scenario, *fields):
    def value(thing, name):
        return scenario.world.slots[thing.slots[name]] if name in thing.slots else getattr(thing, f"c_{name}")

    return [(t.id, t.c_name, *(value(t, name) for name in fields)) for t in scenario.world.kinds["card"]]


def refusal(data, rules=RULES):
    with pytest.raises(ScenarioError) as caught:
        load(data, rules)
    [problem] = caught.value.problems
    return problem.message


def texts(scenario):
    spaces = show.table(Match(scenario, 2), None).spaces.values()
    return [piece.look.text for space in spaces for piece in space.pieces]


def having(keys):
    return RULES.replace("from: cards.csv", f"from: {{file: cards.csv, {keys}}}")


SAVED = {
    "clean": CLEAN,
    "a mark of byte order": CLEAN.encode("utf-8-sig"),
    "German Excel": GERMAN.encode("cp1252"),
    "Unicode text": GERMAN.replace(";", "\t").encode("utf-16"),
    "a stated separator": "sep=;\r\n" + GERMAN,
    "an old Mac": CLEAN.replace("\n", "\r"),
    "a title": "My deck,,,,,\nName,version 2\n,,,,,\n" + CLEAN,
    "empty rows and columns": GERMAN.replace("\r\n", ";;\r\n;;;;;;;\r\n"),
    "thousands marks": CLEAN.replace("1200", '"1,200"'),
    "a narrow space": CLEAN.replace("1200", "1\u202f200.00"),
    "notes": CLEAN.replace("text\n", "text,# Notes\n# The best cards\n").replace("false,", "false,,too strong"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_spreadsheet_gives_the_same_deck_however_it_was_saved(way):
    scenario = load(SAVED[way])
    assert cards(scenario, "suit", "worth", "rare") == DECK
    assert texts(scenario) == ["Cut, then\nthrust.", "", ""]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ('name,text,worth\nA,"two\nlines",1\nB,,much\n', 'row 3, column C ("worth"): "much" is not a number'),
        ("name;worth\nA;1.250\n", 'row 2, column B ("worth"): "1.250" may mean 1.25 or 1250'),
        ("name,worth\nA,=1+1\n", "formulas are not worked out"),
        ("name,worth\nA,1,5\n", 'row 2, column C: "5" is under no heading'),
        ("name,suit\nA,swords\n", 'row 2, column B ("suit"): expected one of cups, old_coins'),
        ("name,rare\nA,maybe\n", 'row 2, column B ("rare"): expected true or false'),
        ("name,count\nA,1001\n", 'row 2, column B ("count"): a count is a whole number from 0 to 1,000'),
        ("name,text\nA,#REF!\n", 'row 2, column B ("text"): its formula gave #REF!'),
        ('name,text\nA,b\nC,"open\nD,e\n', "row 3, column B: this cell begins with a quotation mark"),
        ("name\nЖезл\n".encode("cp1251"), 'row 2, column A ("name"): a character cannot be read'),
        ("name,Worth,worth\nA,1,2\n", 'row 1, column C ("worth"): "worth" is already the column'),
        ("name,wrth\nA,1\n", 'row 1, column B ("wrth"): did you mean "worth"?'),
        ("name,Qty\nA,3\n", 'row 1, column B ("Qty"): did you mean "count"?'),
        ("name,number\nA,3\n", '"number" is a field of the language'),
        ("name,cost\nA,1\nB,2\nC,2x\n", 'row 4, column B ("cost"): "2x" is unlike the others'),
        ("name,cost\nA,$1\nB,2 €\n", '"$1" is a number with a unit'),
        ("name,count\nA,3\nTotal,3\n", 'row 3, column A ("name"): "Total" looks like a total'),
        ("name,count\nA,3\n\nPrinted in May\n", '"Printed in May" looks like a note'),
        ("name,count\n,3\n", 'row 2, column B ("count"): this row has no name'),
        ("id\nace\nAce\n", 'row 3, column A ("id"): "ace" is already the id'),
        ("A,3\n", 'no column is headed "name" or "id"'),
        ("", 'no column is headed "name" or "id"'),
        ("name,count\n", "there are no rows"),
        (b"PK\x03\x04rest", "this is a workbook"),
        ("name\n" + "a" * 200_000, "row 2, column A: this is past the limit of 5,000 characters"),
        ("name\n" + "a\n" * 10_001, "limit of 10,000 rows"),
        ("name" + ",a" * 100, "limit of 100 columns"),
        (b"a" * (2**21 + 1), "limit of 2 MB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_place_and_cause(data, said):
    assert said in refusal(data)


@pytest.mark.parametrize("file", ["cards.xlsx", "cards.ods"])
def test_a_workbook_is_told_how_to_be_saved(file):
    assert "save it as CSV" in refusal(CLEAN, RULES.replace("cards.csv", file))


def test_a_missing_kind_is_reported_once():
    assert 'there is no kind "tile"' in refusal("name\nA\nB\n", having("is: tile"))


@pytest.mark.parametrize(("mark", "worth"), [("point", 1.25), ("comma", 1250)])
def test_the_rules_may_say_which_the_decimal_mark_is(mark, worth):
    assert cards(load("name,worth\nA,1.250\n", having(f"decimal: {mark}")), "worth") == [("card_a", "A", worth)]


def test_columns_may_be_renamed_or_skipped():
    scenario = load("Karte;Wert;Notiz\nAs;11;?\n", having("columns: {Karte: name, wert: worth, Notiz: none}"))
    assert cards(scenario, "worth") == [("card_as", "As", 11)]


def test_other_columns_become_fields_and_an_empty_cell_keeps_the_first_value():
    scenario = load('name,Victory Points,cursed,motto,worth,beats\nA,3,yes,Onward,,"cups, old coins"\nB,,,,2,\n')
    assert cards(scenario, "victory_points", "cursed", "motto", "worth", "beats") == [
        ("card_a", "A", 3, True, "Onward", 1, ("cups", "old_coins")),
        ("card_b", "B", 0, False, "", 2, ()),
    ]


def test_rows_with_one_name_or_another_alphabet_each_get_an_id():
    ids = [id for id, _ in cards(load("name\nAce\nAce\nТуз\n7\nAce\n"))]
    assert ids == ["card_ace", "card_ace_no2", "card_row", "card_7", "card_ace_no3"]


@pytest.mark.parametrize("text", ["{me}", "=1+1", "<b>x</b>", "{if true}a{end} }", "{{"])
def test_text_in_a_cell_is_shown_as_it_is(text, trial):
    scenario = load(f"id,name,text\ncard_a,{text},{text}\n")
    assert texts(scenario) == [text]
    assert text in trial.log(Match(scenario, 2, watched=True))


def test_the_rules_add_keys_to_a_row_but_do_not_give_one_twice():
    data = "id,worth\nace,11\n"
    assert cards(load(data, RULES + "  ace: {has: {rare: true}}\n"), "worth", "rare") == [("ace", "ace", 11, True)]
    assert '"worth" is already given at' in refusal(data, RULES + "  ace: {has: {worth: 2}}\n")


def test_a_variant_replaces_the_spreadsheet():
    variant = "language: 1\nextends: trial\nwithout: [cards.csv]\npieces: {from: mine.csv}\n"
    more = {"scenarios/other/scenario.yaml": variant, "scenarios/other/mine.csv": "name\nJoker\n"}
    assert cards(load(CLEAN, folder="other", **more)) == [("card_joker", "Joker")]
