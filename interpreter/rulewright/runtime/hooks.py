"""Finds the abilities that hook an event, and what caused it."""

from collections.abc import Callable, Mapping, Sequence

from rulewright.core import Machine
from rulewright.ir.primitives import Handle, in_core, primitive

Listeners = Sequence[tuple[Handle, int, int, bool | None]]
"""Active pieces, each with the number of the way in which it is active, its holder, and whether the event left it as it
was. A hidden piece that could be taken for an active one, but is of another subkind, has none for that."""
HookEntry = tuple[int, int, int, str, bool, bool]
"""A hook's stage, priority and number; `by`; whether it is `other_than_this`; and whether it is a *reaction* while its
card is hidden, which means that it is optional and that asking about it must not give the card away."""
Entries = Mapping[tuple[Handle, int], Sequence[HookEntry]]
Candidate = tuple[int, int, int, int, Handle | None, int]
"""A stage, a priority, how far the holder sits from the actor, a hook's number, the piece and its holder."""


@in_core
def hears(machine: Machine, by: str, distance: int) -> bool:
    """Whether an ability with this `by` hears an actor who sits so far from its holder."""


@primitive(reads_secrets=True)
@in_core
def enlisted(
    machine: Machine,
    rules: Sequence[Candidate],
    listeners: Listeners,
    entries: Entries,
    read: frozenset[int],
    actor: int,
) -> Sequence[Candidate]:
    """The rules and the listeners' abilities, in firing order, but for reactions. `read` has the pieces of which the
    rules must know what they are, to tell."""


@primitive()
@in_core
def rivals(due: Sequence[Candidate], orderable: frozenset[int]) -> Sequence[Candidate]:
    """The first candidate, with the others of its holder and priority that the holder may put before it."""


@primitive()
@in_core
def with_chances_to_react(
    machine: Machine,
    found: Sequence[Candidate],
    listeners: Listeners,
    disguises: frozenset[int],
    entry: HookEntry,
    actor: int,
) -> Sequence[Candidate]:
    """Add a candidate for each player who holds one of these pieces hidden, whatever it really is."""


@primitive()
@in_core
def hiding(machine: Machine, listeners: Listeners, pieces: frozenset[int]) -> Sequence[int]:
    """The holders of those of the listeners that are among these pieces, and hidden from someone."""


@primitive()
@in_core
def is_any_hidden(machine: Machine, pieces: Sequence[int]) -> bool: ...


@primitive()
@in_core
def could_hold(machine: Machine, condition: Callable[[None], bool]) -> bool:
    """False only if everyone can tell that the condition is false."""


@primitive(reads_secrets=True)
def reactions(
    machine: Machine,
    listeners: Listeners,
    entries: Entries,
    chance: Candidate,
    used: Sequence[tuple[str, Handle | None]],
) -> Sequence[Candidate]:
    """The reactions that a player really has, at one of their chances to react."""
    stage, priority, distance, _, _, holder = chance
    found: list[Candidate] = []
    for piece, activity, held_by, is_steady in listeners:
        if held_by == holder and (is_any_hidden(machine, (piece,)) or any(piece == card for _, card in used)):
            machine.look(machine.slots[machine.tables.seen + piece])
            for _, own_priority, number, by, needs_steady, is_reaction in entries.get((piece, activity), ()):
                is_due = is_steady or (is_steady is not None and not needs_steady)
                if is_reaction and is_due and own_priority == priority and hears(machine, by, distance):
                    found.append((stage, priority, distance, number, piece, holder))
    return tuple(sorted(found, key=lambda candidate: candidate[3]))


@primitive()
@in_core
def listeners_through(before: Listeners, after: Listeners, is_rechecked: bool) -> Listeners:
    """Those that were active when an event began or when it ended. One that changed hands counts for its new holder.

    With `is_rechecked`, one that has gone is still called steady, since its ability will look again when it is due.
    """


@primitive()
def with_bystanders(listeners: Listeners, others: Listeners) -> Listeners:
    """Add those that are active at another moment of an `at once` block, and which this event therefore left alone."""
    known = {listener[:2] for listener in listeners}
    return (*listeners, *[other for other in others if other[:2] not in known])


@primitive()
@in_core
def lying_in(machine: Machine, places: tuple[Sequence[int], Sequence[int]], wanted: frozenset[int]) -> Sequence[Handle]:
    """Those of the wanted pieces that lie in some zones or on some boards, in the order of their handles."""


@primitive()
@in_core
def lying_among(
    machine: Machine, pieces: Sequence[Handle], places: frozenset[int], owner: int | None
) -> Sequence[Handle]:
    """Those of the pieces that lie in one of the places; with an owner, only theirs."""


@primitive()
@in_core
def causes(
    machine: Machine, ability: str, event: str, see_through: Sequence[str]
) -> Sequence[tuple[str, Handle | None]]:
    """The names and cards of what directly ran the event that an ability hears, innermost first.

    That is the nearest event or ability around it. A labelled step or a card's effect field is part of something
    larger, which therefore counts too.
    """
