"""The studio's app, and running it on loopback. With `--share`, the guests' app runs beside it."""

import asyncio
import mimetypes
import secrets
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import FileResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from rulewright.web import workshop
from rulewright.web.access import STATIC, AccessGuard
from rulewright.web.json_routes import post
from rulewright.web.playtests.archive import Archive
from rulewright.web.playtests.routes import PlaytestRoutes
from rulewright.web.sharing.guest_app import create_guest_app
from rulewright.web.sharing.hall import Hall
from rulewright.web.sharing.host_routes import HostRoutes
from rulewright.web.studio import Studio
from rulewright.web.table.routes import TableRoutes

_LOOPBACK = "127.0.0.1"
_FILES = Path(__file__).parent / "static"
_MOST_GUEST_CONNECTIONS = 900
"""Below the 1,024 files that a process may usually have open."""


@dataclass(frozen=True)
class Sharing:
    hall: Hall
    listener: socket.socket


def create_app(studio: Studio, token: str, port: int, sharing: Sharing | None = None) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # modules need this type, and the Windows registry may give another
    table = TableRoutes(studio)
    playtests = PlaytestRoutes(studio, sharing.hall.archive if sharing else Archive(studio), table.saves)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.enter_context(table.running())
            await stack.enter_async_context(workshop.running(studio))
            if sharing:
                await stack.enter_async_context(_serving_guests(sharing))
            yield

    routes = [
        Route("/", lambda _: FileResponse(_FILES / "index.html")),
        Route("/position", lambda _: FileResponse(_FILES / "playtests" / "position.html")),
        Route("/api/notifications", studio.notifier.endpoint),
        Mount("/api/table", routes=[*table.routes(), post("/note", playtests.own_table.note)]),
        Mount("/api/workshop", routes=workshop.routes(studio)),
        Mount("/api/playtests", routes=playtests.routes()),
        Mount("/api/sharing", routes=HostRoutes(studio, sharing.hall if sharing else None).routes()),
        Mount(STATIC, StaticFiles(directory=_FILES)),
    ]
    return Starlette(routes=routes, middleware=[Middleware(AccessGuard, token, port)], lifespan=lifespan)


def _config(app: Starlette) -> uvicorn.Config:
    # The access log would print the token.
    return uvicorn.Config(app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=3)


@asynccontextmanager
async def _serving_guests(sharing: Sharing) -> AsyncIterator[None]:
    class Server(uvicorn.Server):
        @contextmanager
        def capture_signals(self) -> Iterator[None]:
            """Ctrl+C is for the studio's server, which stops this one."""
            yield

    config = _config(create_guest_app(sharing.hall, _FILES))
    config.lifespan, config.limit_concurrency, config.server_header = "off", _MOST_GUEST_CONNECTIONS, False
    config.timeout_keep_alive = 30  # longer than most decisions, so that a move seldom waits for a new connection
    server = Server(config)
    serving = asyncio.create_task(server.serve([sharing.listener]))
    try:
        with sharing.hall.running():
            yield
    finally:
        server.should_exit = True
        await serving


def listening(port: int) -> socket.socket:
    """Port 0 is any that is free."""
    return socket.create_server((_LOOPBACK, port))


def run(studio: Studio, listener: socket.socket, announce: Callable[[str], None], sharing: Sharing | None) -> None:
    """Serve until interrupted. `announce` gets the address once it answers."""
    token, port = secrets.token_urlsafe(24), listener.getsockname()[1]

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            announce(f"http://{_LOOPBACK}:{port}/?token={token}")

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            studio.notifier.close()
            await super().shutdown(sockets)

    if sharing:
        # A request passes between threads several times, and at each it waits this long for one that is drawing.
        sys.setswitchinterval(0.001)
    with suppress(KeyboardInterrupt):
        Server(_config(create_app(studio, token, port, sharing))).run([listener])
