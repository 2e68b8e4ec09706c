stage:
  screening: Screening

finding:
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
  change.roles_removed: "No longer screened for: {names:q}."
  change.roles_added: "Newly screened for: {names:q}."
  change.shortlist_same: The shortlist for {role} is unchanged.
  change.shortlist_moved: "On the shortlist for {role:q}, {joined} came in and {left} went out."
  change.shortlist_joined: "Now on it: {who}."
  change.shortlist_left: "No longer on it: {who}."

rule:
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
  few_marks: fewer than two people have a mark in "{subject}".
  near_role: '{count} {count|applicant|applicants} applied for "{name}", which is no role. Did they mean "{match}"? Correct those cells, or add the role.'
  few_scores: the role "{role}" needs at least two people with different scores.
  same_marks: everyone has the same marks in the subjects of the role "{role}".
  runs_from: "{component} runs from [{low:all}] to [{high:all}]"
  needs_toward: 'the role "{role}" needs `toward`, the subject whose end it wants: {ends}.'
  not_salient: the role "{role}" points toward "{subject}", but that subject is not salient on its component (|r| = {r:f2}, under {threshold}). {ends}. Choose another component, or use `weights`.
  errors_lack: "`errors` must cover every subject in a score, and lacks {subjects:all}."
  one_score: A role is scored by `points`, `weights` or `component`. Give one of them.
  bad_component: Write the component as stage.PC1, not "{text}".
  stray_toward: "`toward` goes with `component`."
  no_positive_weight: At least one weight must be positive. List subjects where less is better as `lower_is_better`.
  reversed_minimum: Lower is better in "{subject}", so a minimum would reject the best.
  protected_scored: '"{column}" must not enter a score, also not through a PCA. Remove it, or, if the name misleads, list it under `allow_protected`.'
  audited_scored: "\"{column}\" must not enter a score, also not through a PCA. It is this stage's fairness or performance column. Remove it."
  many_groups: the fairness column "{column}" has {count} groups, and the limit is {limit}.
  limits: screening takes up to {applicants} applicants and {subjects} subjects.
  far_marks: "Some marks lie far outside everyone else's, and would decide the ranking:{cells:lines}\nCorrect them. If they are right, declare the possible range in the dataset, as in `checks: {range: { {subject}: [lowest, highest] }}`."
  far_mark: "{place}: {mark:long}, where the others run from {low:long} to {high:long}"
  with_small: "{group} (with the small groups)"

chart:
  cut: Around the cut line.
  cut_caption: "Applicants by rank; of many, a selection. Blue is clear, orange borderline and grey out. Where two bands overlap, the order of the two is less than {confidence:pct} certain."

table:
  roles: From applied to shortlisted
  weights: Weights
  subjects: Subjects
  fairness: Fairness
  validity: Validity
  shortlist: Shortlist
  ranking: "Ranking and reasons"
  applicants: Marks

definition:
  weights: The weight of each subject in each role's score.

column:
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
  with_small: With the small groups

value:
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
