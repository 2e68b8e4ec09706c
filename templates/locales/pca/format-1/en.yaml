# Texts that only runs of format 1 ask for.
name:
  members: "{members:tight}"
  many_members: "{members:tight} etc."

finding:
  pca.rotated: "Rotated for easier reading (varimax), the variables fall into these groups: {groups}."
  pca.one_row: "{who} alone accounts for {share:pct} of {component}, so that component describes one row more than the data. Check that row's values, and compare a run without it."
