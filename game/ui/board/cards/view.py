"""Shows a table that has piles in place of a board. All of it is always in sight, so nothing pans or zooms."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import pairwise

import pygame
from pygame import Rect

from game.files.content import Content
from game.tiled.board import Board, BoardKind
from game.ui.board.cards.cloth import cloth_of, paint_table
from game.ui.board.cards.flights import FLIGHT, Flight, Spread, flights
from game.ui.board.cards.painter import Painter
from game.ui.board.cards.placing import Placed, place
from game.ui.board.cards.zones import Zones, zones_of
from game.ui.board.layout import NO_TABLE
from game.ui.board.marks import Click, Target, TargetKind
from game.ui.board.view import BoardView
from game.ui.board.viewport import Sight
from game.ui.kit import text, theme
from game.ui.kit.pictures import Pictures
from game.ui.pace import Pace
from game.views.index import seat_id
from game.views.table import Form, Lie, Look, Table

READABLE, READABLE_TEXT = 170, 270
"""The height, in layout units, to which a card that is pointed at grows."""
UNDER_WAY, LOOK = 0.2, 0.6
"""Seconds after which the next card may set off; and for a look at those that have landed."""
BOTS_ROUND = 2.4
"""Seconds that the seats share, where a bot's card is hurried."""
RISING = 1.3


def view_of(board: Board, content: Content, pictures: Pictures) -> BoardView:
    """The view that suits the board."""
    return (CardTableView if board.kind is BoardKind.TABLE else BoardView)(board, content, pictures)


class CardTableView(BoardView):
    def __init__(self, board: Board, content: Content, pictures: Pictures | None = None) -> None:
        self._board, self._content, self._pictures = board, content, pictures or Pictures(content)
        self._table, self._near = NO_TABLE, 0
        self._flights: dict[Hashable, Flight] = {}
        self._rising: list[tuple[str, str, str | None, float]] = []
        """Where, what, in which colour, and its age."""
        self._ground: pygame.Surface | None = None
        self._pressed: int | None = None
        self._wait = 0.0
        self.raised: Rect | None = None
        """Where the card that is pointed at is held up."""
        super().__init__(board, content, self._pictures)

    def resize(self, rect: Rect, scale: float = 1.0) -> None:
        if (rect.size, scale) != (self.rect.size, self._scale):
            self.rect, self._scale, self._ground = rect.copy(), scale, None
            self._painter = Painter(self._pictures, cloth_of(self._board), scale)
            self._arrange(gently=False)
        self.rect = rect.copy()

    def seat_near(self, seat: int) -> None:
        """Turns the table so that this seat is at the foot."""
        if seat != self._near:
            self._near = seat
            self._arrange(gently=False)

    def show(self, table: Table, onward: bool = False) -> None:
        """Where play has gone `onward`, the cards fly there. Else all is at rest, so that no secret lingers."""
        self._table = table
        self._arrange(gently=onward and not self.reduced_motion)

    def _arrange(self, gently: bool) -> None:
        self._zones: Zones = zones_of(self._board, self._table, self.rect.size, self._scale, self._near)
        cards = {card.key: card for zone in self._zones.piles for card in place(zone)}
        spread = Spread({zone.pile.look.id: zone for zone in self._zones.piles}, cards)
        self._flights = flights(self._spread, spread, self._flights) if gently else {}
        self._spread: Spread = spread
        self._wait = UNDER_WAY * any(flight.far and flight.elapsed <= 0 for flight in self._flights.values())

    def handle(self, event: pygame.event.Event) -> Click | None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = event.button if self.rect.collidepoint(event.pos) else None
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._pressed:
            self._pressed = None
            if event.button <= pygame.BUTTON_RIGHT and self.rect.collidepoint(event.pos):
                return Click(self.hit(event.pos), event.button, event.pos)
        return None

    def update(self, seconds: float) -> None:
        seconds *= self.speed
        self._wait = max(0.0, self._wait - seconds)
        for flight in self._flights.values():
            flight.elapsed += seconds
        self._flights = {key: flight for key, flight in self._flights.items() if flight.share < 1}
        self._rising = [(at, said, ink, age + seconds) for at, said, ink, age in self._rising if age + seconds < RISING]

    @property
    def busy(self) -> bool:
        return self._wait > 0

    @property
    def animating(self) -> bool:
        return bool(self._flights or self._rising or self._wait)

    def hurry(self, seconds: float) -> float:
        self._wait = min(self._wait, max(seconds, BOTS_ROUND / max(1, len(self._table.seats))))
        return self._wait

    def linger(self) -> None:
        """The next event waits until the cards have landed, and have been seen."""
        self._wait = FLIGHT + LOOK if self._wait else 0.0

    def return_to(self, sight: Sight) -> None:
        super().return_to(sight)
        self._flights, self._rising, self._wait, self.raised = {}, [], 0.0, None

    def float_text(self, at: str, text: str, colour: str | None = None, picture: str | None = None) -> None:
        self._rising = [*self._rising[-7:], (at, text, colour, 0.0)]

    def hit(self, position: tuple[int, int]) -> Target | None:
        if not self.rect.collidepoint(position):
            return None
        point = position[0] - self.rect.x, position[1] - self.rect.y
        for card in reversed([*self._spread.cards.values()]):
            if card.holds(point):
                return Target(TargetKind.PIECE, card.pick, space=card.pile, look=card.look)
        if self.raised and self.raised.collidepoint(position) and (held := self.marks.hover):
            return held
        places = [(seat_id(seat.seat), rect) for seat, rect in self._zones.plates]
        places += [(name, zone.rect) for name, zone in self._spread.zones.items() if zone.pile.lie is not Lie.GRID]
        return next(
            (Target(TargetKind.PIECE, name, space=name) for name, rect in places if rect.collidepoint(point)), None
        )

    def box_of(self, what: str) -> Rect | None:
        if what in self._spread.zones:
            return self._spread.zones[what].rect.move(self.rect.topleft)
        boxes = [card.rect for card in self._spread.cards.values() if card.pick == what]
        boxes += [rect for seat, rect in self._zones.plates if seat_id(seat.seat) == what]
        return boxes[0].move(self.rect.topleft) if boxes else None

    def outline_of(self, what: str) -> Rect | None:
        """The part of a card or pile that shows."""
        box, subject = self.box_of(what), self.marks.focus or self.marks.hover
        if self.raised and subject and subject.id == what:
            return self.raised
        cards = [*self._spread.cards.values()]
        for card, over in pairwise(cards):
            if box and card.pick == what and over.pile == card.pile and 0 < over.rect.x - card.rect.x < box.width:
                box.width = over.rect.x - card.rect.x
        return box

    def locate(self, what: Target | str) -> tuple[int, int] | None:
        name = what if isinstance(what, str) else what.id
        if (box := self.box_of(name)) is None:
            return None
        # Of a card in a fan, only a strip at the left may show.
        points = [(x, box.centery) for x in range(box.centerx, box.left - box.width // 8, -max(1, box.width // 50))]
        own = [point for point in points if (found := self.hit(point)) and found.id == name]
        return box.center if not own or own[0] == box.center else own[len(own) // 2]

    def place_for_keys(self, what: Target) -> tuple[float, float] | None:
        """The cards of a fan count as level, so that Left and Right go from each to the next."""
        card = next((card for card in self._spread.cards.values() if card.pick == what.id), None)
        if card is None:
            return self.locate(what)
        zone = self._spread.zones[card.pile]
        return self.rect.x + card.pose.x, self.rect.y + (
            card.pose.y if zone.pile.lie is Lie.GRID else zone.rect.centery
        )

    def draw(self, surface: pygame.Surface, pace: Pace | None = None) -> None:
        if not (area := self.rect.clip(surface.get_rect())):
            return
        canvas, painter = surface.subsurface(area), self._painter
        self._ground = self._ground or paint_table(self._board, self._content, self.rect.size, self._scale)
        canvas.blit(self._ground)
        if not self._board.file:
            painter.lantern(canvas, [*(zone.rect for zone in self._zones.piles), *(at for _, at in self._zones.plates)])
        for name, zone in self._spread.zones.items():
            painter.place(canvas, zone, self._edge(name))
        for seat, rect in self._zones.plates:
            name = seat_id(seat.seat)
            acting = name == self.marks.acting if self.marks.acting else seat.seat == self._table.turn
            painter.plate(canvas, seat, rect, acting, self._edge(name))
        self._draw_cards(canvas)
        for at, words in self.marks.labels.items():
            name = at if isinstance(at, str) else at.id
            if (box := self.box_of(name)) and (point := self.locate(name)):
                y = box.bottom - self.rect.y + painter.px(4) - box.height // 8
                painter.tag(canvas, words, (point[0] - self.rect.x, y), theme.AMBER)
        for name, words, colour, age in self._rising:
            if box := self.box_of(name):
                letters = text.render(words, theme.Face.BOLD, painter.px(22), theme.colour_of(colour), painter.px(2))
                rise = 0 if self.reduced_motion else painter.px(26 * age)
                place = letters.get_rect(midbottom=(box.centerx - self.rect.x, box.top - self.rect.y - rise))
                canvas.blit(letters, place.clamp(canvas.get_rect()))

    def _edge(self, name: str) -> theme.Colour | None:
        target, marks = Target(TargetKind.PIECE, name), self.marks
        if target in marks.selected or target == marks.focus:
            return theme.FOCUS
        return None if target not in marks.legal else theme.AMBER_BRIGHT if target == marks.hover else theme.AMBER

    def _draw_cards(self, canvas: pygame.Surface) -> None:
        painter, marks, cards = self._painter, self.marks, self._spread.cards.values()
        legal, chosen = ({target.id for target in targets} for targets in (marks.legal, marks.selected))
        choosing = {card.pile for card in cards if card.pick in legal} - legal
        subject, lifted = marks.focus or marks.hover, None
        for card in cards:
            lie = self._spread.zones[card.pile].pile.lie
            if flight := self._flights.get(card.key):
                if not flight.far:
                    self._draw_flight(canvas, flight)
            elif subject and _is_on(subject, card) and (card.look.id or card.pick in legal):
                lifted = card
            else:
                rise = card.pose.height * 0.1 * (card.pick in {*chosen, *marks.labels} and lie in (Lie.FAN, Lie.ROW))
                whole = lie is Lie.STACK or card.is_cover
                edge = self._edge(card.pick) or (self._edge(card.pile) if whole else None)
                shaded = card.pile in choosing and edge is None and not card.look.colour
                painter.card(canvas, card.look, card.pose._replace(y=card.pose.y - rise), edge, shaded)
        for zone in self._spread.zones.values():
            painter.count(canvas, zone)
        for flight in sorted(self._flights.values(), key=lambda each: each.elapsed):
            if flight.far or not flight.card.pick:
                self._draw_flight(canvas, flight)
        self.raised = None
        if lifted:
            large = self._lifted(lifted)
            painter.card(canvas, large.look, large.pose, self._edge(large.pick))
            self.raised = large.rect.move(self.rect.topleft)

    def _draw_flight(self, canvas: pygame.Surface, flight: Flight) -> None:
        look, width = flight.side
        height = max(flight.card.pose.height, flight.start.height)
        opacity = min(1.0, flight.opacity * 4) if flight.far else flight.opacity
        self._painter.moving(canvas, look, flight.pose, height, width, opacity)

    def _lifted(self, card: Placed) -> Placed:
        """Upright, and large enough to read."""
        pose, look = card.pose, card.look
        wanted = (READABLE_TEXT if look.text else READABLE) * self._scale if _is_read(look) else 0
        height = min(max(pose.height * 1.1, wanted), self.rect.height * 0.9)
        rise = (height - pose.height) / 2 + pose.height * 0.08 if _is_read(look) else 0
        large = replace(card, pose=pose._replace(y=pose.y - rise, height=height, angle=0))
        x, y = large.rect.clamp(Rect((0, 0), self.rect.size).inflate(-8, -8)).center
        return replace(large, pose=large.pose._replace(x=x, y=y))


def _is_on(target: Target, card: Placed) -> bool:
    """Not if the card has changed piles since the pointer came to it."""
    return target.id == card.pick != card.pile and target.space in (None, card.pile)


def _is_read(look: Look) -> bool:
    return bool(look.id) and look.form is Form.CARD
