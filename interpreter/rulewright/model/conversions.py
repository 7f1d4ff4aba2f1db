"""Implicit conversions between types, and the error for a type mismatch."""

from dataclasses import replace

from rulewright.builtins import FUNCTIONS
from rulewright.diagnostics import RulesError
from rulewright.model import typed_ast, types
from rulewright.model.declarations import Variable
from rulewright.model.typed_ast import Term
from rulewright.model.types import Type

_TO_MAKE_A_CONDITION = {
    "number": "Compare it with something, as in `> 0`.",
    **dict.fromkeys(("list", "zone"), "Add `is not empty`."),
}
_BY_NAME = "To ask which component a piece is, write `PIECE is NAME` or `PIECE.id == NAME`, without quotes."


def _identity(type_: Type) -> str | None:
    """Which of the three ways of naming a piece it is, if any: the piece, its component's id, or a text."""
    is_an_id = type_.kind == "enum" and type_.declaration and type_.declaration.id == "component"
    return type_.kind if is_an_id or type_.kind in ("piece", "text") else None


def quoted(term: Term) -> str:
    text = term.span.text.strip()
    return f"`{text}`" if 0 < len(text) <= 50 else "This"


def mismatch(term: Term, wanted: object) -> RulesError:
    hint = None
    if wanted == types.BUNDLE and term.type.kind == "number":
        is_counter = isinstance(term, typed_ast.Member)
        hint = f"Say how many: `1 {term.span.text}`." if is_counter else f"Say of what: `{term.span.text} RESOURCE`."
    elif wanted == types.TRUTH:
        hint = _TO_MAKE_A_CONDITION.get(term.type.kind)
    elif wanted == types.NUMBER and term.type.kind in ("list", "zone", "bundle"):
        hint = "To count it, write `count(...)`."
    elif isinstance(wanted, Type) and len(sorts := {_identity(term.type), _identity(wanted)} - {None}) == 2:
        hint = _BY_NAME if "text" in sorts else "For two copies of one component, write `other.id == card.id`."
    elif term.type.kind == "family":
        hint = f"Say which one, as in `{term.span.text}[{term.type.declaration.members[0]}]`."
    return RulesError.at(term.span, "wrong-type", f"{quoted(term)} is {term.type}, but {wanted} is needed here.", hint)


def as_list(term: Term) -> Term | None:
    """A zone or cell stands for its pieces, a board for its cells, and a family for its members."""
    type_, span = term.type, term.span
    if type_.kind == "list":
        return term
    if isinstance(term, typed_ast.IfSome):
        inner = as_list(term.result)
        return inner and replace(term, type=inner.type, result=inner)
    if type_.kind in ("zone", "cell"):
        return typed_ast.Contents(span, types.list_of(types.holdings(type_)), term)
    if type_.kind == "board":
        cells = types.list_of(Type("cell", type_.declaration))
        return typed_ast.Apply(span, cells, FUNCTIONS["cells"][0], None, (term,))
    if type_.kind == "family" and isinstance(term, typed_ast.Member):
        key_type = Type("enum", type_.declaration)
        keys = (typed_ast.Constant(span, key_type, member) for member in type_.declaration.members)
        members = tuple(replace(term, type=type_.item, key=key) for key in keys)
        return typed_ast.Tuple(span, types.list_of(type_.item), members)
    return None


def as_lists(term: Term) -> Term:
    """A list of zones or cells as the list of their contents."""
    item = Variable("item", term.type.item)
    inner = as_list(typed_ast.local(term.span, item))
    if inner is None or item.type.kind == "list":
        return term
    return typed_ast.Query(term.span, types.list_of(inner.type), item, term, None, inner)


def listed(term: Term) -> Term:
    if (items := as_list(term)) is None:
        raise mismatch(term, "a list")
    return items


def storable(term: Term) -> Term:
    """A family is no value of its own, so it is stored, returned and shown as the list of its members."""
    return listed(term) if term.type.kind == "family" else term


def _as_truth(term: Term) -> Term | None:
    """As a condition, a value that can be none is true if it is not none."""
    if term.type.kind == "truth":
        return typed_ast.condition(term.span, "true", term) if term.type.maybe else term
    if term.type.maybe or term.type.kind in ("piece", "cell", "player", "record"):
        return typed_ast.condition(term.span, "some", term)
    return None


def converted(term: Term, wanted: Type) -> Term | None:
    if wanted.kind == "truth" and not (wanted.maybe and term.type.kind == "none"):
        return _as_truth(term)
    if wanted.kind == "list" and (items := as_list(term)):
        term = items
    if types.fits(term.type, wanted):
        return term
    if _can_narrow(term.type, wanted):
        return typed_ast.Narrow(term.span, wanted.or_none(term.type.maybe), term)
    if term.type.kind == wanted.kind == "list" and _can_narrow(term.type.item, wanted.item):
        item = Variable("item", term.type.item)
        narrowed = typed_ast.Narrow(term.span, wanted.item, typed_ast.local(term.span, item))
        return typed_ast.Query(term.span, wanted, item, term, None, narrowed)
    return None


def coerced(term: Term, wanted: Type) -> Term:
    """Convert, or raise. Where none is not allowed, a value that may be none gets a check in play."""
    if (result := converted(term, wanted)) is None or (result.type.kind == "none" and not wanted.maybe):
        raise mismatch(term, wanted)
    if result.type.maybe and not wanted.maybe:
        return typed_ast.Operator(term.span, result.type.sure, "present", (result,))
    return result


def _can_narrow(given: Type, wanted: Type) -> bool:
    if given.kind == "zone" and wanted.kind == "cell":
        return given.declaration is None
    return given.kind == wanted.kind and given.kind in ("piece", "cell") and types.fits(wanted, given)


def comparable(a: Type, b: Type) -> bool:
    """Two types whose values could ever be equal."""
    if a.kind == b.kind == "piece":
        return types.fits(a, b) or types.fits(b, a)
    return types.common(a, b) is not None
