"""What playtests tell: the games that people have played, with their notes, their times and the lab's charts.

| Module      | Job                                                                    |
|-------------|------------------------------------------------------------------------|
| `record`    | One game on disk: its rules, and a journal of moves, times and notes   |
| `archive`   | All the records in the studio's folder                                 |
| `notes`     | Ties a note to its position, and opens it there                        |
| `own_table` | Records the games at the designer's own table                          |
| `timing`    | How long decisions took                                                |
| `report`    | The lab's charts, drawn from recorded games                            |
| `routes`    | What the designer's page can ask. No guest can reach any of it         |
"""
