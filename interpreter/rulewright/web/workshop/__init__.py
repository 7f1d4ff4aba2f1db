"""The workshop: make a game in forms, and check, try, test, compare and save the edits.

The edits are always an expansion, held as text. So lint, the table, the scenarios and the lab take them as they take
any other. Saving writes that text down, or works the edits into the files of the designer's own game.

| Module                                  | Job                                                                |
|-----------------------------------------|--------------------------------------------------------------------|
| `requests`, `runs`                      | What the page can ask                                              |
| `workspace`                             | The rules on disk, the edits, and which of them the table plays by |
| `new_games`, `recipes`, `uploads`       | Start a game                                                       |
| `layouts`, `inputs`                     | What the schema says about the forms                               |
| `definition_tables`, `sketches`         | Definitions and boards as the page shows them                      |
| `forms`, `changes`, `knock_on`          | What the page sends, as changes                                    |
| `suggestions`, `cheat_sheet`            | The words that an effect may use                                   |
| `draft`, `expansion`                    | Changes as an expansion                                            |
| `stored_edits`                          | Keeps the unsaved edits on disk                                    |
| `findings`                              | Lint findings, traced back to their fields                         |
| `saving`, `positions`                   | Write an expansion, and a scenario                                 |
| `own_files`, `yaml_text`, `sheet_text`  | Write into the game's files                                        |
| `switching`                             | Puts saved expansions in and out of play                           |
| `file_watcher`                          | Follows the files                                                  |
| `jobs`, `scenario_runs`                 | Work in the background                                             |
| `training_runs`, `exports`              | The same, for `train` and `export`                                 |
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
