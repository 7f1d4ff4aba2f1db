"""The numbers on which two versions of a game are compared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rulewright.engine.observation import seat_id, seat_name
from rulewright.lab.game_stats import GameStats
from rulewright.lab.plan import Plan
from rulewright.lab.playing import WIN_UNITS, GameResult, place_name
from rulewright.model.declarations import Automaton

_MOST_CARD_METRICS = 6


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    of: Callable[[GameResult, GameStats], int]
    """One game's value, times `WIN_UNITS`."""
    is_rate: bool = False
    is_repeat: bool = False
    """It adds nothing, as a seat's win rate adds nothing to its team's. It can be asked for, but is not shown."""


def metrics_of(plan: Plan) -> list[Metric]:
    """Chosen before any game is played, as the Bonferroni correction requires."""
    models = [rules.model for rules in plan.rules]
    seats, is_scored = range(plan.players), any(model.scoring.lines for model in models)
    is_alone = not plan.is_one_side and len(plan.sides) == plan.players
    found = [] if is_alone else [_side_wins(plan, number) for number in range(len(plan.sides))]
    found += (replace(_seat_wins(seat), is_repeat=not is_alone) for seat in seats)
    if plan.has_turn_order:
        found += (
            replace(_place_wins(place), is_repeat=place >= len(plan.sides) or plan.is_one_side) for place in seats
        )
    found += map(_rival_wins, plan.rivals)
    if plan.has_mixed_bots:
        found += map(_bot_wins, dict.fromkeys(plan.bots))
    has_contest = not plan.is_one_side or bool(plan.rivals)
    if plan.players > 1:
        found.append(Metric("shared_wins", "Shared wins", _is_shared, True, not has_contest))
    if is_scored:
        found.append(Metric("score", "Mean score", lambda game, _: _per_player(game.scores)))
        lines = {line: model.scoring.label_of(line) for model in models for line in model.scoring.lines}
        found += [_line(line, label) for line, label in lines.items() if len(lines) > 1]
    if is_scored and plan.players > 1:
        firsts = [side[0] for side in plan.sides if not plan.is_one_side]
        is_shared = models[-1].has_teams or models[-1].has_a_common_goal
        found += (replace(_seat_score(seat), is_repeat=is_shared and seat not in firsts) for seat in seats)
        margin = Metric("margin", "Winning margin", lambda game, _: WIN_UNITS * game.margin)
        changes = Metric("lead_changes", "Changes of lead", lambda _, stats: WIN_UNITS * stats.lead_changes)
        found += [replace(margin, is_repeat=not has_contest), replace(changes, is_repeat=plan.is_one_side)]
    found.append(Metric("turns", "Turns in a game", lambda _, stats: WIN_UNITS * stats.turns))
    found.append(Metric("choices", "Choices in a game", lambda _, stats: WIN_UNITS * stats.choices))
    for card in (plan.followed or ())[: max(_MOST_CARD_METRICS, len(plan.asked_about))]:
        found.append(_takers(card, next(model.components[card].label for model in models if card in model.components)))
    return found


def number_shown(metrics: Sequence[Metric]) -> int:
    return sum(not metric.is_repeat for metric in metrics)


def _per_player(values: Sequence[int]) -> int:
    return WIN_UNITS * sum(values) // max(len(values), 1)


def _is_shared(game: GameResult, _: GameStats) -> int:
    return WIN_UNITS * (game.level_sides > 1)


def _side_wins(plan: Plan, number: int) -> Metric:
    seats = plan.sides[number]
    name, label = f"win_rate.team{number + 1}", f"Team {number + 1}'s win rate"
    if plan.is_one_side:
        name, label = "win_rate", "The player's win rate" if plan.players == 1 else "The players' win rate"
    return Metric(name, label, lambda game, _: max(map(game.share, seats)), True)


def _seat_wins(seat: int) -> Metric:
    return Metric(f"win_rate.{seat_id(seat)}", f"{seat_name(seat)}'s win rate", lambda game, _: game.share(seat), True)


def _place_wins(place: int) -> Metric:
    label = f"{place_name(place)} player's win rate"
    return Metric(f"win_rate.{place_name(place)}", label, lambda game, _: game.share(game.seat_at(place)), True)


def _rival_wins(automaton: Automaton) -> Metric:
    def rate(game: GameResult, _: GameStats) -> int:
        return game.rivals[automaton.id].share if automaton.id in game.rivals else 0

    return Metric(f"win_rate.automaton.{automaton.id}", f"Win rate of {automaton.label}", rate, True)


def _seat_score(seat: int) -> Metric:
    return Metric(f"score.{seat_id(seat)}", f"{seat_name(seat)}'s score", lambda game, _: WIN_UNITS * game.scores[seat])


def _bot_wins(bot: str) -> Metric:
    def rate(game: GameResult, _: GameStats) -> int:
        return sum(game.share(seat) for seat in game.winners if game.bots[seat] == bot) // game.bots.count(bot)

    return Metric(f"win_rate.{bot}", f"Win rate of {bot}", rate, True)


def _line(line: str, label: str) -> Metric:
    return Metric(f"line.{line}", f"Score from {label}", lambda game, _: _per_player(game.lines.get(line, ())))


def _takers(card: str, label: str) -> Metric:
    def rate(game: GameResult, stats: GameStats) -> int:
        return _per_player([(seat, card) in stats.taken for seat in range(len(game.bots))])

    return Metric(f"taken.{card}", f"Take rate of {label}", rate, True)
