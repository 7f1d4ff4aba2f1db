"""The payment solver, and the questions asked from it, against trying every way to pay each unit."""

import random
from collections import Counter as Tally
from itertools import product

import pytest

import rulewright
from rulewright.ir.operations import quantity
from rulewright.runtime.economy import Counter, Economy
from rulewright.runtime.payment_solver import Exchange
from rulewright.values import bundles

PLAIN = ("wood", "stone", "gold", "gem")
# `soft` and `hard` overlap without either holding the other, which defeats a greedy solver.
MEMBERS = {**{name: (name,) for name in PLAIN}, "soft": PLAIN[:2], "hard": PLAIN[1:3], "any": PLAIN}
CASES = 400


def random_bundle(rng, units, alternatives):
    ways = (bundles.of(Tally(rng.choices(list(MEMBERS), k=rng.randint(1, units))).items()) for _ in range(alternatives))
    return tuple(sorted({way[0] for way in ways}))


def random_case(seed, sorts):
    rng = random.Random(seed)
    exchanges = {
        name: tuple(Exchange(random_bundle(rng, 2, 1), sort == "if_short") for sort in sorts if rng.random() < 0.4)
        for name in MEMBERS
    }
    return random_bundle(rng, 4, rng.randint(1, 2)), Tally({name: rng.randint(0, 3) for name in PLAIN}), exchanges


def solved(cost, held, exchanges, is_loss=False):
    economy = Economy()
    economy.counters = {name: Counter(name, 0) for name in PLAIN}
    economy.members = {name: tuple(map(economy.counters.get, members)) for name, members in MEMBERS.items()}
    economy.exchanges = exchanges
    terms, involved, most = economy.bill(cost, is_loss, ())
    ways = economy.ways(terms, *map(min, map(held.get, involved), most))
    assert len(set(ways)) == len(ways)
    return {tuple(dict(way).get(name, 0) for name in PLAIN) for way in ways}


def units_of(amounts):
    return [name for name, count in amounts for _ in range(count)]


def ways_for_unit(name, exchanges, is_lacking):
    prices = (price for one in exchanges[name] if is_lacking or not one.only_if_short for price in one.price)
    exchanged = (way for price in prices for way in product(*map(MEMBERS.get, units_of(price))))
    return {*((member,) for member in MEMBERS[name]), *exchanged}


def affordable(ways_by_unit, held):
    spent = {(0,) * len(PLAIN)}
    for ways in ways_by_unit:
        spent = {
            tuple(n + way.count(name) for name, n in zip(PLAIN, old, strict=True)) for old in spent for way in ways
        }
    return {way for way in spent if all(n <= held[name] for name, n in zip(PLAIN, way, strict=True))}


def best_covers(units, held):
    """Each way to cover as many units as can be, as a resource or none for each unit."""
    covers = product(*((*MEMBERS[name], None) for name in units))
    covers = [cover for cover in covers if Tally(filter(None, cover)) <= held]
    fewest = min(cover.count(None) for cover in covers)
    return [cover for cover in covers if cover.count(None) == fewest]


def paid(cost, held, exchanges):
    by_alternative = ([ways_for_unit(name, exchanges, False) for name in units_of(amounts)] for amounts in cost)
    return {way for ways in by_alternative for way in affordable(ways, held)}


def paid_when_short(cost, held, exchanges):
    """For each choice of which units are the lacking ones, the ways to pay."""
    for units in map(units_of, cost):
        for lacking in {tuple(member is None for member in cover) for cover in best_covers(units, held)}:
            ways = [ways_for_unit(name, exchanges, lacks) for name, lacks in zip(units, lacking, strict=True)]
            yield affordable(ways, held)


@pytest.mark.parametrize("sorts", [(), ("always",)], ids=["wildcards", "exchanges"])
def test_the_solver_finds_exactly_the_ways_to_pay(sorts):
    counts = Tally()
    for seed in range(CASES):
        case = random_case(seed, sorts)
        ways = solved(*case)
        assert ways == paid(*case), case
        counts[min(len(ways), 2)] += 1
    assert min(counts[0], counts[1], counts[2]) > CASES / 20


def test_an_exchange_if_short_covers_only_what_is_lacking():
    rescued = 0
    for seed in range(CASES):
        case = random_case(seed, ("always", "if_short"))
        if ways := paid(*case):
            assert solved(*case) == ways, case
        else:
            assert solved(*case) <= set().union(*paid_when_short(*case)), case
            rescued += bool(solved(*case))
    assert rescued > CASES / 50


def test_a_resource_that_is_wild_if_short_makes_up_any_lack():
    exchanges = dict.fromkeys(MEMBERS, (Exchange(quantity(1, "gem"), True),))
    for seed in range(CASES):
        cost, held, _ = random_case(seed, ())
        if not {"gem", "any"} & {name for amounts in cost for name, _ in amounts}:
            expected = paid(cost, held, exchanges) or set().union(*paid_when_short(cost, held, exchanges))
            assert solved(cost, held, exchanges) == expected, (cost, held)


def test_a_loss_takes_as_much_as_there_is():
    for seed in range(CASES):
        cost, held, exchanges = random_case(seed, ("always",))
        covers = (cover for amounts in cost for cover in best_covers(units_of(amounts), held))
        expected = {tuple(cover.count(name) for name in PLAIN) for cover in covers}
        assert solved(cost, held, exchanges, is_loss=True) == expected, (cost, held)


def written(bundle):
    return " or ".join("(" + ", ".join(f"{count} {name}" for name, count in amounts) + ")" for amounts in bundle)


def endings(state):
    if state.over:
        return [state.scores[0]]
    assert len(state.decision.options) > 1
    found = []
    for option in state.decision.options:
        answered = state.clone()
        answered.apply(option.id)
        found += endings(answered)
    return found


def test_the_questions_reach_each_way_to_pay_exactly_once(tmp_path):
    no_exchanges, asked = dict.fromkeys(MEMBERS, ()), 0
    for seed in range(40):
        cost, held, _ = random_case(seed, ())
        if not (ways := paid(cost, held, no_exchanges)):
            continue
        resources = [f"{name}: {{start: {held[name]}}}" for name in PLAIN]
        resources += [f"{name}: {{one_of: [{', '.join(MEMBERS[name])}]}}" for name in MEMBERS if name not in PLAIN]
        pack = tmp_path / f"case{seed}.yaml"
        pack.write_text(
            "format: 2\ngame: {id: till, title: Till, players: 1}\n"
            f"resources: {{{', '.join(resources)}}}\n"
            f"phases: {{game: {{do: 'pay {written(cost)}'}}}}\n"
            "scoring: {lines: {digits: 1000 * wood + 100 * stone + 10 * gold + gem}}\n"
        )
        left = ("".join(str(held[name] - n) for name, n in zip(PLAIN, way, strict=True)) for way in ways)
        assert sorted(endings(rulewright.load(pack).start(0))) == sorted(map(int, left)), (cost, held)
        asked += len(ways) > 1
    assert asked > 10
