"""Usage: benchmarks/run engine [--rounds N]. The last line is our choice rate divided by inkjs's."""

import argparse
import json
import os
import platform
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from .as_deck import deck_lines
from .as_ink import ink_lines
from .story import invent

HERE = Path(__file__).parent
OURS = [sys.executable, "-m", "benchmarks.engine.ours"]
PLAY = [sys.executable, "-m", "taledeck", "play", "--json"]
PEER = ["node", str(HERE / "peer.js")]
COMPARED_STEPS = 20_000
WARM_LOADS = 8

Times = Mapping[str, float]  # seconds of "cpu" and of "wall"


def run(*command: object) -> Any:
    """The JSON that a fresh process prints."""
    done = subprocess.run(
        list(map(str, command)), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout)


def whole_process(*command: object) -> Times:
    def cpu() -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime

    began, began_cpu = perf_counter(), cpu()
    run(*command)
    return {"wall": perf_counter() - began, "cpu": cpu() - began_cpu}


def in_turns(rounds: int, *measures: Callable[[], Any]) -> list[tuple[Any, ...]]:
    """Each one's results. They take turns, so that a busy spell of the machine falls on all."""
    return list(zip(*([measure() for measure in measures] for _ in range(rounds)), strict=True))


def check_alike(deck: Path, ink: Path, compiled: Path) -> None:
    ours = run(*OURS, "transcript", deck, COMPARED_STEPS)
    others = {
        "the public API": run(*OURS, "transcript-of-views", deck, COMPARED_STEPS),
        "inkjs": run(*PEER, "transcript", ink, COMPARED_STEPS),
        "inkjs, precompiled": run(*PEER, "transcript", compiled, COMPARED_STEPS),
    }
    for name, steps in others.items():
        for number, (own, (text, options)) in enumerate(zip(ours, steps, strict=True)):
            if own != [text.strip(), options]:
                sys.exit(f"The stories part at step {number}.\nThe rules: {own}\n{name}: {[text, options]}")
    games, texts = sum(not options for _, options in ours), len({text for text, _ in ours})
    print(f"Both play alike for {COMPARED_STEPS:,} steps: {games} games, {texts} different texts.")


def compare_first_text(deck: Path, ink: Path, compiled: Path, rounds: int) -> None:
    def row(name: str, ours: list[Times], peer: list[Times]) -> None:
        cells = ""
        for clock in ("cpu", "wall"):
            own, other = (1000 * median(times[clock] for times in side) for side in (ours, peer))
            cells += f"{own:10.0f}{other:7.0f}{own / other:7.2f}"
        print(f"{name:36}{cells}")

    ours, peer, shipped, our_process, peer_process, shipped_process = in_turns(
        rounds,
        lambda: run(*OURS, "first-text", deck, WARM_LOADS),
        lambda: run(*PEER, "first-text", ink, WARM_LOADS),
        lambda: run(*PEER, "first-text", compiled, 1),
        lambda: whole_process(*PLAY, deck),
        lambda: whole_process(*PEER, "transcript", ink, 1),
        lambda: whole_process(*PEER, "transcript", compiled, 1),
    )
    print(f"\n{'Source file to first text, ms':36}{'CPU time':>24}{'wall time':>24}")
    print(" " * 36 + f"{'Taledeck':>10}{'inkjs':>7}{'ratio':>7}" * 2)
    firsts = [loads[0] for loads in ours]
    row("In process, first load", firsts, [loads[0] for loads in peer])
    row(f"In process, load {WARM_LOADS}", [loads[-1] for loads in ours], [loads[-1] for loads in peer])
    row("Whole process", list(our_process), list(peer_process))
    print("With inkjs given precompiled JSON, not source:")
    row("In process, first load", firsts, [loads[0] for loads in shipped])
    row("Whole process", list(our_process), list(shipped_process))


def compare_rates(deck: Path, compiled: Path, rounds: int) -> float:
    results = in_turns(
        rounds,
        lambda: run(*PEER, "rate", compiled, 20_000),
        lambda: run(*OURS, "rate", deck, 300_000),
        lambda: run(*OURS, "rate-of-views", deck, 30_000),
    )
    print(f"\n{'Choices a CPU-second':36}{'median':>10}{'least':>10}{'most':>10}{'ratio':>8}")
    for name, rates in zip(("inkjs", "Taledeck", "Taledeck, with full views"), results, strict=True):
        figures = "".join(f"{figure:10,.0f}" for figure in (median(rates), min(rates), max(rates)))
        print(f"{name:36}{figures}{median(rates) / median(results[0]):8.1f}")
    return float(median(results[1]) / median(results[0]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run engine", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="fresh processes for each figure")
    rounds = max(parser.parse_args().rounds, 1)
    node = run("node", "-p", "JSON.stringify(process.versions.node)")
    inkjs = json.loads((HERE / "node_modules/inkjs/package.json").read_text())["version"]
    print(
        f"Taledeck on Python {platform.python_version()}; inkjs {inkjs} on Node {node}; medians of {rounds}."
    )
    with tempfile.TemporaryDirectory() as folder:
        deck, ink, compiled = (Path(folder, name) for name in ("deck.yaml", "story.ink", "story.json"))
        # Python loads bytecode, as it does for anything installed. A first run of the command writes it.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
        story = invent()
        deck.write_text("\n".join(deck_lines(story)) + "\n")
        ink.write_text("\n".join(ink_lines(story)) + "\n")
        compiled.write_text(json.dumps(run(*PEER, "compile", ink)))
        run(*PLAY, deck)
        check_alike(deck, ink, compiled)
        compare_first_text(deck, ink, compiled, rounds)
        ratio = compare_rates(deck, compiled, rounds)
    print(f"\n{ratio:.1f}")


if __name__ == "__main__":
    main()
