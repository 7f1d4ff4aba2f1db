"""A field that is printed on components or cells, but that no rule reads or runs.

A `cost` that nobody pays and a `when_built` that nothing runs look like rules, and are none. Texts, fields on a card's
back, and fields with a `label` are taken to be for the players' eyes.
"""

from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.model import typed_ast
from rulewright.model.declarations import Field, Model

CLAIMS_ABSENCE = True
BAD = """
kinds:
  card: {fields: {when_played: effect}}
components:
  card:
    axe: {when_played: gain 2 wood}
zones:
  hand: {per: player, contains: card}
actions:
  play: |
    choose card in hand
    remove card
"""
GOOD = BAD.replace("remove card", "remove card\n    card.when_played")


def check(index: ModelIndex) -> Findings:
    model = index.model
    used = {printed.field for printed in index.every(typed_ast.Printed)}
    used.update(field for kind in model.kinds.values() for field in kind.back)
    sorted_by = {zone.by for component in model.components.values() for zone, _, _ in component.placements}
    for field in index.fields:
        if field.dispatcher:
            is_used = not index.is_orphan(field.dispatcher)
        else:
            is_shown = field.type.kind == "text" or bool(field.own_label) or _is_drawn(model, field)
            is_used = is_shown or field.is_implied or field in used or field.type.declaration in sorted_by - {None}
        if not is_used:
            verb = "runs" if field.style == "effect" else "reads"
            hint = None if field.dispatcher else "If it is only for the players to see, give it a `label`."
            yield Finding(field.span, f"No rule {verb} the field `{field.id}`.", hint)


def _is_drawn(model: Model, field: Field) -> bool:
    names = (field.id, *getattr(field.type.declaration, "members", ()))
    keyed_hints = (hints for hints in vars(model.display).values() if isinstance(hints, dict))
    return any(name in hints for hints in keyed_hints for name in names)
