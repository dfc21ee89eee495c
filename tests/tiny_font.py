"""Makes small TrueType fonts, so that no test depends on those of the computer."""

import struct


def tiny_font(letters, weight=400, top=500, bottom=0, red=False):
    """Glyph n + 1 is the nth letter: a block half the type's size wide, between these thousandths of it in height."""
    count, pack = len(letters) + 1, struct.pack
    corners = pack(">8h", 50, 0, 400, 0, bottom, top - bottom, 0, bottom - top)
    block = pack(">5h2H4B", 1, 50, bottom, 450, top, 3, 0, 1, 1, 1, 1) + corners
    groups = [pack(">3I", ord(letter), ord(letter), letters.index(letter) + 1) for letter in sorted(letters)]
    tables = {
        b"OS/2": pack(">4H", 0, 500, weight, 5).ljust(78, b"\0"),
        b"cmap": pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + 12 * len(groups), 0, len(groups)) + b"".join(groups),
        b"glyf": block * count,
        b"head": pack(">4I2H", 0x10000, 0, 0, 0x5F0F3CF5, 0, 1000).ljust(54, b"\0"),
        b"hhea": pack(">I2h", 0x10000, 800, -200).ljust(34, b"\0") + pack(">H", count),
        b"hmtx": pack(">Hh", 500, 50) * count,
        b"loca": b"".join(pack(">H", n * len(block) // 2) for n in range(count + 1)),
        b"maxp": pack(">IH", 0x10000, count).ljust(32, b"\0"),
    }
    if red:  # the first letter, as one layer of colour
        layers, palette = pack(">2H2IH5H", 0, 1, 14, 20, 1, 1, 0, 1, 0, 0), pack(">4HIH", 0, 1, 1, 1, 14, 0)
        tables = {b"COLR": layers, b"CPAL": palette + b"\0\0\xff\xff", **tables}
    directory, body = pack(">I4H", 0x10000, len(tables), 128, 3, 0), b""
    for tag, table in tables.items():
        directory += pack(">4s3I", tag, 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return directory + body
