"""All that a guest can ask. The seat comes from the link, and never from the request."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, Literal

from starlette.responses import JSONResponse, Response

from rulewright.diagnostics import listed
from rulewright.engine.observation import seat_name
from rulewright.web.json_routes import Fields, Json, Refused
from rulewright.web.playtests import notes
from rulewright.web.sharing.hall import Guest
from rulewright.web.sharing.shared_table import SharedTable
from rulewright.web.sharing.taking_back import before_own_choice
from rulewright.web.table import answers
from rulewright.web.table.picture import seen_from
from rulewright.web.table.viewpoint import Viewpoint

FAULT = "Something went wrong in the rules, or in saving the game. The host can see what."


@dataclass(frozen=True)
class Visit:
    """One request."""

    guest: Guest
    table: SharedTable
    fields: Fields

    @property
    def seat(self) -> int:
        if self.guest.seat is None:
            raise Refused("This link is for watching.", 403)
        return self.guest.seat

    def _view(self) -> Viewpoint:
        with self.table.lock:
            return self.table.view(self.guest.seat)

    def _check_is_current(self) -> None:
        self.table.check_is_current(self.seat, self.fields.required("version", int))

    def _own_question(self) -> Viewpoint:
        with self.table.lock:
            self._check_is_current()
            return self._view()

    def _name(self, seat: int) -> str:
        return self.table.record.header["names"][seat] or seat_name(seat)

    # ---- Looking

    def picture(self) -> Response:
        return self._picture(answers.stop_in(self.fields))

    def _picture(self, stop: int | None) -> Response:
        guest, table = self.guest, self.table
        with table.lock:
            version = table.versions[guest.seat]
            table.shown(guest.seat)
            if stop is None and guest.picture and guest.picture[0] == version:
                return Response(guest.picture[1], media_type="application/json")
            view, company = self._view(), self._company()
            has_picks = guest.seat is not None and bool(table.record.picks.get(guest.seat))
        game = seen_from(view, stop)
        if game["stop"] is None:
            may_ask = guest.seat is not None and not (company["undoRequest"] or {}).get("isOpen")
            game["canUndo"] = has_picks or (may_ask and before_own_choice(view.state, self.seat) is not None)
            game["asked"] = game["asked"] if view.choosing else next(iter(company["awaited"]), game["asked"])
        game["canHint"] &= company["hasHints"]
        response = JSONResponse({"version": version, "game": game | company})
        if stop is None:
            guest.picture = version, bytes(response.body)
        return response

    def _company(self) -> Json:
        """What a shared table has beyond the game. All of it is public."""
        table, request, awaited = self.table, self.table.undo_request, sorted(self.table.asked)
        return {
            "you": self.guest.seat,
            "names": table.record.header["names"],
            "hasHints": table.record.header["hasHints"],
            "awaited": awaited,
            "waiting": f"Waiting for {listed(map(self._name, awaited))}" if awaited else None,
            "fault": FAULT if table.is_stuck else None,
            "undoRequest": request
            and {
                "seat": request.seat,
                "awaited": sorted(request.awaited),
                "refusedBy": request.refused_by,
                "isOpen": request.refused_by is None,
            },
        }

    def log(self) -> list[Json]:
        return answers.log(self._view(), self.fields)

    def face(self) -> Json:
        return answers.face(self._view(), self.fields)

    def previews(self) -> Json:
        return answers.previews(self._own_question(), self.fields)

    def why(self) -> list[Json]:
        return answers.why(self._view(), self.fields)

    def why_not(self) -> Json:
        """It has the line of the rules, and not where the host keeps them."""
        found = answers.why_not(self._own_question(), self.fields)
        if rule := found.get("rule"):
            rule["file"] = PurePath(rule["file"]).name
        return found

    def hint(self) -> Json:
        view = self._own_question()
        if not self.table.record.header["hasHints"]:
            raise Refused("This table is played without hints.", 403)
        return answers.hint(view.at_question, self.fields)

    # ---- Doing

    def choose(self) -> Response:
        """It answers with the new picture, so that the player's does not wait in line behind the others'."""
        with self.table.lock:
            self._check_is_current()
            self.table.choose(self.seat, self.fields.required("option", str))
        return self._picture(None)

    def undo(self) -> Json:
        with self.table.lock:
            self._check_is_current()
            self.table.undo(self.seat)
        return {}

    def consent(self) -> Json:
        with self.table.lock:
            self.table.reply(self.seat, self.fields.required("version", int), self.fields.required("agrees", bool))
        return {}

    def play_on(self) -> Json:
        with self.table.lock:
            self._check_is_current()
            self.table.try_again()
        return {}

    def note(self) -> Json:
        with self.table.lock:
            view, seat = self._view(), self.guest.seat
            picks = [] if seat is None else self.table.record.picks.get(seat, [])
        return notes.leave(self.table.record, view, self.fields, picks)


Queue = Literal["playing", "looking", "thinking"]


@dataclass(frozen=True)
class GuestRoute:
    method: str
    handler: Callable[[Visit], Any]
    queue: Queue
    cost: int
    """How many requests it counts as, by the work that it makes."""


ROUTES = (
    GuestRoute("GET", Visit.picture, "looking", 3),
    GuestRoute("GET", Visit.log, "looking", 10),
    GuestRoute("GET", Visit.face, "looking", 2),
    GuestRoute("POST", Visit.previews, "looking", 3),
    GuestRoute("POST", Visit.why, "looking", 10),
    GuestRoute("POST", Visit.why_not, "looking", 3),
    GuestRoute("POST", Visit.hint, "thinking", 60),
    GuestRoute("POST", Visit.choose, "playing", 4),
    GuestRoute("POST", Visit.undo, "playing", 4),
    GuestRoute("POST", Visit.consent, "playing", 4),
    GuestRoute("POST", Visit.play_on, "playing", 4),
    GuestRoute("POST", Visit.note, "looking", 20),
)
