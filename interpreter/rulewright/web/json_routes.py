"""JSON routes from plain functions."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from rulewright.diagnostics import RulesError

Json = dict[str, Any]
_T = TypeVar("_T")
_MOST_BYTES = 2_000_000
_NOUNS = {str: "a text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


class Refused(Exception):  # noqa: N818 - named like `IllegalMove`
    """The request cannot be met. The message is for the person at the page."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class Fields:
    """What a request sent: the JSON object of a POST or the query of a GET, and the named parts of its path."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values

    def optional(self, name: str, expected: type[_T]) -> _T | None:
        value = self._values.get(name)
        if value is not None and type(value) is not expected:
            raise Refused(f"`{name}` must be {_NOUNS[expected]}.")
        return value

    def required(self, name: str, expected: type[_T]) -> _T:
        value = self.optional(name, expected)
        if value is None:
            raise Refused(f"`{name}` is missing.")
        return value

    def texts(self, name: str) -> list[str]:
        values = self.optional(name, list) or []
        if not all(isinstance(value, str) for value in values):
            raise Refused(f"`{name}` must be a list of texts.")
        return values


Handler = Callable[[Fields], Any]


def get(path: str, handler: Handler) -> Route:
    return _route(path, handler, "GET")


def post(path: str, handler: Handler) -> Route:
    return _route(path, handler, "POST")


def refusal(message: str, status: int, **more: Any) -> Response:
    return JSONResponse({"error": message, **more}, status)


def _route(path: str, handler: Handler, method: str) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            answer = await run_in_threadpool(handler, await fields_of(request))
        except Refused as error:
            return refusal(str(error), error.status)
        except RulesError as error:
            return refusal(error.diagnostics[0].message, 422, diagnostics=[one.to_json() for one in error.diagnostics])
        return answer if isinstance(answer, Response) else JSONResponse(answer)

    return Route(path, endpoint, methods=[method])


async def fields_of(request: Request, most_bytes: int = _MOST_BYTES) -> Fields:
    sent = await _body(request, most_bytes) if request.method == "POST" else request.query_params
    return Fields({**sent, **request.path_params})


async def _body(request: Request, most_bytes: int) -> Json:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most_bytes:
            raise Refused("The request is too large.", 413)
    try:
        content = json.loads(data or b"{}")
        json.dumps(content, ensure_ascii=False).encode()  # half of a surrogate pair could not be written or sent back
    except (ValueError, RecursionError):
        raise Refused("The request is not JSON.") from None
    if not isinstance(content, dict):
        raise Refused("The request must be a JSON object.")
    return content
