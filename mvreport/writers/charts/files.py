"""A chart as a file that stands alone."""

import re
from pathlib import Path

from mvreport.document.blocks import Chart
from mvreport.writers import fonts
from mvreport.writers.charts.layout import lay_out
from mvreport.writers.charts.svg import to_svg


def chart_path(folder: Path, chart: Chart, suffix: str, ending: str) -> Path:
    (folder / "charts").mkdir(exist_ok=True)
    return folder / "charts" / f"{re.sub(r'[^A-Za-z0-9_-]', '-', chart.name)}{suffix}.{ending}"


def save_svg(chart: Chart, folder: Path, suffix: str) -> str:
    """Returns it without its fonts, for a page that has its own."""
    inline = to_svg(lay_out(chart.plot), chart.title)
    style = f"{fonts.embedded(inline)}svg{{font-family:{fonts.STACK};background:#fff}}"
    chart_path(folder, chart, suffix, "svg").write_bytes(inline.replace(">", f"><style>{style}</style>", 1).encode())
    return inline
