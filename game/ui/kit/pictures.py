"""A content folder's pictures at any size, with a labelled token where there is none."""

import io
import re
from concurrent.futures import Future, ThreadPoolExecutor
from math import ceil

import pygame

from game.files.content import Content
from game.files.fonts.letters import letters_of
from game.files.picture_size import picture_size
from game.files.problems import ScenarioError, Where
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
        self._coming: dict[tuple[str, tuple[int, int]], Future[pygame.Surface]] = {}

    def get(
        self, name: str | None, size: int | tuple[int, int], label: str = "", colour: str | None = None
    ) -> pygame.Surface:
        """The picture, as large as fits `size`; or, if it is missing or unreadable, a token that bears `label`.

        Wherever an SVG says `currentColor`, it has the colour.
        """
        room = (max(1, size), max(1, size)) if isinstance(size, int) else (max(1, size[0]), max(1, size[1]))
        shape = self.shape(name)
        if name is None or shape is None:
            return self._drawn.get((label, colour, min(room)), lambda: token(label, colour, min(room)))
        fitted = _fitted(shape, room)
        if colour and name in self._dyeable:
            return self._drawn.get((name, fitted, colour), lambda: self._dye(name, fitted, colour))
        return self._drawn.get((name, fitted), lambda: self._load(name, fitted))

    def dyed(self, name: str, size: int, colour: str | None) -> pygame.Surface:
        """As `get`, for a caller that keeps the result itself."""
        shape = self.shape(name)
        if shape is None or name not in self._dyeable:
            return self.get(name, size, colour=colour)
        return self._dye(name, _fitted(shape, (size, size)), colour)

    def _dye(self, name: str, size: tuple[int, int], colour: str | None) -> pygame.Surface:
        source = self._files[name].replace(b"currentColor", paint.hex_of(theme.colour_of(colour)).encode())
        try:
            return pygame.image.load_sized_svg(io.BytesIO(source), size).convert_alpha()
        except pygame.error:
            return self._load(name, size)

    def ready(self, name: str, size: tuple[int, int]) -> bool:
        """Whether `get` would be quick. If not, the picture is being drawn on a thread: a large SVG takes frames."""
        shape = self.shape(name)
        if shape is None or (key := (name, _fitted(shape, size))) in self._drawn:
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

        return self._drawn.get((name, size, radius), draw)

    def shape(self, name: str | None) -> tuple[int, int] | None:
        """The picture's own size, or None if there is no such picture."""
        if name is None:
            return None
        if name not in self._shapes:
            try:
                file = io.BytesIO(self._files.setdefault(name, self.content.read(name, Where(name))))
                if _is_svg(name) and b"currentColor" in self._files[name]:
                    self._dyeable.add(name)
                if _is_svg(name) and (size := picture_size(self._files[name])):  # drawing it would take far longer
                    self._shapes[name] = max(1, 256 * size[0] // max(size)), max(1, 256 * size[1] // max(size))
                    return self._shapes[name]
                own = pygame.image.load_sized_svg(file, (256, 256)) if _is_svg(name) else pygame.image.load(file, name)
                self._shapes[name] = own.size if own.width and own.height else None
            except (ScenarioError, pygame.error):
                self._shapes[name] = None
        return self._shapes[name]

    def _decode(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        file = io.BytesIO(self._files[name])
        return pygame.image.load_sized_svg(file, size) if _is_svg(name) else pygame.image.load(file, name)

    def _load(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        coming = self._coming.pop((name, size), None)
        try:
            loaded = coming.result() if coming else self._decode(name, size)
        except pygame.error:
            self._shapes[name], loaded = None, token("", None, min(size))
        loaded = loaded.convert_alpha()
        return loaded if loaded.size == size else pygame.transform.smoothscale(loaded, size)


def _fitted(shape: tuple[int, int], room: tuple[int, int]) -> tuple[int, int]:
    zoom = min(max(1, room[0]) / shape[0], max(1, room[1]) / shape[1])
    return max(1, round(shape[0] * zoom)), max(1, round(shape[1] * zoom))


def _is_svg(name: str) -> bool:
    return name.lower().endswith(".svg")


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
