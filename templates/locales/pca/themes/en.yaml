# Built-in names for groups of school subjects and hiring tests. The first theme that has all of a group names it.
theme:
  languages: languages
  humanities: humanities
  quantitative: numeracy
  sciences: maths and science
  interpersonal: people skills

# The labels that belong to each: in lower case, without spaces or digits. `other` marks an exam, and gives no name.
subjects:
  languages: >-
    english japanese french german spanish chinese korean latin language languages foreignlanguage verbal verbalreasoning
    read reading readingcomprehension write writing listening speaking grammar vocabulary vocab spelling toeic toefl ielts
  humanities: >-
    english japanese french german spanish chinese korean latin language languages foreignlanguage verbal read reading
    write writing essay literature classics history geography civics politics economics ethics philosophy socialstudies
    socialscience socst
  quantitative: >-
    math maths mathematics arithmetic algebra geometry calculus trigonometry statistics numerical numericalreasoning
    numeracy quantitative quant
  sciences: >-
    math maths mathematics arithmetic algebra geometry calculus trigonometry statistics numerical quantitative science
    sciences physics chemistry biology earthscience mechanics computing computerscience programming
  interpersonal: >-
    interview groupdiscussion groupwork groupexercise discussion presentation roleplay communication teamwork
    cooperation leadership negotiation sociability
  other: aptitude generalknowledge written reasoning logic logicalreasoning music art

labels:
  # The first two may stand around a subject. The first and the last are no stem to name a group by.
  marks: score scores mark marks grade grades test exam points rating
  occasions: final midterm
  fillers: the and for per with from mean avg average total sum num number log min max pct percent rate value item
