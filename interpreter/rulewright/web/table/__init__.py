"""The table. The page gets a picture of what one seat sees, and knows no rule and no game.

| Module      | Job                                                                       |
|-------------|---------------------------------------------------------------------------|
| `routes`    | What the page can ask and do                                              |
| `secrecy`   | Whose eyes the page has, and how far back undo may go                     |
| `picture`   | All that the page shows at one moment                                     |
| `areas`     | The counters, zones and boards of the table and of each seat              |
| `pieces`    | Cards, tiles, tokens and dice                                             |
| `looks`     | The pack's `display` hints, and printed values as icons and words         |
| `asking`    | The decision, and why an option is missing                                |
| `history`   | The log, earlier positions, and what changed a number                     |
| `scores`    | The score, as far as a seat can work it out                               |
| `catalogue` | The games and expansions that the page may name                           |
| `saves`     | Saved games, which never leave the server                                 |
| `worker`    | A thread, so that bots and saving do not hold up the page                 |

A piece's handle would give away which card it is, so the page never gets one.
"""
