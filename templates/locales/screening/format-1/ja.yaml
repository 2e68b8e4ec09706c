# What only runs of format 1 say.
finding:
  screening.all_clear: "{role}：定員{seats}名の全員が有力です。定員内の最下位でも、次点より実力が上である確率は{probability:pct}です。"
  screening.some_clear: "{role}：{who}が有力です。定員{seats}名のうち残り{open}名は、試験だけでは決まりません。"
  screening.split: "{role}：定員{seats}名のうち{clear}名は有力です。残る枠については、ボーダーの{borderline}名の差が試験の誤差の範囲内です。追加の試験や面接をおすすめします。"
  screening.none_clear: "{role}：有力と言える人はいません。定員{seats}名に対し、ボーダーの{borderline}名の差が試験の誤差の範囲内です。追加の試験や面接をおすすめします。"
  screening.no_contest: "{role}：定員{seats}名に対して対象者が{pool}名のため、順位では絞り込めません。一人ひとりの得点を見て判断してください。"
  screening.unrated: "{role}：得点の上位は{who}ですが、このデータでは試験の誤差を推定できないため、誰も有力とは判定していません。科目を増やすか、errors で誤差を指定してください。"
  screening.reliable: "{role}の得点の信頼性は{reliability:f2}と推定されます（誤差がなければ1）。"
  screening.unreliable: "{role}の得点の信頼性は{reliability:f2}と低めです。応募者どうしの差には試験の誤差が多く含まれるため、科目や設問を増やすことを検討してください。"
  screening.impact: "{where}で、{column:q}が{group:q}の通過率は{rate:pct}と、{reference:q}の{impact_ratio:f2}倍にとどまり、偶然とは考えにくい差です（p {p:is}）。この基準が職務に本当に必要か見直してください。"
  screening.impact_watch: "{column:q}別に見ると、通過率の比が{four_fifths}を下回る箇所が{count}か所ありますが、この人数では偶然でも起こりえます。今後の選考でも続けて確認してください。"
  screening.no_impact: "{column:q}別に見ると、集計できる人数のグループはいずれも、最も高い通過率の{four_fifths}倍以上で通過しています。"

rule:
  screening.all: 定員内で、試験の誤差を考えても定員外の最上位より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.some: 定員内で、試験の誤差を考えても定員外の最上位より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.split: 合否ラインをはさんで最も近い人との上下が確率{confidence:pct}以上で言えれば「有力」か「圏外」、言えなければ「ボーダー」とします。
  screening.none: 合否ラインをはさんで最も近い人との上下が確率{confidence:pct}以上で言えれば「有力」か「圏外」、言えなければ「ボーダー」とします。
  screening.no_contest: 対象者の数が定員以下です。
  screening.unrated: 誤差は、上位の主成分で説明できない残りから推定します。3科目以上と欠損のない4名以上が必要で、残りが0でも推定できません。
  screening.reliable: 信頼性は、得点の分散のうち試験の誤差でない部分の割合です。{threshold}未満を低いとします。
  screening.unreliable: 信頼性は、得点の分散のうち試験の誤差でない部分の割合です。{threshold}未満を低いとします。
  screening.impact: 通過率が最も高いグループの{four_fifths}倍を下回り、組の数で補正したフィッシャーの正確確率検定のp値が{alpha}未満のとき、注意を表示します。
  screening.no_impact: 通過率が最も高いグループの{four_fifths}倍を下回り、組の数で補正したフィッシャーの正確確率検定のp値が{alpha}未満のとき、注意を表示します。

reason:
  clear: "{pool}名中{rank}位で、試験の誤差を考えても定員内です。"
  borderline_in: "{pool}名中{rank}位で定員内ですが、合否ラインとの差は試験の誤差の範囲内です。"
  borderline_out: "{pool}名中{rank}位で定員外ですが、合否ラインとの差は試験の誤差の範囲内です。"
  out: "{pool}名中{rank}位で、合否ラインとの差は試験の誤差では説明できない大きさです。"
  held: "{pool}名中{rank}位です。この得点に使う全科目で同等以上の人がいるため、その下に置いています。"
  unrated: "{pool}名中{rank}位です。試験の誤差は推定できていません。"
  no_contest: "{pool}名中{rank}位で、対象者は全員が定員内です。"
  below_minimum: "{subject}が{mark}点で、基準点の{minimum}点に届きません。"
  absent: "{subject}の得点がないため、順位を付けていません。"
  withdrawn: 辞退のため、順位を付けていません。
  moved_up: 上位の人が他の職種の候補となったため、繰り上げています。
  elsewhere: "{proposed_for}の候補としたため、この職種の候補には含めていません。"
  no_marks: どの科目の得点もないため、順位を付けていません。
  profile: 最も高い科目は{strength}（偏差値{strength_hensachi:f1}）、最も低いのは{weakness}（{weakness_hensachi:f1}）です。

screening:
  funnel_note: 応募 = 欠席等 + 基準点未満 + 圏外 + ボーダー + 有力。「有力」は次点の人より実力が上、「圏外」は定員内の最下位より下である確率が{confidence:pct}以上の人です。欠席・辞退・空欄は0点にせず、「欠席等」に数えています。この結果の判定は、職種を割り当てる前のものです。
  method_estimated: 試験の誤差は、科目の得点のうち上位の主成分で説明できない部分から推定しています。
  method_declared: 試験の誤差には、指定された測定の標準誤差を使っています。
  fairness_ties_passed: この実行では、同点で並んだ人を通過に含めています。
  chart_pair_bands: 横線が重なる2人は、実力の上下を言い切れません（確率{confidence:pct}が基準）。
