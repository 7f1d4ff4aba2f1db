"""The style that all charts share, and their conversion to inline SVG."""

from __future__ import annotations

import io
import re
import textwrap
import threading
import warnings
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from rulewright.diagnostics import printable

INK, GREY, FAINT, BLUE, PALE, ORANGE = "#1f2933", "#7b8794", "#d9dee3", "#2563a8", "#9dbfe3", "#c2570c"
SERIES = tuple(zip((BLUE, ORANGE, "#1b7f5c", "#8a4fa3", INK, "#a68100"), "osD^vP", strict=True))
"""A colour and a marker for each line, so that colour is never the only difference."""
HALF, FULL = 6.0, 12.6
"""Widths in inches, at which text comes out the same size in half a page's width and in all of it."""
_LONGEST_LABEL, _LONGEST_LINE = 34, 28
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 11.5,
    "text.color": INK,
    "axes.edgecolor": GREY,
    "axes.labelcolor": "#52606d",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "grid.color": "#e8ebee",
    "legend.frameon": False,
}
_DRAWING = threading.Lock()
"""Matplotlib's settings are global."""

Arguments = ParamSpec("Arguments")


def chart(draw: Callable[Arguments, Axes]) -> Callable[Arguments, Markup]:
    """Draw in the report's style, and give inline SVG."""

    @wraps(draw)
    def as_svg(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Markup:
        text = io.StringIO()
        with _DRAWING, matplotlib.rc_context(), warnings.catch_warnings():
            matplotlib.rcdefaults()
            matplotlib.rcParams.update(_STYLE | {"svg.hashsalt": draw.__name__})
            warnings.simplefilter("ignore")  # the browser draws the text, with glyphs that Matplotlib may lack
            figure = draw(*arguments, **keywords).figure
            assert isinstance(figure, Figure)
            figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
        body = text.getvalue().partition("<svg ")[2]
        head, _, body = body.partition(">")
        box = re.findall(r'viewBox="[^"]*"', head)[0]
        # Ids would repeat from one chart to the next, and a style sheet would reach the whole page.
        body = re.sub(r'(?s)<style.*?</style>|(?<=<g) id="[^"]*"', "", body)
        return Markup(f'<svg {box} role="img">{body}')

    return as_svg


def new_axes(width: float, height: float) -> Axes:
    return Figure((width, height), layout="constrained").add_subplot()


def short(label: str) -> str:
    label = " ".join(printable(label).split())
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def wrapped(label: str) -> str:
    """On at most two lines, for the side of a chart."""
    text = "\n".join(textwrap.wrap(printable(label), _LONGEST_LINE, max_lines=2, placeholder="…"))
    return text[:1].upper() + text[1:]


def percent() -> FuncFormatter:
    return FuncFormatter(lambda rate, _: f"{round(100 * rate, 6):g}%")


def legend_above(axes: Axes, columns: int = 4) -> None:
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=columns, borderaxespad=0.2, columnspacing=1.2)
