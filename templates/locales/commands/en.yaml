diff:
  title: From run {old} to run {new}
  option: The option {option} changed from {old} to {new}.
  version: The version of {name} changed from {old} to {new}.
  data: The input files of {names:q} differ.
  templates: "These templates differ: {names}."
  same_inputs: The data, the options, the templates and the library versions are the same.
  steady: No clear change in {names}.

command:
  run: Run a pipeline; print the conclusions and the report's path.
  check: Validate a pipeline and its data; write nothing.
  init: Write a commented, working pipeline.yaml for a data file, or for an example.
  render: Rebuild a run's report from its stored results, without the data.
  history: List the runs, failed ones too.
  diff: Say what changed between two runs.
  bundle: Pack a run, with all that is needed to prove it, into one zip file.
  verify: Check the hashes of a bundle or a run, and recompute its numbers.
  schema: Print the JSON Schema of pipeline.yaml, for editors.

help:
  mvreport: From a table and a pipeline.yaml to an interpreted regression, PCA or screening report.
  usage: "usage: "
  operands: arguments
  options: options
  commands: commands
  help: show this help
  version: show the version
  debug: show tracebacks
  pipeline: "default: pipeline.yaml"
  whose_runs: whose output folder holds the runs
  run_name: a run folder, a run id, a date, latest or previous
  second_run: "default: previous, then latest"
  set: set a parameter
  date: "the date to report on (default: today)"
  force: recompute even if nothing changed
  json: print JSON
  quiet: print alerts and errors only
  fail_on_alert: publish, but exit 6 if there is an alert
  open: open the report in a browser
  data_file: the table to analyse
  example: which example, without a file
  output: the zip file to write
  whole: hold the input files themselves, with their unused rows and columns
  none: leave out the inputs and all about individuals
  target: a zip file, an unpacked bundle, or a run

usage:
  required: "This is missing: {names}"
  unknown: "This is not understood: {names}"
  choice: "{name} cannot be {given}. Choose from {names}."
  no_value: "{name} needs a value."
  takes_none: "{name} takes no value."
  conflict: "{name} and {other} do not go together."
  ambiguous: "{name} could be any of {names}."
  setting: Write NAME=VALUE, not "{text}".

run:
  sentences: "{sentences:sentences}"
  report: "Report: {path}"
  unchanged: "Nothing has changed since the last run. Report: {path}"
  alerts_stand: "The data are the same as in the last run, so its alerts stand. Report: {path}"
  backfill: A later date has a report, so `latest` stays with that.
  of_dataset: "{name}: {notice}"
  rows: "{name}: {rows} {rows|row|rows}."
  fine: The pipeline and its data are fine.
  group_failed: The group "{name}" has no report. {problem}
  group_would_fail: The group "{name}" would have no report. {problem}
  unfinished: "The run could not finish, and `latest` is as it was: {reason}"
  pipeline_exists: pipeline.yaml already exists here. Move it away, or work in another folder.
  written: "Wrote {files:all}. Next: mvreport run"
  analysing: Analysing

render:
  changed: "{file} is missing or was changed after the run. Run the pipeline again."
  no_templates: "{pipeline}: there is no templates folder {folder}."

status:
  unfinished: unfinished
  failed: failed
  done: done
  partial: partial
  unchanged: unchanged

log:
  started: started {pipeline} for {date}
  computed: results computed
  reused: results reused from {run}
  not_pruned: "older runs could not be removed: {reason}"
  failed: "failed: {problem}"
  withheld: "{kind}. The message may name people, so only standard error has it."
  ended: "{status}: exit code {code}, {seconds:raw} s, {rows} rows, results in {run}"

history:
  empty: There are no runs in {folder}.
  run: run
  date: date
  status: status
  exit: exit
  details: details
  unfinished: killed, or still running
  unchanged: same as {run}
  rows: "{rows} {rows|row|rows}"
  failed_groups: "{details}; no report for {names:all}"
  alerts: "{details}; {count} {count|alert|alerts}"
  latest: "{details} (latest)"
  removed: "{details} (removed)"

folder:
  locked: Another run is writing to {folder}. Try again when it has finished.
  not_ours: "{path} holds files that mvreport did not write. Move them, or set `output`."
  held_open: A file in {path} is open in another program, so that folder still shows the earlier run. Close the file and run again.
  saved: "{names} had been edited or added, and {names|is|are} kept in {folder}."
  bad_secret: "{file} is empty or damaged. Restore it from a backup; or delete it, and everyone gets a new pseudonym."
  no_run: There is no run "{name}" in {folder}. `mvreport history` shows whether it failed or was removed.
  not_a_run: "{folder} is not a run folder: it has no readable {file}."
  malformed: "{file} is damaged, or was not written by mvreport."
  malformed_at: "{file} is damaged, or was not written by mvreport: `{key}` is missing or wrong."
  later_format: "{folder} has format {format}, and this mvreport reads up to {known}. Upgrade mvreport."

bundle:
  written: Wrote {file}.
  holds_extracts: Of the data, it holds only the rows and columns that were analysed.
  holds_whole: It holds whole input files, with their unused rows and columns.
  holds_none: It holds no data.
  how: "The receiver checks it with: mvreport verify {name}"
  target: -o takes a file name that ends in .zip, in a folder that exists; not {file}.
  inside: "{file} is inside the run's own folder, which would then no longer verify. Give -o another place."
  taken: "{file} exists and is not a bundle, so it is not overwritten. Give -o another name."
  changed: These files of the run are missing or were changed. Run again first.{files:lines}
  stale: These inputs are gone or have changed since the run. Run again, or use --no-data.{files:lines}
  read_otherwise: This release finds other rows in {names:q} than the run did. Run again, or use --whole-inputs.
  moved: "{run} is not in its output folder, so its inputs cannot be found. In a bundle, name the bundle."

verify:
  nothing: There is no bundle or run at {path}.
  links: "{path} holds links that point outside it:{links:lines}"
  too_large: "{file} unpacks to more than {times} times its size, or {files} files."
  outside: '{file} holds "{name}", which points outside it.'
  damaged: "{file} is damaged or is no bundle: {reason}"
  no_bag: "{file} is not a bundle: it must hold one bagit.txt."
  lacks: The bundle has no {name}.
  bag_differs: Files differ from the bundle's hashes:{problems:lines}
  run_differs: Files differ from the run's manifest:{problems:lines}
  inputs_differ: Inputs differ from what the run read:{problems:lines}
  results_differ: Computed again, the results differ:{problems:lines}
  not_computed: "The results cannot be computed again: {problem}"
  hashes: The hashes of all {count} files match.
  no_data: The bundle holds no data, so no number was recomputed.
  agree: Computed again, all {count} numbers agree to within {tolerance} of their size, and all decisions are the same. The reports, their charts and the comparison with the run before are checked by hash only.
  agree_in_part: Computed again, {count} numbers agree to within {tolerance} of their size, and so do the decisions that today's methods still make in the same way. The reports, their charts and the comparison with the run before are checked by hash only.
  outdated: "That release had another method for these, so they are checked by hash only:{figures:lines}"
  outdated_in: "{file}: {names:all}"
  version: "{name} {there} (here {here})"
  versions: "The run used other versions: {versions:all}."
  other_release: Another release of mvreport made the run, so its findings and chart data were not compared.

differs:
  changed: "{file}: was changed"
  missing: "{file}: is missing"
  added: "{file}: was added"
  input: "{file}: is not what the run read"
  pipeline: "{file}: is not the pipeline that the run used"
  unreadable: "{file}: cannot be read"
  stages: "{file}: the stages are not the pipeline's"
  groups: "{file}: the groups are not the pipeline's"
  columns: "{file}: has other columns"
  rows: "{file}: has another number of rows"
  copy: "{file}: is not a copy of its Parquet table"
  value: "{file}: {name} is {stored}, and should be {again}"
  cell: "{file}: {name} in row {row:raw} is {stored}, and should be {again}"
