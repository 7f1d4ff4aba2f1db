"""`simulate`, `compare` and `sweep`, as a designer meets them."""

import csv
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser
from pathlib import Path

import pytest
from benchmarks.calibration import ORCHARD, at_random
from click.testing import CliRunner

import rulewright
from packs import EXAMPLES, GAMES, ROOT
from rulewright import lab
from rulewright.cli.commands import application
from rulewright.packs.finder import find_sources

BOLD, SUM = "<b>x</b> $\\x$", "=1+1"
NAMED = ("--set", f"components.tree.fig.label={BOLD}", "--set", f"components.tree.plum.label={SUM}")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*arguments):
    """In this process, since importing Matplotlib and SciPy anew would take most of each test."""
    name, *rest = map(str, arguments)
    quick = [] if name == "new" else ["--bots", "random"]
    return CliRunner().invoke(application(name), [name, *quick, *rest], catch_exceptions=False)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(html)
        self.text = " ".join(" ".join(text for _, text in self.texts).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, text):
        self.texts.append((self.lasttag, text.strip()))


def page_at(path):
    html = Path(path).read_text(encoding="utf-8")
    page = Page(html)
    assert all(link.startswith("#") for link in page.links)
    assert not {"script", "link", "img"} & set(page.tags)
    assert "http" not in html.replace("http-equiv", "")
    assert all(words in page.text for words in ("Bots", "Seeds", "Rules", "Stand-ins", "is not “won because of”"))
    return page


# ---- Reports and rows


def test_a_cards_name_stays_text_in_the_page_and_in_the_sheet():
    strong = ("--set", "components.tree.fig.worth=12")
    result = command("simulate", ORCHARD, *NAMED, *strong, "--games", 200, "--report", "r.html", "--rows", "r.csv")
    page = page_at("r.html")
    assert f"{BOLD} (tree) dominates." in result.stdout
    assert page.text.partition("Findings")[2].startswith(f" ▲ {BOLD} (tree) dominates.")
    assert {("text", BOLD), ("th", BOLD), ("text", SUM), ("th", SUM)} <= set(page.texts)
    assert ("b", "x") not in page.texts
    for title in ("Win rate by seat", "Game length", "Final scores", "Where the points", "Does an early lead hold?"):
        assert title in page.text

    rows = list(csv.DictReader(Path("r.csv").read_text().splitlines()))
    assert [row["game"] for row in rows] == [str(number + 1) for number in range(200)]
    assert {f"'{SUM}", BOLD} <= {row["p1_cards"] for row in rows}
    assert not any(cell.startswith("=") for row in rows for cell in row.values())


def test_the_rows_add_up_to_the_summary_and_each_can_be_played_again():
    summary = json.loads(command("simulate", ORCHARD, "--games", 40, "--jobs", 2, "--rows", "r.jsonl", "--json").stdout)
    rows = [json.loads(line) for line in Path("r.jsonl").read_text().splitlines()]
    assert sum(row["seats"][1]["win"] for row in rows) / 40 == pytest.approx(summary["seats"][1]["win_rate"])
    assert sum(len(seat["cards"]) for row in rows for seat in row["seats"]) == sum(
        c["takers"] for c in summary["cards"]
    )
    again = json.loads(command("simulate", ORCHARD, "--games", 1, "--seed", rows[7]["seed"], "--json").stdout)
    assert [seat["mean_score"] for seat in again["seats"]] == [seat["score"] for seat in rows[7]["seats"]]


def test_compare_reports_and_keeps_its_settings():
    settings = (*NAMED, "--set", "head_start=5", "--set", "components.tree.fig.stand_in=[worth]")
    settings += ("--set", "procedures.windfall=  # a note: here\ngain 1 vp\ngain 2 vp".replace("=  #", "=#"))
    result = command(
        "compare", ORCHARD, *settings, "--games", 60, "--json", "--report", "c.html", "--save", "My idea.yaml"
    )
    found = json.loads(result.stdout)
    assert {"name", "base", "changed", "low", "high", "verdict"} <= set(found["metrics"][0])
    assert found["metrics"][0]["verdict"] == "higher"
    text = page_at("c.html").text
    assert all(words in text for words in ("win rate went up", BOLD, "stand-in: components.tree.fig", "fig (worth)"))

    kept = json.loads(command("compare", "My idea.yaml", "--games", 60, "--json").stdout)
    assert kept["metrics"] == found["metrics"]
    with pytest.raises(rulewright.RulesError, match="--force"):
        command("compare", ORCHARD, "--set", "head_start=1", "--save", "My idea.yaml")


def test_sweep_names_the_nearest_value():
    result = command(
        "sweep", ORCHARD, "--set", "second_start=8", "--vary", "head_start=0..16:8", "--games", 40, "--report", "s.html"
    )
    assert "Nearest to equal seats is head_start=8" in result.stdout
    assert "Nearest to equal seats is head_start=8" in page_at("s.html").text


def test_tune_saves_what_it_finds_and_replaces_no_file():
    question = ("tune", ORCHARD, "--vary", "head_start=0..20:10", "--games", 8, "--target")
    Path("orchard-tuned.yaml").write_text("mine")
    found = json.loads(command(*question, "score.p1=25..35", "--json").stdout)
    assert (found["best"], found["metrics"][0]["name"]) == ({"head_start": 20}, "score.p1")
    assert found["metrics"][0]["low"] < found["metrics"][0]["value"] < found["metrics"][0]["high"]
    assert Path("orchard-tuned.yaml").read_text() == "mine"
    assert rulewright.load("orchard-tuned-2.yaml").start(0).scores[0] >= 20

    assert "No value in the range meets the target" in command(*question, "score.p1=90").stdout
    assert len(os.listdir()) == 2
    with pytest.raises(rulewright.RulesError, match="--force"):
        command(*question, "score.p1=90", "--save", "orchard-tuned.yaml")


def test_worth_ranks_the_cards_and_their_names_stay_text():
    result = command(
        "worth", ORCHARD, *NAMED, "--set", "components.tree.fig.worth=9", "--games", 40, "--report", "w.html"
    )
    assert f"“{BOLD}” (tree) is strong" in result.stdout
    assert {("text", BOLD), ("th", BOLD)} <= set(page_at("w.html").texts)


def test_inside_a_pack_tune_saves_among_its_expansions():
    Path("game.yaml").write_text(ORCHARD.read_text())
    command("tune", ".", "--vary", "head_start=0,20", "--games", 8, "--target", "score.p1=25..35")
    assert rulewright.load(".", expansions=["orchard-tuned"]).start(0).scores[0] >= 20


@pytest.mark.slow
@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_every_game_has_a_report(rules):
    assert command("simulate", rules.path, "--games", 3, "--report", "r.html").exit_code == 0
    assert page_at("r.html").tags.count("svg") >= 2


@pytest.mark.slow
def test_a_solo_game_has_its_reports():
    solo = ("origins", "--with", "solo", "--players", 1, "--games", 3, "--report", "r.html")
    assert command("simulate", *solo).exit_code == 0
    assert "1 player" in page_at("r.html").text


@pytest.mark.slow
@pytest.mark.parametrize("line", re.findall(r"(?m)^rulewright (.*)", (ROOT / "docs" / "balance.md").read_text()))
def test_the_examples_in_the_docs_run(line):
    arguments = shlex.split(re.sub(r" --cluster \S+", "", line))
    assert command(*arguments, "--games", 2).exit_code == 0


@pytest.mark.parametrize(
    ("usage", "words"),
    [
        ("compare", "give --with, --set or --given"),
        ("compare --given vp=1 --save x.yaml", "no --set"),
        ("compare --set head_start=1 --bots random,random --players 3", "one for each of the 3 seats"),
        ("simulate --report game.yaml", "ends in .html"),
        ("simulate --rows r.txt", ".csv or .jsonl"),
        ("sweep --vary head_start", "Write PATH=1..5"),
        ("sweep --vary head_start=5..1", "goes upwards"),
        ("sweep --vary head_start=0..999999999999", "at most 64"),
        ("sweep --vary head_start=0..1 --vary head_start=2..3", "two different"),
        ("sweep --vary head_start=0..1 --target scroe=3", "Did you mean `score`"),
        ("sweep --vary head_start=0..1 --target win_rate.p1=50", "from 0 to 1"),
        ("worth --kind tre", "Did you mean `tree`"),
        ("worth --card fgi", "Did you mean `fig`"),
        ("worth --cost prise", "Did you mean `price`"),
        ("simulate --bots gredy", "Did you mean `greedy`"),
        ("simulate --bots expert", "no expert yet"),
        ("tune --vary head_start=0..1 --target taken.fgi=30%", "Did you mean `taken.fig`"),
        ("tune --vary head_start=0..1 --target score=9..3", "goes upwards"),
        ("tune --vary head_start=0..1 --target score=3 --target score=4", "only one for each metric"),
        ("tune --vary head_start=0..1 --vary head_start=2..3 --target score=3", "once"),
    ],
)
def test_wrong_usage_is_explained(usage, words):
    name, *flags = usage.split()
    result = command(name, ORCHARD, *flags)
    assert (result.exit_code, result.stdout, os.listdir()) == (2, "", [])
    assert words in " ".join(result.stderr.split())


def test_a_sheet_is_not_written_into_the_rules():
    command("new", "mine")
    assert command("simulate", "mine", "--rows", "mine/games.csv").exit_code == 2


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--given", "gain 1 vq"], r"--given:1:8: .*`vq`"),
        (["--set", "head_start=1", "--report", "missing/r.html"], "its folder is missing"),
    ],
)
def test_a_fault_is_found_before_any_game_is_played(flags, words):
    with pytest.raises(rulewright.RulesError, match=words):
        command("compare", ORCHARD, "--games", 10**9, *flags)


def test_without_dask_a_cluster_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(rulewright.RulesError, match=r'pip install "\.\[cluster\]"'):
        command("simulate", ORCHARD, "--cluster", "tcp://127.0.0.1:1")


# ---- Games that go wrong


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize(
    "fault",
    [
        "phases.harvest.do=gain 6 / (vp - 7) vp",
        "phases.seasons.turn=roll(6)\nchoose n in 1..3\nlet luck = roll(6)\ngain 6 / (luck - n) vp",
        "phases.setup.do=let luck = roll(6)\ngain 6 / (luck - 1) vp",
    ],
    ids=["at the end", "after chance", "in the setup"],
)
def test_a_failed_game_is_counted_and_saved_and_the_run_goes_on(bot, fault):
    result = command("simulate", ORCHARD, "--set", fault, "--bots", bot, "--games", 30, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["games"], 0 < found["errors"] < 30) == (1, 30, True)
    (save,) = Path("failed-games").iterdir()
    assert f"rulewright replay {save}" in result.stderr
    with pytest.raises(rulewright.RulesError, match="divides by 0"):
        rulewright.resume(save)


def test_a_fault_straight_after_a_choice_is_saved_with_that_choice():
    fault = "phases.seasons.turn=choose n in 0..9\ngain 6 / n vp"
    command("compare", ORCHARD, "--set", fault, "--given", "gain 1 vp", "--games", 20, "--report", "c.html")
    (save,) = Path("failed-games").iterdir()
    assert json.loads(save.read_text())["moves"][-1].endswith(" 0")
    assert "The rules went wrong in" in page_at("c.html").text
    with pytest.raises(rulewright.RulesError, match="divides by 0"):
        rulewright.resume(save)


def test_a_broken_invariant_is_saved_where_it_breaks():
    broken = "invariants.no_card_is_lost=not (top(hand) is king)"
    command("simulate", EXAMPLES / "kuhn-poker", "--check", "--set", broken, "--saves", "kept")
    (save,) = Path("kept").iterdir()
    assert not rulewright.resume(save).over


def test_a_run_in_which_every_game_fails_has_a_report():
    simulation = lab.simulate(find_sources(ORCHARD, (), {"phases.harvest.do": "gain 1 / (vp - vp) vp"}), at_random(2))
    assert "No game was finished" in simulation.page()


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_the_report_so_far(jobs):
    flags = [
        "--bots",
        "random",
        "--games",
        "1000000000",
        "--jobs",
        str(jobs),
        "--report",
        "r.html",
        "--rows",
        "r.jsonl",
        "--json",
    ]
    process = subprocess.Popen(
        [sys.executable, "-m", "rulewright", "simulate", ORCHARD, *flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while process.poll() is None and not any(draft.stat().st_size for draft in Path().glob(".rulewright-*/r.jsonl")):
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=120)
    assert (process.returncode, "Traceback" in err) == (0, False)
    assert json.loads(out)["games"] == len(Path("r.jsonl").read_text().splitlines()) > 0
    assert "Stopped early" in page_at("r.html").text
