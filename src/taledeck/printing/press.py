"""Runs the typesetter on some pages, in a folder that holds that job's files and nothing else."""

import json
import re
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import typst

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError, Problem, quoted
from ..rules.actions import Json, Refusal
from .fonts import FontCase
from .icons import icon_strokes
from .manuscript import Manuscript
from .options import SIZES, Options
from .pictures import Unprintable, prepare
from .pieces import Spot

LEAST_POINTS = 6  # the size at which text stops shrinking

_TEMPLATES = Path(__file__).parent / "templates"
_TO_A_BATCH = 8  # pages of a proof, so that the typesetter can forget the earlier ones

Progress = Callable[[str], None]


def quietly(message: str) -> None:
    """For a caller that shows no progress."""


@contextmanager
def press(
    loaded: LoadedDeck, options: Options, fonts: Sequence[Path] = (), progress: Progress = quietly
) -> Iterator["Press"]:
    with TemporaryDirectory(prefix="taledeck-", ignore_cleanup_errors=True) as folder:
        yield Press(loaded, options, fonts, progress, Path(folder))


class Press:
    def __init__(
        self, loaded: LoadedDeck, options: Options, fonts: Sequence[Path], progress: Progress, folder: Path
    ):
        self._loaded = loaded
        self._options = options
        self._progress = progress
        self._root = Path(shutil.copytree(_TEMPLATES, folder / "job", copy_function=shutil.copyfile))
        self._root.chmod(0o700)  # an installed package may be read-only
        self._problems: list[Problem] = []
        self._files: dict[str, str] = {}  # each path's file in the job
        self._fonts = FontCase(folder)
        self._add_fonts(fonts)
        self._manuscript = Manuscript(self._fonts)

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
        plain = [self._manuscript.plain(page, Spot("the deck")) for page in pages]
        waiting = [path for path in self._manuscript.pictures if path not in self._files]
        for done, path in enumerate(waiting, 1):
            self._progress(f"Preparing pictures: {done} of {len(waiting)}")
            self._add_picture(path, check_only)
        for spot, message in self._manuscript.missing_letters():
            self._report(spot, "missing-glyph", message)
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
        for spot, index in self._manuscript.spots.items():
            if index in misfits:
                self._report(spot, "overflow", self._too_long())
        if self._problems:
            raise DeckError(self._problems)

    def _too_long(self) -> str:
        card, larger = self._options.card, self._options.card.height < SIZES["tarot"].height
        fix = "cut some words, or break a very long one" + (", or print larger cards" if larger else "")
        return f"the text does not fit in print, even at {LEAST_POINTS} pt (cards of {card}); {fix}"

    def _compiler(self, pages: list[Json], proof: bool) -> typst.Compiler:
        about = self._loaded.deck.about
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

    def _add_fonts(self, files: Sequence[Path]) -> None:
        for file in files:
            try:
                self._fonts.add(file.read_bytes())
            except Unprintable as fault:
                raise Refusal("print-option", f"{file} {fault}") from None
        if path := self._loaded.deck.about.font:
            try:
                self._fonts.add(self._loaded.source.pictures.read(path))
            except Unprintable as fault:
                self._report(Spot("the deck's font"), "unprintable", f"{quoted(path)} {fault}")

    def _add_picture(self, path: str, check_only: bool) -> None:
        spot = self._manuscript.pictures[path]
        try:
            picture = prepare(path, self._loaded.source.pictures.read(path), check_only=check_only)
        except Unprintable as fault:
            self._report(spot, "unprintable", f"the picture {quoted(path)} {fault}")
            return
        words = " ".join(picture.text.split())
        self._manuscript.check_letters(words, Spot(f"the picture {quoted(path)}", spot.line))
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
                    self._report(self._manuscript.pictures[path], "unprintable", why)
            if not self._problems:
                self._report(Spot("the deck"), "unprintable", f"it cannot be typeset ({error})")
            raise DeckError(self._problems) from error

    def _report(self, spot: Spot, code: str, message: str) -> None:
        self._problems.append(Problem(self._loaded.source.file, spot.line, code, f"{spot.where}: {message}"))
