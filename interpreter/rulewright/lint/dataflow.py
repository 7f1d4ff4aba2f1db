"""Flow-insensitive data flow: where a value may come from, through names, arguments, results, state and modifiers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, assert_never

from rulewright.model import typed_ast
from rulewright.model.declarations import (
    Attribute,
    Board,
    Component,
    Field,
    FixedPlace,
    Model,
    Resource,
    Routine,
    Variable,
    Zone,
)
from rulewright.model.types import Type
from rulewright.model.walk import Part, children

Carrier = Variable | Routine | Attribute
Source = typed_ast.Term | Carrier


class DataFlow:
    def __init__(self, model: Model, inside: Mapping[Routine, list[Part]]) -> None:
        self.model = model
        self.into: dict[Carrier, list[Source]] = defaultdict(list)
        """What is put in each name or piece of state, and what each routine gives back."""
        self._before = cache(self._made_from)
        for routine, found in inside.items():
            for part in found:
                if isinstance(part, typed_ast.Transfer):
                    self._note_transfer(routine, part)
                elif isinstance(part, typed_ast.Term):
                    self._note_bindings(part)
            if routine.event:
                self.into[routine] += [hook.routine for hook in routine.event.hooks if hook.routine.result]
        for event in model.events.values():
            for hook in event.hooks:
                for given, taken in zip(event.parameters, hook.routine.parameters[2:], strict=False):
                    self.into[taken].append(given)

    def _note_bindings(self, term: typed_ast.Term) -> None:
        match term:
            case typed_ast.Query(source=source) | typed_ast.IfSome(subject=source):
                self.into[term.variable].append(source)
            case typed_ast.Call():
                for parameter, argument in zip(term.routine.parameters, term.arguments, strict=False):
                    self.into[parameter].append(argument)

    def _note_transfer(self, routine: Routine, part: typed_ast.Transfer) -> None:
        match part:
            case typed_ast.Let():
                self.into[part.variable].append(part.value)
            case typed_ast.Return():
                self.into[routine] += filter(None, [part.value])
            case typed_ast.Store():
                if isinstance(part.target, typed_ast.Member):
                    self.into[part.target.attribute].append(part.value)
            case typed_ast.Perform():
                if part.into:
                    self.into[part.into].append(part.call.routine)
            case typed_ast.Modify():
                self.into[part.amount] += [hook.routine for hook in part.hooked.event.hooks if hook.timing == "modify"]
            case typed_ast.Choose():
                hooks = part.hooked.event.hooks if part.hooked else []
                self.into[part.options.variable] += [hook.routine for hook in hooks if hook.timing == "extend"]
            case typed_ast.Dispatch(field=field):
                for own in (one.routines[field] for one in field.components if field in one.routines):
                    self.into[routine].append(own)
                    for given, taken in zip(routine.parameters, own.parameters, strict=True):
                        self.into[taken].append(given)
            case _:
                assert_never(part)

    def sources(self, starts: Iterable[typed_ast.Term], sorts: tuple[str, ...] = ()) -> list[typed_ast.Term]:
        """The terms, and all that they are made from; with `sorts`, only through values that can hold one of those."""
        seen: dict[Source, None] = {}
        pending: list[Source] = list(starts)
        while pending:
            source = pending.pop()
            is_relevant = not sorts or not isinstance(source, typed_ast.Term) or _holds(source.type, sorts)
            if is_relevant and source not in seen:
                seen[source] = None
                pending += self._before(source)
        return [source for source in seen if isinstance(source, typed_ast.Term)]

    def _made_from(self, source: Source) -> Iterable[Source]:
        match source:
            case typed_ast.Local():
                return [source.variable]
            case typed_ast.Call():
                return [source.routine]
            case typed_ast.Member():
                return [source.attribute]
            case Variable() | Routine() | Attribute():
                return self.into.get(source, ())
        return [child for child in children(source) if isinstance(child, typed_ast.Term)]

    def resources_in(self, amounts: Iterable[typed_ast.Term]) -> set[Resource]:
        """The plain resources that these bundles can hold."""
        terms = self.sources(amounts, ("bundle", "resource"))
        names = {name for term in terms for name in _constants_of(term) if isinstance(name, str)}
        declared = map(self.model.names.get, names)
        return {one for resource in declared if isinstance(resource, Resource) for one in resource.counted}

    def blocks_in(self, effects: Iterable[typed_ast.Term]) -> list[typed_ast.EffectValue]:
        """The blocks that these arguments of the type `effect` can be."""
        return [term for term in self.sources(effects) if isinstance(term, typed_ast.EffectValue)]

    def zones_in(self, places: Iterable[typed_ast.Term]) -> set[Zone]:
        """The zones and boards that these places can be, or be on."""
        found = set()
        for term in self.sources(places, ("zone", "cell", "board")):
            type_ = term.type
            while type_.kind in ("list", "family"):
                type_ = type_.item
            if isinstance(type_.declaration, Zone):
                found.add(type_.declaration)
            found.update(place.zone for place in _constants_of(term) if isinstance(place, FixedPlace))
        return found


def _holds(type_: Type, sorts: tuple[str, ...]) -> bool:
    return _holds(type_.item, sorts) if type_.kind in ("list", "family") else type_.kind in (*sorts, "record")


def _constants_of(term: typed_ast.Term) -> Iterator[object]:
    """What the term itself is, is printed as or starts as."""
    match term:
        case typed_ast.Constant():
            return leaves(term.value)
        case typed_ast.Printed(field=Field(holder=Board() as board)):
            return leaves(tuple(face.get(term.field) for face in board.printed))
        case typed_ast.Printed():
            return leaves(tuple(face.get(term.field) for face in faces_of(term.field.components)))
        case typed_ast.Member():
            return leaves(getattr(term.attribute, "start", ()))
    return iter(())


def faces_of(components: Iterable[Component]) -> list[dict[Field, Any]]:
    """What is printed on each face of each of them."""
    return [face for component in components for face in component.printed_on_all_faces]


def leaves(value: object) -> Iterator[object]:
    """A constant, with its lists, bundles and records taken apart."""
    if isinstance(value, tuple):
        yield from (leaf for item in value for leaf in leaves(item))
    else:
        yield value
