"""A name with an article gets its capital wherever it opens a sentence."""

import pytest

from game.engine.wording import sentence
from game.rules.runtime.values import Thing

ELF, ANN = (Thing(name, name, "piece", ("piece",), 0) for name in ("the Elf", "ann"))


@pytest.mark.parametrize(
    ("parts", "text"),
    [
        ((ELF, " runs. ", ELF, " hides from ", ELF, "."), "The Elf runs. The Elf hides from the Elf."),
        (((ELF, ANN), " win"), "The Elf and ann win"),
        (("Run! ", ANN, " runs."), "Run! ann runs."),
        ((ELF,), "the Elf"),
    ],
)
def test_a_sentence_opens_with_a_capital(parts, text):
    assert sentence(parts, lambda thing: thing.c_name, {}) == text
