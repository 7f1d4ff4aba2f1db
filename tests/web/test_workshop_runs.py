"""The workshop's buttons for long work: the balance report, `tune`, `train` and the exports."""

import json

import pytest

import test_web_workshop
from test_web_workshop import HUT, files_in, until

folder, pack, serve, page = (getattr(test_web_workshop, name) for name in ("folder", "pack", "serve", "page"))


@pytest.fixture(autouse=True)
def in_one_process(monkeypatch):
    """Workers are slow to start, and the test of `compare` has them."""
    monkeypatch.setattr("rulewright.web.workshop.runs._spare_cores", lambda: 1)


def test_nonsense_is_refused_before_anything_runs(page):
    page.post("tune", 400, vary=["wage"], targets=["score=1"], games=20)
    page.post("simulate", 400, games=20, bot="some.py:Bot")
    page.post("train", 400, minutes=0)
    page.post("export", 404, sort="../x")
    page.post("export", 422, sort="kit", players=9)
    page.get("download?run=export", 404)
    page.edit(HUT, worth="2")
    page.post("export", 409, sort="sheets")
    assert {status["stage"] for status in page.get("runs").values()} == {"idle"}


@pytest.mark.slow
def test_tune_finds_a_value_and_the_balance_report_shows_the_game(page):
    assert {"equal-seats", "score"} <= {one["name"] for one in page.get("metrics")}
    page.post("tune", vary=["params.rounds.value=1..6"], targets=["turns=6"], games=4, bot="random")  # with the setup
    status = page.finished("tuning")
    assert (status["stage"], status["best"], status["hasReport"]) == ("done", {"params.rounds.value": 2}, True)
    page.post("simulate", games=10)
    assert page.finished("simulation")["done"] == 10
    assert "Market" in page.client.get("/api/workshop/report?run=simulation").text


@pytest.mark.slow
@pytest.mark.parametrize("is_edited", [False, True])
def test_training_is_stopped_and_keeps_what_it_learnt_but_not_in_a_game_with_other_rules(page, pack, is_edited):
    if is_edited:
        page.edit(HUT, worth="2")
    page.post("train", minutes=600, players=2)
    until(lambda: "after 0" not in page.get("runs")["training"].get("doing", "after 0"))
    page.post("stop", run="training")
    status = page.finished("training")
    assert (status["stage"], status["games"] > 0) == ("stopped", True)
    assert status["file"] == (None if is_edited else str(pack / "expert.json"))
    assert (pack / "expert.json").exists() != is_edited


@pytest.mark.slow
def test_the_kit_has_the_unsaved_edits_and_replaces_no_file_of_the_users(page, folder):
    (folder / "exports").mkdir()
    (folder / "exports" / "market-kit.pdf").write_text("mine")
    page.edit(HUT, worth="2")
    page.post("export", sort="kit", changed=True, paper="letter")
    status = page.finished("export")
    assert (status["file"], status["pages"] <= 2) == ("exports/market-kit-2.pdf", True)
    assert page.client.get("/api/workshop/download?run=export").content.startswith(b"%PDF")
    assert (folder / "exports" / "market-kit.pdf").read_text() == "mine"


@pytest.mark.slow
def test_an_export_is_stopped_or_stays_out_of_the_rules_of_a_game_that_is_the_folder(serve, pack):
    page = serve(pack, root=pack)
    before = files_in(pack)
    page.post("export", sort="tabletop")
    page.post("stop", run="export")
    assert (page.finished("export")["stage"], files_in(pack)) == ("stopped", before)
    page.post("export", sort="tabletop", players=2)
    assert json.loads((pack / page.finished("export")["file"]).read_text())["ObjectStates"]
    page.post("export", sort="sheets")
    assert page.finished("export")["file"] == ".exports/market-sheets.xlsx"
