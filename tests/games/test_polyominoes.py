"""The ways to plant a bed in `polyominoes`, against those worked out here from the drawings alone."""

from collections import Counter
from itertools import product

import pytest
import yaml

import rulewright
from packs import EXAMPLES, random_game

PACK = EXAMPLES / "polyominoes"


def read(name):
    return yaml.safe_load((PACK / name).read_text(encoding="utf-8"))


def squares(rows, sign):
    return {(x, y) for y, row in enumerate(rows, 1) for x, one in enumerate(row, 1) if one == sign}


SHAPES = {name: squares(bed["shape"].split("/"), "#") for name, bed in read("beds.yaml")["components"]["bed"].items()}
SOIL = squares(map(str.split, read("game.yaml")["boards"]["garden"]["drawing"].splitlines()), ".")


def placements(shape, free):
    """Every set of free squares that is the shape, after any of the square's eight symmetries."""
    found = set()
    for across, down, is_swapped in product((1, -1), (1, -1), (False, True)):
        image = [(across * y, down * x) if is_swapped else (across * x, down * y) for x, y in shape]
        left, top = image[0]
        found |= {frozenset((x - left + to_x, y - top + to_y) for x, y in image) for to_x, to_y in free}
    return {placement for placement in found if placement <= free}


def planted(state, seat):
    return {tuple(map(int, cell.split(","))) for cell in state.view(seat)["players"][seat]["boards"]["garden"]}


def outcomes(state, seat, before):
    """The squares that each way of answering the turn's questions covers."""
    if new := planted(state, seat) - before:
        yield frozenset(new)
        return
    for option in state.decision.options:
        child = state.clone()
        child.apply(option.id)
        yield from outcomes(child, seat, before)


def stall(state):
    return {bed["id"] for bed in state.view(0)["table"]["zones"]["stall"]}


@pytest.mark.parametrize(
    ("bed", "count"),
    # On a bare 6 by 6 garden: the ways for the shape to lie, times the places for the box round it.
    [("bean_pair", 2 * 5 * 6), ("berry_cross", 1 * 4 * 4), ("carrot_hook", 8 * 5 * 4), ("berry_zigzag", 4 * 5 * 4)],
)
def test_the_separate_count_is_right_without_ponds(bed, count):
    assert len(placements(SHAPES[bed], set(product(range(6), repeat=2)))) == count


def test_each_placement_of_each_bed_is_offered_exactly_once():
    game = rulewright.load(PACK, params={"stall_size": 30})
    state = game.start(0)
    assert {option.id for option in state.decision.options} == set(SHAPES)
    for bed, shape in SHAPES.items():
        child = state.clone()
        child.apply(bed)
        assert Counter(outcomes(child, 0, set())) == Counter(placements(shape, SOIL)), bed


@pytest.mark.parametrize("seed", range(2))
def test_so_it_is_as_a_garden_fills(seed):
    checked = 0
    for state in random_game(rulewright.load(PACK), seed):
        if not state.over and state.decision.prompt == "Plant which bed?":
            seat = state.decision.player
            before = planted(state, seat)
            if len(before) >= 8:
                expected = Counter(one for bed in stall(state) for one in placements(SHAPES[bed], SOIL - before))
                assert Counter(outcomes(state, seat, before)) == expected
                checked += 1
    assert checked >= 3
