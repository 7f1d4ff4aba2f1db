"""The components of a kind do not come to its `total`.

Give a kind the number from the rulebook's list of contents, and a lost row or a wrong `copies` is noticed. Subkinds
count. What an expansion adds does not, unless it patches the total too.
"""

from rulewright.diagnostics import Span
from rulewright.lint.checks import Finding, Findings, ModelIndex

CLAIMS_ABSENCE = True
BAD = """
kinds:
  card: {total: 6}
components:
  card:
    axe: {copies: 2}
    saw: {copies: 3}
"""
GOOD = BAD.replace("axe: {copies: 2}", "axe: {copies: 3}")


def check(index: ModelIndex) -> Findings:
    found: dict[Span, Finding] = {}
    for model in index.models:
        for kind in model.kinds.values():
            if total := kind.source("total"):
                copies = sum(one.copies for one in kind.all_components if one.span.file.layer <= total.span.file.layer)
                if copies != kind.total:
                    message = f"The `{kind.id}` components come to {copies} copies, not {kind.total}."
                    found.setdefault(total.span, Finding(total.span, message))
    return found.values()
