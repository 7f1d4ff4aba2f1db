"""What a pack declares."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar, dataclass_transform

from rulewright.diagnostics import Span
from rulewright.model.display import Display
from rulewright.model.source import WrittenValue, sources_under
from rulewright.model.types import BROKEN, PLAYER, Type
from rulewright.packs.nodes import TRUTH_WORDS, Node
from rulewright.packs.pack import Pack
from rulewright.runtime.payment_solver import Exchange
from rulewright.values.audience import PRIVATE, Audience
from rulewright.values.poses import Pose

if TYPE_CHECKING:
    from rulewright.model.geometry import Geometry
    from rulewright.model.typed_ast import Block, Delay, EffectValue

_Value = TypeVar("_Value")


def spoken(name: str) -> str:
    return name.replace("_", " ")


class Word(NamedTuple):
    """A name or another short text of the pack, with where it is written."""

    text: str
    span: Span


def words_at(node: Node, key: str) -> tuple[Word, ...]:
    return tuple(Word(item.text, item.span) for item in node.items_at(key))


def _keys_at(node: Node, key: str) -> tuple[Word, ...]:
    return tuple(Word(name, child.where) for name, child in node.entries_at(key).items())


def _key(key: str, read: Callable[[Node, str], _Value]) -> cached_property[_Value]:
    """A property of a declaration that is just what the author wrote under a key."""
    return cached_property(lambda declaration: read(declaration.node, key))


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class _Entity:
    """Makes each subclass a dataclass that compares by identity."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would write one, slowly
        dataclass(eq=False, repr=False)(cls)


class Declaration(_Entity):
    id: str
    node: Node
    """Its YAML. Only the checker and the tools that edit text read this; all others ask the declaration."""

    own_label = _key("label", Node.text_at)
    """The `label` that the author gave, or an empty text."""
    help = _key("help", Node.text_at)
    is_implied = _key("(implied)", Node.flag_at)
    """It is not written out, but comes with a key of its kind, as `rotation` does with `sides`."""

    @property
    def span(self) -> Span:
        return self.node.where

    @property
    def label(self) -> str:
        return self.own_label or spoken(self.id)

    def source(self, *keys: str) -> WrittenValue:
        """What is written under a key, or a path of keys. If nothing is, it is empty and points at what lacks it."""
        node = self.node
        for key in keys:
            if key not in node.entries:
                return WrittenValue(Node("", node.where), is_given=False)
            node = node.entries[key]
        return WrittenValue(node)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


class Param(Declaration):
    type: Type = BROKEN
    value: Any = None
    stage: Literal["declared", "checking", "checked"] = "declared"


class Enum(Declaration):
    members: tuple[str, ...] = ()


class Record(Declaration):
    fields: dict[str, Type] = field(default_factory=dict)


class Attribute(Declaration):
    """State, a resource, a zone or a board. The `holder` has one: the table, or each team, player, piece or cell."""

    holder: Holder = "table"
    by: Enum | None = None
    """There is one for each member of this enum."""
    audience: Audience = "everyone"
    is_a_scenarios: bool = False
    """It holds a scenario's `let`, and is no part of the game."""


class StateVariable(Attribute):
    type: Type = BROKEN
    start: Any = None
    resets: str | None = None
    announced: bool = False
    """Hidden, but everyone sees each change, so a player with a good memory knows it."""

    is_additive = _key("additive", Node.flag_at)
    """The author promises that `best by` blocks only add to it."""


class Resource(StateVariable):
    members: tuple[Resource, ...] = ()
    """What a wildcard stands for; empty for any other resource."""
    least: int = 0
    ceiling: Routine | None = None
    lies_on: Kind | None = None
    exchanges: dict[Exchange, Routine | None] = field(default_factory=dict)
    """Each with the condition under which it may be used."""

    has_soft_bounds = _key("soft_bounds", Node.flag_at)

    @property
    def formulas(self) -> list[Routine]:
        return [*filter(None, [self.ceiling, *self.exchanges.values()])]

    @property
    def counted(self) -> tuple[Resource, ...]:
        return self.members or (self,)


class Zone(Attribute):
    holds: Kind | None = None
    capacity: int | None = None
    ordered: bool = False
    written_order: tuple[tuple[int, Component, int], ...] = ()
    """If it starts in the order of its `contains`: each entry's position there, a component, and its count."""

    @property
    def mixes_pieces(self) -> bool:
        """Whether it is held as a hand is, so that those who cannot see into it lose track of which piece is which."""
        return self.audience in PRIVATE and not self.ordered and not self.node.flag_at("tracked")


@dataclass(frozen=True)
class FixedPlace:
    """A zone, a board or a cell of the table, as a constant. Only the layout knows its number."""

    zone: Zone
    key: str | None
    cell: int | None = None


class Field(Declaration):
    """Printed on a component or a cell: a constant, or a formula or effect that differs from card to card."""

    holder: Kind | Board | None = None
    type: Type = BROKEN
    style: Literal["constant", "formula", "effect"] = "constant"
    dispatcher: Routine | None = None

    is_secret = _key("secret", Node.flag_at)
    """The rules can read it, but no player is shown it."""

    @property
    def default(self) -> str | None:
        """The default as the author wrote it, or None if the field has no default."""
        return default.text if (default := self.node.get("default")) else None

    @property
    def type_name(self) -> str:
        """The type as the author wrote it."""
        return self.node.text or self.node.text_at("type")

    @property
    def components(self) -> list[Component]:
        return self.holder.all_components if isinstance(self.holder, Kind) else []


class Board(Zone):
    geometry: Geometry = field(init=False)
    attributes: dict[str, Attribute | Field] = field(default_factory=dict)
    printed: list[dict[Field, Any]] = field(default_factory=list)
    """For each cell, what is printed on it."""
    written: list[dict[Field, str]] = field(default_factory=list)
    """For each cell, the fields that the pack gives it, in the pack's own text."""

    grid: Board | None = None
    """For a board of edges or corners, the board that they are of."""
    overlays: dict[str, Board] = field(default_factory=dict)
    """A grid's `edges` and `corners`."""

    blocks = _key("blocks", Node.flag_at)
    """A piece on one of these edges is a wall between its two cells."""

    @property
    def changes_in_play(self) -> bool:
        """Whether its cells, or which are adjacent, depend on the pieces."""
        return self.geometry.grows or any(overlay.blocks for overlay in self.overlays.values())

    legend = _key("legend", _keys_at)
    """The symbols that its `legend` explains."""

    @property
    def links(self) -> dict[Word, tuple[Word, ...]]:
        """Each cell under `links`, with the cells that it lists."""
        return {cell: words_at(self.node.entries["links"], cell.text) for cell in _keys_at(self.node, "links")}


class Kind(Declaration):
    parent: Kind | None = None
    children: list[Kind] = field(default_factory=list)
    attributes: dict[str, Attribute | Field] = field(default_factory=dict)
    components: list[Component] = field(default_factory=list)
    back: tuple[Field, ...] = ()
    audience: Audience = "everyone"
    active_in: tuple[Zone, ...] = ()
    active_in_span: Span | None = None
    """Where `active_in` is written, which may be in an ancestor."""
    holder_rule: Routine | None = None
    """Gives the player who has a piece's abilities, or none if `active_when` fails. It ignores `active_in`."""
    has_holder_formula: bool = False
    """It has a `holder` key, so its abilities may belong to someone other than the piece's owner."""
    faces: Enum | None = None
    sides: Enum | None = None
    """What can be printed along a tile's sides."""
    total: int | None = None
    """How many copies its components should come to."""

    @property
    def lineage(self) -> list[Kind]:
        return [self, *(self.parent.lineage if self.parent else [])]

    @property
    def apparent(self) -> Kind:
        """What a hidden piece of this kind can be seen to be. A subkind shares its parent's back unless it says not."""
        has_own_back = self.node.flag_at("own_back") or self.node.entries.keys() & {"back", "seen_by"}
        return self if self.parent is None or has_own_back else self.parent.apparent

    def state_named(self, name: str) -> StateVariable | None:
        found = next((kind.attributes[name] for kind in self.lineage if name in kind.attributes), None)
        return found if isinstance(found, StateVariable) else None

    def inherits_flag(self, key: str) -> bool:
        return next((kind.node.flag_at(key) for kind in self.lineage if kind.node.has_flag(key)), False)

    @property
    def family(self) -> list[Kind]:
        return [self, *(kind for child in self.children for kind in child.family)]

    @property
    def all_components(self) -> list[Component]:
        return [component for kind in self.family for component in kind.components]

    def inherited(self, key: str) -> Node | None:
        """For the checker: the value of a key in this kind or in its nearest ancestor that has one."""
        return next((kind.node.entries[key] for kind in self.lineage if key in kind.node.entries), None)

    @property
    def common_faces(self) -> Mapping[str, Node]:
        """By face, what is written once for all its components."""
        return given.entries if (given := self.inherited("by_face")) else {}


class Face(NamedTuple):
    label: str
    text: str
    printed: dict[Field, Any]


class Component(Declaration):
    kind: Kind
    copies: int = 1
    printed: dict[Field, Any] = field(default_factory=dict)
    routines: dict[Field, Routine] = field(default_factory=dict)
    placements: list[tuple[Zone, str | None, int]] = field(default_factory=list)
    """Where copies start: a zone, which of its family, and how many."""
    in_box: int = 0
    """How many more start in the box."""
    abilities: list[Ability] = field(default_factory=list)
    faces: dict[str, Face] = field(default_factory=dict)
    """If it has several. `printed` is then that of the first."""
    poses: tuple[Pose, ...] = ()
    """If it can be turned: how it lies at each rotation, and then the same when mirrored."""
    grid: Geometry | None = None
    """If it can be turned: the grid by whose sides it turns."""

    text = _key("text", Node.text_at)
    """The rule in the author's own words, as printed on the card."""
    is_all_invented = _key("stand_in", Node.flag_at)

    @property
    def has_stand_ins(self) -> bool:
        """Whether all or part of it is marked as invented."""
        return self.is_all_invented or bool(self.invented_keys)

    @property
    def printed_on_all_faces(self) -> list[dict[Field, Any]]:
        return [face.printed for face in self.faces.values()] or [self.printed]

    def face_label(self, face: str | None) -> str:
        """Its name with that face up. Faces that have the same label are told apart by their ids."""
        if face not in self.faces:
            return self.label
        label = self.faces[face].label
        return label if sum(one.label == label for one in self.faces.values()) == 1 else f"{label} ({spoken(face)})"

    def printed_on(self, face: str | None) -> dict[Field, Any]:
        return self.faces[face].printed if face in self.faces else self.printed

    def text_on(self, face: str | None) -> str:
        return self.faces[face].text if face in self.faces else self.text

    def source_on(self, face: str | None, key: str) -> WrittenValue:
        """What is written under a key for one face, here or on its kind, or else for all faces."""
        common = (shared := self.kind.common_faces.get(face or "")) and shared.get(key)
        return self.source("by_face", face or "", key) or (WrittenValue(common) if common else self.source(key))

    @property
    def written_faces(self) -> list[Node]:
        """All that is under `by_face`, here and on its kind."""
        return [*self.node.entries_at("by_face").values(), *self.kind.common_faces.values()]

    def written(self, field: Field, face: str | None = None) -> str:
        """Its own effect or formula for a field, as the author wrote it."""
        return self.source_on(face, field.id).text

    @property
    def written_abilities(self) -> list[dict[str, str]]:
        """For each ability, its keys that hold a text, as the author wrote them."""
        abilities = filter(None, [self.node.get("ability"), *self.node.entries_at("abilities").values()])
        return [{key: node.text for key, node in ability.entries.items() if node.text} for ability in abilities]

    @property
    def sources(self) -> dict[str, WrittenValue]:
        """All that is written on it, by key. The keys of its abilities are dotted: `ability.after`."""
        return dict(sources_under(self.node))

    @property
    def invented_keys(self) -> list[str]:
        """The keys whose values are stand-ins."""
        if self.is_all_invented:
            return [key for key in self.node.entries if key != "stand_in"]
        return [item.text for item in self.node.items_at("stand_in") if item.text not in TRUTH_WORDS]


Holder = Literal["table", "team", "player"] | Kind | Board


class Variable(_Entity):
    name: str
    type: Type
    is_fixed: bool = False
    is_set_again: bool = False
    """Whether a line other than its `let` sets it."""


def new_me() -> Variable:
    return Variable("me", PLAYER, is_fixed=True)


def new_self(kind: Kind) -> Variable:
    return Variable("self", Type("piece", kind), is_fixed=True)


RoutineRole = Literal["value", "procedure", "action", "phase", "turn"]


class RuleEvent(_Entity):
    """Anything that can be hooked: a procedure, action, phase, value, labelled step or built-in."""

    name: str
    span: Span | None
    parameters: list[Variable] = field(default_factory=list)
    result: Type | None = None
    amount: Type | None = None
    """The type of what `modify` changes; None if nothing can be modified."""
    option: Type | None = None
    """The type of what `extend`, `restrict` and `prefer` work on."""
    happens: bool = True
    """False for a value, which has no before and after."""
    has_actor: bool = True
    is_a_step: bool = False
    is_watched: bool = False
    """Some rule asks `during` about it."""
    hooks: list[Hook] = field(default_factory=list)


class Routine(Declaration):
    """A named effect or formula. It always takes the player first, as `me`."""

    role: RoutineRole
    me: Variable = field(default_factory=new_me, kw_only=True)
    parameters: list[Variable] = field(default_factory=list)
    result: Type | None = None
    body: Block = ()
    event: RuleEvent | None = None
    component: Component | None = None
    hooked: RuleEvent | None = None
    """For a routine of an ability, the event that the ability hooks."""
    by_face: dict[str, Node] = field(default_factory=dict)
    """For an effect or formula field that differs from face to face, what each face that has it says."""
    gives_back: Variable | None = None
    """The variable that it returns by default: the `result` that an `after` ability may change."""
    stage: Literal["declared", "checking", "checked"] = "declared"

    is_quiet = _key("quiet", Node.flag_at)
    """The log leaves out what it does."""
    takes = _key("takes", _keys_at)
    """The parameters that the author declared."""
    groups = _key("group", words_at)
    """For an action, the groups that it says it is in."""
    free_groups = _key("free", words_at)
    """For a phase, the groups that it offers as free actions."""

    @property
    def group_names(self) -> tuple[str, ...]:
        return *(group.text for group in self.groups), *[ANY_TIME] * self.node.flag_at("any_time")

    @property
    def returns_something(self) -> bool:
        """Judged by its text, so it is known before the routine is checked."""
        source = self.node.text_at("is") or self.node.text_at("do")
        return bool(re.search(r"(^|:) *return +[^\s#]", source, re.MULTILINE))

    @property
    def is_written(self) -> bool:
        """False for one that the checker makes up, such as `roll` and `score`."""
        return bool(self.node.entries)


Timing = Literal["instead", "before", "after", "modify", "extend", "restrict", "prefer"]


class Limit(_Entity):
    uses: int
    scope: str
    span: Span


class Activity(NamedTuple):
    """When an ability works: while its piece lies in one of the zones, if any are named, with that face up."""

    kind: Kind
    zones: tuple[Zone, ...]
    face: str | None


class Ability(Declaration):
    """A card's ability, or a top-level rule. Its routines take `self` and `actor`, then the event's arguments."""

    component: Component | None = None
    timing: Timing | Literal["action"] = "action"
    """The key that names the event that it hooks; or `action`, if it grants one."""
    condition: Routine | None = None
    limit: Limit | None = None
    optional: bool = False
    priority: int = 0
    by: str = "owner"
    own_zones: tuple[Zone, ...] = ()
    """Its own `active_in`."""
    face: str | None = None
    """The face that it is printed on, if the piece has several."""

    @property
    def activity(self) -> Activity:
        assert self.component is not None
        return Activity(self.component.kind, self.own_zones or self.component.kind.active_in, self.face)

    def is_marked(self, key: Literal["other_than_this", "fixed_order", "openly"]) -> bool:
        """Whether it, or else its card's kind, has that flag."""
        if self.node.has_flag(key) or self.component is None:
            return self.node.flag_at(key)
        return self.component.kind.inherits_flag(key)

    @property
    def full_id(self) -> str:
        if self.component is None:
            return self.id
        return self.component.id if self.id == "ability" else f"{self.component.id}.{self.id}"


class Hook(_Entity):
    ability: Ability
    timing: Timing
    routine: Routine
    stage: int = 0
    """The order among modifiers: set, then add and subtract, then times, then bounds."""

    @property
    def order(self) -> tuple[int, int, int, str]:
        return self.stage, self.ability.priority, self.ability.span.file.layer, self.ability.full_id


ANY_TIME = "(any time)"
"""The group of the actions with `any_time: true`."""


class Offer(_Entity):
    """An action as a choice lists it: one of the game's own, or one that an ability grants."""

    routine: Routine
    ability: Ability
    groups: tuple[str, ...]
    is_fallback: bool
    label: str


class Scoring(_Entity):
    lines: dict[str, Routine] = field(default_factory=dict)
    total: Routine | None = None
    tie_breaks: dict[str, Routine] = field(default_factory=dict)
    wins_if: Routine | None = None

    @property
    def routines(self) -> list[Routine]:
        return [*self.lines.values(), *self.tie_breaks.values(), *filter(None, [self.wins_if])]

    def label_of(self, line: str) -> str:
        return self.lines[line].own_label or spoken(line).capitalize()


class Campaign(_Entity):
    games: int
    kept: tuple[StateVariable, ...]
    after_game: Routine


class Automaton(Declaration):
    """A seat after the players', whose choices are never asked."""

    seat: int

    competes = _key("competes", Node.flag_at)
    """Its score counts, so it can take the win from the players."""

    @property
    def picks_at_random(self) -> bool:
        """Otherwise it takes the first option."""
        return self.node.text_at("picks") == "random"


class Preference(NamedTuple):
    measure: Routine
    """Worked out where a move ends."""
    sign: int
    condition: Routine | None
    """Worked out before the move."""


class Strategy(Declaration):
    preferences: list[Preference]

    bot = _key("bot", Node.text_at)
    """Which bot settles what the preferences leave open; if empty, the best that the pack has."""

    @property
    def formulas(self) -> list[Routine]:
        return [formula for one in self.preferences for formula in (one.measure, one.condition) if formula]


Named = Automaton | Param | Enum | Record | Attribute | Routine


class Model(_Entity):
    pack: Pack
    players: int
    names: dict[str, Named] = field(default_factory=dict)
    """What a formula can name: params, enums, records, resources, state, zones, boards and values."""
    kinds: dict[str, Kind] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    attributes: list[Attribute] = field(default_factory=list)
    """All state, resources, zones and boards, whoever holds them."""
    boards: list[Board] = field(default_factory=list)
    """Those of the attributes that are boards."""
    effects: dict[str, Routine] = field(default_factory=dict)
    """What a statement can run: procedures, actions and phases."""
    entries: dict[str, Routine] = field(default_factory=dict)
    """For each phase, a routine that plays it with its `when` and `repeat`."""
    events: dict[str, RuleEvent] = field(default_factory=dict)
    offers: list[Offer] = field(default_factory=list)
    abilities: list[Ability] = field(default_factory=list)
    delays: list[Delay] = field(default_factory=list)
    effect_values: list[EffectValue] = field(default_factory=list)
    any_time: Routine | None = None
    """Offers one of the actions that can be taken at any time, if the game has any."""
    game_scoring: Scoring = field(default_factory=Scoring)
    """What `score` means in effects."""
    scoring: Scoring = field(default_factory=Scoring)
    """What decides the result: the game's scoring, or a campaign's."""
    kinds_given_owners: set[Kind | None] = field(default_factory=set)
    """The kinds whose `owner` some effect sets. Any other piece belongs to the player whose zone it is in."""
    has_at_once: bool = False
    has_simultaneous_choices: bool = False
    asks_for_causes: bool = False
    """Some ability asks what caused its event, so every event is noted in the context while it runs."""
    has_early_ends: bool = False
    """Whether any `end` can cut a turn or a phase short, with play going on."""
    campaign: Campaign | None = None
    campaign_routines: list[Routine] = field(default_factory=list)
    """The campaign's effect and scoring, for lint. They are here even if it has one game, and so does not run."""
    automata: list[Automaton] = field(default_factory=list)
    team_count: int = 0
    """Seats join the teams in turn. Without teams, it is the number of players."""
    team_totals: dict[Routine, Routine] = field(default_factory=dict)
    """In a game with teams, for each scoring line, tie-break and hint, what it comes to for a player's team."""
    has_a_common_goal: bool = False
    """`wins_if` and all the scoring are the same for every player, so the game is co-operative even without teams."""
    invariants: dict[str, Routine] = field(default_factory=dict)
    hints: dict[str, Routine] = field(default_factory=dict)
    strategies: dict[str, Strategy] = field(default_factory=dict)

    @property
    def advice(self) -> list[Routine]:
        """The formulas that only bots work out: the hints, and those of the strategies."""
        return [*self.hints.values(), *(one for strategy in self.strategies.values() for one in strategy.formulas)]

    @property
    def has_teams(self) -> bool:
        return self.team_count < self.players

    @property
    def teams(self) -> tuple[int, ...]:
        """For each seat, the first seat of its team. An automaton is on its own."""
        return *(seat % self.team_count for seat in range(self.players)), *(one.seat for one in self.automata)

    @cached_property
    def allegiances(self) -> tuple[int, ...]:
        """For each seat, the first seat of those who win and lose together: its team, or all with a common goal."""
        return tuple(0 if self.has_a_common_goal and team < self.players else team for team in self.teams)

    def holder_of(self, attribute: Attribute, seat: int) -> int:
        """Which of the holders of an attribute has the one that a seat uses."""
        return 0 if attribute.holder == "table" else seat % self.team_count if attribute.holder == "team" else seat

    def named(self, category: type[_Value]) -> dict[str, _Value]:
        """The entries of `names` that are of one class."""
        return {name: one for name, one in self.names.items() if isinstance(one, category)}

    @cached_property
    def enums_by_member(self) -> dict[str, list[Enum]]:
        """Cached, as `resources` is, so neither may be read before all data is declared."""
        found: dict[str, list[Enum]] = {}
        for enum in self.named(Enum).values():
            for member in enum.members:
                found.setdefault(member, []).append(enum)
        return found

    @cached_property
    def component_enum(self) -> Enum:
        """What `id(piece)` is a member of."""
        return Enum("component", Node({}, self.span), tuple(self.components))

    @cached_property
    def resources(self) -> list[Resource]:
        return [attribute for attribute in self.attributes if isinstance(attribute, Resource)]

    @property
    def span(self) -> Span:
        """Where to report a problem of the game as a whole."""
        return self.pack.header.where

    @property
    def ends_abruptly(self) -> bool:
        """Whether `end game` stops all play on the spot."""
        return self._game_has("ends_abruptly") and "campaign" not in self.pack.tree.entries

    @property
    def forgives_delays(self) -> bool:
        return self._game_has("forgives_delays")

    def _game_has(self, flag: str) -> bool:
        return "game" in self.effects and self.effects["game"].node.flag_at(flag)

    @property
    def holders(self) -> list[Kind | Board]:
        """The kinds and boards, which can declare fields and state."""
        return [*self.kinds.values(), *self.boards]

    @property
    def listed_kinds(self) -> list[Kind]:
        """Those that have an entry under `components`, in its order."""
        return [self.kinds[name] for name in self.pack.section("components")]

    @cached_property
    def display(self) -> Display:
        return Display(self.pack.tree.get("display") or Node({}, self.pack.header.where))
