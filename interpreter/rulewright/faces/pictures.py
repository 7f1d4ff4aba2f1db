"""Finds and reads the pictures that a pack's faces name."""

import io
import os
import warnings
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rulewright.diagnostics import RulesError, Span, did_you_mean
from rulewright.faces.drawing import Picture
from rulewright.model.display import placeholders
from rulewright.model.source import WrittenValue
from rulewright.packs.pack import Pack

MOST_BYTES, MOST_PIXELS = 20_000_000, 40_000_000
_FORMATS = ("PNG", "JPEG", "WEBP")


class PictureFile(NamedTuple):
    file: Path
    stamp: tuple[int, int]

    def filling(self, x: float, y: float, width: float, height: float) -> Picture:
        return Picture(self.file, self.stamp, x, y, width, height)


def pack_folders(pack: Pack) -> list[Path]:
    """The game's, and then those of its expansions. A save may name any folder, so its own must hold a pack."""
    texts = pack.sources.base, *(one.text for one in pack.expansions)
    return [
        Path(text.folder)
        for text in texts
        if not text.shown_as or (text.is_folder and os.path.isfile(Path(text.folder, Path(text.rules[0][0]).name)))
    ]


def find_picture(pack: Pack, written: WrittenValue, values: Mapping[str, tuple[str, Span]]) -> PictureFile | None:
    """`values` fill the braces, each with where it is written. There is no picture if one of them is empty."""
    name, where = written.text, written.span
    for key in placeholders(name):
        value, span = values.get(key, ("", where))
        if not value:
            return None
        name, where = name.replace(f"{{{key}}}", value), where if key == "id" else span
    folders = [Path(os.path.realpath(folder)) for folder in reversed(pack_folders(pack))]
    name = name.replace("\\", "/").replace("\0", "")
    files = [path for folder in folders if (path := Path(os.path.realpath(folder / name))).is_relative_to(folder)]
    if not files:
        raise RulesError.at(
            where, "outside-pack", f"The picture `{name}` is outside the pack.", "Copy it into the pack."
        )
    if (file := next((one for one in files if os.path.isfile(one)), None)) is None:
        beside = os.listdir(files[-1].parent) if os.path.isdir(files[-1].parent) else []
        hint = did_you_mean(files[-1].name, beside) or "Its path starts from the folder of `game.yaml`."
        raise RulesError.at(where, "missing-file", f"There is no picture `{name}` in the pack.", hint)
    found = PictureFile(file, (file.stat().st_size, file.stat().st_mtime_ns))
    if fault := _fault_of(found):
        raise RulesError.at(where, fault[0], f"The picture `{name}` {fault[1]}")
    return found


@lru_cache(maxsize=4096)
def _fault_of(found: PictureFile) -> tuple[str, str] | None:
    from PIL import Image

    if found.stamp[0] > MOST_BYTES:
        return "limit", f"is larger than the limit of {MOST_BYTES:,} bytes."
    too_large = "limit", f"has more than the limit of {MOST_PIXELS:,} pixels."
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(found.file, formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                return too_large
            image.draft(None, (64, 64))
            image.load()
    except Image.DecompressionBombError:
        return too_large
    except (OSError, ValueError, SyntaxError):
        return "unreadable-file", "is damaged, or is not a PNG, JPEG or WebP file."
    return None


def as_jpeg(picture: Picture, dots_per_inch: int) -> bytes:
    """Cropped to its box, on white, and no finer than that."""
    wanted = max(1, round(picture.width / 25.4 * dots_per_inch)), max(1, round(picture.height / 25.4 * dots_per_inch))
    return _jpeg(PictureFile(picture.file, picture.stamp), wanted)


@lru_cache(maxsize=256)
def _jpeg(found: PictureFile, wanted: tuple[int, int]) -> bytes:
    from PIL import Image, ImageOps

    with Image.open(found.file, formats=_FORMATS) as opened:
        opened.draft(None, (max(wanted), max(wanted)))
        ImageOps.exif_transpose(opened, in_place=True)  # this loads it
        mode = "RGBA" if opened.has_transparency_data else "RGB"
        image = opened if opened.mode == mode else opened.convert(mode)
    share = min(1, image.width / wanted[0], image.height / wanted[1])
    size = max(1, round(wanted[0] * share)), max(1, round(wanted[1] * share))
    image = ImageOps.fit(image, size, Image.Resampling.HAMMING)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    image.save(stream := io.BytesIO(), "JPEG", quality=90)
    return stream.getvalue()
