stage:
  clusters: Cluster analysis

finding:
  clusters.verdict_natural: The {n} rows fall into {count} natural groups.
  clusters.verdict_segments: The {count} types shade into each other, so they are convenient segments and not natural groups.
  clusters.verdict_few: The {n} rows are sorted into {count} types. They are too few to show natural groups, so take these as convenient segments.
  clusters.verdict_other: The rows fall into {natural} natural groups. The {count} types that were asked for are convenient segments.
  clusters.list: "The rows divide into {parts}."
  clusters.type_both: "Type {cluster} {name:q} ({share:pct}) is high on average in {high:q}, and low in {low:q}."
  clusters.type_high: "Type {cluster} {name:q} ({share:pct}) is high on average in {high:q}."
  clusters.type_low: "Type {cluster} {name:q} ({share:pct}) is low on average in {low:q}."
  clusters.type_all_high: "Type {cluster} {name:q} ({share:pct}) is above the mean in nearly every variable, and most of all in {high:q}."
  clusters.type_all_low: "Type {cluster} {name:q} ({share:pct}) is below the mean in nearly every variable, and most of all in {low:q}."
  clusters.type_average: "Type {cluster} {name:q} ({share:pct}) is near everyone's mean in every variable."
  clusters.typical: "{who} {who|is|are} most typical of type {cluster}."
  clusters.applied: "{n} {n|row was|rows were} sorted into the {count} stored types. Type {cluster}'s share differs most: it was {old:pct} and is {new:pct}."
  clusters.applied_same: "{n} {n|row was|rows were} sorted into the {count} stored types, in the same shares as before."
  change.cluster_count: The number of types went from {old} to {new}.
  change.cluster_natural: The types are natural groups, where last time they were convenient segments.
  change.cluster_segments: The types are convenient segments, where last time they were natural groups.
  change.cluster_same: There are still {count} types. They were found afresh, so a number may stand for another type than last time.
  clusters.inherited: "These types rest on components that drew a caution, and it holds for the types too."
  clusters.verdict_shaped: "The {n} rows fall into {count} natural groups, though neighbours may touch."
  clusters.category: "The types of row largely follow {column:q}: {parts}, in {agreeing} of {parts|its|their} {n} rows."

rule:
  clusters.verdict: Groups are natural where they are tighter than in each of {clouds} simulated single clouds of the same covariance, and between every two of them the rows thin out to under {valley:pct} of either's density (p < {alpha}).
  clusters.list: A type is named after the variables in which its mean is furthest from everyone's, by {apart} standard deviations or more.
  clusters.type: A type is high or low in a variable where its mean is {apart} standard deviations or more from everyone's.
  clusters.typical: The rows nearest to the type's centre.
  clusters.applied: Each row is scored with the stored components, and goes to the nearest stored centre.
  change.cluster: Each run finds its own types. To keep the same ones, apply a stored model.
  clusters.inherited: "The principal component analysis whose scores are clustered has a caution in its section."
  clusters.verdict_shaped: "Allowing for the groups' shape, they fit clearly better than any fewer would (ICL), and their centres are about 3.5 standard deviations apart or more. At the weakest borders together, the rows thin out to under {valley:pct} (p < {alpha})."
  clusters.category: "Being of the type and having the value correlate by {threshold} or more (φ). The categories that any stage names are tried, and the one that agrees in the most rows is told."

clusters:
  type: Type {cluster}
  named: "Type {cluster} {name:q}"
  level: "Type {cluster}: {name}"
  part: "Type {cluster} {name:q} ({share:pct})"
  average: near the average
  all_high: high overall
  all_not_high: low overall
  all_strong: strong overall
  all_not_strong: weak overall
  high: "high in {what}"
  low: "low in {what}"
  strong: strong in {what}
  weak: weak in {what}
  both: "{first}, {second}"
  of_scale: "{scale}: {name}"
  markedly: "{name} (markedly)"
  natural: natural groups
  segments: convenient segments
  types: The types
  name: Name
  typical: Most typical
  everyone: All rows
  with_unit: "{name} ({unit:raw})"
  axis: "{component} ({ratio:pct})"
  standard: Standard deviations from the mean
  spare: Only PC1 decides the types; PC2 spreads the points out.
  hidden_axes: The types rest on {count} components, so those that overlap here may differ on another.
  some_variables: These are the {count} variables that set the types apart most.
  sampled: The plot shows {shown} of the {n} rows. The sizes and means use every row.
  slide_natural: "There are {count} distinct types"
  slide_segments: "There are {count} broad types, which shade into each other"
  members_file: "{file} has every row's type."
  method: The types come from k-means on the scores of {components} {components|component|components}, as the best of 10 seeded starts. Differences between types make up {explained:pct} of the variation in those scores.
  fitted_on: The centres were found from {rows} rows, without any that lie very far out, and every row then went to the nearest.
  chosen_natural: "The count is the largest, of up to 8, that gives natural groups."
  chosen_segments: No count up to 8 gives natural groups, so it is the smallest whose silhouette is near the best, avoiding many or very small types.
  counts_note: From up to 2,000 rows. The silhouette is nearer 1 where rows lie much closer to their own centre than to the next. A density of 0 between types is an empty gap, and 1 or more is none; the least separate pair is shown.
  purpose: clustering
  bad_count: Give a count from 2 to {limit}, or auto; not "{value}".
  few_distinct: "{count} clusters need as many rows that differ, and there {distinct|is|are} {distinct}."
  named_axis: "{component} {name} ({ratio:pct})"
  less: "{name} (less so)"
  is_level: "Type {cluster} is {level:q}"
  method_shaped: "The types come from k-means on the first {components} components, kept or not, with distances in units of the spread within the types. So measured, differences between types make up {explained:pct} of the variation."

chart:
  cluster_scores: Types on the components.
  cluster_scores_caption: Each point is a row, coloured by its type.
  cluster_profiles: Profiles of the types.
  cluster_profiles_caption: Each line is a type's means. The dashed line is the mean of all rows.

table:
  profiles: Means by type
  members: Each row's type
  counts: The counts that were tried

column:
  cluster: Type
  clusters: Types
  cluster_key: Key
  row_share: Share
  fitted_share: Earlier share
  from_centre: Distance from the centre
  between_share: Variation between types
  silhouette: Silhouette
  valley: Density between types
  valley_p: p of the gap
