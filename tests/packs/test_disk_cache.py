"""The cache makes a second load faster, and changes nothing else."""

import json
import os
import subprocess
import sys
from bisect import bisect
from contextlib import suppress
from dataclasses import is_dataclass
from pathlib import Path

import pytest

import miniatures
import rulewright
from packs import ALL_RULES, FAIR, GAMES, finished_game, slow_if
from rulewright import disk_cache
from rulewright.diagnostics import RulesError, Span
from rulewright.language import lark_parser, parser
from rulewright.model.checked_rules import CheckedRules
from rulewright.packs import merge, pack, schema, sheet_merge, yaml_parser
from rulewright.packs.expansions import Expansion
from rulewright.packs.finder import find_sources

GAME = """\
format: 2
game: {id: tiny, players: 2}
params: {prize: 3}
resources: {coin: {}}
phases:
  game:
    do: |
      for player in players:
        as player: gain prize + 1 coin
scoring: {lines: {coins: coin}}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def tiny(tmp_path):
    (path := tmp_path / "tiny.yaml").write_text(GAME)
    return path


@pytest.fixture
def slow_work(monkeypatch):
    """The names of the slow functions, once for each call."""
    calls = []

    def note(module, name):
        work = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *arguments: calls.append(name) or work(*arguments))

    note(yaml_parser, "parse_yaml")
    note(schema, "schema_errors")
    note(lark_parser, "parse_tree")
    note(sheet_merge, "sheet_tree")
    return calls


def as_in_a_new_process():
    for remembering in (disk_cache._opened, merge._read, sheet_merge._read, Expansion.read, parser._tree):
        remembering.cache_clear()
    pack._VALIDATED.clear()


def scores(path, **options):
    as_in_a_new_process()
    return list(rulewright.load(path, **options).start(0).scores)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def spelled_out(part):
    """A tree of nodes, as something that compares by value."""
    if is_dataclass(part) and not isinstance(part, Span):
        return type(part), spelled_out(vars(part))
    if isinstance(part, dict):
        return [(key, spelled_out(value)) for key, value in part.items()]
    return tuple(map(spelled_out, part)) if isinstance(part, tuple) else part


@pytest.mark.parametrize("rules", slow_if(lambda rules: rules not in GAMES, ALL_RULES))
def test_a_second_load_skips_the_slow_work_and_gives_the_same_trees_and_game(rules, folder, slow_work, monkeypatch):
    parse, parsed = parser._parse, []
    monkeypatch.setattr(parser, "_parse", lambda *arguments: parsed.append(tree := parse(*arguments)) or tree)

    def loaded():
        as_in_a_new_process()
        parsed.clear()
        slow_work.clear()
        game = rulewright.load(rules.path, expansions=rules.expansions)
        trees = spelled_out((game.model.pack.tree, *parsed))
        return trees, [str(line) for line in finished_game(game, 1).log()]

    cold = loaded()
    assert set(slow_work) >= {"parse_yaml", "schema_errors", "parse_tree"}
    assert loaded() == cold
    # A pack that is a single file is read once more, to see whether it is an expansion.
    assert slow_work == ["parse_yaml"] * rules.path.is_file()


@pytest.mark.parametrize("topic", sorted(miniatures.FOLDER.iterdir()), ids=lambda path: path.name)
def test_a_second_load_finds_the_same_mistakes(topic, folder):
    def mistakes_in(sources):
        as_in_a_new_process()
        try:
            CheckedRules(sources)
        except RulesError as error:
            return error.diagnostics
        return []

    for path in sorted(topic.glob("*.yaml")):
        sources = miniatures.sources_of(path, path.read_text(encoding="utf-8"))
        assert mistakes_in(sources) == mistakes_in(sources), path
    assert contents(folder)


def test_a_second_play_imports_no_library_that_only_reading_needs(folder):
    """With this seed the expert moves first."""
    command = [sys.executable, "-X", "importtime", "-m", "rulewright", "play", "solenia", "--seed", "1"]
    cold, warm = (subprocess.run(command, input="", capture_output=True, encoding="utf-8", check=True) for _ in "12")
    assert warm.stdout == cold.stdout
    slow = {"jsonschema", "lark", "matplotlib", "networkx", "numpy", "pydantic", "scipy", "starlette", "yaml"}
    imported = [{line.rpartition("|")[2].strip() for line in run.stderr.splitlines()} & slow for run in (cold, warm)]
    assert imported == [{"jsonschema", "lark", "yaml"}, set()]


def test_an_edit_is_seen_and_only_what_it_changed_is_parsed(folder, tiny, slow_work):
    assert scores(tiny) == [4, 4]
    tiny.write_text("# A line that moves the rest down.\n" + GAME.replace("+ 1", "+ 2"))
    slow_work.clear()
    assert scores(tiny) == [5, 5]
    assert slow_work.count("parse_tree") == 1


def test_a_sheet_is_read_again_when_it_or_what_it_means_has_changed(folder, tmp_path, slow_work):
    def read(type_, cells, sheets="{}"):
        (tmp_path / "game.yaml").write_text(f"{GAME}kinds: {{card: {{fields: {{mark: {type_}}}}}}}\nsheets: {sheets}\n")
        (tmp_path / "card.csv").write_text(cells)
        as_in_a_new_process()
        slow_work.clear()
        game = pack.valid_pack(find_sources(tmp_path))
        return game.tree.at("components", "card", "ace").text_at("mark"), len(game.remarks), "sheet_tree" in slow_work

    assert [read("text", "id,mark\nace,+2") for _ in "12"] == [("+2", 0, True), ("+2", 0, False)]
    assert read("number", "id,mark\nace,+2") == ("2", 0, True)
    assert read("number", "id,mark\nace,+3") == ("3", 0, True)
    assert read("number", "id,mark\nace,+3", "{card: {columns: {mark: none}}}") == ("", 0, True)
    assert [read("number", "id,mark,artist\nace,3,Ann") for _ in "12"] == [("3", 1, True)] * 2


def test_an_edit_deep_in_a_chain_of_definitions_loads_as_it_does_without_the_cache(folder, tiny):
    def is_sound(links, last):
        chain = "".join(f"  link_{number}: link_{number + 1} + 1\n" for number in range(links))
        tiny.write_text(f"{GAME}values:\n{chain}  link_{links}: coin + {last}\n")
        as_in_a_new_process()
        with suppress(RulesError):
            return bool(CheckedRules(find_sources(tiny)))
        return False

    longest = bisect(range(1000), False, key=lambda links: not is_sound(links, 1)) - 1
    assert 50 < longest < 999
    assert is_sound(longest, 1)
    lark_parser._lark.cache_clear()
    assert is_sound(longest, 2)


def test_a_setting_is_checked_though_the_game_was_valid_without_it(folder, tiny):
    assert scores(tiny) == [4, 4]
    assert scores(tiny, params={"prize": 7}) == [8, 8]
    with pytest.raises(RulesError, match="seen_by"):
        scores(tiny, params={"resources.coin.seen_by": "all of us"})


def test_what_is_kept_is_json_under_a_checksum(folder):
    as_in_a_new_process()
    rulewright.load(FAIR)
    entries = [line for content in contents(folder).values() for line in content.splitlines()[1:]]
    assert {type(json.loads(entry.partition(b" ")[2])) for entry in entries} == {list, bool}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: content[:65],
        lambda content: content.replace(b'"1"', b'"9"').replace(b'"3"', b'"9"'),
        lambda content: bytes(range(256)),
        lambda content: b"[" * 100_000,
    ],
)
def test_a_damaged_file_is_ignored_and_written_anew(folder, tiny, spoil):
    scores(tiny)
    sound = contents(folder)
    for name, content in sound.items():
        assert spoil(content) != content
        (folder / name).write_bytes(spoil(content))
    assert scores(tiny) == [4, 4]
    assert contents(folder) == sound


def test_the_files_of_another_version_are_not_read_even_under_our_names(folder, tiny, slow_work, monkeypatch):
    scores(tiny)
    theirs, cold = contents(folder), slow_work.copy()
    monkeypatch.setattr(disk_cache, "_version", lambda: "another")
    scores(tiny)
    for content in theirs.values():
        for name in contents(folder).keys() - theirs.keys():
            (folder / name).write_bytes(content)
        slow_work.clear()
        assert scores(tiny) == [4, 4]
        assert slow_work == cold


def test_the_version_covers_the_grammar_and_the_readers():
    top = Path(disk_cache.__file__).parent
    covered = {path.name for pattern in disk_cache._OUR_CODE for path in top.glob(pattern)}
    assert covered >= {"grammar.lark", "lark_parser.py", "yaml_parser.py", "yaml_reader.py", "schema.py", "limits.py"}


def test_a_file_in_place_of_the_folder_is_left_alone(folder, tiny):
    folder.write_text("mine")
    assert scores(tiny) == [4, 4]
    assert folder.read_text() == "mine"


def test_a_folder_in_place_of_a_file_is_left_alone(folder, tiny):
    scores(tiny)
    for path in (paths := sorted(folder.iterdir())):
        path.unlink()
        path.mkdir()
    assert scores(tiny) == [4, 4]
    assert sorted(folder.iterdir()) == paths


def test_a_cache_that_cannot_be_written_is_still_read(folder, tiny, slow_work, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError

    scores(tiny)
    before = contents(folder)
    for name in ("utime", "replace"):
        monkeypatch.setattr(os, name, refuse)
    tiny.write_text(GAME.replace("+ 1", "+ 2"))
    slow_work.clear()
    assert scores(tiny) == [5, 5]
    assert slow_work.count("parse_tree") == 1
    assert contents(folder) == before


def test_it_can_be_switched_off(tiny, slow_work, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", "off")
    monkeypatch.chdir(tiny.parent)
    scores(tiny)
    slow_work.clear()
    scores(tiny)
    assert "parse_tree" in slow_work
    assert os.listdir() == [tiny.name]


def test_later_loads_in_a_process_such_as_mutants_write_nothing(folder, tiny):
    scores(tiny)
    before = contents(folder)
    tiny.write_text(GAME.replace("+ 1", "+ 2"))
    assert list(rulewright.load(tiny).start(0).scores) == [5, 5]
    assert contents(folder) == before


def test_a_pack_that_is_edited_again_and_again_takes_no_more_than_twice_its_room(folder, tiny):
    sizes = []
    for bonus in range(10, 40):
        tiny.write_text(GAME.replace("+ 1", f"+ {bonus}"))
        scores(tiny)
        sizes.append(sum(map(len, contents(folder).values())))
    assert max(sizes) <= 2 * sizes[0]


@pytest.mark.parametrize(("limit", "most"), [("MOST_FILES", 4), ("MOST_BYTES", 5_000)])
def test_the_folder_is_bounded_and_only_our_files_are_deleted(folder, tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(disk_cache, limit, most)
    folder.mkdir()
    (folder / "notes.txt").write_text("mine")
    for number in range(8):
        (path := tmp_path / f"{number}.yaml").write_text(GAME)
        scores(path)
    files = contents(folder)
    assert files.pop("notes.txt") == b"mine"
    assert 0 < (len(files) if limit == "MOST_FILES" else sum(map(len, files.values()))) <= most
