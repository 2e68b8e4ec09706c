stage:
  describe: Summary statistics

finding:
  describe.size: The data have {n} {n|row|rows} and {columns} numeric {columns|column|columns}.
  describe.together: "{a:q} and {b:q} are the most closely related pair: they tend to be high together (r = {r:f2})."
  describe.opposite: "{a:q} and {b:q} are the most closely related pair: where one is high, the other tends to be low (r = {r:f2})."
  describe.weak: No two columns are closely related; the strongest pair is {a:q} and {b:q} (r = {r:f2}).
  describe.strong_pairs: "{count} of the {pairs} pairs of columns are strongly related, with a correlation of {threshold} or more in size."
  describe.constant: "{columns:q} {columns|has|have} the same value in every row."
  describe.sparse: "{columns:q} {columns|is|are} mostly blank, and so left out of the correlations."
  describe.wide: The correlation and covariance matrices cover the first {limit} of the {columns} columns.
  describe.gaps: "{count} {count|row lacks|rows lack} a value in {columns:or}. Each column's own figures use all its values; the correlations use complete rows only."
  describe.rows: The data have {n} {n|row|rows}.
  describe.rank_up: "{a:q} and {b:q} tend to rise together (rank correlation {rho:f2}). A curve or a few extreme values make the usual correlation, r = {r:f2}, understate it."
  describe.rank_down: "{b:q} tends to fall as {a:q} rises (rank correlation {rho:f2}). A curve or a few extreme values make the usual correlation, r = {r:f2}, understate it."
  describe.rank_low: "{a:q} and {b:q} have the largest correlation (r = {r:f2}), but it rests on the extreme rows: by rank it is {rho:f2}."
  describe.scale: "The {items} items of {column:q} agree well enough to make one score (Cronbach's α {alpha:f2})."
  describe.scale_several: "In each of {columns:q}, the items agree well enough to make one score."
  describe.scale_loose: "The {items} items of {column:q} agree only loosely (Cronbach's α {alpha:f2}), so it is a rough measure."
  describe.backward: In {column:q}, {names:q} {names|runs|run} against the other items and {names|looks|look} reverse-keyed. Reversing {names|it|them} would take Cronbach's α from {alpha:f2} to {better:f2}.
  describe.commonest: The commonest value of {variable:q} is {level:q}, with {count} {count|row|rows} ({proportion:pct}).
  describe.differs: "By {by:q}, mean {variable:q} is highest in {highest:q} and lowest in {lowest:q}: a gap of {difference}{unit} (95% interval {ci_low} to {ci_high})."
  describe.differs_pair: "Mean {variable:q} differs by {by:q}. The clearest gap is that {highest:q} is {difference}{unit} above {lowest:q} (95% interval {ci_low} to {ci_high})."
  describe.differs_overall: Mean {variable:q} differs by {by:q}. {highest:q} is highest and {lowest:q} lowest, but that gap itself, {difference}{unit}, is uncertain (95% interval {ci_low} to {ci_high}).
  describe.differs_more: The groups also differ clearly in {columns:q}.
  describe.differs_slightly: By {by:q}, the means of {columns:q} differ, but by little beside the spread within each group.
  describe.differs_unclear: By {by:q}, these rows show no clear difference in {columns:or}. That does not show that there is none.
  describe.mix: "The mix of {column:q} differs by {by:q}: the share of {level:q} is {high:pct} in {highest:q}, and {low:pct} in {lowest:q}."
  describe.no_group: "{count} {count|row has|rows have} no value in {by:q}, and {count|is|are} in no group."
  describe.gaps_many: "The correlations use complete rows only, and may not hold for the {count} {count|row|rows} ({share:pct}) without a value in {columns:or}. Each column's own figures use all its values."
  describe.differs_possibly: "By {by:q}, the means of {columns:q} may differ, but among so many comparisons that is not certain."
  weights.effective: "Rows count by their weights in {column:q}, which makes the {n} rows as precise as about {effective} of equal weight."
  describe.paper: "The {items} questions of {column:q} give a dependable mark (Cronbach's α {alpha:f2})."
  describe.paper_loose: "The {items} questions of {column:q} give only a rough mark (Cronbach's α {alpha:f2}), so a small gap between two people may be luck."
  describe.check_key: "Check the answer key for {names:q}. Those who do best on the rest of {column:q} get {names|it|them} wrong more often than the others do."
  describe.unsolved: "Check the answer key for {names:q}. Nobody got {names|it|them} right."
  describe.weak_items: "{names:q} {names|does|do} little to tell those who do well on {column:q} from those who do not. Look at {names|it|them} again before using the paper another time."

rule:
  describe.size: Rows are counted after blank rows, totals, notes and any filter are set aside.
  describe.together: The pair with the largest Pearson correlation in size, among complete rows. Under {weak} counts as weak.
  describe.opposite: The pair with the largest Pearson correlation in size, among complete rows. Under {weak} counts as weak.
  describe.weak: Every Pearson correlation among the complete rows is under {weak} in size.
  describe.strong: Pairs whose Pearson correlation is {threshold} or more in size.
  describe.constant: The column's minimum equals its maximum.
  describe.sparse: The column has at most half as many values as the fullest one.
  describe.wide: Square matrices stop at {limit} columns.
  describe.gaps: A correlation matrix is computed from the rows that have every column.
  describe.rows: Rows are counted after blank rows, totals, notes and any filter are set aside.
  describe.rank: Spearman's rank correlation is {strong} or more in size, and at least {apart} stronger than Pearson's. It uses a random sample of about {most} rows where there are more.
  describe.rank_low: Pearson's correlation is at least {gap} stronger than Spearman's rank correlation.
  describe.scale: Cronbach's α among the rows that have every item. From {threshold} it counts as good.
  describe.backward: On the items' first principal component, the item loads {keyed} or more against most of the others. Turn it round with `reverse` under the dataset's `columns`.
  describe.commonest: Shares are of the rows that have a value.
  describe.differs: A difference is clear where Welch's test, adjusted for the number of columns, and the classical test both give p under {alpha}, and slight where the groups account for under {least:pct} of the variation.
  describe.mix: Pearson's χ² test gives p under 0.01, and Cramér's V is 0.1 or more. The value whose share differs most is told.
  describe.no_group: Such rows still count in each column's own figures.
  describe.differs_possibly: "The interval of the gap between the highest and the lowest group leaves out zero, but Welch's test, adjusted for the number of columns, or the classical test gives p of {alpha} or more."
  weights.effective: "Means, spreads, shares and correlations are weighted, and counts are of rows. Tests and intervals use Kish's effective number of rows: the square of the sum of the weights, over the sum of their squares."
  describe.paper: "Cronbach's α among those who have a mark for every question. From {threshold} it counts as good."
  describe.check_key: "The question's correlation with the total of the other questions is below zero beyond chance, by a one-sided test at 5%."
  describe.unsolved: "Everyone who has a mark for this question has 0."
  describe.weak_items: "The question's correlation with the total of the other questions is under {least}."

describe:
  matrices: Correlation and covariance matrices
  many_levels: '"{column}" has more than {limit} different values, the limit for a category.'
  unit: " {unit}"
  median: Median {value}
  by_group: Each group of {by}
  means_by: Means by {by}
  counts_by: Counts in each group of {by}
  percent: "Weighted share (%)"
  slide_differs: "{variable:q} is higher in {highest:q} than in {lowest:q}"
  slide_alike: "No clear, sizeable difference shows by {by:q}"
  slide_key: "The answer key of {column:q} needs checking"
  slide_sound: "The paper behind {column:q} gives a dependable mark"
  slide_loose: "The paper behind {column:q} gives only a rough mark"
  some_groups: "{shown} of the {count} groups are drawn; the table has the others."
  items: The totals and their items
  share_right: "Share of full marks (%)"

chart:
  histograms: Distributions.
  histograms_caption: Look for lopsided shapes, second peaks and stray values.
  some_columns: Only {count} of the columns are drawn.
  correlation: Correlations.
  correlation_caption: Blue pairs rise together and orange pairs move in opposite ways. The deeper the colour, the closer the tie.
  by: "{column} by {by}."
  by_caption: Each group's mean, with its 95% interval.
  counts: "{column}."
  counts_caption: The commonest values first.
  items: "Questions of {column}."
  items_caption: "Easier questions are to the right, and those that better tell strong candidates from weak ones are higher. Strong candidates do worse on a question below the line."

table:
  columns: Summary of each column
  scales: Agreement of items
  categories: Counts of categories
  group_counts: Counts by group
  differences: Differences between the groups
  group_means: Means by group
  items: "Each item"

definition:
  scales: α near 1 means that the items measure one thing; from 0.7 it counts as good.
  differences: The gap is between the highest and the lowest group. Its interval allows for those two having been picked from all pairs.
  items: "Discrimination is an item's correlation with the total of the other items. Where items are right or wrong, the mean is the share who got it right."

column:
  q1: Lower quartile
  median: Median
  q3: Upper quartile
  level: Value
  proportion: Share
  items: Items
  cronbach_alpha: Cronbach's α
  highest: Highest
  lowest: Lowest
  difference: Gap
  effect_size: Gap in SDs
  explained: Variation explained
  effective_n: "Effective rows"
  scale: "Total"
  item: "Item"
  item_rest: "Discrimination"
  alpha_without: "α without it"
