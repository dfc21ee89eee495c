"""Lists a position with all its secrets: one space, or the whole state."""

from game.engine.match import Match
from game.engine.position.unfinished import packed_frame
from game.rules.runtime.state import ROUND, SEATS, TURN
from game.rules.runtime.values import Thing
from game.studio.inspecting.notes import Note, shown


def _fields(match: Match, thing: Thing) -> str:
    slots = match.state.slots
    values = {"place": slots[thing.f_place], "owner": slots[thing.f_owner], "pieces": slots[thing.f_pieces]}
    values = {name: value for name, value in values.items() if value and value is not thing}
    values |= {name: slots[slot] for name, slot in thing.slots.items()}
    return ",  ".join(f"{name}: {shown(value)}" for name, value in values.items())


def space_notes(match: Match, space: Thing) -> list[Note]:
    assert space.space is not None
    graph, drawn = match.state.graph, space.space
    joins = [j for j in graph.joins if space in (j.a, j.b)]
    links = [f"{j.a.id} {'to' if j.one_way else 'and'} {j.b.id} ({j.kind})" for j in joins]
    notes = [
        Note(space.id, space.c_name * (space.c_name != space.id), drawn.where, "heading"),
        Note("Tags", ", ".join(drawn.tags) or "none"),
        Note("Neighbours", ", ".join(other.id for other in graph.near.get(space, ())) or "none"),
        Note("Links", "\n".join(links)),
        Note("Properties in the map", ",  ".join(f"{name}: {shown(v)}" for name, v in drawn.properties.items())),
        Note("Fields", _fields(match, space)),
        *(Note(piece.id, _fields(match, piece)) for piece in match.state.slots[space.f_pieces]),
        *(Note(each.id, _fields(match, each), each.drawn.where) for each in space.fixtures if each.drawn),
    ]
    return [note for note in notes if note.text or note.where]


def state_notes(match: Match) -> list[Note]:
    """Pieces that are out of the game are left out."""
    scenario, state, slots = match.scenario, match.state, match.state.slots
    things = scenario.world.things.values()
    notes = [
        Note("The game", f"seed: {match.seed},  round: {slots[ROUND]},  current: {shown(slots[TURN])}", tone="heading")
    ]
    for name, slot in scenario.world.state.items():
        notes.append(Note(name, shown(slots[slot]), scenario.world.declared_at[name]))
    notes += [Note("options", ",  ".join(f"{k}: {shown(v)}" for k, v in match.options.items()))] * bool(match.options)
    notes.append(Note("Rules under way", tone="heading"))
    for frame in (packed_frame(scenario, frame) for frame in state.stack):
        if "phase" in frame:
            notes.append(Note(f"the phase {frame['phase']}", f"offered to {frame['to']}"))
        else:
            notes.append(Note(frame["rule"], f"waits at {frame['at'][0]}"))
    groups = {
        "Seats": slots[SEATS],
        "Pieces": [thing for thing in things if thing.role == "piece" and slots[thing.f_place]],
        "Piles": [thing for thing in things if thing.role == "pile" and slots[thing.f_pieces]],
    }
    for heading, group in groups.items():
        notes += [Note(heading, tone="heading")] * bool(group)
        notes += [Note(thing.id, _fields(match, thing)) for thing in group]
    return notes
