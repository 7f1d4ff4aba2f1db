"""`upgrade` changes nothing in a file but the format and the new keys."""

import json
import stat

import pytest
import yaml

from rulewright import RulesError
from rulewright.cli.upgrade_command import upgrade
from rulewright.packs.migration import upgrading
from running import run

# What the upgrade adds stands between < and >.
GAME = """\
# Le marché
format: 1  # of the pack
game: {id: market, title: "Marché", players: 2}

resources:
  gold: {label: Écus, max: 5<, soft_bounds: true>}   # a small purse
  wood:< {soft_bounds: true}>
  stone:
      max: 3<
      soft_bounds: true>

kinds:
  card:<
    interchangeable: true>
    # Only in the yard.
    active_in:
      - yard

components:
  card:
    well:
      ability:
        after: work  # of any sort<
        other_than_this: true
        fixed_order: true>
        do: |
          gain 1 wood

          # and rest
zones:
  yard: {
    per: player,
    contains: card,
  }
procedures:
  work: |
    gold += 1
    wood -= 1
    stone = 4
phases: {game: {do: work}}"""
SHEET = """\
Cards of the market
id;text;ability.after;<ability.other_than_this;ability.fixed_order;>ability.do
mill;"Two
lines; and a ""quote""\";work;<true;true;> "gain 1 gold"

hedge
fence;;;<;;>
"""


def before(text):
    return "".join(part.partition("<")[0] for part in text.split(">"))


def after(text):
    return text.replace("<", "").replace(">", "").replace("format: 1", "format: 2")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def market(tmp_path):
    (tmp_path / "game.yaml").write_text(before(GAME), encoding="utf-8")
    (tmp_path / "card.csv").write_text(before(SHEET), encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [("", "utf-8", "\n"), ("\ufeff", "utf-8", "\r\n"), ("\ufeff", "utf-16-be", "\r\n"), ("", "utf-16-le", "\r")],
)
def test_comments_layout_line_ends_and_encoding_stay(tmp_path, mark, encoding, line_end):
    def saved(version):
        files = {"game.yaml": GAME, "card.csv": SHEET}
        return {name: (mark + version(text)).replace("\n", line_end).encode(encoding) for name, text in files.items()}

    for name, data in saved(before).items():
        (tmp_path / name).write_bytes(data)
    upgrade.callback(str(tmp_path), as_json=False)
    assert contents(tmp_path) == saved(after)


def test_it_explains_each_key_and_a_second_run_changes_nothing(market):
    (market / "card.csv").chmod(0o640)
    first = run("upgrade", ".", cwd=market)
    assert first.status == 0
    assert "soft_bounds: true\n`min` and `max` bind only `gain`, `pay` and `lose`" in first.out
    assert "3 in game.yaml" in first.out
    assert stat.S_IMODE((market / "card.csv").stat().st_mode) == 0o640
    upgraded = contents(market)
    assert run("upgrade", market, "--json").json == {"changed": [], "added": []}
    assert contents(market) == upgraded


def test_the_json_names_the_files_and_the_keys(market):
    result = run("upgrade", ".", "--json", cwd=market).json
    assert result["changed"] == ["card.csv", "game.yaml"]
    assert {"key": "fixed_order", "path": "components.card.mill.ability", "file": "card.csv"} in result["added"]


def test_each_file_that_gives_the_format_is_changed(market):
    (market / "more.yaml").write_text('format: "1"\n')
    upgrade.callback(str(market), as_json=False)
    assert (market / "more.yaml").read_text() == 'format: "2"\n'


def test_a_pack_with_an_error_is_refused(market):
    (market / "more.yaml").write_text("values: {a: glod}\n")
    written, result = contents(market), run("upgrade", market)
    assert result.status == 1
    assert "more.yaml:1:13" in result.err
    assert contents(market) == written


def test_a_failure_leaves_every_file_as_it_was(market, monkeypatch):
    def refusing_the_second(path):
        attempts.append(path)
        return atomic_write(path if len(attempts) != 2 else path / "locked")

    written, attempts, atomic_write = contents(market), [], upgrading.atomic_write
    monkeypatch.setattr(upgrading, "atomic_write", refusing_the_second)
    with pytest.raises(RulesError, match="cannot be written"):
        upgrade.callback(str(market), as_json=False)
    assert len(attempts) == 3
    assert contents(market) == written


RULE = {"format": 1, "expansion": {"id": "boom", "extends": "helios"}, "procedures": {"boom": "mana -= 9"}}


@pytest.mark.parametrize(
    "text",
    [yaml.dump(RULE), yaml.dump(RULE).strip(), f"---\n{yaml.dump(RULE)}...\n", json.dumps(RULE, indent=1)],
    ids=["block", "no last line end", "document marks", "flow"],
)
def test_an_expansion_patches_what_it_sets_in_its_game(tmp_path, text):
    (path := tmp_path / "boom.yaml").write_text(text)
    upgrade.callback(str(path), as_json=False)
    assert yaml.safe_load(path.read_text()) == RULE | {"format": 2, "patch": {"resources.mana.soft_bounds": True}}
