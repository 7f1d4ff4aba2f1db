"""Scores and winners."""

from collections.abc import Iterable
from contextlib import suppress

from rulewright.core.bytecode import WINNERS
from rulewright.diagnostics import RulesError
from rulewright.engine.session import Session
from rulewright.model.declarations import Routine
from rulewright.values.faults import Horizon


def by_seat(session: Session, routine: Routine, seats: Iterable[int] | None = None) -> list[int]:
    """By default for the players. Each member of a team gets the team's total."""
    routine = session.rules.model.team_totals.get(routine, routine)
    with session as machine:
        if seats is None:
            return machine.for_each_seat(session.program.functions[routine], session.rules.players)
        return [session.run(routine, seat) for seat in seats]


def breakdown(session: Session) -> dict[str, list[int]]:
    """Each scoring line's points, by seat."""
    return {name: by_seat(session, line) for name, line in session.rules.model.scoring.lines.items()}


def known_breakdown(session: Session, seats: int) -> dict[str, list[int | None]]:
    """The same, with None for the points that these seats cannot work out from what they see."""
    lines, players = session.rules.model.scoring.lines.items(), range(session.rules.players)
    return {name: [_known_points(session, line, player, seats) for player in players] for name, line in lines}


def _known_points(session: Session, line: Routine, player: int, seats: int) -> int | None:
    # A scoring line need not make sense before the end, so a fault in one only makes it unknown.
    with suppress(Horizon, RulesError), session:
        points: int = session.run(session.rules.model.team_totals.get(line, line), player, observers=seats)
        return points
    return None


def scores(session: Session) -> list[int]:
    """In a game without scoring lines, whoever has won scores 1."""
    if lines := session.program.scoring_lines:
        with session as machine:
            return machine.totals(lines, session.rules.players)
    winners = session.machine.slots[WINNERS] or ()
    return [int(seat in winners) for seat in range(session.rules.players)]


def competing_automata(session: Session) -> dict[int, int]:
    """The score of each automaton that can win, by its seat."""
    return {seat: sum(points) for seat, points in automaton_breakdown(session).items()}


def automaton_breakdown(session: Session) -> dict[int, list[int]]:
    """For each of those, its points in each scoring line."""
    model = session.rules.model
    if not model.automata:
        return {}
    seats, lines = [one.seat for one in model.automata if one.competes], model.scoring.lines.values()
    return {seat: [by_seat(session, line, [seat])[0] for line in lines] for seat in seats}


def winning_seats(session: Session) -> list[int]:
    """Automata too."""
    if not session.machine.is_over:
        return []
    if (declared := session.machine.slots[WINNERS]) is not None:
        return sorted(set(declared))
    model, totals = session.rules.model, dict(enumerate(scores(session))) | competing_automata(session)
    ties = (by_seat(session, tie, totals) for tie in model.scoring.tie_breaks.values())
    ranks = dict(zip(totals, zip(totals.values(), *ties, strict=True), strict=True))
    if wins_if := model.scoring.wins_if:
        ranks = {seat: rank for seat, rank in ranks.items() if by_seat(session, wins_if, [seat])[0]}
    teams, highest = model.teams, max(ranks.values(), default=None)
    best = {teams[seat] for seat, rank in ranks.items() if rank == highest}
    return [seat for seat in totals if teams[seat] in best]


def level_sides(session: Session) -> int:
    """Those whom `win` names have won together, whatever their teams."""
    if session.machine.slots[WINNERS] is not None:
        return 1
    return len({session.rules.model.allegiances[seat] for seat in winning_seats(session)}) or 1
