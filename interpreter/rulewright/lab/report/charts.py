"""Draws the charts, all in one style, as inline SVG."""

import io
import re
import textwrap
import threading
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, ParamSpec

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.text import Text
from matplotlib.ticker import FuncFormatter, MaxNLocator
from matplotlib.transforms import Bbox
from rich.cells import cell_len

from rulewright.diagnostics import printable
from rulewright.lab.aggregates import Histogram
from rulewright.lab.appraisal import CardWorth
from rulewright.lab.cards import CardStats
from rulewright.lab.statistics import wilson_interval
from rulewright.lab.sweeping import Sweep
from rulewright.lab.tournament import Match
from rulewright.lab.tuning import Tuning
from rulewright.lab.verdicts import MetricResult

INK, GREY, FAINT, BLUE, PALE, ORANGE = "#1f2933", "#7b8794", "#d9dee3", "#2563a8", "#9dbfe3", "#c2570c"
SERIES = tuple(zip((BLUE, ORANGE, "#1b7f5c", "#8a4fa3", INK, "#a68100"), "osD^vP", strict=True))
"""A colour and a marker for each line, so that colour is never the only difference."""
HALF, FULL = 6.0, 12.6
"""Widths in inches, at which text comes out the same size in half a page's width and in all of it."""
_LONGEST_LABEL, _LONGEST_LINE = 34, 28
_HEIGHT = 3.3
_LETTER = 0.09
"""A generous mean width, in inches."""
_MOST_BARS = 36
_MOST_CARDS_NAMED = 10
_VERDICTS = {"higher": ("^", BLUE), "lower": ("v", ORANGE), "inconclusive": ("o", GREY)}
_WORTHS = {"strong": ("^", BLUE), "weak": ("v", ORANGE), "": ("o", GREY)}
_MOST_TICKS = 12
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
            figure = _with_margins(draw(*arguments, **keywords))
            figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
        body = text.getvalue().partition("<svg ")[2]
        head, _, body = body.partition(">")
        box = re.findall(r'viewBox="[^"]*"', head)[0]
        # Ids would repeat from one chart to the next, and a style sheet would reach the whole page.
        body = re.sub(r'(?s)<style.*?</style>|(?<=<g) id="[^"]*"', "", body)
        return Markup(f'<svg {box} role="img">{body}')

    return as_svg


def new_axes(width: float, height: float) -> Axes:
    return Figure((width, height)).add_subplot()


def _with_margins(axes: Axes) -> Figure:
    """The room for the labels is reckoned from their letters. Matplotlib's own layout would triple the time."""
    figure, across = axes.figure, axes.get_xticklabels()
    assert isinstance(figure, Figure)
    width, height = figure.get_size_inches()
    left = 0.25 + _inches(axes.get_yticklabels()) + 0.3 * bool(axes.get_ylabel())
    slanted = 0.7 * _inches([label for label in across if label.get_rotation()])
    bottom, top = 0.38 + slanted + 0.27 * bool(axes.get_xlabel()), 0.4 if axes.get_legend() else 0.15
    figure.subplots_adjust(min(left / width, 0.6), min(bottom / height, 0.6), 1 - 0.25 / width, 1 - top / height)
    return figure


def _inches(labels: Sequence[Text]) -> float:
    lines = (line for label in labels for line in label.get_text().split("\n"))
    return _LETTER * max((cell_len(line) + 0.3 * sum(map(str.isupper, line)) for line in lines), default=0)


def short(name: str | int) -> str:
    label = " ".join(printable(str(name)).split())
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def wrapped(label: str) -> str:
    """On at most two lines, for the side of a chart."""
    text = "\n".join(textwrap.wrap(printable(label), _LONGEST_LINE, max_lines=2, placeholder="…"))
    return text[:1].upper() + text[1:]


def percent() -> FuncFormatter:
    return FuncFormatter(lambda rate, _: f"{round(100 * rate, 6):g}%")


def legend_above(axes: Axes, columns: int = 4) -> None:
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=columns, borderaxespad=0.2, columnspacing=1.2)


# ---- Simulations


@chart
def win_rates(rates: Sequence[tuple[str, float, int]], fair: float | None) -> Axes:
    """Each bar is given as a label, a rate and its number of games."""
    axes, top = new_axes(HALF, _HEIGHT), 0.0
    for at, (_, rate, games) in enumerate(rates):
        low, high = wilson_interval(rate, games)
        axes.bar(at, rate, 0.6, color=PALE)
        axes.plot([at, at], [low, high], color=INK, marker="_", markersize=10)
        text = axes.annotate(f"{rate:.1%}", (at, high), (0, 6), textcoords="offset points", ha="center", weight="bold")
        text.set_bbox({"facecolor": "white", "linewidth": 0, "pad": 1})
        top = max(top, high)
    if fair is not None:
        axes.axhline(fair, color=ORANGE, linestyle="--", label="equal share")
        legend_above(axes)
    axes.set_xticks(range(len(rates)), [short(label) for label, _, _ in rates], rotation=45 if len(rates) > 6 else 0)
    axes.set(ylim=(0, top * 1.18), xlim=(-0.7, len(rates) - 0.3))
    axes.yaxis.set_major_formatter(percent())
    return axes


@chart
def histogram(series: Sequence[tuple[str, Histogram]], measure: str) -> Axes:
    """One series is drawn as bars. A second is an outline over the first."""
    axes = new_axes(HALF, _HEIGHT)
    values = [value for _, counts in series for value, _ in counts.items()]
    least, most = min(values), max(values)
    # A few runaway games would squeeze all the others into one bar.
    usual = max(counts.quantile(0.9) for _, counts in series)
    if most - least > 2.5 * max(usual - least, _MOST_BARS):
        measure, most = f"{measure} (the last bar has all the rest, up to {most:,})", least + (usual - least) * 5 // 4
    span = most - least + 1
    grain = max(1 << counts.shift for _, counts in series)
    width = -(-span // (_MOST_BARS * grain)) * grain
    bars = range(-(-span // width))
    for at, (label, counts) in enumerate(series):
        shares: Counter[int] = Counter()
        for value, count in counts.items():
            shares[(min(value, most) - least) // width] += count
        heights = [shares[bar] / shares.total() for bar in bars]
        edges = [least + bar * width - 0.5 for bar in range(len(bars) + 1)]
        if at:
            axes.stairs(heights, edges, color=ORANGE, linewidth=2, label=label)
        else:
            axes.bar(edges[:-1], heights, width, align="edge", color=PALE, edgecolor="white", label=label)
    if len(series) > 1:
        legend_above(axes)
    if span < 5:
        axes.set_xlim(least - 2.5, least + span + 1.5)
    axes.set_xlabel(measure)
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
    axes.yaxis.set_major_formatter(percent())
    return axes


@chart
def everyone_and_winners(rows: Sequence[tuple[str, float, float | None]], measure: str) -> Axes:
    axes = new_axes(HALF, max(1.2 + 0.38 * len(rows), _HEIGHT if len(rows) > 3 else 0))
    places = range(len(rows))
    axes.barh(places, [everyone for _, everyone, _ in rows], 0.62, color=PALE, label="all players")
    if winners := [(value, at) for at, (_, _, value) in enumerate(rows) if value is not None]:
        axes.plot(*zip(*winners, strict=True), "D", color=ORANGE, label="winners", clip_on=False)
    axes.set_yticks(places, [wrapped(label) for label, _, _ in rows], linespacing=1, size=11)
    axes.set(xlabel=measure, ylim=(len(rows) - 0.4, -0.6))
    axes.tick_params(axis="y", length=0, pad=8)
    axes.grid(axis="x")
    legend_above(axes)
    return axes


@chart
def over_the_game(series: Sequence[tuple[str, dict[float, float]]], fair: float | None = None) -> Axes:
    """With `fair`, the values are rates."""
    axes = new_axes(HALF, _HEIGHT)
    for (label, points), style in zip(series, (("o-", BLUE), ("s--", GREY)), strict=False):
        axes.plot(list(points), list(points.values()), style[0], color=style[1], label=label, clip_on=False)
    if fair is not None:
        axes.axhline(fair, color=ORANGE, linestyle="--", label="equal share")
        axes.set_ylim(0, 1)
        axes.yaxis.set_major_formatter(percent())
    axes.set(xlabel="share of the game played", xlim=(0, 1.02))
    axes.xaxis.set_major_formatter(percent())
    axes.grid(axis="y")
    legend_above(axes)
    return axes


@chart
def matches(played: Sequence[Match]) -> Axes:
    axes, has_pairs = new_axes(FULL, 1 + 0.45 * len(played)), len(played[0].bots) > 1
    for at, match in enumerate(played):
        low, high = match.bounds
        verdict = "higher" if has_pairs and low > 0.5 else "lower" if has_pairs and high < 0.5 else "inconclusive"
        marker, colour = _VERDICTS[verdict]
        axes.plot([low, high], [at, at], color=colour, linewidth=2)
        axes.plot(match.rate, at, marker, color=colour, markersize=9, clip_on=False)
    if has_pairs:
        axes.axvline(0.5, color=INK, linewidth=1, zorder=1)
    axes.set_yticks(range(len(played)), [" against ".join(map(short, match.bots)) for match in played])
    axes.set(xlim=(0, 1), ylim=(len(played) - 0.4, -0.6))
    axes.set_xlabel("the first one's share of the wins" if has_pairs else "games won")
    axes.xaxis.set_major_formatter(percent())
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    return axes


@chart
def card_map(cards: Sequence[CardStats], seats: int, strong: Sequence[str], weak: Sequence[str]) -> Axes:
    axes = new_axes(FULL, 4.8)
    spots = {card.component.id: (card.takers / seats, card.edge.size) for card in cards if card.edge}
    chance = [name for name in spots if name not in strong and name not in weak]
    groups = ((chance, "o", GREY, "within chance"), (strong, "^", BLUE, "wins more"), (weak, "v", ORANGE, "wins less"))
    for names, marker, colour, label in groups:
        if names:
            xs, ys = zip(*(spots[name] for name in names), strict=True)
            size, alpha = (36, 0.7) if names is chance else (70, 1)
            axes.scatter(xs, ys, size, colour, marker=marker, alpha=alpha, linewidths=0, label=label)
    axes.axhline(0, color=FAINT, zorder=0)
    axes.margins(0.08, 0.12)
    axes.set(xlabel="players who take it", ylabel="win rate above expected, in points")
    # Most cards are rare, so the scale gives them room.
    axes.set_xscale("function", functions=(lambda share: abs(share) ** 0.5, lambda root: root**2))
    axes.set_xticks([0, 0.01, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1])
    axes.set_xlim(0, min(1.25 * max(x for x, _ in spots.values()), 1.03))
    axes.xaxis.set_major_formatter(percent())
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{100 * value:+.3g}" if abs(value) > 1e-9 else "0"))
    legend_above(axes)
    labels = {card.component.id: card.component.label for card in cards}
    named = [*strong[:_MOST_CARDS_NAMED], *weak[:_MOST_CARDS_NAMED]]
    _name_spots(axes, [(labels[name], spots[name]) for name in named])
    return axes


def _name_spots(axes: Axes, spots: Sequence[tuple[str, tuple[float, float]]]) -> None:
    """Put each label on the first side of its point where it overlaps nothing. If there is none, leave it out."""
    _with_margins(axes)
    frame, marks = axes.get_window_extent(), [axes.transData.transform(spot) for _, spot in spots]
    boxes: list[Bbox] = []
    for label, spot in spots:
        for offset, side in (((8, -3), "left"), ((-8, -3), "right"), ((0, 9), "center"), ((0, -17), "center")):
            text = axes.annotate(short(label), spot, offset, textcoords="offset points", ha=side, size=10.5)
            box = text.get_window_extent()
            is_inside = frame.x0 <= box.x0 and box.x1 <= frame.x1
            if is_inside and not box.count_overlaps(boxes) and not any(box.padded(4).contains(*at) for at in marks):
                boxes.append(box)
                break
            text.remove()


# ---- Comparisons and sweeps


@chart
def differences(results: Sequence[MetricResult], measure: str, rows: int) -> Axes:
    axes = new_axes(HALF, 1.1 + 0.4 * rows)
    for at, result in enumerate(results):
        (marker, colour), scale = _VERDICTS[result.verdict], 100 if result.metric.is_rate else 1
        axes.plot([scale * result.low, scale * result.high], [at, at], color=colour, linewidth=2)
        axes.plot(scale * (result.changed - result.base), at, marker, color=colour, markersize=9)
    half_width = max(map(abs, axes.get_xlim()))
    axes.axvline(0, color=INK, linewidth=1, zorder=1)
    axes.set_yticks(range(len(results)), [wrapped(result.metric.label) for result in results], linespacing=1)
    axes.set(xlabel=measure, xlim=(-half_width, half_width), ylim=(len(results) - 0.4, -0.6))
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    return axes


@chart
def curves(sweep: Sweep, names: Sequence[str], is_target: bool) -> Axes:
    """Metrics along the one axis of a sweep."""
    axes, points, (axis,) = new_axes(FULL if is_target else HALF, 4.4 if is_target else 3), sweep.points, sweep.axes
    places = [axis.values.index(point.values[0]) for point in points]
    for number, name in enumerate(names):
        colour, marker = SERIES[number % len(SERIES)]
        label = points[0].results[name].metric.label.removesuffix("'s win rate")
        values = [point.results[name].changed for point in points]
        style = "-" if number < len(SERIES) else ":"
        axes.plot(places, values, style, color=colour, marker=marker, label=short(label))
        lows, highs = zip(*(point.bounds[name] for point in points), strict=True)
        axes.fill_between(places, lows, highs, color=colour, alpha=0.12, linewidth=0)
    if is_target and (best := sweep.nearest):
        if sweep.target.metric:
            axes.axhline(sweep.target.value, color=INK, linestyle="--", label="target")
        axes.axvline(axis.values.index(best.values[0]), color=INK, linestyle=":", label="nearest")
        legend_above(axes, 7)
    if points[0].results[names[0]].metric.is_rate:
        axes.yaxis.set_major_formatter(percent())
    shown = range(0, len(axis.values), -(-len(axis.values) // _MOST_TICKS))
    axes.set_xticks(shown, [short(axis.values[at]) for at in shown])
    axes.set_xlabel(short(axis.label))
    axes.grid(axis="y")
    return axes


@chart
def grid(sweep: Sweep) -> Axes:
    """A heat map of a sweep with two axes. The cell nearest to the target has a frame."""
    across, down = sweep.axes
    axes = new_axes(FULL, 1.4 + 0.55 * len(down.values))
    farthest, best = max(point.distance for point in sweep.points) or 1, sweep.nearest
    size = 11.5 if len(across.values) <= _MOST_TICKS else 8
    for point in sweep.points:
        x, y = across.values.index(point.values[0]), down.values.index(point.values[1])
        nearness = 1 - point.distance / farthest
        axes.add_patch(Rectangle((x - 0.49, y - 0.47), 0.98, 0.94, facecolor=BLUE, alpha=0.04 + 0.5 * nearness**2))
        text = sweep.measure(point) + " *" * point.may_meet_target
        axes.text(x, y, text, ha="center", va="center", size=size, weight="bold" if point is best else "normal")
        if point is best:
            axes.add_patch(Rectangle((x - 0.49, y - 0.47), 0.98, 0.94, fill=False, edgecolor=INK, linewidth=2.5))
    axes.set_xticks(range(len(across.values)), map(short, across.values))
    axes.set_yticks(range(len(down.values)), map(short, down.values))
    axes.set(xlim=(-0.52, len(across.values) - 0.48), ylim=(-0.55, len(down.values) - 0.45))
    axes.set(xlabel=short(across.label), ylabel=short(down.label))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
    return axes


@chart
def trials(tuning: Tuning, aim: int, at: int, is_wide: bool) -> Axes:
    """One of the readings against one of the axes."""
    axes, axis, target = new_axes(FULL if is_wide else HALF, _HEIGHT), tuning.axes[at], tuning.readings[aim]
    axes.axhspan(target.goal - target.tolerance, target.goal + target.tolerance, color=PALE, alpha=0.4, linewidth=0)
    others = [trial for trial in tuning.trials if trial.readings and trial is not tuning.nearest]
    for group, marker, colour, label in ((others, "o", GREY, "tried"), ([tuning.nearest], "D", ORANGE, "nearest")):
        places = [
            trial.values[at] if axis.is_ordered else axis.values.index(trial.values[at]) for trial in group if trial
        ]
        axes.plot(places, [trial.readings[aim].value for trial in group if trial], marker, color=colour, label=label)
    if axis.is_ordered:
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
    else:
        axes.set_xticks(range(len(axis.values)), map(short, axis.values))
    if target.metric.is_rate:
        axes.yaxis.set_major_formatter(percent())
    axes.set_xlabel(short(axis.label))
    axes.grid(axis="y")
    legend_above(axes)
    return axes


# ---- What cards are worth


def _ranking_height(rows: int) -> float:
    return max(1.1 + 0.3 * rows, _HEIGHT)


def _worth_formatter(card: CardWorth) -> FuncFormatter:
    scale = 100 if card.worth.measure == "wins" else 1
    return FuncFormatter(lambda value, _: f"{scale * value:+.4g}" if abs(value) > 1e-9 else "0")


@chart
def ranking(cards: Sequence[CardWorth]) -> Axes:
    axes = new_axes(HALF, _ranking_height(len(cards)))
    for at, card in enumerate(cards):
        marker, colour = _WORTHS[card.verdict]
        axes.plot([card.worth.low, card.worth.high], [at, at], color=colour, linewidth=2)
        axes.plot(card.worth.value, at, marker, color=colour, markersize=8)
    axes.axvline(0, color=INK, linewidth=1, zorder=1)
    axes.set_yticks(range(len(cards)), [short(card.component.label) for card in cards], size=11)
    axes.set(xlabel=f"worth, in {cards[0].worth.unit}", ylim=(len(cards) - 0.4, -0.6))
    axes.xaxis.set_major_formatter(_worth_formatter(cards[0]))
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    return axes


@chart
def worth_and_cost(cards: Sequence[CardWorth], measure: str, rows: int) -> Axes:
    axes = new_axes(HALF, _ranking_height(rows))
    for verdict, (marker, colour) in _WORTHS.items():
        group = [card for card in cards if card.verdict == verdict]
        axes.plot([card.cost or 0 for card in group], [card.worth.value for card in group], marker, color=colour)
    axes.axhline(0, color=INK, linewidth=1, zorder=1)
    axes.margins(0.15, 0.1)
    axes.set(xlabel=short(measure), ylabel=f"worth, in {cards[0].worth.unit}")
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(_worth_formatter(cards[0]))
    named = sorted(cards, key=lambda card: -abs(card.worth.lead))[: 2 * _MOST_CARDS_NAMED]
    _name_spots(axes, [(card.component.label, (card.cost or 0, card.worth.value)) for card in named])
    return axes
