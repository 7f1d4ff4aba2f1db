"""The primitives of the verb `gain`: what can be taken unasked, and the options for a wildcard or a piece."""

from collections.abc import Sequence

from rulewright.core import Machine
from rulewright.ir.primitives import Handle, in_core, primitive
from rulewright.runtime.resources import counters
from rulewright.runtime.resources.counters import Progress
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.bundles import Bundle
from rulewright.values.text import Message


@primitive()
def alternatives(bundle: Bundle) -> Sequence[Bundle]:
    return tuple([(amounts,) for amounts in bundle])


@primitive()
@in_core
def gain_unasked(machine: Machine, me: int, progress: Progress, piece: int | None) -> Progress:
    """Take the amounts up to the first that needs a question. One for which there is no room is left out."""


@primitive()
@in_core
def gain_at_once(machine: Machine, me: int, amount: Bundle) -> bool:
    """If there is nothing to ask, which is usual, take the amount. Gives whether it did."""


@primitive()
def next_members(tables: StaticTables, progress: Progress) -> Sequence[str]:
    """The resources that the next unit could be."""
    return tuple([counter.id for counter in tables.economy.members[progress[0][0][0]]])


@primitive()
def lies_on_pieces(tables: StaticTables, resource: str) -> bool:
    return tables.economy.counters[resource].piece_column is not None


@primitive()
def after_gaining(tables: StaticTables, progress: Progress, resource: str) -> Progress:
    return counters.after_one_unit(progress, next_members(tables, progress).index(resource))


@primitive()
@in_core
def pieces_with_room(machine: Machine, resource: str, me: int) -> Sequence[Handle]: ...


@primitive()
@in_core
def resources_to_gain(machine: Machine, me: int, progress: Progress, piece: int | None) -> Sequence[str]:
    """A pick rules out the earlier members, so it is offered only if as much fits without them."""


@primitive()
def gain_prompt(progress: Progress) -> Message:
    count = progress[0][0][1]
    return ("Gain which resource?" if count == 1 else f"Gain {count} resources, in the order listed. Which first?",)
