"""No command loses a user's work."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import rulewright
from rulewright import lab
from rulewright.cli.commands import application
from rulewright.packs.overwriting import KeptFile, Output, holding
from running import run

SHOP = """
format: 2
game: {id: shop, players: 1}
params: {wage: 1}
resources: {vp: {}}
kinds:
  card: {fields: {worth: number, cost: number}}
components:
  card:
    axe: {worth: 1, cost: 11}
    saw: {worth: 2, cost: 12}
zones:
  shelf: {contains: card}
actions: {work: gain wage vp, rest: pass}
phases:
  game: {repeat: {times: 3}, turns: {}, actions: [work, rest]}
scoring:
  lines: {vp: vp}
"""
RUNS = {
    "simulate": ["simulate", "shop", "--bots", "random", "--games", 2],
    "compare": ["compare", "shop", "--bots", "random", "--games", 2, "--set", "wage=2"],
    "sweep": ["sweep", "shop", "--bots", "random", "--games", 2, "--vary", "wage=1..2", "--target", "score=2"],
}
RESULTS = [("--rows", "out.csv"), ("--rows", "out.jsonl"), ("--report", "out.html")]


@pytest.fixture(autouse=True)
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("shop").mkdir()
    Path("shop/game.yaml").write_text(SHOP)


def command(*arguments):
    result = CliRunner().invoke(application(), list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def refusal(*arguments):
    with pytest.raises(rulewright.RulesError) as caught:
        command(*arguments)
    (fault,) = caught.value.diagnostics
    assert "--force" in fault.hint
    return fault.message


def names():
    return sorted(path.name for path in Path().iterdir() if path.is_file())


def played(*moves, seed=1, **params):
    state = rulewright.load("shop", params=params).start(seed)
    for move in moves:
        state.apply(move)
    return state


def moves_in(file):
    return [move.partition(" ")[2] for move in json.loads(Path(file).read_text())["moves"]]


def retype(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


# ---- The rule


def test_a_file_in_the_way_is_written_beside_and_a_link_is_never_a_place_beside():
    Path("a.txt").write_text("mine")
    Path("a-2.txt").symlink_to("elsewhere.txt")
    assert [Output(Path("a.txt"), holding("ours")).write("ours").name for _ in range(2)] == ["a-3.txt"] * 2
    assert (Path("a.txt").read_text(), names()) == ("mine", ["a-3.txt", "a.txt"])


def test_two_programs_that_keep_one_file_each_end_with_their_own():
    first, second = KeptFile(Path("a.txt")), KeptFile(Path("a.txt"))
    for number in range(3):
        first.write(f"first {number}")
        second.write(f"second {number}")
    assert [Path(name).read_text() for name in names()] == ["second 2", "first 2"]
    first.path.write_text("mine")
    first.remove()
    second.remove()
    assert [Path(name).read_text() for name in names()] == ["mine"]


# ---- Runs


@pytest.mark.parametrize("name", RUNS)
@pytest.mark.parametrize(("flag", "file"), [*RESULTS[:1], *RESULTS[2:]])
def test_a_run_refuses_a_file_of_the_users_before_it_starts(name, flag, file, monkeypatch):
    Path(file).write_text("id,cost\naxe,3\n")
    monkeypatch.setattr(lab, name, lambda *_, **__: pytest.fail("the run started"))
    refusal(*RUNS[name], flag, file)
    assert (names(), Path(file).read_text()) == ([file], "id,cost\naxe,3\n")


@pytest.mark.parametrize(("flag", "file"), RESULTS)
def test_a_run_replaces_its_own_result_until_that_is_edited(flag, file):
    for seed in (1, 2):
        assert f"Wrote {file}." in command(*RUNS["simulate"], flag, file, "--seed", seed)
    retype(file, "random", "my note")
    refusal(*RUNS["simulate"], flag, file)
    assert "my note" in Path(file).read_text(encoding="utf-8")
    command(*RUNS["simulate"], flag, file, "--force")
    assert "my note" not in Path(file).read_text(encoding="utf-8")


@pytest.mark.parametrize(("flag", "file"), RESULTS)
def test_a_file_that_appears_during_a_run_is_kept_and_so_is_the_result(flag, file, monkeypatch):
    simulate, beside = lab.simulate, file.replace(".", "-2.")
    monkeypatch.setattr(lab, "simulate", lambda *a, **k: Path(file).write_text("mine") and simulate(*a, **k))
    assert f"Wrote {beside}." in command(*RUNS["simulate"], flag, file)
    assert Path(file).read_text() == "mine"
    assert "random" in Path(beside).read_text(encoding="utf-8")


def test_compare_keeps_other_settings():
    for _ in range(2):
        command(*RUNS["compare"], "--save", "idea.yaml")
    refusal(*RUNS["compare"], "--set", "wage=3", "--save", "idea.yaml")
    assert "wage.value: 2" in Path("idea.yaml").read_text()


def test_a_failed_game_is_saved_beside_another():
    failing = ["simulate", "shop", "--games", 1, "--check", "--saves", ".", "--set", "invariants.never=false"]
    Path("shop/more.yaml").write_text("invariants: {never: true}")
    Path("shop-seed-0.json").write_text("mine")
    for _ in range(2):
        assert "replay shop-seed-0-2.json" in run(*failing).err
    assert (names(), Path("shop-seed-0.json").read_text()) == (["shop-seed-0-2.json", "shop-seed-0.json"], "mine")


def test_new_writes_among_other_files_only_by_force():
    refusal("new", "shop")
    assert Path("shop/game.yaml").read_text() == SHOP
    command("new", "shop", "--force")
    assert Path("shop/game.yaml").read_text() != SHOP


# ---- Saves


def test_a_game_replaces_its_earlier_self():
    for moves in ([], ["work"], ["work"], ["work", "rest"]):
        played(*moves).save("game.json")
    assert (names(), moves_in("game.json")) == (["game.json"], ["work", "rest"])


@pytest.mark.parametrize(
    ("moves", "others"),
    [(["work"], {}), (["work", "work"], {}), (["work", "rest"], {"seed": 2}), (["work", "rest"], {"wage": 2})],
    ids=["less far on", "other moves", "another seed", "other rules"],
)
def test_any_other_game_keeps_a_backup(moves, others):
    played("work", "rest").save("game.json")
    first = Path("game.json").read_text()
    played(*moves, **others).save("game.json")
    assert (moves_in("game.json"), Path("game.json.bak").read_text()) == (moves, first)


def test_python_replaces_a_file_that_is_no_save_only_by_force():
    Path("notes.json").write_text("{}")
    with pytest.raises(rulewright.RulesError) as caught:
        played().save("notes.json")
    assert "force=True" in caught.value.diagnostics[0].hint
    assert Path("notes.json").read_text() == "{}"
    for moves in (["work"], ["rest"]):
        played(*moves).save("notes.json", force=True)
    assert (names(), moves_in("notes.json")) == (["notes.json"], ["rest"])


def test_play_keeps_every_earlier_game_of_that_name():
    games = [["work"], ["rest"], ["work", "work"]]
    for moves in games:
        run("play", "shop", "--seed", 1, "--save", "game.json", typed=moves)
    assert [moves_in(name) for name in ("game.json.bak", "game.json-2.bak", "game.json")] == games


def test_play_replaces_a_file_that_is_no_save_only_by_force():
    Path("notes.txt").write_text("mine")
    refusal("play", "shop", "--save", "notes.txt")
    command("play", "shop", "--save", "notes.txt", "--force")
    assert moves_in("notes.txt") == []


def test_the_terminal_asks_only_where_a_game_would_be_lost():
    played("work").save("shop.json")
    played("rest").save("other.json")
    text = run("play", "--resume", "shop.json", typed=["work", "save other.json", "n", "save", "undo", "rest"]).out
    assert text.count("[y/N]") == 1
    assert {name: moves_in(name) for name in names()} == {"other.json": ["rest"], "shop.json": ["work", "rest"]}


def test_the_terminal_goes_on_beside_a_save_that_something_else_has_changed(monkeypatch):
    def typed(_):
        if len(moves_in("game.json")) == 1:
            played("rest", "rest", seed=9).save("game.json", force=True)
        return "work"

    monkeypatch.setattr("builtins.input", typed)
    assert "now saved in game-2.json" in command("play", "shop", "--save", "game.json")
    assert (moves_in("game.json"), moves_in("game-2.json")) == (["rest", "rest"], ["work"] * 3)


# ---- Imports


def test_a_fresh_export_does_not_drop_an_earlier_import():
    changes = Path("shop-sheets-changes.yaml")
    command("export", "shop")
    retype("shop-sheets/card.csv", ",11", ",5")
    command("import", "shop-sheets")
    first = changes.read_text()
    command("export", "shop", "--force")
    assert "`card.axe.cost`" in refusal("import", "shop-sheets")
    retype("shop-sheets/card.csv", ",12", ",6")
    assert "`card.axe.cost`" in refusal("import", "shop-sheets")
    assert changes.read_text() == first
    retype("shop-sheets/card.csv", ",11", ",4")
    command("import", "shop-sheets")
    assert all(edit in changes.read_text() for edit in ("axe.cost: 4", "saw.cost: 6"))


@pytest.mark.parametrize(
    ("later", "is_kept"), [("id,cost\nsaw,6", True), ("id,worth\naxe,6", True), ("id,cost\naxe,11\nsaw,6", False)]
)
def test_a_sheet_with_no_record_takes_back_only_the_cells_that_it_has(later, is_kept):
    Path("card.csv").write_text("id,cost\naxe,5")
    command("import", "card.csv", "--extends", "shop")
    Path("card.csv").write_text(later)
    (refusal if is_kept else command)("import", "card.csv", "--extends", "shop")
    assert ("axe.cost: 5" in Path("card-changes.yaml").read_text()) is is_kept
