init:
  zeros: '{column:q}には0が{count}件あり、ほかの値はすべて{lowest}以上です。どちらかを選ぶまでは、0も測定値として扱います。'
  zeros_missing: 0は「未測定」の意味
  zeros_real: 0も実際の測定値
  mark: 得点
  focus_needs_y: --focus は、別の列を目的変数にして指定してください（例：mvreport init staff.csv --y 給与 --focus 性別）。
  which_order: '列{column:q}の{levels:q}は、順序を判断できません。`levels` を低いほうから順に並べ替え、行頭の # を外してください。順序がなければ、`where` で2つに絞って `family: logistic` にしてください。'
  example_exists: '{file} はすでにあります。このファイルを分析するには、mvreport init {file} を実行してください。'
  needs_a_file: --y、--focus、--for、--language は、データファイルと一緒に指定してください（例：mvreport init scores.xlsx --for screening）。
  y_is_text: 列{column:q}は、数値でも、いくつかの選択肢でもないため、目的変数にできません。
  nothing_to_analyse: 数値やカテゴリーの列が見つかりません。列の区切り方が違うなら `separator` を、言葉での回答を点数にするなら `columns` の `values` を指定してください。
  no_marks: 得点の列が見つからないため、選考の設定はコメントにしてあります。言葉での評価を点数にするには、`columns` の `values` を指定してください。
  unsettled: pipeline.yaml を作成しました。実行する前に、次の点を解決してください。{problem}

guess:
  regrouping: '{columns:q}は、ほかの説明変数を区分しただけの列のため、説明変数にしません。'
  paper: '{first:q}から{last:q}までの正答数を、{column:q}としました。'
  blank_papers: '1問も解答していない{count}名は欠席とみなし、{column:q}を付けません。0点とするには、その人のセルの1つに「×」と入力してください。'
  ranking: '{points:all} の合計で順位を付けます。配点は `points` で変えられます。'
  assumed: '{doubt}ここでは「{answer}」としました。'
  weights: '{column:q}は集計用のウェイトとみなし、各行をこの値で重み付けします。'
  total_columns: '{columns:q}は、ほかの列の合計か平均のため、分析から外しました。'
  copy_columns: '{columns:q}は、ほかの列を換算しただけの列のため、分析から外しました。'
  too_few: '{column:q}を説明するには行数か説明変数が足りないため、回帰分析は入れていません。'
  no_room: 行数に対して列が多いため、関係の弱い{columns:q}は説明変数に入れていません。
  mostly_blank: '{columns:q}は空欄が多く、使える行が大きく減るため、説明変数に入れていません。'
  many_levels: '{columns:q}は行を多くのグループに分ける列のため、説明変数に入れていません。'
  cluster_by: '{column:q}が同じ行をひとまとまりとみなして、区間を求めます。'
  exposure: '件数が{column:q}にほぼ比例するため、{column:q}あたりの発生率を分析します。'
  logged: '{columns:q}は、対数にすると当てはまりが明らかに良くなるため、対数で使います。'
  ordinal: '{column:q}は段階のある値のため、順序ロジスティック回帰にしました。'
  count: '{column:q}は回数や件数とみなし、ポアソン回帰にしました。'
  other_sheets: シート{sheet:q}を読み込みました。{others:q}は読み込んでいません。
  joinable: 'シート{sheets:q}にも同じIDがあります。その列も使うには、このシートの設定と `join` の行の # を外してください。'
  shared_answers: '{count}列の回答が、どれも{answers:q}です。順序のある回答なら、各列の `values` で回答ごとの点数を指定してください。SPSS や Stata のファイルなら、`kind: number` で元の番号を使えます。'
  item_scales: '{items}項目は、回答の傾向が似た{count}グループにまとまります。グループごとの尺度（項目の平均）を、`columns` にコメントとして書きました。'
  reversed: '{columns:q}は、同じ尺度のほかの項目と逆向きに動きます。逆転項目なら、`reverse` の行の # を外してください。'
  id: '{columns:q}をIDとしました。'
  name: '{column:q}は、名前としてIDと並べて表示します。'
  electives: '{columns:q}は選択科目とみなし、1科目にまとめました。難易度に差があれば、`adjust` で得点調整してください。'
  raters: '{rows}行は{ids}名分のデータです。{rater:q}ごとの甘辛を補正して、1名1行にまとめます。'
  spread: '{rows}行は{ids}名分のデータです。{names:q}の値ごとに列を作り、1名1行にまとめます。'
  panel: '{rows}行に対して{column:q}は{ids}種類です。行はまとめずに扱います。'
  key_columns: '{columns:q}は識別用の列か自由記述とみなし、分析しません。'
  date_columns: '{columns:q}は日付とみなしました。'
  category_columns: '{columns:q}はカテゴリーとみなしました。'
  code_columns: '{columns:q}は、数字で表したカテゴリーとみなしました。量を表す列であれば `kind: number` を指定してください。'
  values: '{columns:q}は、{values:all} として数値に置き換えます。'
  labels: 名前の長い{count}列に、短いラベルを付けました。
  outcome: 列名から、{column:q}を目的変数と推測しました。違う場合は `y` を書き換えてください。
  no_outcome: 目的変数と分かる列はありません。回帰分析をするには、pipeline.yaml を削除し、--y 列名 を付けて実行し直してください。
  logistic: '{column:q}は2値のため、ロジスティック回帰にしました。'
  restating: '{columns:q}は、目的変数から決まる値か、目的変数の一部とみられるため、説明変数にしません。'
  points: 合計点は {points:all} の和、定員は1職種あたり{seats}名としました。どちらも仮の値です。実際の基準に書き換えてください。
  roles: '{column:q}の値から、職種を{roles:q}としました。'
  unscored: '{columns:q}は、時間・ミスの数・入社後の結果などとみなし、合計点に入れていません。'
  fairness: '{columns:q}は得点には使わず、通過率の比較にだけ使います。'

starter:
  ranking: '合計点と順位の一覧を作るには、次の # を外します'
  a_total: 合計
  title_ranking: 成績一覧
  rank_within: このグループの中での順位も付けます
  question: '次の点を確認し、`columns` にある答えのどちらかの # を外してください。'
  focus: 関係の有無にかかわらず、最初に報告します
  ordinal: 段階のある目的変数に使います
  count: 回数や件数に使います
  levels: 低いほうから順に
  levels_unordered: 'この並びは仮のものです。低い順に並べ替えてから # を外してください'
  exposure: 件数が比例する量（期間や人数など）
  heading: '`mvreport init` が作成した設定です。自由に書き換えてから、mvreport run で実行してください。'
  problem: 先に、次の点を解決してください。
  language: ja、en、または [ja, en]
  a_column: 列名
  a_role: 採用枠
  join: 下の表の列を、IDで突き合わせて加えます
  joinable: '同じ人についての別の表。使うには、ここと上の `join` の # を外します'
  reverse: 同じ尺度のほかの項目と逆向きに動きます
  item_scale: "回答の傾向が似た項目の平均（逆転項目を反転すると α = {alpha:f2}）。名前は自由に変えられます"
  scale_of: '{topic}の尺度'
  scale_number: 尺度{n}
  describe_scales: '尺度の分布と信頼性を見るには、`columns` の尺度と、次の # を外します'
  rotate: 項目のまとまりごとに主成分を作ります
  title_scales: 尺度
  id_repeats: 空欄か重複があるため、代わりに行番号を使います
  panel: '`combine` と合わせて指定すると、1件1行にまとめます'
  panel_mean: 同じIDの行を平均します
  title_describe: データの概要
  title_pca: 主成分分析
  title_regression: 回帰分析
  title_screening: 選考
  skipped: 順位・2値・年月日・個人の属性の列と、空欄の多い列は除いています：{columns:q}
  scale: 全列が同じ単位で、ばらつきの大きい列を重視するなら false
  logistic: 2値の目的変数に使います
  event: この値になる確率を求めます
  cluster_by: 同じ対象の行が似ることを考慮して区間を求めます
  screening: '応募者を選考するには、次の # を外します'
  seats: 採用する人数
  points: 各科目の1点を、合計点で何点と数えるか
  minimum: 科目ごとの基準点
  fairness: 通過率の比較だけに使い、得点には入れません

launcher:
  edit_name: 設定.bat
  edit_written: "{name} も作成しました。ダブルクリックすると、ブラウザーで設定を変更できます。"
  edit_about: このフォルダーの pipeline.yaml の設定画面を開きます。使い終わるまで、このウィンドウは閉じないでください。
  run_name: レポート作成.bat
  run_written: "{name} も作成しました。コマンドの代わりに、このファイルをダブルクリックしても実行できます。"
  run_about: このフォルダーの pipeline.yaml を実行し、レポートを開きます。
  failed: 処理が完了しませんでした。上のメッセージを確認してから、もう一度実行してください。
  no_python: mvreport を入れた Python が、次の場所にありません。このファイルをメモ帳で開き、PYTHON= の行を今の場所に直してください。

answer:
  right: ○ / 正 / 正解 / 正答
  wrong: × / 誤 / 不正解 / 誤答
  'yes': はい / あり / 有 / 有り / ○ / 合格 / 合 / 採用 / 該当
  'no': いいえ / なし / 無 / 無し / × / 不合格 / 否 / 不採用 / 非該当
  none: わからない / 分からない / 該当しない / 答えたくない / 回答しない

scale:
  agreement: 全くそう思わない / まったくそう思わない / 全く思わない / まったく思わない < そう思わない / そうは思わない / 思わない < あまりそう思わない / あまり思わない / ややそう思わない / どちらかといえばそう思わない / どちらかというとそう思わない < =どちらともいえない / どちらとも言えない / どちらでもない / 普通 / ふつう < ややそう思う / まあそう思う / 少しそう思う / やや思う / どちらかといえばそう思う / どちらかというとそう思う < そう思う / 思う < とてもそう思う / 非常にそう思う / 強くそう思う / 大変そう思う / とても思う
  satisfaction: とても不満 / 非常に不満 / 大変不満 < 不満 / 不満足 < やや不満 / どちらかといえば不満 < =どちらともいえない / どちらとも言えない / どちらでもない / 普通 / ふつう < やや満足 / まあ満足 / どちらかといえば満足 < 満足 < とても満足 / 非常に満足 / 大変満足
  truth: 全くあてはまらない / まったくあてはまらない / 全く当てはまらない / まったく当てはまらない < あてはまらない / 当てはまらない < あまりあてはまらない / あまり当てはまらない / どちらかといえばあてはまらない / どちらかといえば当てはまらない < =どちらともいえない / どちらとも言えない / どちらでもない < ややあてはまる / やや当てはまる / どちらかといえばあてはまる / どちらかといえば当てはまる < あてはまる / 当てはまる < とてもあてはまる / とても当てはまる / よくあてはまる / よく当てはまる / 非常にあてはまる / 非常に当てはまる
  quality: とても悪い / 非常に悪い / 大変悪い < 悪い / 良くない / よくない < やや悪い / あまり良くない / あまりよくない < =普通 / ふつう / どちらともいえない < やや良い / ややよい / まあ良い < 良い / よい < とても良い / とてもよい / 非常に良い / 大変良い
  frequency: ?全くない / まったくない < ?ない < ?ほとんどない / めったにない < ?あまりない < ?たまにある / たまに < ときどきある / 時々ある / ときどき / 時々 < よくある / しばしばある / しばしば < ?いつもある / いつも / 常にある
  level: ?とても低い / 非常に低い < 低い / 低 < ?やや低い < ?普通 / 中 < ?やや高い < 高い / 高 < ?とても高い / 非常に高い
  degree: 全く重要でない / まったく重要でない < 重要でない / 重要ではない < あまり重要でない / あまり重要ではない < =どちらともいえない / どちらとも言えない < やや重要 < 重要 < とても重要 / 非常に重要
  grades: 不可 < 可 < 良 < 優 < ?秀
  letters: ?F < ?E < ?D < C < B < A < ?S < ?SS
  symbols: × < △ < ○ < ◎
  position: 下 / 下位 / 初級 < ?中 / 中位 / 中級 < 上 / 上位 / 上級
  size: 小 < ?中 < 大 < ?特大
  severity: ?なし < ?軽度 / 軽症 < ?中等度 / 中等症 < 重度 / 重症

help:
  init_y: 回帰分析の目的変数にする列。
  init_focus: 目的変数との関係を特に知りたい列。複数回指定できます。
  init_for: パイプラインの用途。
  init_language: レポートとコメントの言語。
