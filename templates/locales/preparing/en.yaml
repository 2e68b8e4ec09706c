data:
  more_files: And {count} more {count|file|files}, listed in manifest.json.
  labelled: "{label} ({name})"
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
  gave: The {rows} rows gave {used} to analyse.
  skipped_combined: "{count} {count|was|were} merged into another row of the same id."
  combined_mean: "{rows} rows were combined into {ids}, one for each id, by taking the mean."
  combined_sum: "{rows} rows were combined into {ids}, one for each id, by adding them up."
  combined_rater: "{rows} rows were combined into {ids}, one for each id, by taking the mean over the raters in {by:q}."
  combined_spread: "{rows} rows were combined into {ids}, one for each id, with a column of {values:q} for each value of {by:q}."
  column_date: "Not analysed by default, as dates or times of day: {columns:q}."
  column_declared: "Not analysed by default, as the pipeline declares: {columns:q}."
  column_varies: "Not analysed, since the rows of one id differ in them: {columns:q}."
  column_elective: "Not analysed by default, as electives that one column stands for: {columns:q}."
  apart: "No row has a value in more than one of {columns:q}. If they are electives, make one column of them under `columns`, with `one_of: [{names}]`."
  read_answers: In {columns:q}, each answer is read as the number that it carries, and any such as “don't know” as missing.
  read_seconds: In {columns:q}, a time is read as seconds, so 0:01:30 is 90.
  read_converted: In {columns:q}, cells written in {units} were converted to the scale of the others.
  values: "In {columns:q}, the answers became numbers: {pairs:all}."
  values_unsaid: In {columns:q}, the answers became numbers.
  pair: "{cell} → {target}"
  blank_cell: a blank
  no_value: no value
  renamed: "In {columns:q}, the values were renamed: {pairs}."
  renamed_unsaid: In {columns:q}, the values were renamed.
  reversed: "{columns:q} {columns|was|were} reversed, so that {low} became {high} and {high} became {low}."
  merged: "In {column:q}, spellings were merged: {levels:all}."
  merged_unsaid: In {column:q}, different spellings of {count} {count|value|values} were merged.
  same: "{others:q} as {kept:q}"
  same_more: and those of {count} more {count|value|values}
  marker_kept: In {column:q}, {text:q} ({count} {count|row|rows}) is taken as a value of its own. If it means “no value”, list it under `missing`.
  marker_missing: In {column:q}, {text:q} ({count} {count|row|rows}) is taken as missing. If it is a real value, list it under that column's `keep`.
  formula: "{column:q} was computed as {formula}."
  formula_without: "{column:q} was computed as {formula:raw}, leaving out {struck_out:q}, which {struck_out|is|are} struck out."
  one_of: "{column:q} is the one mark that each row has among {parts:q}."
  undefined: "{column:q} is missing in {count} {count|row|rows} where its formula has no answer, as in a division by zero or the log of a negative number."
  rated: "{column:q} allows for how harsh or lenient each of its {count} raters is. From how well they agree, a combined mark has a reliability of {reliability}."
  harshest: The marks of {harsh:q}, the harshest, were raised by {added}, and those of {kind:q}, the most lenient, were lowered by {taken}.
  raters_alike: The raters differ no more than chance would make them, so the marks are plain means.
  raters_apart: "In {column:q}, too few people were marked by more than one rater, so harshness cannot be told from ability and the marks are plain means. If each rater's applicants are equally able, use `adjust: standard` with `within: {by:raw}`."
  panels: "The raters of {column:q} form {panels} panels that share no applicant. Between panels, harshness cannot be told from ability, so it is allowed for only within each. If the panels' applicants are equally able, use `adjust: standard` with `within` and a column that names the panel."
  subjects: each subject
  groups_of: each group of {column:q}
  adjusted_median: "{column:q} was adjusted so that the median of {groups} is half marks, while 0 and full marks stay."
  adjusted_standard: "{column:q} was adjusted so that {groups} has the mean and SD of all the marks together."
  equally_able: This assumes that the groups are equally able.
  before: "Before adjusting: {groups:all}."
  group_median: "{name} (median {median}, n = {n})"
  group_standard: "{name} (mean {mean}, SD {sd}, n = {n})"
  column_made: "Kept out of a model by default, since their parts are in it: {columns:q}."
  join_respelt: "{count} of the matches {count|differs|differ} in case, leading zeros or a closing .0, as 097 does from 97."
  weights: "Each row counts by its sampling weight in {column:q}."
  skipped_weightless: "{count} had no weight, or a weight of 0."
  column_copy: "Not analysed by default, as other columns on another scale: {columns:q}."
  column_weight: "Not analysed by default, as sampling weights: {columns:q}."

progress:
  reading: Reading {dataset}
  preparing: Preparing {dataset}
  duplicates: Looking for duplicates

datasets:
  stray_frame: A DataFrame was given for "{name}", which is no dataset. {hint}
  no_source: A dataset needs a `path`, or `sql` with `url`.
  unknown: There is no dataset "{name}". {hint}
  join_without_id: Both datasets need an `id` to be joined on.
  combine_without_id: "`combine` needs an `id`, which says which rows belong together."
  circle: "These join each other in a circle: {circle}."
  not_in_file: '"{column}" is made or joined later. Name a column of the file itself.'

files:
  other_columns: "{file} does not have the same columns as {first}:{problems:lines}"
  lacks: it lacks "{column}"
  also_has: it also has "{column}"

columns:
  either: Give `{one}` or `{other}`, not both.
  reverse_order: "`reverse` is [lowest, highest], as in [1, 5]."
  within_alone: "`within` needs `adjust: median` or `adjust: standard`."
  no_groups: "`adjust` needs groups to even out: the subjects of `one_of`, or a column under `within`."
  median_needs_out_of: "`adjust: median` needs the full marks. Add `out_of`."
  no_number: "A column of `kind: {kind}` cannot be computed with."
  values_mixed: '"{text}" is not a number. Give each value a number or `missing`; or, to rename a category''s values, add `kind: category`.'
  values_of_id: '"{column}" names the rows, so it cannot have `values`.'
  joined: '"{column}" comes from the dataset "{dataset}". Give its `values`, `kind`, `case` and `keep` there.'
  spread: '"{column}" is spread out of "{source}". Give the `values` to that column.'
  twice: Two entries name the same column. Merge them.
  taken: The data have a column "{column}" already. Give the new one another name.
  circle: "These columns are made from each other in a circle: {circle}."
  one_elective: "`one_of` needs two columns or more."

formula:
  no_column: A formula must use at least one column. Put a name that looks like a number in backticks.
  cut: The formula ends too soon. Is a value or a closing bracket missing?
  unexpected: The formula cannot have "{text}" here. It may hold columns, numbers, + - * / ^, brackets, one comparison, and log, sqrt, abs, round, sum, mean, min and max. Put an odd name in backticks.
  no_function: There is no function "{name}". {hint} Put a column's name in backticks if it has brackets.
  one_value: "{name} takes one value."
  whole: Round's decimals and mean's `least` are whole numbers, here from {low} to {high}.
  too_deep: A formula may nest {most} levels deep.
  across: "{name} works across the columns of one row, so it needs two or more, as in {name}(Q1, Q2). A formula cannot take the {name} of a whole column: write that figure as a number."

combine:
  short_sum: '{count|A mark|Some marks} of "{column}" {count|is|are} blank, so that someone''s sum has fewer marks than other people''s.'
  fill_in: Fill in the marks in the file
  blanks_skip: A blank counts as 0
  blanks_missing: Someone with a blank has no sum
  ways: "`combine` is mean, sum, `rater` with a column, or `names` together with `values`."
  varies: '{place}: the id "{id}" has another value here than at {first}, so `combine` cannot keep "{column}". Correct the cell; or pick rows with `where`; or, for grades, give `values` so that they can be averaged.'
  twice: "`combine` needs one value for each id and each \"{names}\":{problems:lines}\nRemove the extra rows, or pick one of each with `where`."
  twice_at: '{place}: the id "{id}" has "{name}" again; it is first at {first}'
  too_many_names: '"{column}" has more than {most} different values, the limit for spreading them into columns.'
  too_many_raters: '"{column}" has more than the limit of {most} raters.'
  people: "\"{column}\" seems to identify people. Its values would become the names of columns, which every copy of the report shows."
  other_names: "Spread another column"
  no_people: "Its values name no people"
  respelt: "Some ids differ only in case, leading zeros or a closing .0, so `combine` may split one person in two."

adjust:
  too_many: 'within: "{column}" has more than the limit of {most} different values.'
  median_at_end: '"{column}" cannot be adjusted by the median, since that of "{group}" is {median}, which is not between 0 and full marks. Use `adjust: standard`, or leave the group out with `where`.'
  no_spread: '"{column}" cannot be standardised, since "{group}" has {count} {count|mark|marks} and no spread. Use `adjust: median`, or merge the group with another through `values`.'
  small_groups: "\"{column}\" has groups of fewer than {least} marks. Adjusting would move those marks to the middle, however good or poor they are."
  group: "\"{group}\": {count} {count|mark|marks}"
  as_given: "Use the marks as they were given"
  anyway: "Adjust them all the same"
  protected: "\"{column}\" is adjusted within the groups of \"{group}\", so that column would change the scores. A protected, fairness or performance column must not. Remove the adjustment; or, if the name misleads, list it under `allow_protected`."

cells:
  of_id: 'the id "{id}" (first at {first}), column "{column}"'
  with_id: '{place} (id "{id}")'
  unreadable: "Some cells of \"{dataset}\" cannot be read:{problems:lines}\n{advice:sentences}"
  no_number: '{place}: "{text}" is not a number'
  unmapped: '{place}: "{text}" is not among the column''s `values`'
  advice_header: The column names come again among the rows. Name that line under `skip_rows`, or delete it.
  advice_marks: Keep to one decimal mark (see `decimal`) and to sizes under {largest}.
  grades: They are grades or answers, so say what each counts as, under Columns on the set-up page or as in `{example}`
  is_higher: '"{word}" is the higher or better of the two'
  advice_values: To turn grades or answers into numbers, give each its number, as in `{example}`.
  advice_unmapped: Correct them; or add them to `values`, each with what it stands for or with `missing`.
  two_marks: "{place}: this row has a mark in {text} of {parts:q}"
  one_of_failed: "`one_of` takes one mark from each row of \"{dataset}\", but some have more:{problems:lines}\nClear the subjects that were not sat; or, to take the best of several, use a `formula`."
  off_scale: '{place}: "{text}" is outside the scale {low} to {high} of `reverse`'
  above_full: '{place}: "{text}" is above the full marks of {full} (`out_of`)'
  out_of_range: '{place}: "{text}" is outside the range {low} to {high}'
  not_allowed: '{place}: "{text}" is not among the allowed values ({choices:all})'
  no_id: "{place}: is blank, but every row needs an id"
  no_group: "{place}: is blank, but this row has a mark that needs it"
  too_long: "{place}: this cell is longer than the limit of {most} characters."
  names_anonymous: '"{column}" names the rows of "{dataset}", so an anonymised run cannot show its values as groups. If they name no people, take it out of `id` or `name`.'
  names_rows: '"{column}" names the rows of "{dataset}", so it cannot also be analysed.'
  declared_otherwise: '"{column}" is used as numbers, but its `kind` or `values` say that it holds none. Change one of the two.'
  too_many_groups: 'split_by: "{column}" has more than the limit of {most} different values.'
  no_rows: '"{dataset}" has no rows: the file holds none.'
  all_filtered: '"{dataset}" has no rows: `where` or `split_by` leaves none.'
  strays: "Some cells of \"{dataset}\" cannot be read."
  decimal_point: "1,234 is over a thousand, and 1.234 has decimals"
  decimal_comma: "1,234 has decimals, and 1.234 is over a thousand"
  clock_min: "{text} is hours and minutes"
  clock_s: "{text} is minutes and seconds"
  slips: "They are slips: correct the cells"
  no_values: "They mean \"no value\""
  no_weight: "{place}: \"{text}\" is no sampling weight, which must be above 0"
  joined: "the dataset \"{dataset}\", id \"{id}\", column \"{column}\""
  withdrawals: "They mean that an applicant is out of the running: write \"withdrawn\" in those cells"

units:
  mixed: The column "{column}" of "{dataset}" mixes units ({units:all}). Write it in one unit.
  fractions: "The column \"{column}\" of \"{dataset}\" mixes units (%, bare fractions such as 0.15)."
  unclear: "The column \"{column}\" of \"{dataset}\" mixes units: it has cells such as {cell} beside bare numbers from {low} to {high}, whose unit is unclear."
  rewrite: "Write the column in one unit"
  bare_are: "The bare numbers are in {unit} as they stand"

labels:
  marker: "In \"{column}\", \"{marker}\" ({count} {count|row|rows}) could be a real value or mean \"no value\"."
  case: "In \"{column}\", the values {spellings:q} differ only in case."
  is_real: "It is a real value"
  is_missing: "It means \"no value\""
  exact: "They are different"
  ignore: "They are the same"

where:
  no_number: The column "{column}" holds numbers, so it cannot be compared with "{text}".
  no_order: '`where` cannot put "{text}" in order for the column "{column}". Ranges need numbers, times, or dates written year first, as in 2026-04-01 or 2026-04-01 18:00.'
  no_zone: '`where` gives a time zone for the column "{column}", but its cell "{text}" has none. Write the time without a zone, or give the dataset its `timezone`.'
  whose_day: "The column \"{column}\" is in UTC, and `where` would judge \"{text}\" differently by this machine's clock. Whose clock is meant? Any zone may be named."
  unknown_zone: '"{name}" is no time zone. Write one such as Asia/Tokyo, Europe/London or UTC.'
  by_zone: "That of {zone}"

checks:
  failed: '"{dataset}" failed its checks:{problems:lines}'
  min_rows: it has {rows} rows, and min_rows is {least}
  max_missing: 'column "{column}": {share} is missing, and max_missing is {most}'
  repeated_id: '{place}: the id "{text}" is a duplicate; it is first at {first}'
  repeated_value: '{place}: the value "{text}" is a duplicate; it is first at {first}'
  doubt: Some ids have several rows in "{dataset}".
  combine_mean: "The rows of one id are to be averaged"
  combine_sum: "The rows of one id are to be added up"
  combine_otherwise: "They are several raters' marks, or one row for each subject: give `combine` a `rater`, or `names` and `values`"

join:
  nothing: "No id matches one in \"{dataset}\"."
  both_sides: "{unmatched} {unmatched|applicant is|applicants are} not in \"{dataset}\", and {unused} {unused|id there is|ids there are} not among the applicants. A mistyped id would cost someone their marks."
  ambiguous: "Several ids could be the same id of \"{dataset}\", since they differ only in case, leading zeros or a closing .0."
  id_at: "{place}: \"{id}\""
  only_there: "only in \"{dataset}\": \"{id}\""
  correct: "Correct the ids in the files, or name the right column as `id`"
  keep: "These are different people, so go on without their values"
  exact: "Match only ids that are written the same"
  strays: "{unused} {unused|id|ids} in \"{dataset}\" {unused|is|are} not among the applicants. A mistyped id would cost someone one of the marks that are combined there."

far:
  doubt: "Some marks lie far outside everyone else's, and would decide the ranking."
  cell: "{place}: {mark:long}, where the others run from {low:long} to {high:long}"
  correct: "They are slips: correct the cells"
  right: "They are right, and this is the possible range"

remarks:
  doubt: "Some people who would be proposed, or held in reserve, have an unusual entry in a column that is not scored. It may mean that they are out of the running. Each column needs an answer."
  cell: "{place}: {who} has \"{text}\""
  out: "Leave out everyone whose {column:q} says {words:or}"
  harmless: "{columns:q} {columns|has|have} no bearing on this screening"
  filter_in_joined: "Leaving out \"{word}\" in \"{column}\" of a joined dataset would take away only those people's values, and they could still be proposed. Put that `where` in the dataset that the screening reads, not in one that is joined to it."
  later: "They withdrew after an earlier round, which is to stand: write \"withdrawn\" in their mark for the next round"

order:
  doubt: "No date in \"{column}\" shows in which order the day, the month and the year are written."
  is: "{text} is {day}"
  misfit: "{cells:q} in \"{column}\" is no date in the `order` that is declared. Correct the cell, or the order."
  mixed: "\"{column}\" has dates in more than one order, such as {cells:q}. Write them all in one."
