"""Finds the pictures that an SVG links to, inside the content folder and nowhere else."""

import posixpath
import re
from base64 import b64decode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from game.files.content import Content
from game.files.pictures.header import is_svg
from game.files.pictures.markup import tree_of
from game.files.pictures.refusals import DAMAGED, PictureError
from game.files.problems import ScenarioError, Where

MOST_NESTED = 4
"""Pictures within pictures."""
_OUTSIDE = "is outside the content folder; move the file inside it, or embed it"


def showing_pictures(root: Element) -> list[Element]:
    """The elements that show another picture. A filter's `feImage` may instead show a part of this one."""
    return [
        element
        for element in root.iter()
        if (href := element.get("href")) is not None
        and (element.tag == "image" or (element.tag == "feImage" and not re.fullmatch(r"#[\w.-]+", href)))
    ]


def is_embedded(href: str) -> bool:
    return href.lstrip()[:5].lower() == "data:"


def embedded(href: str) -> bytes:
    kind, _, body = href.partition(",")
    data = unquote_to_bytes(body)
    try:
        return b64decode(data + b"==") if kind.lower().rstrip().endswith(";base64") else data
    except ValueError as error:
        raise PictureError(DAMAGED) from error


def linked_name(content: Content, name: str, href: str) -> str:
    """The file that `href` means in the picture `name`. Raises PictureError."""
    if re.match(r"(?i)\s*(https?:|ftp:|//)", href):
        raise PictureError("is on the network; put the file in the content folder, or embed it")
    beside = posixpath.dirname(name)
    try:
        # Inkscape writes a space as %20, and other programs as it is.
        typed = [content.join(beside, each.strip(), Where(name)) for each in (unquote(href), href)]
    except ScenarioError as error:
        raise PictureError(_OUTSIDE) from error
    link = next(filter(content.exists, typed), typed[0])
    # A map that lies in no content folder has the whole disk for one. Its pictures have only their own folders.
    if any(folder == folder.parent for folder in content.folders) and not link.startswith(f"{beside}/"):
        raise PictureError(_OUTSIDE)
    return link


def with_linked(content: Content, names: Iterable[str]) -> list[str]:
    """These files, and then the pictures that they link to: what must travel with them."""
    found = dict.fromkeys(names)
    latest = list(found)
    for _ in range(MOST_NESTED):
        latest = list({link: None for name in latest for link in _links(content, name) if link not in found})
        found |= dict.fromkeys(latest)
    return list(found)


def _links(content: Content, name: str) -> Iterator[str]:
    with suppress(ScenarioError, PictureError):
        data = content.aside().read(name, Where(name))
        if is_svg(data) and b"href" in data.replace(b"\0", b""):
            for href in (element.attrib["href"] for element in showing_pictures(tree_of(data))):
                with suppress(PictureError):
                    if not is_embedded(href) and content.exists(link := linked_name(content, name, href)):
                        yield link
