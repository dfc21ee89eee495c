"""Works out how things look, and how the rules' text reads, to one viewer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from game.engine.match import Match
from game.engine.secrecy import Viewer
from game.engine.secrecy.handles import Handle
from game.engine.show.posing import posing_keys
from game.engine.wording import own_name, sentence, words
from game.rules.program.presentation import BadgeRules, FrontRules, Layer, Shown, TrackRules, is_colour
from game.rules.program.secrets import SecretRule, knows
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Rule, Thing, Value
from game.rules.scenario import Scenario
from game.rules.seat_options import seat_colours
from game.views.table import Badge, Form, Front, Look, Track

_MOST_BOXES = 100


def in_sight(scenario: Scenario, state: State, seat: int | None) -> State:
    if not scenario.presentation.hidden_places or state.result is not None:
        return state
    with scenario.guard():
        return Viewer(scenario, state, seat).board_in_sight()


class Presenter:
    def __init__(
        self, match: Match, seat: int | None, state: State | None = None, onlookers: Sequence[int] = ()
    ) -> None:
        """What the seat `knows` counts only if the `onlookers` know it too."""
        self.scenario, self.names = match.scenario, match.names
        self._chosen = match.options, match.players
        self.state = self._own(state or match.state, seat)
        if self.state.result is not None:
            self.state.readers = ()
        elif seat is not None:
            self.state.readers = tuple(self.state.slots[SEATS][reader] for reader in (seat, *onlookers))
        self.presentation = match.scenario.presentation
        self.viewer = Viewer(match.scenario, self.state, seat, all_seeing=self.state.result is not None)
        self.public = Viewer(match.scenario, self.state, None, all_seeing=self.viewer.all_seeing)
        self.known: set[Thing] = set()
        """Hidden pieces that may be named all the same, since the viewer has just seen them."""
        self.unknown: set[Thing] = set()
        """Pieces that have just left the game without the viewer seeing them."""
        self._terms = match.scenario.terms
        self._looks: dict[Thing, Look] = {}

    def _own(self, state: State, seat: int | None) -> State:
        """The position as far as the seat sees the board, in a state on which the readers can be noted."""
        own = State(in_sight(self.scenario, state, seat).slots, state.graph, state.luck)
        own.decision, own.result = state.decision, state.result
        return own

    def knows(self, rule: SecretRule) -> bool:
        return knows(self.state, self.run(rule.seen_by))

    def some_know(self, rule: SecretRule) -> bool:
        """Whether the rule is in force, and any one of the readers knows it."""
        if not self.run(rule.in_force):
            return False
        audience = self.run(rule.seen_by)
        return any(Viewer(self.scenario, self.state, seat.seat).among(audience) for seat in self.state.readers or ())

    def run(self, rule: Rule, *arguments: Value) -> Value:
        self.state.fuel = STEPS
        return rule(self.state, *arguments)

    def say(self, parts: Iterable[Value]) -> str:
        return sentence(parts, self.name, self._terms)

    def text(self, rule: Rule | None, *arguments: Value) -> str:
        return "" if rule is None else self.say(self.run(rule, *arguments))

    def words(self, value: Value) -> str:
        return words(value, self.name, self._terms)

    def applies(self, shown: Shown, *arguments: Value) -> bool:
        if shown.applies is not None and not self.run(shown.applies, *arguments):
            return False
        return shown.seen_by is None or self.viewer.among(self.run(shown.seen_by, *arguments))

    def name(self, thing: Thing) -> str:
        if isinstance(thing, Handle):
            return self.look(thing.back).name
        renamed = any(layer.name for layer in self.presentation.looks[thing])
        return own_name(thing, self.names) if not renamed and self._identifies(thing) else self.look(thing).name

    def _identifies(self, thing: Thing) -> bool:
        return thing in self.known or (self.viewer.sees(thing) and thing not in self.unknown)

    def look(self, thing: Thing) -> Look:
        if thing not in self._looks:
            name = own_name(thing, self.names)
            colour = seat_colours(self.scenario.about, *self._chosen)[thing.seat] if thing.seat >= 0 else None
            # Looks may speak of each other in a circle; the plain one stands in while this one is worked out.
            look = self._looks[thing] = Look(thing.id, name, colour=colour)
            layers = self.presentation.looks[thing]
            if self._identifies(thing):
                if thing.space and thing.space.picture and thing not in self.state.graph.placed:
                    look = replace(look, picture=thing.space.picture)
                look = self.layered(look, layers, thing)
                owner = self.state.seat_of(thing)
                if look.colour is None and owner is not None:
                    self._looks[thing] = look
                    look = replace(look, colour=self.look(owner).colour)
            else:
                name, picture = self.presentation.back(thing)
                look = Look("", name, picture=picture, form=Form.CARD)
                place = self.state.slots[thing.f_place]
                if (down := self.presentation.face_down.get(thing)) and self.viewer.sees_in(place):
                    owner = self.state.seat_of(thing)
                    look = replace(look, form=Form(down.form), colour=self.look(owner).colour if owner else None)
            self._looks[thing] = look
        return self._looks[thing]

    def layered(self, look: Look, layers: Sequence[Layer], *it: Thing) -> Look:
        if not layers:
            return look
        keys: dict[str, Any] = {"badges": (), "tracks": ()}
        for layer in layers:
            if not self.applies(layer, *it):
                continue
            if layer.like and (model := self.run(layer.like, *it)) is not None:
                other = self.look(model)
                keys.update(picture=other.picture, colour=other.colour or look.colour)
                keys.update(badges=keys["badges"] + other.badges, tracks=keys["tracks"] + other.tracks)
            own = self.layer_keys(layer, it)
            if "front" in own:
                own = own | {"front": replace(keys.get("front") or Front(), **own["front"])}
            keys.update(own, badges=keys["badges"] + own["badges"], tracks=keys["tracks"] + own["tracks"])
        return replace(look, **keys)

    def layer_keys(self, layer: Layer, it: tuple[Thing, ...]) -> dict[str, Any]:
        """What one layer sets of a look."""
        worded = (("name", layer.name), ("caption", layer.caption), ("text", layer.text), ("group", layer.group))
        more = (("progress", layer.progress), ("story", layer.story))
        keys: dict[str, Any] = {key: self.text(rule, *it) for key, rule in (*worded, *more) if rule}
        for key, rule in (("colour", layer.colour), ("light", layer.light)):
            if rule and is_colour(colour := "".join(map(str, self.run(rule, *it)))):
                keys[key] = colour
        if layer.count:
            count = self.run(layer.count, *it)
            keys["count"] = None if count is None else int(count)
        if layer.dimmed:
            keys["dimmed"] = bool(self.run(layer.dimmed, *it))
        if layer.picture:
            keys["picture"] = layer.picture
        if layer.posing:
            keys |= posing_keys(self.viewer, layer, it)
        if layer.figures:
            keys["figures"] = layer.figures
        if layer.form:
            keys["form"] = Form(layer.form)
        if layer.front:
            keys["front"] = self._front_keys(layer.front, it)
        keys["badges"] = tuple(self._badge(badge, it) for badge in layer.badges if self.applies(badge, *it))
        keys["tracks"] = tuple(self._track(track, it) for track in layer.tracks if self.applies(track, *it))
        return keys

    def _front_keys(self, front: FrontRules, it: Sequence[Thing]) -> dict[str, Any]:
        worded = (("index", front.index), ("title", front.title))
        keys: dict[str, Any] = {key: self.text(rule, *it) for key, rule in worded if rule}
        for key, rule in (("ink", front.ink), ("paper", front.paper)):
            if rule and is_colour(colour := "".join(map(str, self.run(rule, *it)))):
                keys[key] = colour
        if front.pips:
            keys["pips"] = int(self.run(front.pips, *it) or 0)
        return keys | {key: picture for key, picture in (("suit", front.suit), ("frame", front.frame)) if picture}

    def _badge(self, badge: BadgeRules, it: Sequence[Thing]) -> Badge:
        return Badge(badge.picture, self.text(badge.value, *it), self.text(badge.text, *it))

    def _track(self, track: TrackRules, it: Sequence[Thing]) -> Track:
        boxes = tuple(map(self.words, self.run(track.boxes, *it)[:_MOST_BOXES])) or ("",)

        def box(rule: Rule) -> int:
            return min(max(int(self.run(rule, *it)) - 1, 0), len(boxes) - 1)

        word = self.run(track.stands_for, *it) if track.stands_for else None
        return Track(
            self.text(track.name, *it),
            boxes,
            box(track.at),
            box(track.start) if track.start else None,
            track.picture,
            self.text(track.text, *it),
            None if word is None else str(word),
        )


class Naming(Presenter):
    """Its looks have only a name, a colour and a picture, which is far quicker where the rest is not shown."""

    def layered(self, look: Look, layers: Sequence[Layer], *it: Thing) -> Look:
        telling = [
            layer for layer in layers if layer.name or layer.colour or layer.picture or layer.like or layer.faces
        ]
        return super().layered(look, telling, *it)

    def layer_keys(self, layer: Layer, it: tuple[Thing, ...]) -> dict[str, Any]:
        return super().layer_keys(_plain(layer), it)


def _plain(layer: Layer) -> Layer:
    return replace(layer, caption=None, text=None, progress=None, story=None, count=None, badges=(), tracks=())
