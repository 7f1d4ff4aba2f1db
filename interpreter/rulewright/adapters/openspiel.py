"""Any pack as an OpenSpiel game. Importing this registers the game `rulewright`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from math import prod
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from rulewright.adapters import missing_extra
from rulewright.adapters.encoding import Encoding, encoding_of
from rulewright.adapters.joint_position import JointPosition
from rulewright.adapters.memory_vector import MemoryLayout
from rulewright.adapters.outline import Outline
from rulewright.adapters.payoffs import Basis, bounds_of, is_one_side, payoffs, whole_tree
from rulewright.diagnostics import limits
from rulewright.engine import IllegalMove, State
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import expansions_inside, find_sources

try:
    import numpy as np
    import pyspiel
except ModuleNotFoundError as error:
    raise missing_extra("openspiel", error) from error

__all__ = ["load"]

_DEFAULTS: dict[str, Any] = {"pack": "", "players": 0, "expansions": "", "params": "", "returns": "", "max_length": 0}
_Type = pyspiel.GameType
_TOGETHER = int(pyspiel.PlayerId.SIMULTANEOUS)


def load(
    pack: str | os.PathLike[str],
    players: int | None = None,
    expansions: Iterable[str | os.PathLike[str]] = (),
    params: Mapping[str, object] | None = None,
    *,
    returns: Basis | None = None,
    max_length: int | None = None,
) -> SpielGame:
    """The game as `rulewright.load` finds it.

    `returns` defaults to `scores` in a small game whose scores are stakes that add up to 0, and else to `winners`.
    A game is cut off after `max_length` actions of its players.
    """
    expansions = list(expansions)
    sources = find_sources(pack, expansions, params)
    own = expansions_inside(Path(sources.base.location))
    parameters = {
        "pack": _spelled(pack, bundled_packs()),
        "players": encoding_of(sources, players).game.players if players is not None else 0,
        "expansions": ";".join(_spelled(expansion, own) for expansion in expansions),
        "params": ";".join(f"{quote(name)}:{quote(value)}" for name, value in sources.settings),
        "returns": returns,
        "max_length": max_length,
    }
    return SpielGame({name: value for name, value in parameters.items() if value})


def _spelled(pack: str | os.PathLike[str], known: Mapping[str, Path]) -> str:
    """For a game string, in which commas and brackets have a meaning, and which may be read from another folder."""
    return quote(pack if isinstance(pack, str) and pack in known else os.path.abspath(pack))


def _game_type(title: str, players: range, utility: Any, outline: Outline | None) -> Any:
    """Without an outline, the type under which all packs are registered."""
    has_chance, has_secrets = (outline.has_chance, outline.has_secrets) if outline else (True, True)
    return _Type(
        short_name="rulewright",
        long_name=title,
        dynamics=_Type.Dynamics.SIMULTANEOUS if outline and outline.is_simultaneous else _Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC if has_chance else _Type.ChanceMode.DETERMINISTIC,
        information=_Type.Information.IMPERFECT_INFORMATION if has_secrets else _Type.Information.PERFECT_INFORMATION,
        utility=utility,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
        default_loadable=False,
    )


def _most_outcomes(outline: Outline) -> int:
    """An automaton that picks at random may be asked anything, and so may have as many as any list."""
    table = outline.table
    distinct = {"piece": len(table.pieces()), "place": len(table.places()), "player": len(table.all_seats), "truth": 2}
    counts = [limits.LIST_LENGTH * outline.has_random_automata]
    for type_ in outline.drawn:
        count = len(outline.members(type_)) if type_.form == "name" else distinct.get(str(type_.form))
        counts.append(limits.LIST_LENGTH if count is None else count + type_.maybe)
    return max(counts)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, parameters: Mapping[str, Any]) -> None:
        given = _DEFAULTS | dict(parameters)
        if not given["pack"]:
            raise ValueError("Name the pack, as in `rulewright(pack=ID,players=2)`.")
        if given["returns"] not in ("", "winners", "scores"):
            raise ValueError(f"`returns` is 'winners' or 'scores', not {given['returns']!r}.")
        if given["max_length"] < 0:
            raise ValueError(f"`max_length` is a number of actions, or 0 for no cut-off, not {given['max_length']}.")
        expansions = [unquote(name) for name in given["expansions"].split(";") if name]
        settings = (setting.partition(":") for setting in given["params"].split(";") if setting)
        sources = find_sources(unquote(given["pack"]), expansions, {unquote(k): unquote(v) for k, _, v in settings})
        self._encoding: Encoding = encoding_of(sources, given["players"] or None)
        game, outline, tree = self._encoding.game, self._encoding.outline, whole_tree(self._encoding)
        self.action_names = self._encoding.actions.names

        has_stakes = tree and tree.is_zero_sum and tree.most_score > 0
        self.basis: Basis = given["returns"] or ("scores" if has_stakes else "winners")
        max_length = given["max_length"] or (tree.length if tree else limits.CHOICES_PER_GAME)
        self._chance_nodes = tree.chance_nodes if tree else limits.CHOICES_PER_GAME * outline.has_chance
        self.initial_position = JointPosition(self._encoding)
        # The tree tells how games end, but not how they stand when cut off.
        uncut_tree = tree if tree and tree.length <= max_length else None
        least, most, is_zero_sum = bounds_of(self._encoding, self.basis, uncut_tree)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.action_names),
            max_chance_outcomes=_most_outcomes(outline),
            num_players=game.players,
            min_utility=least,
            max_utility=most,
            utility_sum=0.0 if is_zero_sum else None,
            max_game_length=max_length,
        )
        players = range(game.players, game.players + 1)
        is_shared = game.players > 1 and is_one_side(game.model) and not outline.names_winners
        utility = _Type.Utility.IDENTICAL if is_shared else _Type.Utility.GENERAL_SUM
        type_ = _game_type(game.title, players, _Type.Utility.ZERO_SUM if is_zero_sum else utility, outline)
        super().__init__(type_, info, {name: value for name, value in given.items() if value != _DEFAULTS[name]})

    @property
    def observation_names(self) -> tuple[str, ...]:
        return self._encoding.vectors.names

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self._chance_nodes

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None
    ) -> SpielObserver | None:
        """None for a sort of observer that there is not, as OpenSpiel's tools expect."""
        if isinstance(iig_obs_type, Mapping):  # with no type, OpenSpiel passes the parameters first
            iig_obs_type, params = None, iig_obs_type
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise ValueError("An observer takes no parameters.")
        if not wanted.public_info or wanted.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return None
        memory = MemoryLayout(self._encoding.actions, self.num_players(), self.max_game_length())
        return SpielObserver(self._encoding, memory if wanted.perfect_recall else None)

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.get_parameters(),)

    def __deepcopy__(self, _: object) -> SpielGame:
        return self


class _Cache:
    """Holds a state's position. OpenSpiel clones a state by a deep copy, and serialises it by a pickle.

    A paused effect cannot be pickled, so a pickle leaves it out, and the state plays its history again.
    """

    def __init__(self, position: JointPosition | None = None) -> None:
        self.position = position

    def __deepcopy__(self, _: object) -> _Cache:
        return _Cache(self.position and self.position.clone())

    def __reduce__(self) -> tuple[Any, ...]:
        return _Cache, ()


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._cache = _Cache()
        self._max_length = game.max_game_length()

    @property
    def position(self) -> JointPosition:
        if self._cache.position is None:
            position: JointPosition = self.get_game().initial_position.clone()
            history = iter(self.full_history())
            for first in history:
                if position.lanes and first.player != _TOGETHER:
                    position.act_together([first.action, *(next(history).action for _ in position.lanes[1:])])
                else:
                    _act(position, first.action)
            self._cache.position = position
        return self._cache.position

    @property
    def game_state(self) -> State:
        """A copy of the game at its pending decision or its end, to read the scores from or to save."""
        if self.position.outcomes:
            raise ValueError("Chance is to move: apply one of its outcomes first.")
        return self.position.state.clone()

    def is_terminal(self) -> bool:
        position = self.position
        return position.state.over or (position.player is not None and position.length >= self._max_length)

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        player = _TOGETHER if self.position.lanes else self.position.player
        return int(pyspiel.PlayerId.CHANCE) if player is None else player

    def _legal_actions(self, player: int) -> list[int]:
        if player == _TOGETHER:
            return list(range(prod(len(lane.legal_actions()) or 1 for lane in self.position.lanes)))
        return self.position.seen_from(player).legal_actions()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, odds) for outcome, (_, odds) in enumerate(self.position.outcomes)]

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise IllegalMove("The game is over.")
        _act(self.position, action)

    def _apply_actions(self, actions: Sequence[int]) -> None:
        if self.is_terminal():
            raise IllegalMove("The game is over.")
        self.position.act_together(actions)

    def _action_to_string(self, player: int, action: int) -> str:
        position = self.position
        if player == _TOGETHER:
            parts = zip(position.lanes, _parts_of(position, action), strict=True)
            words = (position.encoding.actions.names[one] if lane.legal_actions() else "-" for lane, one in parts)
            return f"[{', '.join(words)}]"
        if player != pyspiel.PlayerId.CHANCE:
            return position.encoding.actions.names[action]
        return f"chance:{action}" + (f" {position.outcome_name(action)}" if action < len(position.outcomes) else "")

    def returns(self) -> list[float]:
        if not self.is_terminal():
            return [0.0] * self.position.encoding.game.players
        return payoffs(self.position.state, self.get_game().basis)

    def __str__(self) -> str:
        return self.position.description(None)

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialised, (self.get_game(), self.serialize())

    def __deepcopy__(self, _: object) -> Any:
        return self.clone()


def _deserialised(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


def _parts_of(position: JointPosition, joint: int) -> list[int]:
    """Joint actions are numbered as in OpenSpiel's own games: the first player's action changes fastest."""
    parts, rest = [], joint
    for lane in position.lanes:
        legal = lane.legal_actions() or [0]
        rest, index = divmod(rest, len(legal))
        parts.append(legal[index])
    if rest:
        raise IllegalMove(f"There is no joint action {joint} here. To give one for each player, use `apply_actions`.")
    return parts


def _act(position: JointPosition, action: int) -> None:
    if position.lanes:
        position.act_together(_parts_of(position, action))
    else:
        position.act(action)


class SpielObserver:
    """With a `memory` it gives information states, which are the observation and then the seat's past."""

    def __init__(self, encoding: Encoding, memory: MemoryLayout | None) -> None:
        self._memory, self._observed = memory, len(encoding.vectors.names)
        shapes = {name: (len(part),) for name, part in encoding.vectors.sections.items()}
        self.tensor = np.zeros(self._observed + (memory.size if memory else 0), np.float32)
        self.dict: dict[str, np.typing.NDArray[np.float32]] = {}
        start = 0
        for name, shape in (shapes | (memory.shapes if memory else {})).items():
            self.dict[name] = self.tensor[start : start + prod(shape)].reshape(shape)
            start += prod(shape)

    def set_from(self, state: SpielState, player: int) -> None:
        entries = state.position.seen_from(player).entries(player)
        self.tensor.fill(0)
        self.tensor[list(entries)] = list(entries.values())
        if self._memory:
            past = self._memory.entries(state.position.recollection(player))
            self.tensor[self._observed :][list(past)] = list(past.values())

    def string_from(self, state: SpielState, player: int) -> str:
        position = state.position
        return position.recollection(player).text if self._memory else position.seen_from(player).description(player)


pyspiel.register_game(
    _game_type("Rulewright", range(1, limits.PLAYERS + 1), _Type.Utility.GENERAL_SUM, None), SpielGame
)
