edit:
  serving: "The set-up page is ready. To stop it, press Ctrl+C or close this window.\n{address}"
  no_port: Port {port} cannot be used ({reason}). Without --port, a free one is taken.
  changed_elsewhere: Nothing was saved, because {file} was changed elsewhere meanwhile. This is its present state, so please make your change again.
  not_rewritable: Nothing was saved, because this page cannot rewrite {file} without changing its meaning. Please use a text editor for it.
  name_taken: The name {name:q} is taken. Please choose another.
  no_data_file: "{name:q} is not a kind of file that can be read. Please choose a workbook or a CSV file."
  choose_file: Please choose a file.
  choose_outcome: Please choose the column that holds the outcome.
  cannot_select: No column of marks was found. If they are grades or ticks, say under Columns what each counts as.
  cannot_rank: No column of marks was found. If they are grades or ticks, say under Columns what each counts as.
  cannot_explain: There are too few rows or columns to explain this outcome.
  cannot_sum_up: This needs at least three columns of numbers. If the answers are words, say under Columns what each counts as.
  placeholders: The numbers below are only placeholders. Replace them with your own rules.
  data_first: Please correct the settings under Data and Columns first.

step:
  data: Data
  columns: Columns
  question: Question
  report: Report

heading:
  data: Bring in your data
  columns: Check what each column means
  question: Say what you want to know
  report: Make the report

lead:
  data: Choose a table, and check that it was read correctly. This page works on your own computer only.
  columns: Choose a column's name to change its role, its full marks, or what its words count as.
  column: How this column is read, and what the report calls it.
  run: What you set here holds for every column in this run.
  question: You may ask several things at once. Every button saves what you have entered.
  report: You can go back, change a number and run again, as often as you like.
  file: Say what this file is for.

form:
  steps: Steps
  in_ja: 日本語
  in_en: English
  saved_in: Saved in {file}
  undo: Undo the last change
  next: "Next: {step}"
  back: Back without saving
  save_and_back: Save and go back
  remove: Remove
  remove_named: Remove {name:q}
  none: None
  choose: Choose
  automatic: Automatic
  place: "{field}, number {place}"
  mistakes: Some settings need correcting.
  question: A question about your data
  then_again: Press here to read it again once that is done
  stopped: This stops the report
  unreadable: This step cannot be shown
  reload: Look again
  drop: Drop a file here
  drop_about: Excel, CSV, SPSS and others, up to {megabytes} MB. A copy is kept in the inputs folder.
  too_large: Put a file of over {megabytes} MB in the inputs folder, and open this page again.
  send: Read it
  in_folder: Files in this folder
  sheets_of: "Join a sheet of {file}"
  which_sheet: Which sheet comes first?
  which_sheet_about: Choose the one that lists everyone. You can join the others to it afterwards.
  join: Join it to the present table
  join_about: Its rows are matched to the same people by id.
  size: "{rows} {rows|row|rows}, {columns} {columns|column|columns}"
  first_rows_only: only the first rows were looked at
  first_rows: The first rows of {name}
  only_here: "{count} {count|is|are} not in {dataset:q}"
  only_there: "{count} {count|id is|ids are} only in {dataset:q}"
  reading: Change the id, or how it is read
  read_again: Read it again
  not_combined: Leave them
  columns: "{count} {count|column|columns}"
  column: Column
  role: Role
  reason: Reason
  distribution: Distribution
  blanks: Missing
  no_blanks: –
  range: "{low} to {high}"
  of_kinds: " ({count} values)"
  out_of: out of {marks}
  from_sample: "The distributions and missing values shown here are those of the first {rows} rows."
  words_from_sample: For columns of words, distributions and missing values are those of the first {rows} rows.
  electives: No row has more than one of {columns:q}. Are they electives?
  elective: Elective
  join_electives: Make them one column
  join_adjusted: Even out their difficulty too
  mean_of: "The mean of {column} is {mean:f1}."
  run: Several columns at once
  first: First column
  last: Last column
  to: to
  set_run: Set
  run_of: "{first} to {last} ({count} columns)"
  meaning: Reading and wording
  word: Cell
  counts_as: Counts as
  is_missing: Missing
  blank: blank
  missing: missing
  value_of: What {word:q} counts as
  missing_of: "{word:q} is missing"
  make: Make a new column of them
  make_about: Leave the name blank if you need none.
  made_name: Name of the new column
  made_how: Made as
  not_adjusted: Do not adjust
  add_question: Ask something else
  subject: Subject
  of_subject: "{field} for {subject}"
  other_columns: "{count} other {count|column|columns}"
  by_component: People are scored on the component {component}.
  all_apply: Everyone applies for all
  no_feedback: None
  after_round: Only those who passed {round:q} take part.
  add_role: Add a role
  add_round: Add a further round
  new_role: New role
  first_round: First round
  next_round: Next round
  amount: An amount or a score
  not_rotated: The broadest first
  choose_columns: Choose the columns
  named: Show them
  start: Make the report
  start_again: Make the report again
  running: Working…
  elapsed: Working ({seconds} s) {doing}
  cancel: Cancel
  cancelled: Cancelled.
  conclusions: Conclusions
  just_made: These are for the present settings.
  made_before: These are of an earlier run ({date}). Run again to see those for the present settings.
  open_report: Open the report
  in_language: "{file} ({language})"
  feedback_sheets: Feedback sheets ({count})
  tables_and_charts: Tables and charts as files ({count})
  more_in_folder: "{count} more {count|is|are} in the folder."
  notices: Notes on how the data were read ({count})
  stored_in: Kept in {folder}
  browse: Choose a file
  other_file: Back
  leave: Leave it as it is
  other_word: another value
  changes: Since the run before
  join_it: Join it
  another: Add another table
  another_about: Join a table about the same people, such as their interviews, or swap in a newer file.
  swap: Replace a file
  swap_about: Use a corrected or a newer file, and keep every setting.
  swap_for: "Use it in place of {file}"
  labelled: "{name} ({label})"
  drop_setting: Remove this setting

field:
  id: Id
  name: Name
  weights: Weight
  sampling: Sampling weights
  combine: Rows with the same id
  header: Line of the headings
  kind: Role
  label: Name in the report
  unit: Unit
  out_of: Full marks
  better: Better is
  formula: Formula
  adjust: Adjust for difficulty
  within: Groups to even out
  values: What its words count as
  heading: Heading
  role: Role
  roles: Roles
  join: Join
  seats: Seats
  reserves: Reserves
  pass_mark: Pass mark
  tie_break: Tie-breaks, in order
  points: Points
  minimum: Minimum
  applied_for: Roles applied for
  rank_within: Also rank within
  feedback: A feedback sheet for each (PDF)
  fairness: Check fairness by
  y: Outcome
  family: Kind of outcome
  event: The value whose chance is wanted
  exposure: Counts are in proportion to
  levels: Order of the ratings, lowest first
  x: What might explain it
  focus: Focus
  components: Number of components
  rotate: How they are formed
  summed: Columns to sum up
  count: Number of types
  by: Compare groups by
  described: Columns
  title: Title
  language: Language
  anonymize: Names and ids
  formats: Further formats
  performance: Later performance
  reverse: Reversed scale
  sheet: Sheet

setting:
  where: "Filter:"
  rows: "First and last line of the data:"
  skip_rows: "Rows left out:"
  keep_rows: "Rows kept as data:"
  missing: "Words that mean missing:"
  unmatched: Ids that do not match are accepted.
  checks: "Checks:"
  not: is not
  in: is
  range: the range of

hint_of:
  within: Such as the sitting or the venue. An elective needs none.
  header: "Blank: found for you"
  formula: Use the columns' names with + - * /, sum and mean.
  values: To use words as numbers, fill in every one. To mark an unanswered question as wrong, give “blank” a 0.
  points: Each mark is multiplied by its points. Leave blank what does not count.
  weights: Marks are standardised, multiplied by their weights, and added up.
  fairness: Their groups' pass rates are compared. They never enter a score.
  x: With none chosen, all other columns of numbers are used.
  summed: With none chosen, all columns of numbers are used.
  described: With none chosen, all columns of numbers are used.
  components: "Blank: chosen for you"
  count: "Blank: chosen for you"
  formats: The report for the browser is always made.
  performance: "For a past cohort: finds which subjects predicted it. Give words such as stayed and left their numbers first, under Columns."
  feedback: One page for everyone in this round.

purpose:
  select: Select people
  select_about: Propose who fills each role's seats, see who is borderline, and check fairness.
  select_start: Set up a selection
  rank: Rank people
  rank_about: List totals, ranks and standard scores, with no pass or fail.
  rank_start: Set up a ranking
  explain: Explain an outcome
  explain_about: Find what goes with leaving, pay or satisfaction, and by how much.
  explain_start: Set up an explanation
  sum_up: Sum up many columns
  sum_up_about: Reduce many subjects or questions to a few components, and sort people into types.
  sum_up_start: Set up components and types

stage_kind:
  screening: Selection
  regression: Explanation
  pca: Components
  clusters: Types
  describe: Overview

stage_about:
  screening: With neither seats nor a pass mark, people are only ranked.
  describe: Shows each column's spread, and checks the questions behind any total.

column_role:
  measure: Number
  category: Category
  identifier: Id or name
  date: Date
  weight: Weight
  other: Other
  ignored: Not used
  made: Computed

column_kind:
  number: Number
  category: Category
  date: Date
  id: Id or code
  ignore: Not used

why:
  id: Identifies each row
  name: Shown beside the id
  declared: As you set it
  number: Its cells are numbers
  answers: Numbered answers
  blank: It is empty
  empty: It is empty
  figures: Read as a length of time
  identifier: Looks like an identifier
  category: Its numbers seem to name groups
  date: Dates or times
  weight: Looks like a sampling weight
  text: Many cells are not numbers
  unnamed: It has no heading
  running: Looks like a running number
  total: The total or mean of other columns
  copy: A rescaled copy of another column
  varies: Differs between the rows of one id
  elective: Part of an elective
  category_words: The same words recur
  identifier_words: Names or labels of single rows
  date_words: Dates or times
  other_words: Free text
  one_of: "One of {columns}"

better:
  higher: Higher
  lower: Lower

made_by:
  sum: Their total
  mean: Their mean
  one_of: The one elective taken

combine_by:
  mean: Average them
  sum: Add them up

adjust_by:
  standard: Equal means and spreads
  median: Equal medians

feedback_as:
  true: Without the decision
  with_decision: With the decision
  false: None

family_for:
  linear: An amount or a score
  logistic: One of two values
  ordinal: A rating
  count: A count

rotate_by:
  varimax: One for each group of columns

term:
  log: "{of} (logarithm)"
  category: "{of} (category)"
  poly: "{of} (curve)"
  spline: "{of} (bent line)"
  product: The product of {of}
  rater: Average, allowing for each {of}

report_in:
  ja: Japanese
  en: English
  ja_en: Japanese and English
  en_ja: English and Japanese

anonymous:
  true: Replace them with pseudonyms
  false: Show them

file_format:
  html: Browser
  xlsx: Excel
  pdf: PDF
  docx: Word
  pptx: PowerPoint
  png: Charts as pictures

command:
  edit: Open a page in the browser that sets up and runs a report, with no YAML to write.

help:
  port: "the port to listen on (default: any free one)"
  no_open: only print the address, and open no browser

usage:
  port: "\"{text}\" is not the number of a port."

reverse_scale:
  1_4: 1 to 4
  1_5: 1 to 5
  1_6: 1 to 6
  1_7: 1 to 7
  0_10: 0 to 10
