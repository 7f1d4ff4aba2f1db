"""A symbol in a board's legend that its drawing does not use.

The cells that should have it were probably drawn with another.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex

CODE = "unused-legend"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
boards:
  field:
    shape: square
    fields: {wet: {type: truth, default: false}}
    legend: {".": {}, "~": {wet: true}}
    drawing: |
      . . .
"""
GOOD = BAD.replace(". . .", ". ~ .")


def check(index: ModelIndex) -> Iterator[Finding]:
    for board in index.model.boards:
        drawn = set(board.source("drawing").text)
        for symbol, span in board.legend:
            if symbol not in drawn:
                yield Finding(span, f"No cell of `{board.id}` is drawn as `{symbol}`.")
