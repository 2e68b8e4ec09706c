# Texts that only earlier runs ask for.
name:
  members: "{members:tight}"
  many_members: "{members:tight} etc."

finding:
  pca.rotated: "Rotated for easier reading (varimax), the variables fall into these groups: {groups}."
  pca.one_row: "{who} alone accounts for {share:pct} of {component}, so that component describes one row more than the data. Check that row's values, and compare a run without it."
  pca.derived: "{column:q} can be calculated almost exactly from {parts:q}, so one of these adds nothing new."

rule:
  pca.derived: The other columns give {threshold:pct} or more of its variance (adjusted R²), far more than any one of them.
