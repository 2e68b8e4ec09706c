data:
  file: "{path}：{facts:all}。"
  sheet: シート{value:q}
  encoding: 文字コードは{value}
  separator: "{value}区切り"
  decimal: 小数点はカンマ
  header: 見出しは{value:tight}行目
  rows: データは{first}〜{last}行目
  total: "{line}行目の{label:q}は、集計行などとみなして除きました。"
  total_unnamed: "{line}行目は集計行のため除きました。"
  headers: "{lines:tight}行目は、見出しの繰り返しのため除きました。"
  more_totals: このほか{count}行を、集計行などとみなして除きました。
  note: "{line}行目の{label:q}は、表の下の注記として除きました。"
  note_unnamed: "{line}行目は、表の下の注記として除きました。"
  more_notes: このほか{count}行を、注記として除きました。
  no_header: 見出し行なし
  described: "{lines:tight}行目は列の説明のため、データに含めていません。"
  hidden_rows: ブックで非表示になっている行も読み込みました（行番号：{rows:all}）。
  hidden_columns: ブックで非表示になっている列{columns:q}も読み込みました。
  non_answers: "{columns:q}では、尺度から離れたラベル付きのコード（9＝わからない など）を欠損として扱いました。"

format:
  text: テキスト
  xlsx: Excelブック
  xlsb: Excelバイナリブック
  sav: SPSSデータ
  dta: Stataデータ
  xls: Excel 97–2003ブック
  ods: OpenDocumentスプレッドシート
  parquet: Parquet
  jsonl: JSON Lines
  sql: クエリの結果
  frame: Pythonから渡されたデータ

mark:
  ",": カンマ
  ";": セミコロン
  "\t": タブ
  "|": 縦棒
  spaces: 空白

place:
  sheet: "{file} のシート「{sheet}」"
  line: "{file} の{line:raw}行目"
  row: "{file} の{line:raw}行目"
  column: "{row}、列「{column}」"
  cell: "{file} のセル{cell}（列「{column}」）"

file:
  absent: ファイル {file} が見つかりません。{advice}
  relative: パスは、pipeline.yaml などの設定ファイルがあるフォルダーを起点に書いてください。
  no_parquet: フォルダー {folder} にParquetファイルがありません。ほかの形式のファイルは、{folder}/*.csv のように指定してください。
  delta_table: フォルダー {folder} はDelta Lakeのテーブルで、削除済みや更新前の行もファイルに残っています。Parquetに書き出すか、`sql` で読み込んでください。
  denied: '{file} へのアクセスが拒否されました。ほかのプログラムで開いていないか確認してください。'
  changed: 読み込み中に「{dataset}」のデータが変更されました。もう一度実行してください。
  no_model: '{file} に保存済みのモデルがありません。以前の実行結果にあるステージのフォルダーを指定してください。'
  not_a_model: '{file} は、mvreportが保存したモデルではありません。'
  not_a_frame: data["{dataset}"] には、{type} ではなくpandasのDataFrameを渡してください。
  empty: '{file} は空です。'
  binary: '{file} は表として読めないバイナリファイルです。CSV、Excelブック、Parquet、JSON Lines、SPSS、Stataのいずれかの形式にしてください。'
  markup: '{file} の中身は、Webページ（HTML）またはXMLです。ExcelかLibreOfficeで開き、xlsx形式で保存し直してください。'
  nested_archive: '{file} の中に、さらに圧縮ファイルがあります。先に展開してください。'
  does_not_unpack: '{file} は壊れているか途中で切れているため、展開できません。'
  packed_too_tightly: '{file} は、展開後の大きさが上限（元の{limit}倍）を超えます。'
  several_packed: '{file} には{count}個のファイルが入っています。展開してから、使うファイルを名前かワイルドカードで指定してください。'
  password: '{file} はパスワードで保護されています。先に展開してください。'
  same_names: '{file} に同じ名前の列が2つあります。どちらかの名前を変えてください。'
  not_parquet: '{file} をParquetとして開けません。壊れているか、途中で切れているか、暗号化されています。'
  not_labelled: '{file} をSPSSまたはStataのファイルとして開けません（{reason}）。文字コードが原因の場合は `encoding` を指定してください。'

workbook_file:
  too_large: '{file} は、展開後の大きさが上限の1 GiBを超えます。シートをCSVで保存してください。'
  password: '{file} はパスワードで保護されています。パスワードなしのコピーを保存してください。'
  damaged: '{file} をブックとして開けません。壊れているか、途中で切れているか、暗号化されています。'
  no_sheet: '{file} にシート「{sheet}」がありません。{hint}'
  several_tables: '{file} には、表のあるシートが複数あります（{sheets:all}）。`sheet: {first}` のように1つ指定してください。'
  no_table: '{file} には、見出しとデータのあるシートがありません。'
  too_many_cells: '{sheet}は、使用範囲が上限の{limit}セルを超えています。表から離れたセルを削除するか、CSVにしてください。'
  not_calculated: '{sheet}のセル{cell}：数式が一度も計算されておらず、値がありません。ExcelかLibreOfficeで開いて保存し直してください。'

text:
  undecodable: '{place}：{encoding} として読めない文字があります。`encoding` を指定するか、UTF-8で保存し直してください。'
  which_encoding: '{file} の文字コードが cp932 か cp1252 か判別できません。日本語のファイルなら `encoding: cp932` を指定してください。'
  which_separator: '{file} は、列の区切り方が一つに決まりません。'
  separated_by: '{mark}区切りである'
  binary: '{place}：テキストではないデータが含まれています。'
  open_quote: '{place}：引用符が閉じられていません。ファイルが途中で切れていないか確認してください。'
  long_cell: '{place}：セルの長さが上限の{limit}文字を超えています。引用符の閉じ忘れがないか確認してください。'
  long_row: '{place}：1行の長さが上限の{limit} MiBを超えています。引用符の閉じ忘れがないか確認してください。'
  ragged: '{place}：見出しは{header}列ですが、この行は{row}列です。ファイルが途中で切れているか、区切り文字や引用符が抜けている可能性があります。データでない行なら、`skip_rows` に行番号を書くか、`header` と `rows` で表の範囲を指定してください。区切り方が違うなら `separator` を指定します。'
  not_json_lines: '{place}：JSON Linesでは、1行に1つの {…} を書いてください。'

layout:
  this: この表
  too_wide: '{table} は{columns}列あり、上限の{limit}列を超えています。'
  no_names: '{file} に見出し行が見つかりません。行番号を `header` に指定してください。'
  no_names_there: '{file} の{line:raw}行目に見出しがありません。`header` を確認してください。'
  no_rows: '{file} には見出しだけがあり、データの行がありません。'
  starts_with_numbers: '{place}：見出しがあるはずの行が数値になっています。見出しのない表なら `header: none` を、この行が見出しなら `header: {line:raw}` を指定してください。'
  split_wrongly: '{place}：見出しがあるはずの行が数値になっています。{line:raw}行目が見出しなら、列の区切り方が違っています。`separator` を指定してください（小数点がカンマなら `decimal` も）。{line:raw}行目が表題なら `header: none` を指定してください。'
  unclear_end: '{place}：表はこの手前で終わっているようですが、まだ行が続いています。凡例や注記、別の表であれば `rows: {rows}` を指定してください。データであれば、その行まで含めた範囲を `rows` に指定してください。'
  which_column: 「{name}」に当たる列が複数あります（{matches:all}）。どれか1つを指定してください。
  no_column: 列「{name}」がありません。{hint}

rows:
  labelled: '{place}（「{label}」）'
  numbers_differ: '{row}：集計行のような名前ですが、数値がほかの行の集計と合いません。{advice}'
  label_differs: '{row}：データの行に見えますが、数値がほかの行の合計や平均などと一致しています。{advice}'
  unknown: '{row}：ほかの行と様子が異なり、データか集計行かを判別できません。{advice}'
  extreme: '{row}：数値がほかのどの行ともかけ離れており、満点や配点の行の可能性があります。{advice}'
  subtotals: '{row}：数値が上の行の合計のちょうど半分で、表の途中に小計の行があるとみられます。この行と各小計の行を `skip_rows` に指定してください。データであれば `keep_rows: [{this}]` を指定してください。'
  groups: '{row}：データの行に見えますが、数値が隣接するグループの合計または平均と一致しています。除く場合は `skip_rows: [{these}]` を（同様の行がほかにもあれば追加して）、データであれば `keep_rows: [{these}]` を指定してください。'
  rows_follow: '{row}：表全体の集計行ですが、その下にも行が続いています。{advice}'
  settle: '除く場合は `skip_rows: [{row}]` を、データであれば `keep_rows: [{row}]` を指定してください。'
  settle_end: '表がこの手前で終わるなら `rows: {rows}` を、この行だけを除くなら `skip_rows: [{row}]` を、データであれば `keep_rows: [{row}]` を指定してください。'
  too_many: '{file} には、集計行とみられる行が多すぎます（上限は{limit}行）。集計行なしで出力し直すか、その行の名前を `skip_rows` または `keep_rows` に指定してください。'

reading:
  no_encoding: 「{name}」という文字コードはありません。utf-8、cp932、euc-jp、cp1252、utf-16 などを指定してください。
  no_separator: 区切り文字には、半角1文字か、comma、semicolon、tab、bar、spaces のいずれかを指定してください。
  path_and_sql: '`path` と `sql` は、どちらか一方だけを指定してください。'
  sql_and_url: '`sql` と `url` は両方指定してください。ファイルのURLは `path` に書きます。'
  rows: '`rows` は [最初の行, 最後の行] の形で、見出しより下の行を指定してください。'
  skipped_and_kept: '{rows:q}が `skip_rows` と `keep_rows` の両方にあります。どちらかから外してください。'
