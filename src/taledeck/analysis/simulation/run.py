"""Shares the games out among processes. Each game depends on its seed alone, and they add up in order."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from ...rules.flip.deck import FlipDeck
from .plan import Plan
from .playout import play_out
from .tally import Tally

_BATCH = 100  # games; few enough that Ctrl-C does not wait long for those in hand
_MOST_WORKERS = 61  # all that Windows can wait for

_work: tuple[FlipDeck, Plan]  # in a worker, what it was started with


def simulate(
    deck: FlipDeck, plan: Plan, jobs: int | None = None, played: Callable[[int], None] = lambda games: None
) -> Tally:
    """`played` hears how many games are done so far. `jobs` defaults to every core."""
    seeds = plan.game_seeds()
    batches = [seeds[start : start + _BATCH] for start in range(0, len(seeds), _BATCH)]
    total = Tally()
    with _tallies(deck, plan, batches, min(jobs or _cores(), len(batches), _MOST_WORKERS)) as tallies:
        for tally in tallies:
            total += tally
            played(total.lengths.total())
    return total


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _tallies(deck: FlipDeck, plan: Plan, batches: list[range], workers: int) -> Iterator[Iterator[Tally]]:
    if workers <= 1:
        yield (_play(deck, plan, batch) for batch in batches)
        return
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(deck, plan))
    try:
        with _interrupts_held():
            tallies = pool.map(_play_in_worker, batches)
        yield tallies
    finally:
        with _interrupts_held():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Puts Ctrl-C off until the end. A worker that starts meanwhile never hears it."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(deck: FlipDeck, plan: Plan) -> None:
    global _work
    _work = deck, plan
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C for all
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _play_in_worker(seeds: range) -> Tally:
    return _play(*_work, seeds)


def _play(deck: FlipDeck, plan: Plan, seeds: range) -> Tally:
    return Tally.of(deck, (play_out(deck, plan, seed) for seed in seeds))
