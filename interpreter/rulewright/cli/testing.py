"""`test`."""

import sys
from collections.abc import Sequence

import click
from rich.progress import TimeRemainingColumn

from rulewright.cli import flags
from rulewright.cli.common import err, out, plain, print_diagnostics, print_json, say
from rulewright.cli.flags import require_flag, sources_of
from rulewright.cli.progress import progress_bar
from rulewright.diagnostics import Diagnostic, Report, plural, printable
from rulewright.lint.check import lint as lint_rules
from rulewright.scenarios.coverage import CoverageReport, measure
from rulewright.scenarios.mutation.experiment import Experiment, MutationScore
from rulewright.scenarios.suite import ScenarioResult, Suite, suites_of


@click.command()
@flags.pack
@flags.expansions
@flags.settings
@click.option("--coverage", is_flag=True, help="List the clauses and lines that no scenario tests.")
@click.option(
    "--only",
    default="",
    show_default=False,
    metavar="TEXT",
    help="Run the scenarios with this in their name, file or clauses.",
)
@click.option(
    "--mutate", is_flag=True, help="Make small changes to the rules, and list those that no scenario notices."
)
@click.option("--sample", type=click.IntRange(1), metavar="N", help="With --mutate: try N changes, drawn at random.")
@click.option("--seed", type=int, metavar="N", help="With --mutate: the sample's seed, or 0.")
@click.option("--in", "within", metavar="TEXT", help="With --mutate: only files with this in their path.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="With --mutate: processes to use, or 1.")
@flags.as_json
def run_scenarios(
    pack: str,
    expansions: Sequence[str],
    settings: Sequence[str],
    coverage: bool,
    only: str,
    mutate: bool,
    sample: int | None,
    seed: int | None,
    within: str | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Run the scenarios of a pack and of the expansions inside it."""
    require_flag("--mutate", mutate, {"--sample": sample, "--seed": seed, "--in": within, "--jobs": jobs})
    sources, report = sources_of(pack, expansions, settings), Report()
    report.add(*lint_rules(sources))
    report.raise_errors()
    suites = list(suites_of(sources, records_lines=coverage or mutate))
    outcomes: list[ScenarioResult] = []
    for suite in suites:
        report.add(*suite.report.diagnostics)
        for scenario in suite.scenarios:
            words = (scenario.name, scenario.span.file.name, *(c.text for c in scenario.covers))
            if any(only in word for word in words):
                outcomes.append(suite.run(scenario))
    if only and not outcomes and not report.diagnostics:
        message = f"No scenario has `{printable(only)}` in its name, file or clauses."
        raise click.BadParameter(message, param_hint="--only")
    failed = [outcome for outcome in outcomes if outcome.failures]
    passed, measured = len(outcomes) - len(failed), measure(suites, outcomes)
    waived = sum(len(suite.waived) for suite in suites[:1])
    tally = None
    if mutate and (failed or report.diagnostics):
        err.print("Nothing was mutated, since the scenarios must pass first.")
    elif mutate:
        tally = _mutated(suites, outcomes, within or "", sample, seed or 0, jobs or 1)
    if as_json:
        failures = [{"name": one.name, "diagnostics": [found.to_json() for found in one.failures]} for one in failed]
        content: dict[str, object] = {"passed": passed, "failed": len(failed), "failures": failures}
        content["diagnostics"] = [fault.to_json() for fault in report.diagnostics]
        content |= _coverage_json(measured, coverage) | {"waived": waived}
        print_json(content | ({"mutants": tally.to_json()} if tally else {}))
    else:
        print_diagnostics(report.diagnostics, out)
        _print_failures(failed)
        if outdated := sum(outcome.scenario in suites[0].inherited for outcome in failed):
            advice = "If the expansion means to change what they test, list their names under `waives` in its header."
            out.print(plain(f"{outdated} of the failures are the game's own scenarios. {advice}"))
        if coverage and len(failed) < max(len(outcomes), 1):
            _print_coverage(measured)
        summary = f"{passed} passed, {len(failed)} failed"
        summary += f", {waived} waived" if waived else ""
        out.print(plain(summary, "bold red" if failed or report.diagnostics else "bold green"))
        if tally:
            _print_mutants(tally)
    sys.exit(1 if failed or report.diagnostics else 0)


def _print_failures(failed: list[ScenarioResult]) -> None:
    """A fault that fails several scenarios in the same way is shown only once."""
    alike: dict[tuple[Diagnostic, ...], list[ScenarioResult]] = {}
    for outcome in failed:
        alike.setdefault(tuple(outcome.failures), []).append(outcome)
    for failures, (first, *others) in alike.items():
        more = f", and {plural(len(others), 'other')} in the same way" if others else ""
        say(f"FAILED {first.name} ({first.scenario.span}){more}", "bold red")
        print_diagnostics(failures, out)


def _coverage_json(measured: CoverageReport, has_lines: bool) -> dict[str, object]:
    clauses = {"covered": measured.covered, "uncovered": measured.uncovered, "not_modelled": measured.not_modelled}
    not_run = [{"file": span.file.name, "line": span.line} for span in measured.lines_not_run]
    lines = {"lines": {"total": measured.lines, "not_run": not_run}} if has_lines else {}
    return {"clauses": {group: [clause.id for clause in members] for group, members in clauses.items()}, **lines}


def _print_coverage(measured: CoverageReport) -> None:
    covered, total = len(measured.covered), len(measured.covered) + len(measured.uncovered)
    out.print(plain(f"Clauses: {covered} of {total} covered, {len(measured.not_modelled)} not modelled", "bold"))
    for clause in measured.uncovered:
        say(f"  {clause.id} {clause.text}")
    out.print(plain(f"Effect lines: {measured.lines - len(measured.lines_not_run)} of {measured.lines} run", "bold"))
    for span in measured.lines_not_run:
        say(f"  {span.file.name}:{span.line}: {span.source_line.strip()}")


def _mutated(
    suites: list[Suite], outcomes: list[ScenarioResult], within: str, sample: int | None, seed: int, jobs: int
) -> MutationScore:
    experiment, tally = Experiment(suites, outcomes, within), MutationScore()
    if within and not experiment.mutants:
        message = f"No file with `{printable(within)}` in its path has anything to change."
        raise click.BadParameter(message, param_hint="--in")
    try:
        with progress_bar("Mutating", TimeRemainingColumn()) as show:
            for tried, verdict in enumerate(experiment.verdicts(sample, seed, jobs), 1):
                tally.add(verdict)
                show("Mutating", tally.total, min(tally.total + len(experiment.mutants) - tried, sample or sys.maxsize))
    except KeyboardInterrupt:
        err.print(f"Stopped after {plural(tally.total, 'mutant')}.")
    return tally


def _print_mutants(tally: MutationScore) -> None:
    for survivor in tally.survivors:
        mutant, why = survivor.mutant, "notices" if survivor.is_reached else "reaches"
        say(f"\n{mutant.file.name}:{mutant.line}: no scenario {why} this change", "bold")
        say(f"  - {mutant.before}", "red")
        say(f"  + {mutant.after}", "green")
    share = f" ({100 * tally.killed // tally.total}%)" if tally.total else ""
    summary = f"{tally.killed} of {plural(tally.total, 'mutant')} killed{share}, {len(tally.survivors)} survived"
    out.line(1 if tally.survivors else 0)
    out.print(plain(summary, "bold yellow" if tally.survivors else "bold green"))
