"""Draws our icon as the PNG files that a phone's home screen needs, so that a site is made without typst."""

import typst

from taledeck.publishing.assets import asset
from taledeck.publishing.icons import APPLE_ICON_PIXELS, BACKGROUND, ICON_PIXELS, icon_file

# The drawing keeps to the middle, since a launcher may cut the icon to a circle.
_SOURCE = f"""
#set page(width: 1in, height: 1in, margin: 0pt, fill: rgb("{BACKGROUND}"))
#place(center + horizon, image(bytes(sys.inputs.svg), format: "svg", width: 62%))
"""


def draw(pixels: int) -> bytes:
    inputs = {"svg": asset("icon.svg")}
    png = typst.compile(
        _SOURCE.encode(), format="png", ppi=pixels, sys_inputs=inputs, ignore_system_fonts=True
    )
    assert isinstance(png, bytes)  # it has one page
    return png


if __name__ == "__main__":
    for size in (*ICON_PIXELS, APPLE_ICON_PIXELS):
        icon_file(size).write_bytes(draw(size))
