# A synthetic cohort of 300 applicants: no row is a real person. Run it with: mvreport run
title: {ja: 新卒採用 一次選考（合成データ）, en: "Graduate hiring, first round (synthetic data)"}
language: [ja, en]

datasets:
  applicants:
    path: inputs/cohort.xlsx  # has a title on top, and 欠席 and 辞退 among the marks
    id: 受験番号
    name: 氏名
    columns:
      言語: {out_of: 100, label: {ja: 言語, en: Verbal}}
      数理: {out_of: 100, label: {ja: 数理, en: Maths}}
      英語: {out_of: 100, label: {ja: 英語, en: English}}
      専門: {out_of: 100, label: {ja: 専門, en: Technical}}
      論文: {out_of: 100, label: {ja: 論文, en: Essay}}
      面接: {out_of: 100, label: {ja: 面接, en: Interview}}
      性別: {label: {ja: 性別, en: Gender}}
      年齢: {label: {ja: 年齢, en: Age}}

stages:
  hiring:
    type: screening
    title: {ja: 職種別の選考, en: Selection by role}
    applied_for: 希望職種
    roles:
      営業:
        label: {ja: 営業, en: Sales}
        seats: 12
        reserves: 3
        points: {面接: 3, 言語: 2, 英語: 1}     # a total of the raw marks
        tie_break: [面接, 言語]
        minimum: {面接: 45}
      開発:
        label: {ja: 開発, en: Engineering}
        seats: 10
        reserves: 3
        weights: {専門: 3, 数理: 2, 論文: 1}    # on standardised marks
        minimum: {数理: 40, 面接: 30}
      企画:
        label: {ja: 企画, en: Planning}
        seats: 5
        reserves: 2
        component: abilities.PC1
        minimum: {論文: 40}
    fairness: [性別, 年齢]    # compared, and never part of a score

  abilities:
    type: pca
    title: {ja: 試験が測っている力, en: What the exam measures}
    themes:
      コミュニケーション: {columns: [言語, 英語, 面接], label: {ja: コミュニケーション, en: communication}}
      理数・専門: {columns: [数理, 専門], label: {ja: 理数・専門, en: technical skill}}

  types:
    type: clusters
    title: {ja: 応募者のタイプ, en: Types of applicant}
    from: abilities

  scores:
    type: describe
    title: {ja: 得点の分布, en: The marks}

report:
  formats: [html, xlsx]       # also docx, pptx, png, and pdf once the pdf extra is installed
# anonymize: true             # pseudonyms in place of ids and names
