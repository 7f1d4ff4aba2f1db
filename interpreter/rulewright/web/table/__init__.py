"""The table's routes."""

from starlette.routing import BaseRoute

from rulewright.web.studio import Studio


def routes(studio: Studio) -> list[BaseRoute]:
    return []
