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
  several_tables: '{file} には、表のあるシートが複数あります。'
  read_sheet: シート{sheet:q}を読む
  no_table: '{file} には、見出しとデータのあるシートがありません。'
  too_many_cells: '{sheet}は、使用範囲が上限の{limit}セルを超えています。表から離れたセルを削除するか、CSVにしてください。'
  not_calculated: '{sheet}のセル{cell}：数式が一度も計算されておらず、値がありません。ExcelかLibreOfficeで開いて保存し直してください。'

text:
  undecodable: '{place}：{encoding} として読めない文字があります。`encoding` を指定するか、UTF-8で保存し直してください。'
  which_encoding: '{file} の文字コードを判別できません。'
  is_cp932: 日本語のファイルである
  is_cp1252: 西欧の言語のファイルである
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
  starts_with_numbers: '{place}：見出しがあるはずの行が数値になっています。'
  has_no_names: 見出しのない表である
  are_names: この数値が見出しである
  one_line: '{place}：数値が1行に並んでいるだけのファイルです。'
  one_a_line: 1つの項目の値なら、見出しの下に1行ずつ並べ直す
  one_row: 多くの列をもつ1行のデータである
  split_wrongly: '{place}：見出しがあるはずの行が数値になっています。{line:raw}行目にはセルが1つしかないため、列の区切り方が違うのかもしれません。'
  one_column: 小数点がカンマの、1列だけの表である
  is_title: そのセルは表題で、見出しはない
  unclear_end: '{place}：表はこの手前で終わっているようです。ここから先は、注記や凡例、別の表の可能性があります。'
  goes_on: この行もデータである
  which_column: 「{name}」に当たる列が複数あります（{matches:all}）。どれか1つを指定してください。
  no_column: 列「{name}」がありません。{hint}

rows:
  labelled: '{place}（「{label}」）'
  label_alone: 次の行は集計行のような名前ですが、数値からは集計行だと確認できません。
  numbers_alone: 次の行は、数値がほかの行の合計や平均などと一致しており、集計行の可能性があります。
  form_alone: 次の行は、IDや名前の付け方がほかの行と異なり、集計行の可能性があります。
  extreme: 次の行は、数値がほかのどの行ともかけ離れており、満点や配点の行の可能性があります。
  rows_follow: 次の行は表全体の集計行ですが、その下にも行が続いています。
  skip: 集計行などとして除く
  keep: データとして使う
  end: 表はこの手前で終わっている
  too_many: '{file} には、集計行とみられる行が多すぎます（上限は{limit}行）。集計行なしで出力し直すか、その行の名前を `skip_rows` に指定してください。'

reading:
  no_encoding: 「{name}」という文字コードはありません。utf-8、cp932、euc-jp、cp1252、utf-16 などを指定してください。
  no_separator: 区切り文字には、半角1文字か、comma、semicolon、tab、bar、spaces のいずれかを指定してください。
  path_and_sql: '`path` と `sql` は、どちらか一方だけを指定してください。'
  sql_and_url: '`sql` と `url` は両方指定してください。ファイルのURLは `path` に書きます。'
  rows: '`rows` は [最初の行, 最後の行] の形で、見出しより下の行を指定してください。'
  skipped_and_kept: '{rows:q}が `skip_rows` と `keep_rows` の両方にあります。どちらかから外してください。'
