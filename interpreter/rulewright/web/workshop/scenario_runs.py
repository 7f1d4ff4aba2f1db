"""Runs the scenarios under the edits. Each failure comes with the command that shows it in a terminal."""

import shlex
from collections.abc import Callable

from rulewright.packs.bundled import bundled_packs
from rulewright.packs.pack import RuleSources
from rulewright.scenarios.suite import Suite
from rulewright.web.workshop.findings import finding_json
from rulewright.web.workshop.jobs import Job
from rulewright.web.workshop.workspace import Workspace

_WITHHELD = "It may be the game at the table, so the reason could give a secret away."


def command_to_test(workspace: Workspace) -> list[str] | None:
    """`rulewright test` with just the rules in force and the unsaved edits. None if no files hold those."""
    draft, edits = workspace.draft, workspace.stored.file
    saved = draft.pack.sources
    if not workspace.watcher.has(saved) or (draft.changes and edits is None):
        return None
    game = saved.base.location.resolve()
    words = ["rulewright", "test", next((name for name, path in bundled_packs().items() if path == game), str(game))]
    for location in filter(None, [*(text.location for text in saved.expansions), edits]):
        words += ["--with", str(location.resolve())]
    for name, value in draft.sources.settings:
        words += ["--set", f"{name}={value}"]
    return words


def run_scenarios(
    job: Job, sources: RuleSources, only: str, command: list[str] | None, secret_seed: Callable[[], int | None]
) -> None:
    """A scenario with the seed of the game in progress may be a position of it, so its failure is not explained."""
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
                "command": command and shlex.join([*command, "--only", scenario.name]),
            }
            job.tell(failures=[*job.status["failures"], failure])
        job.tell(done=done)
