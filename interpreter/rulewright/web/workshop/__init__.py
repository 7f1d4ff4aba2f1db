"""The workshop: edit the rules in forms, and check, try, test, compare and save the edits.

The edits are always an expansion, held as text. So lint, the table, the scenarios and `compare` take them as they take
any other, and saving them only writes that text down. No file of the game itself is ever written.

| Module                 | Job                                                                 |
|------------------------|---------------------------------------------------------------------|
| `requests`             | What the page can ask                                               |
| `workspace`            | The rules on disk, the edits, and which of them the table plays by  |
| `definition_tables`    | Definitions as the page shows them                                  |
| `forms`                | What the page sends, as changes                                     |
| `cheat_sheet`          | The words that an effect may use                                    |
| `draft`, `expansion`   | Changes as an expansion                                             |
| `stored_edits`         | Keeps the unsaved edits on disk                                     |
| `findings`             | Lint findings, traced back to their fields                          |
| `saving`, `positions`  | Write an expansion, and a scenario                                  |
| `file_watcher`         | Follows the files                                                   |
| `jobs`                 | Runs the scenarios and `compare` in the background                  |
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.routing import BaseRoute

from rulewright.web.studio import Studio
from rulewright.web.workshop.requests import Workshop

_waiting: dict[Studio, Workshop] = {}
"""From when the server asks for their routes until it starts."""


def routes(studio: Studio) -> list[BaseRoute]:
    _waiting[studio] = Workshop(studio)
    return _waiting[studio].routes()


@asynccontextmanager
async def running(studio: Studio) -> AsyncIterator[None]:
    with _waiting.pop(studio).running():
        yield
