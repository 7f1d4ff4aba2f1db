"""What is to be played. A plan is only text and numbers, so it can be sent to another process or machine."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace

from rulewright.chance import mix
from rulewright.engine import Game, State
from rulewright.model.checked_rules import Staging
from rulewright.model.scenario import Scenario
from rulewright.packs.pack import RuleSources

_GIVEN = "given"


@dataclass(frozen=True)
class RuleVariant:
    """One version of a game."""

    sources: RuleSources
    given: str = ""
    """An effect that runs after the setup, as a scenario's `given` does."""
    name: str = ""

    def compiled(self, players: int | None) -> Game:
        if not self.given:
            return Game(self.sources, players).compiled()
        scenario = Scenario.of_given(_GIVEN, self.given)
        # A save of a staged game is opened through the scenario's text, so the sources must hold it.
        lines = "".join(f"    {line}\n" for line in self.given.split("\n"))
        text = f"- name: {json.dumps(_GIVEN)}\n  players: {players}\n  given: |\n{lines}"
        base = replace(self.sources.base, scenarios=(("scenarios/given.yaml", text),))
        expansions = tuple(replace(expansion, scenarios=()) for expansion in self.sources.expansions)
        game = Game(RuleSources(base, expansions, self.sources.settings), players, Staging([scenario]))
        game.opening(_GIVEN)
        return game.compiled()

    def unstarted(self, game: Game, seed: int) -> State:
        """A game without a move, which is all that can be saved of one whose setup goes wrong."""
        return game.blank(seed % 2**64, _GIVEN if self.given else None)

    def started(self, game: Game, seed: int) -> State:
        if not self.given:
            return game.start(seed)
        state = game.begin(seed % 2**64, _GIVEN)
        state.run_on()
        return state


@dataclass(frozen=True)
class Options:
    """What every kind of run lets its caller choose."""

    games: int = 100
    players: int | None = None
    bots: tuple[str, ...] = ("random",)
    """One for all seats, or one for each. A name may load Python: see `bots.is_built_in`."""
    seed: int = 0
    checks: bool = False
    jobs: int = 1
    cluster: str | None = None


class BadQuestion(ValueError):  # noqa: N818 - named like `IllegalMove`
    """What was asked makes no sense for this game. The message is for the user."""

    def __init__(self, message: str, flag: str) -> None:
        super().__init__(message)
        self.flag = flag


@dataclass(frozen=True)
class Plan:
    """Game n is played once under each of the rules, with one seed and one seating, whoever plays it."""

    rules: tuple[RuleVariant, ...]
    games: int
    seed: int
    bots: tuple[str, ...]
    """A name for each seat."""
    rotates: bool = False
    checks: bool = False
    watches: bool = False
    """Whether to collect each game's `GameStats`, which takes longer than playing it."""
    followed: tuple[str, ...] | None = None
    """The cards that a comparison is about. With none, all are."""
    keeps_outcomes: bool = False

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def has_mixed_bots(self) -> bool:
        return len(set(self.bots)) > 1

    def seed_of(self, number: int) -> int:
        """The first game has the run's own seed, so that any game can be played again as a run of one."""
        return mix(self.seed, number) >> 16 if number else self.seed

    def bots_of(self, number: int) -> tuple[str, ...]:
        turn = number % self.players if self.rotates else 0
        return self.bots[turn:] + self.bots[:turn]


def players_asked(options: Options) -> int | None:
    return options.players or (len(options.bots) if len(options.bots) > 1 else None)


def seated(bots: tuple[str, ...], players: int) -> tuple[str, ...]:
    if len(bots) not in (1, players):
        raise BadQuestion(f"Name one bot, or one for each of the {players} seats.", "--bots")
    return bots * (players // len(bots))
