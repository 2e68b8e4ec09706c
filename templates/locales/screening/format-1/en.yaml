# What only runs of format 1 say.
finding:
  screening.all_clear: "{role}: all {seats} seats are clear. The last person inside is truly above the first outside with probability {probability:pct}."
  screening.some_clear: "{role}: {who} {who|is|are} clear. {open} of the {seats} seats {open|is|are} still open."
  screening.split: "{role}: {clear} of the {seats} seats {clear|is|are} clear. For the remaining {open|seat|seats}, the exam cannot separate {borderline} borderline applicants; a further test or interview is advised."
  screening.none_clear: "{role}: nobody is clear. For the {seats} {seats|seat|seats}, the exam cannot separate {borderline} borderline applicants; a further test or interview is advised."
  screening.no_contest: "{role}: only {pool} eligible {pool|applicant|applicants} for {seats} {seats|seat|seats}, so the ranking decides nothing. Judge each on their marks."
  screening.unrated: "{role}: the highest {who|score is that|scores are those} of {who}, but the exam's error cannot be estimated from these data, so nobody is called clear. Add subjects, or declare errors."
  screening.reliable: The score for {role} has an estimated reliability of {reliability:f2}, where 1 would be free of error.
  screening.unreliable: The score for {role} has an estimated reliability of only {reliability:f2}. Much of the difference between applicants is exam error; more or longer papers would help.
  screening.impact: "{column:q} group {group:q} passes at {rate:pct} {where}, which is {impact_ratio:f2} times the rate of {reference:q} and unlikely to be chance (p {p:is}). Review whether the job really calls for this criterion."
  screening.impact_watch: By {column:q}, the impact ratio is under {four_fifths} in {count} {count|comparison|comparisons}, but with groups this size that could be chance. Keep watching it over several intakes.
  screening.no_impact: By {column:q}, every group that is large enough to show passes at {four_fifths} times the highest rate or more.

rule:
  screening.all: Clear means inside the seats, and truly above the first person outside with probability {confidence:pct} or more, given the exam's error.
  screening.some: Clear means inside the seats, and truly above the first person outside with probability {confidence:pct} or more, given the exam's error.
  screening.split: Clear and out each need a probability of {confidence:pct} against the nearest person across the cut line. Everyone else is borderline.
  screening.none: Clear and out each need a probability of {confidence:pct} against the nearest person across the cut line. Everyone else is borderline.
  screening.no_contest: No more people are eligible than there are seats.
  screening.unrated: The error is estimated from what the leading components leave over. That takes at least three subjects and four complete rows, and something left over.
  screening.reliable: Reliability is the share of the score's variance that is not exam error. Under {threshold} counts as low.
  screening.unreliable: Reliability is the share of the score's variance that is not exam error. Under {threshold} counts as low.
  screening.impact: A group is flagged when its rate is under {four_fifths} of the highest, and Fisher's exact test, adjusted for the number of pairs, gives p under {alpha}.
  screening.no_impact: A group is flagged when its rate is under {four_fifths} of the highest, and Fisher's exact test, adjusted for the number of pairs, gives p under {alpha}.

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
  no_marks: Sat none of the subjects, and so is not ranked.
  profile: " Strongest in {strength} ({strength_hensachi:f1}), weakest in {weakness} ({weakness_hensachi:f1})."

screening:
  funnel_note: Applied = absent + below minimum + out + borderline + clear. Clear is truly above the first person outside the seats, and out below the last inside, with probability {confidence:pct} or more. Absent includes withdrawals and blank marks, which never count as zero. This run judged each role before the assignment.
  method_estimated: The exam's error is estimated from the variation that the leading principal components of the subjects leave over.
  method_declared: The exam's error comes from the declared standard errors of measurement.
  fairness_ties_passed: This run counted a tie for a seat as passing.
  chart_pair_bands: Where two bands overlap, the order of the two is less than {confidence:pct} certain.
