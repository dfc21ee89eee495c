"""Checks what the seats have chosen in set-up. Among a match's options, `colour_2` is the second seat's colour."""

from collections.abc import Mapping

from game.files.phrases import series
from game.files.problems import suggestion
from game.rules.about import COLOUR, SEAT_COLOURS, About, OptionValue, SeatNeed, SeatOption

_UNCHOSEN = ("random", "none", "")


def named_by(about: About, name: object) -> tuple[SeatOption, int] | None:
    """The seat option and the seat, from 0, that an option's name stands for."""
    if not isinstance(name, str) or any(option.id == name for option in about.options):
        return None
    id, _, number = name.rpartition("_")
    if not (number.isascii() and number.isdigit() and len(number) < 4 and number == str(int(number))):
        return None
    return next(((option, int(number) - 1) for option in about.seat_options if option.id == id), None)


def is_option(about: About, name: str) -> bool:
    return any(option.id == name for option in about.options) or named_by(about, name) is not None


def by_seat(option: SeatOption, options: Mapping[str, OptionValue], players: int) -> tuple[str | None, ...]:
    values = (options.get(option.key(seat)) for seat in range(players))
    return tuple(value if isinstance(value, str) and value in option.choices else None for value in values)


def seat_colours(about: About, options: Mapping[str, OptionValue], players: int) -> tuple[str, ...]:
    """A seat that chose none has its usual colour, or if another seat took that, the first that is free."""
    option = next((option for option in about.seat_options if option.id == COLOUR), None)
    chosen = by_seat(option, options, players) if option else ()
    if not any(chosen):
        return SEAT_COLOURS
    kept = [own or (usual if usual not in chosen else None) for own, usual in zip(chosen, SEAT_COLOURS, strict=False)]
    free = (colour for colour in SEAT_COLOURS if colour not in kept)
    return (*(colour or next(free) for colour in kept), *free)


def with_seat_choices(
    about: About, options: Mapping[str, OptionValue], given: Mapping[str, object], players: int
) -> dict[str, OptionValue]:
    """The `options`, with the seats' choices among those `given`. Raises ValueError if they cannot all be had."""
    whole = dict(options)
    for name, value in given.items():
        if (found := named_by(about, name)) is None:
            continue
        option, seat = found
        text = str(value).strip().lower()
        if not 0 <= seat < players:
            raise ValueError(f'there is no seat for "{name}": the seats are 1 to {players}')
        if choice := next((id for id in option.choices if id.lower() == text), None):
            whole[name] = choice
        elif text not in _UNCHOSEN:
            valid = f"random or one of {', '.join(option.choices)}"
            raise ValueError(f'the option "{name}" must be {valid}, not "{value}"{suggestion(text, option.choices)}')
    for option in about.seat_options:
        chosen = by_seat(option, whole, players)
        _check_apart(option, chosen)
        for need in option.needs:
            if need.condition.holds(whole, players):
                whole |= _meeting(need, option, chosen, whole)
    return whole


def _check_apart(option: SeatOption, chosen: tuple[str | None, ...]) -> None:
    taken: dict[str, tuple[int, str]] = {}
    for seat, id in enumerate(chosen, 1):
        if id is None:
            continue
        choice = option.choices[id]
        other, label = taken.setdefault(choice.group, (seat, choice.label))
        if other != seat and label == choice.label:
            raise ValueError(f"seats {other} and {seat} cannot both choose {label}")
        if other != seat:
            both = f"seats {other} and {seat} cannot choose {label} and {choice.label}"
            raise ValueError(f"{both}, which have the same {option.one_per}")


def _meeting(
    need: SeatNeed, option: SeatOption, chosen: tuple[str | None, ...], options: Mapping[str, OptionValue]
) -> dict[str, int]:
    """The option that names the seat which meets the need, if there is one to set."""
    wanted = series([option.choices[id].label for id in need.one_of], "or")
    meeting = next((seat for seat, id in enumerate(chosen, 1) if id in need.one_of), 0)
    named = min(int(options[need.seat_in]), len(chosen)) if need.seat_in else 0
    if named and meeting and named != meeting:
        raise ValueError(f"seats {meeting} and {named} cannot both play {wanted}")
    if named and not meeting and (other := chosen[named - 1]):
        raise ValueError(f"seat {named} cannot choose {option.choices[other].label}, since it must play {wanted}")
    if not meeting and all(chosen):
        raise ValueError(f"one seat must play {wanted}, but every seat has chosen something else")
    return {need.seat_in: meeting} if need.seat_in and meeting else {}
