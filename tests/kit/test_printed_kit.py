"""The PDF is read back, and measured as a ruler would measure the print."""

import ctypes
import json
import re
from collections import Counter
from dataclasses import dataclass

import pypdfium2
import pytest
from PIL import Image
from pypdfium2 import raw

import rulewright
from card_packs import CARDS, export, write_pack
from packs import ALL_RULES, EXAMPLES, GAMES, ROOT, slow_if
from rulewright.faces import fonts
from rulewright.kit.contents import Contents
from rulewright.kit.imposition import PAPERS
from rulewright.kit.printed_kit import PrintedKit

MM = 25.4 / 72
CUTTING_LINE = (0x9B, 0x96, 0x8C)


@dataclass(frozen=True)
class Box:
    left: float
    bottom: float
    right: float
    top: float

    @property
    def size(self):
        return self.right - self.left, self.top - self.bottom

    def holds(self, other):
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.bottom <= other.bottom
            and other.top <= self.top
        )

    def turned_over(self, page_width):
        return Box(page_width - self.right, self.bottom, page_width - self.left, self.top)


class Page:
    def __init__(self, page):
        self.page, self.width, self.height = page, page.get_width() * MM, page.get_height() * MM
        self._text = page.get_textpage()
        self.text = " ".join(self._text.get_text_range().split())

    def paths(self):
        """The box around each path's points, which for a curve are a little outside it, and its stroke's colour."""
        for path in self.page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            channels, fills, strokes = [ctypes.c_uint() for _ in "rgba"], ctypes.c_int(), ctypes.c_int()
            raw.FPDFPageObj_GetStrokeColor(path, *channels)
            raw.FPDFPath_GetDrawMode(path, fills, strokes)
            yield (
                Box(*(one * MM for one in path.get_bounds())),
                tuple(one.value for one in channels[:3]) * bool(strokes.value),
            )

    def pieces(self):
        return [box for box, colour in self.paths() if colour == CUTTING_LINE]

    def words_in(self, box):
        return "".join(
            self._text.get_text_bounded(box.left / MM, box.bottom / MM, box.right / MM, box.top / MM).split()
        )

    def texts(self):
        """The box of each stretch of text, but for the caption in the margin."""
        found = (
            Box(*(one * MM for one in text.get_bounds())) for text in self.page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
        )
        return [box for box in found if box.right > 6.5]


def read(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def exported(tmp_path, pack, *flags):
    result = export(pack, "--out", tmp_path / "kit.pdf", *flags)
    assert result.exit_code == 0, result.output
    return read((tmp_path / "kit.pdf").read_bytes())


def squeezed(words):
    return "".join(words.split())


QUICK = ("polyominoes", "traders")
CASES = [(rules, "a4" if number % 2 else "letter") for number, rules in enumerate(ALL_RULES)]


@pytest.mark.parametrize("rules", slow_if(lambda rules: rules.name not in QUICK, ALL_RULES))
def test_every_copy_is_printed_at_its_size_over_its_back_with_its_text_inside(rules):
    game = rules.tables()[-1 if rules in GAMES else 0].game
    paper, contents = PAPERS[dict(CASES)[rules]], Contents(game)
    kit = PrintedKit(contents, paper, backs=True)
    pages = read(kit.pdf())
    assert not kit.warnings
    assert {(round(page.width, 1), round(page.height, 1)) for page in pages} == {(paper.width, paper.height)}

    found = Counter()
    for number, sheet in ((number, page.sheet) for number, page in enumerate(kit.pages) if page.sheet):
        front, back, cut = pages[number], pages[number + 1], pages[number].pieces()
        assert number % 2 == 0
        assert len(cut) == len(sheet.placed)
        assert all(Box(6, 6, front.width - 6, front.height - 6).holds(box) for box in cut)
        if not sheet.placed[0].cutout.back:
            assert not back.texts()
            continue
        behind, outlines = [box.turned_over(front.width) for box in cut], [box for box, _ in back.paths()]
        assert all(any(box.holds(text) for box in cut) for text in front.texts())
        assert all(any(box.holds(text) for box in behind) for text in back.texts())
        for box, other, (face, reverse) in zip(
            cut, behind, ((one.cutout.front, one.cutout.back) for one in sheet.placed), strict=True
        ):
            assert sorted(box.size) == pytest.approx(sorted((face.width, face.height)), abs=0.5)
            assert any(
                max(abs(a - b) for a, b in zip(vars(one).values(), vars(other).values(), strict=True)) < 0.5
                for one in outlines
            )
            assert Counter(squeezed(face.name)) <= Counter(front.words_in(box))
            assert Counter(squeezed(reverse.name)) <= Counter(back.words_in(other))
            found[face.name.lower()] += 1

    wanted = Counter()
    for component, copies in game.blank().observe(0).copies().items():
        wanted[component.face_label(next(iter(component.faces), None)).lower()] += copies * contents.is_printed(
            component
        )
        assert contents.is_printed(component) or not (component.text or component.abilities or component.routines)
    assert found == +wanted


def test_a_kit_has_a_cover_cards_player_boards_and_rules(tmp_path):
    pages = exported(tmp_path, write_pack(tmp_path), "--players", 3, "--paper", "letter")
    cover, _, first, first_backs, second, _, boards, _, rules = pages
    for words in "kit for 3 players", "Card 11 63 × 88 mm pages 3 to 5", "Wood about", "Die with 4 sides":  # noqa: RUF001
        assert words in cover.text
    assert [box.size for box in first.pieces() + second.pieces()] == [pytest.approx((63, 88), abs=0.3)] * 11
    assert [(first.text + second.text).count(name) for name in ("Axe", "Saw")] == [4, 7]
    for box in first.pieces():
        assert ("late" in first_backs.words_in(box.turned_over(first.width))) == ("Saw" in first.words_in(box))
    assert boards.text.count("start: 2") == 3
    assert "Fell: Gain wood equal to a roll of a 4-sided die." in rules.text
    assert "Rounds: 3" in rules.text


def test_cut_marks_stand_outside_the_cards_in_line_with_their_edges(tmp_path):
    page = exported(tmp_path, write_pack(tmp_path))[2]
    image, cards = page.page.render(10 * MM).to_pil().convert("L"), page.pieces()

    def is_inked(x, y):
        return (
            image.crop((x * 10 - 3, (page.height - y) * 10 - 3, x * 10 + 3, (page.height - y) * 10 + 3)).getextrema()[0]
            < 128
        )

    top, left = max(box.top for box in cards), min(box.left for box in cards)
    assert all(is_inked(box.right, top + 2) and is_inked(left - 2, box.bottom) for box in cards)
    assert not any(is_inked(box.right - 5, top + 2) for box in cards)


def test_without_backs_both_faces_of_a_piece_are_among_the_fronts(tmp_path):
    text = " ".join(page.text for page in exported(tmp_path, EXAMPLES / "traders", "--no-backs"))
    assert (text.count("Heron (outbound)"), text.count("Heron (homeward)")) == (1, 1)
    assert "· backs" not in text
    assert "· blank" not in text


def test_a_large_board_comes_in_parts_that_add_up_to_it(tmp_path):
    board = "boards: {field: {shape: square, width: 9, height: 7, holds: card}}\ndisplay: {faces: {card: {size: tile}}}"
    pages = [
        page for page in exported(tmp_path, write_pack(tmp_path, more=board), "--no-backs") if "Field (row" in page.text
    ]
    parts = [(page, box) for page in pages for box in page.pieces() if "," in page.words_in(box)]
    assert sum(box.size[0] * box.size[1] for _, box in parts) == pytest.approx((9 * 45 + 6) * (7 * 45 + 15), rel=0.01)
    names = Counter(word for page in pages for word in page.text.split() if len(word) == 3 and word[1] == ",")
    assert names.keys() == {f"{x},{y}" for x in range(1, 10) for y in range(1, 8)}


def test_each_card_has_its_own_picture(tmp_path):
    pack = write_pack(tmp_path, "axe: {}\nsaw: {}", "display: {faces: {card: {picture: '{id}.png'}}}")
    Image.new("RGB", (900, 600), "red").save(pack / "axe.png")
    Image.new("RGBA", (900, 600), (0, 0, 255, 128)).save(pack / "saw.png")
    page = exported(tmp_path, pack)[2]
    image = page.page.render(MM).to_pil().convert("RGB")
    colours = [image.getpixel((box.left + 30, page.height - box.top + 45)) for box in page.pieces()]
    assert colours == [pytest.approx((255, 0, 0), abs=4), pytest.approx((127, 127, 255), abs=4)]


def test_a_tweak_costs_one_page(tmp_path):
    (page,) = exported(tmp_path, write_pack(tmp_path), "--set", "components.card.axe.points=5", "--changed")
    assert (len(page.pieces()), page.text.count("Axe"), page.text.count("Saw")) == (4, 4, 0)


@pytest.mark.parametrize(
    ("setting", "cards", "note"),
    [
        ("components.card.saw.copies=9", 2, ""),
        ("components.card.saw.copies=4", 0, "Take out: 3 of Saw"),
        ("components.card.axe.label=Hatchet", 4, "Take out: 4 of Axe"),
        ("rounds=5", 0, "Rounds: 5"),
        ("actions.fell.do=gain 1 wood", 0, "Rules that differ: fell"),
        ("components.card.saw.when_played=gain 2 coin", 0, "Saw has its old text, but its rule is now: Gain 2 coin."),
    ],
)
def test_what_a_change_leaves_unprinted_is_on_a_slip(tmp_path, setting, cards, note):
    (page,) = exported(tmp_path, write_pack(tmp_path), "--set", setting, "--changed")
    assert len(page.pieces()) == cards + bool(note)
    assert note in page.text


def test_an_expansion_prints_only_its_own_cards_and_with_backs_if_asked(tmp_path):
    (expansion := tmp_path / "more.yaml").write_text(
        "format: 2\nexpansion: {id: more, extends: grove}\ncomponents: {card: {adze: {copies: 2}}}"
    )
    front, back = exported(tmp_path, write_pack(tmp_path), "--with", expansion, "--changed", "--backs")
    assert (len(front.pieces()), front.text.count("Adze"), back.text.count("early")) == (2, 2, 2)


def test_a_change_that_nobody_can_see_writes_nothing(tmp_path):
    result = export(
        write_pack(tmp_path),
        "--out",
        tmp_path / "kit.pdf",
        "--set",
        "components.card.axe.clue=Butler",
        "--changed",
        "--json",
    )
    assert json.loads(result.output) == {"files": [], "pages": 0, "pieces": 0, "warnings": []}
    assert not (tmp_path / "kit.pdf").exists()


def test_words_stay_text_in_any_script_and_secrets_stay_out(tmp_path):
    names = ["<b>(Axe\\)</b> &amp;", "Топор", "Τσεκούρι", "גרזן"]
    cards = "\n".join(f"c{n}: {{label: '{name}', clue: Butler, guilt: culprit}}" for n, name in enumerate(names))
    (write_pack(tmp_path, cards) / "RULES.md").write_text(
        "# Rules\n<script>x</script> [see](http://example.org)\n\n| a | b |\n|-|-|\n| one | two |"
    )
    text = " ".join(page.text for page in exported(tmp_path, tmp_path / "grove"))
    assert all(name in text or name[::-1] in text for name in [*names, "<script>x</script> see", "one two"])
    assert not any(secret in text for secret in ("Butler", "culprit", "example.org"))


@pytest.mark.parametrize("form", ["pdf", "tabletop"])
@pytest.mark.parametrize(
    ("card", "hints", "error"),
    [
        ("{label: 斧頭}", "", "cards.yaml:4:5: error: No font on this machine has the character `斧` (U+65A7)."),
        ("{}", "display: {faces: {axe: {picture: axe.png}}}", "more.yaml:1:34: error: There is no picture `axe.png`"),
    ],
)
def test_a_missing_font_or_picture_is_one_error_and_nothing_is_written(tmp_path, monkeypatch, form, card, hints, error):
    monkeypatch.setattr(fonts, "system_fonts", tuple)
    with pytest.raises(rulewright.RulesError) as raised:
        export(
            write_pack(tmp_path, f"saw: {{copies: 3}}\naxe: {card}", hints), "--format", form, "--out", tmp_path / "out"
        )
    assert len(raised.value.diagnostics) == 1
    assert error in str(raised.value)
    assert hints or "Noto Sans CJK" in str(raised.value)
    assert not (tmp_path / "out").exists()


def test_a_text_that_does_not_fit_is_a_warning_and_is_whole_in_the_rules(tmp_path):
    pack = write_pack(
        tmp_path, f"axe: {{copies: 2, text: {'Rest. ' * 60}Then wake.}}", "display: {faces: {card: {size: token}}}"
    )
    assert "cards.yaml:3:5: warning: This does not fit" in export(pack, "--out", tmp_path / "kit.pdf").output
    pages = read((tmp_path / "kit.pdf").read_bytes())
    assert "…" in pages[2].text
    assert "Then wake." in pages[-1].text


def test_only_an_untouched_kit_is_replaced(tmp_path):
    pack, kit = write_pack(tmp_path), tmp_path / "kit.pdf"
    exported(tmp_path, pack)
    assert "Adze" in exported(tmp_path, write_pack(tmp_path, CARDS + "adze: {}"))[4].text
    for theirs in kit.read_bytes() + b"% a note\n", b"%PDF-1.4 my own":
        kit.write_bytes(theirs)
        with pytest.raises(rulewright.RulesError, match="--force"):
            export(pack, "--out", kit)
        assert kit.read_bytes() == theirs
    assert exported(tmp_path, pack, "--force")


@pytest.mark.parametrize(
    "flags",
    [
        "--out kit.pdf --changed",
        "--out kit.pdf --secrets",
        "--out kit.pdf --seed 2",
        "--out a.html --paper a4",
        "--format tabletop --images-at here",
        "--format tabletop --out kit.pdf",
    ],
)
def test_a_flag_that_would_do_nothing_is_refused(tmp_path, monkeypatch, flags):
    monkeypatch.chdir(tmp_path)
    assert export("solenia", *flags.split()).exit_code == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_the_commands_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(EXAMPLES)
    commands = re.findall(r"(?m)^rulewright export (.*)", (ROOT / "docs" / "kit.md").read_text(encoding="utf-8"))
    assert [export(*command.split()).exit_code for command in commands] == [0] * 4
    assert all((tmp_path / command.split()[-1]).exists() for command in commands)
