"""`lanternfall render`: writes a picture of a map. It needs no display."""

import io
import os
import sys
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.files.content import Content
from game.files.problems import Problem, ScenarioError, Where, printable
from game.files.writing import write_whole, writing_to
from game.studio.check.pictures import picture_problems
from game.studio.places import content_of_map
from game.tiled import load_drawing
from game.ui.mapdraw import render_map


def run_render(source: Path, out: Path) -> int:
    # A map outside any content folder finds its files wherever Tiled does.
    content, name = content_of_map(source, Path(source.absolute().anchor))
    return render_board(content, name, out)


def check_png(out: Path) -> None:
    if out.suffix.lower() != ".png":
        raise ScenarioError.at(Where(str(out)), 'the picture is a PNG, so end its name in ".png"')


def render_board(content: Content, name: str, out: Path) -> int:
    check_png(out)
    where = Where(content.shown(name))
    drawing = load_drawing(content, name, where)
    problems = [problem for picture in drawing.pictures for problem in picture_problems(content, {where: picture})]
    if out.resolve() in map(content.path, drawing.pictures):
        problems.append(Problem(Where(str(out)), "the map is drawn from this picture; choose another name"))
    if errors := [problem for problem in problems if not problem.warning]:
        raise ScenarioError(errors)
    for warning in (*drawing.warnings, *problems):
        print(warning, file=sys.stderr)
    write_png(render_map(content, drawing, where), out)
    return 0


def write_png(picture: pygame.Surface, out: Path) -> None:
    data = io.BytesIO()
    pygame.image.save(picture, data, "png")
    with writing_to(out):
        write_whole(out, data.getvalue())
    print(printable(f"Wrote {out} ({picture.width} × {picture.height})"))
