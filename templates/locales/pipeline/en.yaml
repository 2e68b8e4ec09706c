pipeline:
  too_large: "{file} is over {most} bytes, the limit for a pipeline. Is it the data file?"
  unreadable: "Cannot read {file}: {reason}. `mvreport init` writes a pipeline."
  syntax: "{file}, line {line:raw}, column {column:raw}: this is not valid YAML. Indent with plain spaces, put a space after each colon, and quote text that contains any of : # [ ] { }"
  not_utf8: "{file} is not UTF-8 text. Save it again as UTF-8."
  documents: "{file} holds several documents. Remove the `---` between them."
  no_anchor: "{file}, line {line:raw}: *{name} has no anchor above it."
  too_deep: "{file}, line {line:raw}: a pipeline may nest {depth} levels deep and hold {values} values with its aliases expanded."
  bracket: "{file}, line {line:raw}: put text that starts with { or [ in quotes."
  empty: "{file} must hold `datasets:` and `stages:`. `mvreport init` writes an example."
  at_option: "{option}: {problem}"
  at_line: "line {line:raw}: {problem}"
  mistake: "{file} has a mistake:{problems:lines}"
  mistakes: "{file} has {count} mistakes:{problems:lines}"
  key_twice: This key is given twice, first on line {line:raw}. Remove one.
  parameters: "Write one `name: default value` on each line."
  undeclared: --set names "{name}", which is not declared here. {hint}
  date: Write the date as YYYY-MM-DD, not "{text}".
  date_format: '"{text}" is no part of a date. Use %Y, %m, %d, %-m or %-d.'
  bind: Write :{name} in a query. The value is then bound, never pasted in.
  env_only: ${env:…} is for secrets, and works only in {options:all}.
  no_parameter: There is no parameter "{name}". {hint}
  climbs: The parameter "{name}" may not climb out of a folder with "..".
  no_folder: There is no folder "{name}".
  no_language: There is no language "{name}". {hint}
  colour: Write the colour as in "#00795a", with the quotes; not "{text}".
  logo: '"{name}" must be a PNG or JPEG file of up to {megabytes} MB.'

option:
  full_width: Use a plain space and colon here, not full-width ones.
  unknown: Unknown key. {hint}
  missing: This is required.
  twice: '"{item}" is listed twice. Remove one.'
  choice: '"{given}" is not known here. {hint}'
  too_few: Give at least {least} {least|item|items}.
  too_many: Give at most {most} {most|item|items}.
  mapping: "Expected `key: value` lines here."
  invalid: This value cannot be used here.
  wanted: Give {wanted}.
  wanted_instead: Give {wanted}, not "{given}".
  term: A term is a name, or has one of the keys poly, log, product, category, components.

wanted:
  whole: a whole number
  number: a number
  truth: true or false
  text: one name or text
  list: a list in brackets, such as [1, 5]
  gt: a number above {bound}
  ge: a number of at least {bound}
  lt: a number below {bound}
  le: a number of at most {bound}

question:
  text: "{doubt}{cells:lines}\n{prompt}{answers:lines}"
  choose: "Choose one:"
  choose_in: "Choose one, and write any option under `{section:raw}`:"
  answer: "{meaning}: {steps}"
  add: "`{options:raw}`"
  remove: "remove `{option:raw}`"

system:
  extra: 'This pipeline needs {module}, which did not load ({reason}). In the mvreport folder, run: pip install ".[{extra}]"'
  at_file: "{file}: {reason}"
  ENOENT: No such file or directory
  EACCES: Permission denied, or open in another program
  EPERM: Operation not permitted
  ENOSPC: No space left on device
  EROFS: Read-only file system
  EISDIR: Is a folder
  ENOTDIR: Not a folder
  EEXIST: File exists
  interrupted: Interrupted.
  bug: "This is a bug in mvreport: {error}. Run again with --debug for the traceback."
  progress: "{label}: {percent}%"
  no_scheduler: No Dask scheduler with a worker answered within {seconds} s. Check engine.address, or remove `engine` to run on this machine.
  cluster_lost: "The Dask cluster lost its workers or its scheduler: {reason}"

fetch:
  no_variable: The environment variable {name} is not set.
  unfetched: "Cannot fetch {url}: {reason}"
  no_remote_file: There is no file at {url}.
  not_select: datasets.{name}.sql must be a single SELECT statement.
  no_parameter: 'datasets.{name}.sql: there is no parameter "{parameter}". {hint}'
  query_failed: 'The query for "{name}" failed: {reason}'
  query_empty: The query for "{name}" returned no rows.
