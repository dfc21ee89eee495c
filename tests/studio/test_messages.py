"""What a designer is told, and shown, while a map and its rules are out of step."""

import re

import pygame
import pytest

from game.cli import main, tiled
from game.studio.check import check_path
from game.studio.making import Identity, new_game


@pytest.fixture
def island(tmp_path):
    new_game("regions", Identity("isle"), tmp_path / "isle")
    return tmp_path / "isle/maps/island.tmx"


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("queries: {q: {is: count(west_lea.pieces)}}", 'add "west_lea: {}" under "spaces"'),
        ("state: {home: west_lea}", 'add "west_lea: {}" under "spaces"'),
        ("pieces: {dog: {starts_in: west_lea}}", 'add "west_lea: {}" under "spaces"'),
        ("looks: [{each: west_lea, light: red}]", 'add "west_lea: {}" under "spaces"'),
    ],
)
def test_an_undeclared_space_is_called_that(island, edit, rules, said):
    folder = island.parent.parent / "scenarios/isle"
    (folder / "more.yaml").write_text(rules)
    edit(folder / "scenario.yaml", "[looks.yaml]", "[looks.yaml, more.yaml]")
    (problem,) = [problem for problem in check_path(folder) if not problem.warning]
    assert problem.message.startswith('"west_lea" is a space in the map') and problem.message.endswith(said)


def test_so_is_an_undeclared_class(mine, edit):
    edit(mine.parent.parent / "maps/garden.tmx", "<objectgroup", '<objectgroup><object id="90" name="Yard" type="area" '
         'x="64" y="64" width="64" height="64"/></objectgroup><objectgroup')  # fmt: skip
    edit(mine / "scenario.yaml", "square == stump", "square is area")
    assert any(problem.message.endswith('add "area: {is: space}" under "kinds"') for problem in check_path(mine))


@pytest.mark.parametrize("faulty", [False, True])
def test_regions_with_no_picture_are_drawn_as_outlined_land(island, tmp_path, faulty):
    text = re.sub(r"<imagelayer.*</imagelayer>", "", island.read_text(), flags=re.S)
    island.write_text(text.replace("North Down", "Gull Point") if faulty else text)
    assert main(["render", str(island), "--out", str(tmp_path / "map.png")]) == 0
    picture = pygame.image.load(tmp_path / "map.png")
    sea, land, border = (picture.get_at(point) for point in ((20, 20), (280, 230), (414, 190)))
    assert (sea.a, land.a, border.a) == (0, 255, 255) and border.r < land.r / 2


def test_pack_says_what_failed_and_what_to_do(island, edit, run, tmp_path):
    ferry = '<object id="90" type="route" x="280" y="230"><polyline points="0,0 820,520"/></object>'
    edit(island, '<object id="2" ', ferry + '<object id="2" ')
    status, printed = run("pack", island.parent.parent, "--out", tmp_path / "isle.lfpack")
    assert status == 1 and 'in the example "Sheep go only next door"' in printed
    assert "not packed, since 1 of its 4 examples failed. If you changed the map" in printed
    edit(island, '<property name="grass" type="int" value="1"/>', "")
    printed = run("pack", island.parent.parent, "--out", tmp_path / "isle.lfpack")[1]
    assert "Custom Properties" in printed and "not packed, since `check` finds 1 error. Mend" in printed


@pytest.mark.parametrize(
    ("flags", "parent", "issue"), [([], "bash\n", False), (["--tiled"], "", True), ([], "tiled\n", True)]
)
def test_only_tiled_gets_problems_on_standard_error(island, edit, capsys, monkeypatch, flags, parent, issue):
    monkeypatch.setattr(tiled, "_parent_program", lambda: parent)
    edit(island, '"regions"', '"regoins"')
    assert main(["check", str(island), *flags]) == 1
    out, err = capsys.readouterr()
    assert ("regoins" in out, "regoins" in err) == (not issue, issue) and out.endswith("1 error\n")
