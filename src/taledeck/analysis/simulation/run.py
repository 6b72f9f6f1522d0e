"""Shares the games out among processes. Each game depends on its seed alone, and they add up in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from ctypes import c_bool
from typing import TYPE_CHECKING

from ...rules.flip.deck import FlipDeck
from ...words import Message, UserError
from .plan import Plan
from .playout import play_out
from .results import Results
from .tally import Tally

if TYPE_CHECKING:
    from rich.console import RenderableType

_BATCH = 100  # games
_AHEAD = 4  # batches that wait for each worker
_MOST_WORKERS = 61  # all that Windows can wait for

_work: tuple[FlipDeck, Plan, c_bool]  # in a worker, what it was started with


class FlipSimulation(Results):
    """Imports late, since a run seldom needs both forms and a worker needs neither."""

    def summary(self) -> "RenderableType":
        from .summary import summary

        return summary(self)

    def report(self, name: str) -> str:
        from .report.page import page

        return page(self, name)


def play_games(
    deck: FlipDeck, plan: Plan, jobs: int | None = None, progress: Callable[[int], None] = lambda games: None
) -> Tally:
    """`progress` is told how many games are done so far. `jobs` defaults to every core."""
    seeds = plan.game_seeds()
    starts = range(0, len(seeds), _BATCH)
    batches = (seeds[start : start + _BATCH] for start in starts)
    workers = min(jobs or _cores(), len(starts), _MOST_WORKERS)
    tallies = (
        _in_parallel(deck, plan, batches, workers) if workers > 1 else (_play(deck, plan, b) for b in batches)
    )
    total = Tally()
    with closing(tallies):
        for tally in tallies:
            total += tally
            progress(total.lengths.total())
    return total


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_parallel(
    deck: FlipDeck, plan: Plan, batches: Iterable[range], workers: int
) -> Generator[Tally, None, None]:
    stopped = multiprocessing.RawValue(c_bool, False)  # tells workers to abandon their current batch
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(deck, plan, stopped))
    pending: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            with _interrupts_held():
                pending.append(pool.submit(_play_in_worker, batch))
            if len(pending) > _AHEAD * workers:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
    except BrokenExecutor:
        raise UserError(Message("simulate.error.worker-stopped")) from None
    finally:
        with _interrupts_held():
            stopped.value = True
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Defers Ctrl-C until the block ends. A worker that starts inside it inherits the blocked signal."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(deck: FlipDeck, plan: Plan, stopped: c_bool) -> None:
    global _work
    _work = deck, plan, stopped
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed cannot shut its workers down."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _play_in_worker(seeds: range) -> Tally:
    deck, plan, stopped = _work
    return _play(deck, plan, (seed for seed in seeds if not stopped.value))


def _play(deck: FlipDeck, plan: Plan, seeds: Iterable[int]) -> Tally:
    return Tally.of(deck, (play_out(deck, plan, seed) for seed in seeds))
