"""A flip deck as cards, a legend and a booklet of endings."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..rules.actions import Json
from ..rules.flip.deck import FIRST_CARD, FRONT, SCALE_MAX, SCALE_MIN, Card, FlipDeck, Option, Scale
from ..rules.flip.effects import Effect, End, Flip, Place
from ..rules.flip.notation import Glossary
from ..words import Message, verbatim
from . import wording
from .pieces import Kit, Piece, Spot, art, runs_leftward, title_of

_SIDES = ((FRONT, "both"), ("long", "short"))  # F2: each side's upper half, and its lower half
_SCALES_TO_A_CARD = 2  # one on each long edge


class PaperGlossary(Glossary):
    """A printed card cannot know which COUNTER is in play, and items are looked for by number."""

    __slots__ = ()

    def scale(self, key: str) -> str:
        names = (card.scales[key].name for card in self.deck.cards.values() if key in card.scales)
        return " / ".join(map(_isolated, dict.fromkeys(names)))

    def item(self, number: int) -> Message:
        title = self.deck.cards[number].title
        return verbatim(f"“{_isolated(title)}” ({number})") if title else super().item(number)


def flip_kit(deck: FlipDeck) -> Kit:
    writer = _Writer(deck)
    cards = [piece for _, card in sorted(deck.cards.items()) for piece in writer.pieces(card)]
    endings = [
        {"spot": Spot(f"the ending {key!r}", ending.line), "number": number}
        | {"title": ending.title, "text": ending.text, "hint": ending.hint}
        for number, (key, ending) in enumerate(deck.endings.items(), 1)
    ]
    booklet = {"kind": "endings", "endings": endings, **wording.ENDINGS} if endings else None
    return Kit([*cards, writer.legend()], wording.FLIP_RULES, booklet)


class _Writer:
    def __init__(self, deck: FlipDeck) -> None:
        self._deck = deck
        self._glossary = PaperGlossary(deck)
        self._ending_numbers = {key: number for number, key in enumerate(deck.endings, 1)}
        self._met: dict[str, str] = {}  # each icon so far, with the first words that it came with

    def pieces(self, card: Card) -> Iterator[Piece]:
        name = f"{'COUNTER' if card.is_counter else 'Card'} {card.number} {card.icon or ''}".strip()
        stack = "Pile" if card.number == FIRST_CARD else "ITEM deck" if card.is_item else "STORY deck"
        heading: Json = {"spot": Spot(f"card {card.number}, heading", card.line), "number": card.number}
        heading |= {"title": card.title, "icon": card.icon, "art": art(card.image)}
        if not card.is_counter:
            front, back = (
                {"kind": "faces", "heading": heading, "faces": [self._face(card, face) for face in side]}
                for side in _SIDES
            )
            yield Piece(front, back, name, stack)
        scales = [self._scale(card, scale) for scale in card.scales.values()]
        parts = [scales[at : at + _SCALES_TO_A_CARD] for at in range(0, len(scales), _SCALES_TO_A_CARD)]
        for number, part in enumerate(parts, 1):
            side = {
                "spot": Spot(f"card {card.number}, chapter", card.line),
                "heading": heading,
                "chapter": card.chapter,
            }
            label = "COUNTER" if len(parts) == 1 else f"COUNTER, {number} of {len(parts)}"
            scaled = {"kind": "counter", "label": label, "scales": part, "ends": [SCALE_MIN, SCALE_MAX]}
            yield Piece(side | scaled, side | {"kind": "chapter"}, name, stack)

    def legend(self) -> Piece:
        """Of the icons on the cards so far. One with no meaning of its own is explained by its words."""
        categories = {icon: numbers for icon, numbers in self._deck.by_icon.items() if numbers}
        known = {icon: meaning for icon, meaning in wording.MEANINGS.items() if icon in self._met}
        others = {icon: words for icon, words in self._met.items() if icon not in {*known, *categories}}
        side = {"spot": Spot("the legend card"), "title": title_of(self._deck.about)}
        index = [{"icon": icon, "words": _ranges(numbers)} for icon, numbers in categories.items()]
        meanings = [{"icon": icon, "words": words} for icon, words in (known | others).items()]
        front = side | {"kind": "legend", "meanings": meanings}
        return Piece(front, side | {"kind": "index", "index": index, **wording.INDEX}, "Legend", "Legend")

    def _face(self, card: Card, name: str) -> Json | None:
        if (face := card.faces.get(name)) is None:
            return None
        return {
            "spot": Spot(f"card {card.number}, face {name!r}", face.line),
            "is_front": name == FRONT,
            "on_read": self._signs(face.on_read),
            "text": face.text,
            "options": [self._option(option) for option in face.options],
        }

    def _option(self, option: Option) -> Json:
        needs = option.condition and self._noted("lock", str(option.condition.words(self._glossary)))
        first, do = self._signs(option.first), self._signs(option.do)
        return {"needs": needs, "text": option.text, "first": first, "do": do}

    def _scale(self, card: Card, scale: Scale) -> Json:
        return {
            "spot": Spot(f"card {card.number}, scale {scale.name!r}", scale.line),
            "name": scale.name,
            "start": scale.start,
            "at_min": scale.at_min and self._sign(scale.at_min),
            "at_max": scale.at_max and self._sign(scale.at_max),
        }

    def _signs(self, effects: Iterable[Effect]) -> list[Json]:
        return [self._sign(effect) for effect in effects]

    def _sign(self, effect: Effect) -> Json:
        icon, message = effect.sign(self._glossary)
        words = str(message)
        if isinstance(effect, End):
            words += f": read ending {self._ending_numbers[effect.ending]}"
        # The legend explains these in full, so a crowded face may show just their icons.
        return self._noted(icon, words, is_plain=isinstance(effect, Flip | Place))

    def _noted(self, icon: str, words: str, is_plain: bool = False) -> Json:
        self._met.setdefault(icon, words)
        return {"icon": icon, "words": words, "is_plain": is_plain}


def _isolated(name: str) -> str:
    """So that a right-to-left name does not turn the “+1” after it round."""
    return f"\N{RIGHT-TO-LEFT ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if runs_leftward(name) else name


def _ranges(numbers: Iterable[int]) -> str:
    """1, 2, 3 and 7 are “1–3, 7”."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
