"""Says which characters make one letter to the eye, and which need no shape from a font."""

import unicodedata

LEFT_TO_RIGHT, RIGHT_TO_LEFT, JOINER, BREAK = "\u200e", "\u200f", "\u200d", "\u200b"
INVISIBLE = f"{LEFT_TO_RIGHT}{RIGHT_TO_LEFT}\u061c{BREAK}\u200c{JOINER}"
"""They guide direction, joining and wrapping."""
_VIRAMA = 9
_FOLLOWING = {0x200C, 0x200D, 0xE33, 0xEB3, *range(0x1160, 0x1200), 0xFF9E, 0xFF9F, *range(0x1F3FB, 0x1F400)}
"""These lean on a letter as marks do: joiners, some Thai, Lao and Korean parts, voicing signs and skin tones."""


def needs_shape(character: str) -> bool:
    category = unicodedata.category(character)
    selector = category == "Mn" and "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (selector or category[0] == "Z" or category in ("Cc", "Cf", "Cs"))


def _is_flag_half(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


def _continues(letter: str, character: str) -> bool:
    if character < "\u0300":
        return False
    category = unicodedata.category(character)
    return (
        category[0] == "M"
        or ord(character) in _FOLLOWING
        or (category == "So" and letter[-1] == JOINER)
        or (category == "Lo" and unicodedata.combining(letter[-1]) == _VIRAMA)
        or (len(letter) == 1 and _is_flag_half(letter) and _is_flag_half(character))
    )


def letters_of(text: str) -> list[str]:
    """Each letter with its marks. A conjunct, a flag or a joined emoji is one letter."""
    letters: list[str] = []
    for character in text:
        if letters and _continues(letters[-1], character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def whole_letters(text: str, most: int) -> str:
    """The start of the text, of at most so many characters, with no letter cut from its marks."""
    return text if len(text) <= most else "".join(letters_of(text[: most + 1])[:-1])


def is_wide(character: str) -> bool:
    """Chinese, Japanese or Korean, their punctuation, or an emoji."""
    return character >= "\u1100" and unicodedata.east_asian_width(character) in "WF"
