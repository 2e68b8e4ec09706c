stage:
  screening: Screening

finding:
  screening.clear_one: "{role}: {who} is clear for the seat, and truly above the runner-up, {who_next}, with probability {probability:pct}."
  screening.level: "{role}: {who_first} and {who_second} are level for the last seat. The probability that {who_first} is truly above is {probability:pct}, so a further test is advised."
  screening.close: "{role}: for the last seat, {who_first} is ahead of {who_second}, but truly above with a probability of only {probability:pct}. A further test is advised."
  screening.differ: "A further test of {who_first} and {who_second} is best aimed where they differ most: {subjects}."
  screening.empty: "{role}: nobody can be ranked. Check the minimums, and who is entered for it."
  screening.tied: "{role}: {count} applicants are exactly tied for the {seats} remaining {seats|seat|seats}, and none is proposed over another."
  screening.several: "{count} {count|applicant ranks|applicants rank} high enough for more than one role. Each gets one seat, and the other goes to the next in line."
  screening.other_roles: Some people applied for {roles:q}, which this report does not screen. {count} of them {count|is|are} ranked for no role; check the spelling.
  screening.blank_roles: "{count} {count|applicant|applicants} left {column:q} blank, and {count|is|are} considered for every role."
  screening.alpha: The {subjects} subjects agree well as a measure of overall ability (Cronbach's α {alpha:f2}).
  screening.alpha_low: The {subjects} subjects do not agree closely (Cronbach's α {alpha:f2}), so equal totals can stand for quite different strengths.
  screening.impact_unknown: "{column:q} cannot be compared: it has fewer than two groups of {least} people or more."
  screening.valid: "{role}: among {n} people, higher scores went with a better {column:q} (r = {r:f2}, 95% interval {ci_low:f2} to {ci_high:f2})."
  screening.invalid: "{role}: among {n} people, higher scores went with a worse {column:q} (r = {r:f2}, 95% interval {ci_low:f2} to {ci_high:f2}). Review this score, or, if lower is better there, give the column `better: lower`."
  screening.validity_unclear: "{role}: {n} people do not show whether the score predicts {column:q} (r = {r:f2}, 95% interval {ci_low:f2} to {ci_high:f2})."
  screening.validity_unknown: "{role}: the score cannot be checked against {column:q}. That takes {least} people whose values vary, and {n} {n|has|have} both figures."
  change.roles_removed: "No longer screened for: {names:q}."
  change.roles_added: "Newly screened for: {names:q}."
  change.shortlist_same: The shortlist for {role} is unchanged.
  change.shortlist_moved: On the shortlist for {role:q}, {joined} came in and {left} went out.
  change.shortlist_grew: On the shortlist for {role:q}, {joined} came in.
  change.shortlist_shrank: On the shortlist for {role:q}, {left} went out.
  change.shortlist_joined: "Now on it: {who}."
  change.shortlist_left: "No longer on it: {who}."
  screening.overall: "{count} of {n} applicants {count|is|are} proposed: {roles}."
  screening.overall_twice: "{count} of {n} applicants are proposed, some for several roles: {roles}."
  screening.passed: "{role}: {count} of {applied} applicants {count|passes and is|pass and are} proposed, at a pass mark of {pass_mark:long}."
  screening.proposed_plain: "{role}: {count} of {applied} applicants are proposed."
  screening.proposed_some_clear: "{role}: {count} of {applied} applicants are proposed, and {clear} of them {clear|is|are} clear."
  screening.proposed_all_clear: "{role}: {count} of {applied} applicants are proposed, and all of them are clear."
  screening.overall_later: "{count} of the {n} from the earlier round {count|is|are} proposed: {roles}."
  screening.overall_twice_later: "{count} of the {n} from the earlier round are proposed, some for several roles: {roles}."
  screening.came_through: The {n} from the earlier round are {proposed} whom it proposed, and {tied} who {tied|was|were} tied for a seat.
  screening.passed_later: "{role}: {count} of the {applied} from the earlier round {count|passes and is|pass and are} proposed, at a pass mark of {pass_mark:long}."
  screening.proposed_later_plain: "{role}: {count} of the {applied} from the earlier round are proposed."
  screening.proposed_later_some_clear: "{role}: {count} of the {applied} from the earlier round are proposed, and {clear} of them {clear|is|are} clear."
  screening.proposed_later_all_clear: "{role}: {count} of the {applied} from the earlier round are proposed, and all of them are clear."
  screening.named_plain: "{role}: {who} {who|is|are} proposed."
  screening.named_some_clear: "{role}: {who} are proposed, and {clear} of them {clear|is|are} clear."
  screening.named_all_clear: "{role}: {who} {who|is|are} proposed, by a safe margin."
  screening.unfilled: "{role}: {count} {count|is|are} proposed, and {vacant} of {seats} {seats|seat|seats} {vacant|stays|stay} empty, since nobody else is both eligible and without another seat."
  screening.unfilled_pass_mark: "{role}: {count} {count|is|are} proposed, and {vacant} of {seats} {seats|seat|seats} {vacant|stays|stay} empty, since nobody else who is available reaches the pass mark of {pass_mark:long}."
  screening.uncontested: "{role}: {count} {count|is|are} proposed, and nobody else is in the running, so the ranking decides nothing. Judge each on their marks."
  screening.tie_broken: "{role}: {count} applicants share the score at the cut, and are ordered by {subjects:all}."
  screening.error_known: The score for {role} has a reliability of {reliability:f2}, where 1 would be free of error.
  screening.error_large: The score for {role} has a reliability of only {reliability:f2}, so much of the difference between these people is exam error. More papers or more raters would help.
  screening.error_bound: The error in {subjects:q} is not known, so all that {subjects|it does|they do} not share with other subjects is counted as error, though some may be real ability. The score's reliability is thus at least {reliability:f2}, and more people may be clear.
  screening.error_bound_wide: Much of {subjects:q} is not shared with other subjects, and the marks cannot tell whether that part is real ability or error. The score's reliability may be anything from {reliability:f2} up, so few places can be called safe.
  screening.error_unknown: "{role}: the marks do not show how large the error in {subjects:q} is, so the order stands with nobody called clear or out."
  screening.unadjusted_differ: "{role}: allowing for the raters' harshness changed the proposal. {changes:sentences}"
  screening.unadjusted_same: "{role}: the same people are proposed with or without allowing for the raters' harshness."
  screening.electives: "In {column:q}, those who chose {easier:q} average {high:f1}, and those who chose {harder:q} {low:f1}. The ranking takes these marks as they are, so if the papers were not equally hard, even them out."
  screening.panels: "{column:q} was marked by {panels} panels that share no applicant, so the ranking does not allow for one being harsher than another. {means:sentences}"
  screening.total: "{total:q} is made of {parts:q}, and is not counted as a further subject."
  screening.total_twice: "{total:q} is made of {parts:q}. The score for {roles} uses both it and its parts, which therefore count twice."
  screening.rates_flagged: By {column:q}, {where}, {low} passed, against {high}. That is unlikely to be chance (p {p:is}); review whether the job calls for this criterion.
  screening.rates_stark: By {column:q}, {where}, {low} passed, against {high}. The gap is wide and worth a review, though the numbers are too small to prove it (p {p:is}).
  screening.rates_lower: By {column:q}, {where}, {low} passed, against {high}. The gap is small, but unlikely to be chance (p {p:is}).
  screening.rates_watch: By {column:q}, {where}, {low} passed, against {high}. The numbers are too small to tell whether that gap is real.
  screening.rates_few: By {column:q}, {where}, {low} passed, against {high}. The numbers are too small to show a gap, or to rule one out.
  screening.rates_even: "By {column:q}, pass rates are close {where}: {low} against {high}."
  screening.scores_differ: By {column:q}, {low} averages {gap:f1} T-score points less for {scored} than {high}, which is unlikely to be chance (p {p:is}). The largest part of that gap comes from {subject:q}.
  screening.scores_alike: By {column:q}, no group's mean score is clearly lower than another's.
  screening.scores_few: By {column:q}, the numbers are too small to show a gap in mean scores, or to rule one out.
  screening.rates_flagged_because: By {column:q}, {where}, {low} passed, against {high}. That is unlikely to be chance (p {p:is}); review whether the job calls for this criterion. {cause}
  screening.rates_stark_because: By {column:q}, {where}, {low} passed, against {high}. The gap is wide and worth a review, though the numbers are too small to prove it (p {p:is}). {cause}
  screening.rates_lower_because: By {column:q}, {where}, {low} passed, against {high}. The gap is small, but unlikely to be chance (p {p:is}). {cause}
  screening.check_marks: Check the marks of {who}, who would make the cut but for one missing mark or a narrowly missed minimum.
  screening.results_total: "{role}: {count} {count|person is|people are} ranked. The mean total is {mean:f1}, and the middle half score from {low:long} to {high:long}."
  screening.results: "{role}: {count} {count|person is|people are} ranked. The middle half have a T-score from {low:f1} to {high:f1}."
  screening.firm: "{role}: the list is firm. Nobody drops out, whichever subject counts half or double."
  screening.firm_partly: "{role}: {steady} of the {count} proposed {steady|stays|stay} on the list, whichever subject counts half or double. No single change would replace more than {most}."
  screening.firm_nobody: "{role}: the list depends on the points. {count|The person|Each person} proposed would drop out if some subject counted half or double."
  screening.firm_pass_mark: "{role}: if the pass mark stayed at {pass_mark:long} and one subject counted half or double, from {fewest} to {most} people would be proposed, against {count} now. Change the pass mark along with the points."
  screening.firm_untried: "{role}: other seats and points were not tried, since with so many roles, seats and subjects that would take too long. Change the pipeline and run it again to see."
  screening.rates_cancel: By {column:q}, pass rates are close {where} only because opposite gaps cancel out. {gaps:sentences} The numbers are too small to tell whether those gaps are real.
  screening.rates_mask: By {column:q}, pass rates are close {where}, but not within each. {gaps:sentences} The numbers are too small to tell whether that is real.
  screening.predictors: "{role}: {told:sentences}"
  screening.predictors_none: "{role}: among {n} people, no one subject tells clearly more of {column:q} than the others do."
  screening.points_better: "{role}: next year, consider {weights:all}. Over all applicants, these points would correlate about {held_out_r:f2} with a better {column:q}, against {present_r:f2} for the present ones. They were tested on people not used to choose them."
  screening.points_kept: "{role}: the present points are as good as the data can show. Over all applicants, they would correlate about {present_r:f2} with a better {column:q}, and the best other points {held_out_r:f2}."
  screening.points_unknown: "{role}: other points can be tried once {least} people have all the marks and differ in {column:q}. There are {n}."
  screening.points_rate_flagged: "{role}: under the new points, {group:q} would pass clearly less often than another group, at {new_rate:pct} against {rate:pct} now. Review this before adopting them."
  screening.points_rate_falls: "{role}: by {column:q}, the new points would cost {group:q} most. Its pass rate would fall from {rate:pct} to {new_rate:pct}."
  screening.points_rate_same: "{role}: by {column:q}, no group would pass less often under the new points."
  screening.tied_on: "{role}: {count} applicants are exactly tied for the {seats} remaining {seats|seat|seats}, so all of them go on to the next round."
  screening.check_marks_blank: Check the marks of {who}, who would make the cut but for one missing mark.
  screening.check_marks_minimum: Check the marks of {who}, who would make the cut but for a narrowly missed minimum.
  screening.unmarked: "{who} came through the earlier round, but {count|lacks|lack} a mark in this one and {count|is|are} not ranked. Check whether it has been entered."

rule:
  screening.clear: Clear means proposed, and truly above the first person who is not with probability {confidence:pct} or more, given the exam's error.
  screening.level: Among those with no seat elsewhere, the last to get this one is truly above the next with a probability under {level:pct}.
  screening.close: Among those with no seat elsewhere, the last to get this one is truly above the next with a probability of {level:pct} or more, but under {confidence:pct}.
  screening.differ: Up to three of the role's subjects in which the two differ by {threshold} T-score points or more.
  screening.empty: Nobody who is entered has all the marks and meets the minimums.
  screening.tied: Equal scores share a rank. Neither row order nor id picks a winner; a role's `tie_break` can order them by other marks.
  screening.several: One assignment over all roles fills as many seats as it can, with the largest total of T-scores.
  screening.other: The column of roles applied for names a role that the pipeline does not have.
  screening.blank: A blank application excludes nobody.
  screening.alpha: Cronbach's α of the raw marks, among those who sat every subject. From {threshold} it counts as good.
  screening.impact_unknown: Groups of under {least} people are withheld.
  screening.valid: The 95% interval of Pearson's r between score and performance lies above zero.
  screening.invalid: The 95% interval of Pearson's r between score and performance lies below zero.
  screening.validity_unclear: The 95% interval of Pearson's r between score and performance includes zero.
  screening.validity_unknown: A correlation is given from {least} people.
  change.roles: Roles are compared by name.
  change.shortlist: The people who are proposed, or tied for a seat, are compared by id.
  screening.proposed: The proposal follows the ranks. Clear means proposed, and truly above the cut with probability {confidence:pct} or more, given the exam's error.
  screening.named: The proposal follows the ranks. Clear means proposed, and truly above the cut with probability {confidence:pct} or more, given the exam's error.
  screening.overall: Each person is counted once. People who are tied for a seat, and reserves, are not counted.
  screening.came_through: A tie that the earlier round left open is decided in this one. Its reserves do not take part.
  screening.passed: Everyone passes who has all the role's marks, meets its minimums, and has a total of {pass_mark:long} or more.
  screening.unfilled: A seat goes only to someone who has all the role's marks, meets its minimums and any pass mark, and has no other seat.
  screening.uncontested: Everyone who is eligible and has no other seat gets one here.
  screening.tie_broken: Equal scores are ordered by the role's tie-break columns in turn. A blank there comes last.
  screening.error: Reliability is the share of the score's variance that is not error. Under {threshold} counts as low.
  screening.error_unknown: Without a stated reliability, the error is bounded by what the subjects do not share. That takes three subjects and four complete rows.
  screening.unadjusted: The whole proposal is made again from the plain means of the raters' marks.
  screening.electives: The means of two electives differ by over {gap} standard deviations, and by over {t} standard errors. `adjust` on the column evens them out.
  screening.panels: Harshness shows only where raters marked the same people. If the panels' applicants are equally able, `adjust` with `within` evens the panels out.
  screening.total: A column that adds up other subjects tells nothing new of anyone, so it is left out of the error, α and the profiles.
  screening.rates: Each group is compared with the one that passes most often, or with a larger one if only that shows a gap, by Fisher's exact test adjusted for the number of pairs. A gap is wide under {four_fifths} of that rate, and real at p under {alpha}. A wide one is worth a review too where nobody passed or p is under {stark}. Rates are called close only where the counts rule out a wide gap. A rate shows nothing where under {expected} passes are to be expected.
  screening.scores: Each group's mean T-score is compared with the highest, or with a larger group's if only that shows a gap, by Welch's test, adjusted for the number of pairs and scores. A gap is real at p under {alpha}, and wide from {visible} points.
  screening.check_marks: One mark is missing, and is taken as what their other marks predict; or one minimum is missed by at most a third of that subject's SD, or {share:pct} of the minimum. They have no other seat.
  screening.results: Everyone is ranked who has all the marks and meets any minimum. Equal scores share a rank, unless a tie-break parts them.
  screening.firm: Each subject's points or weight are halved and doubled in turn, and the whole proposal is made again. The other roles keep their rules.
  screening.predictors: "In a regression of performance on the role's subjects, a subject predicts it if the 95% interval of its slope lies above zero. If a lower value is the better one, give the column `better: lower`."
  screening.points: The weights come from a regression, are never negative, and are drawn towards the present ones. Both correlations are corrected to stand for all applicants, and the new one is cross-validated. A change needs a gain of {gain}, and p under {alpha} in an F test against the present total. Here p {p:is}.
  screening.points_unknown: It takes ten people, and one more for each subject.
  screening.points_rate: These applicants are screened again with the new points, in every role that has some.
  screening.unmarked: They lack a mark for every role that they are in, and have not withdrawn.

why:
  place: Ranked {rank} of {pool}, with a T-score of {hensachi:f1}.
  place_total: Ranked {rank} of {pool}, with a total of {score}.
  withdrawn: Withdrew, and so is not ranked.
  no_marks: Sat none of the subjects, and so is not ranked.
  absent: Has no mark in {subject}, and so is not ranked.
  below_minimum: Scored {mark:long} in {subject}, under the minimum of {minimum:long}.
  elsewhere: Proposed for {proposed_for} instead.
  no_contest: Proposed, with a seat for everyone in the running.
  tied: Tied for the last seats.
  proposed_clear: Proposed, by a safe margin.
  proposed_open: Proposed, though not by a safe margin.
  proposed: Proposed.
  passed_clear: Passes the mark of {pass_mark:long} by a safe margin.
  passed_open: Passes the mark of {pass_mark:long}, though not by a safe margin.
  passed: Passes the mark of {pass_mark:long}.
  reserve_open: A reserve, and not clearly below the cut.
  reserve: A reserve, should a seat fall vacant.
  short_open: Short of the pass mark of {pass_mark:long}, though not decisively.
  short: Short of the pass mark of {pass_mark:long}.
  missed_open: Not proposed, though not clearly below the cut.
  missed_out: Clearly below the cut.
  missed: Not proposed.
  moved_up: Moves up, since someone above goes to another role.
  near_blank: Their other marks point to a score above the cut.
  near_minimum: The miss is narrow, and their score would make the cut.
  has_seat: Proposed for {proposed_for}.
  tie_broken: Equal scores at the cut were ordered by the tie-break.
  tied_elsewhere: Tied for a seat in another role.
  held: Placed below someone who is at least as good in every subject of this score.
  profile: Strongest in {strength} (T-score {strength_hensachi:f1}), weakest in {weakness} ({weakness_hensachi:f1}).
  place_within: Ranked {rank_within} of {pool_within} in {group:raw}.
  cut: The cut line is at {cut:f1}.
  cut_total: The cut line is at {cut:long}.

screening:
  person_decides: This report recommends from exam scores alone. A person makes the decision.
  seats: "{seats} {seats|seat|seats}"
  weight: "{subject} ×{weight:long}"
  by_weights: Ranked by standardised marks, weighted {weights:all}.
  by_component: Ranked by the component {component} {name:q}.
  minimum: The minimum in {subject} is {mark:long}.
  lead: "{subject} ({who} by {marks})"
  cut_line: Cut line
  proposal: Who is proposed
  everyone: "{role}: ranking"
  cards: Profiles
  card_rank: Rank {rank} · T-score {hensachi:f1}
  cards_note: Bars and figures are T-scores, with the raw mark in brackets. The line marks the average, 50.
  all_roles: All roles
  rates: Selection rates by {column}
  at_minimum: at the minimums for {role}
  at_shortlist: in the proposal for {role}
  at_shortlist_overall: over all roles
  fairness_note: These columns are part of no score. Rates are among those who have the role's marks. Groups of under {least} are withheld. This is a statistical screen, and says nothing about legal compliance.
  fairness_ties: Those who are tied for a seat have not passed yet, so the rates will change once the tie is decided.
  range_restriction: Performance is known only for those who were hired, and their scores span a narrow range, so r tends to understate how well the score predicts. The corrected r (Thorndike's case II) assumes that hiring was by this score alone.
  method_hensachi: A T-score (偏差値) is 50 + 10 × (value − mean) ÷ standard deviation, with divisor n, over everyone in the data who has that mark or score.
  method_rule: From it follows the probability that one applicant is truly above another, which must reach {confidence:pct} for clear or out. The rule assumes bell-shaped errors, and is weak with few applicants.
  method_assignment: The proposal gives each person one seat at most. It fills as many seats as it can, with the largest total of T-scores over all roles at once.
  few_marks: fewer than two people have a mark in "{subject}".
  near_role: "{count} {count|applicant|applicants} applied for \"{name}\", which is no role. Did they mean \"{match}\"?"
  misspelt: They did. Correct those cells to "{match}"
  another_role: It is another role. Add it to `roles`
  entered_twice: Some rows have the same marks, and ids that differ only in case, leading zeros or a closing .0. One person could get two seats.
  one_person: They are one person. Delete the extra row from the file
  two_people: They are different people
  few_scores: the role "{role}" needs at least two people with different scores.
  electives: nobody has all the marks of the role "{role}". {advice}
  same_marks: everyone has the same marks in the subjects of the role "{role}".
  runs_from: "{component} runs from [{low:all}] to [{high:all}]"
  needs_toward: "the role \"{role}\" is scored by a contrast, and does not say which end it wants: {ends}."
  not_salient: the role "{role}" points toward "{subject}", but that subject is not salient on its component (|r| = {r:f2}, under {threshold}). {ends}.
  this_end: It wants the end with {subjects:q}
  other_score: Neither end fits. Choose another component, or use `weights`
  one_score: A role is scored by `points`, `weights` or `component`. Give one of them.
  bad_component: Write the component as stage.PC1, not "{text}".
  stray_toward: "`toward` goes with `component`."
  no_positive_weight: At least one weight must be positive. List subjects where less is better as `lower_is_better`.
  reversed_minimum: Lower is better in "{subject}", so a minimum would reject the best.
  protected_scored: "\"{column}\" must not enter a score, also not through a PCA. Remove it, or, if the name misleads, list it under `allow_protected`."
  audited_scored: "\"{column}\" must not enter a score, also not through a PCA. It is this stage's fairness or performance column. Remove it."
  many_groups: the fairness column "{column}" has {count} groups, and the limit is {limit}.
  limits: screening takes up to {applicants} applicants and {subjects} subjects.
  with_small: "{group} (with the small groups)"
  later_round: They are those whom the earlier round proposed, or left tied for a seat, and T-scores compare them with one another.
  applicants: Applicants
  survivors: From the earlier round
  of_them_clear: Of them clear
  and_tied: and {count} tied for a seat
  counts_note: Clear people are proposed, and truly above the cut with probability {confidence:pct} or more; those who are out are below it as surely. The rest, and every reserve, are borderline, and an unknown error leaves more people so.
  pass_mark: Pass mark {mark:long}
  with_pass_mark: The pass mark is {mark:long}.
  by_points: Ranked by the total of {weights:all}.
  by_tie_break: Ties go by {subjects:all}{subjects||, in that order}.
  more_people: "{who:all} and {count} more"
  behind: How precise the score is
  some_listed: "{shown} of {total} are listed here. Everyone is in {file}."
  chart_colours: Blue is clear, orange borderline and grey out.
  chart_bands: A band allows for the exam's error, and crosses the line for those who are borderline.
  chart_bands_bound: A band shows the most that the exam's error can be, and crosses the line for those who are borderline.
  chart_reserves: A reserve is borderline wherever the band lies.
  chart_held: Someone without a band is ranked below their score, behind a person who is at least as good in every subject.
  unadjusted_only_now: "{who} came in."
  unadjusted_only_then: "{who} dropped out."
  unadjusted_tied: "{who} came to be tied for a seat."
  raters: Raters
  raters_by_part: The raters, for each part of the mark
  raters_of: The raters of {column}
  raters_apart: In {column:q}, too few people were marked by more than one rater. Harshness cannot be told from ability, so the marks are not adjusted for it.
  panel_means: Their mean marks run from {low:f1} to {high:f1}.
  harshness_note: Harshness is how much lower a rater marks the same person than the others do. It is added to that rater's marks.
  gaps: Scores by {column}
  share: "{passed} of {n} in {label:q} ({rate:pct})"
  group_of: "{label:q} ({n} people)"
  fairness_review: a gap to review
  fairness_slight: a small gap
  fairness_unsure: too few to tell
  fairness_even: no gap found
  method_error: The exam's error never changes a rank. For each subject it comes from the stated error or reliability, from the raters' agreement, or from the agreement of its items. Failing those, it is taken as all that the subject does not share with the others, which is the most that it can be.
  method_declare: If you know how reliable these subjects are, from the test's publisher or a retest, add this to the stage with your own figures in place of 0.8.
  scoring_note: The worth of a mark is in points of the overall T-score, and the error in the subject's own marks.
  no_points: At least one subject must have points other than 0.
  stray_pass_mark: "`pass_mark` is a total of raw marks, so it goes with `points`."
  stray_reserves: "`reserves` wait for a seat, so they go with `seats`."
  not_a_round: "`from` names the earlier round, and \"{name}\" is no screening stage."
  few_survivors: "{count} came through \"{name}\", and a further round needs at least two people."
  cause_minimum: The gap arises mainly at the minimum in {subject:q}.
  cause_score: The largest part of the gap in scores comes from {subject:q}.
  of_role: "{count} for {name}"
  chart_proposed: Blue is proposed, orange tied for a seat, and grey not proposed.
  chart_untied: Blue is proposed, and grey not proposed.
  counts_absent: Absent includes withdrawals and blank marks, which never count as zero.
  role_gap: For {name}, {group:q} passes at {ratio:f2} times the rate of {than:q}.
  numbered: "{column} {group}"
  subjects_helping: "{subjects:q} {subjects|predicts|predict} {column:q}."
  subjects_idle: "{subjects:q} {subjects|adds|add} nothing that {n} people can show."
  subjects_contrary: With the other marks equal, better marks in {subjects:q} went with doing worse.
  unranked: Of the {applied}, {why}, which leaves {ranked} to be ranked.
  unranked_blank: "{count} {count|lacks|lack} a mark"
  unranked_withdrawn: "{count} withdrew"
  unranked_under: "{count} {count|is|are} under a minimum"
  applications: Some people applied for several roles, so the {n} applicants make {count} applications.
  all_apply: People are considered for more than one role, so the {n} applicants make {count} applications.
  statuses_note: "Clear: at least {confidence:pct} sure to be truly above the cut, allowing for the exam's error. Borderline: so near the cut that another sitting could change the outcome, so worth a second look."
  so_many: "{count} {count|person|people}"
  by_group: Results by {column}
  band: from {start}
  what_if: "{role}: what if the seats or the points were different?"
  what_if_note: Halving or doubling a subject's points changes nobody where it is not listed.
  more_seats: "{count} more {count|seat|seats}"
  fewer_seats: "{count} {count|seat|seats} fewer"
  halved: "{subject} counts half"
  doubled: "{subject} counts double"
  correlations: The correlations
  effect_axis: Difference in {column}
  next_points: "{role}: points for next year"
  paste_points: Nothing has been changed. To adopt these points, enter them for the role "{name:raw}". In the pipeline file, these lines take the place of its {keys}.
  withdrawn_at: "{place}: {who} is marked as withdrawn"
  better_rates: "{role}: pass rates by {column}, now and under the new points"
  past: Whom it proposed
  reserves: "{count|Reserve|Reserves}: {who:raw}"
  reserves_and: "{count|Reserve|Reserves}: {who:raw}. Another {others} {others|is|are} borderline."
  figure_count: People ranked
  figure_mean: Mean total
  figure_n: People with a known outcome
  figure_present_r: Correlation, present points
  figure_held_out_r: Correlation, best other points

chart:
  cut: "{role}: around the cut line."
  cut_caption: The people nearest the cut line, with their ranks.
  results: "{role}: how the scores are spread."
  results_caption: Each bar counts the people in a band of {width} points.
  predictors: "{role}: what each subject adds to {column}."
  predictors_caption: A dot is how much better someone did whose mark was one standard deviation better, with their other marks equal. A line is its 95% interval, and where it crosses zero, the data show no effect.

table:
  roles: From applied to shortlisted
  weights: Weights
  subjects: Subjects
  fairness: Fairness
  validity: What predicted performance
  shortlist: Shortlist
  ranking: Ranking and reasons
  applicants: Marks
  scoring: What a mark is worth, and its error
  score_gaps: Scores by group
  what_if: What if
  predictors: What each subject predicts
  better_points: Points for next year
  better_rates: Pass rates now, and under the new points

definition:
  weights: The weight of each subject in each score.

column:
  applicant: Applicant
  people: People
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
  p_above_cut: Chance of being above the cut
  proposal: Proposal
  mark: Mark
  adjusted: Adjusted mark
  roles_within_seats: Roles high enough for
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
  elsewhere: Other role
  pass_mark: Pass mark
  total: Total
  subject: Subject
  mark_worth: Worth of one mark
  error_source: The error comes from
  error_basis: The error is
  effect: Effect
  rater: Rater
  marked: People marked
  harshness: Harshness
  panel: Panel
  mean_hensachi: Mean T-score
  gap: Lower by
  subject_gap: That subject's part
  standing: Outcome
  note: Note
  rank_within: Rank in group
  mean_score: Mean total
  first: First
  change: Change
  amount: Seats added, or factor
  came: Would come in
  went: Would go out
  tied_then: Would tie for the last seat
  present: Present points
  points: Points for next year
  held_out_r: r of the best other points
  new_rate: New rate
  glance_proposed: Proposed
  glance_proposed_clear: Proposed, and clear
  glance_proposed_borderline: Proposed, but borderline
  glance_tied: Tied for a seat
  glance_just_missed: "Just missed: look again"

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
  shortlist: Proposal
  reference: Highest rate
  even: Similar
  watch: Lower; not certain
  flagged: Clearly lower
  withheld: Small groups withheld
  elsewhere: Other role
  not_proposed: Not proposed
  proposed_clear: Proposed, clear
  proposed_borderline: Proposed, borderline
  top_mean: Highest mean
  lower: Slightly lower
  few: Too few to tell
  known: Known
  bound: At its most
  unknown: Not known
  from_errors: Stated error
  from_reliability: Stated reliability
  from_raters: Raters' agreement
  from_items: Its items (α)
  from_unshared: Upper bound
  ranked: Ranked
  just_missed: Just missed
  in: Comes in
  goes_out: Goes out

slide:
  proposed: "{count} of {n} applicants {count|is|are} proposed"
  proposed_clear: "{count} of {n} applicants {count|is|are} proposed, {clear} of them clearly"
  proposed_later: "{count} of the {n} from the earlier round {count|is|are} proposed"
  proposed_later_clear: "{count} of the {n} from the earlier round {count|is|are} proposed, {clear} clearly"
  role_doubtful: "{role}: {doubtful} of {count} {count|place|places} {doubtful|is|are} too close to call"
  role_all_clear: "{role}: everyone proposed is clear of the cut"
  role_proposed: "{role}: {count} {count|person is|people are} proposed"
  results_total: "{role}: {count} people average {mean:f1} points"
  results: "{role}: the results of {count} people"
  groups: "{role}: {group:raw} has the highest mean"
  top: "{role}: {who} {who|comes|come} first"
  firm: "{role}: other points would propose the same people"
  firm_partly: "{role}: {steady} of the {count} stay, whichever subject counts half or double"
  firm_nobody: "{role}: who is proposed depends on the points"
  firm_pass_mark: "{role}: other points would need another pass mark"
  seats: "{role}: who would gain or lose by other seats"
  fairness_review: A gap by {column} needs a review
  fairness_slight: There is a small gap by {column}
  fairness_unsure: The numbers are too small to show a gap by {column}
  fairness_even: No gap by {column} was found
  predictors: "{role}: {helping} {helping|predicts|predict} {column}"
  predictors_none: "{role}: no one subject stands out in predicting {column}"
  points_better: "{role}: for next year, consider {weights}"
  points_kept: "{role}: keep the present points"
  points_rate_flagged: The new points would leave {group:q} clearly behind
  points_rate_falls: The new points would cost {group:q} most
  points_rate_same: The new points would cost no group by {column}

results:
  stage.screening: Results
  column.applicant: Person
  column.role: Exam
  table.ranking: Results
  screening.fairness_note: These columns are part of no score. Groups of under {least} are withheld. This is a statistical screen, and says nothing about legal compliance.
  screening.later_round: These are the people who passed the earlier round, and T-scores compare them with one another.
  feedback.to_id: No. {id:raw}
  feedback.thanks: Here are your results. This page is for you alone, and we hope that it is useful.
  feedback.no_marks: We have no marks on record for you. If that seems wrong, please let us know.
  feedback.compared: Each mark is compared with those of everyone who took the subject. A longer bar is a better result, and the line marks the average.
  feedback.where: The folder {folder:raw} has a page for each person, to hand to them.
  column.roles: Exams entered
