"""Makes pytest collect the scenarios of any pack, each as a test."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from rulewright.diagnostics import RulesError
from rulewright.model.scenario import Scenario
from rulewright.packs.finder import find_sources
from rulewright.scenarios.suite import Suite


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix in (".yaml", ".yml") and _pack_of(file_path):
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


def _pack_of(file: Path) -> Path | None:
    folders = (folder.parent for folder in file.parents if folder.name == "scenarios")
    return next((pack for pack in folders if any(pack.glob("game.y*ml")) or any(pack.glob("expansion.y*ml"))), None)


@cache
def _suite(pack: Path) -> Suite:
    sources = find_sources(pack)
    return Suite(sources, only=sources.expansions[0] if sources.expansions else None)


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            suite = _suite(_pack_of(self.path) or self.path)
        except RulesError as error:
            raise self.CollectError(str(error)) from None
        if faults := [found for found in suite.report.diagnostics if self._holds(found.file)]:
            raise self.CollectError(str(RulesError(faults)))
        for scenario in suite.scenarios:
            if self._holds(scenario.span.file.name):
                yield ScenarioItem.from_parent(self, name=scenario.name, suite=suite, scenario=scenario)

    def _holds(self, file: str) -> bool:
        return Path(file).resolve() == self.path.resolve()


class ScenarioItem(pytest.Item):
    def __init__(self, *, suite: Suite, scenario: Scenario, **others: Any) -> None:
        super().__init__(**others)
        self.suite, self.scenario = suite, scenario
        self.funcargs: dict[str, object] = {}  # pytest-lsp, if it is installed, fails on an item without them

    def runtest(self) -> None:
        if failures := self.suite.run(self.scenario).failures:
            pytest.fail(str(RulesError(failures)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.scenario.span.line - 1, self.name
