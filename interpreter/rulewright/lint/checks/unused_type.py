"""An enum or a record that nothing uses.

Neither its name nor, for an enum, any of its members stands anywhere else.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.declarations import Enum, Record

CLAIMS_ABSENCE = True
BAD = """
enums: {season: [summer, winter]}
state: {is_winter: false}
"""
GOOD = BAD.replace("state: {is_winter: false}", "state: {now: {type: season, start: summer}}")


def check(index: ModelIndex) -> Findings:
    for type_ in index.model.names.values():
        if isinstance(type_, Enum | Record) and not index.words[type_.id]:
            # The enum's own list is each member's first mention.
            if all(index.words[member] == 1 for member in getattr(type_, "members", ())):
                yield Finding(type_.span, f"Nothing uses `{type_.id}`.", "Use it, or delete it.")
