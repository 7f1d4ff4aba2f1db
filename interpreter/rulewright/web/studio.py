"""The rules in force and the game in progress, which the table and the workshop share."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass

from rulewright.diagnostics import Report
from rulewright.engine import Game
from rulewright.packs.pack import RuleSources, assemble
from rulewright.web.folder import Folder
from rulewright.web.match import Divergence, Match
from rulewright.web.notifications import Notifier


@dataclass(frozen=True)
class Rules:
    sources: RuleSources
    game: Game

    @classmethod
    def compiled(cls, sources: RuleSources, players: int | None = None) -> Rules:
        return cls(sources, Game(sources, players).compiled())


class Studio:
    def __init__(self, folder: Folder) -> None:
        self.folder, self.notifier = folder, Notifier()
        self.lock = threading.RLock()
        """Held while the match is read or changed: even reading it tries moves and rolls them back."""
        self.rules: Rules | None = None
        """None until a game is picked. They always compile."""
        self.match: Match | None = None
        self.version = 0
        """Counts the changes, so that a request about an outdated position can be refused."""
        self.on_open: list[Callable[[Rules], None]] = []
        """Each is called when `open` switches to other rules. `replace_rules` calls none."""
        self.on_change: list[Callable[[], None]] = []
        """Each is called, under the lock, when the match has changed."""

    def open(self, rules: Rules, match: Match | None = None) -> None:
        """Switch to another game, or to a new match of this one."""
        with self.lock:
            is_other = self.rules is None or self.rules.sources != rules.sources
            self.rules, self.match = rules, match
            for callback in self.on_open if is_other else ():
                callback(rules)
            self.notifier.publish("rules")
            self.changed()

    def replace_rules(self, sources: RuleSources) -> Divergence | None:
        """Put other rules in force, and play the game in progress again under them, up to the first divergence.

        If they are broken this raises `RulesError`, and the last good rules keep running.
        """
        with self.lock:
            players = self.rules.game.players if self.rules else None
            if self.match is None and players not in assemble(sources, Report()).player_counts:
                players = None
            rules = Rules.compiled(sources, players)
            self.rules, self.match = rules, self.match and self.match.under(rules.game)
            self.notifier.publish("rules")
            self.changed()
            return self.match.divergence if self.match else None

    def changed(self) -> None:
        self.version += 1
        for callback in self.on_change:
            callback()
        self.notifier.publish("table")
