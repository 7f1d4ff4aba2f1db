"""What the rules can ask, hide and leave to chance, as far as that is known before play."""

from collections.abc import Iterator
from pathlib import PurePath

from rulewright.builtins import Effect
from rulewright.diagnostics import Span
from rulewright.engine import Game
from rulewright.engine.observation import Observation, PieceHandle, PlaceHandle, Reading, holder_id
from rulewright.lint.model_index import ModelIndex
from rulewright.model import typed_ast, types
from rulewright.model.choices import DONE
from rulewright.model.declarations import Ability, Board, Component, Kind, StateVariable, Zone
from rulewright.model.types import Type

_TRIGGERS = ("instead", "before", "after")


def is_reaction(ability: Ability) -> bool:
    """Whether its holder may be asked about it without the others learning who has the card."""
    return ability.optional and not ability.is_marked("openly")


def subscripted(name: str, *within: str | None) -> str:
    return name + "".join(f"[{part}]" for part in within if part)


def grows(zone: Zone | None) -> bool:
    return isinstance(zone, Board) and zone.geometry.grows


class Outline:
    def __init__(self, game: Game) -> None:
        self.model, self.table = game.model, game.blank().observe(0)
        """The table before any rule has run, for the facts that never change."""
        index = ModelIndex([self.model])
        is_rolled = any(call.routine.id == "roll" for call in index.every(typed_ast.Call))
        choices = [one for one in index.every(typed_ast.Choose) if is_rolled or index.home[one].id != "roll"]
        chosen = [one for one in choices if one.manner != "at random"]
        loops, series = index.every(typed_ast.ForInAnyOrder), index.every(typed_ast.Branches)
        acts, verbs = index.every(typed_ast.Act), index.every(typed_ast.Do)
        asking_verbs = [one for one in verbs if Effect.ASKS in one.verb.effects]
        trades = [one for one in asking_verbs if one.verb.effects & (Effect.GAINS | Effect.SPENDS)]
        turnings = [one for one in asking_verbs if Effect.TURNS in one.verb.effects]
        waits = [one for one in asking_verbs if not one.verb.effects & (Effect.GAINS | Effect.SPENDS | Effect.TURNS)]
        offers = [may.span for may in index.every(typed_ast.May) if not isinstance(may.question, typed_ast.Choose)]
        offers += [ability.span for ability in self.model.abilities if ability.optional]

        self.asked: list[Type] = [
            *(one.options.variable.type for one in chosen),
            *(loop.items.variable.type for loop in loops),
            *([types.TRUTH] if offers else []),
            *([types.NONE] if any(one.declinable for one in chosen) else []),
            *([types.TRUTH, types.NUMBER] if turnings else []),
            *(self._types_of_trading() if trades else []),
        ]
        """The types of the options that a player can get, but for actions and branches."""
        triggers = (one for one in self.model.abilities if one.component and one.timing in _TRIGGERS)
        self.abilities = [one for one in triggers if not one.is_marked("fixed_order") or is_reaction(one)]
        """Those that can be an option: to be put first, or to be used from a hidden card."""
        self.branches = [branch.id for one in series for branch in one.branches]
        if series or trades or waits or any(not act.main for act in acts):
            self.branches.append(DONE)
        mays = index.every(typed_ast.May)
        asking: list[typed_ast.Statement] = [*chosen, *loops, *series, *acts, *mays, *asking_verbs]
        self.questions: list[Span] = [one.span for one in asking] + offers

        self.drawn: list[Type] = [one.options.variable.type for one in choices if one.manner == "at random"]
        """The types of what is chosen at random."""
        drawing = [one.verb for one in verbs if Effect.CHANCE in one.verb.effects]
        self.drawn += dict.fromkeys(types.PIECE if verb.draws_pieces else types.NUMBER for verb in drawing)
        self.has_random_automata = any(automaton.picks_at_random for automaton in self.model.automata)
        self.has_chance = bool(self.drawn) or self.has_random_automata
        self.is_simultaneous = bool(index.every(typed_ast.Simultaneous))
        self.has_secrets = self.table.has_secrets or self.is_simultaneous or any(one.is_secret for one in choices)
        self.names_winners = any(Effect.ENDS in one.verb.effects and one.arguments for one in verbs)
        """Whether the rules can end the game with a list of winners, which may be empty."""

        table = self.table
        self.components = [self._component_of(piece) for piece in table.pieces()]
        """By piece, what it is at the start."""
        self.backs = [self._back_of(component) for component in self.components]
        """By piece, what all can tell of it while it is hidden."""
        self.places = {place: table.place_id(place) for place in table.places() if self._is_fixed(place)}
        """The names of the zones and cells, except the zones that a piece carries."""
        self.growing = {place for place in self.places if grows(table.place(place).zone)}
        """The cells among them that are on a board that grows. There are thousands, of which few are ever used."""
        self.listed = [place for place in self.places if place not in self.growing]
        """The others."""
        self.growing_boards = [place for place in table.places() if self.growing.intersection(table.cells(place)[:1])]
        self.variables = [
            (self._variable_name(one), one)
            for state in self.model.attributes
            if isinstance(state, StateVariable) and not isinstance(state.holder, Kind)
            for one in table.readings(state)
            if not isinstance(state.holder, Board) or one.holder in self.places
        ]
        """The state of the table, the players and the cells: each value's name, and its reading at the start."""
        self.states: dict[Kind, list[tuple[str, StateVariable, str | None]]] = {}
        """For each kind that a piece is or looks like, the state of such a piece, with its name and key."""
        self.zones: dict[Kind, list[tuple[str, Zone, str | None]]] = {}
        """The same for its zones."""
        samples = {kind: piece for piece in table.pieces() for kind in (table.kind(piece), table.kind(piece).apparent)}
        for kind, piece in samples.items():
            self._note_holdings(kind, piece)

    def filled_places(self, view: Observation) -> list[PlaceHandle]:
        """Those of the `places` that hold a piece."""
        grown = (cell for board in self.growing_boards for cell in sorted(view.occupied(board)))
        return [*filter(view.contents, self.listed), *grown]

    def _component_of(self, piece: PieceHandle) -> Component:
        component = self.table.component(piece)
        assert component is not None
        return component

    def _back_of(self, component: Component) -> str:
        kind = component.kind.apparent
        back = [str(self.table.data(field.type.form, component.printed.get(field))) for field in kind.back]
        return f"hidden:{kind.id}" + (f"({','.join(back)})" if back else "")

    def _is_fixed(self, handle: PlaceHandle) -> bool:
        place = self.table.place(handle)
        if place.zone is None or isinstance(place.zone.holder, Kind) or self.table.cells(handle):
            return False
        return place.holder is None or isinstance(place.zone.holder, str) or self._is_fixed(place.holder)

    def _variable_name(self, one: Reading) -> str:
        name = subscripted(one.state.id, one.key)
        if one.state.holder == "table":
            return name
        if isinstance(one.state.holder, str):
            return f"{holder_id(one.state.holder, one.holder)}.{name}"
        return f"{self.places[one.holder]}.{name}"

    def _note_holdings(self, kind: Kind, piece: PieceHandle) -> None:
        readings, piles = self.table.piece_holdings(piece)
        declared = [one for ancestor in reversed(kind.lineage) for one in ancestor.attributes.values()]
        states = (one for state, found in readings.items() if state in declared for one in found)
        zones = (pile for zone in declared if isinstance(zone, Zone) for pile in piles[zone])
        self.states[kind] = [(subscripted(one.state.id, one.key), one.state, one.key) for one in states]
        self.zones[kind] = [(subscripted(pile.zone.id, pile.key), pile.zone, pile.key) for pile in zones]

    def _types_of_trading(self) -> Iterator[Type]:
        yield from (types.RESOURCE, types.BUNDLE)
        yield from (Type("piece", resource.lies_on) for resource in self.model.resources if resource.lies_on)

    def file_name(self, shown: str) -> str:
        """A file of the rules, without the folders that differ from one machine to the next."""
        return "/".join(PurePath(shown).parts[-2:])

    def members(self, type_: Type) -> list[str]:
        """The names that a value of an enum or a resource can be."""
        if type_.kind == "resource":
            return [resource.id for resource in self.model.resources]
        return list(type_.declaration.members)
