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
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles

from .stand import FLAT_FILE, HERE, IN_MEMORY, OURS, stand
from .story import MOVES_A_CHAPTER, write_story

TABLES = 100
PACE = 200  # moves a second
FEW_TABLES = 10

Figures = Mapping[str, float]


@dataclass(frozen=True)
class Plan:
    rounds: int
    chapters: int  # that each table plays, saturated
    paced_seconds: int
    crowd: int  # tables held at once
    long_game: int  # chapters


FULL = Plan(rounds=3, chapters=10, paced_seconds=5, crowd=1_000, long_game=100)
QUICK = Plan(rounds=1, chapters=3, paced_seconds=1, crowd=200, long_game=20)
_WARM_UP = 3  # chapters, for Node's compiler


def check_alike(deck: Path) -> None:
    moves = 4 * MOVES_A_CHAPTER
    with stand(OURS, deck) as ours, stand(IN_MEMORY, deck) as peer:
        ours.order("seat", count=1)
        peer.order("seat", count=1, seed=ours.ask_database("SELECT seed FROM games"))
        own, other = (side.order("transcribe", moves=moves)["steps"] for side in (ours, peer))
    for number, (own_step, other_step) in enumerate(zip(own, other, strict=True)):
        if own_step != other_step:
            sys.exit(f"The games part at move {number}.\nTaledeck: {own_step}\nboardgame.io: {other_step}")
    print(f"From one seed, both show every seat the same cards for {moves} moves.")


def measure(contender: str, deck: Path, tables: int, warm_up: int, chapters: int, paced: int) -> Figures:
    """FlatFile would take minutes over the same moves, so it alone is stopped by the clock."""
    seconds_a_chapter = 0.5 if contender == FLAT_FILE else 30
    with stand(contender, deck) as server:
        server.order("seat", count=tables)
        for count in (warm_up, chapters):
            run = server.order("saturate", moves=count * MOVES_A_CHAPTER, seconds=count * seconds_a_chapter)
        delays = server.order("pace", rate=PACE, seconds=paced)["delays"]
        return {
            "Saturated moves a second": run["moves"] / run["seconds"],
            "Server CPU a move, µs": 1e6 * run["cpu"] / run["moves"],
            f"Median to the last client at {PACE} a second, ms": median(delays),
            f"p99 to the last client at {PACE} a second, ms": quantiles(delays, n=100)[-1],
            "Peak memory, MB": server.peak_megabytes(),
            "Bytes a move, all four clients": run["bytes"] / run["moves"],
            "The generator's use of a core, %": 100 * run["generator_cpu"] / run["seconds"],
        }


def compare_ages(deck: Path, chapters: int) -> None:
    """Old tables and new ones take turns on one server, so that a busy spell of the machine falls on both."""
    turns, moves = chapters // 10, 3 * MOVES_A_CHAPTER
    with stand(OURS, deck) as server:
        server.order("seat", count=FEW_TABLES)
        server.order("saturate", moves=chapters * MOVES_A_CHAPTER, seconds=120)
        new, old = [], []
        for _ in range(turns):
            server.order("seat", count=FEW_TABLES)
            new.append(server.order("saturate", moves=moves, seconds=30, first=-FEW_TABLES))
            old.append(server.order("saturate", moves=moves, seconds=30, last=FEW_TABLES))

    def figures(runs: list[dict[str, float]]) -> list[Figures]:
        cpu, sent, made = (sum(run[key] for run in runs) for key in ("cpu", "bytes", "moves"))
        return [{"Server CPU a move, µs": 1e6 * cpu / made, "Bytes a move, all four clients": sent / made}]

    show(
        "Taledeck", {"A new game": figures(new), f"After {chapters * MOVES_A_CHAPTER:,} moves": figures(old)}
    )


def show(title: str, columns: Mapping[str, Sequence[Figures]]) -> None:
    def row(cells: Iterable[str]) -> None:
        print(f"| {' | '.join(cells)} |", flush=True)

    print()
    row([title, *columns])
    row(["---", *["---:"] * len(columns)])
    for name in next(iter(columns.values()))[0]:
        medians = (median(figures[name] for figures in rounds) for rounds in columns.values())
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
        deck = write_story(Path(folder, "story"), _WARM_UP + plan.chapters + 1)
        check_alike(deck)
        results: dict[str, list[Figures]] = {OURS: [], IN_MEMORY: [], FLAT_FILE: []}
        for _ in range(plan.rounds):
            for contender, rounds in results.items():
                rounds.append(measure(contender, deck, TABLES, _WARM_UP, plan.chapters, plan.paced_seconds))
        show(f"{TABLES} tables of 4", results)
        crowds = {c: [measure(c, deck, plan.crowd, 0, 1, plan.paced_seconds)] for c in (OURS, IN_MEMORY)}
        show(f"{plan.crowd:,} tables of 4", crowds)
        compare_ages(write_story(Path(folder, "saga"), plan.long_game * 13 // 10 + 1), plan.long_game)
    ours, theirs = (median(r["Saturated moves a second"] for r in results[c]) for c in (OURS, IN_MEMORY))
    print(f"\n{ours / theirs:.2f}")


if __name__ == "__main__":
    main()
