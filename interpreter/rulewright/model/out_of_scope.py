"""Advice on a name that some effect makes with `choose`, `let` or `for`, but that is not known where it is used."""

import re
from collections.abc import Iterator

from rulewright.model import typed_ast
from rulewright.model.context import Scope
from rulewright.model.declarations import Routine, RuleEvent, Variable
from rulewright.model.walk import blocks_of, parts, triggered_by

_WITH_A_BLOCK = typed_ast.May | typed_ast.For
_AS_SEEN_BY = {
    "after": "result", "modify": "amount", "restrict": "it", "prefer": "it", "extend": "", "before": "", "instead": "",
}  # fmt: skip
"""By an ability's timing, its name for what its own step makes."""


def advice_on_local(scope: Scope, word: str) -> str | None:
    if (routine := scope.routine) is None:
        return None
    makes_it = re.compile(rf"\b(let|choose|for) +{re.escape(word)} +(=|in\b)")
    if makes_it.search(routine.node.text_at("do") or routine.node.text_at("is")):
        return f"`{word}` is known only from the line that makes it to the end of that block."
    if routine.hooked:
        return next(_in_hooked_effect(scope, routine, routine.hooked, word), None)
    for caller in scope.model.effects.values():
        effect = caller.node.text_at("do")
        if makes_it.search(effect) and routine.id in re.findall(r"\w+", effect):
            type_name = word if word in scope.model.kinds else "TYPE"
            return f"`{word}` is known only inside `{caller.id}`. Pass it in, with `takes: {{{word}: {type_name}}}`."
    return None


def _in_hooked_effect(scope: Scope, hook: Routine, event: RuleEvent, word: str) -> Iterator[str]:
    """An ability sees its event's arguments, and the names inside the event only by hooking a step."""
    timing = next(key for key, node in hook.node.entries.items() if key in _AS_SEEN_BY and node.text)
    pending = [one for one in [scope.model.effects.get(event.name.partition(".")[0])] if one]
    for routine in pending:
        found = parts(*routine.body)
        for block in (routine.body, *(block for part in found for block in blocks_of(part))):
            for position, statement in enumerate(block):
                if any(variable.name == word for variable in _made_by(statement)):
                    later = next(blocks_of(_unlabelled(statement)), block[position + 1 :])
                    yield _advice(word, routine, statement, later, event, timing)
        called = (one for part in found for one in triggered_by(part) if isinstance(one, Routine))
        pending += [one for one in dict.fromkeys(called) if one.role != "value" and one not in pending]


def _unlabelled(statement: typed_ast.Statement) -> typed_ast.Statement:
    return statement.body[-1] if isinstance(statement, typed_ast.Labelled) and statement.body else statement


def _made_by(statement: typed_ast.Statement) -> list[Variable]:
    match _unlabelled(statement):
        case typed_ast.Let(variable=variable):
            return [variable]
        case (
            typed_ast.Choose(options=query)
            | typed_ast.May(question=typed_ast.Choose(options=query))
            | typed_ast.For(items=query)
        ):
            return [query.variable]
    return []


def _advice(
    word: str, routine: Routine, making: typed_ast.Statement, later: typed_ast.Block, event: RuleEvent, timing: str
) -> str:
    own_step = making.hooked.event if isinstance(making, typed_ast.Labelled) else None
    has_result = not isinstance(_unlabelled(making), _WITH_A_BLOCK)
    if own_step is event and (name := _AS_SEEN_BY[timing]) and (has_result or name == "it"):
        return f"On the step that makes `{word}`, an ability with `{timing}` calls it `{name}`."
    start, ways = f"`{word}` is made inside `{routine.id}`, so only a hook on a step there can see it.", []
    if later:
        key = timing if timing in ("before", "instead") else "after"
        line, label = (later[-1], "done") if key == "after" else (later[0], "chosen")
        steps = [one.hooked.event.name for one in parts(*later) if isinstance(one, typed_ast.Labelled)]
        labelling = f"Label a later line, as in `[{label}] {line.span.text}`, and hook `{routine.id}.{label}`."
        ways.append(f"Hook `{steps[-1 if key == 'after' else 0]}`." if steps else labelling)
    if has_result and own_step:
        ways.append(f"With `after: {own_step.name}`, it is `result`.")
    elif has_result:
        line_start = " ".join(making.span.text.split()[:2])
        labelling = f"{'Or label' if ways else 'Label'} its own line, as in `[pick] {line_start} ...`"
        ways.append(f"{labelling}, and read `result` with `after: {routine.id}.pick`.")
    return " ".join([start, *ways])
