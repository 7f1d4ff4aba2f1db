"""The workshop's routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.routing import BaseRoute

from rulewright.web.studio import Studio


def routes(studio: Studio) -> list[BaseRoute]:
    return []


@asynccontextmanager
async def running(studio: Studio) -> AsyncIterator[None]:
    yield
