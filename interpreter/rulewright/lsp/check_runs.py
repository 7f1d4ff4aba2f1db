"""Runs the checker on a pack for a listener, repairing half-written lines and trying again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Generic, TypeVar

from rulewright.diagnostics import Report, RulesError, SourceFile
from rulewright.lsp import recovery
from rulewright.lsp.projects import Buffers, is_data, path_of, sources_at
from rulewright.lsp.retrying_listener import RetryingListener
from rulewright.model.build import check_pack
from rulewright.model.context import Context
from rulewright.model.entry_points import scenario_opening
from rulewright.model.expressions import constant
from rulewright.model.scenario import read_scenarios
from rulewright.packs.clauses import Clause, clauses_of
from rulewright.packs.pack import RuleSources, assemble

L = TypeVar("L", bound=RetryingListener)
_ROUNDS_OF_RECOVERY = 4


@dataclass(frozen=True)
class CheckRun(Generic[L]):
    context: Context
    listener: L
    clauses: dict[str, Clause]


def check_runs(
    root: Path, buffers: Buffers, listener: Callable[[], L], scenarios: Path | None
) -> Iterator[CheckRun[L]]:
    """One run for each round of repairs. The scenarios in or under the path `scenarios` are checked too."""
    texts = dict(buffers)
    for path, text in buffers.items():
        if is_data(path) and path.is_relative_to(root):
            texts[path] = recovery.readable(SourceFile(str(path), text)).text
    for _ in range(_ROUNDS_OF_RECOVERY):
        report = Report()
        with report.recovering():
            yield check_run(sources_at(root, texts), listener(), scenarios, report)
        by_file = groupby(report.diagnostics, lambda found: found.span.file)
        repaired = {file: recovery.repaired(file, list(faults)) for file, faults in by_file if is_data(path_of(file))}
        if not (changed := {path_of(file): new.text for file, new in repaired.items() if new.text != file.text}):
            return
        texts |= changed


def check_run(sources: RuleSources, listener: L, scenarios: Path | None, report: Report) -> CheckRun[L]:
    files = [read_scenarios(text, report) for text in (sources.base, *sources.expansions)] if scenarios else []
    pack = assemble(sources, report, [helper for found in files for helper in found.helpers])
    # With the most players, every seat that a scenario can name is there.
    context = check_pack(pack, pack.player_counts[-1], report, listener)
    for scenario in (scenario for found in files for scenario in found.scenarios):
        if scenarios and path_of(scenario.span.file).is_relative_to(scenarios):
            with report.recovering():
                scenario_opening(context, scenario)
            for _, setting in scenario.settings:
                with suppress(RulesError):  # it may be an effect or a text, and not a constant
                    constant(context, setting, None)
    listener.revisit({(found.file, found.span.line) for found in report.diagnostics})
    clauses = {}
    with report.recovering():
        clauses = clauses_of((sources.base, *sources.expansions))
    return CheckRun(context, listener, clauses)
