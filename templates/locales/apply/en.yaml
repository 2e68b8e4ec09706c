stage:
  apply: Scoring with a stored model

finding:
  apply.scores: "{n} {n|row was|rows were} scored on the scale of {fitted} earlier ones. The mean is furthest from the earlier one on {component}, where it stands at {shift:f2} standard deviations."
  apply.predictions: "{y:q} was predicted for {n} {n|row|rows} by a model fitted on {fitted}. The mean prediction is {mean}, and a single one is good to about ±{margin} (95%)."
  apply.outside: "{count} {count|row|rows} ({share:pct}) {count|lies|lie} outside the range that the model was fitted on. Such rows are flagged; trust their results less."
  apply.uneven: The stored model's errors were uneven, so its prediction intervals are too narrow for some rows and too wide for others.
  apply.known_events: The file also gives {y:q} for {n} {n|row|rows}. It is {event:q} in {observed}, where the model expected {predicted:f1} (AUC {auc:f2}).
  apply.known_at_least: The file also gives {y:q} for {n} {n|row|rows}. It is {event:q} or higher in {observed}, where the model expected {predicted:f1} (AUC {auc:f2}).
  apply.known_amounts: The file also gives {y:q} for {n} {n|row|rows}. It averages {observed}, against {predicted} predicted. A prediction is typically off by {error}, and the values themselves spread by {spread}.
  apply.known_logs: The file also gives {y:q} for {n} {n|row|rows}. It is typically {observed}, against {predicted} predicted. A prediction is typically off by a factor of {factor}.

rule:
  apply.scores: Scores use the stored means, scales and eigenvectors, so the earlier rows have a mean of zero.
  apply.predictions: A 95% prediction interval allows for the stored model's residual spread and for the error in its coefficients.
  apply.outside: A value lies beyond the fitted minimum or maximum or, in a regression, the row's leverage exceeds that of every fitted row. More than {threshold:pct} of them draws a caution.
  apply.uneven: The stored regression failed the Breusch–Pagan check.
  apply.known: It is a caution where the predictions are too high or too low on average, by over {errors} standard errors and {off} standard deviations of the outcome, or clearly run against the outcome.

table:
  applied: Against the earlier scale
  predictions: Predictions

column:
  outside: Outside the range
  fitted_sd: Earlier SD
  shift: Shift, in SDs

apply:
  purpose: scoring
  no_column: The model at {model} needs a column that the data lack. {reason}
  no_model: "{model} is not a model that mvreport stored, or it was damaged."
  prepared_otherwise: "The model of stage \"{stage}\" was fitted on columns that were prepared otherwise than these, so its results could be wrong."
  prepared_with: "\"{column}\" had other settings for {options}"
  prepare_alike: "Prepare them as the model's pipeline did"
  are_prepared: "The file holds them prepared already"
  against: "The predictions run against the \"{y}\" that this file holds: the higher the prediction, the lower the outcome. A column may be coded the other way round than it was for the model."
