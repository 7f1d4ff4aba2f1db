"""What a name means: on its own, and after a dot."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce
from typing import NoReturn

from rulewright.builtins import FUNCTIONS
from rulewright.diagnostics import RulesError, Span, closest, listed
from rulewright.language.syntax import Name
from rulewright.model import typed_ast, types
from rulewright.model.context import Scope, usable
from rulewright.model.declarations import (
    Attribute,
    Automaton,
    Board,
    Component,
    Enum,
    Field,
    Kind,
    Model,
    Param,
    Resource,
    StateVariable,
    Variable,
    Zone,
)
from rulewright.model.out_of_scope import advice_on_local
from rulewright.model.typed_ast import Term
from rulewright.model.types import Type

# Words from other languages and from prose, for which the nearest spelling would be a poor guess.
_BORROWED_WORDS = {
    **dict.fromkeys(("a", "an", "one", "two", "three"), "Write an amount in digits."),
    **dict.fromkeys(("len", "length"), "To count a list or a zone, write `count(...)`."),
    **dict.fromkeys(("null", "nil"), "Write `none`."),
    **dict.fromkeys(("empty", "full"), "This word goes after `is`."),
    **dict.fromkeys(("half", "twice", "double"), "Write `N / 2` or `2 * N`."),
    **dict.fromkeys(("either", "both"), "Leave it out: `A or B`, `A and B`."),
    "no": "Write `false`; or for none of something, `== 0` or `is empty`.",
}


_SEATS = ("players", "automata", "others", "current_player")
"""The built-ins that a component of the same name does not hide."""


def is_ambiguous(scope: Scope, name: str) -> bool:
    """An enum member or a resource, whose meaning depends on what it is compared with."""
    is_resource = isinstance(scope.model.names.get(name), Resource)
    return name not in scope.names and (is_resource or name in scope.model.enums_by_member)


def plain_name(scope: Scope, name: Name, expected: Type | None) -> Term | None:
    """Resolve a name that is not a call. None means that the caller should try values and built-in functions."""
    model, span, word = scope.model, name.span, name.id
    declared = model.names.get(word)
    wanted = expected.kind if expected else None
    if expected and wanted == "enum" and word in expected.declaration.members and not _is_local(scope, word, expected):
        return typed_ast.Constant(span, expected.sure, word)
    if isinstance(local := scope.names.get(word), Variable):
        return typed_ast.Local(span, usable(local.type), local)
    if isinstance(local, typed_ast.Member) and isinstance(local.attribute, StateVariable):
        return attribute_of(local.attribute, None, span)  # a scenario's `let`, whose type later lines may have widened
    if local is not None:
        return replace(local, span=span)
    if isinstance(declared, Resource) and wanted == "bundle" and scope.me is None:
        raise RulesError.at(span, "wrong-type", f"`{word}` needs an amount before it.", f"Write `1 {word}`.")
    if isinstance(declared, Resource) and wanted == "resource":
        return typed_ast.Constant(span, types.RESOURCE, word)
    if isinstance(declared, Resource) and declared.members and wanted == "list":
        return typed_ast.Constant(span, types.list_of(types.RESOURCE), tuple(member.id for member in declared.members))
    if word in model.components and wanted == "piece":
        return _copy(scope, model.components[word], span)
    if isinstance(declared, Attribute):
        return attribute_of(declared, scope.player(span) if is_a_seats(declared) else None, span)
    if isinstance(declared, Param):
        scope.context.finish(declared)
        return typed_ast.Constant(span, usable(declared.type), declared.value)
    if isinstance(declared, Automaton):
        return typed_ast.Constant(span, types.PLAYER, declared.seat)
    if isinstance(declared, Enum):
        return typed_ast.Constant(span, types.list_of(Type("enum", declared)), declared.members)
    return None if declared else _undeclared_name(scope, name)


def _is_local(scope: Scope, word: str, expected: Type) -> bool:
    return word in scope.names and scope.names[word].type.sure == expected.sure


def _undeclared_name(scope: Scope, name: Name) -> Term | None:
    model, span, word = scope.model, name.span, name.id
    if word == "me":
        return scope.player(span)
    if word == "player_count":
        return typed_ast.Constant(span, types.NUMBER, model.players)
    if word == "box":
        return typed_ast.Box(span, types.ZONE)
    if (
        word == "cause"
        and scope.routine
        and scope.routine.hooked
        and word not in {*model.enums_by_member, *model.components}
    ):
        return cause_of(scope, span, None)
    enums = model.enums_by_member.get(word, [])
    if len(enums) > 1:
        message = f"`{word}` could be {listed((f'a `{enum.id}`' for enum in enums), 'or')}."
        raise RulesError.at(span, "ambiguous", message, f"Say which: `{enums[0].id}.{word}`.")
    if enums:
        return typed_ast.Constant(span, Type("enum", enums[0]), word)
    if word in model.components and word not in _SEATS:
        return _copy(scope, model.components[word], span)
    return None


def cause_of(scope: Scope, span: Span, name: str | None) -> Term:
    if scope.routine is None or scope.routine.hooked is None:
        raise RulesError.at(span, "misplaced", "Only an ability or a rule has an event whose cause it can ask for.")
    scope.model.asks_for_causes = True
    type_ = types.TRUTH if name else types.PIECE.or_none()
    return typed_ast.CauseOf(span, type_, scope.routine.id, scope.routine.hooked.name, name)


def _copy(scope: Scope, component: Component, span: Span) -> Term:
    counts = [count for _, _, count in component.placements] + [component.in_box] * bool(component.in_box)
    holders = [zone.holder for zone, _, _ in component.placements]
    if not any(counts):
        raise RulesError.at(span, "unknown-name", f"There is no copy of `{component.id}` in the game.")
    if counts != [1] or any(holder not in ("table", "player") for holder in holders):
        hint = (
            f"To test a piece, write `PIECE is {component.id}`. To pick one: `first(ZONE where it is {component.id})`."
        )
        raise RulesError.at(span, "ambiguous", f"There is more than one `{component.id}`.", hint)
    return typed_ast.Copy(span, Type("piece", component.kind), component, scope.player(span))


def unknown_name(scope: Scope, name: Name, expected: Type | None) -> NoReturn:
    model, word = scope.model, name.id
    special = {
        "it": "`it` means the item after `where`, and in a built-in that takes a formula.",
        "self": "`self` is the card, in what is written on a card.",
    }
    if re.fullmatch(r"p[0-9]+", word):
        special[word] = f"Only a scenario itself names seats so. In rules and helpers, write `players[{word[1:]}]`."
    if word in model.kinds:
        special[word] = f"`{word}` is a kind. For all its pieces, write `every({word})`."
    if word in model.effects:
        special[word] = f"`{word}` does something, so it is a line of its own, or comes straight after `let NAME =`."
    if word not in scope.context.unreadable and (advice := advice_on_local(scope, word)):
        special[word] = advice
    if word in special:
        raise RulesError.at(name.span, "unknown-name", f"`{word}` has no value here.", special[word])
    if word in _BORROWED_WORDS and word not in scope.context.unreadable:
        raise RulesError.at(name.span, "unknown-name", f"There is nothing named `{word}`.", _BORROWED_WORDS[word])
    known = [] if scope.context.report.has_many_errors else _names_in(scope)
    what, fitting = "There is nothing named", known
    if expected and expected.kind == "resource" and not closest(word, scope.names):
        what, fitting = "There is no resource named", [resource.id for resource in model.resources]
    elif expected and expected.kind == "enum" and not closest(word, scope.names):
        what, fitting = f"`{expected.declaration.id}` has no member named", expected.declaration.members
    is_near_another = closest(word, known) and not closest(word, fitting)
    scope.context.unknown(word, name.span, what, known if is_near_another else fitting)


def exists(scope: Scope, word: str) -> bool:
    return word in _names_in(scope)


def _names_in(scope: Scope) -> list[str]:
    model, own_words = (
        scope.model,
        ("me", "box", "player_count", "true", "false", "none", "every", "during", "caused_by"),
    )
    return [*scope.names, *model.names, *model.components, *FUNCTIONS, *own_words, *model.enums_by_member]


def is_a_seats(attribute: Attribute) -> bool:
    """Every player can gain and pay a resource, even one that the table holds."""
    return attribute.holder != "table" or isinstance(attribute, Resource)


def holder_for(attribute: Attribute, subject: Term | None) -> Term | None:
    """A player stands for their team, or for the table, where that is what holds the attribute."""
    if attribute.holder == "team" and subject:
        return typed_ast.Operator(subject.span, types.PLAYER, "team_of", (subject,))
    return None if attribute.holder == "table" else subject


def attribute_of(attribute: Attribute, holder: Term | None, span: Span) -> Term:
    if isinstance(attribute, Resource) and attribute.members:
        parts = [attribute_of(member, holder, span) for member in attribute.members]
        return reduce(lambda left, right: typed_ast.Operator(span, types.NUMBER, "+", (left, right)), parts)
    holder = holder_for(attribute, holder)
    if isinstance(attribute, StateVariable):
        type_ = usable(attribute.type)
    elif isinstance(attribute, Board):
        type_ = Type("board", attribute)
    else:
        assert isinstance(attribute, Zone)
        type_ = Type("zone", attribute, Type("piece", attribute.holds))
    return typed_ast.Member(span, Type("family", attribute.by, type_) if attribute.by else type_, attribute, holder)


def unless_none(subject: Term, read: Callable[[Term], Term]) -> Term:
    """Read something of a subject that may be none, which then gives none."""
    if not subject.type.maybe:
        return read(subject)
    variable = Variable("subject", subject.type.sure)
    result = read(typed_ast.local(subject.span, variable))
    return typed_ast.IfSome(result.span, result.type.or_none(), variable, subject, result)


def _holders_of(model: Model, type_: Type) -> Iterable[Kind | Board]:
    if type_.kind == "piece":
        kind = type_.declaration
        return [*kind.lineage[1:], *kind.family] if kind else model.kinds.values()
    if type_.kind == "cell":
        return [type_.declaration] if type_.declaration else model.boards
    return ()


def attributes_of(model: Model, type_: Type) -> dict[str, list[Attribute | Field]]:
    """The fields and state of pieces or cells of this type, including those of subkinds."""
    found: dict[str, list[Attribute | Field]] = {}
    for holder in _holders_of(model, type_):
        for name, attribute in holder.attributes.items():
            found.setdefault(name, []).append(attribute)
    return found


def attribute_named(scope: Scope, subject: Term, name: Name) -> Attribute | Field | None:
    found = [one.attributes[name.id] for one in _holders_of(scope.model, subject.type) if name.id in one.attributes]
    if len(found) > 1:
        holders = listed(f"`{_holder(attribute).id}`" for attribute in found)
        hint = "Declare it once, on a parent that they share; or say what the zone `holds`."
        raise RulesError.at(name.span, "ambiguous", f"{holders} each have their own `{name.id}`.", hint)
    return found[0] if found else None


def _holder(attribute: Attribute | Field) -> Kind | Board:
    holder = attribute.lies_on if isinstance(attribute, Resource) else attribute.holder
    assert isinstance(holder, Kind | Board)
    return holder


def as_holder(subject: Term, attribute: Attribute | Field, or_none: bool = True) -> Term:
    """The subject, downcast to the kind or board that declares the attribute."""
    wanted = Type(subject.type.kind, _holder(attribute))
    if types.fits(subject.type, wanted):
        return subject
    return typed_ast.Narrow(subject.span, wanted.or_none(or_none), subject, or_none)


def stored_member(scope: Scope, subject: Term, name: Name, span: Span) -> Term | None:
    """`subject.name`, where that is stored or printed. Otherwise None: it may be a call."""
    type_, declared = subject.type, scope.model.names.get(name.id)
    if type_.kind == "record" and name.id in type_.declaration.fields:
        found, position = type_.declaration.fields[name.id], [*type_.declaration.fields].index(name.id)
        return unless_none(subject, lambda it: typed_ast.RecordField(span, usable(found), it, position))
    if type_.kind == "player" and isinstance(declared, Attribute) and is_a_seats(declared):
        return unless_none(subject, lambda it: attribute_of(declared, it, span))
    if type_.kind == "bundle" and isinstance(declared, Resource):
        resource = typed_ast.Constant(name.span, types.RESOURCE, name.id)
        return unless_none(subject, lambda it: typed_ast.Operator(span, types.NUMBER, "bundle []", (it, resource)))
    if type_.kind == "zone" and name.id == "key" and type_.declaration and type_.declaration.by:
        key = Type("enum", type_.declaration.by)
        return unless_none(subject, lambda it: typed_ast.Operator(span, key, "key", (it,)))
    if isinstance(subject, typed_ast.Constant) and type_.kind == "list" and type_.item.kind == "enum":
        return typed_ast.Constant(span, type_.item, name.id) if name.id in subject.value else None
    attribute = attribute_named(scope, subject, name)
    if isinstance(attribute, Attribute):
        return unless_none(as_holder(subject, attribute), lambda it: attribute_of(attribute, it, span))
    if attribute and attribute.style == "constant":
        printed = usable(attribute.type)
        return unless_none(as_holder(subject, attribute), lambda it: typed_ast.Printed(span, printed, attribute, it))
    return None


def members_of(scope: Scope, subject: Term) -> list[str]:
    """What could follow the dot, for a suggestion."""
    type_, model = subject.type, scope.model
    names = list(attributes_of(model, type_))
    if type_.kind == "record":
        return list(type_.declaration.fields)
    if type_.kind == "player":
        names += [name for name, declared in model.names.items() if getattr(declared, "holder", "") != "table"]
    if type_.kind == "bundle":
        names += [resource.id for resource in model.resources]
    if type_.kind == "list" and type_.item.kind == "enum":
        names += type_.item.declaration.members
    return [*names, *FUNCTIONS]
