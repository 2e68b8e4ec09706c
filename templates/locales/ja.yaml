# ページと、各ステージに共通の文言。そのほかは各フォルダーにあります。書き方は docs/templates.md を参照。

list:
  quote: 「{text}」
  plain: 、
  plain_last: 、
  quoted: ""
  quoted_last: ""
  clause_last: 、
  either_last: ""
  tight: ・
  tight_last: ・
  more: "{items}ほか{count}件"
  stop: 。
  space: ""
  over: "{value}超"
  under: "{value}未満"
  rest: ほか{count}件
  verbatim: "{text}"
  sentences: "{sentences:sentences}"

hint:
  near: 「{name}」の誤りではありませんか。
  choices: "指定できるのは {names:all} です。"

templates:
  bad_locale: "locales/{file} は、見出しの下に `キー: 文言` の行を並べた形式で書いてください。{reason}"
  failed: テンプレートでエラーが起きました：{reason}
  replaced: "この実行結果は別のバージョンの mvreport で保存されたものです。付属の独自テンプレートが使えないため、標準のテンプレートで表示しています。{problem}"
  failed_at: テンプレート {file} の{line:raw}行目でエラーが起きました：{reason}

fonts:
  missing: 「{text}」の文字（{code}）を印字できるフォントがこのパソコンにありません。この文字を含むフォント（Noto など）をインストールするか、表記を変えてから、もう一度実行してください。

page:
  title: 分析レポート
  conclusions: 結論
  contents: 目次
  changes: 前回からの変化
  since: 前回は {date}（{run}）
  no_changes: 偶然のばらつきを超える変化はありません。
  no_changes_overall: データ全体の件数に大きな変化はありません。グループごとの変化は各レポートに載せています。
  steady: 大きく変わらなかった点
  warning: 注意
  rule: 判定基準：
  details: 計算方法と詳細
  search: 名前・番号・語句で検索
  cut: 一部のみ表示しています。全体は {file} にあります。
  some_of: 図には全{count}件のうち{shown}件を示しています。
  sampled: 図には全{n}件のうち{shown}件（特に極端なものと、無作為に選んだもの）を描いています。数値は全件から計算しています。
  range: "{low} 〜 {high}"
  one_row: 特定
  anonymized: 匿名化済み
  of_section: "【{title}】{text}"
  no_data: 個人別のデータを含まない版
  all_groups: グループ一覧へ
  as_xlsx: Excel
  as_pdf: PDF
  as_docx: Word
  appendix: 付録
  reversed: "{name:raw}（逆転）"
  as_pptx: スライド
  continued: "{caption}（続き）"
  date_before: ← 前の日付
  date_after: 次の日付 →
  its_report: このグループのレポートへ

finding:
  groups.published: "{total}グループのうち{count}グループのレポートを作成しました。"
  groups.too_small: "{names:q}は件数が足りないため、レポートを作成していません。"
  groups.failed: "{names:q}は分析できませんでした。理由はグループの一覧に載せています。"
  groups.missing: "{names:q}は前回はありましたが、今回はデータがありません。"
  groups.changed: "{names:q}には、前回から明確な変化があります。各レポートを確認してください。"
  groups.mean_differs: グループ間の差が最もはっきりしているのは{column:q}で、平均は{low:q}の{lowest}から{high:q}の{highest}まで開きがあります。
  groups.mean_alike: どの項目の平均にも、グループ間のはっきりした違いはありません。
  groups.estimate_differs: "{column:q}の効き方はグループによって異なり、係数は{low:q}の{lowest}から{high:q}の{highest}まで開きがあります。"
  groups.mean_unclear: "{column:q}の平均は{low:q}の{lowest}から{high:q}の{highest}まで開きがありますが、偶然の可能性も残ります。"
  groups.estimate_unclear: "{column:q}の係数は{low:q}の{lowest}から{high:q}の{highest}まで開きがありますが、偶然の可能性も残ります。"
  groups.estimate_alike: 各項目の効き方に、グループ間のはっきりした違いはありません。
  change.rows: "{dataset:q}は{old}件から{new}件になりました。"
  change.summary: "前回から明確に変わった点が{count}件あります。"
  change.rows_same: "{dataset:q}は{new}件で、前回と同じです。"
  change.stages_added: "{names:q}は今回からの分析のため、比較できません。"
  change.stages_removed: "{names:q}は、今回は分析していません。"
  change.groups_added: "{names:q}は、前回はレポートがなかったグループです。"
  change.groups_removed: "{names:q}は、今回はレポートがありません。"
  change.columns_removed: "{names:q}は、今回はありません。"
  change.columns_added: "{names:q}は今回から加わりました。"
  change.mean: "{name:q}の平均が{old}から{new}に変わりました。偶然のばらつきを超える変化です。"
  change.more_means: このほか{names:q}の平均も明確に変わりました。
  change.means_steady: 平均に目立った変化はありません。
  change.terms_removed: "{names:q}は、前回と同じ形では式に入っていません。"
  change.terms_added: "{names:q}が式に加わったか、比較の基準が変わりました。その影響でほかの係数も動くことがあります。"
  change.coefficient: "{name:q}の係数が{old}から{new}に変わりました。偶然のばらつきを超える変化です。"
  change.more_coefficients: このほか{names:q}の係数も明確に変わりました。
  change.coefficients_steady: 係数の変化は、いずれも誤差の範囲内です。
  groups.withheld: 件数の少ない{count}グループは、この資料には載せていません。

rule:
  groups.published: 分割に使う列の値ごとに、別々に分析しています。
  groups.too: 欠損のないデータが、分析に必要な件数に達していません。
  groups.failed: そのグループのデータでは計算できない分析がありました。
  groups.missing: "分割に使う列に、この値の行がありません。"
  groups.changed: そのグループの前回との比較に、注意が1つ以上あります。
  groups.mean: グループ間の差を標準誤差と比べます（コクランのQ）。偶然の水準を標準偏差の{threshold}倍以上上回ると、明確な差とします。
  groups.estimate: グループ間の差を標準誤差と比べます（コクランのQ）。偶然の水準を標準偏差の{threshold}倍以上上回ると、明確な差とします。
  change.rows: 件数の増減が{threshold:pct}を超えると、注意を表示します。
  change.summary: "前回との比較で、注意を表示した項目の数です。"
  change.stages: 分析は名前と種類で対応づけます。
  change.groups: グループは名前で対応づけます。
  change.columns: 項目は名前で対応づけます。主成分は、項目が同じ場合にだけ比較します。
  change.mean: 差が標準誤差の{errors}倍を超え、前回の標準偏差の{least}倍も超えています。
  change.means: 差が標準誤差の{errors}倍を超え、前回の標準偏差の{least}倍も超えたとき、変化ありとします。
  change.more: 基準は上と同じです。個別に記すのは、変化の大きい5つまでです。
  change.terms: 説明変数は名前で対応づけます。
  change.coefficient: 前回と今回を別々の標本とみなすと、差は標準誤差の{z:f1}倍です。{errors}倍を超えると、明確な変化とします。
  change.coefficients: 前回と今回を別々の標本とみなし、差がその標準誤差の{errors}倍を超えたとき、変化ありとします。
  groups.withheld: 少数のデータから求めた数値は、個人の値の推測につながるおそれがあります。

groups:
  title: グループ
  list: グループ別のレポート
  figures: グループ別の主な数値
  too_small: 件数不足。
  failed: 分析できませんでした。
  caption: 線はおよそ95%の信頼区間です。線が大きく重なるグループどうしの差は、偶然の可能性があります。
  caption_ends: 全{count}グループのうち、上位と下位の計{shown}グループです。線はおよそ95%の信頼区間です。
  mean: "{name}の平均"
  slide: "{figure:raw}は{high}が最も高く、{low}が最も低くなっています"
  slide_alike: "{figure}に、グループ間の明確な差はありません"

data:
  title: データ
  in_group: このうち{group:q}は{count}行です。
  row_numbers: 各行は番号で示します（#1 がデータの先頭行）。
  by_stage: 分析ごとの件数
  left_out: 除いたデータとその理由
  described_rows: 基本統計量でデータを除くのは、相関の計算だけです。項目ごとの統計量は、値のあるものすべてから求めています。
  by_reason: 除いた件数（最初に該当した理由で集計）
  examples: 除いたデータ
  examples_note: 分析ごとに20件まで表示しています。全件は各フォルダーの left_out.parquet にあります。

workbook:
  too_long: シートの行数の上限を超えるため、{file} をご覧ください
  summary: 概要

table:
  correlation: 相関行列
  covariance: 分散共分散行列
  left_out: 除いたデータ

definition:
  correlation: ピアソンの相関係数で、−1から1までの値をとります。
  covariance: n − 1 で割った値です。対角線上は分散です。

column:
  variable: 項目
  who: データ
  n: 件数
  missing: 欠損
  mean: 平均
  sd: 標準偏差
  min: 最小
  max: 最大
  group: グループ
  p: p値
  ci_low: 95%下限
  ci_high: 95%上限
  stage: 分析
  used: 使った件数
  left_out: 除いた件数
  column: 項目
  line: 行
  reason: 理由
  count: 件数
  rows: 件数
  warnings: 注意点
  changes: 明確な変化
  report: レポート

value:
  "true": はい
  "false": いいえ
  missing: 欠損

stored:
  damaged: "{file} が見つからないか、壊れています。もう一度実行してください。"
  outside: 「{path}」は、フォルダーの外を指しています。

api:
  no_table: 「{stage}」に表「{name}」はありません。{hint}
  no_chart: 「{stage}」に図「{name}」はありません。{hint}
  no_stage: ステージ「{name}」はありません。{hint}
  see_groups: split_by を使った結果は `.groups` にあります。

language:
  en: English
  ja: 日本語

search:
  none: 該当するものは見つかりませんでした。
  more: ほかにも該当があります。続けて入力すると絞り込めます。
  rows: そのほかの該当
  elsewhere: この検索の対象は一部の行です。全件は {files} にあります。
