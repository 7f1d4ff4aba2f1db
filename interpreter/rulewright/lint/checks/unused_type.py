"""An enum or a record that nothing uses.

Neither its name nor, for an enum, any of its members stands anywhere else.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.model_index import ModelIndex
from rulewright.model.declarations import Enum, Record

CODE = "unused-type"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
enums: {season: [summer, winter]}
state: {is_winter: false}
"""
GOOD = BAD.replace("state: {is_winter: false}", "state: {now: {type: season, start: summer}}")


def check(index: ModelIndex) -> Iterator[Finding]:
    for type_ in index.model.names.values():
        if isinstance(type_, Enum | Record) and not index.words[type_.id]:
            # The enum's own list is each member's first mention.
            if all(index.words[member] == 1 for member in getattr(type_, "members", ())):
                yield Finding(type_.span, f"Nothing uses `{type_.id}`.", "Use it, or delete it.")
