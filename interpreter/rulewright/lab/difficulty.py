"""How hard a solo or co-operative game is for the bots."""

from dataclasses import asdict, dataclass

from rulewright.lab.running import LabRun
from rulewright.lab.statistics import wilson_interval

_GRADES = ((0.1, "very hard"), (0.35, "hard"), (0.65, "even"), (0.9, "easy"), (1, "very easy"))
"""Each with the highest win rate that it goes with."""


def _grade(rate: float) -> str:
    return next((words for most, words in _GRADES if rate <= most), _GRADES[-1][1])


@dataclass(frozen=True)
class Difficulty:
    win_rate: float
    low: float
    high: float
    grade: str | None
    """None for a game that is played only for its score."""
    headline: str
    detail: str

    def to_json(self) -> dict[str, object]:
        return {name: value for name, value in asdict(self).items() if name not in ("headline", "detail")}


def difficulty_of(run: LabRun) -> Difficulty | None:
    plan, tally, scoring = run.plan, run.tally, run.game.model.scoring
    if not plan.is_one_side or not tally.finished:
        return None
    rate = max(map(tally.seat_rate, range(plan.players)))
    low, high = wilson_interval(rate, tally.finished)
    if rate == 1 and scoring.lines and not scoring.wins_if and not plan.rivals:
        score = f"Its mean is {tally.mean(tally.scores[0]):,.1f}."
        return Difficulty(rate, low, high, None, "No game was lost, so the score is the measure.", score)
    grades = " to ".join(dict.fromkeys((_grade(high), _grade(low))))
    wins = "The player wins" if plan.players == 1 else "The players win"
    detail = f"{wins} {rate:.1%} of games ({low:.1%} to {high:.1%})."
    return Difficulty(rate, low, high, _grade(rate), f"Difficulty for these bots: {grades}.", detail)
