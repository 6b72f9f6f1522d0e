"""From a deck's name or path to the deck itself."""

from dataclasses import dataclass
from pathlib import Path

from ..rules.about import About
from ..rules.kinds import Deck
from . import schema
from .finding import find_source
from .flip import build_flip
from .nodes import Node, read_yaml
from .paths import OUTSIDE, leads_outside, tidy
from .pictures import PictureCheck
from .problems import DeckError, Report, find_name, quoted
from .shapes import Entry
from .sources import Source
from .thread import build_thread


@dataclass(frozen=True)
class LoadedDeck:
    """A deck with what it came in."""

    deck: Deck
    source: Source
    picture_paths: tuple[str, ...]  # with its font, which travels as they do


def load_deck(deck: str | Path) -> Deck:
    """Read a deck's folder, its YAML file, or a bundled deck by name. Raises `DeckError`."""
    return open_deck(deck).deck


def open_deck(deck: str | Path) -> LoadedDeck:
    return read_deck(find_source(deck))


def read_deck(source: Source) -> LoadedDeck:
    report = Report(source.file)
    document = read_yaml(source.text, report)
    is_flip = _game(document, report) == "flip"
    root = (schema.FLIP if is_flip else schema.THREAD).read(document, "a deck", report)
    assert root is not None
    pictures = PictureCheck(source.pictures, report)
    about = _about(root, pictures, _font(root, source, report))
    deck = (build_flip if is_flip else build_thread)(root, about, pictures, report)
    if report.problems:
        raise DeckError(report.problems)
    return LoadedDeck(deck, source, tuple(sorted(pictures.used | ({about.font} if about.font else set()))))


def _game(document: Node, report: Report) -> str:
    """Which game's keys to expect. Where `game` is missing or misspelt, the other keys tell."""
    if not isinstance(document.value, dict):
        raise report.fatal(document.line, "format", "this is not a deck; one starts with 'format: 1'")
    keys = {key.lower(): node for key, node in document.value.items()}
    version = schema.VERSION.read(keys["format"], "", Report("")) if "format" in keys else None
    if version is not None and version > schema.FORMAT:
        message = (
            f"this deck is in format {version}, and this Taledeck reads {schema.FORMAT}; upgrade Taledeck"
        )
        raise report.fatal(keys["format"].line, "version", message)
    written = keys["game"].value if "game" in keys else ""
    game = find_name(written.strip(), schema.GAMES) if isinstance(written, str) else None
    return game or ("thread" if "chapters" in keys else "flip")


def _about(root: Entry, pictures: PictureCheck, font: str | None) -> About:
    return About(
        title=root.get("title", ""),
        blurb=root.get("blurb", ""),
        cover=pictures.path(root, "cover"),
        authors=tuple(root.get("authors") or ()),
        language=root.get("language", ""),
        license=root.get("license", ""),
        font=font,
    )


def _font(root: Entry, source: Source, report: Report) -> str | None:
    if (written := root.get("font")) is None:
        return None
    if leads_outside(path := tidy(written)):
        fault: str | None = OUTSIDE
    elif not path.lower().endswith((".ttf", ".otf", ".ttc")):
        fault = "is not a TTF, OTF or TTC file; copy one into the deck's folder, and give its path"
    else:
        fault = source.pictures.fault(path)
    if fault:
        report.add(root.line_of("font"), "font", f"the font {quoted(written)} {fault}")
    return path
