"""Each common slip is reported on its own line, with its cause."""

import pytest

from game.files.problems import ScenarioError
from game.rules.yamlfile import read_yaml

SLIPS = [
    ("```yaml\na: 1\n```", 1, "only marks code"),
    ("a:\n  do:\n        b: 1\n        c: 2\n    - d: 3\ne:\n  f:\n    g: 1", 3, '"- name:" missing above'),
    ("a:\n  name: b\n    One line.\n    Then: another.\n  c: 1", 3, '"text: |" missing above'),
    ("  a:\n    b: 1\n  c:\n    d: 2\ne: 1", 1, '"name:" missing above'),
    ("a: 1\nb: 2\na: 3", 3, "on line 2 and on line 4"),
    ("color: #ff0000", 1, '"#ff0000" would be lost; put the whole value in quotes'),
    ("text: Room #3", 1, '"#3" would be lost'),
    ("a: {color: #ff0000}\nb: 1", 1, '"#ff0000" would be lost'),
    ("a: [#f00, b]\nb: 1", 1, '"#f00" would be lost'),
    ("a: {text: Draw 1, then discard}", 1, '"Draw 1, then discard" belongs together'),
    ("a: {from: numbers(1, 3)}", 1, '"numbers(1, 3)" belongs together'),
    ("a: {x:1}", 1, "space after its colon"),
    ("a: 1\nb:2\nc: 3", 2, "space after its colon"),
    ("b:2\nc: 3", 1, "space after its colon"),
    ("a:\n  - b\n  -c\n", 3, 'space after its "-"'),
    ("a: 1\nb\n", 2, "has no colon"),
    ("say: {me} wins", 1, 'starts with "{" and goes on'),
    ("a: {say: {me} wins}", 1, 'starts with "{" and goes on'),
    ("say: {me.name}", 1, "in quotes"),
    ("in: [a] + b", 1, 'starts with "[" and goes on'),
    ("a: {in: [a] + b}", 1, "in quotes"),
    ("a: {say: hi {me}}", 1, "in quotes"),
    ("say: Night: roll", 1, '": " in it'),
    ("a: {say: Night: roll}", 1, '": " in it'),
    ("a: 'it's'", 1, "after its closing quote"),
    ("a: > 3", 1, 'cannot start with ">"'),
    ("a: *bold* text", 1, 'cannot start with "*"'),
    ('a: "maps\\old"', 1, "backslash"),
    ("a:\n\tb: 1", 2, "tab"),
    ("a: 1\n\tb: 1", 2, "tab"),
    ("a:\n\xa0\xa0b: 1", 2, "no-break"),
    ("a:\xa01\nb: 2", 1, "no-break"),
    ("a: 1\nb: \x07", 2, "U+0007"),
    ('a: "x\nb: 1\nc: "y"', 1, "quote that opens here is not closed"),
    ('a: "x\nb: 1', 1, "quote that opens here is not closed"),
    ('a: "x\nb: y"', 1, "quote that opens here is not closed"),
    ("a: [1, 2\nb: 3", 1, "bracket that opens here is not closed"),
    ("a: [1,", 1, "bracket that opens here is not closed"),
    ("a: [1}", 1, '"]" is expected'),
    ("a: {x: 1,\n  y: 2\n  z: 3}", 2, "comma"),
    ("a: 1\n  b: 2", 2, "indented further"),
    ("- a\n  - b", 2, "indented further"),
    ("a:\n    b: 1\n  c: 2", 3, "indent does not match"),
    ("a: !!int 3", 1, "tags"),
    ("a: !set [b]", 1, "tags"),
    ("a: 1\n---\nb: 1", 2, "one document"),
    ("a: &base 1\nb: *bsae", 2, 'did you mean "base"'),
    ("a: &a [*a]", 1, "inside the value"),
    ("<<: 3", 1, "takes a mapping"),
    ("[a]: b", 1, "a key cannot be a list"),
]


@pytest.mark.parametrize(("text", "line", "cause"), SLIPS)
def test_slip(text, line, cause):
    with pytest.raises(ScenarioError) as caught:
        read_yaml(f"# A first line\n{text}".encode(), "f.yaml")
    (problem,) = caught.value.problems
    assert (problem.where.file, problem.where.line) == ("f.yaml", line + 1)
    assert cause in problem.message


@pytest.mark.parametrize("text", ["a: b # note", "a: b ## note", "a: b #", "#note\na: b\n#note", 'a: "b" #note'])
def test_ordinary_comments(text):
    assert read_yaml(text.encode(), "f.yaml").get("a").text == "b"


def test_every_duplicate_is_reported():
    with pytest.raises(ScenarioError) as caught:
        read_yaml(b"a: 1\na: 2\nb: {c: 1, c: 2}", "f.yaml")
    assert [problem.where.line for problem in caught.value.problems] == [2, 3]
