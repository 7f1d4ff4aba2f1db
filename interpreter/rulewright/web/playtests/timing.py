"""How long people took over their decisions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import NamedTuple, TypeVar

from rulewright.engine import Decision
from rulewright.web.json_routes import Json

_Key = TypeVar("_Key")


class TimedDecision(NamedTuple):
    seat: int
    prompt: str
    seconds: float


def timed(decision: Decision, seconds: float) -> Json:
    """A journal's entry. The prompt goes without its values, so that like decisions are counted together."""
    prompt = "".join(part if isinstance(part, str) else "…" for part in decision.prompt_parts)
    return {"is": "decision", "seat": decision.player, "prompt": prompt, "seconds": round(seconds, 2)}


def summary(decisions: Sequence[TimedDecision]) -> Json:
    """The median stands for the usual time, since one break for tea would swamp a mean."""
    seconds = [decision.seconds for decision in decisions] or [0]
    return {"count": len(decisions), "median": median(seconds), "longest": max(seconds), "total": sum(seconds)}


def summaries(decisions: Iterable[TimedDecision], key: Callable[[TimedDecision], _Key]) -> dict[_Key, Json]:
    """The group that took longest in all comes first."""
    groups = defaultdict(list)
    for decision in decisions:
        groups[key(decision)].append(decision)
    found = {name: summary(group) for name, group in groups.items()}
    return dict(sorted(found.items(), key=lambda item: -item[1]["total"]))
