"""Usage: benchmarks/run limits"""

import re
import shutil
import sys
from pathlib import Path

from ..commands import Cost, headings, row, scratch_folder, taledeck, write_apart

_TRANSLATED = "translated"  # the deck that is given each PO file
_PICTURES = ("bytes.png", "pixels.png")  # those of other cases
_NAMES_A_LIMIT = re.compile(r"at most|over \d+|stopped at \d+|too many pixels|\d+ to \d+")


def refusal(file: Path) -> Cost:
    if file.suffix == ".jsonl":
        return taledeck(file.parent, "play", "crown", "--json", typed=file)
    if file.suffix in (".csv", ".xlsx"):
        return taledeck(file.parent, "import", file.name, "-o", "imported")
    if file.suffix == ".po":  # in a language that Taledeck lacks, so that it refuses in English
        shutil.copy(file, file.parent / _TRANSLATED / "translations/it.po")
        return taledeck(file.parent, "export", _TRANSLATED, "--to", "csv", "--language", "it")
    if file.suffix == ".txt":
        return taledeck(file.parent, "new", "thread", "made", "--from-text", file.name)
    if file.stem.startswith("comic"):
        return taledeck(file.parent, "new", "thread", "made", "--from-comic", file.name)
    return taledeck(file.parent, "play", file.name, "--json")


def main() -> None:
    with scratch_folder() as folder:
        write_apart("benchmarks.limits.files", folder)
        headings("Past the limit on", "File MB", "CPU s", "Peak MB")
        for file in sorted(file for file in folder.glob("*.*") if file.name not in _PICTURES):
            cost = min(refusal(file), refusal(file))  # the first may have bytecode to write
            if not _NAMES_A_LIMIT.search(cost.output):
                sys.exit(f"{file.name} was not refused for a limit:\n{cost.output[:1000]}")
            row(file.stem, f"{file.stat().st_size / 1e6:.1f}", f"{cost.seconds:.2f}", f"{cost.megabytes:.0f}")


if __name__ == "__main__":
    main()
