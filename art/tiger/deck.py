"""The deck's files: every picture, and a deck.yaml written from the same data."""

import json
import textwrap
from collections.abc import Iterator, Sequence

from art.tiger.chapters import den, landing, thaw, white_pass
from art.tiger.cover import cover
from art.tiger.picture import HEIGHT, WIDTH, Chapter, Picture

CHAPTERS = [landing.CHAPTER, white_pass.CHAPTER, den.CHAPTER, thaw.CHAPTER]

TITLE = "The Third Fish"
BLURB = (
    "Every day a girl and her grandfather catch three fish, and every dusk he takes one away upriver. "
    "A story without words, for you to put in order."
)
DEBRIEF = [
    (
        0,
        "Not a thread out of place. "
        "You saw what Lin took a winter to see. Sit down: the third fish is yours.",
    ),
    (
        2,
        "A knot or two, like the one in her scarf, and all the warmer for it. "
        "He would have lent you the hat.",
    ),
    (
        4,
        "The snow covered a few prints, but you kept to the trail. "
        "The tiger hardly had to look back for you.",
    ),
    (
        7,
        "You took a friend for a foe more than once. "
        "So did Lin. A patched lantern still lights the boat home.",
    ),
    (
        10,
        "You lost the hat, the path and the rice cakes. "
        "Luckily, somebody large and patient came back for you.",
    ),
    (
        12,
        "The cub has had the thread, and is very pleased with itself. "
        "Wind it up, and read from the beginning.",
    ),
]


def _quoted(text: str) -> str:
    # A JSON string is a YAML string too.
    return json.dumps(text, ensure_ascii=False)


def _folded(key: str, text: str, indent: int) -> Iterator[str]:
    yield f"{' ' * indent}{key}: >-"
    margin = " " * (indent + 2)
    yield from textwrap.wrap(
        text, 108, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False
    )


def _image(picture: Picture) -> str:
    return f"art/{picture.name}.svg"


def _card(picture: Picture) -> Iterator[str]:
    yield f"      - image: {_image(picture)}"
    yield from _folded("describe", picture.describe, 8)
    yield from _folded("story", picture.story, 8)
    yield f"        shows: {{{', '.join(f'{track}: {state}' for track, state in picture.shows.items())}}}"
    if picture.clues:
        yield "        clues:"
    for clue in picture.clues:
        at = f"[{clue.centre[0] / WIDTH:.3f}, {clue.centre[1] / HEIGHT:.3f}]"
        yield f"          - {{at: {at}, size: {2 * clue.radius / WIDTH:.3f}, why: {_quoted(clue.why)}}}"


def _chapter(chapter: Chapter, pictures: Sequence[Picture]) -> Iterator[str]:
    yield f"  - title: {chapter.title}"
    yield f"    start: {chapter.start}"
    yield "    solutions: [5, 4, 4]"
    yield f"    closing: {_quoted(chapter.closing)}"
    yield "    tracks:"
    for track, states in chapter.tracks.items():
        yield f"      {track}: [{', '.join(states)}]"
    yield "    cards:"
    for picture in pictures:
        yield from _card(picture)


def files() -> dict[str, str]:
    """The text of each file, by its path within the deck's folder."""
    front = cover()
    drawn = {_image(front): front.svg()}
    lines = [
        "# Spoilers: the cards stand in their true order. Written by `python -m art`: edit art/tiger/.",
        "format: 1",
        "game: thread",
        f"title: {TITLE}",
        "authors: [Taledeck]",
        "language: en",
        "license: MIT",
        f"cover: {_image(front)}",
        *_folded("blurb", BLURB, 0),
        "chapters:",
    ]
    for chapter in CHAPTERS:
        pictures = [scene() for scene in chapter.scenes]
        lines += _chapter(chapter, pictures)
        for picture in pictures:
            if _image(picture) in drawn:
                raise ValueError(f"Two pictures have the key {picture.key!r}.")
            drawn[_image(picture)] = picture.svg()
    lines.append("debrief:")
    for errors, text in DEBRIEF:
        lines += [f"  - up_to: {errors}", *_folded("text", text, 4)]
    return {**drawn, "deck.yaml": "\n".join(lines) + "\n"}
