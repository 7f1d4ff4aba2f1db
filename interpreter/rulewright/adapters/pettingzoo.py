"""Any pack as a PettingZoo AEC environment."""

from __future__ import annotations

import operator
import os
import secrets
from collections.abc import Iterable, Mapping
from typing import Any

from rulewright.adapters import missing_extra
from rulewright.adapters.encoding import Encoding, encoding_of
from rulewright.adapters.payoffs import Basis, payoffs
from rulewright.adapters.position import EncodedPosition
from rulewright.chance import mix
from rulewright.diagnostics import limits
from rulewright.engine import State
from rulewright.engine.observation import seat_name
from rulewright.packs.finder import find_sources
from rulewright.text_view.log_text import print_result
from rulewright.text_view.table_text import print_table
from rulewright.text_view.typesetting import new_console, plain

try:
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ModuleNotFoundError as error:
    raise missing_extra("pettingzoo", error) from error

__all__ = ["env", "raw_env"]

AgentObservation = dict[str, np.typing.NDArray[Any]]
_SEEDS = 2**64
_RENDER_MODES = ("ansi", "human")


def env(
    pack: str | os.PathLike[str],
    players: int | None = None,
    expansions: Iterable[str | os.PathLike[str]] = (),
    params: Mapping[str, object] | None = None,
    *,
    render_mode: str | None = None,
    rewards: Basis = "winners",
) -> AECEnv[str, AgentObservation, int]:
    """The game as `rulewright.load` finds it, in the wrappers of PettingZoo's classic games: an illegal move loses."""
    game = raw_env(pack, players, expansions, params, render_mode=render_mode, rewards=rewards)
    guarded = wrappers.TerminateIllegalWrapper(game, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(guarded))


def raw_env(
    pack: str | os.PathLike[str],
    players: int | None = None,
    expansions: Iterable[str | os.PathLike[str]] = (),
    params: Mapping[str, object] | None = None,
    *,
    render_mode: str | None = None,
    rewards: Basis = "winners",
) -> Environment:
    """Without wrappers: an illegal action raises `IllegalMove`, and changes nothing."""
    if render_mode not in (None, *_RENDER_MODES):
        raise ValueError(f"`render_mode` is 'ansi', 'human' or None, not {render_mode!r}.")
    if rewards not in ("winners", "scores"):
        raise ValueError(f"`rewards` is 'winners' or 'scores', not {rewards!r}.")
    return Environment(encoding_of(find_sources(pack, expansions, params), players), render_mode, rewards)


class Environment(AECEnv[str, AgentObservation, int]):  # type: ignore[misc]
    def __init__(self, encoding: Encoding, render_mode: str | None, basis: Basis) -> None:
        super().__init__()
        name = f"rulewright_{encoding.game.id.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": list(_RENDER_MODES), "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.game.players)]
        self.action_names, self.observation_names = encoding.actions.names, encoding.vectors.names
        self.action_spaces = {agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self._encoding, self._basis = encoding, basis
        self._next_seed = secrets.randbelow(_SEEDS)
        self._seed = 0
        self._taken: list[int] = []
        self._position: EncodedPosition | None = None

    def _new_observation_space(self) -> spaces.Dict:
        entries = spaces.Box(-limits.INTEGER, limits.INTEGER, (len(self.observation_names),), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": entries, "action_mask": mask})

    @property
    def game_state(self) -> State:
        """A copy of the game at its pending decision, to read the scores from or to save."""
        return self._game.state.clone()

    @property
    def _game(self) -> EncodedPosition:
        if self._position is None:
            raise RuntimeError("Call `reset` first.")
        return self._position

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the game that `Game.start` gives, and decides those of the resets without one that follow."""
        self._seed = self._next_seed if seed is None else operator.index(seed) % _SEEDS
        self._next_seed, self._taken = mix(self._seed, -1), []
        self._position = EncodedPosition(self._encoding, self._seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select_agent()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is still in the game, so it must give an action.")
        self._game.act(operator.index(action))
        self._taken.append(int(action))
        self._select_agent()

    def _select_agent(self) -> None:
        position = self._game
        self.agent_selection: str = self.possible_agents[position.player or 0]
        if position.state.over:
            self.rewards = dict(zip(self.agents, payoffs(position.state, self._basis), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> AgentObservation:
        position, seat = self._game, self.possible_agents.index(agent)
        vector, mask = np.zeros(len(self.observation_names), np.float32), np.zeros(len(self.action_names), np.int8)
        entries = position.entries(seat)
        vector[list(entries)] = list(entries.values())
        if seat == position.player:
            mask[position.legal_actions()] = 1
        return {"observation": vector, "action_mask": mask}

    def render(self) -> str | None:
        """The table as the selected agent sees it, drawn as in the terminal."""
        if self.render_mode is None:
            logger.warn("There is nothing to render: this environment was made without a `render_mode`.")
            return None
        state, seat = self._game.state, self.possible_agents.index(self.agent_selection)
        console, table = new_console(), state.observe(1 << seat)
        with console.capture() as captured:
            print_table(console, table, table.all_seats, {})
            if (decision := state.decision) is None:
                print_result(console, state)
            elif decision.player == seat:
                console.print(plain(f"{seat_name(seat)}: {decision.prompt}"))
        text = captured.get()
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        """A paused effect cannot be pickled, so a copy plays the game again."""
        return vars(self) | {"_position": self._position is not None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._position = EncodedPosition(self._encoding, self._seed) if state["_position"] else None
        for action in self._taken:
            self._game.act(action)
