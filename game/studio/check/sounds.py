"""Checks that a game's own sounds and music can be played."""

from collections.abc import Iterator

from game.files.audio import ALL_EFFECTS_SECONDS, EFFECT, MUSIC, SOUND_TYPES, seconds_of
from game.files.content import Content
from game.files.problems import Problem, ScenarioError
from game.rules.reading.header import sound_file
from game.rules.reading.shapes import Rec
from game.studio.check.pictures import case_problems


def sound_problems(content: Content, sections: Rec) -> Iterator[Problem]:
    reader, effects = content.aside(), 0.0
    named = [*((source, EFFECT) for source in sections["sounds"].values()), (sections["music"], MUSIC)]
    for source, limit in named:
        if source is None:
            continue
        try:
            name = sound_file(source)
            if miscased := list(case_problems(content, {source.where: name})):
                raise ScenarioError(miscased)
            seconds = seconds_of(reader.read(name, source.where), limit)
        except ScenarioError as error:
            yield from error.problems
        except ValueError as error:
            yield Problem(source.where, f'"{name}" {error}')
        else:
            if not name.lower().endswith(SOUND_TYPES):
                yield Problem(source.where, f'the name "{name}" must end in .ogg or .wav')
            if limit is EFFECT and effects <= ALL_EFFECTS_SECONDS < (effects := effects + seconds):
                yield Problem(source.where, f"the sounds together are past the limit of {ALL_EFFECTS_SECONDS} seconds")
