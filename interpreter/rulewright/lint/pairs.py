"""Two expansions inside a pack that cannot be played together, and do not say so.

They change the same value or add the same id, and neither comes `after` the other.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rulewright.diagnostics import Diagnostic, RulesError, Severity
from rulewright.packs.expansions import in_order
from rulewright.packs.pack import RuleSources

CODE = "conflicting-expansions"
SEVERITY: Severity = "warning"
BAD = """
params: {rounds: 5}
# expansions/long.yaml
format: 2
expansion: {id: long, extends: example}
patch: {params.rounds: 8}
# expansions/short.yaml
format: 2
expansion: {id: short, extends: example}
patch: {params.rounds: 3}
"""
GOOD = BAD.replace("id: short, extends: example", "id: short, extends: example, excludes: [long]")


def conflicts(expanded: Sequence[RuleSources]) -> Iterator[Diagnostic]:
    """Each item is the game with one of its expansions, and those that this requires."""
    for first, second in combinations(expanded, 2):
        try:
            in_order(list(dict.fromkeys((*first.expansions, *second.expansions))), "")
        except RulesError as error:
            for found in error.diagnostics if all(one.code != "excluded" for one in error.diagnostics) else ():
                hint = f"{found.hint or ''} Or list one under the other's `excludes`.".strip()
                yield Diagnostic(CODE, found.message, found.span, hint, SEVERITY, found.related)
