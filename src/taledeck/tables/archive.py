"""Decks as games keep them: once for each content hash, so that editing a deck never breaks a save."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256

import orjson

from ..decks.load import Box, read_box
from ..decks.problems import DeckError
from ..decks.sources import HeldPictures, Source
from ..rules.games import Deck
from .errors import DamagedSave
from .store import Store


@dataclass(frozen=True)
class KeptDeck:
    digest: str
    deck: Deck
    pictures: Mapping[str, str]  # each path's content hash


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, KeptDeck] = {}

    async def keep(self, box: Box) -> KeptDeck:
        read = box.source.pictures.read
        pictures = {path: sha256(read(path)).hexdigest() for path in box.picture_paths}
        digest = sha256(orjson.dumps([box.source.text, pictures])).hexdigest()
        if await self._store.deck(digest) is None:
            for path, picture in pictures.items():  # first, so that a stored deck never lacks one
                await self._store.add_picture(picture, read(path))
            await self._store.add_deck(digest, box.source.text, pictures)
        return self._known.setdefault(digest, KeptDeck(digest, box.deck, pictures))

    async def find(self, digest: str) -> KeptDeck:
        if digest not in self._known:
            if (stored := await self._store.deck(digest)) is None:
                raise DamagedSave
            text, pictures = stored
            try:
                # Reading a deck asks only which pictures there are, so their bytes can stay in the store.
                box = read_box(
                    Source(digest, "a saved deck", text, HeldPictures(dict.fromkeys(pictures, b"")))
                )
            except DeckError:
                raise DamagedSave from None
            self._known[digest] = KeptDeck(digest, box.deck, pictures)
        return self._known[digest]
