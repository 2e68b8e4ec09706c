data:
  file: "{path}：{facts:all}。"
  sheet: シート{value:q}
  encoding: 文字コードは{value}
  separator: "{value}区切り"
  decimal: 小数点はカンマ
  header: 見出しは{value:tight}行目
  rows: データは{first}〜{last}行目
  total: "{line}行目の{label:q}は、集計などの行として除きました。"
  total_unnamed: "{line}行目は集計行のため除きました。"

format:
  text: テキスト
  xlsx: Excelブック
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

place:
  sheet: "{file} のシート「{sheet}」"
  line: "{file} の{line:raw}行目"
  row: "{file} の{line:raw}行目"
  column: "{row}、列「{column}」"
  cell: "{file} のセル{cell}（列「{column}」）"
