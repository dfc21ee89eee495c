"""The report's charts and heat maps, as HTML and inline SVG. Every name is escaped here."""

from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from math import ceil, sqrt

from game.studio.simulate.intervals import Share
from game.studio.simulate.usage import Counts
from game.tiled.board import Board, BoardKind, Space
from game.tiled.geometry import Box

_RAMP = ((59, 42, 140), (190, 58, 120), (244, 130, 52), (255, 240, 150))
"""From rare to common. It grows lighter throughout, so it reads without colour."""


def share_bars(shares: Sequence[Share]) -> str:
    rows = [
        f'<tr><th>{escape(each.name)}</th><td class="plot"><div><b style="width:{each.share:.1%}"></b>'
        f'<i style="left:{each.low:.1%};width:{each.high - each.low:.1%}"></i></div></td>'
        f'<td>{each.share:.1%}</td><td class="dim" title="{each.count:,} of {each.of:,}">'
        f"{100 * each.low:.1f}–{each.high:.1%}</td></tr>"
        for each in shares
    ]
    return f"<table>{''.join(rows)}</table>"


def use_bars(uses: Mapping[str, int], games: int) -> str:
    most = max(uses.values(), default=0)
    rows = [
        f'<tr><th>{escape(name)}</th><td class="plot"><div><b style="width:{count / most:.1%}"></b></div></td>'
        f"<td>{count / games:,.2f}</td></tr>"
        for name, count in sorted(uses.items(), key=lambda use: -use[1])
        if count
    ]
    return f"<table>{''.join(rows)}</table>"


def histogram(values: Sequence[int], unit: str) -> str:
    least = min(values)
    step = ceil((max(values) - least + 1) / 24)
    bins = Counter((value - least) // step for value in values)
    count, tallest = max(bins) + 1, max(bins.values())
    width, parts = 440 / count, []
    for index in range(count):
        first, height, x = least + index * step, 130 * bins[index] / tallest, 50 + index * width
        span = f"{first:,}" if step == 1 else f"{first:,} to {first + step - 1:,}"
        parts.append(
            f'<rect x="{x + 1:.1f}" y="{140 - height:.1f}" width="{width - 2:.1f}" height="{height:.1f}">'
            f"<title>{span} {unit}: {bins[index]:,} games</title></rect>"
        )
        if index % ceil(count / 8) == 0:
            parts.append(f'<text x="{x + width / 2:.1f}" y="157">{first:,}</text>')
    axes = (
        f'<path d="M48 10V140H492"/><text x="26" y="18">{tallest:,}</text><text x="26" y="80">games</text>'
        f'<text x="270" y="176">{unit}</text>'
    )
    opening = f'<svg class="histogram" viewBox="0 0 500 182" role="img" aria-label="Games by {unit}">'
    return f"{opening}{axes}{''.join(parts)}</svg>"


def heat_layers(counts: Counts) -> dict[str, tuple[dict[str, int], bool]]:
    """By title: the count for each space, and whether it is a share of games."""
    layers: dict[str, tuple[dict[str, int], bool]] = {}
    titles = {"chosen": "Named in a move", "held": "Held by a winner at the end", "laid": "Rooms laid"}
    for (kind, space), count in sorted(counts.items()):
        if kind in titles:
            layers.setdefault(titles[kind], ({}, kind != "chosen"))[0][space] = count
        elif kind.startswith("visits "):
            side = kind.removeprefix("visits ")
            layers.setdefault(f"Where pawns go{f': {side}' * bool(side)}", ({}, False))[0][space] = count
    return dict(reversed(layers.items()))


def heat_map(board: Board, counts: Mapping[str, int], games: int, as_share: bool, backdrop: str) -> str:
    """Drawn over the page's picture whose id is `backdrop`. Colour follows the square root of the count."""
    spaces = {space.design or space.id: space for space in board.spaces}  # the copies of a tile are one drawing
    copies = [(space.design or space.id, counts.get(space.id, 0)) for space in board.spaces]
    counts = Counter[str]()
    for id, count in copies:
        counts[id] += count
    most, form = max(counts.values()), ".0%" if as_share else ",.2f"
    shapes, labels = [], []
    for id, space in spaces.items():
        count = counts[id]
        figure = f"{count / games:{form}}"
        fill = f'fill="{_colour(sqrt(count / most))}"' if count else 'class="cold"'
        points = " ".join(f"{x:.0f},{y:.0f}" for x, y in space.outline)
        shapes.append(f'<polygon points="{points}" {fill}><title>{escape(space.name)}: {figure}</title></polygon>')
        if board.kind is not BoardKind.GRID:
            labels.append(_label(space, figure, board.drawing.width / 58))
    size, unit = f"{board.drawing.width} {board.drawing.height}", "of games" if as_share else "a game"
    ramp = ",".join(_colour(sqrt(stop / 16)) for stop in range(17))
    return (
        f'<svg class="heat {board.kind}" viewBox="0 0 {size}" role="img" aria-label="Heat map">'
        f'<use href="#{backdrop}"/>{"".join(shapes)}{"".join(labels)}</svg><p class="key">0'
        f'<span style="background:linear-gradient(90deg,{ramp})"></span>{most / games:{form}} {unit}</p>'
    )


def _label(space: Space, figure: str, size: float) -> str:
    x, y = space.centre
    across = Box.around(space.outline).width
    small = min(size * 0.8, 1.9 * across / max(len(space.name), 1))
    return (
        f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size * 1.15:.1f}" font-weight="700">{figure}</text>'
        f'<text x="{x:.0f}" y="{y + size:.0f}" font-size="{small:.1f}">{escape(space.name)}</text>'
    )


def _colour(heat: float) -> str:
    index = min(int(heat * 3), 2)
    low, high, part = _RAMP[index], _RAMP[index + 1], heat * 3 - index
    return "#" + "".join(f"{round(a + (b - a) * part):02x}" for a, b in zip(low, high, strict=True))
