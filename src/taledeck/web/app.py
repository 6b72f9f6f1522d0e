"""Puts the routes together."""

from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from . import classes, games, invitations, live, parties, printing, publishing, shapes, shelf
from .failures import explain_failures
from .openapi import describe
from .pages import STATIC, assets
from .replies import json_reply
from .service import Address, Service, Serving, is_at_home, is_owner, may_manage, may_print

_DESCRIPTION = """Make a table, join it, and send actions with the token that either gives.

Changes arrive on the WebSocket at `/api/games/{id}/live`, once it has been sent `{"token": "…"}`."""


def create_app(service: Service) -> FastAPI:
    app = routes(with_studio=service.secret is not None)
    app.state.service = service
    return app


def routes(*, with_studio: bool) -> FastAPI:
    # FastAPI's own documentation pages would load scripts from the internet.
    app = FastAPI(
        title="Taledeck",
        version=version("taledeck"),
        description=_DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,  # behind a proxy's path prefix, a redirect would lead outside it
        responses=shapes.failures(*shapes.ANYWHERE),
        generate_unique_id_function=lambda route: route.name,
    )
    explain_failures(app)
    describe(app)
    for module in (games, parties, classes, live, shelf, printing, publishing, invitations):
        app.include_router(module.router)
    if with_studio:
        from . import studio  # late, so that other servers start without it

        studio.install(app)

    @app.get("/healthz", tags=["server"], responses=shapes.answers(shapes.Health))
    async def health(service: Serving) -> Response:
        """200 while the store can be read."""
        await service.registry.store.header("")
        return json_reply(shapes.Health(server="taledeck"))

    @app.get("/api/server", tags=["server"], responses=shapes.answers(shapes.Powers))
    async def powers(service: Serving, address: Address, request: Request) -> Response:
        """What the caller may do here, beyond playing."""
        return json_reply(
            shapes.Powers(
                uploads=may_manage(service, address),
                printing=may_print(service, address),
                saves=is_owner(service, address),
                studio=is_at_home(request) and service.draft is not None,
                drafts=is_at_home(request),
            )
        )

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> Response:
        return HTMLResponse((STATIC / "index.html").read_bytes())  # quicker than a hop to a thread

    @app.get("/join", include_in_schema=False)
    async def class_code_page() -> Response:
        """The short address that pupils type. It is relative, so that it holds under a proxy's prefix."""
        return RedirectResponse("./#/c")

    app.mount("/assets", assets())
    return app
