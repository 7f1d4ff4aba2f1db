"""Scenarios as typed data. A file under `scenarios/` is a list of them, or `scenarios:` beside sections of helpers."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from rulewright.diagnostics import Diagnostic, Report, SourceFile, Span, limits
from rulewright.model.declarations import Word, words_at
from rulewright.packs.edits import Edit
from rulewright.packs.expansions import definitions
from rulewright.packs.migration import KeyToAdd
from rulewright.packs.migration.old_scenarios import ScenarioMigration, with_settings
from rulewright.packs.nodes import TRUTH_WORDS, Node
from rulewright.packs.pack import Pack
from rulewright.packs.schema import Violation, violations
from rulewright.packs.sources import PackText
from rulewright.packs.yaml_reader import read_yaml


@dataclass(frozen=True)
class WordList:
    """A list that a scenario expects, with the place of its key."""

    words: tuple[Word, ...]
    span: Span


@dataclass(frozen=True)
class Conditions:
    """Formulas, one on each line. They depend on the rules, so `Opening.conditions` holds their checked form."""

    source: Node


class PlayStep:
    """One item of `play`: checks on the pending decision, and then an answer to it."""

    def __init__(self, node: Node) -> None:
        node = node if node.entries else Node({"pick": node}, node.span)
        self.asked = next(iter(words_at(node, "asked")), None)
        self.offered = WordList(_options(node, "offered"), given.where) if (given := node.get("offered")) else None
        self.refused = _options(node, "refused")
        self.expect = _conditions(node, "expect")
        self.pick = _option(pick) if (pick := node.get("pick")) else None
        self.pick_first_until = _conditions(node, "pick_first_until")
        self.pick_last_until = _conditions(node, "pick_last_until")
        self.needs_open_decision = not self.pick and bool(node.entries.keys() - {"expect"})
        """It inspects or runs up to a decision and does not answer it, so play need not be over after it."""


class Scenario:
    """A scenario that has passed the schema. Its effects and conditions are checked with the rules, as an `Opening`."""

    def __init__(self, node: Node) -> None:
        self.node = node
        """For the checker, and for tools that edit text."""
        self.span = node.span
        self.name, self.name_span = node.text_at("name"), node.entries["name"].span
        self.covers = words_at(node, "covers")
        self.players = int(node.text_at("players", "0")) or None
        self.has_seed, self.seed = "seed" in node.entries, int(node.text_at("seed", "0"))
        self.settings = list(node.entries_at("set").items())
        self.settings_key = "".join(repr((name, value.plain())) for name, value in self.settings)
        """Equal for scenarios with the same `set`, and empty without one."""
        self.setup, self.chance = _options(node, "setup"), _options(node, "chance")
        self.start = node.text_at("start")
        self.play = [PlayStep(step) for step in node.items_at("play")]
        self.play_span = (node.get("play") or node.entries["name"]).where
        self.expect = _conditions(node, "expect")
        in_steps = (one for step in self.play for one in (step.expect, step.pick_first_until, step.pick_last_until))
        self.conditions = [one for one in (self.expect, *in_steps) if one]
        self.scores, self.winners = (
            WordList(words_at(node, key), node.entries[key].where) if key in node.entries else None
            for key in ("scores", "winners")
        )
        over, stops_early = node.get("over"), bool(self.play) and self.play[-1].needs_open_decision
        ends = node.flag_at("over") if over else "run" in node.entries and not stops_early
        self.must_end = ends or self.winners is not None
        self.must_not_end = over.span if over and not node.flag_at("over") else None
        """Where it says `over: false`, if it does."""

    @staticmethod
    def of_given(name: str, effect: str, pack: Pack) -> "Scenario":
        """The scenario for the flag `--given`, which is in the format of the game."""
        span = Span(SourceFile("--given", effect), 1, 1)
        node = Node({"name": Node(name, span), "given": Node(effect, span, style="block")}, span)
        keys = ScenarioMigration(pack.tree, ()).keys_for(node) if pack.sources.base in pack.migrated else ()
        return Scenario(with_settings(node, keys))


def _option(node: Node) -> Word:
    """An option's id. `true` and `false` stand for `yes` and `no`."""
    return Word({True: "yes", False: "no", None: node.text}[TRUTH_WORDS.get(node.text)], node.span)


def _options(node: Node, key: str) -> tuple[Word, ...]:
    return tuple(map(_option, node.items_at(key)))


def _conditions(node: Node, key: str) -> Conditions | None:
    return Conditions(source) if (source := node.get(key)) else None


@dataclass
class ScenarioFiles:
    scenarios: list[Scenario] = field(default_factory=list)
    helpers: list[Edit] = field(default_factory=list)
    """Added to the rules for every scenario of the pack."""
    migrated: dict[str, list[KeyToAdd]] = field(default_factory=dict)
    """In a pack of format 1, the keys that were added to each scenario's `set`."""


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
                    found.scenarios.append(Scenario(scenario))
                else:
                    report.clash(name.span, "duplicate", "Two scenarios have this name.", by_name[name.text].span)
    return found


def scenario_files(pack: Pack, report: Report) -> dict[PackText, ScenarioFiles]:
    """Those of the game and of each expansion, ready to be played under the pack."""
    files = {text: read_scenarios(text, report) for text in (pack.sources.base, *(one.text for one in pack.expansions))}
    helpers = [helper for found in files.values() for helper in found.helpers]
    for text in pack.migrated:
        found, migration = files[text], ScenarioMigration(pack.tree, helpers)
        found.migrated = {one.name: migration.keys_for(one.node) for one in found.scenarios}
        found.scenarios = [Scenario(with_settings(one.node, found.migrated[one.name])) for one in found.scenarios]
    return files
