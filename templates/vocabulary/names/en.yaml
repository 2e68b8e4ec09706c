# Words in the names of columns, in lower case. A name only decides where the values leave it open.

# What a name ends in.
key: [id, "no", nr, code, cd, uuid, zip, zipcode, postcode, phone, tel, rownames, rowname]
code: [code, cd]
phone: [phone, tel]
person: [subject, subj, participant, patient, person, student, pupil, applicant, candidate, employee, emp, respondent,
  customer, member, user]
personal_name: [name, surname, firstname, lastname, fullname, username, email, mail]
group: [race, ethnicity, class, type, kind, group, category, cluster, species, cultivar, variety, region, area, district,
  site, branch, store, diet, treatment, condition, arm, dept, department, division, team, section, school, teacher, status,
  origin, sex, gender, block, blood, product, target, label]
rater: [rater, interviewer, judge, reviewer, grader, marker, assessor, examiner]
time: [time, hour, day, days, week, weeks, month, months, quarter, year, years, age, wave, visit, session, trial, period]
day: [date, birthdate, startdate, enddate, hiredate, day, dob, born, timestamp, hired, joined, since, until, at, "on"]

# What a whole name is.
counter: ["#", index, row, seq, serial, unnamed 0]
numbered: [exam, roll, serial, row, phone, id]  # with a word of `number` after it
number: [id, "no", num, number, code]

# What stands anywhere in a name.
link: [of, "on", per, by, with, without, for]
weight: [weight, weights, wt, wgt, pw, pweight, sampwt, sampwgt, finalwt, fnlwgt, perwt]
sampling: [sampling, survey, design, pw, pweight, sampwt, sampwgt, finalwt, fnlwgt, perwt]
amount: [$, €, £, sales, revenue, amount, income, salary, wage, pay, profit, cost, price, value, asset, assets, budget, cap,
  gdp, pop, population, total, count, volume, size, bytes, views, yen, jpy, usd, eur, per]
time_of_day: [start, started, starts, end, ended, clock, arrival, arrived, departure, departed, at]
protected: [sex, gender, male, female, age, birth, birthday, birthdate, birthyear, birthplace, dob, race, ethnic, ethnicity,
  ethnicities, nationality, citizenship, religion, religious, disability, disabilities, disabled, marital, married,
  pregnant, pregnancy, veteran]
