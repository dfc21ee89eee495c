"""The fonts that come with Lanternfall, and the letters that all of them have."""

import re
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro

FAMILIES = ("SourceSansPro-Regular", "SourceSerifPro-Bold")
"""One font of each. The others of its family have the same letters."""
_OTHER_LETTER = re.compile("[^ -~\xa0-\xac\xae-īĮ-ıĴ-ňŌ-ťŨ-žΆΈ-ΊΌΎ-ΡΣ-ώЀ-џ–—‘’‚“”„•…€←-↓−≤≥]")


def built_in_file(name: str) -> Path:
    package = font_source_serif_pro if name.startswith("SourceSerif") else font_source_sans_pro
    return Path(package.font_directory) / f"{name}.otf"


def is_common(text: str) -> bool:
    """Every built-in font can draw it, which is known without opening one."""
    return not _OTHER_LETTER.search(text)
