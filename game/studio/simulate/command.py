"""`lanternfall simulate`: runs a study, prints it, and writes its report."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from game.files.problems import ScenarioError, Where
from game.files.writing import write_whole
from game.rules.library import load_scenario, locate
from game.rules.scenario import Scenario
from game.studio.simulate.plan import Request, plan_for
from game.studio.simulate.pool import MOST_WORKERS, cores
from game.studio.simulate.report import page
from game.studio.simulate.study import INTERRUPTED, run_study
from game.studio.simulate.terminal import print_study


def run_simulate(
    request: Request, workers: int | None, as_json: bool, report: str | None, picture: Callable[[Scenario], bytes]
) -> int:
    """Gives the exit status. `picture` paints the scenario's map as a JPEG."""
    folder = locate(request.scenario)
    scenario = load_scenario(folder, request.options.get("board"))
    plan = plan_for(request, scenario, folder)
    if workers is not None and not 1 <= workers <= MOST_WORKERS:
        raise ScenarioError.at(scenario.where, f"--workers must be from 1 to {MOST_WORKERS}, not {workers}")
    if report is not None:
        _check_writable(report)
    errors = Console(stderr=True)
    columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("", total=plan.games * len(plan.option_sets))
        study = run_study(scenario, plan, workers or cores(), lambda: progress.advance(task))
    if as_json:
        print(json.dumps(study.data(), indent=1))
    else:
        print_study(study, Console())
    if report is not None:
        _write(report, page(study, picture))
    if study.stopped == INTERRUPTED:
        return 130
    return int(bool(study.stopped) or any(figures.failures for figures in study.figures))


def _check_writable(report: str) -> None:
    """Before the games, so that none is played in vain."""
    path = Path(report)
    if path.suffix.lower() not in (".html", ".htm"):
        raise ScenarioError.at(Where(report), "a report's name must end in .html")
    if not os.path.isdir(path.parent):  # noqa: PTH112  (Path.is_dir raises on a name that is too long)
        raise ScenarioError.at(Where(report), f"the report cannot be written: there is no folder {path.parent}")
    if os.path.isdir(path) or not os.access(path.parent, os.W_OK):  # noqa: PTH112
        raise ScenarioError.at(Where(report), "the report cannot be written there")


def _write(report: str, text: str) -> None:
    try:
        write_whole(Path(report), text.encode(errors="backslashreplace"))
    except OSError as error:
        raise ScenarioError.at(Where(report), f"the report cannot be written: {error.strerror}") from None
