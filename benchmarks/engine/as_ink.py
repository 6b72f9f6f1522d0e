"""The story in ink: a knot for each card, a stitch for each face, and tunnels for what interrupts.

It does no more than it must. A card's face is a divert in a variable. Only a scale that an option moves is
tested, at the end it moves towards; and as each end's card resets its scale, nothing is clamped.
"""

from collections.abc import Iterator

from taledeck.rules.flip.deck import FLIPPED, FRONT

from .story import EVENTS, ITEMS, ROUND, SCALES, START, Option, Story

_EVENT_AT = {end: number for number, end in EVENTS.items()}


def ink_lines(story: Story) -> Iterator[str]:
    yield from (f"VAR {scale} = {START}" for scale in SCALES)
    yield from (f"VAR has_{number} = false" for number in ITEMS)
    yield from (f"VAR face_{number} = -> card_{number}.{FRONT}" for number in ROUND)
    yield "-> card_1"
    for number, faces in story.cards.items():
        yield f"=== card_{number} ==="
        for up, face in faces.items():
            yield from (f"= {up}", face.text)
            for option in face.options:
                yield f"+ {_condition(option)}[{option.text}]"
                yield from (f"  {line}" for line in _effects(number, up, option))
    for name, text in story.endings.items():
        yield from (f"=== {name} ===", text, "-> END")


def _condition(option: Option) -> str:
    if option.needs_scale:
        return "{{{} >= {}}} ".format(*option.needs_scale)
    return f"{{has_{option.needs_item}}} " if option.needs_item else ""


def _effects(number: int, up: str, option: Option) -> Iterator[str]:
    turned = FLIPPED[option.flip][up] if option.flip else up
    if option.ending:
        yield f"-> {option.ending}"
    elif option.place == "top":
        yield f"-> {turned}"
    elif number in ROUND:
        yield from _go_round(number, turned, option)
    elif number == 1:
        yield f"-> face_{ROUND[0]}"
    else:
        if option.resets:
            yield f"~ {option.resets} = {START}"
        if option.place == "keep":
            yield f"~ has_{number} = true"
        yield "->->"


def _go_round(number: int, turned: str, option: Option) -> Iterator[str]:
    for scale, by in option.changes.items():
        yield f"~ {scale} {'+' if by > 0 else '-'}= {abs(by)}"
    if option.loses:
        yield f"~ has_{option.loses} = false"
    yield f"~ face_{number} = -> {turned}"
    if option.takes:
        yield f"{{not has_{option.takes}: -> card_{option.takes} ->}}"
    for scale, by in reversed(option.changes.items()):  # the card set aside last is read first
        sign, end = (">=", 7) if by > 0 else ("<=", 0)
        yield f"{{{scale} {sign} {end}: -> card_{_EVENT_AT[scale, end]} ->}}"
    yield f"-> face_{number + 1 if number + 1 in ROUND else ROUND[0]}"
