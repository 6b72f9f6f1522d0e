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
        sys.exit(1 if is_closed_pipe(error) else str(error))


def is_closed_pipe(error: OSError) -> bool:
    """On Windows, a write to one fails as an invalid argument, with no file and no error of Windows's own."""
    import errno  # late, like all that is not loaded already

    is_bare = not error.filename and not getattr(error, "winerror", None)
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL and is_bare)
