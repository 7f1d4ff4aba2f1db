"""Lets bots play many games, and says what they show about a game's balance.

A face asks a question, follows it, and gets an answer that it can show as JSON or as a page:

    controls = Controls(on_progress=lambda progress: print(progress.done, progress.seconds_left), cancel=event)
    comparison = compare(base, changed, Options(games=500, jobs=2), controls)
    comparison.summary, comparison.to_json(), comparison.page()

| Modules                                               | Job                                                      |
|-------------------------------------------------------|----------------------------------------------------------|
| `simulation`, `comparison`, `sweeping`                | The three questions, and their answers                   |
| `plan`, `variants`                                    | What is to be played                                     |
| `running`, `workers`, `cluster`                       | Shares the games out, and adds them up in order          |
| `batches`, `playing`, `game_stats`                    | Plays them, and measures each one                        |
| `aggregates`, `metrics`                               | The sums that are kept                                   |
| `statistics`, `cards`, `balance_findings`, `verdicts` | What the sums show                                       |
| `report`, `game_rows`, `failures`                     | The page, a row for each game, and saves of failed games |
"""

from rulewright.lab.comparison import Comparison, compare
from rulewright.lab.plan import BadQuestion, Options
from rulewright.lab.running import Controls, Progress
from rulewright.lab.simulation import Simulation, simulate
from rulewright.lab.sweeping import Axis, Sweep, Target, sweep

__all__ = [
    "Axis",
    "BadQuestion",
    "Comparison",
    "Controls",
    "Options",
    "Progress",
    "Simulation",
    "Sweep",
    "Target",
    "compare",
    "simulate",
    "sweep",
]
