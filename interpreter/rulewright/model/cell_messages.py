"""Says what is wrong with a sheet's cell to someone who typed a value there, and no formula."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rulewright.diagnostics import Diagnostic, RulesError, closest, did_you_mean
from rulewright.model.declarations import Model, Param
from rulewright.model.types import Type
from rulewright.packs.nodes import Node
from rulewright.packs.spreadsheets.cells import Problem
from rulewright.packs.spreadsheets.names import words_of
from rulewright.packs.spreadsheets.sheet_file import SheetFile
from rulewright.packs.spreadsheets.values import needs, not_a_number

_OF_A_FORMULA = ("player_count", "if", "unlimited")


@contextmanager
def cell_messages(model: Model, node: Node, wanted: Type) -> Iterator[None]:
    """Rewords an error in reading the node, if that is a cell."""
    try:
        yield
    except RulesError as error:
        found = error.diagnostics[0] if error.diagnostics else None
        if found and isinstance(node.span.file, SheetFile) and found.span.file == node.span.file:
            if (better := reworded(found, node.text, wanted, model)) is not found:
                raise RulesError([replace(better, span=node.span)]) from None
        raise


def reworded(found: Diagnostic, text: str, wanted: Type, model: Model) -> Diagnostic:
    """A cell that names a param, or misspells one, is a formula after all, and keeps its message."""
    words, params = re.findall(r"\w+", text), model.named(Param)
    is_misspelt = found.code == "unknown-name" and wanted.kind != "enum" and any(closest(one, params) for one in words)
    if found.code == "limit" or is_misspelt or any(word in _OF_A_FORMULA or word in params for word in words):
        return found
    problem = _problem(found, text, wanted)
    return Diagnostic("bad-value", problem[0], found.span, problem[1]) if problem else found


def _problem(found: Diagnostic, text: str, wanted: Type) -> Problem | None:
    if wanted.kind == "number":
        return not_a_number(text)
    if wanted.kind == "truth":
        return needs("`yes` or `no`", text), "You can also write `true` or `false`."
    if wanted.kind == "enum":
        enum = wanted.declaration
        hint = f"{did_you_mean(words_of(text), enum.members) or ''} If it is a new one, add it under `enums`."
        return needs(f"a `{enum.id}`", text), hint.strip()
    if wanted.kind == "bundle" and found.code != "unknown-name":
        return needs("amounts of resources", text), "Write each with its number, and commas between them."
    return None
