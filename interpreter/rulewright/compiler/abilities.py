"""Lowers the running of an event's abilities: whether each applies, in which order, and who is asked about it."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from rulewright import ir
from rulewright.builtins import piece_verbs
from rulewright.compiler import listeners as finding
from rulewright.compiler.listeners import CANDIDATES, LISTENERS, holder_of, hooks_of
from rulewright.compiler.lowerer import Lowerer, handles, is_running, marker, number_set
from rulewright.compiler.type_mapping import ir_type
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.ir.value_types import IrType
from rulewright.model import typed_ast
from rulewright.model.choices import sentence
from rulewright.model.declarations import Ability, Hook, RuleEvent
from rulewright.model.walk import parts
from rulewright.runtime import control, coverage, hooks
from rulewright.runtime.coverage import Stage

Operands = Sequence[ir.Expr]
"""The actor, and then the event's arguments."""
OPTION = vt.record_of(vt.NAME, vt.maybe(vt.PIECE))
"""An action or an ability as an option: its id, and its card if it has one."""
_NUMBER, _PIECE, _HOLDER = 3, 4, 5
_DECLINE = "no"


def uses_in(w: Lowerer, scope: str) -> ir.Column:
    column = w.layout.scratch(f"used in {scope}", vt.record_of(vt.NAME, vt.maybe(vt.PIECE), vt.maybe(vt.INT)))
    w.tables.unordered.add(column.base)
    return column


def _use(ability: Ability, piece: ir.Expr, holder: ir.Expr) -> ir.Expr:
    """A limit counts for each copy of a card, and otherwise for each player."""
    return ir.record(ability.full_id, piece, ir.NONE if ability.component else holder)


def is_used_up(w: Lowerer, ability: Ability, piece: ir.Expr, holder: ir.Expr) -> ir.Expr:
    assert ability.limit is not None
    used = op("occurrences", ir.load(uses_in(w, ability.limit.scope)), _use(ability, piece, holder))
    return op(">=", used, ability.limit.uses)


def count_use(w: Lowerer, ability: Ability, piece: ir.Expr, holder: ir.Expr) -> None:
    if ability.limit:
        uses = uses_in(w, ability.limit.scope)
        w.store(uses, op("concatenated", ir.load(uses), ir.list_(_use(ability, piece, holder))))


def count_stage(w: Lowerer, name: str, stage: Stage) -> None:
    if w.unit.counts_abilities:
        w.run(coverage.count_stage, name, stage)


def ask_whether(w: Lowerer, player: ir.Expr, prompt: Callable[[], ir.Expr]) -> ir.Var:
    traits = ir.QuestionTraits(form="truth", declinable=True, is_distinct=True)
    return w.ask(player, traits, lambda: ir.list_(ir.TRUE, ir.FALSE), prompt)


def if_applicable(
    w: Lowerer,
    candidate: ir.Expr,
    wanted: dict[int, Hook],
    given: Operands,
    apply: Callable[[Hook, Operands], None],
    is_rechecked: ir.Expr = ir.TRUE,
    others: dict[int, Callable[[], None]] | None = None,
) -> None:
    """`apply` gets the candidate's hook if it applies, and its routine's operands: the holder, the piece and `given`.

    An ability must still be active when it is due, but an `after` one may have heard its own card leave.
    """

    def arm(hook: Hook) -> None:
        ability = hook.ability
        card = ir.unchecked(piece) if ability.component else ir.NONE
        operands = (holder, card, *given)
        test = op("not", is_running(marker("rule", ability.full_id, card)))
        if ability.component and (hook.timing != "after" or ability.is_marked("other_than_this")):
            is_active = op("==", holder_of(w, ability.activity, card), holder)
            test = ir.both(test, ir.select(is_rechecked, is_active, ir.TRUE))
        if ability.limit:
            test = ir.both(test, op("not", is_used_up(w, ability, card, holder)))
        if condition := ability.condition:
            test = ir.both(test, ir.invoke(w.unit.routine(condition), *operands[: len(condition.parameters) + 1]))
        count_stage(w, ability.full_id, "met")
        with w.at(ability.span), w.when(test):
            count_stage(w, ability.full_id, "applied")
            apply(hook, operands)

    piece, holder = w.let(ir.field(candidate, _PIECE)), w.let(ir.field(candidate, _HOLDER))
    arms: dict[int, Callable[[], None]] = {number: partial(arm, hook) for number, hook in wanted.items()}
    w.switch(w.let(ir.field(candidate, _NUMBER)), arms | (others or {}))


class Runner:
    """Runs the abilities of one timing of an event.

    Its functions take the actor, the event's arguments, the result if `after` has one, the listeners, and whether those
    are to be checked again. They give that result; or for `instead`, a record of the outcome if one replaced the event.
    """

    def __init__(self, event: RuleEvent, timing: str) -> None:
        self.event, self.timing, self.hooks = event, timing, hooks_of(event, [timing])
        outcome = vt.maybe(ir_type(event.result))
        self.has_result = timing == "after" and event.result is not None
        self.given = [vt.INT, *(ir_type(one.type) for one in event.parameters), *[outcome] * self.has_result]
        self.result = (
            vt.maybe(vt.record_of(outcome)) if timing == "instead" else outcome if self.has_result else vt.NOTHING
        )

    def function(self, w: Lowerer) -> ir.Function:
        return self._function(w, "", [], self._write_all)

    def _function(self, w: Lowerer, part: str, more: list[IrType], write: Callable[[Lowerer], None]) -> ir.Function:
        name, signature = (
            f"{self.timing} {self.event.name}{part}",
            [*self.given, LISTENERS, vt.BOOL, *more, self.result],
        )
        return w.unit.function((self.event, name), name, w.span, signature, write)

    def _reactions(self, w: Lowerer) -> dict[int, dict[int, Hook]]:
        """The reactions of each priority, under a number that is no hook's."""
        by_priority: dict[int, dict[int, Hook]] = {}
        for number, hook in self.hooks.items():
            if finding.is_reaction(w, hook):
                by_priority.setdefault(hook.ability.priority, {})[number] = hook
        return dict(enumerate(by_priority.values(), len(self.event.hooks)))

    def _write_all(self, w: Lowerer) -> None:
        *given, listeners, _ = operands = w.function.parameters
        due = w.let(finding.enlisted(w, self.hooks, listeners, given[0]), CANDIDATES)
        for number, reactions in self._reactions(w).items():
            first, audiences = next(iter(reactions.values())), {hook.ability.by for hook in reactions.values()}
            entry = (
                0,
                first.ability.priority,
                number,
                audiences.pop() if len(audiences) == 1 else "anyone",
                False,
                True,
            )
            entry_type = vt.record_of(*[vt.INT] * 3, vt.NAME, vt.BOOL, vt.BOOL)
            chance = (_disguises(w, reactions), ir.Const(entry_type, entry), given[0])
            w.assign(due, op(hooks.with_chances_to_react, due, listeners, *chance))
        in_turn = self._function(w, " in turn", [CANDIDATES], self._write_in_turn)
        cards = {n: card for n, hook in self.hooks.items() if (card := hook.ability.component)}
        orderable = [number for number in cards if not self.hooks[number].ability.is_marked("fixed_order")]
        if sum(len(w.layout.copies[cards[number]]) for number in orderable) < 2:
            w.give_back(w.call(in_turn, *operands, due))
            return
        with w.while_(lambda: op("not", op("empty", due))):
            group = w.let(op(hooks.rivals, due, number_set(orderable)))
            with w.when(op(">", op("length", group), 1)):
                self._let_holder_pick(w, group, in_turn)
            w.assign(due, op("list -", due, group))
            outcome = w.call(in_turn, *operands, group)
            if self.timing == "instead":
                with w.when(op("some", outcome)):
                    w.give_back(outcome)
            elif self.has_result:
                w.assign(given[-1], outcome)
        w.give_back(given[-1] if self.has_result else ir.NONE)

    def _let_holder_pick(self, w: Lowerer, group: ir.Var, in_turn: ir.Function) -> None:
        """If the order can matter, cut the group down to the ability that its holder puts first."""
        order, operands = ir.Var(CANDIDATES), w.function.parameters
        run = w.define(w.thunk(lambda: ir.Closure(vt.BLOCK, (*operands, order), in_turn), order))
        firsts = w.let(op(control.worth_putting_first, group, run))
        with w.when(op("not", op("empty", firsts))):
            holder, prompt = ir.field(op("at", group, 0), _HOLDER), "Which of your abilities comes first?"
            picked = self._ask(w, holder, lambda: firsts, prompt, ir.QuestionTraits(form="action"))
            with w.each(firsts) as candidate, w.when(op("==", self._option(candidate), picked)):
                w.assign(group, ir.list_(candidate))

    def _option(self, candidate: ir.Expr) -> ir.Expr:
        names = {number: hook.ability.full_id for number, hook in self.hooks.items()}
        name = op("by_number", ir.const(names, vt.compound("map", vt.INT, vt.NAME)), ir.field(candidate, _NUMBER))
        return ir.record(name, ir.field(candidate, _PIECE))

    def _ask(
        self, w: Lowerer, holder: ir.Expr, candidates: Callable[[], ir.Expr], prompt: str, traits: ir.QuestionTraits
    ) -> ir.Var:
        def options() -> ir.Expr:
            found = w.let(ir.list_(), vt.list_of(OPTION))
            with w.each(candidates()) as candidate:
                w.extend(found, ir.list_(self._option(candidate)))
            return op("concatenated", found, ir.list_(ir.record(_DECLINE, ir.NONE))) if traits.declinable else found

        labels = {hook.ability.full_id: (_name_on_its_card(hook.ability),) for hook in self.hooks.values()}
        table, option = ir.const({_DECLINE: ("No",)} | labels, vt.compound("map", vt.NAME, vt.TEXT)), ir.Var(OPTION)
        label = w.thunk(lambda: op("by_name", table, ir.field(option, 0)), option)
        return w.ask(holder, traits, options, lambda: ir.phrase(prompt), label=label)

    def _write_in_turn(self, w: Lowerer) -> None:
        *given, _, is_rechecked, due = w.function.parameters

        def apply(hook: Hook, operands: Operands) -> None:
            holder, piece = operands[:2]
            with ExitStack() as blocks:
                if hook.ability.optional:
                    blocks.enter_context(w.no_fail())
                    blocks.enter_context(w.when(ask_whether(w, holder, lambda: _offer_of(hook.ability, piece))))
                elif self.timing != "before":
                    blocks.enter_context(w.when(ir.can_finish(holder, _effect(w, hook), *operands)))
                    blocks.enter_context(w.no_fail())
                self._fire(w, hook, operands)

        with w.each(due) as candidate:
            chances = {n: partial(self._react, w, candidate, hooks) for n, hooks in self._reactions(w).items()}
            if_applicable(w, candidate, self.hooks, given, apply, is_rechecked, dict(chances))
        w.give_back(given[-1] if self.has_result else ir.NONE)

    def _fire(self, w: Lowerer, hook: Hook, operands: Operands) -> None:
        outcome = w.call(_effect(w, hook), *operands)
        if self.timing == "instead":
            w.give_back(ir.record(outcome))
        elif self.has_result:
            w.assign(w.function.parameters[len(self.given) - 1], outcome)

    def _react(self, w: Lowerer, chance: ir.Var, reactions: dict[int, Hook]) -> None:
        """Whoever could have a reaction, for all that the others know, is asked. A card that is used is shown."""
        *given, listeners, is_rechecked, _ = w.function.parameters
        holder, used = w.let(ir.field(chance, _HOLDER)), w.let(ir.list_(), vt.list_of(OPTION))

        def usable() -> ir.Expr:
            found = w.let(ir.list_(), CANDIDATES)
            with w.each(op(hooks.reactions, listeners, finding.entries_of(w, reactions), chance, used)) as candidate:
                with w.when(op("not", op("in", self._option(candidate), used))):
                    if_applicable(
                        w, candidate, reactions, given, lambda *_: w.extend(found, ir.list_(candidate)), is_rechecked
                    )
            return found

        traits = ir.QuestionTraits(form="action", declinable=True, always_asked=True)
        has_several = len({hook.ability.component for hook in reactions.values()}) < len(reactions)
        with w.no_fail(), w.loop():
            is_plausible: ir.Expr = ir.FALSE
            for hook in reactions.values():
                is_plausible = ir.either(is_plausible, _is_plausible(w, hook, holder, given))
            could_have_one = ir.both(
                op("in", holder, op(hooks.hiding, listeners, _disguises(w, reactions))), is_plausible
            )
            could_have_more = op("not", op("empty", used)) if has_several else ir.FALSE
            w.leave_if(op("not", ir.either(could_have_one, could_have_more)))
            picked = self._ask(w, holder, usable, "Use the ability of a hidden card?", traits)
            w.leave_if(op("not", op("some", piece := w.let(ir.field(picked, 1)))))
            w.extend(used, ir.list_(picked))
            w.run(piece_verbs.reveal, piece)
            operands = (holder, ir.unchecked(piece), *given)
            arms = {hook.ability.full_id: partial(self._fire, w, hook, operands) for hook in reactions.values()}
            w.switch_by_name(ir.field(picked, 0), dict(arms))


def _disguises(w: Lowerer, reactions: dict[int, Hook]) -> ir.Expr:
    kinds = {hook.ability.component.kind for hook in reactions.values() if hook.ability.component}
    return number_set([piece for kind in kinds for piece in w.layout.lookalikes(kind)])


def _is_plausible(w: Lowerer, hook: Hook, holder: ir.Expr, given: Operands) -> ir.Expr:
    """Whether, as far as everyone knows, a hidden copy of the card could use this ability now."""
    copies, condition = w.layout.copies[hook.ability.component], hook.ability.condition
    is_hidden = op(hooks.is_any_hidden, handles(copies))
    own = condition.parameters[0] if condition else None
    if (
        not copies
        or not condition
        or any(isinstance(p, typed_ast.Local) and p.variable is own for p in parts(*condition.body))
    ):
        return is_hidden
    operands = (holder, ir.Const(vt.PIECE, copies[0]), *given)[: len(condition.parameters) + 1]
    test = w.define(w.thunk(lambda: ir.invoke(w.unit.routine(condition), *operands), ir.Var(vt.NOTHING), vt.BOOL))
    return ir.both(is_hidden, op(hooks.could_hold, test))


def _about(ability: Ability) -> str:
    return ability.own_label or (ability.component.text.strip() if ability.component else "")


def _name_on_its_card(ability: Ability) -> str:
    """Empty if the card's name is enough."""
    has_others = ability.component is not None and len(ability.component.abilities) > 1
    return ability.own_label or (sentence(ability.id) if has_others else "")


def _offer_of(ability: Ability, piece: ir.Expr) -> ir.Expr:
    about = _about(ability)
    if ability.component is None:
        return ir.phrase(f"{about or sentence(ability.id)}?")
    return ir.phrase("Use ", ("piece", piece), f"? ({about})" if about else "?")


def _effect(w: Lowerer, hook: Hook) -> ir.Function:
    def write(w: Lowerer) -> None:
        holder, piece, *_ = operands = w.function.parameters
        count_use(w, hook.ability, piece, holder)
        count_stage(w, hook.ability.full_id, "ran")
        with w.running(marker("rule", hook.ability.full_id, piece)):
            outcome = w.call(routine, *operands)
        w.give_back(outcome)

    routine = w.unit.routine(hook.routine)
    signature = [*(parameter.type for parameter in routine.parameters), routine.result]
    return w.unit.function((hook, "effect"), f"{routine.name} fired", hook.ability.span, signature, write)
