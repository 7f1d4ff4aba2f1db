"""Where a pack's expert is kept, and whether it still fits the rules."""

import json
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from rulewright.bots.weights import Expert
from rulewright.disk_cache import cache_folder
from rulewright.model.checked_rules import CheckedRules
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.fingerprint import fingerprint_of
from rulewright.packs.sources import PackText

_FILE = "expert.json"


def expert_path(pack: PackText) -> Path:
    """In a pack's folder, or beside a pack that is one file."""
    return pack.location / _FILE if pack.is_folder else pack.location.with_suffix(f".{_FILE}")


def cached_path(rules: CheckedRules, *purpose: object) -> Path | None:
    """For an expert of rules that have no folder of their own, such as those that `--set` makes."""
    key = sha256(json.dumps([rules_of(rules), *purpose]).encode()).hexdigest()
    return folder / f"{key}.rulewright-expert" if (folder := cache_folder()) else None


@lru_cache(maxsize=16)
def rules_of(rules: CheckedRules) -> str:
    return fingerprint_of(rules.model.pack)


def fits(expert: Expert, rules: CheckedRules) -> bool:
    return expert.rules == rules_of(rules) and rules.players in expert.players


def nearest_expert(rules: CheckedRules) -> Expert | None:
    """The most trained of those that fit; or else the one to learn on from: the first expansion's, or the game's."""
    found = [_read(path, path.stat().st_mtime_ns) for path in _paths(rules) if path.is_file()]
    fitting = [expert for expert in found if fits(expert, rules)]
    return max(fitting, key=lambda expert: expert.games) if fitting else next(iter(found), None)


def _paths(rules: CheckedRules) -> Iterator[Path]:
    yield from filter(None, [cached_path(rules)])
    yield from map(expert_path, (*rules.sources.expansions, rules.sources.base))
    if rules.id in (bundled := bundled_packs()) and not rules.sources.base.location.exists():  # a save from elsewhere
        yield from (bundled[rules.id] / _FILE, *sorted(bundled[rules.id].glob(f"expansions/*/{_FILE}")))


@lru_cache(maxsize=8)
def _read(path: Path, _changed_at: int) -> Expert:
    return Expert.read(path)
