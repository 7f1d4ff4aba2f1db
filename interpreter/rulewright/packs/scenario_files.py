"""Reads the files under `scenarios/`: a list of scenarios, or `scenarios:` beside sections of helpers."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from rulewright.diagnostics import Diagnostic, Report, SourceFile, Span, limits
from rulewright.packs.edits import Edit
from rulewright.packs.expansions import definitions
from rulewright.packs.nodes import Node
from rulewright.packs.schema import Violation, violations
from rulewright.packs.sources import PackText
from rulewright.packs.yaml_reader import read_yaml


@dataclass
class ScenarioFiles:
    scenarios: list[Node] = field(default_factory=list)
    helpers: list[Edit] = field(default_factory=list)
    """Added to the rules for every scenario of the pack."""


@lru_cache(maxsize=limits.PACK_FILES)
def _read(file: SourceFile) -> tuple[Node, list[Diagnostic], list[Violation]]:
    report, tree = Report(), Node("", Span(file))
    with report.recovering():
        tree = read_yaml(file, report)
    if not isinstance(tree.value, dict):
        tree = Node({"scenarios": replace(tree, value=tree.items)}, tree.span)
    return tree, report.diagnostics, violations(tree, "scenarios")


def read_scenarios(pack: PackText, report: Report) -> ScenarioFiles:
    found = ScenarioFiles()
    by_name: dict[str, Node] = {}
    for path, text in pack.scenarios:
        tree, misread, faults = _read(pack.file(path, text))
        report.add(*misread, *(fault.diagnostic for fault in faults))
        faulty = {fault.path[:2] for fault in faults} | {fault.path for fault in faults}
        for section, content in tree.without(["scenarios"]).entries.items():
            found.helpers += () if (section,) in faulty else definitions(content, (section,))
        for position, scenario in enumerate(tree.items_at("scenarios")):
            if faulty.isdisjoint([("scenarios",), ("scenarios", position)]):
                name = scenario.entries["name"]
                if by_name.setdefault(name.text, name) is name:
                    found.scenarios.append(scenario)
                else:
                    report.clash(name.span, "duplicate", "Two scenarios have this name.", by_name[name.text].span)
    return found
