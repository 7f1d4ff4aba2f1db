"""What the rules can ask, hide and leave to chance, as far as that is known before play."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePath
from typing import Any, Generic, NamedTuple, TypeVar

from rulewright.compiler.layout import Layout, keys_of
from rulewright.diagnostics import Span
from rulewright.engine.observation import Observation, seat_id
from rulewright.lint.survey import Survey
from rulewright.model import typed_ast, types
from rulewright.model.choices import DONE
from rulewright.model.declarations import Attribute, Board, Kind, Resource, StateVariable, Zone
from rulewright.model.types import Type
from rulewright.runtime.world import BOX

A = TypeVar("A", bound=Attribute)
_TRADING_VERBS = ("gain", "pay", "lose")


class Column(NamedTuple, Generic[A]):
    """Something that each piece of a kind has. The slot of a piece's own is `start + piece`."""

    name: str
    attribute: A
    start: int


def subscripted(name: str, *within: str | None) -> str:
    return name + "".join(f"[{part}]" for part in within if part)


class Outline:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.model = layout, layout.model
        self.opening_sight = Observation(layout, layout.initial, 0)
        """For the names that never change."""
        survey = Survey([self.model])
        is_rolled = any(call.routine.id == "roll" for call in survey.every(typed_ast.Call))
        choices = [one for one in survey.every(typed_ast.Choose) if is_rolled or survey.home[one].id != "roll"]
        chosen = [one for one in choices if one.manner != "at random"]
        loops, series = survey.every(typed_ast.ForInAnyOrder), survey.every(typed_ast.Branches)
        acts, trades, waits = survey.every(typed_ast.Act), survey.verbs(*_TRADING_VERBS), survey.verbs("wait")
        offers = [may.span for may in survey.every(typed_ast.May) if not isinstance(may.question, typed_ast.Choose)]
        offers += [ability.span for ability in self.model.abilities if ability.optional]

        self.asked: list[Type] = [
            *(one.options.variable.type for one in chosen),
            *(loop.items.variable.type for loop in loops),
            *([types.TRUTH] if offers else []),
            *([types.NONE] if any(one.declinable for one in chosen) else []),
            *(self._types_of_trading() if trades else []),
        ]
        """The types of the options that a player can get, but for actions and branches."""
        self.branches = [branch.id for one in series for branch in one.branches]
        if series or trades or waits or any(not act.main for act in acts):
            self.branches.append(DONE)
        asking: list[typed_ast.Statement] = [
            *chosen,
            *loops,
            *series,
            *acts,
            *survey.every(typed_ast.May),
            *trades,
            *waits,
        ]
        self.questions: list[Span] = [one.span for one in asking] + offers

        self.drawn: list[Type] = [one.options.variable.type for one in choices if one.manner == "at random"]
        """The types of what is chosen at random."""
        self.shuffles = any("shuffl" in one.verb.signature for one in survey.verbs("shuffle", "draw"))
        self.has_chance = bool(self.drawn) or self.shuffles or any(layout.world.automata)
        self.has_secrets = any((*layout.world.concealable, *(one.manner == "secretly" for one in chosen)))
        self.has_secrets |= bool(layout.secret_slots)

        self.states = {kind: self._columns(kind, StateVariable) for kind in self.model.kinds.values()}
        self.zones = {kind: self._columns(kind, Zone) for kind in self.model.kinds.values()}
        self.places = {n: self.opening_sight.place_id(n) for n in layout.places if n != BOX and self._is_fixed(n)}
        """The names of the zones and cells in view, but for those that a piece carries."""
        self.slots = [
            (self._slot_name(state, holder, key), state, slot)
            for state in self.model.attributes
            if isinstance(state, StateVariable)
            and not isinstance(state.holder, Kind)
            and (state, keys_of(state)[0]) in layout.columns
            for slot, holder, key in layout.slots_of(state)
            if not isinstance(state.holder, Board) or holder in self.places
        ]
        """The state of the table, the players and the cells, with names."""

    def _is_fixed(self, number: int) -> bool:
        place = self.layout.places[number]
        if place.zone is None or isinstance(place.zone.holder, Kind) or number in self.layout.world.cells:
            return False
        return place.holder is None or place.zone.holder == "player" or self._is_fixed(place.holder)

    def _slot_name(self, state: StateVariable, holder: int, key: str | None) -> str:
        name = subscripted(state.id, key)
        if state.holder == "table":
            return name
        return f"{seat_id(holder) if state.holder == 'player' else self.places[holder]}.{name}"

    def _types_of_trading(self) -> Iterator[Type]:
        yield from (types.RESOURCE, types.BUNDLE)
        yield from (Type("piece", resource.lies_on) for resource in self.model.resources if resource.lies_on)

    def _columns(self, kind: Kind, sort: type[A]) -> list[Column[A]]:
        layout = self.layout
        found: list[Column[Any]] = []
        for one in (one for ancestor in reversed(kind.lineage) for one in ancestor.attributes.values()):
            if isinstance(one, sort):
                if not isinstance(one, Resource):
                    found += [Column(subscripted(one.id, key), one, layout.columns[one, key]) for key in keys_of(one)]
                elif one in layout.piece_columns:
                    found.append(Column(one.id, one, layout.piece_columns[one]))
        return found

    def back_of(self, piece: int) -> str:
        """What all can tell of a piece while it is hidden."""
        component, sight = self.layout.pieces[piece].component, self.opening_sight
        kind = component.kind
        back = [str(sight.data(field.type.form, component.printed.get(field))) for field in kind.back]
        return f"hidden:{kind.id}" + (f"({','.join(back)})" if back else "")

    def file_name(self, shown: str) -> str:
        """A file of the rules, without the folders that differ from one machine to the next."""
        return "/".join(PurePath(shown).parts[-2:])

    def members(self, type_: Type) -> list[str]:
        """The names that a value of an enum or a resource can be."""
        if type_.sort == "resource":
            return [resource.id for resource in self.model.resources]
        return list(type_.declaration.members)
