"""Finds a font for each character, and measures and shapes text with HarfBuzz.

The type is DejaVu Sans, which comes with matplotlib. What it lacks is taken from the pack's `fonts`, or the system's.
"""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

NARROWING = 0.9
"""DejaVu Sans is wide, and is set at this share of its width."""
_SUFFIXES = (".ttf", ".otf", ".ttc")
_ODD_CUTS = ("italic", "oblique", "mono", "serif", "thin", "light", "black", "medium", "semi", "extra", "condensed")
_EAST_ASIAN = ("Han", "Hiragana", "Katakana", "Hangul", "Bopomofo")


@dataclass(frozen=True)
class Font:
    file: Path | None
    """None if no font here has the characters. A browser may still have one."""
    is_bold: bool = False
    is_italic: bool = False

    @property
    def is_standard(self) -> bool:
        return self.file is not None and self.file.parent == _standard_folder()

    @property
    def narrowing(self) -> float:
        return NARROWING if self.is_standard else 1


class Glyph(NamedTuple):
    """In ems, from the left end of the baseline, with `y` upwards."""

    id: int
    x: float
    y: float


@cache
def _standard_folder() -> Path:
    spec = find_spec("matplotlib")  # slow to import
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"


@cache
def standard(is_bold: bool = False, is_italic: bool = False) -> Font:
    cut = "Bold" * is_bold + "Oblique" * is_italic
    return Font(_standard_folder() / f"DejaVuSans{'-' * bool(cut)}{cut}.ttf", is_bold, is_italic)


@lru_cache(maxsize=256)
def loaded(file: Path) -> Any:
    """As HarfBuzz has it. A file that is no font has no glyphs."""
    try:
        return hb.Font(hb.Face(hb.Blob.from_file_path(file)))
    except hb.HarfBuzzError:
        return hb.Font(hb.Face(b""))


def fonts_in(folders: Iterable[Path]) -> tuple[Path, ...]:
    """Those in the `fonts` of each pack, without links that lead out of it."""
    return tuple(
        file
        for folder in folders
        for file in sorted((folder / "fonts").glob("*"))
        if file.suffix.lower() in _SUFFIXES and file.is_file() and file.resolve().is_relative_to(folder.resolve())
    )


@cache
def system_fonts() -> tuple[Path, ...]:
    from matplotlib.font_manager import findSystemFonts  # slow to import

    return tuple(sorted(map(Path, findSystemFonts())))


def has(file: Path, character: str) -> bool:
    """A glyph that is a bitmap, as colour emoji are, does not count."""
    font = loaded(file)
    if not (glyph := font.get_nominal_glyph(ord(character))):
        return False
    return character.isspace() or bool(outline(file, glyph))


@lru_cache(maxsize=20_000)
def outline(file: Path, glyph: int) -> str:
    """As an SVG path, in the font's own units."""
    from fontTools.pens.svgPathPen import SVGPathPen

    loaded(file).draw_glyph_with_pen(glyph, pen := SVGPathPen(None))
    return str(pen.getCommands())


@lru_cache(maxsize=64)
def _candidates(own: tuple[Path, ...], system: tuple[Path, ...], is_bold: bool) -> list[Path]:
    def rank(file: Path) -> tuple[int, bool, bool]:
        name = file.stem.lower()
        return sum(cut in name for cut in _ODD_CUTS), ("bold" in name) != is_bold, "sans" not in name

    usable = (file for file in system if "lastresort" not in file.stem.lower())
    return [*sorted(own, key=rank), *sorted(usable, key=rank)]


@lru_cache(maxsize=20_000)
def font_for(character: str, is_bold: bool, is_italic: bool, own: tuple[Path, ...]) -> Font:
    for font in (standard(is_bold, is_italic), standard(is_bold), standard()):
        if font.file and has(font.file, character):
            return font
    files = _candidates(own, system_fonts(), is_bold)
    return Font(next((file for file in files if has(file, character)), None), is_bold)


def fonts_of(text: str, is_bold: bool, is_italic: bool, own: tuple[Path, ...]) -> Iterator[Font]:
    """One for each character. A script stays in one font, and marks and joiners stay with their letter."""
    font = standard(is_bold, is_italic)
    for character in text:
        is_invisible = unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
        may_stay = not character.isascii() and (not font.is_standard or unicodedata.category(character)[0] == "M")
        if not is_invisible and not (may_stay and font.file and has(font.file, character)):
            font = font_for(character, is_bold, is_italic, own)
        yield font


def is_simple(text: str, font: Font) -> bool:
    """Whether each character is one glyph of the standard font, set after the one before."""
    return font.is_standard and (
        text.isascii()
        or all(
            (one < "\u0590" or "\u1e00" <= one < "\u2c00") and unicodedata.category(one) not in ("Mn", "Me", "Cf")
            for one in text
        )
    )


@lru_cache(maxsize=50_000)
def shaped(text: str, font: Font, is_right_to_left: bool = False) -> tuple[tuple[Glyph, ...], float]:
    """The glyphs from left to right, and their width in ems."""
    if font.file is None:
        return (), len(text)
    face, buffer = loaded(font.file), hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if is_right_to_left else "ltr"
    hb.shape(face, buffer, {"kern": False, "liga": False} if is_simple(text, font) else {})
    glyphs, x, across = [], 0.0, font.narrowing / face.face.upem
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append(Glyph(info.codepoint, x + at.x_offset * across, at.y_offset / face.face.upem))
        x += at.x_advance * across
    return tuple(glyphs), x


def font_to_get(character: str) -> str:
    """The name of a free font that has it."""
    from fontTools.unicodedata import script, script_name

    name = script_name(script(character))
    is_pictograph = ord(character) >= 0x1F000 or unicodedata.category(character) == "So"
    if name in ("Common", "Unknown", "Inherited") and is_pictograph:
        return "Noto Emoji"
    if name in _EAST_ASIAN or unicodedata.east_asian_width(character) in "WF":
        return "Noto Sans CJK"
    return "Noto Sans Symbols" if name in ("Common", "Unknown", "Inherited") else f"Noto Sans {name}"
