"""Syntax, schema, names and types, at every number of players."""

from rulewright.compiler.layout import Layout
from rulewright.diagnostics import Diagnostic, Report
from rulewright.model.build import check_pack
from rulewright.packs.pack import Recipe, assemble


def lint(recipe: Recipe) -> list[Diagnostic]:
    report = Report()
    with report.recovering():
        pack = assemble(recipe, report)
        for players in pack.player_counts:
            model = check_pack(pack, players, report).model
            if not report.diagnostics:
                Layout(model)  # for the limits on pieces and state
    return report.diagnostics
