"""From what a user calls a deck to its source."""

from pathlib import Path

from .nodes import read_yaml
from .packs import MAX_PACK_BYTES, is_pack, read_pack
from .problems import Report, find_name, quoted, suggestion
from .sources import BUNDLED, DECK_FILE, MAX_DECK_BYTES, FolderPictures, Source, bundled_names, read_text


def find_source(deck: str | Path) -> Source:
    """A deck's folder, its YAML file, a pack, or the name of a bundled deck."""
    report = Report(str(deck))
    try:
        file = _locate(deck, report)
        report.file = str(file)
        with file.open("rb") as stream:
            if is_pack(file):
                return read_pack(stream.read(MAX_PACK_BYTES + 1), report.file)
            data = stream.read(MAX_DECK_BYTES + 1)
    except OSError as error:
        raise report.fatal(None, "file", f"cannot be read ({error.strerror}); check the file") from None
    folder = file.parent.resolve()
    return Source(folder.name, report.file, read_text(data, report), FolderPictures(folder))


def _locate(deck: str | Path, report: Report) -> Path:
    path = Path(deck)
    if path.is_file():
        if path.suffix.lower() not in (".yaml", ".yml") and not is_pack(path):
            fix = f"name a deck's folder, its {DECK_FILE} or a .taledeck file; 'taledeck import' takes sheets"
            raise report.fatal(None, "file", f"this is not a deck; {fix}")
        return path
    if (path / DECK_FILE).is_file():
        return path / DECK_FILE
    if name := find_name(str(deck), bundled_names()):
        return BUNDLED / name / DECK_FILE
    if path.is_dir():
        fix = suggestion(DECK_FILE, [file.name for file in path.glob("*.y*ml*")], "add one")
        raise report.fatal(None, "file", f"this folder has no {DECK_FILE}; {fix}")
    bundled = ", ".join(f"{quoted(name)} ({_title(name)})" for name in bundled_names())
    raise report.fatal(None, "file", f"there is no such deck; use one of {bundled}, or name a deck's folder")


def _title(name: str) -> str:
    keys = read_yaml((BUNDLED / name / DECK_FILE).read_text(encoding="utf-8"), Report(name)).value
    assert isinstance(keys, dict)
    return str(keys["title"].value)
