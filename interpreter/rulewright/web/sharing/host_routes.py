"""The designer's side of sharing: opening tables, and making and withdrawing their links."""

from starlette.routing import BaseRoute

from rulewright.diagnostics import printable
from rulewright.presentation.seating import HUMAN
from rulewright.web.json_routes import Fields, Json, Refused, get, post
from rulewright.web.playtests.record import compiled
from rulewright.web.sharing import links
from rulewright.web.sharing.hall import Hall
from rulewright.web.studio import Studio
from rulewright.web.table.bot_names import check_seats

_LONGEST_NAME = 30


class HostRoutes:
    def __init__(self, studio: Studio, hall: Hall | None) -> None:
        """There is no hall without `--share`."""
        self._studio, self._hall = studio, hall

    def routes(self) -> list[BaseRoute]:
        doing = (self.open, self.withdraw, self.renew)
        return [get("/links", self.links), *(post(f"/{handler.__name__}", handler) for handler in doing)]

    @property
    def hall(self) -> Hall:
        if self._hall is None:
            raise Refused("Start the studio with `--share` to invite players.", 409)
        return self._hall

    def links(self, fields: Fields) -> Json:
        """Those of one `game`, if it is named."""
        found = []
        if (hall := self._hall) and (game := fields.optional("game", str)):
            record = hall.archive.record(game)
            for role, seat in links.roles(record).items() if record.header["isShared"] else ():
                guest = hall.guests(game).get(role)
                entry = {"role": role, "seat": seat, "link": guest and hall.link(guest)}
                found.append(entry | {"isHere": bool(guest and guest.is_here)})
        return {"isSharing": self._hall is not None, "links": found}

    def open(self, fields: Fields) -> Json:
        """The table keeps the rules that are in force now, whatever is edited later."""
        hall, rules, seats = self.hall, self._studio.rules, fields.texts("seats")
        names = [" ".join(printable(name).split()) for name in fields.texts("names")] or [""] * len(seats)
        if rules is None:
            raise Refused("Pick a game at the table first.", 409)
        check_seats(seats, rules.game)
        if HUMAN not in seats:
            raise Refused("Give at least one seat to a person.")
        if len(names) != len(seats) or max(map(len, names)) > _LONGEST_NAME:
            raise Refused(f"Give each seat a name of up to {_LONGEST_NAME} characters, or none.")
        game = rules.game if rules.game.players == len(seats) else compiled(rules.sources, len(seats)).game
        hints, seed = bool(fields.optional("hints", bool)), fields.optional("seed", int)
        return {"game": hall.open(game, seats, names, hints, seed).id}

    def withdraw(self, fields: Fields) -> Json:
        return self._change(fields, renews=False)

    def renew(self, fields: Fields) -> Json:
        return self._change(fields, renews=True)

    def _change(self, fields: Fields, renews: bool) -> Json:
        self.hall.change_links(self.hall.archive.record(fields.required("game", str)), fields.texts("roles"), renews)
        return {}
