"""Our icon as the PNG files that a phone's home screen needs. `python -m scripts.icons` draws them."""

from pathlib import Path

BACKGROUND = "#16262a"
ICON_PIXELS, APPLE_ICON_PIXELS = (192, 512), 180


def icon_file(pixels: int) -> Path:
    return Path(__file__).with_name("home_screen") / f"{pixels}.png"


def icon(pixels: int) -> bytes:
    return icon_file(pixels).read_bytes()
