# A synthetic cohort of 300 applicants: no row is a real person. Run it with: mvreport run
title: 新卒採用 一次選考（合成データ）
language: [ja, en]

datasets:
  applicants:
    path: inputs/cohort.xlsx  # has a title on top, and 欠席 and 辞退 among the marks
    id: 受験番号
    name: 氏名
    checks:
      range: {言語: [0, 100], 数理: [0, 100], 英語: [0, 100], 専門: [0, 100], 論文: [0, 100], 面接: [0, 100]}

stages:
  hiring:
    type: screening
    title: 職種別の選考
    applied_for: 希望職種
    roles:
      営業:
        seats: 12
        reserves: 3
        points: {面接: 3, 言語: 2, 英語: 1}     # a total of the raw marks
        tie_break: [面接, 言語]
        minimum: {面接: 45}
      開発:
        seats: 10
        reserves: 3
        weights: {専門: 3, 数理: 2, 論文: 1}    # on standardised marks
        minimum: {数理: 40, 面接: 30}
      企画:
        seats: 5
        reserves: 2
        component: abilities.PC1
        minimum: {論文: 40}
    fairness: [性別, 年齢]    # compared, and never part of a score
    cards: 12

  abilities:
    type: pca
    title: 試験が測っている力
    themes:
      コミュニケーション: [言語, 英語, 面接]
      理数・専門: [数理, 専門]

  types:
    type: clusters
    title: 応募者のタイプ
    from: abilities

  scores:
    type: describe
    title: 得点の分布

report:
  formats: [html, xlsx]       # add pdf once the pdf extra is installed
# anonymize: true             # pseudonyms in place of ids and names
