"""Checks formulas. The expected type flows inwards, and decides what a name such as `blue` means."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self, assert_never

from rulewright.builtins import FUNCTIONS
from rulewright.diagnostics import RulesError, Span, did_you_mean, limits, listed
from rulewright.language import syntax
from rulewright.model import conversions, names, operators, typed_ast, types
from rulewright.model.constants import evaluate, is_constant, with_fixed_places
from rulewright.model.context import Context, Scope, already_reported, usable
from rulewright.model.declarations import Field, Record, Resource, Routine, Variable
from rulewright.model.signatures import Given, match_arguments
from rulewright.model.source import formula_in
from rulewright.model.typed_ast import Term
from rulewright.model.types import Type
from rulewright.packs.nodes import Node
from rulewright.values import bundles

_PLAIN_NUMBER = re.compile("[0-9]{1,18}")


def constant(context: Context, node: Node, wanted: Type | None) -> tuple[Any, Type]:
    """The value and type of something that is known before play."""
    if wanted and usable(wanted).kind == "text" and node.is_text:
        return (node.text.strip(),), wanted
    if wanted and wanted.kind == "number" and _PLAIN_NUMBER.fullmatch(node.text):  # most cells of a sheet
        return int(node.text), wanted
    checker = ExpressionChecker(Scope(context, None))
    term = checker.typed(formula_in(node), wanted) if wanted else checker.check(formula_in(node))
    return evaluate(with_fixed_places(term)), wanted or term.type


def whole_number(context: Context, node: Node, least: int, most: int, may_be_unlimited: bool = False) -> int:
    value: int = constant(context, node, types.NUMBER)[0]
    if value == limits.UNLIMITED and may_be_unlimited:
        return most
    if not least <= value <= most:
        raise RulesError.at(node.span, "limit", f"This is {value:,}, but must be from {least:,} to {most:,}.")
    return value


class ExpressionChecker:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.model = scope.model

    def within(self, scope: Scope) -> Self:
        return type(self)(scope)

    def typed(self, node: Given, wanted: Type) -> Term:
        usable(wanted)
        return conversions.coerced(node if isinstance(node, Term) else self.check(node, wanted), wanted)

    def check(self, node: syntax.Expression, expected: Type | None = None) -> Term:
        span = node.span
        if listener := self.scope.context.listener:
            listener.expression(self.scope, node, expected)
        match node:
            case syntax.Name():
                return names.plain_name(self.scope, node, expected) or self.call(node, [], span, expected)
            case syntax.Literal(value=value):
                if value == 0 and value is not False and expected and expected.kind == "bundle":
                    return typed_ast.Constant(span, types.BUNDLE, bundles.NOTHING)
                type_ = types.NONE if value is None else types.TRUTH if isinstance(value, bool) else types.NUMBER
                return typed_ast.Constant(span, type_, value)
            case syntax.Text():
                return self.text(node)
            case syntax.Dotted():
                return self.member(self.check(node.subject), node.name, [], span)
            case syntax.Call(callee=syntax.Name() as name):
                return self.call(name, node.arguments, span, expected)
            case syntax.Call(callee=syntax.Dotted() as field):
                return self.member(self.check(field.subject), field.name, node.arguments, span)
            case syntax.Call():
                raise RulesError.at(span, "wrong-type", "Only a name can have `( )` after it.")
            case syntax.Index():
                return self.index(self.check(node.subject), node.keys, span)
            case syntax.ListOf():
                return self.list_of(node, expected)
            case syntax.Unary():
                return operators.unary(self, node)
            case syntax.Binary():
                return operators.binary(self, node, expected)
            case syntax.Is():
                return operators.quality(self, node)
            case syntax.Conditional():
                condition = self.typed(node.condition, types.TRUTH)
                type_, both = self.alike([node.then, node.otherwise], expected)
                return typed_ast.Operator(span, type_, "if", (condition, *both))
            case syntax.Quantity():
                return operators.quantity(self, node)
            case syntax.Query():
                return self.query(node, expected)
            case syntax.Possible():
                return self.possible(node)
        assert_never(node)

    def possible(self, node: syntax.Possible) -> Term:
        """This raises `not-constant`: only constants are checked without `StatementChecker`, which overrides it."""
        return self.scope.player(node.span)

    def text(self, node: syntax.Text) -> Term:
        def part(piece: str | syntax.Expression) -> Term:
            if isinstance(piece, str):
                return typed_ast.Constant(node.span, types.TEXT, piece)
            value = conversions.storable(self.check(piece))
            form = typed_ast.Constant(piece.span, types.TEXT, value.type.form)
            return typed_ast.Tuple(piece.span, types.TEXT, (form, value))

        parts = tuple(map(part, node.parts))
        whole = typed_ast.Tuple(node.span, types.TEXT, parts)
        can_grow = any(isinstance(shown, typed_ast.Tuple) and shown.items[1].type.can_hold_text for shown in parts)
        return typed_ast.Operator(node.span, types.TEXT, "bounded_text", (whole,)) if can_grow else whole

    def alike(self, nodes: Sequence[syntax.Expression], expected: Type | None) -> tuple[Type, list[Term]]:
        """Check expressions that must share a type. Unambiguous ones go first, and type the rest."""
        checked: dict[int, Term] = {}
        shared: Type | None = None
        for position in sorted(range(len(nodes)), key=lambda at: self.is_ambiguous(nodes[at])):
            term = self.check(nodes[position], expected if shared in (None, types.NONE) else shared)
            wants_list = any(type_ and type_.kind == "list" for type_ in (expected, shared))
            term = (conversions.as_list(term) if wants_list or term.type.kind == "family" else None) or term
            if (widened := types.common(shared or term.type, term.type)) is None:
                raise conversions.mismatch(term, shared)
            checked[position], shared = term, widened
        return shared or types.NONE, [checked[position] for position in range(len(nodes))]

    def is_ambiguous(self, node: syntax.Expression) -> bool:
        if isinstance(node, syntax.Literal):
            return node.value == 0
        if isinstance(node, syntax.ListOf):
            return all(map(self.is_ambiguous, node.items))
        return isinstance(node, syntax.Name) and names.is_ambiguous(self.scope, node.id)

    def list_of(self, node: syntax.ListOf, expected: Type | None) -> Term:
        item = _item_of(expected)
        declared = (self.model.names.get(part.id) if isinstance(part, syntax.Name) else None for part in node.items)
        if item is None and node.items and all(isinstance(one, Resource) for one in declared):
            item = types.RESOURCE if self.is_ambiguous(node) else None
        shared, items = self.alike(node.items, item)
        return typed_ast.Tuple(node.span, types.list_of(shared), tuple(items))

    def query(self, node: syntax.Query, expected: Type | None = None) -> typed_ast.Query:
        source = conversions.listed(self.check(node.source, types.EMPTY_LIST))
        inner = self.scope.inner()
        variable = inner.declare(node.name, source.type.item) if node.name else Variable("it", source.type.item)
        if not self._has_it():
            inner.names["it"] = variable
        elif node.name is None:
            raise _nested_it(node.span)
        inside = self.within(inner)
        condition = inside.typed(node.condition, types.TRUTH) if node.condition else None
        result = conversions.storable(inside.check(node.result, _item_of(expected))) if node.result else None
        type_ = types.list_of(result.type if result else variable.type)
        return typed_ast.Query(node.span, type_, variable, source, condition, result)

    def _has_it(self) -> bool:
        """Whether `it` is the only name of an outer item, which an inner query would then hide."""
        return isinstance(outer := self.scope.names.get("it"), Variable) and outer.name == "it"

    def each(self, node: syntax.Expression, item: Type, wanted: Type | None) -> Term:
        """A formula that a built-in works out for each item."""
        if self._has_it():
            raise _nested_it(node.span)
        inner = self.scope.inner()
        variable = inner.names["it"] = Variable("it", item.sure)
        # `reach(a, it.neighbours where it is empty)` reads plainly: the second `it` is the neighbour.
        if isinstance(node, syntax.Query) and node.name is None:
            source = conversions.listed(self.within(inner).check(node.source, types.EMPTY_LIST))
            inner = self.scope.inner()
            inner.names["(source)"] = source
            node = replace(node, source=syntax.Name(source.span, "(source)"))
        inside = self.within(inner)
        result = inside.typed(node, wanted) if wanted else inside.check(node)
        return typed_ast.Lambda(node.span, result.type, variable, result)

    def index(self, subject: Term, keys: Sequence[syntax.Expression], span: Span) -> Term:
        type_ = subject.type
        if isinstance(subject, typed_ast.IfSome) and type_.kind in ("family", "board"):
            result = self.index(subject.result, keys, span)
            return replace(subject, span=span, type=result.type.or_none(), result=result)
        if type_.kind == "board":
            return self.cell_at(subject, keys, span)
        if len(keys) != 1:
            raise RulesError.at(span, "wrong-arguments", "Only a grid takes two values in its `[ ]`.")
        if type_.kind == "family" and isinstance(subject, typed_ast.Member):
            key = self.typed(keys[0], Type("enum", type_.declaration))
            return replace(subject, span=span, type=type_.item, key=key)
        if type_.kind == "bundle":
            operands = (self.typed(subject, types.BUNDLE), self.typed(keys[0], types.RESOURCE))
            return typed_ast.Operator(span, types.NUMBER, "bundle []", operands)
        items, position = conversions.listed(subject), self.typed(keys[0], types.NUMBER)
        return typed_ast.Operator(span, items.type.item.or_none(), "list []", (items, position))

    def cell_at(self, board: Term, keys: Sequence[syntax.Expression], span: Span) -> Term:
        declared = board.type.declaration
        if not hasattr(declared, "geometry"):
            if self.scope.me is None and not self.scope.context.report.diagnostics:
                raise RulesError.at(
                    span, "circular", f"The shape of `{declared.id}` cannot depend on one of its cells."
                )
            already_reported()
        addresses, example = declared.geometry.addresses, declared.geometry.names[0]
        if len(keys) != (2 if declared.geometry.address_type is tuple else 1):
            message = f"A cell of `{declared.id}` is written like `{declared.id}[{example}]`."
            raise RulesError.at(span, "wrong-arguments", message)
        address: Term
        if declared.geometry.address_type is str:
            if listener := self.scope.context.listener:
                listener.cell(declared, keys[0])
            name = syntax.spelled(keys[0]).strip('"')
            if name not in addresses:
                self.scope.context.unknown(name, keys[0].span, f"`{declared.id}` has no cell named", addresses)
            address = typed_ast.Constant(span, Type("enum"), name)
        else:
            numbers = tuple(self.typed(key, types.NUMBER) for key in keys)
            address = typed_ast.Tuple(span, types.list_of(types.NUMBER), numbers) if len(keys) == 2 else numbers[0]
        is_fixed = is_constant(address)
        if is_fixed and evaluate(address) not in addresses:
            raise RulesError.at(span, "unknown-name", f"`{declared.id}` has no such cell.")
        return typed_ast.Operator(span, Type("cell", declared, maybe=not is_fixed), "board []", (board, address))

    def call(self, name: syntax.Name, arguments: Sequence[Given], span: Span, expected: Type | None) -> Term:
        declared = self.model.names.get(name.id)
        if isinstance(declared, Routine):
            return self.value(declared, self.scope.player(span), arguments, span)
        if isinstance(declared, Record):
            fields = self.arguments(name.id, [Variable(*field) for field in declared.fields.items()], arguments, span)
            return typed_ast.Tuple(span, Type("record", declared), fields)
        if name.id in ("every", "during") and len(arguments) == 1 and isinstance(arguments[0], syntax.Expression):
            return self.every(arguments[0], span) if name.id == "every" else self.during(arguments[0], span)
        if name.id == "caused_by" and len(arguments) == 1 and isinstance(arguments[0], syntax.Expression):
            return self.caused_by(arguments[0], span)
        if name.id in FUNCTIONS and (arguments or span != name.span or not FUNCTIONS[name.id][0].parameters):
            return self.applied(name.id, arguments, span)
        if name.id in FUNCTIONS:
            hint = f"For example: `{FUNCTIONS[name.id][0].example}`."
            raise RulesError.at(span, "wrong-arguments", f"`{name.id}` needs `( )` with something in it.", hint)
        if declared or name.id in self.scope.names:
            hint = "To pick one of several, write `[ ]`. To give an amount, leave a space before the `(`."
            raise RulesError.at(span, "wrong-arguments", f"`{name.id}` takes no `( )`.", hint)
        return names.unknown_name(self.scope, name, expected)

    def every(self, kind: syntax.Expression, span: Span) -> Term:
        name = syntax.spelled(kind)
        if component := None if name in self.model.kinds else self.model.components.get(name):
            hint = f"Write `every({component.kind.id}) where it is {name}`."
            raise RulesError.at(kind.span, "wrong-type", f"`{name}` is a component, not a kind.", hint)
        found = self.scope.context.lookup(Node(name, kind.span), self.model.kinds, "There is no kind named")
        return typed_ast.Every(span, types.list_of(Type("piece", found)), found)

    def during(self, event: syntax.Expression, span: Span) -> Term:
        name, context = syntax.spelled(event), self.scope.context

        def watch() -> None:
            events = {key: event for key, event in self.model.events.items() if event.happens}
            context.lookup(Node(name, event.span), events, "Nothing happens that is named").is_watched = True

        context.later.append(watch)
        return typed_ast.During(span, types.TRUTH, name)

    def caused_by(self, event: syntax.Expression, span: Span) -> Term:
        name, context = syntax.spelled(event), self.scope.context

        def check() -> None:
            known = [key for key, event in self.model.events.items() if event.happens]
            known += [ability.full_id for ability in self.model.abilities]
            if name not in known:
                hint = f"For a card, write `cause is {name}`." if name in self.model.components else None
                context.unknown(name, event.span, "No event or rule is named", known if hint is None else (), hint)

        context.later.append(check)
        return names.cause_of(self.scope, span, name)

    def arguments(
        self, name: str, parameters: Sequence[Variable], arguments: Sequence[Given], span: Span
    ) -> tuple[Term, ...]:
        if len(arguments) != len(parameters):
            wanted = listed(f"`{parameter.name}`" for parameter in parameters) or "nothing"
            message = f"`{name}` takes {wanted} in its brackets, but is given {len(arguments)} here."
            raise RulesError.at(span, "wrong-arguments", message)
        return tuple(self.typed(given, wanted.type) for given, wanted in zip(arguments, parameters, strict=True))

    def value(self, routine: Routine, me: Term, arguments: Sequence[Given], span: Span) -> typed_ast.Call:
        given = self.arguments(routine.id, routine.parameters, arguments, span)
        if routine.result is None:
            self.scope.context.finish(routine)
        if routine.result is None and routine.stage == "checking":
            message = f"`{routine.id}` is worked out from itself, so its type cannot be told."
            raise RulesError.at(span, "circular", message, "If that is meant, give it a `returns:` with its type.")
        if routine.result is None or routine.result.kind == "broken":
            already_reported()
        return typed_ast.Call(span, routine.result, routine, me, given)

    def member(self, subject: Term, name: syntax.Name, arguments: Sequence[Given], span: Span) -> Term:
        """`subject.name`: something stored or printed, or else `name(subject)`."""
        scope, declared = self.scope, self.model.names.get(name.id)
        if listener := scope.context.listener:
            listener.member(scope, subject, name)
        if not arguments and (stored := names.stored_member(scope, subject, name, span)):
            return stored
        scoring = self.model.game_scoring
        if isinstance(subject, typed_ast.Call) and subject.routine is scoring.total:
            line = scope.context.lookup(Node(name.id, name.span), scoring.lines, "There is no scoring line named")
            return self.value(line, subject.me, [], span)
        field = names.attribute_named(scope, subject, name)
        if isinstance(field, Field) and field.style == "effect":
            message = f"`{name.id}` is an effect, so it is a line of its own and has no value."
            raise RulesError.at(name.span, "wrong-type", message)
        if isinstance(field, Field) and (formula := field.dispatcher):
            me = scope.player(span)
            holder = names.as_holder(subject, field)
            return names.unless_none(holder, lambda it: self.value(formula, me, [it, *arguments], span))
        is_player = subject.type.kind == "player"
        if isinstance(declared, Routine) and is_player and len(declared.parameters) == len(arguments):
            return names.unless_none(subject, lambda it: self.value(declared, it, arguments, span))
        if isinstance(declared, Routine) and declared.parameters:
            return names.unless_none(subject, lambda it: self.call(name, [it, *arguments], span, None))
        if name.id in FUNCTIONS and FUNCTIONS[name.id][0].parameters:
            return names.unless_none(subject, lambda it: self.applied(name.id, [it, *arguments], span))
        if name.id in scope.context.unreadable:
            already_reported()
        known = names.members_of(scope, subject)
        own = [word for word in known if word not in FUNCTIONS]
        message = f"{conversions.quoted(subject)} is {subject.type}, which has no `{name.id}`."
        hint = did_you_mean(name.id, known) or did_you_mean("", own)
        if subject.type.kind == "piece" and name.id in ("name", "title", "type", "kind", "component"):
            hint = "Its component is `.id`, and its printed name `.label`. To test its kind, write `PIECE is KIND`."
        raise RulesError.at(name.span, "unknown-name", message, hint)

    def applied(self, function: str, arguments: Sequence[Given], span: Span) -> Term:
        form, given, bindings = match_arguments(self, FUNCTIONS[function], arguments, span)
        me = self.scope.player(span) if form.takes_player else None
        return typed_ast.Apply(span, bindings.result(form.result or ""), form, me, given)


def _item_of(expected: Type | None) -> Type | None:
    return expected.item if expected and expected.kind == "list" and expected != types.EMPTY_LIST else None


def _nested_it(span: Span) -> RulesError:
    hint = "Give this item a name, as in `cell in cells where cell is empty`."
    return RulesError.at(span, "nested-it", "There is already an `it` here, so a second one would be unclear.", hint)
