"""`lint`."""

from typing import Annotated

import typer

from rulewright.cli.common import Json, Pack, Set, With, out, plain, print_diagnostics, print_json, recipe_of
from rulewright.diagnostics import Report, listed, plural
from rulewright.lint.check import lint as lint_rules
from rulewright.packs.pack import Recipe
from rulewright.scenarios.suite import recipes_inside, suites_of


def lint(
    pack: Pack,
    expansions: With = None,
    settings: Set = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: Json = False,
) -> None:
    """Find mistakes in a pack, its scenarios and the expansions inside it."""
    report = Report()
    with report.recovering():
        _lint_everything(recipe_of(pack, expansions, settings), report)
    found = report.diagnostics
    errors = sum(diagnostic.severity == "error" for diagnostic in found)
    warnings = sum(diagnostic.severity == "warning" for diagnostic in found)
    if as_json:
        print_json({"diagnostics": [diagnostic.to_json() for diagnostic in found]})
    else:
        print_diagnostics(found, out)
        counts = [plural(count, noun) for count, noun in ((errors, "error"), (warnings, "warning")) if count]
        out.print(plain(f"Found {listed(counts)}." if counts else "No mistakes found.", "red" if errors else "green"))
    raise typer.Exit(1 if errors or (strict and warnings) else 0)


def _lint_everything(recipe: Recipe, report: Report) -> None:
    """What builds on the rules is checked only once they are sound, since its errors would be echoes."""
    report.add(*lint_rules(recipe))
    report.raise_errors()
    for expanded in recipes_inside(recipe):
        report.add(*lint_rules(expanded))
    report.raise_errors()
    for suite in suites_of(recipe):
        report.add(*suite.faults())
