"""The report's charts. Their x coordinates are percentages, so that they stretch and their labels do not."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from ....rules.flip.deck import SCALE_MAX, SCALE_MIN
from ....words import Message
from ..results import percent, quantile
from . import html

_HEIGHT = 140
_MOST_COLUMNS = 40
_MOST_TICKS = 6


def choice_range(least: int, most: int) -> Message:
    if least == most:
        return Message("simulate.unit.choices", count=least)
    return Message("simulate.unit.choice-range", least=least, most=most)


def bar(part: int, whole: int) -> str:
    width = max(100 * part / whole, 0.6) if part else 0
    return f'<svg class="bar" aria-hidden="true"><rect width="{width:.1f}%" height="100%" rx="3"/></svg>'


def histogram(lengths: Counter[int]) -> str:
    """The share of games by their number of choices."""
    span = _round_step(max(lengths) - min(lengths) + 1, _MOST_COLUMNS)
    columns = Counter[int]()
    for length, games in lengths.items():
        columns[length // span * span] += games
    low, high = min(columns), max(columns) + span
    total = lengths.total()
    step = _round_step(-(-100 * max(columns.values()) // total), 4)
    top = step * -(-100 * max(columns.values()) // (total * step))
    shapes = []
    for start, games in sorted(columns.items()):
        height = max(_HEIGHT * 100 * games / total / top, 1)
        left, width = 100 * (start - low) / (high - low), 100 * span / (high - low)
        title = Message(
            "simulate.chart.column",
            choices=choice_range(start, start + span - 1),
            share=percent(games, total),
        )
        shapes.append(
            f'<rect class="column" x="{left + width * 0.08:.2f}%" width="{width * 0.84:.2f}%" '
            f'y="{_HEIGHT - height:.1f}" height="{height:.1f}">'
            f"<title>{html(title)}</title></rect>"
        )
    up = [
        (share / top, html(Message("simulate.percent.whole", share=share)))
        for share in range(0, top + 1, step)
    ]
    across = [
        ((tick + 0.5 - low) / (high - low), html(Message("simulate.unit.number", number=tick)))
        for tick in _ticks(low, high - 1)
    ]
    label = Message("simulate.chart.lengths", least=min(lengths), most=max(lengths))
    return _chart(label, "".join(shapes), up, across)


def fan_chart(name: str, markers: Sequence[Counter[int]]) -> str:
    """A scale's mean at each step, in bands that hold the middle half and the middle 90% of games."""
    steps = list(markers) if len(markers) > 1 else [*markers] * 2
    last = len(steps) - 1

    def points(values: Sequence[float]) -> list[str]:
        return [f"{step},{SCALE_MAX - value:.2f}" for step, value in enumerate(values)]

    def band(share: float) -> str:
        lower, upper = (points([quantile(seen, edge) for seen in steps]) for edge in (share, 1 - share))
        return f'<polygon class="band" points="{" ".join(upper + lower[::-1])}"/>'

    means = [sum(value * games for value, games in seen.items()) / seen.total() for seen in steps]
    drawing = (
        f'<svg height="{_HEIGHT}" viewBox="0 0 {last} {SCALE_MAX - SCALE_MIN}" preserveAspectRatio="none">'
        f'{band(0.05)}{band(0.25)}<polyline class="mean" points="{" ".join(points(means))}"/></svg>'
    )
    up = [
        ((value - SCALE_MIN) / (SCALE_MAX - SCALE_MIN), str(value))
        for value in range(SCALE_MIN, SCALE_MAX + 1)
    ]
    across = [(tick / last, str(tick)) for tick in _ticks(0, len(markers) - 1)]
    label = Message("simulate.chart.scale", scale=name, first=means[0], last=means[-1])
    return _chart(label, drawing, up, across)


def _chart(label: Message, drawing: str, up: list[tuple[float, str]], across: list[tuple[float, str]]) -> str:
    """Each axis is a list of labels, with how far along they stand."""
    axes = []
    for share, text in up:
        y = round(_HEIGHT * (1 - share))
        axes.append(f'<line x2="100%" y1="{y}" y2="{y}"/><text class="up" x="-7" y="{y + 4}">{text}</text>')
    axes += [f'<text x="{100 * share:.1f}%" y="{_HEIGHT + 18}">{text}</text>' for share, text in across]
    return (
        f'<div class="chart"><svg role="img" aria-label="{html(label)}" height="{_HEIGHT + 22}">'
        f"{''.join(axes)}{drawing}</svg></div>"
    )


def _round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20… that covers `span` in `most` steps."""
    return next(
        step for power in count() for lead in (1, 2, 5) if (step := int(lead * 10**power)) * most >= span
    )


def _ticks(low: int, high: int) -> range:
    step = _round_step(high - low, _MOST_TICKS)
    return range(-(-low // step) * step, high + 1, step)
