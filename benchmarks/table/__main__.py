"""Usage: benchmarks/run table [--quick]. The last line is our saturated rate over the peer's in memory."""

import argparse
import json
import os
import platform
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

from .servers import FLAT_FILE, HERE, IN_MEMORY, OURS, LoadedServer, started
from .story import MOVES_A_CHAPTER, write_story

TABLES = 100
PACE = 200  # moves a second
FEW_TABLES = 10
RATE = "Saturated moves a second"

Figures = Mapping[str, float]


@dataclass(frozen=True)
class Plan:
    rounds: int
    bursts: tuple[int, ...]  # chapters that each table plays at a stretch
    paced_seconds: int
    crowd: int  # tables held at once
    long_game: int  # chapters


FULL = Plan(rounds=3, bursts=(3, 2, 2, 2, 2, 2), paced_seconds=5, crowd=1_000, long_game=100)
QUICK = Plan(rounds=1, bursts=(2, 1, 1), paced_seconds=1, crowd=200, long_game=20)


def check_alike(deck: Path) -> None:
    moves = 4 * MOVES_A_CHAPTER
    with started(OURS, deck) as ours, started(IN_MEMORY, deck) as peer:
        ours.order("seat", count=1)
        peer.order("seat", count=1, seed=ours.ask_database("SELECT seed FROM games"))
        own, other = (side.order("transcribe", moves=moves)["steps"] for side in (ours, peer))
    for number, (own_step, other_step) in enumerate(zip(own, other, strict=True)):
        if own_step != other_step:
            sys.exit(f"The games part at move {number}.\nTaledeck: {own_step}\nboardgame.io: {other_step}")
    print(f"From one seed, both show every seat the same cards for {moves} moves.")


def measure(
    contenders: Sequence[str], deck: Path, tables: int, bursts: Sequence[int], paced: int
) -> dict[str, Figures]:
    """They take turns, so that a busy spell of the machine falls on all. The first burst is a warm-up."""
    with ExitStack() as running:
        servers = {contender: running.enter_context(started(contender, deck)) for contender in contenders}
        runs: dict[str, list[Figures]] = {contender: [] for contender in contenders}
        for server in servers.values():
            server.order("seat", count=tables)
        for chapters in bursts:
            for contender, server in servers.items():
                # FlatFile would take minutes over the same moves, so it is stopped by the clock.
                seconds = chapters * (0.5 if contender == FLAT_FILE else 60)
                runs[contender].append(
                    server.order("saturate", moves=chapters * MOVES_A_CHAPTER, seconds=seconds)
                )
        return {name: figures_of(server, summed(runs[name][1:]), paced) for name, server in servers.items()}


def summed(runs: Sequence[Figures]) -> Figures:
    return {key: sum(run[key] for run in runs) for key in runs[0]}


def costs(run: Figures) -> dict[str, float]:
    return {
        "Server CPU a move, µs": 1e6 * run["cpu"] / run["moves"],
        "Bytes a move, all four clients": run["bytes"] / run["moves"],
    }


def figures_of(server: LoadedServer, run: Figures, paced: int) -> Figures:
    delays = server.order("pace", rate=PACE, seconds=paced)["delays"]
    return {
        RATE: run["moves"] / run["seconds"],
        **costs(run),
        f"Median to the last client at {PACE} a second, ms": median(delays),
        f"p99 to the last client at {PACE} a second, ms": quantiles(delays, n=100)[-1],
        "Peak memory, MB": server.peak_megabytes(),
        "The generator's use of a core, %": 100 * run["generator_cpu"] / run["seconds"],
    }


def compare_ages(deck: Path, chapters: int) -> None:
    """Old tables and new ones take turns on one server, so that a busy spell of the machine falls on both."""
    turns, moves = chapters // 10, 3 * MOVES_A_CHAPTER
    with started(OURS, deck) as server:
        server.order("seat", count=FEW_TABLES)
        server.order("saturate", moves=chapters * MOVES_A_CHAPTER, seconds=120)
        new, old = [], []
        for _ in range(turns):
            server.order("seat", count=FEW_TABLES)
            new.append(server.order("saturate", moves=moves, seconds=30, first=-FEW_TABLES))
            old.append(server.order("saturate", moves=moves, seconds=30, last=FEW_TABLES))
    after = f"After {chapters * MOVES_A_CHAPTER:,} moves"
    show("Taledeck", [{"A new game": costs(summed(new)), after: costs(summed(old))}])


def show(title: str, rounds: Sequence[Mapping[str, Figures]]) -> None:
    def row(cells: Iterable[str]) -> None:
        print(f"| {' | '.join(cells)} |", flush=True)

    columns = rounds[0]
    print()
    row([title, *columns])
    row(["---", *["---:"] * len(columns)])
    for name in next(iter(columns.values())):
        medians = (median(results[column][name] for results in rounds) for column in columns)
        row([name, *(f"{figure:,.{int(figure < 20)}f}" for figure in medians)])


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run table", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one short round, to see that it works")
    plan = QUICK if parser.parse_args().quick else FULL
    ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(ceiling, 65_536), ceiling))
    node = subprocess.check_output(["node", "-p", "process.versions.node"], text=True).strip()
    peer = json.loads((HERE / "node_modules/boardgame.io/package.json").read_text())["version"]
    print(
        f"Taledeck on Python {platform.python_version()}; boardgame.io {peer} on Node {node};",
        f"{os.cpu_count()} cores; medians of {plan.rounds}.",
    )
    with tempfile.TemporaryDirectory() as folder:
        deck = write_story(Path(folder, "story"), sum(plan.bursts) + 1)
        check_alike(deck)
        everyone, paced = (OURS, IN_MEMORY, FLAT_FILE), plan.paced_seconds
        rounds = [measure(everyone, deck, TABLES, plan.bursts, paced) for _ in range(plan.rounds)]
        show(f"{TABLES} tables of 4", rounds)
        show(f"{plan.crowd:,} tables of 4", [measure((OURS, IN_MEMORY), deck, plan.crowd, (0, 1), paced)])
        compare_ages(write_story(Path(folder, "saga"), plan.long_game * 13 // 10 + 1), plan.long_game)
    ours, theirs = (median(results[side][RATE] for results in rounds) for side in (OURS, IN_MEMORY))
    print(f"\n{ours / theirs:.2f}")


if __name__ == "__main__":
    main()
