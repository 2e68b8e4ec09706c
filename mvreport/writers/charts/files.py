"""A document's charts, each laid out and drawn once however many formats show it; and their own files."""

import io
import re
import warnings
from pathlib import Path
from typing import Literal

from mvreport.document.blocks import Chart
from mvreport.document.sections import Document, Section
from mvreport.writers import fonts
from mvreport.writers.charts.drawing import Drawing
from mvreport.writers.charts.layout import lay_out
from mvreport.writers.charts.svg import to_svg

PRINT_DPI = 300


class ChartCache:
    """Keeps each chart's drawing, SVG and PNG from the first time that a format asks for it."""

    def __init__(self) -> None:
        self._drawings: dict[tuple[str, str], Drawing] = {}
        self._svgs: dict[tuple[str, str], str] = {}
        self._pngs: dict[tuple[str, str], bytes] = {}

    def drawing(self, section: Section, chart: Chart) -> Drawing:
        if (key := (section.anchor, chart.name)) not in self._drawings:
            self._drawings[key] = lay_out(chart.plot)
        return self._drawings[key]

    def svg(self, section: Section, chart: Chart) -> str:
        if (key := (section.anchor, chart.name)) not in self._svgs:
            self._svgs[key] = to_svg(self.drawing(section, chart), chart.title)
        return self._svgs[key]

    def png(self, section: Section, chart: Chart) -> bytes:
        from mvreport.writers.charts.figure import to_figure

        if (key := (section.anchor, chart.name)) not in self._pngs:
            with warnings.catch_warnings(), io.BytesIO() as file:
                warnings.filterwarnings("ignore", "Glyph")  # of a symbol that no font has
                figure = to_figure(self.drawing(section, chart))
                figure.savefig(file, format="png", dpi=PRINT_DPI, pil_kwargs={"compress_level": 3})
                self._pngs[key] = file.getvalue()
        return self._pngs[key]

    def save(self, document: Document, folder: Path, suffix: str, kind: Literal["svg", "png"]) -> None:
        """Saves every chart as a file in its section's folder."""
        for section in document.sections:
            for chart in section.charts:
                data = self.png(section, chart) if kind == "png" else standing_alone(self.svg(section, chart))
                chart_path(folder / section.folder, chart, f"{suffix}.{kind}").write_bytes(data)


def chart_path(folder: Path, chart: Chart, ending: str) -> Path:
    (folder / "charts").mkdir(exist_ok=True)
    return folder / "charts" / f"{re.sub(r'[^A-Za-z0-9_-]', '-', chart.name)}{ending}"


def standing_alone(svg: str) -> bytes:
    """A chart as an SVG file, with its fonts."""
    return svg.replace(">", f"><style>{fonts.for_chart(svg)}svg{{background:#fff}}</style>", 1).encode()
