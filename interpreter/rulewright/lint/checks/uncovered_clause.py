"""A clause of `RULES.md` that no scenario covers.

Nothing would notice if the pack got that rule wrong. Name it under a scenario's `covers`, or end the clause with `Not
modelled:` and the reason.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import Report
from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.model.scenario import read_scenarios
from rulewright.packs.clauses import read_clauses

CODE = "uncovered-clause"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
actions:
  farm: gain 1 wood
# RULES.md
- EXA-001 Farming gives a wood.
"""
GOOD = """
actions:
  farm: gain 1 wood
# RULES.md
- EXA-001 Farming gives a wood.
# scenarios/farm.yaml
- {name: farming gives a wood, covers: [EXA-001], run: farm, expect: wood == 1}
"""


def check(index: ModelIndex) -> Iterator[Finding]:
    pack = index.model.pack
    texts = (pack.sources.base, *(expansion.text for expansion in pack.expansions))
    unread = Report()
    scenarios = [scenario for text in texts for scenario in read_scenarios(text, unread).scenarios]
    if unread.diagnostics:
        return
    covered = {clause.text for scenario in scenarios for clause in scenario.covers}
    for layer, text in enumerate(texts):
        for clause in read_clauses(Path(text.folder)).values() if text.is_folder else ():
            if clause.needs_scenario and clause.is_modelled and clause.id not in covered:
                span = replace(clause.span, file=replace(clause.span.file, layer=layer))
                yield Finding(
                    span, f"No scenario covers {clause.id}.", f"Add `covers: [{clause.id}]` to one that tests it."
                )
