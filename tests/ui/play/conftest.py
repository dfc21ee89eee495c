"""`Player` works the play screen as a person does; `staged` puts a written-out position on it."""

from concurrent.futures import wait
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.engine import show
from game.files.content import Content
from game.files.problems import Where
from game.host import asking, dealer
from game.host.host import Host
from game.host.seating import Seating, Sharing
from game.rules.about import About
from game.tiled import load_board
from game.ui.play import PlayScene
from game.ui.play.answering.guard import GRACE
from game.ui.play.answering.pointing import BOARD, lit, targets_of
from game.views.questions import Offer, Pick, PickKind, Question
from game.views.table import Badge, Form, Look, Panel, PieceView, SeatView, SpaceView, Table, Track

COLOURS = ("red", "yellow", "green", "blue", "violet", "white")


class Move(str):
    """A staged move is its own id and label."""

    label = property(str)
    action = property(lambda move: move.partition(" ")[0])
    args = property(lambda move: move.partition(" ")[2])


class Player:
    """Makes a wanted move with the mouse alone."""

    def __init__(self, driver, scene):
        self.driver, self.scene = driver, scene

    def press(self, name):
        self.driver.click(name)

    def point(self, target):
        board = self.scene.board
        board.reveal(target, at_once=True)
        if self.driver.ui.widget_at(board.locate(target)).id.startswith("tip"):
            self.press("tip:Got it")
        if self.driver.find("fight:go on"):
            self.press("fight:go on")
        self.driver.click(board.locate(target))

    def skip(self):
        self.driver.click(self.scene.board.rect.move(3, 3).topleft)

    def make(self, move):
        revision = self.scene.host.dealer.revision
        id = next(id for id, legal in show.moves(self.scene.host.dealer.match).items() if legal == move)
        for _ in range(300):
            if self.scene.host.dealer.revision != revision:
                return
            if self.driver.app.scene is self.scene:
                self._step(id)
            else:
                self.dismiss()
        raise AssertionError(f"{move.label} cannot be played; the screen says {self.driver.texts()}")

    def dismiss(self):
        """Goes through whatever lies over the play screen."""
        self.driver.settle(dt=2)
        question = self.scene.host.dealer.question
        endings = [offer.title for offer in question.offers if offer.ends_phase] if question else []
        name = next((n for n in ("show", "Continue", *endings, "Close", "Back") if self.driver.find(n)), None)
        if self.driver.app.scene is not self.scene:
            assert name, self.driver.texts()
            revision = self.scene.host.dealer.revision
            self.press(name)
            if self.scene.host.dealer.revision == revision:  # or a bot would move before the move is checked
                self.driver.step(GRACE + 0.01)

    def _step(self, move):
        answer = self.scene.flow.answer
        if answer is None:
            return self.press("unveil")
        picking, dial = answer.picking, answer.dial
        offer = next((o for o in answer.question.offers if any(way == move for _, way in o.moves)), None)
        if offer is None:
            shut = f"offer:{move.partition(':')[0]}"
            return self.press(shut if self.driver.find(shut) else "secret actions")
        leads = [o for o in picking.stage.options if any(way == move for _, way in o.ways)]
        if not leads:
            return self.press("back" if picking.begun else f"offer:{offer.action}")
        option = leads[0]
        pick = option.picks[-1]
        if picking.stage.tied:
            return self.press(f"way:{picking.stage.options.index(option)}")
        if self.driver.find("each") and len(option.picks) == 1:
            wanted = next(picks[-1] for picks, way in option.ways if way == move)
            if wanted.kind is PickKind.NUMBER and wanted.number != picking.amount:
                return self.nudge("each", wanted.number > picking.amount)
        if dial and option in dial.options:
            return self._dial(dial, option)
        if pick.kind is PickKind.WORD:
            return self.press(f"word:{pick.id}")
        if answer.question.trade:
            return self.press(f"trade:{pick.id}")
        if option in answer.unseen():
            return self.press(f"spread:{answer.unseen().index(option)}")
        if pick.kind is PickKind.SEAT or pick.id in answer.index.held:
            return self.press(f"{'seat' if pick.kind is PickKind.SEAT else 'card'}:{pick.id}")
        targets = targets_of(pick, answer.index)
        return self.point(targets[0]) if targets else self.press(f"offer:{offer.action}")

    def try_at(self, target):
        self.scene.board.reveal(target, at_once=True)
        self.driver.click(self.scene.board.locate(target))

    def nudge(self, stepper, up):
        self.press(f"{stepper}:{'more' if up else 'less'}")

    def _dial(self, dial, option):
        if dial.option is option:
            self.press("confirm")
        elif dial.kind is PickKind.NUMBER:
            self.nudge("amount", dial.options.index(option) > dial.at)
        elif dial.options.index(option) not in dial.here:
            first = next(turns[0] for turns in dial.cells.values() if dial.options.index(option) in turns)
            self.try_at(targets_of(dial.options[first].picks[-1], self.scene.flow.answer.index)[0])
        elif dial.kind is PickKind.PLACEMENT:
            self.press("turn")
        else:
            wanted = option.picks[-1].shares
            self.press("share:" + next(w for w in wanted if wanted[w] > dial.pick.shares.get(w, 0)))

    def wait(self):
        """Skips animations until a person must decide, or something lies over the play screen."""
        for _ in range(100_000):
            flow = self.scene.flow
            if self.driver.app.scene is not self.scene or not flow.moving:
                return self.driver.step(GRACE + 0.01)
            if flow.playback.busy:
                self.skip()
            else:
                if self.scene.host.dealer.bot_due:
                    wait([self.scene.host.dealer.thought()])
                self.driver.step(1)
        raise AssertionError("nobody was ever asked")


class Typist(Player):
    """Makes a wanted move with the keyboard alone."""

    def press(self, name):
        attention, widget = self.driver.ui.attention, self.driver.find(name)
        if widget and widget.intent:
            return self.driver.key(widget.intent.value.chords[0][1])
        if not (attention.keyboard and widget and attention.focus == widget.id):
            self.driver.tab_to(name)
        return self.driver.key("return")

    def nudge(self, stepper, up):
        if self.driver.ui.attention.focus != stepper:
            self.driver.tab_to(stepper)
        self.driver.key("right" if up else "left")

    def point(self, target):
        self.try_at(target)
        self.driver.key("return")

    def try_at(self, target):
        if self.driver.ui.attention.focus != BOARD or not self.driver.ui.attention.keyboard:
            self.driver.tab_to(BOARD)
        stops, cursor = lit(self.scene.flow.answer), self.scene.input.pointing.cursor
        steps = (stops.index(target) - stops.index(cursor)) % len(stops) if cursor else stops.index(target) + 1
        for _ in range(steps):
            self.driver.key(".")

    def skip(self):
        self.driver.key("space")


@pytest.fixture(params=["mouse", "keyboard"])
def person(request):
    return {"mouse": Player, "keyboard": Typist}[request.param]


@pytest.fixture
def mouse():
    return Player


class Staged:
    """Stands in for a match whose tables, question and events a test writes out."""

    seed, result, to_act, history, real, in_phase, readers = 1, None, 0, None, False, False, ()
    start, calls, earlier, history_gap = 0, (), None, ""

    def __init__(self, map_name="outbreak"):
        content = Content([Path(__file__).parents[3]])
        board = load_board(content, f"maps/{map_name}.tmx", Where("test"))
        about = About("staged", "Staged", "", "", "1", (2, 6), 10, None, secrets=True)
        self.scenario = SimpleNamespace(board=board, content=content, about=about, guides={})
        self.spaces = [space.id for space in board.spaces]
        self.tables, self.question, self.events, self.pages, self.tips = {None: self.table()}, None, [], {}, ()
        self.played, self.advice, self.on_play = [], None, lambda move: None

    def table(self, seats=2, cards=0, tracks=0, panels=0):
        rows = [
            Track(name, tuple("×23345568"), 3 + index, 4, word=name.lower())
            for index, name in enumerate(("Might", "Speed", "Knowledge", "Sanity")[:tracks])
        ]
        badges = (Badge("sprites/forest/wound.svg", "2", "Two wounds"),) * bool(tracks)
        views = tuple(
            SeatView(
                seat,
                Look(
                    f"seat_{seat + 1}", f"Name {seat}", "Light all four stones, then be the first back at the fire.",
                    f"sprites/forest/survivor_{COLOURS[seat % 4]}.svg", COLOURS[seat], caption="Wanderer",
                    badges=badges, tracks=tuple(rows),
                ),
                tuple(PieceView(self.card(f"card_{seat}_{n}", "Bandage" + f" {n}" * bool(n))) for n in range(cards)),
            )
            for seat in range(seats)
        )  # fmt: skip
        spaces = {
            space.id: SpaceView(Look(space.id, space.name, count=3), placement=space.start, doors=space.doors)
            for space in self.scenario.board.spaces
            if space.start or not space.floors
        }
        decks = tuple(
            Panel(Look(f"deck_{n}", f"Deck {n}", picture="sprites/forest/dawn.svg", count=12)) for n in range(panels)
        )
        return Table(1, 0, spaces, views, decks)

    def card(self, id, name="Bandage"):
        return Look(
            id, name, "Removes all of your wounds.", "sprites/forest/medkit.svg", form=Form.CARD, caption="Item"
        )

    def pick(self, value):
        if isinstance(value, Pick):
            return value
        if isinstance(value, int):
            return Pick(PickKind.NUMBER, str(value), str(value), value)
        if isinstance(value, dict):
            return Pick(PickKind.SPLIT, "split", "split", shares=value)
        kind = PickKind.SPACE if value in self.spaces else PickKind.WORD
        kind = {"card": PickKind.PIECE, "seat": PickKind.SEAT}.get(value.split("_")[0], kind)
        return Pick(kind, value, value.title(), look=self.card(value) if kind is PickKind.PIECE else None)

    def offer(self, action, *ways, **fields):
        moves = tuple((tuple(map(self.pick, way)), Move(f"{action} {way}")) for way in ways)
        prompts = ("Which?",) * max(map(len, ways), default=0)
        return Offer(action, action.replace("_", " ").capitalize(), "What it does.", prompts, moves, **fields)

    def ask(self, *offers, seat=0, **fields):
        self.to_act, self.question = seat, Question(seat, f"seat_{seat + 1}", "Take your turn.", offers, **fields)

    def happen(self, event, only=None, turn=None, about=(0,)):
        """Queues an event for everyone, or `only` one seat. It comes in a seat's `turn`, and is `about` some seats."""
        tables = dict(self.tables)
        seen = lambda viewer: event if only in (None, viewer) else None  # noqa: E731
        table = lambda viewer: tables.get(viewer, tables[None])  # noqa: E731
        pages = lambda viewer: self.pages.get(viewer, ())  # noqa: E731
        bearing = lambda viewer: show.Bearing(turn, frozenset(about))  # noqa: E731
        beat = SimpleNamespace(event=seen, table=table, pages=pages, bearing=bearing, lay_out=lambda viewer, most: 0)
        self.events.append(beat)

    def take_events(self):
        events, self.events = self.events, []
        return events

    def copy(self):
        return self

    def play(self, move):
        self.on_play(move)
        self.played.append(move)

    def open(self, driver, people=1, sharing=Sharing.LAPTOP):
        seats = len(self.tables[None].seats)
        bots = tuple(None if seat < people else "normal" for seat in range(seats))
        scene = driver.show(PlayScene(driver.app, Host(self, Seating(("",) * seats, bots, sharing))))
        driver.step(frames=3)
        return scene


@pytest.fixture
def stage(monkeypatch):
    answers = {
        "table": lambda match, viewer: match.tables.get(viewer, match.tables[None]),
        "question": lambda match, onlookers=(), people=None: match.question,
        "moves": lambda match: {move: move for offer in match.question.offers for _, move in offer.moves},
        "is_chore": lambda match: match.question is not None and match.question.chore,
        "in_phase": lambda match: match.in_phase,
        "round_and_turn": lambda match: (1, 0),
        "phase": lambda match: "",
        "seat_look": lambda match, seat, onlookers: match.tables[None].seats[seat].look,
        "readers": lambda match: match.readers,
        "beats": lambda match: match.take_events(),
        "pages": lambda match, viewer: match.pages.get(viewer, ()),
        "guides": lambda match, seat, onlookers: (),
        "tips": lambda match, onlookers: match.tips,
        "why_not": lambda match, action, picks, target, onlookers: f"No {action} there.",
    }
    for name, answer in answers.items():
        monkeypatch.setattr(show, name, answer)
    bot = SimpleNamespace(choose=lambda match: match.advice or match.question.offers[0].moves[0][1])
    monkeypatch.setattr(dealer, "make_bot", lambda level, seed: bot)
    monkeypatch.setattr(asking, "fair_reason", lambda match, move: "It is best.")
    pygame.font.init()
    return Staged


@pytest.fixture
def staged(stage):
    return stage()
