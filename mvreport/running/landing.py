"""index.html: each pipeline's latest conclusions and trends, and every date with its status.

A failed run and an unchanged one add their dates too, and have no time to load Jinja2. So the page is put together
here, from the texts and charts that the newest report stored.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from mvreport.core.message import Message
from mvreport.core.records import misfit
from mvreport.core.resources import TEMPLATES
from mvreport.core.words import Words
from mvreport.store import disk, manifest
from mvreport.store.series import Day, Series
from mvreport.store.tables import read_json
from mvreport.store.trends import BRIEF, Brief
from mvreport.writers import fonts

PAGE = "index.html"
MARK = b'<meta name="generator" content="mvreport">'
RECENT_DATES = 30  # the others are folded away


def is_due(series: Series) -> bool:
    """Whether the page is gone, or is more open than the inputs."""
    page = series.root / PAGE
    return not page.exists() or bool(page.stat().st_mode & series.umask)


def write(root: Path, umask: int) -> bool:
    """Writes the page in each language. Returns False, and writes none, where someone's own page has the name."""
    every = Series.all_in(root)
    for series in every:  # the page is as private as the most private pipeline
        umask |= series.last_umask
    languages = list(dict.fromkeys(language for series in every for language in series.index["languages"]))
    names = {language: f"index.{language}.html" if index else PAGE for index, language in enumerate(languages)}
    if not all(_is_ours(root / name) for name in names.values()):
        return False
    present = set(os.listdir(root / "runs")) if os.path.isdir(root / "runs") else set()
    for language, name in names.items():
        disk.replace(root / name, _page(every, names, present, Words(language)), umask)
    for outdated in (path for path in root.glob("index.*.html") if path.name not in names.values() and _is_ours(path)):
        outdated.unlink()
    return True


def _is_ours(path: Path) -> bool:
    if not path.exists():
        return True
    with path.open("rb") as file:
        return MARK in file.read(1000)


def _page(every: list[Series], names: dict[str, str], present: set[str], t: Words) -> str:
    briefs = [_newest(series, t.language) for series in every]
    titles = [
        brief["title"] if brief else series.index["name"] for series, (_, brief) in zip(every, briefs, strict=True)
    ]
    is_shared = len(every) > 1
    sections = [
        _section(series, date, brief, present, t, title if is_shared else "")
        for series, (date, brief), title in zip(every, briefs, titles, strict=True)
    ]
    others = (other for other in names if other != t.language)
    links = [_tag("a", t.label("language", other), href=names[other], hreflang=other) for other in others]
    links += [_tag("a", title, href=f"#{series.key}") for series, title in zip(every, titles, strict=True) if is_shared]
    styles = [(TEMPLATES / name).read_text(encoding="utf-8") for name in ("report.css", "landing.css")]
    accent = next((brief["accent"] for _, brief in briefs if brief), None)
    styles += [f":root {{ --accent: {escape(accent)}; }}"] if accent else []
    title, content = escape(t("landing.title") if is_shared else titles[0]), "\n".join(sections)
    styles.append(f"body {{ font-family: {fonts.STACK}; }}")
    template = Template((TEMPLATES / "landing.html").read_text(encoding="utf-8"))
    texts = {"title": title, "links": " ".join(links), "content": content}
    font = fonts.for_page("".join(texts.values()))
    return template.substitute(texts, language=escape(t.language), styles="\n".join(styles), font=font)


def _newest(series: Series, language: str) -> tuple[str, Brief | None]:
    for date, run in series.runs():
        with suppress(OSError, ValueError, StopIteration):
            if misfit(briefs := read_json(run / BRIEF), dict[str, Brief]) is None:
                return date, briefs.get(language) or next(iter(briefs.values()))
        break
    return "", None


def _name(series: Series) -> str:
    described = next((manifest.read_if_sound(run) for _, run in series.runs()), None)
    known = described["parameters"] if described else {}
    return " ".join([series.index["name"], *(f"{name}={known.get(name, '…')}" for name in series.index["choices"])])


def _section(series: Series, date: str, brief: Brief | None, present: set[str], t: Words, title: str) -> str:
    parts = [f"<h2>{escape(title)} <small>{escape(_name(series))}</small></h2>"] if title else []
    heading = "h3" if title else "h2"
    if (day := series.days[newest := max(series.dates() or series.days)])["status"] == "failed":
        parts.append(_tag("p", t("landing.last_failed", date=newest, problem=_problem(day)), "alert"))
    if brief:
        parts += _latest(brief, date, f"runs/{series.days[date]['run']}", heading, t)
    rows = [_row(series, date, present, t) for date in sorted(series.days, reverse=True)]
    parts += [_tag(heading, t("landing.dates"), "part"), _table(rows[:RECENT_DATES], t)]
    if older := rows[RECENT_DATES:]:
        summary = _tag("summary", t("landing.older", count=len(older)))
        parts.append(f'<details class="fold">{summary}{_table(older, t)}</details>')
    return f'<section id="{escape(series.key)}">{"".join(parts)}</section>'


def _latest(brief: Brief, date: str, run: str, heading: str, t: Words) -> Iterator[str]:
    link = _tag("a", t("landing.open"), href=f"{run}/{brief['report']}.html")
    yield f'<{heading} class="part latest"><span>{escape(t("landing.latest", date=date))}</span> {link}</{heading}>'
    for alert in brief["alerts"]:
        target = brief.get("alert_links", {}).get(alert)
        link = _tag("a", t("page.its_report"), href=f"{run}/{quote(target)}") if target else ""
        yield f'<p class="alert">{_tag("b", t("landing.alert"), "flag")} {escape(alert)} {link}</p>'
    figures = (
        _tag("dt", label) + _tag("dd", value) + _tag("dd", note, "aside") for label, value, note in brief["figures"]
    )
    yield f'<dl class="key">{"".join(f"<div>{figure}</div>" for figure in figures)}</dl>' if brief["figures"] else ""
    yield f"<ul>{''.join(_tag('li', text) for text in brief['conclusions'])}</ul>"
    yield _tag("p", t("landing.withheld", count=brief["withheld"]), "aside") if brief["withheld"] else ""
    charts = [
        f"<figure>{svg}<figcaption>{_tag('b', title)} {escape(caption)}</figcaption></figure>"
        for title, caption, svg in brief["charts"]
    ]
    yield f'{_tag(heading, t("trends.title"), "part")}<div class="figures">{"".join(charts)}</div>' if charts else ""


def _row(series: Series, date: str, present: set[str], t: Words) -> str:
    day = series.days[date]
    status, alerts, run = day["status"], day.get("alerts", 0), day.get("run", "")
    links, note = [], day.get("first_alert", {}).get(t.language, "")
    if run in present:
        suffix = f".{t.language}" if t.language in day.get("languages", [])[1:] else ""
        text = t("landing.earlier" if status == "failed" else "column.report")
        links.append(_tag("a", text, href=f"runs/{run}/report{suffix}.html"))
    elif status != "failed" and not note:
        note = t("landing.removed")
    if status == "failed":
        note = t.say(_problem(day))
        links += [_tag("a", t("landing.log"), href=f"logs/{day['attempt']}.log")] if "attempt" in day else []
    cells = [
        _tag("td", date, "text"),
        _tag("td", t(f"landing.{status}"), "text flagged" if status in ("failed", "partial") else "text"),
        _tag("td", t("landing.count", count=alerts) if alerts else "", "text flagged"),
        f'<td class="prose">{" ".join([*links, escape(note)])}</td>',
    ]
    attribute = f' data-run="{escape(run)}"' if run in present else ""
    return f"<tr{attribute}>{''.join(cells)}</tr>\n"


def _problem(day: Day) -> Message:
    return Message.load(day["problem"]) if "problem" in day else Message("failure.logged")


def _table(rows: list[str], t: Words) -> str:
    keys = ("landing.date", "landing.status", "landing.alerts", "landing.details")
    heads = "".join(f'<th scope="col" class="text">{escape(t(key))}</th>' for key in keys)
    table = f"<table><thead><tr>{heads}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    return f'<div class="scroll" tabindex="0">{table}</div>'


def _tag(name: str, text: str, style: str = "", **attributes: str) -> str:
    written = "".join(f' {key}="{escape(value)}"' for key, value in {"class": style, **attributes}.items() if value)
    return f"<{name}{written}>{escape(text)}</{name}>"
