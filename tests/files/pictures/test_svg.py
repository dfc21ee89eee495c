from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from game.files.content import Content
from game.files.fonts.built_in import built_in_file
from game.files.pictures.header import picture_size
from game.files.pictures.links import with_linked
from game.files.pictures.refusals import PictureError
from game.files.pictures.svg import Svg

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
FULL = 'width="20" height="20"'
SQUARE = f'<rect {FULL} fill="red"/>'


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {FULL}>{body}</svg>'


def drawn(data, content=None, colour=None):
    picture = Svg(content or Content([]), "sprites/a.svg", data if isinstance(data, bytes) else data.encode(), colour)
    return Image.open(BytesIO(picture.png((20, 20)))), picture.warnings


def red(format="PNG"):
    Image.new("RGB", (4, 4), "red").save(file := BytesIO(), format, lossless=True)
    return file.getvalue()


def data_of(data):
    return f"data:;base64,{b64encode(data).decode()}"


DRAWN = {
    "name": (f'<rect {FULL} fill="gold"/>', (255, 215, 0, 255)),
    "rgba": (f'<rect {FULL} fill="rgba(0, 0, 255, 0.2)"/>', (0, 0, 255, 51)),
    "rgb with a slash": (f'<rect {FULL} fill="rgb(0 0 255 / 20%)"/>', (0, 0, 255, 51)),
    "hsl": (f'<rect {FULL} style="fill: hsl(120, 100%, 50%)"/>', (0, 255, 0, 255)),
    "hsl in degrees": (f'<rect {FULL} style="fill: hsl(120deg 100% 50%)"/>', (0, 255, 0, 255)),
    "style sheet": (f'<style><![CDATA[g > .st0{{fill:red}}]]></style><g><rect class="st0" {FULL}/></g>', RED),
    "pattern": (f'<pattern id="p" width="1" height="1">{SQUARE}</pattern><rect {FULL} fill="url(#p)"/>', RED),
    "hidden": (f'<g style="display:none">{SQUARE}</g><g visibility="hidden">{SQUARE}</g>', CLEAR),
    "clip": (f'<clipPath id="c"><rect width="5" height="5"/></clipPath><g clip-path="url(#c)">{SQUARE}</g>', CLEAR),
    "use": (f'<symbol id="s">{SQUARE}</symbol><use xlink:href="#s"/>', RED),
    "group opacity": (f'<g opacity=".2">{SQUARE}{SQUARE}</g>', (255, 0, 0, 51)),
    "fallback": (f'<switch><foreignObject requiredExtensions="x"/><g>{SQUARE}</g></switch>', RED),
    "embedded": (f'<image {FULL} xlink:href="{data_of(red())}"/>', RED),
    "embedded bmp": (f'<image {FULL} href="{data_of(red("BMP"))}"/>', RED),
    "embedded twice": (
        f'<image {FULL} href="{data_of(svg(f"<image {FULL} href={data_of(red())!r}/>").encode())}"/>',
        RED,
    ),
}


@pytest.mark.parametrize("case", DRAWN)
def test_an_svg_is_drawn_as_in_a_browser(case):
    image, warnings = drawn(svg(DRAWN[case][0]))
    assert (image.getpixel((10, 10)), warnings) == (DRAWN[case][1], [])


INKSCAPE = """<?xml version="1.0" encoding="{}"?>
<!-- <svg width="1" height="1"> é -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns "http://www.w3.org/2000/svg">
<!ENTITY st "fill:currentColor;">]>
<svg:svg xmlns:svg="&ns;" width="25.4mm" height="1in" viewBox="0 0 5 5" inkscape:version="1.3">
<sodipodi:namedview><svg:rect width="5" height="5"/></sodipodi:namedview>
<svg:rect width="2.5" height="5" style="&st;"/></svg:svg>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "iso-8859-1"])
def test_an_editors_file_reads_the_same_however_it_was_saved(encoding):
    data = INKSCAPE.format(encoding.removesuffix("-sig")).encode(encoding)
    image, warnings = drawn(data, colour="#ff0000")
    assert (picture_size(data), image.getpixel((9, 19)), image.getpixel((10, 0)), warnings) == (
        (90, 90),
        RED,
        CLEAR,
        [],
    )


@pytest.mark.parametrize(
    "font", ["", 'font-family="Absent 3"', "style=\"font-family:'MyriadPro-Regular'\"", 'style="font: 20px serif"']
)
def test_text_is_drawn_whatever_font_it_names(font):
    image, warnings = drawn(svg(f'<text y="18" font-size="20" {font}>H</text>'))
    _, top, _, bottom = image.getbbox()
    assert (bottom, warnings) == (18, []) and 12 <= bottom - top <= 15


def test_text_takes_a_font_of_the_games_own():
    text = svg('<text y="18" font-size="20" font-weight="900">H</text>')
    black = Content([], {"fonts/black.otf": built_in_file("SourceSansPro-Black").read_bytes()})
    assert drawn(text, black)[0].histogram()[-1] > drawn(text)[0].histogram()[-1]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game/sprites").mkdir(parents=True)
    for name in ("outside.png", "game/sprites/my photo.png"):
        (tmp_path / name).write_bytes(red())
    (tmp_path / "outside.txt").write_text(SQUARE)
    (tmp_path / "game/inner.svg").write_text(svg(f'<image {FULL} href="sprites/my%20photo.png"/>'))
    (tmp_path / "game/sprites/a.svg").write_text(svg(f'<image {FULL} xlink:href="../inner.svg"/>'))
    return tmp_path / "game"


def test_linked_pictures_inside_the_folder_are_drawn_and_travel(folder):
    content = Content([folder])
    image, warnings = drawn((folder / "sprites/a.svg").read_bytes(), content)
    assert (image.getpixel((10, 10)), warnings, content.used) == (RED, [], {})
    assert with_linked(content, ["sprites/a.svg"]) == ["sprites/a.svg", "inner.svg", "sprites/my photo.png"]


def test_no_file_outside_the_folder_is_read(folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    outside = folder.parent / "outside.png"
    for href in (
        "../../outside.png",
        "..%2F../outside.png",
        "outside.png",
        outside,
        outside.as_uri(),
        "#/../outside.png",
    ):
        picture = f'<image {FULL} href="{href}"/>'
        for body in (
            picture,
            f'<image {FULL} xmlns:x="http://www.w3.org/1999/xlink" x:href="{href}"/>',
            f'<filter id="f"><feImage href="{href}"/></filter><rect {FULL} filter="url(#f)"/>',
            f'<image {FULL} href="{data_of(svg(picture).encode())}"/>',
        ):
            image, warnings = drawn(svg(body), Content([folder]))
            assert image.getbbox() is None and "is drawn without" in warnings[0]
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{(folder.parent / "outside.txt").as_uri()}">]>'
    assert drawn(entity + svg("&e;"))[0].getbbox() is None


WARNED = {
    "on the network": '<image href="https://pictures.invalid/a.png"/>',
    'there is no file "sprites/b.png"': '<image href="b.png"/>',
    "leads back to itself": '<image href="a.svg"/>',
    "an embedded picture, which is damaged": f'<image href="{data_of(red()[:45])}"/>',
    "flowed text": "<flowRoot/>",
    "a part in HTML": "<foreignObject/>",
    'uses "b.svg#c"': '<use href="b.svg#c"/>',
    'uses "#gone"': '<rect fill="url(#gone)"/>',
    '"oklch"': '<rect fill="oklch(1 0 0)"/>',
    '"var"': "<style>.a{fill:var(--a)}</style>",
    "no font has": "<text>\U0010fffd</text>",
}


@pytest.mark.parametrize("warning", WARNED)
def test_what_is_left_out_is_told_and_the_rest_is_drawn(warning, monkeypatch):
    monkeypatch.setattr("game.files.fonts.system.system_font", lambda letter: None)
    image, warnings = drawn(svg(WARNED[warning] + SQUARE))
    assert image.getpixel((10, 10)) == RED and len(warnings) == 1 and warning in warnings[0]


def test_an_svg_that_states_no_size_has_that_of_its_drawing():
    assert Svg(Content([]), "a.svg", b'<svg><rect width="40" height="10"/></svg>').size() == (40, 10)


def test_beside_a_map_in_no_content_folder_an_svg_reads_only_its_own_folder(folder):
    disk, name = Content([Path(folder.anchor)]), (folder / "inner.svg").relative_to(folder.anchor).as_posix()
    assert Svg(disk, name, (folder / "inner.svg").read_bytes()).warnings == []
    assert "outside" in Svg(disk, name, svg('<image href="../outside.png"/>').encode()).warnings[0]


def test_an_absurd_svg_is_refused():
    uses = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    chain = "".join(f'<use id="g{n + 1}" href="#g{n}"/>' for n in range(2000))
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    laughs = f'<!DOCTYPE svg [<!ENTITY e0 "{"a" * 1000}">{entities}]>' + svg("<text>&e9;</text>")
    tile = '<pattern patternUnits="userSpaceOnUse" width="20" height="20" patternTransform="scale(1000)"/>'
    for absurd in (
        svg(tile),
        svg('<feMorphology radius="999"/>'),
        svg(uses),
        svg(chain),
        svg("<g>" * 5000 + "</g>" * 5000),
        laughs,
    ):
        with pytest.raises(PictureError, match="limit"):
            drawn(absurd)


@pytest.mark.parametrize(
    "part",
    [
        '<mask id="p{0}"><rect mask="url(#p{1})"/></mask>',
        '<linearGradient id="p{0}" href="#p{1}"/>',
        '<style>.c{0}{{fill:url(#p{1})}}</style><pattern id="p{0}"><rect class="c{0}"/></pattern>',
    ],
)
def test_parts_that_use_each_other_in_a_circle_are_refused(part):
    with pytest.raises(PictureError, match="uses itself"):
        drawn(svg("".join(part.format(number, (number + 1) % 3) for number in range(3))))
