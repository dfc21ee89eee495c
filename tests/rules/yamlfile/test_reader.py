"""Good files keep their text and places; limits hold; no bytes raise anything but ScenarioError."""

import random

import pytest
import yaml

from game.files.problems import ScenarioError, Where
from game.rules.yamlfile import Map, Scalar, Seq, read_yaml
from game.rules.yamlfile.reader import MAX_CHARACTERS, MAX_DEPTH, MAX_VALUES
from game.rules.yamlfile.source import MAX_BYTES

SAMPLE = """\
# A café
name: "Zoë’s game"  # a comment
base: &base {speed: 2, tags: [a, 'b c']}
pieces:
  - <<: *base
    speed: 3
  - story: |
      Room #3: it’s
      dark
    long: one
      two
    quoted: "one
      two: three"
none:
"""


def read(text):
    return read_yaml(text.encode(), "f.yaml")


def bare(node):
    if isinstance(node, Map):
        return {key.text: bare(value) for key, value in node.entries}
    return [bare(item) for item in node.items] if isinstance(node, Seq) else node.text


@pytest.mark.parametrize("text", ["No", "on", "2:1", "010", "1.10", "2024-13-45", "~", "null", "=", "a#b"])
def test_text_is_never_converted(text):
    assert bare(read(f"on: {text}")) == {"on": text}


def test_sample():
    assert bare(read(SAMPLE)) == {
        "name": "Zoë’s game",
        "base": {"speed": "2", "tags": ["a", "b c"]},
        "pieces": [
            {"speed": "3", "tags": ["a", "b c"]},
            {"story": "Room #3: it’s\ndark\n", "long": "one two", "quoted": "one two: three"},
        ],
        "none": "",
    }


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing\n", "---\n", "\ufeff"])
def test_empty_file(text):
    assert read(text) == Map(Where("f.yaml"), (), None)


def test_places_styles_and_sources():
    root = read('é🎲: [é, "b"]\nc: &x {d: , e: &y f}\ng: |\n  h\ni:\n- j\n')
    assert root.get("é🎲").source == '[é, "b"]'
    assert root.get("é🎲").items == (
        Scalar(Where("f.yaml", 1, 6), "é", True),
        Scalar(Where("f.yaml", 1, 10), "b", False),
    )
    assert root.get("c").source == "{d: , e: &y f}"
    assert root.get("c").get("e").where == Where("f.yaml", 2, 19)
    assert (root.get("c").get("d").text, root.get("c").get("d").plain) == ("", True)
    assert not root.get("g").plain
    assert root.source is root.get("i").source is root.get("absent") is None


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_however_saved(encoding, newline):
    assert read_yaml(SAMPLE.replace("\n", newline).encode(encoding), "f.yaml") == read(SAMPLE)


def test_a_stray_byte_in_utf8_is_not_guessed_at():
    with pytest.raises(ScenarioError, match=r"f\.yaml:2:4: .*UTF-8"):
        read_yaml("a: café\nb: ".encode() + b"\xe9", "f.yaml")


def test_own_keys_win_over_merged_ones_and_earlier_merges_over_later():
    root = read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 0, <<: [*a, *b]}")
    assert bare(root.get("c")) == {"x": "0", "y": "1", "z": "2"}


def test_the_deepest_file_loads():
    assert read("[" * MAX_DEPTH + "]" * MAX_DEPTH).source.count("[") == MAX_DEPTH


def aliases(first, levels, uses):
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * uses)}]" for n in range(1, levels)]
    return "\n".join([f"a0: &a0 {first}", *lines])


PAST_A_LIMIT = {
    "size": ("#" * (MAX_BYTES + 1), "1 MB"),
    "one too deep": ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), MAX_DEPTH),
    "brackets": ("[" * 500_000, MAX_DEPTH),
    "dashes": ("- " * 300_000, MAX_DEPTH),
    "depth by aliases": (aliases("x", 100, 1), MAX_DEPTH),
    "values by aliases": (aliases("x", 10, 9), f"{MAX_VALUES:,}"),
    "text by aliases": (aliases("x" * 100_000, 3, 9), f"{MAX_CHARACTERS:,}"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_limits(case):
    text, limit = PAST_A_LIMIT[case]
    with pytest.raises(ScenarioError, match=f"limit of {limit}"):
        read(text)


def test_damaged_files_load_as_yaml_says_or_name_a_line():
    dice = random.Random(1)
    scraps = [bytes([b]) for b in b"\n\t \"'[]{}:,#&*!|>%@?-\\\0\xa0\xff\x81"] + [b": ", b"\n---\n", b"*base", b""]
    loaded = refused = 0
    for _ in range(3000):
        data = bytearray(SAMPLE.replace("<<", "of").encode())
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(data))
            data[at : at + dice.choice([0, 0, 1, 5])] = dice.choice(scraps)
        try:
            node = read_yaml(bytes(data), "f.yaml")
        except ScenarioError as error:
            refused += 1
            assert all(1 <= p.where.line <= data.count(b"\n") + 1 for p in error.problems)
        else:
            loaded += 1
            assert bare(node) == yaml.load(bytes(data), yaml.CBaseLoader)
    assert min(loaded, refused) > 100


@pytest.mark.parametrize(("word", "encoding"), [("Мельница", "cp1251"), ("Τρίλιζα", "cp1253")])
def test_another_alphabets_code_page_is_not_read_as_western(word, encoding):
    with pytest.raises(ScenarioError, match=r"f\.yaml:2:7: .*save the file as UTF-8"):
        read_yaml(f"a: 1\nname: {word}".encode(encoding), "f.yaml")
