"""What is to be played. A plan pickles as text and numbers, so it can be sent to another process or machine."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product

from rulewright.bots import Player, UnknownBot, best_bot, check_name
from rulewright.bots.registry import BotMaker, maker_of
from rulewright.bots.weights import Expert
from rulewright.chance import mix
from rulewright.diagnostics import RulesError
from rulewright.engine import Game, PlayCounts, Playout, State
from rulewright.model.checked_rules import Staging
from rulewright.model.declarations import Automaton
from rulewright.model.entry_points import GAME
from rulewright.model.scenario import Scenario
from rulewright.packs.differences import TreeDifference, differences
from rulewright.packs.pack import RuleSources, valid_pack

GIVEN = "given"
"""The name of the scenario that holds a variant's `given` effect."""

DETAILED_GAMES = 300
_SEEDS_FOR_THE_FIRST_PLAYER, _LONGEST_OPENING = 12, 2_000


class _Opening(Playout):
    """Plays at random until the first turn of the game proper."""

    def __init__(self, state: State, seed: int) -> None:
        super().__init__(seed)
        self._state, self._table = state, state.observe(0)

    def stops(self) -> bool:
        table = self._table
        return self._state.length > _LONGEST_OPENING or (table.turn is not None and GAME in table.phases)


class RuleVariant:
    """One version of a game, compiled. `given` is an effect that runs after the setup, as a scenario's does."""

    def __init__(self, sources: RuleSources, players: int | None, name: str = "", given: str = "") -> None:
        self.sources, self.name, self.given = sources, name, given
        self.game = (self._staged(players) if given else Game(sources, players)).compiled()
        self.model = self.game.model
        self._makers: dict[tuple[str, Expert | None], BotMaker] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """Compiled rules cannot be pickled, so a worker compiles them again."""
        return _compiled_again, (self.sources, self.game.players, self.name, self.given)

    def _staged(self, players: int | None) -> Game:
        scenario = Scenario.of_given(GIVEN, self.given, valid_pack(self.sources))
        # A save of a staged game is opened through the scenario's text, so the sources must hold it.
        lines = "".join(f"    {line}\n" for line in self.given.split("\n"))
        text = f"- name: {json.dumps(GIVEN)}\n  players: {players}\n  given: |\n{lines}"
        base = replace(self.sources.base, scenarios=(("scenarios/given.yaml", text),))
        expansions = tuple(replace(expansion, scenarios=()) for expansion in self.sources.expansions)
        game = Game(RuleSources(base, expansions, self.sources.settings), players, Staging([scenario]))
        game.opening(GIVEN)
        return game

    @cached_property
    def varies_first_player(self) -> bool:
        """Whether chance or a choice decides who begins, so that a seat says nothing of the turn order."""
        found = set()
        for seed in range(_SEEDS_FOR_THE_FIRST_PLAYER if self.game.players > 1 else 0):
            with suppress(RulesError):
                (state := self.started(seed)).run_on(_Opening(state, seed))
                found.add(state.first_player)
            if len(found - {None}) > 1:
                return True
        return False

    def player(self, name: str, seed: int, expert: Expert | None) -> Player:
        if (name, expert) not in self._makers:
            self._makers[name, expert] = maker_of(name, self.game, expert)
        return Player(name, seed, maker=lambda _: self._makers[name, expert])

    def started_counting(self, seed: int, counts: PlayCounts, followed: Collection[str] | None) -> State:
        return self.game.start_counting(seed, GIVEN if self.given else None, counts, followed)

    def started(self, seed: int) -> State:
        if not self.given:
            return self.game.start(seed)
        state = self.game.begin(seed % 2**64, GIVEN)
        state.run_on()
        return state


@lru_cache(maxsize=4)
def _compiled_again(sources: RuleSources, players: int, name: str, given: str) -> RuleVariant:
    """A run of several stages sends some rules with each."""
    return RuleVariant(sources, players, name, given)


@dataclass(frozen=True)
class Options:
    """What every kind of run lets its caller choose."""

    games: int = 100
    players: int | None = None
    bots: tuple[str, ...] = ()
    """One for all seats, or one for each; by default the pack's best, or `random` with `checks`. A name may load
    Python: see `bots.is_built_in`."""
    seed: int = 0
    checks: bool = False
    jobs: int = 1
    cluster: str | None = None
    adapt: int | None = None
    """The games of self-play in which an expert gets used to each version of the rules, if not the usual number."""

    @property
    def players_asked(self) -> int | None:
        return self.players or (len(self.bots) if len(self.bots) > 1 else None)

    def players_for(self, *versions: RuleSources) -> int:
        """As asked, or else the fewest that every version allows."""
        return self.players_asked or max(valid_pack(sources).player_counts[0] for sources in versions)


class BadQuestion(ValueError):  # noqa: N818 - named like `IllegalMove`
    """What was asked makes no sense for this game. The message is for the user."""

    def __init__(self, message: str, flag: str) -> None:
        super().__init__(message)
        self.flag = flag


@dataclass(frozen=True)
class Plan:
    """Game n is played once under each of the rules, with one seed and one seating, whoever plays it."""

    rules: Sequence[RuleVariant]
    options: Options
    rotates: bool = True
    watches: bool = True
    """Whether to collect each game's `GameStats`."""
    keeps_outcomes: bool = False
    asked_about: tuple[str, ...] = ()
    """The cards that a target names."""
    experts: Sequence[Expert | None] = ()
    """For each version of the rules, if any bot needs one. They go with the plan: a worker may lack the files."""
    seatings: Sequence[tuple[str, ...]] = ()
    """If there are any, the games take them in turn, and the options' bots do not play."""

    def __post_init__(self) -> None:
        if len(self.options.bots) not in (0, 1, self.players):
            raise BadQuestion(f"Name one bot, or one for each of the {self.players} seats.", "--bots")
        try:
            for name, rules in product(self.options.bots, self.rules):
                check_name(name, rules.game)
        except UnknownBot as error:
            raise BadQuestion(str(error), "--bots") from None

    @property
    def players(self) -> int:
        return self.rules[0].game.players

    @cached_property
    def bots(self) -> tuple[str, ...]:
        """A name for each seat."""
        if self.seatings:
            return self.seatings[0]
        names = self.options.bots or ("random" if self.options.checks else best_bot(self.rules[0].game),)
        return names * (self.players // len(names))

    def players_of(self, rules: RuleVariant, bots: Sequence[str], seed: int) -> list[Player]:
        expert = self.experts[self.rules.index(rules)] if self.experts else None
        return [rules.player(name, mix(seed, seat), expert) for seat, name in enumerate(bots)]

    @property
    def has_mixed_bots(self) -> bool:
        return len(set(self.bots)) > 1

    @property
    def is_random(self) -> bool:
        return set(self.bots) == {"random"}

    @property
    def has_turn_order(self) -> bool:
        """Whether results are told by turn order as well as by seat."""
        return any(rules.varies_first_player for rules in self.rules)

    @property
    def sides(self) -> list[list[int]]:
        """The seats of the players who win and lose together."""
        allegiances = self.rules[-1].model.allegiances[: self.players]
        return [[seat for seat, own in enumerate(allegiances) if own == side] for side in dict.fromkeys(allegiances)]

    @property
    def is_one_side(self) -> bool:
        """Whether the game is solo or co-operative."""
        return len(self.sides) == 1

    @property
    def rivals(self) -> list[Automaton]:
        """The automata that can win, in the last version of the rules."""
        return [automaton for automaton in self.rules[-1].model.automata if automaton.competes]

    def is_detailed(self, number: int) -> bool:
        """Whether the game's offers, actions and lead are counted too. That takes longer than a random game itself."""
        return number < DETAILED_GAMES or not self.is_random or len(self.rules) > 1 or self.keeps_outcomes

    def offers_counted(self, number: int) -> tuple[str, ...] | None:
        """The cards whose offers are counted in this game. With None, all are, and so are the actions."""
        if number < DETAILED_GAMES or not self.is_random:
            return None
        return self.followed if self.is_detailed(number) else ()

    def seed_of(self, number: int) -> int:
        """The first game has the run's own seed, so that any game can be played again as a run of one."""
        return mix(self.options.seed, number) >> 16 if number else self.options.seed

    def bots_of(self, number: int) -> tuple[str, ...]:
        if self.seatings:
            return self.seatings[number % len(self.seatings)]
        turn = number % self.players if self.rotates else 0
        return self.bots[turn:] + self.bots[:turn]

    def changes(self) -> list[TreeDifference]:
        """How the later versions of the rules differ from the first."""
        base, *others = (rules.model.pack.tree for rules in self.rules)
        return [change for other in others for change in differences(base, other)]

    @cached_property
    def followed(self) -> tuple[str, ...] | None:
        """The cards that a comparison is about. None in a simulation, which is about all of them."""
        if len(self.rules) == 1:
            return None
        paths = (change.path.split(".") for change in self.changes())
        named = [*self.asked_about, *(path[2] for path in paths if path[0] == "components" and len(path) > 2)]
        named += re.findall(r"\w+", self.rules[-1].given)
        return tuple(name for name in dict.fromkeys(named) if any(name in one.model.components for one in self.rules))
