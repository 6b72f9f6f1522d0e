"""The decks that a server offers: those that it was started with, and those added since."""

import asyncio
import contextlib
import re
import time
import unicodedata
from collections.abc import Collection, Sequence
from itertools import count
from typing import Literal

from ..decks.load import LoadedDeck
from ..rules.actions import Refusal
from ..rules.kind import Deck
from ..words import Message
from .archive import Archive, StoredDeck, fingerprint
from .database import Database
from .errors import Conflict, DamagedSave, NewerSave, StoreError

MAX_ADDED_DECKS = 50
_LONGEST_NAME = 60
_OFFER_EVERY = 3600  # seconds

Twin = Literal["keep", "refuse", "replace"]


class Shelf:
    """Added decks are listed in the database alone, so that every server sees the same ones."""

    def __init__(self, database: Database, archive: Archive, decks: Sequence[LoadedDeck]) -> None:
        self.fixed: dict[str, StoredDeck] = {}  # the server's own decks, as last stored
        self._own = {loaded.source.name: loaded for loaded in decks}
        self._changed: set[str] = set()  # the names of those with a version that is not stored yet
        self._storing = asyncio.Lock()
        self._database = database
        self._archive = archive
        self._added: dict[str, StoredDeck] = {}  # held, so that the archive need not read them again

    def put(self, loaded: LoadedDeck) -> None:
        """Puts a deck first on the shelf, in place of any of its name. Games under way keep their version.

        It is stored only when it is next asked for, so that an author's saves do not fill the database.
        """
        name = loaded.source.name
        self._own = {name: loaded} | self._own | {name: loaded}
        self._changed.add(name)

    async def withdraw(self, name: str) -> None:
        """Undoes a `put`."""
        async with self._storing:
            self._own = {other: loaded for other, loaded in self._own.items() if other != name}
            self._changed.discard(name)
            self.fixed.pop(name, None)

    async def own_decks(self) -> dict[str, StoredDeck]:
        async with self._storing:
            for name in [*self._changed]:
                loaded = self._own[name]
                with contextlib.suppress(OSError):  # a picture has gone since, so the last version stays
                    self.fixed[name] = await self._archive.keep(loaded)
                if self._own[name] is loaded:
                    self._changed.remove(name)
        return {name: self.fixed[name] for name in self._own if name in self.fixed}

    async def offer(self) -> None:
        """Stores the server's own decks, and again if they were tidied away while its machine slept."""
        async with self._storing:
            for name, loaded in self._own.items():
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
        own, added = await self.own_decks(), {}
        for name, digest in await self._database.read("SELECT name, deck FROM shelf ORDER BY name"):
            if name not in own:
                with contextlib.suppress(DamagedSave, NewerSave):
                    added[name] = await self._archive.find(digest)
        self._added = added
        return own | added

    async def add(self, loaded: LoadedDeck, twin: Twin = "keep") -> str:
        """Adds a deck, and gives its name on the shelf, which is never another story's."""
        digest = (await asyncio.to_thread(fingerprint, loaded)).digest
        size = sum(len(loaded.source.pictures.read(path)) for path in loaded.picture_paths)
        while True:
            rows = await self._database.read("SELECT place, name, deck FROM shelf")
            names: dict[str, str] = {name: deck for _, name, deck in rows}
            names |= {name: kept.digest for name, kept in (await self.own_decks()).items()}
            if known := next((name for name in names if names[name] == digest), None):
                return known
            replaced = None if twin == "keep" else await self._twin_of(loaded.deck)
            if replaced and twin == "refuse":
                raise Refusal("twin", Message("shelf.twin", title=str(replaced[1].about.title)))
            name = replaced[0] if replaced else _free_name(loaded.source.name, names)
            # Each takes a numbered place, so that servers which add at once cannot pass the limit.
            taken = {place for place, other, _ in rows if other != name}
            if not (free := set(range(MAX_ADDED_DECKS)) - taken):
                raise Refusal("shelf-full", Message("shelf.full", count=MAX_ADDED_DECKS))
            await self._database.require_room(size)
            removal = [("DELETE FROM shelf WHERE name = ?", (name,))] if replaced else []
            try:
                await self._archive.keep(loaded, uploaded=True)
                await self._database.write(
                    *removal, ("INSERT INTO shelf VALUES (?, ?, ?)", (min(free), name, digest))
                )
            except Conflict:
                continue
            except StoreError:
                await self._archive.try_tidy()  # its pictures may be what filled the disk
                raise
            if replaced:
                await self._archive.try_tidy()  # a version with games stays
            return name

    async def _twin_of(self, deck: Deck) -> tuple[str, Deck] | None:
        """An added version of the same story, with its name."""
        await self.decks()
        versions = ((name, stored.deck) for name, stored in self._added.items() if stored.deck.about.id)
        story = deck.game, deck.about.id
        return next(
            ((name, other) for name, other in versions if (other.game, other.about.id) == story), None
        )

    async def remove(self, name: str) -> None:
        if name in self.fixed:
            raise Refusal("fixed-deck", Message("shelf.fixed-deck"))
        await self._database.write(("DELETE FROM shelf WHERE name = ?", (name,)))
        await self._archive.try_tidy()


def _free_name(wanted: str, taken: Collection[str]) -> str:
    """Of letters, digits and dashes, since it stands in addresses and file names."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", wanted))
    name = "-".join(words)[:_LONGEST_NAME] or "deck"
    spellings = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(spelling for spelling in spellings if spelling not in taken)
