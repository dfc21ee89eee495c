"""One finding about a match, and the words for values and places in it."""

import json
from dataclasses import dataclass
from typing import Literal

from game.files.problems import Where
from game.rules.runtime.values import Value, plain

_LONGEST = 600


@dataclass(frozen=True)
class Note:
    title: str
    text: str = ""
    where: Where | None = None
    tone: Literal["plain", "heading", "yes", "no"] = "plain"

    @property
    def place(self) -> str:
        if self.where is None:
            return ""
        return f"{self.where.file.replace(chr(92), '/').rpartition('/')[2]}, line {self.where.line}"


def shown(value: Value) -> str:
    """As a rule would write it."""
    text = json.dumps(plain(value), ensure_ascii=False, default=str).replace('"', "").replace("null", "none")
    return text[:_LONGEST] + "…" * (len(text) > _LONGEST) or '""'
