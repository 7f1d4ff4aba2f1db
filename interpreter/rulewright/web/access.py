"""Only the person who started the server may use it: not another user of the machine, and not another web page."""

import hashlib
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rulewright.web.json_routes import refusal

STATIC = "/static"
HEADERS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}


class AccessGuard:
    """The token comes as `?token=` or as `Authorization: Bearer`.

    A browser sends neither for a module or a style sheet, so those go by a cookie. Cookies reach every port of a host,
    which is why this one is only a digest of the token, and gives access to static files alone.
    """

    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app, self._token = app, token
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
        self._cookie, self._digest = f"rulewright-{port}", hashlib.sha256(token.encode()).hexdigest()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        objection = self._objection(HTTPConnection(scope))

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                if scope["path"] == "/" and not objection:
                    headers["set-cookie"] = f"{self._cookie}={self._digest}; Path={STATIC}; HttpOnly; SameSite=Strict"
            await send(message)

        return await (refusal(objection, 403) if objection else self._app)(scope, receive, send_with_headers)

    def _objection(self, request: HTTPConnection) -> str | None:
        host = request.headers.get("host")
        if host not in self._hosts:
            return "The studio answers only at 127.0.0.1 and localhost."
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return "The studio answers only its own page."
        token = request.query_params.get("token") or request.headers.get("authorization", "").removeprefix("Bearer ")
        is_static = request.scope["path"].startswith(f"{STATIC}/")
        if _same(token, self._token) or (is_static and _same(request.cookies.get(self._cookie, ""), self._digest)):
            return None
        return "Open the address that `rulewright serve` printed, with its token."


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
