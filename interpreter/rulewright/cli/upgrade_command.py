"""`upgrade`."""

from collections import Counter
from collections.abc import Iterator

import click

from rulewright.cli import flags
from rulewright.cli.common import out, plain, print_json, say
from rulewright.diagnostics import Report, RulesError, plural
from rulewright.lint.check import lint
from rulewright.model.scenario import scenario_files
from rulewright.packs.finder import find_sources, sources_inside
from rulewright.packs.migration import FORMAT, KeyToAdd
from rulewright.packs.migration.upgrading import Upgrade, write_all
from rulewright.packs.pack import Pack, valid_pack
from rulewright.packs.schema_keys import schema_at


@click.command()
@flags.pack
@flags.as_json
def upgrade(pack: str, as_json: bool) -> None:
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
    for name, key in sorted({key.key: key for key, _ in added}.items()):
        say(f"\n{name}: true", "bold")
        out.print(plain(schema_at((*key.path, name))["description"]))
        for file, count in Counter(file for other, file in added if other.key == name).items():
            say(f"  {count} in {file}")
