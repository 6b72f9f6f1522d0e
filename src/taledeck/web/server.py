"""Starts the table server: its store, its shelf, and its sockets."""

import asyncio
import contextlib
import gc
import socket
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from ..classes.registry import ClassRegistry
from ..decks.load import LoadedDeck
from ..rules.actions import Refusal
from ..studio.deck_file import DeckFile
from ..tables.errors import StoreError
from ..tables.registry import KEEP_DAYS, TableRegistry
from ..tables.relay import Relay
from ..tables.shelf import Shelf
from ..tables.store import Store
from ..words import Message
from .app import create_app
from .failures import warn
from .guard import Guard
from .listening import CannotListen, Listeners, bind
from .network import GuestAccess, is_loopback, lan_addresses, url_of
from .secret import OwnerSecret
from .service import Allowed, Service
from .shelf import UPLOAD_LIMITS
from .tunnel import Tunnel, for_guests


@dataclass(frozen=True)
class StudioSettings:
    drafts: Path
    secret: OwnerSecret
    deck: DeckFile | None = None  # one from elsewhere, to open too


@dataclass(frozen=True)
class Settings:
    decks: Sequence[LoadedDeck]
    database: str
    public_urls: Sequence[str] = ()
    keep_days: int = KEEP_DAYS
    allowed: Allowed = field(default_factory=Allowed)
    studio: StudioSettings | None = None


async def serve(
    settings: Settings, listening: socket.socket, ready: Callable[[str, list[str]], None]
) -> None:
    """`ready` gets the address for this machine, and those for guests."""
    host, port = listening.getsockname()[:2]
    everywhere = host in ("0.0.0.0", "::")
    guest_hosts = lan_addresses() if everywhere else [] if is_loopback(host) else [host]
    urls = [*settings.public_urls] or [url_of(guest_host, port) for guest_host in guest_hosts]
    network: GuestAccess = GuestAccess(urls, lambda: _open_to_lan(network, listeners, port))
    with listening:
        async with contextlib.AsyncExitStack() as cleanup:
            try:
                registry, shelf = await _open(settings.database, settings, cleanup)
            except StoreError as error:
                if not (settings.studio and settings.studio.deck):  # writing a deck needs no saves
                    raise
                warn(error.reason)
                warn(Message("launch.saves-not-kept"))
                temporary = Path(
                    cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)), "saves"
                )
                registry, shelf = await _open(str(temporary), settings, cleanup)
            relay = Relay(registry)
            classes = ClassRegistry(registry, relay, reserving=settings.allowed.reserving)
            await classes.reservations.read()
            service = Service(registry, relay, classes, shelf, network, settings.allowed)
            endless = [relay.run(), classes.run(), registry.keep_tidy(warn), shelf.keep_offering()]
            body_limits = UPLOAD_LIMITS
            if studio := settings.studio:
                from ..studio.draft import Draft  # late, so that other servers start without it
                from ..studio.drafts.folder import DraftsFolder
                from ..studio.drafts.pool import OpenDrafts
                from .studio import BODY_LIMITS

                service.secret, service.drafts = studio.secret, OpenDrafts(DraftsFolder(studio.drafts))
                cleanup.push_async_callback(service.drafts.close)
                if studio.deck:
                    service.draft = Draft(studio.deck, shelf.put)
                    endless.append(service.draft.watch())
                body_limits = UPLOAD_LIMITS | BODY_LIMITS
            app = create_app(service)
            listeners = Listeners(Guard(app, settings.public_urls, body_limits=body_limits))
            if service.secret:
                service.tunnel = Tunnel(lambda at, url: listeners.add(at, app=for_guests(Guard(app, [url]))))
                cleanup.push_async_callback(service.tunnel.close)
            tasks = [asyncio.create_task(job) for job in endless]
            for task in tasks:
                task.add_done_callback(lambda done: done.cancelled() or done.result())  # logs a crash
            _tune_gc()
            listeners.add(listening)
            # A browser stores games by address, so an owner's is the same with and without --lan.
            here = "127.0.0.1" if settings.allowed.personal else "localhost"
            ready(url_of(here if everywhere else host, port), network.urls)
            await listeners.until_stopped()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def _open(
    database: str, settings: Settings, cleanup: contextlib.AsyncExitStack
) -> tuple[TableRegistry, Shelf]:
    async with contextlib.AsyncExitStack() as on_failure:
        store = await on_failure.enter_async_context(contextlib.aclosing(await Store.open(database)))
        registry = TableRegistry(store, settings.keep_days)
        shelf = Shelf(store.database, registry.archive, settings.decks)
        await shelf.offer()
        await registry.tidy()
        cleanup.push_async_exit(on_failure.pop_all())
    return registry, shelf


def _tune_gc() -> None:
    """With its defaults, garbage collection takes an eighth of a busy server's time. Moves make no cycles."""
    gc.freeze()  # code and decks stay
    # Small young generations keep each pause short while a school connects. A full pass is rare.
    gc.set_threshold(3_000, 2, 250)


def _open_to_lan(network: GuestAccess, listeners: Listeners, port: int) -> None:
    sockets = []
    for address in lan_addresses():
        with contextlib.suppress(CannotListen):
            sockets.append(bind(address, port))
    if not sockets:
        raise Refusal("no-network", Message("launch.no-network"))
    network.close = listeners.add(*sockets)
    network.urls = [url_of(listening.getsockname()[0], port) for listening in sockets]
