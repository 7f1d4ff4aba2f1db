"""The workshop's routes, on a small game in a folder of its own and on the bundled ones."""

import json
import re
import shlex
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from starlette.testclient import TestClient

import rulewright
from rulewright.bots import Player
from rulewright.lint.check import lint
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.finder import find_sources
from rulewright.scenarios.suite import Suite
from rulewright.web.app import create_app
from rulewright.web.folder import Folder
from rulewright.web.match import Match
from rulewright.web.studio import Rules, Studio
from rulewright.web.table.save_folder import Saves
from rulewright.web.workshop.changes import Change, changes_to
from rulewright.web.workshop.draft import Draft
from rulewright.web.workshop.file_watcher import FileWatcher
from rulewright.web.workshop.forms import typed_form
from running import run

GAME = """\
format: 2
game: {id: market, title: Market, players: 2}
params:
  rounds: 6
  wage: {value: 2, stand_in: true}
resources:
  coin: {start: 2, max: 20}
  vp: {}
state:
  round: 0
kinds:
  card:
    fields:
      cost: bundle
      worth: number
      when_bought: effect
    active_in: [owned]
components:
  card:
    hut: {cost: 1 coin, worth: 1, copies: 6}
    mill:
      label: <b>Mill</b>
      cost: 2 coin
      worth: 2
      copies: 6
      stand_in: [worth]
      ability: {after: work, do: gain 1 coin}
zones:
  deck: {contains: card, seen_by: nobody}
  hand: {per: player, holds: card, seen_by: owner}
  owned: {per: player, holds: card}
actions:
  work: gain wage coin
  gamble: |
    let face = roll(6)
    gain face coin
  buy: |
    choose card in hand
    pay card.cost
    move card to owned
    gain card.worth vp
    card.when_bought
phases:
  setup:
    do: shuffle deck
    turn: |
      draw 3 from deck to hand
      choose n in 0..1 "Start with how many more coins?"
      gain n coin
  game:
    repeat: {until: round >= rounds}
    do: round += 1
    actions: [work, gamble, buy]
scoring:
  lines: {points: vp, coins: coin / 5}
"""
SCENARIOS = """\
- name: work pays the wage
  covers: [MAR-001]
  given: coin = 0
  run: work
  expect: coin == 2
- name: a gamble pays the roll
  given: coin = 0
  chance: [5]
  run: gamble
  expect: coin == 5
"""
SEED = 8_642_097_531
HUT, MILL = "components.card.hut", "components.card.mill"


class Page:
    """Asks as the page does, and keeps all that it was told."""

    def __init__(self, client, studio):
        self.client, self.studio, self.heard = client, studio, []

    def _answer(self, response, status):
        assert response.status_code == status, response.text
        self.heard.append(response.text)
        return response.json()

    def get(self, name, status=200):
        return self._answer(self.client.get(f"/api/workshop/{name}"), status)

    def post(self, route, status=200, **body):
        return self._answer(self.client.post(f"/api/workshop/{route}", json=body), status)

    def table(self, path):
        return next(table for table in self.get("rules")["tables"] if table["path"] == path)

    def edit(self, path, **fields):
        return self.post("edit", path=path, form=self.form(path) | fields)

    def form(self, path):
        table, _, name = path.rpartition(".")
        was = next((row["form"] for row in self.table(table or name)["rows"] if row["id"] == name), {})
        return self.get("edits")["forms"].get(path) or was

    def play(self, *options, seed=SEED):
        rules = self.studio.rules
        state = rules.game.start(seed)
        for option in options:
            state.apply(option)
        self.studio.open(rules, Match(state, ["human"] * rules.game.players))

    @property
    def moves(self):
        return self.studio.match.state.moves()

    def findings(self):
        return until(lambda: (answer := self.get("findings"))["findings"] is not None and answer)["findings"]

    def finished(self, name):
        return until(lambda: (status := self.get("runs")[name])["stage"] != "running" and status)

    def reloaded(self, file, text):
        before = self.get("reloading")
        file.with_suffix(".tmp").write_text(text)
        file.with_suffix(".tmp").replace(file)  # as editors save
        return until(lambda: (news := self.get("reloading")) != before and news)


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "studio").mkdir()
    return tmp_path / "studio"


def write_game(pack):
    (pack / "scenarios").mkdir(parents=True)
    (pack / "game.yaml").write_text(GAME)
    (pack / "RULES.md").write_text("- MAR-001 Work pays 2 coins.\n")
    (pack / "scenarios" / "pay.yaml").write_text(SCENARIOS)
    return pack


@pytest.fixture
def pack(folder):
    return write_game(folder / "market")


@pytest.fixture
def serve(folder):
    with ExitStack() as stack:

        def serve(*sources, root=folder, keeps_others=False):
            if not keeps_others:
                stack.close()
            studio = Studio(Folder(root))
            if sources:
                studio.open(Rules.compiled(find_sources(*sources)))
            Saves(studio).restore(None)
            app, headers = create_app(studio, "token", 8000), {"authorization": "Bearer token"}
            return Page(stack.enter_context(TestClient(app, "http://127.0.0.1:8000", headers=headers)), studio)

        yield serve


@pytest.fixture
def page(serve, pack):
    return serve(pack)


# ---- Tables and edits


def test_a_kind_is_a_table_of_its_fields(page):
    table = page.table("components.card")
    columns = {column["key"]: column for column in table["form"]["parts"] if not column.get("isRare")}
    assert list(columns) == ["label", "cost", "worth", "copies", "text", "when_bought", "ability"]
    assert [key for key, column in columns.items() if column["required"]] == ["cost", "worth"]
    mill = table["rows"][1]["form"]
    assert (mill["stand_in"], mill["ability"]) == ("worth", {"after": "work", "do": "gain 1 coin"})
    assert page.table("params")["rows"][1]["form"] == {"value": "2", "stand_in": "true"}


def test_without_a_game_there_is_nothing_to_edit(serve):
    page = serve()
    assert page.get("rules") == {"title": None}
    page.post("edit", 409, path="params.wage", form={})
    page.studio.open(Rules.compiled(find_sources("helios")))
    assert page.get("rules")["title"] == "Helios"


@pytest.mark.slow
@pytest.mark.parametrize("game", bundled_packs())
def test_every_form_comes_back_unchanged_and_is_sound_as_a_copy(serve, game):
    page = serve(game)
    pack = page.studio.rules.game.model.pack
    tables = page.get("rules")["tables"]
    forms = {
        (table["path"],) if table["isSingle"] else (*table["path"].split("."), row["id"]): row["form"]
        for table in tables
        for row in table["rows"]
    }
    assert len(forms) > 50
    anew = []
    for path, form in forms.items():
        assert Draft(pack).with_form(path, form).changes == ()
        anew += [Change("remove", path), *changes_to(None, typed_form(form, path), path)]
    assert lint(Draft(pack, tuple(anew)).sources) == []


def test_only_what_differs_becomes_an_edit_and_each_can_be_reverted(page):
    page.edit(HUT, cost="2 coin", copies="", when_bought="gain 1 vp")
    edits = page.edit(MILL, ability={"before": "work", "do": "gain 1 coin"})
    assert [(one["path"], one["before"], one["after"]) for one in edits["changes"]] == [
        (f"{HUT}.copies", "6", None),
        (f"{HUT}.cost", "1 coin", "2 coin"),
        (f"{HUT}.when_bought", None, "gain 1 vp"),
        (f"{MILL}.ability.after", "work", None),
        (f"{MILL}.ability.before", None, "work"),
    ]
    assert page.get("errors") == []
    assert page.post("revert", path=f"{HUT}.cost")["forms"][HUT]["cost"] == "1 coin"
    assert list(page.post("revert", path=HUT)["forms"]) == [MILL]
    assert page.post("revert")["changes"] == []


@pytest.mark.parametrize(
    ("path", "fields", "field", "words", "fault"),
    [
        (HUT, {"cost": "2 coyn"}, "cost", "`coyn`", "coyn"),
        (HUT, {"worth": ""}, "worth", "needs its worth", None),
        (HUT, {"when_bought": "gain 1 vp\nif vp > 2:\n  gain 1 gem"}, "when_bought", "`gem`", "gem"),
        (MILL, {"ability": {"after": "wurk", "do": "gain 1 coin"}}, "ability.after", "`wurk`", "wurk"),
        (MILL, {"abilities": {"more": {"after": "work", "do": "gain 1 gem"}}}, "abilities.more.do", "`gem`", "gem"),
        ("params.wage", {"value": "true"}, "value", "a number", "true"),
        ("actions.work", {"do": "gain 1 coin: # now"}, "do", "", ":"),
        ("components.card.barn", {"label": "Barn", "cost": "1 coin"}, "worth", "needs its worth", None),
    ],
)
def test_a_mistake_is_found_at_its_field(page, path, fields, field, words, fault):
    page.edit(path, **fields)
    (finding,) = page.get("errors")
    assert (finding["severity"], finding["paths"][0]) == ("error", f"{path}.{field}")
    assert words in finding["message"]
    assert (finding["excerpt"] and finding["excerpt"][1]) == fault


def test_a_mistake_that_an_edit_makes_elsewhere_is_found_there(page):
    page.post("edit", path="params.wage", remove=True)
    (finding,) = page.get("errors")
    assert (finding["paths"], finding["excerpt"]) == (["actions.work.do"], ["gain ", "wage", " coin"])
    assert re.search(r"game.yaml:33:\d+$", finding["source"])


def test_design_warnings_come_after_and_lie_at_their_field(page):
    page.edit(HUT, cost="30 coin")
    assert page.get("errors") == []
    assert ("cost-above-max", f"{HUT}.cost") in [(one["code"], *one["paths"][:1]) for one in page.findings()]


def test_a_finding_about_a_whole_card_does_not_quote_its_old_values(page):
    page.edit("components.card.shed", cost="1 coin", worth="2")
    page.edit(HUT, worth="0")
    (finding,) = (one for one in page.findings() if one["code"] == "dominated-card")
    assert (finding["paths"], finding["excerpt"]) == ([HUT, "components.card.shed"], None)


def test_what_only_an_expansion_of_the_game_uses_is_not_called_unused(serve, pack):
    (pack / "more.yaml").write_text("params: {bonus: 1}\n")
    assert "unused-param" in [one["code"] for one in serve(pack).findings()]
    (pack / "expansions").mkdir()
    (pack / "expansions" / "tips.yaml").write_text(
        "format: 2\nexpansion: {id: tips, extends: market}\nrules:\n  tip: {after: work, do: gain bonus coin}\n"
    )
    assert "unused-param" not in [one["code"] for one in serve(pack).findings()]


@pytest.mark.parametrize(
    "text", ["a: b # c", "[", "{a", "- x", "'\"", "*a", "\ttab", "a\n  b\n\nc", "\x00", "“x”", "---"]
)
def test_any_text_is_kept_as_typed(page, serve, pack, text):
    assert page.edit(HUT, text=text)["forms"][HUT]["text"] == text.strip()
    assert page.get("errors") == []
    assert serve(pack).get("edits")["forms"][HUT]["text"] == text.strip()


@pytest.mark.parametrize(
    "body",
    [
        {"path": "game.id", "form": {}},
        {"path": "components.card", "form": {}},
        {"path": "params.a b", "form": {}},
        {"path": HUT, "form": {"cost": 1}},
        {"path": HUT, "form": {"a.b": "1"}},
        {"path": HUT, "form": {"ability": "text"}},
        {"path": HUT},
    ],
)
def test_a_malformed_edit_is_refused(page, body):
    page.post("edit", 400, **body)
    assert page.get("edits")["changes"] == []


def test_an_edit_wins_over_a_setting_of_the_same_value(serve, pack):
    page = serve(pack, [], {"wage": 7, "rounds": 3})
    page.edit("params.wage", value="4")
    page.post("try_out")
    names = page.studio.rules.game.model.names
    assert (names["wage"].value, names["rounds"].value) == (4, 3)


def test_each_pattern_that_is_offered_is_a_sound_effect(page):
    patterns = page.get("phrases")[0]
    assert patterns["title"] == "Common patterns"
    for effect, _ in patterns["entries"]:
        page.edit(HUT, when_bought=effect)
        assert page.get("errors") == []


# ---- Trying


def test_a_fault_in_the_game_in_progress_names_no_secret_and_does_not_stop_a_save(page, folder):
    page.play("0")
    before = page.moves
    page.edit("rules.greed", before="setup", do="gain 1 / (coin - 2) coin")
    assert "secret" in page.post("try_out", 422)["error"]
    assert "keeps its old rules" in page.post("save", name="greed")["replay"]
    assert (folder / "expansions" / "greed" / "expansion.yaml").exists()
    assert page.moves == before


def test_edits_are_tried_on_the_game_in_progress_and_reverting_brings_it_back(page):
    page.play("0", "0", "work", "gamble", "work")
    whole = page.moves
    page.edit("actions.gamble", when="coin > 10")
    assert page.get("edits")["onTable"] == "none"
    first_refused = whole.index("p2 gamble") + 1
    assert f"diverges at move {first_refused}" in page.post("try_out")["replay"]
    assert page.get("edits")["onTable"] == "all"
    assert page.edit("params.wage", value="3")["onTable"] == "older"
    page.post("revert")
    assert (page.moves, page.studio.rules.sources.expansions) == (whole, ())


def test_edits_and_the_game_that_tries_them_outlast_a_restart(page, serve, pack):
    page.play("0", "0", "work")
    page.edit("params.wage", value="3")
    page.post("try_out")
    page.edit("params.wage", value="4")
    moves, page = page.moves, serve(pack)
    edits = page.get("edits")
    assert (edits["onTable"], edits["changes"][0]["before"], edits["changes"][0]["after"]) == ("older", "2", "4")
    assert (page.moves, page.studio.rules.game.model.names["wage"].value) == (moves, 3)
    page.post("save", name="raise")
    page = serve(pack)
    assert (page.get("edits")["changes"], page.get("expansions")["on"], page.moves) == ([], ["raise"], moves)


def edited(page):
    return {change["path"]: change["after"] for change in page.get("edits")["changes"]}


@pytest.mark.parametrize("starts_later", [False, True])
def test_two_studios_keep_each_others_edits(page, serve, pack, starts_later):
    other = None if starts_later else serve(pack, keeps_others=True)
    page.edit("params.wage", value="3")
    other = other or serve(pack, keeps_others=True)
    other.edit(HUT, worth="7")
    other.post("revert")
    other.edit(HUT, worth="8")
    page = serve(pack)
    assert edited(page) == {"params.wage.value": "3", f"{HUT}.worth": "8"}
    page.post("revert")
    assert edited(serve(pack)) == {}


def test_of_two_studios_values_for_one_thing_neither_is_lost(page, serve, pack):
    other = serve(pack, keeps_others=True)
    page.edit("params.wage", value="3")
    other.edit("params.wage", value="4")
    values = []
    for waiting in (1, 0):
        page = serve(pack)
        assert len(page.get("edits")["waiting"]) == waiting
        values += edited(page).values()
        page.post("revert")
    assert sorted(values) == ["3", "4"]


def test_a_file_of_edits_that_cannot_be_read_is_left_alone(serve, pack, folder):
    (folder / "saves").mkdir()
    (damaged := folder / "saves" / ".market.unsaved.edits").write_text("patch: {")
    serve(pack).edit("params.wage", value="3")
    assert (edited(serve(pack)), damaged.read_text()) == ({"params.wage.value": "3"}, "patch: {")


def test_broken_edits_are_neither_tried_nor_saved_nor_run(page, folder):
    rules = page.studio.rules
    page.edit(HUT, cost="1 coyn")
    for route in ("try_out", "save", "save_own", "test", "simulate", "compare"):
        page.post(route, 422, name="broken", against="the rules without the unsaved edits", games=2, bot="random")
    assert page.studio.rules is rules
    assert not (folder / "expansions").exists()


# ---- Saving an expansion


def test_a_new_card_is_saved_as_an_expansion_and_the_game_stays_as_it_was(page, pack, folder):
    before = files_in(pack)
    ability = {"after": "work", "do": "gain 1 vp\ngain 1 coin"}
    page.edit("components.card.barn", label="Barn", cost="3 coin", worth="4", ability=ability)
    page.edit("params.wage", value="3")
    page.post("edit", path=HUT, remove=True)
    assert page.post("save", name="Big Barns")["file"] == "expansions/big-barns/expansion.yaml"
    assert files_in(pack) == before
    assert page.get("edits")["changes"] == []
    for game in (page.studio.rules.game, rulewright.load(folder / "expansions" / "big-barns")):
        assert (list(game.model.components), game.model.names["wage"].value) == (["mill", "barn"], 3)


def test_the_manual_shows_what_is_saved(serve, folder):
    page = serve("helios")
    page.edit("components.building.observatory", vp="4")
    page.edit("components.building.lighthouse", label="Lighthouse", cost="2 blue", vp="1")
    text = (folder / page.post("save", name="Lighthouse")["file"]).read_text()
    assert f"```yaml\n{text}```" in (Path(__file__).parents[2] / "docs" / "workshop.md").read_text()


def test_the_folder_may_be_the_pack_itself(serve, pack):
    page = serve(pack, root=pack)
    page.edit("params.wage", value="3")
    assert find_sources(pack).base.rules == (("game.yaml", GAME),)
    page.post("save", name="raise")
    assert rulewright.load(pack).model.names["wage"].value == 2
    assert rulewright.load(pack, expansions=["raise"]).model.names["wage"].value == 3


def test_more_edits_join_the_expansion_in_play_or_build_on_it(page, folder):
    page.edit("components.card.barn", cost="3 coin", worth="4")
    page.post("save", name="first")
    page.edit("components.card.barn", worth="5")
    page.edit("params.wage", value="3")
    page.post("save", name="first")
    page.edit("params.wage", value="4")
    page.post("save", name="second")
    first, second = (rulewright.load(folder / "expansions" / name).model for name in ("first", "second"))
    assert (first.names["wage"].value, second.names["wage"].value) == (3, 4)
    assert [model.components["barn"].node.text_at("worth") for model in (first, second)] == ["5", "5"]


def test_an_expansion_that_a_restart_leaves_out_is_named_and_can_be_switched_on(page, serve, pack, folder):
    for name, wage in {"first": "3", "second": "4"}.items():
        page.edit("params.wage", value=wage)
        page.post("save", name=name)
    page = serve(pack, [folder / "expansions" / "first"])
    assert page.get("expansions") == {"on": ["first"], "off": ["second"]}
    wages = []
    for name, is_on in (("second", True), ("first", False), ("second", True)):
        page.post("switch", expansion=name, on=is_on)
        wages.append((page.studio.rules.game.model.names["wage"].value, page.get("expansions")["on"]))
    assert wages == [(4, ["first", "second"]), (2, []), (4, ["first", "second"])]
    page.post("switch", 404, expansion="../market", on=True)


def test_nothing_unrelated_is_overwritten(page, serve, pack, folder):
    page.edit("params.wage", value="3")
    page.post("save", name="mine")
    mine = folder / "expansions" / "mine" / "expansion.yaml"
    mine.write_text(mine.read_text() + "# A note that must not be lost.\n")
    (folder / "expansions" / "notes").write_text("notes")
    (folder / "expansions" / "single.yaml").write_text("anything")
    before = files_in(folder / "expansions")
    for sources in ([pack], [pack, [mine.parent]]):
        page = serve(*sources)
        page.edit("params.wage", value="5")
        for name in ("mine", "notes", "single"):
            page.post("save", 409, name=name)
    assert files_in(folder / "expansions") == before


@pytest.mark.parametrize("route", ["save", "save_position"])
@pytest.mark.parametrize("name", ["../out", "/out", "a/b", "..", "", ".hidden", "a\\b", "a\x00", "x" * 300])
def test_a_name_is_never_a_path(page, tmp_path, route, name):
    page.play("0", "0")
    page.edit("params.wage", value="3")
    page.post(route, 400, name=name)
    assert {path.name for path in tmp_path.rglob("*.yaml")} == {"game.yaml", "pay.yaml"}


@pytest.mark.parametrize("link", ["expansions", "expansions/out", "expansions/out/expansion.yaml"])
def test_a_link_out_of_the_folder_is_refused(page, folder, tmp_path, link):
    (outside := tmp_path / "outside").mkdir()
    (folder / link).parent.mkdir(parents=True, exist_ok=True)
    (folder / link).symlink_to(outside / "new.yaml" if link.endswith("yaml") else outside)
    page.edit("params.wage", value="3")
    assert "outside" in page.post("save", 403, name="out")["error"]
    assert files_in(outside) == {}


def test_unsaved_edits_and_scenarios_follow_no_link_either(page, pack, folder, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (folder / "saves").symlink_to(outside)
    (pack / "scenarios" / "out.yaml").symlink_to(outside / "new.yaml")
    page.play("0", "0")
    page.edit("params.wage", value="3")
    refusal = page.client.post("/api/workshop/save_position", json={"name": "out"})
    assert refusal.status_code in (403, 409)  # the latter if the link has been seen already, as a broken file
    assert files_in(outside) == {}


def test_bundled_games_are_read_only(serve, folder, monkeypatch):
    """A copy stands for the bundled games, so that a fault here could harm none."""
    bundled = write_game(folder / "market")
    monkeypatch.setattr("rulewright.web.folder.data_folder", lambda _: folder)
    before = files_in(folder)
    page = serve(bundled, root=bundled)
    page.play("0", "0")
    page.edit("params.wage", value="3")
    for route in ("save", "save_own", "save_position"):
        assert "read-only" in page.post(route, 403, name="change")["error"]
    assert files_in(folder) == before


def test_every_route_needs_the_token(page):
    (mount,) = (route for route in page.client.app.routes if route.path == "/api/workshop")
    for route in mount.routes:
        method = "POST" if "POST" in route.methods else "GET"
        assert page.client.request(method, mount.path + route.path, headers={"authorization": ""}).status_code == 403


# ---- Scenarios


def test_a_failing_scenario_is_shown_with_its_rule_and_line(page):
    page.edit("params.wage", value="3")
    page.post("test")
    status = page.finished("scenarios")
    assert (status["stage"], status["done"], status["total"]) == ("done", 2, 2)
    (failure,) = status["failures"]
    assert (failure["name"], failure["clauses"]) == ("work pays the wage", ["Work pays 2 coins."])
    assert "pay.yaml:5" in failure["findings"][0]["source"]
    page.post("test", only="GAMBLE")
    assert page.finished("scenarios")["total"] == 1


def test_the_command_named_for_a_failure_shows_it_with_the_expansions_settings_and_edits(serve, folder, tmp_path):
    page = serve(write_game(tmp_path / "market"), [], {"rounds": 5})
    page.edit("params.wage", value="3")
    page.post("save", name="raise")
    page.play("1", "0", "gamble", "work", "buy")
    page.post("save_position", name="buying")
    page.edit("actions.buy", when="coin > 19")
    page.post("test")
    failures = page.finished("scenarios")["failures"]
    assert [one["name"] for one in failures] == ["work pays the wage", "buying"]
    for failure in failures:
        result = run(*shlex.split(failure["command"])[1:], "--json").json
        assert [one["name"] for one in result["failures"]] == [failure["name"]]


def test_a_run_is_out_of_date_once_the_rules_say_something_else(page, pack):
    def is_current():
        return page.finished("scenarios")["fingerprint"] == page.get("fingerprints")["scenarios"]

    page.edit(HUT, worth="2")
    page.post("test")
    assert is_current()
    page.edit(HUT, worth="3")
    assert not is_current()
    page.edit(HUT, worth="2")
    page.post("save_own")
    assert is_current()
    page.reloaded(pack / "scenarios" / "pay.yaml", SCENARIOS.replace("== 2", "== 3"))
    assert not is_current()


def test_the_workshop_answers_during_a_run_which_can_be_stopped(page, monkeypatch):
    began, may_go_on, usual = threading.Event(), threading.Event(), Suite.run
    monkeypatch.setattr(Suite, "run", lambda *given: (began.set(), may_go_on.wait(60), usual(*given))[-1])
    page.post("test")
    assert began.wait(60)
    page.edit("params.wage", value="3")
    page.post("try_out")
    page.post("test", 409)
    page.post("stop", run="scenarios")
    may_go_on.set()
    status = page.finished("scenarios")
    assert (status["stage"], status["done"], status["failures"]) == ("stopped", 1, [])


def test_a_position_passes_under_the_test_command_and_its_secrets_stay_in_the_file(page, pack):
    page.play("1", "0", "gamble", "work", "buy")
    saved = page.post("save_position", name="Buying a card")
    assert saved["file"] == "market/scenarios/buying-a-card.yaml"
    assert run(*shlex.split(saved["command"])[1:], "--json").json["passed"] == 1
    page.post("save_position", 409, name="Buying a card")
    page.post("save_position", 409, name="pay")

    page.edit("actions.buy", when="coin > 19")
    page.post("test")
    (failure,) = page.finished("scenarios")["failures"]
    assert "secret" in failure["findings"][0]["message"]
    assert "asked" not in json.dumps(failure)
    page.findings()
    page.heard.append(page.client.get("/api/notifications?after=0").text)
    assert str(SEED) in (pack / "scenarios" / "buying-a-card.yaml").read_text()
    assert not any(str(SEED) in text for text in page.heard)


def passes(location, name, *expansions):
    suite = Suite(find_sources(location, expansions))
    (scenario,) = (one for one in suite.scenarios if one.name == name)
    return not suite.report.diagnostics and not suite.run(scenario).failures


def test_a_position_of_a_game_outside_the_folder_goes_into_an_expansion(serve, folder, tmp_path):
    outside = write_game(tmp_path / "market")
    before, page = files_in(outside), serve(outside, [], {"rounds": 1})
    for name, moves in {"middle": ["work"], "end": ["work", "gamble"]}.items():
        page.play("0", "1", *moves)
        assert page.post("save_position", name=name)["file"] == f"expansions/market-positions/scenarios/{name}.yaml"
        assert passes(folder / "expansions" / "market-positions", name)
    assert "winners" in (folder / "expansions/market-positions/scenarios/end.yaml").read_text()
    assert files_in(outside) == before


def test_a_position_waits_for_the_setup_and_for_the_edits_to_be_saved(page, folder):
    page.post("save_position", 409, name="early")
    page.play("0")
    assert "setup" in page.post("save_position", 409, name="early")["error"]
    page.play("0", "0", "work", "gamble", "gamble")
    page.edit("actions.work", do="gain 4 coin")
    page.post("try_out")
    assert "not saved" in page.post("save_position", 409, name="richer")["error"]
    page.post("save", name="raise")
    assert page.post("save_position", name="richer")["file"] == "expansions/raise/scenarios/richer.yaml"
    assert passes(folder / "expansions" / "raise", "richer")


def test_rolls_made_under_other_rules_are_scripted(page, folder):
    page.play("0", "0", *["gamble"] * 6)
    page.edit("actions.gamble", do="let face = roll(9)\ngain face coin")
    page.post("save", name="bigger")
    file = folder / page.post("save_position", name="rolled")["file"]
    assert "chance:" in file.read_text()
    assert passes(file.parents[1], "rolled")


@pytest.mark.slow
@pytest.mark.parametrize("game", bundled_packs())
def test_positions_of_the_bundled_games_pass(serve, folder, game):
    page = serve(game)
    state, bot = page.studio.rules.game.start(SEED), Player("random", 1)
    for name, moves in {"early": 40, "late": 10_000}.items():
        for _ in range(moves):
            if not state.over:
                state.apply(bot.choose(state))
        page.studio.open(page.studio.rules, Match(state.clone(), ["human"] * page.studio.rules.game.players))
        file = folder / page.post("save_position", name=name)["file"]
        assert passes(file.parents[1], name)


# ---- Comparing


@pytest.mark.slow
def test_compare_gives_a_report_that_can_run_nothing(page):
    page.get("report?run=comparison", 404)
    assert page.get("edits")["baselines"] == []
    (against,) = page.edit(MILL, worth="9")["baselines"]
    for wrong in ({"bot": "some.module:Bot"}, {"games": 1}):
        page.post("compare", 400, **{"against": against, "games": 40, "bot": "random"} | wrong)
    page.post("compare", against=against, games=40, bot="random")
    status = page.finished("comparison")
    assert (status["stage"], status["done"]) == ("done", 40)
    report = page.client.get("/api/workshop/report?run=comparison")
    assert report.headers["content-security-policy"].startswith("sandbox; default-src 'none'")
    assert f"{MILL}.worth" in report.text
    assert "<b>Mill" not in report.text


@pytest.mark.slow
def test_a_comparison_that_is_stopped_reports_the_games_so_far(page):
    (against,) = page.edit(MILL, worth="9")["baselines"]
    page.post("compare", against=against, games=1_000_000, bot="random")
    until(lambda: page.get("runs")["comparison"]["done"] > 10)
    page.post("stop", run="comparison")
    status = page.finished("comparison")
    assert (status["stage"], status["hasReport"]) == ("stopped", True)
    assert 10 < status["done"] < 1_000_000


# ---- Changes on disk


def test_a_change_on_disk_replays_the_game_and_a_broken_one_keeps_the_last_good_rules(page, pack):
    page.play("0", "0", "work", "gamble", "work")
    whole, file = page.moves, pack / "game.yaml"
    news = page.reloaded(file, GAME.replace("rounds: 6", "rounds: 1"))
    assert f"diverges at move {len(whole)}" in news["notes"][0]
    assert (news["files"], page.moves) == (["game.yaml"], whole[:-1])

    good = page.studio.rules
    for broken, line in ((GAME.replace("gain wage", "gain wages"), 33), (GAME.replace("rounds: 6", "rounds: 6: 7"), 4)):
        assert f"game.yaml:{line}:" in page.reloaded(file, broken)["findings"][0]["source"]
        assert page.studio.rules is good
    assert page.table("params")["rows"][0]["form"] == {"value": "1"}

    assert not page.reloaded(file, GAME)["needsAttention"]
    assert page.moves == whole


def test_edits_outlast_a_change_on_disk_and_leave_the_table_if_they_no_longer_fit(page, pack):
    page.edit(HUT, worth="3")
    page.post("try_out")
    page.reloaded(pack / "game.yaml", GAME.replace("hut: {cost: 1", "hut: {cost: 5"))
    hut = page.studio.rules.game.model.components["hut"].node
    assert (hut.text_at("cost"), hut.text_at("worth")) == ("5 coin", "3")
    assert "no longer fit" in page.reloaded(pack / "game.yaml", GAME.replace("hut:", "shed:"))["notes"][0]
    assert page.get("errors")[0]["paths"] == [f"{HUT}.worth"]


def test_a_new_file_and_a_saved_expansion_are_followed_too(page, pack, folder):
    page.reloaded(pack / "more.yaml", "params: {bonus: 1}\n")
    assert "bonus" in page.studio.rules.game.model.names
    page.edit("params.wage", value="3")
    file = folder / page.post("save", name="raise")["file"]
    assert page.reloaded(file, file.read_text().replace(": 3", ": 9"))["files"] == ["expansion.yaml"]
    assert page.studio.rules.game.model.names["wage"].value == 9


def test_a_position_is_not_saved_while_the_files_hold_other_rules(page, pack):
    page.play("0", "0")
    page.reloaded(pack / "game.yaml", GAME.replace("gain wage", "gain wages"))
    assert "files" in page.post("save_position", 409, name="now")["error"]


def test_a_saved_game_leads_to_no_other_files_outside_the_folder(folder, tmp_path):
    outside = write_game(tmp_path / "market")
    saved, disk = find_sources(outside), FileWatcher(Folder(folder))
    (outside / "game.yaml").write_text(GAME.replace("rounds: 6", "rounds: 7"))
    disk.follow(saved)
    (outside / "game.yaml").write_text("private: [")
    assert (disk.changed_files(), disk.sources(saved)) == ([], saved)
