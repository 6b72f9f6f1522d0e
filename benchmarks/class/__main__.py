"""Usage: benchmarks/run class [--classes N] [--pupils N] [--seconds N]. It ends with the worst p99."""

import argparse
import asyncio
import gc
import os
import resource
import sys
import time
from collections import defaultdict
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import uvloop

from tests.kit import sql
from tests.kit.server import Server

from ..commands import headings, row
from .browser import Browser, Timings
from .lesson import lesson

DECK = "tiger"


async def school(port: int, classes: int, pupils: int, seconds: float) -> tuple[Timings, int]:
    timings: Timings = defaultdict(list)
    async with asyncio.TaskGroup() as tasks:
        lessons = [
            tasks.create_task(lesson(lambda: Browser(port, timings, tasks), DECK, pupils, seconds, Random(n)))
            for n in range(classes)
        ]
    return timings, sum(done.result() for done in lessons)


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def milliseconds(taken: list[float], share: float) -> float:
    return 1000 * sorted(taken)[min(int(share * len(taken)), len(taken) - 1)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run class", description=__doc__)
    parser.add_argument("--classes", type=int, default=40)
    parser.add_argument("--pupils", type=int, default=30, help="in each class")
    parser.add_argument("--seconds", type=float, default=60, help="within which all join")
    given = parser.parse_args()
    ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(ceiling, 65_536), ceiling))
    gc.disable()  # or the generator's own pauses would be taken for the server's
    with TemporaryDirectory() as folder, Server("--db", database := Path(folder, "saves")) as server:
        began, own, servers = time.perf_counter(), time.process_time(), cpu_seconds(server.process.pid)
        timings, moves = uvloop.run(school(server.port, given.classes, given.pupils, given.seconds))
        own, servers = time.process_time() - own, cpu_seconds(server.process.pid) - servers
        lasted = time.perf_counter() - began
        server.kill()
        [(stored,)] = sql.run(database, "SELECT count(*) FROM actions WHERE entry LIKE '%\"move-%'")
    if stored != moves:
        sys.exit(f"{moves} moves were acknowledged, but {stored} were stored.")
    print(
        f"{given.classes} classes of {given.pupils} took {lasted:.0f} s.",
        f"The server used {servers:.1f} s of CPU, and the generator {own:.1f} s.",
    )
    headings("Waited for", "Times", "Median, ms", "p99, ms", "Longest, ms")
    for what, taken in [*timings.items(), ("Any of these", [*chain(*timings.values())])]:
        row(what, f"{len(taken):,}", *(f"{milliseconds(taken, share):.1f}" for share in (0.5, 0.99, 1)))
    print(f"\n{max(milliseconds(taken, 0.99) for taken in timings.values()):.1f}")


if __name__ == "__main__":
    main()
