"""The core's words behave as Python's values do."""

import operator

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulewright.engine  # noqa: F401 - it declares the primitives
from rulewright.builtins import list_functions
from rulewright.core import NATIVES, draw_below, mix
from rulewright.diagnostics import limits
from rulewright.ir import operations
from rulewright.ir.primitives import PRIMITIVES
from rulewright.values.faults import Fault

seeded = settings(derandomize=True, database=None, max_examples=150, deadline=None)
EDGES = [limits.LEAST_INTEGER, limits.INTEGER, 2**31, -(2**31), 2**32, 3_037_000_500, -1, 0, 1, 2]
numbers = st.sampled_from(EDGES) | st.integers(limits.LEAST_INTEGER, limits.INTEGER) | st.integers(-50, 50)
atoms = st.none() | st.sampled_from(["wood", "piece", ""]) | st.integers(2, 30) | st.booleans()
values = st.recursive(atoms, lambda inner: st.lists(inner, max_size=3).map(tuple), max_leaves=6)
lists = st.lists(values, max_size=60).map(tuple)
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv, "mod": operator.mod}


@seeded
@given(numbers, numbers)
@pytest.mark.parametrize("name", ARITHMETIC)
def test_arithmetic_is_exact_or_a_fault(name, a, b):
    native = PRIMITIVES[name].implementation
    if b == 0 and name in ("/", "mod"):
        with pytest.raises(Fault, match="divides by 0"):
            native(a, b)
    elif limits.LEAST_INTEGER <= (exact := ARITHMETIC[name](a, b)) <= limits.INTEGER:
        assert native(a, b) == exact
    else:
        with pytest.raises(Fault, match="past the limit"):
            native(a, b)


@seeded
@given(lists, lists)
def test_lists_compare_and_combine_by_value(first, second):
    assert repr(operations.joined(first, second)) == repr(first + second)
    assert operations.is_equal(first, second) == (first == second)
    assert operations.without(first, second) == tuple(item for item in first if item not in second)
    assert list_functions.distinct(first + second + first) == tuple(dict.fromkeys(first + second))
    assert list_functions.flatten((first, (), second)) == first + second


@seeded
@given(lists, numbers)
def test_any_number_is_safe_as_a_position_or_a_count(items, number):
    count = max(number, 0)
    assert list_functions.first_few(items, number) == items[:count]
    assert list_functions.last_few(items, number) == items[max(len(items) - count, 0) :]
    assert operations.item_at(items, number) == (items[number - 1] if 0 < number <= len(items) else None)
    cut = number % (len(items) or 1)
    assert list_functions.rotated(items, number) == items[cut:] + items[:cut]


@pytest.mark.parametrize(("items", "position"), [((1, 2), 2), ((1, 2), -1), ((), 0), (None, 0), (7, 0), ("wood", 0)])
def test_what_the_compiler_promises_is_checked_all_the_same(items, position):
    with pytest.raises(IndexError):
        operations.at(items, position)


def test_a_value_that_is_nested_too_deeply_is_an_error_and_no_crash():
    deep = ()
    for _ in range(20_000):
        deep = (deep,)
    with pytest.raises(RecursionError):
        operations.length(deep)


def test_the_generator_is_splitmix64():
    assert [mix(0, n) for n in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


@seeded
@given(st.integers(0, 2**64 - 1), st.integers(0, 2**64 - 1), st.integers(1, 2**32))
def test_a_draw_is_the_high_half_of_the_product(seed, n, outcomes):
    assert draw_below(seed, n, outcomes) == mix(seed, n) * outcomes >> 64


def test_every_native_function_is_declared_with_as_many_operands():
    declared = {one.implementation.__name__: len(one.signature) - 1 for one in PRIMITIVES.values() if one.is_in_core}
    for_the_back_end = {"can_finish": 2, "check_depth": 1, "unwind": 2, "bill_for": 3, "hears": 2}
    assert declared | for_the_back_end == {name: count for name, (_, count) in NATIVES.items()}
