"""The changing state of one game: a flat list of slots, and a journal of what each write replaced."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from rulewright.diagnostics import limits
from rulewright.runtime.exceptions import Horizon
from rulewright.runtime.frames import Slots
from rulewright.runtime.static_tables import StaticTables

Journal = list[tuple[int, Any]]
"""Each write as the slot and the value that it replaced, oldest first."""
Changes = tuple[Journal, Journal, int]
"""What some rules did: their journal, each of its slots with its last value, and who may see what they read."""
Stage = Literal["met", "applied", "ran"]
"""How far an ability got: its event came while it was active; its `when` and `limit` allowed it; its effect began."""
_MEMO_STEPS = 20 * limits.STEPS


@dataclass(frozen=True, slots=True)
class Mode:
    """How the rules are being run: for real, or in a trial that will be rolled back."""

    observers: int = 0
    """A bit for each seat whose knowledge bounds the run. Reading what one of them cannot see raises `Horizon`."""
    stops_when_safe: bool = False
    """Whether the run may stop at the first point after which nothing can fail."""
    explains: bool = True
    """Whether a dead end works out its reason."""


REAL_PLAY = Mode()


@dataclass
class Coverage:
    """What has run, for rules that were compiled to record it. A game shares this with its clones."""

    visited: set[tuple[str, int]] = field(default_factory=set)
    """The file and line of each statement run in real play."""
    tried: set[tuple[str, int]] = field(default_factory=set)
    """The same for trials."""
    abilities: Counter[tuple[str, Stage]] = field(default_factory=Counter)
    """How often each ability or action got to each stage."""


class Machine:
    ACCESS: ClassVar = "state"
    __slots__ = (
        "callbacks",
        "coverage",
        "depth",
        "journal",
        "memo_steps",
        "mode",
        "read_audience",
        "result",
        "slots",
        "steps",
        "tables",
        "trial_is_exact",
    )  # fmt: skip

    def __init__(
        self, tables: StaticTables, callbacks: Sequence[Callable[..., Any]], slots: Slots, coverage: Coverage
    ) -> None:
        self.tables, self.slots, self.coverage = tables, slots, coverage
        self.callbacks = callbacks
        """The compiled values that primitives need: the ceilings of resources."""
        self.journal: Journal = []
        self.result: Any = None
        """What the routine that has just returned to a frame gave back."""
        self.mode = REAL_PLAY
        self.read_audience = tables.everyone
        """The seats that may see everything that the rules have read since this was last reset."""
        self.trial_is_exact = True
        """False once a trial has, since its last question, done something that real play would do differently."""
        self.reset_budget()

    def reset_budget(self) -> None:
        self.steps = limits.STEPS
        self.memo_steps = _MEMO_STEPS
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

    def changes_since(self, mark: int, read_audience: int) -> Changes:
        journal = self.journal[mark:]
        slots = self.slots
        return journal, [(slot, slots[slot]) for slot, _ in journal], read_audience

    def redo(self, changes: Changes) -> None:
        """Make changes again that were rolled back to this very state."""
        slots, (journal, writes, self.read_audience) = self.slots, changes
        self.journal += journal
        for slot, value in writes:
            slots[slot] = value

    def look(self, viewers: int) -> None:
        """The rules read something that only these seats may see. Every read of a secret goes through here."""
        if self.mode.observers & ~viewers:
            raise Horizon
        self.read_audience &= viewers
