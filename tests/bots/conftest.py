import pytest

from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from

HEADER = "language: 1\nname: Tiny\nplayers: 2\nmap: examples/glade.tmx\nendings:\n  won: {title: Won}\n"


@pytest.fixture
def tiny():
    """Loads a two-seat game from its rules."""

    def load(rules):
        content = Content([shipped_folder()], {"scenarios/tiny/scenario.yaml": (HEADER + rules).encode()})
        return load_from(content, "scenarios/tiny")

    return load
