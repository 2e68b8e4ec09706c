edit:
  serving: "設定ページを開始しました。終了するには Ctrl+C を押すか、このウィンドウを閉じてください。\n{address}"
  no_port: ポート {port} を使えません（{reason}）。--port を付けなければ、空いているポートを使います。
  changed_elsewhere: "{file} がほかの場所で変更されたため、保存しませんでした。最新の内容を表示しています。もう一度変更してください。"
  not_rewritable: "{file} は、このページから書き換えると内容が変わってしまうため、保存しませんでした。エディターで変更してください。"
  name_taken: "{name:q}という名前はすでに使われています。別の名前にしてください。"
  no_data_file: "{name:q}は読み込める形式ではありません。Excel や CSV のファイルを選んでください。"
  choose_file: ファイルを選んでください。
  choose_outcome: 調べたい結果の列を選んでください。
  cannot_select: 得点の列が見つかりません。○×や A〜E の評価は、「列」の画面で点数に置き換えてください。
  cannot_rank: 得点の列が見つかりません。○×や A〜E の評価は、「列」の画面で点数に置き換えてください。
  cannot_explain: この結果を説明するには、行か列が足りません。
  cannot_sum_up: まとめるには、数値の列が3つ以上必要です。言葉での回答は、「列」の画面で点数に置き換えてください。
  placeholders: いま入っている数字は仮の値です。実際の基準に直してください。
  data_first: 先に、「データ」と「列」の設定を直してください。

step:
  data: データ
  columns: 列
  question: 知りたいこと
  report: レポート

heading:
  data: データを読み込む
  columns: 列の意味を確かめる
  question: 知りたいことを決める
  report: レポートを作る

lead:
  data: 表を選び、正しく読めているかを確かめます。この画面は、このパソコンの中だけで動きます。
  columns: 列の名前を押すと、種類や満点、○×などの点数を変更できます。
  column: この列の読み方と、レポートでの表示を決めます。
  run: ここでの設定は、この範囲のすべての列に適用されます。
  question: 分析はいくつでも組み合わせられます。入力した内容は、ボタンを押すたびに保存されます。
  report: 作成したあとも、前の画面で数字を変えて何度でも作り直せます。
  file: このファイルの使い方を選んでください。

form:
  steps: 設定の手順
  in_ja: 日本語
  in_en: English
  saved_in: "{file} に保存"
  undo: 直前の変更を取り消す
  next: 次へ：{step}
  back: 保存せずに戻る
  save_and_back: 保存して戻る
  remove: 削除
  remove_named: "{name:q}を削除"
  none: なし
  choose: 選んでください
  automatic: 自動
  place: "{field}（{place}番目）"
  mistakes: 直す必要のある設定があります。
  question: 確認してください
  then_again: 済んだら、ここを押して読み込み直します
  stopped: 先に進めません
  unreadable: この画面を表示できません
  reload: 表示を更新する
  drop: ファイルをここにドロップ
  drop_about: Excel、CSV、SPSS など（{megabytes}MBまで）。inputs フォルダーにコピーされます。
  too_large: "{megabytes}MBを超えるファイルは、inputs フォルダーに置いてから、この画面を開き直してください。"
  send: 読み込む
  in_folder: フォルダーにあるファイル
  sheets_of: "{file} のシートを結合"
  which_sheet: どのシートから始めますか
  which_sheet_about: 全員が載っているシートを選んでください。ほかのシートは、あとで結合できます。
  join: いまの表に結合する
  join_about: 同じ人の行どうしを ID でつなぎます。
  size: "{rows}行 × {columns}列"
  first_rows_only: 先頭の行だけを確認しています
  first_rows: "{name}の先頭の行"
  only_here: "{dataset:q}にない人（{count}名）"
  only_there: "{dataset:q}にしかない ID（{count}件）"
  reading: ID の列や読み込み方を変える
  read_again: 読み込み直す
  not_combined: まとめない
  columns: "{count}列"
  column: 列
  role: 種類
  reason: 理由
  distribution: 分布
  blanks: 欠損
  no_blanks: –
  range: "{low}〜{high}"
  of_kinds: など{count}種類
  out_of: "{marks}点満点"
  from_sample: "ここに表示しているのは、先頭の{rows}行の分布と欠損です。"
  words_from_sample: 文字の列の分布と欠損は、先頭の{rows}行についてのものです。
  electives: "{columns:q}は、どの行にも1つしか値がありません。選択科目ですか。"
  elective: 選択科目
  join_electives: 1列にまとめる
  join_adjusted: 難易度の差をならしてまとめる
  mean_of: "{column}の平均は{mean:f1}点です。"
  run: 連続する列をまとめて設定
  first: 最初の列
  last: 最後の列
  to: 〜
  set_run: 設定する
  run_of: "{first}〜{last}（{count}列）"
  meaning: 読み方と表示
  word: セルの内容
  counts_as: 点数
  is_missing: 欠損にする
  blank: 空欄
  missing: 欠損
  value_of: "{word:q}の点数"
  missing_of: "{word:q}を欠損にする"
  make: これらの列から新しい列を作る
  make_about: 作らない場合は、名前を空欄のままにします。
  made_name: 新しい列の名前
  made_how: 計算方法
  not_adjusted: 調整しない
  add_question: 分析を追加する
  subject: 科目
  of_subject: "{subject}の{field}"
  other_columns: ほかの{count}列
  by_component: 主成分 {component} の得点で選考します。
  all_apply: 全員がすべての職種に応募
  no_feedback: 作らない
  after_round: "{round:q}を通過した人だけが対象です。"
  add_role: 職種を追加
  add_round: 次の選考を追加
  new_role: 新しい職種
  first_round: 一次選考
  next_round: 次の選考
  amount: 金額や点数などの量
  not_rotated: 全体の傾向から順に
  choose_columns: 対象の列を選ぶ
  named: そのまま載せる
  start: レポートを作成
  start_again: レポートを作り直す
  running: 作成しています…
  elapsed: 作成しています（{seconds}秒） {doing}
  cancel: 中止
  cancelled: 中止しました。
  conclusions: 結論
  just_made: いまの設定での結果です。
  made_before: 以前に作成した結果です（{date}）。いまの設定で見るには、作り直してください。
  open_report: レポートを開く
  in_language: "{file}（{language}）"
  feedback_sheets: 個人別のフィードバック（{count}件）
  tables_and_charts: 表とグラフのファイル（{count}件）
  more_in_folder: ほかの{count}件は、保存先のフォルダーにあります。
  notices: 読み込みについてのお知らせ（{count}件）
  stored_in: 保存先：{folder}
  browse: ファイルを選ぶ
  other_file: 戻る
  leave: このままでよい
  other_word: ほかの値
  changes: 前回からの変化
  join_it: 結合する
  another: ほかの表を使う
  another_about: 面接の評価などの表を結合したり、ファイルを新しいものに差し替えたりできます。
  swap: ファイルを差し替える
  swap_about: 修正したファイルや次回のファイルを、いまの設定のまま使います。
  swap_for: "{file} と差し替える"
  labelled: "{name}（{label}）"
  drop_setting: この設定を削除

field:
  id: ID の列
  name: 氏名の列
  weights: 重み
  sampling: 集計用のウェイト
  combine: 同じ ID の行
  header: 見出しの行番号
  kind: 種類
  label: レポートでの名前
  unit: 単位
  out_of: 満点
  better: 良いのは
  formula: 計算式
  adjust: 難易度の調整
  within: 調整するグループ
  values: 言葉や記号の点数
  heading: 見出し
  role: 職種名
  roles: 職種
  join: 結合
  seats: 定員
  reserves: 補欠
  pass_mark: 合格点
  tie_break: 同点のときに優先する科目
  points: 配点
  minimum: 最低点
  applied_for: 希望職種の列
  rank_within: グループ内の順位も出す
  feedback: 個人別のフィードバック（PDF）
  fairness: 公平性を確かめる列
  y: 調べたい結果
  family: 結果の種類
  event: 確率を求める値
  exposure: 回数が比例するもの
  levels: 評価の順序（低いほうから）
  x: 要因の候補
  focus: 特に知りたい要因
  components: 軸の数
  rotate: 軸の取り方
  summed: まとめる列
  count: タイプの数
  by: 比べるグループ
  described: 対象の列
  title: タイトル
  language: 言語
  anonymize: 氏名と ID
  formats: あわせて作るファイル
  performance: 入社後の評価
  reverse: 逆転項目
  sheet: シート

setting:
  where: 行の絞り込み：
  rows: データの最初と最後の行：
  skip_rows: 除く行：
  keep_rows: データとして使う行：
  missing: 欠損とする言葉：
  unmatched: ID が一致しない人がいても続けます。
  checks: データのチェック：
  not: の値のうち除くもの
  in: の値のうち残すもの
  range: 範囲

hint_of:
  within: 試験日や会場の列。選択科目では不要です。
  header: 空欄なら自動
  formula: 列の名前と、+ - * / や sum、mean が使えます。
  values: 点数にする場合は、すべての言葉について指定します。無回答を0点にするには、「空欄」に0を入れます。
  points: 得点に配点を掛けて合計します。使わない科目は空欄にします。
  weights: 得点を標準化してから、重みを掛けて合計します。
  fairness: グループごとの通過率を比べます。得点には使いません。
  x: 何も選ばなければ、ほかの数値の列をすべて使います。
  summed: 何も選ばなければ、数値の列をすべて使います。
  described: 何も選ばなければ、数値の列をすべて使います。
  components: 空欄なら自動
  count: 空欄なら自動
  formats: ブラウザーで読むレポートは、必ず作成されます。
  performance: 過去の応募者のデータなら、どの科目が活躍につながるかを調べます。「在籍・退職」などの言葉は、先に「列」の画面で点数にします。
  feedback: この選考の対象者1人につき1枚作ります。

purpose:
  select: 合格者を選ぶ
  select_about: 職種ごとの定員と配点から候補者を選び、ボーダーの人と公平性を確かめます。
  select_start: 選考を設定する
  rank: 順位をつける
  rank_about: 合否は決めずに、合計点・順位・偏差値の一覧を作ります。
  rank_start: 順位表を設定する
  explain: 結果の要因を調べる
  explain_about: 退職や給与、満足度などに、何がどれだけ関係しているかを調べます。
  explain_start: 要因の分析を設定する
  sum_up: 多くの列をまとめる
  sum_up_about: 多数の科目や設問を少数の軸にまとめ、似た人どうしをタイプに分けます。
  sum_up_start: 軸とタイプを設定する

stage_kind:
  screening: 選考
  regression: 要因の分析
  pca: 軸
  clusters: タイプ
  describe: データの概要

stage_about:
  screening: 定員も合格点も空欄にすると、順位だけを出します。
  describe: 各列の分布を示し、合計点があれば設問の良し悪しも調べます。

column_role:
  measure: 数値
  category: 分類
  identifier: ID・氏名
  date: 日付
  weight: ウェイト
  other: その他
  ignored: 使わない
  made: 計算した列

column_kind:
  number: 数値
  category: 分類
  date: 日付
  id: ID・番号
  ignore: 使わない

why:
  id: 各行を見分ける ID
  name: ID と並べて表示
  declared: 設定で指定
  number: 値が数値
  answers: 番号付きの選択肢
  blank: 値がない
  empty: 値がない
  figures: 時間として読み込み
  identifier: 識別番号とみられる
  category: グループの番号とみられる
  date: 日付または時刻
  weight: 集計用のウェイトとみられる
  text: 数値として読めない値が多い
  unnamed: 見出しがない
  running: 連番とみられる
  total: ほかの列の合計または平均
  copy: ほかの列を換算した値
  varies: 同じ ID でも行によって異なる
  elective: 選択科目として1列にまとめた
  category_words: 同じ言葉が繰り返し現れる
  identifier_words: 行ごとに異なる、または氏名
  date_words: 日付または時刻
  other_words: 自由記述など
  one_of: "{columns}のうち受験した科目"

better:
  higher: 大きいほう
  lower: 小さいほう

made_by:
  sum: 合計
  mean: 平均
  one_of: 選択科目（受験した1科目）

combine_by:
  mean: 平均する
  sum: 合計する

adjust_by:
  standard: 平均と標準偏差をそろえる
  median: 中央値をそろえる

feedback_as:
  true: 作る（合否は載せない）
  with_decision: 作る（合否も載せる）
  false: 作らない

family_for:
  linear: 金額や点数などの量
  logistic: 2つのどちらか
  ordinal: 段階のある評価
  count: 回数や件数

rotate_by:
  varimax: 列のまとまりごとに

term:
  log: "{of}（対数）"
  category: "{of}（分類）"
  poly: "{of}（曲線）"
  spline: "{of}（折れ線）"
  product: "{of}の積"
  rater: "{of}ごとの甘辛を補正して平均"

report_in:
  ja: 日本語
  en: 英語
  ja_en: 日本語と英語
  en_ja: 英語と日本語

anonymous:
  true: 仮名に置き換える
  false: そのまま載せる

file_format:
  html: ブラウザー
  xlsx: Excel
  pdf: PDF
  docx: Word
  pptx: PowerPoint
  png: グラフの画像

command:
  edit: ブラウザーで設定ページを開きます。YAML を書かずに、レポートの作成までできます。

help:
  port: 使用するポート番号（省略時は空いているポート）
  no_open: ブラウザーを開かず、アドレスだけを表示する

usage:
  port: 「{text}」はポート番号ではありません。

reverse_scale:
  1_4: 1〜4を反転
  1_5: 1〜5を反転
  1_6: 1〜6を反転
  1_7: 1〜7を反転
  0_10: 0〜10を反転
