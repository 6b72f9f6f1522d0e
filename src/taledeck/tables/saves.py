"""The terminal's saves: one for each deck, written before a step is shown."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from os import fsencode
from pathlib import Path

from ..decks.load import LoadedDeck
from ..decks.sources import BUNDLED
from ..rules.actions import Action, Refusal, whole_field
from ..rules.kinds import Game, start
from ..rules.thread.game import ThreadGame
from .archive import Archive, fingerprint
from .entries import require_known
from .errors import Conflict, DamagedSave, StoreError
from .store import Header, Logged, Store


class Save:
    # These are set once `resume` has found a game, or by `begin`.
    game: Game
    players: int
    _edition: str
    _last: Logged

    def __init__(self, runner: asyncio.Runner, store: Store, loaded: LoadedDeck) -> None:
        self._run = runner.run
        self._store = store
        self._archive = Archive(store.database)
        self._loaded = loaded
        self._id = _slot(loaded)
        self._slips: list[Game] = []

    def resume(self) -> bool:
        """Whether there is a game to go on with. It is played on the deck as it was when it began."""
        if (header := self._run(self._store.header(self._id))) is None:
            return False
        deck = self._run(self._archive.find(header.deck)).deck
        try:
            first, *rest = log = self._run(self._store.log(self._id))
            self.players = whole_field(first.entry, "players")
            self.game = start(deck, seed=header.seed, players=self.players)
            for logged in rest:
                require_known(logged.entry)
                self.game, self._slips = self._after(logged.entry)
        except (Refusal, ValueError):
            raise DamagedSave from None
        self._edition, self._last = header.deck, log[-1]
        return not self.game.over

    def deck_has_changed(self) -> bool:
        return fingerprint(self._loaded).digest != self._edition

    def begin(self, seed: int, players: int) -> None:
        game = start(self._loaded.deck, seed=seed, players=players)
        header = Header(self._id, "terminal", self._run(self._archive.keep(self._loaded)).digest, seed, "")
        self._last = self._run(self._store.create(header, {"do": "open", "players": players}, replace=True))
        self.game, self.players, self._slips, self._edition = game, players, [], header.deck
        self._run(self._archive.tidy())

    def apply(self, action: Action) -> None:
        after, logged = self._after(action), Logged.now(self._last.version + 1, dict(action))
        try:
            self._run(self._store.append(self._id, logged, after=self._last.at))
        except Conflict:
            raise StoreError(
                "This game has gone on in another terminal. Play it again to catch up."
            ) from None
        self.game, self._slips = after
        self._last = logged

    def _after(self, action: Action) -> tuple[Game, list[Game]]:
        """Thread's rules have no undo. Here a typing slip can be taken back, until something new is shown."""
        if not isinstance(self.game, ThreadGame):
            return self.game.apply(action), []
        if action.get("do") != "undo":
            is_slip = action.get("do") in ("play", "move", "close")
            return self.game.apply(action), [*self._slips, self.game] if is_slip else []
        if not self._slips:
            raise Refusal("no-past", "There is nothing to take back. A deal or a reveal cannot be unseen.")
        return self._slips[-1], self._slips[:-1]


@contextmanager
def open_save(loaded: LoadedDeck, database: str) -> Iterator[Save]:
    with asyncio.Runner() as runner:
        store = runner.run(Store.open(database))
        try:
            yield Save(runner, store, loaded)
        finally:
            runner.run(store.aclose())


def _slot(loaded: LoadedDeck) -> str:
    """A bundled deck goes by its name, so that its save outlives an upgrade; any other by its place."""
    file = Path(loaded.source.file).resolve()
    bundled = file.is_relative_to(BUNDLED.resolve())
    return f"terminal:{loaded.source.name if bundled else sha256(fsencode(file)).hexdigest()}"
