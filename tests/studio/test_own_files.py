"""A game's spreadsheets and sounds, in `check`, saves, copies and packs."""

import io
import shutil
import wave

import pytest

from game import Match, load_scenario
from game.files.audio import EFFECT, MUSIC, seconds_of
from game.files.home import shipped_folder
from game.rules.library import content_of
from game.studio.check import check_scenario
from game.studio.making import Identity, copy_game
from game.studio.packs.archive import read_archive
from game.studio.packs.packing import pack_game

OGG = (shipped_folder() / "examples/morris/sounds/morris/by_the_fire.ogg").read_bytes()
RULES = """\
language: 1
name: Inn
players: 2
map: examples/glade.tmx
music: tune.ogg
sounds: {toast: toast.wav}
kinds: {card: {form: card}}
pieces: {from: cards.csv}
endings: {over: {title: Over}}
play: [{say: {text: Cheers, sound: toast}}, {end: over}]
"""


def wav(seconds, channels=1):
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((channels, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(int(seconds * 8000) * 2 * channels))
    return data.getvalue()


FILES = {"sounds/tune.ogg": OGG, "sounds/toast.wav": wav(0.5), "scenarios/inn/cards.csv": "Name\nÉpée".encode("utf-16")}


@pytest.fixture
def inn(tmp_path):
    for name, data in {**FILES, "scenarios/inn/scenario.yaml": RULES.encode()}.items():
        (path := tmp_path / "inn" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return tmp_path / "inn/scenarios/inn"


def problems(folder):
    return [(problem.where.line, problem.message) for problem in check_scenario(*content_of(folder))]


def test_lengths_are_read_from_the_bytes():
    assert (seconds_of(wav(0.5, 2), EFFECT), seconds_of(OGG, MUSIC)) == (0.5, 24)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (None, 'there is no file "sounds/toast.wav"'),
        (b"", "not a WAV or Ogg"),
        (b"ID3 and so on", "not a WAV or Ogg"),
        (wav(1)[:-9], "damaged or cut short"),
        (wav(1)[:30], "damaged or cut short"),
        (OGG[:-1], "damaged or cut short"),
        (OGG[:9000] + bytes([OGG[9000] ^ 1]) + OGG[9001:], "damaged or cut short"),
        (wav(1)[:20] + b"\x55" + wav(1)[21:], "compressed"),
        (wav(0), "no sound in it"),
        (wav(1, 6), "mono or stereo"),
        (wav(10.5), "limit of 10 seconds"),
        (bytes(4 * 2**20 + 1), "limit of 4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_sound_is_a_problem_in_check_and_the_game_still_plays(inn, data, said):
    path = inn.parent.parent / "sounds/toast.wav"
    path.unlink() if data is None else path.write_bytes(data)
    [(line, message)] = problems(inn)
    assert line == 6 and said in message
    assert Match(load_scenario(inn), 2).result


def test_sounds_together_have_a_limit(inn):
    (inn.parent.parent / "sounds/toast.wav").write_bytes(wav(9))
    more = "".join(f", toast_{number}: toast.wav" for number in range(7))
    (inn / "scenario.yaml").write_text(RULES.replace("toast.wav", "toast.wav" + more))
    assert problems(inn) == [(6, "the sounds together are past the limit of 60 seconds")]


def test_an_unknown_sound_is_refused(inn):
    (inn / "scenario.yaml").write_text(RULES.replace("sound: toast", "sound: taost"))
    assert problems(inn) == [(10, 'there is no sound "taost"; did you mean "toast"?')]


def test_a_pack_and_a_copy_hold_them(inn, tmp_path):
    assert FILES.items() <= read_archive(pack_game(inn, tmp_path / "inn.lfpack"))[1].items()
    copy = copy_game(inn, Identity("tavern"), tmp_path / "copy")
    assert problems(copy) == [] and "card_epee" in load_scenario(copy).world.things


def test_a_save_holds_them(inn, tmp_path):
    Match(load_scenario(inn), 2).save(tmp_path / "a.lantern")
    shutil.rmtree(tmp_path / "inn")
    assert FILES.items() <= Match.load(tmp_path / "a.lantern").scenario.content.held.items()
