"""The versions of the rules that a comparison plays, and how they differ."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from rulewright.diagnostics import Report, RulesError
from rulewright.engine import Game
from rulewright.lab.batches import CompiledPlan
from rulewright.lab.plan import Options, Plan, RuleVariant, players_asked, seated
from rulewright.lab.running import Controls
from rulewright.packs.differences import TreeDifference, differences
from rulewright.packs.edits import typed_setting
from rulewright.packs.expansion_writer import expansion_text, header_for_file
from rulewright.packs.files import write_text
from rulewright.packs.pack import RuleSources, valid_pack


def shared_player_count(versions: Sequence[RuleSources], options: Options) -> int:
    """As asked, or else the fewest that every version allows."""
    return players_asked(options) or max(valid_pack(sources).player_counts[0] for sources in versions)


def changes_between(base: Game, changed: Game) -> list[TreeDifference]:
    return list(differences(base.model.pack.tree, changed.model.pack.tree))


def paired_plan(
    rules: Sequence[RuleVariant], games: Sequence[Game], options: Options, controls: Controls
) -> CompiledPlan:
    paths = (change.path.split(".") for game in games[1:] for change in changes_between(games[0], game))
    named = [path[2] for path in paths if path[0] == "components" and len(path) > 2]
    named += re.findall(r"\w+", rules[-1].given)
    cards = tuple(name for name in dict.fromkeys(named) if any(name in game.model.components for game in games))
    bots, keeps = seated(options.bots, games[0].players), controls.on_game is not None
    return CompiledPlan(
        Plan(tuple(rules), options.games, options.seed, bots, True, options.checks, True, cards, keeps), games
    )


def with_given(base: RuleVariant, changed: RuleVariant, players: int) -> tuple[RuleVariant, Game]:
    """Apply `--given` to the base rules too, unless it is the only change or names something that they lack."""
    if changed.given and base.sources != changed.sources:
        both = RuleVariant(base.sources, changed.given, base.name)
        try:
            return both, both.compiled(players)
        except RulesError as error:
            if any(found.file != "--given" for found in error.diagnostics):
                raise
    return base, base.compiled(players)


def save_settings(sources: RuleSources, path: Path) -> None:
    """Write the settings as an expansion that comes after the other expansions."""
    pack = valid_pack(sources)
    edits = (typed_setting(name, text, 0, Report())(pack.tree) for name, text in sources.settings)
    patches = (("patch", edit.dotted, edit.value.plain()) for edit in edits)
    write_text(path, expansion_text(header_for_file(path, pack), patches))
