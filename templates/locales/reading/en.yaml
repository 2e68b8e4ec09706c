data:
  file: "{path}: {facts:all}."
  sheet: sheet {value:q}
  encoding: read as {value}
  separator: separated by {value}
  decimal: with decimal commas
  header: column names on {value|line|lines} {value}
  rows: data on lines {first} to {last}
  total: "Line {line}, {label:q}, is a summary row and was left out."
  total_unnamed: "Line {line} is a summary row and was left out."

format:
  text: delimited text
  xlsx: Excel workbook
  xls: Excel 97–2003 workbook
  ods: OpenDocument spreadsheet
  parquet: Parquet
  jsonl: JSON Lines
  sql: the result of a query
  frame: passed in from Python

mark:
  ",": commas
  ";": semicolons
  "\t": tabs
  "|": bars

place:
  sheet: '{file}, sheet "{sheet}"'
  line: "{file}, line {line:raw}"
  row: "{file}, row {line:raw}"
  column: '{row}, column "{column}"'
  cell: '{file}, cell {cell} (column "{column}")'
