stage:
  pca: Principal component analysis

name:
  plain: "{what}"
  reversed: "low in {what}"
  overall: overall level
  ability: "overall ability"
  contrast: "{positive} versus {negative}"
  diffuse: no clear theme
  tentative: "{name} (tentative)"
  quoted: "{name:q}"
  part: "{component} {name:q} ({ratio:pct})"
  pair: "{first} and {second}"
  stem: "{stem:raw}"
  lettered: "{stem:raw} items"
  noise: noise
  not_kept: not kept
  high: "{positive:q} {positive|is|are} high"
  low: "{negative:q} {negative|is|are} low"
  high_low: "{positive:q} {positive|is|are} high and {negative:q} {negative|is|are} low"
  balance: "{positive} rather than {negative}"
  total: "overall result ({column})"

theme:
  languages: languages
  humanities: humanities
  quantitative: numeracy
  sciences: maths and science
  interpersonal: people skills

finding:
  pca.summary: "{kept} components hold {share:pct} of the variation in the {columns} variables: {parts}."
  pca.summary_one: One component, {name:q}, holds {share:pct} of the variation in the {columns} variables.
  pca.summary_many: "{kept} components hold {share:pct} of the variation in the {columns} variables. The largest are {parts}."
  pca.noise: Taken together, the {columns} variables correlate no more than random noise would, so components do not sum them up.
  pca.unit: "{column:q} alone has {share:pct} of the variance, so the first component mostly reflects its unit. Unless that is what you want, set scale: true."
  pca.masked: "The variables are related, but their unequal spreads hide it from an unscaled PCA. Set scale: true."
  pca.few_rows: With only {n} rows, patterns like these can arise by chance. They describe this sample and may not generalise.
  pca.beyond: "{components} {components|is|are} no larger than random noise would give. Build no conclusion on {components|it|them}."
  pca.more: "{supported} components stand out from noise, and only {kept} {kept|is|are} kept. Set components: auto to see them all."
  pca.close: "{components} {components|is|are each} within sampling error of a neighbouring component in size, so another sample could mix them differently. Treat {components|its name|their names} as tentative."
  pca.overall: "A high score on {component} {name:q} means high values in all the variables, or nearly all."
  pca.group: "{component} {name:q} ({ratio:pct}) is high where {positive:q} are high together."
  pca.single: "{component} {name:q} ({ratio:pct}) mainly follows one variable: it is high where {positive:q} is high."
  pca.contrast: "{component} {name:q} ({ratio:pct}) is a contrast. It is high where {positive:q} {positive|is|are} high and {negative:q} {negative|is|are} low."
  pca.diffuse: "{component} ({ratio:pct}) is spread thinly over the variables. No variable is tied to it closely enough to give it a meaning."
  pca.ends: On {component}, {who_high} {who_high|is|are} highest and {who_low} lowest.
  pca.ends_tied: "On {component}, {who_high} {who_high|is|are} among the highest and {who_low} among the lowest; other rows tie with them."
  pca.outliers: "{who} {who|lies|lie} unusually far from the other rows. Nothing was removed; check the values for errors."
  pca.many_outliers: "{count} rows ({share:pct}) lie unusually far from the rest, most of all {who}. Nothing was removed; the score table's file flags them."
  pca.constant: "{columns:q} {columns|was|were} left out for having the same value in every row."
  pca.barred: "{columns:q} {columns|was|were} kept out of the components, as a personal attribute or an outcome."
  pca.imputed: "{count} missing {count|value|values} ({share:pct} of the cells) {count|was|were} estimated from the rest of the row. The intervals and the noise level do not allow for that."
  pca.fewer_exist: "{asked} components were asked for, but these data have only {kept}."
  pca.supplementary: "{column:q}, which did not shape the components, goes most closely with {component} (r = {r:f2})."
  pca.supplementary_weak: "{column:q}, which did not shape the components, goes closely with none of them (at most r = {r:f2}, on {component})."
  pca.groups_differ: "Of the components shown, the groups of {column:q} differ most on {component}, where they account for {share:pct} of the variation: {high:q} is highest and {low:q} lowest."
  pca.groups_alike: "The groups of {column:q} show no clear, sizeable difference on the components shown. They may still differ in single variables."
  pca.groups_small: "{column:q} is not drawn: it has fewer than two groups of {least} rows or more."
  change.component_count: The number of components kept went from {old} to {new}.
  change.component_same: "{component} is the same pattern as before. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_same_flipped: "{component} is the same pattern with its sign flipped, so high and low scores have changed ends. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_swapped: "{component} is the pattern that was {was}; only the order has changed. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_swapped_flipped: "{component} is the pattern that was {was}, with its sign flipped. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_new: "{component} ({new:pct}) matches no earlier component; the nearest is {was} (congruence {congruence:f2}). Do not compare its scores with the last run's."
  pca.rotated_all: "The {columns} variables fall into {count} groups: {groups}."
  pca.rotated_most: "Of the {columns} variables, {placed} fall into {count} groups: {groups}."
  pca.reversed_items: "{columns:q} {columns|runs|run} the opposite way to the rest of {columns|its group|their groups}."
  pca.second: "Next comes {component} {name:q} ({ratio:pct}), with {rest:pct} of what PC1 leaves. Among rows that are level on PC1, it is high where {where}."
  pca.mixed: "{component} {name:q} ({ratio:pct}) is high where {where}."
  pca.beyond_rotated: "{kept} components were rotated, and only {supported} {supported|stands|stand} out from noise. Some of the rotated ones may not recur in another sample."
  pca.nothing_to_rotate: Only one component is kept, so there is nothing to rotate.
  pca.skew: "A few very large values shape {component}: {few:pct} of the rows account for {before:pct} of it. With logarithms of {columns:q}, that falls to {after:pct} or less in the main components, and PC1 holds {ratio:pct} of the variation."
  pca.total: "{column:q} is in effect a total of {parts:q}, so the components count them twice."
  pca.balance: "{component} {name:q} ({ratio:pct}) is a balance. Among rows of the same overall level, it is high where {positive:q} {positive|is|are} high and {negative:q} {negative|is|are} low."
  pca.separate: "The {columns} variables are mostly separate: the others account for at most {shared:pct} of the variation in any one. Read them one by one, since components sum them up poorly."
  pca.one_row_makes: "{who} alone accounts for {share:pct} of {component}, and so distorts the other rows' scores. Check the row, and correct it or leave it out."

rule:
  pca.summary: A component's share is its eigenvalue over the sum of all. Parallel analysis supports {supported}.
  pca.noise: The first eigenvalue is under the 97.5th percentile of simulated data with the same size and unrelated columns (parallel analysis).
  pca.unit: In an unscaled PCA, one column has over {threshold:pct} of the variance, and over {gap} times that of the next.
  pca.masked: "Parallel analysis supports no component of the covariance matrix, but at least one of the correlation matrix."
  pca.few: There are under {few} rows, and parallel analysis supports only {supported} of the components shown.
  pca.beyond: Parallel analysis keeps components while their eigenvalues exceed the 97.5th percentile of noise. It supports {supported}.
  pca.more: Parallel analysis keeps components while their eigenvalues exceed the 97.5th percentile of noise. It supports {supported}.
  pca.close: Neighbouring eigenvalues differ by less than the sum of their sampling errors, each λ·√(2/n) (North's rule).
  pca.rotated: After a varimax rotation, variables with a loading of {threshold} or more in size form groups that hardly overlap.
  pca.overall: "More than four variables in five have a loading of {threshold} or more, or of 0.3 where the component is twice as large as the second. No variable has {threshold} against. A declared theme gives the name where it clearly fits best."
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
  pca.reversed: "After a varimax rotation, their loadings have the other sign than the rest of their group's, allowing for columns in which lower is better."
  pca.second: PC1 holds {dominant:pct} or more, which leaves the others too little to beat noise. The second eigenvalue is at least {times} times the third, and beyond its sampling error. Its variables are those with at least half of its largest weight.
  pca.mixed: "The variables are those with a loading of {threshold} or more in size. The stronger side gives the name, unless a theme fits or the two sides are opposed in the data."
  pca.nothing: A rotation takes two components or more.
  pca.skew: The most extreme rows have {threshold:pct} or more of a component's sum of squares. In a standardised PCA with the skewed columns logged, they have under {mended:pct} of PC1's and of any other above noise. This was tried on {n} rows.
  pca.total: "The other columns give {threshold:pct} or more of its variance (adjusted R²). Either all add to it, and together give far more than any one; or no other column is explained nearly as well."
  pca.balance: "There are loadings of {threshold} or more in size with both signs. The two sides are not opposed in the data, and differ only once PC1 is allowed for."
  pca.separate: "Each variable is regressed on all the others, and every R² is under {threshold:pct}."

pca:
  axis: "{component} {name} ({ratio:pct})"
  noise_level: Noise
  some_arrows: "The arrows are the {count} variables that the first two components hold best."
  how_many: "{kept} of {total} components {kept|is|are} kept. Parallel analysis supports {parallel}, a cumulative ratio of 80% takes {cumulative}, and Kaiser's rule keeps {kaiser}."
  formulas: Formulas
  formula_scaled: "Each variable enters standardised: less its mean, and divided by its standard deviation."
  formula_centred: Each variable enters less its mean.
  scores_cut: These are the ten highest and lowest on PC1, and every row that a chart or a sentence names; {file} has every row.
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
  plotted_noise: PC2 is no larger than noise would give; read the picture from left to right.
  components: What the components mean
  name: Name
  rises_with: Rises with
  falls_with: Falls with
  highest: Highest
  lowest: Lowest
  tied: On {components}, other rows tie with those named.
  column_groups: Groups of variables
  members: Variables that rise together
  against: Running the opposite way
  from_columns: from {columns} variables
  share_held: Variation held
  ratios: "A contribution ratio is how much of the differences between rows a component captures. With {components} {components|score|scores} in place of the {columns} variables, you keep {share:pct} of those differences and lose {lost:pct}."
  score_weights: Score weights
  before_rotation: The bars are the components before rotation.
  method_better: Columns in which lower is better count negatively in that sum.
  method_rotated: They were then standardised and rotated (varimax, with Kaiser's normalisation), so the scores are uncorrelated and each has a standard deviation of 1.
  paste_logarithms: "To analyse the logarithms, add these lines to pipeline.yaml:"
  paste_total: "To show the total beside the components without letting it shape them, add these lines to pipeline.yaml:"
  paste_rotation: "To give every row a score for each group, add this to pipeline.yaml:"
  rotate_limit: "`rotate` takes up to {limit} components, and {kept} are kept. Set `components` to fewer."
  second_is_noise: PC2 (noise)
  second_not_kept: PC2 (not kept)
  ends: Who is at each end
  paste_second: "To give every row a score on PC2 as well, add this to pipeline.yaml:"
  named: "{component} {name}"
  percent: Share of the variation (%)
  share: Share of the variation
  with_score: Correlation with the score
  slide_one: "One score, {name:q}, holds {cumulative:pct} of the variation"
  slide_themes: "The {columns} variables come down to {count} themes"
  slide_largest: "The largest theme is {name:q}, with {share:pct} of the variation"
  slide_separate: "The {columns} variables are best read one by one"

chart:
  component_shares: The components.
  component_shares_caption: How much of the differences between rows each one captures.
  first_loadings: What the score follows.
  first_loadings_caption: The further from zero, the more closely it follows that variable.
  scree: Scree plot.
  scree_caption: Dark bars are the components kept. One that rises above the dashed line is larger than noise would give.
  variables: Variable plot.
  variables_caption: "Long arrows that point the same way belong to variables that rise together. The nearer the circle, the better these two components hold the variable."
  scores: Score plot.
  scores_caption: Each point is a row, and nearby rows are alike on these two components.
  biplot: Biplot.
  biplot_caption: A row that lies far along an arrow tends to be high in that variable. The arrows are the eigenvectors, enlarged.
  groups: Groups of {column}.
  groups_caption: Each ellipse holds about 95% of a group. The less they overlap, the more the groups differ.
  biplot_rotated: Biplot.
  biplot_rotated_caption: A row that lies far along an arrow tends to be high in that variable. The arrows are the loadings, enlarged.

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
  rotated_ratio: Ratio after rotation
