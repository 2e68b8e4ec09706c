"""Writes the files that the guides speak of: python docs/sample_files.py FOLDER [en|ja]

All of them are synthetic, and the recruiter's are as untidy as real ones.
"""

import csv
import sys
from pathlib import Path

import numpy as np
import xlsxwriter

APPLICANTS, STAFF, RESPONDENTS = 60, 600, 400
WIDE = str.maketrans("A0123456789", "Ａ０１２３４５６７８９")
HARSHNESS = [-0.7, 0.0, 0.7, 0.1]  # of each interviewer


def write(folder, language="ja"):
    def t(en, ja):
        return ja if language == "ja" else en

    folder.mkdir(parents=True, exist_ok=True)
    _exam(folder, t)
    _staff(folder, t)
    for month in range(1, 10):
        _survey(folder, t, month)


def _exam(folder, t):
    random = np.random.default_rng(4)
    ids, ability = [f"A{number:03}" for number in range(1, APPLICANTS + 1)], random.normal(size=APPLICANTS)

    def marks(mean, spread):
        own = np.clip(0.8 * ability + 0.6 * random.normal(size=APPLICANTS), -2.5, 2.5)
        return np.round(mean + spread * own).tolist()

    number, absent = t("Number", "受験番号"), t("absent", "欠席")
    names = t("Name Sex Day General Essay Law Economics", "氏名 性別 試験日 教養 小論文 法律 経済")
    written = [[number, *names.split()]]
    for row, (general, essay, elective) in enumerate(zip(marks(62, 12), marks(30, 6), marks(60, 12), strict=True)):
        name, sex = t(f"Applicant {row + 1}", f"応募者　{row + 1}"), random.choice(t(["M", "F"], ["男", "女"]))
        day = t(["Saturday", "Sunday"], ["6月6日", "6月13日"])[row % 2]
        chosen = [elective, None] if row % 3 else [None, elective - 10]
        written.append([ids[row], name, sex, day, general, essay, *chosen])
    written[3][0], written[4][4] = t(ids[2], ids[2].translate(WIDE)), f"{written[4][4]:.0f}".translate(t({}, WIDE))
    written[9][4:] = [absent, absent, None, None]
    means = [np.mean([float(row[at]) for row in written[1:] if row[at] not in (None, absent)]) for at in range(4, 8)]
    written.append([t("Mean", "平均"), None, None, None, *np.round(means, 1).tolist()])

    interviews = [[number, t("Interviewer", "面接官"), t("Grade", "評価")]]
    for own, level in zip(ids, ability, strict=True):
        for rater in random.choice(len(HARSHNESS), random.integers(2, 4), replace=False):
            grade = round(1.5 + 0.6 * level - HARSHNESS[rater] + 0.4 * random.normal())
            who = t("Interviewer ", "面接官") + str(rater + 1)
            interviews.append([own, who, t("DCBA", "×△○◎")[min(max(grade, 0), 3)]])
    sheets = {t("Written", "筆記"): written, t("Interviews", "面接"): interviews}
    _workbook(folder / t("exam.xlsx", "採用試験.xlsx"), sheets, t("{} (synthetic data)", "{}（合成データ）"))

    aptitude = [[own, f"{mark:.0f}"] for own, mark in zip(ids, marks(50, 10), strict=True)]
    aptitude[20][1] = t("absent", "未受検")
    title = [t("Aptitude test (synthetic data)", "適性検査の結果（合成データ）")]
    rows = [title, [], t(["ID", "Aptitude"], ["応募者ID", "適性"]), *aptitude[::-1]]
    _csv(folder / t("aptitude.csv", "適性検査.csv"), rows, t("utf-8", "cp932"))

    is_right = 1.5 * ability[:, None] + random.logistic(size=(APPLICANTS, 20)) > np.linspace(-1.5, 1.5, 20)
    is_right[:, 6] ^= True  # a wrong key
    answers = [[own, *row] for own, row in zip(ids, np.where(is_right, t("right", "○"), t("wrong", "×")), strict=True)]
    _csv(folder / t("answers.csv", "解答.csv"), [[number, *(t("Q", "問") + str(k) for k in range(1, 21))], *answers])


def _staff(folder, t):
    random = np.random.default_rng(1)
    is_man, has_overtime = random.random(STAFF) < 0.55, random.random(STAFF) < 0.3
    years = np.round(random.gamma(3, 3, STAFF))
    grade = np.clip(np.round(0.8 + years / 7 + 0.4 * is_man + random.normal(0, 0.7, STAFF)), 1, 5)
    pay = np.exp(0.14 * grade + 0.008 * years + 0.04 * is_man + random.normal(0, 0.07, STAFF))
    commute = np.round(random.gamma(4, 10, STAFF))
    merit = 0.5 * grade - 0.04 * years + random.logistic(size=STAFF)
    has_left = random.logistic(size=STAFF) < -1.6 + 1.4 * has_overtime + 0.02 * commute - 0.12 * years
    yes, no = t("yes", "あり"), t("no", "なし")
    columns = {
        t("Employee", "社員番号"): [f"S{number:04}" for number in range(1, STAFF + 1)],
        t("Sex", "性別"): np.where(is_man, t("Male", "男性"), t("Female", "女性")),
        t("Grade", "等級"): grade.astype(int),
        t("Service", "勤続年数"): years.astype(int),
        t("Overtime", "残業"): np.where(has_overtime, yes, no),
        t("Commute", "通勤時間"): commute.astype(int),
        t("Salary", "年収"): np.round(pay * t(28000, 340)).astype(int),
        t("Rating", "評価"): np.array(list("CBA"))[np.digitize(merit, [-0.5, 2])],
        t("Absence", "欠勤日数"): random.poisson(np.exp(0.4 + 0.4 * has_overtime + 0.01 * commute)),
        t("Left", "在籍状況"): np.where(has_left, t(yes, "退職"), t(no, "在籍")),
    }
    _csv(folder / t("staff.csv", "社員.csv"), [list(columns), *zip(*columns.values(), strict=True)])


def _survey(folder, t, month):
    """Ratings of the workload fall from July."""
    random = np.random.default_rng(month)
    departments = t(["Sales", "Support", "Research", "Finance"], ["営業", "サポート", "研究", "経理"])
    department = random.choice(departments, RESPONDENTS).astype(object)
    department[:3] = t("Legal", "法務")
    manager, workload, pay = random.normal(size=(3, RESPONDENTS)) + 0.4 * random.normal(size=RESPONDENTS)
    manager -= 0.9 * (department == departments[1])
    workload -= 0.25 * max(month - 6, 0)

    def rating(level):
        return np.clip(np.round(3.2 + 0.8 * level + random.normal(0, 0.6, RESPONDENTS)), 1, 5).astype(int)

    columns = {
        t("Respondent", "回答者"): [f"R{month:02}{number:03}" for number in range(RESPONDENTS)],
        t("Department", "部門"): department,
        t("Weight", "ウェイト"): np.round(random.lognormal(0, 0.3, RESPONDENTS), 2),
        **{f"Q{k}": rating(level) for k, level in enumerate(np.repeat([manager, workload, pay], 3, axis=0), 1)},
        t("Satisfaction", "満足度"): rating(0.6 * manager + 0.3 * workload + 0.15 * pay),
    }
    _csv(folder / f"survey-2026-{month:02}.csv", [list(columns), *zip(*columns.values(), strict=True)])


def _csv(path, rows, encoding="utf-8-sig"):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file).writerows(rows)


def _workbook(path, sheets, title):
    with xlsxwriter.Workbook(path) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for line, row in enumerate([[title.format(name)], [], *rows]):
                sheet.write_row(line, 0, row)


if __name__ == "__main__":
    write(Path(sys.argv[1]), sys.argv[2] if len(sys.argv) > 2 else "en")
