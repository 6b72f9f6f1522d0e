"""Makes a translation's file in a deck's folder, or replaces it whole."""

from pathlib import Path
from typing import NamedTuple

from ...words import Message, UserError
from ..load import LoadedDeck
from ..output import replace_file, write_file
from ..problems import DeckError, Problem, quoted
from ..sources import FolderPictures
from .folder import MAX_TRANSLATIONS
from .po import PoFile, read_po, write_po
from .tags import FOLDER, SUFFIX, UNDETERMINED, language_tag
from .translation import Translation
from .updating import updated


class Written(NamedTuple):
    translation: Translation
    before: PoFile | None  # None if the file is new


def write_translation(loaded: LoadedDeck, language: str) -> Written:
    """A file that is up to date is left as its editor laid it out."""
    files, translations = loaded.source.pictures, loaded.translations
    if not isinstance(files, FolderPictures):
        raise UserError(Message("translation.refused.packed"))
    tag, path = translation_path(loaded, language)
    is_new, name = tag not in translations.paths, translations.file(path)
    data = b"" if is_new else files.read(path)
    before = None if is_new else read_po(data, name)
    po = updated(before or PoFile(), loaded.deck, tag, Path(loaded.source.file).name)

    def check_unchanged() -> None:
        if files.read(path) != data:
            raise UserError(Message("translation.refused.changed", file=name))

    if po != before:
        read_po(new := write_po(po), name)  # so that no file is made that is past the reader's limits
        if is_new:
            write_file(Path(name), new)
        else:
            replace_file(Path(name), new, check_unchanged)
    return Written(Translation(tag, name, po), before)


def translation_path(loaded: LoadedDeck, language: str) -> tuple[str, str]:
    """A language's tag, and where its file is or would be. Raises `UserError` if there can be none."""
    if (tag := language_tag(language)) is None or tag == UNDETERMINED:
        raise UserError(Message("translation.refused.tag", written=quoted(language)))
    if tag == language_tag(loaded.deck.about.language):
        raise UserError(Message("translation.file.own-language", language=tag))
    if not (path := loaded.translations.paths.get(tag)):
        path = f"{FOLDER}/{tag.replace('-', '_') if '_' in language else tag}{SUFFIX}"
        _check_room(loaded, loaded.translations.file(path))
    return tag, path


def _check_room(loaded: LoadedDeck, file: str) -> None:
    """Raises if a new file of this name would not be read."""
    files = loaded.source.pictures
    if problems := [problem for problem in loaded.translations.problems() if problem.file == file]:
        raise DeckError(problems)
    if isinstance(files, FolderPictures) and not (files.folder / FOLDER).resolve().is_relative_to(
        files.folder
    ):
        reason = Message("translation.file.fault", fault=Message("deck.fault.link"))
        raise DeckError([Problem.of(file, None, "translation", reason)])
    if len(loaded.translations.paths) == MAX_TRANSLATIONS:
        raise UserError(Message("translation.limit.files", most=MAX_TRANSLATIONS))
