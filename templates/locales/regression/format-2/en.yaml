# Findings that only runs of format 2 hold.

finding:
  regression.fit_unclear: These {n} rows show no clear association between {y:q} and {x:q} (p {p:is}). That does not show that there is none.
  regression.fit_origin: Fitted without an intercept, {x:q} {x|predicts|predict} {y:q} with a typical error of {residual_sd}.
  regression.interaction: How {y:q} goes with {first:q} depends on {rest:q} (p {p:is}), so no single slope describes either.
  regression.product: "{y:q} is associated with the product of {first:q} and {rest:q} (p {p:is}). To test whether they interact, list each as a predictor too."
  regression.more_effects: "{terms:q} {terms|is|are} also associated with the outcome; see the table of coefficients."
  regression.inconclusive: With the other predictors equal, the data show no clear association of {y:q} with {terms:or}. That does not show that there is none.
  regression.negligible: In this model, any association with {terms:q} is very small beside the spread of {y:q}, even at the far end of the interval.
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
  regression.rows_decide: "{count} rows, {who}, together change the result. With them, {subject} is {before} ({fit_before}); without them, {after} ({fit_after}). Check whether they are mistakes, or cases of another kind."

rule:
  regression.fit_origin: Without an intercept, R² is measured from zero and not from the mean, so Cohen's bands do not apply.
  regression.interaction: The F test of the product term gives p under {alpha}.
  regression.product: "The F test of the product term gives p under {alpha}, in a model that lacks one of its parts."
  regression.more: These terms also have p under {alpha}, and are smaller.
  regression.inconclusive: The term's p-value is {alpha} or more.
  regression.negligible: The whole 95% interval of the standardised coefficient lies within ±{threshold}.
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
  regression.few_events: The rarer outcome should have {each} rows for each slope.
  regression.yes: The outcome has two distinct values among the rows used.
  regression.outside: The outcome has two values, and the predictions of {slight:pct} of the rows or more lie beyond them.
  regression.separated: Further steps of the fit gain nothing, while some log odds go on growing.
  regression.miscalibrated: The Hosmer–Lemeshow test gives p under {alpha}, and the bands are off by {least:pct} or more on average.
  regression.remedy: The model was fitted to all the rows, and is rid of the fault. The results in this section are still those of your own model.
  regression.no: A remedy must be rid of the fault, and lower the AIC on the outcome's own scale.
  regression.also: The model was fitted to all the rows, and is rid of the fault. It is not the remedy because another fault comes first.
  regression.repeats_unclear: The term has p under {alpha} with the stated errors, and not with clustered ones.
  regression.computed: In a sample of the rows, the column follows from a square, a product or a logarithm of other predictors, to within 1%. Their coefficients are tested together, and are clear with p under {alpha}.
  regression.product_unclear: The test of the product term gives p of {alpha} or more.
  regression.run: "Of all runs of successive rows, this one explains most of the residual variation: {share:pct}. A run must explain {least:pct} and more than a bend does, and have abrupt edges. Under {plain:pct}, it must also be beyond chance and leave no bend and no likeness between neighbouring errors."
  regression.piled: That value is at least {ratio} times as common as any of the three next to it, and its rows make {least:pct} or more of all rows or of the squared error.
  regression.negative: No outcome is negative, and {least:pct} of the predictions or more are.
  regression.rows_decide: The most influential rows that pull the same way were left out together. Each is an outlier from the fit to the rest, which has no bend, and they move a clear coefficient by over {moved:pct}.

regression:
  unit: " {unit:raw}"
  amount: "{value}{unit}"
  reason_separated: some odds ratios cannot be estimated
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
  where_higher: Where {x:q} is {more} by {step}{unit}
  where_doubled: Where {x:q} is twice as large
  where_larger: Where {x:q} is {share:pct} larger
  where_level: Where {x:q} is {level:q} and not {reference:q}
  where_later: Where {x:q} is {days} {days|day|days} later
  others_equal: ", with the other predictors equal"
  row_to_row: ", going by the changes from row to row"
  row_to_row_others_equal: ", going by the changes from row to row with the other predictors equal"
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
