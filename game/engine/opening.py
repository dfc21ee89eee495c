"""Checks the settings of a new match, and makes its first position."""

from collections.abc import Mapping, Sequence

from game.files.phrases import series
from game.files.problems import ScenarioError
from game.rules.about import About, Option, OptionValue, option_value
from game.rules.runtime.chance import luck_from
from game.rules.runtime.state import SEATS, State
from game.rules.scenario import Scenario
from game.rules.seat_options import by_seat, named_by, with_seat_choices


def on_its_board(scenario: Scenario, options: object) -> Scenario:
    """The scenario as compiled for the board that the options name, if they name one."""
    return scenario.on_board(options.get("board")) if isinstance(options, Mapping) else scenario


def checked_players(scenario: Scenario, players: object) -> int:
    counts = scenario.players
    if players is None:
        return counts[-1] if len(counts) == 1 else counts[len(counts) // 2]
    if type(players) is not int or players not in counts:
        valid, name = series(counts, "or"), scenario.about.name
        game = name if counts == scenario.about.players else f'the board "{scenario.board_id}" of {name}'
        raise ScenarioError.at(scenario.where, f"{game} is for {valid} players, not {players!r}")
    return players


def checked_options(scenario: Scenario, given: Mapping[str, object] | None, players: int) -> dict[str, OptionValue]:
    """Every option, with its default unless it is given, and what the seats have chosen.

    The default of `board` is the scenario's own.
    """
    about = scenario.about
    options = {option.id: option for option in about.options}
    if not isinstance(given, Mapping | None):
        raise ScenarioError.at(scenario.where, f"options are a mapping from name to value, not {given!r}")
    try:
        chosen = {name: _value(about, options, name, value) for name, value in (given or {}).items()}
        if scenario.board_id:
            chosen.setdefault("board", scenario.board_id)
        whole = {name: chosen.get(name, option.default) for name, option in options.items()}
        return with_seat_choices(about, whole, given, players) if given else whole
    except ValueError as error:
        raise ScenarioError.at(scenario.where, str(error)) from None


def _value(about: About, options: Mapping[str, Option], name: str, given: object) -> OptionValue:
    if named_by(about, name):
        return str(given)
    if name not in options and (meant := next((o for o in about.seat_options if o.id == name), None)):
        raise ValueError(f'"{name}" is chosen seat by seat: write "{meant.key(0)}" for the first seat\'s')
    return option_value(options, name, given)


def checked_names(scenario: Scenario, players: int, names: Sequence[str] | None) -> tuple[str, ...]:
    if names is not None and len(names) != players:
        raise ScenarioError.at(scenario.where, f"there are {players} players, but {len(names)} names")
    return tuple(map(str, names or (f"Player {number}" for number in range(1, players + 1))))


def checked_seed(scenario: Scenario, seed: object) -> int:
    if not isinstance(seed, int):
        raise ScenarioError.at(scenario.where, f"a seed is a whole number, not {seed!r}")
    return seed


def first_state(scenario: Scenario, players: int, seed: int, options: Mapping[str, OptionValue]) -> State:
    """The position before any rule has run."""
    checked_seed(scenario, seed)
    world = scenario.world
    slots = world.slots[:]
    slots[SEATS] = world.kinds["seat"][:players]
    for name, slot in scenario.settings.options.items():
        slots[slot] = scenario.settings.pieces.get(options[name], options[name])
    for slot, values in scenario.settings.by_players.items():
        slots[slot] = values[players]
    for option in scenario.about.seat_options:
        chosen = (scenario.settings.pieces.get(id, id) for id in by_seat(option, options, players))
        slots[scenario.settings.seat_options[option.id]] = tuple(chosen)
    return State(slots, world.graph, luck_from("match", f"{seed:x}"))
