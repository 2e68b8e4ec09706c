# Five applicants, five subjects, and two posts to fill. The scores are an exercise from the
# textbook 図解でわかる多変量解析. Run it with: mvreport run
title: {ja: 入社試験の分析, en: The entrance exam}
language: [ja, en]            # report.html is Japanese, report.en.html English

datasets:
  exam:
    path: inputs/exam.csv     # relative to this file
    id: No.
    columns:                  # optional: what each language calls a column
      教養: {label: {ja: 教養, en: General knowledge}}
      専門: {label: {ja: 専門, en: Technical}}
      英語: {label: {ja: 英語, en: English}}
      面接: {label: {ja: 面接, en: Interview}}
      論文: {label: {ja: 論文, en: Essay}}

stages:                       # each key names a section of the report and a folder of results
  overview:
    type: describe
    title: {ja: 得点の概要, en: The marks}

  abilities:
    type: pca
    title: {ja: 能力の軸, en: What the exam measures}
    columns: [教養, 専門, 英語, 面接, 論文]
    scale: false              # all subjects are marked out of 100, so use the covariance matrix
    components: 2
    themes:                   # your words for groups of columns; a matching component takes the name
      コミュニケーション: {columns: [教養, 英語, 面接], label: {ja: コミュニケーション, en: communication}}
      専門知識: {columns: [専門, 論文], label: {ja: 専門知識, en: technical knowledge}}

  interview:
    type: regression
    title: {ja: 面接と英語, en: Interview and English}
    y: 面接
    x: [英語]

  hiring:
    type: screening
    title: {ja: 採用候補, en: Whom to hire}
    roles:
      営業:
        label: {ja: 営業, en: Sales}
        seats: 1
        component: abilities.PC1
      開発:
        label: {ja: 開発, en: Engineering}
        seats: 1
        component: abilities.PC2
        toward: 専門          # a contrast must say which end it wants
