"""A content folder's pictures at any size, with a labelled token where there is none."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from math import ceil

import pygame

from game.files.content import Content
from game.files.fonts.letters import letters_of
from game.files.pictures.header import is_svg, picture_size
from game.files.pictures.markup import own_size, root_of
from game.files.pictures.refusals import PictureError
from game.files.problems import ScenarioError, Where
from game.ui.decoding import decode, fitted
from game.ui.kit import paint, text, theme
from game.ui.surface_cache import MEGABYTE, SurfaceCache

_loader = ThreadPoolExecutor(1, "pictures")


class Pictures:
    def __init__(self, content: Content) -> None:
        self.content = content
        self._drawn = SurfaceCache(14 * MEGABYTE)
        self._files: dict[str, bytes] = {}
        self._shapes: dict[str, tuple[int, int] | None] = {}
        self._dyeable: set[str] = set()
        self._coming: dict[tuple[str, tuple[int, int], str | None], Future[pygame.Surface]] = {}

    def get(
        self, name: str | None, size: int | tuple[int, int], label: str = "", colour: str | None = None
    ) -> pygame.Surface:
        """The picture, as large as fits `size`; or, if it is missing or unreadable, a token that bears `label`.

        Wherever an SVG says `currentColor`, it has the colour.
        """
        room = (max(1, size), max(1, size)) if isinstance(size, int) else (max(1, size[0]), max(1, size[1]))
        if name and (shape := self.shape(name)):
            within, dye = fitted(shape, room), colour if colour and name in self._dyeable else None
            picture = self._drawn.get((name, within, dye), lambda: self._load(name, within, dye))
            if self._shapes[name]:  # Damage may show only when it is drawn.
                return picture
        return self._drawn.get((label, colour, min(room)), lambda: token(label, colour, min(room)))

    def dyed(self, name: str, size: int, colour: str | None) -> pygame.Surface:
        """As `get`, for a caller that keeps the result itself."""
        shape = self.shape(name)
        if shape is None or name not in self._dyeable:
            return self.get(name, size, colour=colour)
        return self._load(name, fitted(shape, (size, size)), paint.hex_of(theme.colour_of(colour)))

    def ready(self, name: str, size: tuple[int, int]) -> bool:
        """Whether `get` would be quick. If not, the picture is being drawn on a thread: a large one takes frames."""
        shape = self.shape(name)
        if shape is None or (key := (name, fitted(shape, size), None)) in self._drawn:
            return True
        if key not in self._coming:
            self._coming = {key: _loader.submit(self._decode, *key)}
        return self._coming[key].done()

    def cover(self, name: str | None, size: tuple[int, int], radius: int = 0) -> pygame.Surface | None:
        """The middle of the picture, filling `size`, with rounded corners; or None if there is no such picture."""
        shape = self.shape(name)
        if name is None or shape is None:
            return None

        def draw() -> pygame.Surface:
            zoom = max(size[0] / shape[0], size[1] / shape[1])
            whole = self._load(name, (min(4096, ceil(shape[0] * zoom)), min(4096, ceil(shape[1] * zoom))))
            cut, mask = pygame.Surface(size, pygame.SRCALPHA), pygame.Surface(size, pygame.SRCALPHA)
            cut.blit(whole, whole.get_rect(center=cut.get_rect().center))
            mask.fill((255, 255, 255, 0))
            paint.box(mask, mask.get_rect(), (255, 255, 255), max(1, radius))
            cut.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
            return cut

        picture = self._drawn.get((name, size, radius), draw)
        return picture if self._shapes[name] else None

    def shape(self, name: str | None) -> tuple[int, int] | None:
        """The picture's own size, or None if there is no such picture."""
        if name is None:
            return None
        if name not in self._shapes:
            try:
                data = self._files[name] = self.content.read(name, Where(name))
                self._shapes[name] = _drawn_shape(self.content, name, data) if is_svg(data) else picture_size(data)
                if is_svg(data) and b"currentcolor" in data.replace(b"\0", b"").lower():
                    self._dyeable.add(name)
            except (ScenarioError, PictureError):
                self._shapes[name] = None
        return self._shapes[name]

    def _decode(self, name: str, size: tuple[int, int], colour: str | None) -> pygame.Surface:
        dye = None if colour is None else paint.hex_of(theme.colour_of(colour))
        return decode(self.content, name, self._files[name], size, colour=dye)

    def _load(self, name: str, size: tuple[int, int], colour: str | None = None) -> pygame.Surface:
        coming = self._coming.pop((name, size, colour), None)
        try:
            return coming.result() if coming else self._decode(name, size, colour)
        except PictureError:
            self._shapes[name] = None
            return token("", None, min(size))


def _drawn_shape(content: Content, name: str, svg: bytes) -> tuple[int, int]:
    """It is drawn at any size, so only its proportions count."""
    try:
        width, height = own_size(root_of(svg))
    except PictureError:
        from game.files.pictures.svg import Svg

        width, height = Svg(content, name, svg).size()
    return max(1, int(256 * (width / max(width, height)))), max(1, int(256 * (height / max(width, height))))


def token(label: str, colour: str | None, size: int) -> pygame.Surface:
    """A parchment disc in a coloured rim, with the label, or its initials where that would be too small to read."""
    rim = paint.hex_of(theme.colour_of(colour, theme.PARCHMENT_EDGE))
    dark, face = paint.hex_of(theme.OUTLINE), paint.hex_of(theme.PARCHMENT)
    body = (
        '<circle cx="65" cy="68" r="58" opacity=".3"/>'
        f'<circle cx="64" cy="63" r="57" fill="{rim}" stroke="{dark}" stroke-width="4"/>'
        f'<circle cx="64" cy="63" r="47" fill="{face}" stroke="{dark}" stroke-width="2"/>'
    )
    disc = paint.svg(body, (128, 128), (size, size)).copy()
    words, room = re.sub(r"^(a|an|the) (?=.)", "", label).split(), round(size * 0.64)
    lines, height = ["".join(letters_of(word)[0] for word in words[:2]).upper()], round(size * 0.36)
    for trial in range(size // 4, 9, -1) if 0 < len(words) <= 2 else ():
        if all(text.width(word, theme.Face.BOLD, trial) <= room for word in words):
            lines, height = words, trial
            break
    for index, line in enumerate(lines):
        letters = text.render(line, theme.Face.BOLD, height, theme.INK)
        disc.blit(letters, letters.get_rect(center=(size / 2, size * 0.48 + (index - (len(lines) - 1) / 2) * height)))
    return disc
