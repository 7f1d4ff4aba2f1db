"""Tells open pages that something has changed, by long polling: a request waits until there is something new."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

_POLL_SECONDS = 25


class Notifier:
    """Only the latest message of each topic is kept, so a message must give the whole state and not a change."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._number = 0
        self._latest: dict[str, tuple[int, Any]] = {}
        self._wakers: set[Callable[[], object]] = set()
        self._is_closed = False

    def publish(self, topic: str, content: Any = None) -> None:
        """From any thread. Every open page gets the content, so it must hold no seat's secret."""
        with self._lock:
            self._number += 1
            self._latest[topic] = self._number, content
            for wake in self._wakers:
                wake()

    def close(self) -> None:
        """Let the waiting pages go, so that the server can stop."""
        self._is_closed = True
        self.publish("closed")

    async def endpoint(self, request: Request) -> Response:
        """Gives the messages numbered above `after`. Without it, answers at once with the latest number."""
        text = request.query_params.get("after", "")
        after = int(text) if text.isdecimal() and len(text) < 16 else None
        arrived = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, arrived.set)
        with self._lock:
            self._wakers.add(wake)
        try:
            if after == self._number and not self._is_closed:
                with suppress(TimeoutError):
                    await asyncio.wait_for(arrived.wait(), _POLL_SECONDS)
        finally:
            with self._lock:
                self._wakers.discard(wake)
        with self._lock:
            since = self._number if after is None else after if after <= self._number else 0  # from before a restart
            topics = {topic: content for topic, (number, content) in self._latest.items() if number > since}
            return JSONResponse({"number": self._number, "topics": topics})
