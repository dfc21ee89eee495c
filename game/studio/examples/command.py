"""`lanternfall examples`: runs a scenario's examples and prints what fails."""

from game.files.problems import printable
from game.rules.library import content_of, load_scenario, locate
from game.studio.examples.suite import load_suite


def run_examples(scenario: str, only: str = "") -> int:
    """Gives the exit status. With `only`, just the examples with that text in their name or file are run."""
    suite = load_suite(*content_of(locate(scenario)))
    chosen = [e for e in suite.examples if only.lower() in f"{e.where.file} {e.name}".lower()]
    if not chosen:
        load_scenario(scenario)
        print("There are no such examples." if only else "This scenario has no examples.")
        return int(bool(only))
    failed, printed = 0, set()
    for example in chosen:
        problems = suite.run(example)
        failed += bool(problems)
        if problems and problems not in printed:
            printed.add(problems)
            print(printable(f"FAILED {example.name} ({example.where})"), *problems, sep="\n  ")
    print(f"{len(chosen) - failed} passed, {failed} failed")
    return int(bool(failed))
