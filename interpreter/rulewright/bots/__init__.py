"""Bots that play any pack. They use only the public methods of `State`, as a user's bot does.

Name a bot, and let a `Player` ask it:

    player = Player("mcts:200", seed)
    state.apply(player.choose(state))

| Module       | Job                                                                  |
|--------------|----------------------------------------------------------------------|
| `registry`   | From a name to a `Player`, the one caller of bots, which resamples   |
| `custom`     | Loads a user's own class                                             |
| `base_bots`  | The `Bot` protocol, `random`, and the base class of the other two    |
| `lookahead`  | Plays moves ahead, by a plan or at random, and takes them back       |
| `evaluation` | What a position is worth                                             |
| `greedy`     | Hill climbing over one move                                          |
| `mcts`       | Divides its budget between its `tree` and one-round `rollouts`       |
"""

from rulewright.bots.base_bots import RandomBot
from rulewright.bots.registry import BUILT_IN, Player, UnknownBot, factory_of, is_built_in

__all__ = ["BUILT_IN", "Player", "RandomBot", "UnknownBot", "factory_of", "is_built_in"]
