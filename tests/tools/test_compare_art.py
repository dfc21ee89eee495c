import pytest

from game.files.pictures.proven import LIST, digest
from tools.compare_art import MOST_UNLIKE, difference, shipped_art


def test_the_quick_reader_has_the_shipped_art_and_nothing_else():
    listed = set(LIST.read_text().split())
    assert listed == {digest(path.read_bytes()) for path in shipped_art()}, "run python -m tools.compare_art"


def test_a_picture_that_the_quick_reader_gets_wrong_is_found():
    square = '<rect width="8" height="8" fill="#f00"/>'
    assert difference(f'<svg width="8" height="8">{square}</svg>'.encode()) == 0
    assert difference(f'<svg width="8" height="8"><g opacity=".5">{square * 2}</g></svg>'.encode()) == 1


@pytest.mark.slow
def test_a_sample_of_the_art_is_the_same_in_both_readers():
    assert [path for path in shipped_art()[::8] if difference(path.read_bytes()) > MOST_UNLIKE] == []
