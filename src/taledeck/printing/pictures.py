"""Makes a deck's pictures safe and small enough to typeset."""

import base64
import io
import re
import warnings
from typing import NamedTuple
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from ..decks.pictures import MAX_PICTURE_PIXELS
from ..decks.problems import quoted
from ..words import Message, UserError

_LONGEST_SIDE = 1800  # pixels: 300 to the inch on the largest card
_RASTER = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP", re.DOTALL)
_DATA_URL = re.compile(r"data:[^,]*?(;base64)?,(.*)", re.DOTALL | re.IGNORECASE)
_LOADERS = ("image", "feImage", "use")
_DEEPEST = 3  # SVGs inside SVGs


class Unprintable(UserError):
    """A picture that cannot be used."""


class Prepared(NamedTuple):
    data: bytes
    suffix: str
    text: str = ""  # an SVG's own, which needs glyphs too


def prepare(path: str, data: bytes, *, check_only: bool = False) -> Prepared:
    is_svg = path.lower().endswith(".svg") and not _RASTER.match(data)
    return _svg(quoted(path), data) if is_svg else _raster(quoted(path), data, check_only)


def _svg(path: str, data: bytes, depth: int = 1) -> Prepared:
    """Serialised again, so that typst reads just what was checked, with no entities."""
    try:
        root = ElementTree.fromstring(data)
        words: list[str] = []
        for element in root.iter():
            if _local(element.tag) == "text":
                words += element.itertext()
            for key, link in element.items() if _local(element.tag) in _LOADERS else ():
                if _local(key) == "href" and link and not _is_fragment(link, element.tag):
                    element.set(key, _embedded(path, link, depth, words))
        return Prepared(ElementTree.tostring(root, "utf-8"), ".svg", "".join(words))
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        raise Unprintable(Message("print.picture.broken-svg", path=path, error=str(error))) from None


def _is_fragment(link: str, tag: str) -> bool:
    return link.startswith("#") and _local(tag) != "image"


def _embedded(path: str, link: str, depth: int, words: list[str]) -> str:
    if not (match := _DATA_URL.fullmatch(link.strip())):
        raise Unprintable(Message("print.picture.link", path=path, link=quoted(link)))
    data = unquote_to_bytes(match[2])
    data = base64.b64decode(data + b"==") if match[1] else data
    if _RASTER.match(data):
        inner = _raster(path, data, check_only=False)
    elif depth < _DEEPEST:
        inner = _svg(path, data, depth + 1)
    else:
        raise Unprintable(Message("print.picture.nested", path=path))
    words.append(inner.text)
    kind = "svg+xml" if inner.suffix == ".svg" else inner.suffix[1:]
    return f"data:image/{kind};base64,{base64.b64encode(inner.data).decode()}"


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _raster(path: str, data: bytes, check_only: bool) -> Prepared:
    """Upright, no larger than print needs, and without metadata such as time and place."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            photo: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
            is_lossless = photo.format in ("PNG", "GIF") or photo.has_transparency_data
            shrink = min(1, _LONGEST_SIDE / max(photo.size))
            photo.draft("RGB", (int(photo.width * shrink) or 1, int(photo.height * shrink) or 1))
            if photo.width * photo.height > MAX_PICTURE_PIXELS:
                raise Image.DecompressionBombError
            if check_only:
                photo.verify()
                return Prepared(b"", "")
            if photo.mode == "I;16":  # which a plain conversion would clip to white
                photo = photo.point(lambda grey: grey / 256)
            profile = photo.info.get("icc_profile") if photo.mode.startswith("RGB") else None
            if photo.mode != (mode := "RGBA" if photo.has_transparency_data else "RGB"):
                photo = photo.convert(mode)
            photo.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            photo = ImageOps.exif_transpose(photo)
            photo.info.clear()
            kind = "png" if is_lossless else "jpeg"
            photo.save(saved := io.BytesIO(), kind, quality=92, compress_level=1, icc_profile=profile)
    except Image.DecompressionBombError:
        millions = MAX_PICTURE_PIXELS // 10**6
        raise Unprintable(Message("print.picture.too-large", path=path, millions=millions)) from None
    except (OSError, ValueError, SyntaxError):
        raise Unprintable(Message("print.picture.damaged", path=path)) from None
    return Prepared(saved.getvalue(), f".{kind}")
