"""Checks the pictures that a deck names."""

import io
from contextlib import suppress
from pathlib import PurePosixPath

from .limits import MAX_PICTURE_PIXELS
from .paths import OUTSIDE, leads_outside, tidy
from .problems import Report, quoted
from .shapes import Entry
from .sources import Pictures

MEDIA_TYPES = {
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
}


def media_type(path: str) -> str | None:
    return MEDIA_TYPES.get(PurePosixPath(path).suffix.lower())


class PictureCheck:
    """Turns what an author wrote into a tidy path inside the deck, and lists the paths in `used`."""

    def __init__(self, pictures: Pictures, report: Report) -> None:
        self._pictures = pictures
        self._report = report
        self.used: set[str] = set()

    def path(self, entry: Entry, key: str) -> str | None:
        written = entry.get(key)
        if written is None:
            return None
        path = tidy(written)
        if fault := self._fault(path):
            self._report.add(entry.line_of(key), "picture", f"the picture {quoted(written)} {fault}")
        self.used.add(path)
        return path

    def _fault(self, path: str) -> str | None:
        if leads_outside(path):
            return OUTSIDE
        if media_type(path) is None:
            return "is not an SVG, PNG, JPEG or WebP file; save it as one of those"
        if (fault := self._pictures.fault(path)) or media_type(path) == MEDIA_TYPES[".svg"]:
            return fault
        if path not in self.used and _pixels(self._pictures.read(path)) > MAX_PICTURE_PIXELS:
            return f"has over {MAX_PICTURE_PIXELS // 10**6} million pixels; save it smaller"
        return None


def _pixels(picture: bytes) -> int:
    """By its header alone, whatever its name says that it is. A damaged picture has none."""
    from PIL import JpegImagePlugin, PngImagePlugin, WebPImagePlugin  # late, as most decks have only SVG

    for kind in (JpegImagePlugin.JpegImageFile, PngImagePlugin.PngImageFile, WebPImagePlugin.WebPImageFile):
        with suppress(OSError, SyntaxError, ValueError, RuntimeError), kind(io.BytesIO(picture)) as image:
            return image.width * image.height
    return 0
