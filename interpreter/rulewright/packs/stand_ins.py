"""Stand-ins: the values that a pack invents because its rulebook does not give them. Tools disclose them."""

from dataclasses import dataclass

from rulewright.diagnostics import Span
from rulewright.packs.nodes import TRUTH_WORDS
from rulewright.packs.pack import Pack


@dataclass(frozen=True)
class StandIn:
    path: str
    fields: tuple[str, ...]
    """Empty if the whole of it is invented."""
    span: Span


def stand_ins(pack: Pack) -> list[StandIn]:
    groups = {section: pack.section(section) for section in ("params", "boards")}
    groups |= {f"components.{kind}": group.entries for kind, group in pack.section("components").items()}
    found = []
    for prefix, entries in groups.items():
        for name, node in entries.items():
            fields = tuple(item.text for item in node.items_at("stand_in") if item.text not in TRUTH_WORDS)
            if fields or node.flag_at("stand_in"):
                found.append(StandIn(f"{prefix}.{name}", fields, node.where))
    return found
