"""What the designer's page can ask about the games played."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute

from rulewright.engine import State
from rulewright.engine.observation import seat_id, seat_name
from rulewright.presentation.seating import seat_mask
from rulewright.web.json_routes import Fields, Handler, Json, Refused, get, post
from rulewright.web.match import Match
from rulewright.web.playtests import notes, timing
from rulewright.web.playtests.archive import Archive
from rulewright.web.playtests.own_table import OwnTable
from rulewright.web.playtests.record import Record
from rulewright.web.studio import Rules, Studio
from rulewright.web.table import answers
from rulewright.web.table.picture import seen_from
from rulewright.web.table.save_folder import Saves
from rulewright.web.table.viewpoint import Viewpoint

_REPORT_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"
_MOST_PROMPTS = 12


class PlaytestRoutes:
    def __init__(self, studio: Studio, archive: Archive, saves: Saves) -> None:
        self._archive, self._saves = archive, saves
        self.own_table = OwnTable(studio, archive)

    def routes(self) -> list[BaseRoute]:
        """Under `at/GAME/AT/table`, a position answers as a table does. `AT` is a note's number, `p1` or `all`."""
        at, asking = "/at/{game}/{at}", (answers.previews, answers.why, answers.why_not)
        return [
            *(get(f"/{handler.__name__}", handler) for handler in (self.games, self.game, self.report)),
            post(f"{at}/play_on", self.play_on),
            get(f"{at}/table/picture", self.picture),
            *(get(f"{at}/table/{ask.__name__}", self._looking(ask)) for ask in (answers.log, answers.face)),
            *(post(f"{at}/table/{ask.__name__}", self._looking(ask)) for ask in asking),
        ]

    def games(self, _: Fields) -> Json:
        records, faults = self._archive.all()
        return {"games": list(map(_outline, records)), "faults": [f"{one.span}: {one.message}" for one in faults]}

    def game(self, fields: Fields) -> Json:
        record = self._archive.record(fields.required("game", str))
        by_seat = timing.summaries(record.decisions, lambda decision: decision.seat)
        by_prompt = list(timing.summaries(record.decisions, lambda decision: decision.prompt).items())
        return _outline(record) | {
            "notes": [_note(record, number) for number in range(1, len(record.notes) + 1)],
            "bySeat": [by_seat.get(seat) for seat in range(len(record.header["seats"]))],
            "byPrompt": [{"prompt": prompt, **times} for prompt, times in by_prompt[:_MOST_PROMPTS]],
            "fault": record.fault,
        }

    def report(self, fields: Fields) -> Response:
        """For one game, or with `alike`, for all that were played under its rules and with as many players."""
        from rulewright.web.playtests import report  # slow to import

        named = self._archive.record(fields.required("game", str))
        records = self._archive.all()[0] if fields.optional("alike", str) else [named]
        finished = [record for record in records if _is_charted(record) and _version(record) == _version(named)]
        if not finished:
            raise Refused("The charts are of finished games, and there is none yet.", 404)
        return HTMLResponse(report.page(finished), headers={"content-security-policy": _REPORT_POLICY})

    # ---- Positions

    def picture(self, fields: Fields) -> Json:
        record, at = self._archive.record(fields.required("game", str)), fields.required("at", str)
        game = seen_from(self._position(fields)[1], answers.stop_in(fields))
        game |= {"names": record.header["names"], "canHint": False}
        if game["asked"] is not None:
            game["waiting"] = f"{game['seats'][game['asked']]['name']} is to choose"
        return {"version": 0, "game": game | {"note": _note(record, int(at)) if at.isdecimal() else None}}

    def play_on(self, fields: Fields) -> Json:
        """Puts the position on the designer's own table, under the rules with which it was played."""
        rules, view = self._position(fields)
        force = bool(fields.optional("replace", bool))
        return {"kept": self._saves.switch_to(rules, Match(view.state, view.played_by), force)}

    def _looking(self, ask: Callable[[Viewpoint, Fields], Any]) -> Handler:
        return lambda fields: ask(self._position(fields)[1], fields)

    def _position(self, fields: Fields) -> tuple[Rules, Viewpoint]:
        record, at = self._archive.record(fields.required("game", str)), fields.required("at", str)
        played_by = record.header["seats"]
        if note := {str(number): note for number, note in enumerate(record.notes, 1)}.get(at):
            rules, state = _opened(record, notes.file_of(int(at)), 0)
            return rules, notes.as_its_author_saw(note, state.clone(), played_by)
        rules, state = _opened(record, None, record.changed)
        seats = [seat for seat in state.observe(0).all_seats if at in ("all", seat_id(seat))]
        if not seats:
            raise Refused("There is no such note or seat.", 404)
        return rules, Viewpoint(state.clone(), seat_mask(seats), played_by, [] if at == "all" else seats)


@lru_cache(maxsize=8)
def _opened(record: Record, file: str | None, _changed: float) -> tuple[Rules, State]:
    """Stepping through a replay asks for the same game again and again."""
    return record.opened(file)


def _is_charted(record: Record) -> bool:
    """A game that began from a scenario is not like the others."""
    return record.result is not None and not record.header.get("isStaged")


def _version(record: Record) -> str:
    return f"{record.header['rules']}-{len(record.header['seats'])}"


def _outline(record: Record) -> Json:
    """Never the seed or the moves."""
    header = record.header
    return {key: header[key] for key in ("title", "changes", "rules", "seats", "names", "isShared", "hasSecrets")} | {
        "id": record.id,
        "version": _version(record),
        "started": record.started,
        "result": record.result,
        "isCharted": _is_charted(record),
        "noteCount": len(record.notes),
        "times": timing.summary(record.decisions),
        "hasFault": record.fault is not None,
    }


def _note(record: Record, number: int) -> Json:
    note = record.notes[number - 1]
    author = " and ".join(record.header["names"][seat] or seat_name(seat) for seat in note["people"]) or "A watcher"
    return {"number": number, "author": author} | {key: note[key] for key in ("text", "time", "choice", "phase")}
