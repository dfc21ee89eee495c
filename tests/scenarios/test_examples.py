"""Every example of every shipped scenario is a test, and so is every lesson."""

import pytest

from game.files.home import shipped_folder
from game.files.problems import ScenarioError
from game.rules.library import content_of, scenario_folders
from game.rules.reading.lessons import lesson_files
from game.studio.examples import lesson_problems, load_suite


def examples():
    for folder in scenario_folders(shipped_folder()):
        try:
            suite = load_suite(*content_of(folder))
        except ScenarioError as error:
            yield pytest.param(lambda error=error: error.problems, id=f"{folder.name}: unreadable")
            continue
        for example in suite.examples:
            yield pytest.param(lambda s=suite, e=example: s.run(e), id=f"{folder.name}: {example.name}")


def lessons():
    root = shipped_folder()
    for folder in (
        f for home in (root, *root.glob("starters/*"), *root.glob("examples/*")) for f in scenario_folders(home)
    ):
        for file in lesson_files(*content_of(folder)):
            id = f"{folder.relative_to(root).as_posix()}: {file.rpartition('/')[2]}"
            yield pytest.param(lambda folder=folder, file=file: lesson_problems(*content_of(folder), file), id=id)


@pytest.mark.parametrize("run", [*examples(), *lessons()])
def test_the_example_holds(run):
    assert [str(problem) for problem in run()] == []
