"""Writes drawings as the pages of a PDF, and makes images of them."""

import cmath
import io
import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, assert_never

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from rulewright.faces import fonts
from rulewright.faces.drawing import Drawing, Group, Item, Picture, Point, Shape, Text, number
from rulewright.faces.pictures import as_jpeg

rl_config.useA85 = 0  # streams stay binary, which is smaller and much quicker to write

_DOTS_PER_INCH = 300
_PAINTS = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}


class _Operators(BasePen):  # type: ignore[misc]
    """Gathers a path as PDF writes it. The base class turns arcs and quadratic curves into cubic ones."""

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.steps.append(" ".join([*(number(one) for point in points for one in point), operator]))

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self._add("c", *points)

    def _closePath(self) -> None:  # noqa: N802
        self._add("h")


class _Jpeg(ImageReader):  # type: ignore[misc]
    """ReportLab embeds a JPEG as it is, but decodes it to tell it from other images. Its bytes do that as well."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self._jpeg, self._dataA = data, None

    def getRGBData(self) -> bytes:  # noqa: N802
        return self._jpeg


@lru_cache(maxsize=20_000)
def _operators(path: str) -> str:
    parse_path(path, pen := _Operators())
    return " ".join(pen.steps)


@cache
def _rgb(colour: str) -> str:
    return " ".join(number(channel / 255) for channel in bytes.fromhex(colour[1:]))


@cache
def _registered(file: Path) -> str:
    registerFont(TTFont(file.stem, file, shapable=False))
    return file.stem


def pdf_of(
    pages: Sequence[Drawing], title: str = "", keywords: str = "", bookmarks: Iterable[tuple[int, str]] = ()
) -> bytes:
    """The same drawings give the same bytes. A bookmark is the index of a page, and a name."""
    standard = fonts.standard().file
    assert standard is not None
    canvas = Canvas(None, pageCompression=1, invariant=1, initialFontName=_registered(standard))
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Rulewright")
    canvas.setKeywords(keywords)
    canvas.setViewerPreference("PrintScaling", "None")
    names = dict(bookmarks)
    for index, page in enumerate(pages):
        canvas.setPageSize((page.width * mm, page.height * mm))
        if index in names:
            canvas.bookmarkPage(str(index))
            canvas.addOutlineEntry(names[index], str(index))
        canvas.transform(mm, 0, 0, -mm, 0, page.height * mm)
        canvas.setLineJoin(1)
        _draw(canvas, page.items)
        canvas.showPage()
    return bytes(canvas.getpdfdata())


def _draw(canvas: Any, items: Iterable[Item]) -> None:
    for item in items:
        match item:
            case Shape():
                settings = [f"{_rgb(item.fill)} rg"] if item.fill else []
                if item.stroke:
                    dashes = number(item.dash) if item.dash else ""
                    settings.append(f"{_rgb(item.stroke)} RG {number(item.width)} w [{dashes}] 0 d")
                canvas.addLiteral(
                    " ".join([*settings, _operators(item.path), _PAINTS[bool(item.fill), bool(item.stroke)]])
                )
            case Text():
                _write(canvas, item)
            case Picture():
                canvas.saveState()
                canvas.transform(1, 0, 0, -1, item.x, item.y + item.height)
                canvas.drawImage(_Jpeg(as_jpeg(item, _DOTS_PER_INCH)), 0, 0, item.width, item.height)
                canvas.restoreState()
            case Group() if item == Group(item.items):
                _draw(canvas, item.items)
            case Group():
                turn = cmath.rect(item.scale, math.radians(item.degrees))
                matrix = turn.real, turn.imag, -turn.imag, turn.real, item.x, item.y
                canvas.addLiteral(f"q {' '.join(f'{one:.5f}' for one in matrix)} cm")
                if item.clip:
                    canvas.addLiteral(f"{_operators(item.clip)} W n")
                _draw(canvas, item.items)
                canvas.addLiteral("Q")
            case _:
                assert_never(item)


def _write(canvas: Any, text: Text) -> None:
    """Text that needs shaping, or another font, is drawn as outlines, with its characters attached for searching."""
    if (file := text.font.file) is None:
        return
    canvas.addLiteral(f"{_rgb(text.colour)} rg")
    if fonts.is_simple(text.text, text.font) and not text.is_right_to_left:
        words = canvas.beginText()
        words.setFont(_registered(file), 1)
        words.setTextTransform(text.size * text.font.narrowing, 0, 0, -text.size, text.x, text.y)
        words.textOut(text.text)
        canvas.drawText(words)
        return
    unit = text.size / fonts.loaded(file).face.upem
    for glyph in fonts.shaped(text.text, text.font, text.is_right_to_left)[0]:
        if path := fonts.outline(file, glyph.id):
            at = f"{number(text.x + glyph.x * text.size)} {number(text.y - glyph.y * text.size)}"
            canvas.addLiteral(f"q {unit * text.font.narrowing:.7f} 0 0 {-unit:.7f} {at} cm {_operators(path)} f Q")
    standard = fonts.standard()
    assert standard.file is not None
    canvas.addLiteral(f"q /Span <</ActualText <feff{text.text.encode('utf-16-be').hex()}>>> BDC")
    unseen = canvas.beginText()
    unseen.setFont(_registered(standard.file), 1)
    unseen.setTextRenderMode(3)
    unseen.setTextTransform(
        text.width / fonts.shaped("X", standard)[1] * standard.narrowing, 0, 0, -text.size, text.x, text.y
    )
    unseen.textOut("X")
    canvas.drawText(unseen)
    canvas.addLiteral("EMC Q")


def image_of(drawing: Drawing, width: int, height: int) -> Image:
    """On white, at so many pixels."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf_of([drawing])) as document:
        # `render` has one scale for both ways, and a sheet must have just so many pixels in each.
        page, bitmap = document[0], pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        image: Image = bitmap.to_pil()
    return image
