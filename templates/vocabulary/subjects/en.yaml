# School subjects and hiring tests, by theme: in lower case, without spaces or digits.
languages: [english, japanese, french, german, spanish, chinese, korean, latin, language, languages,
  foreignlanguage, verbal, verbalreasoning, read, reading, readingcomprehension, write, writing, listening,
  speaking, grammar, vocabulary, vocab, spelling, toeic, toefl, ielts]
humanities: [english, japanese, french, german, spanish, chinese, korean, latin, language, languages,
  foreignlanguage, verbal, read, reading, write, writing, essay, literature, classics, history, geography, civics,
  politics, economics, ethics, philosophy, socialstudies, socialscience, socst]
quantitative: [math, maths, mathematics, arithmetic, algebra, geometry, calculus, trigonometry, statistics,
  numerical, numericalreasoning, numeracy, quantitative, quant]
sciences: [math, maths, mathematics, arithmetic, algebra, geometry, calculus, trigonometry, statistics, numerical,
  quantitative, science, sciences, physics, chemistry, biology, earthscience, mechanics, computing, computerscience,
  programming]
interpersonal: [interview, groupdiscussion, groupwork, groupexercise, discussion, presentation, roleplay,
  communication, teamwork, cooperation, leadership, negotiation, sociability]

# These mark an exam, and belong to no theme.
other: [aptitude, generalknowledge, written, reasoning, logic, logicalreasoning, music, art]

# These may stand around a subject, and are no stem to name a group by.
marks: [score, scores, mark, marks, grade, grades, test, exam, points, rating]

# These may stand around a subject.
occasions: [final, midterm]

# These are no stem to name a group by.
fillers: [the, and, for, per, with, from, mean, avg, average, total, sum, num, number, log, min, max, pct, percent,
  rate, value, item]
