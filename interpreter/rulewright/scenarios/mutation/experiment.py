"""Draws mutants, and runs the scenarios against each."""

import random
import re
from bisect import insort
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from rulewright.diagnostics import RulesError
from rulewright.gc_tuning import fewer_collections
from rulewright.model.checked_rules import CheckedRules, Staging
from rulewright.packs.pack import RuleSources, valid_pack
from rulewright.process_pool import results_in_order
from rulewright.scenarios.mutation.mutants import Mutant, mutants_at
from rulewright.scenarios.mutation.mutators import NOTHING
from rulewright.scenarios.mutation.selection import RankedScenario, ScenarioSelector
from rulewright.scenarios.mutation.sites import Site
from rulewright.scenarios.suite import ScenarioResult, Suite, suites_of

# Loading the rules costs about as much as compiling and playing this many scenarios.
_FIRST_BATCH = 25
_LABEL = re.compile(r"(.*: )?\[\w+\] ")


@dataclass(frozen=True)
class MutantVerdict:
    mutant: Mutant
    loads: bool = True
    is_reached: bool = True
    killer: str | None = None
    """The name of the scenario that failed."""


@dataclass
class MutationScore:
    killed: int = 0
    survivors: list[MutantVerdict] = field(default_factory=list)
    """In the order of their files and lines."""

    @property
    def total(self) -> int:
        return self.killed + len(self.survivors)

    def add(self, verdict: MutantVerdict) -> None:
        if verdict.killer is not None:
            self.killed += 1
        elif verdict.loads:
            insort(self.survivors, verdict, key=lambda survivor: survivor.mutant.place)

    def to_json(self) -> dict[str, object]:
        survivors = [
            {
                "file": one.mutant.file.name,
                "line": one.mutant.line,
                "before": one.mutant.before,
                "after": one.mutant.after,
                "reached": one.is_reached,
            }
            for one in self.survivors
        ]
        return {"total": self.total, "killed": self.killed, "survivors": survivors}


@dataclass(frozen=True)
class MutantRun:
    """All that another process needs for a verdict. It refers to suites by number and to scenarios by name."""

    mutant: Mutant
    must_load: list[int]
    """The suites to load in full, because the mutant could break a part of the rules that no batch checks."""
    is_constant: bool
    batches: list[tuple[int, list[str]]]
    """Scenarios that are compiled together."""

    def verdict(self, suites: Sequence[Suite]) -> MutantVerdict:
        try:
            for number in self.must_load:
                sources = self.mutant.applied(suites[number].sources)
                for players in valid_pack(sources).player_counts if self.is_constant else [None]:
                    CheckedRules(sources, players)
            for number, names in self.batches:
                by_name = {scenario.name: scenario for scenario in suites[number].scenarios}
                suite = suites[number].under(self.mutant.applied(suites[number].sources), [by_name[n] for n in names])
                suite.game_for(suite.scenarios[0]).compiled()
                for scenario in suite.scenarios:
                    if suite.run(scenario).failures:
                        return MutantVerdict(self.mutant, killer=scenario.name)
        except RulesError:
            return MutantVerdict(self.mutant, loads=False)
        return MutantVerdict(self.mutant, is_reached=bool(self.batches))


class Experiment:
    """`suites` are those of `suites_of`, and `outcomes` their passing scenarios, with the lines recorded.

    Where the first suite has expansions, only those are mutated: the game is then someone else's work.
    """

    def __init__(self, suites: Sequence[Suite], outcomes: Sequence[ScenarioResult], within: str = "") -> None:
        self._suites = suites
        self._selectors: list[ScenarioSelector] = []
        self._sites: list[dict[tuple[str, int, int], Site]] = []
        found: dict[object, tuple[Mutant, Site]] = {}
        for suite in suites:
            own = set(suite.scenarios)
            model = CheckedRules(suite.sources, None, Staging(helpers=suite.helpers)).model
            selector = ScenarioSelector(model, [outcome for outcome in outcomes if outcome.scenario in own])
            self._selectors.append(selector)
            self._sites.append({_place(site): site for site in selector.sites})
            packs = suite.sources.expansions or (suite.sources.base,)
            files = {name for pack in packs for path, _ in pack.rules if within in (name := pack.file(path, "").name)}
            for site in selector.sites:
                if site.node.span.file.name in files and not site.is_left_alone:
                    for mutant in mutants_at(site):
                        found.setdefault(mutant.place, (mutant, site))
        self._site_of = dict(found.values())
        self.mutants = sorted(self._site_of, key=lambda mutant: mutant.place)
        """Some of them will turn out not to load."""

    def verdicts(self, sample: int | None = None, seed: int = 0, jobs: int = 1) -> Iterator[MutantVerdict]:
        """In a seeded random order, until `sample` mutants have loaded. The number of jobs changes nothing."""
        mutants, loaded = self.mutants.copy(), 0
        random.Random(seed).shuffle(mutants)
        runs, make_judge = map(self.run_for, mutants), partial(_judge, self._suites[0].sources)
        verdicts = results_in_order(jobs, make_judge, runs) if jobs > 1 else (run.verdict(self._suites) for run in runs)
        with fewer_collections(), closing(verdicts):
            for verdict in verdicts:
                yield verdict
                loaded += verdict.loads
                if loaded == sample:
                    return

    def run_for(self, mutant: Mutant) -> MutantRun:
        site, line = self._site_of[mutant], mutant.line
        # An expansion may have patched the site away.
        homes = [number for number, sites in enumerate(self._sites) if _place(site) in sites]
        groups: dict[tuple[int, str], list[RankedScenario]] = {}
        for number in homes:
            for one in self._selectors[number].ranked_scenarios(site, line):
                groups.setdefault((number, self._suites[number].staging_key(one.scenario)), []).append(one)
        # Each group costs a load, so of two that are as likely to kill the mutant, the larger goes first.
        ranked = sorted(groups.items(), key=lambda group: (group[0][0], group[1][0].doubts, -len(group[1])))
        batches = [(number, [one.scenario.name for one in group]) for (number, _), group in ranked]
        if batches and len(batches[0][1]) > 2 * _FIRST_BATCH:
            number, names = batches[0]
            batches[:1] = [(number, names[:_FIRST_BATCH]), (number, names[_FIRST_BATCH:])]
        # Types are the same for any number of players, but a constant may be out of range for only one.
        must_load = homes[:1] if not site.is_played or not batches else []
        if mutant.change.text == NOTHING and _LABEL.match(mutant.before):
            must_load = homes  # an expansion may hook the step that is gone
        return MutantRun(mutant, must_load, not site.is_played, batches)


def _place(site: Site) -> tuple[str, int, int]:
    span = site.node.span
    return span.file.name, span.line, span.column


def _judge(sources: RuleSources) -> Callable[[MutantRun], MutantVerdict]:
    """The function with which a worker process judges its mutants."""
    return fewer_collections()(partial(MutantRun.verdict, suites=list(suites_of(sources))))
