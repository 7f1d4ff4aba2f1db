"""The real command, as a designer and a player meet it."""

import json
import re
import shutil
import subprocess
import sys

import pytest

import rulewright
from packs import EXAMPLES, FAIR, GAMES, RULES
from running import run

KUHN, CONNECT_FOUR, HEX = (EXAMPLES / name for name in ("kuhn-poker", "connect-four", "hex"))

MARKET = """\
format: 2
game: {id: market, title: Market, players: 2}
params:
  price: 2
  wage: 1
resources:
  coin: {start: 1}
kinds:
  stall:
    fields: {worth: number}
    active_in: [street]
components:
  stall:
    bakery:
      label: Bakery
      text: Work pays one more.
      worth: 3
      ability: {after: work, do: gain 1 coin}
zones:
  plans: {per: player, contains: stall}
  street: {per: player, holds: stall}
actions:
  work: |
    gain wage coin
  rest: |
    tell "{me} rests."
  build: |
    pay price coin
    move top(plans) to street
phases:
  game:
    turns: {each: 3}
    actions: [work, rest, build]
scoring:
  lines:
    coins: coin
    stalls: sum(stall.worth for stall in street)
invariants:
  nobody_is_rich: coin <= 50
"""
CLAUSES = """\
- MAR-001 Work pays a coin.
- MAR-002 A stall costs two coins.
- MAR-003 Players shake hands. Not modelled: it changes nothing.
"""
SCENARIOS = """\
- name: work pays
  covers: [MAR-001]
  play: [work]
  expect: p1.coin == 2
"""
WHOLE_GAME = ["work", "work", "build", "rest", "work", "rest"]


class Market:
    """A small game in a folder of its own, in which commands are run."""

    def __init__(self, folder):
        self.folder, self.save = folder, folder / "save.json"
        (folder / "market/scenarios").mkdir(parents=True)
        for name, text in {"game.yaml": MARKET, "RULES.md": CLAUSES, "scenarios/work.yaml": SCENARIOS}.items():
            (folder / "market" / name).write_text(text)

    def run(self, *arguments, **others):
        return run(*arguments, cwd=self.folder, **others)

    def play(self, typed, *arguments):
        result = self.run("play", "market", "--seats", "human,human", *arguments, typed=typed)
        assert result.status == 0, result.text
        return result.out

    def edit(self, old, new, file="market/game.yaml"):
        """Returns the line at which the new text ends."""
        text = (self.folder / file).read_text()
        assert old in text
        (self.folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return (text[: text.index(old)] + new).count("\n") + 1

    def saved(self, moves):
        state = rulewright.load(self.folder / "market").start(1)
        for move in moves:
            state.apply(move)
        state.save(self.save)


@pytest.fixture
def market(tmp_path):
    return Market(tmp_path)


def reply(text, typed):
    """What was printed between a typed line and the next prompt."""
    return re.split(r"(?m)^Player \d> ", text.split(f"> {typed}\n", 1)[1])[0]


# ---- list and show


def test_list_names_the_bundled_games():
    rows = {row["id"]: row for row in run("list", "--json").json}
    assert set(rows) == {game.name for game in GAMES if game.path.parent == RULES}
    assert rows["helios"]["players"] == [2, 3, 4]
    assert rows["helios"]["stand_ins"] > 0
    assert all(set(expansion) >= {"id", "players"} for row in rows.values() for expansion in row["expansions"])
    assert re.search(r"helios +Helios +2, 3, 4", run("list").out)


def test_show_gives_an_overview(market):
    text = market.run("show", "market", "--set", "price=7").out
    assert "Market, for 2 players" in text
    assert "price = 7, wage = 1" in text


def test_show_gives_sources_and_hooks(market):
    text = market.run("show", "market", "work").out
    assert "market/game.yaml:23" in text
    assert re.search(r"after work: bakery.*market/game.yaml:18", text)


def test_show_tells_what_a_setting_replaced():
    path = "components.building.observatory.vp"
    shown = run("show", "helios", path, "--set", f"{path}=9", "--json").json
    assert (shown["value"], shown["changes"][0]["was"]) == ("9", "3")


def test_show_suggests_a_name(market):
    result = market.run("show", "market", "bakry")
    assert result.status == 1
    assert "Did you mean `bakery`?" in result.err


# ---- lint and test


def test_lint_passes_a_sound_pack(market):
    result = market.run("lint", "market", "--set", "price=2", "--json")
    assert (result.status, [found["code"] for found in result.json["diagnostics"]]) == (0, ["uncovered-clause"])
    assert market.run("lint", "helios").out == "No mistakes found.\n"


def test_lint_reports_every_mistake_as_json(market):
    lines = [market.edit("gain wage", "gain wgae"), market.edit("pay price", "pay prise")]
    result = market.run("lint", "market", "--json")
    found = result.json["diagnostics"]
    assert result.status == 1
    assert [(one["file"], one["line"], one["severity"]) for one in found] == [
        ("market/game.yaml", line, "error") for line in lines
    ]
    assert (found[0]["column"], found[0]["code"], found[0]["hint"]) == (10, "unknown-name", "Did you mean `wage`?")


def test_coverage_lists_clauses_and_lines(market):
    result = market.run("test", "market", "--coverage")
    assert result.status == 0
    assert "1 of 2 covered, 1 not modelled\n  MAR-002 A stall costs" in result.out
    assert "market/game.yaml:28: pay price coin" in result.out
    assert "gain wage coin" not in result.out
    found = market.run("test", "market", "--json").json
    assert (found["passed"], found["failed"]) == (1, 0)
    assert found["clauses"] == {"covered": ["MAR-001"], "uncovered": ["MAR-002"], "not_modelled": ["MAR-003"]}


def test_a_setting_can_fail_a_scenario(market):
    result = market.run("test", "market", "--set", "wage=5")
    assert result.status == 1
    assert "market/scenarios/work.yaml:4" in result.out
    assert "`p1.coin` is 6" in result.out
    assert "0 passed, 1 failed" in result.out


def test_pytest_collects_the_scenarios_of_any_pack(market):
    market.edit("- name", "- {name: a wrong sum, expect: p1.coin == 9}\n- name", "market/scenarios/work.yaml")
    (market.folder / "market/scenarios/typo.yaml").write_text("- name: x\n  paly: [work]\n")
    (market.folder / "scenarios").mkdir()
    (market.folder / "scenarios/of_no_pack.yaml").write_text("[")
    command = [sys.executable, "-m", "pytest", "-v", "--continue-on-collection-errors"]
    done = subprocess.run(command, cwd=market.folder, capture_output=True, text=True)
    assert "work.yaml::work pays PASSED" in done.stdout
    assert "work.yaml::a wrong sum FAILED" in done.stdout
    assert "market/scenarios/work.yaml:1:" in done.stdout
    assert "market/scenarios/typo.yaml:2:" in done.stdout
    assert "1 failed, 1 passed, 1 error" in done.stdout


# ---- simulate


def test_simulate_gives_the_same_results_in_any_number_of_jobs():
    def results(*arguments):
        found = run("simulate", "helios", "--players", 3, "--games", 21, "--bots", "random", "--json", *arguments).json
        assert found.pop("seconds") > 0
        return found

    found = results()
    assert found == results("--jobs", 2, "--check")
    assert (found["games"], found["errors"], len(found["seats"])) == (21, 0, 3)
    assert sum(seat["win_rate"] for seat in found["seats"]) == pytest.approx(1)
    assert all(seat["mean_score"] == pytest.approx(sum(seat["lines"].values())) for seat in found["seats"])
    assert found["bots"] == {"random": {"win_rate": pytest.approx(1 / 3)}}


def test_simulate_follows_the_seed_and_the_settings(market):
    def mean(*arguments):
        return market.run("simulate", "market", "--bots", "random", "--json", *arguments).json["seats"][0]["mean_score"]

    assert mean() != mean("--seed", -1)
    assert mean("--set", "wage=100") > 50


def test_simulate_prints_a_summary(market):
    result = market.run("simulate", "market", "--games", 5)
    assert (result.status, result.err) == (0, "")
    assert all(words in result.out for words in ("Market: 5 games", "Wins", "Mean score", "Stalls", "0 errors"))


def test_only_check_tests_the_invariants(market):
    arguments = ("simulate", "market", "--games", 20, "--set", "wage=100", "--json")
    assert market.run(*arguments).status == 0
    result = market.run(*arguments, "--check", "--jobs", 2)
    assert result.status == 1
    assert 0 < result.json["errors"] <= 20
    assert re.search(r"seed \d+ went wrong .*:\nmarket/game.yaml:39:.*`nobody_is_rich` does not hold", result.err)


# ---- play


def test_a_game_ends_with_its_breakdown(market):
    text = market.play(WHOLE_GAME)
    assert re.search(r"Coins +2 +2\s+Stalls +3 +0\s+Total +5 +2\s+Player 1 wins\.", text)
    assert "Player 1 gains 1 coin (now 2) [Bakery]" in text
    assert "Pass the keyboard" not in text


def test_the_log_tells_of_the_bots_answers_but_not_of_ones_own(market):
    text = market.run("play", "market", "--seed", 1, typed=["1"]).out
    assert "Player 1: Work" not in text
    assert re.search(r"Player 2's turn\n  Player 2: (Work|Rest)", text)


def test_why_is_offered_and_names_the_line(market):
    text = market.play(["why", "why Build", "build", "why work", "why wrok"])
    assert "Not possible now: Build. Type `why`." in text
    for typed in ("why", "why Build", "build"):
        assert "It takes 2 coin, and you have 1" in reply(text, typed)
        assert "market/game.yaml:28: pay price coin" in reply(text, typed)
    assert "is on offer" in reply(text, "why work")
    assert "Did you mean `work`?" in reply(text, "why wrok")


def test_stray_input_changes_nothing(market):
    stray = ["", "x", "0", "99", "hlep", "help", "card bak", "card", "look 7", "look 2", "log", "\x1b[2J", "save no/x"]
    text = market.play([*stray, "save ~nobody-here/x", "save save.json"])
    assert "Did you mean" not in reply(text, "x")
    assert "Did you mean `help`?" in reply(text, "hlep")
    assert "Bakery: worth 3. Work pays one more." in reply(text, "card bak")
    assert "cannot be written" in reply(text, "save no/x")
    assert "\x1b" not in text
    assert json.loads(market.save.read_text())["moves"] == []


def test_undo_takes_back_the_bots_reply_too(market):
    typed = ["undo", "work", "undo", "rest"]
    text = market.run("play", "market", "--seed", 1, "--save", "save.json", typed=typed).out
    assert "nothing to take back" in reply(text, "undo")
    assert "Taken back." in text
    first, second = json.loads(market.save.read_text())["moves"]
    assert (first, second[:2]) == ("p1 rest", "p2")


def test_the_command_printed_on_leaving_goes_on_with_the_game(market):
    text = market.play([*WHOLE_GAME[:2], "save", *WHOLE_GAME[2:4], "quit"], "--set", "wage=2")
    shutil.rmtree(market.folder / "market")
    command = text.split("Go on with: rulewright ")[1].split()
    assert re.search(r"Total +7 +3", market.run(*command, typed=WHOLE_GAME[4:]).out)
    replayed = market.run("replay", "market.json", "--json").json
    assert (replayed["over"], replayed["scores"]) == (True, [7, 3])


def test_save_asks_before_it_replaces_a_file(market):
    market.save.write_text("precious")
    assert "Left without saving." in market.play(["save save.json", "n"])
    assert market.save.read_text() == "precious"


def test_play_starts_from_a_scenario_and_saves_it(market):
    market.edit("  play:", "  given: p2.coin = 9\n  play:", "market/scenarios/work.yaml")
    text = market.play(["build"], "--from", "work pays", "--save", "save.json")
    assert "Player 2 gives up 2 coin (now 7)" in text
    assert market.run("replay", "save.json", "--json").json["scores"] == [2, 10]
    assert "Did you mean `work pays`?" in market.run("play", "market", "--from", "work pay").err


def test_two_people_never_see_each_others_hand():
    state = rulewright.load(KUHN).start(1)
    cards = [state.view(seat)["players"][seat]["zones"]["hand"][0]["id"].capitalize() for seat in (0, 1)]
    nosy = ["", "log", "look", "look 1", "look 2", "why"]
    typed = [*nosy, "check", *nosy, "bet", *nosy, "undo", *nosy, "bet", *nosy, "fold"]
    text = run("play", KUHN, "--seats", "human,human", "--seed", 1, typed=typed, colour=True).out
    _, *screens = text.split("Pass the keyboard to Player ")
    assert [screen[0] for screen in screens] == list("12121")
    assert text.count("\x1b[3J") == len(screens) + 1  # and once at the end
    for screen in screens:
        seat = int(screen[0]) - 1
        assert cards[seat] in screen
        assert cards[1 - seat] not in screen
    assert "Player 2 wins." in screens[-1]


def test_a_large_grid_is_played_by_coordinates_and_fits():
    text = run("play", HEX, "--seats", "human,human", typed=["2 1", "(11,11)", "2,1"], columns=80).out
    assert re.search(r"\n  1  \.   X(   \.){9}\n", text)
    assert re.search(r"\n 11 +(\.   ){10}O\n", text)
    assert "Not now" in reply(text, "2,1")
    assert "…" not in text


def test_a_small_grid_shows_its_options_numbers():
    text = run("play", HEX, "--set", "size=2", "--seats", "human,human", typed=["1", "1", "1"]).out
    assert re.search(r"1 +X +\[1\]", text)
    assert "Player 1 wins." in text


def test_numbers_are_their_own_keys():
    text = run("play", CONNECT_FOUR, "--seats", "human,human", "--set", "line=2", typed=["7", "1", "6"]).out
    assert re.search(r"6  O(   \.){4}   X   X", text)
    assert "Player 1 wins." in text


def test_the_board_and_the_decision_of_helios_fit_on_a_small_screen():
    typed = ["1"] * 200
    text = run("play", "helios", "--seats", "human,greedy,greedy,greedy", "--seed", 1, typed=typed, columns=80).out
    screens = [screen.split("── Player 1 ")[-1] for screen in text.split("Player 1> ")[:-1] if "── Player 1 " in screen]
    assert len(screens) > 16
    assert max(screen.count("\n") for screen in screens) < 40
    assert "…" not in text
    assert "+m mana field" in text
    assert " tile]" not in text
    assert re.search(r"Total( +\d+){4}", text)


# ---- replay


def test_replay_shows_how_a_game_stands(market):
    market.saved(WHOLE_GAME[:3])
    text = market.run("replay", "save.json", "--trace").out
    assert "Player 1: Build\n    Player 1 gives up 2 coin (now 0)" in text
    assert "all 3 moves are legal" in text
    assert "Player 2 is asked" in text


def test_replay_names_the_first_divergence_from_todays_rules(market):
    market.saved(WHOLE_GAME)
    assert market.run("replay", "save.json", "--set", "wage=2", "--json").json["scores"] == [4 + 3, 3]
    market.edit("price: 2", "price: 3")
    assert market.run("replay", "save.json", "--json").json["scores"] == [5, 2]
    result = market.run("replay", "save.json", "--current")
    line = market.save.read_text().splitlines().index('  "p1 build",') + 1
    assert result.status == 1
    assert f"save.json:{line}:" in result.err
    assert "diverges at move 3, `p1 build`: It takes 3 coin" in result.err


def test_a_count_of_players_that_todays_rules_lack_is_a_divergence(market):
    market.saved([])
    market.edit("players: 2", "players: 3")
    result = market.run("replay", "save.json", "--current")
    assert result.status == 1
    assert "save.json:4:2: error: Under today's rules Market is for 3 players, not 2." in result.err


# ---- Mistakes

MISTAKES = {
    "a typo": ("pay price coin", "pay price coni", "Did you mean `coin`?"),
    "a wrong type": ("move top(plans) to street", "move price to street", "number"),
    "a wrong type of value": ("worth: 3", "worth: true", "number"),
    "bad indentation in an effect": ("    move top", "       move top", "indent"),
    "bad indentation in YAML": ("    actions: [work", "   actions: [work", "does not line up"),
    "an unknown key": ("{start: 1}", "{strat: 1}", "Did you mean `start`?"),
}


@pytest.mark.parametrize(("old", "new", "words"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_shown_at_its_line(market, old, new, words):
    line = market.edit(old, new)
    result = market.run("lint", "market")
    assert result.status == 1
    assert f"market/game.yaml:{line}:" in result.out
    assert f"{line} | " in result.out
    assert words in result.out


@pytest.mark.parametrize("command", ["show", "test", "simulate", "play"])
def test_every_command_stops_at_a_mistake(market, command):
    line = market.edit("pay price coin", "pay price coni")
    result = market.run(command, "market")
    assert (result.status, result.out) == (1, "")
    assert f"market/game.yaml:{line}:" in result.err


@pytest.mark.parametrize("command", ["show", "lint", "test", "simulate", "play"])
def test_every_command_checks_its_settings(market, command):
    result = market.run(command, "market", "--set", "prise=3")
    assert result.status == 1
    assert "price" in result.text


@pytest.mark.parametrize("command", [["simulate", "--games", 3], ["test"], ["play"]], ids=lambda command: command[0])
def test_an_endless_loop_is_shown_at_its_line(market, command):
    line = market.edit("    turns: {each: 3}", "    turns: {each: 3}\n    do: |\n      while coin > 0: coin += 0")
    result = market.run(command[0], "market", *command[1:])
    assert result.status == 1
    assert f"market/game.yaml:{line}:" in result.text
    assert "never" in result.text


def test_a_game_that_never_ends_is_stopped(market):
    market.edit("{each: 3}", "{until: coin < 0}")
    result = market.run("simulate", "market", "--games", 1)
    assert result.status == 1
    assert re.search(r"market/game.yaml:\d+:.*seems never to end", result.err)


def test_a_fault_in_play_leaves_the_game_open(market):
    line = market.edit("gain wage coin", "let face = roll(6)\n    gain face / (coin - 1) coin")
    text = market.play(["work", "rest"])
    assert f"market/game.yaml:{line}:" in reply(text, "work")
    assert "Player 1 rests." in text


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["lint", "helois"], "helois: error: There is no such game or folder."),
        (["simulate", "."], "game.yaml: error: There is no such file."),
        (["play", "market", "--with", "gone.yaml"], "gone.yaml: error: There is no such expansion."),
        (["replay", "gone.json"], "gone.json: error: There is no such file."),
        (["play", "--resume", "market"], "market: error: This is not a file."),
        (["play", "market", "--save", "gone/save.json"], "gone/save.json: error: This file cannot be written"),
    ],
)
def test_a_missing_file_is_named(market, arguments, words):
    result = market.run(*arguments)
    assert result.status == 1
    assert words in result.text


def swapped(old, new):
    return lambda text: text.replace(old, new, 1)


DAMAGE = {
    "cut": (lambda text: text[: text.index("p1 build")], r"save.json:10:\d+: .*breaks off here"),
    "empty": (lambda _: "", r"save.json:1:1: .*breaks off here"),
    "not a save": (lambda _: "[1]", r"save.json: error: This is not a saved game"),
    "too deep": (lambda _: "[" * 100_000, r"save.json.*damaged"),
    "newer": (swapped('_save": 2', '_save": 3'), r"save.json: .*newer Rulewright"),
    "an illegal move": (swapped("p1 work", "p1 build"), r"save.json:8:3: .*do not allow move 1, `p1 build`"),
    "the wrong seat": (swapped("p2 work", "p1 work"), r"save.json:9:3: .*it is for p2 to answer"),
    "a move too many": (swapped('"p2 rest"\n', '"p2 rest",\n  "p1 rest"\n'), r"save.json:14:3: .*already over"),
    "a wrong type": (swapped('"seed": 1', '"seed": "one"'), r"save.json:5:2: .*its `seed` is not as it was saved"),
    "a part missing": (swapped('"moves"', '"mvoes"'), r"save.json: .*its `moves` is missing"),
    "too many players": (swapped('"players": 2', '"players": 9'), r"save.json:4:2: .*damaged: Market is for 2"),
    "a bad folder": (swapped('"folder": "', '"folder": "\\u0000'), r"save.json:\d+:2: .*folder"),
    "edited rules": (swapped("pay price", "pay prise"), r"save.json\(market\)/game.yaml:28:"),
}


@pytest.mark.parametrize(("damage", "pattern"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_explained(market, damage, pattern):
    market.saved(WHOLE_GAME)
    market.save.write_text(damage(market.save.read_text()))
    result = market.run("replay", "save.json")
    assert result.status == 1
    assert re.search(pattern, result.err), result.err


def test_a_fault_is_json_too_when_json_is_asked_for(market):
    assert market.run("replay", "gone.json", "--json").json["diagnostics"][0]["code"] == "missing-file"


@pytest.mark.parametrize(
    "usage",
    [
        "fly",
        "lint",
        "lint market --fast",
        "lint market --set price",
        "simulate market --games 0",
        "simulate market --players 5",
        "simulate market --bots clever",
        "play",
        "play market --seats human,cat",
        "play market --players 2 --seats human",
        "play --resume save.json --set price=1",
        "play --resume save.json --players 3",
    ],
)
def test_wrong_usage_has_status_2(market, usage):
    market.saved([])
    result = market.run(*usage.split())
    assert (result.status, result.out) == (2, "")
    assert "error" in result.err.lower()


# ---- A pack's text is only text


@pytest.mark.parametrize("command", ["show", "simulate", "play", "replay"])
def test_markup_and_escape_codes_stay_text(market, command):
    text = '"[/b][red]:smile:\\e]0;x\\a"'
    market.edit("title: Market", f"title: {text}, summary: {text}")
    market.edit("label: Bakery", f"label: {text}")
    market.edit("coins: coin", f"coins: {{label: {text}, is: coin}}")
    market.edit("{start: 1}", f"{{start: 1, label: {text}}}")
    market.saved(WHOLE_GAME)
    arguments = {"play": ["market", "--seats", "human,human"], "replay": ["save.json", "--trace"]}
    typed = ["why", "card bakery", *WHOLE_GAME]
    result = market.run(command, *arguments.get(command, ["market"]), typed=typed)
    assert result.status == 0, result.text
    assert "[/b][red]:smile:" in result.out
    assert not {"\x1b", "\a"} & set(result.text)


def test_an_escape_code_in_a_faulty_line_stays_text(market):
    market.edit("pay price coin", "pay [/b] \x1b[2J coin")
    result = market.run("lint", "market")
    assert result.status == 1
    assert "[/b]" in result.out
    assert "\x1b" not in result.text


def test_saving_from_the_command_line_loses_no_file(tmp_path):
    game, save, notes = EXAMPLES / "kuhn-poker", tmp_path / "game.json", tmp_path / "notes.yaml"
    notes.write_text("mine")
    assert (run("play", game, "--save", notes).status, notes.read_text()) == (1, "mine")
    run("play", game, "--save", save, "--seed", 1)
    first = save.read_text()
    run("play", game, "--save", save, "--seed", 2)
    assert (tmp_path / "game.json.bak").read_text() == first != save.read_text()


def test_a_resumed_game_keeps_its_seats_and_an_unfinished_replay_its_secrets(tmp_path):
    save = tmp_path / "game.json"
    run("play", EXAMPLES / "kuhn-poker", "--seats", "random,human", "--save", save, "--seed", 1)
    assert "Player 2>" in run("play", "--resume", save).out
    assert run("play", "helios", "--resume", save).status == 2
    assert "Chips" not in run("replay", save).out
    assert "Chips" in run("replay", save, "--trace").out


def test_a_failed_game_of_a_simulation_can_be_played_again(tmp_path):
    unlucky = ("simulate", EXAMPLES / "kuhn-poker", "--saves", tmp_path, "--check", "--set")
    unlucky += ("invariants.no_card_is_lost=not (folded and top(hand) is king)",)
    seed = re.search(r"--seed ([0-9]+) --games 1", run(*unlucky).err)[1]
    assert run(*unlucky, "--seed", seed, "--games", 1).status == 1


def test_replay_finds_an_invariant_that_was_broken_and_holds_again(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 2\ngame: {id: debts, players: 1}\nstate: {debt: 0}\n"
        "actions: {borrow: debt = 1, repay: debt = 0}\n"
        "phases: {game: {repeat: {times: 2}, turns: {}, actions: [borrow, repay]}}\n"
        "invariants: {solvent: debt == 0}\n"
    )
    for first, status in (("repay", 0), ("borrow", 1)):
        state = rulewright.load(tmp_path).start(1)
        state.apply(first)
        state.apply("repay")
        state.save(tmp_path / "game.json")
        result = run("replay", tmp_path / "game.json")
        assert (result.status, "`solvent` does not hold" in result.err) == (status, bool(status))


def test_show_names_the_teams_and_reaches_into_a_face():
    assert "The fair, for 4 players in 2 teams" in run("show", FAIR).out
    assert run("show", FAIR, "shepherd.by_face.night.label", "--json").json["value"] == "Wolf"
