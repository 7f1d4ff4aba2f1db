"""Two abilities `set` one value, and nothing says which wins.

With the same `priority`, the one whose id comes later in the alphabet has the last word, so renaming a card would
change the game. Abilities with a `when` or a `for` are taken to be meant for different cases.
"""

from itertools import combinations

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model.declarations import Ability, Zone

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
            is_tied = first.order[:-1] == second.order[:-1] and all(
                one.source(key).text == other.source(key).text for key in ("when", "for")
            )
            values = one.source("set"), other.source("set")
            if is_tied and values[0].text != values[1].text and not _exclude(one, other):
                message = f"`{one.full_id}` and `{other.full_id}` both set `{event.name}`, and tie."
                earlier, later = sorted((value.key_span for value in values), key=lambda at: (at.file.name, at.line))
                hint = "Give the one that should win a higher `priority`."
                yield Finding(later, message, hint, (("the other one", earlier),))


def _exclude(one: Ability, other: Ability) -> bool:
    """Whether the two are of one card at different times, or are active only in a place that has room for one."""
    if one.component is None or other.component is None:
        return False
    ours, theirs = set(one.activity.zones), set(other.activity.zones)
    if one.component is other.component:
        return len({one.face, other.face} - {None}) > 1 or bool(ours and theirs and ours.isdisjoint(theirs))
    zones = ours | theirs
    return len(zones) == 1 and all(type(zone) is Zone and zone.capacity == 1 and not zone.by for zone in zones)
