# Findings that only runs of format 1 hold.

finding:
  regression.fit_large: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in {y:q}, a strong association. Predictions are typically off by {residual_sd}."
  regression.fit_medium: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in {y:q}, a moderate association. Predictions are typically off by {residual_sd}."
  regression.fit_small: "{x:q} {x|accounts|together account} for {r_squared:pct} of the variation in {y:q}: a weak association, too weak to predict single cases."
  regression.fit_tiny: "{x:q} {x|accounts|together account} for only {r_squared:pct} of the variation in {y:q}. The association is detectable, but too small to be of much use."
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
  regression.fine: "The checks find no sizeable curve, outlier or uneven spread. The results show association, not cause, and hold within the range of these data."
  regression.mostly_fine: The checks find nothing that would overturn these results. They show association, not cause, and hold within the range of these data.
  regression.outlier_slope: "One outlier, {who}, is off the line by {residual}: without it, the slope would be {without} and not {slope}. Check that row before using the result."

rule:
  regression.fit: The overall F test must give p under {alpha}. R² then counts as weak from 0.02, moderate from 0.13 and strong from 0.26 (Cohen). The typical error is the residual standard deviation.
  regression.slope: The coefficient times the step, for a term with p under {alpha}. Terms are told in order of their share of R².
  regression.log: The coefficient times ln 2, for a term with p under {alpha}.
  regression.level: The category's F test gives p under {alpha}. The level with the clearest difference from the reference is told.
  regression.polynomial: The F test of all the powers together gives p under {alpha}.
  regression.fine: No test of curvature, outliers, variance or normality is both significant (p under {alpha}) and sizeable.
  regression.mostly: No test of curvature, outliers, variance or normality calls for a caution (p under {alpha}, and sizeable). Lesser remarks are in the section.
