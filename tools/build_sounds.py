"""Synthesises the table's sounds, and those of morris. Run `python -m tools.build_sounds`; music needs `oggenc`."""

import io
import math
import random
import struct
import subprocess
import wave
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

RATE = 22050
LOOP_SECONDS = 12
ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "sprites" / "ui" / "sounds"
MORRIS = ROOT / "examples" / "morris" / "sounds" / "morris"

Samples = list[float]
Partials = Sequence[tuple[float, float]]
"""Each overtone's ratio to the pitch, and its strength."""

WOOD: Partials = ((1, 1), (2.76, 0.4), (5.4, 0.12))
BELL: Partials = ((1, 1), (2, 0.35), (3.01, 0.16), (4.2, 0.06))
STRING: Partials = ((1, 1), (2, 0.55), (3, 0.35), (4, 0.2), (5, 0.12))
PURE: Partials = ((1, 1),)

luck = random.Random(1)


def pitch(semitones: float) -> float:
    """Hertz, counted from middle C."""
    return float(261.63 * 2 ** (semitones / 12))


def tone(hertz: float, seconds: float, partials: Partials, attack: float = 0.003, bend: float = 0) -> Samples:
    """A struck note. Higher overtones die sooner; `bend` is the share by which its pitch drifts."""
    samples = []
    for index in range(int(seconds * RATE)):
        time = index / RATE
        through = time / seconds
        phase = math.tau * hertz * time * (1 + bend * through / 2)
        value = sum(
            strength * math.sin(phase * ratio) * math.exp(-through * (3 + ratio))
            for ratio, strength in partials
            if hertz * ratio < RATE / 2
        )
        samples.append(value * min(1, time / attack) * (1 - through))
    return samples


def noise(seconds: float, hertz: float, damping: float, sway: float = 0, sways: float = 1) -> Samples:
    """Noise in a band around `hertz`, which rises and falls by the share `sway`, `sways` times."""
    count, low, band, samples = int(seconds * RATE), 0.0, 0.0, []
    for index in range(count):
        centre = hertz * (1 + sway * math.sin(math.tau * sways * index / count))
        step = 2 * math.sin(math.pi * centre / RATE)
        low += step * band
        band += step * (luck.uniform(-1, 1) - low - damping * band)
        samples.append(band)
    return scaled(samples, 1)


def puff(seconds: float, hertz: float, rise: float = 0.02) -> Samples:
    samples = noise(seconds, hertz, 0.9)
    shares = (index / len(samples) for index in range(len(samples)))
    return [value * min(1, t / rise) * (1 - t) ** 3 for value, t in zip(samples, shares, strict=True)]


def scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [value * gain for value in samples]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its gain and its samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, value in enumerate(samples, int(start * RATE)):
            mixed[index] += gain * value
    return mixed


def tune(notes: Sequence[float], gap: float, seconds: float, partials: Partials) -> Samples:
    return mix(*((index * gap, 1, tone(pitch(note), seconds, partials)) for index, note in enumerate(notes)))


def echoing(samples: Samples) -> Samples:
    return mix((0, 1, samples), (0.071, 0.22, samples), (0.163, 0.14, samples), (0.29, 0.07, samples))


def knock(hertz: float, seconds: float) -> Samples:
    return mix((0, 1, tone(hertz, seconds, WOOD, 0.001)), (0, 0.5, puff(0.018, 2400)))


def looped(samples: Samples) -> Samples:
    """Fades the second that runs over into the start, so that the loop has no seam."""
    loop = samples[: LOOP_SECONDS * RATE]
    for index, value in enumerate(samples[len(loop) :][:RATE]):
        angle = index / RATE * math.pi / 2
        loop[index] = loop[index] * math.sin(angle) + value * math.cos(angle)
    return loop


def gusts(hertz: float, damping: float, count: int) -> Samples:
    samples = noise(LOOP_SECONDS + 1, hertz, damping, 0.35, count)
    return [value * (0.7 + 0.3 * math.sin(math.tau * count * i / len(samples))) for i, value in enumerate(samples)]


def effects() -> dict[str, Samples]:
    bounces = (0, 0.05, 0.13, 0.19, 0.27, 0.32, 0.39, 0.43, 0.47, 0.5)
    chord = tune((0, 7, 12, 16, 19), 0.02, 1.7, STRING)
    drone = [(0.0, 1.0, tone(pitch(note), 2.2, STRING, 0.35, -0.02)) for note in (-24, -23.8, -18, -11)]
    return {
        "click": scaled(knock(760, 0.05), 0.3),
        "refuse": scaled(tune((-5, -9), 0.09, 0.14, WOOD), 0.45),
        "step": scaled(knock(290, 0.08), 0.4),
        "dice": scaled(mix(*((at, 1 - 1.4 * at, knock(luck.uniform(750, 1500), 0.04)) for at in bounces)), 0.6),
        "card": scaled(mix((0, 1, puff(0.2, 2600, 0.5)), (0.13, 0.25, puff(0.04, 1100))), 0.4),
        "hit": scaled(mix((0, 1, tone(150, 0.3, STRING, bend=-0.7)), (0, 1.3, puff(0.14, 900))), 0.75),
        "gain": scaled(tune((19, 24), 0.08, 0.45, BELL), 0.4),
        "turn": scaled(echoing(tune((7, 12), 0.13, 0.7, BELL)), 0.35),
        "magic": scaled(echoing(tune((12, 16, 18, 23, 26, 30), 0.055, 0.6, BELL)), 0.45),
        "dread": scaled(echoing(mix(*drone)), 0.7),
        "win": scaled(echoing(mix((0, 1, tune((0, 4, 7, 12), 0.14, 0.7, STRING)), (0.62, 0.7, chord))), 0.7),
        "lose": scaled(echoing(tune((3, 2, 0, -5, -12), 0.28, 1.3, STRING)), 0.55),
    }


def ambiences() -> dict[str, Samples]:
    def chirp(hertz: float) -> Samples:
        return mix(*((0.045 * pulse, 1, tone(hertz, 0.04, PURE, 0.01)) for pulse in range(3)))

    crickets = [(0.3 + 0.8 * index + luck.uniform(0, 0.1), 0.16, chirp(3900)) for index in range(15)]
    crickets += [(luck.uniform(0, LOOP_SECONDS), 0.07, chirp(4400)) for _ in range(10)]
    ticks = [(second + 0.5, 0.16, knock(900 if second % 2 else 700, 0.04)) for second in range(LOOP_SECONDS)]
    crackle = [(luck.uniform(0, LOOP_SECONDS), luck.uniform(0.03, 0.2), puff(0.012, 2200)) for _ in range(50)]
    return {
        "night": scaled(looped(mix((0, 0.4, gusts(220, 1.0, 1)), *crickets)), 0.3),
        "wind": scaled(looped(mix((0, 1, gusts(300, 0.6, 2)), (0, 0.3, gusts(680, 0.07, 3)))), 0.4),
        "house": scaled(looped(mix((0, 0.35, gusts(130, 0.8, 2)), *ticks, *crackle)), 0.3),
    }


def man_set_down() -> Samples:
    """A wooden counter that lands, and rocks once."""
    return scaled(mix((0, 1, knock(520, 0.07)), (0, 0.6, tone(170, 0.1, WOOD)), (0.055, 0.3, knock(610, 0.05))), 0.45)


def by_the_fire() -> Samples:
    """Eight slow bars in three time, plucked, in the Dorian mode on D."""
    beat = 1.0
    roots = (-10, -12, -7, -5, -10, -7, -12, -10)
    melody = ((9, 5, 7), (4, None, 7), (9, 12, 9), (11, None, 7), (14, 12, 9), (12, 9, 5), (7, 4, 0), (2, None, None))
    notes = []
    for bar, (root, line) in enumerate(zip(roots, melody, strict=True)):
        for index, (rise, note) in enumerate(zip((0, 7, 12), line, strict=True)):
            start = (3 * bar + index) * beat
            notes.append((start, 0.4 if index else 0.7, tone(pitch(root + rise), 3, STRING, 0.012)))
            if note is not None:
                notes.append((start + 0.02, 0.6, tone(pitch(note), 2.4, BELL, 0.01)))
    played, length = echoing(mix(*notes)), int(3 * len(roots) * beat * RATE)
    # What rings on past the last bar is heard under the first.
    return scaled(mix((0, 1, played[:length]), (0, 1, played[length:])), 0.3)


def wav(samples: Samples) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(value * 32767) for value in samples)))
    return data.getvalue()


def ogg(samples: Samples) -> bytes:
    command = ["oggenc", "--quiet", "--quality", "1", "--serial", "1", "-"]
    return subprocess.run(command, input=wav(samples), stdout=subprocess.PIPE, check=True).stdout


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, samples in (effects() | ambiences()).items():
        (FOLDER / f"{name}.wav").write_bytes(wav(samples))
    MORRIS.mkdir(parents=True, exist_ok=True)
    (MORRIS / "man.wav").write_bytes(wav(man_set_down()))
    (MORRIS / "by_the_fire.ogg").write_bytes(ogg(by_the_fire()))


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    main()
