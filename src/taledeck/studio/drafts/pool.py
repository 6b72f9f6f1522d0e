"""The drafts that a server has open: a few at most, each watched only while a page shows it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from ...rules.actions import Refusal
from ...words import Message
from ..deck_file import DeckFile
from ..draft import Draft
from .folder import DraftsFolder
from .labels import Labels

MAX_OPEN_DRAFTS = 12
LINGER_SECONDS = 5.0  # longer than a page with no socket waits between its polls


@dataclass
class _Open:
    draft: Draft
    pages: int = 0
    watcher: asyncio.Task[None] | None = None
    timer: asyncio.TimerHandle | None = None

    @property
    def is_watched(self) -> bool:
        return self.watcher is not None and not self.watcher.done() and not self.watcher.cancelling()

    def stop(self) -> None:
        if self.watcher:
            self.watcher.cancel()


class OpenDrafts:
    """One that no page shows keeps its undo until its place is needed."""

    def __init__(self, folder: DraftsFolder) -> None:
        self.folder = folder
        self.labels = Labels()
        self._open: dict[str, _Open] = {}  # the last used is last
        self._opening = asyncio.Lock()

    async def get(self, name: str) -> Draft:
        """Raises `Refusal`."""
        return (await self._entry(name)).draft

    @asynccontextmanager
    async def watching(self, name: str) -> AsyncIterator[Draft]:
        entry = await self._entry(name)
        entry.pages += 1
        if entry.timer:
            entry.timer.cancel()
        if not entry.is_watched:
            entry.watcher = asyncio.create_task(entry.draft.watch())
            entry.watcher.add_done_callback(lambda done: done.cancelled() or done.result())  # logs a crash
        try:
            yield entry.draft
        finally:
            entry.pages -= 1
            if not entry.pages:
                entry.timer = asyncio.get_running_loop().call_later(LINGER_SECONDS, entry.stop)

    async def delete(self, name: str) -> None:
        """After any edit that is under way."""
        if (entry := self._open.get(name)) is None:
            return await asyncio.to_thread(self.folder.delete, name)
        await entry.draft.run(lambda: self.folder.delete(name))
        if not entry.pages:
            self._open.pop(name, entry)
            entry.stop()
        return None

    async def close(self) -> None:
        for entry in self._open.values():
            entry.stop()
        if watchers := [entry.watcher for entry in self._open.values() if entry.watcher]:
            await asyncio.wait(watchers)

    async def _entry(self, name: str) -> _Open:
        file = DeckFile(await asyncio.to_thread(self.folder.find, name))
        if (entry := self._open.get(name)) is None:
            async with self._opening:
                if (entry := self._open.get(name)) is None:
                    self._make_room()
                    entry = self._open[name] = _Open(await asyncio.to_thread(Draft, file))
        self._open[name] = self._open.pop(name)
        if not entry.is_watched:
            await entry.draft.run(entry.draft.editor.refresh)
        return entry

    def _make_room(self) -> None:
        if len(self._open) >= MAX_OPEN_DRAFTS:
            if (idle := next((name for name, entry in self._open.items() if not entry.pages), None)) is None:
                raise Refusal("too-many-open", Message("drafts.refused.too-many-open", most=MAX_OPEN_DRAFTS))
            self._open.pop(idle).stop()
