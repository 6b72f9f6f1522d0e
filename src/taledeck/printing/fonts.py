"""The fonts of one print, and which characters they can draw. The machine's own fonts are never used."""

import io
import logging
import unicodedata
from functools import cache
from pathlib import Path

import typst
from fontTools.ttLib import TTFont

_OURS = Path(__file__).parent.parent / "fonts"
_OUR_FAMILY = "Literata"

logging.getLogger("fontTools").addHandler(logging.NullHandler())  # it warns of harmless oddities


class FontSet:
    """An author's fonts come first, in the order added, and ours draws what they lack."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._added: list[Path] = []
        self._families: list[str] = []
        self._characters = set(_our_characters())

    @property
    def families(self) -> list[str]:
        return [*self._families, _OUR_FAMILY]

    def add(self, data: bytes) -> bool:
        """False if this is not a font that can be read."""
        folder = self._folder / f"font-{len(self._added)}"
        folder.mkdir(exist_ok=True)
        (folder / "font.ttf").write_bytes(data)
        found = sorted(_loaded([folder]).fonts(), key=lambda font: font.index)
        if not found or (characters := _characters(data)) is None:
            return False
        self._characters |= characters
        self._families.append(found[0].family)
        self._added.append(folder)
        return True

    def missing(self, text: str) -> list[str]:
        return sorted(filter(_needs_glyph, set(text) - self._characters), key=text.index)

    def loaded(self) -> typst.Fonts:
        return _loaded([*self._added, _OURS])


def _loaded(folders: list[Path]) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)


@cache
def _our_characters() -> frozenset[str]:
    return _characters((_OURS / "Literata_400Regular.ttf").read_bytes()) or frozenset()


def _characters(data: bytes) -> frozenset[str] | None:
    try:
        return frozenset(map(chr, TTFont(io.BytesIO(data), fontNumber=0, lazy=True).getBestCmap()))
    except Exception:  # a damaged table can raise anything
        return None


def _needs_glyph(letter: str) -> bool:
    """Spaces, joiners, direction marks and variation selectors need no glyph."""
    kind = unicodedata.category(letter)
    is_invisible = kind == "Cf" and unicodedata.bidirectional(letter) not in ("AN", "AL")  # Arabic's show
    is_selector = unicodedata.name(letter, "").startswith("VARIATION SELECTOR")
    return not (letter == "\n" or kind == "Zs" or is_invisible or is_selector)
