"""The files that the Japanese guide speaks of: synthetic, and as untidy as a recruiter's."""

import numpy as np
import openpyxl

PEOPLE = 60
WIDE = str.maketrans("A0123456789", "Ａ０１２３４５６７８９")
HARSHNESS = {"青木": -0.7, "石川": 0.0, "上野": 0.7, "江藤": 0.1}


def write(folder):
    random = np.random.default_rng(4)
    ids, ability = [f"A{number:03}" for number in range(1, PEOPLE + 1)], random.normal(size=PEOPLE)

    def marks(mean, spread):
        return np.round(mean + spread * np.clip(0.8 * ability + 0.6 * random.normal(size=PEOPLE), -2.5, 2.5)).tolist()

    written = [["受験番号", "氏名", "性別", "試験日", "教養", "小論文", "法律", "経済"]]
    for row, (general, essay, elective) in enumerate(zip(marks(62, 12), marks(30, 6), marks(60, 12), strict=True)):
        day, chosen = ["6月6日", "6月13日"][row % 2], [elective, None] if row % 3 else [None, elective - 10]
        written.append([ids[row], f"応募者　{row + 1}", random.choice(["男", "女"]), day, general, essay, *chosen])
    written[3][0], written[4][4] = ids[2].translate(WIDE), f"{written[4][4]:.0f}".translate(WIDE)
    written[9][4:] = ["欠席", "欠席", None, None]
    means = [np.mean([float(row[at]) for row in written[1:] if row[at] not in (None, "欠席")]) for at in range(4, 8)]
    written.append(["平均", None, None, None, *np.round(means, 1).tolist()])

    interviews = [["受験番号", "面接官", "評価"]]
    for own, level in zip(ids, ability, strict=True):
        for rater in random.choice(list(HARSHNESS), random.integers(2, 4), replace=False):
            grade = round(1.5 + 0.6 * level - HARSHNESS[rater] + 0.4 * random.normal())
            interviews.append([own, rater, "×△○◎"[min(max(grade, 0), 3)]])
    _workbook(folder / "採用試験.xlsx", {"筆記": written, "面接": interviews})

    aptitude = [f"{own},{mark:.0f}" for own, mark in zip(ids, marks(50, 10), strict=True)]
    aptitude[20] = f"{ids[20]},未受検"
    lines = ["適性検査の結果（合成データ）", "", "応募者ID,適性", *aptitude[::-1], ""]
    (folder / "適性検査.csv").write_bytes("\r\n".join(lines).encode("cp932"))

    hired = [["社員番号", "教養", "面接", "在籍状況"]]
    for number, (general, interview) in enumerate(random.normal(size=(150, 2))):
        state = "退職" if random.random() < 1 / (1 + np.exp(1 + interview)) else "在籍"
        hired.append([f"S{number:03}", round(70 + 8 * general), round(70 + 10 * interview), state])
    _workbook(folder / "昨年度.xlsx", {"入社者": hired})


def _workbook(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in [[f"{name}（合成データ）"], [], *rows]:
            sheet.append(row)
    book.save(path)
