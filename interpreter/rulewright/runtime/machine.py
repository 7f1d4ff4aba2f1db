"""The changing state of one game: a flat list of slots, and a journal of what each write replaced."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from rulewright.diagnostics import limits
from rulewright.runtime.frames import Run, Slots
from rulewright.runtime.signals import Horizon
from rulewright.runtime.world import World

Journal = list[tuple[int, Any]]
SPARE_STEPS = 20 * limits.STEPS
"""For all the remembered values between two decisions."""


class Machine(ABC):
    __slots__ = (
        "abilities",
        "depth",
        "explaining",
        "eye",
        "hasty",
        "journal",
        "met_a_surprise",
        "read_secret",
        "result",
        "slots",
        "spare_steps",
        "steps",
        "tried",
        "ventures",
        "visited",
        "world",
    )

    def __init__(self, world: World, slots: Slots) -> None:
        self.world = world
        self.slots = slots
        self.journal: Journal = []
        self.result: Any = None
        self.eye = 0
        """In a trial, the bit of each seat whose knowledge bounds it; 0 in real play."""
        self.ventures = False
        """Whether, while there is an `eye`, this is real play that will be taken back if it meets a dead end."""
        self.hasty = False
        """Whether the trial may stop as soon as nothing can fail any more."""
        self.explaining = True
        """Whether a dead end should work out its reason."""
        self.read_secret = False
        self.met_a_surprise = False
        """Whether a trial or a venture came to a piece new to its player, which only real play may show them."""
        self.visited: set[tuple[str, int]] = set()
        """The files and lines of the statements run, when the rules were compiled to record them."""
        self.tried: set[tuple[str, int]] = set()
        """The same for those run while looking ahead."""
        self.abilities: dict[tuple[str, str], int] = {}
        """How often each ability or action got to each `control.Stage`, when the rules were compiled to count that."""
        self.refill()

    def refill(self) -> None:
        self.steps = limits.STEPS
        self.spare_steps = SPARE_STEPS
        self.depth = 0

    def put(self, slot: int, value: object) -> None:
        self.journal.append((slot, self.slots[slot]))
        self.slots[slot] = value

    def roll_back(self, mark: int) -> None:
        """Undo the writes made since the journal was `mark` entries long."""
        slots, journal = self.slots, self.journal
        if len(journal) > mark:
            for slot, value in journal[: mark - 1 if mark else None : -1]:
                slots[slot] = value
            del journal[mark:]

    def look(self, viewers: int) -> None:
        """The rules read something that only these seats may see."""
        if viewers != self.world.everyone:
            if viewers & self.eye != self.eye:
                self.reach_horizon()
            self.read_secret = True

    def reach_horizon(self) -> None:
        """A trial ends here, and a venture becomes plain play."""
        if not self.ventures:
            raise Horizon
        self.eye = 0

    @abstractmethod
    def possible(self, player: int, start: Run) -> bool:
        """Whether `player` could finish a block, which `start` runs on top of the given frame. Changes nothing."""

    @abstractmethod
    def play_best(self, player: int, start: Run, formula: Callable[[None], int], counter: int | None) -> None:
        """Run a block with the choices that leave the formula highest. `counter` is its slot, if it is just one."""
