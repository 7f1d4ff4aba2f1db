"""Bots that play any pack. They use only the public methods of `State`, as a user's bot does.

Name a bot, and let a `Player` ask it:

    player = Player("mcts:200", seed)
    state.apply(player.choose(state))

| Module       | Job                                                                  |
|--------------|----------------------------------------------------------------------|
| `player`     | The one place that calls a bot; it resamples the state first         |
| `registry`   | From a name on the command line to a bot                             |
| `custom`     | Loads a user's own class                                             |
| `simple`     | The `Bot` protocol, and `random`                                     |
| `lookahead`  | Plays moves ahead, by a plan or at random, and takes them back       |
| `evaluation` | What a position is worth                                             |
| `searching`  | The base class of `greedy` and `mcts`                                |
| `greedy`     | Hill climbing over one move                                          |
| `mcts`       | Divides its budget between its `tree` and one-round `rollouts`       |
"""

from rulewright.bots.player import Player
from rulewright.bots.registry import BUILT_IN, UnknownBot, check_name, is_built_in
from rulewright.bots.simple import Bot, RandomBot

__all__ = ["BUILT_IN", "Bot", "Player", "RandomBot", "UnknownBot", "check_name", "is_built_in"]
