"""Runs the scenarios under the edits. Each failure comes with the command that shows it in a terminal."""

import shlex
from collections.abc import Callable

from rulewright.packs.pack import RuleSources
from rulewright.scenarios.suite import Suite
from rulewright.web.workshop.findings import finding_json
from rulewright.web.workshop.jobs import Job

_WITHHELD = "It may be the game at the table, so the reason could give a secret away."


def run_scenarios(
    job: Job, sources: RuleSources, only: str, rules: list[str] | None, secret_seed: Callable[[], int | None]
) -> None:
    """`rules` names them on a command line.

    A scenario with the seed of the game in progress may be a position of it, so its failure is not explained.
    """
    suite = Suite(sources)
    scenarios = [one for one in suite.scenarios if only.lower() in one.name.lower()]
    job.tell(total=len(scenarios), failures=[], findings=list(map(finding_json, suite.report.diagnostics)))
    for done, scenario in enumerate(scenarios, 1):
        if job.cancel.is_set():
            return
        if faults := suite.run(scenario).failures:
            is_secret = scenario.has_seed and scenario.seed == secret_seed()
            findings = [{"severity": "error", "message": _WITHHELD}] if is_secret else list(map(finding_json, faults))
            covers = (suite.clauses.get(clause.text) for clause in scenario.covers)
            failure = {
                "name": scenario.name,
                "findings": findings,
                "clauses": [one.text for one in covers if one],
                "command": rules and shlex.join(["rulewright", "test", *rules, "--only", scenario.name]),
            }
            job.tell(failures=[*job.status["failures"], failure])
        job.tell(done=done)
