"""Usage: benchmarks/run engine [--rounds N]. The last line is our public API's choice rate over inkjs's."""

import argparse
import json
import platform
import resource
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from taledeck import load_deck
from taledeck.publishing.kinds import KINDS

from ..commands import headings, row, scratch_folder
from .as_deck import deck_lines
from .as_ink import ink_lines
from .story import invent

HERE = Path(__file__).parent
OURS = [sys.executable, "-m", "benchmarks.engine.ours"]
PLAY = [sys.executable, "-m", "taledeck", "play", "--json"]
RUNTIME = ["node", str(HERE / "runtime.js")]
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


def check_alike(deck: Path, published: Path, ink: Path, compiled: Path) -> None:
    ours = run(*OURS, "transcript", deck, COMPARED_STEPS)
    others = {
        "the rules alone": run(*OURS, "transcript-of-rules", deck, COMPARED_STEPS),
        "the runtime": run(*RUNTIME, "transcript", published, COMPARED_STEPS),
        "inkjs": run(*PEER, "transcript", ink, COMPARED_STEPS),
        "inkjs, precompiled": run(*PEER, "transcript", compiled, COMPARED_STEPS),
    }
    for name, steps in others.items():
        for number, (own, (text, options)) in enumerate(zip(ours, steps, strict=True)):
            if own != [text.strip(), options]:
                sys.exit(
                    f"The stories part at step {number}.\nThe public API: {own}\n{name}: {[text, options]}"
                )
    games, texts = sum(not options for _, options in ours), len({text for text, _ in ours})
    print(f"Both play alike for {COMPARED_STEPS:,} steps: {games} games, {texts} different texts.")


def compare_first_text(deck: Path, ink: Path, compiled: Path, rounds: int) -> None:
    def compare(name: str, ours: Sequence[Times], peer: Sequence[Times]) -> None:
        cells = []
        for clock in ("cpu", "wall"):
            own, other = (1000 * median(times[clock] for times in side) for side in (ours, peer))
            cells += [f"{own:.0f}", f"{other:.0f}", f"{own / other:.2f}"]
        row(name, *cells)

    ours, peer, shipped, our_process, peer_process, shipped_process = in_turns(
        rounds,
        lambda: run(*OURS, "first-text", deck, WARM_LOADS),
        lambda: run(*PEER, "first-text", ink, WARM_LOADS),
        lambda: run(*PEER, "first-text", compiled, 1),
        lambda: whole_process(*PLAY, deck),
        lambda: whole_process(*PEER, "transcript", ink, 1),
        lambda: whole_process(*PEER, "transcript", compiled, 1),
    )
    headings("Source file to first text", "Our CPU ms", "inkjs's", "Ratio", "Our wall ms", "inkjs's", "Ratio")
    firsts = [loads[0] for loads in ours]
    compare("In process, first load", firsts, [loads[0] for loads in peer])
    compare(f"In process, load {WARM_LOADS}", [loads[-1] for loads in ours], [loads[-1] for loads in peer])
    compare("Whole process", our_process, peer_process)
    compare("First load, inkjs precompiled", firsts, [loads[0] for loads in shipped])
    compare("Whole process, inkjs precompiled", our_process, shipped_process)


def compare_sizes() -> None:
    sizes = run(*RUNTIME, "sizes")
    headings("Minified script", "kB", "Gzipped", "Ratio")
    for name, (whole, gzipped) in sizes.items():
        row(name, f"{whole / 1000:.0f}", f"{gzipped / 1000:.1f}", f"{gzipped / sizes['inkjs'][1]:.2f}")


def compare_rates(deck: Path, published: Path, compiled: Path, rounds: int) -> float:
    results = in_turns(
        rounds,
        lambda: run(*PEER, "rate", compiled, 20_000),
        lambda: run(*RUNTIME, "rate", published, 300_000),
        lambda: run(*OURS, "rate-of-rules", deck, 300_000),
        lambda: run(*OURS, "rate", deck, 100_000),
    )
    headings("Choices a CPU-second", "Median", "Least", "Most", "Ratio")
    names = (
        "inkjs",
        "Taledeck's runtime, on Node",
        "Taledeck's rules alone, with no view",
        "Taledeck's public API",
    )
    for name, rates in zip(names, results, strict=True):
        figures = (f"{figure:,.0f}" for figure in (median(rates), min(rates), max(rates)))
        row(name, *figures, f"{median(rates) / median(results[0]):.1f}")
    return float(median(results[-1]) / median(results[0]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/run engine", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="fresh processes for each figure")
    rounds = max(parser.parse_args().rounds, 1)
    node = run("node", "-p", "JSON.stringify(process.versions.node)")
    inkjs = json.loads((HERE / "node_modules/inkjs/package.json").read_text())["version"]
    print(
        f"Taledeck on Python {platform.python_version()}; inkjs {inkjs} on Node {node}; medians of {rounds}."
    )
    with scratch_folder() as folder:
        deck, ink, compiled = (folder / name for name in ("deck.yaml", "story.ink", "story.json"))
        story = invent()
        deck.write_text("\n".join(deck_lines(story)) + "\n")
        ink.write_text("\n".join(ink_lines(story)) + "\n")
        compiled.write_text(json.dumps(run(*PEER, "compile", ink)))
        run(*PLAY, deck)  # writes the bytecode
        published = folder / "deck.json"
        published.write_text(json.dumps(KINDS["flip"].compile_deck(load_deck(deck))))
        check_alike(deck, published, ink, compiled)
        compare_first_text(deck, ink, compiled, rounds)
        compare_sizes()
        ratio = compare_rates(deck, published, compiled, rounds)
    print(f"\n{ratio:.1f}")


if __name__ == "__main__":
    main()
