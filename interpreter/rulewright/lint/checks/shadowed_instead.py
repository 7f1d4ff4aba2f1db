"""An `instead` that never gets its turn.

The first that applies wins, and a rule before this one always does.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Hook, RuleEvent

BAD = """
actions:
  farm: gain 1 wood
rules:
  drought: {instead: farm, do: gain 1 stone}
  flood: {instead: farm, when: stone > 3, do: gain 1 gold}
"""
GOOD = BAD.replace("when: stone > 3,", "when: stone > 3, priority: -1,")


def check(index: ModelIndex) -> Findings:
    for event in index.model.events.values():
        hooks = sorted((hook for hook in event.hooks if hook.timing == "instead"), key=lambda hook: hook.order)
        for position, first in enumerate(hooks[:-1]):
            if _always_replaces(index, first, event):
                for later in hooks[position + 1 :]:
                    message = f"`{first.ability.full_id}` always replaces `{event.name}` first, so this never applies."
                    related = (("the earlier one", first.ability.span),)
                    yield Finding(later.ability.span, message, "Give this a lower `priority`.", related)
                break


def _always_replaces(index: ModelIndex, hook: Hook, event: RuleEvent) -> bool:
    ability = hook.ability
    if ability.component or ability.condition or ability.limit or ability.optional:
        return False
    done = index.all_run_by(*hook.routine.body)
    can_fail = any(
        isinstance(part, typed_ast.Require | typed_ast.Choose)
        or (isinstance(part, typed_ast.Do) and part.verb.can_fail)
        for part in done
    )
    return not can_fail and event not in index.reached_from([hook.routine])
