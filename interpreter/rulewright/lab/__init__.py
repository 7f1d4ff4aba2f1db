"""Lets bots play many games, and says what they show about a game's balance.

The command line and the studio start a run, follow its progress, and show its result as JSON or as a page:

    controls = Controls(on_progress=lambda run: print(run.games, run.seconds_left), cancel=event)
    comparison = compare(base, changed, Options(games=500, jobs=2), controls)
    comparison.summary, comparison.to_json(), comparison.page()

| Modules                                | Job                                                            |
|----------------------------------------|----------------------------------------------------------------|
| `simulation`, `comparison`, `sweeping` | Three kinds of run, and their results                          |
| `tuning`, `search`, `keeping`          | The values that meet targets, and their expansion              |
| `appraisal`, `experiments`             | What cards are worth, and the pairs of games that show it      |
| `taking`, `redealing`                  | The options that take a card, and a deal without it            |
| `tournament`                           | A pack's strategies against each other                         |
| `plan`, `questions`                    | What is to be played; the values to vary, and the targets      |
| `running`, `workers`, `cluster`        | Distribute the games, and merge the results in order           |
| `playing`, `game_stats`                | Play the games, and measure each one                           |
| `aggregates`, `metrics`                | The totals, and the numbers compared                           |
| `statistics`, `cards`, `verdicts`      | Intervals and tests on the totals                              |
| `balance_findings`, `difficulty`       | What stands out in a simulation                                |
| `report`, `game_rows`, `failures`      | The page, a row for each game, and saves of failed games       |
"""

from rulewright.lab.appraisal import Appraisal, worth
from rulewright.lab.comparison import Comparison, compare
from rulewright.lab.plan import BadQuestion, Options
from rulewright.lab.questions import Axis, Target
from rulewright.lab.running import Controls, LabRun
from rulewright.lab.simulation import Simulation, simulate
from rulewright.lab.sweeping import Sweep, sweep
from rulewright.lab.tuning import Tuning, tune

__all__ = [
    "Appraisal",
    "Axis",
    "BadQuestion",
    "Comparison",
    "Controls",
    "LabRun",
    "Options",
    "Simulation",
    "Sweep",
    "Target",
    "Tuning",
    "compare",
    "simulate",
    "sweep",
    "tune",
    "worth",
]
