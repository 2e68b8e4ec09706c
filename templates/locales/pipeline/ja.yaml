pipeline:
  too_large: "{file} はパイプラインの上限（{most}バイト）を超えています。データのファイルを指定していませんか。"
  unreadable: "{file} を読み込めません（{reason}）。パイプラインは `mvreport init` で作成できます。"
  syntax: "{file} の{line:raw}行目、{column:raw}文字目の書き方に誤りがあります。字下げには半角スペースを使い、コロンの後には半角スペースを入れてください。: # [ ] { } を含む文字列は引用符で囲みます。"
  not_utf8: "{file} の文字コードが UTF-8 ではありません。UTF-8 で保存し直してください。"
  documents: "{file} に複数の文書があります。区切りの `---` を削除してください。"
  no_anchor: "{file} の{line:raw}行目：*{name} に対応するアンカーが、これより上にありません。"
  too_deep: "{file} の{line:raw}行目：入れ子は{depth}段まで、値はエイリアスを展開して{values}個までです。"
  bracket: "{file} の{line:raw}行目：{ や [ で始まる文字列は引用符で囲んでください。"
  empty: "{file} には `datasets:` と `stages:` が必要です。見本は `mvreport init` で作成できます。"
  at_option: "{option}：{problem}"
  at_line: "{line:raw}行目 {problem}"
  mistake: "{file} に誤りがあります。{problems:lines}"
  mistakes: "{file} に誤りが{count}件あります。{problems:lines}"
  key_twice: 同じ項目が{line:raw}行目にもあります。どちらかを削除してください。
  parameters: "1行に1つずつ、`名前: 既定値` の形で書いてください。"
  undeclared: --set で指定された「{name}」は、ここで宣言されていません。{hint}
  date: 「{text}」は日付として読めません。2026-04-01 の形式で指定してください。
  date_format: 「{text}」は日付の書式として使えません。%Y、%m、%d、%-m、%-d などを使ってください。
  bind: クエリの中では :{name} と書いてください。値は文字列に埋め込まれず、バインド変数として渡されます。
  env_only: ${env:…} はパスワードなどの秘密情報用です。{options:all} でのみ使えます。
  no_parameter: パラメーター「{name}」がありません。{hint}
  climbs: パラメーター「{name}」には、フォルダーの外を指す「..」を使えません。
  no_folder: フォルダー「{name}」が見つかりません。
  no_language: 言語「{name}」には対応していません。{hint}
  colour: 「{text}」は色として読めません。"#00795a" のように、引用符で囲んで書いてください。
  logo: 「{name}」が見つからないか、読み込めません。ロゴには{megabytes}MB以下の PNG または JPEG を指定してください。

option:
  full_width: 全角のスペースかコロンがあります。半角に直してください。
  unknown: この名前の項目は指定できません。{hint}
  missing: この項目は必須です。
  twice: 「{item}」が2回書かれています。1つ削除してください。
  choice: 「{given}」は指定できません。{hint}
  too_few: "{least}個以上指定してください。"
  too_many: 指定できるのは{most}個までです。
  mapping: "ここは `項目: 値` の形で書いてください。"
  invalid: この値は指定できません。
  wanted: "{wanted}を指定してください。"
  wanted_instead: 「{given}」は指定できません。{wanted}を指定してください。
  term: 説明変数には、列名か、poly、log、product、category、components のいずれかを指定してください。

wanted:
  whole: 整数
  number: 数値
  truth: true か false のどちらか
  text: 1つの名前または文字列
  list: "[1, 5] のような角かっこのリスト"
  gt: "{bound}より大きい数"
  ge: "{bound}以上の数"
  lt: "{bound}未満の数"
  le: "{bound}以下の数"

question:
  text: "{doubt}{cells:lines}\n{prompt}{answers:lines}"
  choose: 次のどれかを選んでください。
  choose_in: 次のどれかを選び、設定は `{section:raw}` の下に書いてください。
  answer: "{meaning}：{steps}"
  add: "`{options:raw}`"
  remove: "`{option:raw}` を削除"

system:
  extra: このパイプラインに必要な {module} を読み込めません（{reason}）。mvreport のフォルダーで次を実行してください：pip install ".[{extra}]"
  at_file: "{file}：{reason}"
  ENOENT: ファイルまたはフォルダーが見つかりません
  EACCES: アクセス権がないか、ほかのプログラムで開かれています
  EPERM: この操作は許可されていません
  ENOSPC: ディスクの空き容量が足りません
  EROFS: 読み取り専用のドライブです
  EISDIR: ファイルではなくフォルダーです
  ENOTDIR: フォルダーではありません
  EEXIST: 同じ名前のファイルがすでにあります
  interrupted: 中断しました。
  bug: mvreport の不具合です：{error}。--debug を付けて実行すると詳細を表示します。
  progress: "{label}：{percent}%"
  no_scheduler: Dask のスケジューラーとワーカーから{seconds}秒以内に応答がありませんでした。engine.address を確認してください。`engine` を削除すると、このコンピューターで実行します。
  cluster_lost: Dask のワーカーまたはスケジューラーとの接続が切れました：{reason}

fetch:
  no_variable: 環境変数 {name} が設定されていません。
  unfetched: "{url} を取得できません：{reason}"
  no_remote_file: "{url} にファイルがありません。"
  not_select: datasets.{name}.sql には SELECT 文を1つだけ書いてください。
  no_parameter: datasets.{name}.sql：パラメーター「{parameter}」がありません。{hint}
  query_failed: 「{name}」のクエリに失敗しました：{reason}
  query_empty: 「{name}」のクエリの結果が0行でした。
