# Five applicants, five subjects, and two posts to fill. The scores are an exercise from the
# textbook 図解でわかる多変量解析. Run it with: mvreport run
title: 入社試験の分析
language: [ja, en]            # report.html is Japanese, report.en.html English

datasets:
  exam:
    path: inputs/exam.csv     # relative to this file
    id: No.

stages:                       # each key names a section of the report and a folder of results
  overview:
    type: describe
    title: 得点の概要

  abilities:
    type: pca
    title: 能力の軸
    columns: [教養, 専門, 英語, 面接, 論文]
    scale: false              # all subjects are marked out of 100, so use the covariance matrix
    components: 2
    themes:                   # your words for groups of columns; a matching component takes the name
      コミュニケーション: [教養, 英語, 面接]
      専門知識: [専門, 論文]

  interview:
    type: regression
    title: 面接と英語
    y: 面接
    x: [英語]

  hiring:
    type: screening
    title: 採用候補
    roles:
      営業: {seats: 1, component: abilities.PC1}
      開発: {seats: 1, component: abilities.PC2, toward: 専門}   # a contrast must say which end it wants
