# What only runs of formats 1 and 2 say.
finding:
  screening.clear: "{role}: {who} are clear for the {seats} seats. The last of them is truly above the next, {who_next}, with probability {probability:pct}."
  screening.not_safe: "{role}: {who} {who|is|are} inside the seats, but not by a safe margin."
  screening.look_seats: "{role}: {count} borderline applicants are close for the {open} remaining {open|seat|seats}, and worth a second look."
  screening.nearest: "{role}: a second look is best spent on the {count} nearest the cut line, ranked {first} to {last}: {inside} proposed, and {outside} not."
  screening.nearest_level: "{role}: a second look is best spent on the {count} nearest the cut line, who share rank {first}."
  screening.telling: Among them, {subject:q} moves the score most, so look at that subject first.

rule:
  screening.not_safe: They are truly above the first person outside the seats with a probability under {confidence:pct}.
  screening.nearest: Their scores are within {within} T-score points of the cut line, and they have no other seat.
  screening.telling: Among these people, this subject's spread times its weight in the score is the largest.
