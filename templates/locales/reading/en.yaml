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
  headers: "{lines|Line|Lines} {lines} {lines|repeats|repeat} the column names and {lines|was|were} left out."
  more_totals: "{count} more summary {count|row was|rows were} left out."
  note: "Line {line}, {label:q}, is a note under the table and was left out."
  note_unnamed: Line {line} is a note under the table and was left out.
  more_notes: "{count} more {count|line|lines} of notes {count|was|were} left out."
  no_header: without column names
  described: "{lines|Line|Lines} {lines} {lines|describes|describe} the columns and {lines|was|were} not read as data."
  hidden_rows: "Rows that are hidden in the workbook were read like the others: {rows:all}."
  hidden_columns: "Columns that are hidden in the workbook were read like the others: {columns:q}."
  non_answers: In {columns:q}, labelled codes that lie apart from the scale, such as 9 for “Don't know”, count as missing.

format:
  text: delimited text
  xlsx: Excel workbook
  xlsb: Excel binary workbook
  sav: SPSS data
  dta: Stata data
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
  spaces: spaces

place:
  sheet: '{file}, sheet "{sheet}"'
  line: "{file}, line {line:raw}"
  row: "{file}, row {line:raw}"
  column: '{row}, column "{column}"'
  cell: '{file}, cell {cell} (column "{column}")'

file:
  absent: There is no file {file}. {advice}
  relative: Paths are relative to the pipeline file.
  no_parquet: The folder {folder} holds no Parquet files. For other files use a glob, as in {folder}/*.csv.
  delta_table: The folder {folder} is a Delta Lake table, whose files also hold rows that were deleted or replaced. Export the table as Parquet, or query it with `sql`.
  denied: '{file} cannot be read: permission is denied. Is it open in another program?'
  changed: The data of "{dataset}" changed while they were being read. Run again.
  no_model: There is no stored model at {file}. Give the folder of a stage of an earlier run.
  not_a_model: '{file} is not a model that mvreport stored.'
  not_a_frame: data["{dataset}"] must be a pandas DataFrame, not {type}.
  empty: '{file} is empty.'
  binary: '{file} is a binary file, not a table: use CSV, a workbook, Parquet, JSON Lines, or an SPSS or Stata file.'
  markup: '{file} is a web page or an XML document, whatever its name says. Open it in Excel or LibreOffice, and save it as xlsx.'
  nested_archive: '{file} holds another archive. Unpack it first.'
  does_not_unpack: '{file} is damaged or cut short, and does not unpack.'
  packed_too_tightly: '{file} unpacks to more than the limit of {limit} times its size.'
  several_packed: '{file} holds {count} files. Unpack it, and give the one you mean or a glob.'
  password: '{file} is protected by a password. Unpack it first.'
  same_names: '{file} has two columns of the same name. Rename one.'
  not_parquet: '{file} is damaged, cut short or encrypted, and does not open as Parquet.'
  not_labelled: '{file} does not open as an SPSS or Stata file ({reason}). If its text is in an old encoding, set `encoding`.'

workbook_file:
  too_large: '{file} unpacks to more than the limit of 1 GiB. Save the sheet as CSV.'
  password: '{file} is protected by a password. Save a copy without one.'
  damaged: '{file} is damaged, cut short or encrypted, and does not open as a workbook.'
  no_sheet: '{file} has no sheet "{sheet}". {hint}'
  several_tables: '{file} has tables on several sheets.'
  read_sheet: Read {sheet:q}
  no_table: '{file} has no sheet with column names and rows of data.'
  too_many_cells: '{sheet} spans more than the limit of {limit} cells. Remove far-off cells, or use CSV.'
  not_calculated: '{sheet}, cell {cell}: this formula was never calculated, so the file holds no value for it. Open the workbook in Excel or LibreOffice and save it.'

text:
  undecodable: '{place}: this is not {encoding} text. Set `encoding`, or save the file again as UTF-8.'
  which_encoding: '{file} could be in either of two encodings.'
  is_cp932: Its text is Japanese
  is_cp1252: Its text is in a Western European language
  which_separator: '{file} splits into columns in more than one way.'
  separated_by: The cells are separated by {mark}
  binary: '{place}: this is binary data, not text.'
  open_quote: '{place}: a quote opens here and never closes. Is the file cut short?'
  long_cell: '{place}: a cell is longer than the limit of {limit} characters. Is a closing quote missing?'
  long_row: '{place}: this row runs on for more than {limit} MiB. Is a closing quote missing?'
  ragged: '{place}: the header has {header} cells, but this row has {row}. The file may be cut short, or a separator may be missing or need quotes. If the row is not data, name its line under `skip_rows`, or set `header` and `rows`; if the cells are split wrongly, `separator`.'
  not_json_lines: '{place}: JSON Lines needs one whole {…} object on each line.'

layout:
  this: The table
  too_wide: '{table} has {columns} columns, and the limit is {limit}.'
  no_names: '{file}: no line of column names was found. Give its number as `header`.'
  no_names_there: '{file} has no column names on line {line:raw}. Check `header`.'
  no_rows: '{file} has column names but no rows of data.'
  starts_with_numbers: '{place}: the table starts with numbers where column names should be.'
  has_no_names: The table has no column names
  are_names: These numbers are the names
  one_line: '{place}: the file is a single line of numbers.'
  one_a_line: If they are the values of one column, put each on a line of its own, under the column's name
  one_row: They are one row of many columns
  split_wrongly: '{place}: the table starts with numbers where column names should be. Line {line:raw} has only one cell, so the rows may be split wrongly.'
  one_column: It is one column of numbers with decimal commas
  is_title: That cell is a title, and the table has no column names
  unclear_end: '{place}: this looks like the end of the table, and what follows may be a note, a legend or another table.'
  goes_on: This line is data
  which_column: '"{name}" could be any of {matches:all}. Write the one you mean.'
  no_column: There is no column "{name}". {hint}

rows:
  labelled: '{place} ("{label}")'
  label_alone: '{count|This row is|These rows are} labelled like a summary, but the numbers do not show for certain that {count|it is one|they are}.'
  numbers_alone: '{count|This row|These rows} may be no data: the numbers are the sums, averages or other statistics of other rows.'
  form_alone: '{count|This row is|These rows are} not named or numbered like the others, and may be a summary.'
  extreme: '{count|This row|These rows} may hold full marks or weights: the numbers are like nobody else''s.'
  rows_follow: This row sums up the table, but a few more rows follow it.
  skip: Leave {count|it|them} out
  keep: '{count|It is|They are} data'
  end: The table ends above this
  too_many: '{file} has more than the limit of {limit} rows that look like summaries. Export it without them, or name their label under `skip_rows`.'

reading:
  no_encoding: '"{name}" is no encoding. Try utf-8, cp932, euc-jp, cp1252 or utf-16.'
  no_separator: A separator is one ASCII character, or comma, semicolon, tab, bar or spaces.
  path_and_sql: Give `path` or `sql`, not both.
  sql_and_url: '`sql` and `url` go together. A file''s URL goes in `path`.'
  rows: '`rows` is [first, last], both below the header.'
  skipped_and_kept: '`skip_rows` and `keep_rows` both name {rows:q}. Remove it from one.'
