"""How two trees differ, by path."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.packs.merge import entry_depth
from rulewright.packs.nodes import Node


@dataclass(frozen=True)
class TreeDifference:
    path: str
    before: Node | None
    after: Node | None

    @property
    def change(self) -> str:
        return "added" if self.before is None else "removed" if self.after is None else "changed"


def differences(before: Node | None, after: Node | None, path: tuple[str, ...] = ()) -> Iterator[TreeDifference]:
    """An added or removed definition is one difference. A changed one gives a difference for each changed value."""
    if before and after and before.plain() == after.plain():
        return
    is_above_definitions = not path or len(path) < entry_depth(path[0])
    if is_above_definitions or (before and after and before.entries and after.entries):
        old, new = (node.entries if node else {} for node in (before, after))
        for key in old | new:
            yield from differences(old.get(key), new.get(key), (*path, key))
    else:
        yield TreeDifference(".".join(path), before, after)
