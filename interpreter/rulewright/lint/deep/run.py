"""The deep lint from start to end."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Report
from rulewright.lint.deep.evidence import with_save
from rulewright.lint.deep.playtest import PlaytestResult, playtest
from rulewright.lint.deep.reach import reached_by_scenarios
from rulewright.lint.deep.shrink import shortened
from rulewright.lint.deep.table_setups import TableSetup, tables_of
from rulewright.packs.pack import RuleSources
from rulewright.process_pool import results_in_order

SAVES = Path("lint-saves")

Progress = Callable[[str, int, int], None]
"""Called with the name of the stage, the number of its parts that are done, and their total."""


def lint_by_playing(
    sources: RuleSources,
    games: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    saves: Path = SAVES,
    progress: Progress = lambda *_: None,
    players: int | None = None,
) -> list[Diagnostic]:
    """Play `games` games at each table, and save one for each fault. `jobs` changes no result.

    Raises `RulesError` if the sources cannot be read, or no table is for that many `players`.
    """
    tables, whole, report = tables_of(sources, players), PlaytestResult(), Report()
    progress("Playing", 0, len(tables))
    make_tester, jobs = partial(_playtester, games, seed), min(jobs, len(tables))
    playtests = results_in_order(jobs, make_tester, tables) if jobs > 1 else map(make_tester(), tables)
    for done, part in enumerate(playtests, 1):
        whole.add(part)
        progress("Playing", done, len(tables))
    report.add(*whole.errors)
    for done, fault in enumerate(whole.faults.values()):
        progress("Shortening", done, len(whole.faults))
        report.add(with_save(shortened(fault, fault.table.game()), fault.table, saves))
    if not whole.is_cut_short:
        report.add(*_never_reached(sources, whole, progress))
    return report.diagnostics


def _playtester(games: int | None, seed: int) -> Callable[[TableSetup], PlaytestResult]:
    return partial(playtest, games=games, seed=seed)


def _never_reached(sources: RuleSources, whole: PlaytestResult, progress: Progress) -> list[Diagnostic]:
    """The scenarios are run only for as long as something is left for them to reach."""
    left = {key: unreached for key, unreached in whole.unreached.items() if key not in whole.reached}
    wanted = len(left)
    for reached in reached_by_scenarios(sources) if left else ():
        left = {key: unreached for key, unreached in left.items() if key not in reached}
        progress("Running scenarios", wanted - len(left), wanted)
        if not left:
            break
    return [unreached.diagnostic() for unreached in left.values()]
