"""The paths by which a deck names its own files."""

import posixpath
import re

OUTSIDE = "is outside the deck's folder; copy it in, and give its path from there"

# From a root, a drive or a URL's scheme, or by way of a parent.
_LEADS_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|^[A-Za-z][A-Za-z0-9+.-]*:/|(^|/)\.\.(/|$)")


def tidy(written: str) -> str:
    """With forward slashes, and no needless steps."""
    return posixpath.normpath(written.replace("\\", "/"))


def leads_outside(path: str) -> bool:
    return _LEADS_OUTSIDE.search(path) is not None
