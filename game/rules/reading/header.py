"""Reads what a scenario says about itself, and checks the options chosen for a match."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.files.content import Content
from game.files.phrases import series
from game.files.problems import Problem, Where
from game.rules.about import (
    WHOLE_NUMBER,
    About,
    Briefing,
    Condition,
    Option,
    OptionValue,
    OptionWarning,
    Preset,
    Remembered,
    option_value,
)
from game.rules.reading.boards import read_boards
from game.rules.reading.gather import Part, keeps_secrets
from game.rules.reading.seat_options import SeatOptionReader
from game.rules.reading.shapes import Rec, Report, Source
from game.rules.yamlfile import Map, Scalar


def read_about(id: str, header: Rec, parts: Sequence[Part], report: Report) -> About:
    options = {str(name): _option(name, record, parts, report) for name, record in header["options"].items()}
    own = {part.node.where.file for part in parts if part.file.startswith((f"scenarios/{id}/", f"{id}/"))}
    if boards := read_boards(header, parts, own, report):
        titles = {board.id: board.title for board in boards}
        options = {"board": Option("board", "Board", "The map to play on.", boards[0].id, titles), **options}
    set_up = _SetUpReader(options, header["players"], own, report)
    options = options | {str(name): set_up.read(options[name], record) for name, record in header["options"].items()}
    presets = []
    for name, record in header["presets"].items():
        chosen = {}
        for key, text in (record["options"] or {}).items():
            try:
                chosen[str(key)] = option_value(options, key, text)
            except ValueError as error:
                # A variant need not offer the board that an inherited preset names.
                if key != "board" or key.where.file in own:
                    report.error(key.where, str(error))
        label, about = str(record["label"]), str(record["text"] or "")
        presets.append(Preset(str(name), label, about, chosen, bool(record["against_bots"]), record["minutes"]))
    if not header["players"] and not report.failed:
        report.error(header.where, '"players" must list at least one number')
    briefing = header["briefing"]
    return About(
        id=id,
        name=str(header["name"]),
        text=str(header["text"] or ""),
        author=str(header["author"] or ""),
        version=str(header["version"] or ""),
        players=tuple(sorted(set(header["players"]))) or (1,),
        minutes=header["minutes"] or 30,
        picture=header["picture"] and "sprites/" + header["picture"].replace("\\", "/"),
        options=tuple(options.values()),
        presets=tuple(presets),
        briefing=Briefing(*(str(briefing[key] or "") for key in ("goal", "turn", "beware"))) if briefing else None,
        ambience=str(header["ambience"] or ""),
        sounds={str(name): sound_file(source) for name, source in header["sounds"].items() if source},
        music=sound_file(header["music"]) if header["music"] else "",
        secrets=any(keeps_secrets(part.node) for part in parts),
        boards=boards,
        seat_options=SeatOptionReader(parts, options, set_up.condition, set_up.error).read(header),
    )


def sound_file(reference: Source) -> str:
    return Content([]).join("sounds", reference, reference.where)


def _option(name: str, record: Rec, parts: Sequence[Part], report: Report) -> Option:
    choices = {str(term): str(label) for term, label in (record["choices"] or {}).items()}
    for part in parts:
        if record["choices_from"] and part.section == "pieces" and part.key and isinstance(part.node, Map):
            kind, title = part.node.get("is"), part.node.get("name")
            if isinstance(kind, Scalar) and kind.text == record["choices_from"] and not part.node.get("count"):
                choices[part.key.text] = title.text if isinstance(title, Scalar) else part.key.text
    text = record["default"] or "false"
    like: OptionValue = "" if choices else 0 if WHOLE_NUMBER.fullmatch(text) else False

    def having(default: OptionValue) -> Option:
        least, most = record["least"] or 0, 1000 if record["most"] is None else record["most"]
        label, about, zero = str(record["label"]), str(record["text"] or ""), str(record["zero"] or "")
        return Option(str(name), label, about, default, choices, least, most, zero, bool(record["today"]))

    try:
        return having(option_value({name: having(like)}, name, text))
    except ValueError as error:
        report.error(record["default"].where if record["default"] else record.where, str(error))
        return having(like)


@dataclass
class _SetUpReader:
    """Reads how set-up presents an option, once every option's values are known."""

    options: Mapping[str, Option]
    players: Sequence[int]
    own_files: set[str]
    report: Report

    def read(self, option: Option, record: Rec) -> Option:
        shown_for, names = record["shown_for"], list(self.options)
        for name in shown_for["options"] or () if shown_for else ():
            if name in names[names.index(option.id) :]:
                self.error(name.where, f'"{option.id}" can depend only on options declared before it, not on "{name}"')
        return replace(
            option,
            truth_labels=self._labels(option, record),
            shown_for=self.condition(shown_for) if shown_for else Condition(),
            warnings=tuple(OptionWarning(str(each["say"]), self.condition(each)) for each in record["warnings"] or ()),
            remembered=self._remembered(option, record),
        )

    def _remembered(self, option: Option, record: Rec) -> Remembered | None:
        if (kept := record["remembered"]) is None:
            return None
        if not option.choices:
            self.error(kept.where, '"remembered" is for an option with "choices" or "choices_from"')
            return None
        pieces = [choice for choice in option.choices if choice not in (record["choices"] or ())]
        return Remembered(str(kept["title"]), str(kept["unseen"]), tuple(pieces or option.choices))

    def _labels(self, option: Option, record: Rec) -> dict[bool, str]:
        off, on = record["off_label"], record["on_label"]
        if off is None and on is None:
            return {}
        where = (on if off is None else off).where
        if not isinstance(option.default, bool):
            self.error(where, '"on_label" and "off_label" are for an option whose default is true or false')
        elif not off or not on:
            self.error(where, f'this option needs "{"on_label" if off else "off_label"}" too')
        else:
            return {False: str(off), True: str(on)}
        return {}

    def condition(self, record: Rec) -> Condition:
        allowed: dict[str, tuple[OptionValue, ...]] = {}
        for name, texts in (record["options"] or {}).items():
            allowed[str(name)] = ()
            if not texts:
                self.error(name.where, f'list at least one value for "{name}"')
            for text in texts:
                try:
                    allowed[name] += (option_value(self.options, name, text),)
                except ValueError as error:
                    self.error(text.where if name in self.options else name.where, str(error))
        if record["players"] == []:
            self.error(record.where, '"players" must list at least one number')
        for count in record["players"] or ():
            if self.players and count not in self.players:
                counts = series(sorted(self.players), "or")
                self.error(record.where, f"this game is for {counts} players, never {count}")
        return Condition(allowed, tuple(record["players"] or ()))

    def error(self, where: Where, message: str) -> None:
        """A variant may take away what an inherited condition names. That part of it then never holds."""
        if where.file in self.own_files and Problem(where, message) not in self.report.problems:
            self.report.error(where, message)
