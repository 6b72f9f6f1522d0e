"""Decks as games keep them: once for each content hash, so that editing a deck never breaks a save."""

import asyncio
import contextlib
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from weakref import WeakValueDictionary

import orjson

from ..decks.load import Box, read_box
from ..decks.problems import DeckError
from ..decks.sources import HeldPictures, Source
from ..rules.games import Deck
from .database import Database
from .errors import Conflict, DamagedSave


@dataclass(frozen=True)
class KeptDeck:
    digest: str
    deck: Deck
    text: str
    pictures: Mapping[str, str]  # each path's content hash


def fingerprint(box: Box) -> KeptDeck:
    pictures = {path: sha256(box.source.pictures.read(path)).hexdigest() for path in box.picture_paths}
    return KeptDeck(_digest(box.source.text, pictures), box.deck, box.source.text, pictures)


def _digest(text: str, pictures: Mapping[str, str]) -> str:
    return sha256(orjson.dumps([text, pictures], option=orjson.OPT_SORT_KEYS)).hexdigest()


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._in_use: WeakValueDictionary[str, KeptDeck] = WeakValueDictionary()

    async def keep(self, box: Box, *, uploaded: bool = False) -> KeptDeck:
        """Only an upload is ever let go: any other deck may stand on another server's shelf."""
        kept = await asyncio.to_thread(fingerprint, box)
        sql = "SELECT uploaded FROM decks WHERE hash = ?"
        while not (rows := await self._database.read(sql, kept.digest)):
            with contextlib.suppress(Conflict):  # another process stored it, or tidied a picture away
                await self._store(kept, box.source, uploaded)
        if rows[0][0] and not uploaded:
            await self._database.write(("UPDATE decks SET uploaded = 0 WHERE hash = ?", (kept.digest,)))
        return self._in_use.setdefault(kept.digest, kept)

    async def find(self, digest: str) -> KeptDeck:
        if kept := self._in_use.get(digest):
            return kept
        read = self._database.read
        pictures: dict[str, str] = dict(
            await read("SELECT path, picture FROM deck_pictures WHERE deck = ?", digest)
        )
        for (text,) in await read("SELECT source FROM decks WHERE hash = ?", digest):
            if _digest(text, pictures) != digest:
                break
            # Reading a deck asks only which pictures there are, so their bytes can stay in the store.
            source = Source(digest, "a saved deck", text, HeldPictures(dict.fromkeys(pictures, b"")))
            with contextlib.suppress(DeckError):
                deck = (await asyncio.to_thread(read_box, source)).deck
                return self._in_use.setdefault(digest, KeptDeck(digest, deck, text, pictures))
        raise DamagedSave

    async def picture(self, digest: str) -> bytes:
        for (data,) in await self._database.read("SELECT data FROM pictures WHERE hash = ?", digest):
            return bytes(data)
        raise DamagedSave

    async def box(self, name: str, kept: KeptDeck) -> Box:
        """The deck with all of its pictures, in memory."""
        files = {path: await self.picture(digest) for path, digest in kept.pictures.items()}
        return Box(kept.deck, Source(name, name, kept.text, HeldPictures(files)), tuple(sorted(files)))

    async def tidy(self) -> None:
        """Let go of uploads that have left the shelf and have no game."""
        decks = """DELETE FROM decks WHERE uploaded = 1
            AND NOT EXISTS (SELECT 1 FROM shelf WHERE deck = hash)
            AND NOT EXISTS (SELECT 1 FROM games WHERE deck = hash)"""
        pictures = "DELETE FROM pictures WHERE NOT EXISTS (SELECT 1 FROM deck_pictures WHERE picture = hash)"
        with contextlib.suppress(Conflict):  # one came into use meanwhile
            await self._database.write((decks, ()), (pictures, ()))

    async def _store(self, kept: KeptDeck, source: Source, uploaded: bool) -> None:
        for path, digest in kept.pictures.items():
            sql = "INSERT INTO pictures VALUES (?, ?) ON CONFLICT DO NOTHING"
            await self._database.write((sql, (digest, source.pictures.read(path))))
            await asyncio.sleep(0)  # tables play on while a large deck is written
        await self._database.write(
            ("INSERT INTO decks VALUES (?, ?, ?)", (kept.digest, kept.text, int(uploaded))),
            *(
                ("INSERT INTO deck_pictures VALUES (?, ?, ?)", (kept.digest, *p))
                for p in kept.pictures.items()
            ),
        )
