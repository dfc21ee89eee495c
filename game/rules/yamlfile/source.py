"""Turns a file's bytes into clean text, however it was saved, and finds places in it."""

import codecs
import re
from dataclasses import dataclass

from game.files.problems import ScenarioError, Where

MAX_BYTES = 1024 * 1024

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Besides control characters, these are the ones that YAML takes for a line break or skips while editors show nothing.
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
# Whole words of high bytes come from a Cyrillic or Greek code page, which Windows-1252 would turn into nonsense.
_OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}")


@dataclass(frozen=True)
class Source:
    """A file's text. Every `index` counts characters from its start."""

    file: str
    text: str

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def before(self, index: int) -> str:
        """The line up to `index`."""
        return self.text[self.line_start(index) : index]

    def after(self, index: int) -> str:
        """The line from `index` on."""
        end = self.text.find("\n", index)
        return self.text[index:] if end < 0 else self.text[index:end]

    def where(self, index: int) -> Where:
        return Where(self.file, self.text.count("\n", 0, index) + 1, index - self.line_start(index) + 1)

    def error(self, index: int, message: str) -> ScenarioError:
        return ScenarioError.at(self.where(index), message)


def decode(data: bytes, file: str) -> Source:
    if len(data) > MAX_BYTES:
        raise ScenarioError.at(Where(file), f"the file is larger than the limit of {MAX_BYTES >> 20} MB")
    source = Source(file, _tidy(_characters(data, file)))
    if found := _INVISIBLE.search(source.text):
        raise source.error(found.start(), f"there is an invisible character here (U+{ord(found[0]):04X}); delete it")
    return source


def _tidy(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _characters(data: bytes, file: str) -> str:
    for encoding in likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            readable = _tidy(data[: error.start].decode(encoding, "replace"))
    message = f"this character cannot be read as {encoding.upper()} text; save the file as UTF-8"
    raise Source(file, readable).error(len(readable), message)


def likely_encodings(data: bytes) -> tuple[str, ...]:
    """To be tried in turn. The last is the one to blame."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    if b"\0\0" in (data[0:4:2], data[1:4:2]):
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    # Stray bytes in a UTF-8 file must not turn its other accents into nonsense. Windows-1252 is seldom UTF-8 by chance.
    text = data.decode("utf-8", "replace")
    stray = text.count("\ufffd")
    accents = len(text) - len(text.encode("ascii", "ignore")) - stray
    return ("utf-8",) if stray <= 10 * accents or _OTHER_ALPHABET.search(data) else ("utf-8", "windows-1252")
