"""Spells each feature of a position out as *factors*, which are what a learning bot has weights for.

A feature is narrow, such as "this very card is in my hand". Its factors are that, and also "a card is in my hand" and
"a green card is mine". So what is learnt of one card carries over to the others, and to one that is added later.
Factors are named by the pack's own ids, so they outlast changes to the rules and to the number of players.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from rulewright.compiler.program import Program
from rulewright.core import Vocabulary
from rulewright.core.bytecode import Feature, Reading
from rulewright.engine.sights import RIVAL, Look, Name, Printed, Sights, Site, look_of
from rulewright.model.declarations import Component
from rulewright.runtime.frames import Point

Factors = Iterable[tuple[str, float]]
"""Each with how strongly it holds."""

_STEPS = (0, 1, 2, 3, 4, *(base << shift for shift in range(1, 18) for base in (3, 4)))
_LINEAR_UP_TO = 48


class FeatureSpace:
    """The features that have come up in the games of one compiled pack, in that order."""

    def __init__(self, program: Program) -> None:
        self._model, self._sights = program.layout.model, Sights(program.layout)
        self.vocabulary = Vocabulary(program.image, self._sights.records)
        self._named = self._sights.named
        sides, players = self._model.allegiances, self._model.players
        self._rivals = max(sum(side != sides[0] for side in sides[:players]), 1)
        self._whose = ["", "my ", "ally's ", "rival's ", *(f"{one.id}'s " for one in self._model.automata)]
        slots = (slot for record in self._sights.records for slot in record[0])
        self._readings = {name: reading for reading, name, *_ in slots}

    def __len__(self) -> int:
        return len(self.vocabulary.features)

    def factors(self, number: int, lines: Sequence[str]) -> dict[str, float]:
        """Those of one feature. `lines` names the judge's own terms."""
        totals: dict[str, float] = defaultdict(float)
        for name, strength in self._spelt_out(self.vocabulary.features[number], lines):
            totals[name] += strength
        return totals

    def _spelt_out(self, feature: tuple[Any, ...], lines: Sequence[str]) -> Factors:
        sort, a, b, c, d, e = feature
        named, components = self._named, self._model.components
        match sort:
            case Feature.PIECE:
                return self._shared(b, self._piece(components[a], b, None if c is None else named[c]))
            case Feature.SITE:
                return self._shared(b, self._at_site(named[a], b, named[c]))
            case Feature.TRAIT:
                return self._shared(d, self._trait(a, b, c and components[c], d, named[e]))
            case Feature.PAIR:
                return self._pair(named[a], named[b], c, named[d], e)
            case Feature.VALUE:
                return self._shared(named[a].whose, self._value(a, b))
            case Feature.LENGTH:
                return self._shared(named[a].whose, _thermometer(f"count of {self._words(named[a])}", b))
            case Feature.QUESTION:
                return [(f"{self._whose[b]}question", 1), (f"{self._whose[b]}question {_line_of(a)}", 1)]
            case Feature.LOOP:
                return _thermometer(f"loop {a}", b)
            case Feature.POINTS:
                return _thermometer(f"points for {lines[a]}", b)
        return [*_thermometer("lead", a), (f"{self._model.players} players", 1)]

    def _shared(self, whose: int, factors: Factors) -> Factors:
        """The rivals count as one, however many they are."""
        return [(name, strength / self._rivals) for name, strength in factors] if whose == RIVAL else factors

    def _words(self, name: Name) -> str:
        return f"{self._whose[name.whose]}{name.id}{f' {name.key}' if name.key else ''}"

    def _piece(self, component: Component, whose: int, zone: Name | None) -> Iterator[tuple[str, float]]:
        printed = tuple((field.id, value) for field, value in component.printed.items() if not field.is_secret)
        owner, kind = self._whose[whose], component.kind.id
        places = [""] * bool(whose) + ([f" in {self._words(zone)}"] if zone else [])
        for place in places:
            yield f"{owner}{kind}{place}", 1
            yield from _printed(f"{owner}{kind}{place}", printed)
        for place in places[: 1 if whose >= RIVAL else None]:
            yield f"{owner}#{component.id}{place}", 0.5

    def _at_site(self, look: Look, whose: int, site: Site) -> Iterator[tuple[str, float]]:
        piece, zone = f"{self._whose[whose]}{look.kind}", self._words(site.zone)
        yield f"{piece} at {zone} {site.id}", 1
        yield from _printed(f"{piece} on {zone}", site.printed)
        for field, value in look.printed:
            yield from _printed(f"{piece} {field} {value} on {zone}", site.printed, 0.5)

    def _pair(self, board: Name, look: Look, whose: int, other: Look, whose_other: int) -> Iterator[tuple[str, float]]:
        first, second = f"{self._whose[whose]}{look.kind}", f"{self._whose[whose_other]}{other.kind}"
        pairs = [
            (first, second),
            *((f"{first} {a}", f"{second} {b}") for _, a in look.printed for _, b in other.printed),
        ]
        for pair in pairs:
            yield f"{min(pair)} by {max(pair)} on {self._words(board)}", 0.5
        if shared := {value for _, value in look.printed} & {value for _, value in other.printed}:
            yield f"{min(first, second)} like {max(first, second)} on {self._words(board)}", 0.5 * len(shared)

    def _trait(self, name: int, value: Any, component: Component | None, whose: int, zone: Name) -> Factors:
        owner, trait = self._whose[whose], self._words(self._named[name])
        factors = [*self._reading(f"{owner}{trait} in {self._words(zone)}", name, value)]
        if component and whose != RIVAL:
            for _, sort in look_of(component).printed:
                factors += self._reading(f"{owner}{component.kind.id} {sort} {trait}", name, value, _amount)
            factors += self._reading(f"{owner}#{component.id} {trait}", name, value, _amount)
        return factors

    def _value(self, number: int, value: Any) -> Iterator[tuple[str, float]]:
        name: Name = self._named[number]
        yield from self._reading(self._words(name), number, value)
        if name.key:
            yield from self._reading(self._words(name._replace(key="any")), number, value)
        if name.site:
            yield from self._reading(f"{self._words(name)} at {name.site.id}", number, value, _amount)
        if name.is_resource:
            yield from _amount(f"{self._whose[name.whose]}resources", value)

    def _reading(self, subject: str, name: int, value: Any, for_numbers: Any = None) -> Factors:
        reading = self._readings[name]
        if type(value) is not int:
            return [(f"{subject} is {value}", 1)]
        if reading == Reading.PLAYER and value < len(self._whose):
            return [(f"{subject} is {self._whose[value]}", 1)]
        if reading == Reading.PLACE and value < len(self._named):
            place = self._named[value]
            return [(f"{subject} is {place.id}", 1), *(_printed(subject, place.printed) if type(place) is Site else ())]
        factors: Factors = (for_numbers or _thermometer)(subject, value)
        return factors


def _amount(subject: str, number: int) -> Factors:
    """In proportion while it is small. A square root is the same on every machine."""
    size = abs(number) if abs(number) <= _LINEAR_UP_TO else math.sqrt(_LINEAR_UP_TO * min(abs(number), _STEPS[-1]))
    return [(subject, math.copysign(min(size, 4 * _LINEAR_UP_TO), number) / 4)] if number else []


def _thermometer(subject: str, number: int) -> Iterator[tuple[str, float]]:
    """A factor for each step up to the number, so that near numbers are judged alike."""
    yield from ((name, strength / 2) for name, strength in _amount(subject, number))
    for low, high in pairwise(_STEPS):
        if abs(number) <= low:
            return
        yield f"{subject} {'under -' if number < 0 else 'over '}{low}", 0.5 * min((abs(number) - low) / (high - low), 1)


def _printed(subject: str, printed: Printed, strength: float = 1) -> Iterator[tuple[str, float]]:
    for field, value in printed:
        yield from ((name, strength * part) for name, part in _constant(f"{subject} {field}", value))


def _constant(subject: str, value: Any) -> Iterator[tuple[str, float]]:
    """A number, a name, a truth, a list of them, or a bundle of resources."""
    match value:
        case True:
            yield subject, 1
        case int():
            yield from _amount(subject, value)
        case str():
            yield f"{subject} {value}", 1
        case (str(resource), int(count)):
            yield from _amount(f"{subject} {resource}", count)
        case tuple():
            for item in value:
                yield from _constant(subject, item)


def _line_of(point: Point) -> str:
    return point.span.source_line.strip()[:60] if point.span else ""
