"""Saving edits into the files of the designer's own game."""

import random
import re

import pytest

import rulewright
import test_web_workshop
from packs import EXAMPLES, RULES
from rulewright.web.workshop.yaml_text import YamlText
from test_web_workshop import GAME, HUT, MILL, files_in, write_game

folder, pack, serve, page = (getattr(test_web_workshop, name) for name in ("folder", "pack", "serve", "page"))

TEXT = """\
# The top.

cards:  # Beside a heading.
  # About the hut.
  hut:   {cost: 1,  worth: "2"}   # cheap
  mill:
    cost: 2   # dear
    do: |  # two steps
      pay 1  # in the effect
      gain 2

  # About the barn.
  barn: pass
steps:
  - one  # first
  - two
tags: [
  a,  # the a
  b
]
# The end.
"""


def changed(text, path, value):
    content = part = (file := YamlText(text)).content()
    *steps, key = path.split(".")
    for step in steps:
        part = part[step]
    part.pop(key) if value is None else part.update({key: value(part[key]) if callable(value) else value})
    new = file.saying(content)
    assert repr(YamlText(new).content()).replace("\\n'", "'") == repr(content).replace("\\n'", "'")  # `|` stays
    return new


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("cards.hut.cost", "2 a, 1 b", "cost: 1, ", 'cost: "2 a, 1 b", '),
        ("cards.hut.cost", None, "cost: 1,  ", ""),
        ("cards.hut.more", ["x"], '"2"}', '"2", more: [x]}'),
        ("cards.mill.cost", "a: b", "cost: 2 ", 'cost: "a: b" '),
        ("cards.mill.cost", "a\nb\n", "2   # dear\n", "|  # dear\n      a\n      b\n"),
        ("cards.mill.do", "pay 3\n", "pay 1  # in the effect\n      gain 2", "pay 3"),
        ("cards.mill.more", "1", "      gain 2\n", "      gain 2\n    more: 1\n"),
        ("cards.barn", None, "  barn: pass\n", ""),
        ("cards.barn", {"do": "pass", "when": "x"}, "barn: pass", "barn: {do: pass, when: x}"),
        ("cards.shed", {"cost": "1"}, "barn: pass\n", "barn: pass\n\n  shed: {cost: 1}\n"),
        (
            "cards.hut.do",
            "a\nb\n",
            '   {cost: 1,  worth: "2"}   # cheap\n',
            "  # cheap\n    cost: 1\n    worth: 2\n    do: |\n      a\n      b\n",
        ),
        ("steps", ["two", "new", "one"], "  - one  # first\n  - two\n", "  - two\n  - new\n  - one  # first\n"),
        ("steps", [], "\n  - one  # first\n  - two\n", " []  # first\n"),
        ("tags", ["a", "b", "c"], "  b\n", "  b,\n  c\n"),
        ("more", {"a": {"b": "c"}}, "]\n#", "]\n\nmore:\n  a: {b: c}\n#"),
    ],
)
def test_only_the_text_of_what_changes_is_touched(path, value, old, new):
    assert TEXT.count(old) == 1
    assert changed(TEXT, path, value) == TEXT.replace(old, new)


def test_an_entry_that_moves_takes_its_comments_along():
    new = changed(TEXT, "cards", lambda cards: {name: cards[name] for name in ("hut", "barn", "mill")})
    assert "# cheap\n  # About the barn.\n  barn: pass\n\n  mill:" in new
    assert sorted(new.split("\n")) == sorted(TEXT.split("\n"))


def paths_in(content):
    for key, value in content.items() if isinstance(content, dict) else ():
        if "." not in key:
            yield from (key, *(f"{key}.{inner}" for inner in paths_in(value)))


@pytest.mark.slow
def test_any_value_of_any_real_file_can_be_changed_and_no_line_of_comment_is_lost():
    dice, values = random.Random(1), ["1", "a, b: c", "a\n  b\n", " a\nb\n", {}, ["x"], {"do": "a\nb\n"}, None]
    files = [path for top in (RULES, EXAMPLES) for path in sorted(top.rglob("*.yaml")) if "scenarios" not in path.parts]
    assert len(files) > 50
    for text in (path.read_text(encoding="utf-8") for path in files):
        content = (file := YamlText(text)).content()
        assert file.saying(content) == text
        comments = {line for line in re.findall(r"(?m)^ *(#.*)", text) if line not in str(content)}
        for path in dice.choices(list(paths_in(content)), k=4):
            new = changed(text, path, value := dice.choice(values))
            assert value is None or all(line in new or "'" in line for line in comments), path


# ---- Through the workshop


def test_edits_go_into_the_file_that_has_them_and_the_rest_stays(serve, pack):
    more = "# More.\r\nparams:\r\n  bonus: 1  # keep\r\n"
    (pack / "more.yaml").write_bytes(more.encode("utf-8-sig"))
    page = serve(pack)
    page.edit(HUT, worth="4")
    page.edit("actions.work", do="gain wage + bonus coin")
    page.edit("params.bonus", help="A tip.")
    page.edit("params.tax", value="2")
    page.edit("zones.spare", holds="card")
    page.post("edit", path="components.card.mill", remove=True)
    assert page.post("save_own")["files"] == ["game.yaml", "more.yaml"]
    expected = re.sub(r"(?s)    mill:.*?zones:", "zones:", GAME).replace("worth: 1", "worth: 4")
    expected = expected.replace("gain wage", "gain wage + bonus").replace(
        "actions:\n", "  spare: {holds: card}\nactions:\n"
    )
    assert (pack / "game.yaml").read_text() == expected
    more = more.replace("1  # keep", "{value: 1, help: A tip.}  # keep\r\n  tax: 2")
    assert (pack / "more.yaml").read_bytes() == more.encode("utf-8-sig")
    edits = page.get("edits")
    assert (edits["changes"], edits["baselines"]) == ([], ["the rules before the last save"])


def test_what_was_changed_outside_meanwhile_is_kept(page, pack):
    was = page.form(HUT)
    page.edit(MILL, worth="5")
    outside = GAME.replace("hut: {cost: 1 coin", "# Dearer now.\n    hut: {cost: 7 coin")
    page.reloaded(pack / "game.yaml", outside)
    page.post("edit", path=HUT, form=was | {"copies": "9"}, was=was)  # from a page that has not heard of it
    (pack / "game.yaml").write_text(outside := outside.replace("rounds: 6", "rounds: 8"))
    page.post("save_own")
    expected = outside.replace("worth: 1, copies: 6", "worth: 1, copies: 9").replace("worth: 2", "worth: 5")
    assert (pack / "game.yaml").read_text() == expected


def test_a_value_that_was_changed_in_both_places_is_replaced_only_on_request(page, serve, pack):
    page.edit(HUT, worth="5")
    (pack / "game.yaml").write_text(outside := GAME.replace("worth: 1", "worth: 7"))
    page = serve(pack)
    page.edit(HUT, copies="3")
    assert [one["path"] for one in page.get("edits")["changes"] if one["isOvertaken"]] == [f"{HUT}.worth"]
    assert f"{HUT}.worth" in page.post("save_own", 409)["error"]
    assert (pack / "game.yaml").read_text() == outside
    page.post("save_own", replace=True)
    assert "worth: 5, copies: 3" in (pack / "game.yaml").read_text()


def test_files_with_a_mistake_are_not_written_over(page, pack):
    page.edit(HUT, worth="5")
    (pack / "game.yaml").write_text(broken := GAME + "params: [")
    page.post("save_own", 409)
    assert (pack / "game.yaml").read_text() == broken


def test_what_belongs_to_an_expansion_stays_out_of_the_game(page, pack):
    page.edit("params.wage", value="3")
    page.edit("resources.gem")
    page.post("save", name="raise")
    for path, fields in {"params.wage": {"value": "4"}, HUT: {"cost": "1 gem"}}.items():
        page.edit(path, **fields)
        assert "expansion" in page.post("save_own", 409)["error"]
        page.post("revert")
    assert (pack / "game.yaml").read_text() == GAME
    page.edit(HUT, worth="2")
    page.post("save_own")
    assert (pack / "game.yaml").read_text() == GAME.replace("worth: 1", "worth: 2")


def test_a_setting_and_a_file_of_stand_ins_leave_no_trace(serve, pack):
    (pack / "more.yaml").write_text("stand_in: true\nparams: {bonus: 1}\n")
    page = serve(pack, [], {"rounds": 2})
    page.edit("params.tax", value="2")
    assert page.post("save_own")["files"] == ["game.yaml"]
    assert [rulewright.load(pack).model.names[name].value for name in ("rounds", "tax")] == [6, 2]


def test_one_of_a_file_of_stand_ins_is_marked_as_real(serve, pack):
    (pack / "more.yaml").write_text("stand_in: true\nparams: {bonus: 1, tax: 2}\n")
    (page := serve(pack)).edit("params.tax", stand_in="")
    page.post("save_own")
    assert (pack / "more.yaml").read_text() == "params: {bonus: {value: 1, stand_in: true}, tax: {value: 2}}\n"


def test_a_game_in_the_older_format_gets_only_expansions(serve, pack):
    (pack / "game.yaml").write_text(GAME.replace("format: 2", "format: 1"))
    before, page = files_in(pack), serve(pack)
    page.edit(HUT, worth="5")
    assert "upgrade" in page.post("save_own", 403)["error"]
    assert files_in(pack) == before


def test_a_game_outside_the_folder_is_written_only_if_the_command_line_names_it(serve, tmp_path):
    outside = write_game(tmp_path / "market")
    before, page = files_in(outside), serve(outside)
    page.edit(HUT, worth="5")
    assert page.post("save_own", 403)["error"] == page.get("rules")["whyNotOwn"]
    assert files_in(outside) == before
    page.studio.folder.named_game = outside
    assert page.post("save_own")["files"] == ["game.yaml"]


def test_a_bundled_game_is_not_ones_own_for_being_named(serve):
    page = serve("helios")
    page.studio.folder.named_game = RULES / "helios"
    assert "read-only" in page.get("rules")["whyNotOwn"]
