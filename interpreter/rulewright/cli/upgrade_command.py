"""`upgrade`."""

from collections import Counter
from collections.abc import Iterator

from rulewright.cli.common import out, plain, print_json, say
from rulewright.cli.flags import AsJson, PackName
from rulewright.diagnostics import Report, RulesError, plural
from rulewright.lint.check import lint
from rulewright.model.scenario import scenario_files
from rulewright.packs.finder import find_sources, sources_inside
from rulewright.packs.migration import FORMAT, KeyToAdd
from rulewright.packs.migration.upgrading import Upgrade, write_all
from rulewright.packs.pack import Pack, valid_pack

_MEANINGS = {
    "soft_bounds": "`=`, `+=` and `-=` can take the resource past its `min` or `max`. Without it, they stop there.",
    "other_than_this": "The ability does not hear its own card come into play or leave it. Without it, it does.",
    "fixed_order": "The ability runs in the order of ids. Without it, its holder picks the order where that matters.",
    "openly": "Only a player who holds the hidden card is asked. Without it, so is everyone who could hold it.",
    "own_back": "A hidden piece shows its subkind. Without it, it looks like the other pieces of its parent kind.",
    "tracked": "Other players follow each piece that they saw go in. Without it, they lose track, as of a hand.",
    "interchangeable": "Identical copies are always one option. Without it, one that was picked or used stands apart.",
    "count_passes": "The turns end after as many passes as the order is long. Without it, all in it must have passed.",
    "whole_sets": "A number in `contains` multiplies a component's `copies`. Without it, it takes so many of them.",
    "additive": "`best by` trusts that its block only adds to the counter. Without it, it is slower and always right.",
    "forgives_delays": "A delayed block that cannot be done is skipped. Without it, that is a dead end.",
    "ends_abruptly": "`end game` skips the delayed blocks and the abilities `after: game`. Without it, they run.",
}


def upgrade(pack: PackName, as_json: AsJson = False) -> None:
    """Rewrite a pack's files in the newest format, with the same meaning."""
    sources = find_sources(pack)
    packs = [valid_pack(one) for one in (sources, *sources_inside(sources))]
    upgrades = []
    if any(one.migrated for one in packs):
        if errors := [found for found in lint(sources) if found.severity == "error"]:
            raise RulesError(errors)
        upgrades = list(_upgrades(packs))
    changed = write_all(upgrades)
    added = [entry for one in upgrades for entry in one.added]
    if as_json:
        keys = [{"key": key.key, "path": ".".join(key.path), "file": file} for key, file in added]
        print_json({"changed": changed, "added": keys})
    elif changed:
        _print_summary(changed, added)
    else:
        say(f"{pack} is in format {FORMAT} already.")


def _upgrades(packs: list[Pack]) -> Iterator[Upgrade]:
    """Each pack is there for its first expansion, or else for its game."""
    for pack in packs:
        own = (*pack.sources.expansions, pack.sources.base)[0]
        if own in pack.migrated:
            yield Upgrade(pack, own, scenario_files(pack, Report())[own].migrated)


def _print_summary(changed: list[str], added: list[tuple[KeyToAdd, str]]) -> None:
    say(f"Rewrote {plural(len(changed), 'file')} in format {FORMAT}. The game plays as before.", "bold")
    for file in changed:
        say(f"  {file}")
    if added:
        out.print(plain("\nThese keys keep a default of format 1. Delete each that your rules do not mean."))
    for name, meaning in _MEANINGS.items():
        if places := Counter(file for key, file in added if key.key == name):
            say(f"\n{name}: true", "bold")
            out.print(plain(meaning))
            for file, count in places.items():
                say(f"  {count} in {file}")
