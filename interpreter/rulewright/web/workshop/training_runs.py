"""Trains the expert for the edited rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulewright.bots.expert_files import expert_path
from rulewright.disk_cache import cache_folder
from rulewright.packs.files import shown
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Refused
from rulewright.web.workshop.draft import Draft
from rulewright.web.workshop.findings import finding_json
from rulewright.web.workshop.jobs import Job
from rulewright.web.workshop.own_files import check_is_own

if TYPE_CHECKING:
    from rulewright.training import Trained


def run_training(job: Job, draft: Draft, players: list[int], minutes: int, jobs: int, folder: Folder) -> None:
    from rulewright import training  # NumPy and SciPy are slow to import

    seconds, in_cache = 60 * minutes, not _may_write_beside(draft, folder)

    def report(trained: Trained) -> None:
        if job.cancel.is_set():
            raise KeyboardInterrupt  # as at Ctrl-C, what has been learnt is kept
        doing = "Playing against greedy" if trained.match else f"Learning, after {trained.games:,} games"
        job.tell(doing=doing, done=round(trained.share_done * seconds), total=seconds)

    trained = training.train(draft.sources, players, minutes, jobs, progress=report, in_cache=in_cache)
    job.tell(
        games=trained.games,
        meanScore=trained.mean_score,
        winRate=trained.win_rate_against_greedy,
        matchGames=len(trained.match),
        hasOpponents=trained.sides > 1,
        file=None if trained.path.parent == cache_folder() else shown(trained.path),
        findings=list(map(finding_json, trained.faults[:1])),
    )


def _may_write_beside(draft: Draft, folder: Folder) -> bool:
    sources = draft.sources
    try:
        check_is_own(expert_path((sources.base, *sources.expansions)[-1]), folder)
    except Refused:
        return False
    return not draft.changes
