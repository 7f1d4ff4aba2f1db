"""The app, and running it on loopback."""

import mimetypes
import secrets
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import FileResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from rulewright.web import workshop
from rulewright.web.access import STATIC, AccessGuard
from rulewright.web.studio import Studio
from rulewright.web.table.routes import TableRoutes

_LOOPBACK = "127.0.0.1"
_FILES = Path(__file__).parent / "static"


def create_app(studio: Studio, token: str, port: int) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # modules need this type, and the Windows registry may give another
    table = TableRoutes(studio)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with table.running():
            async with workshop.running(studio):
                yield

    routes = [
        Route("/", lambda _: FileResponse(_FILES / "index.html")),
        Route("/api/notifications", studio.notifier.endpoint),
        Mount("/api/table", routes=table.routes()),
        Mount("/api/workshop", routes=workshop.routes(studio)),
        Mount(STATIC, StaticFiles(directory=_FILES)),
    ]
    return Starlette(routes=routes, middleware=[Middleware(AccessGuard, token, port)], lifespan=lifespan)


def listening(port: int) -> socket.socket:
    """Port 0 is any that is free."""
    return socket.create_server((_LOOPBACK, port))


def run(studio: Studio, listener: socket.socket, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets the address once it answers."""
    token, port = secrets.token_urlsafe(24), listener.getsockname()[1]

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            announce(f"http://{_LOOPBACK}:{port}/?token={token}")

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            studio.notifier.close()
            await super().shutdown(sockets)

    app = create_app(studio, token, port)
    # The access log would print the token.
    config = uvicorn.Config(app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=3)
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])
