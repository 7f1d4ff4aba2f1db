"""An enum or a record that nothing uses.

Neither its name nor, for an enum, any of its members stands anywhere else.
"""

from collections.abc import Iterator

from rulewright.lint.finding import Finding
from rulewright.lint.survey import Survey
from rulewright.model.declarations import Enum, Record

CODE = "unused-type"
SEVERITY = "warning"
CLAIMS_ABSENCE = True
BAD = """
enums: {season: [summer, winter]}
state: {is_winter: false}
"""
GOOD = """
enums: {season: [summer, winter]}
state: {now: {type: season, start: summer}}
"""


def check(survey: Survey) -> Iterator[Finding]:
    for type_ in survey.model.names.values():
        if isinstance(type_, Enum | Record) and not survey.words[type_.id]:
            # The enum's own list is each member's first mention.
            if all(survey.words[member] == 1 for member in getattr(type_, "members", ())):
                yield Finding(type_.span, f"Nothing uses `{type_.id}`.", "Use it, or delete it.")
