"""What a row's label claims. A word only raises a suspicion: it takes place and numbers to leave a row out."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

# "given" is a row that no other row determines, such as a pass mark or a filled-in example. No label claims
# "half_sum", which is what a total amounts to where subtotals stand among the rows.
Statistic = Literal["sum", "half_sum", "mean", "median", "max", "min", "count", "spread", "ceiling", "given"]

_ENGLISH: dict[Statistic, str] = {
    "sum": "(?:sub-?)?totals?|sums?|^all$|^overall$",
    "mean": "averages?|avg|means?",
    "median": "median",
    "max": "max|maximum|highest",
    "min": "min|minimum|lowest",
    "count": "count|^n$",
    "spread": "^sd$|^std$|std? ?dev|deviation|variance",
    "ceiling": "full (?:marks?|scores?)|possible|^out of$",
    "given": "example|pass(?:ing)? (?:mark|score)",
}
_JAPANESE: dict[Statistic, str] = {
    "sum": "合計|総計|小計|計|^全[体員]$",
    "mean": "平均",
    "median": "中央値",
    "max": "最高|最大",
    "min": "最低|最小",
    "count": "人数|件数|者数",
    "spread": "標準偏差|分散",
    "ceiling": "満点|配点",
    "given": "記入例|^例|合格(?:基準|点|ライン)",
}
_PATTERNS = {name: re.compile(rf"\b(?:{_ENGLISH[name]})\b|(?:{_JAPANESE[name]})[点値額]?$") for name in _ENGLISH}
# What may stand beside a term without saying whose total or average it is.
_FILLER = re.compile(r"\b(?:grand|overall|class|standard|marks?|points?|scores?)\b|全体|総合?|受験|応募|[\W_]")
_OF_MARKS = re.compile(r"\b(?:marks|points|scores?)\b|得点|点数")  # "Perfect score" is no name
_ALSO_A_NAME = {"max", "min", "sum", "計"}

# For RE2. The first finds the labels that may have a term. The second is all that a clean file is searched for: the
# other statistics come beside a total or an average, or else at the table's ends, where every row is looked at.
ANY_TERM = "(?i)" + "|".join([rf"\b(?:{'|'.join(_ENGLISH.values())})\b", *_JAPANESE.values(), "均", r"満\PL+点"])
MAIN_TERMS = "(?i)total|sum|average|avg|mean|計|均|満点|配点"


class Term(NamedTuple):
    statistic: Statistic
    # whole: "Grand total". qualified: "Boys' average", which says whose. mention: "Total Corn Flakes", "Max", "会計".
    strength: Literal["whole", "qualified", "mention"]


def closes_a_table(label: str) -> bool:
    """A total or an average of everyone, after which no more rows are expected."""
    term = term_in(label)
    return term in (Term("sum", "whole"), Term("mean", "whole")) and not re.search("(?i)sub|小", label)


@lru_cache(maxsize=1 << 12)
def term_in(label: str) -> Term | None:
    text = unicodedata.normalize("NFKC", label).casefold().strip(" \t*[]【】<>:.")
    text = re.sub(r"(?<=[^\x00-\x7f]) +(?=[^\x00-\x7f])", "", text)  # 合　計
    bare = re.sub(r" ?\([^()]*\)$", "", text) or text.strip("()")
    matches = [(match, name) for name, pattern in _PATTERNS.items() for match in pattern.finditer(bare)]
    if not matches:
        return Term("ceiling", "mention") if _OF_MARKS.search(bare) else None
    match, statistic = max(matches, key=lambda found: found[0].end())  # "Total average" is an average
    rest = bare[: match.start()] + bare[match.end() :]
    if not _FILLER.sub("", rest):
        return Term(statistic, "mention" if bare in _ALSO_A_NAME - {"計"} else "whole")
    is_last = match.end() == len(bare) and match[0] not in _ALSO_A_NAME
    return Term(statistic, "qualified" if is_last else "mention")
