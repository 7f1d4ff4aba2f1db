"""What the balance lab counts, and what it concludes."""

import multiprocessing
import re
import threading
import tracemalloc
from collections import Counter
from dataclasses import replace

import pytest
from benchmarks import calibration
from benchmarks.calibration import ORCHARD, at_random
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from packs import EXAMPLES
from rulewright import lab
from rulewright.lab.aggregates import Histogram, Moments, PairedMoments, Tally
from rulewright.lab.metrics import Metric
from rulewright.lab.plan import Plan, RuleVariant
from rulewright.lab.playing import WIN_UNITS
from rulewright.lab.running import play_batch
from rulewright.lab.statistics import binomial_cdf, margin_of_error, wilson_interval
from rulewright.lab.verdicts import results_of
from rulewright.packs.finder import find_sources

SHOP = """\
format: 2
game: {id: shop, players: 2}
resources:
  coin: {start: 3}
kinds:
  ware: {fields: {price: number}}
components:
  ware:
    pot: {price: 1}
    pan: {price: 1}
    crown: {price: 99}
    ghost: {price: 0}
zones:
  shelf: {contains: [pot, pan, crown], holds: ware}
  bag: {per: player, holds: ware}
actions:
  buy: |
    choose ware in shelf
    pay ware.price coin
    move ware to bag
  boast: pay 50 coin
phases:
  game:
    turns: {each: 1}
    actions: [buy, boast]
scoring:
  lines:
    wares: count(bag)
"""


def orchard(**values):
    return find_sources(ORCHARD, (), values)


def shop(tmp_path, text=SHOP):
    (tmp_path / "shop.yaml").write_text(text)
    return find_sources(tmp_path / "shop.yaml")


def timeless(answer):
    return answer.to_json() | {"seconds": 0}


def by_name(comparison):
    return {result.metric.name: result for result in comparison.results}


# ---- Sums and statistics


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(-(10**6), 10**6), min_size=1), st.integers(0, 20))
def test_a_histogram_is_small_and_the_same_however_it_is_added_up(values, cut):
    def added(*parts):
        whole = Histogram()
        for part in parts:
            whole.merge(Histogram(Counter(part)))
        return whole

    assert added(values) == added(values[:cut], values[cut:]) == added(*([value] for value in values))
    assert added(values).counts.total() == len(values)
    assert max(added(values).counts) - min(added(values).counts) < 2048


def test_the_intervals_agree_with_scipys():
    assert wilson_interval(0.3, 50) == pytest.approx(stats.binomtest(15, 50).proportion_ci(method="wilson"))
    for case in ((0, 30, 0.1), (40, 100_000, 0.0005), (3, 3, 0.5), (2, 9, 1), (0, 9, 0)):
        assert binomial_cdf(*case) == pytest.approx(stats.binom.cdf(*case))
    values, moments = [30 * (n % 7) for n in range(40)], Moments()
    for value in values:
        moments.record(value * WIN_UNITS)
    low, high = stats.ttest_1samp(values, 0).confidence_interval(1 - 0.05 / 8)
    assert margin_of_error(moments, 8) == pytest.approx((high - low) / 2, rel=1e-4)


# ---- What is counted


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_only_a_legal_option_is_an_offer(tmp_path, bot):
    simulation = lab.simulate(shop(tmp_path), lab.Options(20, bots=(bot,)))
    cards = {card.component.id: card for card in simulation.cards}
    assert (cards["pot"].takers, cards["pan"].takers, cards["pot"].picks) == (20, 20, 20)
    assert cards["pot"].offers + cards["pan"].offers == 3 * 20
    assert cards["pot"].when + cards["pan"].when == pytest.approx(0.5 + 1)
    assert (cards["crown"].offers, cards["crown"].takers) == (0, 0)
    tally = simulation.tally
    assert (tally.histograms["turns"].items(), tally.actions) == ([(2, 20)], {"buy": 40})


def test_a_card_that_is_picked_and_thrown_away_is_not_taken(tmp_path):
    sources = shop(tmp_path, SHOP.replace("move ware to bag", "remove ware"))
    assert [(card.picks, card.takers) for card in lab.simulate(sources, at_random(5)).cards[:2]] == [(5, 0)] * 2


def test_a_card_that_is_held_only_within_a_move_is_taken(tmp_path):
    sources = shop(tmp_path, re.sub(r"( *)move ware to bag", r"\g<0>\n\1remove ware", SHOP))
    assert [(card.picks, card.takers) for card in lab.simulate(sources, at_random(5)).cards[:2]] == [(5, 5)] * 2


def test_the_totals_are_the_same_however_the_games_are_batched():
    plan = Plan([RuleVariant(find_sources("helios"), 3)], at_random(12))
    (whole,), parts = play_batch(plan, range(12), None).tallies, Tally()
    for number in range(12):
        parts.merge(play_batch(plan, range(number, number + 1), None).tallies[0])
    assert whole == parts
    assert whole.peers


def test_a_card_that_is_dealt_is_taken():
    cards = lab.simulate(find_sources(EXAMPLES / "kuhn-poker"), at_random(30)).cards
    assert (sum(card.takers for card in cards), {card.when for card in cards}) == (60, {0})


def test_the_lead_is_read_through_the_game():
    games = []
    controls = lab.Controls(on_game=lambda _, outcomes: games.extend(outcomes))
    lab.simulate(find_sources("helios"), at_random(2), controls)
    for game in games:
        assert len(game.stats.standings) == 10
        assert game.stats.standings[0] != game.stats.standings[-1] == game.scores


def test_watching_changes_no_game():
    plain, watched = (timeless(lab.simulate(orchard(), at_random(50), watches=flag)) for flag in (False, True))
    assert plain.items() < watched.items()


# ---- Findings


def test_those_who_are_ahead_take_more_and_that_is_no_finding():
    simulation = lab.simulate(orchard(), at_random(1500, 4))
    assert all(card.win_rate > 0.3 and card.expected > 0.3 for card in simulation.cards)
    assert simulation.findings == []


@pytest.mark.parametrize(
    ("values", "kind", "subject"),
    [
        ({"components.tree.fig.worth": 12}, "strong-card", "fig"),
        ({"components.tree.fig.worth": -6}, "weak-card", "fig"),
        ({"components.tree.fig.price": 99}, "unused-card", "fig"),
        ({"second_start": 2}, "favoured-seat", "p2"),
    ],
)
def test_a_planted_fault_heads_the_findings(values, kind, subject):
    findings = lab.simulate(orchard(**values), at_random(400)).findings
    assert (findings[0].kind, findings[0].subjects) == (kind, (subject,))


def test_content_that_nobody_uses_is_found_but_not_in_a_few_games(tmp_path):
    findings = lab.simulate(shop(tmp_path), at_random(80)).findings
    assert [finding.subjects for finding in findings] == [("boast",), ("crown", "ghost")]
    assert lab.simulate(shop(tmp_path), at_random(10)).findings == []


def test_every_kind_of_run_says_what_the_bots_leave_unplayed(tmp_path):
    sources, options = shop(tmp_path, SHOP + "    crowns: count(bag where it is crown)\n"), at_random(60)
    for run in (lab.simulate(sources, options), lab.compare(sources, sources, options)):
        assert [one["subjects"] for one in run.to_json()["unplayed"]] == [["crowns"], ["boast"]]
    assert "The bots leave the scoring line “Crowns” unplayed." in run.page()
    assert "none of 60 games" in lab.simulate(sources, options, watches=False).findings[0].detail


def test_a_long_random_run_counts_offers_in_its_first_games_and_takers_in_all(tmp_path):
    found = lab.simulate(shop(tmp_path), lab.Options(400, bots=("random",))).to_json()
    pot = found["cards"][0]
    assert (found["detailed_games"], pot["picks"], pot["takers"]) == (300, 300, 400)
    assert 0.7 < pot["when"] < 0.8


def test_a_better_bot_is_no_favoured_seat():
    sources, options = find_sources(EXAMPLES / "tic-tac-toe"), lab.Options(40, bots=("random", "mcts:30"))
    fixed, rotated = lab.simulate(sources, options), lab.simulate(sources, options, rotates=True)
    assert fixed.tally.seat_rate(1) > 0.75
    assert fixed.findings == []
    assert rotated.tally.seatings == {("random", "mcts:30"): 20, ("mcts:30", "random"): 20}
    assert rotated.to_json()["bots"]["mcts:30"]["win_rate"] > 0.75


# ---- compare


def test_no_change_gives_the_same_games():
    comparison = lab.compare(orchard(), orchard(head_start=0), lab.Options(20, bots=("greedy", "random")))
    assert all((r.base, r.low, r.high, r.verdict) == (r.changed, 0, 0, "inconclusive") for r in comparison.results)
    assert {"win_rate.greedy", "win_rate.p2", "line.trees"} <= set(by_name(comparison))
    assert "came out the same" in comparison.summary[0]


def test_a_change_gets_its_verdicts():
    results = by_name(lab.compare(orchard(), orchard(head_start=4), at_random(150)))
    verdicts = [results[name].verdict for name in ("win_rate.p1", "win_rate.p2", "score.p2")]
    assert verdicts == ["higher", "lower", "inconclusive"]
    assert results["score.p1"].low < 4 < results["score.p1"].high < 4.1


def test_a_difference_too_small_to_matter_is_not_called_inconclusive():
    def words(games):
        comparison = lab.compare(orchard(), orchard(wasted_draws=0, head_start=0), lab.Options(games, bots=("random",)))
        return by_name(comparison)["win_rate.p1"].words

    assert (words(10), words(120)) == ("inconclusive", "unchanged")
    paired = PairedMoments()
    for number in range(1000):
        paired.difference.record(WIN_UNITS * {0: 1, 1: -1}.get(number % 50, 0))
    tally = Tally(pairs=1000, paired={"rate": paired})
    (result,) = results_of(tally, [Metric("rate", "Rate", None, True)], 1)
    assert (result.words, result.advice) == ("negligible", "any change is under 5 points")


@pytest.mark.parametrize("games", [1, 2, 3])
def test_a_few_games_settle_no_win_rate(games):
    comparison = lab.compare(orchard(second_start=50), orchard(head_start=50), at_random(games))
    assert all(result.verdict == "inconclusive" for result in comparison.results if result.metric.is_rate)
    assert "<svg" in comparison.page() or games == 1


def test_a_card_that_was_never_taken_is_not_called_unchanged():
    base, dear = orchard(**{"components.tree.fig.price": 99}), {"components.tree.fig.price": 99}
    changed = orchard(**dear, **{"components.tree.fig.worth": 9})
    comparison = lab.compare(base, changed, at_random(30))
    assert comparison.to_json()["never_taken"] == ["fig"]
    assert [words[:25] for words in comparison.summary] == ["The bots never took “fig”"]

    handed = lab.compare(base, changed, at_random(30), given="move first(nursery where it is fig) to garden")
    assert handed.to_json()["never_taken"] == []
    assert by_name(handed)["score.p1"].changed - by_name(handed)["score.p1"].base == pytest.approx(9 - 2)


def test_given_alone_is_the_change():
    score = by_name(lab.compare(orchard(), orchard(), at_random(20), given="p2.vp += 3"))["score.p2"]
    assert score.changed - score.base == pytest.approx(3)


def test_a_new_card_is_given_only_where_it_exists(tmp_path):
    new = "format: 2\nexpansion: {id: oak, extends: orchard}\ncomponents: {tree: {oak: {worth: 9}}}\n"
    (tmp_path / "oak.yaml").write_text(new)
    changed, effect = (
        find_sources(ORCHARD, [tmp_path / "oak.yaml"]),
        "move first(every(tree) where it is oak) to garden",
    )
    comparison = lab.compare(orchard(), changed, at_random(20), given=effect)
    assert [rules.given for rules in comparison.plan.rules] == ["", effect]
    assert (by_name(comparison)["taken.oak"].base, by_name(comparison)["taken.oak"].changed) == (0, 0.5)


def test_a_wasted_draw_rarely_gets_a_verdict():
    assert calibration.false_verdicts(6) <= 1


def test_five_points_are_found_at_the_suggested_number_of_games():
    assert all(is_found and games < 1000 for games, is_found in calibration.advantage_found("windfall_after", 1))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "card"), [("helios", "golden_dome"), ("origins", "golden_treasury")])
def test_an_overpowered_card_heads_the_findings(game, card):
    first = calibration.planted_findings(game, seed=1)[0]
    assert (first.kind, first.subjects) == ("strong-card", (card,))


# ---- sweep


def test_a_sweep_finds_the_handicap_that_evens_the_seats():
    sweep = lab.sweep(orchard(head_start=4), [lab.Axis.typed("second_start=0..8:2")], lab.Target(), at_random(150))
    assert sweep.to_json()["nearest"] == {"second_start": 4}
    assert [point.may_meet_target for point in sweep.points][::2] == [False, True, False]


def test_a_sweep_of_two_values_towards_a_number():
    axes = [lab.Axis.typed("head_start=0,20"), lab.Axis.typed("second_start=0,40")]
    sweep = lab.sweep(orchard(), axes, lab.Target.typed("score=20"), at_random(20))
    assert sweep.nearest.values == (20, 0)
    assert "Darker is nearer" in sweep.page()


# ---- Long runs


def test_the_processes_change_nothing():
    options = at_random(120, 3)
    assert lab.simulate(orchard(), options).tallies == lab.simulate(orchard(), replace(options, jobs=3)).tallies
    one, two = (lab.compare(orchard(), orchard(wasted_draws=1), replace(options, jobs=jobs)) for jobs in (1, 2))
    assert timeless(one) == timeless(two)


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_cancelled_run_in_a_thread_is_a_shorter_run(jobs):
    cancel, seen, answers = threading.Event(), [], []

    def follow(progress):
        seen.append((progress.games, progress.plan.options.games, progress.seconds_left))
        if progress.games >= 20:
            cancel.set()

    def ask():
        options = at_random(10**9, jobs=jobs)
        answers.append(lab.compare(orchard(), orchard(head_start=1), options, lab.Controls(follow, cancel)))

    thread = threading.Thread(target=ask, daemon=True)
    thread.start()
    thread.join(120)
    (stopped,) = answers
    assert stopped.was_stopped
    assert (*seen[-1][:2], seen[-1][2] > 0) == (stopped.games, 10**9, True)
    assert timeless(stopped) == timeless(lab.compare(orchard(), orchard(head_start=1), at_random(stopped.games)))


def test_a_run_that_loses_a_worker_gives_the_same_sums():
    others, killed = set(multiprocessing.active_children()), []

    def kill_a_worker(progress):
        if progress.games and not killed:
            killed.append((set(multiprocessing.active_children()) - others).pop())
            killed[0].kill()

    survived = lab.simulate(orchard(), at_random(300, jobs=2), lab.Controls(kill_a_worker))
    assert killed
    assert survived.tallies == lab.simulate(orchard(), at_random(300)).tallies


def test_a_cancel_stops_the_workers_in_mid_game():
    others, cancel = set(multiprocessing.active_children()), threading.Event()
    controls = lab.Controls(lambda progress: progress.seconds > 3 and cancel.set(), cancel)
    stopped = lab.simulate(orchard(), lab.Options(4, bots=("mcts:60s",), jobs=2), controls)
    assert (stopped.games, stopped.seconds < 30) == (0, True)
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.slow
def test_ten_times_the_games_take_no_more_memory():
    def peak(games):
        tracemalloc.start()
        lab.simulate(orchard(), at_random(games))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(3000) < 1.5 * peak(300)
