"""Puts names beside points, so that they cover nothing and it is plain which point each belongs to."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from mvreport.writers.charts.axes import shorten
from mvreport.writers.charts.drawing import GREY, INK, SIZE, Drawing, Text
from mvreport.writers.fonts import text_width

_WIDEST = 130  # points, a third of the plot
_TURNS = np.array([0, 1, -1, 2, -2, 3, -3, 4]) * np.pi / 4
_REACHES = (5, 14, 26, 40, 58)  # from the point to its label; past the first, a line joins them


class Labeller:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing, self.frame = drawing, drawing.frame
        self.spots, self.boxes = np.empty((0, 2)), np.empty((0, 4))

    def avoid(self, x: ArrayLike, y: ArrayLike) -> None:
        spots = self.frame.at(x, y).reshape(-1, 2)
        self.spots = np.vstack([self.spots, spots[np.isfinite(spots).all(axis=1)]])

    def label(self, x: ArrayLike, y: ArrayLike, texts: Sequence[str], colour: str = INK, force: bool = False) -> None:
        """Puts each text in the nearest free place, outwards first.

        One that finds none is left to the tooltip, unless `force` lets it cover points.
        """
        for spot, whole in zip(self.frame.at(x, y).reshape(-1, 2), texts, strict=True):
            if np.isfinite(spot).all():
                self._place(spot, shorten(whole, _WIDEST), colour, force)

    def _place(self, spot: np.ndarray, text: str, colour: str, force: bool) -> None:
        box, half = self.frame.box, np.array([text_width(text, SIZE) / 2 + 1, SIZE * 0.7])
        across, up = spot - np.add(box[:2], box[2:]) / 2
        angles = np.tile(np.round(np.arctan2(up, across) / (np.pi / 4)) * np.pi / 4 + _TURNS, len(_REACHES))
        ways, reaches = np.column_stack([np.cos(angles), np.sin(angles)]), np.repeat(_REACHES, len(_TURNS))
        near = spot + ways * reaches[:, None]
        centres = near + np.sign(np.round(ways, 3)) * half
        low, high = centres - half, centres + half

        fits = np.all((low >= box[:2]) & (high <= (self.drawing.width, box[3] + 10)), axis=1)
        fits &= ~np.all((low[:, None] < self.boxes[:, 2:]) & (high[:, None] > self.boxes[:, :2]), axis=2).any(axis=1)
        x, y = self.spots.T
        is_other = (np.abs(x - spot[0]) > 0.5) | (np.abs(y - spot[1]) > 0.5)
        x, y = x[is_other], y[is_other]

        def is_free(place: int) -> bool:
            """Without a line, a label must be clearly nearer to its own point than to any other."""
            least = 2 * _REACHES[0] if reaches[place] == _REACHES[0] else 3
            across = np.maximum(np.abs(x - centres[place, 0]) - half[0], 0)
            up = np.maximum(np.abs(y - centres[place, 1]) - half[1], 0)
            return not np.any(across * across + up * up <= least * least)

        places = np.flatnonzero(fits).tolist()
        if (best := next(filter(is_free, places), places[0] if force and places else None)) is None:
            return
        self.boxes = np.vstack([self.boxes, [*low[best], *high[best]]])
        if reaches[best] > _REACHES[0]:
            self.drawing.shapes([self.frame.data([spot + ways[best] * 3, near[best]])], GREY, width=0.7)
        self.drawing.texts.append(Text(centres[best, 0], centres[best, 1], text, colour=colour, is_label=True))
