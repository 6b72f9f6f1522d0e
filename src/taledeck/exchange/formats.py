"""What `export` can write. Each form gives its files by their paths from the named file's folder."""

from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from ..decks.load import Box


class Format(NamedTuple):
    suffix: str
    writer: str  # by name, so that a form's libraries load only when it is asked for
    while_working: str = ""  # for a form that takes some seconds

    def files(self, box: Box, file: Path) -> Mapping[str, bytes]:
        write: Callable[[Box, Path], Mapping[str, bytes]] = resolve_name(self.writer)
        return write(box, file)


FORMATS = {
    "csv": Format(".csv", "taledeck.exchange.sheets.exporting:as_csv"),
    "xlsx": Format(".xlsx", "taledeck.exchange.sheets.exporting:as_xlsx"),
    "pack": Format(".taledeck", "taledeck.exchange.pack:as_pack"),
    "tts": Format(".json", "taledeck.printing.tabletop:as_saved_object", "Drawing the card sheets…"),
}
