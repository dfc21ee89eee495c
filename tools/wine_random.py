"""Makes the one system library that Wine 8 lacks and Windows 10 has, for Wine's prefix. It is never shipped.

Every module written in Rust asks bcryptprimitives.dll for random bytes. This one has no code: its table of exports
passes `ProcessPrng` on to an older function that takes the same arguments.
"""

import struct

NAME = "bcryptprimitives.dll"
_PAGE, _BLOCK = 0x1000, 0x200


def library() -> bytes:
    """A 64-bit file in Microsoft's PE format, with one section."""
    exports = _exports()
    size = len(exports)
    header = b"MZ".ljust(0x3C, b"\0") + struct.pack("<I", 0x40) + b"PE\0\0"
    header += struct.pack("<HHIIIHH", 0x8664, 1, 0, 0, 0, 240, 0x2022)  # x64, one section, a library
    header += struct.pack("<H22xQII", 0x20B, 0x1_8000_0000, _PAGE, _BLOCK)  # its address and alignments
    header += struct.pack("<6H4xII4xHH", 6, 0, 0, 0, 6, 0, 2 * _PAGE, _BLOCK, 3, 0x160)  # versions, sizes, flags
    header += struct.pack("<36xIII120x", 16, _PAGE, size)  # of the 16 tables, it has only the first
    header += struct.pack("<8s4I12xI", b".edata", size, _PAGE, _BLOCK, _BLOCK, 0x4000_0040)
    return header.ljust(_BLOCK, b"\0") + exports.ljust(_BLOCK, b"\0")


def _exports() -> bytes:
    """The directory, its three lists of one entry, and then the texts."""
    texts = [f"{text}\0".encode() for text in (NAME, "ProcessPrng", "advapi32.SystemFunction036")]
    lists = _PAGE + 40
    own_name, function, target = (lists + 10 + len(b"".join(texts[:count])) for count in range(3))
    directory = struct.pack("<12x7I", own_name, 1, 1, 1, lists, lists + 4, lists + 8)
    return directory + struct.pack("<IIH", target, function, 0) + b"".join(texts)
