"""Players"""

from collections import Counter
from collections.abc import Sequence

from rulewright import ir
from rulewright.builtins.declaration import Effect, RuleAssembler, function
from rulewright.core import Machine
from rulewright.ir.primitives import in_core
from rulewright.runtime.static_tables import TURN_COLUMN, StaticTables
from rulewright.values.faults import check_length


@function("players -> list of player", "count(players) == player_count", english="the players", is_distinct=True)
def players(tables: StaticTables) -> tuple[int, ...]:
    """All the players, by seat."""
    return tuple(range(tables.players))


@function("automata -> list of player", "me not in automata")
def automata(tables: StaticTables) -> tuple[int, ...]:
    """The seats that no one plays. The other functions here leave them out."""
    return tuple(range(tables.players, tables.seats))


@function("others -> list of player", "me not in others", english="the other players", is_distinct=True)
def others(tables: StaticTables, me: int) -> tuple[int, ...]:
    """The players other than me, clockwise from my left."""
    return tuple([player for player in clockwise(tables, me) if player != me])


@function("team(who: player) -> list of player", "me in me.team", english="the team of {0}", is_distinct=True)
def team(tables: StaticTables, who: int) -> tuple[int, ...]:
    """The players on one side, by seat. Without teams, that is just the one."""
    return tuple([seat for seat, first in enumerate(tables.teams) if first == tables.teams[who]])


@function("opponents -> list of player", "opponents == others", english="your opponents", is_distinct=True)
def opponents(tables: StaticTables, me: int) -> tuple[int, ...]:
    """The players who are not in my team, clockwise from my left."""
    return tuple([player for player in clockwise(tables, me) if player not in team(tables, me)])


@function("current_player -> maybe player", "current_player is none", effects=Effect.READS_TURN)
def current_player(_: RuleAssembler) -> ir.Expr:
    """Whose turn it is; none outside a turn."""
    return ir.load(TURN_COLUMN)


@function("clockwise(start: player) -> list of player", "first(clockwise(next(me))) == next(me)")
def clockwise(tables: StaticTables, start: int) -> tuple[int, ...]:
    """All the players, clockwise from this one."""
    start = min(start, tables.players)
    return (*range(start, tables.players), *range(start))


@function("next(who: player) -> player", "next(me) == first(others)", english="the player to the left of {0}")
def next_player(tables: StaticTables, who: int) -> int:
    """The player on this one's left."""
    return (who + 1) % tables.players


@function("seat(who: player) -> number", "seat(first(players)) == 1")
def seat(who: int) -> int:
    """A player's seat, counting from 1."""
    return who + 1


@function("passed(who: player) -> truth", "not me.passed", effects=Effect.READS_TURN)
def passed(a: RuleAssembler, who: ir.Expr) -> ir.Expr:
    """Whether the player has passed in the phase that is running."""
    return ir.load(a.tables.column("passed"), who)


@function(
    "knows(who: player, item: P) -> truth",
    "me.knows(top(hand)) and not next(me).knows(top(hand))",
    effects=Effect.READS_PIECES,
)
def knows(machine: Machine, who: int, item: int) -> bool:
    """Whether a player has seen a piece, and so knows what it is."""
    return bool(machine.slots[machine.tables.seen + item] >> who & 1)


@function(
    "held(who: player, what: resource) -> number",
    "held(me, wood) == wood",
    effects=Effect.READS_RESOURCES,
    roles=("player", "resource"),
    english="the {1} held by {0}",
    reads_secrets=True,
)
@in_core
def held(machine: Machine, who: int, what: str) -> int:
    """How much a player has of a resource; for when the resource is itself chosen or printed on a card."""


@function(
    "majority(items: list of P) -> list of player",
    "majority(stock) == [me]",
    effects=Effect.READS_PIECES,
    english="whoever owns the most of {0}",
    is_distinct=True,
)
def majority(machine: Machine, items: Sequence[int]) -> tuple[int, ...]:
    """Those who own the most of these pieces: several on a tie, and none if nobody owns any."""
    owned = Counter(machine.slots[machine.tables.owner + piece] for piece in items)
    del owned[None]
    return tuple(sorted(seat for seat, count in owned.items() if count == max(owned.values())))


@function(
    "units(who: player, goods: list of resource) -> list of resource",
    "units(me, any) == [wood, wood, stone]",
    effects=Effect.READS_RESOURCES,
    roles=("player", "resource"),
    english="the units of {1} held by {0}",
    reads_secrets=True,
)
def units(machine: Machine, who: int, goods: Sequence[str]) -> Sequence[str]:
    """One item for each unit that a player holds of these resources, so that one can be drawn `at random`."""
    counts = {name: held(machine, who, name) for name in goods}
    check_length(sum(counts.values()))
    return tuple([name for name, count in counts.items() for _ in range(count)])
