"""The static lint: first what stops a pack from loading, then its scenarios, its expansions and its design."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Report, SourceFile
from rulewright.engine import check_size
from rulewright.lint import misspelt, pairs, suppressions
from rulewright.lint.codes import design_checks
from rulewright.lint.deep import KINDS
from rulewright.model.build import check_pack
from rulewright.model.declarations import Model
from rulewright.packs.clauses import read_rules_md
from rulewright.packs.finder import sources_inside
from rulewright.packs.pack import RuleSources, assemble
from rulewright.packs.sources import PackText
from rulewright.process_pool import ProcessPool
from rulewright.scenarios.loader import ScenarioLoader

_CHARACTERS_WORTH_A_POOL = 150_000


@dataclass
class _Findings:
    """The findings for one combination of the game and its expansions."""

    findings: list[Diagnostic]
    absences: list[Diagnostic] = field(default_factory=list)
    """Findings such as "nothing uses this". One in the game's files counts only if it holds with each expansion."""


def lint(sources: RuleSources) -> list[Diagnostic]:
    """Syntax, schema, names and types, at every number of players."""
    return _models(sources)[1]


def lint_everything(
    sources: RuleSources, jobs: int = 1, inside: Iterable[RuleSources] | None = None
) -> list[Diagnostic]:
    """All static findings. Scenarios and design are checked only if the rules load, or they would repeat the errors.

    `inside` has the game with each expansion in its folder. An editor passes it, to use text that is not yet saved.
    """
    models, errors = _models(sources)
    report = Report()
    if errors:
        files = (text.file(*file) for text in (sources.base, *sources.expansions) for file in text.rules)
        report.add(*misspelt.with_suspects(errors, files))
        return report.diagnostics
    with report.recovering():
        inside = list(sources_inside(sources) if inside is None else inside)
        (own, *expanded), scenarios, conflicts = _all_findings(sources, models, inside, jobs)
        report.add(*(found for result in expanded for found in result.findings if found.severity == "error"))
        report.raise_errors()
        found = [one for result in (own, *scenarios, *expanded, conflicts) for one in result.findings]
        found += [one for result in (own, *expanded) for one in result.absences if one.span.file.layer]
        if not sources.expansions:
            found += [one for one in own.absences if all(one in result.absences for result in expanded)]
        report.add(*suppressions.unsuppressed(found))
        report.add(*suppressions.unused_suppressions(_own_files(sources, inside), found, [kind.CODE for kind in KINDS]))
    return report.diagnostics


def _models(sources: RuleSources) -> tuple[list[Model], list[Diagnostic]]:
    models, report = [], Report()
    with report.recovering():
        pack = assemble(sources, report)
        for players in pack.player_counts:
            models.append(check_pack(pack, players, report).model)
            if not report.diagnostics:
                check_size(models[-1])
    return models, report.diagnostics


def _all_findings(
    sources: RuleSources, models: list[Model], inside: list[RuleSources], jobs: int
) -> tuple[list[_Findings], list[_Findings], _Findings]:
    """Findings on the rules, on the scenarios (both for the game, then each expansion) and on pairs of expansions."""
    # A worker must first parse the game again, which pays off only for a large game with several expansions.
    is_large = len(inside) * sum(len(text) for _, text in sources.base.rules) >= _CHARACTERS_WORTH_A_POOL
    workers = min(jobs - 1, len(inside)) if is_large else 0
    with ExitStack() as stack:
        of_expansions: Iterable[_Findings] = map(_scenario_checker(), inside)
        if workers:
            pool = stack.enter_context(closing(ProcessPool(workers, _scenario_checker)))
            for one in inside:
                pool.submit(one)
            of_expansions = (pool.take() for _ in inside)
        rules = [_design_findings(models), *map(_rules_findings, inside)]
        conflicts = _pair_findings(inside)
        return rules, [_scenario_findings(sources, None), *of_expansions], conflicts


def _scenario_checker() -> Callable[[RuleSources], _Findings]:
    return lambda expanded: _scenario_findings(expanded, expanded.expansions[0])


def _design_findings(models: list[Model]) -> _Findings:
    # Slow to import, and not needed by a process that checks scenarios or by a pack with errors.
    from rulewright.lint.model_index import ModelIndex

    index, result = ModelIndex(models), _Findings([])
    for check in design_checks():
        into = result.absences if getattr(check, "CLAIMS_ABSENCE", False) else result.findings
        into += (
            Diagnostic(check.CODE, found.message, found.span, found.hint, check.SEVERITY, found.related)
            for found in check.check(index)
        )
    return result


def _rules_findings(sources: RuleSources) -> _Findings:
    models, errors = _models(sources)
    return _Findings(errors) if errors else _design_findings(models)


def _scenario_findings(sources: RuleSources, only: PackText | None) -> _Findings:
    report = Report()
    with report.recovering():
        report.add(*ScenarioLoader(sources, only).faults())
    return _Findings(report.diagnostics)


def _pair_findings(inside: list[RuleSources]) -> _Findings:
    return _Findings(list(pairs.conflicts(inside)))


def _own_files(sources: RuleSources, inside: list[RuleSources]) -> Iterator[SourceFile]:
    for text in sources.expansions or (sources.base, *(one.expansions[0] for one in inside)):
        yield from (text.file(*file) for file in text.rules)
        yield from filter(None, [read_rules_md(Path(text.folder))] if text.is_folder else [])
