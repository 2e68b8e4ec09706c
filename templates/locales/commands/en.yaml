diff:
  title: From run {old} to run {new}
  option: The option {option} changed from {old} to {new}.
  version: The version of {name} changed from {old} to {new}.
  data: The input files of {names:q} differ.
  templates: "These templates differ: {names}."
  same_inputs: The data, the options, the templates and the library versions are the same.
  steady: "No clear change in {names}."
