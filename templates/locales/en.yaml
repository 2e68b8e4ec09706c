# The words of the page, and of what all stages share. Each folder here has one part's. See docs/templates.md.

list:
  quote: “{text}”
  plain: ", "
  plain_last: " and "
  quoted: ", "
  quoted_last: " and "
  clause_last: ", and "
  either_last: " or "
  tight: ", "
  tight_last: ", "
  more: "{items} and {count} more"
  stop: .
  space: " "
  over: "over {value}"
  under: "under {value}"
  rest: and {count} more
  verbatim: "{text}"
  sentences: "{sentences:sentences}"

hint:
  near: Did you mean "{name}"?
  choices: "Choose from: {names:all}."

templates:
  bad_locale: "locales/{file} must hold sections of `key: text` lines. {reason}"
  failed: "Your templates failed: {reason}"
  replaced: "This run was stored by another version of mvreport, and its own templates do not work with this one. This page uses the built-in ones. {problem}"
  failed_at: "Your templates failed in {file}, line {line:raw}: {reason}"

fonts:
  missing: 'No font on this machine can print "{text}" ({code}). Install a font that has this script, such as one of the Noto family, or write the text in other letters. Then run again.'

page:
  title: Analysis report
  conclusions: Conclusions
  contents: Contents
  changes: Since the last run
  since: "{date}, run {run}"
  no_changes: Nothing has moved by more than chance would explain.
  no_changes_overall: The data as a whole are about the same size. Each group's report has its own comparison.
  steady: What held steady
  warning: Caution
  rule: "Rule:"
  details: Method and further detail
  search: Find a name, id or word
  cut: This table is shortened; {file} has all of it.
  some_of: The chart shows {shown} of the {count}.
  sampled: The charts show {shown} of the {n} rows, which are the most extreme and a random sample of the rest. The figures use every row.
  range: "{low} to {high}"
  of_section: "{title} – {text}"
  one_row: One row
  anonymized: Anonymised
  no_data: Without individuals
  all_groups: All groups
  as_xlsx: Excel
  as_pdf: PDF
  as_docx: Word
  appendix: Appendix
  reversed: "{name:raw} (reversed)"
  as_pptx: Slides
  continued: "{caption} (continued)"
  date_before: ← Previous date
  date_after: Next date →
  its_report: Open the group's report

finding:
  groups.published: "{count} of the {total} {total|group|groups} {count|has|have} a report."
  groups.too_small: "{names:q} {names|has|have} too few rows to analyse, and so no report."
  groups.failed: "{names:q} could not be analysed. The list of groups gives the reason."
  groups.missing: "{names:q} had a report last time, but {names|has|have} no rows now."
  groups.changed: "{names:q} {names|has|have} clearly changed since the last run. See {names|its report|their reports}."
  groups.mean_differs: The groups differ most clearly in the mean of {column:q}, from {lowest} in {low:q} to {highest} in {high:q}.
  groups.mean_alike: The groups' means differ by no more than chance would explain.
  groups.estimate_differs: "How much {column:q} matters depends on the group: its coefficient runs from {lowest} in {low:q} to {highest} in {high:q}."
  groups.mean_unclear: "{column:q} averages {lowest} in {low:q} and {highest} in {high:q}, but chance cannot be ruled out."
  groups.estimate_unclear: The coefficient of {column:q} runs from {lowest} in {low:q} to {highest} in {high:q}, but chance cannot be ruled out.
  groups.estimate_alike: How much each predictor matters differs between the groups by no more than chance would explain.
  change.rows: "{dataset:q} went from {old} to {new} rows."
  change.summary: "{count} {count|thing has|things have} clearly changed since the last run."
  change.rows_same: "{dataset:q} still has {new} {new|row|rows}."
  change.stages_added: "New, with nothing to compare: {names:q}."
  change.stages_removed: "No longer analysed: {names:q}."
  change.groups_added: "Groups that had no report last time: {names:q}."
  change.groups_removed: "Groups that no longer have a report: {names:q}."
  change.columns_removed: "No longer in this run: {names:q}."
  change.columns_added: "New in this run: {names:q}."
  change.mean: The mean of {name:q} moved from {old} to {new}, more than chance would explain.
  change.more_means: The {names|mean|means} of {names:q} also moved clearly.
  change.means_steady: No mean has moved enough to matter.
  change.terms_removed: "The model no longer has {names:q} as before."
  change.terms_added: "The model now has {names:q}, or compares {names|it|them} with another level. That may itself move the other coefficients."
  change.coefficient: The coefficient of {name:q} moved from {old} to {new}, more than chance would explain.
  change.more_coefficients: The {names|coefficient|coefficients} of {names:q} also moved clearly.
  change.coefficients_steady: "No coefficient has moved by more than chance would explain."
  groups.withheld: "{count} small {count|group is|groups are} left out of this copy."

rule:
  groups.published: Each value of the split column is analysed on its own.
  groups.too: A stage needed more complete rows than the group has.
  groups.failed: A stage could not be computed from the group's rows.
  groups.missing: "No row has this value in the split column."
  groups.changed: The group's comparison with the last run has at least one caution.
  groups.mean: The spread between groups is measured against their standard errors (Cochran's Q). From {threshold} standard deviations above chance it counts as clear.
  groups.estimate: The spread between groups is measured against their standard errors (Cochran's Q). From {threshold} standard deviations above chance it counts as clear.
  change.rows: A change of more than {threshold:pct} in the rows draws a caution.
  change.summary: "The number of cautions in the comparison with the last run."
  change.stages: Stages are compared by name and type.
  change.groups: Groups are compared by name.
  change.columns: Columns are compared by name. Components are compared only on the same columns.
  change.mean: The difference is over {errors} standard errors, and over {least} of the earlier standard deviation.
  change.means: A mean has moved when the difference is over {errors} standard errors, and over {least} of the earlier standard deviation.
  change.more: The same rule as above; only the five largest changes get a sentence each.
  change.terms: Terms are compared by name.
  change.coefficient: The difference is {z:f1} times its standard error, taking the two runs as separate samples. Over {errors} times counts as clear.
  change.coefficients: A coefficient has moved when the difference is over {errors} times its standard error, taking the two runs as separate samples.
  groups.withheld: The figures of a few rows could tell of one person.

groups:
  title: Groups
  list: Each group's report
  figures: Main figures by group
  too_small: Too few rows.
  failed: Failed.
  caption: Each line is about a 95% interval. Groups whose lines overlap widely may differ by chance alone.
  caption_ends: The highest and the lowest are shown, {shown} of the {count} groups. Each line is about a 95% interval.
  mean: Mean of {name}
  slide: "{figure:raw} is highest in {high} and lowest in {low}"
  slide_alike: "{figure} does not clearly differ between the groups"

data:
  title: Data
  in_group: "{count} of them belong to {group:q}."
  row_numbers: "Rows are named by their number: #1 is the first row of data."
  by_stage: Rows in each analysis
  left_out: Which rows were left out, and why
  described_rows: Summary statistics leave rows out of the correlations only. Each column's own figures use all its values.
  by_reason: Rows left out, by their first fault
  examples: The rows themselves
  examples_note: Up to 20 for each analysis; left_out.parquet in its folder lists them all.

workbook:
  too_long: too long for a sheet; see {file}
  summary: Summary

table:
  correlation: Correlation matrix
  covariance: Covariance matrix
  left_out: Rows left out

definition:
  correlation: Pearson's r, from −1 to 1.
  covariance: With divisor n − 1; the diagonal holds the variances.

column:
  variable: Variable
  who: Row
  n: Count
  missing: Missing
  mean: Mean
  sd: SD
  min: Minimum
  max: Maximum
  group: Group
  p: p
  ci_low: Lower 95%
  ci_high: Upper 95%
  stage: Analysis
  used: Rows used
  left_out: Left out
  column: Column
  line: Line
  reason: Reason
  count: Rows
  rows: Rows
  warnings: Cautions
  changes: Clear changes
  report: Report

value:
  "true": "Yes"
  "false": "No"
  missing: Missing value

stored:
  damaged: "{file} is missing or damaged. Run the pipeline again."
  outside: '"{path}" points outside the folder that names it.'

api:
  no_table: '"{stage}" has no table "{name}". {hint}'
  no_chart: '"{stage}" has no chart "{name}". {hint}'
  no_stage: There is no stage "{name}". {hint}
  see_groups: Under split_by, look in `.groups`.

language:
  en: English
  ja: 日本語

search:
  none: Nothing in this report matches.
  more: More matches are not shown. Type more to narrow them down.
  rows: Elsewhere on the page
  elsewhere: Not every row is searched here. Everyone is in {files}.
