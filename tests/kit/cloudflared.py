"""A stand-in for cloudflared. It takes the documented flags, prints as it does, and connects to nothing."""

import argparse
import ctypes
import json
import os
import socket
import sys
import time
from pathlib import Path

HOST = "some-four-plain-words.trycloudflare.com"


def install(folder):
    """Gives a folder for `PATH`. Each run adds a line to its file `runs`, and a file `offline` fails it."""
    folder.mkdir()
    if os.name == "nt":
        (folder / "cloudflared.cmd").write_text(f'@"{sys._base_executable}" "{__file__}" "{folder}" %*\n')
        return folder
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
    program.chmod(0o755)
    return folder


def runs(folder):
    return [json.loads(line) for line in (folder / "runs").read_text().splitlines()]


def main(folder, *arguments):
    flags = argparse.ArgumentParser(allow_abbrev=False)
    flags.add_argument("command", choices=["tunnel"])
    flags.add_argument("--no-autoupdate", action="store_true", required=True)
    for flag in ("--config", "--pidfile", "--url"):
        flags.add_argument(flag, required=True)
    given = flags.parse_args(arguments)
    assert Path(given.config).is_file() and "TUNNEL_NAME" not in os.environ

    def log(line):
        print(f"2026-01-01T00:00:00Z INF {line}", file=sys.stderr, flush=True)

    log("Terms are at https://www.cloudflare.com/website-terms/")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if Path(folder, "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    log(f"|  https://{HOST}                     |")
    # As the real one's metrics server does; it shows whether this process lives.
    with socket.create_server(("127.0.0.1", 0)) as metrics:
        with Path(folder, "runs").open("a") as record:
            run = {"url": given.url, "pid": os.getpid(), "metrics": metrics.getsockname()[1]}
            print(json.dumps(run), file=record)
        Path(given.pidfile).write_text(str(os.getpid()))
        live_for(600)


def live_for(seconds):
    """On Windows, ending the batch file would not end this, though the real program is one process."""
    if os.name != "nt":
        return time.sleep(seconds)
    import _winapi

    facts = (ctypes.c_size_t * 6)()  # the last is the parent's ID. `os.getppid` crashes Wine 8.
    ctypes.windll.ntdll.NtQueryInformationProcess(ctypes.c_void_p(-1), 0, facts, ctypes.sizeof(facts), None)
    batch = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, facts[-1])
    return _winapi.WaitForSingleObject(batch, seconds * 1000)


if __name__ == "__main__":
    main(*sys.argv[1:])
