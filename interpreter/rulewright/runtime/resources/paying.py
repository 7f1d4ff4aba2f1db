"""The primitives of the verbs `pay` and `lose`: the ways to settle a cost, and the options that narrow them to one.

The ways are the alternatives of a bundle, with their resources in the declared order. What all of them share is settled
already. The rest is asked one resource at a time, so that each way is reached once, and every answer matters.
"""

from collections.abc import Sequence

from rulewright.core import Machine
from rulewright.ir.primitives import Handle, in_core, primitive
from rulewright.runtime.economy import BillSummary
from rulewright.runtime.resources import counters
from rulewright.runtime.resources.counters import Progress
from rulewright.values import bundles
from rulewright.values.bundles import Bundle
from rulewright.values.text import Message

_ENOUGH = "done"


@in_core
def bill_for(machine: Machine, me: int, cost: Bundle, is_loss: bool) -> BillSummary:
    """`Economy.bill`, with the exchanges that are closed to this player now."""


@primitive(reads_secrets=True)
@in_core
def ways_to_pay(machine: Machine, me: int, cost: Bundle, piece: int | None, is_loss: bool) -> Bundle: ...


@primitive()
@in_core
def pay_at_once(machine: Machine, me: int, ways: Bundle) -> bool:
    """If there is nothing to ask, which is usual, pay. Gives whether it did."""


@primitive()
def shortfall(machine: Machine, me: int, cost: Bundle, piece: int | None) -> Message:
    _, involved, _ = bill_for(machine, me, cost, False)
    have = bundles.of((name, counters.spendable(machine, name, me, piece)) for name in involved)
    return ("It takes ", ("bundle", cost), ", and you have ", ("bundle", have), " to pay with.")


def _shared(ways: Bundle) -> dict[str, int]:
    return {name: bundles.count_of(ways, name) for name, _ in ways[0]}


def _firsts(ways: Bundle) -> list[str]:
    """For each way, the first resource of which it takes more than is settled."""
    shared = _shared(ways)
    return [next((name for name, count in way if count > shared.get(name, 0)), _ENOUGH) for way in ways]


@primitive()
def resources_to_pay(ways: Bundle) -> Sequence[str]:
    return tuple(dict.fromkeys(_firsts(ways)))


@primitive()
def ways_after(ways: Bundle, resource: str) -> Bundle:
    return tuple(way for way, first in zip(ways, _firsts(ways), strict=True) if first == resource)


@primitive()
def pay_prompt(cost: Bundle, ways: Bundle) -> Message:
    settled = bundles.of(_shared(ways).items())
    so_far: Message = (" (so far ", ("bundle", settled), ")") if settled != bundles.NOTHING else ()
    most_left = max(bundles.size((way,)) for way in ways) - bundles.size(settled)
    ask = "Which resource next, in the order listed?" if most_left > 1 else "Which resource?"
    return ("Give up ", ("bundle", cost), *so_far, f". {ask}")


@primitive()
@in_core
def pay_unasked(machine: Machine, me: int, progress: Progress, piece: int | None) -> Progress:
    """Hand over the amounts up to the first that could come from several pieces."""


@primitive()
@in_core
def pieces_to_pay_from(machine: Machine, me: int, progress: Progress) -> Sequence[Handle]:
    """A pick rules out the earlier pieces, so it is offered only if the rest hold enough."""


@primitive()
def source_prompt(progress: Progress) -> Message:
    name, count = progress[0][0]
    ask = " from where?" if count == 1 else " from where first, in the order listed?"
    return (f"Take {count} ", ("name", name), ask)


@primitive()
def pay_one_from(machine: Machine, me: int, progress: Progress, piece: int) -> Progress:
    counters.pay(machine, progress[0][0][0], me, piece, 1)
    return counters.after_one_unit(progress, piece)
