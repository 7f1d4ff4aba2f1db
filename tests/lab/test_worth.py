"""What the experiments say that cards are worth, in games where the true answer is known."""

import pytest
from benchmarks.calibration import ORCHARD

from packs import EXAMPLES
from rulewright import lab
from rulewright.packs.finder import find_sources

GAME = """\
format: 2
game: {id: stall, players: %d}
resources: {vp: {}, coin: {start: 9}}
kinds:
  ware: {fields: {price: number, points: number}}
components:
  ware:
    gem: {price: 1, points: 9, copies: %d}
    pot: {price: 2, points: 3}
    pan: {price: 5, points: 3}
    dud: {price: 0, points: 0, copies: 3}
zones:
  shelf: {contains: ware, seen_by: %s}
  stand: {holds: ware}
  hand: {per: player, holds: ware}
  bag: {per: player, holds: ware}
scoring:
  lines: {wares: sum(ware.points for ware in bag), coins: coin}
phases:
  game:
    turns: {each: %d}
    turn: |
"""
BUY = "may choose ware in shelf:\n  pay ware.price coin\n  move ware to bag"


@pytest.fixture
def appraised(tmp_path):
    def appraise(turn, games=48, bot="random", players=1, turns=1, gems=1, seen_by="everyone", **question):
        text = GAME % (players, gems, seen_by, turns) + "".join(f"      {line}\n" for line in turn.split("\n"))
        (tmp_path / "game.yaml").write_text(text)
        return lab.worth(find_sources(tmp_path), lab.Options(games, bots=(bot,)), **question)

    return appraise


def worths(appraisal):
    return {card.component.id: card.worth.value for card in appraisal.rankings[0].cards}


def test_a_chosen_cards_worth_is_net_of_its_cost_and_of_the_next_best_option(appraised):
    appraisal = appraised(BUY, bot="greedy")
    assert worths(appraisal) == {"gem": 8 - 1, "pot": 1 - 8, "dud": 0 - 8, "pan": -2 - 8}
    gem, *_, pan = appraisal.to_json()["kinds"][0]["cards"]
    assert (gem["verdict"], gem["cost"], gem["wanted"], pan["cost"], pan["wanted"]) == ("strong", 1, gem["pairs"], 5, 0)
    assert appraisal.summary[0].startswith("“gem” (ware) is strong: taking it is worth +7.0 points")
    assert all(words in appraisal.page() for words in ("Worth against price", "net of its cost"))


def test_a_card_that_is_withheld_is_never_taken_and_each_copy_counts_once(appraised):
    appraisal = appraised(BUY, 10, "greedy", turns=3, gems=3, cards=["gem"])
    assert worths(appraisal) == {"gem": pytest.approx((3 * 8 - 1) / 3)}


def test_being_ahead_makes_no_card_look_good(appraised):
    turn = "let luck = roll(2)\ncoin = 50 * luck\nchoose ware in shelf where it is dud or (it is pot and luck == 2)\n"
    assert worths(appraised(turn + "move ware to bag", 40, cards=["pot"])) == {"pot": 3}


@pytest.mark.parametrize(
    "turn",
    [
        "choose one of:\n  take: move first(shelf where it is gem) to bag\n  leave: pass",
        "move first(shelf where it is gem) to stand\nchoose pile in [stand, hand]\nchoose n in 1..2\nmove pile to bag",
        "move shelf where it is gem or it is dud to hand\nchoose ware in hand\nmove ware to bag\nmove hand to shelf",
    ],
    ids=["by a branch", "by its place", "in a draft"],
)
def test_a_card_can_be_taken_without_being_bought(appraised, turn):
    (gem,) = appraised(turn, 12, cards=["gem"]).rankings[0].cards
    assert (gem.way, gem.pairs, gem.worth.value) == ("chosen", 12, 9)


@pytest.mark.parametrize(
    "turn",
    [
        "shuffle shelf\ndraw 1 from shelf to bag",
        "shuffle shelf\nchoose n in 1..2\ngain roll(50) coin\nchoose m in 1..2\ndraw 1 from shelf to bag",
        "choose ware in shelf at random\nmove ware to bag",
    ],
    ids=["at once", "later", "at random"],
)
def test_a_dealt_card_changes_places_with_another_and_all_else_stays(appraised, turn):
    (gem,) = appraised(turn, 90, gems=4, seen_by="nobody", cards=["gem"]).rankings[0].cards
    pairs = gem.gains.points
    assert (gem.way, gem.worth.low < 9 - 6 / 5 < gem.worth.high) == ("dealt", True)
    assert pairs.squares <= pairs.count * (9 * lab.playing.WIN_UNITS) ** 2


def test_every_card_of_a_later_deal_gets_its_pair():
    appraisal = lab.worth(find_sources(EXAMPLES / "euchre"), lab.Options(1, bots=("random",)))
    assert sum(way == "dealt" for _, way in appraisal.evidence.gains) > 15


def test_a_card_that_wins_without_points_is_ranked_by_wins(appraised):
    turn = "may choose ware in shelf:\n  move ware to bag\n  if ware is pan: win\nif me == players[2]: gain 99 coin"
    appraisal = appraised(turn, 160, players=2)
    assert (appraisal.measures[0], next(iter(worths(appraisal)))) == ("wins", "pan")


def test_it_says_what_it_could_not_measure(appraised):
    appraisal = appraised("move first(shelf) to bag", 12)
    assert appraisal.to_json()["unmeasured"] == ["gem", "pot", "pan", "dud"]
    assert "compare --given" in appraisal.summary[0]
    assert "none was offered or dealt" in appraisal.page()


def test_a_fault_in_a_branch_is_told_and_the_run_goes_on(appraised):
    appraisal = appraised(f"{BUY}\nlet luck = roll(2)\ngain 0 / (coin - 4) vp", bot="greedy")
    assert (appraisal.errors > 0, "pan" in worths(appraisal), "gem" in worths(appraisal)) == (True, False, True)
    assert "divides by 0" in appraisal.summary[-1]


def test_the_later_games_go_to_the_cards_in_doubt():
    settings = {"components.tree.fig.worth": 9, "components.tree.plum.worth": 9, "components.tree.pear.worth": -9}
    appraisal = lab.worth(find_sources(ORCHARD, (), settings), lab.Options(160, bots=("random",)))
    first, second, *_, last = appraisal.rankings[0].cards
    assert ({first.component.id, second.component.id}, last.component.id) == ({"fig", "plum"}, "pear")
    assert (first.verdict, last.verdict, first.pairs > 2 * last.pairs) == ("strong", "weak", True)


@pytest.mark.slow
def test_the_processes_change_nothing():
    one, two = (lab.worth(find_sources(ORCHARD), lab.Options(60, jobs=jobs)).to_json() for jobs in (1, 2))
    assert one | {"seconds": 0} == two | {"seconds": 0}
