finding:
  privacy.stages: "{titles:q} {titles|tells|tell} of individuals, and {titles|is|are} left out of this copy."

rule:
  privacy.stages: A copy without data leaves out an analysis of fewer than {least} rows, and one that shows a column of ids or names.

privacy:
  withheld: Left out of this copy
  numbers: '"{column}" seems to identify people, and a stage takes it as numbers, so an anonymised report would show its values.'
  is_id: It identifies people, and no stage is to compute with it
  is_number: It is a measurement
  unordered: This bundle leaves out the order of the rows, which would give the pseudonyms away, so what rests on that order cannot be proven. `verify` on the run itself proves it.
  needs_order: 'Stage "{stage}" needs the order of the rows, which could give the pseudonyms away. Pass --whole-inputs to hand that order over, or --no-data to hand over no rows.'
  many_labels: '"{column}" has more than {limit} different values, the limit for a category in an anonymised run.'
