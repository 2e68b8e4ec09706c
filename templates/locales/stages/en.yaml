finding:
  rows.left_out: "{count} {count|row|rows} ({share:pct}) {count|was|were} left out for lack of a usable value in {columns:or}."
  rows.many_left_out: "{count} {count|row|rows} ({share:pct}) {count|was|were} left out for lack of a usable value in {columns:or}. If such rows differ from the rest, the results do not hold for them; find out why the values are lacking."
  rows.withheld: "Groups of fewer than {least} rows are left out of this copy, and so is one more group where the totals would give them away."

rule:
  rows.left: Each stage leaves out the rows that lack a value it needs. More than {threshold:pct} of them draws a caution.
  rows.many: Each stage leaves out the rows that lack a value it needs. More than {threshold:pct} of them draws a caution.
  rows.withheld: A figure for fewer than {least} rows could tell of one person.

stages:
  no_numbers: no column holds numbers, apart from identifiers and running numbers. Name the columns to use.
  few_rows: "{purpose} needs at least {least} complete rows, and there are {n}."
  few_complete_rows: "{purpose} needs at least {least} complete rows, and there are {n} ({gaps} more have missing values)."
  no_type: There is no stage type "{type}". {hint}
  needs_type: A stage needs a `type`. {hint}
  no_dataset: There is no dataset "{name}". {hint}
  which_dataset: Say which dataset this stage reads. {hint}
  made_not_numbers: '"{column}" names groups, and numbers are needed here.'
  no_stage: There is no {types} stage "{name}". {hint}
  other_dataset: '"{name}" reads another dataset.'
  circle: "These use each other in a circle: {names}."
  no_such_rows: '"{dataset}" has no such rows.'
  in_group: "{group}: {problem}"
  failed: 'Stage "{stage}": {problem}'
  unsupported: The data cannot support the analysis:{problems:lines}
  advised: "{told:sentences}"

components:
  not_kept: '"{stage}" keeps {kept} {kept|component|components}, so it has no PC{component}. Set `components: {component}` there.'
  no_more: '"{stage}" keeps {kept} {kept|component|components}, so it has no PC{component}. No more exist.'
