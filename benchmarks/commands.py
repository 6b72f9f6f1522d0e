"""What the benchmarks share: the cost of `taledeck` in a fresh process, and Markdown tables."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float  # of CPU
    megabytes: float  # at the peak
    status: int
    output: str


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Meanwhile, Python keeps its bytecode there and loads it, as it does for anything installed."""
    with TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder, "bytecode"))
        yield Path(folder)


def write_apart(module: str, folder: Path) -> None:
    """Has a module write its files in another process, since a child's peak memory starts at its parent's."""
    subprocess.run([sys.executable, "-m", module, folder], check=True)


def taledeck(folder: Path, *arguments: str, typed: Path = Path(os.devnull)) -> Cost:
    with typed.open("rb") as keys, TemporaryFile() as output:
        command = [sys.executable, "-m", "taledeck", *arguments]
        child = subprocess.Popen(command, cwd=folder, stdin=keys, stdout=output, stderr=output)
        _, status, used = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        megabytes = used.ru_maxrss * _MAXRSS_UNIT / 1e6
        return Cost(used.ru_utime + used.ru_stime, megabytes, child.returncode, output.read().decode())


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def headings(*names: str) -> None:
    """Starts a Markdown table."""
    print()
    row(*names)
    print("|---|" + "--:|" * (len(names) - 1))
