"""Private. The `taledeck` command: one thin file for each of its commands."""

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
        sys.exit(1 if isinstance(error, BrokenPipeError) else str(error))
