"""A drawing as SVG. It has no script, style sheet or link, and all of a pack's words are escaped."""

import base64
import zlib
from collections.abc import Iterable
from html import escape
from typing import assert_never

from rulewright.diagnostics import printable
from rulewright.faces import fonts
from rulewright.faces.drawing import Drawing, Group, Item, Picture, Shape, Text, number
from rulewright.faces.pictures import as_jpeg

_DOTS_PER_INCH = 200
_FAMILIES = "'DejaVu Sans Condensed', 'DejaVu Sans', Tahoma, Verdana, sans-serif"


def svg(drawing: Drawing) -> str:
    """One `<svg>` element, to put in a page or to use as an image. Its `viewBox` is in millimetres."""
    width, height = number(drawing.width), number(drawing.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}mm" height="{height}mm" '
        f'role="img" aria-label="{_escaped(drawing.words)}" font-family="{_FAMILIES}" stroke-linejoin="round">'
        f"{_items(drawing.items)}</svg>"
    )


def _escaped(text: str) -> str:
    return escape(printable(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd"))


def _items(items: Iterable[Item]) -> str:
    return "".join(map(_item, items))


def _item(item: Item) -> str:
    match item:
        case Shape():
            stroke = f' stroke="{item.stroke}" stroke-width="{number(item.width)}"' if item.stroke else ""
            dashes = f' stroke-dasharray="{number(item.dash)}"' if item.dash else ""
            return f'<path d="{item.path}" fill="{item.fill or "none"}"{stroke}{dashes}/>'
        case Text() if item.font.file and not item.font.is_standard:  # a font that the browser may not have
            unit = item.size / fonts.loaded(item.font.file).face.upem
            return "".join(
                f'<path transform="matrix({unit:.7f} 0 0 {-unit:.7f} {number(item.x + glyph.x * item.size)} '
                f'{number(item.y - glyph.y * item.size)})" d="{fonts.outline(item.font.file, glyph.id)}" '
                f'fill="{item.colour}"/>'
                for glyph in fonts.shaped(item.text, item.font, item.is_right_to_left)[0]
            )
        case Text():
            # The browser may have another font, so the words are held to the width that was measured.
            style = ' font-weight="bold"' * item.font.is_bold + ' font-style="italic"' * item.font.is_italic
            style += ' direction="rtl" text-anchor="end"' * item.is_right_to_left
            return (
                f'<text x="{number(item.x)}" y="{number(item.y)}" font-size="{number(item.size)}" fill="{item.colour}" '
                f'textLength="{number(item.width)}" lengthAdjust="spacingAndGlyphs"{style}>'
                f"{_escaped(item.text).replace(' ', chr(0xA0))}</text>"
            )
        case Picture():
            data = base64.b64encode(as_jpeg(item, _DOTS_PER_INCH)).decode()
            return (
                f'<image x="{number(item.x)}" y="{number(item.y)}" width="{number(item.width)}" '
                f'height="{number(item.height)}" preserveAspectRatio="none" href="data:image/jpeg;base64,{data}"/>'
            )
        case Group():
            inner = _items(item.items)
            if item.clip:  # named after its path, so that two in one page are the same or differ in name
                name = f"clip-{zlib.crc32(item.clip.encode()):08x}"
                inner = (
                    f'<clipPath id="{name}"><path d="{item.clip}"/></clipPath><g clip-path="url(#{name})">{inner}</g>'
                )
            steps = [f"translate({number(item.x)} {number(item.y)})"] * bool(item.x or item.y)
            steps += [f"rotate({number(item.degrees)})"] * bool(item.degrees)
            steps += [f"scale({item.scale:.5f})"] * (item.scale != 1)
            return f'<g transform="{" ".join(steps)}">{inner}</g>' if steps and inner else inner
    assert_never(item)
