"""The app that guests reach: the page's own code for anyone, and under `/api` one seat for whoever has its link.

It sets no cookie and answers no preflight, so another site gains nothing by calling it, whatever its `Host` may be.
"""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from functools import lru_cache, partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rulewright.diagnostics import RulesError
from rulewright.web.access import HEADERS, STATIC
from rulewright.web.json_routes import Fields, Refused, fields_of, refusal
from rulewright.web.sharing.guest_routes import FAULT, ROUTES, GuestRoute, Queue, Visit
from rulewright.web.sharing.hall import Guest, Hall
from rulewright.web.sharing.rates import Allowance

MOST_BYTES, MOST_OPEN_REQUESTS = 16_000, 24
STRANGERS_BURST, _STRANGERS_PER_SECOND = 600, 60
"""For the requests of one address that have no link. Loading the page takes about 30."""
_SECONDS_TO_SEND = 10
_PAGE = ("api.js", "dom.js", "troubles.js", "base.css", "table/**/*.*", "sharing/*.js", "sharing/*.css")
_NO_LINK = "This link does not work, or has been withdrawn. Ask the host for a new one."


def create_guest_app(hall: Hall, files: Path) -> Starlette:
    queues = _Queues()
    code = {path.relative_to(files).as_posix(): path for pattern in _PAGE for path in files.glob(pattern)}

    async def page(_: Request) -> Response:
        return FileResponse(files / "sharing" / "seat.html")

    async def static(request: Request) -> Response:
        path = code.get(request.path_params["name"])
        return FileResponse(path) if path else refusal(_NO_LINK, 403)

    async def notifications(request: Request) -> Response:
        guest: Guest = request.scope["guest"]
        return await guest.notifier.endpoint(request)

    async def endpoint(route: GuestRoute, request: Request) -> Response:
        guest: Guest = request.scope["guest"]
        if wait := guest.allowance.take(route.cost - 1):
            return _too_many(wait)
        try:
            fields = await asyncio.wait_for(fields_of(request, MOST_BYTES), _SECONDS_TO_SEND)
            async with queues.turn(_queue_of(hall, guest, route, fields)):
                if hall.guest(guest.token) is not guest:  # it was withdrawn meanwhile
                    raise Refused(_NO_LINK, 403)
                return await run_in_threadpool(_answer, hall, guest, route, fields)
        except (TimeoutError, ClientDisconnect):
            return refusal("The request did not arrive whole.", 408)
        except Refused as error:
            return refusal(str(error), error.status)

    routes = [
        Route("/", page),
        Route(f"{STATIC}/{{name:path}}", static),
        Route("/api/notifications", notifications),
        *(Route(f"/api/table/{one.handler.__name__}", partial(endpoint, one), methods=[one.method]) for one in ROUTES),
    ]
    app = Starlette(routes=routes, middleware=[Middleware(_Door, hall), Middleware(GZipMiddleware, compresslevel=1)])
    app.router.redirect_slashes = False
    return app


def _answer(hall: Hall, guest: Guest, route: GuestRoute, fields: Fields) -> Response:
    """Only a refusal's words reach the guest. Those of any other error may name a secret or a file."""
    table = hall.table(guest.game)
    try:
        answer = route.handler(Visit(guest, table, fields))
    except RulesError as error:
        table.report(error)
        raise Refused(FAULT, 422) from None
    except Refused:
        raise
    except Exception as error:
        logging.getLogger(__name__).error("Rulewright has a bug: %s: %s", type(error).__name__, error)
        raise Refused("Rulewright has a bug. The host's terminal has more.", 500) from None
    return answer if isinstance(answer, Response) else JSONResponse(answer)


def _queue_of(hall: Hall, guest: Guest, route: GuestRoute, fields: Fields) -> Queue | None:
    is_the_present = route.handler is Visit.picture and fields.optional("stop", str) is None
    return None if is_the_present and hall.is_drawn(guest) else route.queue


class _Queues:
    """Python runs one thread at a time. So that a move need not share it with every page that is being drawn, those
    are drawn one by one, and none is begun while a move is being answered."""

    def __init__(self) -> None:
        self._one_by_one = {name: asyncio.Lock() for name in ("playing", "looking", "thinking")}

    @asynccontextmanager
    async def turn(self, queue: Queue | None) -> AsyncIterator[None]:
        async with self._one_by_one[queue] if queue else nullcontext():
            if queue == "looking":
                async with self._one_by_one["playing"]:
                    pass
            yield


class _Door:
    """Everything but the page's own code needs a link, so a route that is added later is closed to strangers too."""

    def __init__(self, app: ASGIApp, hall: Hall) -> None:
        self._app, self._hall = app, hall
        self._stranger = lru_cache(maxsize=4096)(lambda _: Allowance(STRANGERS_BURST, _STRANGERS_PER_SECOND))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS | {"x-robots-tag": "noindex"})
            await send(message)

        request = HTTPConnection(scope)
        guest = self._hall.guest(request.headers.get("authorization", "").removeprefix("Bearer "))
        if guest is None:
            is_open = scope["path"] == "/" or scope["path"].startswith(f"{STATIC}/")
            wait = self._stranger(request.client and request.client.host).take()
            app = _too_many(wait) if wait else self._app if is_open else refusal(_NO_LINK, 403)
            return await app(scope, receive, send_with_headers)
        if wait := guest.allowance.take() or float(guest.open_requests >= MOST_OPEN_REQUESTS * guest.share):
            return await _too_many(wait)(scope, receive, send_with_headers)
        if not guest.is_here:
            self._hall.archive.changed()
        guest.heard_at, guest.open_requests = time.monotonic(), guest.open_requests + 1
        try:
            return await self._app({**scope, "guest": guest}, receive, send_with_headers)
        finally:
            guest.open_requests -= 1


def _too_many(wait: float) -> Response:
    response = refusal("That is too many requests. Wait a moment.", 429)
    response.headers["retry-after"] = str(math.ceil(wait))
    return response
