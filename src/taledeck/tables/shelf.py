"""The decks that a server offers: those that it was started with, and those added since."""

import asyncio
import contextlib
import re
import time
import unicodedata
from collections.abc import Collection, Sequence
from itertools import count

from ..decks.load import LoadedDeck
from ..rules.actions import Refusal
from .archive import Archive, StoredDeck, fingerprint
from .database import Database
from .errors import Conflict, DamagedSave, NewerSave, StoreError

MAX_ADDED_DECKS = 50
_LONGEST_NAME = 60
_OFFER_EVERY = 3600  # seconds


class Shelf:
    """Added decks are listed in the database alone, so that every server sees the same ones."""

    def __init__(self, database: Database, archive: Archive, boxes: Sequence[LoadedDeck]) -> None:
        self.fixed: dict[str, StoredDeck] = {}  # filled by `offer`
        self._boxes = {loaded.source.name: loaded for loaded in boxes}
        self._database = database
        self._archive = archive
        self._added: dict[str, StoredDeck] = {}  # held, so that the archive need not read them again

    async def offer(self) -> None:
        """Stores the server's own decks. Also again, if they were tidied away while its machine slept."""
        for name, loaded in self._boxes.items():
            if name not in self.fixed or not await self._archive.offer(self.fixed[name]):
                self.fixed[name] = await self._archive.keep(loaded)

    async def keep_offering(self) -> None:
        while True:
            due = time.time() + _OFFER_EVERY
            while time.time() < due:  # by the calendar, since a timer stops while the machine sleeps
                await asyncio.sleep(5)
            with contextlib.suppress(StoreError, OSError):  # the next round will do
                await self.offer()

    async def decks(self) -> dict[str, StoredDeck]:
        added = {}
        for name, digest in await self._database.read("SELECT name, deck FROM shelf ORDER BY name"):
            if name not in self.fixed:
                with contextlib.suppress(DamagedSave, NewerSave):
                    added[name] = await self._archive.find(digest)
        self._added = added
        return {**self.fixed, **added}

    async def add(self, loaded: LoadedDeck) -> str:
        """The name that it goes by, which is never another deck's."""
        digest = (await asyncio.to_thread(fingerprint, loaded)).digest
        while True:
            rows = await self._database.read("SELECT place, name, deck FROM shelf")
            names = {name: deck for _, name, deck in rows} | {n: k.digest for n, k in self.fixed.items()}
            if known := next((name for name in names if names[name] == digest), None):
                return known
            # Each takes a numbered place, so that servers which add at once cannot pass the limit.
            if not (free := set(range(MAX_ADDED_DECKS)) - {place for place, _, _ in rows}):
                raise Refusal(
                    "shelf-full", f"The shelf holds {MAX_ADDED_DECKS} added decks. Remove one first."
                )
            await self._archive.keep(loaded, uploaded=True)
            name = _free_name(loaded.source.name, names)
            with contextlib.suppress(Conflict):
                await self._database.write(("INSERT INTO shelf VALUES (?, ?, ?)", (min(free), name, digest)))
                return name

    async def remove(self, name: str) -> None:
        if name in self.fixed:
            raise Refusal("fixed-deck", "That deck came with the server, so it stays on the shelf.")
        await self._database.write(("DELETE FROM shelf WHERE name = ?", (name,)))
        await self._archive.tidy()


def _free_name(wanted: str, taken: Collection[str]) -> str:
    """Of letters, digits and dashes, since it stands in addresses and file names."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", wanted))
    name = "-".join(words)[:_LONGEST_NAME] or "deck"
    spellings = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(spelling for spelling in spellings if spelling not in taken)
