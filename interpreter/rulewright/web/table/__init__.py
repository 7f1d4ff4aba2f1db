"""The table. The page gets a picture of what one seat sees, and knows no rule and no game.

| Module          | Job                                                          |
|-----------------|--------------------------------------------------------------|
| `routes`        | The HTTP routes                                              |
| `viewpoint`     | Who looks: the designer's screen, a guest, a note's reader   |
| `answers`       | What any of them may ask: the log, why, why not, a hint      |
| `secrecy`       | The view at the designer's screen, and how far undo may go   |
| `picture`       | All that the page shows at one moment                        |
| `areas`         | The counters, zones and boards of the table and of each seat |
| `piece_faces`   | Cards, tiles, tokens and dice                                |
| `face_words`    | What their faces say, shortened                              |
| `printed_faces` | The kit's drawing of one, for a close look                   |
| `looks`         | Seats, counters and state as signs and words                 |
| `prompts`       | The decision, and why an option is missing                   |
| `previews`      | What each option will cost and give                          |
| `marks`         | Which option a click on a piece or place picks               |
| `history`       | The log, earlier positions, and what changed a number        |
| `news`          | What the others have done since the viewer's last move       |
| `traces`        | Where pieces were sent, and what has changed in this turn    |
| `scores`        | The score, as far as a seat can work it out                  |
| `catalogue`     | The games and expansions that the page may name              |
| `bot_names`     | The bots that it may name                                    |
| `save_folder`   | Saved games, which never leave the server                    |

A piece's handle would give away which card it is, so the page never gets one.
"""
