"""Players start with more of a resource than they may hold.

The pack still loads, but its `max` does not hold until the surplus is spent.
"""

from rulewright.diagnostics import Severity
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import fixed_result

SEVERITY: Severity = "error"
BAD = """
resources:
  wood: {start: 8, max: 5}
"""
GOOD = BAD.replace("wood: {start: 8, max: 5}", "wood: {start: 5, max: 5}")


def check(index: ModelIndex) -> Findings:
    for model in index.models:
        for resource in model.resources:
            most, start = fixed_result(resource.ceiling), sum(one.start for one in resource.counted)
            if most is not None and start > most:
                where = resource.source("start").key_span
                message = f"`{resource.id}` starts at {start}, which is above its `max` of {most}."
                yield Finding(where, message, "Change its `start` or its `max`.")
