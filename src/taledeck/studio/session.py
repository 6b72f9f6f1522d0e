"""Keeps the open pages up with the deck: it watches the file, has it checked, and tells of each change."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import TypeVar

from ..rules.actions import Json
from . import findings
from .reading import Reading
from .workbench import Workbench

_POLL_SECONDS = 0.2
_SETTLE_SECONDS = 0.05  # an editor's save can take several steps, with no file or half of one between them
_CHECK_AFTER_SECONDS = 0.3

T = TypeVar("T")


class Session:
    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.state: Json = {"serial": 0}
        self._turn = asyncio.Lock()
        self._news = asyncio.Event()
        self._told: Reading | None = None
        self._findings: Json | None = None
        self._check: asyncio.Task[None] | None = None
        self._take_in()

    async def work(self, job: Callable[[], T]) -> T:
        """Anything that may read or change the file."""
        async with self._turn:
            try:
                return await asyncio.to_thread(job)
            finally:
                self._take_in()

    async def watch(self) -> None:
        """Polling sees renames, links and network drives alike."""
        try:
            while True:
                await asyncio.sleep(_POLL_SECONDS)
                if await asyncio.to_thread(self.bench.latest.is_stale, self.bench.file):
                    await asyncio.sleep(_SETTLE_SECONDS)
                    await self.work(self.bench.refresh)
        finally:
            if self._check:
                self._check.cancel()
                await asyncio.wait([self._check])

    async def states(self) -> AsyncIterator[Json]:
        while True:
            news = self._news
            yield self.state
            await news.wait()

    def _take_in(self) -> None:
        if (reading := self.bench.latest) is self._told:
            return
        if self._check:
            self._check.cancel()
        if reading.loaded is None:
            self._findings = findings.unread(reading)
        else:
            if self._told and self._told.loaded is None:
                self._findings = (
                    None  # those errors are mended; other findings stay up until they are renewed
                )
            self._check = asyncio.create_task(self._run_check(reading))
        self._told = reading
        bench, shown = self.bench, self.bench.shown
        self._tell(
            file=str(bench.file.path),
            lock=bench.file.lock,
            revision=reading.revision,
            deck=shown.preview,
            outdated=shown is not reading,
            playable=reading.loaded is not None,
            pictures=shown.picture_stamps,
            can_undo=bool(bench.undos),
            can_redo=bool(bench.redos),
            checking=reading.loaded is not None,
        )

    async def _run_check(self, reading: Reading) -> None:
        await asyncio.sleep(_CHECK_AFTER_SECONDS)
        self._findings = await findings.checked(reading, str(self.bench.file.path))
        self._tell(checking=False)

    def _tell(self, **changes: object) -> None:
        self.state = self.state | changes | {"findings": self._findings, "serial": self.state["serial"] + 1}
        self._news.set()
        self._news = asyncio.Event()
