"""The studio: a table and a workshop in the browser, for any pack.

| Module          | Job                                                                         |
|-----------------|-----------------------------------------------------------------------------|
| `app`           | The Starlette app, and running it on loopback                               |
| `access`        | Refuses a request without the token, or from another host or origin         |
| `json_routes`   | Turns a plain function into a JSON route, and what it raises into a refusal |
| `folder`        | The one folder in which the studio writes                                   |
| `studio`        | The rules in force and the game in progress, which table and workshop share |
| `match`         | The game in progress, and playing it again under other rules                |
| `notifications` | Tells open pages that something has changed                                 |
| `worker`        | A thread for work in the background                                         |
| `table`         | The table's routes. Every answer is built from one `Observation`            |
| `workshop`      | The workshop's routes                                                       |
| `sharing`       | Tables for invited guests, who reach an app of their own                    |
| `playtests`     | The games that people have played, with their notes and times               |
| `static`        | The page: plain ES modules and CSS, with a folder for each tab              |

A tab plugs in at two places. Taking the workshop:

- `workshop.routes(studio)` is mounted under `/api/workshop`, behind the access guard, and `workshop.running(studio)` is
  entered for as long as the server runs. A route is `get(path, handler)` or `post(path, handler)`; the handler runs in
  a thread, takes the request's `Fields` and returns JSON. It reads `studio.rules`, calls
  `studio.replace_rules(sources)`, passes every path through `studio.folder.inside`, holds `studio.lock` while it reads
  `studio.match`, and calls `studio.notifier.publish(topic, content)` to reach the page unasked.
- `static/workshop/main.js` exports `mount(element)`, which is called when the tab is first opened, and
  `static/workshop/workshop.css` is linked by the page. `api.js` has `get`, `post` and `listen(topic, callback)`;
  `dom.js` builds elements, and never reads text as HTML; `base.css` has the colours and the common controls. The
  page's content security policy allows no inline script and no `style` attribute; `element.style` is fine.

The studio publishes `rules` when the rules have changed, `table` when the game has, and `playtests` when a record
or a link has.
"""
