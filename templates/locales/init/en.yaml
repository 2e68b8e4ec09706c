init:
  example_exists: '{file} already exists. To analyse it, run: mvreport init {file}'
  needs_a_file: '--y, --for and --language need a data file, as in: mvreport init scores.xlsx --for screening'
  y_is_text: '--y: {column:q} holds neither numbers, grades nor two values, so it cannot be an outcome.'
  strays: '{column:q} has {words:q} among its numbers. If that means "no value", take the # off `missing`. Otherwise correct the cells, or set `kind: category` for the column.'
  nothing_to_analyse: The file has no column of numbers or categories. If its cells are split wrongly, set `separator`; for answers in words, `values` under `columns`.
  no_marks: No column of marks was found, so the screening is written as a comment. For grades in words, set `values` under `columns`.
  unsettled: 'Wrote pipeline.yaml. Before it can run, settle this: {problem}'

guess:
  other_sheets: The sheet {sheet:q} is read, and not {others:q}.
  joinable: 'The {sheets|sheet|sheets} {sheets:q} {sheets|has|have} the same ids. To add {sheets|its|their} columns, take the # off {sheets|its dataset|their datasets} and off `join`.'
  shared_answers: '{count} columns share the answers {answers:q}. If these have an order, give each column `values`, with a number for each answer; or in an SPSS or Stata file `kind: number`, for its codes.'
  item_scales: '{items} items move together in {count} {count|group|groups}. A scale for each, the mean of its items, is a comment under `columns`.'
  reversed: '{columns:q} {columns|runs|run} against the other items of {columns|its scale|their scales}. If {columns|it is|they are} worded the other way round, take the # off `reverse`.'
  sheet: Several sheets hold a table, and {value:q} is the first.
  rows: The data seem to be on lines {value}. Check that against the file.
  header: The file seems to have no line of column names.
  encoding: The text seems to be in {value}.
  id: '{column:q} identifies each person or thing.'
  name: '{column:q} is shown beside the id.'
  few_repeats: '{rows} rows have {ids} different {column:q}. Correct the repeats, or average them with `combine`.'
  electives: '{columns:q} look like electives, and count as one subject. If their papers differed in difficulty, add `adjust`.'
  raters: '{rows} rows are about {ids} people. Each one''s marks are averaged, allowing for how harsh each {rater:q} is.'
  spread: '{rows} rows are about {ids} people. Each value of {names:q} becomes a column.'
  mean: '{rows} rows have {ids} different {column:q}. The rows of each are averaged.'
  panel: '{rows} rows are repeated measurements of {ids} different {column:q}. They stay separate rows.'
  key_columns: 'Identifiers, which are not analysed: {columns:q}.'
  date_columns: 'Dates, which are not analysed: {columns:q}.'
  calendar_columns: 'Parts of a date, and no measurements: {columns:q}.'
  category_columns: 'Categories: {columns:q}.'
  code_columns: 'Categories written as numbers: {columns:q}. Remove `kind` from any that is a quantity.'
  yes_no_columns: 'Yes or no: {columns:q}.'
  values: In {columns:q}, the answers count as {values:all}.
  labels: '{count} long column {count|name has|names have} a shorter label.'
  outcome: By its name, {column:q} is the outcome to explain. Change `y` if it is not.
  given_outcome: '{column:q} is the outcome to explain.'
  no_outcome: No column is evidently an outcome, so the regression is a comment. To use it, move one from `x` to `y`.
  no_room: '{column:q} looks like an outcome, but there are too few rows or no predictors, so the regression is a comment.'
  logistic: '{column:q} has two values, so the regression is logistic.'
  restating: '{columns:q} {columns|seems|seem} to restate the outcome, and {columns|is no predictor|are no predictors}.'
  not_in_x: 'For want of rows or room, these are not among the predictors: {columns:q}.'
  points: 'The total adds up {points:all}, and each role has {seats} {seats|seat|seats}. Both are only a start: set your own.'
  roles: 'The roles are those in {column:q}: {roles:q}.'
  unscored: 'Not in the total, as times, counts of errors or later results: {columns:q}.'
  fairness: Selection rates are compared by {columns:q}, which never {columns|enters|enter} a score.

starter:
  heading: 'Written by `mvreport init`. Edit it freely, then: mvreport run'
  problem: 'Settle this first:'
  language: ja, en, or [ja, en]
  a_column: a column
  a_theme: my theme
  a_role: candidates
  a_file: another file.xlsx
  a_dataset: more
  join: adds the columns of the datasets below, matched by id
  joinable: 'Another table about the same people. Take the # off it, and off `join` above'
  reverse: it runs against the other items of its scale
  item_scale: "Items that move together (α = {alpha:f2}, once any `reverse` above is in use). Give the scale your own name"
  scale_of: '{topic} scale'
  scale_number: Scale {number}
  describe_scales: 'The scales and their reliability, once the # is off them under `columns`:'
  rotate: gives each group of items a component of its own
  types: 'To sort the respondents into types:'
  title_scales: Scales
  title_clusters: Types
  no_id: the column that names each row; without one, rows are numbered
  id_repeats: it is blank or repeats in some rows, so rows are numbered
  panel: with `combine`, this makes one row of each
  columns: What the columns are, and what their answers count as
  option_encoding: or cp932, euc-jp, cp1252, utf-16
  option_separator: or tab, semicolon, bar, spaces
  option_header: the line of the column names, or none
  option_rows: the first and the last line of the data
  option_skip_rows: 'take the # off if these rows are no data'
  option_keep_rows: or off this line, if they are data
  option_missing: words that mean "no value"
  title_describe: Overview
  title_pca: Principal component analysis
  title_regression: Regression
  title_screening: Shortlist
  skipped: 'Not listed, as ranks, codes, yes or no, times, personal attributes or mostly empty: {columns:q}'
  scale: false where all columns share one unit, and a wider spread should count for more
  themes: Your own names for groups of columns
  logistic: for an outcome with two values
  event: the value whose probability is modelled
  cluster_by: the intervals allow for rows that belong together
  check_by: groups that might reverse or erase a slope
  screening: 'To shortlist applicants:'
  seats: how many to select
  points: what one mark in each adds to the total
  minimum: the lowest passing mark
  fairness: compared, and never part of a score

launcher:
  name: make-report.bat
  written: Also wrote {name}. Double-click it in place of typing mvreport run.
  about: Runs the pipeline.yaml in this folder, and opens the report.
  failed: The run did not finish. Read the message above, then try again.
  no_python: The Python that has mvreport is not at the place below. Open this file in Notepad, and correct the line with PYTHON=.

answer:
  'yes': yes / y / true / pass / passed / hired / admitted / accepted
  'no': no / n / false / fail / failed / not hired / rejected
  none: Don't know / Don’t know / Do not know / Not sure / Not applicable / No answer / No opinion / Prefer not to say / Prefer not to answer

scale:
  agreement: Strongly disagree / Completely disagree / Totally disagree < Disagree < Somewhat disagree / Slightly disagree / Tend to disagree < =Neutral / Neither agree nor disagree / Neither disagree nor agree / Undecided / Neither < Somewhat agree / Slightly agree / Tend to agree < Agree < Strongly agree / Completely agree / Totally agree
  satisfaction: Very dissatisfied / Extremely dissatisfied / Very unsatisfied < Dissatisfied / Unsatisfied < Somewhat dissatisfied / Slightly dissatisfied < =Neutral / Neither satisfied nor dissatisfied / Neither < Somewhat satisfied / Slightly satisfied < Satisfied < Very satisfied / Extremely satisfied
  truth: Very unlikely / Extremely unlikely < Unlikely < Somewhat unlikely < =Neutral / Neither likely nor unlikely < Somewhat likely < Likely < Very likely / Extremely likely
  quality: ?Very poor / Very bad / Terrible < Poor / Bad < ?Below average < ?Fair < ?Average / OK / Satisfactory < ?Above average < Good < ?Very good < ?Excellent < ?Outstanding
  frequency: Never < ?Almost never < Rarely / Seldom < ?Occasionally < Sometimes < Often / Frequently < ?Usually / Very often < ?Almost always < ?Always
  level: ?Very low < Low < Medium / Middle / Moderate < High < ?Very high
  degree: Not at all / Not at all important / Not important < Slightly / A little / Slightly important < Moderately / Somewhat / Moderately important / Somewhat important < ?Important < Very / Very much / Very important < ?Extremely / Extremely important
  grades: Fail < Pass < Merit / Credit < Distinction
  letters: ?F < ?E < ?D < C < B < A < ?S < ?SS
  symbols: × < △ < ○ < ◎

help:
  init_y: The column to explain with a regression.
  init_focus: A column whose effect on the outcome is the question. It may be given more than once.
  init_for: What the pipeline is for.
  init_language: The language of the report and of the comments.
