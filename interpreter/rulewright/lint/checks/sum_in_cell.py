"""A cell such as `1-3` or `1/2` in a column of numbers.

On a card it is a range or a fraction, but the rules work it out: `1-3` is -2, and `1/2` is 0.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.packs.spreadsheets.table import SUM_IN_CELL

BAD = """
kinds:
  card: {fields: {reach: {type: number, label: Reach}}}
zones:
  deck: {contains: card}
# card.csv
Name,Reach
Bow,1-3
"""
GOOD = BAD.replace("type: number", "type: text")


def check(index: ModelIndex) -> Findings:
    return (Finding(one.span, one.message, one.hint) for one in index.model.pack.remarks if one.code == SUM_IN_CELL)
