# 推移、アラート、通知、一覧ページ。

finding:
  trend.steady: 過去{dates}回と比べて、急な変化も、上昇や低下の傾向も見られません。
  trend.jump_up: "{figure}が、約{old}から{new}に急上昇しました（{change}）。"
  trend.jump_down: "{figure}が、約{old}から{new}に急低下しました（{change}）。"
  trend.jump_up_since: "{figure}は{since}に約{old}から急上昇し、今回も{new}と高いままです（{change}）。"
  trend.jump_down_since: "{figure}は{since}に約{old}から急低下し、今回も{new}と低いままです（{change}）。"
  trend.drift_up: "{figure}は{since}ごろから上昇傾向にあり、{old}から{new}になりました（{change}）。"
  trend.drift_down: "{figure}は{since}ごろから低下傾向にあり、{old}から{new}になりました（{change}）。"
  trend.unit: "{figure}が{new}で、通常（{old}）の約{times}です。入力データの単位を確認してください。"
  trend.unit_since: "{figure}が{since}から通常（{old}）の約{times}のままで、今回は{new}です。入力データの単位を確認してください。"
  trend.spread: "{figure}は{new}で、元の値のばらつきが通常の約{times}です。単位の誤りや極端な値がないか確認してください。"
  trend.spread_since: "{figure}は{new}で、元の値のばらつきが{since}から通常の約{times}のままです。単位の誤りや極端な値がないか確認してください。"
  trend.more: このほか、{names}も通常から外れています。
  trend.stale: "{dataset:q}のデータが、{date}のものとまったく同じです。古いデータが再び届いていないか確認してください。"
  trend.group_gone: "{names:q}は{date}まではデータがありましたが、今回は1件もありません。"
  trend.group_shrunk: "{names:q}のデータが{least}件未満に減りました。"
  trend.few_rows: データが{least}件未満に減りました。
  trend.column_gone: "{names:q}は{date}までは値がありましたが、今回はありません。"

rule:
  trend.steady: 数値ごとに過去の回と比べます。標本誤差に加えて、回ごとの普段のばらつきも見込んでいます。
  trend.jump: 変化点管理図で、回ごとのばらつきでは説明できない変化が1回で起きています。新しい水準が4回続くと、それを通常とみなします。
  trend.drift: 変化点管理図で、横ばいとみるより、上昇または低下が続いているとみるほうがはるかによく当てはまります。始まった日付は推定です。
  trend.unit: 数値と、元の値のばらつきが、どちらも通常の5倍超または5分の1未満です。
  trend.spread: 元の値のばらつきが、通常の5倍超または5分の1未満です。
  trend.more: 基準は上と同じです。個別に記すのは5つまでです。
  trend.stale: パスやクエリの日付が違うのに、内容が完全に一致しています。この回は通常の範囲の計算に使いません。
  trend.group: 直前の回までは、このグループのデータがありました。
  trend.few: 前回は20件以上ありました。
  trend.column: 直前の回まではこの列に数値があり、分析の設定も変わっていません。

figure:
  rows: 件数
  mean: "{name}の平均"
  missing: "{name}の欠損率"
  estimate: "{name}の係数"
  ratio: "{name}の寄与率"

subject:
  rows: データの件数
  mean: "{name:q}の平均"
  missing: "{name:q}の欠損率"
  estimate: "{name:q}の係数"
  ratio: "{name}の寄与率"

signal:
  unit: 単位を確認
  spread: 値を確認
  jump: 急な変化
  drift: 継続的な変化
  within: 通常どおり
  outside: 範囲外（アラートなし）

trends:
  title: 推移
  alert: "アラート：{text:raw}"
  in_group: "{group:raw}：{text:raw}"
  of_stage: "{figure:raw}（{stage:raw}）"
  with_unit: "{figure:raw}（{unit:raw}）"
  amount: "{number:raw}{unit:raw}"
  rows: "{number}件"
  first_groups: 最初の{count}グループです。ほかは各グループのレポートに載せています。
  points: "{number}ポイント"
  times: "{number}倍"
  part: "{number}分の1"
  last: 前回 {last}
  last_usual: 前回 {last}・通常 {usual}
  band: 帯は通常の範囲です。
  flagged: オレンジの点が今回のアラートです。
  hidden: "{dates}の大きく外れた値は描いていません。"
  by_group: グループごとの推移です。通常の範囲は各グループのレポートに載せています。
  young: 通常の範囲は、過去{least}回分がそろってから表示します。それまでは、極端な変化だけをアラートにします。
  table: "{date}の数値"
  others: そのほかの数値
  figure: 数値
  now: 今回
  before: 前回
  usual: 通常
  range: 通常の範囲
  state: 判定
  whole: 全体
  method: "{count}個の数値を、最大で過去26回分と比べました。通常の範囲は、標本誤差と回ごとの普段のばらつきを合わせた標準偏差の±3倍です。数値が多いと偶然でも範囲を外れることがあるため、1回わずかに外れただけではアラートにしません。逆に、同じ向きの変化が続けば、範囲内でもアラートにします。大きく外れた回と、以前と同じデータだった回は、通常の範囲の計算から除いています。"
  slide: どの数値も通常どおりです
  slide_moved: "{figure:raw}が通常の水準から外れています"
  slide_alert: 今回のデータには確認が必要です

dates:
  offset: 「{text}」は日付として計算できません。date-7d、date-2w、date+1m のように、日（d）・週（w）・月（m）で指定してください。
  in_text: クエリの中の日付は1つの値として渡すため、引用符で囲んだ文字列の一部やコメントには書けません。${date-7d:%Y-%m-%d 00:00} のように、残りを書式に含めてください。

notify:
  title: "{title:raw}（{date}）"
  title_alert: "【アラート{count}件】{title:raw}：{first:raw}"
  title_failed: "【失敗】{title:raw}"
  item: "・{text:raw}"
  figures: 主な数値
  figure: "・{label:raw}　{value}（{note}）"
  backfill: "{date}分をさかのぼって作成したレポートです。最新のものではありません。"
  unchanged: データが{date}と同じため、レポートもそのままです。
  partial: "{count}グループは分析できませんでした。詳しくはレポートをご覧ください。"
  failed: "実行に失敗したため、レポートは作成していません。{problem}"
  log: "ログ：{path}"
  sent: "{number}件目の通知を送信しました"
  undelivered: レポートは作成しましたが、notify の{number}件目の通知を送信できませんでした。{reason}同じ日付で次に実行したときに、届いていない宛先にだけ再送します。
  untold: この失敗を知らせる notify の{number}件目の通知を送信できませんでした。{reason}
  refused: 送信先に接続できないか、メッセージまたは宛先を拒否されました。
  bad_url: notify の{number}件目の URL は、Apprise が扱える形式ではありません。URL は通知1件につき1つ指定してください。
  no_recipient: notify の{number}件目の URL に宛先がありません。メールの場合は to=team@example.com のように指定してください。
  unread_part: notify の{number}件目の URL に、宛先など Apprise が読み取れない部分があります。その部分は無視されます。
  takes_no_files: notify の{number}件目の送信先には、ファイルを添付できません。attach を削除してください。
  unattached: notify の{number}件目の通知は、送信先が添付ファイルを受け付けなかったため、本文だけを送りました。ファイルが大きすぎる可能性があります。
  unanswered: notify の{number}件目の通知を送りましたが、時間内に応答がありませんでした。届いている可能性があるため、再送はしません。
  no_files: レポートは添付できませんでした。
  not_written: attach にある {formats} は、レポートの出力形式に含まれていません。report.formats に追加してください。

failure:
  pipeline: パイプラインの設定に誤りがあるか、必要なものが足りません。
  checks: データがパイプラインのチェックを通りませんでした。
  data: データを読み込めないか、分析できませんでした。
  system: ディスク、データベース、サーバーのいずれかで障害が起きました。
  bug: mvreport の内部でエラーが起きました。
  logged: 理由はログに記録しています。

landing:
  title: レポート一覧
  latest: 最新のレポート（{date}）
  open: レポートを開く
  alert: アラート
  alerts: アラート
  withheld: 個人や少数のグループに関する結論{count}件は、レポートにのみ載せています。
  last_failed: "{date}の実行は失敗しました。{problem}"
  dates: 日付の一覧
  older: それ以前の{count}回
  date: 日付
  status: 状態
  details: 詳細
  count: "{count}件"
  done: 作成済み
  partial: 一部のグループで失敗
  unchanged: 前回と同じデータ
  failed: 失敗
  earlier: 以前のレポート
  log: ログ
  removed: レポートは削除済みです。
  not_ours: 同じ名前のファイルがすでにあるため、一覧ページは作成していません
  not_written: "一覧ページを作成できませんでした：{reason}"
