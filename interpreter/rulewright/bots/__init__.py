"""Bots that play any pack. They use only the engine's boundary.

Name a bot, and let a `Player` ask it:

    player = Player("mcts:200", seed)
    state.apply(player.choose(state))

| Module         | Job                                                                       |
|----------------|---------------------------------------------------------------------------|
| `player`       | The one caller of bots, which resamples                                   |
| `registry`     | From a name to a bot, and which bots a pack has                           |
| `custom`       | Loads a user's own class                                                  |
| `base_bots`    | The `Bot` protocol, `random`, and the base class of those that search     |
| `lookahead`    | A bot's own state, with its judges, and how it is dealt again             |
| `evaluation`   | What a position is worth, by the scoring and the hints                    |
| `greedy`       | Takes the best move that the core's climb finds                            |
| `expert`       | What a position is worth, by the `weights` that are in `expert_files`     |
| `strategies`   | Puts a designer's preferences before either evaluation                    |
| `mcts`         | Divides its budget between the core's tree and its one-round rollouts     |
"""

from rulewright.bots.base_bots import RandomBot
from rulewright.bots.player import Player
from rulewright.bots.registry import (
    BUILT_IN,
    UnknownBot,
    best_bot,
    bots_of,
    check_name,
    is_built_in,
    needs_expert,
    notice_of,
    stand_in_maker,
    strongest_bot,
    why_no_expert,
)

__all__ = [
    "BUILT_IN", "Player", "RandomBot", "UnknownBot", "best_bot", "bots_of", "check_name", "is_built_in", "needs_expert",
    "notice_of", "stand_in_maker", "strongest_bot", "why_no_expert",
]  # fmt: skip
