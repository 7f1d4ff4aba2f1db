"""`test`."""

from typing import Annotated

import typer

from rulewright.cli.common import Json, Pack, Set, With, out, plain, print_diagnostics, print_json, recipe_of
from rulewright.diagnostics import Diagnostic, Report, printable
from rulewright.lint.check import lint as lint_rules
from rulewright.scenarios.coverage import Coverage, measure
from rulewright.scenarios.suite import Outcome, suites_of


def run_scenarios(
    pack: Pack,
    expansions: With = None,
    settings: Set = None,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="List the clauses and lines that no scenario tests.")
    ] = False,
    only: Annotated[
        str, typer.Option(metavar="TEXT", help="Run the scenarios with this in their name, file or clauses.")
    ] = "",
    as_json: Json = False,
) -> None:
    """Run the scenarios of a pack and of the expansions inside it."""
    recipe, report = recipe_of(pack, expansions, settings), Report()
    report.add(*lint_rules(recipe))
    report.raise_errors()
    suites = list(suites_of(recipe, records_lines=coverage))
    outcomes: list[Outcome] = []
    for suite in suites:
        report.add(*suite.report.diagnostics)
        for scenario in suite.scenarios:
            words = (scenario.text_at("name"), scenario.span.file.name, *(c.text for c in scenario.items_at("covers")))
            if any(only in word for word in words):
                outcomes.append(suite.run(scenario))
    if only and not outcomes and not report.diagnostics:
        raise typer.BadParameter(
            f"No scenario has `{printable(only)}` in its name, file or clauses.", param_hint="--only"
        )
    failed = [outcome for outcome in outcomes if outcome.failures]
    measured = measure(suites, outcomes)
    waived = sum(len(suite.waived) for suite in suites[:1])
    if as_json:
        print_json(_as_json(outcomes, report.diagnostics, measured, coverage) | {"waived": waived})
    else:
        print_diagnostics(report.diagnostics, out)
        for outcome in failed:
            out.print(plain(f"FAILED {outcome.name} ({outcome.scenario.span})", "bold red"), soft_wrap=True)
            print_diagnostics(outcome.failures, out)
        if outdated := sum(outcome.scenario in suites[0].inherited for outcome in failed):
            advice = "If the expansion means to change what they test, list their names under `waives` in its header."
            out.print(plain(f"{outdated} of the failures are the game's own scenarios. {advice}"))
        if coverage:
            _print_coverage(measured)
        summary = f"{len(outcomes) - len(failed)} passed, {len(failed)} failed" + (
            f", {waived} waived" if waived else ""
        )
        out.print(plain(summary, "bold red" if failed or report.diagnostics else "bold green"))
    raise typer.Exit(1 if failed or report.diagnostics else 0)


def _as_json(
    outcomes: list[Outcome], faults: list[Diagnostic], measured: Coverage, has_lines: bool
) -> dict[str, object]:
    failed = [outcome for outcome in outcomes if outcome.failures]
    clauses = {"covered": measured.covered, "uncovered": measured.uncovered, "not_modelled": measured.not_modelled}
    not_run = [{"file": span.file.name, "line": span.line} for span in measured.lines_not_run]
    return {
        "passed": len(outcomes) - len(failed),
        "failed": len(failed),
        "failures": [{"name": one.name, "diagnostics": [found.to_json() for found in one.failures]} for one in failed],
        "diagnostics": [fault.to_json() for fault in faults],
        "clauses": {group: [clause.id for clause in members] for group, members in clauses.items()},
        **({"lines": {"total": measured.lines, "not_run": not_run}} if has_lines else {}),
    }


def _print_coverage(measured: Coverage) -> None:
    total = len(measured.covered) + len(measured.uncovered)
    out.print(
        plain(f"Clauses: {len(measured.covered)} of {total} covered, {len(measured.not_modelled)} not modelled", "bold")
    )
    for clause in measured.uncovered:
        out.print(plain(f"  {clause.id} {clause.text}"), soft_wrap=True)
    out.print(plain(f"Effect lines: {measured.lines - len(measured.lines_not_run)} of {measured.lines} run", "bold"))
    for span in measured.lines_not_run:
        out.print(plain(f"  {span.file.name}:{span.line}: {span.source_line.strip()}"), soft_wrap=True)
