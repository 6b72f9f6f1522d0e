"""From a photo as a phone saves it to the picture on a card."""

import io
import json
import math
import os
import shlex
import struct
import subprocess
import sys
import warnings
from contextlib import suppress
from functools import cache

from PIL import Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

from ..words import Message, UserError

CARD = (840, 1440)  # 7:12, and just over 300 dpi at 70 × 120 mm
SUFFIX = ".jpg"
MAX_PHOTO_BYTES = 100_000_000
MAX_JPEG_PIXELS = 150_000_000  # a JPEG alone can be shrunk while it is read
MAX_PIXELS = 50_000_000

_MARGIN_COLOUR = (250, 246, 237)
_JPEG_NOISE = 8
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")
_DAMAGED = Message("exchange.photo.damaged")
_REFUSED = 65  # the child's exit status when its output is a reason, as JSON
_TOO_LARGE = Message("exchange.photo.too-many-pixels")


class BadPhoto(UserError):
    """Why a photo cannot be used, worded to follow its name."""


def fit_photo(data: bytes) -> bytes:
    """A 7:12 JPEG with the whole photo on it: upright, never enlarged, and with no metadata."""
    if len(data) > MAX_PHOTO_BYTES:
        raise BadPhoto(Message("exchange.photo.too-large", megabytes=MAX_PHOTO_BYTES // 10**6))
    if data[4:12] in _HEIC_BRANDS and "HEIF" not in _formats():
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        install = join([sys.executable, "-m", "pip", "install", "pi-heif"])
        raise BadPhoto(Message("exchange.photo.heic", command=install))
    return _fit_in_subprocess(data) if data[4:8] == b"ftyp" else _fit(data)


def is_mostly_margin(card: bytes) -> bool:
    """Whether a fitted photo was so wide that it fills under half of its card."""
    with Image.open(io.BytesIO(card)) as image:
        top = ImageStat.Stat(image.crop((0, 0, image.width, math.ceil(image.height * 0.24))))
    return math.dist(top.mean, _MARGIN_COLOUR) + max(top.stddev) < _JPEG_NOISE


def _fit_in_subprocess(data: bytes) -> bytes:
    """A damaged HEIC file can crash its decoder."""
    child = subprocess.run([sys.executable, "-P", "-m", __name__], input=data, capture_output=True)
    if child.returncode == _REFUSED:
        raise BadPhoto(Message.from_json(json.loads(child.stdout)))
    if child.returncode:
        raise BadPhoto(_DAMAGED)
    return child.stdout


def _fit(data: bytes) -> bytes:
    try:
        photo = _read(data)
    except UnidentifiedImageError:
        raise BadPhoto(Message("exchange.photo.unknown-format")) from None
    except Image.DecompressionBombError:
        raise BadPhoto(_TOO_LARGE) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error):
        raise BadPhoto(_DAMAGED) from None
    unit = math.ceil(max(photo.width / 7, photo.height / 12))
    card = Image.new("RGB", (7 * unit, 12 * unit), _MARGIN_COLOUR)  # a new image, so only pixels come along
    card.paste(photo, ((card.width - photo.width) // 2, (card.height - photo.height) // 2), photo)
    card.save(saved := io.BytesIO(), "JPEG", quality=85, optimize=True)
    return saved.getvalue()


@cache
def _formats() -> list[str]:
    # Pillow's warnings are about sizes that are checked here, and metadata that is dropped.
    warnings.filterwarnings("ignore", module=r"PIL\.")
    with suppress(ImportError):
        import pi_heif

        pi_heif.register_heif_opener()
    Image.init()
    return [name for name in _FORMATS if name in Image.OPEN]


def _read(data: bytes) -> Image.Image:
    photo: Image.Image = Image.open(io.BytesIO(data), formats=_formats())
    if photo.width * photo.height > (MAX_JPEG_PIXELS if photo.format in ("JPEG", "MPO") else MAX_PIXELS):
        raise BadPhoto(_TOO_LARGE)
    profile = photo.info.get("icc_profile")
    photo.draft(None, (max(CARD), max(CARD)))
    photo.load()
    photo.getexif()  # read now and then dropped, or turning would write it again, and fail on an odd tag
    photo.info = {key: value for key, value in photo.info.items() if key == "transparency"}
    ImageOps.exif_transpose(photo, in_place=True)
    if photo.mode.startswith("I;16"):  # converting would clip it to white
        photo = photo.convert("I").point(lambda level: level / 257).convert("L")
    elif photo.mode not in ("RGB", "RGBA", "CMYK", "L") or "transparency" in photo.info:
        photo = photo.convert("RGBA")
    photo.thumbnail(CARD, Image.Resampling.LANCZOS)
    return (_in_srgb(photo, profile) if profile else photo).convert("RGBA")


def _in_srgb(photo: Image.Image, profile: bytes) -> Image.Image:
    """A phone's wide colours would look dull once their profile is gone."""
    try:
        mode = "RGBA" if photo.mode == "RGBA" else "RGB"
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(photo, io.BytesIO(profile), srgb, outputMode=mode) or photo
    except ImageCms.PyCMSError:
        return photo


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(_fit(sys.stdin.buffer.read()))
    except BadPhoto as error:
        json.dump(error.reason.as_json(), sys.stdout)
        sys.exit(_REFUSED)
