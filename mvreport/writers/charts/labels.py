"""Puts names beside points and arrows, so that it is plain which each belongs to. Places are complex numbers."""

import cmath
from collections.abc import Sequence
from itertools import compress

import numpy as np

from mvreport.writers.charts.axes import shorten
from mvreport.writers.charts.drawing import MUTED, SIZE, Drawing, Text
from mvreport.writers.fonts import text_width

_WIDEST = 130  # points, a third of the plot
_NEAR = 5  # from a mark to a label that needs no line to it
# The places to try, the best first: near before far, and outwards before inwards.
_TURNS = np.pi / 8 * np.array(sorted(range(-7, 9), key=abs))
_REACHES = np.repeat([_NEAR, 16, 28, 44, 64, 90], len(_TURNS))
_HAS_LINE = _REACHES > _NEAR
# Without a line, a label must be clearly nearer to its own mark than to any other.
_ROOM = np.where(_HAS_LINE, 3, 2 * _NEAR)[:, None]
_WAYS = np.resize(np.exp(1j * _TURNS), len(_REACHES))
_RING = 4 * np.exp(2j * np.pi * np.linspace(0, 1, 13))


class Labeller:
    """A label never covers an arrow, a line or another label. It covers points only if it has no other place."""

    def __init__(self, drawing: Drawing, points: np.ndarray, tips: np.ndarray) -> None:
        """`tips` are those of all arrows, which start at the origin."""
        self.drawing, self.frame = drawing, drawing.frame
        self.points, self.tips = self._on_page(points[np.isfinite(points)]), self._on_page(tips)
        self.starts, self.ends = self._on_page(0 * tips), self.tips  # of the arrows, and then of the labels' lines
        self.centres, self.halves = np.empty(0, complex), np.empty(0, complex)  # of the labels

    def _on_page(self, marks: np.ndarray) -> np.ndarray:
        return self.frame.at(marks.real, marks.imag).reshape(-1, 2) @ np.array([1, 1j])

    def label(self, marks: np.ndarray, texts: Sequence[str], colour: str) -> None:
        """A text that finds no place is left to the tooltip."""
        for spot, text in zip(self._on_page(marks), texts, strict=True):
            if np.isfinite(spot):
                self._place(spot, shorten(text, _WIDEST), colour)

    def _place(self, spot: complex, text: str, colour: str) -> None:
        left, bottom, right, top = self.frame.box
        is_own = np.abs(self.ends - spot) < 1e-9
        is_tip, half = is_own.any(), complex(text_width(text, SIZE) / 2 + 1, SIZE * 0.62)
        behind = self.starts[is_own][0] if is_tip else complex(left + right, bottom + top) / 2
        ways = _WAYS * cmath.rect(1, cmath.phase(spot - behind))
        near, has_line = spot + ways * _REACHES, _HAS_LINE
        centres = near + half.real * (3 * ways.real).clip(-1, 1) + 1j * half.imag * (3 * ways.imag).clip(-1, 1)
        centre, first, last = centres[:, None], (spot + 3 * ways)[:, None], near[:, None]  # each place is a row

        fits = (centres.real - half.real >= left) & (centres.real + half.real <= self.drawing.width)
        fits &= (centres.imag - half.imag >= bottom) & (centres.imag + half.imag <= top + 10)
        fits &= (_gap(self.centres, centre, half + self.halves) > 0).all(axis=1)
        margins = (1 + 1j) * np.where(is_own, 0.5, _ROOM * 0.7)
        fits &= ~_enters(self.starts, self.ends, centre, half + margins).any(axis=1)
        others = self.points[np.abs(self.points - spot) > 0.5]

        def first_free(places: np.ndarray) -> int | None:
            clear = ((_gap(others, centres[own], half) > (3 if is_tip else _ROOM[own])).all() for own in places)
            return next(compress(places.tolist(), clear), None)

        if (best := first_free(np.flatnonzero(fits & ~has_line))) is None:
            strays = _enters(first, last, self.centres, self.halves).any(axis=1)
            strays |= _enters(first, last, self.tips[~is_own[: len(self.tips)]], 2.5 + 2.5j).any(axis=1)
            crosses = (_cross(first, last, self.starts, self.ends) & ~is_own).any(axis=1)
            # An arrow's label may do without a line among points, but its line may not cross another arrow.
            places = np.flatnonzero(fits & np.where(has_line, ~strays & ~(crosses & is_tip), is_tip))
            places = places[np.argsort((crosses & has_line)[places], kind="stable")]
            best = free if (free := first_free(places)) is not None else next(iter(places.tolist()), None)
        if best is None:
            return
        self.centres, self.halves = np.append(self.centres, centres[best]), np.append(self.halves, half)
        if has_line[best]:
            line = np.array([first[best, 0], near[best]])
            self.starts, self.ends = np.append(self.starts, line[0]), np.append(self.ends, line[1])
            outlines = [line] if is_tip else [line, spot + _RING]  # in a crowd, the ring shows where the line ends
            self.drawing.shapes([self.frame.data(np.c_[own.real, own.imag]) for own in outlines], MUTED, width=0.7)
        self.drawing.texts.append(Text(centres[best].real, centres[best].imag, text, colour=colour, is_label=True))


def _gap(spots: np.ndarray, centres: np.ndarray, halves: np.ndarray | complex) -> np.ndarray:
    """How far spots are outside boxes; negative inside."""
    offsets = spots - centres
    return np.maximum(np.abs(offsets.real) - halves.real, np.abs(offsets.imag) - halves.imag)


def _enters(starts: np.ndarray, ends: np.ndarray, centres: np.ndarray, halves: np.ndarray | complex) -> np.ndarray:
    """Whether lines enter boxes: they do unless one of the two axes, or the line's own normal, separates them."""
    middles, arms = (starts + ends) / 2, (ends - starts) / 2
    across, up = np.abs(arms.real), np.abs(arms.imag)
    is_within_reach = _gap(middles, centres, halves + across + 1j * up) < 0
    return is_within_reach & (np.abs(_side(arms, centres - middles)) <= halves.real * up + halves.imag * across)


def _cross(a: np.ndarray, b: np.ndarray, c: np.ndarray, d: np.ndarray) -> np.ndarray:
    """Whether the lines from a to b cross those from c to d."""
    return (_side(b - a, c - a) * _side(b - a, d - a) < 0) & (_side(d - c, a - c) * _side(d - c, b - c) < 0)


def _side(way: np.ndarray, offset: np.ndarray) -> np.ndarray:
    return (way.conj() * offset).imag
