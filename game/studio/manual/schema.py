"""Turns the language's shapes into JSON Schemas, which give editors completion.

YAML's own types are guesses (`1.10`, `on`), so any scalar passes for text. `check` is the full judge.
"""

import json
from collections.abc import Mapping
from typing import Any

import game.rules.words  # noqa: F401  (registers the language's words)
from game.rules.reading.grammar.scripts import LESSON
from game.rules.reading.grammar.sections import FILE_KEYS, SECTIONS
from game.rules.reading.grammar.things import FIELD, FIELDS, PIECE, SPREADSHEETS
from game.rules.reading.shapes import Expression, Flag, Key, ListOf, Named, OneOf, Record, Shape, Text, Whole
from game.rules.reading.steps import STEP_WORDS, Steps
from game.studio.examples.grammar import FILE

Schema = dict[str, Any]
_SCALAR = ["string", "number", "boolean"]
_BLANK = {"type": "null"}


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._names: dict[int, str] = {}
        # A scenario that extends another gives only the keys that it changes.
        shapes = [key.shape for key in SECTIONS.values()]
        self._partial = {id(shape.item) for shape in shapes if isinstance(shape, Named)}

    def document(self, title: str, keys: Mapping[str, Key]) -> str:
        properties = {name: {"description": k.doc, "anyOf": [self.of(k.shape), _BLANK]} for name, k in keys.items()}
        schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": title, **_closed(properties)}
        return json.dumps({**schema, "definitions": self.definitions}, indent=1, ensure_ascii=False) + "\n"

    def of(self, shape: Shape) -> Schema:
        if shape is FIELDS.item:
            return {"anyOf": [self.of(FIELD), {}]}
        if shape is SECTIONS["pieces"].shape:
            spreadsheets = self._described({"from": SPREADSHEETS})
            return {"type": "object", "properties": spreadsheets, "additionalProperties": self.of(PIECE)}
        match shape:
            case OneOf():
                return {"enum": list(shape.words)}
            case Expression():
                return {"type": [*_SCALAR, "array"]}
            case Text():
                return {"type": _SCALAR}
            case Whole():
                return {"type": "integer", "minimum": shape.least, "maximum": shape.most}
            case Flag():
                return {"enum": [True, False, "yes", "no", "on", "off"]}
            case ListOf():
                return _one_or_more(self.of(shape.item))
            case Named():
                return {"type": "object", "additionalProperties": self.of(shape.item)}
            case Record():
                return self._record(shape)
            case Steps():
                return _one_or_more(self._step())
        return {}

    def _described(self, keys: Mapping[str, Key]) -> dict[str, Schema]:
        return {name: {"description": key.doc, **_inline(self.of(key.shape))} for name, key in keys.items()}

    def _record(self, shape: Record) -> Schema:
        if id(shape) not in self._names:
            stem = "_".join(word for word in shape.what.replace('"', "").replace("'", "").split() if word != "a")
            name = self._names[id(shape)] = stem + "_" * sum(n.rstrip("_") == stem for n in self._names.values())
            full = _closed(self._described(shape.keys))
            for argument in shape.arguments:  # An editor reads `{piece}` as `{piece: null}`.
                full["properties"][argument]["type"].append("null")
            required = [name for name, key in shape.keys.items() if key.required]
            if required and id(shape) not in self._partial:
                full["required"] = required
            forms = [full] if "required" in full else [full, _BLANK]
            if shape.short:
                forms.append({"allOf": [self.of(shape.keys[shape.short].shape), {"not": {"type": "object"}}]})
            self.definitions[name] = {"anyOf": forms}
        return {"$ref": f"#/definitions/{self._names[id(shape)]}"}

    def _step(self) -> Schema:
        if "step" not in self.definitions:
            self.definitions["step"] = {}
            beside = {name: key for word in STEP_WORDS.values() for name, key in word.beside.items()}
            properties = self._described(beside) | {
                name: {"description": word.doc, **(_inline(self.of(word.shape)) if word.shape else _BLANK)}
                for name, word in STEP_WORDS.items()
            }
            # Any other key is the call of a procedure.
            self.definitions["step"] = {"type": ["object", "string"], "properties": properties}
        return {"$ref": "#/definitions/step"}


def _closed(properties: Mapping[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, {"allOf": [item, {"not": {"type": "array"}}]}]}


def _inline(schema: Schema) -> Schema:
    """In this draft a reference hides the keys beside it."""
    return {"allOf": [schema]} if "$ref" in schema else schema


def rules_schema() -> str:
    """For `scenario.yaml` and the files that it includes."""
    return _Writer().document("Lanternfall rules", {**FILE_KEYS, **SECTIONS})


def examples_schema() -> str:
    """For the files in a scenario's `examples` folder."""
    return _Writer().document("Lanternfall examples", FILE.keys)


def lessons_schema() -> str:
    """For the files in a scenario's `lessons` folder."""
    return _Writer().document("A Lanternfall lesson", LESSON.keys)
