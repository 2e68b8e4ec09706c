stage:
  describe: Summary statistics

finding:
  describe.size: The data have {n} {n|row|rows} and {columns} numeric {columns|column|columns}.
  describe.together: "{a:q} and {b:q} are the most closely related pair: they tend to be high together (r = {r:f2})."
  describe.opposite: "{a:q} and {b:q} are the most closely related pair: where one is high, the other tends to be low (r = {r:f2})."
  describe.weak: No two columns are closely related; the strongest pair is {a:q} and {b:q} (r = {r:f2}).
  describe.strong_pairs: "{count} of the {pairs} pairs of columns are strongly related, with a correlation of {threshold} or more in size."
  describe.constant: "{columns:q} {columns|has|have} the same value in every row."
  describe.wide: The correlation and covariance matrices cover the first {limit} of the {columns} columns.
  describe.gaps: "{count} {count|row lacks|rows lack} a value in {columns:q}. Each column's own figures use all its values; the correlations use complete rows only."

rule:
  describe.size: Rows are counted after blank rows, totals, notes and any filter are set aside.
  describe.together: The pair with the largest Pearson correlation in size, among complete rows. Under {weak} counts as weak.
  describe.opposite: The pair with the largest Pearson correlation in size, among complete rows. Under {weak} counts as weak.
  describe.weak: Every Pearson correlation among the complete rows is under {weak} in size.
  describe.strong: Pairs whose Pearson correlation is {threshold} or more in size.
  describe.constant: The column's minimum equals its maximum.
  describe.wide: Square matrices stop at {limit} columns.
  describe.gaps: A correlation matrix is computed from the rows that have every column.

describe:
  matrices: Correlation and covariance matrices

chart:
  histograms: Distributions.
  histograms_caption: Look for lopsided shapes, second peaks and stray values.
  some_columns: Only {count} of the columns are drawn.
  correlation: Correlations.
  correlation_caption: Blue pairs rise together and orange pairs move in opposite ways. The deeper the colour, the closer the tie.

table:
  columns: Summary of each column
