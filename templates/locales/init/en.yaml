init:
  zeros: '{column:q} has {count} zeros, and no other value under {lowest}. Until you say what they mean, they count as measurements.'
  zeros_missing: 0 means that it was not measured
  zeros_real: 0 is a real measurement
  mark: mark
  focus_needs_y: '--focus needs another column as the outcome, as in: mvreport init staff.csv --y salary --focus sex'
  which_order: 'The order of {levels:q} in {column:q} is not evident. Put `levels` in order, the lowest first, and take the # off it. If they have no order, use `where` to keep two of them, with `family: logistic`.'
  example_exists: '{file} already exists. To analyse it, run: mvreport init {file}'
  needs_a_file: '--y, --focus, --for and --language need a data file, as in: mvreport init scores.xlsx --for screening'
  y_is_text: '{column:q} holds neither numbers nor a few different answers, so it cannot be an outcome.'
  nothing_to_analyse: The file has no column of numbers or categories. If its cells are split wrongly, set `separator`; for answers in words, `values` under `columns`.
  no_marks: No column of marks was found, so the screening is written as a comment. For grades in words, set `values` under `columns`.
  unsettled: 'Wrote pipeline.yaml. Before it can run, settle this: {problem}'

guess:
  regrouping: '{columns:q} only {columns|groups|group} the rows by other predictors, and {columns|is|are} left out.'
  paper: '{column:q} counts the right answers from {first:q} to {last:q}.'
  blank_papers: '{count} {count|person|people} answered no question, and {count|has|have} no mark in {column:q}. To give someone 0, mark one of their answers as wrong.'
  ranking: 'The ranking is by the total of {points:all}. Change `points` to weigh them otherwise.'
  assumed: '{doubt} The pipeline assumes this: {answer}.'
  weights: '{column:q} looks like a sampling weight, so the rows are weighted by it.'
  total_columns: 'Left out, as totals or averages of other columns: {columns:q}.'
  copy_columns: 'Left out, as other columns on another scale: {columns:q}.'
  too_few: 'There are too few rows or predictors to explain {column:q}, so no regression is written.'
  no_room: 'There are too few rows for every predictor, so these weaker ones are left out: {columns:q}.'
  mostly_blank: '{columns:q} {columns|is|are} so often blank that many rows would be lost, and {columns|is no predictor|are no predictors}.'
  many_levels: '{columns:q} {columns|sorts|sort} the rows into many groups, and {columns|is no predictor|are no predictors}.'
  cluster_by: 'Rows with the same {column:q} belong together, and the intervals allow for that.'
  exposure: 'The count is about in proportion to {column:q}, so the model is of the rate for each unit of it.'
  logged: 'The model fits clearly better with the {columns|logarithm|logarithms} of {columns:q}.'
  ordinal: '{column:q} has a few ordered levels, so the regression is ordinal.'
  count: '{column:q} looks like a count, so the regression is one for counts.'
  other_sheets: The sheet {sheet:q} is read, and not {others:q}.
  joinable: 'The {sheets|sheet|sheets} {sheets:q} {sheets|has|have} the same ids. To add {sheets|its|their} columns, take the # off {sheets|its dataset|their datasets} and off `join`.'
  shared_answers: '{count} columns share the answers {answers:q}. If these have an order, give each column `values`, with a number for each answer; or in an SPSS or Stata file `kind: number`, for its codes.'
  item_scales: '{items} items move together in {count} {count|group|groups}. A scale for each, the mean of its items, is a comment under `columns`.'
  reversed: '{columns:q} {columns|runs|run} against the other items of {columns|its scale|their scales}. If {columns|it is|they are} worded the other way round, take the # off `reverse`.'
  id: '{columns:q} {columns|identifies|together identify} each person or thing.'
  name: '{column:q} is shown beside the id.'
  electives: '{columns:q} look like electives, and count as one subject. If their papers differed in difficulty, add `adjust`.'
  raters: '{rows} rows are about {ids} people. Each one''s marks are averaged, allowing for how harsh each {rater:q} is.'
  spread: '{rows} rows are about {ids} people. Each value of {names:q} becomes a column.'
  panel: '{rows} rows have {ids} different {column:q}. They stay separate rows.'
  key_columns: 'Identifiers or free text, which are not analysed: {columns:q}.'
  date_columns: 'Dates: {columns:q}.'
  category_columns: 'Categories: {columns:q}.'
  code_columns: 'Categories written as numbers: {columns:q}. Give `kind: number` to any that is a quantity.'
  values: In {columns:q}, the answers count as {values:all}.
  labels: '{count} long column {count|name has|names have} a shorter label.'
  outcome: By its name, {column:q} is the outcome to explain. Change `y` if it is not.
  no_outcome: No column is evidently an outcome. For a regression, delete pipeline.yaml and run this again with --y COLUMN.
  logistic: '{column:q} has two values, so the regression is logistic.'
  restating: '{columns:q} {columns|seems|seem} to follow from the outcome or to be part of it, and {columns|is no predictor|are no predictors}.'
  points: 'The total adds up {points:all}, and each role has {seats} {seats|seat|seats}. Both are only a start: set your own.'
  roles: 'The roles are those in {column:q}: {roles:q}.'
  unscored: 'Not in the total, as times, counts of errors or later results: {columns:q}.'
  fairness: Selection rates are compared by {columns:q}, which never {columns|enters|enter} a score.

starter:
  ranking: 'For a list of results, with totals and ranks:'
  a_total: total
  title_ranking: Results
  rank_within: also gives a rank within each of these groups
  question: 'Please answer, by taking the # off one of the answers under `columns`:'
  focus: told first, whether or not it matters
  ordinal: for an outcome with ordered levels
  count: for how often something happens
  levels: the lowest first
  levels_unordered: 'NOT in order yet: put the lowest first, then take the # off'
  exposure: what the count is in proportion to
  heading: 'Written by `mvreport init`. Edit it freely, then: mvreport run'
  problem: 'Settle this first:'
  language: ja, en, or [ja, en]
  a_column: a column
  a_role: candidates
  join: adds the columns of the datasets below, matched by id
  joinable: 'Another table about the same people. Take the # off it, and off `join` above'
  reverse: it runs against the other items of its scale
  item_scale: "Items that move together (α = {alpha:f2}, once any `reverse` above is in use). Give the scale your own name"
  scale_of: '{topic} scale'
  scale_number: Scale {n}
  describe_scales: 'The scales and their reliability, once the # is off them under `columns`:'
  rotate: gives each group of items a component of its own
  title_scales: Scales
  id_repeats: it is blank or repeats in some rows, so rows are numbered
  panel: with `combine`, this makes one row of each
  panel_mean: the mean of its rows
  title_describe: Overview
  title_pca: Principal component analysis
  title_regression: Regression
  title_screening: Shortlist
  skipped: 'Not listed, as ranks, yes or no, parts of a date, personal attributes or mostly empty: {columns:q}'
  scale: false where all columns share one unit, and a wider spread should count for more
  logistic: for an outcome with two values
  event: the value whose probability is modelled
  cluster_by: the intervals allow for rows that belong together
  screening: 'To shortlist applicants:'
  seats: how many to select
  points: what one mark in each adds to the total
  minimum: the lowest passing mark
  fairness: compared, and never part of a score

launcher:
  edit_name: set-up.bat
  edit_written: Also wrote {name}. Double-click it to change the settings in your browser.
  edit_about: Opens the page that sets up the pipeline.yaml in this folder. Keep this window open while you use it.
  run_name: make-report.bat
  run_written: Also wrote {name}. Double-click it in place of typing mvreport run.
  run_about: Runs the pipeline.yaml in this folder, and opens the report.
  failed: The run did not finish. Read the message above, then try again.
  no_python: The Python that has mvreport is not at the place below. Open this file in Notepad, and correct the line with PYTHON=.

answer:
  right: correct / right
  wrong: incorrect / wrong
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
  position: Bottom / Lowest / Lower < ?Middle / Mid < Top / Highest / Upper
  size: ?Very small < Small < ?Medium < Large / Big < ?Very large
  severity: ?None / Absent < ?Mild / Slight / Some < ?Moderate < Severe / Marked < ?Very severe

help:
  init_y: The column to explain with a regression.
  init_focus: A column whose effect on the outcome is the question. It may be given more than once.
  init_for: What the pipeline is for.
  init_language: The language of the report and of the comments.
