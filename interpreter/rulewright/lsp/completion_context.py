"""Records what could stand where the checker meets the marker that completion wrote at the cursor."""

from collections.abc import Callable

from rulewright.builtins import FUNCTIONS
from rulewright.diagnostics import Span
from rulewright.language import syntax
from rulewright.lsp import symbols
from rulewright.lsp.references import qualities, stored_members
from rulewright.lsp.retrying_listener import RetryingListener
from rulewright.lsp.symbols import Names, all_declared, of_sort, words
from rulewright.model import conversions, types
from rulewright.model.context import Scope
from rulewright.model.declarations import Board, Enum, Param, Resource, Routine, StateVariable, Variable, Zone
from rulewright.model.signatures import Bindings
from rulewright.model.typed_ast import Term
from rulewright.model.types import Type

MARKER = "zz_cursor_zz"
Ranked = list[Names]
"""The likeliest first."""


class CompletionContext(RetryingListener):
    def __init__(self) -> None:
        super().__init__()
        self.offer: Callable[[], Ranked] | None = None
        """Called when the check has ended, and every event and group is known."""
        self.start = 0
        """The column at which the name starts, if it may have dots in it; otherwise 0."""

    def _found(self, offer: Callable[[], Ranked], whole: Span | None = None) -> None:
        if self.offer is None:
            self.offer, self.start = offer, whole.column if whole else 0

    def statement(self, scope: Scope, node: syntax.Statement) -> None:
        super().statement(scope, node)
        if MARKER not in node.span.source_line:
            return
        model, here = scope.model, scope.inner()
        match node:
            case (
                syntax.Invoke(callee=syntax.Name(id=name) | syntax.Call(callee=syntax.Name(id=name)))
                | syntax.Verb(name=syntax.Name(id=name))
                | syntax.Assign(target=syntax.Name(id=name))
            ) if name == MARKER:
                self._found(lambda: _statements(here))
            case syntax.Verb(name=syntax.Name(id="act" | "window")) if node.subject.span.text == MARKER:
                self._found(lambda: [symbols.groups(model)])
            case syntax.End(scope=phase) if phase.id == MARKER:
                self._found(lambda: [symbols.endings(model)])
            case syntax.Delay(moment=moment) | syntax.Until(moment=moment) if MARKER in moment.event.id:
                known = symbols.endings if moment.is_end else symbols.beginnings
                self._found(lambda: [known(model)], moment.event.span)
            case syntax.Let(name=made) | syntax.Choose(name=made) | syntax.Labelled(label=made) if made.id == MARKER:
                self._found(list)
            case syntax.Let(value=syntax.Name(id=name)) if name == MARKER and not scope.is_pure:
                givers = [routine for routine in model.effects.values() if routine.role == "procedure"]
                self._found(lambda: [*values(here, None), all_declared(one for one in givers if one.result)])

    def binding(self, name: syntax.Name, variable: Variable) -> None:
        if name.id == MARKER:
            self._found(list)

    def expression(self, scope: Scope, node: syntax.Expression, expected: Type | None) -> None:
        super().expression(scope, node, expected)
        model = scope.model
        match node:
            case syntax.Name(id=name) | syntax.Call(callee=syntax.Name(id=name)) if name == MARKER:
                here = scope.inner()
                self._found(lambda: values(here, expected))
            case syntax.Call(callee=syntax.Name(id="every"), arguments=[kind]) if kind.span.text == MARKER:
                self._found(lambda: [all_declared(model.kinds.values())])
            case syntax.Call(callee=syntax.Name(id="during"), arguments=[event]) if MARKER in event.span.text:
                self._found(lambda: [symbols.events(model, "after")], event.span)
            case syntax.Call(callee=syntax.Name(id="caused_by"), arguments=[event]) if MARKER in event.span.text:
                self._found(lambda: [symbols.causes(model)], event.span)

    def member(self, scope: Scope, subject: Term, name: syntax.Name) -> None:
        if name.id == MARKER:
            self._found(lambda: [stored_members(scope, subject), _callable_on(scope, subject)])

    def quality(self, scope: Scope, subject: Term, name: syntax.Name) -> None:
        if name.id == MARKER:
            self._found(lambda: [qualities(scope, subject), _callable_on(scope, subject, "truth") | words(["not"])])

    def cell(self, board: Board, key: syntax.Expression) -> None:
        if key.span.text == MARKER:
            self._found(lambda: [symbols.cells(board)])


def _locals(scope: Scope) -> Names:
    named = ((name, one) for name, one in scope.names.items() if name.isidentifier())
    return {name: symbols.local(Variable(name, one.type), None) for name, one in named}


def _statements(scope: Scope) -> Ranked:
    starts = words(symbols.STATEMENT_WORDS)
    if scope.is_pure:
        return [starts, _locals(scope)]
    routines = all_declared(scope.model.effects.values())
    return [symbols.VERB_NAMES | starts, routines, _locals(scope), of_sort(scope.model, StateVariable)]


def values(scope: Scope, expected: Type | None) -> Ranked:
    model, wanted = scope.model, expected.kind if expected else None
    fitting: Names = {}
    if expected and wanted == "enum":
        fitting = symbols.members_or_components(model, expected.declaration)
    elif wanted in ("resource", "truth"):
        fitting = of_sort(model, Resource) if wanted == "resource" else words(["true", "false"])
    members = symbols.all_members(model)
    if scope.me is None:  # a constant, which cannot look at the game
        constants = of_sort(model, Param) | of_sort(model, Enum) | words(["player_count", "true", "false", "none"])
        places = all_declared(one for one in model.attributes if isinstance(one, Zone) and one.holder == "table")
        return [fitting, constants | of_sort(model, Resource), members, places]
    is_in_an_ability = scope.routine and scope.routine.hooked
    value_words = [word for word in symbols.VALUE_WORDS if is_in_an_ability or word not in ("cause", "caused_by")]
    return [
        fitting,
        _locals(scope),
        all_declared(model.names.values()),
        symbols.FUNCTION_NAMES | words([*value_words, *symbols.JOINING_WORDS, "if", "else", "for"]),
        all_declared(model.components.values()) | members,
    ]


def _callable_on(scope: Scope, subject: Term, result: str | None = None) -> Names:
    """`x.f` is also `f(x)`, and `other.f` is a value worked out for that player."""
    found: Names = {}
    for name, symbol in symbols.FUNCTION_NAMES.items():
        forms = (form for form in FUNCTIONS[name] if form.parameters and result in (None, form.result))
        if any(Bindings(scope, scope.model.span).accept(subject, form.parameters[0][1]) for form in forms):
            found[name] = symbol
    for one in scope.model.names.values():
        if isinstance(one, Routine) and result in (None, (one.result or types.BROKEN).kind):
            takes_it = one.parameters and conversions.converted(subject, one.parameters[0].type)
            if takes_it or subject.type.kind == "player":
                found[one.id] = symbols.declared(one)
    return found
