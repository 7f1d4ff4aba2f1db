"""Players that know no game.

A face or a tool names a bot, and lets a `Player` ask it:

    player = Player("mcts:200", seed)
    state.apply(player.choose(state))

| Module         | Job                                                          |
|----------------|--------------------------------------------------------------|
| `player`       | The one place that calls a bot, and keeps the game's secrets |
| `secret_picks` | Hides the one kind of secret that a redeal does not          |
| `naming`       | From a name on the command line to a bot                     |
| `custom`       | Loads a user's own class                                     |
| `lookahead`    | Plays on from a position, and takes it back                  |
| `judging`      | What a position is worth                                     |
| `searching`    | What `greedy` and `mcts` share                               |
| `simple`       | The `Bot` protocol, and `random`                             |
| `greedy`       | Climbs towards the best move                                 |
| `mcts`         | Shares its budget between its `tree` and its `sequels`       |
"""

from rulewright.bots.naming import BUILT_IN, UnknownBot, check_name, is_built_in
from rulewright.bots.player import Player
from rulewright.bots.simple import Bot, RandomBot

__all__ = ["BUILT_IN", "Bot", "Player", "RandomBot", "UnknownBot", "check_name", "is_built_in"]
