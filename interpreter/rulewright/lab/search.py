"""Looks for the point of a grid with the least loss, in few trials. A point is a position on each axis."""

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from rulewright.lab.questions import Axis

Point = tuple[int, ...]
_SHARE_TO_EXPLORE = 0.5
_LEAST_RANDOM_TRIALS = 6
_ASKS_FOR_A_TRIAL = 4
"""The sampler may name a point again, which costs no games."""


def size_of(axes: Sequence[Axis]) -> int:
    return math.prod(len(axis.values) for axis in axes)


def search(axes: Sequence[Axis], loss_of: Callable[[Point], float], trials: int, seed: int, start: Point) -> None:
    """Calls `loss_of` for at most so many points, once each: for all of them, if there are no more.

    Optuna's tree-structured Parzen estimator finds the region. It seldom hits the very best point, so a compass search
    from its best then spends the rest.
    """
    losses: dict[Point, float] = {}

    def loss(point: Point) -> float:
        if point not in losses and len(losses) < trials:
            losses[point] = loss_of(point)
        return losses.get(point, math.inf)

    if size_of(axes) <= trials:
        for point in product(*(range(len(axis.values)) for axis in axes)):
            loss(point)
        return
    loss(start)
    _explore(axes, loss, losses, int(trials * _SHARE_TO_EXPLORE), seed)
    best, step = min(losses, key=losses.__getitem__), max(len(axis.values) for axis in axes) // 8 or 1
    while step and len(losses) < trials:
        better = next((point for point in _around(axes, best, step) if loss(point) < losses[best]), None)
        best, step = (better, step) if better else (best, step // 2)


def _explore(
    axes: Sequence[Axis], loss: Callable[[Point], float], losses: dict[Point, float], trials: int, seed: int
) -> None:
    import optuna  # slow to import

    verbosity = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore", category=optuna.exceptions.ExperimentalWarning):
            at_random = max(trials // 3, _LEAST_RANDOM_TRIALS)
            sampler = optuna.samplers.TPESampler(n_startup_trials=at_random, multivariate=True, seed=seed % 2**32)
        study = optuna.create_study(sampler=sampler)
        for _ in range(_ASKS_FOR_A_TRIAL * trials):
            if len(losses) >= trials:
                break
            trial = study.ask()
            point = tuple(
                trial.suggest_int(axis.path, 0, len(axis.values) - 1)
                if axis.is_ordered
                else trial.suggest_categorical(axis.path, range(len(axis.values)))
                for axis in axes
            )
            study.tell(trial, loss(point))
    finally:
        optuna.logging.set_verbosity(verbosity)


def _around(axes: Sequence[Axis], centre: Point, step: int) -> Iterator[Point]:
    """A step along each axis; and at the finest, along two at once, since one value often makes up for another."""

    def moves(at: int) -> list[int]:
        last = len(axes[at].values) - 1
        places = (max(centre[at] - step, 0), min(centre[at] + step, last)) if axes[at].is_ordered else range(last + 1)
        return [place for place in places if place != centre[at]]

    def moved(*changes: tuple[int, int]) -> Point:
        return tuple((dict(enumerate(centre)) | dict(changes)).values())

    single = [(at, place) for at in range(len(axes)) for place in moves(at)]
    yield from map(moved, single)
    if step == 1:
        yield from (moved(one, other) for one, other in product(single, single) if one[0] < other[0])
