"""Write a synthetic cohort of applicants as a recruiter's workbook. No row is a real person.

usage: make_cohort.py OUT.xlsx [APPLICANTS] [--seed N]

With the defaults, this is the example that `mvreport init --example cohort` copies.
"""

import argparse
import datetime
from pathlib import Path

import numpy as np
import xlsxwriter

# Each subject's mean, and its points for general ability and for a verbal (+) or technical (−) leaning.
SUBJECTS = {
    "言語": (62, 10, 6),
    "数理": (57, 11, -9),
    "英語": (58, 10, 7),
    "専門": (55, 11, -10),
    "論文": (60, 10, 1),
    "面接": (61, 8, 8),
}
ERROR = 4


def rows(applicants: int, seed: int) -> list[list[object]]:
    random = np.random.default_rng(seed)
    table = []
    for index in range(applicants):
        general, leaning = random.normal(size=2)
        marks: list[object] = [
            int(np.clip(round(mean + a * general + b * leaning + random.normal() * ERROR), 0, 100))
            for mean, a, b in SUBJECTS.values()
        ]
        fate = random.random()
        if fate < 0.035:
            marks = ["欠席" if fate < 0.02 else "辞退"] * len(marks)
        elif fate < 0.055:
            marks[-1] = "欠席"
        first = "営業" if leaning + random.normal() * 0.8 > 0 else "開発"
        roles = f"{first}、企画" if random.random() < 0.35 else first
        personal = [str(random.choice(["男性", "女性"])), int(random.choice([22, 22, 22, 23, 24, 24, 25]))]
        table.append([f"{index + 1:04}", f"応募者{index + 1:03}", *personal, roles, *marks])
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("applicants", type=int, nargs="?", default=300)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with xlsxwriter.Workbook(args.out) as book:
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})
        sheet, bold = book.add_worksheet("一次選考"), book.add_format({"bold": True})
        sheet.write(0, 0, "一次選考 成績一覧（合成データ）", bold)
        sheet.write_row(2, 0, ["受験番号", "氏名", "性別", "年齢", "希望職種", *SUBJECTS], bold)
        for index, row in enumerate(rows(args.applicants, args.seed)):
            sheet.write_row(3 + index, 0, row)
        sheet.write(4 + args.applicants, 0, "※乱数で作った合成データです。実在の人物とは関係ありません。")
        sheet.set_column(0, 4, 12)


if __name__ == "__main__":
    main()
