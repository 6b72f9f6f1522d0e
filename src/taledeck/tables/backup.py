"""Copies a database that may be in use to a private file, which takes its name only once it is read back."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ..decks import busy_files
from ..decks.output import check_free
from ..decks.problems import os_reason
from ..words import Message
from .database import TIMEOUT, is_postgres, no_driver
from .errors import DamagedStore, StoreError
from .sqlite import files_of, is_damage


def back_up(address: str, file: Path, *, force: bool) -> int:
    """Gives how many games and classes the copy holds. Raises `StoreError` or `WriteError`."""
    check_free(file, force=force)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(
            prefix=".taledeck-backup-", dir=file.parent, ignore_cleanup_errors=True
        ) as folder:
            (copy := Path(folder, "copy")).touch(mode=0o600)  # it holds every hand
            games = _dump(address, copy) if is_postgres(address) else _vacuum(_source(address, file), copy)
            with copy.open("rb+") as stream:
                os.fsync(stream.fileno())
            busy_files.replace(copy, file)
    except OSError as error:
        raise _failed(os_reason(error)) from None
    return games


def _source(address: str, target: Path) -> Path:
    if "://" in address:
        raise StoreError(Message("store.bad-address"))
    source = Path(address).expanduser().resolve()
    if not source.is_file():
        raise StoreError(Message("store.backup.missing", file=str(source)))
    if target.resolve() in files_of(source):
        raise StoreError(Message("store.backup.itself", file=str(target)))
    return source


def _vacuum(source: Path, copy: Path) -> int:
    """It neither migrates nor changes the source, so a backup can be taken before an upgrade."""
    try:
        with closing(sqlite3.connect(source, timeout=TIMEOUT, isolation_level=None)) as live:
            if not live.execute("PRAGMA table_info(taledeck_format)").fetchall():
                raise StoreError(Message("store.backup.foreign"))
            live.execute("VACUUM INTO ?", [str(copy)])
        with closing(sqlite3.connect(copy)) as written:
            if written.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise DamagedStore(source)
            [(games,)] = written.execute("SELECT count(*) FROM games")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise (DamagedStore(source) if is_damage(error) else _failed(str(error))) from None
    return int(games)


def _dump(address: str, copy: Path) -> int:
    try:
        from psycopg import ProgrammingError, conninfo
    except ImportError:
        raise no_driver() from None
    try:
        settings = conninfo.conninfo_to_dict(address)
    except ProgrammingError:
        raise _failed(Message("store.postgres.bad-address")) from None
    password = str(settings.pop("password", ""))  # kept out of the process list
    database = conninfo.make_conninfo("", **{"connect_timeout": 10} | settings)
    _run("pg_dump", "--format=custom", "--no-password", f"--file={copy}", database, password=password)
    _run("pg_restore", f"--file={os.devnull}", str(copy))  # which reads all of it

    def rows(table: str) -> list[bytes]:
        lines = _run("pg_restore", "--data-only", f"--table={table}", "--file=-", str(copy)).splitlines()
        first = next((at + 1 for at, line in enumerate(lines) if line.startswith(b"COPY ")), None)
        return lines[first : lines.index(b"\\.")] if first else []

    if not rows("taledeck_format"):
        raise StoreError(Message("store.backup.foreign"))
    return len(rows("games"))


def _run(name: str, *arguments: str, password: str = "") -> bytes:
    if (program := shutil.which(name)) is None:
        raise StoreError(Message("store.backup.no-program", program=name))
    environment = os.environ | ({"PGPASSWORD": password} if password else {})
    done = subprocess.run([program, *arguments], env=environment, capture_output=True, check=False)
    if done.returncode:
        raise _failed(" ".join(done.stderr.decode(errors="replace").split()))
    return done.stdout


def _failed(why: Message | str) -> StoreError:
    return StoreError(Message("store.backup.failed", why=why))
