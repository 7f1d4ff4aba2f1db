"""Completion in one value of a pack that is edited apart from its file, as in a form of the workshop."""

import re
from collections.abc import Callable, Iterator

from rulewright.diagnostics import Report
from rulewright.lsp import namespaces, recovery
from rulewright.lsp.check_runs import CheckRun, check_run
from rulewright.lsp.completion import Suggestion, each_once, names_in_code, suggested
from rulewright.lsp.completion_context import MARKER, CompletionContext
from rulewright.lsp.entries import syntaxes_of
from rulewright.model.declarations import Model
from rulewright.packs.pack import RuleSources
from rulewright.packs.schema_keys import KeyPath, holds, keys_hold


def complete_value(
    path: KeyPath, before: str, after: str, model: Callable[[], Model], rules_with: Callable[[str], RuleSources]
) -> list[Suggestion]:
    """The cursor is between `before` and `after`. A suggestion's `start` counts the characters of the text, from 0.

    `rules_with` gives the rules with another text at the path.
    """
    lead = re.sub(r"\w*\Z", "", before, count=1)
    dotted_start = len(re.sub(r"[\w.-]*\Z", "", before, count=1))
    marked = lead + MARKER + re.sub(r"^\w*", "", after)
    if not (syntaxes := syntaxes_of(path, marked)):
        names = None if holds(path).content == "text" else namespaces.names_at(model(), {}, path)
        return each_once(suggested([names or {}], dotted_start))

    def runs() -> Iterator[CheckRun[CompletionContext]]:
        code = "\n".join(recovery.parsable_code(marked.split("\n"), syntaxes, MARKER))
        with (report := Report()).recovering():
            yield check_run(rules_with(code), CompletionContext(), None, report)

    ranked, is_dotted = names_in_code(path, marked, before[len(lead) :], runs())
    return each_once(suggested(ranked, dotted_start if is_dotted else len(lead)))


def complete_key(parent: KeyPath, model: Model) -> list[Suggestion]:
    """For a mapping whose keys name something that exists, such as `display.colours`."""
    names = namespaces.keys_at(model, parent) if keys_hold(parent).content == "name" else {}
    return each_once(suggested([names], 0))
