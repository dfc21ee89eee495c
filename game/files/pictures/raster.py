"""Decodes a picture made of pixels, through Pillow."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO

from PIL import (
    BmpImagePlugin,
    ExifTags,
    GifImagePlugin,
    Image,
    ImageChops,
    ImageCms,
    ImageFile,
    JpegImagePlugin,
    PngImagePlugin,
    TgaImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from game.files.pictures.refusals import DAMAGED, MAX_PICTURE_PIXELS, PictureError, check_size

warnings.filterwarnings("ignore", module=r"PIL\.")  # about damaged notes in a picture that is itself whole

_READERS: dict[str, Callable[[BytesIO], ImageFile.ImageFile]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": JpegImagePlugin.JpegImageFile,
    "WEBP": WebPImagePlugin.WebPImageFile,
    "GIF": GifImagePlugin.GifImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
    "TIFF": TiffImagePlugin.TiffImageFile,
    "TGA": TgaImagePlugin.TgaImageFile,
}
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. From 5 on, width and height change places."""


class Raster:
    """Making one reads only the header. Of an animation, it is the first frame. Raises PictureError."""

    def __init__(self, data: bytes, format: str, *, upright: bool = True) -> None:
        with _reading():
            self._file = _READERS[format](BytesIO(data))
        check_size(*self._file.size)
        self._depth = data[24] if format == "PNG" else 8
        self._orientation = 1
        if upright and format != "TIFF":  # Pillow turns a TIFF itself.
            with suppress(Exception):  # Damaged notes leave it as it lies.
                # A PNG's own `getexif` would decode all of it.
                self._orientation = int(Image.Image.getexif(self._file).get(ExifTags.Base.Orientation, 1))
        self.size = self._as_stored(self._file.size)

    def _as_stored(self, size: tuple[int, int]) -> tuple[int, int]:
        return (size[1], size[0]) if 5 <= self._orientation <= 8 else size

    def verify(self) -> None:
        """Decodes it as cheaply as will show damage. Use once."""
        with _reading():
            self._file.draft(None, (1, 1))
            self._file.load()

    def decode(self, size: tuple[int, int] | None = None, clear: tuple[int, ...] | None = None) -> Image.Image:
        """As sRGB with alpha, stretched to `size`. Opaque pixels of the colour `clear` become transparent. Use once."""
        stored = self._as_stored(size or self.size)
        with _reading():
            self._file.draft(None, (stored[0] * 2, stored[1] * 2))  # A JPEG can skip the detail that is not needed.
            self._file.load()
            image = _of_eight_bits(self._file, self._depth)
            shown = image.convert("RGBA")
            shown = cleared(shown, clear) if clear else shown
            if profile := self._file.info.get("icc_profile"):
                shown = _in_srgb(image, shown, profile)
            if shown.size != stored:
                sharp = stored[0] < shown.width  # Enlarging with that filter would ring.
                method = Image.Resampling.LANCZOS if sharp else Image.Resampling.BILINEAR
                shown = shown.resize(stored, method)
        return shown.transpose(_TURNS[self._orientation]) if self._orientation in _TURNS else shown


def cleared(image: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    """Makes the opaque pixels of that colour transparent."""
    matches = Image.new("L", image.size, 255)
    for band, wanted in zip("RGBA", (*colour[:3], 255), strict=True):
        matches = ImageChops.darker(matches, image.getchannel(band).point([255 * (v == wanted) for v in range(256)]))
    image.paste((0, 0, 0, 0), mask=matches)
    return image


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        check_size(MAX_PICTURE_PIXELS + 1, 1)
    except Exception as error:  # Pillow's readers raise a dozen kinds.
        raise PictureError(DAMAGED) from error


def _of_eight_bits(image: Image.Image, depth: int) -> Image.Image:
    """Pillow would clip 16-bit greys to white, and leaves a PNG's transparent colour at the file's own depth."""
    clear = image.info.get("transparency")
    if image.mode.startswith("I;16"):
        wide = image.convert("I")
        image = wide.point([round(value / 257) for value in range(1 << 16)], "L")
        if image.info.pop("transparency", None) is not None:
            image.putalpha(wide.point([255 * (value != clear) for value in range(1 << 16)], "L"))
    elif isinstance(clear, tuple) and depth == 16:
        image.info["transparency"] = tuple(value >> 8 for value in clear)
    elif isinstance(clear, int) and image.mode == "L" and clear < 1 << depth:
        image.info["transparency"] = clear * 255 // ((1 << depth) - 1)
    return image


def _in_srgb(image: Image.Image, shown: Image.Image, profile: bytes) -> Image.Image:
    """`shown` gives the alpha, and stands if the profile is damaged or is for other colours, as in a browser."""
    source = image if image.mode in ("CMYK", "LAB") else image.convert("L" if image.mode in ("1", "L", "LA") else "RGB")
    with suppress(ImageCms.PyCMSError):
        if true := ImageCms.profileToProfile(
            source, BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
        ):
            true.putalpha(shown.getchannel("A"))
            return true
    return shown
