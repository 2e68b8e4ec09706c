stage:
  pca: Principal component analysis

name:
  plain: "{what}"
  reversed: low {what}
  members: "{members:tight}"
  many_members: "{members:tight} etc."
  overall: overall level
  ability: "overall ability"
  contrast: "{positive} versus {negative}"
  diffuse: no clear theme
  tentative: "{name} (tentative)"
  quoted: "{name:q}"
  part: "{component} {name:q} ({ratio:pct})"

finding:
  pca.summary: "{kept} components hold {share:pct} of the variation in the {columns} variables: {parts}."
  pca.summary_one: One component, {name:q}, holds {share:pct} of the variation in the {columns} variables.
  pca.summary_many: "{kept} components hold {share:pct} of the variation in the {columns} variables. The largest are {parts}."
  pca.noise: The {columns} variables share no pattern that stands out from random noise, so components would not sum them up. Read the variables one by one.
  pca.unit: "{column:q} alone has {share:pct} of the variance, so the first component mostly reflects its unit. Unless that is what you want, set scale: true."
  pca.masked: "The variables are related, but their unequal spreads hide it from an unscaled PCA. Set scale: true."
  pca.few_rows: With only {n} rows, patterns like these can arise by chance. They describe this sample and may not generalise.
  pca.beyond: "{components} {components|is|are} no larger than random noise would give. Build no conclusion on {components|it|them}."
  pca.more: "{supported} components stand out from noise, and only {kept} {kept|is|are} kept. Set components: auto to see them all."
  pca.close: "{components} are too near in size to tell apart, and another sample could mix them differently. Read them together, not one by one."
  pca.unstable: The loadings of {components} would shift noticeably in another sample, so treat {components|its name|their names} as tentative.
  pca.rotated: "Rotated for easier reading (varimax), the variables fall into these groups: {groups}."
  pca.kmo: "The KMO measure is low ({kmo:f2}). The components sum the variables up, but are no sign of underlying traits."
  pca.overall: "{component} {name:q} ({ratio:pct}) rises with all the variables, or nearly all, at once. A high score means high values across the board."
  pca.overall_reversed: "{component} {name:q} ({ratio:pct}) falls as all the variables, or nearly all, rise. A high score means low values across the board."
  pca.group: "{component} {name:q} ({ratio:pct}) is high where {positive:q} are high together."
  pca.group_reversed: "{component} {name:q} ({ratio:pct}) is high where {negative:q} are low together."
  pca.single: "{component} {name:q} ({ratio:pct}) mainly follows one variable: it is high where {positive:q} is high."
  pca.single_reversed: "{component} {name:q} ({ratio:pct}) mainly follows one variable: it is high where {negative:q} is low."
  pca.contrast: "{component} {name:q} ({ratio:pct}) is a contrast. It is high where {positive:q} {positive|is|are} high and {negative:q} {negative|is|are} low."
  pca.diffuse: "{component} ({ratio:pct}) is spread thinly over the variables. None is tied to it closely enough to give it a meaning."
  pca.ends: On {component}, {who_high} {who_high|is|are} highest and {who_low} lowest.
  pca.ends_tied: "On {component}, {who_high} {who_high|is|are} among the highest and {who_low} among the lowest; other rows tie with them."
  pca.one_row: "{who} alone accounts for {share:pct} of {component}, so that component describes one row more than the data. Check that row's values, and compare a run without it."
  pca.outliers: "{who} {who|lies|lie} unusually far from the other rows. Nothing was removed; check the values for errors."
  pca.many_outliers: "{count} rows ({share:pct}) lie unusually far from the rest, most of all {who}. Nothing was removed; the score table's file flags them."
  pca.constant: "{columns:q} {columns|was|were} left out for having the same value in every row."
  pca.barred: "{columns:q} {columns|was|were} kept out of the components, as a personal attribute or an outcome."
  pca.imputed: "{count} missing {count|value|values} ({share:pct} of the cells) {count|was|were} estimated from the rest of the row. The intervals and the noise level do not allow for that."
  pca.fewer_exist: "{asked} components were asked for, but these data have only {kept}."
  pca.supplementary: "{column:q}, which did not shape the components, goes most closely with {component} (r = {r:f2})."
  pca.supplementary_weak: "{column:q}, which did not shape the components, goes closely with none of them (at most r = {r:f2}, on {component})."
  pca.groups_differ: "The groups of {column:q} differ most on {component}, where they account for {share:pct} of the variation: {high:q} is highest and {low:q} lowest."
  pca.groups_alike: The groups of {column:q} show no clear, sizeable difference on any component.
  pca.groups_small: "{column:q} is not drawn: it has fewer than two groups of {least} rows or more."
  change.component_count: The number of components kept went from {old} to {new}.
  change.component_same: "{component} is the same pattern as before. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_same_flipped: "{component} is the same pattern with its sign flipped, so high and low scores have changed ends. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_swapped: "{component} is the pattern that was {was}; only the order has changed. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_swapped_flipped: "{component} is the pattern that was {was}, with its sign flipped. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_new: "{component} ({new:pct}) matches no earlier component; the nearest is {was} (congruence {congruence:f2}). Do not compare its scores with the last run's."

rule:
  pca.summary: A component's share is its eigenvalue over the sum of all. Parallel analysis supports {supported}.
  pca.noise: The first eigenvalue is under the 97.5th percentile of simulated data with the same size and unrelated columns (parallel analysis).
  pca.unit: In an unscaled PCA, one column has over {threshold:pct} of the variance, and over {gap} times that of the next.
  pca.masked: "Parallel analysis supports no component of the covariance matrix, but at least one of the correlation matrix."
  pca.few: There are under {few} rows, and parallel analysis supports only {supported} of the components shown.
  pca.beyond: Parallel analysis keeps components while their eigenvalues exceed the 97.5th percentile of noise. It supports {supported}.
  pca.more: Parallel analysis keeps components while their eigenvalues exceed the 97.5th percentile of noise. It supports {supported}.
  pca.close: Neighbouring eigenvalues differ by less than the sum of their sampling errors, each λ·√(2/n) (North's rule).
  pca.unstable: In more than one simulated sample in ten, the eigenvector's congruence with this one falls under {threshold}.
  pca.rotated: After a varimax rotation, variables with a loading of {threshold} or more in size form groups that hardly overlap.
  pca.kmo: The Kaiser–Meyer–Olkin measure is under {threshold}.
  pca.overall: More than four variables in five have a loading of {threshold} or more in size, all with one sign, and the rest lean the same way. A declared theme gives the name where it clearly fits best.
  pca.group: Several variables have a loading of {threshold} or more in size, all with one sign. A declared theme gives the name where it clearly fits best.
  pca.single: Only one variable has a loading of {threshold} or more in size.
  pca.contrast: There are loadings of {threshold} or more in size with both signs. A declared theme gives the name where it clearly fits best.
  pca.diffuse: No loading reaches {threshold} in size.
  pca.ends: The rows with the largest and the smallest scores.
  pca.one: One row's squared score is over {threshold:pct} of the component's sum of squares.
  pca.outliers: Hotelling's T², or the distance from the kept components, is beyond what the most extreme of this many normal rows reaches with probability {alpha}.
  pca.many: Hotelling's T², or the distance from the kept components, is beyond what the most extreme of this many normal rows reaches with probability {alpha}.
  pca.constant: A column that varies by no more than rounding cannot be part of a component.
  pca.barred: A PCA behind a hiring score leaves out protected attributes, fairness columns and performance. One behind a regression leaves out its outcome.
  pca.imputed: Gaps are filled by the EM algorithm, assuming normal data that are missing at random.
  pca.fewer: There are no more components than independent columns, and fewer than rows.
  pca.supplementary: The column's correlation with each score. From {threshold} in size it counts as close.
  pca.groups: Groups differ where they account for {least:pct} of a score's variance or more, with p under {alpha} in an F test adjusted for the number of components.
  pca.groups_small: Groups of under {least} rows are not shown.
  change.component: Components are paired by the congruence of their loadings. From {threshold} in size they count as the same; a negative value is a flip.
  change.component_count: The number of components in each run's tables.

pca:
  axis: "{component} {name} ({ratio:pct})"
  axis_unnamed: "{component} ({ratio:pct})"
  noise_level: Noise
  some_arrows: "The arrows are the {count} variables that the first two components hold best."
  how_many: "{kept} of {total} components {kept|is|are} kept. Parallel analysis supports {parallel}, a cumulative ratio of 80% takes {cumulative}, and Kaiser's rule keeps {kaiser}."
  formulas: Formulas
  formula_scaled: "Each variable enters standardised: less its mean, and divided by its standard deviation."
  formula_centred: Each variable enters less its mean.
  scores_cut: These are the ten highest and lowest on PC1; {file} has every row.
  method_scaled: The components are the eigenvectors of the correlation matrix of {columns} variables in {n} rows. Each one's sign is set so that its entries sum to a positive number.
  method_centred: The components are the eigenvectors of the covariance matrix (divisor n − 1) of {columns} variables in {n} rows. Each one's sign is set so that its entries sum to a positive number.
  adequacy: KMO is {kmo:f2}. Bartlett's test gives χ² = {bartlett_chi2} on {bartlett_df} degrees of freedom, p {bartlett_p:is}.
  intervals: 95% intervals of the contribution ratios and loadings
  intervals_note: From seeded, simulated samples of the same size, assuming normal data.
  purpose: a PCA
  impute_limit: "`impute` takes up to {limit} columns, each with at least two values."
  impute_unsettled: too many values are missing for `impute` to settle. Leave out the emptiest columns.
  many_groups: '"{column}" has {count} values, and groups may have {limit}.'
  bad_components: Give a count such as 2, a cumulative ratio such as 0.8, or auto; not "{value}".
  not_supplementary: '"{column}" is also among the columns, so it is not supplementary.'
  not_a_column: "\"{column}\" is not among this stage's columns."
  two_columns: a PCA needs at least two numeric columns.
  all_constant: "a PCA needs two columns that vary, but these are constant: {columns:all}."

chart:
  scree: Scree plot.
  scree_caption: Dark bars are the components kept. One that rises above the dashed line is larger than noise would give.
  variables: Variable plot.
  variables_caption: Arrows that point the same way belong to variables that rise together. The nearer the circle, the better these two components hold the variable.
  scores: Score plot.
  scores_caption: Each point is a row, and nearby rows are alike. Hover over a point for its name.
  biplot: Biplot.
  biplot_caption: A row that lies far along an arrow is high in that variable. The arrows are the eigenvectors, enlarged.
  groups: Groups of {column}.
  groups_caption: Each ellipse holds about 95% of a group. The less they overlap, the more the groups differ.

table:
  variance: Eigenvalues and contribution ratios
  eigenvectors: Eigenvectors
  loadings: Loadings
  loadings_low: Loadings, lower limits
  loadings_high: Loadings, upper limits
  contributions: Contributions (%)
  cos2: Quality (cos²)
  varimax: Loadings after varimax
  supplementary: Supplementary variables
  groups: Mean scores by group
  scores: Component scores
  row_quality: Row contributions

definition:
  eigenvectors: The weight of each variable in a component's formula.
  loadings: The correlation of each variable with the component's score. From 0.4 in size it is shown in bold.
  contributions: Each variable's part in a component; a column sums to 100.
  cos2: The share of a variable's variance that the component holds.
  varimax: The kept components, turned so that each variable belongs to as few as possible.
  supplementary: Correlations with the scores, for variables that did not shape the components.

column:
  component: Component
  components: Components
  eigenvalue: Eigenvalue
  ratio: Contribution ratio
  cumulative: Cumulative ratio
  noise: Noise level
  ratio_low: Ratio, lower 95%
  ratio_high: Ratio, upper 95%
  t2: T²
  distance: Residual distance
  outlier: Outlier
