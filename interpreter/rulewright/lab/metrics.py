"""The numbers on which two versions of a game are compared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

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


def metrics_of(plan: Plan) -> list[Metric]:
    """Chosen before any game is played, as the Bonferroni correction requires."""
    models = [rules.model for rules in plan.rules]
    seats, is_scored = range(plan.players), any(model.scoring.lines for model in models)
    found = [_seat_wins(seat) for seat in seats]
    if plan.has_turn_order:
        found += map(_place_wins, seats)
    found += map(_rival_wins, plan.rivals)
    if plan.has_mixed_bots:
        found += map(_bot_wins, dict.fromkeys(plan.bots))
    if plan.players > 1:
        found.append(Metric("shared_wins", "Shared wins", lambda game, _: WIN_UNITS * (game.level_sides > 1), True))
    if is_scored:
        found.append(Metric("score", "Mean score", lambda game, _: _per_player(game.scores)))
        lines = {line: model.scoring.label_of(line) for model in models for line in model.scoring.lines}
        found += [_line(line, label) for line, label in lines.items() if len(lines) > 1]
    if is_scored and plan.players > 1:
        found += map(_seat_score, seats)
        found.append(Metric("margin", "Winning margin", lambda game, _: WIN_UNITS * game.margin))
        found.append(Metric("lead_changes", "Changes of lead", lambda _, stats: WIN_UNITS * stats.lead_changes))
    found.append(Metric("turns", "Turns in a game", lambda _, stats: WIN_UNITS * stats.turns))
    found.append(Metric("choices", "Choices in a game", lambda _, stats: WIN_UNITS * stats.choices))
    for card in (plan.followed or ())[:_MOST_CARD_METRICS]:
        found.append(_takers(card, next(model.components[card].label for model in models if card in model.components)))
    return found


def _per_player(values: Sequence[int]) -> int:
    return WIN_UNITS * sum(values) // max(len(values), 1)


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
