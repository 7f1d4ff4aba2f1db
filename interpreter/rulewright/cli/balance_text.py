"""What the lab's commands print."""

import shlex
from pathlib import Path

from rich import box
from rich.table import Column, Table

from rulewright import lab
from rulewright.cli.common import err, out, plain, print_diagnostics, print_json, say
from rulewright.diagnostics import RulesError, listed, plural
from rulewright.engine.observation import seat_name
from rulewright.lab.balance_findings import abridged, foremost, unplayed
from rulewright.lab.failures import save_failure
from rulewright.lab.playing import place_name
from rulewright.packs.files import shown
from rulewright.packs.stand_ins import stand_ins

_MOST_FAILURES_SHOWN = 3
_MOST_TRIALS_SHOWN = 12
_BAR = 16
_STYLES = {
    "higher": "bold cyan",
    "lower": "bold yellow",
    "inconclusive": "",
    "strong": "bold cyan",
    "weak": "bold yellow",
}


def print_run(run: lab.LabRun, saves: Path, as_json: bool) -> None:
    _print_mishaps(run, saves)
    match run:
        case _ if as_json:
            print_json(run.to_json())
            return
        case lab.Simulation():
            _print_simulation(run)
        case lab.Appraisal():
            _print_appraisal(run)
        case lab.Tuning():
            _print_tuning(run)
        case lab.Comparison():
            _print_comparison(run)
        case lab.Sweep():
            _print_sweep(run)
    for finding in foremost(run.findings) if isinstance(run, lab.Simulation) else unplayed(run):
        out.print(plain(finding.headline, "bold") + plain(f" {finding.detail}"))
    for note in run.notes:
        out.print(plain(note))
    notes = [
        plural(run.errors, "error"),
        f"{run.seconds:.1f} s",
        f"{run.games_played / run.seconds:,.0f} games a second",
    ]
    out.print(plain(", ".join(notes), "red" if run.errors else ""))
    if invented := stand_ins(run.plan.rules[-1].model.pack):
        words = f"These results rest on {plural(len(invented), 'stand-in')}, which `rulewright show` lists."
        out.print(plain(words, "dim"))


def _print_mishaps(run: lab.LabRun, saves: Path) -> None:
    if run.worker_error:
        print_diagnostics(run.worker_error.diagnostics, err)
    if run.was_stopped:
        err.print(f"Stopped after {plural(run.done, 'game')}.")
    by_place = {str(failure.game.fault[0].span): failure for failure in reversed(run.failures)}
    for plan, version, failure in sorted(by_place.values(), key=lambda one: one.game.number)[:_MOST_FAILURES_SHOWN]:
        name, again = run.plan.rules[version].name, f"--seed {failure.seed} --games 1"
        if failure.bots != run.plan.bots:
            again += f" --bots {','.join(failure.bots)}"
        how = f"under the rules `{name}`" if name else f"again with {again}"
        say(f"The game with seed {failure.seed} went wrong ({how}):", console=err)
        print_diagnostics(failure.fault, err)
        try:
            if path := save_failure(plan, version, failure, saves):
                say(f"To see it: rulewright replay {shlex.quote(shown(path))} --trace", console=err)
        except RulesError as error:
            print_diagnostics(error.diagnostics, err)


def _print_heading(run: lab.LabRun, games: str) -> None:
    names = run.plan.bots
    who = listed(names) if run.plan.has_mixed_bots else f"{len(names)} {names[0]} bots"
    rotated = ", seats rotated" if run.plan.rotates and run.plan.has_mixed_bots else ""
    out.print(plain(f"{run.game.title}: {games} between {who}{rotated}, seed {run.plan.options.seed}", "bold"))


def _print_simulation(run: lab.Simulation) -> None:
    tally, seats, scoring = run.tally, range(run.plan.players), run.game.model.scoring
    _print_heading(run, plural(run.games, "game"))
    table = Table("", *(Column(seat_name(seat), justify="right") for seat in seats), box=box.SIMPLE_HEAD)
    table.add_row("Wins", *(f"{tally.seat_rate(seat):.1%}" for seat in seats), style="bold")
    table.add_row("Mean score", *(f"{tally.mean(tally.scores[seat]):.1f}" for seat in seats), style="bold")
    for name in scoring.lines:
        label = plain(f"  {scoring.label_of(name)}")
        table.add_row(label, *(f"{tally.mean(tally.points[name, seat]):.1f}" for seat in seats))
    out.print(table)
    if run.plan.has_turn_order and not run.plan.is_one_side:
        places = (f"{place_name(place)} {tally.place_rate(place):.1%}" for place in seats)
        out.print(plain(f"Wins by turn order: {', '.join(places)}."))
    for rival in run.plan.rivals:
        score = tally.mean(tally.rivals_scores[rival.id])
        out.print(plain(f"Wins by {rival.label}: {tally.rival_rate(rival.id):.1%}, with a mean score of {score:.1f}."))
    if run.plan.rotates and run.plan.has_mixed_bots:
        rates = (f"{bot} {tally.bot_rate(bot):.1%}" for bot in dict.fromkeys(run.plan.bots))
        out.print(plain(f"Wins by bot: {', '.join(rates)}."))
    if tally.shared_wins:
        out.print(f"{plural(tally.shared_wins, 'game')} ended level; such a win is split between its winners.")
    for match in run.matches:
        out.print(plain("Strategies: " * (match is run.matches[0]), "bold") + plain(match.sentence))
    if run.difficulty:
        out.print(plain(run.difficulty.headline, "bold") + plain(f" {run.difficulty.detail}"))


def _print_comparison(comparison: lab.Comparison) -> None:
    _print_heading(comparison, f"{plural(comparison.games, 'pair')} of games")
    table = Table("", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in ("Base", "Changed", "Difference"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Verdict", no_wrap=True)
    table.add_column("Games to settle", justify="right", max_width=9)
    for result in comparison.results:
        table.add_row(
            plain(result.metric.label),
            result.value(result.base),
            result.value(result.changed),
            "none" if result.is_same else f"{result.signed(result.low)} to {result.signed(result.high)}",
            result.words,
            f"{result.games_needed:,}" if result.games_needed else "",
            style=_STYLES[result.verdict],
        )
    if comparison.results:
        out.print(table)
    for sentence in comparison.summary:
        out.print(plain(sentence, "bold"))
    base, changed = comparison.plan.rules
    if changed.given:
        out.print(f"--given ran in {'both games' if base.given else 'the changed game only'}.")


def _print_sweep(answer: lab.Sweep) -> None:
    _print_heading(answer, f"{plural(answer.games, 'game')} at each value")
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    equals = map(place_name if answer.plan.has_turn_order else seat_name, range(answer.plan.players))
    measures = [answer.target.metric] if answer.target.metric else equals
    for heading in (*(axis.label for axis in answer.axes), *measures):
        table.add_column(plain(heading), justify="right")
    table.add_column("Off target")
    farthest, nearest = max((point.distance for point in answer.points), default=0) or 1, answer.nearest
    for point in answer.points:
        results = (point.results[name] for name in answer.aimed_at)
        bar = "#" * round(_BAR * point.distance / farthest) + " nearest" * (point is nearest)
        cells = (*map(str, point.values), *(result.value(result.changed) for result in results), bar.strip())
        table.add_row(*map(plain, cells), style="bold" if point is nearest else "")
    if answer.points:
        out.print(table)
    for sentence in answer.summary:
        out.print(plain(sentence, "bold"))


def _print_tuning(tuning: lab.Tuning) -> None:
    _print_heading(tuning, f"{plural(len(tuning.trials), 'trial')} of {plural(tuning.plan.options.games, 'game')}")
    ranked = sorted((trial for trial in tuning.trials if trial.readings), key=lambda trial: trial.distance)
    shown = [trial for trial in tuning.trials if trial is tuning.nearest or trial in ranked[:_MOST_TRIALS_SHOWN]]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in (*(axis.label for axis in tuning.axes), *(one.metric.name for one in tuning.readings), "Games"):
        table.add_column(plain(heading), justify="right", overflow="fold")
    table.add_column("")
    for trial in sorted(
        shown, key=lambda one: [a.values.index(v) for a, v in zip(tuning.axes, one.values, strict=True)]
    ):
        is_best = trial is tuning.nearest
        cells = (
            *map(str, trial.values),
            *(one.words(one.value) for one in trial.readings),
            f"{trial.measures.games:,}",
        )
        table.add_row(*map(plain, cells), "nearest" * is_best, style="bold" if is_best else "")
    if shown:
        out.print(table)
    for number, sentence in enumerate(tuning.summary):
        out.print(plain(sentence, "" if number else "bold"))


def _print_appraisal(run: lab.Appraisal) -> None:
    _print_heading(run, plural(run.games, "game"))
    for ranking in run.rankings:
        table = Table(Column(plain(ranking.kind.label)), box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        measures = (words for one in run.measures for words in ("Points" if one == "points" else "Win %", "Interval"))
        for heading in (*["Cost"] * bool(ranking.cost), *measures, "Pairs", ""):
            table.add_column(heading, justify="right", no_wrap=True)
        for card in ranking.cards:
            cost = ["" if card.cost is None else str(card.cost)] * bool(ranking.cost)
            gains = (words for one in card.estimates for words in (one.signed(one.value), one.interval))
            cells = (card.component.label, *cost, *gains, f"{card.pairs:,}", card.verdict)
            table.add_row(*map(plain, cells), style=_STYLES.get(card.verdict, ""))
        out.print(table)
    for sentence in run.summary:
        out.print(plain(sentence, "bold"))
    if run.rankings and run.unmeasured:
        out.print(plain(f"Too seldom offered or dealt to measure: {abridged([one.label for one in run.unmeasured])}."))
    if run.meaning:
        out.print(plain(" ".join(run.meaning), "dim"))
