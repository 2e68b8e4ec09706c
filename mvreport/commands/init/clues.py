"""What a column's name suggests. A name is one piece of evidence, which `columns` weighs with the values."""

import re

from mvreport.core.names import words_of


class Clue:
    def __init__(self, words: str, japanese: str, is_whole: bool = False) -> None:
        """English `words` must stand as words, or with `is_whole` be the whole name. Japanese ones end the name."""
        english = rf"^(?:{words})$" if is_whole else rf"(?<![a-z])(?:{words})(?![a-z])"
        self._pattern = re.compile(rf"{english}|(?:{japanese})[\d名]?$")

    def __call__(self, name: str) -> bool:
        bare = re.sub(r" ?[(\[].*[)\]]$", "", words_of(name)).replace("_", " ")
        return self._pattern.search(bare) is not None


is_name = Clue("(full |student |applicant |candidate |employee )?name|surname", r"氏\s*名|名前", is_whole=True)
is_running = Clue(r"no\.?|#|index|row|seq", "連番|通番|項番", is_whole=True)
is_individual = Clue(
    "subject|subj|participant|patient|person|student|applicant|candidate|employee|respondent",
    "応募者|受験者|候補者|被験者|回答者|社員|生徒|学生",
    is_whole=True,
)
is_rater = Clue(
    "rater|interviewer|judge|reviewer|grader|marker|assessor|examiner", "面接官|面接者|評価者|採点者|審査員"
)
is_item = Clue("subject|test|item|question|variable|measure|paper|course", "科目|教科|項目|設問")
is_calendar = Clue("day|month|year|quarter|week|weekday|hour", "^[年月日週]|年度|西暦|和暦|四半期|曜日", is_whole=True)
is_time = Clue("time|days?|weeks?|months?|years?|wave|visit|session|trial|period|date", "時点|時期|日数|[日月年回]目?")
is_rank = Clue("rank|ranking", "順位", is_whole=True)
is_category = Clue(
    "race|ethnicity|class|type|kind|group|category|cluster|species|cultivar|variety|region|site|branch|store|diet"
    "|treatment|condition|arm|dept|department|division|team|section|school|status|origin|sex|gender|block|blood",
    "区分|種別|種類|分類|地域|地区|部署|部門|支店|店舗|職種|学部|学科|性別|人種|クラス|グループ|会場|[群組班型]",
)
is_quantity = Clue(
    r"score|mark|rating|grade|points?|count|number|num|n|times|level|size|years|rate|q\d+",
    r"[点数度量率]|評価|評定|成績|面接|問\d*",
)
is_graded = Clue(
    "grade|rating|evaluation|assessment|mark|score|interview|essay", "評価|評定|判定|成績|面接|論文|[力性度]"
)
is_lower_better = Clue("time|seconds|duration|errors?|mistakes?|absences?", "時間|タイム|ミス数?|誤答数?|欠席[日回]?数")
is_later_result = Clue("performance|target|outcome", "業績|入社後.*")
is_role = Clue("applied( for)?|role|position|vacancy", "[希志]望職種|応募職種|応募区分|募集職種|^職種")

# An outcome by its name alone; and one that is the outcome of most tables that have it.
is_called_outcome = Clue("y|target|outcome|label|response", "目的変数", is_whole=True)
is_usual_outcome = Clue(
    "(job |overall |final )?(rating|result|performance)|sales|revenue|(sale )?price|salary"
    "|admit(ted)?|hired|passed|survived|churn(ed)?|attrition|left|default(ed)?",
    "評価|業績|売上高?|価格|年収|離職|退職|合否|解約",
    is_whole=True,
)
