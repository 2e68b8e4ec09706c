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
  agree: Computed again from the inputs, all {count} numbers agree to within {tolerance} of their size, and all names, decisions and findings are the same. Made again from those results, so are the reports.
  agree_in_part: Computed again from the inputs, {count} numbers agree to within {tolerance} of their size. So does everything else in the results and the reports, except what is listed below.
  read_otherwise: The release that made this run read the files of {datasets:q} by rules that have since been corrected, so run the pipeline again before you rely on it.
  unproven: "\nNot proven: these cannot be made again here, or came out otherwise. Another release, machine or template can explain that, but so can an edit. `mvreport render` makes the reports anew, though not the results.{files:lines}"
  given: "\nTaken as given, and checked by hash only:{files:lines}"
  places: "{file}: {names:all}"
  no_pdf: "PDF files were not made again, since that needs typst: pip install typst."
  not_rendered: "The reports cannot be made again: {problem}"
  version: "{name} {there} (here {here})"
  versions: "The run used other versions: {versions:all}."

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
  entries: "{file}: {name} has other entries"
  report: "{file}: is not the report that these results give"
