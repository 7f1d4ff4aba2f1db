"""A column, a row or a tab of a spreadsheet that was not read.

A column that is no field, a row of totals and a tab that is not named for a kind are taken to be your own. To have one
read, declare it. To silence the note, give it as `none` under `sheets`.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.packs.spreadsheets.table import PASSED_OVER

SEVERITY = "note"
BAD = """
kinds:
  card: {}
zones:
  deck: {contains: card}
# card.csv
Name,Sketch
Axe,axe.png
"""
GOOD = "sheets:\n  card.csv: {columns: {Sketch: none}}" + BAD


def check(index: ModelIndex) -> Findings:
    return (Finding(one.span, one.message, one.hint) for one in index.model.pack.remarks if one.code == PASSED_OVER)
