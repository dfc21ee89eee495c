"""Judges a WAV or Ogg file by its bytes, with no sound device, and holds the limits on a game's own sounds."""

import struct
import zlib
from typing import NamedTuple


class Limit(NamedTuple):
    megabytes: int
    seconds: int


EFFECT, MUSIC = Limit(4, 10), Limit(10, 600)
ALL_EFFECTS_SECONDS = 60
"""They are held in memory, unpacked. Music is unpacked as it plays."""
SOUND_TYPES = (".ogg", ".wav")

_DAMAGED = "is damaged or cut short; export it again"
_PLAIN_SAMPLES = {(1, 8), (1, 16), (1, 24), (1, 32), (3, 32)}
"""WAV's number for each kind of sample, with its bits."""
_EXTENSIBLE = 0xFFFE
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def seconds_of(data: bytes, limit: Limit) -> float:
    """Raises ValueError with what is wrong, worded to follow the file's name."""
    if len(data) > limit.megabytes << 20:
        raise ValueError(f"is larger than the limit of {limit.megabytes} MB; shorten it, or export it as Ogg")
    try:
        if data[:4] == b"RIFF" and data[8:12] == b"WAVE":
            frames, rate, channels = _wav(data)
        elif data[:4] == b"OggS":
            frames, rate, channels = _ogg(data)
        else:
            raise ValueError("is not a WAV or Ogg file; export it as one")
    except struct.error:
        raise ValueError(_DAMAGED) from None
    if frames <= 0:
        raise ValueError("has no sound in it")
    if channels not in (1, 2) or not 4000 <= rate <= 192_000:
        raise ValueError("must be mono or stereo, at 4,000 to 192,000 Hz; export it again")
    if frames > limit.seconds * rate:
        raise ValueError(f"is longer than the limit of {limit.seconds} seconds; shorten it")
    return frames / rate


def _wav(data: bytes) -> tuple[int, int, int]:
    position, channels, rate, bits = 12, 0, 0, 0
    while True:
        name, size = struct.unpack_from("<4sI", data, position)
        position += 8
        if name == b"fmt ":
            kind, channels, rate, _, frame, bits = struct.unpack_from("<HHIIHH", data, position)
            kind = struct.unpack_from("<H", data, position + 24)[0] if kind == _EXTENSIBLE else kind
            if (kind, bits) not in _PLAIN_SAMPLES:
                raise ValueError("is a compressed or unusual WAV; export it as 16-bit PCM")
            if frame != channels * bits // 8:
                raise ValueError(_DAMAGED)
        elif name == b"data":
            if not channels or position + size > len(data):
                raise ValueError(_DAMAGED)
            return size * 8 // (channels * bits), rate, channels
        position += size + size % 2


def _ogg(data: bytes) -> tuple[int, int, int]:
    position = pages = channels = rate = 0
    while True:
        mark, flags, frames, number, checksum, parts = struct.unpack_from("<4sxBq4xIIB", data, position)
        start = position + 27 + parts
        end = start + sum(data[position + 27 : start])
        page = data[position : position + 22] + bytes(4) + data[position + 26 : end]
        if mark != b"OggS" or number != pages or checksum != _checksum(page):
            raise ValueError(_DAMAGED)
        if not pages:
            codec, channels, rate = struct.unpack_from("<7s4xBI", data, start)
            if codec != b"\x01vorbis":
                raise ValueError("is not Ogg Vorbis; export it as that")
        if flags & 4:
            return frames, rate, channels
        position, pages = end, pages + 1


def _checksum(page: bytes) -> int:
    """Ogg's CRC is zlib's with every bit mirrored, and with nothing inverted."""
    mirrored = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int(f"{mirrored:032b}"[::-1], 2)
