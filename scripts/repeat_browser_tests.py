"""Runs every browser test several times in a row while the CPUs are kept busy, to bring out races.

Run it in the environment that ./test makes. Other arguments go to pytest.
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent


def spin() -> None:
    """Ends with its parent, even if that is killed."""
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        sum(range(1_000_000))


@contextmanager
def cpu_load(processes: int) -> Iterator[None]:
    spinners = [multiprocessing.get_context("spawn").Process(target=spin) for _ in range(processes)]
    for spinner in spinners:
        spinner.start()
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.terminate()
            spinner.join()


def run_once(name: str, log: Path, arguments: Sequence[str]) -> bool:
    command = [sys.executable, "-m", "pytest", "-q", "-m", "browser", *arguments]
    environment = os.environ | {"CI": "true"}  # so that a missing Chromium fails, and does not skip
    with log.open("wb") as file:
        done = subprocess.run(command, cwd=ROOT, env=environment, stdout=file, stderr=subprocess.STDOUT)
    lines = log.read_text("utf-8", "replace").strip().splitlines() or ["pytest printed nothing"]
    failures = [f"    {line}" for line in lines if line.startswith(("FAILED ", "ERROR "))]
    print(f"{name}: {lines[-1]}", *failures, sep="\n", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--runs", type=int, default=10, help="how many (default: 10)")
    parser.add_argument(
        "--load", type=int, default=os.cpu_count(), help="busy processes (default: one a CPU)"
    )
    options, arguments = parser.parse_known_args()
    logs = Path(tempfile.mkdtemp(prefix="taledeck-runs-"))
    print(f"Each run's output goes to {logs}", flush=True)
    with cpu_load(options.load):
        passed = sum(
            run_once(f"Run {run} of {options.runs}", logs / f"{run}.log", arguments)
            for run in range(1, options.runs + 1)
        )
    print(f"{passed} of {options.runs} runs passed, beside {options.load} busy processes.")
    return int(passed < options.runs)


if __name__ == "__main__":
    sys.exit(main())
