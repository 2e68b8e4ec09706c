data:
  more_files: ほか{count}ファイル（一覧は manifest.json にあります）。
  labelled: "{label}（{name}）"
  all_used: "{rows}行すべてを読み込みました。"
  used: "{rows}行のうち{used}行を読み込みました。"
  skipped_blank: "{count}行は空行です。"
  skipped_total: "{count}行は集計行などです。"
  skipped_note: "{count}行は表の下の注記です。"
  skipped_where: "{count}行は絞り込みの条件に合いません。"
  skipped_ungrouped: "{count}行は分割に使う列が空欄です。"
  join: IDで{dataset:q}と結合しました（一致{matched}行、該当なし{unmatched}行）。{dataset:q}にしかないIDは{unused}件です。
  column_identifier: "{columns:q}は識別番号とみなし、既定の分析対象から外しています。"
  column_running: "{columns:q}は連番とみなし、既定の分析対象から外しています。"
  column_total: "{columns:q}はほかの項目の合計または平均のため、既定の分析対象から外しています。"
  column_category: "{columns:q}は分類に使う項目のため、既定の分析対象から外しています。"
  column_empty: "{columns:q}は値がないため、分析していません。"
  column_text: "{columns:q}は、数値として読めない値が多いため、分析していません。"
  column_unnamed: "{columns:q}は見出しがないため、既定の分析対象から外しています。"
  percent: "{columns:q}のパーセントは、書かれた数のまま（12% は 12）読んでいます。"
  gave: "{rows}行から、分析に使う{used}行を作りました。"
  skipped_combined: "{count}行は、同じIDの行にまとめました。"
  combined_mean: 同じIDの行を平均し、{rows}行を{ids}行にまとめました。
  combined_sum: 同じIDの行を合計し、{rows}行を{ids}行にまとめました。
  combined_rater: "{by:q}の採点をIDごとに平均し、{rows}行を{ids}行にまとめました。"
  combined_spread: "{values:q}を{by:q}ごとの列に展開し、{rows}行をIDごとの{ids}行にまとめました。"
  column_date: "{columns:q}は日付または時刻とみなし、既定の分析対象から外しています。"
  column_declared: "{columns:q}は、設定に従って既定の分析対象から外しています。"
  column_varies: "{columns:q}は、同じIDでも行によって値が異なるため、分析していません。"
  column_elective: "{columns:q}は選択科目として1列にまとめたため、個別には既定の分析対象から外しています。"
  apart: "{columns:q}は、どの行にも多くて1つしか値がありません。選択科目であれば、`columns` に `one_of: [{names}]` と書くと1列にまとめられます。"
  read_answers: "{columns:q}は、選択肢に付いている番号を値として読んでいます（「わからない」などは欠損）。"
  read_seconds: "{columns:q}の時間は、秒に直して（0:01:30 は 90）読んでいます。"
  read_converted: "{columns:q}のうち、単位が{units}のセルは、ほかのセルと同じ単位に換算しました。"
  values: "{columns:q}は、{pairs:all} として数値に置き換えました。"
  values_unsaid: "{columns:q}は、回答を数値に置き換えました。"
  pair: "{cell} → {target}"
  blank_cell: 空欄
  no_value: 値なし
  renamed: "{columns:q}の値を置き換えました（{pairs}）。"
  renamed_unsaid: "{columns:q}の値を置き換えました。"
  reversed: "{columns:q}は逆転項目として、{low}が{high}に、{high}が{low}になるよう反転しました。"
  merged: "{column:q}の表記ゆれを統一しました（{levels:all}）。"
  merged_unsaid: "{column:q}では、{count}種類の値の表記ゆれを統一しました。"
  same: "{others:q}は{kept:q}に"
  same_more: ほか{count}種類
  marker_kept: "{column:q}の{text:q}（{count}行）は、値の1つとして扱っています。「値なし」の意味であれば、`missing` に指定してください。"
  marker_missing: "{column:q}の{text:q}（{count}行）は、欠損として扱っています。実際の値であれば、その列の `keep` に指定してください。"
  formula: "{column:q}は {formula} で計算しました。"
  formula_without: "{column:q}は、使わないと指定した{struck_out:q}を除いて、{formula:raw} で計算しました。"
  one_of: "{column:q}は、{parts:q}のうち受験した1科目の得点です。"
  undefined: "{column:q}は、0での割り算や負の数の対数などで計算できなかった{count}行を欠損としています。"
  rated: "{column:q}は、評価者{count}名の採点の甘辛を補正しています。評価者どうしの一致度から求めた信頼性は{reliability}です。"
  harshest: 最も辛い{harsh:q}の採点には{added}を足し、最も甘い{kind:q}の採点からは{taken}を引きました。
  raters_alike: 評価者による差は偶然の範囲のため、結果は単純な平均と同じです。
  raters_apart: "{column:q}は、単純な平均のままです。複数の評価者が採点した応募者がほとんどおらず、採点の甘辛と実力の差を区別できません。担当した応募者の実力が同程度とみなせる場合は、`adjust: standard` と `within: {by:raw}` を指定してください。"
  panels: "{column:q}の評価者は、共通の応募者がいない{panels}組に分かれています。組どうしでは採点の甘辛と実力の差を区別できないため、補正は組の中だけで行いました。各組の応募者の実力が同程度とみなせる場合は、`adjust: standard` を指定し、組を表す列を `within` に書いてください。"
  subjects: 科目ごと
  groups_of: "{column:q}ごと"
  adjusted_median: "{column:q}は中央値補正法により、0点と満点は動かさず、{groups}の中央値が満点の半分になるよう調整しました。"
  adjusted_standard: "{column:q}は、{groups}の平均と標準偏差が全体と同じになるよう調整しました。"
  equally_able: この調整は、どの集団も実力が同程度であることを前提としています。
  before: 調整前は、{groups:all}でした。
  group_median: "{name}（{n}名）の中央値が{median}"
  group_standard: "{name}（{n}名）の平均が{mean}（標準偏差{sd}）"
  column_made: "{columns:q}は元の項目と重複するため、指定がなければモデルには含めません。"
  join_respelt: "一致した行のうち{count}行は、大文字・小文字、先頭の0、末尾の「.0」だけが違うID（097 と 97 など）を同じIDとみなしました。"
  weights: "各行を{column:q}のウェイトで重み付けしています。"
  skipped_weightless: "{count}行はウェイトが空欄または0です。"
  column_copy: "{columns:q}はほかの項目を換算しただけの値のため、既定の分析対象から外しています。"
  column_weight: "{columns:q}は集計用のウェイトとみなし、既定の分析対象から外しています。"

progress:
  reading: "{dataset} を読み込み中"
  preparing: "{dataset} を加工中"
  duplicates: 重複を確認中

datasets:
  stray_frame: DataFrame が渡されましたが、「{name}」というデータセットはありません。{hint}
  no_source: データセットには `path`、または `sql` と `url` が必要です。
  unknown: 「{name}」というデータセットはありません。{hint}
  join_without_id: 結合するには、両方のデータセットに `id` が必要です。
  combine_without_id: "`combine` には、どの行をまとめるかを決める `id` が必要です。"
  circle: 結合が循環しています（{circle}）。
  not_in_file: 「{column}」は、あとから作成または結合される列です。ファイルにある列を指定してください。

files:
  other_columns: "{file} の列が {first} と一致しません。{problems:lines}"
  lacks: 「{column}」がありません
  also_has: 「{column}」が余分にあります

columns:
  either: "`{one}` と `{other}` は同時に指定できません。"
  reverse_order: "`reverse` は [1, 5] のように、[最小値, 最大値] の順で指定してください。"
  within_alone: "`within` には `adjust: median` または `adjust: standard` が必要です。"
  no_groups: "`adjust` には、調整の単位となる `one_of` の科目、または `within` の列が必要です。"
  median_needs_out_of: "`adjust: median` には満点が必要です。`out_of` を指定してください。"
  no_number: "`kind: {kind}` の列では計算できません。"
  values_mixed: "「{text}」は数値ではありません。それぞれの値に数値か `missing` を指定してください。分類名を置き換える場合は `kind: category` を加えてください。"
  values_of_id: 「{column}」は行を識別する列のため、`values` は指定できません。
  joined: 「{column}」はデータセット「{dataset}」の列です。`values`、`kind`、`case`、`keep` はそちらに指定してください。
  spread: 「{column}」は「{source}」を展開した列です。`values` は「{source}」に指定してください。
  twice: 同じ列が2回指定されています。1つにまとめてください。
  taken: 「{column}」という列はすでにあります。新しい列には別の名前を付けてください。
  circle: 列の計算が循環しています（{circle}）。
  one_elective: "`one_of` には2つ以上の列が必要です。"

formula:
  no_column: 式には列を1つ以上使ってください。数字だけの列名はバッククォート（`）で囲みます。
  cut: 式が途中で終わっています。値や閉じかっこが抜けていないか確認してください。
  unexpected: 式のこの位置に「{text}」は書けません。使えるのは、列名、数値、+ - * / ^、かっこ、比較（1つ）と、log、sqrt、abs、round、sum、mean、min、max です。記号を含む列名はバッククォート（`）で囲みます。
  no_function: 「{name}」という関数はありません。{hint}かっこを含む列名はバッククォート（`）で囲みます。
  one_value: "{name} に渡せる値は1つです。"
  whole: round の桁数と mean の `least` は整数で指定します。ここでは{low}から{high}までです。
  too_deep: 式の入れ子は{most}段までです。
  across: "{name} は同じ行の複数の列から計算する関数のため、{name}(Q1, Q2) のように2つ以上の値が必要です。列全体の {name} は式では求められないので、その値を数値で書いてください。"

combine:
  short_sum: 「{column}」に空欄があり、ほかの人より少ない数の点数で合計される人がいます。
  fill_in: ファイルに点数を記入する
  blanks_skip: 空欄を0点として合計する
  blanks_missing: 空欄のある人は合計なし（欠測）とする
  ways: "`combine` には、mean、sum、`rater` と列名、または `names` と `values` の組のいずれか1つを指定してください。"
  varies: "{place}：ID「{id}」の値が {first} と異なるため、`combine` で「{column}」を1つにまとめられません。セルを直すか、`where` で行を絞り込んでください。評価の記号であれば、`values` で数値にすると平均できます。"
  twice: "`combine` で展開するには、IDと「{names}」の組ごとに値が1つでなければなりません。{problems:lines}\n余分な行を削除するか、`where` で絞り込んでください。"
  twice_at: "{place}：ID「{id}」の「{name}」が重複しています（最初は {first}）"
  too_many_names: 「{column}」の値が、列に展開できる上限の{most}種類を超えています。
  too_many_raters: 「{column}」の評価者が、上限の{most}名を超えています。
  people: "「{column}」は個人を特定する列のようです。その値が列名になり、レポートのどの写しにも表示されてしまいます。"
  other_names: "別の列を展開する"
  no_people: "この列の値は個人を表さない"
  respelt: "大文字・小文字、先頭の0、末尾の「.0」だけが違うIDがあります。このまま `combine` すると、1人が2人に分かれるおそれがあります。"

adjust:
  too_many: within：「{column}」の値が、上限の{most}種類を超えています。
  median_at_end: "「{group}」の中央値が{median}で、0点と満点の間にないため、「{column}」に中央値補正法は使えません。`adjust: standard` にするか、`where` でこの集団を除いてください。"
  no_spread: "「{group}」の得点（{count}件）にばらつきがないため、「{column}」を標準化できません。`adjust: median` にするか、`values` でほかの集団と合わせてください。"
  small_groups: "「{column}」に、受験者が{least}名未満のグループがあります。このまま調整すると、その人たちの得点は良し悪しにかかわらず中ほどに寄せられます。"
  group: "「{group}」：{count}名"
  as_given: "調整せず、元の得点を使う"
  anyway: "それでも調整する"
  protected: "「{column}」を「{group}」ごとに調整すると、「{group}」が得点を左右します。性別などの属性や、fairness、performance の列は得点に使えません。調整を外してください。列名がまぎらわしいだけであれば、`allow_protected` に指定します。"

cells:
  of_id: ID「{id}」（最初の行は {first}）の列「{column}」
  with_id: "{place}（ID「{id}」）"
  unreadable: "「{dataset}」に読み取れないセルがあります。{problems:lines}\n{advice:sentences}"
  no_number: "{place}：「{text}」は数値ではありません"
  unmapped: "{place}：「{text}」は、この列の `values` にありません"
  advice_header: データの途中に見出しの行があります。その行番号を `skip_rows` に指定するか、行を削除してください。
  advice_marks: 小数点の記号は1種類（`decimal` を参照）に、数値の大きさは {largest} 未満にしてください。
  grades: 評価の記号や回答なので、それぞれの点数を指定する（設定ページの「列」、または `{example}`）
  is_higher: 「{word}」のほうを高い（良い）値として扱う
  advice_values: 評価の記号や回答を数値にするには、`{example}` のように、それぞれの数値を指定してください。
  advice_unmapped: セルを直すか、その値を `values` に加えてください。「値なし」とする場合は `missing` と書きます。
  two_marks: "{place}：{parts:q}のうち{text}科目に得点があります"
  one_of_failed: "`one_of` は1行につき1つの得点を使いますが、「{dataset}」には得点が複数ある行があります。{problems:lines}\n受験していない科目は空欄にしてください。複数の科目から計算する場合は `formula` を使います。"
  off_scale: "{place}：「{text}」は `reverse` の範囲（{low}〜{high}）の外です"
  above_full: "{place}：「{text}」は満点の{full}（`out_of`）を超えています"
  out_of_range: "{place}：「{text}」は {low}〜{high} の範囲外です"
  not_allowed: "{place}：「{text}」は許可された値（{choices:all}）にありません"
  no_id: "{place}：空欄です。IDはすべての行に必要です"
  no_group: "{place}：空欄です。得点のある行には値が必要です"
  too_long: "{place}：セルの長さが上限の{most}文字を超えています。"
  names_anonymous: 「{column}」は「{dataset}」の行を識別する列のため、匿名化した実行ではグループ名として表示できません。個人を表す列でなければ、`id` や `name` の指定から外してください。
  names_rows: 「{column}」は「{dataset}」の行を識別する列のため、分析には使えません。
  declared_otherwise: 「{column}」は数値として使われていますが、`kind` または `values` では数値でない列とされています。どちらかを直してください。
  too_many_groups: split_by：「{column}」の値が、上限の{most}種類を超えています。
  no_rows: 「{dataset}」のファイルにデータの行がありません。
  all_filtered: "`where` または `split_by` を適用すると、「{dataset}」の行が1つも残りません。"
  strays: "「{dataset}」に読み取れないセルがあります。"
  decimal_point: "1,234 は桁区切りで、1.234 は小数"
  decimal_comma: "1,234 は小数で、1.234 は桁区切り"
  clock_min: "{text} は「時:分」"
  clock_s: "{text} は「分:秒」"
  slips: "入力の誤りなので、セルを直す"
  no_values: "「値なし」の意味である"
  no_weight: "{place}：「{text}」はウェイトに使えません。0より大きい値が必要です"
  joined: "データセット「{dataset}」のID「{id}」、列「{column}」"
  withdrawals: "辞退や失格の意味なので、そのセルを「辞退」に書き換える"

units:
  mixed: 「{dataset}」の列「{column}」に、異なる単位（{units:all}）が混在しています。単位を1つにそろえてください。
  fractions: "「{dataset}」の列「{column}」に、% の付いた値と 0.15 のような小数が混在しています。"
  unclear: "「{dataset}」の列「{column}」には、{cell} のようなセルと、単位のわからない数値（{low}〜{high}）が混在しています。"
  rewrite: "列の単位をそろえる"
  bare_are: "単位のない数値は、そのまま{unit}単位である"

labels:
  marker: "列「{column}」の「{marker}」（{count}行）は、実際の値とも「値なし」とも読めます。"
  case: "列「{column}」の{spellings:q}は、大文字・小文字だけが異なります。"
  is_real: "実際の値である"
  is_missing: "「値なし」の意味である"
  exact: "別の値である"
  ignore: "同じ値である"

where:
  no_number: 列「{column}」は数値のため、「{text}」とは比較できません。
  no_order: "`where` で、列「{column}」の「{text}」の大小を比べられません。範囲に使えるのは、数値、時刻、または 2026-04-01 や 2026-04-01 18:00 のように年から書いた日付です。"
  no_zone: "`where` では列「{column}」にタイムゾーンが指定されていますが、セル「{text}」にはありません。タイムゾーンを付けずに書くか、データセットに `timezone` を指定してください。"
  whose_day: "列「{column}」は UTC のため、「{text}」が `where` の条件に合うかどうかが、このコンピューターの時刻で見た場合と異なります。どの地域の時刻で判定しますか（ほかのタイムゾーンも指定できます）。"
  unknown_zone: 「{name}」というタイムゾーンはありません。Asia/Tokyo や UTC のように指定してください。
  by_zone: "{zone} の時刻"

checks:
  failed: 「{dataset}」のチェックで問題が見つかりました。{problems:lines}
  min_rows: "{rows}行しかありません（min_rows は{least}）"
  max_missing: 列「{column}」：{share}が欠損しています（max_missing は{most}）
  repeated_id: "{place}：ID「{text}」が重複しています（最初は {first}）"
  repeated_value: "{place}：値「{text}」が重複しています（最初は {first}）"
  doubt: 「{dataset}」には、同じIDの行が複数あります。
  combine_mean: "同じIDの行を平均する"
  combine_sum: "同じIDの行を合計する"
  combine_otherwise: "評価者ごと、または科目ごとの行なので、`combine` に `rater`、または `names` と `values` を指定する"

join:
  nothing: "「{dataset}」と一致するIDが1つもありません。"
  both_sides: "「{dataset}」に見つからない応募者が{unmatched}名おり、「{dataset}」にしかないIDも{unused}件あります。IDの入力ミスであれば、その人の得点が抜け落ちます。"
  ambiguous: "大文字・小文字、先頭の0、末尾の「.0」だけが違うIDが複数あり、「{dataset}」のIDがどちらを指すのか決められません。"
  id_at: "{place}：「{id}」"
  only_there: "「{dataset}」にのみ：「{id}」"
  correct: "ファイルのIDを直す、または `id` に正しい列を指定する"
  keep: "別の人なので、値がないまま続ける"
  exact: "まったく同じ表記のIDだけを一致とする"
  strays: "「{dataset}」に、応募者にないIDが{unused}件あります。IDの入力ミスであれば、その人の得点の一部が集計から抜け落ちます。"

far:
  doubt: "他の応募者とかけ離れた得点があり、このままでは順位を左右します。"
  cell: "{place}：{mark:long}（他の人は{low:long}〜{high:long}）"
  correct: "入力の誤りなので、セルを直す"
  right: "正しい得点なので、とりうる範囲を指定する"

remarks:
  doubt: "候補または補欠になる人に、得点に使っていない列で他の人と違う記入があります。辞退や失格を表しているかもしれません。列ごとに扱いを決めてください。"
  cell: "{place}：{who}が「{text}」"
  out: "{column:q}が{words:or}の人を選考から外す"
  harmless: "{columns:q}は今回の選考に関係しない"
  filter_in_joined: "結合される側のデータセットで「{column}」の「{word}」を除いても、その人の値がなくなるだけで、候補には残ります。この `where` は、選考に使うデータセット（`join` を書いた側）に書いてください。"
  later: "前の選考の結果は変えずに、途中から外す場合は、次の選考の得点欄に「辞退」と書く"

order:
  doubt: "「{column}」の日付は、年・月・日の順序を値から判断できません。"
  is: "{text} は {day}"
  misfit: "「{column}」の{cells:q}は、`order` の順序では日付になりません。セルか `order` を直してください。"
  mixed: "「{column}」には、{cells:q}のように順序の違う日付が混在しています。順序をそろえてください。"
