"""Who plays with whom."""

from typing import NamedTuple

from rulewright.diagnostics import listed
from rulewright.engine.observation import Observation


class Team(NamedTuple):
    name: str
    seats: tuple[int, ...]

    @property
    def title(self) -> str:
        """`Team 1 (Players 1 and 3)`."""
        return f"{self.name} (Player{'s' * (len(self.seats) > 1)} {listed(seat + 1 for seat in self.seats)})"


def teams_of(table: Observation) -> list[Team]:
    """None where each plays for themselves, and one in a co-operative game."""
    model = table.model
    names = map(table.team_name, range(model.team_count if model.has_teams else 0))
    return [
        Team(name[0].upper() + name[1:], tuple(seat for seat in range(model.players) if model.teams[seat] == first))
        for first, name in enumerate(names)
    ]


def team_of(table: Observation, seat: int) -> Team | None:
    return next((team for team in teams_of(table) if seat in team.seats), None)


def scorers(table: Observation) -> list[Team]:
    """The columns of a score sheet: the teams, or else each player. All the seats of one have the same score."""
    return teams_of(table) or [Team(table.seat_name(seat), (seat,)) for seat in range(table.model.players)]
