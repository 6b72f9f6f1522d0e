"""A deck that is open in the studio: its file is watched, each version is checked, and pages are told."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from typing import NotRequired, TypeVar

from typing_extensions import TypedDict

from ..decks.load import LoadedDeck
from .about import AboutPreview
from .deck_file import DeckFile, ReadOnly
from .editor import DeckEditor
from .findings import StudioFindings, check_findings, reader_findings
from .history.views import HistoryState, history_state
from .kinds import Preview
from .printed import CardPrinter
from .snapshot import Snapshot

_POLL_SECONDS = 0.2
_SETTLE_SECONDS = 0.05  # an editor's save can take several steps, with no file or half of one between them
_CHECK_AFTER_SECONDS = 0.3

_checks = asyncio.Semaphore(2)  # each is a process, and many drafts can be open

T = TypeVar("T")


class StudioState(TypedDict):
    """All that the studio's page draws. Its socket sends the whole of this at each change."""

    serial: int  # grows with each change, so that a late reply can be told from a newer one
    file: str
    argument: str  # the deck, as it is typed in a command
    shelf_name: str | None  # while the file plays as it stands
    read_only: ReadOnly | None
    editable: bool
    revision: str
    deck: Preview | None
    about: AboutPreview | None
    outdated: bool  # the file is broken, and `deck` is its last good version
    pictures: dict[str, str]  # by path, a stamp that changes with the file, and is empty if there is none
    translations: NotRequired[dict[str, str]]  # by language, such a stamp; none while the deck has errors
    can_undo: bool
    can_redo: bool
    history: NotRequired[HistoryState]  # where one is kept
    checking: bool
    findings: StudioFindings | None


class Draft:
    def __init__(self, file: DeckFile, on_playable: Callable[[LoadedDeck], None] = lambda _: None) -> None:
        """`on_playable` gets each version that plays, before any page is told."""
        self.editor = DeckEditor(file)
        self.printer = CardPrinter()
        self._on_playable = on_playable
        self._lock = asyncio.Lock()
        self._changed = asyncio.Event()
        self._published: Snapshot | None = None
        self._watchers = 0
        self._check: asyncio.Task[None] | None = None
        # From the clock, so that a page which outlives a restart sees the serial go on rising.
        self.state = self._next_state(time.time_ns() // 10**6, None)

    async def run(self, job: Callable[[], T]) -> T:
        """Runs anything that may read or change the file, one job at a time, and publishes the result."""
        async with self._lock:
            work = asyncio.get_running_loop().run_in_executor(None, job)
            try:
                return await asyncio.shield(work)
            finally:
                if not work.done():  # the caller was cancelled, but a thread cannot be
                    await asyncio.wait([work])
                if self.editor.latest is not self._published:
                    self._publish(self._next_state(self.state["serial"] + 1, self.state["findings"]))
                elif (history := self._history_state()) != self.state["history"]:
                    self._publish({**self.state, "serial": self.state["serial"] + 1, "history": history})

    async def watch(self) -> None:
        """Until it is cancelled. Versions are checked only meanwhile.

        Polling sees renames, links and network drives alike.
        """
        self._watchers += 1
        if self.state["checking"]:
            self._start_check()
        try:
            await self.run(self.editor.refresh)
            while True:
                await asyncio.sleep(_POLL_SECONDS)
                if await asyncio.to_thread(self.editor.latest.is_stale, self.editor.file):
                    await asyncio.sleep(_SETTLE_SECONDS)
                    await self.run(self.editor.refresh)
        finally:
            self.printer.close()
            self._watchers -= 1
            if self._check and not self._watchers:
                self._check.cancel()
                await asyncio.wait([self._check])

    async def states(self) -> AsyncIterator[StudioState]:
        """The present state, and then the latest after each change."""
        while True:
            changed = self._changed
            yield self.state
            await changed.wait()

    def _next_state(self, serial: int, findings: StudioFindings | None) -> StudioState:
        """Takes in the editor's latest version, and starts its check. Old findings stay up meanwhile."""
        editor, latest = self.editor, self.editor.latest
        if latest.loaded is None:
            findings = reader_findings(latest)
        else:
            if self._published and self._published.loaded is None:
                findings = None  # those errors are mended
            self._on_playable(latest.loaded)
        self._published = latest
        self._start_check()
        return {
            "serial": serial,
            "file": str(editor.file.path),
            "argument": editor.file.argument,
            "shelf_name": latest.loaded.source.name if latest.loaded else None,
            "read_only": editor.file.read_only,
            "editable": latest.editable and not editor.file.read_only,
            "revision": latest.revision,
            "deck": editor.shown.preview,
            "about": editor.shown.about,
            "outdated": editor.shown is not latest,
            "pictures": editor.shown.picture_stamps,
            "translations": latest.translations,
            "can_undo": bool(editor.undos),
            "can_redo": bool(editor.redos),
            "history": self._history_state(),
            "checking": latest.loaded is not None,
            "findings": findings,
        }

    def _start_check(self) -> None:
        if self._check:
            self._check.cancel()
        if self._watchers and self._published and self._published.loaded:
            self._check = asyncio.create_task(self._run_check(self._published, self._published.loaded))

    def _history_state(self) -> HistoryState:
        return history_state(self.editor.history, self.editor.origin)

    async def _run_check(self, snapshot: Snapshot, loaded: LoadedDeck) -> None:
        await asyncio.sleep(_CHECK_AFTER_SECONDS)
        async with _checks:
            findings = await check_findings(snapshot, loaded.source)
        self._publish(
            {**self.state, "serial": self.state["serial"] + 1, "checking": False, "findings": findings}
        )

    def _publish(self, state: StudioState) -> None:
        self.state = state
        self._changed.set()
        self._changed = asyncio.Event()
