"""Random tables with planted summaries and rows that only look like them. All are synthetic."""

import tempfile
from functools import reduce
from operator import add
from pathlib import Path

import numpy as np
import pandas as pd
from files import name_of, text
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mvreport.core.question import Unanswered, merged
from mvreport.sources.formats.detect import open_source
from mvreport.sources.options import Reading

LABELS = {
    "sum": ["Total", "合計", "総計", "Grand Total", "合　計", "Summe", "Total (all)", ""],
    "mean": ["Average", "平均点", "Overall average", "Class mean", "全体平均", "Moyenne", ""],
    "max": ["Maximum", "最高点", "Highest score"],
    "min": ["Minimum", "最低点"],
    "count": ["Count", "受験者数", "N"],
    "std": ["SD", "標準偏差", "Std. deviation"],
    "median": ["Median", "中央値", "Mediana"],
}
SUBTOTALS = ["小計", "Subtotal", "{} total", "{} 計", "", "Zwischensumme", "Region {}"]
LOOK_ALIKES = [
    "山田 計",
    "TotalEnergies",
    "Total Corn Flakes",
    "Max",
    "Min",
    "会計",
    "Mean Joe",
    "Colgate Total",
    "Sum",
]
ABSENTEES = ["Key Biscayne", "(株)山田", "#7 Smith", "資料課", "*Sato", "International Business Machines"]
NOTES = ["※ Marks are out of 100.", "Source: the examiners", "（注）欠席者を除く"]


class Planted:
    """`lines` holds the table's cells, and `real` the numbers of the lines that are data."""

    def __init__(self, seed):
        self.random = random = np.random.default_rng(seed)
        pick = self.pick
        count, self.width, self.digits = pick(6, 12, 30, 80, 1300, 2600), pick(1, 2, 3, 6), pick(0, 0, 1)
        self.is_marks, shape = pick(True, True, False), (count, self.width)
        values = np.clip(random.normal(60, 14, shape), 0, 100) if self.is_marks else random.lognormal(6, 1, shape)
        self.values = np.where(random.random(shape) < pick(0, 0.08), np.nan, values.round(self.digits))
        self.front = pick(["name"], ["ID", "name"], ["code", "name", "team"], ["team", "name"])
        self.names = dict(
            zip(random.permutation(count)[: pick(0, 1, 2)], random.permutation(LOOK_ALIKES), strict=False)
        )
        self.shown, self.absent = pick(0, 1, 2), pick("", "欠席", "辞退")
        header = [*self.front, *(f"mark {letter}" for letter in "abcdef"[: self.width])]
        self.lines, self.real = [header], []

        if self.is_marks and random.random() < 0.25:
            self.add(pick("満点", "Full Marks", "Points Possible", "Max score"), [100] * self.width, 0)
        elif random.random() < 0.1:
            self.add_summary("sum", slice(None), pick("Total", "合計"))
        self.add_groups(np.array_split(np.arange(count), pick(1, 1, 2, 3)), repeats_header=random.random() < 0.15)
        foot = pick([], [], ["sum"], ["mean"], ["median"], ["sum", "mean"], ["mean", "max", "min"], list(LABELS))
        for statistic in foot:
            self.add_summary(statistic, slice(None), pick(*LABELS[statistic]))
        if not foot and random.random() < 0.3:
            self.add_person(count, 0, pick(*ABSENTEES), [np.nan] * self.width, absent="")
        if random.random() < 0.2:
            self.lines += [[]] * pick(0, 1) + [[pick(*NOTES)]]

    def pick(self, *choices):
        return choices[self.random.integers(len(choices))]

    def add_groups(self, groups, repeats_header):
        subtotal = self.pick(None, None, *SUBTOTALS) if len(groups) > 1 else None
        heads_its_group = self.random.random() < 0.25
        for index, rows in enumerate(groups):
            if index and repeats_header:
                self.lines.append(self.lines[0])
            if subtotal is not None and heads_its_group:
                self.add_summary("sum", rows, subtotal.format(index + 1))
            for row in rows:
                self.add_person(row, index, self.names.get(row, name_of(row)), self.values[row], self.absent)
            if subtotal is not None and not heads_its_group:
                self.add_summary("sum", rows, subtotal.format(["East", "West", "North"][index]))

    def add_person(self, row, group, name, numbers, absent):
        known = {"ID": 101 + row, "code": f"K{row:04}", "name": name, "team": "東西北"[group]}
        cells = (absent if np.isnan(number) else f"{number:.{self.digits}f}" for number in numbers)
        self.lines.append([*(known[column] for column in self.front), *cells])
        self.real.append(len(self.lines))

    def add_summary(self, statistic, rows, label):
        places = self.shown if statistic in ("mean", "std", "median") else self.digits
        self.add(label, pd.DataFrame(self.values[rows]).agg(statistic), places)

    def add(self, label, numbers, places):
        labels = [""] * len(self.front)
        labels[self.pick(0, self.front.index("name"))] = label
        self.lines.append([*labels, *("" if np.isnan(number) else f"{number:.{places}f}" for number in numbers)])


def lines_read(path, options, block_size):
    source = open_source(path, Reading(**options), path.with_name("copy"), path.name)
    while True:
        batches = [batch for part in source.parts(block_size) for batch in part.read({"mark a": False})]
        if source.settle(reduce(add, (batch.evidence for batch in batches))):
            return [line for batch in batches for line in batch.lines.tolist()]


def outcome(seed, block_size):
    table = Planted(seed)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "data.csv").write_text(text(table.lines), encoding="utf-8")
        try:
            return "right" if lines_read(path, {}, block_size) == table.real else "misread"
        except Unanswered as stop:
            for answer in stop.question.answers:  # each must settle this doubt
                try:
                    lines_read(path, merged({}, answer.options), block_size)
                except Unanswered as again:
                    assert again.question != stop.question
            return "asked"


@settings(max_examples=40)
@example(20198, 1 << 20)  # nameless groups of two, with one mark between them
@example(20376, 4000)  # so few values that their gaps say nothing of the scale
@example(41116, 4000)  # a subtotal in a short block, of rows in other blocks
@example(41164, 4000)  # one subtotal that proves nothing, among others that do
@given(st.integers(0, 10**6), st.sampled_from([4000, 1 << 20]))
def test_planted_summaries_and_look_alikes_are_never_misread(seed, block_size):
    assert outcome(seed, block_size) != "misread"


def test_most_planted_tables_need_no_question():
    assert [outcome(seed, 1 << 20) for seed in range(40)].count("right") >= 30
