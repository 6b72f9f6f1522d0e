"""Redraw the bundled decks' pictures in place."""

from collections.abc import Mapping
from pathlib import Path

from art.crown import deck as crown
from art.tiger import deck as tiger

BUNDLED = Path(__file__).resolve().parent.parent / "src" / "taledeck" / "bundled"


def write(folder: Path, files: Mapping[str, str]) -> None:
    """Write a deck's files, and remove the pictures that it no longer has."""
    for old in folder.glob("art/*.svg"):
        if f"art/{old.name}" not in files:
            old.unlink()
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    print(f"{folder.name}: {len(files)} files, {sum(map(len, files.values())) // 1000} KB")


if __name__ == "__main__":
    write(BUNDLED / "tiger", tiger.files())
    write(BUNDLED / "crown", crown.files())
