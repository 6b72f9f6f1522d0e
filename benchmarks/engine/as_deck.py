"""The story as a `deck.yaml`, laid out as authors write them."""

from collections.abc import Iterator
from textwrap import wrap

from .story import COUNTER, EVENTS, ITEMS, ROUND, SCALES, START, Option, Story


def deck_lines(story: Story) -> Iterator[str]:
    yield from ("format: 1", "game: flip", "title: Benchmark", "endings:")
    for name, text in story.endings.items():
        yield from (f"  {name}:", f"    title: {name}", *_text(text, 4))
    yield from ("cards:", f"  - number: {COUNTER}", "    counter:")
    for scale in SCALES:
        low, high = (number for number, (key, _) in EVENTS.items() if key == scale)
        yield f"      {scale}: {{start: {START}, at_min: take {low}, at_max: take {high}}}"
    for number, faces in story.cards.items():
        yield f"  - number: {number}"
        if number in ITEMS:
            yield "    icon: hand"
        for up, face in faces.items():
            yield from (f"    {up}:", *_text(face.text, 6), "      options:")
            for option in face.options:
                yield f"        - text: {option.text}"
                if option.needs_item:
                    yield f"          if: has {option.needs_item}"
                if option.needs_scale:
                    yield "          if: {} >= {}".format(*option.needs_scale)
                yield f"          do: {', '.join(_effects(number, option))}"


def _text(text: str, indent: int) -> list[str]:
    return [" " * indent + line for line in ("text: >-", *(f"  {part}" for part in wrap(text, 88)))]


def _effects(number: int, option: Option) -> Iterator[str]:
    if option.ending:
        yield f"end {option.ending}"
        return
    if number == 1 and option.place == "discard":
        yield from (f"take {dealt}" for dealt in (COUNTER, *ROUND))
    yield from (f"{scale} {by:+}" for scale, by in option.changes.items())
    if option.resets:
        yield f"set {option.resets} {START}"
    if option.takes:
        yield f"take {option.takes}"
    if option.loses:
        yield f"lose {option.loses}"
    if option.flip:
        yield f"flip {option.flip}"
    yield option.place
