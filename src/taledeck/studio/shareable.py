"""A deck as it is passed on: the same story, without what its author has removed or cannot see."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from ..decks.json_schema import SCHEMA_COMMENT
from ..decks.load import LoadedDeck, read_deck
from ..decks.sources import OverlaidPictures
from ..decks.translations.po import Entry, PoFile, write_as_utf8, write_po
from ..decks.translations.translation import Translation, texts_of
from ..exchange.album import card_path
from ..exchange.photos import SUFFIX
from ..rules.thread.deck import MAX_PICTURES
from .edits.common import images_in
from .yaml_text.layout import Layout

# What `new --from-photos` once wrote beside each photo, in each of its languages.
_PHOTO_NAME = re.compile(
    r"""# (from|aus|de|d’après) (['"]).*(\.(jpe?g|jfif|png|webp|hei[cf]|avif|gif|bmp|tiff?)|…)\2\s*""", re.I
)


def as_shared(loaded: LoadedDeck) -> LoadedDeck:
    """For an author in the studio, who sees no comment, and only the translations that are in use."""
    loaded = without_stale_cover(loaded)
    files: dict[str, bytes | None] = dict.fromkeys(loaded.translations.paths.values())
    for translation in loaded.translations.readable():
        files[loaded.translations.paths[translation.language]] = write_po(_in_use(translation, loaded))
    text = _without_comments(loaded.source.text, lambda comment: comment.strip() != SCHEMA_COMMENT.strip())
    return _changed(loaded, text, files)


def as_exported(loaded: LoadedDeck) -> LoadedDeck:
    """For one with a text editor. Their comments stay, and so does unfinished work on a translation."""
    loaded = without_stale_cover(loaded)
    sources = {text.key[1] for text in texts_of(loaded.deck)} if loaded.translations.paths else set()
    files: dict[str, bytes | None] = {}
    for translation in loaded.translations.readable():
        po = translation.po
        kept = tuple(replace(entry, previous="") for entry in po.entries if entry.source in sources)
        if kept != po.entries:
            files[loaded.translations.paths[translation.language]] = write_as_utf8(replace(po, entries=kept))
    text = loaded.source.text
    if _PHOTO_NAME.search(text):
        text = _without_comments(text, lambda comment: bool(_PHOTO_NAME.fullmatch(comment)))
    return _changed(loaded, text, files)


def without_stale_cover(loaded: LoadedDeck) -> LoadedDeck:
    """Older studios kept a removed photo as the cover. Its name tells it from a cover that was chosen."""
    cover, text = loaded.deck.about.cover, loaded.source.text
    if not cover or not cover.endswith(SUFFIX):
        return loaded
    data = loaded.source.pictures.read(cover)
    if all(cover != card_path(data, place) for place in range(MAX_PICTURES)):
        return loaded
    layout = Layout(text + "\n")
    if cover in images_in(layout.root.value()):
        return loaded
    entry = layout.at(("cover",))
    return _changed(loaded, f'{text[: entry.start]}""{text[entry.end :]}', {})


def _in_use(translation: Translation, loaded: LoadedDeck) -> PoFile:
    used = {o.entry.key: o.entry for o in translation.outcomes(loaded.deck) if o.entry and o.is_translated}
    header = f"Language: {translation.language}\nContent-Type: text/plain; charset=UTF-8\n"
    return PoFile(Entry("", "", header), tuple(Entry(*key, entry.text) for key, entry in used.items()))


def _without_comments(text: str, is_unwanted: Callable[[str], bool]) -> str:
    """Every line stays where it is, so that a problem's line is still that of the author's file."""
    pieces, done = [], 0
    for comment in Layout(text + "\n").comments:
        if is_unwanted(comment[0]):
            pieces.append(text[done : comment.start()].rstrip(" \t"))
            done = comment.end()
    return "".join(pieces) + text[done:]


def _changed(loaded: LoadedDeck, text: str, files: Mapping[str, bytes | None]) -> LoadedDeck:
    if text == loaded.source.text and not files:
        return loaded
    return read_deck(
        replace(loaded.source, text=text, pictures=OverlaidPictures(loaded.source.pictures, files))
    )
