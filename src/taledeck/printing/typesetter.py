"""Runs typst on some pages, in a temporary folder that holds only that job's files."""

import json
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, cast

import typst
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError, Problem, quoted
from ..decks.sources import MAX_PICTURE_BYTES
from ..rules.actions import Json, Refusal
from ..words import Message
from .fonts import FontSet
from .interruptible import interruptible, unwinding_on_signals
from .joining import joined
from .kind import TEMPLATES, Location, Picture
from .memory import empty_typsts_cache, release_freed_memory
from .options import OnProgress, Options, Progress
from .picture_files import PictureFiles
from .raster import Unprintable
from .template_data import Page, TemplateData

LEAST_POINTS = 6  # the size at which text stops shrinking

_ICONS = (Path(__file__).parent.parent / "icons.json", Path(__file__).with_name("stand_ins.json"))
_BATCH_MEMORY = 150_000_000  # bytes
_MEMORY_PER_PAGE, _MEMORY_PER_LETTER = 200_000, 600  # as measured
_WHOLE_DECK = Location(Message("print.where.deck"))


class Preview(NamedTuple):
    pngs: list[bytes]
    measures: dict[Location, Json]  # what the template tells of each text


@contextmanager
def open_typesetter(
    loaded: LoadedDeck,
    template: Path,
    options: Options,
    fonts: Sequence[Path] = (),
    on_progress: OnProgress | None = None,
) -> Iterator["Typesetter"]:
    with unwinding_on_signals(), TemporaryDirectory(prefix="taledeck-", ignore_cleanup_errors=True) as folder:
        root = Path(shutil.copytree(TEMPLATES, Path(folder, "job"), copy_function=shutil.copyfile))
        root.chmod(0o700)  # an installed package may be read-only
        shutil.copyfile(template, root / "game.typ")
        yield Typesetter(loaded, options, fonts, on_progress or (lambda _: None), root)


class Typesetter:
    """Each public method raises `DeckError` with all that stops its pages from being printed."""

    def __init__(
        self, loaded: LoadedDeck, options: Options, fonts: Sequence[Path], on_progress: OnProgress, root: Path
    ):
        self._loaded = loaded
        self._options = options
        self._on_progress = on_progress
        self._root = root
        self._language = options.language_for(loaded.deck.about)
        self._problems: list[Problem] = []
        self._warnings: dict[str, Problem] = {}
        self._fonts = FontSet(root.parent)
        self._add_fonts(fonts)
        self._files = PictureFiles(loaded.source.pictures, root, max(options.card))
        self._data = TemplateData(self._fonts, self._language)

    @property
    def warnings(self) -> list[Problem]:
        """What has been printed otherwise than a browser draws it."""
        return sorted(self._warnings.values(), key=lambda problem: problem.line or 0)

    def check(self, pages: Iterable[Json], keep_pictures: bool = False) -> None:
        """A dry run: it measures the text and draws nothing, which takes much less time."""
        self._dry_run(self._prepared(pages, draw=keep_pictures), set())

    def pdf(self, pages: Iterable[Json]) -> Iterator[bytes]:
        """In pieces."""
        parts = self._typeset(pages, lambda compiler: compiler.compile(format="pdf", pdf_tags=False))
        yield from joined(parts)
        self._on_progress(Progress("pdf"))

    def png(self, page: Json, pixels_per_mm: float) -> bytes:
        (png,) = self._typeset(
            [page], lambda compiler: compiler.compile(format="png", ppi=pixels_per_mm * 25.4)
        )
        return png

    def preview(self, pages: Iterable[Json], pixels_per_mm: float) -> Preview:
        """A few pages, drawn whatever their problems."""
        prepared = self._prepared(pages, draw=True)
        if any(problem.code == "unprintable" for problem in self._problems):
            raise DeckError(self._problems)
        with self._compiler(prepared, draw=True, preview=True) as compiler:
            drawn: Any = interruptible(partial(compiler.compile, format="png", ppi=pixels_per_mm * 25.4))
            found = json.loads(interruptible(partial(compiler.query, "<measured>", field="value")))
        locations = [*self._data.locations]
        measures: dict[Location, Json] = {}
        for measure in found:
            measures.setdefault(locations[measure.pop("location")], {}).update(measure)
        return Preview(drawn if isinstance(drawn, list) else [drawn], measures)

    def _typeset(self, pages: Iterable[Json], export: Callable[[typst.Compiler], Any]) -> Iterator[bytes]:
        prepared, done = self._prepared(pages, draw=True), 0
        if self._problems:
            self._dry_run(prepared, set())  # raises these problems, with any overflows
        for batch in self._batches(prepared, draw=True):
            self._on_progress(Progress("pages", done, len(prepared)))
            done += len(batch)
            with self._compiler(batch, draw=True) as compiler:
                if not (overflows := _overflows(compiler)):
                    part = interruptible(partial(export, compiler))
            del compiler  # which holds the pictures' files
            if overflows:
                self._dry_run(prepared[done:], overflows)
            yield part
            del part

    def _prepared(self, pages: Iterable[Json], draw: bool) -> list[Page]:
        prepared = [self._data.page(page, _WHOLE_DECK) for page in pages]
        new: dict[str, list[Picture]] = {}
        for picture in dict.fromkeys(p for page in prepared for p in page.pictures if p not in self._files):
            new.setdefault(picture.path, []).append(picture)
        for done, sizes in enumerate(new.values(), 1):
            self._on_progress(Progress("pictures", done, len(new)))
            self._add_picture(sizes, draw)
            release_freed_memory()
        for location, problem in self._data.missing_glyphs():
            self._report(location, "missing-glyph", problem)
        return prepared

    def _dry_run(self, pages: list[Page], overflows: set[int]) -> None:
        for batch in self._batches(pages, draw=False):
            with self._compiler(batch, draw=False) as compiler:
                overflows |= _overflows(compiler)
        self._raise_problems(overflows)

    def _batches(self, pages: list[Page], draw: bool) -> Iterator[list[Page]]:
        """typst holds all the pages that it is given, with their pictures and each size that it tried."""
        batch: list[Page] = []
        for page in pages:
            if batch and self._memory([*batch, page], draw) > _BATCH_MEMORY:
                yield batch
                batch = []
            if draw:
                self._lighten(page)
            batch.append(page)
        if batch:
            yield batch

    def _memory(self, pages: list[Page], draw: bool) -> int:
        """An estimate, in bytes. A raster is held once, and an SVG's shapes each time that it is drawn."""
        files = Counter(self._files[picture] for page in pages if draw for picture in page.pictures)
        words = sum(_MEMORY_PER_PAGE + _MEMORY_PER_LETTER * len(page.json) for page in pages)
        return words + sum(file.memory * (uses if file.is_svg else 1) for file, uses in files.items())

    def _lighten(self, page: Page) -> None:
        """Turns the most detailed SVGs into pixels, while there are too many shapes for one page."""
        uses = Counter(picture for picture in page.pictures if self._files[picture].is_svg)
        memory = {picture: self._files[picture].memory * count for picture, count in uses.items()}
        svgs = sorted(memory, key=memory.__getitem__)
        while sum(memory[picture] for picture in svgs) > _BATCH_MEMORY:
            picture = svgs.pop()
            self._files.rasterise(picture, self._drawn_alone(picture))

    def _drawn_alone(self, picture: Picture) -> bytes:
        file = self._files[picture]
        page = Page(
            json.dumps({"draw": "bare-picture", "file": file.name, "pixels": file.pixels}), (picture,)
        )
        with self._compiler([page], draw=True) as compiler:
            return cast(bytes, interruptible(partial(compiler.compile, format="png", ppi=72)))

    def _raise_problems(self, overflows: set[int]) -> None:
        card = self._options.card
        too_long = Message(
            "print.problem.overflow-small" if self._options.has_small_cards else "print.problem.overflow",
            points=LEAST_POINTS,
            size=card.in_words(),
        )
        if self._options.layout == "worksheet":
            too_long = Message("print.problem.overflow-worksheet", points=LEAST_POINTS)
        for location, number in self._data.locations.items():
            if number in overflows:
                self._report(location, "overflow", too_long)
        if self._problems:
            raise DeckError(self._problems)

    @contextmanager
    def _compiler(self, pages: list[Page], draw: bool, preview: bool = False) -> Iterator[typst.Compiler]:
        files = {picture: self._files[picture].name for page in pages if draw for picture in page.pictures}
        about = self._loaded.deck.about
        deck_language = re.match(r"[a-z]{2,3}(?![a-z])", about.language.lower())
        job = vars(self._options) | {
            "title": about.title,
            "authors": about.authors,
            "language": self._language,
            "deck_language": deck_language[0] if deck_language else self._language,
            "fonts": self._fonts.families,
            "emoji_fonts": self._fonts.emoji_families,
            "least": LEAST_POINTS,
            "has_own_font": self._fonts.has_own_letters,
            "dry_run": not draw,
            "preview": preview,
            "files": {picture.key: name for picture, name in files.items()},
        }
        # As data, so that nothing an author wrote is ever read as markup.
        listed = f"[{','.join(page.json for page in pages)}]"
        inputs = {"job": json.dumps(job), "pages": listed, "icons": _icon_strokes()}
        fonts = self._fonts.loaded()
        release_freed_memory()
        try:
            yield typst.Compiler(self._root / "main.typ", self._root, fonts, sys_inputs=inputs)
        except RuntimeError as error:
            self._explain(error, files)
            raise DeckError(self._problems) from error
        empty_typsts_cache(fonts)

    def _add_fonts(self, files: Sequence[Path]) -> None:
        for file in files:
            with file.open("rb") as stream:
                data = stream.read(MAX_PICTURE_BYTES + 1)
            if len(data) > MAX_PICTURE_BYTES:
                megabytes = MAX_PICTURE_BYTES // 10**6
                reason = Message("print.problem.font-too-large", path=str(file), megabytes=megabytes)
                raise Refusal("print-option", reason)
            if not self._fonts.add(data):
                raise Refusal("print-option", Message("print.problem.not-a-font", path=str(file)))
        path = self._loaded.deck.about.font
        if path and not self._fonts.add(self._loaded.source.pictures.read(path)):
            problem = Message("print.problem.not-a-font", path=quoted(path))
            self._report(Location(Message("print.where.font")), "unprintable", problem)

    def _add_picture(self, sizes: list[Picture], draw: bool) -> None:
        path, location = sizes[0].path, self._data.pictures[sizes[0]]
        try:
            prepared = self._files.add(sizes) if draw else self._files.inspect(path)
        except Unprintable as error:
            self._report(location, "unprintable", error.reason)
            return
        inside = Location(Message("print.where.picture-file", path=quoted(path)), location.line)
        self._data.check_glyphs(" ".join(prepared.texts), inside)
        doubts = list(prepared.doubts)
        if any(
            map(self._fonts.mixes_emoji, prepared.texts)
        ):  # in an SVG, typst changes font badly within a line
            doubts.append(Message("print.picture.emoji", path=quoted(path)))
        for doubt in doubts:
            warning = self._problem(location, "printed-differently", doubt)
            self._warnings.setdefault(str(doubt), replace(warning, level="warning"))

    def _explain(self, error: RuntimeError, files: dict[Picture, str]) -> None:
        """typst does not say which picture it cannot draw, so each is tried alone."""
        for picture, name in {p.path: (p, name) for p, name in reversed(files.items())}.values():
            alone = typst.Compiler(f'#image("/{name}")'.encode(), self._root, self._fonts.loaded())
            try:
                interruptible(alone.compile)
            except RuntimeError as fault:
                why = getattr(fault, "message", str(fault))
                problem = Message("print.picture.undrawable", path=quoted(picture.path), error=why)
                self._report(self._data.pictures[picture], "unprintable", problem)
        if not self._problems:
            self._report(_WHOLE_DECK, "unprintable", Message("print.problem.typesetter", error=str(error)))

    def _report(self, location: Location, code: str, problem: Message) -> None:
        self._problems.append(self._problem(location, code, problem))

    def _problem(self, location: Location, code: str, problem: Message) -> Problem:
        reason = Message("print.problem.at", where=location.where, problem=problem)
        return Problem.of(self._loaded.source.file, location.line, code, reason)


def _overflows(compiler: typst.Compiler) -> set[int]:
    """The numbers of the locations whose text does not fit."""
    return set(json.loads(interruptible(partial(compiler.query, "<overflow>", field="value"))))


@cache
def _icon_strokes() -> str:
    """JSON of each icon's pen moves on a square of 24. typst draws these far more cheaply than SVGs."""
    strokes = {}
    for name, path in (icon for file in _ICONS for icon in json.loads(file.read_bytes()).items()):
        parse_path(path, pen := RecordingPen())
        strokes[name] = [move for move in pen.value if move[0] != "endPath"]
    return json.dumps(strokes)
