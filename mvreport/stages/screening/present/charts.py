"""A role's one chart: the people around its cut line, or for a plain ranking, how the scores are spread."""

import numpy as np

from mvreport.core import arrow
from mvreport.core.message import Message, Person
from mvreport.core.numbers import number
from mvreport.document import plots
from mvreport.document.blocks import Chart
from mvreport.stages.screening.present.role import ShownRole

CHARTED = 12  # people
MOST_BARS = 12
_TONES = {"proposed": "clear", "tied": "borderline"}  # where statuses are not shown


def around_cut(role: ShownRole) -> Chart | None:
    t, cut, shows_statuses = role.stored.words, role.people["cut"], role.view["shows_statuses"]
    rows = [row for row in role.rows if row["rank"] and not row["proposed_for"]]
    inside = sum(row["proposal"] == "proposed" for row in rows)
    fits_whole = inside <= CHARTED - 2  # with the next two
    start = 0 if fits_whole else max(0, min(inside - CHARTED // 2, len(rows) - CHARTED))
    if not (rows := rows[start : start + CHARTED]):
        return None
    scores = [row[role.score] for row in rows]
    # A vast error must not squeeze the points into one spot.
    down, up = np.minimum(role.people["band"] or [np.nan] * 2, 1.1 * np.ptp([*scores, cut or scores[0]]) or np.inf)
    intervals = []
    for row, score in zip(rows, scores, strict=True):
        # Someone who is held below another has a status that their own score does not explain.
        low, high = (None, None) if np.isnan(down) or row.get("remark") == "held" else (score - down, score + up)
        tone = row["status"] if shows_statuses else _TONES.get(row["proposal"], "out")
        name = Person(f"{row['rank']}. {row['applicant']}")
        intervals.append(plots.Interval(name=name, value=score, low=low, high=high, tone=tone))

    legend = ["colours" if shows_statuses else "proposed" if role.counts["tied"] else "untied"]
    if not np.isnan(down):
        legend.append("bands_bound" if role.view["undeclared"] else "bands")
        is_spared = any(own["tone"] == "borderline" and (own["high"] or np.inf) < (cut or 0) for own in intervals)
        legend += ["reserves"] * is_spared + ["held"] * any(own["low"] is None for own in intervals)
    told = [Message(f"screening.chart_{key}", confidence=role.stored.summary["confidence"]) for key in legend]
    plot = plots.Intervals(intervals, role.score_column.heading, cut, t("screening.cut_line"))
    return role.stored.chart(f"role-{role.position + 1}", plot, "cut", t.format(told, "sentences"), role=role.name)


def distribution(role: ShownRole) -> Chart | None:
    if not role.ranking or not (ranked := len(role.ranking) - role.ranking["rank"].null_count):
        return None
    scores = arrow.to_numpy(role.ranking[role.score][:ranked])
    least = (np.ptp(scores) or 1) / (MOST_BARS - 1)
    width = next(step for step in np.array([1, 2, 5, 10]) * 10 ** np.floor(np.log10(least)) if step >= least)
    bins = np.floor(np.round(scores / width, 9)).astype(int)
    starts = np.arange(bins.max(), bins.min() - 1, -1) * width
    bands = [role.stored.words("screening.band", start=number(round(start, 9), "long")) for start in starts]
    plot = plots.Bars(role.stored.words("column.people"), bands, np.bincount(bins.max() - bins).tolist())
    return role.stored.chart(f"role-{role.position + 1}", plot, "results", role=role.name, width=width)
