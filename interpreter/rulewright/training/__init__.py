"""Learns an `expert` by self-play.

| Module      | Job                                                                           |
|-------------|-------------------------------------------------------------------------------|
| `training`  | The `train` command's work: where to start from, when to store, and a match   |
| `adapting`  | A short, repeatable training for the lab, after the rules have changed        |
| `school`    | Sends batches of games to the workers, and their experience to the learner    |
| `self_play` | Plays one batch, which becomes `episodes`                                     |
| `learner`   | Temporal-difference learning, over `positions`, with `whitening`              |
"""

from rulewright.training.adapting import ADAPTING_GAMES, adapted
from rulewright.training.training import Trained, train

__all__ = ["ADAPTING_GAMES", "Trained", "adapted", "train"]
