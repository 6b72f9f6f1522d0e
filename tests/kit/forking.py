"""Starts `python -m taledeck` by forking a process that has imported the server, which is most of a start.

The result is a real process, with its own environment. Any other command, and any on Windows, starts afresh.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile

_TALEDECK = [sys.executable, "-m", "taledeck"]
_PRELOADED = ["taledeck.cli.app", "taledeck.web.server", "taledeck.web.studio", "taledeck.tables.postgres"]


def start(command, log, **popen):
    """Gives what `Popen` would. All that the process prints is added to the file `log`."""
    if sys.platform == "linux" and command[:3] == _TALEDECK and popen.keys() <= {"env"}:
        return _Forked(command[3:], str(log), dict(popen.get("env") or os.environ))
    with log.open("ab") as output:
        return subprocess.Popen(command, stdout=output, stderr=output, **popen)


class _Forked:
    def __init__(self, arguments, log, environment):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED)
        self._process = context.Process(target=_run, args=(arguments, log, environment), daemon=True)
        self._process.start()
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("taledeck", timeout)
        return self.poll()


def _run(arguments, log, environment):
    os.environ.clear()
    os.environ.update(environment)
    tempfile.tempdir = None
    with open(log, "ab") as output:  # noqa: PTH123
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    sys.argv = ["taledeck", *arguments]
    runpy.run_module("taledeck", run_name="__main__")
