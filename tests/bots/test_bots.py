"""The bots: what they may know, that they play any pack, and a user's own."""

import json
import re
import textwrap
from itertools import islice

import pytest

import rulewright
from packs import ALL_RULES, EXAMPLES, GAMES, ROOT, random_game
from rulewright.bots import Player, UnknownBot, best_bot, check_name, is_built_in
from rulewright.bots.evaluation import check_formulas
from running import run

KUHN, TIC_TAC_TOE, CONNECT_FOUR = (EXAMPLES / name for name in ("kuhn-poker", "tic-tac-toe", "connect-four"))
SEARCHERS = ["greedy", "mcts:60"]


def played(game, names, seed):
    """The finished game, and every choice in it."""
    state, choices = game.start(seed), []
    players = [Player(name, seed + seat) for seat, name in enumerate(names)]
    while not state.over:
        choices.append(players[state.decision.player].choose(state))
        state.apply(choices[-1])
    return state, choices


@pytest.fixture
def small_game(tmp_path):
    def load(rules, players=1, turns="{each: 1}", scoring="vp"):
        start = f"""
            format: 2
            game: {{id: small, players: {players}}}
            resources: {{vp: {{}}, ore: {{}}}}
            scoring:
              lines:
                points: {scoring}
            phases:
              game: {{turns: {turns}, actions: [main], free: [anytime]}}
            """
        (tmp_path / "game.yaml").write_text(textwrap.dedent(start) + textwrap.dedent(rules))
        return rulewright.load(tmp_path)

    return load


@pytest.fixture
def own_bot(tmp_path):
    def write(source):
        (tmp_path / "mine.py").write_text(textwrap.dedent(source).lstrip())
        return f"{tmp_path / 'mine.py'}:Mine"

    return write


# ---- Secrets

PEEKER = """
    class Mine:
        def choose(self, state):
            return "bet" if "king" not in str(state.view(1)) else "check"
    """


def test_a_choice_does_not_change_with_the_other_players_card(own_bot):
    deals = map(rulewright.load(KUHN).start, range(30))
    queens = [state for state in deals if "queen" in str(state.view(0))]
    against_king, against_jack = (next(s for s in queens if card in str(s.view(1))) for card in ("king", "jack"))
    assert against_king.view(0) == against_jack.view(0)
    for name in ("random", *SEARCHERS, own_bot(PEEKER)):
        choices = [[Player(name, seed).choose(state) for seed in range(20)] for state in (against_king, against_jack)]
        assert choices[0] == choices[1], name
    assert set(choices[0]) == {"bet", "check"}, "the peeker does act on the card that it is shown"


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_a_choice_does_not_change_with_what_its_seat_cannot_see(rules):
    for state in islice(random_game(rules.tables()[0].game, 5), 1, 100, 25):
        if not state.over:
            other, before = state.resample(state.decision.player, 99), state.position_key()
            table = state.observe(1 << state.decision.player)
            hides_pieces = any(table.component(piece) is None for piece in table.pieces())
            assert (other.position_key() != before) == hides_pieces
            for name in (*SEARCHERS, *{best_bot(state.rules)} - {"greedy"}):
                assert Player(name, 1).choose(state) == Player(name, 1).choose(other)
            assert state.position_key() == before


GUESSING = """
    actions:
      hide:
        group: main
        do: |
          choose hidden in 1..6 "Hide which number?" secretly
          tell "It is over 2: {hidden > 2}."
          let face = roll(6)
          as next(me):
            choose guess in 1..6 "Which is it?"
            if guess == hidden: gain 1 vp
    """


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_choice_changes_only_with_what_was_told_of_a_secret_pick(small_game, name):
    game, guesses = small_game(GUESSING, players=2, turns="{each: 1}"), {}
    for hidden in "1236":
        state = game.start(1)
        state.apply(hidden)
        guesses[hidden] = [Player(name, seed).choose(state) for seed in range(16)]
    assert (guesses["1"], guesses["3"]) == (guesses["2"], guesses["6"])
    assert (set(guesses["1"]), set(guesses["3"])) == (set("12"), set("3456"))


def test_a_bot_gets_neither_the_games_seed_nor_its_history_and_cannot_spoil_it(own_bot):
    name = own_bot("""
        class Mine:
            def __init__(self, seed):
                assert seed != 7
            def choose(self, state):
                assert state.seed != 7 and state.length == 0 and not state.answers()
                option = state.decision.options[-1]
                state.playout(1)
                return option
        """)
    state = rulewright.load(KUHN).start(7)
    assert Player(name, 7).choose(state) == "bet"
    assert not state.over


# ---- Judgement


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_move_is_judged_at_its_end(small_game, name):
    game = small_game("""
        actions:
          small: {group: main, do: gain 2 vp}
          invest:
            group: main
            do: |
              vp -= 5
              choose a in 1..2 "First?"
              choose b in 1..2 "Second?"
              gain 3 * (a + b) vp
        """)
    assert played(game, [name], 1)[1] == ["invest", "2", "2"]


@pytest.mark.parametrize("name", SEARCHERS)
@pytest.mark.parametrize(("worth", "first"), [(60, "mine"), (40, "score")])
def test_hints_are_hundredths_of_a_point_until_the_game_ends(small_game, name, worth, first):
    rules = "actions: {score: {group: main, do: gain 1 vp}, mine: {group: main, do: gain 2 ore}}\n"
    _, choices = played(small_game(f"{rules}hints: {{ore: {worth} * ore}}", turns="{each: 12}"), [name], 1)
    assert (choices[0], choices[-1]) == (first, "score")


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_position_is_judged_against_the_opponents(small_game, name):
    rules = """
        actions:
          modest: {group: main, do: gain 1 vp}
          generous:
            group: main
            do: |
              gain 2 vp
              as next(me): gain 3 vp
        """
    assert set(played(small_game(rules, 2, "{each: 5}"), [name] * 2, 1)[1]) == {"modest"}


def test_mcts_plans_a_turn_further_than_greedy(small_game):
    rules = """
        actions:
          score: {group: main, do: gain 1 vp}
          mine: {group: main, do: gain 1 ore}
          sell:
            group: main
            do: |
              pay 1 ore
              gain 9 vp
        """
    game = small_game(rules, turns="{each: 10}")
    assert [played(game, [name], 1)[0].scores for name in ("greedy", "mcts")] == [[10], [45]]


def test_mcts_weighs_the_odds(small_game):
    rules = """
        actions:
          safe: {group: main, do: gain 3 vp}
          gamble:
            group: main
            do: |
              let face = roll(6)
              if face == 6: gain 6 vp
        """
    assert set(played(small_game(rules, turns="{each: 8}"), ["mcts"], 1)[1]) == {"safe"}


def test_mcts_takes_a_win_and_blocks_one():
    game = rulewright.load(CONNECT_FOUR)
    for opening in ("121212", "12121"):
        state = game.start(1)
        for column in opening:
            state.apply(column)
        assert Player("mcts", 1).choose(state) == "1"


def test_mcts_beats_random_at_connect_four():
    game = rulewright.load(CONNECT_FOUR)
    assert played(game, ["mcts:100", "random"], 1)[0].winners == [0]
    assert played(game, ["random", "mcts:100"], 2)[0].winners == [1]


@pytest.mark.slow
@pytest.mark.parametrize("seat", [0, 1])
def test_mcts_loses_to_no_line_of_play_at_tic_tac_toe(seat):
    def explore(state):
        if state.over:
            assert seat in state.winners
            return
        options = [one.id for one in state.decision.options]
        if state.decision.player == seat:
            options = [Player("mcts:3000", 1).choose(state)]
        elif len(options) == 9:
            options = options[0], options[1], options[4]  # the others are mirror images
        for option in options:
            following = state.clone()
            following.apply(option)
            explore(following)

    explore(rulewright.load(TIC_TAC_TOE).start(1))


def test_the_same_seed_gives_the_same_choices_on_every_machine():
    assert "".join(played(rulewright.load(CONNECT_FOUR), ["mcts:30", "greedy"], 3)[1]) == "66315224253554252"


# ---- Any pack


@pytest.mark.slow
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_bots_finish_every_game(rules):
    game = rules.tables()[0].game
    state, _ = played(game, ["mcts:10", "greedy", "random", "random"][: game.players], 1)
    assert len(state.scores) == game.players


@pytest.mark.slow
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_hints_can_be_worked_out_at_every_decision(rules):
    for state in random_game(rules.tables()[0].game, 1):
        check_formulas(state, state.rules.model.advice)
    assert state.over


@pytest.mark.parametrize("name", SEARCHERS)
def test_bots_play_a_campaign_for_each_games_points(small_game, name):
    rules = """
        actions: {small: {group: main, do: gain 1 vp}, large: {group: main, do: gain 2 vp}}
        state: {fame: {per: player, start: 0}}
        campaign:
          games: 3
          keep: [fame]
          after_game: |
            for player in players: player.fame += player.score
          scoring: {lines: {fame: fame}}
        """
    assert played(small_game(rules, turns="{each: 4}"), [name], 1)[0].scores == [24]


@pytest.mark.parametrize("name", SEARCHERS)
@pytest.mark.parametrize(("effect", "most"), [("gain 0 vp", 0), ("gain 1 ore", 0), ("gain 1 vp", 200)])
def test_a_bot_does_not_loop_on_a_free_action(small_game, name, effect, most):
    rules = f"actions: {{work: {{group: main, do: gain 1 vp}}, fidget: {{group: anytime, do: {effect}}}}}"
    _, choices = played(small_game(rules, turns="{each: 2}"), [name], 1)
    assert choices.count("work") == 2
    assert choices.count("fidget") <= most


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_bot_leaves_a_loop_that_always_pays(small_game, name):
    rules = """
        actions:
          work:
            group: main
            do: |
              while true:
                may "Again?": gain 1 vp
                else: stop
        """
    assert len(played(small_game(rules), [name], 1)[1]) < 120


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_fault_met_only_in_looking_ahead_is_no_error(small_game, name):
    rules = """
        actions:
          work: {group: main, do: gain 1 vp}
          blunder:
            group: main
            do: |
              let face = roll(6)
              gain face / ore vp
        """
    assert played(small_game(rules, turns="{each: 5}"), [name], 1)[0].scores == [5]


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_fault_that_cannot_be_avoided_is_the_games_own(small_game, name):
    rules = """
        actions:
          blunder:
            group: main
            do: |
              choose n in 1..2 "Which?"
              let face = roll(6)
              gain n * face / ore vp
        """
    with pytest.raises(rulewright.RulesError, match="divides by 0"):
        played(small_game(rules), [name], 1)


TWO_WAYS = "actions: {small: {group: main, do: gain 1 vp}, large: {group: main, do: gain 2 vp}}\n"


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_hint_that_goes_wrong_is_reported_at_its_line(small_game, name):
    game = small_game(TWO_WAYS + "hints: {share: 100 / ore}", turns="{each: 9}")
    with pytest.raises(rulewright.RulesError, match="divides by 0") as raised:
        played(game, [name], 1)
    assert "hints" in raised.value.diagnostics[0].span.source_line


def test_a_hint_is_checked_and_counts_as_a_use(small_game, tmp_path):
    with pytest.raises(rulewright.RulesError, match="nothing named `oar`"):
        small_game(TWO_WAYS + "hints: {stock: oar}")
    small_game(TWO_WAYS + "values: {double: 2 * vp}\nhints: {more: double}")
    assert "unused-value" not in run("lint", tmp_path).out


# ---- Names, and a user's own bot


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gredy", "Did you mean `greedy`"),
        ("", "There are random, greedy, mcts and expert"),
        ("greedy:5", "takes no budget"),
        ("mine.py", "Name the bot's class"),
        *((f"mcts:{budget}", "is not a budget") for budget in ("", "0", "-1", "0s", "1.5", "2m", "9" * 5000, "Mine")),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_name_is_explained(name, message):
    assert not is_built_in(name)
    with pytest.raises(UnknownBot, match=message):
        check_name(name, rulewright.load(KUHN))


def test_a_budget_may_be_in_seconds():
    assert played(rulewright.load(TIC_TAC_TOE), ["mcts:0.001s", "mcts:1"], 1)[0].over


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("x = 1\nclass Mine(:", 2, "could not be loaded. SyntaxError"),
        ("x = 1\nimport no_such_module", 2, "could not be loaded. ModuleNotFoundError"),
        ("class Mien:\n  def choose(self, state): pass", None, "Did you mean `Mien`"),
        ("class Mine: pass", None, "no method `choose`"),
        ("class Mine:\n  def __init__(self, depth): pass\n  def choose(self, state): pass", None, "could not be made"),
        ("class Mine:\n  def choose(self, state):\n    return 1 / 0", 3, "could not choose. ZeroDivisionError"),
        ("class Mine:\n  def choose(self, state):\n    raise SystemExit", 3, "could not choose. SystemExit"),
        ("class Mine:\n  def choose(self, state):\n    state.apply('raise')", 3, "IllegalMove"),
        ("class Mine:\n  def choose(self, state):\n    return 'fold'", 2, "(?s)chose 'fold'.*'check' and 'bet'"),
        ("class Mine:\n  def choose(self, state):\n    return []", 2, "not on offer"),
    ],
)
def test_a_fault_in_a_users_bot_is_shown_at_its_line(own_bot, source, line, message):
    with pytest.raises(rulewright.RulesError, match=message) as raised:
        Player(own_bot(source), 1).choose(rulewright.load(KUHN).start(1))
    assert raised.value.diagnostics[0].file.endswith("mine.py")
    assert raised.value.diagnostics[0].line == line


def test_the_bot_in_the_docs_plays_the_same_from_a_file_or_a_module_and_in_any_number_of_jobs(tmp_path):
    (source,) = re.findall(r"(?ms)^```python\n(.*?)^```", (ROOT / "docs/bots.md").read_text())
    (tmp_path / "my_bot.py").write_text(f"{source}\nprint('this must not spoil the JSON')")
    arguments = "simulate", KUHN, "--games", 12, "--json", "--bots"
    by_file = run(*arguments, "my_bot.py:Cautious,mcts:20", "--jobs", 2, cwd=tmp_path).json
    by_module = run(*arguments, "my_bot:Cautious,mcts:20", cwd=tmp_path).json
    assert (by_file["errors"], by_file["seats"]) == (0, by_module["seats"])
    assert list(by_file["bots"]) == ["my_bot.py:Cautious", "mcts:20"]


def test_a_save_never_loads_python(own_bot, tmp_path):
    name, save = own_bot("open('was_loaded', 'w').close()"), tmp_path / "save.json"
    rulewright.load(KUHN).start(1).save(save)
    save.write_text(json.dumps(json.loads(save.read_text()) | {"seats": [name, "mine:Mine"]}))
    result = run("play", "--resume", save, cwd=tmp_path)
    assert (result.status, result.err.count("only --seats can load")) == (0, 2)
    assert not (tmp_path / "was_loaded").exists()


def test_the_game_is_saved_when_a_users_bot_goes_wrong(own_bot, tmp_path):
    name, save = own_bot("class Mine:\n  def choose(self, state): return None"), tmp_path / "save.json"
    result = run("play", KUHN, "--seats", f"human,{name}", "--save", save, typed=["bet"])
    assert (result.status, rulewright.resume(save).decision.player) == (1, 1)


def test_hint_names_an_option_and_does_not_take_it():
    typed = [*"121212", "hint", "hint greedy", "hint gredy"]
    text = run("play", CONNECT_FOUR, "--seats", "human,human", typed=typed).out
    assert re.findall(r"(\w+) would choose (\w+)", text) == [("mcts", "1"), ("greedy", "1")]
    assert "Did you mean `greedy`?" in text
    assert "Left without saving." in text
