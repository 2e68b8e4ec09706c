"""A document's charts, each laid out and drawn once however many formats show it; and their own files."""

import io
import re
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from mvreport.document.blocks import Chart
from mvreport.document.sections import Document, Section
from mvreport.writers import fonts
from mvreport.writers.charts.drawing import Drawing
from mvreport.writers.charts.layout import lay_out
from mvreport.writers.charts.svg import to_svg

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_DPI = 300


class ChartCache:
    """Keeps each chart's drawing, SVG and PNG from the first time that a format asks for it."""

    def __init__(self) -> None:
        self._drawings: dict[tuple[str, str], Drawing] = {}
        self._svgs: dict[tuple[str, str], str] = {}
        self._pngs: dict[tuple[str, str, int], Future[bytes]] = {}

    def drawing(self, section: Section, chart: Chart) -> Drawing:
        if (key := (section.anchor, chart.name)) not in self._drawings:
            self._drawings[key] = lay_out(chart.plot)
        return self._drawings[key]

    def svg(self, section: Section, chart: Chart) -> str:
        if (key := (section.anchor, chart.name)) not in self._svgs:
            self._svgs[key] = to_svg(self.drawing(section, chart), chart.title)
        return self._svgs[key]

    def draw(self, charts: Iterable[tuple[Section, Chart]], dpi: int) -> None:
        """Makes these charts' PNGs. Each is compressed while the next ones are drawn."""
        from mvreport.writers.charts.raster import to_image

        with ThreadPoolExecutor(2) as pool:
            for section, chart in charts:
                if (key := (section.anchor, chart.name, dpi)) not in self._pngs:
                    image = to_image(self.drawing(section, chart), dpi)
                    wait(list(self._pngs.values())[:-2])  # so that few images are held at once
                    self._pngs[key] = pool.submit(_compressed, image, dpi)

    def png(self, section: Section, chart: Chart, dpi: int) -> bytes:
        """The PNG of a chart that `draw` was given."""
        return self._pngs[section.anchor, chart.name, dpi].result()

    def save(self, document: Document, folder: Path, suffix: str, kind: Literal["svg", "png"]) -> None:
        """Saves every chart as a file in its section's folder."""
        charts = [(section, chart) for section in document.sections for chart in section.charts]
        if kind == "png":
            self.draw(charts, PRINT_DPI)
        for section, chart in charts:
            data = self.png(section, chart, PRINT_DPI) if kind == "png" else standing_alone(self.svg(section, chart))
            chart_path(folder / section.folder, chart, f"{suffix}.{kind}").write_bytes(data)


def _compressed(image: "Image", dpi: int) -> bytes:
    image.convert("RGB").save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=2)
    return file.getvalue()


def chart_path(folder: Path, chart: Chart, ending: str) -> Path:
    (folder / "charts").mkdir(exist_ok=True)
    return folder / "charts" / f"{re.sub(r'[^A-Za-z0-9_-]', '-', chart.name)}{ending}"


def standing_alone(svg: str) -> bytes:
    """A chart as an SVG file, with its fonts."""
    return svg.replace(">", f"><style>{fonts.for_chart(svg)}svg{{background:#fff}}</style>", 1).encode()
