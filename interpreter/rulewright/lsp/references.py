"""Records what each name in an effect or a formula refers to, as the checker resolves it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import assert_never

from rulewright.builtins import FUNCTIONS, VERBS
from rulewright.diagnostics import RulesError, Span
from rulewright.language import syntax
from rulewright.lsp import symbols
from rulewright.lsp.retrying_listener import RetryingListener
from rulewright.lsp.symbols import Symbol, declared
from rulewright.model import names, typed_ast, types
from rulewright.model.abilities import event_of
from rulewright.model.context import Scope
from rulewright.model.declarations import Attribute, Board, Enum, Field, Model, Routine, Variable
from rulewright.model.typed_ast import Term
from rulewright.model.types import Type

Referent = Symbol | Callable[[], Symbol | None] | None
"""A function is called after the check, for a symbol that may not exist yet, such as a later step."""


class ReferenceCollector(RetryingListener):
    def __init__(self) -> None:
        super().__init__()
        self._noted: dict[Span, Referent] = {}
        self._bound_at: dict[Variable, Span] = {}
        self._last_made: dict[str, Span] = {}
        self._lets: dict[Span, Span] = {}
        self._events: symbols.Names = {}
        self._partners: dict[Span | None, Callable[[], Span | None]] = {}
        """A bargain binds its partner's name anew, but to the author it is the name that was defined there."""

    def found(self, model: Model) -> Iterator[tuple[Span, Symbol]]:
        for routine in _with_parameters(model):
            for variable in routine.parameters:
                if node := routine.node.entries_at("takes").get(variable.name):
                    self._bound_at[variable] = node.where
                    yield node.where, symbols.local(variable, node.where)
        for span, referent in self._noted.items():
            if symbol := referent() if callable(referent) else referent:
                yield span, symbol

    def _note(self, span: Span, referent: Referent) -> None:
        """The first referent of a name is kept: `x is full` and `x.f` reach the checker again as calls."""
        if referent:
            self._noted.setdefault(span, referent)

    def binding(self, name: syntax.Name, variable: Variable) -> None:
        self._bound_at[variable] = name.span
        self._note(name.span, symbols.local(variable, name.span))

    def statement(self, scope: Scope, node: syntax.Statement) -> None:
        super().statement(scope, node)
        model = scope.model
        match node:
            case syntax.Let(name=made) | syntax.Choose(name=made) | syntax.For(items=syntax.Query(name=made)):
                if made:
                    self._last_made[made.id] = self._lets[node.span] = made.span
            case syntax.Invoke(callee=(syntax.Name() as name) | syntax.Call(callee=syntax.Name() as name)):
                is_verb = name is node.callee and name.id in VERBS and not VERBS[name.id][0].parameters
                routine = None if is_verb else model.effects.get(name.id)
                if isinstance(block := scope.names.get(name.id), Variable) and block.type == types.EFFECT:
                    self._note(name.span, lambda: symbols.local(block, self._origin(scope, block)))
                self._note(name.span, declared(routine) if routine else symbols.VERB_NAMES.get(name.id))
            case syntax.Verb(name=name, subject=subject):
                self._note(name.span, symbols.VERB_NAMES.get(name.id))
                if name.id in ("act", "window"):
                    self._note(subject.span, lambda: symbols.groups(model).get(subject.span.text))
            case syntax.End(scope=name):
                self._note(name.span, symbols.endings(model).get(name.id))
            case syntax.Delay(moment=moment) | syntax.Until(moment=moment):
                self._note(moment.event.span, lambda: symbols.beginnings(model).get(moment.event.id))
            case syntax.Bargain(partner=partner):
                if isinstance(outer := scope.names.get(partner.id), Variable):
                    self._partners[partner.span] = lambda: self._origin(scope, outer)
            case syntax.Labelled(label=label):
                if routine := scope.routine:
                    self._note(label.span, lambda: self._event(model, f"{routine.id}.{label.id}"))
            case (  # every name in these is in an expression
                syntax.Invoke() | syntax.Assign() | syntax.Require() | syntax.Return() | syntax.Stop() | syntax.If()
                | syntax.While() | syntax.Repeat() | syntax.As() | syntax.May() | syntax.Branches() | syntax.Best()
                | syntax.AtOnce() | syntax.Simultaneous()
            ):  # fmt: skip
                pass
            case _:
                assert_never(node)
        if isinstance(node, syntax.Let | syntax.Assign):
            callee = node.value.callee if isinstance(node.value, syntax.Call) else node.value
            if isinstance(callee, syntax.Name) and callee.id in model.effects:
                if not any(callee.id in table for table in (model.names, scope.names, FUNCTIONS)):
                    self._note(callee.span, declared(model.effects[callee.id]))

    def expression(self, scope: Scope, node: syntax.Expression, expected: Type | None) -> None:
        super().expression(scope, node, expected)
        model = scope.model
        match node:
            case syntax.Name() if node.id.isidentifier():
                self._note(node.span, self._plain(scope, node, expected) or _called(model, node.id))
            case syntax.Call(callee=syntax.Name(id="every"), arguments=[kind]) if kind.span.text in model.kinds:
                self._note(kind.span, declared(model.kinds[kind.span.text]))
            case syntax.Call(callee=syntax.Name(id="during"), arguments=[event]):
                self._note(event.span, lambda: self._event(model, event.span.text))
            case syntax.Call(callee=syntax.Name(id="caused_by"), arguments=[event]):
                self._note(event.span, lambda: symbols.causes(model).get(event.span.text))
            case syntax.Call(callee=syntax.Name() as name):
                self._note(name.span, _called(model, name.id))

    def _event(self, model: Model, name: str) -> Symbol | None:
        self._events = self._events or symbols.events(model, "after")
        return self._events.get(name)

    def _plain(self, scope: Scope, name: syntax.Name, expected: Type | None) -> Referent:
        """Ask the checker itself, since the expected type decides between a local, a member and a component."""
        term, named = None, scope.names.get(name.id)
        with suppress(RulesError):
            term = names.plain_name(scope, name, expected)
        if isinstance(term, typed_ast.Constant) and term.type.kind == "enum" and term.value == name.id:
            return symbols.members_or_components(scope.model, term.type.declaration).get(name.id)
        if isinstance(named, Variable):
            if named.type.kind == "broken" and named not in self._bound_at and name.id in self._last_made:
                made = self._bound_at[named] = self._last_made[name.id]
                self._note(made, symbols.local(named, made))
            return lambda: symbols.local(named, self._origin(scope, named))
        if isinstance(named, typed_ast.Member):  # a scenario's `let`
            return symbols.local(Variable(name.id, (term or named).type), self._lets.get(named.span))
        if named:
            return Symbol("seat", name.id)
        component = scope.model.components.get(name.id)
        is_component = isinstance(term, typed_ast.Copy) or not _called(scope.model, name.id)
        return declared(component) if component and is_component else None

    def _origin(self, scope: Scope, variable: Variable) -> Span | None:
        """Where a local is defined. The parameters of an ability or a card's effect are defined by its event."""
        routine = scope.routine
        if (bound_at := self._bound_at.get(variable)) in self._partners:
            return self._partners[bound_at]()
        if variable in self._bound_at or routine is None or variable not in routine.parameters:
            return self._bound_at.get(variable)
        own = routine.component.routines.items() if routine.component else ()
        dispatcher = next((field.dispatcher for field, body in own if body is routine), None)
        event = dispatcher.event if dispatcher else event_of(scope.context, routine.node)
        originals = (other for other in event.parameters if other.name == variable.name) if event else ()
        return next((self._bound_at.get(other) for other in originals), None)

    def member(self, scope: Scope, subject: Term, name: syntax.Name) -> None:
        self._note(name.span, stored_members(scope, subject).get(name.id) or _called(scope.model, name.id))

    def quality(self, scope: Scope, subject: Term, name: syntax.Name) -> None:
        self._note(name.span, qualities(scope, subject).get(name.id))

    def cell(self, board: Board, key: syntax.Expression) -> None:
        self._note(key.span, symbols.cells(board).get(key.span.text))


def _with_parameters(model: Model) -> Iterator[Routine]:
    yield from (one for one in (*model.names.values(), *model.effects.values()) if isinstance(one, Routine))
    for holder in model.holders:
        yield from (f.dispatcher for f in holder.attributes.values() if isinstance(f, Field) and f.dispatcher)


def _called(model: Model, name: str) -> Symbol | None:
    return declared(model.names[name]) if name in model.names else symbols.FUNCTION_NAMES.get(name)


def stored_members(scope: Scope, subject: Term) -> symbols.Names:
    """The fields and state that can follow a dot, without the functions and values that can."""
    model, type_ = scope.model, subject.type
    if type_.kind == "record":
        return symbols.parts(type_.declaration)
    if isinstance(subject, typed_ast.Call) and subject.routine is model.game_scoring.total:
        return symbols.scoring_lines(model)
    if isinstance(subject, typed_ast.Constant) and type_.kind == "list" and type_.item.kind == "enum":
        return symbols.members(type_.item.declaration)
    if type_.kind == "player":
        return symbols.all_declared(one for one in model.named(Attribute).values() if names.is_a_seats(one))
    if type_.kind == "bundle":
        return symbols.all_declared(model.resources)
    if type_.kind == "zone" and type_.declaration and type_.declaration.by:
        return symbols.words(["key"])
    return {name: declared(found[0]) for name, found in names.attributes_of(model, type_).items()}


def qualities(scope: Scope, subject: Term) -> symbols.Names:
    """What can follow `is`, other than a function or a value."""
    model, type_ = scope.model, subject.type
    found = symbols.words(["empty", "full"] if type_.kind in ("zone", "cell", "board", "list", "bundle") else [])
    if type_.kind == "piece":
        kinds = list(type_.declaration.family) if type_.declaration else list(model.kinds.values())
        found |= symbols.all_declared([*(one for kind in kinds for one in kind.components), *kinds])
    for name, attributes in names.attributes_of(model, type_).items():
        if getattr(attributes[0], "type", type_).kind == "truth" or name in found:
            found[name] = declared(attributes[0])
    if isinstance(type_.declaration, Enum) and type_.kind == "enum":
        found |= symbols.members_or_components(model, type_.declaration)
    return found | symbols.words(["none"])
