"""Serves the built front end."""

import mimetypes
from pathlib import Path

from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from .replies import Compressed

STATIC = Path(__file__).parent / "static"

# Windows takes these from its registry, where other programs can have set them wrongly.
for _suffix, _type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_type, _suffix)


class _Assets(StaticFiles):
    """Their names hold a hash, so a file is read once, here and by a browser."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC / "assets")
        self._files: dict[str, tuple[bytes, str | None]] = {}

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path not in self._files or scope["method"] not in ("GET", "HEAD"):
            found = await super().get_response(path, scope)
            if not isinstance(found, FileResponse):
                return found
            # Under its own name alone, however many ways there are to spell it.
            self._files[path := Path(found.path).name] = Path(found.path).read_bytes(), found.media_type
        data, kind = self._files[path]
        reply = Response if path.endswith(".woff2") else Compressed
        return reply(data, media_type=kind, headers={"Cache-Control": "public, max-age=31536000, immutable"})


def assets() -> ASGIApp:
    return _Assets()
