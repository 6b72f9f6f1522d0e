"""Where a page's colour changes sharply, and how crooked those lines lie."""

import math
import re
from functools import reduce
from itertools import accumulate, pairwise

from PIL import Image, ImageChops, ImageFilter

MAX_SLANT = 12  # degrees

_NEARBY = 3  # pixels
_SAMPLES = 4000
_CLEARLY = 1.3  # times sharper than the page as it lies


def flat_pixels(page: Image.Image, least_step: int) -> Image.Image:
    """A mask. Only neighbours are compared, so the paper's colour and uneven light do not matter."""
    steps = _steps(page)
    quarter = page.width * page.height / 4
    grain = next(level for level, count in enumerate(accumulate(steps.histogram())) if count >= quarter)
    # A step must stand out from those nearby, or a JPEG's ripples beside the frames would close the gutters.
    excess = ImageChops.subtract(steps, steps.filter(ImageFilter.BoxBlur(_NEARBY)).point(lambda s: s // 2))
    return excess.point(lambda step: 255 * (step <= least_step + grain))


def slant_of(mask: Image.Image) -> float:
    """The degrees clockwise by which to turn a mask so that its outlines run level and upright."""
    found = [step.start() for step in re.finditer(rb"[^\0]", _steps(mask).tobytes())]
    # The golden ratio spreads the samples with no pattern that could pass for lines.
    picks = (found[int(n * 0.6180339887 % 1 * len(found))] for n in range(min(_SAMPLES, len(found))))
    points = [divmod(pick, mask.width) for pick in picks]
    reach = mask.width + mask.height

    def sharpness(tenths: int) -> int:
        sin, cos = math.sin(math.radians(tenths / 10)), math.cos(math.radians(tenths / 10))
        columns, rows = [0] * 2 * reach, [0] * 2 * reach
        for y, x in points:
            columns[int((x * cos - y * sin) / 2 + reach)] += 1
            rows[int((x * sin + y * cos) / 2 + reach)] += 1
        return sum((one - other) ** 2 for one, other in pairwise(columns + rows))

    rough = max(range(-10 * MAX_SLANT, 10 * MAX_SLANT + 1, 4), key=sharpness)
    best = max(range(rough - 3, rough + 4), key=sharpness)
    return best / 10 if sharpness(best) > _CLEARLY * sharpness(0) else 0


def _steps(image: Image.Image) -> Image.Image:
    """The range of levels in each square of four pixels, in the channel where it is greatest."""
    across, down = image.width - 1, image.height - 1
    corners = [image.crop((x, y, x + across, y + down)) for x in (0, 1) for y in (0, 1)]
    ranges = ImageChops.subtract(reduce(ImageChops.lighter, corners), reduce(ImageChops.darker, corners))
    steps = Image.new("L", image.size)
    steps.paste(ranges := reduce(ImageChops.lighter, ranges.split()))
    steps.paste(ranges.crop((across - 1, 0, across, down)), (across, 0))
    steps.paste(steps.crop((0, down - 1, across + 1, down)), (0, down))
    return steps
