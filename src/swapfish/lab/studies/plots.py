"""One look for every study's plot. Lines differ by marker as well as colour."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from swapfish.sim.estimates import Estimate

# Okabe and Ito's colours, which the colour-blind can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")
MARKERS = "os^Dv<>"
# A strategy looks the same in every plot.
PLACES = {"planner": 0, "thumb": 1, "scorer": 2, "scorers": 2, "collector": 3, "collectors": 3, "mixed": 4}


def panels(*titles: str) -> tuple[Figure, list[Axes]]:
    """Side by side, one for each title."""
    figure = Figure(figsize=(max(6.5, 4.8 * len(titles)), 3.9), dpi=110, layout="constrained")
    made = [figure.add_subplot(1, len(titles), place + 1) for place in range(len(titles))]
    for axes, title in zip(made, titles, strict=True):
        axes.set_title(title, loc="left", fontsize=11, fontweight="bold")
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="#e5e5e5")
        axes.set_axisbelow(True)
    return figure, made


def lines(
    axes: Axes, xs: Sequence[float], series: Mapping[str, Sequence[Estimate]], x: str, y: str, *, percent: bool = False
) -> None:
    """Each series as a line in the band of its confidence interval."""
    for number, (name, points) in enumerate(series.items()):
        colour, marker = _style(name, number)
        lows, highs = ([each.mean + side * each.ci95 for each in points] for side in (-1, 1))
        every = 1 + len(xs) // 13
        axes.plot(xs, [each.mean for each in points], color=colour, marker=marker, ms=4, markevery=every, label=name)
        axes.fill_between(xs, lows, highs, color=colour, alpha=0.2, linewidth=0)
    axes.set_xlabel(x)
    _finish(axes, y, percent, len(series))


def bars(
    axes: Axes, groups: Sequence[str], series: Mapping[str, Sequence[Estimate]], y: str, *, percent: bool = False
) -> None:
    """A bar for each series in each group, with whiskers for its confidence interval."""
    width = 0.8 / len(series)
    for number, (name, points) in enumerate(series.items()):
        places = [group - 0.4 + width * (number + 0.5) for group in range(len(groups))]
        heights, errors = [each.mean for each in points], [each.ci95 for each in points]
        axes.bar(
            places, heights, width, yerr=errors, color=_style(name, number)[0], edgecolor="white", capsize=2, label=name
        )
    axes.set_xticks(range(len(groups)), groups)
    axes.margins(y=0.25 if len(series) > 1 else 0.05)
    _finish(axes, y, percent, len(series))


def _style(name: str, number: int) -> tuple[str, str]:
    place = PLACES.get(name, number) % len(COLOURS)
    return COLOURS[place], MARKERS[place]


def _finish(axes: Axes, y: str, percent: bool, series: int) -> None:
    axes.set_ylabel(y)
    if percent:
        axes.yaxis.set_major_locator(MaxNLocator(8, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    if series > 1:
        axes.legend(frameon=False, fontsize=9, ncols=1 + series // 4)
