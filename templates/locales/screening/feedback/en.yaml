# An applicant reads these, so they are kind and free of statistics.
feedback:
  title: Your results
  title_of: "Your results: {round:raw}"
  to_name: "{name:raw} ({id:raw})"
  to_id: "Applicant {id:raw}"
  thanks: Thank you for the time and effort that you gave to your application. This page is for you alone, and we hope that it is useful.
  no_marks: Thank you for your application. We have no marks on record for you. If that seems wrong, please let us know.
  no_marks_withdrawn: Thank you for your interest. Since you withdrew, this page has no marks.
  outcome: The outcome
  proposed: "We are glad to tell you that you have passed this selection for {role:q}."
  tied: "Your application for {role:q} is still being considered."
  unsettled: "We will write to you separately about your application for {role:q}."
  reserve: "You are on the reserve list for {role:q}."
  not_proposed: "We are sorry that we cannot take your application for {role:q} further this time."
  withdrawn: "We have noted that you withdrew from {role:q}."
  marks: Your marks
  subject: Subject
  mark: Your mark
  top_tenth: In the top tenth
  top_quarter: In the top quarter
  above: Above the middle
  middle: Around the middle
  below: Below the middle
  compared: Each mark is compared with those of everyone in this selection who took the subject. A longer bar is a better result, and the line marks the average.
  compared_later: Each mark is compared only with those of the others who passed the earlier round. A longer bar is a better result, and the line marks the average.
  adjusted: Your {subjects|mark|marks} in {subjects:all} {subjects|is|are} adjusted to allow for differences {causes}.
  raters: between raters
  electives: between electives
  groups: by {column}
  not_compared: These marks are not compared, since few people took the subject or all had the same mark.
  strengths: Your strengths
  strong: You did well in {subjects}, where you were ahead of most others.
  strong_in_all: You were ahead of most others in every subject, and did best of all in {best}.
  best: Compared with the others, your strongest subject was {best}.
  one_day: These results show how one occasion went. They do not measure all that you can do, or what you will go on to learn.
  where: "The folder {folder:raw} has a page for each applicant, to send to them."
  hold: The page of anyone whose marks are to be checked gives no decision. Check those marks before you send any page, since a correction can change other people's outcomes too.
  overall: Your overall result
  result_score: "{role}: your total is {total}, which is a T-score of {hensachi:f1}. The average T-score is 50."
  result_hensachi: "{role}: your T-score is {hensachi:f1}, where the average is 50."
  rank: You are ranked {rank} of {pool}.
  rank_within: In {group:raw}, you are ranked {rank_within} of {pool_within}.
  no_mark_in: We have no mark for you in {subjects}. If that seems wrong, please let us know.
