"""Reads what a seat may choose in set-up. Nothing is compiled yet, so pieces and terms are read as they are written."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.files.problems import Where, suggestion
from game.rules.about import COLOUR, NAMED_COLOURS, Condition, Option, SeatChoice, SeatNeed, SeatOption
from game.rules.reading.gather import Part
from game.rules.reading.shapes import Rec, Source
from game.rules.yamlfile import Map, Node, Scalar, Seq

_DEEPEST_KIND = 20


def _text(node: Node | None, *keys: str) -> str:
    for key in keys:
        node = node.get(key) if isinstance(node, Map) else None
    return node.text if isinstance(node, Scalar) else ""


def _items(node: Node | None) -> Sequence[Node]:
    return node.items if isinstance(node, Seq) else () if node is None else (node,)


def _mentions(node: Node, words: str) -> bool:
    if isinstance(node, Scalar):
        return words in node.text
    return any(
        _mentions(item, words) for item in (node.items if isinstance(node, Seq) else dict(node.entries).values())
    )


class SeatOptionReader:
    def __init__(
        self,
        parts: Sequence[Part],
        options: Mapping[str, Option],
        condition: Callable[[Rec], Condition],
        error: Callable[[Where, str], None],
    ) -> None:
        self._parts, self._options, self._condition, self._error = parts, options, condition, error
        self._pieces, self._kinds, self._terms = (
            {part.key.text: part.node for part in parts if part.key and part.section == section}
            for section in ("pieces", "kinds", "terms")
        )

    def read(self, header: Rec) -> tuple[SeatOption, ...]:
        """One that no rule reads is left out: a variant may have replaced the rules that did."""
        found = []
        for name, record in header["seat_options"].items():
            if name == COLOUR:
                self._error(name.where, 'seats choose a colour anyway; list those on offer under "seat_colours"')
            elif any(_mentions(part.node, f".chosen_{name}") for part in self._parts):
                found.append(self._option(name, record))
        given = any(part.section == "seat_colours" for part in self._parts)
        offered = header["seat_colours"] if given else NAMED_COLOURS
        if offered and not any(_text(look, "colour") or _text(look, "like") for look in self._seat_looks()):
            choices = {str(name): SeatChoice(str(name), None, str(name)) for name in offered}
            found.append(SeatOption(COLOUR, "Colour", "", "As usual", choices))
        return tuple(option for option in found if option.choices)

    def _seat_looks(self) -> Iterator[Node]:
        if isinstance(seat := self._kinds.get("seat"), Map):
            yield from _items(seat.get("looks"))
        for part in self._parts:
            looks = _items(part.node) if part.section == "looks" else ()
            yield from (look for look in looks if _text(look, "each") == "seat")

    def _option(self, name: Source, record: Rec) -> SeatOption:
        field = str(record["one_per"] or "")
        choices = {id: choice for source in record["from"] or () for id, choice in self._named(source, field)}
        if field and all(choice.group == id for id, choice in choices.items()):
            self._error(record["one_per"].where, f'none of these choices gives "{field}" under "has"')
        needs = tuple(need for each in record["needs"] or () if (need := self._need(each, choices)))
        label, text, unchosen = str(record["label"]), str(record["text"] or ""), str(record["unchosen"] or "Random")
        return SeatOption(str(name), label, text, unchosen, choices, field, needs)

    def _need(self, record: Rec, choices: Mapping[str, SeatChoice]) -> SeatNeed | None:
        if (source := record["one_of"]) is None:
            return None
        ids = tuple(id for id, _ in self._named(source, "") if id in choices)
        if not ids:
            self._error(source.where, f'"{source}" is not among the choices under "from"')
            return None
        name = record["seat_in"]
        if name and (name not in self._options or type(self._options[name].default) is not int):
            self._error(name.where, f'there is no option "{name}" that is a number{suggestion(name, self._options)}')
            name = None
        return SeatNeed(ids, str(name or ""), self._condition(record))

    def _named(self, name: Source, field: str) -> Iterator[tuple[str, SeatChoice]]:
        """A piece, the single pieces of a kind, or a set of terms."""
        if name in self._terms:
            node = self._terms[name]
            words = node.entries if isinstance(node, Map) else [(item, None) for item in _items(node)]
            for id, label in ((_text(word), _text(label)) for word, label in words):
                yield id, SeatChoice(label or id.replace("_", " "), None, id)
            return
        if name not in self._pieces and name not in self._kinds:
            advice = suggestion(name, [*self._pieces, *self._kinds, *self._terms])
            self._error(name.where, f'there is no piece, kind or set of terms "{name}"{advice}')
        for id, node in self._pieces.items():
            line = self._line(id, node)
            if name in line and not _text(node, "count"):
                picture, shared = (
                    next(filter(None, (_text(each, *keys) for each in line.values())), "")
                    for keys in (("picture",), ("has", field))
                )
                label, group = _text(node, "name") or id.replace("_", " "), f"{field} {shared}" if shared else id
                picture = picture and "sprites/" + picture.replace("\\", "/")
                text = "" if "{" in _text(node, "text") else _text(node, "text")
                yield id, SeatChoice(label, picture or None, group, text)

    def _line(self, id: str, node: Node) -> dict[str, Node]:
        """A piece, and the kinds that it belongs to."""
        line = {id: node}
        while (wider := _text(node, "is")) in self._kinds and wider not in line and len(line) < _DEEPEST_KIND:
            node = line[wider] = self._kinds[wider]
        return line
