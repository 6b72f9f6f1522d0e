"""Ctrl-C and a closed pipe, at the moments that no command's own code sees."""

import os
import subprocess
import sys

import pytest

INTERRUPTED_WHILE_LOADING = """
import signal, sys
from taledeck.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, given):
    if event == "import" and given[0] == "typer":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
main()
"""


def test_ctrl_c_while_the_command_loads_ends_quietly():
    done = subprocess.run([sys.executable, "-c", INTERRUPTED_WHILE_LOADING, "schema"], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize("command", ["--version", "schema", "play crown", "play crown --json"])
def test_a_closed_pipe_ends_quietly(command, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [sys.executable, "-m", "taledeck", *command.split()],
            input=b"",
            stdout=pipe,
            stderr=subprocess.PIPE,
        )
    assert (done.returncode, done.stderr) == (1, b"")
