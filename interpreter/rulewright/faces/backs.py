"""Lays out the back that the pieces of a deck share."""

from rulewright.faces.content import Content
from rulewright.faces.drawing import PAPER, Drawing, Group, Item, Shape, dark, ink_on, line, pale, rectangle
from rulewright.faces.fronts import border_of
from rulewright.faces.sizes import Size
from rulewright.faces.text import Sign, Typesetter, Words, bold, joined


def back(setter: Typesetter, content: Content, size: Size, game: str) -> Drawing:
    """A light lattice, which spares ink, under a plate with the name of the deck."""
    border, colour = border_of(size) * 1.3, content.colour
    frame, items = size.outline(border, border * 0.7), list[Item]([Shape(size.outline(), PAPER)])
    if content.picture:
        items.append(Group((content.picture.filling(0, 0, size.width, size.height),), clip=frame))
    else:
        step, middle, reach = max(3, min(size.width, size.height) / 10), size.width / 2, size.height / 2
        count = int((middle + reach) / step) + 1
        lattice = "".join(
            line((middle + n * step - slant, 0), (middle + n * step + slant, size.height))
            for n in range(-count, count + 1)
            for slant in (reach, -reach)
        )
        items += [
            Shape(frame, pale(colour, 0.72)),
            Group((Shape(lattice, None, pale(colour, 0.35), 0.25),), clip=frame),
        ]
    items.append(Shape(frame, None, dark(colour), 0.5))
    facts = joined((fact.in_line for fact in content.facts["middle"]), "\n")
    if content.title or facts:
        width, height = (size.width * 0.68, size.height * 0.6) if size.form == "rectangle" else size.box
        largest, ink, pad = min(5.5, width / 6), ink_on(colour), min(width, height) * 0.07
        inner = width - 2 * pad
        blocks = [
            setter.fitted([Words(content.title, is_bold=True)], largest, inner, height * 0.45, colour=ink),
            setter.fitted(bold(facts), largest * 0.85, inner, height * 0.4, colour=ink),
        ]
        if size.is_card:
            blocks.append(setter.fitted([Words(game)], largest * 0.45, inner, height * 0.14, colour=ink))
        side = min(width * 0.3, height - 2 * pad - sum(block.height for block in blocks))
        side = side if isinstance(content.emblem, Sign) and side > 3 else 0
        tall = sum(block.height for block in blocks) + side + 2 * pad
        x, y = (size.width - width) / 2, (size.height - tall) / 2
        items.append(Shape(rectangle(x, y, width, tall, pad), colour, dark(colour), 0.35))
        if side and isinstance(content.emblem, Sign):
            items.append(setter.sign(content.emblem, (size.width - side * 0.9) / 2, y + pad, side * 0.9))
        y += pad + side
        for block in blocks:
            items.append(block.at(x + pad, y))
            y += block.height
    return Drawing(size.width, size.height, size.form, size.outline(), tuple(items), content.words)
