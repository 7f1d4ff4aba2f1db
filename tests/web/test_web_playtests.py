"""The games played: their notes, their times and their charts."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from guests import ask, menagerie, open_table, secrets_in, sharing_studio, tell
from packs import EXAMPLES
from rulewright.engine import resumed
from rulewright.engine.saves import read_save
from rulewright.lab.plan import Options, Plan, RuleVariant
from rulewright.lab.playing import play
from rulewright.packs.finder import find_sources
from rulewright.web.playtests import report
from rulewright.web.playtests.archive import Archive
from rulewright.web.sharing import hall, shared_table
from studios import studio_client

MARKUP = "<img src=x onerror=alert(1)>"
OF_THE_POSITION = ("table", "seats", "decision", "score", "people")


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    with pytest.MonkeyPatch.context() as patch, sharing_studio(folder, menagerie(folder)) as host:
        patch.setattr(hall, "BURST", 10**6)
        yield host


def position(game):
    return {key: game[key] for key in OF_THE_POSITION}


def opened(host, game, at):
    return ask(host, f"playtests/at/{game}/{at}/table/picture")["game"]


def test_a_note_opens_at_its_position_as_its_author_saw_it(host):
    game, (first, second, watcher) = open_table(host, names=["Ann", ""])
    seen = []

    def note(guest, text):
        seen.append(position(guest.game))
        guest.post("note", text=text, choice=guest.game["stops"])

    first.choose("rest")
    note(second, "This is then undone.\nTwo lines.")
    first.act("undo")
    second.act("consent", agrees=True)
    seen.append(position(first.game))
    first.choose("sell")
    second.choose("sell")
    first.post("note", text="Begun two choices ago.", choice=0)
    second.choose(second.options[1], "cheer")
    note(second, "In the middle of a simultaneous choice.")
    note(watcher, f"\x1b{MARKUP}")
    notes = ask(host, "playtests/game", game=game)["notes"]
    assert [(one["author"], one["choice"]) for one in notes] == [
        ("Player 2", 1),
        ("Ann", 0),
        ("Player 2", 2),
        ("A watcher", 2),
    ]
    assert [notes[0]["text"], notes[3]["text"]] == ["This is then undone.\nTwo lines.", f"\ufffd{MARKUP}"]
    assert [position(opened(host, game, number)) for number in (1, 2, 3, 4)] == seen
    assert "Two lines" not in " ".join(first.heard + watcher.heard)
    for at in (0, 5, "p3"):
        ask(host, f"playtests/at/{game}/{at}/table/picture", 404)


def test_the_designer_gets_no_secret_of_a_game_without_asking_for_a_seats_view(host):
    game, (first, *_) = open_table(host, seed=918273645)
    first.choose("show")
    first.choose(first.options[0])
    start = len(host.heard)
    ask(host, "playtests/games"), ask(host, "playtests/game", game=game), opened(host, game, "all")
    assert len(secrets_in(host.heard[start:])) == 1
    assert "918273645" not in " ".join(host.heard[start:])
    assert position(opened(host, game, "p1")) == position(first.game)


def test_the_designer_plays_on_from_a_note(host):
    game, (first, second, _) = open_table(host)
    first.choose("rest")
    second.post("note", text="Try this")
    second.choose("sell")
    tell(host, f"playtests/at/{game}/1/play_on")
    assert (host.settled()["stops"], host.settled()["handOver"]) == (1, 1)
    assert second.game["stops"] == 2


def test_a_decisions_time_runs_from_when_its_player_gets_it(host, monkeypatch):
    game, (first, second, _) = open_table(host)
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(shared_table, "time", SimpleNamespace(monotonic=lambda: clock.now))
    for guest, away, thinking in ((first, 500, 7), (second, 90, 3)):
        clock.now += away
        assert guest.options
        clock.now += thinking
        guest.choose("rest")
    found = ask(host, "playtests/game", game=game)
    assert [seat["total"] for seat in found["bySeat"]] == [7, 3]
    assert [(row["count"], row["median"], row["longest"]) for row in found["byPrompt"]] == [(2, 5, 7)]


def test_finished_games_have_the_labs_charts_and_a_save(host):
    for _ in range(2):
        game, (first, _) = open_table(host, ["human", "random"], names=[MARKUP, ""], seed=4)
        while first.asked()["decision"]:
            first.choose(first.options[0])
    listed = ask(host, "playtests/games")["games"][0]
    save = resumed(read_save(host.studio.folder.root / "playtests" / game / "game.json"))
    assert (listed["id"], listed["result"]["scores"]) == (game, save.scores)
    page = ask(host, "playtests/report", game=game, alike="yes")
    for words in ("2 finished games", "Time per decision", "Win rate by seat", "Where the points come from", "Actions"):
        assert words in page


def test_a_recorded_game_is_measured_as_the_lab_measures_its_own(tmp_path):
    sources = find_sources(EXAMPLES / "traders")
    plan = Plan([RuleVariant(sources, 2)], Options(bots=("greedy", "random"), seed=3), rotates=False)
    moves, start = [], plan.rules[0].started_counting

    def remembered(*arguments):
        state = start(*arguments)
        rewind = state.rewind
        state.rewind = lambda length: (moves or moves.extend(state.moves()), rewind(length))
        return state

    plan.rules[0].started_counting = remembered
    played = play(plan, plan.rules[0], 0, None)
    rules = report._Replaying(sources, 2)
    rules.record = SimpleNamespace(header={"seed": 3}, moves=moves)
    assert replace(play(Plan([rules], Options(seed=3)), rules, 0, None), bots=played.bots) == played


def test_a_game_at_the_designers_table_is_one_record_through_undo_an_edit_and_a_load(tmp_path):
    with studio_client(tmp_path, EXAMPLES / "connect-four") as host:
        host.post("start", seats=["random", "random"])
        host.post("start", seats=["human", "human"])
        assert ask(host, "playtests/games")["games"] == []
        host.play("1", "2", "3")
        seen = position(host.settled())
        host.post("note", text="Here")
        host.act("undo")
        host.post("save", name="early")
        host.post("load", name="early")
        host.play("1")
        sources = host.studio.rules.sources
        (name, text), *more = sources.base.rules
        edited = replace(sources.base, rules=((name, f"{text}\n# An edit.\n"), *more))
        host.studio.replace_rules(replace(sources, base=edited))
        over = host.play("2", "1", "2", "1")
        (game,) = ask(host, "playtests/games")["games"]
        assert (game["result"]["verdict"], game["times"]["count"]) == (over["score"]["verdict"], 8)
        assert position(opened(host, game["id"], 1)) == seen
        assert Archive(host.studio).record(game["id"]).opened()[1].moves() == host.studio.match.state.moves()
