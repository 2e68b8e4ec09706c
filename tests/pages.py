"""Reads a report as a person does: cells under their headings, and points against their axes."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np

_VOID = {"meta", "link", "br", "hr", "img", "input"}


def value(text):
    """A printed number, and half of its last digit."""
    plain = text.replace("−", "-").replace(",", "").lstrip("<>")
    digits, _, exponent = plain.removesuffix("%").partition("e")
    scale = (0.01 if plain.endswith("%") else 1) * 10.0 ** int(exponent or 0)
    return float(digits) * scale, 0.5001 * 10.0 ** -len(digits.partition(".")[2]) * scale


def shows(text, expected):
    """Whether a cell is this number, rounded."""
    if expected is None or np.isnan(expected):
        return text == "–"
    number, step = value(text)
    return (
        expected < number if text[0] == "<" else expected > number if text[0] == ">" else abs(number - expected) <= step
    )


def text_of(element):
    return " ".join("".join(element.itertext()).split())


@dataclass
class Table:
    name: str
    heads: list
    rows: list

    def column(self, head):
        return [row[self.heads.index(head)] for row in self.rows]

    def mismatches(self, head, expected):
        return [(text, x) for text, x in zip(self.column(head), expected, strict=True) if not shows(text, x)]


class Chart:
    """Data are read off the tick labels, which stand in a row under the plot and in a column to its left."""

    def __init__(self, svg):
        self.svg, self.texts = svg, list(svg.iter("text"))

    def _axis(self, along, across, anchor):
        numbers = [t for t in self.texts if t.get("text-anchor") == anchor and re.fullmatch(r"−?[\d.,]+%?", t.text)]
        places = [float(t.get(across)) for t in numbers]
        ticks = [t for t in numbers if float(t.get(across)) == max(set(places), key=places.count)]
        # Text sits on its baseline, a little under the tick that it names.
        positions = [float(t.get(along)) - 4.2 * (along == "y") for t in ticks]
        return np.poly1d(np.polyfit(positions, [value(t.text)[0] for t in ticks], 1))

    @property
    def x(self):
        return self._axis("x", "y", "middle")

    @property
    def y(self):
        return self._axis("y", "x", "end")

    @property
    def labels(self):
        """The names of the x and the y axis."""
        upright = [t for t in self.texts if not t.get("transform")]
        turned = [t.text for t in self.texts if t.get("transform")]
        return max(upright, key=lambda t: float(t.get("y"))).text, turned[0] if turned else ""

    @property
    def circles(self):
        """Each point's tooltip, and where it is on the page."""
        return {text_of(c): (float(c.get("cx")), float(c.get("cy"))) for c in self.svg.iter("circle")}

    @property
    def points(self):
        x, y = self.x, self.y
        return {name: (x(left), y(top)) for name, (left, top) in self.circles.items()}

    def outlines(self):
        """(fill colour, corners) of each line or shape."""
        for path in self.svg.iter("path"):
            fill = re.search(r"fill: ?(#\w+)", path.get("style", ""))
            for part in path.get("d", "").split("M")[1:]:
                corners = np.array(re.findall(r"-?[\d.]+", part), float).reshape(-1, 2)
                yield fill[1] if fill else path.get("fill"), corners

    def colour_under(self, text):
        """The red, green and blue of the last filled shape around a text."""
        spot = np.array([float(text.get("x")), float(text.get("y"))])
        around = [
            c
            for c, corners in self.outlines()
            if c and c[0] == "#" and np.all(corners.min(0) < spot) and np.all(spot < corners.max(0))
        ]
        return tuple(bytes.fromhex(around[-1][1:]))


class Page(HTMLParser):
    def __init__(self, path, section=None):
        super().__init__()
        self._builder = ElementTree.TreeBuilder()
        self._open = []
        self.feed(path.read_text(encoding="utf-8"))
        self.root = self._builder.close()
        if section:
            first_screen = self.root.findall(f".//*[@data-lead='{section}']")  # which is its start, if it leads
            self.root = self.root.find(f".//*[@id='{section}']")
            self.root[:0] = first_screen

    def handle_starttag(self, tag, attrs):
        self._builder.start(tag, {name: text or "" for name, text in attrs})
        self._open.append(tag)
        if tag in _VOID:
            self.handle_endtag(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag
        self._builder.end(tag)

    def handle_data(self, data):
        if self._open:
            self._builder.data(data)

    @property
    def tables(self):
        found = []
        for group in self.root.findall(".//*[@role='group']"):
            heads, *rows = ([text_of(cell) for cell in row] for row in group.iter("tr"))
            found.append(Table(group.get("aria-label"), heads, rows))
        return found

    def table(self, name):
        return next(table for table in self.tables if table.name == name)

    def chart(self, title):
        return Chart(next(svg for svg in self.root.iter("svg") if svg.get("aria-label", "").startswith(title)))
