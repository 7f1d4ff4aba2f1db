"""Reads the miniature packs under `tests/language/packs`. `tests/language/test_language.py` describes them."""

import re
from pathlib import Path

from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import PackText

FOLDER = Path(__file__).parents[1] / "language" / "packs"
DEFAULTS = {
    "format": "2",
    "game": "{id: case, title: Case, players: 2..3}",
    "resources": "{wood: {}, stone: {}, gold: {}}",
    "phases": "{game: {do: pass}}",
}
ANNOUNCEMENT = re.compile(r" *# error: (.+?)(?: +# hint: (.+?))?(?= +# error: |$)", re.MULTILINE)


def sources_of(path, text):
    """The rules and the scenarios both keep the case's name and line numbers, so a failure points into it."""
    rules, heading, scenarios = f"\n{text}".partition("\nscenarios:\n")
    missing = (f"{key}: {value}\n" for key, value in DEFAULTS.items() if f"\n{key}:" not in rules)
    files = ((path.name, f"{rules}\n"[1:]), ("defaults.yaml", "".join(missing)))
    padded = "\n" * rules.count("\n") + heading[1:] + scenarios
    return RuleSources(PackText(str(path.parent), files, ((path.name, padded),) if heading else ()))
