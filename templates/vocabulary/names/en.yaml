# Words in the names of columns, in lower case. A name only decides where the values leave it open.

# What a name ends in.
key: [id, "no", nr, code, cd, uuid, zip, zipcode, postcode, phone, tel, rownames, rowname]
code: [code, cd]
phone: [phone, tel]
person: [subject, subj, participant, patient, person, student, pupil, applicant, candidate, employee, emp, respondent,
  customer, member, user]
personal_name: [name, surname, firstname, lastname, fullname, username]
group: [race, ethnicity, class, type, kind, group, category, cluster, species, cultivar, variety, region, area, district,
  state, county, country, city, prefecture,
  site, branch, store, diet, treatment, condition, arm, dept, department, division, team, section, school, teacher, status,
  origin, sex, gender, block, blood, occupation, industry, sector, village, clinic,
  product, target, label]
staff: [staff, worker, agent, rep, salesperson, manager, supervisor, owner, assignee, author, teacher, instructor, doctor]
rater: [rater, interviewer, judge, reviewer, grader, marker, assessor, examiner]
time: [time, hour, day, days, week, weeks, month, months, quarter, year, years, age, wave, visit, session, trial, period]
day: [date, birthdate, startdate, enddate, hiredate, day, dob, born, timestamp, hired, joined, since, until, at, "on"]
unit: [class, grade, year, school, section, dept, department, division, team, branch, store, site]  # whose members are numbered
item: [subject, test, item, question, variable, measure, paper, course]
graded: [grade, rating, evaluation, assessment, mark, score, interview, essay, level, satisfaction]
lower_better: [time, seconds, duration, error, errors, mistake, mistakes, absence, absences]

# What a whole name is.
counter: ["#", index, row, seq, serial, unnamed 0]
numbered: [exam, roll, serial, row, phone, id]  # with a word of `number` after it
number: [id, "no", num, number, code]
running: ["no", "#", index, row, seq, rownames, rowname, unnamed 0]
row_label: [rownames, rowname]
position: [day, month, year, quarter, week, weekday, hour, rank, ranking]  # in a calendar or in an order
cycle: [month, quarter, weekday, season]
role: [applied, applied for, role, position, vacancy]
outcome: [y, target, outcome, label, response]
usual_outcome: [rating, result, performance, job rating, job performance, overall rating, overall result,
  overall performance, final rating, final result, sales, revenue, price, sale price, salary, admit, admitted, hired, passed,
  survived, churn, churned, attrition, left, default, defaulted]
follow_up: [time, futime, fu time, stime, survtime, surv time, survival time, follow up, followup, follow up time,
  followup time, time to event]

# Cells that say yes or no, whatever their column is called.
flag: ["yes", "no", "y", "n", "true", "false", "0", "1"]

# What stands anywhere in a name.
link: [of, "on", per, by, with, without, for]
weight: [weight, weights, wt, wgt, wght, pw, pweight, sampwt, sampwgt, finalwt, fnlwgt, perwt]
sampling: [sampling, survey, design, pw, pweight, sampwt, sampwgt, finalwt, fnlwgt, perwt]
amount: [$, €, £, sales, revenue, amount, income, salary, wage, pay, profit, cost, price, value, asset, assets, budget, cap,
  gdp, pop, population, total, count, volume, size, bytes, views, yen, jpy, usd, eur, per]
count: [count, counts, number, num, n, times]
later: [performance, target, outcome]
applicant: [applicant, candidate, applied, interview, interviewer]
time_of_day: [start, started, starts, end, ended, clock, arrival, arrived, departure, departed, at]
protected: [sex, gender, male, female, age, birth, birthday, birthdate, birthyear, birthplace, dob, race, ethnic, ethnicity,
  ethnicities, nationality, citizenship, religion, religious, disability, disabilities, disabled, marital, married,
  pregnant, pregnancy, veteran]
