diff:
  title: 実行 {old} から {new} への変化
  option: 設定 {option} が {old} から {new} に変わりました。
  version: "{name} のバージョンが {old} から {new} に変わりました。"
  data: "{names:q}の入力ファイルが異なります。"
  templates: テンプレート {names} が異なります。
  same_inputs: データ・設定・テンプレート・ライブラリのバージョンは同じです。
  anonymous: 一方の実行だけが匿名化されているため、結果は比較しません。
  steady: "{names}には、明確な変化はありません。"

command:
  run: パイプラインを実行し、結論とレポートの場所を表示します。
  check: パイプラインとデータを点検します。ファイルは作成しません。
  init: データファイルまたは見本から、そのまま動く pipeline.yaml を作成します。
  render: 保存された結果からレポートを作り直します。データは不要です。
  history: 失敗したものも含め、実行の履歴を表示します。
  diff: 2つの実行の違いを表示します。
  bundle: 実行結果と、その検証に必要なものを1つの zip ファイルにまとめます。
  verify: バンドルまたは実行結果のハッシュを照合し、数値を再計算します。
  schema: エディター用に、pipeline.yaml の JSON Schema を出力します。

help:
  mvreport: 表と pipeline.yaml から、回帰分析・主成分分析・選考の解説付きレポートを作成します。
  usage: "使い方: "
  operands: 引数
  options: オプション
  commands: コマンド
  help: このヘルプを表示する
  version: バージョンを表示する
  debug: エラーの詳細（トレースバック）を表示する
  pipeline: パイプラインのファイル（省略時は pipeline.yaml）
  whose_runs: 実行結果を探すパイプライン
  run_name: 実行結果のフォルダー、実行 ID、日付、latest、previous のいずれか
  second_run: 省略時は previous と latest を比べる
  set: パラメーターの値を指定する
  date: レポートの対象日（省略時は今日）
  force: 変更がなくても再計算する
  json: JSON で出力する
  quiet: アラートとエラーだけを表示する
  fail_on_alert: アラートがあれば、レポートを作成したうえで終了コード6を返す
  open: レポートをブラウザーで開く
  data_file: 分析する表のファイル
  example: ファイルを指定しないときに使う見本
  output: 作成する zip ファイル
  whole: 使わなかった行や列も含め、入力ファイルをそのまま入れる
  none: 入力データと個人に関する情報を入れない
  target: zip ファイル、展開したバンドル、または実行結果

usage:
  required: "{names} を指定してください。"
  unknown: 不明な引数です：{names}
  choice: "{name} に {given} は指定できません。{names} から選んでください。"
  no_value: "{name} には値が必要です。"
  takes_none: "{name} に値は指定できません。"
  conflict: "{name} と {other} は同時に指定できません。"
  ambiguous: "{name} は {names} のどれか判断できません。"
  setting: 「{text}」ではなく、名前=値 の形で指定してください。

run:
  sentences: "{sentences:sentences}"
  report: レポート：{path}
  unchanged: 前回の実行から変更はありません。レポート：{path}
  alerts_stand: "データが前回の実行と同じため、アラートもそのままです。レポート：{path}"
  backfill: これより新しい日付のレポートがあるため、latest は変更していません。
  future: "{date}は未来の日付です。入力の誤りであれば、正しい日付で実行し直してください。latest はその結果に切り替わります。"
  passed_over: "未来の日付（{date}）のレポートがありますが、latest の対象にはしていません。日付の誤りであれば、{run} と {point} を削除してください。"
  of_dataset: "{name}：{notice}"
  rows: "{name}：{rows}行を使います。"
  fine: パイプラインとデータに問題はありません。
  group_failed: グループ「{name}」のレポートは作成できませんでした。{problem}
  group_would_fail: グループ「{name}」のレポートは作成できません。{problem}
  unfinished: 実行を完了できませんでした。latest は前回のままです：{reason}
  pipeline_exists: このフォルダーにはすでに pipeline.yaml があります。移動するか、別のフォルダーで実行してください。
  written: "{files:all} を作成しました。次は mvreport run を実行してください。"
  analysing: 分析中

render:
  changed: "{file} が実行後に削除または変更されています。パイプラインを実行し直してください。"
  no_templates: "{pipeline}：テンプレートのフォルダー {folder} が見つかりません。"

status:
  unfinished: 未完了
  failed: 失敗
  done: 完了
  partial: 一部完了
  unchanged: 変更なし

log:
  started: "{pipeline} を開始（対象日 {date}）"
  computed: 結果を計算
  reused: "{run} の結果を再利用"
  not_pruned: 古い実行結果を削除できませんでした：{reason}
  failed: 失敗：{problem}
  withheld: "{kind}。個人名を含むおそれがあるため、内容は標準エラー出力にのみ表示しました。"
  ended: "{status}：終了コード {code}、{seconds:raw}秒、{rows}行、結果は {run}"

history:
  empty: "{folder} に実行の履歴はありません。"
  run: 実行 ID
  date: 対象日
  status: 状態
  exit: 終了
  details: 内容
  unfinished: 強制終了、または実行中
  unchanged: "{run} と同じ"
  rows: "{rows}行"
  failed_groups: "{details}、レポートなし：{names:all}"
  unnamed_groups: "{details}、名前を伏せた{count}グループはレポートなし"
  alerts: "{details}、アラート{count}件"
  latest: "{details}（最新）"
  removed: "{details}（削除済み）"

folder:
  locked: 別の実行が {folder} に書き込んでいます。終わってから、もう一度実行してください。
  not_ours: "{path} に、mvreport が作成したものではないファイルがあります。移動するか、`output` で別の出力先を指定してください。"
  held_open: "{path} のファイルがほかのプログラムで開かれているため、このフォルダーを更新できませんでした。Excel などを閉じて、もう一度実行してください。"
  saved: "{names} は編集または追加されていたため、{folder} に移して残しました。"
  bad_secret: "{file} が空か、壊れています。バックアップから戻してください。削除して実行することもできますが、全員の仮名 ID が変わります。"
  no_run: "{folder} に実行「{name}」はありません。失敗や削除の記録は `mvreport history` で確認できます。"
  not_a_run: "{folder} は実行結果のフォルダーではありません。{file} を読み込めません。"
  malformed: "{file} は壊れているか、mvreport が作成したものではありません。"
  malformed_at: "{file} は壊れているか、mvreport が作成したものではありません。`{key}` がないか、正しくありません。"
  later_format: "{folder} は形式{format}で保存されていますが、この mvreport が読めるのは形式{known}までです。mvreport を更新してください。"
