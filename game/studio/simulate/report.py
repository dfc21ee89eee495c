"""A study as one HTML page. It has no script, and loads nothing."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape

from game.rules.scenario import Scenario
from game.studio.simulate.charts import heat_layers, heat_map, histogram, share_bars, use_bars
from game.studio.simulate.comparison import CAUTION, COLUMNS, Comparison
from game.studio.simulate.figures import Unused
from game.studio.simulate.study import Study
from game.tiled.board import BoardKind

_STYLE = """
body{margin:0 auto;max-width:1200px;padding:24px;background:#0e1220;color:#efe2c2;font:16px/1.45 system-ui,sans-serif;
overflow-wrap:anywhere}
h1,h2{font-family:Georgia,serif;font-weight:600}h1{font-size:2.2em;margin:.3em 0 .1em}h2{margin:1.4em 0 .5em}
h3{margin:0 0 .6em;font-size:1em;color:#f2b24a}p{margin:.4em 0}.dim,.key{color:#a9a6b4}
.cards{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(440px,100%),1fr));gap:16px;margin:16px 0}
section{background:#181e33;border-radius:10px;padding:16px 20px}.wide{grid-column:1/-1}
.flow{columns:440px;column-gap:16px}.flow section{break-inside:avoid;margin-bottom:16px}
.fault{border-left:4px solid #d9483b}.real{color:#f2b24a;font-weight:600}
table{width:100%;border-collapse:collapse}th,td{padding:4px 6px;text-align:right;font-variant-numeric:tabular-nums}
td{white-space:nowrap}th{font-weight:inherit}th:first-child{text-align:left;min-width:6em}
thead{color:#a9a6b4}
.plot{width:1%}.plot div{width:min(10vw,190px);position:relative;height:18px;background:#252d4a;border-radius:3px}
.plot b{display:block;height:100%;background:#c98a2b;border-radius:3px}
.plot i{position:absolute;top:4px;height:10px;box-sizing:border-box;border:solid #fff;border-width:0 2px;
background:linear-gradient(#fff,#fff) center/100% 2px no-repeat}
svg{display:block;width:100%}svg text{text-anchor:middle}
.histogram rect{fill:#c98a2b}.histogram path{fill:none;stroke:#59628a}.histogram text{fill:#a9a6b4;font-size:12px}
.heat{border-radius:6px;max-height:92vh}.heat polygon{fill-opacity:.66}.heat .cold{fill:#0e1220;fill-opacity:.5}
.regions polygon,.rooms polygon{stroke:#0e1220;stroke-width:1px;vector-effect:non-scaling-stroke;fill-opacity:.55}
.heat text{fill:#fff;stroke:#0e1220;stroke-width:.22em;stroke-linejoin:round;paint-order:stroke;pointer-events:none}
.key{display:flex;gap:10px;align-items:center;font-size:.9em}.key span{width:180px;height:10px;border-radius:5px}
"""
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def page(study: Study, picture: Callable[[Scenario], bytes]) -> str:
    """`picture` paints a scenario's whole map as a JPEG."""
    name = escape(study.scenario.about.name)
    scenarios = dict.fromkeys(map(study.scenario_of, range(len(study.figures))))
    parts = [
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{name}: balance report</title>',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<meta name="viewport" content="width=device-width"><style>{_STYLE}</style>',
        *(_backdrop(scenario, picture(scenario)) for scenario in scenarios if scenario.board.spaces),
        f'<h1>{name}</h1><p>{escape(study.method)}</p><p class="real">{study.stopped_line}</p>',
        '<p class="dim">These are bots’ figures: people may play otherwise. Whiskers and ranges are 95% intervals.</p>',
        _comparison(study.comparison) if study.comparison else "",
        *(_figures(study, index) for index in range(len(study.figures))),
        "</html>\n",
    ]
    return "\n".join(parts)


def _map_id(scenario: Scenario) -> str:
    return f"map-{scenario.board_id}" if scenario.board_id else "map"


def _backdrop(scenario: Scenario, picture: bytes) -> str:
    size = f'width="{scenario.board.drawing.width}" height="{scenario.board.drawing.height}"'
    return (
        f'<svg height="0" aria-hidden="true"><defs><image id="{_map_id(scenario)}" {size} '
        f'preserveAspectRatio="none" href="data:image/jpeg;base64,{b64encode(picture).decode()}"/></defs></svg>'
    )


def _card(title: str, body: str, style: str = "") -> str:
    return f'<section class="{style}"><h3>{escape(title)}</h3>{body}</section>\n'


def _comparison(comparison: Comparison) -> str:
    rows = []
    for difference in comparison.differences:
        name, *cells = map(escape, difference.cells())
        style = "real" if difference.beyond_noise else ""
        rows.append(f'<tr class="{style}"><th>{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>')
    table = f"<table><thead><tr>{''.join(f'<th>{name}</th>' for name in COLUMNS)}</tr></thead>{''.join(rows)}</table>"
    table += f'<p class="dim">{CAUTION}</p>'
    return f"<h2>Two sets of options on the same seeds</h2>{_card(comparison.verdict, table)}"


def _figures(study: Study, index: int) -> str:
    figures, tally, board = study.figures[index], study.tallies[index], study.scenario_of(index).board
    backdrop, style = _map_id(study.scenario_of(index)), "wide" * (board.kind is not BoardKind.GRID)
    cards = [
        _card(f"{fault.games:,} failed", f"<p>{escape(fault.cause)}</p><p>{escape(fault.advice)}</p>", "fault")
        for fault in figures.failures
    ]
    maps = []
    if figures.games:
        for heading, shares in figures.shares().items():
            unwon = f"<p>{figures.unwon_line}</p>" if figures.unwon and shares is figures.seats else ""
            cards.append(_card(heading, share_bars(shares) + unwon))
        unit = "rounds" if figures.rounds and figures.rounds.most else "decisions"
        lengths = histogram([getattr(game, unit) for game in tally.outcomes.values()], unit)
        cards += [
            _card("Length", f"{lengths}<p>Rounds: {figures.rounds}</p><p>Decisions: {figures.decisions}</p>"),
            _card("Actions in an average game", use_bars(figures.actions, figures.games)),
            _card("Never used", "".join(_unused(*group) for group in study.unused(index).items())),
        ]
        maps = [
            _card(title, heat_map(board, counts, figures.games, as_share, backdrop), style)
            for title, (counts, as_share) in heat_layers(tally.counts).items()
        ]
    groups = f'<div class="flow">{"".join(cards)}</div><div class="cards">{"".join(maps)}</div>'
    return f"<h2>{escape(study.heading(index))}</h2>{groups}"


def _unused(what: str, unused: Sequence[Unused]) -> str:
    reasons: dict[str, list[str]] = {}
    for each in unused:
        reasons.setdefault(each.why, []).append(escape(each.name))
    lines = [f'<p><span class="dim">{what} {why}:</span> {", ".join(names)}</p>' for why, names in reasons.items()]
    return "".join(lines) or f'<p><span class="dim">{what}:</span> none</p>'
