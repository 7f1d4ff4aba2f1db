"""An index of a model that has no errors, for the checks: its nodes by type and by routine, and its call graph."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar, cast

import networkx as nx

from rulewright.builtins import Builtin, Effect, Role
from rulewright.lint.dataflow import DataFlow
from rulewright.model import typed_ast
from rulewright.model.declarations import (
    Field,
    Hook,
    Model,
    Param,
    Resource,
    Routine,
    RuleEvent,
    StateVariable,
    Variable,
    Zone,
)
from rulewright.model.entry_points import GAME, SETUP
from rulewright.model.walk import Part, parts, triggered_by
from rulewright.packs.schema_keys import code_in

P = TypeVar("P", bound=Part)


class ModelIndex:
    def __init__(self, models: list[Model]) -> None:
        self.models = models
        """One for each number of players. Their effects differ only in constants, so most checks read the first."""
        self.model = models[0]
        self.inside = {routine: parts(*routine.body) for routine in dict.fromkeys(self._written())}
        self.home: dict[Part, Routine] = {}
        self._by_sort: dict[type, list[Part]] = defaultdict(list)
        for routine, found in self.inside.items():
            for part in found:
                self.home[part] = routine
                self._by_sort[type(part)].append(part)

    def every(self, sort: type[P]) -> list[P]:
        return [cast(P, part) for known, found in self._by_sort.items() if issubclass(known, sort) for part in found]

    def given_as(self, *roles: Role) -> dict[typed_ast.Term, typed_ast.Do | typed_ast.Apply]:
        """Each argument that has one of these roles in a built-in verb or function, with the call that it is in."""
        calls: list[tuple[Builtin, typed_ast.Do | typed_ast.Apply]] = [(do.verb, do) for do in self.every(typed_ast.Do)]
        calls += [(call.builtin, call) for call in self.every(typed_ast.Apply)]
        return {argument: call for builtin, call in calls for argument in builtin.given_as(call.arguments, *roles)}

    @cached_property
    def flow(self) -> DataFlow:
        return DataFlow(self.model, self.inside)

    @property
    def phases(self) -> list[Routine]:
        return [routine for routine in self.model.effects.values() if routine.role == "phase"]

    @property
    def hooks(self) -> list[tuple[RuleEvent, Hook]]:
        return [(event, hook) for event in self.model.events.values() for hook in event.hooks]

    @property
    def fields(self) -> list[Field]:
        return [one for holder in self.model.holders for one in holder.attributes.values() if isinstance(one, Field)]

    def _roots(self) -> Iterator[Routine]:
        """The entry points: routines that the interpreter runs without a call in the rules."""
        model = self.model
        yield from (model.entries[name] for name in (SETUP, GAME) if name in model.entries)
        yield from (*model.game_scoring.routines, *model.campaign_routines, *model.invariants.values())
        yield from (*model.advice, *filter(None, [model.any_time]))
        yield from (formula for resource in model.resources for formula in resource.formulas)
        yield from (kind.holder_rule for kind in model.kinds.values() if kind.holder_rule)

    def _written(self) -> Iterator[Routine]:
        model = self.model
        yield from self._roots()
        yield from (value for value in model.names.values() if isinstance(value, Routine))
        yield from (*model.effects.values(), *model.entries.values(), *(offer.routine for offer in model.offers))
        yield from (part.turn for phase in self.phases for part in phase.body if isinstance(part, typed_ast.Turns))
        yield from (field.dispatcher for field in self.fields if field.dispatcher)
        yield from (routine for component in model.components.values() for routine in component.routines.values())
        yield from (hook.routine for _, hook in self.hooks)
        yield from (ability.condition for ability in model.abilities if ability.condition)

    def started_by(self, part: Part) -> Iterable[Routine | RuleEvent]:
        match part:
            case typed_ast.Act():
                groups = {*part.main, *part.free}
                return [offer.routine for offer in self.model.offers if not groups.isdisjoint(offer.groups)]
            case typed_ast.Dispatch():
                return [one.routines[part.field] for one in part.field.components if part.field in one.routines]
            case typed_ast.RunEffect():
                return [one for inner in self._run_as_a_block(part) for one in self.started_by(inner)]
        return triggered_by(part)

    def _run_as_a_block(self, *found: Part) -> list[Part]:
        """The parts of the blocks that these can run, and of the blocks that those run, without the lines that do."""
        runs, inner = dict.fromkeys(part for part in found if isinstance(part, typed_ast.RunEffect)), []
        count = 0
        while count < (count := len(runs)):
            inner = parts(*self.flow.blocks_in(run.effect for run in runs))
            runs |= dict.fromkeys(part for part in inner if isinstance(part, typed_ast.RunEffect))
        return [part for part in inner if part not in runs]

    @cached_property
    def interruptions(self) -> list[Part]:
        """All that can run in the middle of any effect: the any-time actions, and blocks that wait for a start."""
        waiting = (line for delay in self.every(typed_ast.Delay) if delay.at_start for line in delay.body)
        return self.all_run_by(*waiting, *(self.model.any_time.body if self.model.any_time else ()))

    @cached_property
    def runs(self) -> nx.DiGraph[Routine | RuleEvent]:
        """The call graph. A routine leads to the routines and events that it starts, and an event to its hooks."""
        graph: nx.DiGraph[Routine | RuleEvent] = nx.DiGraph()
        graph.add_nodes_from((*self.inside, *self.model.events.values()))
        graph.add_edges_from((home, started) for part, home in self.home.items() for started in self.started_by(part))
        graph.add_edges_from((routine, routine.event) for routine in self.inside if routine.event)
        for event, hook in self.hooks:
            graph.add_edges_from((event, routine) for routine in (hook.routine, hook.ability.condition) if routine)
        return graph

    def reached_from(self, starts: Iterable[Routine | RuleEvent]) -> set[Routine | RuleEvent]:
        return {node for layer in nx.bfs_layers(self.runs, list(set(starts))) for node in layer}

    @cached_property
    def reachable(self) -> set[Routine | RuleEvent]:
        return self.reached_from(self._roots())

    def is_orphan(self, routine: Routine) -> bool:
        """Whether it is unreachable, and is a root of the dead code: all its callers are routines that it calls."""
        return routine not in self.reachable and nx.ancestors(self.runs, routine) <= self.reached_from([routine])

    def phases_around(self, phase: Routine) -> set[str]:
        return {one.id for one in nx.ancestors(self.runs, phase) if isinstance(one, Routine) and one.role == "phase"}

    @cached_property
    def read_variables(self) -> set[Variable]:
        """The variables that a line reads, or that an ability reads as an argument of its event."""
        read = {local.variable for local in self.every(typed_ast.Local)}
        for event, hook in self.hooks:
            for routine in filter(None, (hook.routine, hook.ability.condition)):
                pairs = zip(event.parameters, routine.parameters[2:], strict=False)
                read.update([given for given, taken in pairs if taken in read])
        steps = self.every(typed_ast.Labelled)
        return read | {step.result for step in steps if step.result and step.hooked.event.hooks}

    @cached_property
    def stored_state(self) -> set[StateVariable]:
        return stored_state(self.model, [*self.every(typed_ast.Store), *self.every(typed_ast.Do)])

    def can_pass_bounds(self, resource: Resource) -> bool:
        return resource.has_soft_bounds and resource in self.stored_state

    def only_source(self, variable: Variable) -> typed_ast.Term | None:
        """What a `let` puts in a name, or the list that it is an item of, if nothing else can give it a value."""
        sources = self.flow.into.get(variable, [])
        is_sure = len(sources) == 1 and not variable.is_set_again and variable not in self._given_from_outside
        return sources[0] if is_sure and isinstance(sources[0], typed_ast.Term) else None

    @cached_property
    def _given_from_outside(self) -> set[Variable | None]:
        results = {step.result for step in self.every(typed_ast.Labelled)}
        return results | {parameter for routine in self.inside for parameter in routine.parameters}

    @cached_property
    def read_state(self) -> set[StateVariable]:
        """The state and resources that something reads, other than to add to them."""
        targets = {store.target.span for store in self.every(typed_ast.Store)}
        members = (member for member in self.every(typed_ast.Member) if member.span not in targets)
        return {member.attribute for member in members if isinstance(member.attribute, StateVariable)}

    @cached_property
    def filled_zones(self) -> frozenset[Zone]:
        """The zones that start with a piece, or can be given one."""
        started = {zone for component in self.model.components.values() for zone, _, _ in component.placements}
        return frozenset(started | self.flow.zones_in(self.given_as("target", "refilled")))

    def all_run_by(self, *roots: Part) -> list[Part]:
        """The parts, and those of every routine that they can start."""
        own = parts(*roots)
        reached = self.reached_from(started for part in own for started in self.started_by(part))
        run = [*own, *(part for routine, found in self.inside.items() if routine in reached for part in found)]
        return [*run, *self._run_as_a_block(*run)]

    def is_literal(self, term: typed_ast.Term) -> bool:
        """A constant that is not a param. Params are meant to be changed, so checks draw no conclusions from them."""
        name = term.span.text
        is_param = name == "player_count" or isinstance(self.model.names.get(name), Param)
        return isinstance(term, typed_ast.Constant) and not is_param

    @cached_property
    def words(self) -> Counter[str]:
        """How often each word occurs in the rules' text. The typed tree does not keep the uses of params and types."""
        code = re.sub(r'"[^"\n]*"|#.*', lambda found: _shown_in(found[0]), "\n".join(code_in(self.model.pack)))
        return Counter(re.findall(r"\w+", code))


def stored_state(model: Model, found: list[Part]) -> set[StateVariable]:
    """The state and resources that these parts set with `=`, or by turning a piece."""
    targets = (part.target for part in found if isinstance(part, typed_ast.Store))
    attributes = [target.attribute for target in targets if isinstance(target, typed_ast.Member)]
    if any(isinstance(part, typed_ast.Do) and Effect.TURNS in part.verb.effects for part in found):
        attributes += (attribute for attribute in model.attributes if attribute.is_implied)
    return {attribute for attribute in attributes if isinstance(attribute, StateVariable)}


def _shown_in(text_or_comment: str) -> str:
    return " ".join(re.findall(r"\{.*?\}", text_or_comment)) if text_or_comment[0] == '"' else ""
