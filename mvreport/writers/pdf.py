"""A document, or a handout, as PDF. The Typst template is given the users' text as JSON data, never as markup."""

import json
import math
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, cast

from mvreport.core.errors import import_extra
from mvreport.core.resources import TEMPLATES
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Card, Cards, Chart, Fold, Formula, Multiples, Part, Row, Sentence
from mvreport.document.sections import Conclusion, Document, Handout, Section
from mvreport.document.tables import Table, Tag
from mvreport.writers import fonts, paper
from mvreport.writers.charts.axes import shorten
from mvreport.writers.charts.files import Drawn

if TYPE_CHECKING:
    import typst

Json = dict[str, object]
_WIDTH = 504  # of the text on a page, in points
_HANDOUTS_AT_ONCE = 100


@cache
def _load_fonts() -> "typst.Fonts":
    """The system's come last, for names in scripts that ours lack."""
    folders = [fonts.japanese_file().parent, fonts.latin_folder()]
    return import_extra("typst", "pdf").Fonts(font_paths=list(map(str, folders)))


@contextmanager
def _root(document: Document) -> Iterator[Path]:
    """The only folder that Typst may read."""
    with tempfile.TemporaryDirectory() as name:
        for path in (TEMPLATES / "paper").glob("*.typ"):
            (Path(name) / path.name).write_bytes(path.read_bytes())
        (Path(name) / "logo").write_bytes(document.look.logo)
        yield Path(name)


def _compiler(root: Path, template: str) -> "typst.Compiler":
    return import_extra("typst", "pdf").Compiler(root / template, root, _load_fonts())


def _compile(compiler: "typst.Compiler", inputs: dict[str, str], path: Path) -> None:
    path.write_bytes(cast(bytes, compiler.compile(sys_inputs=inputs)))


def _inputs(data: Json) -> dict[str, str]:
    return {"data": json.dumps(_printable(data))}


def _frame(document: Document, t: Words) -> Json:
    code = t.language[:2].lower()
    return {
        "language": code if code.isascii() and code.isalpha() and len(code) == 2 else "en",
        "fonts": [fonts.JAPANESE, fonts.LATIN] if code == "ja" else [fonts.LATIN, fonts.JAPANESE],
        "accent": document.look.accent,
        "footer": document.look.footer,
        "logo": bool(document.look.logo),
    }


def prepare_report(document: Document, t: Words, drawn: Drawn, page: str, path: Path) -> Callable[[], None]:
    """Returns the step that writes it. That is all Typst's work, so another thread can do it beside Python."""
    _load_fonts()  # and so Typst: two threads that load libraries at once may wait for each other
    front, packer = document.front, _Packer(t, drawn, page, table_size=7.6, widest_bar_name=8)
    lead, has_headings = front.lead, len(document.sections) > 2

    def told(conclusions: Sequence[Conclusion]) -> list[Json]:
        return [
            {"section": section.title if has_headings else "", **_sentence(sentence)}
            for section, sentence in conclusions
        ]

    data = _frame(document, t) | {
        "title": document.full_title,
        "stamp": document.stamp,
        "words": {key: t(f"page.{key}", count=len(front.further)) for key in ("conclusions", "contents", "further")},
        "figures": [figure._asdict() for figure in front.figures],
        "conclusions": told(front.conclusions),
        "further": told(front.further),
        "picture": packer.blocks(lead, [lead.picture]) if lead and lead.picture else [],
        "answer": packer.blocks(lead, [lead.answer]) if lead and lead.answer else [],
        "notes": document.notes,
        "footnotes": front.footnotes,
        "sections": [
            {"title": own.title, "subtitle": own.subtitle, "notes": own.notes, "blocks": packer.blocks(own, own.blocks)}
            for own in document.sections
        ],
    }
    inputs = _inputs(data)

    def write() -> None:
        with _root(document) as root:
            _compile(_compiler(root, "report.typ"), inputs, path)

    return write


def write_handouts(document: Document, section: Section, t: Words, folder: Path, suffix: str) -> None:
    _load_fonts()
    # The report's footer is for its own readers, and often says "Internal".
    frame = _frame(document, t) | {"report": document.title, "footer": ""}
    packer = _Packer(t, Drawn(), "", table_size=10, widest_bar_name=math.inf)
    waiting = iter(section.handouts() if section.handouts else ())

    def write(handouts: Iterable[Handout]) -> None:
        compiler = _compiler(root, "handout.typ")
        for handout in handouts:
            data = frame | {
                "title": handout.title,
                "stamp": handout.subtitle,
                "blocks": packer.blocks(section, handout.blocks),
            }
            (path := folder / f"{handout.name}{suffix}.pdf").parent.mkdir(exist_ok=True)
            _compile(compiler, _inputs(data), path)

    with _root(document) as root, ThreadPoolExecutor(2) as pool:
        while batch := list(islice(waiting, _HANDOUTS_AT_ONCE)):
            list(pool.map(write, (batch[::2], batch[1::2])))


def _printable(data: object) -> object:
    if isinstance(data, dict):
        return {key: _printable(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return list(map(_printable, data))
    return fonts.printable_lines(data) if isinstance(data, str) else data


def _sentence(sentence: Sentence) -> Json:
    return {"text": sentence.text, "flag": sentence.flag}


def _card(card: Card, widest_name: float) -> Json:
    bars = [bar._asdict() | {"name": shorten(fonts.printable(bar.name), widest_name, 1)} for bar in card.bars]
    return {"title": card.title, "tag": card.tag.text, "subtitle": card.subtitle, "bars": bars}


@dataclass
class _Packer:
    """Turns blocks into what templates/paper/blocks.typ reads."""

    t: Words
    drawn: Drawn
    page: str
    table_size: float  # of a table's text, in points
    widest_bar_name: float  # in ems. On a card it must stay on one line

    def blocks(self, section: Section, blocks: Sequence[Block], is_folded: bool = False) -> list[Json]:
        return [
            {"kind": type(block).__name__, **packed}
            for block in blocks
            for packed in self._block(section, block, is_folded)
        ]

    def _block(self, section: Section, block: Block, is_folded: bool) -> Iterator[Json]:
        match block:
            case Table():
                for panel, under in paper.parts(block, _WIDTH / self.table_size, is_folded, self.t, self.page):
                    yield self._table(panel, under)
            case Chart():
                drawing = self.drawn.drawing(section, block)
                svg = self.drawn.svg(section, block).replace(" role=", f' font-family="{fonts.JAPANESE}" role=', 1)
                size = {"width": drawing.width, "height": drawing.height}
                yield {"svg": svg, "title": block.title, "caption": block.caption, **size}
            case Multiples():
                yield {"charts": self.blocks(section, block.charts), "title": block.title, "caption": block.caption}
            case Row():
                yield {"blocks": self.blocks(section, [own for own in block.blocks if isinstance(own, Chart)])}
                yield from self.blocks(section, [own for own in block.blocks if isinstance(own, Table)], is_folded)
            case Fold():
                yield {"title": block.title, "blocks": self.blocks(section, block.blocks, not block.open)}
            case Part():
                inner = self.blocks(section, block.blocks, is_folded)
                yield {"title": block.title, "subtitle": block.subtitle, "listed": bool(block.anchor), "blocks": inner}
            case Sentence():
                yield _sentence(block)
            case Formula():
                yield {"text": block.text}
            case Cards():
                yield {"cards": [_card(card, self.widest_bar_name) for card in block.cards]}
            case _:
                yield asdict(block)

    def _table(self, table: Table, under: list[str]) -> Json:
        tones = [
            (row, column, cell.code if isinstance(cell, Tag) else "strong")
            for row, cells in enumerate(table.rows)
            for column, cell in enumerate(cells)
            if isinstance(cell, Tag) or table.is_strong(cell)
        ]
        return {
            "caption": table.caption if table.titled else "",
            "headings": table.headings,
            "left": [column.is_text for column in table.columns],
            "size": self.table_size,
            "widths": paper.spread_over(table, _WIDTH / self.table_size, bool(under)),
            "under": under,
            "rows": paper.texts(table),
            "tones": tones,
            "note": table.note,
        }
