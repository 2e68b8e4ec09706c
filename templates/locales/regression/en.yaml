stage:
  regression: Regression

finding:
  regression.fit_exact: "{y:q} can be computed exactly from {x:q}. That points to a formula in the data, not to a finding."
  regression.few_rows: "{n} rows are too few to check this model. Treat it as a first impression, and gather more data before relying on it."
  regression.constant: "{terms:q} {terms|was|were} left out for having the same value in every row."
  regression.dependent: "{terms:q} {terms|was|were} left out, since the terms listed earlier determine {terms|it|them} exactly."
  change.outcome: The outcome changed from {old:q} to {new:q}, so the coefficients cannot be compared.
  change.r_squared: R² was {old:pct} and is {new:pct}.
  regression.few_clusters: "{by:q} has only {count} groups, so the intervals that allow for it are rough."
  regression.first_row: The first row has no row before it, and so no change.
  change.family: The kind of model has changed, so the coefficients cannot be compared.
  change.auc: The AUC was {old:f2} and is {new:f2}.
  apply.probabilities: The chance that {y:q} is {event:q} was predicted for {n} {n|row|rows} by a model fitted on {fitted}. It averages {mean:pct}, which makes about {expected:f1} such rows.
  apply.typical_values: A typical value of {y:q} was predicted for {n} {n|row|rows} by a model fitted on {fitted}. These average {mean}, and a single one is good to a factor of about {factor} (95%).
  apply.separated: The stored model was fitted on separated data, so chances near 0% or 100% are far more certain than the data allow.
  change.deviance_explained: The share of the deviance that is explained was {old:pct} and is {new:pct}.
  apply.counts: "{y:q} was predicted for {n} {n|row|rows} by a model fitted on {fitted}. It averages {mean}, which makes about {total:int} in all."
  regression.driver: "{says}{beyond}{doubt}"
  regression.focus: "{says}{beyond}{doubt}"
  regression.focus_raw: "{says}{beyond}{doubt} With nothing held equal, the difference is {gap} ({interval})."
  regression.depends: "{says}"
  regression.no_driver: These {n} rows do not show that {y:q} goes with {x:or}. They do not rule it out either.
  regression.lesser: "Besides that, {subject} {says:clauses}."
  regression.twins: "{x:q} also stands for {twins:q}, with which it largely overlaps."
  regression.restates: "{all:q} largely restate each other, so {x:q} is not counted as a driver of its own."
  regression.grouped: The {n} rows fall into {count} groups by {by:q}, and the intervals and the accuracy allow for that.
  regression.weighted: The rows are weighted by {weights:q}. So weighted, the {n} rows are as precise as about {effective} equal ones.
  regression.robust: "{y:q} does not scatter as the model assumes, so the intervals are robust ones, which allow for that."
  regression.holds: No check changes this answer.
  regression.do_not_rely: Do not rely on this model's {x|figure|figures} for {x:q}.
  regression.accuracy_none: On new rows, the model predicts {y:q} hardly better than the overall average does, or no better.
  regression.accuracy_unknown: These rows are too few to show whether the model would predict {y:q} on new ones.
  regression.few_cases: "{y:q} is other than {value:q} in only {count} {count|row|rows}, too few for {slopes} {slopes|coefficient|coefficients}. The effects then tend to be exaggerated."
  regression.separated_all: In these rows, {x:q} {x|tells|together tell} the values of {y:q} apart without one mistake, so no effect can be estimated. Check that none merely restates the outcome, and gather more rows or use fewer predictors.
  regression.separated_levels: Where {x:q} is {levels:or}, {y:q} is always the same, so no effect can be estimated for {levels|that level|those levels}. The rest of the model is estimated as usual. Gather more rows, or merge {levels|it|them} with another.
  regression.separated_values: In some rows, a rare value or a combination of values foretells {y:q} without fail. So some coefficients of {x:q} cannot be estimated, and are left blank.
  regression.refit_rows: Without {who}, {then}. Check {count|that row|those rows} for mistakes.
  regression.refit_heap: "{count} rows have exactly {value} in {columns:q}, far from every other value, so it may stand for “not measured”. Without them, {then}."
  regression.refit_heap_outcome: "{count} rows have exactly {value} in {y:q}, at the very end of its range, and they hold {error:pct} of the error. Without them, {then}. Find out whether they are cases of another kind, or the scale just ends there."
  regression.refit_within: Among rows with the same {columns:q}, {then}.
  regression.refit_within_better: The model misses a difference by {columns:q}. With that among the predictors, {then}.
  regression.refit_trend: "{y:q} and {x:q} both drift along the rows. If those are in time order, that alone gives a slope: going by the changes from row to row, {then}."
  regression.refit_equal_slopes: The model takes each driver to act alike at every level of {y:q}. With one level fitted by itself, {then}.
  regression.refit_impossible_logistic: "{y:q} has two values, and a straight line predicts a chance under 0% or over 100% for {share:pct} of the rows. A logistic model does not.{says:sentences}"
  regression.refit_impossible_count: "{y:q} is never negative, but a straight line predicts a value under zero for {share:pct} of the rows. A model whose effects are percentages does not.{says:sentences}"
  regression.refit_logs: With {columns:q} on a log scale, the model fits clearly better ({gain}).{says:sentences}
  regression.refit_bends: The model fits better with {added} ({gain}).{says:sentences}
  regression.refit_repeats: Rows with the same {columns:q} ({count} groups) are alike, so they are not independent. Allowing for that, {then}.
  regression.refit_neighbours: Neighbouring rows have similar errors, as they do over time or in groups. Unless the file is merely sorted, {then}.
  apply.at_least: The chance that {y:q} is {event:q} or higher was predicted for {n} {n|row|rows} by a model fitted on {fitted}. It averages {mean:pct}, which makes about {expected:f1} such rows.
  regression.bent: "{says}{doubt}"
  regression.driver_raw: "{says}{beyond}{doubt} With nothing held equal, the difference is {gap} ({interval})."
  regression.driver_opposed: "{says}{beyond} With nothing held equal it goes the other way, by {gap} ({interval}), so this figure rests on what else is in the model."
  regression.only_alone: Taken alone, {x:q} {x|goes|go} with {y:q} too, but {x|its|their} own part cannot be told apart from the other predictors'.
  regression.is_product: "{x:q} is the {parts|square|product} of {parts:q}, so it is counted with {parts|that|those}."
  regression.compared: "On new rows, {best:q} predicts {y:q} best: its {measure} is {first}, against {second} for {following:q}."
  regression.accuracy: "{text}{weak}"
  regression.dominant: "{x:q} holds {share} of what is explained, so the other effects are only what is left at the same {x:q}. If it is another measure of {y:q}, or is known only afterwards, leave it out."
  regression.withheld: The checks give this model the verdict {verdict:q}. The reason tells of single rows, so this copy leaves it out.

rule:
  regression.fit_exact: The residuals are no larger than rounding error.
  regression.few: With under {few} residual degrees of freedom, the checks can hardly detect anything.
  regression.constant: A term that varies by no more than rounding cannot have a coefficient.
  regression.dependent: On centred, scaled columns, the earlier terms leave nothing of it but rounding error.
  change.outcome: Coefficients are compared only for the same outcome.
  change.r: "R² has moved when it differs by over {least}, and by over {errors} standard errors on Fisher's z scale."
  regression.few_clusters: Clustered errors need {few} groups or more.
  regression.first: A model of changes has one row fewer than the data.
  change.family: Coefficients are compared only between models of the same family and event, both of levels or both of changes.
  change.auc: The AUC is measured on each run's own rows.
  apply.probabilities: The intervals are 95% ones for the chance itself, from the error in the stored coefficients.
  apply.typical: The model predicts a logarithm. Turned back, that is a median, which lies under the mean.
  apply.separated: Some of the stored model's log odds had no finite estimate.
  change.deviance: It is measured on each run's own rows.
  apply.counts: The intervals are 95% ones for the expected count, from the error in the stored coefficients. Single counts scatter more widely.
  regression.driver: The variable is set to each value in every row, and the predictions are averaged. Drivers are ranked by their share of the explained variation; this one has {share:pct}. A category is told by its highest and lowest level, with allowance for rare ones.
  regression.focus: The variable is set to each value in every row, and the predictions are averaged. It is told first because it was asked about, however small it is. A raw difference comes from the same rows, with no other predictor.
  regression.depends: The test of the product gives p under {alpha}. Both variables are set in every row, and the predictions are averaged.
  regression.no_driver: Neither the test of all the slopes nor any one slope, with Bonferroni's correction, gives p under {alpha}, so no driver is singled out. The table of drivers gives each interval.
  regression.lesser: Their 95% intervals leave out zero. Those of one direction are listed by their share of the explained variation.
  regression.twins: They correlate by over {near}, or one determines the other. The effect comes from a fit without the others, which explains about as much.
  regression.restates: Those columns account for over {least:pct} of its variation, as a sum or in logarithms. Their effects come from a fit without it, which explains about as much.
  regression.grouped: The standard errors are clustered, and whole groups are held out to measure the accuracy.
  regression.weighted: "The effective number of rows is Kish's: the square of the sum of the weights, over the sum of their squares. The errors are robust ones."
  regression.robust: "A test of the variance gives p under 0.01: Breusch–Pagan for amounts, and Dean for counts. The errors are HC3."
  regression.holds: Each check either saw no sign of its fault, or fitted the model another way and got much the same effects.
  regression.do_not_rely: Under another way of fitting, the effect changes its sign, all but vanishes, or cannot be estimated.
  regression.accuracy: The rows, or a sample of 10,000, are put in ten folds, and each fold is predicted by the fit without it.
  regression.few_cases: The rows outside the commonest outcome should be at least {few}, and {each} for each coefficient.
  regression.separated_all: Further steps of the fit gain nothing, while the coefficients go on growing (separation).
  regression.separated_levels: Its coefficient grows without limit (separation). Where that level was the reference, the next one takes its place.
  regression.separated_values: Further steps of the fit gain nothing, while some coefficients go on growing (separation).
  regression.refit_rows: The model was fitted again without its outliers, or without up to five rows whose Cook's distances sum to {threshold} or more. It is a caution if an effect that is told then moves beyond its interval and by a quarter, or if the other model predicts clearly better.
  regression.refit_heap: That value is at least {threshold} times as common as the three beside it are on average, so the model was fitted again without it. It is a caution if an effect that is told then moves beyond its interval and by a quarter, or if the other model predicts clearly better.
  regression.refit_within: The groups explain the residuals with p under {threshold}, so the model was fitted again with a mean for each. It is a caution if an effect that is told then moves beyond its interval and by a quarter, or if the other model predicts clearly better.
  regression.refit_trend: Both columns correlate by {threshold} or more with their own values one row before. If the rows are in no meaningful order, set ordered to false on the dataset. It is a caution if an effect that is told then moves beyond its interval and by a quarter, or if the other model predicts clearly better.
  regression.refit_equal_slopes: A cut with {threshold:pct} of the rows on each side showed signs of other slopes, and was fitted by a logistic model. It is a caution if an effect that is told then moves beyond its interval and by a quarter, or if the other model predicts clearly better.
  regression.refit_impossible: At least {threshold:pct} of the predictions lie where the outcome cannot.
  regression.refit_logs: The other model leaves a tenth less unexplained, or explains a third more, and its AIC on the outcome's own scale is lower by over {threshold:f1}. The results in this section are still those of your own model.
  regression.refit_bends: Squares, knots and a product of the top drivers were tried. Each that is added explains {threshold:pct} of what was left, far beyond chance. Together they leave a tenth less unexplained, explain a third more, make a driver rise and then fall, or move an effect that is told beyond its interval and by a quarter. For chances and counts, what is explained is the deviance. The tables are still those of your own model.
  regression.refit_repeats: The groups explain the residuals with p under {threshold}, and with errors clustered by them, an interval that is told is a quarter wider or more.
  regression.refit_neighbours: The correlation of successive residuals, times that of the foremost driver's successive values, is {threshold} or more. The interval is widened as for errors that each depend on the last.
  apply.at_least: The intervals are 95% ones for the chance itself, from the error in the stored coefficients.
  regression.bent: A check found that a curve fits clearly better, so this sentence and its chart are from that model. The tables are still those of your own.
  regression.only_alone: It is among the first three drivers, and explains over {least:pct} of the outcome alone. With other things equal, its 95% interval includes zero.
  regression.is_product: It is in proportion to that in the rows that were tried, so it is computed anew whenever one of its factors is set.
  regression.compared: Models are compared where they share their family and the scale of the outcome, and their rows differ by {near:pct} at most. A small gap may be chance.
  regression.dominant: Its share is over {least:pct}, and another of the first three drivers has under a third of the slope that it has alone.
  regression.withheld: A sentence that names a row, or rests on a few, is withheld. The full report has it.

regression:
  working: How the line is found
  step_means: The mean of {x:q} is {mean_x:long}, and that of {y:q} is {mean_y:long}.
  step_spread: The variance of {x:q} is {variance:long}, and the covariance of the two is {covariance:long}.
  step_slope: Slope = covariance ÷ variance = {covariance:long} ÷ {variance:long} = {slope:long}.
  step_intercept: "The line passes through both means: intercept = {mean_y:long} − ({slope:long} × {mean_x:long}) = {intercept:long}."
  step_r: "Standardise both variables, and the slope becomes the correlation: r = {slope:long} × {sd_x:long} ÷ {sd_y:long} = {r:f3}, where the last two are their standard deviations."
  weighted_working: The means, the variance and the covariance are weighted.
  predicted_linear: Predicted {y}
  intercept: (Intercept)
  fit_linear: R² {r_squared:f3}, adjusted R² {adj_r_squared:f3}, residual standard deviation {residual_sd}, F({slopes}, {df}) {f:f2}, p {f_p:is}.
  robust: The table's standard errors, p-values and intervals are robust (HC3); a test of the whole model is not.
  method_linear: Ordinary least squares on {n} rows, solved in closed form from the means and covariances.
  method_weighted: Weighted least squares on {n} rows, solved in closed form from the means and covariances.
  no_intercept: There is no intercept, so R² and VIF are measured from zero.
  checks: Checks
  influence: Influential and outlying rows
  influence_note: Up to ten by Cook's distance, and every point that a chart labels.
  purpose: a regression
  purpose_sized: a regression with {count} coefficients
  many_levels: '"{column}" has more than {limit} different values, the limit for a category.'
  no_level: '"{column}" has no level "{level}". {hint}'
  outcome_as_predictor: '"{y}" is the outcome, so it cannot also be in a predictor.'
  ill_conditioned: the terms are too nearly dependent to compute. Use a lower degree or fewer terms.
  many_coefficients: a regression may have {limit} coefficients. Regress on a PCA instead.
  no_predictor: there is no predictor that varies.
  constant_predictors: "there is no predictor that varies: {names:all}."
  overflow: a power or product is too large to compute. Use a lower degree or larger units.
  constant_outcome: the outcome "{y}" is the same in every row, so there is nothing to explain.
  paste: "To use the other model, put these lines in the stage, in place of any with the same names:"
  more_scaled: higher
  less_scaled: lower
  more_counted: higher
  less_counted: lower
  more_measured: higher
  less_measured: lower
  verdict: Checks of the model
  is_sound: Sound
  is_care: Needs care
  is_unreliable: Unreliable
  rate: Share with {y} = {event:raw}
  rows: Rows
  change_in: Change in {name}
  axis: "{name} ({unit:raw})"
  band: Band {band}
  predicted_logistic: Log odds that {y} is {event:raw}
  fit_logistic: The coefficients are log odds, and an odds ratio is for one unit. Deviance {deviance:f1}, against {null_deviance:f1} without predictors; χ²({slopes}) {chi2:f2}, p {chi2_p:is}.
  clustered: That test is the classical one; the table's standard errors, p-values and intervals are clustered by {by:q} ({count} groups).
  of_changes: The coefficients relate changes from one row to the next.
  of_dates: A date counts as days since 1970-01-01.
  method_logistic: Logistic regression on {n} rows, by maximum likelihood.
  outcome_as_group: "\"{y}\" is the outcome, so it cannot also group the rows."
  weighted_differences: A change belongs to two rows, so it has no one weight. Remove `weights` or `differences`.
  needs_order: "`differences` needs the rows in their order, which `ordered: false` gives up."
  not_yes_no: "a logistic model needs an outcome with two values, and \"{y}\" has more. Make a yes/no column with a formula, or use `family: ordinal` if its values have an order."
  many_groups: "\"{column}\" has more than {limit} different values, the limit for groups."
  one_cluster: clustered errors need at least two groups, and "{column}" has one.
  predicted_count: Log rate of {y}
  method_count: Poisson regression on {n} rows, by maximum likelihood.
  fit_count: The coefficients are log rates, and a rate ratio is for one unit. Deviance {deviance:f1}, against {null_deviance:f1} without predictors. The counts vary {dispersion} times as much as Poisson counts would.
  no_family: "\"{name}\" is no family. Use {families:or}."
  other_family: A {family} model cannot take this. Remove it, or set `family` to {takers:or}.
  outcome_as_exposure: "\"{y}\" is the outcome, so it cannot also be the exposure."
  negative_count: a count cannot be negative, and "{y}" has such values. Correct them, or remove `family`.
  says_step: For every {step}, {subject} is about {size} {more}{others} (95% interval {interval}).{rest}
  says_pair: "Where {x:q} is {high}, {subject} is about {size} {more} than for {low}{others} (95% interval {interval}): {at_high} against {at_low}{rest}."
  says_chances: Where {x:q} is {high}, {subject} is {at_high}, against {at_low} for {low}{others} (a gap of about {size}, 95% interval {interval}){rest}.
  says_jump: Most of the change with {x:q} comes between {low} and {high}, where {subject} goes from {at_low} to {at_high}{others} (a gap of about {size}, 95% interval {interval}).
  says_curve: "Along {x:q}, {subject} follows a curve{others}: it is {at_first} where {x:q} is {first}, {at_middle} at {middle}, and {at_last} at {last}."
  says_depends: "How much {x:q} matters depends on {other:q}: {where}, {subject} differs by {at_low} if {other:q} is {low}, and by {at_high} if it is {high}."
  doubt_zero: " That interval includes zero, so there may be no difference."
  doubt_chosen: " Among so many values to compare, a gap of this size may arise by chance."
  doubt_overlap: " {x:q} overlaps with other predictors so much that its own part is uncertain."
  then_lost: nothing can be estimated for {x:q}
  then_reverses: "the result for {x:q} reverses: {where}, {subject} differs by {after}, not {before}"
  then_vanishes: "the result for {x:q} largely vanishes: {where}, {subject} differs by {after}, not {before}"
  then_emerges: "{x:q} matters several times as much: {where}, {subject} differs by {after}, not {before}"
  then_moves: "the result for {x:q} changes in size: {where}, {subject} differs by {after}, not {before}"
  then_widens: "the result for {x:q} is less certain: {where}, the 95% interval for the difference in {subject} is {after}, not {before}"
  then_better: the model fits clearly better ({gain})
  subject: "{y:q}"
  subject_rate: "{y:q} for the same {per:q}"
  subject_chance: the chance that {y:q} is {event:q}
  subject_at_least: the chance that {y:q} is {event:q} or higher
  if_at: where {x:q} is {high} rather than {low}
  others_same: ", other things equal"
  by_changes: ", going by the changes from row to row"
  by_changes_others_equal: ", going by the changes from row to row with other things equal"
  by_ratio: "{sign}{value}%"
  by_chance: "{sign}{value} points"
  range_amount: "{low} to {high}"
  range_ratio: "{low}% to {high}%"
  range_chance: "{low} to {high}"
  level: "{value:q}"
  day: "{value}"
  whole: "{value:raw}"
  share: "{value:pct}"
  equation: The equation and its coefficients
  share_axis: Share of what is explained (%)
  rate_at_least: Share with {y} ≥ {event:raw}
  effective: Effectively {n}
  new_r_squared: Explained on new rows (R²)
  new_auc: Pairs ranked rightly (AUC)
  new_concordance: Pairs ranked rightly
  new_deviance_explained: Deviance explained on new rows
  note_r_squared: "{y}"
  note_deviance_explained: "{y}"
  note_auc: On new rows; 0.5 is guessing
  note_concordance: On new rows; 0.5 is guessing
  predicted_ordinal: Log odds of a higher {y}
  method_ordinal: Ordinal logistic regression (proportional odds) on {n} rows, by maximum likelihood.
  fit_ordinal: The coefficients are log odds of a higher level, and an odds ratio is for one unit. Deviance {deviance:f1}, against {null_deviance:f1} without predictors; p {chi2_p:is}.
  many_ranks: "\"{y}\" has more than {limit} different values, the limit for an ordinal outcome. Remove `family` to treat it as an amount."
  needs_levels: "\"{y}\" is in words, which have no order of their own. List them under `levels`, the lowest first: {levels:all}."
  unplaced_levels: "\"{y}\" has values that `levels` does not list: {levels:all}. Add them in their place, or name them under `missing`."
  there: " By that model: {says}"
  at_quartiles: " That makes about {at_low} at {low}, and {at_high} at {high}."
  rises_with: rises with {x:q}
  falls_with: falls with {x:q}
  varies_with: varies with {x:q}
  at_level: "{at} for {level}"
  decimals_0: "{value:f0}"
  decimals_1: "{value:f1}"
  decimals_2: "{value:f2}"
  decimals_3: "{value:f3}"
  decimals_4: "{value:f4}"
  digits: "{value}"
  in_percent: "{value}%"
  step: "{step} more in {x:q}"
  step_one: 1 more in {x:q} ({unit:raw})
  step_larger: "{share} more in {x:q}"
  step_doubled: doubling of {x:q}
  step_later: "{days} {days|day|days} in {x:q}"
  if_step: for every {step}
  other_levels: ", with {levels}"
  gain_logs: on new rows it explains {after} on that scale, against {before} on the plain one
  added_1: a curve in {x:q}
  added_2: a joint effect of {x:q}
  gain: on new rows it explains {after}, against {before}
  gain_deviance: it explains {after} in these rows, against {before}
  as_in: As in {model:q}
  joined: Columns joined by + overlap, and count as one.
  claim_pair: "{subject} is {size} {more} where {x:q} is {high} than for {low}"
  claim_chances: "{subject} is {at_high} where {x:q} is {high}, and {at_low} for {low}"
  claim_depends: How much {x:q} matters depends on {other:q}
  claim_unclear: "{claim:raw}{others}, though that may be chance"
  claim_ranking: "{x:q} {x|explains|explain} most about {y:q}"
  claim_none: Nothing here clearly goes with {y:q}
  claim_outcome: What goes with {y:q}
  number: "{sign}{value}"
  currency: "{sign}{unit:raw}{value}"
  others_named: ", at the same {others:q}"
  subject_flag: the chance of {y:q}
  rate_flag: Share with {y}
  weak: " That is weak: the model says little about any one row."
  curves_above: " This report takes its figures for {x:q} from that model."
  with_unit: "{sign}{value} {unit:raw}"
  accuracy_amounts: On new rows, the model explains {score} of the variation in {y:q}. It is typically off by {error}, against {spread} for guessing the mean.
  accuracy_logs: On new rows, the model explains {score} of the variation in {y:q} on a log scale. About two predictions in three are right to within a factor of {factor}.
  accuracy_changes: On new rows, the model explains {score} of the variation in how {y:q} changes from one row to the next.
  accuracy_chances: On new rows, {y} is {highest} in the fifth that the model rates highest, and {lowest} in the lowest fifth.
  accuracy_pairs: Given two new rows that differ in {y:q}, the model puts them in the right order {score} of the time. Guessing gives 50%.
  accuracy_fifths: On new rows, {y} averages {highest} in the fifth that the model rates highest, and {lowest} in the lowest fifth.
  claim_step: "{subject} is {size} {more} for every {step}"
  claim_range: "{subject} goes from {at_low} to {at_high} as {x:q} rises from {low} to {high}"
  claim_curve: "{subject} goes from {at_first} to {at_last} as {x:q} rises from {first} to {last}"
  claim_peaks: "{subject} rises and then falls along {x:q}"
  claim_dips: "{subject} falls and then rises along {x:q}"
  z: "{name}, standardised"
  standardised: Coefficient for one standard deviation
  no_cause: A regression shows what goes together within the range of these data, and not what causes what.
  straight: The table is from the model without the added terms.
  beyond: " No row comes near that, since the other predictors go closely with {x:q}."

check:
  breusch_pagan: Uneven variance (Breusch–Pagan)
  jarque_bera: Normality (Jarque–Bera)
  skewness: Skewness of the residuals
  excess_kurtosis: Excess kurtosis of the residuals
  durbin_watson: Serial correlation (Durbin–Watson)
  max_cooks_distance: Largest Cook's distance
  loo_r_squared: Leave-one-out R²
  aic: AIC
  condition: Condition number
  deviance: Deviance
  null_deviance: Deviance without predictors
  chi2: All the slopes (likelihood ratio χ²)
  dispersion: Dispersion (1 for Poisson counts)
  curvature_r_squared: Curvature (largest partial R² of a square)

chart:
  fit: Fitted line.
  fit_caption: The band is the 95% interval of the line itself; single rows scatter more widely.
  observed: Observed against predicted.
  observed_caption: The closer the points lie to the line, the better the model predicts.
  residuals: Residuals.
  residuals_caption: An even band around zero is a good sign. A bend or a funnel means that the model misses something.
  probability: Fitted chance.
  probability_caption: Each row stands at 0 or 1. The band is the 95% interval of the curve.
  calibration: Calibration.
  calibration_caption: Rows are put in bands by their predicted chance. Near the line, the chances mean what they say.
  drivers: What matters most.
  drivers_caption: Each driver's share of what the model explains.
  driver_levels: By {x}.
  driver_levels_caption: The prediction with other things equal, and its 95% interval.
  driver_curve: Along {x}.
  driver_curve_caption: The line is the prediction and the points are averages of similar rows, both with other things equal.
  standardised: The same, standardised.
  standardised_caption: With both variables in standard deviations, the line passes through the origin and its slope is r.
  coefficients: Standardised coefficients.
  coefficients_caption: Further from zero means a stronger association. A grey 95% interval includes zero.
  qq: Normal Q-Q plot.
  qq_caption: Points near the line mean bell-shaped errors. Points that peel away at the ends are unusually large ones.

table:
  coefficients: Coefficients
  terms: Tests and shares by term
  effects: Effects on the original variables
  residuals: Residuals
  calibration: Predicted chances and observed rates
  drivers: Drivers
  refits: The answer under other ways of fitting
  thresholds: Thresholds

definition:
  terms: Each F test takes a term's coefficients together. The shares are relative weights, and sum to R².
  effects: The difference in the outcome for one unit of each variable, as the components imply it.
  terms_logistic: Each Wald test takes a term's coefficients together.
  drivers: The gap is what the model predicts for {y:q} at the second value, less that at the first, with other things equal. A number is compared at its quartiles.
  refits: Where a check saw a sign of its fault, the model was fitted that way too. The differences are between the two values in the table of drivers.
  thresholds: The log odds of being at or under the lower level, where every predictor is zero.
  drivers_chance: The gap is in percentage points of {y:q}, from the first value to the second, with other things equal. A number is compared at its quartiles.

column:
  term: Term
  estimate: Coefficient
  std_error: Std. error
  t: t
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
  margin: 95% margin
  auc: AUC
  chi2: χ²
  odds_ratio: Odds ratio
  lower_ratio: Lower 95%
  upper_ratio: Upper 95%
  marginal_effect: Marginal effect
  risk_band: Band
  predicted_rate: Predicted chance
  observed_rate: Observed rate
  rate_ratio: Rate ratio
  deviance_explained: Deviance explained
  driver: Driver
  low: From
  high: To
  hc3_std_error: Std. error (robust)
  hc3_t: t (robust)
  hc3_p: p (robust)
  hc3_ci_low: Lower 95% (robust)
  hc3_ci_high: Upper 95% (robust)
  cluster_std_error: Std. error (clustered)
  cluster_t: t (clustered)
  cluster_p: p (clustered)
  cluster_ci_low: Lower 95% (clustered)
  cluster_ci_high: Upper 95% (clustered)
  from_value: From
  to_value: To
  predicted_low: Predicted from
  predicted_high: Predicted to
  refitted: Refitted
  held_out: On new rows
  result: Result
  columns: Columns
  concordance: Concordance
  lower_level: Lower level
  higher_level: Higher level
  driver_share: Share explained
  normal_quantile: Expected for normal errors

value:
  not_positive: Zero or negative
  new_level: A category that the model has not seen
  not_date: Not a date
  first_row: No row before it
  rows: Without influential rows
  heap: Without a heap at one end
  within: Within groups
  trend: On changes from row to row
  equal_slopes: Each level by itself
  impossible: With another family
  logs: On a log scale
  bends: With curves and products
  repeats: With clustered errors
  neighbours: With serial errors
  no_sign: No sign of a need
  holds: The answer holds
  lost: Cannot be estimated
  reverses: Reverses
  vanishes: Largely vanishes
  emerges: Several times as large
  moves: Changes in size
  better: Predicts better
  widens: Less certain
  explained: Another check explains it
