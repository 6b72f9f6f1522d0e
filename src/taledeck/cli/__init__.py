"""Private. The `taledeck` command: one thin file for each of its commands."""

import errno
import os
import sys


def main() -> None:
    """Handles Ctrl-C while the commands are being imported, and a closed or full output at the last flush."""
    try:
        from . import app

        try:
            app.main()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting would flush into it again
        is_closed = isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)
        sys.exit(1 if is_closed else str(error))
