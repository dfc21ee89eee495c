"""Why a picture cannot be used."""

MAX_PICTURE_PIXELS = 64_000_000
DAMAGED = "is damaged or cut short; export it again"


class PictureError(Exception):
    """Its message follows the file's name."""


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PICTURE_PIXELS:
        raise PictureError(f"is over the limit of {MAX_PICTURE_PIXELS:,} pixels; make it smaller")
