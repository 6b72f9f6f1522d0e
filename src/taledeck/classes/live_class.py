"""One class in one server's memory, kept in step with the store, its tables and its subscribers."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress

from ..rules.actions import Action, Json
from ..tables.archive import StoredDeck
from ..tables.errors import Conflict, DamagedSave, NewerSave, NoTable, StoreError, Unconfirmed
from ..tables.live_table import DAMAGE, LiveTable
from ..tables.presence import Presence
from ..tables.reading import Reading
from ..tables.registry import TableRegistry
from ..tables.store import Header, Logged
from ..words import Message
from . import admission, seating, views
from .entries import opened, replayed
from .errors import NoClass, NotInClass
from .kinds import kind_of
from .reservations import Reservations
from .state import PROJECTOR, TEACHER, Class
from .subscribers import ClassSubscribers
from .views import Edition

_MOST_TRIES = 100  # to write, while other servers write to the same tables
_PAGE = 100  # entries that are replayed before others get a turn


class LiveClass:
    def __init__(
        self,
        registry: TableRegistry,
        reservations: Reservations,
        header: Header,
        stored: StoredDeck,
        first: Logged,
    ) -> None:
        self.stored = stored
        self.tables: dict[int, LiveTable] = {}  # by group
        self.subscribers = ClassSubscribers(self.view)
        self.presence = Presence()
        self.used = time.monotonic()
        self._registry = registry
        self._reservations = reservations
        self._editions: dict[tuple[str, bool], Edition] = {}
        self._queue = asyncio.Lock()
        self._following = asyncio.Lock()
        self._keys: set[object] = set()
        self._last_at = first.at
        try:
            self.state = opened(header, stored.deck, first.entry)
        except DAMAGE:
            raise DamagedSave from None

    async def edition(self, wanted: Sequence[str]) -> Edition:
        fixed = self.state.story_language
        deck, languages = await self.stored.in_language([fixed] if fixed else wanted)
        if (key := (deck.about.language, bool(languages))) not in self._editions:
            kind, reading = kind_of(deck), Reading(languages, None if deck is self.stored.deck else deck)
            deck = kind.for_class(deck, self.state.header, self.state.house_rules)
            self._editions[key] = Edition(deck, kind.outline(deck), languages, reading)
        return self._editions[key]

    def view(self, member: int, edition: Edition) -> Json:
        state = self.state
        if member == TEACHER:
            others = self._reservations.others(state)
            return dict(views.teacher_view(state, edition, self.tables, self.presence.members, others))
        if member == PROJECTOR:
            return dict(views.projector_view(state, edition, self.tables))
        if member not in state.pupils:
            raise NotInClass
        return dict(views.pupil_view(state, edition, state.pupils[member]))

    def image(self, member: int, edition: Edition, card: str) -> str | None:
        """The file of a picture that this member's view names."""
        if card == "cover":
            return self.state.deck.about.cover
        if self.state.together and (live := self.tables.get(1)):
            return live.image(live.table.roster.member(live.table.roster.host), card)
        return kind_of(edition.deck).image(edition.deck, self.view(member, edition), card)

    async def join(self, newcomer: admission.Newcomer) -> None:
        deck = (await self.edition(())).deck

        def judge() -> Json | None:
            finished = [n for n, live in self.tables.items() if views.standing(deck, live).is_finished]
            return admission.arrival(self.state, newcomer, finished)

        await self._commit(judge)

    async def act(self, action: Action, address: str) -> None:
        """The teacher's. `address` is a hash."""

        def judge() -> Json | None:
            return (
                None if action.get("key") in self._keys else admission.admitted(self.state, action, address)
            )

        await self._commit(judge)

    async def refresh(self, *, tables: bool = False) -> None:
        """Catches up with the store. Its tables do too if it has changed, or if asked."""
        async with self._following:
            try:
                state, at, keys = await self._followed()
            except (NoClass, NewerSave) as error:
                self.dismiss_all(error)
                raise
            if state is not self.state or tables:
                self.tables = await self._tables_of(state)
            before, self.state, self._last_at = self.state, state, at
            self._keys |= keys
        if state is not before:
            self._tell_of_change(before)

    def dismiss_all(self, reason: Exception) -> None:
        for listener in self.subscribers.all():
            self.subscribers.dismiss(listener, reason)

    async def _commit(self, judge: Callable[[], Json | None]) -> None:
        async with self._queue:
            for _ in range(_MOST_TRIES):
                await self.refresh(tables=True)
                if (entry := judge()) is None:
                    return
                before = self.state
                with suppress(Conflict):
                    await self._write(Logged.now(before.version + 1, entry))
                    break
            else:
                raise StoreError(Message("table.store.locked"))
            try:
                await self.refresh()
                await self._reservations.note_change(before, self.state)
            except StoreError as error:
                raise Unconfirmed from error

    async def _write(self, logged: Logged) -> None:
        before, at, tables = self.state, self._last_at, self.tables
        state = replayed(before, logged)
        if (added := len(state.groups) - len(before.groups)) > 0:
            self._registry.require_room()
        async with AsyncExitStack() as holding:
            for live in tables.values():
                await holding.enter_async_context(live.held())
            also = [*seating.changes(state, tables), *self._reservations.changes(before, state)]
            await self._registry.store.append(state.header.id, logged, *also, after=at)
        self._registry.count_in(added)

    async def _followed(self) -> tuple[Class, int, set[object]]:
        state, at, keys = self.state, self._last_at, set[object]()
        while True:
            # Asking for the current entry too shows that the class has not been deleted or rolled back.
            log = await self._registry.store.log(state.header.id, state.version, _PAGE)
            if not log or log[0].at != at:
                raise NoClass
            for logged in log[1:]:
                try:
                    state, at = replayed(state, logged), logged.at
                    keys.add(logged.entry.get("key"))
                except DAMAGE:
                    raise DamagedSave from None
            if len(log) < _PAGE:
                return state, at, keys - {None}
            await asyncio.sleep(0)

    async def _tables_of(self, state: Class) -> dict[int, LiveTable]:
        """A table that has gone is looked for too, since that dismisses whoever is at it."""
        groups, tables = state.groups, {}
        for number in sorted({*groups, *self.tables}):
            with suppress(NoTable, DamagedSave):
                live = await self._registry.find(state.table_id(number))
                if number in groups:
                    tables[number], live.observer = live, self.subscribers.tell_boards_soon
        return tables

    def _tell_of_change(self, before: Class) -> None:
        self.used = time.monotonic()
        for listener in self.subscribers.all():
            if was := before.pupils.get(listener.member):
                pupil = self.state.pupils.get(was.id)
                if not pupil or pupil.token_hash != was.token_hash:
                    self.subscribers.dismiss(listener, NotInClass())
        self.subscribers.tell_all()
