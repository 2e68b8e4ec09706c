# Texts that only earlier runs ask for.
finding:
  pca.apart: "{columns:q} {columns|is|are} only loosely tied to {component}, which says little about {columns|it|them}."
  pca.supplementary_same: "{column:q}, which did not shape the components, measures nearly the same thing as {component} (r = {r:f2})."

rule:
  pca.apart: The loading is under {threshold} in size.
  pca.supplementary_same: The column's correlation with the score is {threshold} or more.
