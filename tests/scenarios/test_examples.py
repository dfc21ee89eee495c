"""Every example of every shipped scenario is a test."""

import pytest

from game.files.home import shipped_folder
from game.files.problems import ScenarioError
from game.rules.library import content_of, scenario_folders
from game.studio.examples import load_suite


def examples():
    for folder in scenario_folders(shipped_folder()):
        try:
            suite = load_suite(*content_of(folder))
        except ScenarioError as error:
            yield pytest.param(lambda error=error: error.problems, id=f"{folder.name}: unreadable")
            continue
        for example in suite.examples:
            yield pytest.param(lambda s=suite, e=example: s.run(e), id=f"{folder.name}: {example.name}")


@pytest.mark.parametrize("run", list(examples()))
def test_the_example_holds(run):
    assert [str(problem) for problem in run()] == []
