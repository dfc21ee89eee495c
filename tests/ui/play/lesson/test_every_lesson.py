"""Every shipped lesson is found, and taken in the window."""

from functools import lru_cache

import pytest

from game.engine.position import exactly
from game.engine.scripts.walkthrough import Walkthrough
from game.files.home import shipped_folder
from game.host.lessons.tutor import Tutor
from game.host.opening import open_file
from game.host.seating import bot_name
from game.rules.library import content_of, lesson_files, load_from, scenario_folders
from game.studio.examples.lessons import take_lesson
from game.ui.play.answering.pointing import lit
from game.ui.play.lesson.leading import next_clicks

ROOT = shipped_folder()
LESSONS = {
    f"{folder.relative_to(ROOT).as_posix()}:{file.rpartition('/')[2]}": (folder, file)
    for home in (ROOT, *sorted(ROOT.glob("starters/*")), *sorted(ROOT.glob("examples/*")))
    for folder in scenario_folders(home)
    for file in lesson_files(*content_of(folder))
}
MOST_STEPS = 25


@lru_cache(maxsize=1)
def rules(name):
    folder, file = LESSONS[name]
    return load_from(*content_of(folder), lesson=file)


def tutor(name):
    scenario = rules(name)
    return Tutor(scenario, scenario.lesson.names or [bot_name(n) for n in range(Walkthrough(scenario).match.players)])


def position(host):
    return exactly(host.dealer.match.scenario, host.dealer.match.state)


@pytest.fixture(scope="module", params=LESSONS)
def name(request):
    return request.param


def test_it_passes_its_checks_and_is_taken_to_its_end_by_mouse(clicker, name):
    take_lesson(rules(name))
    take_to_its_end(clicker, name)


@pytest.mark.slow
@pytest.mark.parametrize("person", ["keyboard"], indirect=True)
def test_it_is_taken_to_its_end_by_keyboard_alone(learner, name):
    take_to_its_end(learner, name)


@pytest.mark.slow
@pytest.mark.parametrize("lesson", [name for name in LESSONS if name.startswith("scenarios/") and ":1-" in name])
def test_a_first_lesson_fits_the_smallest_laptop(clicker, lesson):
    clicker.app.window.size = 1008, 504
    clicker.open(tutor(lesson))
    while not clicker.step.done:
        clicker.check_screen()
        assert clicker.driver.faults() == [] and clicker.scene.board.rect.height >= 280, clicker.step.number
        clicker.go_on()


def take_to_its_end(learner, name):
    learner.open(tutor(name))
    assert learner.step.steps <= MOST_STEPS
    learner.finish()
    assert learner.driver.sees("the end of the lesson")
    assert learner.app.settings.lessons_done == (f"{rules(name).id}/{rules(name).lesson.id}",)


def click_wrongly(learner):
    """On a legal move that the step does not want, or else on a corner of the board."""
    answer, driver = learner.scene.flow.answer, learner.driver
    wanted = next_clicks(answer) if answer else []
    buttons = (
        [f"offer:{o.action}" for o in answer.able if not {m for _, m in o.moves} & {*answer.only}] if answer else []
    )
    if buttons := [name for name in buttons if driver.find(name)]:
        driver.click(buttons[0])
    elif answer and not answer.dial and (wrong := [target for target in lit(answer) if target not in wanted]):
        learner.hands.point(wrong[0])
    else:
        learner.hands.skip()
        return
    assert driver.sees(learner.step.wrong) or learner.step.moves


@pytest.mark.slow
def test_a_wrong_click_an_undo_a_save_or_a_resize_leaves_it_able_to_go_on(clicker, name, tmp_path):
    """Each is tried at every step, and at every decision within one."""
    clicker.open(host := tutor(name))
    while not clicker.step.done:
        step, before = clicker.step, position(host)
        click_wrongly(clicker)
        clicker.catch_up()
        assert (clicker.step, position(host)) == (step, before)
        loaded = open_file(host.autosave.save_in(tmp_path)).host
        assert (loaded.step, position(loaded)) == (step, before)
        clicker.go_on()
        while clicker.step.trail != step.trail:
            clicker.driver.key("u")
        clicker.driver.resize((1280, 720) if len(step.trail) % 2 else (1400, 760))
        clicker.catch_up()
        assert (clicker.step, position(host)) == (step, before)
        clicker.check_screen()
        clicker.go_on()
