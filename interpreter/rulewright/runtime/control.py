"""What compiled rules call to end a scope, start a new game, search a block or record a line."""

from collections.abc import Callable
from typing import Literal

from rulewright.runtime.frames import END, Frame, Run, Slots, unwound
from rulewright.runtime.machine import Machine
from rulewright.runtime.signals import Fault
from rulewright.runtime.world import BOX, WINNERS

Stage = Literal["met", "applied", "ran"]
"""How far an ability got: its event came while it was active; its `when` and `limit` allowed it; its effect began."""


def count_stage(machine: Machine, reached: tuple[str, Stage]) -> None:
    """The first two stages count in trials too, since there an ability can shape what is offered."""
    if reached[1] != "ran" or not machine.eye:
        machine.abilities[reached] = machine.abilities.get(reached, 0) + 1


def visit(machine: Machine, line: tuple[str, int]) -> None:
    """Record a line as run, for coverage, or as only tried."""
    (machine.tried if machine.eye else machine.visited).add(line)


def play_best(machine: Machine, player: int, start: Run, formula: Callable[[None], int], counter: int | None) -> None:
    machine.play_best(player, start, formula, counter)


def restart(machine: Machine, initial: Slots, kept: frozenset[int]) -> None:
    """Chance goes on from where it was, so the next game is dealt differently."""
    for slot in (WINNERS, *range(BOX, len(initial))):
        if slot not in kept and machine.slots[slot] != initial[slot]:
            machine.put(slot, initial[slot])


def end_scope(machine: Machine, parent: Frame, scope: str | None) -> Frame:
    """Where `end turn` or `end PHASE` goes on. With no scope, all play ends."""
    target = unwound(parent, scope) if scope else END
    if target is None and (machine.ventures or not machine.eye):
        raise Fault(f"There is no `{scope}` to end here: none is running.")
    machine.result = None
    return target or END
