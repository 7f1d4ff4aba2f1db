"""A symbol in a board's legend that its drawing does not use.

The cells that should have it were probably drawn with another.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex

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


def check(index: ModelIndex) -> Findings:
    for board in index.model.boards:
        drawn = set(board.source("drawing").text)
        for symbol, span in board.legend:
            if symbol not in drawn:
                yield Finding(span, f"No cell of `{board.id}` is drawn as `{symbol}`.")
