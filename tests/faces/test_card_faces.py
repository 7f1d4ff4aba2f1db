"""What a face says, where it says it, and what it never says."""

from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

import rulewright
from card_packs import CARDS, load_pack
from packs import EXAMPLES, slow_if
from rulewright.faces import ICONS, Faces, fonts, pictures, svg
from rulewright.faces.drawing import Group, Picture, Shape, Text, corners_in, texts_in
from rulewright.faces.text import Typesetter, Words
from rulewright.packs.schema_keys import schema_at


def faces_of(tmp_path, cards=CARDS, more=""):
    return Faces(load_pack(tmp_path, cards, more).model)


def front(faces, name, **how):
    return faces.front(faces.model.components[name], **how)


def placed(items, x=0, y=0, scale=1):
    """Each item that is no group, with the origin and the scale of the group that it is in."""
    for item in items:
        if isinstance(item, Group):
            yield from placed(item.items, x + item.x * scale, y + item.y * scale, scale * item.scale)
        else:
            yield item, x, y, scale


def boxes(drawing):
    """By text: its left, top, right and bottom."""
    return [
        (
            one.text,
            x + one.x * by,
            y + (one.y - one.size * 0.76) * by,
            x + (one.x + one.width) * by,
            y + (one.y + one.size * 0.2) * by,
        )
        for one, x, y, by in placed(drawing.items)
        if isinstance(one, Text)
    ]


def test_with_no_hints_a_card_has_its_name_cost_numbers_and_rule(tmp_path):
    axe = front(faces_of(tmp_path), "axe")
    assert (axe.width, axe.height) == (63, 88)
    assert axe.words == "Axe\ncost 2 wood 1 coin; early; points 3\nWhen played: Gain 2 wood."
    paths = [item.path for item, *_ in placed(axe.items) if isinstance(item, Shape)]
    assert (paths.count(ICONS["coin"]), paths.count(ICONS["disc"])) == (
        1,
        2,
    )  # wood has no icon, and is in the rule too


def test_a_text_takes_the_place_of_the_rule(tmp_path):
    assert front(faces_of(tmp_path), "saw").words == "Saw\ncost 1 wood; late\nGain 1 coin."


def test_fields_go_where_the_pack_puts_them(tmp_path):
    hints = "display: {faces: {card: {size: mini, corner: [points], bottom: [cost], omit: [era]}}}"
    axe = front(faces_of(tmp_path, more=hints), "axe")
    tops = {text.strip(): top for text, _, top, _, _ in boxes(axe)}
    assert (axe.width, axe.height) == (44, 63)
    assert tops["points"] < tops["Card"] < tops["When played:"] < tops["cost"]
    assert "early" not in axe.words


def test_a_secret_changes_nothing_on_either_side(tmp_path):
    hints = "display: {tints: {culprit: red}, icons: {culprit: skull}}"
    sides = []
    for secrets in "", ", clue: The butler, guilt: culprit, trap: lose 9 wood, stand_in: [clue]":
        faces = faces_of(tmp_path, f"axe: {{points: 1{secrets}}}", hints)
        sides.append(faces.sides(faces.model.components["axe"], None, True))
    assert sides[0] == sides[1]


@pytest.mark.parametrize(
    ("hint", "line"),
    [
        ("card: {corner: [clue]}", "`clue` is secret, so it cannot show on a face."),
        ("card: {picture: '{guilt}.png'}", "`guilt` is secret, so it cannot show on a face."),
        ("card: {top: [eras]}", "There is no field of `card` named `eras`."),
        ("crad: {size: mini}", "There is no kind, component or board named `crad`."),
        ("axe: {size: mini}", "All the pieces of a kind have one `size`"),
        ("card: {back: {colour: reddish}}", "There is no colour named `reddish`."),
        ("card: {size: pokr}", "poker"),
        ("card: {size: [63, 900]}", "250"),
    ],
)
def test_a_wrong_hint_is_an_error_at_its_line(tmp_path, hint, line):
    with pytest.raises(rulewright.RulesError) as error:
        load_pack(tmp_path, more=f"display:\n  faces:\n    {hint}\n")
    (found,) = error.value.diagnostics
    assert found.line == 3
    assert line in str(found)


def test_a_back_shows_only_what_a_hidden_piece_does(tmp_path):
    game = load_pack(tmp_path, CARDS + "adze: {points: 9}")
    faces, table = Faces(game.model), game.start(1).observe(1)
    axe, saw, adze = (faces.sides(one, None, True)[0][1] for one in game.model.components.values())
    hidden = (piece for piece in table.pieces() if table.component(piece) is None)
    assert {faces.back(table.kind(piece), table.printed(piece)) for piece in hidden} == {axe, saw}
    assert (axe.words, saw.words) == ("Card\nearly", "Card\nlate")
    assert adze == axe


def test_stand_ins_are_marked(tmp_path):
    faces = faces_of(tmp_path, "axe: {points: 3, stand_in: [points]}\nsaw: {stand_in: true}\nadze: {}")
    assert front(faces, "axe").words.endswith("points 3†\n† stand-in: points")
    assert "† stand-in" in [text.text for text in texts_in(front(faces, "saw").items)]
    assert "†" not in front(faces, "adze").words


SIZES = ["token", "[28, 28]", "poker", "mini", "tile", "hex", "[10, 10]", "[120, 12]", "[30, 200]"]


@pytest.mark.parametrize("size", slow_if(lambda size: size not in SIZES[:2], SIZES))
def test_text_of_any_length_stays_on_its_piece(tmp_path, size):
    cost = "9 wood, 9 coin or 8 wood, 8 coin or 7 wood, 7 coin or 123456789 wood"
    cards = "\n".join(
        f"c{n}: {{label: {'Name ' * (n // 8 + 1)}, cost: '{cost}', stand_in: true, text: {'Gain 2 wood. ' * n}}}"
        for n in (1, 12, 400)
    )
    faces = faces_of(tmp_path, cards, f"display: {{faces: {{card: {{size: {size}}}}}}}")
    for component in faces.model.components.values():
        ((face, back),) = faces.sides(component, 1, True)
        for text, left, top, right, bottom in boxes(face) + boxes(back):
            assert 0 < left < right < face.width, text
            assert 0 < top < bottom < face.height, text
        printed = sum(text.text.count("Gain") for text in texts_in(face.items))
        assert face.is_cut_short or printed == component.text.count("Gain")
    assert face.is_cut_short


def test_a_longer_text_gets_smaller_type(tmp_path):
    faces = faces_of(tmp_path, f"short: {{text: Rest.}}\nlong: {{text: {'Rest. ' * 200}}}")
    short, long = (
        {text.size for text in texts_in(front(faces, name).items) if "Rest" in text.text} for name in ("short", "long")
    )
    assert max(long) < min(short)
    assert not front(faces, "long").is_cut_short


def test_markup_in_a_name_stays_text_in_svg(tmp_path):
    name = '</text><script>x</script>&"'
    root = ElementTree.fromstring(
        svg(front(faces_of(tmp_path, f"axe: {{label: '{name}', text: \"a\\x01\\uffff\"}}"), "axe"))
    )
    assert {one.tag.partition("}")[2] for one in root.iter()} == {"svg", "g", "path", "text", "clipPath"}
    assert name in "".join(root.itertext())
    assert root.get("aria-label").startswith(name)


def test_right_to_left_text_starts_at_the_right_and_keeps_its_numbers_in_order():
    block = Typesetter().block([Words("אחד 12 שניים abc def")], 3, 100)
    texts = sorted(texts_in(block.items), key=lambda text: text.x)
    assert [(one.text.strip(), one.is_right_to_left) for one in texts] == [
        ("abc def", False),
        ("שניים", True),
        ("12", False),
        ("אחד", True),
    ]
    assert texts[-1].x + texts[-1].width == pytest.approx(100)


def test_arabic_letters_are_joined():
    alone, joined = ({glyph.id for glyph in fonts.shaped(text, fonts.standard(), True)[0]} for text in ("ب", "ببب"))
    assert len(joined) == 3
    assert not alone & joined


def test_a_script_without_spaces_breaks_between_its_characters():
    block = Typesetter().block([Words("金貨を得る。" * 4)], 1, 5.5)
    lines = ["".join(text.text for text in texts_in([line])) for line in block.items]
    assert len(lines) > 4
    assert not block.breaks_a_word
    assert not any(line.startswith("。") for line in lines)


def test_a_font_in_the_pack_supplies_what_the_standard_one_lacks(tmp_path):
    builder, pen = FontBuilder(1000), TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    builder.setupGlyphOrder([".notdef", "sword"])
    builder.setupCharacterMap({ord("剣"): "sword"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "sword": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "sword": (900, 0)})
    builder.setupHorizontalHeader()
    (folder := tmp_path / "grove" / "fonts").mkdir(parents=True)
    builder.save(folder / "own.ttf")
    (folder / "damaged.ttf").write_text("This is no font.")
    axe = front(faces_of(tmp_path, "axe: {text: 剣}"), "axe")
    (sword,) = (one for one in texts_in(axe.items) if one.text == "剣")
    assert "M0.0 0.0 500.0 700.0 900.0 0.0" in svg(axe)
    assert (sword.font.file.name, sword.width) == ("own.ttf", pytest.approx(0.9 * sword.size))


def test_a_picture_is_named_by_a_field_and_the_field_is_not_printed(tmp_path):
    faces = faces_of(tmp_path, "axe: {art: axe.png}\nsaw: {}", "display: {faces: {card: {picture: '{art}'}}}")
    Image.new("RGB", (40, 30), "red").save(tmp_path / "grove" / "axe.png")
    axe, saw = (
        [item for item, *_ in placed(front(faces, name).items) if isinstance(item, Picture)] for name in ("axe", "saw")
    )
    assert ([one.file.name for one in axe], saw, faces.report.diagnostics) == (["axe.png"], [], [])
    assert "png" not in front(faces, "axe").words
    assert 'href="data:image/jpeg;base64,' in svg(front(faces, "axe"))


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("ax.png", "missing-file"),
        ("../out.png", "outside-pack"),
        ("link.png", "outside-pack"),
        ("game.yaml", "unreadable-file"),
        ("cut.png", "unreadable-file"),
        ("huge.png", "limit"),
    ],
)
def test_a_picture_that_cannot_be_used_is_an_error_where_it_is_named(tmp_path, monkeypatch, name, code):
    faces = faces_of(tmp_path, f"saw: {{}}\naxe: {{art: {name}}}", "display: {faces: {card: {picture: '{art}'}}}")
    monkeypatch.setattr(pictures, "MOST_PIXELS", 10_000)
    Image.effect_noise((90, 90), 50).save(tmp_path / "out.png")
    Image.new("1", (101, 100)).save(tmp_path / "grove" / "huge.png")
    (tmp_path / "grove" / "link.png").symlink_to(tmp_path / "out.png")
    (tmp_path / "grove" / "cut.png").write_bytes((tmp_path / "out.png").read_bytes()[:900])
    assert "<image" not in svg(front(faces, "axe"))
    assert [(one.code, one.file[-10:], one.line) for one in faces.report.diagnostics] == [(code, "cards.yaml", 4)]


def test_a_shape_is_as_large_as_its_cells_and_its_back_is_its_mirror_image():
    faces = Faces(rulewright.load(EXAMPLES / "polyominoes").model)
    for component in faces.model.components.values():
        ((face, back),) = faces.sides(component, None, True)
        xs, ys = zip(*component.poses[0].cells, strict=True)
        assert (face.width, face.height) == pytest.approx((20 * len(set(xs)), 20 * len(set(ys))))
        corners = [
            {(round(x), round(y)) for cell in corners_in(side.outline) for x, y in cell} for side in (face, back)
        ]
        assert corners[0] == {(round(face.width) - x, y) for x, y in corners[1]}


def test_the_schema_lists_the_icons_that_there_are():
    assert set(schema_at(("display", "icons", "*"))["enum"]) == set(ICONS)
