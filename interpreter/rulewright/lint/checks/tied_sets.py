"""Two abilities `set` one value, and nothing says which wins.

With the same `priority`, the one whose id comes later in the alphabet has the last word, so renaming a card would
change the game. Abilities with a `when` are taken to be meant for different cases.
"""

from itertools import combinations

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.declarations import Component, Zone

BAD = """
values: {harvest: 1}
rules:
  drought: {modify: harvest, set: 0}
  plenty: {modify: harvest, set: 3}
actions:
  farm: gain harvest wood
"""
GOOD = BAD.replace("drought: {modify: harvest, set: 0}", "drought: {modify: harvest, set: 0, priority: 1}")


def check(index: ModelIndex) -> Findings:
    for event in index.model.events.values():
        setters = [hook for hook in event.hooks if hook.timing == "modify" and hook.stage == 0]
        for first, second in combinations(sorted(setters, key=lambda hook: hook.order), 2):
            one, other = first.ability, second.ability
            is_tied = first.order[:-1] == second.order[:-1] and one.source("when").text == other.source("when").text
            values = one.source("set"), other.source("set")
            if is_tied and values[0].text != values[1].text and not _exclude(one.component, other.component):
                message = f"`{one.full_id}` and `{other.full_id}` both set `{event.name}`, and tie."
                earlier, later = sorted((value.key_span for value in values), key=lambda at: (at.file.name, at.line))
                hint = "Give the one that should win a higher `priority`."
                yield Finding(later, message, hint, (("the other one", earlier),))


def _exclude(one: Component | None, other: Component | None) -> bool:
    """Whether the two are active only in a place that has room for one."""
    if one is None or other is None or one is other:
        return False
    zones = {*one.kind.active_in, *other.kind.active_in}
    return len(zones) == 1 and all(type(zone) is Zone and zone.capacity == 1 and not zone.by for zone in zones)
