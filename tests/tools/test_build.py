from pathlib import Path

import pytest
import yaml

from tools.build_contents import game_files, is_wanted
from tools.build_licences import native_licence, packages_of, rust_parts


@pytest.mark.parametrize(
    ("file", "licence"),
    [
        ("libSDL2_image-2-d6906c81.0.so.0.800.12", "native/sdl2_image.txt"),
        ("SDL2.dll", "native/sdl2.txt"),
        ("libffi-8.dll", "native/ffi.txt"),
        ("libz.1.3.1.zlib-ng.dylib", "native/zlib.txt"),
        ("VCRUNTIME140_1.dll", "native/microsoft.txt"),
        ("libXau-154567c4.so.6.0.0", "pillow/LICENSE"),
        ("python311.dll", "python.txt"),
        ("_yaml.cpython-311-darwin.so", None),
    ],
)
def test_a_native_library_finds_its_licence_on_each_system(file, licence):
    assert native_licence(file) == licence


def test_a_library_with_no_licence_stops_the_build():
    with pytest.raises(SystemExit, match="libreadline"):
        native_licence("libreadline.so.8")


def test_a_file_is_traced_to_its_package_and_one_from_nowhere_stops_the_build(tmp_path):
    assert [package.name for package in packages_of([yaml.__file__, __file__, "-"])] == ["PyYAML"]
    with pytest.raises(SystemExit, match=r"stray\.pyd"):
        packages_of([str(tmp_path / "site-packages" / "stray.pyd")])


def test_a_rust_library_inside_a_package_needs_a_licence_too():
    def parts(terms):
        part = {"name": "a", "version": "1", "author": "B", "purl": "pkg:cargo/a@1"}
        return list(rust_parts([part | {"licenses": [{"expression": terms}]}]))

    assert parts("Unlicense OR MIT") == ["a 1, by B (Unlicense OR MIT): ../native/mit.txt"]
    for terms in ("MPL-2.0", "MIT OR Zlib AND MPL-2.0"):
        with pytest.raises(SystemExit, match="MPL"):
            parts(terms)


def test_the_program_holds_what_is_loaded_and_no_art_sources():
    bundled = {f"{Path(folder).as_posix()}/{Path(file).name}" for file, folder in game_files()}
    assert {"game/shipped/maps/forest.tmx", "game/shipped/sprites/forest/tiles.png"} <= bundled
    assert not {"game/shipped/sprites/forest/sheets.yaml", "game/shipped/sprites/forest/tiles/path_1.svg"} & bundled
    assert "font_source_sans_pro/files/SourceSansPro-Regular.otf" in bundled
    assert is_wanted("pygame/pygame_icon.bmp")
    assert not is_wanted("pygame/freesansbold.ttf")
    assert is_wanted("SDL2.dll") and not is_wanted("pygame/SDL2.dll")
