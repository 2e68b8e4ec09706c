# Every word of an English report. docs/templates.md explains the placeholders.

list:
  quote: “{text}”
  plain: ", "
  plain_last: " and "
  quoted: ", "
  quoted_last: " and "
  tight: ", "
  tight_last: ", "
  more: "{items} and {count} more"
  stop: .
  space: " "
  over: "over {value}"
  under: "under {value}"
  rest: and {count} more
  verbatim: "{text}"

hint:
  near: Did you mean "{name}"?
  choices: "Choose from: {names:all}."

templates:
  bad_locale: "locales/{file} must hold sections of `key: text` lines. {reason}"

page:
  title: Analysis report
  conclusions: Conclusions
  contents: Contents
  changes: Since the last run
  since: "{date}, run {run}"
  no_changes: Nothing has moved by more than chance would explain.
  no_changes_overall: The data as a whole are about the same size. Each group's report has its own comparison.
  steady: What held steady
  warning: Caution
  rule: "Rule:"
  details: Method and further detail
  search: Search this table
  cut: This is a part; {file} has all of it.
  sampled: The charts show {shown} of the {n} rows, a random sample together with the most extreme. All figures use every row.
  range: "{low} to {high}"
  anonymized: Anonymised
  no_data: Without individuals
  all_groups: All groups

stage:
  describe: Summary statistics
  pca: Principal component analysis
  regression: Regression
  screening: Screening
  apply: Scoring with a stored model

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
  rows.left_out: "{count} {count|row|rows} ({share:pct}) {count|was|were} left out for lack of a usable value in {columns:q}."
  rows.many_left_out: "{count} {count|row|rows} ({share:pct}) {count|was|were} left out for lack of a usable value in {columns:q}. If such rows differ from the rest, the results do not hold for them; find out why the values are lacking."

  describe.size: The data have {n} {n|row|rows} and {columns} numeric {columns|column|columns}.
  describe.together: "{a:q} and {b:q} are the most closely related pair: they tend to be high together (r = {r:f2})."
  describe.opposite: "{a:q} and {b:q} are the most closely related pair: where one is high, the other tends to be low (r = {r:f2})."
  describe.weak: No two columns are closely related; the strongest pair is {a:q} and {b:q} (r = {r:f2}).
  describe.strong_pairs: "{count} of the {pairs} pairs of columns are strongly related, with a correlation of {threshold} or more in size."
  describe.constant: "{columns:q} {columns|has|have} the same value in every row."
  describe.wide: The correlation and covariance matrices cover the first {limit} of the {columns} columns.
  describe.gaps: "{count} {count|row lacks|rows lack} a value in {columns:q}. Each column's own figures use all its values; the correlations use complete rows only."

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

  regression.fit_large: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in {y:q}, a strong association. Predictions are typically off by {residual_sd}."
  regression.fit_medium: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in {y:q}, a moderate association. Predictions are typically off by {residual_sd}."
  regression.fit_small: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in {y:q}: a weak association, too weak to predict single cases."
  regression.fit_tiny: "{x:q} {x|accounts|together account} for only {r_squared:pct} of the variation in {y:q}. The association is detectable, but too small to be of much use."
  regression.fit_unclear: These {n} rows show no clear association between {y:q} and {x:q} (R² {r_squared:pct}, p {p:is}). That does not show that there is none.
  regression.fit_exact: "{y:q} can be computed exactly from {x:q}. That points to a formula in the data, not to a finding."
  regression.fit_origin: Fitted without an intercept, {x:q} {x|predicts|predict} {y:q} with a typical error of {residual_sd}.
  regression.slope_up: Where {x:q} is higher by {step}, {y:q} is on average higher by {size} (95% interval {low} to {high}).
  regression.slope_down: Where {x:q} is higher by {step}, {y:q} is on average lower by {size} (95% interval {low} to {high}).
  regression.slope_up_adjusted: Where {x:q} is higher by {step} and the other predictors are equal, {y:q} is on average higher by {size} (95% interval {low} to {high}).
  regression.slope_down_adjusted: Where {x:q} is higher by {step} and the other predictors are equal, {y:q} is on average lower by {size} (95% interval {low} to {high}).
  regression.log_up: Where {x:q} is twice as large, {y:q} is on average higher by {size} (95% interval {low} to {high}).
  regression.log_down: Where {x:q} is twice as large, {y:q} is on average lower by {size} (95% interval {low} to {high}).
  regression.log_up_adjusted: Where {x:q} is twice as large and the other predictors are equal, {y:q} is on average higher by {size} (95% interval {low} to {high}).
  regression.log_down_adjusted: Where {x:q} is twice as large and the other predictors are equal, {y:q} is on average lower by {size} (95% interval {low} to {high}).
  regression.level_up: Where {x:q} is {level:q} and not {reference:q}, {y:q} is on average higher by {size} (95% interval {low} to {high}).
  regression.level_down: Where {x:q} is {level:q} and not {reference:q}, {y:q} is on average lower by {size} (95% interval {low} to {high}).
  regression.level_up_adjusted: Where {x:q} is {level:q} and not {reference:q}, with the other predictors equal, {y:q} is on average higher by {size} (95% interval {low} to {high}).
  regression.level_down_adjusted: Where {x:q} is {level:q} and not {reference:q}, with the other predictors equal, {y:q} is on average lower by {size} (95% interval {low} to {high}).
  regression.polynomial: The curve in {x:q} (degree {degree}) accounts for {share:pct} of the variation in {y:q}. It has no single slope, so read its coefficients together.
  regression.interaction: How {y:q} goes with {first:q} depends on {rest:q} (p {p:is}), so no single slope describes either.
  regression.product: "{y:q} is associated with the product of {first:q} and {rest:q} (p {p:is}). To test whether they interact, list each as a predictor too."
  regression.more_effects: "{terms:q} {terms|is|are} also associated with the outcome; see the table of coefficients."
  regression.inconclusive: "With the other predictors equal, the data cannot tell whether {y:q} goes up, goes down or stays the same with {terms:q}. That is no proof of no association."
  regression.negligible: "In this model, any association of {terms:q} with {y:q} is too small to matter, even at the far end of the interval."
  regression.fine: "The checks find no sizeable curve, outlier or uneven spread. The results show association, not cause, and hold within the range of these data."
  regression.mostly_fine: The checks find nothing that would overturn these results. They show association, not cause, and hold within the range of these data.
  regression.few_rows: "{n} rows are too few to check this model. Treat it as a first impression, and gather more data before relying on it."
  regression.lever: "One point, {who}, makes the slope: the other rows say next to nothing about it. Do not rely on it until you have more rows across the range."
  regression.lone_row: "{who} is so unlike the other rows that it settles a coefficient almost alone. Check its values, or merge a rare category with another."
  regression.curved: "The relation between {y:q} and {x:q} is curved: the bend accounts for {share:pct} of what the model leaves unexplained. Give that predictor a poly term of degree 2."
  regression.curved_overall: "The residuals show a bend ({share:pct} of what the model leaves unexplained), so its form is off. Try other terms: poly, log or product."
  regression.curved_slightly: "The residuals bend a little, but the bend is {total:pct} of the variation in {y:q}. It matters only if you need very exact predictions."
  regression.outlier: One outlier, {who}, is off its prediction by {residual} and makes {share:pct} of the total error. Check that row, and compare a run without it.
  regression.outlier_slope: "One outlier, {who}, is off the line by {residual}: without it, the slope would be {without} and not {slope}. Check that row before using the result."
  regression.outliers: "{count} outliers, most of all {who}, make {share:pct} of the total error. Check whether those rows are mistakes, or cases of another kind."
  regression.influential: "{who} has a large pull on the coefficients (Cook's distance {cook}). Check that row, and compare a run without it."
  regression.uneven: The scatter of {y:q} is wider for some rows than for others, so the intervals and p-values stated here are the robust (HC3) ones. If you know which rows are more precise, give weights.
  regression.not_normal: The errors are far from bell-shaped (skewness {skewness:f1}, excess kurtosis {kurtosis:f1}). With so few rows the intervals are rough; consider transforming the outcome.
  regression.not_normal_large: The errors are not bell-shaped (skewness {skewness:f1}, excess kurtosis {kurtosis:f1}). With this many rows the coefficients' intervals hold, but single predictions miss badly more often than usual.
  regression.serial: Neighbouring rows have similar errors (Durbin–Watson {durbin_watson:f2}). If the file is merely sorted, that is harmless; if the rows are in time order or come in clusters, the intervals are too narrow.
  regression.overfit: On rows that it has not seen, the model would account for about {loo:pct} of the variation, not {r_squared:pct}. Use fewer predictors or more rows.
  regression.overlap: "{terms:q} {terms|overlaps|overlap} heavily with other predictors (VIF up to {vif}), so separate coefficients are uncertain. Drop one of the near-duplicates, or regress on principal components."
  regression.constant: "{terms:q} {terms|was|were} left out for having the same value in every row."
  regression.dependent: "{terms:q} {terms|was|were} left out, since the terms listed earlier determine {terms|it|them} exactly."

  screening.clear_one: "{role}: {who} is clear for the seat, and truly above the runner-up, {who_next}, with probability {probability:pct}."
  screening.clear: "{role}: {who} are clear for the {seats} seats. The last of them is truly above the next, {who_next}, with probability {probability:pct}."
  screening.all_clear: "{role}: all {seats} seats are clear. The last person inside is truly above the first outside with probability {probability:pct}."
  screening.some_clear: "{role}: {who} {who|is|are} clear. {open} of the {seats} seats {open|is|are} still open."
  screening.split: "{role}: {clear} of the {seats} seats {clear|is|are} clear. For the remaining {open|seat|seats}, the exam cannot separate {borderline} borderline applicants; a further test or interview is advised."
  screening.none_clear: "{role}: nobody is clear. For the {seats} {seats|seat|seats}, the exam cannot separate {borderline} borderline applicants; a further test or interview is advised."
  screening.level: "{role}: {who_first} and {who_second} are level for the last seat. The probability that {who_first} is truly above is {probability:pct}, so a further test is advised."
  screening.close: "{role}: for the last seat, {who_first} is ahead of {who_second}, but truly above with a probability of only {probability:pct}. A further test is advised."
  screening.not_ruled_out: "{role}: {who} {who|is|are} not ruled out either. The probability that {who_last} is truly above is {probabilities:pct}, short of {confidence:pct}."
  screening.not_safe: "{role}: {who} {who|is|are} inside the seats, but not by a safe margin."
  screening.differ: "A further test of {who_first} and {who_second} is best aimed where they differ most: {subjects}."
  screening.no_contest: "{role}: only {pool} eligible {pool|applicant|applicants} for {seats} {seats|seat|seats}, so the ranking decides nothing. Judge each on their marks."
  screening.empty: "{role}: nobody is eligible. Check the minimums and the roles that people applied for."
  screening.unrated: "{role}: the highest {who|score is that|scores are those} of {who}, but the exam's error cannot be estimated from these data, so nobody is called clear. Add subjects, or declare errors."
  screening.tied: "{count} applicants are exactly tied for the last {seats} {seats|seat|seats} in {role}. The scores cannot choose, so none of them is proposed over another."
  screening.reliable: The score for {role} has an estimated reliability of {reliability:f2}, where 1 would be free of error.
  screening.unreliable: The score for {role} has an estimated reliability of only {reliability:f2}. Much of the difference between applicants is exam error; more or longer papers would help.
  screening.robust: Changing each weight by up to {change:pct} leaves the same people inside the seats in {same:pct} of trials.
  screening.sensitive: "In {same:pct} of trials with each weight changed by up to {change:pct}, the same people stay inside the seats; at most {most} {most|is|are} replaced. Agree on the weights before deciding the last seats."
  screening.held: This score rewards a profile, not overall merit. So {count} {count|applicant is|applicants are} placed lower than the score alone would put them, just below someone at least as good in every subject of this score.
  screening.several: "{count} {count|applicant is|applicants are} inside the seats for more than one role. The proposal gives each person one seat, and passes the other to the next in line."
  screening.moved_away: "{role}: {who_away} {who_away|is|are} proposed for another role, and nobody moves up."
  screening.moved: "{role}: {who_away} {who_away|is|are} proposed for another role, so {who_up} {who_up|moves|move} up."
  screening.other_roles: Some people applied for {roles:q}, which this report does not screen. {count} of them {count|is|are} ranked for no role; check the spelling.
  screening.blank_roles: "{count} {count|applicant|applicants} left {column:q} blank, and {count|is|are} considered for every role."
  screening.alpha: The {subjects} subjects agree well as a measure of overall ability (Cronbach's α {alpha:f2}).
  screening.alpha_low: The {subjects} subjects agree only loosely (Cronbach's α {alpha:f2}), so a plain total would mix different abilities.
  screening.impact: "{where}, {column:q} group {group:q} passes at {rate:pct}, which is {impact_ratio:f2} times the rate of {reference:q} and unlikely to be chance (p {p:is}). Review whether the job really calls for this criterion."
  screening.impact_watch: By {column:q}, the impact ratio is under {four_fifths} in {count} {count|comparison|comparisons}, but with groups this size that could be chance. Keep watching it over several intakes.
  screening.no_impact: By {column:q}, every group that is large enough to show passes at {four_fifths} times the highest rate or more.
  screening.impact_unknown: "{column:q} cannot be compared: it has fewer than two groups of {least} people or more."
  screening.valid: For {role}, higher scores went with better {column:q} among {n} people (r = {r:f2}, 95% interval {ci_low:f2} to {ci_high:f2}).
  screening.invalid: For {role}, higher scores went with lower {column:q} among {n} people (r = {r:f2}, 95% interval {ci_low:f2} to {ci_high:f2}). Unless lower is better there, review this score before using it again.
  screening.validity_unclear: For {role}, {n} people are not enough to show whether the score predicts {column:q} (r = {r:f2}, 95% interval {ci_low:f2} to {ci_high:f2}).
  screening.validity_unknown: For {role}, the score cannot be checked against {column:q}. That takes {least} people whose values vary, and {n} {n|has|have} both figures.

  apply.scores: "{n} {n|row was|rows were} scored on the scale of {fitted} earlier ones. The mean is furthest from the earlier one on {component}, where it stands at {shift:f2} standard deviations."
  apply.predictions: "{y:q} was predicted for {n} {n|row|rows} by a model fitted on {fitted}. The mean prediction is {mean}, and a single one is good to about ±{margin} (95%)."
  apply.outside: "{count} {count|row|rows} ({share:pct}) {count|lies|lie} outside the range that the model was fitted on. Such rows are flagged; trust their results less."
  apply.uneven: The stored model's errors were uneven, so its prediction intervals are too narrow for some rows and too wide for others.

  groups.published: "{count} of the {total} {total|group|groups} {count|has|have} a report."
  groups.too_small: "{names:q} {names|has|have} too few rows to analyse, and so no report."
  groups.failed: "{names:q} could not be analysed. The list of groups gives the reason."
  groups.missing: "{names:q} had a report last time, but {names|has|have} no rows now."
  groups.changed: "{names:q} {names|has|have} clearly changed since the last run. See {names|its report|their reports}."
  groups.mean_differs: The groups differ most clearly in the mean of {column:q}, from {lowest} in {low:q} to {highest} in {high:q}.
  groups.mean_alike: The groups' means differ by no more than chance would explain.
  groups.estimate_differs: In {stage:q}, the groups differ most clearly in the coefficient of {column:q}, from {lowest} in {low:q} to {highest} in {high:q}.
  groups.estimate_alike: In {stage:q}, the groups' coefficients differ by no more than chance would explain.

  change.rows: "{dataset:q} went from {old} to {new} rows."
  change.summary: "{count} {count|figure has|figures have} clearly changed since the last run; see below."
  change.rows_same: "{dataset:q} still has {new} {new|row|rows}."
  change.stages_added: "New, with nothing to compare: {names:q}."
  change.stages_removed: "No longer analysed: {names:q}."
  change.groups_added: "Groups that had no report last time: {names:q}."
  change.groups_removed: "Groups that no longer have a report: {names:q}."
  change.columns_removed: "No longer in this run: {names:q}."
  change.columns_added: "New in this run: {names:q}."
  change.mean: The mean of {name:q} moved from {old} to {new}, more than chance would explain.
  change.more_means: The {names|mean|means} of {names:q} also moved clearly.
  change.means_steady: No mean has moved by a clear, sizeable amount.
  change.outcome: The outcome changed from {old:q} to {new:q}, so the coefficients cannot be compared.
  change.terms_removed: "The model no longer has {names:q} as before."
  change.terms_added: "The model now has {names:q}, or compares {names|it|them} with another level. That may itself move the other coefficients."
  change.coefficient: The coefficient of {name:q} moved from {old} to {new}, {z:f1} times the standard error of the difference.
  change.more_coefficients: The {names|coefficient|coefficients} of {names:q} also moved clearly.
  change.coefficients_steady: "No coefficient has moved by more than chance would explain."
  change.r_squared: R² was {old:pct} and is {new:pct}.
  change.component_count: The number of components kept went from {old} to {new}.
  change.component_same: "{component} is the same pattern as before. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_same_flipped: "{component} is the same pattern with its sign flipped, so high and low scores have changed ends. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_swapped: "{component} is the pattern that was {was}; only the order has changed. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_swapped_flipped: "{component} is the pattern that was {was}, with its sign flipped. Its contribution ratio was {old:pct} and is {new:pct}."
  change.component_new: "{component} ({new:pct}) matches no earlier component; the nearest is {was} (congruence {congruence:f2}). Do not compare its scores with the last run's."
  change.roles_removed: "No longer screened for: {names:q}."
  change.roles_added: "Newly screened for: {names:q}."
  change.shortlist_same: The shortlist for {role} is unchanged.
  change.shortlist_moved: "On the shortlist for {role:q}, {joined} came in and {left} went out."
  change.shortlist_joined: "Now on it: {who}."
  change.shortlist_left: "No longer on it: {who}."

# A finding takes the rule with its own key, or with the longest start of it that ends before an underscore.
rule:
  rows.left: Each stage leaves out the rows that lack a value it needs. More than {threshold:pct} of them draws a caution.
  rows.many: Each stage leaves out the rows that lack a value it needs. More than {threshold:pct} of them draws a caution.
  describe.size: Rows are counted after blank rows, totals, notes and any filter are set aside.
  describe.together: The pair with the largest Pearson correlation in size, among complete rows. Under {weak} counts as weak.
  describe.opposite: The pair with the largest Pearson correlation in size, among complete rows. Under {weak} counts as weak.
  describe.weak: Every Pearson correlation among the complete rows is under {weak} in size.
  describe.strong: Pairs whose Pearson correlation is {threshold} or more in size.
  describe.constant: The column's minimum equals its maximum.
  describe.wide: Square matrices stop at {limit} columns.
  describe.gaps: A correlation matrix is computed from the rows that have every column.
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
  regression.fit: The overall F test must give p under {alpha}. R² then counts as weak from 0.02, moderate from 0.13 and strong from 0.26 (Cohen). The typical error is the residual standard deviation.
  regression.fit_exact: The residuals are no larger than rounding error.
  regression.fit_origin: Without an intercept, R² is measured from zero and not from the mean, so Cohen's bands do not apply.
  regression.slope: The coefficient times the step, for a term with p under {alpha}. Terms are told in order of their share of R².
  regression.log: The coefficient times ln 2, for a term with p under {alpha}.
  regression.level: The category's F test gives p under {alpha}. The level with the clearest difference from the reference is told.
  regression.polynomial: The F test of all the powers together gives p under {alpha}.
  regression.interaction: The F test of the product term gives p under {alpha}.
  regression.product: "The F test of the product term gives p under {alpha}, in a model that lacks one of its parts."
  regression.more: These terms also have p under {alpha}, with smaller shares of R².
  regression.inconclusive: The term's p-value is {alpha} or more, and its interval still includes sizeable values.
  regression.negligible: The whole 95% interval of the standardised coefficient lies within ±{threshold}.
  regression.fine: No test of curvature, outliers, variance or normality is both significant (p under {alpha}) and sizeable.
  regression.mostly: No test of curvature, outliers, variance or normality calls for a caution (p under {alpha}, and sizeable). Lesser remarks are in the section.
  regression.few: With under {few} residual degrees of freedom, the checks can hardly detect anything.
  regression.lever: One row's leverage is over {threshold}, and over three times the average.
  regression.lone: One row's leverage is over {threshold}, and over three times the average.
  regression.curved: Adding the square of a predictor, or of the prediction, explains {least:pct} of the residual variation or more, with an adjusted p under {alpha}. Under {slight:pct} of the total variation, it is only noted.
  regression.outlier: The studentised residual is beyond ±{limit} (Bonferroni, {alpha}), and makes {least:pct} of the squared error or more.
  regression.outliers: The studentised residuals are beyond ±{limit} (Bonferroni, {alpha}), and make {least:pct} of the squared error or more.
  regression.influential: Cook's distance is over {threshold}.
  regression.uneven: The Breusch–Pagan test gives p under {alpha}, and the predictors explain {least:pct} of the squared residuals or more.
  regression.not: The Jarque–Bera test gives p under {alpha}, with skewness beyond ±{skewed} or excess kurtosis over {heavy}. It is a caution under {many} rows.
  regression.serial: Successive residuals correlate by more than {threshold}, and by more than three standard errors.
  regression.overfit: The leave-one-out R² is more than {threshold} below the R².
  regression.overlap: A variance inflation factor over {high} is noted, and over {severe} draws a caution.
  regression.constant: A term that varies by no more than rounding cannot have a coefficient.
  regression.dependent: On centred, scaled columns, the earlier terms leave nothing of it but rounding error.
  screening.clear: Clear means inside the seats, and truly above the first person outside with probability {confidence:pct} or more, given the exam's error.
  screening.all: Clear means inside the seats, and truly above the first person outside with probability {confidence:pct} or more, given the exam's error.
  screening.some: Clear means inside the seats, and truly above the first person outside with probability {confidence:pct} or more, given the exam's error.
  screening.split: Clear and out each need a probability of {confidence:pct} against the nearest person across the cut line. Everyone else is borderline.
  screening.none: Clear and out each need a probability of {confidence:pct} against the nearest person across the cut line. Everyone else is borderline.
  screening.level: Among those with no seat elsewhere, the last to get this one is truly above the next with a probability under {level:pct}.
  screening.close: Among those with no seat elsewhere, the last to get this one is truly above the next with a probability of {level:pct} or more, but under {confidence:pct}.
  screening.not_ruled: Someone is out only when the last person inside the seats is truly above them with probability {confidence:pct} or more.
  screening.not_safe: They are truly above the first person outside the seats with a probability under {confidence:pct}.
  screening.differ: Up to three of the role's subjects in which the two differ by {threshold} T-score points or more.
  screening.no_contest: No more people are eligible than there are seats.
  screening.empty: Nobody who applied has all the role's marks and meets its minimums.
  screening.unrated: The error is estimated from what the leading components leave over. That takes at least three subjects and four complete rows, and something left over.
  screening.tied: Equal scores share a rank. Neither row order nor id picks a winner.
  screening.reliable: Reliability is the share of the score's variance that is not exam error. Under {threshold} counts as low.
  screening.unreliable: Reliability is the share of the score's variance that is not exam error. Under {threshold} counts as low.
  screening.robust: In {draws} seeded trials, each weight is multiplied by a random factor. The list counts as robust if {threshold:pct} of them leave it unchanged.
  screening.sensitive: In {draws} seeded trials, each weight is multiplied by a random factor. The list counts as robust if {threshold:pct} of them leave it unchanged.
  screening.held: In a role with a negative weight, nobody is placed above a person who is at least as good in every subject of this score and better in one.
  screening.several: One assignment over all roles fills as many seats as it can, with the largest total of T-scores.
  screening.moved: "Each person gets one seat at most. Status and rank are by role, before that assignment."
  screening.other: The column of roles applied for names a role that the pipeline does not have.
  screening.blank: A blank application excludes nobody.
  screening.alpha: Cronbach's α of the raw marks, among those who sat every subject. From {threshold} it counts as good.
  screening.impact: A group is flagged when its rate is under {four_fifths} of the highest, and Fisher's exact test, adjusted for the number of pairs, gives p under {alpha}.
  screening.impact_unknown: Groups of under {least} people are withheld.
  screening.no_impact: A group is flagged when its rate is under {four_fifths} of the highest, and Fisher's exact test, adjusted for the number of pairs, gives p under {alpha}.
  screening.valid: The 95% interval of Pearson's r between score and performance lies above zero.
  screening.invalid: The 95% interval of Pearson's r between score and performance lies below zero.
  screening.validity_unclear: The 95% interval of Pearson's r between score and performance includes zero.
  screening.validity_unknown: A correlation is given from {least} people.
  apply.scores: Scores use the stored means, scales and eigenvectors, so the earlier rows have a mean of zero.
  apply.predictions: A 95% prediction interval allows for the stored model's residual spread and for the error in its coefficients.
  apply.outside: A value lies beyond the fitted minimum or maximum or, in a regression, the row's leverage exceeds that of every fitted row. More than {threshold:pct} of them draws a caution.
  apply.uneven: The stored regression failed the Breusch–Pagan check.
  groups.published: Each value of the split column is analysed on its own.
  groups.too: A stage needed more complete rows than the group has.
  groups.failed: A stage could not be computed from the group's rows.
  groups.missing: "No row has this value in the split column."
  groups.changed: The group's comparison with the last run has at least one caution.
  groups.mean: The spread between groups is measured against their standard errors (Cochran's Q). From {threshold} standard deviations above chance it counts as clear.
  groups.estimate: The spread between groups is measured against their standard errors (Cochran's Q). From {threshold} standard deviations above chance it counts as clear.
  change.rows: A change of more than {threshold:pct} in the rows draws a caution.
  change.summary: "The number of cautions in the comparison with the last run."
  change.stages: Stages are compared by name and type.
  change.groups: Groups are compared by name.
  change.columns: Columns are compared by name. Components are compared only on the same columns.
  change.mean: The difference is over {errors} standard errors, and over {least} of the earlier standard deviation.
  change.means: A mean has moved when the difference is over {errors} standard errors, and over {least} of the earlier standard deviation.
  change.more: The same rule as above; only the five largest changes get a sentence each.
  change.outcome: Coefficients are compared only for the same outcome.
  change.terms: Terms are compared by name.
  change.coefficient: The difference is over {errors} times its standard error, taking the two runs as separate samples.
  change.coefficients: A coefficient has moved when the difference is over {errors} times its standard error, taking the two runs as separate samples.
  change.r: "R² has moved when it differs by over {least}, and by over {errors} standard errors on Fisher's z scale."
  change.component: Components are paired by the congruence of their loadings. From {threshold} in size they count as the same; a negative value is a flip.
  change.component_count: The number of components in each run's tables.
  change.roles: Roles are compared by name.
  change.shortlist: The people who are proposed, or tied for a seat, are compared by id.

reason:
  clear: Ranked {rank} of {pool}, and inside the seats by a safe margin.
  borderline_in: Ranked {rank} of {pool}, inside the seats, but within the exam's error of the cut line.
  borderline_out: Ranked {rank} of {pool}, outside the seats, but within the exam's error of the cut line.
  out: Ranked {rank} of {pool}, below the cut line by more than the exam's error.
  held: Ranked {rank} of {pool}, and placed below someone who is at least as good in every subject of this score.
  unrated: Ranked {rank} of {pool}; the exam's error is unknown.
  no_contest: Ranked {rank} of {pool}, with a seat for everyone eligible.
  below_minimum: Scored {mark} in {subject}, under the minimum of {minimum}.
  absent: Has no mark in {subject}, and so is not ranked.
  withdrawn: Withdrew, and so is not ranked.
  moved_up: " Moves up, since someone above is proposed for another role."
  elsewhere: " Proposed for {proposed_for} instead."
  no_marks: "Sat none of the subjects, and so is not ranked."
  profile: " Strongest in {strength} ({strength_hensachi:f1}), weakest in {weakness} ({weakness_hensachi:f1})."

describe:
  matrices: Correlation and covariance matrices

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

regression:
  working: How the line is found
  step_means: The mean of {x:q} is {mean_x:long}, and that of {y:q} is {mean_y:long}.
  step_spread: The variance of {x:q} is {variance:long}, and the covariance of the two is {covariance:long}.
  step_slope: Slope = covariance ÷ variance = {covariance:long} ÷ {variance:long} = {slope:long}.
  step_intercept: "The line passes through both means: intercept = {mean_y:long} − ({slope:long} × {mean_x:long}) = {intercept:long}."
  step_r: "Standardise both variables, and the slope becomes the correlation: r = {slope:long} × {sd_x:long} ÷ {sd_y:long} = {r:f3}, where the last two are their standard deviations."
  weighted_working: The means, the variance and the covariance are weighted.
  predicted: Predicted {y}
  intercept: (Intercept)
  z: "{name}, standardised"
  expected: Expected for normal errors
  fit: R² {r_squared:f3}, adjusted R² {adj_r_squared:f3}, residual standard deviation {residual_sd}, F({df1}, {df}) {f:f2}, p {f_p:is}.
  robust: "That F test is the classical one; the table's standard errors, p-values and intervals are robust (HC3)."
  method: Ordinary least squares on {n} rows, solved in closed form from the means and covariances.
  method_weighted: Weighted least squares on {n} rows, solved in closed form from the means and covariances.
  no_intercept: There is no intercept, so R² and VIF are measured from zero.
  checks: Checks
  influence: The most influential rows
  influence_note: Up to ten, by Cook's distance; {file} has every row.

check:
  curvature_r_squared: Curvature (largest partial R² of a square)
  breusch_pagan: Uneven variance (Breusch–Pagan)
  jarque_bera: Normality (Jarque–Bera)
  skewness: Skewness of the residuals
  excess_kurtosis: Excess kurtosis of the residuals
  durbin_watson: Serial correlation (Durbin–Watson)
  max_cooks_distance: Largest Cook's distance
  loo_r_squared: Leave-one-out R²
  aic: AIC
  condition: Condition number

screening:
  person_decides: This report recommends from exam scores alone. A person makes the decision.
  intro: "{n} {n|applicant was|applicants were} screened for {seats} {seats|seat|seats}."
  funnel_note: "Applied = absent + below minimum + out + borderline + clear. Clear is truly above the first person outside the seats, and out below the last inside, with probability {confidence:pct} or more. Absent includes withdrawals and blank marks, which never count as zero."
  seats: "{seats} {seats|seat|seats}"
  weight: "{subject} ×{weight}"
  by_weights: "Scored on standardised marks: {weights}."
  by_component: Scored by the component {component} {name:q}.
  minimum: Minimum in {subject}, {mark}.
  lead: "{subject} ({who} by {marks})"
  versus: "{inside} / {outside}"
  cut_line: Cut line
  calls: Close calls
  several: Inside the seats for several roles
  proposal: "The proposal at a glance"
  shortlist: Shortlist and reserves
  everyone: Ranking
  rest: The other applicants
  other_borderline: Other borderline applicants
  rest_elsewhere: Every other applicant, with a reason, is in {file}.
  cards: Profiles of the shortlisted and borderline ({shown} of {total})
  card_rank: Rank {rank} · T-score {hensachi:f1}
  cards_note: Bars and figures are T-scores, with the raw mark in brackets. The line marks the average, 50.
  all_roles: All roles
  rates: Selection rates by {column}
  at_minimum: At the minimums for {role}
  at_shortlist: At the shortlist for {role}
  at_shortlist_overall: At the shortlist over all roles
  fairness_note: These columns are part of no score. Rates are among those with the role's marks; groups of under {least} are withheld. This is a statistical screen, and says nothing about legal compliance.
  range_restriction: Performance is known only for those who were hired, and their scores span a narrow range, so r tends to understate how well the score predicts. The corrected r (Thorndike's case II) assumes that hiring was by this score alone.
  method_hensachi: A T-score (偏差値) is 50 + 10 × (value − mean) ÷ standard deviation, with divisor n, over everyone in the data who has that mark or score. The figures after the strongest and weakest subjects are T-scores.
  method_estimated: The exam's error is estimated from the variation that the leading principal components of the subjects leave over.
  method_declared: The exam's error comes from the declared standard errors of measurement.
  method_rule: From it follows the probability that one applicant is truly above another, which must reach {confidence:pct} for clear or out. The rule assumes bell-shaped errors, and is weak with few applicants.
  method_assignment: The proposal gives each person one seat at most. It fills as many seats as it can, with the largest total of T-scores over all roles at once.

groups:
  title: Groups
  list: Each group's report
  figures: Main figures by group
  published: Published
  too_small: Too few rows.
  failed: Failed.
  mean: Mean of {name}
  estimate: Coefficient of {name}
  caption: Lines span two standard errors each way. Groups whose lines overlap widely may differ by chance alone.

data:
  title: Data
  in_group: "{count} of them belong to {group:q}."
  row_numbers: "Rows are named by their number: #1 is the first row of data."
  by_stage: Rows in each analysis
  left_out: Which rows were left out, and why
  by_reason: Rows left out, by their first fault
  examples: The rows themselves
  examples_note: Up to 20 for each analysis; left_out.parquet in its folder lists them all.

workbook:
  too_long: too long for a sheet; see {file}

chart:
  histograms: Distributions.
  histograms_caption: Look for lopsided shapes, second peaks and stray values.
  some_columns: Only {count} of the columns are drawn.
  correlation: Correlations.
  correlation_caption: Blue pairs rise together and orange pairs move in opposite ways. The deeper the colour, the closer the tie.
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
  fit: Fitted line.
  fit_caption: The band is the 95% interval of the line itself; single rows scatter more widely.
  observed: Observed against predicted.
  observed_caption: The closer the points lie to the line, the better the model predicts.
  standardised: The same, standardised.
  standardised_caption: With both variables in standard deviations, the line passes through the origin and its slope is r.
  coefficients: Standardised coefficients.
  coefficients_caption: Further from zero means a stronger association. A grey 95% interval includes zero.
  residuals: Residuals.
  residuals_caption: An even band around zero is a good sign. A bend or a funnel means that the model misses something.
  qq: Normal Q-Q plot.
  qq_caption: Points near the line mean bell-shaped errors. Points that peel away at the ends are unusually large ones.
  cut: Around the cut line.
  cut_caption: "Applicants by rank; of many, a selection. Blue is clear, orange borderline and grey out. Where two bands overlap, the order of the two is less than {confidence:pct} certain."

table:
  columns: Summary of each column
  correlation: Correlation matrix
  covariance: Covariance matrix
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
  left_out: Rows left out
  coefficients: Coefficients
  terms: Tests and shares by term
  effects: Effects on the original variables
  residuals: Residuals
  applied: Against the earlier scale
  predictions: Predictions
  roles: From applied to shortlisted
  weights: Weights
  subjects: Subjects
  fairness: Fairness
  validity: Validity
  shortlist: Shortlist
  ranking: "Ranking and reasons"
  applicants: Marks

definition:
  correlation: Pearson's r, from −1 to 1.
  covariance: With divisor n − 1; the diagonal holds the variances.
  eigenvectors: The weight of each variable in a component's formula.
  loadings: The correlation of each variable with the component's score. From 0.4 in size it is shown in bold.
  contributions: Each variable's part in a component; a column sums to 100.
  cos2: The share of a variable's variance that the component holds.
  varimax: The kept components, turned so that each variable belongs to as few as possible.
  supplementary: Correlations with the scores, for variables that did not shape the components.
  terms: Each F test takes a term's coefficients together. The shares are relative weights, and sum to R².
  effects: The difference in the outcome for one unit of each variable, as the components imply it.
  weights: The weight of each subject in each role's score.

column:
  variable: Variable
  who: Row
  n: Count
  missing: Missing
  mean: Mean
  sd: SD
  min: Minimum
  max: Maximum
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
  group: Group
  term: Term
  estimate: Coefficient
  std_error: Std. error
  t: t
  p: p
  ci_low: Lower 95%
  ci_high: Upper 95%
  beta: Standardised β
  vif: VIF
  df: df
  f: F
  share: Share of R²
  r_squared: R²
  check: Check
  statistic: Value
  observed: Observed
  fitted: Predicted
  residual: Residual
  studentized: Studentised residual
  leverage: Leverage
  cooks_distance: Cook's distance
  predicted: Predicted
  pi_low: Lower 95%
  pi_high: Upper 95%
  outside: Outside the range
  fitted_sd: Earlier SD
  shift: Shift, in SDs
  margin: 95% margin
  stage: Analysis
  used: Rows used
  left_out: Left out
  column: Column
  line: Line
  reason: Reason
  count: Rows
  rows: Rows
  warnings: "Cautions on the analysis"
  changes: Clear changes
  report: Report
  applicant: Applicant
  people: "People"
  name: Name
  role: Role
  roles: Roles applied for
  seats: Seats
  applied: Applied
  absent: Absent
  withdrawn: Of whom withdrew
  below_minimum: Below minimum
  out: Out
  borderline: Borderline
  clear: Clear
  proposed: Proposed
  tied: Tied
  reserve: Reserves
  reliability: Reliability
  error_sd: Error SD
  score: Score
  rank: Rank
  status: Status
  hensachi: T-score
  p_above_cut: P(above cut)
  proposal: Proposal
  mark: Mark
  roles_within_seats: Roles inside the seats
  within_seats: Inside the seats for
  proposed_for: Proposed for
  pair: Inside / outside
  p_ahead: P(first is above)
  differences: Who leads where, in marks
  step: Step
  passed: Passed
  rate: Rate
  impact_ratio: Impact ratio
  reference: Compared with
  verdict: Reading
  r: r
  sd_ratio: SD, hired ÷ all
  corrected_r: Corrected r

value:
  "true": "Yes"
  "false": "No"
  missing: Missing value
  not_positive: Zero or negative
  new_level: A category that the model has not seen
  clear: Clear
  borderline: Borderline
  out: Out
  below_minimum: Below minimum
  absent: Absent
  withdrawn: Withdrew
  proposed: Proposed
  tied: Tied
  reserve: Reserve
  minimum: Minimums
  shortlist: Shortlist
  reference: Highest rate
  even: Similar
  watch: Lower; may be chance
  unsure: "To be confirmed"
  flagged: Clearly lower
  withheld: Small groups withheld
