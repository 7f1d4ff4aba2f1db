"""Tables at which invited guests play from other machines.

Guests have an app of their own, on a port of its own. None of the studio's routes is in it, so a route that is added
to the studio is closed to guests, and a tunnel to that port leads nowhere else.

| Module         | Job                                                                 |
|----------------|---------------------------------------------------------------------|
| `addresses`    | Where guests connect, and what their links start with               |
| `links`        | A table's invitations, on disk                                      |
| `hall`         | All the shared tables, and the table and seat that a link leads to  |
| `shared_table` | One game: moves, simultaneous choices, bots, and undo by consent    |
| `taking_back`  | How far back a guest may ask to go                                  |
| `guest_routes` | All that a guest can ask                                            |
| `guest_app`    | Checks each request's link, size and rate, and serves the page      |
| `rates`        | How often something may be asked                                    |
| `host_routes`  | The designer's side: opening tables, and withdrawing links          |
"""
