from pathlib import Path

import pytest

from tools.build_contents import game_files, is_wanted
from tools.build_licences import native_licence


@pytest.mark.parametrize(
    ("file", "licence"),
    [
        ("libSDL2_image-2-d6906c81.0.so.0.800.12", "native/sdl2_image.txt"),
        ("SDL2.dll", "native/sdl2.txt"),
        ("libffi-8.dll", "native/ffi.txt"),
        ("libz.1.3.1.zlib-ng.dylib", "native/zlib.txt"),
        ("VCRUNTIME140_1.dll", "python.txt"),
        ("python311.dll", "python.txt"),
        ("_yaml.cpython-311-darwin.so", None),
    ],
)
def test_a_native_library_finds_its_licence_on_each_system(file, licence):
    assert native_licence(file) == licence


def test_a_library_with_no_licence_stops_the_build():
    with pytest.raises(SystemExit, match="libreadline"):
        native_licence("libreadline.so.8")


def test_the_program_holds_what_is_loaded_and_no_art_sources():
    bundled = {f"{Path(folder).as_posix()}/{Path(file).name}" for file, folder in game_files()}
    assert {"game/shipped/maps/forest.tmx", "game/shipped/sprites/forest/tiles.png"} <= bundled
    assert not {"game/shipped/sprites/forest/sheets.yaml", "game/shipped/sprites/forest/tiles/path_1.svg"} & bundled
    assert "font_source_sans_pro/files/SourceSansPro-Regular.otf" in bundled
    assert is_wanted("pygame/pygame_icon.bmp")
    assert not is_wanted("pygame/freesansbold.ttf")
