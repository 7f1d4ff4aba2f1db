"""Loading packs from real files: sheets, encodings, merging, links, settings, limits, and mangled packs."""

import codecs
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

import rulewright
from rulewright import RulesError
from rulewright.diagnostics import limits
from rulewright.packs.finder import find_sources

ROOT = Path(__file__).parents[2]
GAME = """\
format: 2
game: {id: shop, title: Café, players: 1}
params: {bonus: 0, cheap: false, sizes: [1]}
resources: {wood: {}}
kinds:
  card:
    active_in: [deck]
    fields: {cost: bundle, vp: {type: number, default: 0}, rare: {type: truth, default: false}, use: effect}
zones: {deck: {per: player, contains: card}}
phases:
  game:
    do: |
      for card in deck: card.use
scoring:
  lines:
    cards: sum(card.vp + 100 * card.cost.wood for card in deck) + 1000 * count(deck where it.rare) + wood
    extra: bonus + sum(sizes) - (10 if cheap else 1)
"""
SHEET = "id,cost,vp,rare\naxe,2 wood,3,false\nsaw,1 wood,,true\n"
SHEET_SCORE = 1303


@pytest.fixture
def pack(tmp_path):
    def write(files=(), game=GAME):
        for name, content in {"game.yaml": game, **dict(files)}.items():
            path = tmp_path / "shop" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "shop"

    return write


def score(folder, **params):
    return rulewright.load(folder, params=params).start(0).scores[0]


def errors(folder, **params):
    with pytest.raises(RulesError) as caught:
        rulewright.load(folder, params=params)
    return caught.value.diagnostics


def only_error(folder, **params):
    """As `FILE:LINE:COLUMN MESSAGE HINT`."""
    (found,) = errors(folder, **params)
    return f"{Path(found.file).name}:{found.line}:{found.column} {found.message} {found.hint}"


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET,
        SHEET.rstrip(),
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        SHEET.replace(",", " , "),
        SHEET.replace("\n", "\r\n"),
        SHEET.replace("\n", ",,\n"),
        SHEET.replace("\n", "\n,,,\n\n"),
        SHEET.replace("true", "TRUE").replace("id,cost", "ID,Cost"),
        SHEET.replace("2 wood", '"1 wood, 1 wood"'),
        SHEET.replace("2 wood", "2\u00a0wood"),
        "sep=;\n" + SHEET.replace(",", ";"),
        "Cards, second printing;;;\n\n" + SHEET.replace(",", ";"),
        codecs.BOM_UTF8 + SHEET.encode(),
        SHEET.encode("utf-16"),
        SHEET.encode("utf-16-le"),
        SHEET.encode("utf-16-be"),
        SHEET.encode("utf-32"),
        SHEET.replace("rare", "rare,Notes").replace("false", "false,Too strong?"),
        SHEET.replace(",3,", ",3.0,"),
        SHEET.replace(",3,", ",3.00E+00,"),
        SHEET.replace(",3,", ",\uff13,"),
        SHEET.replace(",", ";").replace(";3;", ";3,00;"),
        "Cards,second printing,,\n" + SHEET,
        "".join(f",{line}  \n" for line in SHEET.split("\n")),
    ],
)
def test_a_sheet_is_read_as_spreadsheets_save_it(pack, sheet):
    assert score(pack({"card.csv": sheet})) == SHEET_SCORE


def test_a_cell_may_hold_an_effect_or_part_of_an_ability(pack):
    sheet = 'id,cost,use,ability.after,ability.do\naxe,0,"gain 1 wood\nif true:\n  gain 2 wood",game,gain 10 wood\n'
    assert score(pack({"cards/card.tools.csv": sheet})) == 13


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("id,cost\naxe,2 wod\n", "card.csv:2:7 There is no resource named `wod`"),
        ('id,text,cost\naxe,"Two\nlines, ""quoted""", "2 wod"\n', "card.csv:3:24 There is no resource named `wod`"),
        ('id,cost,use\naxe,0,"pass\ngain 1 wod"\n', "card.csv:3:8 There is no resource named `wod`"),
        ("id,cost,pv\naxe,0,1\n", "card.csv:1:9 `card` has no field named `pv`. Did you mean `vp`?"),
        ("id,cost\naxe,\n", "card.csv:2:1 `axe` needs `cost`"),
        ("id,cost\naxe,1 wood, 1 wood\n", "card.csv:2:13 This cell is in a column that has no name"),
        ("id,cost\naxe,0\naxe,1 wood\n", "card.csv:3:1 `axe` is given twice"),
        ("id,cost,cost\naxe,0,0\n", "card.csv:1:9 There are two columns for `cost`"),
        ("id,cost\n,0\n", "card.csv:2:1 This row has no id"),
        ("tool,cost\naxe,0\n", "card.csv:1:1 The first row of a sheet names its columns"),
        ('id,cost\naxe,"0\nsaw,0\n', "card.csv:2:1 A double quote in this row is not closed"),
        ("id,cost,vp\naxe,0,1.5\n", "card.csv:2:7 This cell needs a whole number, but has `1.5`. The rules have no fr"),
        ("id,cost,vp\naxe,0,#REF!\n", "card.csv:2:7 This cell holds a spreadsheet's error"),
        ("id,cost,vp\naxe,0,3\nTotal,0,5\n", "card.csv:3:1 This row seems to sum up the others"),
        (
            "id,cost,vp\naxe,0,(3)\n",
            "card.csv:2:7 This cell needs a whole number, but has `(3)`. A spreadsheet may mean",
        ),
        (
            "id,cost,vp\naxe,0,3.00E+04\n",
            "card.csv:2:7 This cell needs a whole number, but has `3.00E+04`. This is sci",
        ),
        (
            "id;cost;vp\naxe;0;1.000\n",
            "card.csv:2:7 This cell needs a whole number, but has `1.000`. If these are thou",
        ),
        ("id;cost;vp\naxe;0;1,200\n", "card.csv:2:7 This cell needs a whole number, but has `1,200`"),
        ("id,cost,ability,ability.after\naxe,0,x,game\n", "card.csv:1:9 `ability.after` is a part of `ability`"),
    ],
)
def test_a_mistake_in_a_sheet_is_reported_at_its_cell(pack, sheet, expected):
    assert only_error(pack({"card.csv": sheet})).startswith(expected)


def test_a_row_with_a_label_is_a_component_whatever_its_id(pack):
    assert score(pack({"card.csv": "id,label,cost,use\ntotal,Total War,0,gain 3 wood\n"})) == 3


def test_a_sheet_is_named_for_its_kind(pack):
    assert "no kind named `crad`. Did you mean `card`?" in only_error(pack({"crad.csv": SHEET}))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    ],
    ids=["BOM", "CRLF", "CR", "UTF-16", "UTF-16 BE"],
)
def test_neither_meaning_nor_positions_depend_on_how_a_file_was_saved(pack, saved):
    assert score(pack({"card.csv": SHEET}, saved(GAME))) == SHEET_SCORE
    assert only_error(pack(game=saved(GAME.replace("card.use", "card.ues")))).startswith("game.yaml:13:30 ")


@pytest.mark.parametrize("label", ["Café", "Größe \u2013 l\u2019été", "¿Año?", "5 €", "\u201cBig\u201d axe"])
def test_a_sheet_in_windows_1252_is_refused_at_its_first_accent_with_the_cause_and_the_fix(pack, label):
    sheet = f"id;cost;label\r\naxe;0;{label}\r\n"
    column = 7 + next(at for at, letter in enumerate(label) if not letter.isascii())
    error = only_error(pack({"card.csv": sheet.encode("cp1252")}))
    assert re.match(f"card.csv:2:{column} This file is not saved as UTF-8.*Windows-1252.*`CSV UTF-8`", error)
    assert score(pack({"card.csv": sheet.encode("utf-8-sig")})) == 0


@pytest.mark.parametrize(
    "title",
    [
        "Кафе".encode("cp1251"),
        "Καφές".encode("cp1253"),
        "Złoto".encode("cp1250"),
        "Café".encode("mac-roman"),
        "喫茶店".encode("shift-jis"),
        "Café".encode() + "Café".encode("cp1252"),
    ],
)
def test_another_encoding_is_reported_and_not_guessed(pack, title):
    game = GAME.encode().replace("Café".encode(), title)
    assert re.match(r"game.yaml:2:\d+ This file is not saved as UTF-8", only_error(pack(game=game)))


def test_names_may_be_in_any_script(pack):
    folder = pack({"card.tsv": "id\tcost\tvp\nляп\t0\t2\n斧\t0\t3\n"}, GAME.replace("wood", "bûche"))
    assert score(folder) == 5


def test_a_workbook_and_a_misnamed_game_are_told_as_such(pack):
    folder = pack({"card.csv": b"PK\x03\x04\x14\x00\x00\x00\xb7\x9d"})
    assert "This is a workbook" in only_error(folder)
    (folder / "game.yaml").rename(folder / "game.yaml.txt")
    assert "Rename `game.yaml.txt`" in only_error(folder)


def test_a_control_character_is_reported_and_not_echoed(pack):
    (found,) = errors(pack(game=GAME.replace("Café", "Caf\x1b[2J")))
    assert (found.line, found.column) == (2, 28)
    assert "\x1b" not in str(found)


def test_columns_count_characters_and_not_bytes(pack):
    files = {"more.yaml": "actions: {chop: {label: Äxte 🪓, do: gain 1 wod}}"}
    assert only_error(pack(files)).startswith("more.yaml:1:44 ")


def test_files_are_merged_by_id(pack):
    files = {
        "a.yaml": "components: {card: {axe: {cost: 2 wood, vp: 3}}}",
        "deep/b.yml": "format: 2\ncomponents: {card: {saw: {cost: 1 wood, rare: true}}}",
        "empty.yaml": "# Nothing yet.\n",
        ".hidden/c.yaml": "[",
        "~$card.csv": "a spreadsheet's lock file",
        "notes.txt": "[",
    }
    assert score(pack(files)) == SHEET_SCORE


def test_an_id_in_two_files_is_reported_with_both_places(pack):
    (found,) = errors(pack({"more.yaml": "\nparams: {bonus: 1}"}))
    assert found.message == "`bonus` is defined twice."
    assert [(Path(span.file.name).name, span.line) for span in (found.span, found.related[0][1])] == [
        ("more.yaml", 2),
        ("game.yaml", 3),
    ]


def test_an_unreadable_file_hides_no_errors_elsewhere_and_causes_none(pack):
    files = {"a.yaml": "values: {size: 1", "b.yaml": "values: {area: size * size, other: wod}"}
    assert [(Path(found.file).name, found.code) for found in errors(pack(files))] == [
        ("a.yaml", "yaml"),
        ("b.yaml", "unknown-name"),
    ]


def test_a_link_out_of_the_pack_is_refused_unread(pack, tmp_path):
    (tmp_path / "outside.yaml").write_text("private: words")
    folder = pack()
    (folder / "more.yaml").symlink_to(tmp_path / "outside.yaml")
    (found,) = errors(folder)
    assert found.code == "outside-pack"
    assert "private" not in str(found)


def test_a_linked_folder_outside_the_pack_is_refused(pack, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "card.csv").write_text(SHEET)
    folder = pack()
    (folder / "cards").symlink_to(tmp_path / "outside")
    assert [found.code for found in errors(folder)] == ["outside-pack"]


def test_links_within_the_pack_and_to_it_are_followed(pack, tmp_path):
    folder = pack({"cards.txt": SHEET})
    (folder / "card.csv").symlink_to("cards.txt")
    (tmp_path / "shortcut").symlink_to(folder)
    assert score(tmp_path / "shortcut") == SHEET_SCORE


@pytest.mark.parametrize("target", ["nowhere.txt", "more.yaml"], ids=["dangling", "circular"])
def test_a_broken_link_is_reported(pack, target):
    folder = pack()
    (folder / "more.yaml").symlink_to(target)
    assert only_error(folder).startswith("more.yaml:")


@pytest.mark.parametrize(
    ("params", "change"),
    [
        ({"bonus": 5}, 5),
        ({"bonus": "2 * player_count"}, 2),
        ({"bonus": -5}, -5),
        ({"cheap": True}, -9),
        ({"sizes": [2, 3]}, 4),
        ({"sizes": []}, -1),
        ({"components.card.axe.vp": 5}, 2),
        ({"components.card.saw.vp": 5}, 5),
        ({"components.card.axe.cost": "2 wood, 1 wood"}, 100),
    ],
)
def test_a_setting_changes_one_value(pack, params, change):
    assert score(pack({"card.csv": SHEET}), **params) == SHEET_SCORE + change


@pytest.mark.parametrize(
    ("params", "expected"),
    [
        ({"bonsu": 1}, "There is no param named `bonsu`. Did you mean `bonus`?"),
        ({"bonus": True}, "but a number is needed"),
        ({"bonus": 1.5}, "only whole numbers"),
        ({"bonus": ""}, "empty"),
        ({"sizes": "[1"}, "is not closed"),
        ({"components.card.ax.vp": 1}, "has nothing named `ax`. Did you mean `axe`?"),
        ({"components.card.axe.pv": 1}, "has no field named `pv`"),
    ],
)
def test_a_wrong_setting_is_blamed_and_not_the_pack(pack, params, expected):
    found = only_error(pack({"card.csv": SHEET}), **params)
    assert found.startswith("--set")
    assert expected in found


def test_the_size_of_a_file_is_capped(pack):
    folder = pack({"card.csv": SHEET, "more.yaml": "#" * limits.FILE_BYTES})
    assert score(folder) == SHEET_SCORE
    assert "larger than the limit" in only_error(pack({"more.yaml": "#" * (limits.FILE_BYTES + 1)}))


def test_the_number_of_files_is_capped(pack):
    assert "at most 500 files" in only_error(pack({f"{n}.yaml": "" for n in range(limits.PACK_FILES)}))


def test_the_size_of_a_save_is_capped(tmp_path):
    with (tmp_path / "save.json").open("wb") as stream:
        stream.truncate(limits.SAVE_BYTES + 1)
    with pytest.raises(RulesError, match="larger than the limit"):
        rulewright.resume(tmp_path / "save.json")


@pytest.mark.parametrize("game", ["", "just words", "- a list", "format: 2"])
def test_a_file_that_is_no_game_is_reported(pack, game):
    assert {Path(found.file).name for found in errors(pack(game=game))} == {"game.yaml"}


def test_a_missing_pack_is_reported(tmp_path):
    assert "no such game or folder" in only_error(tmp_path / "nowhere")
    assert "game.yaml" in only_error(tmp_path)


# ---- Mangled packs

TOKEN = re.compile(r"\w+|[^\w\s]")
ODD_TOKENS = ["none", "0", "-1", "[]", "{}", "me", "it", "self", "true", '""', "box", ":", ",", "(", "|", "#", "99999"]


def mangled(text, rng):
    """The text with one slip. Most put another of the file's own words in place of one, to get past the parser."""
    lines = text.split("\n")
    at = rng.choice([number for number, line in enumerate(lines) if TOKEN.search(line.partition("#")[0])] or [0])
    line, other = lines[at], rng.choice(lines)
    words = [match.span() for match in re.finditer(r"\w+", line)] or [(0, 0)]
    start, end = rng.choice(words)
    lines[at] = rng.choice(
        [
            *(line[:start] + rng.choice(re.findall(r"\w+", text) or [""]) + line[end:] for _ in range(5)),
            *(line[:start] + rng.choice(ODD_TOKENS) + line[end:] for _ in range(2)),
            line[:start] + line[end:],
            line[:end],
            line.partition(": ")[0] + ": " + other.partition(": ")[2],
            line[: len(line) - len(line.lstrip())] + other.lstrip(),
            rng.choice(["", f"  {line}", line[2:], f"{line}\n{line}"]),
        ]
    )
    return "\n".join(lines)


def outcome_of_mangling(sources, seed):
    rng = random.Random(seed)
    files = list(sources.base.rules)
    at = rng.randrange(len(files))
    files[at] = (files[at][0], mangled(files[at][1], rng))
    try:
        state = rulewright.Game(replace(sources, base=replace(sources.base, rules=tuple(files))), None).start(seed)
        for _ in range(30):
            if not state.over:
                state.apply(rng.choice(state.decision.options).id)
    except RulesError as error:
        return "refused" if error.diagnostics and str(error) else "refused without a word"
    return "played"


@pytest.mark.parametrize(
    "path",
    sorted([*ROOT.glob("examples/*/game.yaml"), *ROOT.glob("rules/*/game.yaml")]),
    ids=lambda path: path.parent.name,
)
def test_a_mangled_pack_is_refused_or_plays(path):
    sources = find_sources(path)
    # A large pack is slow to load, so it gets fewer tries.
    tries = max(60_000 // sum(len(text) for _, text in sources.base.rules), 3)
    assert {outcome_of_mangling(sources, seed) for seed in range(tries)} <= {"refused", "played"}
