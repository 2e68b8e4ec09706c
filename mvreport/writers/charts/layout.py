"""A plot → its drawing."""

from collections.abc import Callable

from mvreport.document import plots
from mvreport.writers.charts import points, summaries
from mvreport.writers.charts.drawing import Drawing

_LAYOUTS: dict[type[plots.Plot], Callable[..., Drawing]] = {
    plots.Histogram: summaries.histogram,
    plots.Bars: summaries.bars,
    plots.Heatmap: summaries.heatmap,
    plots.Scree: summaries.scree,
    plots.Intervals: summaries.intervals,
    plots.Lines: summaries.lines,
    plots.Plane: points.plane,
    plots.Scatter: points.scatter,
}
# By the names that templates use.
KINDS: dict[str, Callable[..., plots.Plot]] = {kind.__name__.lower(): kind for kind in _LAYOUTS}


def lay_out(plot: plots.Plot) -> Drawing:
    return _LAYOUTS[type(plot)](plot)
