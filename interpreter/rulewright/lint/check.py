"""The static lint: first what stops a pack from loading, then its scenarios, its expansions and its design."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

from rulewright.diagnostics import Diagnostic, Report, SourceFile
from rulewright.engine import check_size
from rulewright.lint import misspelt, pairs, suppressions
from rulewright.lint.codes import absence_codes, design_checks, severity_of
from rulewright.lint.deep import KINDS
from rulewright.model.build import check_pack
from rulewright.model.declarations import Model
from rulewright.packs.clauses import read_rules_md
from rulewright.packs.finder import sources_inside
from rulewright.packs.pack import RuleSources, assemble
from rulewright.packs.sources import PackText
from rulewright.process_pool import ProcessPool
from rulewright.scenarios.suite import Suite

_CHARACTERS_WORTH_A_POOL = 150_000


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
        with _scenario_faults_inside(inside, jobs) as faults_inside:
            own, expanded = _design_findings(models), [_rules_findings(one, report) for one in inside]
            conflicts = list(pairs.conflicts(inside))
            scenarios = list(chain(_scenario_faults(sources), *faults_inside))
        report.raise_errors()
        absences = absence_codes()
        found = [one for one in chain(own, scenarios, *expanded, conflicts) if one.code not in absences]
        found += [one for one in chain(own, *expanded) if one.code in absences and one.span.file.layer]
        if not sources.expansions:  # something is absent from the game only if no expansion supplies it
            found += [one for one in own if one.code in absences and all(one in other for other in expanded)]
        report.add(*suppressions.unsuppressed(found))
        for file in _own_files(sources, inside):
            report.add(*suppressions.unused_suppressions(file, found, [kind.CODE for kind in KINDS]))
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


def _design_findings(models: list[Model]) -> list[Diagnostic]:
    from rulewright.lint.model_index import ModelIndex  # networkx is slow to import

    index = ModelIndex(models)
    return [
        Diagnostic(code, found.message, found.span, found.hint, severity_of(check), found.related)
        for code, check in design_checks().items()
        for found in check.check(index)
    ]


def _rules_findings(sources: RuleSources, report: Report) -> list[Diagnostic]:
    """Those of the design. What stops the rules from loading goes into the report."""
    models, errors = _models(sources)
    report.add(*errors)
    return [] if errors else _design_findings(models)


def _scenario_faults(sources: RuleSources, only: PackText | None = None) -> list[Diagnostic]:
    report = Report()
    with report.recovering():
        report.add(*Suite(sources, only).faults())
    return report.diagnostics


def _expansion_checker() -> Callable[[RuleSources], list[Diagnostic]]:
    return lambda expanded: _scenario_faults(expanded, expanded.expansions[0])


@contextmanager
def _scenario_faults_inside(inside: list[RuleSources], jobs: int) -> Iterator[Iterable[list[Diagnostic]]]:
    """Those of each expansion. Workers, if there are any, find them while the caller checks the design."""
    # A worker must first parse the game again, which pays off only for a large game with several expansions.
    is_large = sum(len(text) for one in inside for _, text in one.base.rules) >= _CHARACTERS_WORTH_A_POOL
    if not (is_large and (workers := min(jobs - 1, len(inside)))):
        yield map(_expansion_checker(), inside)
        return
    with closing(ProcessPool(workers, _expansion_checker)) as pool:
        for one in inside:
            pool.submit(one)
        yield (pool.take() for _ in inside)


def _own_files(sources: RuleSources, inside: list[RuleSources]) -> Iterator[SourceFile]:
    for text in sources.expansions or (sources.base, *(one.expansions[0] for one in inside)):
        yield from (text.file(*file) for file in text.rules)
        yield from filter(None, [read_rules_md(Path(text.folder))] if text.is_folder else [])
