"""The face of a tile with sides, or of a piece that covers several cells."""

from dataclasses import replace

from rulewright.faces.content import STAND_IN, Content
from rulewright.faces.drawing import INK, PAPER, Drawing, Group, Item, Shape, pale, polygon, rectangle
from rulewright.faces.fronts import SMALLEST_TYPE
from rulewright.faces.palette import Palette
from rulewright.faces.sizes import Size
from rulewright.faces.text import LEADING, Run, Typesetter, Words, joined
from rulewright.model.figures import Figure
from rulewright.sheets.figure_drawing import corners_of, picture_of


def figure_face(setter: Typesetter, palette: Palette, content: Content, figure: Figure, cell: Size) -> Drawing:
    picture = picture_of(figure, content.colour, palette.colour)
    scale, (left, top, across, down) = cell.width / picture.cell[0], picture.box
    x, y = -left * scale, -top * scale
    cells = (corners_of(figure.grid, *one) for one in figure.pose.cells)
    outline = "".join(polygon((x + a * scale, y + b * scale) for a, b in corners) for corners in cells)
    shapes: list[Item] = []
    for one in picture.strokes:
        fill, stroke = (None if colour == "none" else colour for colour in (one.fill, one.colour))
        if stroke and len(stroke) > len(INK):  # a faint line between cells
            stroke = pale(content.colour, 0.5)
        shapes.append(Shape(one.path, fill, stroke, one.width, 3 * (one.dashes != "none")))
    for letter in picture.letters:
        block = setter.block([Words(letter.text, is_bold=True)], 8, 20, "centre")
        shapes.append(block.at(letter.x - 10, letter.y - block.height / 2))
    plate, is_cut_short = _plate(setter, content, cell, x, y, is_in_corner=picture.is_tile and cell.form != "hex")
    items = (Group((Group(tuple(shapes), x, y, scale),), clip=outline), *plate)
    form = cell.form if len(figure.pose.cells) == 1 else "figure"
    words = f"{content.words}\n{picture.words}"
    return Drawing(across * scale, down * scale, form, outline, items, words, (x, y), is_cut_short)


def _plate(
    setter: Typesetter, content: Content, cell: Size, x: float, y: float, is_in_corner: bool
) -> tuple[list[Item], bool]:
    """The name and the values, on white. On a square tile they keep to a corner if they can, clear of the trails."""
    title: list[Run] = [
        *filter(None, [content.seat]),
        Words(content.title + STAND_IN * bool(content.stand_in), is_bold=True),
    ]
    facts = [fact.in_line for slot in content.facts.values() for fact in slot]
    runs = joined([title, *facts, *content.rules], "\n")
    boxes = [(cell.width * 0.27, cell.height * 0.27)] * is_in_corner + [(cell.box[0] - 1, cell.box[1] - 1)]
    tries = [(size, *box) for box in boxes for size in (2.6, 2.3, 2, 1.8, SMALLEST_TYPE)]
    for size, width, height in tries:
        block = setter.block(runs, size, width, "centre")
        if block.height <= height and not block.breaks_a_word:
            break
    if block.height > height:
        block = setter.block(runs, size, width, "centre", most_lines=int(height / size / LEADING))
    if is_in_corner and (width, height) == boxes[0]:
        x, y = 1.4 + block.width / 2, 1.2 + block.height / 2
    plate = rectangle(x - block.width / 2 - 0.5, y - block.height / 2 - 0.3, block.width + 1, block.height + 0.6, 0.8)
    return [Shape(plate, PAPER), block.at(x - width / 2, y - block.height / 2)], block.is_cut_short


def underside(face: Drawing, colour: str) -> Drawing:
    """The blank back of a shape, given the face that it would show if it could be flipped."""
    return replace(face, items=(Shape(face.outline, pale(colour)),), words="", is_cut_short=False)
