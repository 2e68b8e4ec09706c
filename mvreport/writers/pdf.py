"""A document, or a handout, as PDF: its blocks become the data that the templates in templates/paper read."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

from mvreport.core.words import Words
from mvreport.document.blocks import Block, Cards, Chart, Fold, Formula, Multiples, Part, Row, Sentence
from mvreport.document.sections import Document, Handout, KeyFigure, Section
from mvreport.document.tables import Table
from mvreport.writers import fonts, paper
from mvreport.writers.charts.files import ChartCache
from mvreport.writers.charts.svg import without_text
from mvreport.writers.typesetting import Job, Json, load_typst, workspace

# As the templates set them: in points, and then in ems.
_WIDTH, _FIGURE_INSETS, _LEAST_TABLE_SIZE = 504, 23, 6.4
_SENTENCE_ROOM, _NAME_ROOM, _CELL_INSET = 45, 11.5, 0.5
_BOLD = 1.1  # how much wider bold letters are
_WORD = re.compile("[!-~À-ɏ]{8,}")  # other scripts break by themselves, or join their letters
_HANDOUTS_AT_ONCE = 100  # so that memory stays flat however many there are


def _job(document: Document, t: Words, content: Json) -> Job:
    code = t.language[:2].lower()
    language = code if re.fullmatch("[a-z]{2}", code) else "en"  # Typst takes only ISO 639 codes
    look = {"language": language, "accent": document.look.accent, "logo": bool(document.look.logo)}
    return Job(look | content, is_japanese=language == "ja")


def prepare_report(document: Document, t: Words, charts: ChartCache, page: str, path: Path) -> Callable[[], None]:
    """Returns the step that writes it. That is all Typst's work, so Python can go on beside it in another thread."""
    figures, serializer = document.front.figures, _Serializer(t, charts, table_size=7.6)
    content: Json = {
        "title": document.full_title,
        "footer": document.look.footer,
        "stamp": document.stamp,
        "contents": t("page.contents"),
        "rest": t("paper.rest", file=page),
        "figures": [_key_figure(figure, len(figures)) for figure in figures],
        "sections": [
            {"title": paper.heading(own), "notes": own.notes, "blocks": serializer.blocks(own, own.blocks)}
            for own in paper.sections(document, t)
        ],
    }
    job = _job(document, t, content)

    def write() -> None:
        with workspace(document.look.logo) as root:
            path.write_bytes(job.compile(root / "report.typ"))

    return write


def write_handouts(document: Document, section: Section, t: Words, folder: Path, suffix: str) -> None:
    serializer = _Serializer(t, ChartCache(), table_size=10)
    waiting = iter(section.handouts() if section.handouts else ())

    def prepare(handout: Handout) -> Job:
        blocks = serializer.blocks(section, handout.blocks)
        # The report's footer is for its own readers, and often says "Internal".
        texts = {"report": document.title, "footer": "", "title": handout.title, "stamp": handout.subtitle}
        return _job(document, t, {**texts, "blocks": blocks})

    def write(handout: Handout, job: Job) -> None:
        (path := folder / f"{handout.name}{suffix}.pdf").parent.mkdir(exist_ok=True)
        try:
            sheet = job.compile(root / "handout.typ")
        except load_typst().TypstError:  # it runs over its page
            sheet = job.compile(root / "shrunk.typ")
        with path.open("xb") as file:  # never over someone else's, whatever names the file system takes for the same
            file.write(sheet)

    with workspace(document.look.logo) as root, ThreadPoolExecutor(2) as pool:
        while batch := list(islice(waiting, _HANDOUTS_AT_ONCE)):
            list(pool.map(write, batch, map(prepare, batch)))


def _breakable(text: str, room: float) -> str:
    """Lets a word wider than `room` ems, such as a long id, break anywhere, so that it runs over nothing else."""

    def broken(word: re.Match[str]) -> str:
        return "\N{ZERO WIDTH SPACE}".join(word[0]) if fonts.text_width(word[0], 1) > room else word[0]

    return _WORD.sub(broken, text)


def _key_figure(figure: KeyFigure, across: int) -> Json:
    room = _WIDTH / across - _FIGURE_INSETS
    sizes = {"label": 7.65, "value": 13 * _BOLD, "note": 7.65}  # in points
    return {key: _breakable(text, room / sizes[key]) for key, text in figure._asdict().items()}


@dataclass
class _Serializer:
    """Turns blocks into what templates/paper/blocks.typ reads."""

    t: Words
    charts: ChartCache
    table_size: float  # of a table's text, in points

    def blocks(self, section: Section, blocks: Sequence[Block]) -> list[Json]:
        return [{"kind": type(block).__name__, **packed} for block in blocks for packed in self._block(section, block)]

    def _block(self, section: Section, block: Block) -> Iterator[Json]:
        match block:
            case Table():
                whole = 0.99 * _WIDTH / paper.least_width(block)  # the size at which it is in one piece
                size = min(whole, self.table_size) if whole >= _LEAST_TABLE_SIZE else self.table_size
                for panel, under in paper.parts(block, _WIDTH / size, self.t):
                    yield _table(panel, under, size)
            case Chart():
                drawing = self.charts.drawing(section, block)
                extent = {"width": drawing.width, "height": drawing.height}
                picture = {"svg": without_text(drawing), "texts": [vars(text) for text in drawing.all_texts], **extent}
                yield {"title": block.title, "caption": block.caption, **picture}
            case Multiples():
                yield {"charts": self.blocks(section, block.charts), "title": block.title, "caption": block.caption}
            case Row():
                yield {"blocks": self.blocks(section, [own for own in block.blocks if isinstance(own, Chart)])}
                yield from self.blocks(section, [own for own in block.blocks if not isinstance(own, Chart)])
            case Fold():
                yield {"title": block.title, "blocks": self.blocks(section, block.blocks)}
            case Part():
                inner = self.blocks(section, block.blocks)
                yield {"title": paper.heading(block), "listed": bool(block.anchor), "blocks": inner}
            case Sentence():
                yield {"text": _breakable(block.text, _SENTENCE_ROOM), "flag": block.flag}
            case Formula():
                yield {"text": block.text}
            case Cards():
                bars = (bar for card in block.cards for bar in card.bars)
                yield {"bars": [bar._asdict() | {"name": _breakable(bar.name, _NAME_ROOM)} for bar in bars]}
            case _:
                yield asdict(block)


def _table(table: Table, under: list[str], size: float) -> Json:
    widths = paper.spread_over(table, _WIDTH / size, bool(under))
    rooms = [width - 2 * _CELL_INSET for width in widths]

    def wrapped(text: str, room: float) -> str:
        return _breakable("\n".join(paper.lines(text, room)), room)

    return {
        "caption": table.caption if table.titled else "",
        "headings": [_breakable(text, room / _BOLD) for text, room in zip(table.headings, rooms, strict=True)],
        "left": [column.is_text for column in table.columns],
        "size": size,
        "widths": widths,
        "under": under,
        "rows": [list(map(wrapped, row, rooms)) for row in paper.texts(table)],
        "tones": [[paper.tone(table, cell) for cell in row] for row in table.rows],
        "note": table.note,
    }
