"""A `pay`, `give`, `take` or `require` that no look-ahead protects.

An option is offered only if the move can be finished, but trying stops at the horizon: chance, another player's choice,
or what is hidden. A phase's own effect has no option before it at all. If the line fails there, the game stops with an
error. It is not reported after a choice, nor after an `if`, a `require` or a `gain` that concerns the same resource.
That may also be in a `before` rule, or in the `when`, `until` or `order` that leads to the line.
In the setup, what players start with counts too. Whether a `take` of a hidden resource can be done is never tried.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, partial

from rulewright.builtins import Effect
from rulewright.diagnostics import Span
from rulewright.lint.checks import Finding, Findings, ModelIndex
from rulewright.lint.inference import read_of_face
from rulewright.model import typed_ast
from rulewright.model.declarations import Resource, Routine, RuleEvent, StateVariable, Variable
from rulewright.model.entry_points import SETUP
from rulewright.model.walk import blocks_of, children, parts

BAD = """
actions:
  gamble: |
    let face = roll(6)
    pay face gold
    gain 3 wood
"""
GOOD = BAD.replace("pay face gold\n", "if possible:\n      pay face gold\n  ")


@dataclass(frozen=True)
class _TrialState:
    """What is known at one line of an effect."""

    horizon: Span | None
    """The line at which the look-ahead stopped, if it has: chance, a hidden read or another player's choice."""
    assured: frozenset[Resource] = frozenset()


def check(index: ModelIndex) -> Findings:
    reader = _Reader(index)
    for routine in index.inside:
        start = _TrialState(routine.span if routine.role in ("phase", "turn") else None, reader.tested_first(routine))
        reader.block(routine.body, reader.hooks(routine.event, "before", start), routine)
    return reader.found.values()


def _hidden_read(index: ModelIndex, statement: typed_ast.Statement) -> Span | None:
    """Where the line itself reads the face of a piece in a zone that nobody sees, or state that nobody sees."""
    line = statement.action if isinstance(statement, typed_ast.Announced) else statement
    for part in parts(*(child for child in children(line) if isinstance(child, typed_ast.Term))):
        if isinstance(part, typed_ast.Member) and type(part.attribute) is StateVariable and _is_unseen(part):
            return part.span
        if isinstance(part, typed_ast.Term) and (piece := read_of_face(part)):
            sources = index.flow.sources([piece], ("piece", "zone"))
            if any(_is_unseen(one) and one.span.line == part.span.line for one in sources):
                return part.span
    return None


def _is_unseen(term: typed_ast.Term) -> bool:
    return isinstance(term, typed_ast.Member) and term.attribute.audience == "nobody"


def _is_kept_secret(resource: Resource) -> bool:
    return resource.audience in ("owner", "nobody") and not resource.announced


def _resources_read(index: ModelIndex, formula: typed_ast.Term) -> frozenset[Resource]:
    sources = index.flow.sources([formula])
    reads_any = any("resource" in one.builtin.roles for one in sources if isinstance(one, typed_ast.Apply))
    if reads_any or any(isinstance(one, typed_ast.Possible) for one in sources):
        return frozenset(index.model.resources)
    read = (one.attribute for one in sources if isinstance(one, typed_ast.Member))
    return frozenset(one for one in read if isinstance(one, Resource))


def _with_exchanges(index: ModelIndex, paid: set[Resource]) -> set[Resource]:
    """With what can be paid in their place."""
    ways = (way for one in index.model.resources if not paid.isdisjoint(one.counted) for way in one.exchanges)
    names = {name for way in ways for amounts in way.price for name, _ in amounts}
    return paid | {one for resource in index.model.resources if resource.id in names for one in resource.counted}


def _entry_conditions(index: ModelIndex) -> dict[Routine, list[typed_ast.Term]]:
    """The formulas that decide whether a routine runs, and for whom."""
    found: dict[Routine, list[typed_ast.Term]] = defaultdict(list)
    for name, entry in index.model.entries.items():
        tests = (part.condition for part in index.inside[entry] if isinstance(part, typed_ast.If))
        found[index.model.effects[name]] += tests
    for turns in index.every(typed_ast.Turns):
        found[turns.turn] += [*found[index.home[turns]], *filter(None, (turns.order, turns.until))]
    for event, hook in index.hooks:
        if hook.timing == "instead" and hook.ability.condition and not hook.ability.component:
            for routine in (one for one in index.inside if one.event is event):
                found[routine] += _results_of(hook.ability.condition)
        found[hook.routine] += _results_of(hook.ability.condition)
    return found


def _results_of(formula: Routine | None) -> list[typed_ast.Term]:
    return [one.value for one in (formula.body if formula else ()) if isinstance(one, typed_ast.Return) and one.value]


def _actor(statement: typed_ast.Statement) -> Variable | None:
    me = getattr(statement.action if isinstance(statement, typed_ast.Announced) else statement, "me", None)
    return me.variable if isinstance(me, typed_ast.Local) else None


def _is_a_proposer(variable: Variable) -> bool:
    """Only a bargain changes who `me` is."""
    return variable.is_fixed and variable.is_set_again


class _Reader:
    def __init__(self, index: ModelIndex) -> None:
        self.index = index
        self.found: dict[Span, Finding] = {}
        self._after: dict[tuple[Routine, bool, frozenset[Resource], typed_ast.EffectValue | None], _TrialState] = {}
        self._given: list[typed_ast.EffectValue] = []
        """The blocks that the procedures being read were called with, innermost last."""
        self._runners = {block.variable for block in index.every(typed_ast.EffectValue)}
        self._runners |= {let.variable for let in index.every(typed_ast.Let) if _is_a_proposer(let.variable)}
        """In their blocks, these take the place of the routine's `me`."""
        # A procedure is read again for each position from which it is called.
        self._hidden_read = cache(partial(_hidden_read, index))
        self._resources_read = cache(partial(_resources_read, index))
        self._entry_conditions = _entry_conditions(index)

    def tested_first(self, routine: Routine) -> frozenset[Resource]:
        is_setup = routine.id.partition(".")[0] == SETUP
        started = (one for one in self.index.model.resources if is_setup and one.start > one.least)
        return frozenset(started).union(*map(self._resources_read, self._entry_conditions[routine]))

    def hooks(self, event: RuleEvent | None, timing: str, at: _TrialState) -> _TrialState:
        """Any ability may end the look-ahead. Only a rule that always runs can guard a payment."""
        for hook in (hook for hook in event.hooks if hook.timing == timing) if event else ():
            ability, after = hook.ability, self.called(hook.routine, _TrialState(None))
            is_certain = not (ability.component or ability.condition or ability.limit or ability.optional)
            at = _TrialState(at.horizon or after.horizon, at.assured | after.assured if is_certain else at.assured)
        return at

    def block(self, block: typed_ast.Block, at: _TrialState, routine: Routine) -> _TrialState:
        asked_another = None
        for statement in block:
            actor = _actor(statement)
            is_own = actor is routine.me or actor in self._runners
            if asked_another and is_own:
                at, asked_another = replace(at, horizon=asked_another), None
            at = self.statement(statement, at, routine)
            if isinstance(statement, typed_ast.Choose | typed_ast.May | typed_ast.Branches) and not is_own:
                asked_another = statement.span
        return replace(at, horizon=asked_another or at.horizon)

    def statement(self, statement: typed_ast.Statement, at: _TrialState, routine: Routine) -> _TrialState:
        if not at.horizon and (unseen := self._hidden_read(statement)):
            at = replace(at, horizon=unseen)
        match statement:
            case typed_ast.Choose():
                return replace(at, horizon=statement.span if statement.manner == "at random" else None)
            case typed_ast.Perform():
                return self.perform(statement, at)
            case typed_ast.Announced():
                done = self.verb(statement.action, self.hooks(statement.event, "before", at))
                return self.hooks(statement.event, "after", done)
            case typed_ast.Labelled(hooked=typed_ast.Hooked(event=event)):
                return self.hooks(event, "after", self.block(statement.body, self.hooks(event, "before", at), routine))
            case typed_ast.Do():
                return self.verb(statement, at)
            case typed_ast.Require():
                if statement.span.text.startswith("require"):  # the checker adds one of its own before a roll
                    self.note(statement, at)
                return self.knowing(statement.condition, at)
            case typed_ast.If(condition=typed_ast.Possible()) | typed_ast.May():
                is_chosen = isinstance(statement, typed_ast.May)
                self.block(statement.otherwise, replace(at, horizon=None) if is_chosen else at, routine)
                after = self.block(statement.then, replace(at, horizon=None), routine)
                return replace(at, horizon=after.horizon or at.horizon)
            case typed_ast.If() | typed_ast.While():
                at = self.knowing(statement.condition, at)
                ends = [self.block(body, at, routine) for body in blocks_of(statement)]
                return replace(at, horizon=next((end.horizon for end in ends if end.horizon), at.horizon))
            case typed_ast.Branches() | typed_ast.Act() | typed_ast.Best():
                for branch in getattr(statement, "branches", ()):
                    known = self.knowing(branch.condition, at) if branch.condition else at
                    self.block(branch.body, replace(known, horizon=None), routine)
                return replace(at, horizon=None)
            case typed_ast.Delay():
                if not self.index.model.forgives_delays:
                    self.block(
                        statement.body,
                        _TrialState(
                            at.horizon if statement.scope == "turn" and not statement.at_start else statement.span
                        ),
                        routine,
                    )
                return at
            case typed_ast.RunEffect() if self._given:
                given = self._given.pop()
                at = self.block(given.body, at, self.index.home[given])
                self._given.append(given)
                return at
            case typed_ast.Simultaneous():
                return replace(self.block(statement.body, at, routine), horizon=statement.span)
            case typed_ast.Plan():
                return self.block(statement.effect.body, replace(at, horizon=None), routine)
            case typed_ast.Store(target=typed_ast.Member(attribute=Resource() as resource)):
                return replace(at, assured=at.assured | {resource})
            case typed_ast.For(items=typed_ast.Query(condition=test)) | typed_ast.Repeat(times=test) if test:
                at = self.knowing(test, at)
            case typed_ast.Move() if routine.role == "phase":
                is_first = statement is routine.body[0]
                at = _TrialState(routine.span, at.assured if is_first else frozenset())
        for body in blocks_of(statement):
            at = self.block(body, at, routine)
        return at

    def perform(self, statement: typed_ast.Perform, at: _TrialState) -> _TrialState:
        callee = statement.call.routine
        if not callee.is_written and callee.id == "roll":
            return replace(at, horizon=statement.span)
        if callee.role != "procedure":
            return replace(at, horizon=None)
        given = next((one for one in statement.call.arguments if isinstance(one, typed_ast.EffectValue)), None)
        return self.hooks(callee.event, "after", self.called(callee, self.hooks(callee.event, "before", at), given))

    def called(self, callee: Routine, at: _TrialState, given: typed_ast.EffectValue | None = None) -> _TrialState:
        key = (callee, at.horizon is None, at.assured, given)
        if key not in self._after:
            outer, self._given = self._given, [*self._given, given] if given else []
            self._after[key] = at
            self._after[key] = self.block(callee.body, at, callee)
            self._given = outer
        return self._after[key]

    def verb(self, do: typed_ast.Do, at: _TrialState) -> _TrialState:
        flow = self.index.flow
        payers = do.verb.given_as(do.arguments, "payer")
        for amount in do.verb.given_as(do.arguments, "paid") if at.horizon or payers else ():
            paid = flow.resources_in([amount])
            if not self.knowing(amount, at).assured.isdisjoint(_with_exchanges(self.index, paid)):
                continue
            if payers and (hidden := sorted(one.id for one in paid if _is_kept_secret(one))):
                message = f"If they have too little `{hidden[0]}`, the game stops with an error."
                hint = f"`if possible:` cannot see it. Test `{payers[0].span.text}.{hidden[0]}` with `if`."
                self.found.setdefault(do.span, Finding(do.span, message, hint))
            self.note(do, at)
        assured = at.assured | flow.resources_in(do.verb.given_as(do.arguments, "gained"))
        if Effect.TURNS | Effect.ASKS in do.verb.effects:
            return _TrialState(None, assured)
        return _TrialState(do.span if Effect.CHANCE in do.verb.effects else at.horizon, assured)

    def knowing(self, formula: typed_ast.Term, at: _TrialState) -> _TrialState:
        """A formula that reads a resource is assumed to guard the payment of it."""
        return replace(at, assured=at.assured | self._resources_read(formula))

    def note(self, statement: typed_ast.Statement, at: _TrialState) -> None:
        if at.horizon:
            hint = "Put it under `if possible:` or `may:`. To take only what the player has, write `lose`."
            related = (("nothing is tried past this", at.horizon),)
            finding = Finding(statement.span, "If this fails, the game stops with an error.", hint, related)
            self.found.setdefault(statement.span, finding)
