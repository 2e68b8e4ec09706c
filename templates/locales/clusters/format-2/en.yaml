# Texts that only earlier runs ask for.

finding:
  clusters.second_axis: PC1 alone does not show all of these groups, so PC2 was used as well.

rule:
  clusters.second: Where one component is kept, the first two are tried as well, and used if they give more natural groups.
