stage:
  regression: Regression

finding:
  regression.fit_unclear: These {n} rows show no clear association between {y:q} and {x:q} (p {p:is}). That does not show that there is none.
  regression.fit_exact: "{y:q} can be computed exactly from {x:q}. That points to a formula in the data, not to a finding."
  regression.fit_origin: Fitted without an intercept, {x:q} {x|predicts|predict} {y:q} with a typical error of {residual_sd}.
  regression.interaction: How {y:q} goes with {first:q} depends on {rest:q} (p {p:is}), so no single slope describes either.
  regression.product: "{y:q} is associated with the product of {first:q} and {rest:q} (p {p:is}). To test whether they interact, list each as a predictor too."
  regression.more_effects: "{terms:q} {terms|is|are} also associated with the outcome; see the table of coefficients."
  regression.inconclusive: With the other predictors equal, the data show no clear association of {y:q} with {terms:or}. That does not show that there is none.
  regression.negligible: In this model, any association with {terms:q} is very small beside the spread of {y:q}, even at the far end of the interval.
  regression.few_rows: "{n} rows are too few to check this model. Treat it as a first impression, and gather more data before relying on it."
  regression.lever: "One point, {who}, makes the slope: the other rows say next to nothing about it. Do not rely on it until you have more rows across the range."
  regression.lone_row: "{who} is so unlike the other rows that it settles a coefficient almost alone. Check its values, or merge a rare category with another."
  regression.curved: "The relation between {y:q} and {x:q} is not a straight line: a bend accounts for {share:pct} of what the model leaves unexplained."
  regression.curved_overall: The residuals bend with the prediction, which accounts for {share:pct} of what the model leaves unexplained.
  regression.curved_slightly: "The residuals bend a little, but the bend is {total:pct} of the variation in {y:q}. It matters only if you need very exact predictions."
  regression.outlier: One outlier, {who}, is off its prediction by {residual} and makes {share:pct} of the total error. Check that row.
  regression.outliers: "{count} outliers, most of all {who}, make {share:pct} of the total error. Check whether those rows are mistakes, or cases of another kind."
  regression.influential: "{who} has a large pull on the coefficients (Cook's distance {cook}). Check that row, and compare a run without it."
  regression.uneven: The scatter of {y:q} is wider for some rows than for others, so the intervals and p-values stated here are robust ones, which allow for that.
  regression.not_normal: The errors are far from bell-shaped (skewness {skewness:f1}, excess kurtosis {kurtosis:f1}). With so few rows the intervals are rough.
  regression.not_normal_large: The errors are not bell-shaped (skewness {skewness:f1}, excess kurtosis {kurtosis:f1}). With this many rows that does little harm to the coefficients' intervals, but single predictions miss badly more often than usual.
  regression.serial: Neighbouring rows have similar errors (Durbin–Watson {durbin_watson:f2}). If the file is merely sorted, that is harmless; if the rows are in time order or come in clusters, the intervals may be too narrow.
  regression.overfit: On rows that it has not seen, the model would account for about {loo:pct} of the variation, not {r_squared:pct}. Use fewer predictors or more rows.
  regression.overlap: "{terms:q} {terms|overlaps|overlap} with other predictors too much to be told apart (VIF up to {vif}), so {terms|its coefficient is|their separate coefficients are} uncertain."
  regression.constant: "{terms:q} {terms|was|were} left out for having the same value in every row."
  regression.dependent: "{terms:q} {terms|was|were} left out, since the terms listed earlier determine {terms|it|them} exactly."
  change.outcome: The outcome changed from {old:q} to {new:q}, so the coefficients cannot be compared.
  change.r_squared: R² was {old:pct} and is {new:pct}.
  regression.verdict_sound: The checks find no sizeable fault in the model of {y:q}. It shows association, not cause, within the range of these data.
  regression.verdict_care: "Read the model of {y:q} with care: {reason}."
  regression.verdict_unreliable: "Do not rely on the model of {y:q} as it stands: {reason}."
  regression.fit_share: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in {y:q}. Predictions are typically off by {residual_sd}{unit}, against {spread}{unit} from the mean alone."
  regression.fit_logged: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in the logarithm of {y:q}. Predictions are typically off by a factor of {factor}."
  regression.fit_changes: From one row to the next, changes in {x:q} account for {r_squared:pct} of the variation in the changes in {y:q}.
  regression.fit_yes_no: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in {y:q}. For a yes/no outcome, the differences in chances say more than this share."
  regression.fit_ranks: From {x:q}, the model tells a row whose {y:q} is {event:q} from one where it is {other:q} in {auc:pct} of such pairs, a tie counting half (AUC). Guessing gives 50%.
  regression.fit_unclear_changes: These {n} changes from one row to the next show no clear association between {y:q} and {x:q} (p {p:is}). That does not show that there is none.
  regression.fit_undecided: As it stands, the model cannot tell whether {y:q} goes with {x:q} ({fit}, p {p:is}). Given its faults, that is no evidence against an association.
  regression.effect: "{where}{others}, {y:q} is on average {more} by {size}{unit} (95% interval {low} to {high})."
  regression.effect_percent: "{where}{others}, {y:q} is typically {more} by {size:pct} (95% interval {low:pct} to {high:pct})."
  regression.effect_points: "{where}{others}, the chance that {y:q} is {event:q} is on average {more} by {size} percentage points (95% interval {low} to {high})."
  regression.effect_odds: "{where}{others}, the chance that {y:q} is {event:q} is on average {more} by about {size} percentage points (odds ratio {odds}, 95% interval {low} to {high})."
  regression.gap: "{y:q} averages {upper}{unit} where {x:q} is {above:q}, and {lower}{unit} where it is {below:q}: a gap of {size}{unit} (95% interval {low} to {high})."
  regression.gap_percent: "{y:q} averages {upper}{unit} where {x:q} is {above:q}, and {lower}{unit} where it is {below:q}: a gap of {size}{unit} (95% interval {low} to {high}), or {share:pct} of the higher."
  regression.gap_points: "{y:q} is {event:q} in {upper:pct} of rows where {x:q} is {above:q}, and in {lower:pct} where it is {below:q}: a gap of {size} percentage points (95% interval {low} to {high})."
  regression.gap_odds: "{y:q} is {event:q} in {upper:pct} of rows where {x:q} is {above:q}, and in {lower:pct} where it is {below:q}: a gap of {size} percentage points (odds ratio {odds}, 95% interval {low} to {high})."
  regression.levels_differ: "{y:q} differs with {x:q} (p {p:is}), though the data do not show clearly between which levels."
  regression.curve: "{y:q} goes with {x:q}, fitted as a curve of degree {degree} (p {p:is}). A curve has no single slope, so read its coefficients together."
  regression.ranks: "{x:q} and {y:q} correlate by {linear:f2}, but their ranks by {rank:f2}. The straight line does not sum up how most of the rows go together."
  regression.scale: On the present scale, {signs}.
  regression.row_decides: One row, {who}, changes the result. With it, {subject} is {before} ({fit_before}); without it, {after} ({fit_after}). Check that row before using either.
  regression.row_bends: One row, {who}, makes the relation look curved. With it, {subject} is {before} ({fit_before}); without it, {after} ({fit_after}), and no clear bend is left. Check that row.
  regression.row_stands_out: One row, {who}, lies far from the rest. With it, {subject} is {before} ({fit_before}); without it, {after} ({fit_after}). Check that row.
  regression.overlap_some: "{terms:q} {terms|overlaps|overlap} with other predictors (VIF up to {vif}), which widens {terms|its interval|their intervals}."
  regression.shared_trend: Both {y:q} and {x:q} drift along the rows, as figures do over time, and that alone gives a slope. Between their changes from one row to the next, the slope is {changes}, not {slope}.
  regression.within_reverses: "Among rows with the same {by:q}, {subject} reverses: it is {after}, not {before}."
  regression.within_vanishes: "Among rows with the same {by:q}, {subject} is no longer clear: it is {after}, not {before}."
  regression.within_shrinks: "Among rows with the same {by:q}, {subject} shrinks to under half: it is {after}, not {before}."
  regression.within_emerges: "Among rows with the same {by:q}, {subject} is over twice as large: it is {after}, not {before}."
  regression.repeats: Rows with the same {by:q} ({count} groups) are alike, so they are not independent and the intervals are too narrow. The one for {subject} should be {ratio:f1} times as wide.
  regression.explains: "{by:q}, which is not in the model, accounts for {share:pct} of what the model leaves unexplained in {y:q}."
  regression.few_clusters: "{by:q} has only {count} groups, so the intervals that allow for it are rough."
  regression.yes_no: "{y:q} has only two values, so the model is one of chances, and is told in percentage points."
  regression.outside: "{y:q} has only two values, and a straight line predicts a chance under 0% or over 100% for {count} of the {n} rows."
  regression.separated: For some values of {terms:q}, {y:q} is always the same (separation). {terms|Its odds ratio|Their odds ratios} cannot be estimated and {terms|is|are} left blank. Gather more rows, or merge or leave out what separates them.
  regression.separated_wholly: In these rows, {terms:q} {terms|tells|together tell} the two values of {y:q} apart without one mistake (complete separation), so no odds ratio can be estimated. Gather more rows or use fewer predictors, and check that none merely restates the outcome.
  regression.few_events: "{y:q} is {value:q} in only {count} {count|row|rows}, too few for {slopes} {slopes|coefficient|coefficients}: each needs about {each} such rows. Odds ratios then tend to be exaggerated, and the model does worse on new rows."
  regression.miscalibrated: "The model's chances do not match what happened: in a band of rows where it predicts {predicted:pct}, the observed rate is {observed:pct}."
  regression.remedy: "A better model was tried: {change} ({fit}).{rest:sentences}"
  regression.remedy_slope: "A better model was tried: {change}. There, {subject} is {figure} ({fit}).{rest:sentences}"
  regression.remedy_interval: "A better model was tried: {change}. There, the 95% interval for {subject} is {low} to {high}.{rest:sentences}"
  regression.remedy_says: "What that model says: {says}"
  regression.no_remedy: Other forms of the model were tried ({tried:all}), and none can be recommended.
  regression.first_row: The first row has no row before it, and so no change.
  regression.compare_best: "Of {models:q}, which share their rows and scale, {best:q} fits best for its number of coefficients: its AIC is {gap:f1} under that of {second:q}."
  regression.compare_level: Of {models:q}, which share their rows and scale, {best:q} and {second:q} fit about equally well for their number of coefficients.
  regression.compare_near: "{best:q} accounts for {share:pct} of the variation in {y:q}, against {other:pct} for {second:q}. The models use nearly the same rows ({fewer} to {more})."
  regression.compare_apart: "{models:q} are not known to share both their rows and their scale, so their fit is not compared."
  change.family: The kind of model has changed, so the coefficients cannot be compared.
  change.auc: The AUC was {old:f2} and is {new:f2}.
  apply.probabilities: The chance that {y:q} is {event:q} was predicted for {n} {n|row|rows} by a model fitted on {fitted}. It averages {mean:pct}, which makes about {expected:f1} such rows.
  apply.typical_values: A typical value of {y:q} was predicted for {n} {n|row|rows} by a model fitted on {fitted}. These average {mean}, and a single one is good to a factor of about {factor} (95%).
  apply.separated: The stored model was fitted on separated data, so chances near 0% or 100% are far more certain than the data allow.
  regression.row_furthest: "{who} stands out most, though not enough to count as a fault. With it, {subject} is {before} ({fit_before}); without it, {after} ({fit_after})."
  regression.outliers_tail: "The errors have a long tail: {count} rows, most of all {who}, make {share:pct} of the total error. The model tells of averages, and single predictions can be far off."
  regression.also_tried: "For that, another model was tried and does better: {change} ({fit})."
  regression.repeats_unclear: Once the repeats within {by:q} are allowed for, the association of {y:q} with {terms:q} is no longer clear.
  regression.computed: "{x:q} can be computed from {parts:q}, so they cannot be held equal one by one, and none has a slope of its own. Taken together, they are associated with {y:q} (p {p:is})."
  regression.computed_unclear: "{x:q} can be computed from {parts:q}, so they cannot be held equal one by one, and none has a slope of its own. Taken together, they show no clear association with {y:q} (p {p:is})."
  regression.product_unclear: The product {term:q} adds nothing clear to the model (p {p:is}). Without it, the slopes would be easier to read.
  regression.run: In {count} successive rows, from {first} to {last}, {y:q} is {more} by about {size}{unit} than the other rows suggest. Allowing for that, {subject} is {after}, against {before} in this model. Find out what was different there.
  regression.run_to_end: From {first} on, {y:q} steps to another level, {more} by about {size}{unit}. Allowing for that, {subject} is {after}, against {before} in this model. Find out what changed there.
  regression.piled_floor: "{count} rows ({share:pct}) have the very lowest value of {y:q}, {value}. The model takes no account of that floor, so its slopes and predictions may hold neither for those rows nor for the rest."
  regression.piled_ceiling: "{count} rows ({share:pct}) have the very highest value of {y:q}, {value}, as if it were capped. The model takes no account of that ceiling, so its slopes and predictions may hold neither for those rows nor for the rest."
  regression.negative: "{y:q} is never negative in these data, but the model predicts a value under zero for {count} of the {n} rows."
  regression.compare_apart_rows: "{models:q} use different rows, since some rows have no usable value in {columns:q}. Other rows may be easier or harder to predict, so the fit of these models is not compared."
  regression.compare_apart_scales: "{models:q} differ in the scale of the outcome, the weights or the kind of model, so their fit is not compared."
  regression.rows_decide: "{count} rows, {who}, together change the result. With them, {subject} is {before} ({fit_before}); without them, {after} ({fit_after}). Check whether they are mistakes, or cases of another kind."
  regression.effect_rate: "{where}{others}, {y:q} is on average {more} by {size:pct} (95% interval {low:pct} to {high:pct})."
  regression.fit_measure: "{y:q} goes with {x:q} ({fit})."
  regression.no_cases: For some values of {terms:q}, {y:q} is always zero, so no rate ratio can be estimated. Gather more rows, or merge or leave out those values.
  change.deviance_explained: The share of the deviance that is explained was {old:pct} and is {new:pct}.
  apply.counts: "{y:q} was predicted for {n} {n|row|rows} by a model fitted on {fitted}. It averages {mean}, which makes about {total:int} in all."

rule:
  regression.fit_exact: The residuals are no larger than rounding error.
  regression.fit_origin: Without an intercept, R² is measured from zero and not from the mean, so Cohen's bands do not apply.
  regression.interaction: The F test of the product term gives p under {alpha}.
  regression.product: "The F test of the product term gives p under {alpha}, in a model that lacks one of its parts."
  regression.more: These terms also have p under {alpha}, and are smaller.
  regression.inconclusive: The term's p-value is {alpha} or more.
  regression.negligible: The whole 95% interval of the standardised coefficient lies within ±{threshold}.
  regression.few: With under {few} residual degrees of freedom, the checks can hardly detect anything.
  regression.lever: One row's leverage is over {threshold}, and over three times the average.
  regression.lone: One row's leverage is over {threshold}, and over three times the average.
  regression.curved: Adding the square of a predictor, or of the prediction, explains {least:pct} of the residual variation or more, with an adjusted p under {alpha}. Under {slight:pct} of the total variation, it is only noted.
  regression.outlier: The studentised residual is beyond ±{limit} (Bonferroni, {alpha}), and makes {least:pct} of the squared error or more.
  regression.outliers: The studentised residuals are beyond ±{limit} (Bonferroni, {alpha}), and make {least:pct} of the squared error or more.
  regression.influential: Cook's distance is over {threshold}.
  regression.uneven: The Breusch–Pagan test gives p under {alpha}, and the predictors explain {least:pct} of the squared residuals or more.
  regression.not: The Jarque–Bera test gives p under {alpha}, with skewness beyond ±{skewed} or excess kurtosis over {heavy}. It is a caution under {many} rows.
  regression.serial: Successive residuals correlate by more than {threshold}, and by more than three standard errors. It is a caution where the predictions run on from row to row too.
  regression.overfit: The leave-one-out R² is more than {threshold} below the R².
  regression.overlap: A variance inflation factor over {high} is noted. One over {severe} draws a caution, unless the coefficient is clear all the same.
  regression.constant: A term that varies by no more than rounding cannot have a coefficient.
  regression.dependent: On centred, scaled columns, the earlier terms leave nothing of it but rounding error.
  change.outcome: Coefficients are compared only for the same outcome.
  change.r: "R² has moved when it differs by over {least}, and by over {errors} standard errors on Fisher's z scale."
  regression.verdict: Sound means that the section has no caution. Unreliable means that a main figure changes with a few rows or a run of them, within groups, between changes or with a large bend, or cannot be estimated. A check speaks when it has p under {alpha} and is sizeable.
  regression.fit_share: The test of all the slopes gives p under {alpha}. The typical errors are the standard deviations of the residuals and of the outcome.
  regression.fit_logged: The test of all the slopes gives p under {alpha}. The factor is e to the residual standard deviation.
  regression.fit_changes: The test of all the slopes gives p under {alpha}.
  regression.fit_yes: The test of all the slopes gives p under {alpha}.
  regression.fit_ranks: The test of all the slopes gives p under {alpha}. The AUC is measured on the rows that the model was fitted on, and a tie counts half.
  regression.fit_unclear: The test of all the slopes gives p of {alpha} or more, so no single term is told.
  regression.fit_undecided: The test of all the slopes gives p of {alpha} or more, but only with robust errors, or in a model with a grave fault or a bend.
  regression.effect: The coefficient times the step, for a term with p under {alpha}. Terms are told in the order of their standardised size; of a category, the two levels that differ most clearly.
  regression.effect_percent: The coefficient times the step, turned back from logarithms, for a term with p under {alpha}. It compares geometric means.
  regression.effect_odds: The marginal effect, averaged over all rows, times the step, for a term with p under {alpha}. The odds ratio is for the same step.
  regression.gap: The groups differ with p under {alpha}. The two levels that differ most clearly are told, and the interval does not allow for that choice.
  regression.levels: The test of all the levels together gives p under {alpha}.
  regression.curve: The test of all the powers together gives p under {alpha}.
  regression.ranks: Spearman's correlation, on {rows} rows, differs from Pearson's by over {threshold}.
  regression.scale: These signs go, or the worst of them does, once logarithms are taken or undone, and the AIC on the outcome's own scale improves.
  regression.row: The model was fitted again without its most influential or outlying row. That row draws a caution if it is an outlier, has a Cook's distance over 1, makes a bend, or moves a clear and sizeable coefficient by over {moved:pct} and over one standard error. It changes the result if a row so far out moves such a coefficient of standardised size 0.2 or more, or R² by over {moved_fit}; or if a nearer one moves R² that much and also such a coefficient or the overall test.
  regression.shared: Both columns correlate by {smooth} or more with their own values one row before, and the slope between their changes is under half the model's, with p under {alpha}. If the rows are in no meaningful order, set ordered to false on the dataset.
  regression.within: The model was fitted with a mean of its own for each group. The groups and the change in the coefficient both have p under {alpha}, and the coefficient changes its sign, or by a factor of two.
  regression.repeats: The groups explain the residuals with p under {alpha}, and a clustered standard error is {least} times the stated one or more.
  regression.explains: The groups explain {least:pct} of the residual variance or more, beyond chance, with p under {alpha}.
  regression.few_clusters: Clustered errors need {few} groups or more.
  regression.few_events: The rarer outcome should have {each} rows for each slope.
  regression.yes: The outcome has two distinct values among the rows used.
  regression.outside: The outcome has two values, and the predictions of {slight:pct} of the rows or more lie beyond them.
  regression.separated: Further steps of the fit gain nothing, while some log odds go on growing.
  regression.miscalibrated: The Hosmer–Lemeshow test gives p under {alpha}, and the bands are off by {least:pct} or more on average.
  regression.remedy: The model was fitted to all the rows, and is rid of the fault. The results in this section are still those of your own model.
  regression.no: A remedy must be rid of the fault, and lower the AIC on the outcome's own scale.
  regression.first: A model of changes has one row fewer than the data.
  regression.compare: AICs that differ by under {clear} count as equal.
  regression.compare_near: AIC needs the very same rows. Where missing values make them differ by up to {near:pct}, the models are ranked by adjusted R².
  regression.compare_apart: R², AUC and AIC can be compared only for the same rows, weights, family and scale of the outcome.
  change.family: Coefficients are compared only between models of the same family and event, both of levels or both of changes.
  change.auc: The AUC is measured on each run's own rows.
  apply.probabilities: The intervals are 95% ones for the chance itself, from the error in the stored coefficients.
  apply.typical: The model predicts a logarithm. Turned back, that is a median, which lies under the mean.
  apply.separated: Some of the stored model's log odds had no finite estimate.
  regression.also: The model was fitted to all the rows, and is rid of the fault. It is not the remedy because another fault comes first.
  regression.repeats_unclear: The term has p under {alpha} with the stated errors, and not with clustered ones.
  regression.computed: In a sample of the rows, the column follows from a square, a product or a logarithm of other predictors, to within 1%. Their coefficients are tested together, and are clear with p under {alpha}.
  regression.product_unclear: The test of the product term gives p of {alpha} or more.
  regression.run: "Of all runs of successive rows, this one explains most of the residual variation: {share:pct}. A run must explain {least:pct} and more than a bend does, and have abrupt edges. Under {plain:pct}, it must also be beyond chance and leave no bend and no likeness between neighbouring errors."
  regression.piled: That value is at least {ratio} times as common as any of the three next to it, and its rows make {least:pct} or more of all rows or of the squared error.
  regression.negative: No outcome is negative, and {least:pct} of the predictions or more are.
  regression.rows_decide: The most influential rows that pull the same way were left out together. Each is an outlier from the fit to the rest, which has no bend, and they move a clear coefficient by over {moved:pct}.
  regression.fit_measure: The test of all the slopes gives p under {alpha}.
  regression.no_cases: Further steps of the fit gain nothing, while some log rates go on falling.
  change.deviance: It is measured on each run's own rows.
  apply.counts: The intervals are 95% ones for the expected count, from the error in the stored coefficients. Single counts scatter more widely.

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
  z: "{name}, standardised"
  fit_linear: R² {r_squared:f3}, adjusted R² {adj_r_squared:f3}, residual standard deviation {residual_sd}, F({slopes}, {df}) {f:f2}, p {f_p:is}.
  robust: The table's standard errors, p-values and intervals are robust (HC3); a test of the whole model is not.
  method_linear: Ordinary least squares on {n} rows, solved in closed form from the means and covariances.
  method_weighted: Weighted least squares on {n} rows, solved in closed form from the means and covariances.
  no_intercept: There is no intercept, so R² and VIF are measured from zero.
  checks: Checks
  influence: Influential and outlying rows
  influence_note: Up to ten by Cook's distance, and every point that a chart labels; {file} has every row.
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
  reason_separated: some coefficients cannot be estimated
  reason_row: a single row lies far from the rest
  reason_group: a result changes within groups
  reason_trend: a slope comes from a shared trend
  reason_outside: it predicts impossible chances
  reason_repeats: its intervals are too narrow
  reason_scale: another scale fits better
  reason_curved: the relation is curved
  reason_outliers: there are outliers
  reason_explains: it misses a difference between groups
  reason_overlap: its predictors overlap
  reason_uneven: the scatter is uneven
  reason_not_normal: the errors are not bell-shaped
  reason_serial: neighbouring rows have similar errors
  reason_few_events: one outcome has few rows for the size of the model
  reason_miscalibrated: its chances do not match what happened
  reason_few_clusters: there are few groups
  reason_few_rows: there are few rows
  reason_exact: the outcome is a formula of the predictors
  reason_left_out: many rows were left out
  still: " That one still needs care: {reason}."
  change_log: with the {columns|logarithm|logarithms} of {columns:q}
  change_no_log: without the logarithm of {y:q}
  change_square: with the square of {x:q} added
  change_product: with the product of {columns:q} added
  change_group: with {by:q} among the predictors
  change_cluster: with errors clustered by {by:q}
  change_logistic: a logistic regression
  change_differences: on the changes from one row to the next
  change_fewer: without {terms:q}, for which the other predictors then stand in
  paste: "To use that model, put these lines in the stage, in place of any with the same names:"
  where_higher: Where {x:q} is {more} by {step}{unit}
  where_doubled: Where {x:q} is twice as large
  where_larger: Where {x:q} is {share:pct} larger
  where_level: Where {x:q} is {level:q} and not {reference:q}
  where_later: Where {x:q} is {days} {days|day|days} later
  others_equal: ", with the other predictors equal"
  row_to_row: ", going by the changes from row to row"
  row_to_row_others_equal: ", going by the changes from row to row with the other predictors equal"
  more_scaled: higher
  less_scaled: lower
  more_counted: higher
  less_counted: lower
  more_measured: higher
  less_measured: lower
  unit: " {unit:raw}"
  amount: "{value}{unit}"
  points: "{value} percentage points"
  percent: "{value}%"
  log_odds: "{value} (log odds)"
  slope_of: the slope of {x:q}
  daily_slope_of: the slope of {x:q} per day
  gap_of: the gap of {level:q} over {reference:q} in {x:q}
  coefficient_of: the coefficient of {term:q}
  r_squared: R² {value:pct}
  r_squared_of_logs: R² {value:pct} on the log scale
  r_squared_of_changes: R² {value:pct} of the changes
  auc: AUC {value:f2}
  verdict: Verdict
  is_sound: Sound
  is_care: Needs care
  is_unreliable: Unreliable
  measure_linear: Variation explained (R²)
  measure_note_logistic: 0.5 is guessing, 1 is perfect
  rate: Share with {y} = {event:raw}
  typical_error: Typical error
  rows: Rows
  change_in: Change in {name}
  axis: "{name} ({unit:raw})"
  days_from: "{name} (days from {date})"
  band: Band {band}
  standardised_logistic: Log odds for one standard deviation
  labelled_points: The labelled points
  predicted_logistic: Log odds that {y} is {event:raw}
  fit_logistic: The coefficients are log odds. Deviance {deviance:f1}, against {null_deviance:f1} without predictors; χ²({slopes}) {chi2:f2}, p {chi2_p:is}. An odds ratio is for one unit, and so are the points, which are averaged over all rows and left blank beyond 100.
  clustered: That test is the classical one; the table's standard errors, p-values and intervals are clustered by {by:q} ({count} groups).
  of_changes: The coefficients relate changes from one row to the next.
  of_dates: A date counts as days since 1970-01-01.
  method_logistic: Logistic regression on {n} rows, by maximum likelihood.
  side_by_side: Models of {y:q} side by side
  models: Models side by side
  models_note: Under the figures of fit stand the coefficients. The AIC is given only where it can be compared; lower is better.
  model: Model
  outcome: Outcome
  outcome_as_group: "\"{y}\" is the outcome, so it cannot also group the rows."
  weighted_differences: A change belongs to two rows, so it has no one weight. Remove `weights` or `differences`.
  needs_order: "`differences` needs the rows in their order, which `ordered: false` gives up."
  not_yes_no: a logistic model needs an outcome with two values, and "{y}" has more. Make a yes/no column with a formula, or remove `family`.
  many_groups: "\"{column}\" has more than {limit} different values, the limit for groups."
  one_cluster: clustered errors need at least two groups, and "{column}" has one.
  change_log_square: with the logarithm of {y:q} and the square of {x:q}
  sign_row: "{who} lies far from the rest"
  form_scale: on another scale
  form_square: with a square
  form_product: with a product
  points_each: "{value} percentage points per unit"
  other_rows: " It uses {n} rows, not {own}."
  reason_decides: a single row decides the result
  reason_run: the level changes part of the way through the rows
  reason_floor: rows pile up at the lowest value
  reason_ceiling: rows pile up at the highest value
  reason_negative: it predicts values under zero
  shows_nothing: " That model shows no clear association."
  where_one_higher: Where {x:q}, in{unit}, is {more} by 1
  reason_few: a few rows decide the result
  points_per: "{value} percentage points per {step}"
  standardised_linear: Standardised β
  standardised_count: Log rate for one standard deviation
  measure_logistic: AUC
  measure_count: Deviance explained
  measure_note_linear: "{y}"
  measure_note_count: "{y}"
  predicted_count: Log rate of {y}
  method_count: Poisson regression on {n} rows, by maximum likelihood.
  fit_count: The coefficients are log rates, and a rate ratio is for one unit. Deviance {deviance:f1}, against {null_deviance:f1} without predictors. The counts vary {dispersion} times as much as Poisson counts would.
  deviance_explained: "{value:pct} of the deviance explained"
  no_family: "\"{name}\" is no family. Use {families:or}."
  other_family: A {family} model cannot take this. Remove it, or set `family` to {takers:or}.
  outcome_as_exposure: "\"{y}\" is the outcome, so it cannot also be the exposure."
  negative_count: a count cannot be negative, and "{y}" has such values. Correct them, or remove `family`.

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
  deviance: Deviance
  null_deviance: Deviance without predictors
  chi2: All the slopes (likelihood ratio χ²)
  dispersion: Dispersion (1 for Poisson counts)

chart:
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
  probability: Fitted chance.
  probability_caption: Each row stands at 0 or 1. The band is the 95% interval of the curve.
  calibration: Calibration.
  calibration_caption: Rows are put in bands by their predicted chance. Near the line, the chances mean what they say.

table:
  coefficients: Coefficients
  terms: Tests and shares by term
  effects: Effects on the original variables
  residuals: Residuals
  calibration: Predicted chances and observed rates

definition:
  terms: Each F test takes a term's coefficients together. The shares are relative weights, and sum to R².
  effects: The difference in the outcome for one unit of each variable, as the components imply it.
  terms_logistic: Each Wald test takes a term's coefficients together.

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
  effect_points: Percentage points
  marginal_effect: Marginal effect
  risk_band: Band
  predicted_rate: Predicted chance
  observed_rate: Observed rate
  normal_quantile: Expected for normal errors
  rate_ratio: Rate ratio
  deviance_explained: Deviance explained

value:
  not_positive: Zero or negative
  new_level: A category that the model has not seen
  not_date: Not a date
  first_row: No row before it
