"""Runs the typesetter on some pages, in a folder that holds that job's files and nothing else."""

import json
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import typst

from ..decks.load import Box
from ..decks.problems import DeckError, Problem, quoted
from ..rules.actions import Json, Refusal
from .fonts import FontCase
from .icons import icon_strokes
from .options import SIZES, Options
from .pictures import Unprintable, prepare
from .pieces import Art, Spot

LEAST_POINTS = 6  # the size at which text stops shrinking

_TEMPLATES = Path(__file__).parent / "templates"
_MOST_LETTERS, _MOST_PLACES = 6, 10
_TO_A_BATCH = 8  # pages of a proof, so that the typesetter can forget the earlier ones
_LINE_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_STAND_INS = str.maketrans({"\t": " ", "\N{NON-BREAKING HYPHEN}": "-\N{WORD JOINER}"})

Progress = Callable[[str], None]


def quietly(message: str) -> None:
    """For a caller that shows no progress."""


@contextmanager
def press(
    box: Box, options: Options, fonts: Sequence[Path] = (), progress: Progress = quietly
) -> Iterator["Press"]:
    with TemporaryDirectory(prefix="taledeck-", ignore_cleanup_errors=True) as folder:
        yield Press(box, options, fonts, progress, Path(folder))


class Press:
    def __init__(self, box: Box, options: Options, fonts: Sequence[Path], progress: Progress, folder: Path):
        self._box = box
        self._options = options
        self._progress = progress
        self._root = Path(shutil.copytree(_TEMPLATES, folder / "job", copy_function=shutil.copyfile))
        self._root.chmod(0o700)  # an installed package may be read-only
        self._problems: list[Problem] = []
        self._spots: dict[Spot, int] = {}
        self._lacking: dict[Spot, dict[str, None]] = {}
        self._pictures: dict[str, Spot] = {}  # each path, and where it was first met
        self._files: dict[str, str] = {}  # each path's file in the job
        self._fonts = FontCase(folder)
        self._add_fonts(fonts)

    def proof(self, pages: Iterable[Json]) -> None:
        """Raises as `pdf` would, in much less time and memory."""
        self._proof(self._prepared(pages, check_only=True))

    def pdf(self, pages: Iterable[Json]) -> bytes:
        compiler = self._typeset(pages)
        self._progress("Writing the PDF")
        with self._blaming():
            return cast(bytes, compiler.compile(format="pdf", pdf_tags=False))

    def png(self, page: Json, pixels_per_mm: float) -> bytes:
        compiler = self._typeset([page])
        with self._blaming():
            return cast(bytes, compiler.compile(format="png", ppi=pixels_per_mm * 25.4))

    def _typeset(self, pages: Iterable[Json]) -> typst.Compiler:
        """Raises `DeckError` with all that stops these pages from being printed."""
        plain = self._prepared(pages, check_only=False)
        if self._problems:
            self._proof(plain)  # which raises, with any others
        self._progress("Setting the pages")
        compiler = self._compiler(plain, proof=False)
        self._refuse_any(self._misfits(compiler))
        return compiler

    def _prepared(self, pages: Iterable[Json], check_only: bool) -> list[Json]:
        plain = [self._plain(page, Spot("the deck")) for page in pages]
        waiting = [path for path in self._pictures if path not in self._files]
        for done, path in enumerate(waiting, 1):
            self._progress(f"Preparing pictures: {done} of {len(waiting)}")
            self._add_picture(path, check_only)
        self._report_letters()
        return plain

    def _proof(self, pages: list[Json]) -> None:
        misfits: set[int] = set()
        for first in range(0, len(pages), _TO_A_BATCH):
            misfits |= self._misfits(self._compiler(pages[first : first + _TO_A_BATCH], proof=True))
            # Its cache ages only as it writes something, which a query does not.
            typst.Compiler(b"", self._root, self._fonts.loaded()).compile()
        self._refuse_any(misfits)

    def _misfits(self, compiler: typst.Compiler) -> set[int]:
        with self._blaming():
            return set(json.loads(compiler.query("<misfit>", field="value")))

    def _refuse_any(self, misfits: set[int]) -> None:
        for spot, index in self._spots.items():
            if index in misfits:
                self._report(spot, "overflow", self._too_long())
        if self._problems:
            raise DeckError(self._problems)

    def _too_long(self) -> str:
        card, larger = self._options.card, self._options.card.height < SIZES["tarot"].height
        fix = "cut some words, or break a very long one" + (", or print larger cards" if larger else "")
        return f"the text does not fit in print, even at {LEAST_POINTS} pt (cards of {card}); {fix}"

    def _compiler(self, pages: list[Json], proof: bool) -> typst.Compiler:
        about = self._box.deck.about
        language = re.match(r"[a-z]{2,3}(?![a-z])", about.language.lower())
        job = vars(self._options) | {
            "title": about.title,
            "authors": about.authors,
            "language": language[0] if language else "en",
            "fonts": self._fonts.families,
            "least": LEAST_POINTS,
            "proof": proof,
            "files": {} if proof else self._files,
        }
        # As data, so that nothing an author wrote is ever read as markup.
        inputs = {"job": json.dumps(job), "pages": json.dumps(pages), "icons": json.dumps(icon_strokes())}
        return typst.Compiler(self._root / "main.typ", self._root, self._fonts.loaded(), sys_inputs=inputs)

    def _plain(self, value: Any, spot: Spot) -> Any:
        """The value as JSON, with its words checked against the fonts and its pictures noted."""
        match value:
            case str():
                text = unicodedata.normalize("NFC", _LINE_BREAKS.sub("\n", value).translate(_STAND_INS))
                self._check_letters(text, spot)
                return text
            case Spot():
                return self._spots.setdefault(value, len(self._spots))
            case Art():
                self._pictures.setdefault(value.path, spot)
                return value.path
            case dict():
                return {key: self._plain(part, value.get("spot", spot)) for key, part in value.items()}
            case list() | tuple():
                return [self._plain(part, spot) for part in value]
        return value

    def _check_letters(self, text: str, spot: Spot) -> None:
        if lacking := self._fonts.lacking(text):
            self._lacking.setdefault(spot, {}).update(dict.fromkeys(lacking))

    def _report_letters(self) -> None:
        """A deck in another script lacks letters everywhere, so only the first places are named."""
        for count, (spot, lacking) in enumerate(islice(self._lacking.items(), _MOST_PLACES), 1):
            named = [f"{quoted(letter)} (U+{ord(letter):04X})" for letter in islice(lacking, _MOST_LETTERS)]
            message = f"no font has {', '.join(named)}"
            if len(lacking) > _MOST_LETTERS:
                message += f" and {len(lacking) - _MOST_LETTERS} more"
            if count == _MOST_PLACES < len(self._lacking):
                message += f", and letters are missing in {len(self._lacking) - count} more places"
            fix = "to print, name a font that does, with the deck's 'font' key or --font"
            self._report(spot, "missing-glyph", f"{message}; {fix}")

    def _add_fonts(self, files: Sequence[Path]) -> None:
        for file in files:
            try:
                self._fonts.add(file.read_bytes())
            except Unprintable as fault:
                raise Refusal("print-option", f"{file} {fault}") from None
        if path := self._box.deck.about.font:
            try:
                self._fonts.add(self._box.source.pictures.read(path))
            except Unprintable as fault:
                self._report(Spot("the deck's font"), "unprintable", f"{quoted(path)} {fault}")

    def _add_picture(self, path: str, check_only: bool) -> None:
        spot = self._pictures[path]
        try:
            picture = prepare(path, self._box.source.pictures.read(path), check_only=check_only)
        except Unprintable as fault:
            self._report(spot, "unprintable", f"the picture {quoted(path)} {fault}")
            return
        self._check_letters(" ".join(picture.text.split()), Spot(f"the picture {quoted(path)}", spot.line))
        if not check_only:
            self._files[path] = f"picture-{len(self._files)}{picture.suffix}"
            (self._root / self._files[path]).write_bytes(picture.data)

    @contextmanager
    def _blaming(self) -> Iterator[None]:
        """The typesetter does not say which picture it cannot draw, so each is tried alone."""
        try:
            yield
        except RuntimeError as error:
            for path, file in self._files.items():
                try:
                    typst.Compiler(f'#image("/{file}")'.encode(), self._root, self._fonts.loaded()).compile()
                except typst.TypstError as fault:
                    why = f"the picture {quoted(path)} cannot be drawn ({fault.message}); save it again"
                    self._report(self._pictures[path], "unprintable", why)
            if not self._problems:
                self._report(Spot("the deck"), "unprintable", f"it cannot be typeset ({error})")
            raise DeckError(self._problems) from error

    def _report(self, spot: Spot, code: str, message: str) -> None:
        self._problems.append(Problem(self._box.source.file, spot.line, code, f"{spot.where}: {message}"))
