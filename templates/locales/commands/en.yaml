diff:
  title: From run {old} to run {new}
  option: The option {option} changed from {old} to {new}.
  version: The version of {name} changed from {old} to {new}.
  data: The input files of {names:q} differ.
  templates: "These templates differ: {names}."
  same_inputs: The data, the options, the templates and the library versions are the same.
  anonymous: Only one of the two runs is anonymised, so their results are not compared.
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
  future: "{date} is still to come. If the date is mistyped, run again with the right one, which then becomes `latest`."
  passed_over: There is a report for {date}, which is still to come, so `latest` passes over it. If the date was mistyped, delete {run} and {point}.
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
  unnamed_groups: "{details}; no report for {count} {count|group that is|groups that are} not named here"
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
