stage:
  regression: Regression

finding:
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
  change.outcome: The outcome changed from {old:q} to {new:q}, so the coefficients cannot be compared.
  change.r_squared: R² was {old:pct} and is {new:pct}.

rule:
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
  change.outcome: Coefficients are compared only for the same outcome.
  change.r: "R² has moved when it differs by over {least}, and by over {errors} standard errors on Fisher's z scale."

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

table:
  coefficients: Coefficients
  terms: Tests and shares by term
  effects: Effects on the original variables
  residuals: Residuals

definition:
  terms: Each F test takes a term's coefficients together. The shares are relative weights, and sum to R².
  effects: The difference in the outcome for one unit of each variable, as the components imply it.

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

value:
  not_positive: Zero or negative
  new_level: A category that the model has not seen
