"""The charts of a comparison and of a sweep."""

from __future__ import annotations

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from rulewright.lab.report.chart_style import (
    BLUE,
    FULL,
    GREY,
    HALF,
    INK,
    ORANGE,
    SERIES,
    chart,
    legend_above,
    new_axes,
    percent,
    short,
    wrapped,
)
from rulewright.lab.sweeping import Sweep
from rulewright.lab.verdicts import MetricResult

_VERDICTS = {"higher": ("^", BLUE), "lower": ("v", ORANGE), "inconclusive": ("o", GREY)}
_MOST_TICKS = 12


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
