"""A game with the tables that turn its options into actions, and its views into vectors and text."""

from functools import cached_property, lru_cache
from typing import Any

from rulewright.adapters.action_space import ActionSpace
from rulewright.adapters.outline import Outline
from rulewright.adapters.recall import Recall
from rulewright.adapters.vectors import VectorLayout
from rulewright.engine import Game
from rulewright.packs.pack import RuleSources


class Encoding:
    """It never changes, so all environments and states of the same rules share one."""

    def __init__(self, sources: RuleSources, players: int | None) -> None:
        self.game = Game(sources, players)
        self.outline = Outline(self.game)
        self.actions = ActionSpace(self.outline)
        self.recall = Recall(self.outline, self.actions)

    @cached_property
    def vectors(self) -> VectorLayout:
        return VectorLayout(self.outline, self.actions)

    def __reduce__(self) -> tuple[Any, ...]:
        return encoding_of, (self.game.sources, self.game.players)


@lru_cache(maxsize=16)
def encoding_of(sources: RuleSources, players: int | None) -> Encoding:
    """The sources are the text of the rules, so an edited pack is compiled anew."""
    return Encoding(sources, players)
