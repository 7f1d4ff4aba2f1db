"""Says who won."""

from rulewright.diagnostics import listed, plural, printable
from rulewright.engine import State
from rulewright.engine.observation import seat_name
from rulewright.presentation.teams import teams_of


def verdict(state: State) -> str:
    """For a game that is over."""
    table, winners, automata = state.observe(0), state.winners, state.winning_automata
    model, scores = table.model, dict(enumerate(state.scores)) | state.automaton_scores
    teams, is_scored = teams_of(table), bool(model.scoring.lines)

    def with_points(seat: int) -> str:
        return f", with {plural(scores[seat], 'point')}." if is_scored and seat in scores else "."

    is_joint = len(winners) > 1 and state.level_sides == 1
    if (len(teams) == 1 or is_joint) and not automata and len(winners) in (0, model.players):
        return f"The players {'win' if winners else 'lose'} together{with_points(0)}"
    if not winners and not automata:
        return "Nobody wins."
    if len(winners) == model.players > 1 and len(automata) == len(state.automaton_scores):
        return "The game is a draw."
    whole = [team for team in teams if set(team.seats) <= set(winners)]
    alone = (seat for seat in winners if not any(seat in team.seats for team in whole))
    names = [*(team.title for team in whole), *map(seat_name, alone), *map(table.seat_name, automata)]
    words = printable(f"{listed(names)} {'wins' if len(names) == 1 else 'share the win'}")
    ranked = list(scores.values())
    is_by_tie_break = is_scored and model.scoring.tie_breaks and len(winners + automata) < ranked.count(max(ranked))
    ending = (with_points(automata[0]) if automata else ".") + (" A tie-break decided it." if is_by_tie_break else "")
    return words[:1].upper() + words[1:] + ending
