"""What compiled rules call to reset state, to record a change for the log, or to have the search choose."""

from collections.abc import Callable, Sequence
from typing import Annotated

from rulewright.core import Machine
from rulewright.core.bytecode import BOX, WINNERS
from rulewright.ir.primitives import T, in_core, primitive
from rulewright.ir.value_types import BLOCK
from rulewright.runtime.hooks import Candidate
from rulewright.values.text import Message

Block = Annotated[object, BLOCK]


@primitive()
@in_core
def look_away(machine: Machine) -> int:
    """Until `look_back`, a secret does not end a trial: for a read that changes nothing that the player knows."""


@primitive()
@in_core
def look_back(machine: Machine, observers: int) -> None: ...


@primitive()
@in_core
def reset(machine: Machine, first: int, stop: int, start: T) -> None:
    """Put a run of slots back to their starting value."""


@primitive()
def restart(machine: Machine, kept: frozenset[int]) -> None:
    """Begin a campaign's next game. Chance goes on from where it was, so it is dealt differently."""
    initial, slots = machine.tables.initial, machine.slots
    for slot in (WINNERS, *range(BOX, len(initial))):
        if slot not in kept and slots[slot] != initial[slot]:
            machine.put(slot, initial[slot])


@primitive()
@in_core
def note_modified(machine: Machine, ability: str, piece: int | None, event: str, values: Message) -> None:
    """`values` shows the amount before and after."""


@primitive(can_fail=True)
@in_core
def play_best(machine: Machine, player: int, start: Block, formula: Callable[[None], int], counter: int | None) -> None:
    """Run a block with the choices that leave the formula highest. `counter` is its slot, if it is just one."""


@primitive()
@in_core
def worth_putting_first(
    machine: Machine, group: Sequence[Candidate], run: Callable[[Sequence[Candidate]], Block]
) -> Sequence[Candidate]:
    """The abilities among which their holder is to pick the first; none if that cannot matter. `run` gives a block that
    runs some in the order listed. If what they would do cannot be foreseen, it may matter."""
