"""Checks effects. An error costs only its own line: the rest of the block is still checked."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Self, assert_never

from rulewright.builtins import FUNCTIONS, VERBS, Builtin
from rulewright.diagnostics import RulesError, Span, closest, listed
from rulewright.language import syntax
from rulewright.language.mistakes import advice_on_habit
from rulewright.model import choices, conversions, moments, names, steps, together, typed_ast, types
from rulewright.model.context import Scope
from rulewright.model.declarations import Field, Resource, Routine, StateVariable, Variable, new_me
from rulewright.model.expressions import ExpressionChecker
from rulewright.model.procedure_calls import with_calls_first
from rulewright.model.signatures import Given, match_arguments
from rulewright.model.typed_ast import Block, Statement, Term
from rulewright.model.types import Type
from rulewright.packs.nodes import Node

_IN_A_VALUE = (syntax.Let, syntax.Assign, syntax.Return, syntax.Stop, syntax.If, syntax.For, syntax.While,
               syntax.Repeat, syntax.As)  # fmt: skip
_CAN_WIDEN = ("none", "list", "piece", "cell", "zone", "player")
_OFFERING_VERBS = ("act", "window")


class StatementChecker(ExpressionChecker):
    def block(self, block: syntax.Block) -> Block:
        checked: list[Statement] = []
        for position, statement in enumerate(block):
            try:
                for line in with_calls_first(statement, self._is_a_procedure_call):
                    checked += self.statement(line)
                if isinstance(statement, syntax.Let):
                    self._infer_type(statement.name.id, block[position + 1 :])
            except RulesError as error:
                self.scope.context.report.add(*error.diagnostics)
                failed = statement.statement if isinstance(statement, syntax.Labelled) else statement
                if isinstance(failed, syntax.Let | syntax.Choose):
                    self.scope.names[failed.name.id] = Variable(failed.name.id, types.BROKEN)
        return tuple(checked)

    def _is_a_procedure_call(self, node: syntax.Expression) -> bool:
        callee, model = node.callee if isinstance(node, syntax.Call) else node, self.model
        if self.scope.is_pure or not isinstance(callee, syntax.Name) or not (routine := model.effects.get(callee.id)):
            return False
        others = (model.names, self.scope.names, model.components, model.enums_by_member, FUNCTIONS)
        return bool(routine.result or routine.returns_something) and not any(callee.id in known for known in others)

    def _infer_type(self, name: str, rest: syntax.Block) -> None:
        """After `let found = []` or `let pile = deck`, later assignments widen the type. Lines before those may need
        the wider type, so the rest of the block is first checked in a dry run."""
        context, named = self.scope.context, self.scope.names[name]
        can_widen = context.inferred is None and named.type.kind in _CAN_WIDEN
        if can_widen and syntax.sets_name(rest, name):
            StatementChecker(replace(self.scope.inner(), context=context.dry_run(named), returns=[])).block(rest)

    def nested(self, block: syntax.Block, in_loop: bool = False) -> Block:
        scope = self.scope.inner()
        scope.in_loop |= in_loop
        return StatementChecker(scope).block(block)

    def header(self, node: syntax.Expression, wanted: Type) -> Term:
        """Check the formula that opens a block. An error in it is recorded, so that the block is still checked."""
        with self.scope.context.report.recovering():
            return self.typed(node, wanted)
        return typed_ast.Constant(node.span, wanted, None)

    def statement(self, node: syntax.Statement) -> Sequence[Statement]:
        span = node.span
        if listener := self.scope.context.listener:
            listener.statement(self.scope, node)
        if self.scope.is_pure and (not isinstance(node, _IN_A_VALUE) or getattr(node, "in_any_order", False)):
            raise _changes_the_game(span)
        match node:
            case syntax.Let():
                return self.let(node)
            case syntax.Assign():
                return self.assign(node)
            case syntax.Invoke():
                return self.run(node)
            case syntax.Verb():
                return [self.verb(node)]
            case syntax.Labelled():
                return steps.labelled(self, node)
            case syntax.Require():
                reason = self.text(node.reason) if node.reason else None
                return [typed_ast.Require(span, self.typed(node.condition, types.TRUTH), reason)]
            case syntax.Return():
                return [self.return_(node)]
            case syntax.End():
                self.model.has_early_ends |= node.scope.id != "game" or not self.model.ends_abruptly
                return [typed_ast.End(span, self.scope_named(node.scope.id, node.scope.span))]
            case syntax.Delay():
                return [
                    moments.delayed(self, node.moment, StatementChecker(self.scope.detached()).block(node.body), span)
                ]
            case syntax.Until():
                return moments.until(self, node)
            case syntax.Simultaneous():
                return [together.simultaneous(self, node)]
            case syntax.Bargain():
                return together.bargain(self, node)
            case syntax.AtOnce():
                return [self.at_once(node)]
            case syntax.Best():
                formula = self.header(node.formula, types.NUMBER)
                body = StatementChecker(self.scope.detached()).block(node.body)
                return [typed_ast.Best(span, self.scope.player(span), formula, body)]
            case syntax.Stop():
                if not self.scope.in_loop:
                    hint = "To leave the effect, write `return`."
                    raise RulesError.at(span, "misplaced", "`stop` leaves a loop, and there is none here.", hint)
                return [typed_ast.Stop(span)]
            case syntax.If():
                return [self.if_(node)]
            case syntax.While():
                return [typed_ast.While(span, self.header(node.condition, types.TRUTH), self.nested(node.body, True))]
            case syntax.Repeat():
                return [typed_ast.Repeat(span, self.header(node.times, types.NUMBER), self.nested(node.body, True))]
            case syntax.As():
                player = new_me()
                switch = typed_ast.Let(span, player, self.header(node.player, types.PLAYER))
                return [switch, *StatementChecker(replace(self.scope.inner(), me=player)).block(node.body)]
            case syntax.Choose():
                return [choices.choose(self, node)]
            case syntax.May():
                return [choices.may(self, node)]
            case syntax.For():
                return [choices.for_(self, node)]
            case syntax.Branches():
                return [choices.branches(self, node)]
        assert_never(node)

    def possible(self, node: syntax.Possible) -> Term:
        scope = replace(self.scope.inner(), is_pure=False, returns=[])
        return typed_ast.Possible(node.span, types.TRUTH, scope.player(node.span), self.within(scope).block(node.block))

    def apart(self, block: syntax.Block, me: Variable, what: str) -> Block:
        """A block that runs at another time, for a player who is only known then."""
        scope = replace(self.scope.detached(), me=me)
        body = StatementChecker(scope).block(block)
        if scope.returns:
            raise RulesError.at(scope.returns[0].span, "misplaced", f"`return` cannot leave {what}.")
        return body

    def effect_value(self, me: Variable, body: Block, span: Span) -> typed_ast.EffectValue:
        self.model.effect_values.append(typed_ast.EffectValue(span, types.EFFECT, me, body))
        return self.model.effect_values[-1]

    def at_once(self, node: syntax.AtOnce) -> Statement:
        scope = replace(self.scope.inner(), in_loop=False, returns=[])
        self.model.has_at_once, body = True, StatementChecker(scope).block(node.body)
        if scope.returns:
            message = "`return` cannot leave an `at once` block, whose abilities have still to run."
            raise RulesError.at(scope.returns[0].span, "misplaced", message, "Put it after the block.")
        return typed_ast.AtOnce(node.span, body)

    def if_(self, node: syntax.If) -> Statement:
        if node.condition:
            condition = self.header(node.condition, types.TRUTH)
            return typed_ast.If(node.span, condition, self.nested(node.then), self.nested(node.otherwise))
        if self.scope.is_pure:
            raise _changes_the_game(node.span)
        then = self.nested(node.then)
        possible = typed_ast.Possible(node.span, types.TRUTH, self.scope.player(node.span), then)
        return typed_ast.If(node.span, possible, then, self.nested(node.otherwise))

    def scope_named(self, name: str, span: Span) -> str:
        phases = ["turn", *(key for key, routine in self.model.effects.items() if routine.role == "phase")]
        if name not in phases:
            self.scope.context.unknown(name, span, "There is no phase named", phases)
        return name

    def return_(self, node: syntax.Return) -> Statement:
        declared = self.scope.routine.result if self.scope.routine else None
        value = None
        if node.value:
            value = self.typed(node.value, declared) if declared else conversions.storable(self.check(node.value))
        self.scope.returns.append(typed_ast.Return(node.span, value))
        return self.scope.returns[-1]

    def _result_of(self, node: syntax.Expression, expected: Type | None) -> tuple[list[Statement], Term]:
        """Check the right side of `=`, the only expression that may call a procedure. That call is a statement."""
        callee = node.callee if isinstance(node, syntax.Call) else node
        name = callee.id if isinstance(callee, syntax.Name) else ""
        is_shadowed = name in self.model.names or name in self.scope.names or self._means_a_function(name)
        if name not in self.model.effects or is_shadowed:
            return [], conversions.storable(self.check(node, expected))
        if self.scope.is_pure:
            raise _changes_the_game(node.span)
        routine = self.model.effects[name]
        self.scope.context.finish(routine)
        if routine.result is None and routine.stage == "checked":
            raise RulesError.at(node.span, "wrong-type", f"`{name}` gives nothing back.", "End it with `return VALUE`.")
        given = node.arguments if isinstance(node, syntax.Call) else ()
        call = self.value(routine, self.scope.player(node.span), given, node.span)
        result = Variable("result", call.type)
        before: list[Statement] = [*_roll_guard(call), typed_ast.Perform(node.span, call, result)]
        return before, typed_ast.Local(node.span, call.type, result)

    def _means_a_function(self, name: str) -> bool:
        """A procedure that gives something back takes the place of a built-in function of its name."""
        routine = self.model.effects.get(name)
        return name in FUNCTIONS and not (routine and routine is not self.scope.routine and routine.returns_something)

    def let(self, node: syntax.Let) -> list[Statement]:
        before, value = self._result_of(node.value, None)
        variable = self.scope.declare(node.name, value.type)
        if not self.scope.keeps_lets:
            return [*before, typed_ast.Let(node.span, variable, value)]
        kept = StateVariable(f"({node.name.id})", Node("", node.span), is_a_scenarios=True, type=value.type)
        self.model.attributes.append(kept)
        target = self.scope.names[node.name.id] = typed_ast.Member(node.span, value.type, kept, None)
        return [*before, typed_ast.Store(node.span, target, value)]

    def assign(self, node: syntax.Assign) -> list[Statement]:
        target = self._target(node.target)
        if target.type.kind == "family":
            raise conversions.mismatch(target, "one of its members")
        before, value = self._result_of(node.value, target.type)
        if isinstance(target, typed_ast.Local) and target.variable in self.scope.outer:
            message = f"{conversions.quoted(target)} was made outside this block, which runs apart and cannot set it."
            raise RulesError.at(target.span, "read-only", message, "Keep it in state instead.")
        if isinstance(target, typed_ast.Local) and not target.variable.is_fixed:
            variable = target.variable
            variable.is_set_again = True
            if variable.type in types.UNDECIDED or variable is self.scope.context.inferred:
                variable.type = _widened(variable.type, value)
            variable.type = variable.type.or_none(value.type.maybe)
            return [*before, typed_ast.Let(node.span, variable, self.typed(value, variable.type))]
        if self.scope.is_pure:
            raise _changes_the_game(node.span)
        if isinstance(target, typed_ast.Apply) and target.builtin.setter:
            self.model.kinds_given_owners.add(target.arguments[0].type.declaration)
        elif not isinstance(target, typed_ast.Member) or not isinstance(state := target.attribute, StateVariable):
            hint = "Only state, counters, a piece's `owner` and names made by `let` can be. Pieces change by `move`."
            raise RulesError.at(target.span, "read-only", f"{conversions.quoted(target)} cannot be set.", hint)
        elif isinstance(state, Resource) and state.lies_on and target.holder and target.holder.type.kind == "player":
            hint = f"Use `gain` or `lose`, or set it on one piece: `PIECE.{state.id} = 1`."
            raise RulesError.at(target.span, "read-only", f"`{state.id}` lies on pieces.", hint)
        elif target.type in types.UNDECIDED:
            state.type = _widened(target.type, value)
            target = replace(target, type=state.type)
        return [*before, typed_ast.Store(node.span, target, self.typed(value, target.type))]

    def _target(self, node: syntax.Expression) -> Term:
        if isinstance(node, syntax.Name) and node.id not in self.model.names:
            if names.plain_name(self.scope, node, None) is None:
                near = closest(node.id, [*self.scope.names, *self.model.names])
                hint = f"For a new name, write `let {node.id} = ...`. To keep it between effects, put it under `state`."
                self.scope.context.unknown(node.id, node.span, "There is nothing named", filter(None, [near]), hint)
        return _unguarded(self.check(node))

    def run(self, node: syntax.Invoke) -> Sequence[Statement]:
        span, me = node.span, self.scope.player(node.span)
        callee = node.callee.callee if isinstance(node.callee, syntax.Call) else node.callee
        given: Sequence[Given] = node.callee.arguments if isinstance(node.callee, syntax.Call) else ()
        if node.body:
            self._check_takes_a_block(callee)
            body = self.apart(node.body, runner := new_me(), "a block that is given to a procedure")
            given = [*given, self.effect_value(runner, body, span)]
        if isinstance(callee, syntax.Dotted):
            return self._run_field(callee, given, span)
        if not isinstance(callee, syntax.Name):
            raise RulesError.at(span, "no-effect", "This line does nothing.")
        if (block := self.scope.names.get(callee.id)) and block.type == types.EFFECT and not given:
            return [typed_ast.RunEffect(span, me, self.check(callee))]
        routine, forms = self.model.effects.get(callee.id), VERBS.get(callee.id, [])
        if forms and not forms[0].parameters and callee is node.callee and not given:
            return [typed_ast.Do(span, forms[0], me, ())]
        if routine and routine.role == "phase" and not given:
            routine = self.model.entries[routine.id]
        if routine:
            return [self.perform(routine, given, span)]
        if forms or callee.id in _OFFERING_VERBS:
            example = forms[0].example if forms else f"{callee.id} GROUP"
            raise RulesError.at(span, "wrong-arguments", f"`{callee.id}` is written like `{example}`.")
        if callee.id in self.model.names or callee.id in self.scope.names or callee.id in FUNCTIONS:
            raise RulesError.at(span, "no-effect", f"`{callee.id}` is a value, so this line does nothing.")
        known = [*self.model.effects, *VERBS, "return", "stop"]
        hint = "To leave a loop, write `stop`." if callee.id == "break" else advice_on_habit(callee.id)
        return self.scope.context.unknown(callee.id, callee.span, "There is no procedure or action named", known, hint)

    def _check_takes_a_block(self, callee: syntax.Expression) -> None:
        routine = self.model.effects.get(callee.id) if isinstance(callee, syntax.Name) else None
        if routine and [one.type for one in routine.parameters[-1:]] != [types.EFFECT]:
            hint = "Give it one as the last of its `takes`, such as `then: effect`, or leave the colon out."
            raise RulesError.at(callee.span, "wrong-arguments", f"`{routine.id}` takes no block.", hint)

    def perform(self, routine: Routine, given: Sequence[Given], span: Span) -> Statement:
        arguments = self.arguments(routine.id, routine.parameters, given, span)
        return typed_ast.Perform(span, typed_ast.Call(span, types.NONE, routine, self.scope.player(span), arguments))

    def _run_field(self, callee: syntax.Dotted, given: Sequence[Given], span: Span) -> Sequence[Statement]:
        subject = self.check(callee.subject)
        if listener := self.scope.context.listener:
            listener.member(self.scope, subject, callee.name)
        field = names.attribute_named(self.scope, subject, callee.name)
        if not isinstance(field, Field) or field.style != "effect" or field.dispatcher is None:
            if subject.type.kind == "player" and callee.name.id in self.model.effects:
                hint = f"Write `as {subject.span.text}: {callee.name.id}`."
                raise RulesError.at(span, "no-effect", "An effect runs for another player under `as`.", hint)
            self.member(subject, callee.name, given, span)
            raise RulesError.at(span, "no-effect", f"`{callee.name.id}` is a value, so this line does nothing.")
        holder = names.as_holder(subject, field)
        piece = Variable("piece", holder.type.sure)
        local = typed_ast.local(subject.span, piece)
        call = self.perform(field.dispatcher, [local, *given], span)
        if holder.type.maybe:
            call = typed_ast.If(span, typed_ast.condition(span, "some", local), (call,), ())
        return [typed_ast.Let(span, piece, holder), call]

    def verb(self, node: syntax.Verb) -> Statement:
        name, span = node.name.id, node.span
        if name in _OFFERING_VERBS:
            groups = (self.group_named(syntax.spelled(node.subject), node.subject.span),)
            main, free = (groups, ()) if name == "act" else ((), groups)
            prompt = self.text(node.prompt) if node.prompt else None
            return typed_ast.Act(span, self.scope.player(span), main, free, prompt)
        if name not in VERBS:
            self._unknown_verb(node)
        if node.prompt:
            hint = "Use `tell` to say something."
            raise RulesError.at(node.prompt.span, "misplaced", f"`{name}` takes no prompt.", hint)
        phrases = dict.fromkeys(word.id for word, _ in node.phrases)
        forms = [form for form in VERBS[name] if [phrase for phrase, _ in form.parameters] == ["", *phrases]]
        if not forms and name in self.model.effects:
            self._unknown_verb(node)
        if not forms or len(phrases) < len(node.phrases):
            usage = listed(dict.fromkeys(f"`{form.signature.replace('list of ', '')}`" for form in VERBS[name]), "or")
            raise RulesError.at(span, "wrong-arguments", f"`{name}` is written {usage}.", advice_on_habit(span.text))
        form, given, _ = match_arguments(self, forms, [node.subject, *(value for _, value in node.phrases)], span)
        _check_target(form, given)
        action = typed_ast.Do(span, form, self.scope.player(span), given)
        # `gain`, `pay` and `lose` are events. If nothing hooks one, the compiler unwraps it again.
        return typed_ast.Announced(span, self.model.events[name], action) if name in steps.RESOURCE_VERBS else action

    def _unknown_verb(self, node: syntax.Verb) -> None:
        name = node.name.id
        if name in self.model.effects:
            message = f"`{name}` takes its values in brackets, with no space before them: `{name}(...)`."
            raise RulesError.at(node.span, "wrong-arguments", message)
        if name not in self.scope.context.unreadable and (advice := advice_on_habit(node.span.text)):
            raise RulesError.at(node.name.span, "unknown-name", f"There is no verb named `{name}`.", advice)
        if name == together.PROPOSE:
            raise RulesError.at(node.span, "misplaced", f"`{name}` is one of the lines directly under `bargain with`.")
        known = [*VERBS, *_OFFERING_VERBS, "choose", "require", "return", "end", "let"]
        hint = None if closest(name, known) else f"The verbs are {listed(sorted(VERBS))}."
        self.scope.context.unknown(name, node.name.span, "There is no verb named", known, hint)

    def group_named(self, name: str, span: Span) -> str:
        """An action, or a group of them."""

        def check() -> None:
            known = {group for offer in self.model.offers for group in offer.groups}
            declared = (phase.items_at("free") for phase in self.model.pack.section("phases").values())
            if name not in known and name not in (node.text for nodes in declared for node in nodes):
                self.scope.context.unknown(name, span, "There is no action or group of actions named", sorted(known))

        self.scope.context.later.append(check)
        return name

    def items(self, node: syntax.Query) -> tuple[typed_ast.Query, Self]:
        """The list of a loop or a `may choose`, and the checker for the block that can name its item."""
        assert node.name is not None
        inner = self.scope.inner()
        broken = typed_ast.Constant(node.span, types.BROKEN, ())
        query = typed_ast.Query(node.span, types.BROKEN, Variable(node.name.id, types.BROKEN), broken, None, None)
        with self.scope.context.report.recovering():
            query = self.query(node)
        inner.names[node.name.id] = query.variable
        return query, self.within(inner)


def _check_target(verb: Builtin, given: Sequence[Term]) -> None:
    """A place must be able to hold what a verb puts there."""
    moved = [pieces.type.inner or pieces.type for pieces in verb.given_as(given, "moved")]
    moved += [types.holdings(source.type) for source in verb.given_as(given, "source", "refilled")]
    for pieces, target in product(moved, verb.given_as(given, "target")):
        if target.type.kind != "list" and not conversions.comparable(pieces, held := types.holdings(target.type)):
            message = f"{conversions.quoted(target)} holds {held.noun} pieces, so it cannot take {pieces}."
            raise RulesError.at(target.span, "wrong-type", message)


def _widened(so_far: Type, value: Term) -> Type:
    """The type of a name, widened to take in a value that is put in it."""
    wider = types.common(so_far, (conversions.listed(value) if so_far.kind == "list" else value).type)
    return wider if wider and so_far.kind in ("none", wider.kind) else so_far


def _roll_guard(call: typed_ast.Call) -> Block:
    """The built-in `roll` has no source line for an error to point at, so its caller checks the number of sides."""
    if call.routine.event is None or call.routine.event.span is not None:
        return ()
    has_sides = typed_ast.condition(call.span, ">", call.arguments[0], typed_ast.number(call.span, 0))
    return (typed_ast.Require(call.span, has_sides, choices.words("A die needs at least one side.", call.span)),)


def _unguarded(target: Term) -> Term:
    """Reading through none gives none, but setting through it is a fault: drop the guard from the last step."""
    if not isinstance(target, typed_ast.IfSome):
        return target
    inner, subject = target.result, target.subject
    if isinstance(subject, typed_ast.Narrow):
        subject = replace(subject, or_none=False)
    subject = conversions.coerced(subject, subject.type.sure)
    if isinstance(inner, typed_ast.Member):
        return replace(inner, holder=names.holder_for(inner.attribute, subject))
    return replace(inner, arguments=(subject,)) if isinstance(inner, typed_ast.Apply) else target


def _changes_the_game(span: Span) -> RulesError:
    hint = "Move this to a procedure or an action."
    return RulesError.at(span, "side-effect", "A value only works something out; it cannot change the game.", hint)


def result_type(scope: Scope, body: Block) -> Type | None:
    """What a routine gives back, from its `return`s. It may be none if the routine can end without one."""
    shared = None
    for statement in scope.returns:
        if statement.value:
            widened = types.common(shared or statement.value.type, statement.value.type)
            if widened is None:
                raise conversions.mismatch(statement.value, shared)
            shared = widened
    if shared is None:
        return None
    return shared.or_none(not always_returns(body) or any(statement.value is None for statement in scope.returns))


def always_returns(body: Block) -> bool:
    match body[-1] if body else None:
        case typed_ast.Return():
            return True
        case typed_ast.If(then=then, otherwise=otherwise):
            return always_returns(then) and always_returns(otherwise)
        case typed_ast.While(condition=typed_ast.Constant(value=True)):
            return True
    return False
