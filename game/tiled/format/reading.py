"""One reading of a map: opens its files, converts attributes, and gathers every problem on the way."""

import posixpath
import re
from collections import Counter
from typing import NoReturn

from game.files.content import Content
from game.files.letter_case import NamesOnDisk
from game.files.pictures.header import Size, picture_size
from game.files.pictures.refusals import PictureError
from game.files.problems import Problem, ScenarioError, Where
from game.tiled.drawing import Colour
from game.tiled.format.header import json_header, xml_header
from game.tiled.format.json_nodes import parse_json
from game.tiled.format.nodes import Node, decode, parse_xml
from game.tiled.format.spelling import slips
from game.tiled.limits import MAX_PIXELS, MAX_PROBLEMS, MAX_SIDE


class Reading:
    def __init__(self, content: Content, check_pictures: bool) -> None:
        self.content = content
        self.check_pictures = check_pictures
        self.errors: dict[Problem, None] = {}
        self.warnings: dict[Problem, None] = {}
        self.sound = True
        """False once an error may have changed the board, when checks of the board would only mislead."""
        self._names = NamesOnDisk(content)
        self._spent: Counter[str] = Counter()
        self._files: dict[tuple[str, str], Node | None] = {}
        self._sizes: dict[str, Size | None] = {}

    def error(self, where: Where, message: str, *, harmless: bool = False) -> None:
        self.sound = self.sound and harmless
        if len(self.errors) >= MAX_PROBLEMS:
            self.stop(where, f"there are more problems than these {MAX_PROBLEMS}; mend them and check again")
        self.errors[Problem(where, message)] = None

    def warn(self, where: Where, message: str) -> None:
        if len(self.warnings) < MAX_PROBLEMS:
            self.warnings[Problem(where, message, warning=True)] = None

    def stop(self, where: Where, message: str) -> NoReturn:
        raise ScenarioError([*sorted(self.errors), Problem(where, message)])

    def failure(self) -> ScenarioError:
        return ScenarioError(sorted([*self.errors, *self.warnings]))

    def spend(self, what: str, amount: int, limit: int, where: Where) -> None:
        self._spent[what] += amount
        if self._spent[what] > limit:
            self.stop(where, f"the map has more than the limit of {limit:,} {what}; make it smaller")

    def number(self, node: Node, key: str, default: float = 0, low: float = -MAX_PIXELS) -> float:
        if key not in node.attributes:
            return default
        try:
            if low <= (value := float(node.get(key))) <= MAX_PIXELS:
                return value
        except ValueError:
            pass
        self._wrong(node, key, f"a number from {low:,} to {MAX_PIXELS:,}")
        return default

    def whole(self, node: Node, key: str, default: int | None = None, low: int = 0, high: int = MAX_PIXELS) -> int:
        """With no default, the attribute must be there."""
        if key not in node.attributes and default is not None:
            return default
        if re.fullmatch(r"\s*-?[0-9]{1,10}(\.0*)?\s*", node.get(key)) and low <= float(node.get(key)) <= high:
            return int(float(node.get(key)))
        self._wrong(node, key, f"a whole number from {low:,} to the limit of {high:,}")
        return low if default is None else default

    def flag(self, node: Node, key: str, default: bool) -> bool:
        return self.choice(node, key, ("1", "0", "true", "false"), str(int(default))) in ("1", "true")

    def choice(self, node: Node, key: str, choices: tuple[str, ...], default: str) -> str:
        value = node.get(key) or default
        if value not in choices:
            self._wrong(node, key, f"one of {', '.join(choices)}")
            return default
        return value

    def colour(self, node: Node, key: str) -> Colour | None:
        if not (text := node.get(key).removeprefix("#")):
            return None
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", text):
            self._wrong(node, key, "a colour such as #ff8800")
            return None
        alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
        return red, green, blue, alpha

    def _wrong(self, node: Node, key: str, wanted: str) -> None:
        found = f'is "{node.get(key)[:40]}"' if key in node.attributes else "is missing"
        self.error(node.where, f'"{key}" of {describe(node)} {found}; make it {wanted}')

    def reference(self, node: Node, typed: str, *, harmless: bool = False) -> str | None:
        """The content name of a file that the node refers to."""
        try:
            return self.content.join(posixpath.dirname(node.file), typed, node.where)
        except ScenarioError as error:
            self.error(node.where, error.problems[0].message, harmless=harmless)
            return None

    def open(self, name: str, where: Where, tag: str, user: str = "") -> Node | None:
        """The root of a file, which must be a `tag`. `user` says what needs the file."""
        if (name, tag) not in self._files:
            self._files[name, tag] = self._parse(name, where, tag, user)
        return self._files[name, tag]

    def _parse(self, name: str, where: Where, tag: str, user: str) -> Node | None:
        data = self._bytes(self.content, name, where, user)
        if data is None:
            self.sound = False
            return None
        shown = self.content.shown(name)
        try:
            text = decode(data, shown)
            is_json = bool(re.match(r"\s*\{", text))
            if tag == "map" and self._is_oversize((json_header if is_json else xml_header)(text, name, shown)):
                return None
            root = parse_json(text, name, shown, tag) if is_json else parse_xml(text, name, shown)
        except ScenarioError as error:
            self.error(error.problems[0].where, error.problems[0].message)
            return None
        if tag == "map" and self._is_oversize(root):
            return None
        if root.tag != tag:
            self.error(where, f'"{name}" holds a {root.tag[:40]}, not a {tag}; choose a {tag} file saved by Tiled')
            return None
        for slip in () if is_json else slips(root):
            self.error(slip.where, slip.message)
        return root

    def _is_oversize(self, root: Node | None) -> bool:
        """Reports it, too. An infinite map's size is that of what is painted."""
        if root is None or root.tag != "map" or root.get("infinite", "0") not in ("0", "false", ""):
            return False
        sides = {key: root.get(key).strip() for key in ("width", "height")}
        over = [key for key, side in sides.items() if re.fullmatch("[0-9]+", side) and float(side) > MAX_SIDE]
        for key in over:
            self.whole(root, key, low=1, high=MAX_SIDE)
        return bool(over)

    def picture(self, name: str, where: Where, user: str) -> Size | None:
        """The picture's real size. Pictures stay out of `content.used`, since they are no part of the rules."""
        if name not in self._sizes:
            self._sizes[name] = None
            if self.check_pictures or self.content.exists(name):
                self._sizes[name] = self._measure(name, where, user)
        return self._sizes[name]

    @property
    def pictures(self) -> tuple[str, ...]:
        return tuple(self._sizes)

    def _measure(self, name: str, where: Where, user: str) -> Size | None:
        aside = self.content.aside()
        voice = self if self.check_pictures else Reading(aside, False)
        if (data := voice._bytes(aside, name, where, user)) is None:
            return None
        try:
            return picture_size(data, upright=False)
        except PictureError as error:
            voice.error(where, f'{user}: "{name}" {error}', harmless=True)
            return None

    def _bytes(self, content: Content, name: str, where: Where, user: str) -> bytes | None:
        if real := self._names.other_case(name):
            cause = f'"{name}" is spelt "{real}" on disk, and letter case matters on some computers; make them agree'
        else:
            try:
                return content.read(name, where)
            except ScenarioError as error:
                cause = error.problems[0].message
        self.error(where, f"{user}: {cause}" if user else cause, harmless=True)
        return None


def describe(node: Node) -> str:
    kind = {"objectgroup": "layer", "imagelayer": "layer"}.get(node.tag, node.tag)
    if name := node.get("name"):
        return f'{kind} "{name}"'
    return f"{kind} {node.get('id')}" if node.get("id") else f"the {kind}"
