"""A clause of `RULES.md` that no scenario covers.

Nothing would notice if the pack got that rule wrong. Name it under a scenario's `covers`, or end the clause with `Not
modelled:` and the reason.
"""

from dataclasses import replace

from rulewright.diagnostics import Report
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.scenario import read_scenarios
from rulewright.packs.clauses import clauses_of

CLAIMS_ABSENCE = True
BAD = """
actions:
  farm: gain 1 wood
# RULES.md
- EXA-001 Farming gives a wood.
"""
GOOD = BAD + "# scenarios/farm.yaml\n- {name: farming gives a wood, covers: [EXA-001], run: farm, expect: wood == 1}"


def check(index: ModelIndex) -> Findings:
    pack = index.model.pack
    texts = (pack.sources.base, *(expansion.text for expansion in pack.expansions))
    unread = Report()
    scenarios = [scenario for text in texts for scenario in read_scenarios(text, unread).scenarios]
    if unread.diagnostics:
        return
    covered = {clause.text for scenario in scenarios for clause in scenario.covers}
    for layer, text in enumerate(texts):
        for clause in clauses_of([text]).values():
            if clause.needs_scenario and clause.is_modelled and clause.id not in covered:
                span = replace(clause.span, file=replace(clause.span.file, layer=layer))
                hint = f"Add `covers: [{clause.id}]` to one that tests it."
                yield Finding(span, f"No scenario covers {clause.id}.", hint)
