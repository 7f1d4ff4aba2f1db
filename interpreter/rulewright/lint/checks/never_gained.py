"""A resource that must be paid, but that nobody can get.

Players start without it, nothing gives it, and nothing can be exchanged for it. So whatever costs it is never on offer.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex

CLAIMS_ABSENCE = True
BAD = """
actions:
  farm: gain 1 wood
  build: pay 1 wood, 1 stone
"""
GOOD = BAD.replace("farm: gain 1 wood", "farm: gain 1 wood or 1 stone")


def check(index: ModelIndex) -> Findings:
    resources = index.model.resources
    had = index.flow.resources_in(index.given_as("gained"))
    had |= {one for resource in resources if resource.exchanges for one in resource.counted}
    started = {one.id for model in index.models for one in model.resources if one.start > one.least}
    lacking = {one for one in resources if not (one.members or one in had or one.id in started)} - index.stored_state
    for amount, pay in index.given_as("paid").items() if lacking else ():
        for resource in lacking & index.flow.resources_in([amount]):
            lacking.remove(resource)
            message = f"`{resource.id}` is paid, but nobody starts with it and nothing gives it."
            yield Finding(resource.span, message, related=(("it is paid here", pay.span),))
