# What only runs of formats 1 and 2 say.
finding:
  screening.clear: "{role}: {who} are clear for the {seats} seats. The last of them is truly above the next, {who_next}, with probability {probability:pct}."
  screening.not_safe: "{role}: {who} {who|is|are} inside the seats, but not by a safe margin."
  screening.look_seats: "{role}: {count} borderline applicants are close for the {open} remaining {open|seat|seats}, and worth a second look."
  screening.nearest: "{role}: a second look is best spent on the {count} nearest the cut line, ranked {first} to {last}: {inside} proposed, and {outside} not."
  screening.nearest_level: "{role}: a second look is best spent on the {count} nearest the cut line, who share rank {first}."
  screening.telling: Among them, {subject:q} moves the score most, so look at that subject first.
  screening.not_ruled_out: "{role}: {who} {who|is|are} not ruled out either. The probability that {who_last} is truly above is {probabilities:pct}, short of {confidence:pct}."
  screening.robust: Changing each weight by up to {change:pct} leaves the same people inside the seats in {same:pct} of trials.
  screening.sensitive: In {same:pct} of trials with each weight changed by up to {change:pct}, the same people stay inside the seats; at most {most} {most|is|are} replaced. Agree on the weights before deciding the last seats.
  screening.held: This score rewards a profile, not overall merit. So {count} {count|applicant is|applicants are} placed lower than the score alone would put them, just below someone at least as good in every subject of this score.
  screening.moved_away: "{role}: {who_away} {who_away|is|are} proposed for another role, and nobody moves up."
  screening.moved_away_tie: "{role}: {who_away} {who_away|is|are} proposed for another role, and those who would move up are tied."
  screening.moved: "{role}: {who_away} {who_away|is|are} proposed for another role, so {who_up} {who_up|moves|move} up."
  screening.moved_tie: "{role}: {who_away} {who_away|is|are} proposed for another role, so {who_up} {who_up|moves|move} up. Those next in rank are tied for the rest."
  screening.look_again: "{role}: {count} {count|applicant is|applicants are} borderline and worth a second look: {inside} proposed, and {outside} not."
  screening.look_bound: "{role}: the exam's error is not known. Taken at the most that it can be, it leaves {count} {count|applicant|applicants} borderline: {inside} proposed, and {outside} not."
  screening.near_miss: "{role}: {who} would make the cut but for one blank or a narrowly missed minimum. Check their marks."
  screening.raw_totals_differ: "{role}: totals of the raw marks, with the same weights, would give another list. {changes:sentences}"
  screening.raw_totals_same: Totals of the raw marks, with the same weights, would propose the same people for {role}.

rule:
  screening.not_safe: They are truly above the first person outside the seats with a probability under {confidence:pct}.
  screening.nearest: Their scores are within {within} T-score points of the cut line, and they have no other seat.
  screening.telling: Among these people, this subject's spread times its weight in the score is the largest.
  screening.not_ruled: Someone is out only when the last person inside the seats is truly above them with probability {confidence:pct} or more.
  screening.robust: In {draws} seeded trials, each weight is multiplied by a random factor. The list counts as robust if {threshold:pct} of them leave it unchanged.
  screening.sensitive: In {draws} seeded trials, each weight is multiplied by a random factor. The list counts as robust if {threshold:pct} of them leave it unchanged.
  screening.held: In a role with a negative weight, nobody is placed above a person who is at least as good in every subject of this score and better in one.
  screening.moved: Each person gets one seat at most. Ranks are by role, and count those who went elsewhere.
  screening.look: Clear and out each need a probability of {confidence:pct} against the cut, once people with another seat are set aside. Everyone else is borderline, and so is a reserve.
  screening.near: One mark is missing, and is taken as what their other marks predict; or one minimum is missed by at most a third of that subject's SD, or {share:pct} of the minimum. They have no other seat.
  screening.raw_totals: The weights are applied to the raw marks in place of the standardised ones. Other roles' seats stay as they are.

screening:
  raw_totals_only_now: "{who} would drop out."
  raw_totals_only_then: "{who} would come in."
  raw_totals_tied: "{who} would be tied for a seat."
