"""Which charts a page has, and what their captions say."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from markupsafe import Markup

from rulewright.engine.observation import seat_name
from rulewright.lab.aggregates import Histogram
from rulewright.lab.appraisal import Ranking
from rulewright.lab.balance_findings import action_labels, can_judge_seats
from rulewright.lab.comparison import Comparison
from rulewright.lab.game_stats import STAGES, BranchKey
from rulewright.lab.playing import WIN_UNITS, place_name
from rulewright.lab.report import charts
from rulewright.lab.running import LabRun
from rulewright.lab.sweeping import Sweep
from rulewright.lab.tuning import Tuning
from rulewright.model.declarations import Model, spoken

_MOST_ACTIONS = 14
_LEAST_LEADS = 10
_MOST_RANKED = 20
_MOST_TUNING_CHARTS = 8


@dataclass(frozen=True)
class Figure:
    title: str
    caption: str
    svg: Markup
    is_wide: bool = False


def _range_in_words(values: Histogram, noun: str) -> str:
    low, middle, high = map(values.quantile, (0.05, 0.5, 0.95))
    if len(values.counts) == 1:
        return f"Always {middle:,} {noun}."
    return f"Typically {middle:,} {noun}, and from {low:,} to {high:,} in nine games of ten."


def seats_and_length(run: LabRun) -> Iterator[Figure]:
    plan, tally = run.plan, run.tally
    sides = range(len(plan.sides))  # seats join the teams in turn
    title, names = "Win rate by seat", [*map(seat_name, sides)]
    if plan.is_one_side:
        title, names = "Win rate", ["The player" if plan.players == 1 else "The players"]
    elif len(sides) < plan.players:
        title, names = "Win rate by team", [f"Team {side + 1}" for side in sides]
    rates = [(name, tally.seat_rate(seat), tally.finished) for seat, name in enumerate(names)]
    fair = sum(rate for _, rate, _ in rates) / len(sides) if len(sides) > 1 else None
    caption = "Whiskers are 95% intervals."
    if tally.shared_wins:
        caption += f" {tally.mean(tally.shared_wins):.1%} of games ended level, and such a win is split."
    if len(sides) > 1 and not can_judge_seats(run):
        caption += " Each bot kept its seat, so seats cannot be judged; --rotate moves them round."
    if len(sides) < plan.players:
        caption += " A joint win is a whole win for each player."
    rates += [(one.label, tally.rival_rate(one.id), tally.finished) for one in plan.rivals]
    yield Figure(title, caption, charts.win_rates(rates, fair))
    if plan.has_turn_order and not plan.is_one_side:
        rates = [(place_name(place), tally.place_rate(place), tally.finished) for place in sides]
        caption = "Whoever took the first turn, and so on round the table."
        yield Figure("Win rate by turn order", caption, charts.win_rates(rates, fair))
    if plan.has_mixed_bots and not plan.is_one_side:
        rates = [(bot, tally.bot_rate(bot), tally.finished) for bot in dict.fromkeys(plan.bots)]
        yield Figure("Win rate by bot", "For each seat that it plays.", charts.win_rates(rates, fair))
    turns, choices = (tally.histograms[name] for name in ("turns", "choices"))
    values, noun = (turns, "turns") if len(turns.counts) > 1 else (choices, "choices")
    caption = _range_in_words(choices, "choices")
    if turns.quantile(1):
        caption = f"{_range_in_words(turns, 'turns')} {caption}"
    yield Figure("Game length", caption, charts.histogram([("", values)], f"{noun} in a game, of all players"))


def scores(run: LabRun) -> Iterator[Figure]:
    tally, scoring, players = run.tally, run.game.model.scoring, run.plan.players
    if not scoring.lines:
        return
    histograms, wins = tally.histograms, tally.wins.total()
    series = [(name, histograms[name]) for name in ("others", "winners") if histograms[name].counts]
    caption = f"The mean is {tally.mean(tally.scores.total()) / players:,.1f}."
    if len(set(run.game.model.allegiances[:players])) > 1:
        caption += f" The best score typically leads the next by {histograms['margin'].quantile(0.5):,}."
    yield Figure("Final scores", caption, charts.histogram(series, "score"))
    rows = [
        (
            scoring.label_of(line),
            tally.mean(sum(tally.points[line, seat] for seat in range(players))) / players,
            tally.winners_points[line] / wins if wins else None,
        )
        for line in scoring.lines
    ]
    caption = "A diamond far beyond its bar shows where winners make the difference."
    yield Figure("Where the points come from", caption, charts.everyone_and_winners(rows, "mean points"))


def lead(run: LabRun) -> Iterator[Figure]:
    tally = run.tally
    leaders = {
        (stage + 1) / STAGES: wins.mean / WIN_UNITS
        for stage, wins in sorted(tally.leaders.items(), key=lambda item: item[0])
        if wins.count >= min(_LEAST_LEADS, tally.finished)
    }
    if leaders:
        changes = sum(value * count for value, count in tally.histograms["lead_changes"].items()) / tally.detailed
        caption = f"Between these ten readings, the lead changes hands {changes:.1f} times a game."
        if 0.5 in leaders:
            caption += f" Whoever leads at halfway wins {leaders[0.5]:.0%} of the time."
        svg = charts.over_the_game(
            [("the leader wins", leaders)], 1 / len(set(run.game.model.allegiances[: run.plan.players]))
        )
        yield Figure("Does an early lead hold?", caption, svg)
    series = []
    for label, has_won in (("winners", True), ("others", False)):
        readings = ((stage, tally.standings.get((stage, has_won))) for stage in range(STAGES))
        if points := {(stage + 1) / STAGES: found.mean for stage, found in readings if found}:
            series.append((label, points))
    if series:
        caption = "The mean score if the game had ended there, of those who went on to win and of the others."
        yield Figure("Scores through the game", caption, charts.over_the_game(series))


def _branch_label(model: Model, branch: BranchKey) -> str:
    """A branch is named after the definition that starts nearest above it."""
    file, line, name = branch
    rules = (ability for ability in model.abilities if not ability.component)
    definitions = (*model.effects.values(), *model.components.values(), *rules)
    above = [found for found in definitions if found.span.file.name == file and found.span.line <= line]
    home = max(above, key=lambda found: found.span.line, default=None)
    return f"{home.label}: {spoken(name)}" if home else spoken(name)


def actions(run: LabRun) -> Iterator[Figure]:
    tally, model = run.tally, run.game.model
    labels, branches = action_labels(model), [key for key in tally.actions if not isinstance(key, str)]

    def counted(label: str, key: str | BranchKey) -> tuple[str, int, int]:
        return label, tally.actions[key], tally.winners_actions[key]

    listed = [counted(labels.get(name, spoken(name)), name) for name in tally.menus]
    picked = [
        (card.label, tally.cards[name, "picks"], tally.cards[name, "winners_picks"])
        for name, card in model.components.items()
        if tally.cards[name, "picks"]
    ]
    yield from _commonest(run, "Actions taken", "From the lists of actions", listed)
    inner = [counted(_branch_label(model, branch), branch) for branch in branches]
    yield from _commonest(run, "Other choices", "The options taken inside effects", inner)
    yield from _commonest(run, "Pieces picked", "Cards, tiles, spaces and the like", picked)


def _commonest(run: LabRun, title: str, caption: str, counts: list[tuple[str, int, int]]) -> Iterator[Figure]:
    """Each count has a label, and the times for all players and for the winners."""
    wins, seats = run.tally.detailed_wins, run.tally.detailed * run.plan.players
    everyone: Counter[str] = Counter()
    winners: Counter[str] = Counter()
    for label, times, winners_times in counts:
        everyone[label] += times
        winners[label] += winners_times
    ranked = sorted(everyone, key=lambda label: (-everyone[label], label))[:_MOST_ACTIONS]
    if rows := [(label, everyone[label] / seats, winners[label] / wins if wins else None) for label in ranked]:
        caption += f": the commonest {len(rows)} of {len(everyone)}." if len(everyone) > len(rows) else "."
        yield Figure(title, caption, charts.everyone_and_winners(rows, "times a game, for one player"))


def of_comparison(comparison: Comparison) -> Iterator[Figure]:
    results = comparison.results
    rates = [result for result in results if result.metric.is_rate]
    points = [result for result in results if result.metric.name.startswith(("score", "line", "margin"))]
    caption = "A line that does not cross zero is a verdict: ▲ higher, ▼ lower."
    for title, group, measure in (("Rates", rates, "percentage points"), ("Scores", points, "points")):
        if group:
            svg = charts.differences(group, f"change, in {measure}", max(len(rates), len(points)))
            yield Figure(title, caption, svg)
    base, changed = (tally.histograms for tally in comparison.tallies)
    length = "turns" if len(base["turns"].counts) > 1 else "choices"
    spreads = [("Winning scores", "winners", "score")] * bool(points) + [("Game length", length, f"{length} in a game")]
    for title, name, measure in spreads:
        if results and base[name].counts and changed[name].counts:
            before, after = base[name].quantile(0.5), changed[name].quantile(0.5)
            medians = f"Typically {before:,} before the change, and {after:,} after."
            yield Figure(title, medians, charts.histogram([("base", base[name]), ("changed", changed[name])], measure))


def of_sweep(sweep: Sweep) -> Iterator[Figure]:
    if not sweep.points:
        return
    results = sweep.points[0].results
    by_seat = "Win rate by turn order" if sweep.plan.has_turn_order else "Win rate by seat"
    title = results[sweep.target.metric].metric.label if sweep.target.metric else by_seat
    if len(sweep.axes) == 2:
        title = title if sweep.target.metric else "Points of win rate between the best and the worst seat"
        caption = (
            "Darker is nearer the target. The nearest has a frame, and * marks those that chance does not rule out."
        )
        yield Figure(title, caption, charts.grid(sweep), True)
        return
    yield Figure(title, "Bands are 95% intervals.", charts.curves(sweep, sweep.aimed_at, True), True)
    for name, result in results.items():
        has_moved = any(point.results[name].verdict != "inconclusive" for point in sweep.points)
        if has_moved and not result.metric.is_repeat and name not in sweep.aimed_at:
            caption = f"It is {result.value(result.base)} in the base game."
            yield Figure(result.metric.label, caption, charts.curves(sweep, [name], False))


def of_tuning(tuning: Tuning) -> Iterator[Figure]:
    caption = "Each spot is a trial, and the band is near enough to the target."
    if len(tuning.axes) > 1:
        caption += " The other values differ from spot to spot too."
    pairs = product(enumerate(tuning.readings), enumerate(tuning.axes))
    is_alone = len(tuning.readings) * len(tuning.axes) == 1
    for (aim, reading), (at, axis) in islice(pairs, _MOST_TUNING_CHARTS):
        svg = charts.trials(tuning, aim, at, is_alone)
        yield Figure(f"{reading.metric.label}, by {axis.label}", caption, svg, is_alone)


def of_ranking(ranking: Ranking) -> Iterator[Figure]:
    cards, caption = ranking.cards, "Lines are intervals. ▲ and ▼ stand out from the kind."
    if len(cards) > _MOST_RANKED:
        half = _MOST_RANKED // 2
        cards, caption = [*cards[:half], *cards[-half:]], f"The first and the last {half} of {len(cards)}. {caption}"
    if len(cards) > 1:
        yield Figure("Worth", caption, charts.ranking(cards))
    if ranking.cost and len(priced := [card for card in ranking.cards if card.cost is not None]) > 1:
        caption = "A card far above the others gives more than it costs, and one far below gives less."
        measure = ranking.cost.label + ", in resources of any sort" * (ranking.cost.type.kind == "bundle")
        yield Figure(f"Worth against {ranking.cost.label}", caption, charts.worth_and_cost(priced, measure, len(cards)))
