"""Usage: benchmarks/run limits"""

import re
import sys
from pathlib import Path

from ..commands import Cost, headings, row, scratch_folder, taledeck, write_apart

_NAMES_A_LIMIT = re.compile(r"at most|over \d+|stopped at \d+")


def refusal(file: Path) -> Cost:
    if file.suffix == ".jsonl":
        return taledeck(file.parent, "play", "crown", "--json", typed=file)
    if file.suffix in (".csv", ".xlsx"):
        return taledeck(file.parent, "import", file.name, "-o", "imported")
    return taledeck(file.parent, "play", file.name, "--json")


def main() -> None:
    with scratch_folder() as folder:
        write_apart("benchmarks.limits.files", folder)
        headings("Past the limit on", "File MB", "CPU s", "Peak MB")
        for file in sorted(file for file in folder.glob("*.*") if file.suffix != ".png"):
            cost = min(refusal(file), refusal(file))  # the first may have bytecode to write
            if not _NAMES_A_LIMIT.search(cost.output):
                sys.exit(f"{file.name} was not refused for a limit:\n{cost.output[:1000]}")
            row(file.stem, f"{file.stat().st_size / 1e6:.1f}", f"{cost.seconds:.2f}", f"{cost.megabytes:.0f}")


if __name__ == "__main__":
    main()
