"""Keeps settings as an expansion, for `compare --save` and `tune`."""

from pathlib import Path

from rulewright.diagnostics import Report
from rulewright.packs.edits import typed_setting
from rulewright.packs.expansion_writer import expansion_text, header_for_file
from rulewright.packs.pack import RuleSources, valid_pack


def settings_as_expansion(sources: RuleSources, path: Path) -> str:
    """The text for that file. It comes after the other expansions."""
    pack = valid_pack(sources)
    edits = (typed_setting(name, text, 0, Report())(pack.tree) for name, text in sources.settings)
    return expansion_text(header_for_file(path, pack), (("patch", edit.dotted, edit.value.plain()) for edit in edits))


def pack_that_reads(path: Path, sources: RuleSources) -> Path | None:
    """The folder of a pack that would read a sheet or a YAML file at this path as part of its rules."""
    for pack in (sources.base, *sources.expansions):
        home, file = pack.location.resolve(), path.resolve()
        if file.is_relative_to(home) and "expansions" not in file.relative_to(home).parts[:-1]:
            return pack.location
    return None
