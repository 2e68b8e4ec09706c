stage:
  screening: 選考

finding:
  screening.clear_one: "{role}：{who}が有力です。次点の{who_next}より実力が上である確率は{probability:pct}です。"
  screening.clear: "{role}：{who}の{seats}名が有力です。このうち最下位の人でも、次点の{who_next}より実力が上である確率は{probability:pct}です。"
  screening.all_clear: "{role}：定員{seats}名の全員が有力です。定員内の最下位でも、次点より実力が上である確率は{probability:pct}です。"
  screening.some_clear: "{role}：{who}が有力です。定員{seats}名のうち残り{open}名は、試験だけでは決まりません。"
  screening.split: "{role}：定員{seats}名のうち{clear}名は有力です。残る枠については、ボーダーの{borderline}名の差が試験の誤差の範囲内です。追加の試験や面接をおすすめします。"
  screening.none_clear: "{role}：有力と言える人はいません。定員{seats}名に対し、ボーダーの{borderline}名の差が試験の誤差の範囲内です。追加の試験や面接をおすすめします。"
  screening.level: "{role}：最後の枠を争う{who_first}と{who_second}は互角です。{who_first}の実力が上である確率は{probability:pct}にとどまるため、追加の試験をおすすめします。"
  screening.close: "{role}：最後の枠では{who_first}が{who_second}を上回っていますが、実力も上である確率は{probability:pct}にとどまります。追加の試験をおすすめします。"
  screening.not_ruled_out: "{role}：{who}も候補から外せません。{who_last}のほうが上である確率は{probabilities:pct}で、基準の{confidence:pct}に届きません。"
  screening.not_safe: "{role}：{who}は定員内ですが、十分な差はついていません。"
  screening.differ: "{who_first}と{who_second}の差が大きい科目は{subjects}です。追加の試験では、ここを確かめると効果的です。"
  screening.no_contest: "{role}：定員{seats}名に対して対象者が{pool}名のため、順位では絞り込めません。一人ひとりの得点を見て判断してください。"
  screening.empty: "{role}：対象者がいません。足切りの点数と希望職種を確認してください。"
  screening.unrated: "{role}：得点の上位は{who}ですが、このデータでは試験の誤差を推定できないため、誰も有力とは判定していません。科目を増やすか、errors で誤差を指定してください。"
  screening.tied: "{role}の残り{seats}名の枠に、{count}名が同点で並んでいます。得点では決められないため、この中から特定の人を推すことはしていません。"
  screening.reliable: "{role}の得点の信頼性は{reliability:f2}と推定されます（誤差がなければ1）。"
  screening.unreliable: "{role}の得点の信頼性は{reliability:f2}と低めです。応募者どうしの差には試験の誤差が多く含まれるため、科目や設問を増やすことを検討してください。"
  screening.robust: "各科目の重みを最大{change:pct}変えた試算でも、{same:pct}で定員内の顔ぶれは同じでした。"
  screening.sensitive: "各科目の重みを最大{change:pct}変えた試算のうち、定員内の顔ぶれが同じだったのは{same:pct}で、入れ替わりは最大{most}名でした。最後の枠を決める前に、重みについて合意しておいてください。"
  screening.held: この得点は総合力ではなくタイプを測るものです。そのため{count}名は、この得点に使う全科目で同等以上の人を追い越さないよう、得点どおりの順位より下に置いています。
  screening.several: "{count}名が複数の職種で定員内に入っています。選考案では1人1職種とし、空いた枠は次の順位の人に回しています。"
  screening.moved_away: "{role}：{who_away}は他の職種の候補としました。繰り上げはありません。"
  screening.moved: "{role}：{who_away}は他の職種の候補としたため、{who_up}を繰り上げています。"
  screening.other_roles: このレポートの対象にない職種{roles:q}を希望した人がいます。うち{count}名はどの職種でも順位が付いていません。表記に誤りがないか確認してください。
  screening.blank_roles: "{column:q}が空欄の{count}名は、すべての職種の対象にしています。"
  screening.alpha: "{subjects}科目は、全体的な力を測るものとしてよくまとまっています（クロンバックのα = {alpha:f2}）。"
  screening.alpha_low: "{subjects}科目のまとまりは弱く（クロンバックのα = {alpha:f2}）、単純な合計点では異なる力が混ざってしまいます。"
  screening.impact: "{where}で、{column:q}が{group:q}の通過率は{rate:pct}と、{reference:q}の{impact_ratio:f2}倍にとどまり、偶然とは考えにくい差です（p {p:is}）。この基準が職務に本当に必要か見直してください。"
  screening.impact_watch: "{column:q}別に見ると、通過率の比が{four_fifths}を下回る箇所が{count}か所ありますが、この人数では偶然でも起こりえます。今後の選考でも続けて確認してください。"
  screening.no_impact: "{column:q}別に見ると、集計できる人数のグループはいずれも、最も高い通過率の{four_fifths}倍以上で通過しています。"
  screening.impact_unknown: "{column:q}は、{least}名以上のグループが2つに満たないため比較できません。"
  screening.valid: "{role}では、得点が高い人ほど{column:q}も高い傾向がありました（{n}名、r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。"
  screening.invalid: "{role}では、得点が高い人ほど{column:q}が低い傾向がありました（{n}名、r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。低いほど良い指標でなければ、次に使う前に得点の付け方を見直してください。"
  screening.validity_unclear: "{role}の得点で{column:q}を予測できるかどうかは、{n}名のデータでは判断できません（r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。"
  screening.validity_unknown: "{role}の得点は{column:q}と照合できません。値に差のある{least}名以上が必要ですが、両方の値があるのは{n}名です。"
  change.roles_removed: "{names:q}は、今回は選考していません。"
  change.roles_added: "{names:q}は今回から選考しています。"
  change.shortlist_same: "{role}の候補者は前回と同じです。"
  change.shortlist_moved: "{role:q}の候補者は、{joined}名が加わり、{left}名が外れました。"
  change.shortlist_joined: "加わったのは{who}です。"
  change.shortlist_left: "外れたのは{who}です。"

rule:
  screening.clear: 定員内で、試験の誤差を考えても定員外の最上位より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.all: 定員内で、試験の誤差を考えても定員外の最上位より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.some: 定員内で、試験の誤差を考えても定員外の最上位より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.split: 合否ラインをはさんで最も近い人との上下が確率{confidence:pct}以上で言えれば「有力」か「圏外」、言えなければ「ボーダー」とします。
  screening.none: 合否ラインをはさんで最も近い人との上下が確率{confidence:pct}以上で言えれば「有力」か「圏外」、言えなければ「ボーダー」とします。
  screening.level: 他の職種の候補を除いたうえで、最後の枠の人が次の人より上である確率が、{level:pct}未満です。
  screening.close: 他の職種の候補を除いたうえで、最後の枠の人が次の人より上である確率が、{level:pct}以上{confidence:pct}未満です。
  screening.not_ruled: 定員内の最下位のほうが上である確率が{confidence:pct}以上の場合に限り、「圏外」とします。
  screening.not_safe: 定員外の最上位より実力が上である確率が、{confidence:pct}未満です。
  screening.differ: この職種の科目のうち、2人の偏差値の差が{threshold}以上のものを最大3つ挙げています。
  screening.no_contest: 対象者の数が定員以下です。
  screening.empty: 希望者の中に、必要な科目をすべて受験して足切りを通過した人がいません。
  screening.unrated: 誤差は、上位の主成分で説明できない残りから推定します。3科目以上と欠損のない4名以上が必要で、残りが0でも推定できません。
  screening.tied: 同点は同順位です。行の並びや番号で優劣を付けることはしません。
  screening.reliable: 信頼性は、得点の分散のうち試験の誤差でない部分の割合です。{threshold}未満を低いとします。
  screening.unreliable: 信頼性は、得点の分散のうち試験の誤差でない部分の割合です。{threshold}未満を低いとします。
  screening.robust: 各重みに乱数の倍率を掛けて{draws}回試します（シード固定）。{threshold:pct}以上で顔ぶれが同じなら、安定しているとします。
  screening.sensitive: 各重みに乱数の倍率を掛けて{draws}回試します（シード固定）。{threshold:pct}以上で顔ぶれが同じなら、安定しているとします。
  screening.held: 負の重みを含む職種では、この得点に使う全科目で同等以上かつ1科目以上で上回る人より上の順位には置きません。
  screening.several: 全職種をまとめて、できるだけ多くの枠を埋め、偏差値の合計が最大になるように割り当てます。
  screening.moved: "1人を候補にするのは1職種までです。判定と順位は、割り当てる前の職種ごとのものです。"
  screening.other: 希望職種の列に、パイプラインで定義していない職種があります。
  screening.blank: 希望職種が空欄でも、選考から外すことはしません。
  screening.alpha: 全科目を受験した人の素点から求めたクロンバックのαです。{threshold}以上を良好とします。
  screening.impact: 通過率が最も高いグループの{four_fifths}倍を下回り、組の数で補正したフィッシャーの正確確率検定のp値が{alpha}未満のとき、注意を表示します。
  screening.impact_unknown: "{least}名未満のグループは表示しません。"
  screening.no_impact: 通過率が最も高いグループの{four_fifths}倍を下回り、組の数で補正したフィッシャーの正確確率検定のp値が{alpha}未満のとき、注意を表示します。
  screening.valid: 得点と評価の相関係数の95%信頼区間が、0より上にあります。
  screening.invalid: 得点と評価の相関係数の95%信頼区間が、0より下にあります。
  screening.validity_unclear: 得点と評価の相関係数の95%信頼区間が、0を含んでいます。
  screening.validity_unknown: 相関係数は{least}名以上のときに示します。
  change.roles: 職種は名前で対応づけます。
  change.shortlist: 選考案に入った人と同点で並んだ人を、IDで突き合わせています。

reason:
  clear: "{pool}名中{rank}位で、試験の誤差を考えても定員内です。"
  borderline_in: "{pool}名中{rank}位で定員内ですが、合否ラインとの差は試験の誤差の範囲内です。"
  borderline_out: "{pool}名中{rank}位で定員外ですが、合否ラインとの差は試験の誤差の範囲内です。"
  out: "{pool}名中{rank}位で、合否ラインとの差は試験の誤差では説明できない大きさです。"
  held: "{pool}名中{rank}位です。この得点に使う全科目で同等以上の人がいるため、その下に置いています。"
  unrated: "{pool}名中{rank}位です。試験の誤差は推定できていません。"
  no_contest: "{pool}名中{rank}位で、対象者は全員が定員内です。"
  below_minimum: "{subject}が{mark}点で、足切りの{minimum}点に届きません。"
  absent: "{subject}の得点がないため、順位を付けていません。"
  withdrawn: 辞退のため、順位を付けていません。
  moved_up: "上位の人が他の職種の候補となったため、繰り上げています。"
  elsewhere: "{proposed_for}の候補としたため、この職種の候補には含めていません。"
  no_marks: "どの科目の得点もないため、順位を付けていません。"
  profile: 最も高い科目は{strength}（偏差値{strength_hensachi:f1}）、最も低いのは{weakness}（{weakness_hensachi:f1}）です。

screening:
  person_decides: このレポートは試験の得点だけにもとづく提案です。採否は人が判断してください。
  intro: "応募者は{n}名、定員は合計{seats}名です。"
  funnel_note: "応募 = 欠席等 + 足切り + 圏外 + ボーダー + 有力。「有力」は次点の人より実力が上、「圏外」は定員内の最下位より下である確率が{confidence:pct}以上の人です。欠席・辞退・空欄は0点にせず、「欠席等」に数えています。"
  seats: 定員{seats}名
  weight: "{subject}×{weight}"
  by_weights: 標準化した得点に重みを付けて評価します（{weights}）。
  by_component: 主成分{component}{name:q}の得点で評価します。
  minimum: "{subject}は{mark}点未満で足切り。"
  lead: "{subject}（{who}が{marks}点上）"
  versus: "{inside} / {outside}"
  cut_line: 合否ライン
  calls: 僅差の組み合わせ
  several: 複数の職種で定員内の応募者
  proposal: "選考案の一覧"
  shortlist: 候補者と補欠
  everyone: 順位
  rest: そのほかの応募者
  other_borderline: そのほかのボーダーの応募者
  rest_elsewhere: そのほかの応募者とその理由は {file} にあります。
  cards: 候補者とボーダーのプロフィール（{total}名中{shown}名）
  card_rank: "{rank}位・偏差値{hensachi:f1}"
  cards_note: 棒と数値は偏差値、かっこ内は素点です。縦線は平均（50）を示します。
  all_roles: 全職種
  rates: "通過率（{column}）"
  at_minimum: "{role}の足切り"
  at_shortlist: "{role}の候補者選定"
  at_shortlist_overall: 全職種を通した候補者選定
  fairness_note: これらの項目は得点には使っていません。通過率は必要な科目を受験した人の中での割合で、{least}名未満のグループは表示しません。統計上の目安であり、法令への適合を示すものではありません。
  range_restriction: 評価があるのは採用された人だけで得点の幅が狭いため、相関係数は実際の予測力より低く出がちです（選抜効果）。補正後の値（ソーンダイクのケースII）は、この得点だけで採用したと仮定したものです。
  method_hensachi: 偏差値は 50 + 10 ×（得点 − 平均）÷ 標準偏差 です。平均と標準偏差（n で割る）は、その得点がある全員から求めています。
  method_estimated: 試験の誤差は、科目の得点のうち上位の主成分で説明できない部分から推定しています。
  method_declared: 試験の誤差には、指定された測定の標準誤差を使っています。
  method_rule: この誤差から、ある人が別の人より実力で上である確率を求め、{confidence:pct}以上なら「有力」または「圏外」とします。誤差が正規分布に従うことを前提にしており、応募者が少ないと精度は下がります。
  method_assignment: 選考案は1人1職種とし、できるだけ多くの枠を埋めたうえで、全職種の偏差値の合計が最大になるように決めています。
  few_marks: 「{subject}」の得点がある人が2名未満です。
  near_role: "{count}名の希望が「{name}」になっていますが、その職種はありません。「{match}」の誤りであればセルを直し、そうでなければ職種を追加してください。"
  few_scores: 職種「{role}」には、得点の異なる応募者が2名以上必要です。
  same_marks: 職種「{role}」の科目は、全員が同じ得点です。
  runs_from: "{component} は［{low:all}］から［{high:all}］へ向かう軸です"
  needs_toward: 職種「{role}」には、重視する側の科目を `toward` で指定してください。{ends}。
  not_salient: 職種「{role}」の `toward` にある「{subject}」は、この主成分との関係が弱い科目です（|r| = {r:f2}、基準は{threshold}）。{ends}。別の主成分を選ぶか、`weights` を使ってください。
  errors_lack: "`errors` には得点に使う全科目が必要です。{subjects:all} がありません。"
  one_score: 職種には `points`・`weights`・`component` のどれか1つを指定してください。
  bad_component: 「{text}」は指定できません。主成分は「ステージ名.PC1」の形で書いてください。
  stray_toward: "`toward` は `component` と一緒に指定します。"
  no_positive_weight: 重みは少なくとも1つを正の値にしてください。小さいほど良い科目は `lower_is_better` に指定します。
  reversed_minimum: 「{subject}」は小さいほど良い科目のため、基準点を設けると上位の人が外れてしまいます。
  protected_scored: 「{column}」は、主成分を通しても得点には使えません。外してください。列名がまぎらわしいだけであれば、`allow_protected` に指定します。
  audited_scored: 「{column}」は fairness または performance の列のため、主成分を通しても得点には使えません。外してください。
  many_groups: fairness の列「{column}」には{count}個のグループがあります。上限は{limit}個です。
  limits: 選考できるのは、応募者{applicants}名・{subjects}科目までです。
  far_marks: "ほかの応募者とかけ離れた得点があり、このままでは順位を左右します。{cells:lines}\n入力の誤りであれば直してください。正しい得点であれば、データセットに `checks: {range: { {subject}: [最低点, 満点] }}` のように範囲を指定してください。"
  far_mark: "{place}：{mark:long}（ほかの人は{low:long}〜{high:long}）"
  with_small: "{group}（少人数のグループを含む）"

chart:
  cut: 合否ライン付近の得点
  cut_caption: "数字は順位で、人数が多いときは抜粋です。青は有力、オレンジはボーダー、灰色は圏外です。帯が重なる2人の上下は、確率{confidence:pct}では言い切れません。"

table:
  roles: 応募から候補者までの人数
  weights: 重み
  subjects: 科目別の成績
  fairness: 公平性の確認
  validity: 入社後の評価との関係
  shortlist: 候補者
  ranking: "全員の判定と理由"
  applicants: 得点と偏差値

definition:
  weights: 職種ごとの得点で、各科目に掛ける重みです。

column:
  applicant: 応募者
  people: "人数"
  name: 氏名
  role: 職種
  roles: 希望職種の数
  seats: 定員
  applied: 応募
  absent: 欠席等
  withdrawn: うち辞退
  below_minimum: 足切り
  out: 圏外
  borderline: ボーダー
  clear: 有力
  proposed: 候補
  tied: 同点
  reserve: 補欠
  reliability: 信頼性
  error_sd: 誤差の標準偏差
  score: 得点
  rank: 順位
  status: 判定
  hensachi: 偏差値
  p_above_cut: "ラインを上回る確率"
  proposal: 選考案
  mark: 素点
  roles_within_seats: 定員内の職種数
  within_seats: 定員内の職種
  proposed_for: 選考案
  pair: 定員内 / 定員外
  p_ahead: 前者が上の確率
  differences: 差の大きい科目
  step: 段階
  passed: 通過
  rate: 通過率
  impact_ratio: 通過率の比
  reference: 比較の基準
  verdict: 見方
  r: 相関係数
  sd_ratio: 標準偏差の比（採用者÷全体）
  corrected_r: 補正後
  with_small: 少人数のグループを含む

value:
  clear: 有力
  borderline: ボーダー
  out: 圏外
  below_minimum: 足切り
  absent: 欠席等
  withdrawn: 辞退
  proposed: 候補
  tied: 同点
  reserve: 補欠
  minimum: 足切り
  shortlist: 候補者選定
  reference: 最も高い
  even: 同程度
  watch: 低い（偶然の範囲）
  unsure: "要確認"
  flagged: 明確に低い
  withheld: 少人数のため非表示
