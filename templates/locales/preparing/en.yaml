data:
  more_files: And {count} more {count|file|files}, listed in manifest.json.
  all_used: All {rows} rows were taken in.
  used: Of {rows} rows, {used} were taken in.
  skipped_blank: "{count} {count|was|were} blank."
  skipped_total: "{count} held totals or the like."
  skipped_note: "{count} {count|was a note|were notes} under the table."
  skipped_where: "{count} did not meet the filter."
  skipped_ungrouped: "{count} had no value in the split column."
  join: Joined with {dataset:q} by id. {matched} {matched|row|rows} found a match and {unmatched} did not; {unused} {unused|row|rows} of {dataset:q} went unused.
  column_identifier: "Not analysed by default, as identifiers: {columns:q}."
  column_running: "Not analysed by default, as running numbers: {columns:q}."
  column_total: "Not analysed by default, as totals or averages of other columns: {columns:q}."
  column_category: "Not analysed by default, as categories: {columns:q}."
  column_empty: "Not analysed, for having no values: {columns:q}."
  column_text: "Not analysed, since most of the cells are not plain numbers: {columns:q}."
  column_unnamed: "Not analysed by default, for having no name: {columns:q}."
  percent: In {columns:q}, a percentage is read as the number written, so 12% is 12.
