"""What compiled rules call to end a scope, start a new game, search a block or record a line."""

from rulewright.runtime.frames import END, Frame, Slots, unwound
from rulewright.runtime.machine import Machine, Stage
from rulewright.runtime.signals import Fault
from rulewright.runtime.world import BOX, WINNERS


def count_stage(machine: Machine, reached: tuple[str, Stage]) -> None:
    """The first two stages count in trials too, since there an ability can shape what is offered."""
    if reached[1] != "ran" or not machine.mode.observers:
        machine.coverage.abilities[reached] += 1


def visit(machine: Machine, line: tuple[str, int]) -> None:
    """Record a line as run, for coverage, or as only tried."""
    (machine.coverage.tried if machine.mode.observers else machine.coverage.visited).add(line)


def restart(machine: Machine, initial: Slots, kept: frozenset[int]) -> None:
    """Chance goes on from where it was, so the next game is dealt differently."""
    for slot in (WINNERS, *range(BOX, len(initial))):
        if slot not in kept and machine.slots[slot] != initial[slot]:
            machine.put(slot, initial[slot])


def end_scope(machine: Machine, parent: Frame, scope: str | None) -> Frame:
    """Where `end turn` or `end PHASE` goes on. With no scope, all play ends."""
    target = unwound(parent, scope) if scope else END
    if target is None and not machine.mode.observers:
        raise Fault(f"There is no `{scope}` to end here: none is running.")
    machine.result = None
    return target or END
