stage:
  screening: 選考

finding:
  screening.clear_one: "{role}：{who}が有力です。次点の{who_next}より実力が上である確率は{probability:pct}です。"
  screening.level: "{role}：最後の枠を争う{who_first}と{who_second}は互角です。{who_first}の実力が上である確率は{probability:pct}にとどまるため、追加の試験をおすすめします。"
  screening.close: "{role}：最後の枠では{who_first}が{who_second}を上回っていますが、実力も上である確率は{probability:pct}にとどまります。追加の試験をおすすめします。"
  screening.not_ruled_out: "{role}：{who}も候補から外せません。{who_last}のほうが上である確率は{probabilities:pct}で、基準の{confidence:pct}に届きません。"
  screening.differ: "{who_first}と{who_second}の差が大きい科目は{subjects}です。追加の試験では、ここを確かめると効果的です。"
  screening.empty: "{role}：対象者がいません。基準点と希望職種を確認してください。"
  screening.tied: "{role}：残り{seats}枠に{count}名が同点で並んでいます。得点では決められないため、この中から特定の人を推していません。"
  screening.robust: 各科目の重みを最大{change:pct}変えた試算でも、{same:pct}の場合で定員内の顔ぶれは同じでした。
  screening.sensitive: 各科目の重みを最大{change:pct}変えた試算のうち、定員内の顔ぶれが同じだったのは{same:pct}です。入れ替わりは最大{most}名でした。最後の枠を決める前に、関係者で重みを確認してください。
  screening.held: この得点は総合力ではなくタイプを測るものです。どの科目でも同等以上の人より上位にならないよう、{count}名の順位を下げています。
  screening.several: "{count}名は、複数の職種で定員に入る順位です。選考案では1人1職種とし、空いた枠は次の順位の人に回しています。"
  screening.moved_away: "{role}：{who_away}は他の職種の候補としました。繰り上げはありません。"
  screening.moved_away_tie: "{role}：{who_away}は他の職種の候補としました。繰り上げの対象者は同点で並んでいます。"
  screening.moved: "{role}：{who_away}は他の職種の候補としたため、{who_up}を繰り上げています。"
  screening.moved_tie: "{role}：{who_away}は他の職種の候補としたため、{who_up}を繰り上げています。残りの枠には、次の順位の人が同点で並んでいます。"
  screening.other_roles: 今回の選考にない職種{roles:q}を希望した人がいます。うち{count}名は、どの職種でも順位が付いていません。表記に誤りがないか確認してください。
  screening.blank_roles: "{column:q}が空欄の{count}名は、すべての職種の対象にしています。"
  screening.alpha: "{subjects}科目の得点には一貫性があり、総合力の目安になります（クロンバックのα = {alpha:f2}）。"
  screening.alpha_low: "{subjects}科目の得点は一貫性が十分でなく（クロンバックのα = {alpha:f2}）、合計点が同じでも得意分野は人によって異なります。"
  screening.impact_unknown: "{column:q}は、{least}名以上のグループが2つに満たないため比較できません。"
  screening.valid: "{role}では、得点が高い人ほど{column:q}も高い傾向がありました（{n}名、r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。"
  screening.invalid: "{role}では、得点が高い人ほど{column:q}が低い傾向がありました（{n}名、r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。低いほど良い指標でなければ、次に使う前に得点の付け方を見直してください。"
  screening.validity_unclear: "{role}の得点で{column:q}を予測できるかどうかは、{n}名のデータでは判断できません（r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。"
  screening.validity_unknown: "{role}の得点は{column:q}と照合できません。照合には、両方の値がある人が{least}名以上いて、値にばらつきがあることが必要です（今回は{n}名）。"
  change.roles_removed: "{names:q}は、今回は選考していません。"
  change.roles_added: "{names:q}は今回から選考しています。"
  change.shortlist_same: "{role}の候補は前回と同じです。"
  change.shortlist_moved: "{role}の候補には{joined}名が加わり、{left}名が外れました。"
  change.shortlist_joined: 加わったのは{who}です。
  change.shortlist_left: 外れたのは{who}です。
  screening.overall: 応募者{n}名のうち{count}名が候補です（{roles}）。
  screening.overall_twice: 応募者{n}名のうち{count}名が候補です（重複を含めて{roles}）。
  screening.passed: "{role}：応募者{applied}名のうち{count}名が候補です（合格点{pass_mark:long}点）。"
  screening.proposed_plain: "{role}：応募者{applied}名のうち{count}名が候補です。"
  screening.proposed_some_clear: "{role}：応募者{applied}名のうち{count}名が候補です（うち有力{clear}名）。"
  screening.proposed_all_clear: "{role}：応募者{applied}名のうち{count}名が候補で、全員が有力です。"
  screening.overall_later: 前の選考を通過した{n}名のうち、{count}名が候補です（{roles}）。
  screening.overall_twice_later: 前の選考を通過した{n}名のうち、{count}名が候補です（重複を含めて{roles}）。
  screening.came_through: 前の選考を通過した{n}名は、候補の{proposed}名と、同点で並んだ{tied}名です。
  screening.passed_later: "{role}：前の選考を通過した{applied}名のうち、{count}名が候補です（合格点{pass_mark:long}点）。"
  screening.proposed_later_plain: "{role}：前の選考を通過した{applied}名のうち、{count}名が候補です。"
  screening.proposed_later_some_clear: "{role}：前の選考を通過した{applied}名のうち、{count}名が候補です（うち有力{clear}名）。"
  screening.proposed_later_all_clear: "{role}：前の選考を通過した{applied}名のうち、{count}名が候補です（全員が有力）。"
  screening.named_plain: "{role}：候補は{who}です。"
  screening.named_some_clear: "{role}：候補は{who}で、そのうち{clear}名は有力です。"
  screening.named_all_clear: "{role}：候補は{who}で、十分な差がついています。"
  screening.unfilled: "{role}：候補は{count}名で、定員{seats}名のうち{vacant}枠が空いています。条件を満たし、他の職種の候補でもない人がほかにいません。"
  screening.unfilled_pass_mark: "{role}：候補は{count}名で、定員{seats}名のうち{vacant}枠が空いています。残る対象者は合格点（{pass_mark:long}点）に達していません。"
  screening.uncontested: "{role}：対象者{count}名の全員が候補となるため、順位では絞り込めません。一人ひとりの得点を見て判断してください。"
  screening.tie_broken: "{role}：合否ラインで同点の{count}名は、{subjects:all}の成績で順位を決めました。"
  screening.look_again: "{role}：もう一度確かめたいボーダーは{count}名（候補{inside}名、それ以外{outside}名）です。"
  screening.look_bound: "{role}：試験の誤差がわからないため最大に見積もると、ボーダーは{count}名（候補{inside}名、それ以外{outside}名）です。"
  screening.near_miss: "{role}：{who}は合否ラインを超える水準ですが、1科目の得点がないか、基準点にわずかに届かないために外れています。得点を確認してください。"
  screening.error_known: "{role}の得点の信頼性は{reliability:f2}です（誤差がなければ1）。"
  screening.error_large: "{role}の得点の信頼性は{reliability:f2}と低く、応募者間の得点差には誤差が多く含まれます。設問や評価者を増やすと改善します。"
  screening.error_bound: "{subjects:q}は誤差の大きさがわからないため、最大に見積もりました。他の科目と共通しない部分は、その科目ならではの実力も含めて誤差とみなしています。得点の信頼性は少なくとも{reliability:f2}で、有力な人は実際にはもっと多い可能性があります。"
  screening.error_bound_wide: "{subjects:q}には他の科目と共通しない部分が多く、それが独自の実力か誤差かは、得点だけではわかりません。ボーダーが多いのはそのためで、得点の信頼性は{reliability:f2}以上としか言えません。"
  screening.error_unknown: "{role}：{subjects:q}の誤差の大きさはこのデータからはわからないため、順位だけを示し、有力・圏外の判定はしていません。"
  screening.raw_totals_differ: "{role}：同じ重みで素点を合計すると、候補が入れ替わります。{changes:sentences}"
  screening.raw_totals_same: 同じ重みで素点を合計しても、{role}の候補は同じです。
  screening.unadjusted_differ: "{role}：評価者の甘辛を補正した結果、候補が入れ替わりました。{changes:sentences}"
  screening.unadjusted_same: "{role}：評価者の甘辛を補正してもしなくても、候補は同じです。"
  screening.panels: "{column:q}は、共通の応募者がいない{panels}組が別々に採点しており、組による甘辛の差は補正できないまま順位に入っています。{means:sentences}"
  screening.total: "{total:q}は{parts:q}から計算した値のため、別の科目としては数えていません。"
  screening.total_twice: "{total:q}は{parts:q}から計算した値です。{roles}の得点には両方が入っているため、同じ科目が二重に数えられています。"
  screening.rates_flagged: "{where}では、{column}によって通過率に差があります（p {p:is}）。{high}、{low}です。この基準が職務に必要か見直してください。"
  screening.rates_stark: "{where}では、{column}によって通過率に大きな開きがあります。{high}、{low}です。人数が少なく断定はできませんが（p {p:is}）、確認してください。"
  screening.rates_lower: "{where}では、{column}によって通過率に小さな差があります（p {p:is}）。{high}、{low}です。"
  screening.rates_watch: "{column}で分けると、{where}を通過したのは{high}、{low}です。この人数では、差があるとは言い切れません。"
  screening.rates_few: "{where}を通過したのは、{high}、{low}です。通過者が少ないため、{column}による差の有無は判断できません。"
  screening.rates_even: "{where}では、{column}による通過率の目立った差はありません。{high}、{low}です。"
  screening.scores_differ: "{scored}の得点には、{column}による差があります（p {p:is}）。{low}は{high}より偏差値が平均{gap:f1}低く、最大の要因は{subject:q}です。"
  screening.scores_alike: "平均点には、{column}によるはっきりした差は見られません。"
  screening.rates_flagged_because: "{where}では、{column}によって通過率に差があります（p {p:is}）。{high}、{low}です。この基準が職務に必要か見直してください。{cause}"
  screening.rates_stark_because: "{where}では、{column}によって通過率に大きな開きがあります。{high}、{low}です。人数が少なく断定はできませんが（p {p:is}）、確認してください。{cause}"
  screening.rates_lower_because: "{where}では、{column}によって通過率に小さな差があります（p {p:is}）。{high}、{low}です。{cause}"

rule:
  screening.clear: 候補のうち、試験の誤差を考えても次点の人より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.level: 他の職種の候補を除いたうえで、最後の枠の人が次の人より上である確率が、{level:pct}未満です。
  screening.close: 他の職種の候補を除いたうえで、最後の枠の人が次の人より上である確率が、{level:pct}以上{confidence:pct}未満です。
  screening.not_ruled: 定員内の最下位のほうが上である確率が{confidence:pct}以上の場合に限り、「圏外」とします。
  screening.differ: この職種の科目のうち、2人の偏差値の差が{threshold}以上のものを最大3つ挙げています。
  screening.empty: 希望者の中に、必要な科目をすべて受験して基準点を満たした人がいません。
  screening.tied: 同点は同順位です。行の並びや番号で優劣を付けることはしません。職種に `tie_break` を指定すると、別の項目で順位を決められます。
  screening.robust: 各重みに乱数の倍率を掛けて{draws}回試します（シード固定）。{threshold:pct}以上で顔ぶれが同じなら、安定しているとします。
  screening.sensitive: 各重みに乱数の倍率を掛けて{draws}回試します（シード固定）。{threshold:pct}以上で顔ぶれが同じなら、安定しているとします。
  screening.held: 負の重みを含む職種では、この得点に使う全科目で同等以上かつ1科目以上で上回る人より上の順位には置きません。
  screening.several: 全職種をまとめて、できるだけ多くの枠を埋め、偏差値の合計が最大になるように割り当てます。
  screening.moved: 1人を候補にするのは1職種までです。順位は職種ごとのもので、他の職種の候補も含めて数えています。
  screening.other: 希望職種の列に、パイプラインで定義していない職種があります。
  screening.blank: 希望職種が空欄でも、選考から外すことはしません。
  screening.alpha: 全科目を受験した人の素点から求めたクロンバックのαです。{threshold}以上を良好とします。
  screening.impact_unknown: "{least}名未満のグループは表示しません。"
  screening.valid: 得点と評価の相関係数の95%信頼区間が、0より上にあります。
  screening.invalid: 得点と評価の相関係数の95%信頼区間が、0より下にあります。
  screening.validity_unclear: 得点と評価の相関係数の95%信頼区間が、0を含んでいます。
  screening.validity_unknown: 相関係数は{least}名以上のときに示します。
  change.roles: 職種は名前で対応づけます。
  change.shortlist: 選考案に入った人と同点で並んだ人を、IDで突き合わせています。
  screening.proposed: 候補は順位どおりです。そのうち、試験の誤差を考えても合否ラインを上回る確率が{confidence:pct}以上の人を「有力」とします。
  screening.named: 候補は順位どおりです。そのうち、試験の誤差を考えても合否ラインを上回る確率が{confidence:pct}以上の人を「有力」とします。
  screening.overall: 実人数です。同点で並んでいる人と補欠は含みません。
  screening.came_through: 前の選考で決まらなかった同点は、この選考で決めます。補欠は対象に含みません。
  screening.passed: 必要な科目の得点がそろい、基準点を満たし、合計点が{pass_mark:long}点以上の人を全員候補とします。
  screening.unfilled: 候補になるのは、必要な科目の得点がそろい、基準点と合格点を満たし、他の職種の候補でない人だけです。
  screening.uncontested: 条件を満たし、他の職種の候補でない人の数が、定員と同じです。
  screening.tie_broken: 同点の場合は、指定された項目を順に比べます。空欄の人は最後になります。
  screening.look: 他の職種の候補を除いたうえで、合否ラインとの上下が確率{confidence:pct}以上で言えれば「有力」か「圏外」とします。それ以外の人と補欠が「ボーダー」です。
  screening.near: 得点のない1科目を他の科目から予測して補った場合か、基準点への不足が1科目だけで標準偏差の3分の1または基準点の{share:pct}以内の場合です。他の職種の候補は除きます。
  screening.error: 信頼性は、得点の分散のうち誤差でない部分の割合です。{threshold}未満を低いとします。
  screening.error_unknown: 信頼性の指定がないときは、科目どうしで共通しない部分から誤差の上限を求めます。それには3科目以上と、欠損のない4名以上が必要です。
  screening.raw_totals: 標準化した得点の代わりに素点に重みを掛けて比べます。他の職種の候補は動かしません。
  screening.unadjusted: 評価者の点を単純に平均した場合の選考案を作り、比べています。
  screening.panels: 甘辛は、同じ応募者を採点した評価者の間でしか比べられません。各組の応募者の実力が同程度なら、`adjust` と `within` で組の差をそろえられます。
  screening.total: 他の科目を合計した列には新しい情報がないため、誤差、α、得意・不得意の計算から除いています。
  screening.rates: 通過率が最も高いグループ（少人数で差が隠れる場合は、より大きいグループ）と、組の数で補正したフィッシャーの正確確率検定で比べます。その{four_fifths}倍未満を大きな差、p値が{alpha}未満を偶然でない差とします。大きな差は、通過者が0名かp値が{stark}未満の場合にも注意を表示します。見込まれる通過者が{expected}名未満なら判断しません。
  screening.scores: 平均偏差値が最も高いグループ（少人数で差が隠れる場合は、より大きいグループ）と、組と職種の数で補正したウェルチの検定で比べます。p値が{alpha}未満を偶然でない差、{visible}以上の開きを大きな差とします。

why:
  place: "{pool}名中{rank}位です。"
  place_total: 合計{score}点で、{pool}名中{rank}位です。
  withdrawn: 辞退のため、順位を付けていません。
  no_marks: どの科目の得点もないため、順位を付けていません。
  absent: "{subject}の得点がないため、順位を付けていません。"
  below_minimum: "{subject}が{mark:long}点で、基準点の{minimum:long}点に届きません。"
  elsewhere: "{proposed_for}の候補としたため、この職種の候補には含めていません。"
  no_contest: 対象者が定員以下のため、候補としています。
  tied: 最後の枠に同点で並んでいます。
  proposed_clear: 十分な差をつけて候補に入っています。
  proposed_open: 候補に入っていますが、確実と言えるほどの差ではありません。
  proposed: 候補に入っています。
  passed_clear: 合格点の{pass_mark:long}点を十分に上回っています。
  passed_open: 合格点の{pass_mark:long}点に達していますが、確実と言えるほどの差ではありません。
  passed: 合格点の{pass_mark:long}点に達しています。
  reserve_open: 補欠で、候補との差は決定的ではありません。
  reserve: 欠員が出た場合の補欠です。
  short_open: 合格点の{pass_mark:long}点に届きませんが、その差は決定的ではありません。
  short: 合格点の{pass_mark:long}点に届きません。
  missed_open: 候補には入っていませんが、その差は決定的ではありません。
  missed_out: 合否ラインをはっきり下回っています。
  missed: 候補には入っていません。
  moved_up: 上位の人が他の職種の候補となったため、繰り上げています。
  near_blank: 他の科目から見ると、合否ラインを超える水準です。
  near_minimum: 不足はわずかで、総合では合否ラインを超える水準です。
  has_seat: "{proposed_for}の候補です。"
  tie_broken: 合否ラインでの同点は、所定の項目で順位を決めています。
  tied_elsewhere: 他の職種で、最後の枠に同点で並んでいます。
  held: この得点に使う全科目で同等以上の人がいるため、その下に置いています。
  profile: 最も高い科目は{strength}（偏差値{strength_hensachi:f1}）、最も低いのは{weakness}（{weakness_hensachi:f1}）です。

screening:
  person_decides: このレポートは試験の得点だけに基づく提案です。採否は人が判断してください。
  intro: 応募者は{n}名、定員は{seats}名です。
  seats: 定員{seats}名
  weight: "{subject}×{weight:long}"
  by_weights: 標準化した得点に重みを付けて評価します（{weights:all}）。
  by_component: 主成分{component}{name:q}の得点で評価します。
  minimum: "{subject}の基準点は{mark:long}点です。"
  lead: "{subject}（{who}が{marks}点上）"
  higher: "{subject}が{marks}点高い"
  lower: "{subject}が{marks}点低い"
  cut_line: 合否ライン
  proposal: 選考案の一覧
  shortlist: 候補と補欠
  everyone: 順位
  rest: そのほかの応募者
  cards: 候補とボーダーのプロフィール（{total}名中{shown}名）
  card_rank: "{rank}位・偏差値{hensachi:f1}"
  cards_note: 棒と数値は偏差値、かっこ内は素点です。縦線は平均（50）を示します。
  all_roles: 全職種
  rates: 通過率（{column}）
  at_minimum: "{role}の基準点"
  at_shortlist: "{role}の選考"
  at_shortlist_overall: 選考全体
  fairness_note: これらの項目は得点には使っていません。通過率は、必要な科目を受験した人の中での割合です。{least}名未満のグループは表示しません。統計上の目安であり、法令への適合を示すものではありません。
  fairness_ties: 同点で並んでいる人は通過に含めていません。同点の扱いを決めると、通過率は変わります。
  range_restriction: 評価があるのは採用された人だけで得点の幅が狭いため、相関係数は実際の予測力より低く出がちです（選抜効果）。補正後の値（ソーンダイクのケースII）は、この得点だけで採用したと仮定したものです。
  method_hensachi: 偏差値は 50 + 10 ×（得点 − 平均）÷ 標準偏差 です。平均と標準偏差（n で割る）は、その得点がある全員から求めています。
  method_rule: この誤差から、ある人が別の人より実力で上である確率を求め、{confidence:pct}以上なら「有力」または「圏外」とします。誤差が正規分布に従うことを前提にしており、応募者が少ないと精度は下がります。
  method_assignment: 選考案は1人1職種とし、できるだけ多くの枠を埋めたうえで、全職種の偏差値の合計が最大になるように決めています。
  few_marks: 「{subject}」の得点がある人が2名未満です。
  near_role: "{count}名の希望が「{name}」になっていますが、その職種はありません。「{match}」の誤りでしょうか。"
  misspelt: 誤りなので、セルを「{match}」に直す
  another_role: 別の職種なので、`roles` に追加する
  no_assignment: 職種間の割り当てを計算できませんでした（{reason}）。職種ごとに別のステージで選考してください。
  entered_twice: 得点がすべて同じで、IDも大文字と小文字、先頭の0、末尾の.0しか違わない行があります。同じ人が2枠を占めるおそれがあります。
  one_person: 同じ人なので、余分な行をファイルから削除する
  two_people: 別の人である
  few_scores: 職種「{role}」には、得点の異なる応募者が2名以上必要です。
  electives: 職種「{role}」の科目をすべて受けた応募者がいません。{advice}
  same_marks: 職種「{role}」の科目は、全員が同じ得点です。
  runs_from: "{component} は［{low:all}］から［{high:all}］へ向かう軸です"
  needs_toward: 職種「{role}」の主成分は対比の軸ですが、どちら側を重視するかが指定されていません。{ends}。
  not_salient: 職種「{role}」で重視するとした「{subject}」は、この主成分との関係が弱い科目です（|r| = {r:f2}、基準は{threshold}）。{ends}。
  this_end: "{subjects:q}の側を重視する"
  other_score: どちらでもないので、別の主成分を選ぶか `weights` を使う
  one_score: 職種には `points`・`weights`・`component` のどれか1つを指定してください。
  bad_component: 「{text}」は指定できません。主成分は「ステージ名.PC1」の形で書いてください。
  stray_toward: "`toward` は `component` と一緒に指定します。"
  no_positive_weight: 重みは少なくとも1つを正の値にしてください。小さいほど良い科目は `lower_is_better` に指定します。
  reversed_minimum: 「{subject}」は小さいほど良い科目のため、基準点を設けると上位の人が外れてしまいます。
  protected_scored: 「{column}」は、主成分を通しても得点には使えません。外してください。列名がまぎらわしいだけであれば、`allow_protected` に指定します。
  audited_scored: 「{column}」は fairness または performance の列のため、主成分を通しても得点には使えません。外してください。
  many_groups: fairness の列「{column}」には{count}個のグループがあります。上限は{limit}個です。
  limits: 選考できるのは、応募者{applicants}名・{subjects}科目までです。
  with_small: "{group}（少人数のグループを含む）"
  intro_no_seats: 応募者は{n}名です。
  later_round: 前の選考で候補となった人と同点で並んだ人が対象で、偏差値もこの中で求めています。
  applicants: 応募者
  survivors: 前の選考の通過者
  of_them_clear: うち有力
  and_tied: ほかに同点{count}名
  counts_note: 判定は1人に1つです。「有力」は、実力が合否ラインを上回る確率が{confidence:pct}以上の候補です。「圏外」は下回る確率が同じ基準以上の人、「ボーダー」はそれ以外の人と補欠です。
  counts_unknown: 誤差がわからない職種では、順位の付いた対象者をすべて「ボーダー」に数えています。
  counts_bound: 誤差がわからない科目は最大に見積もっているため、ボーダーは多めになります。
  pass_mark: 合格点{mark:long}点
  with_pass_mark: 合格点は{mark:long}点です。
  by_points: "{weights:all}の合計点で順位を付けています。"
  by_tie_break: 同点の場合は{subjects:all}{subjects|で|の順に}比べます。
  worth: "{subject}で{worth:f2}"
  worths: 素点1点の重みは、偏差値にして{worths:all}です。
  more_people: "{who:all}ほか{count}名"
  second_look: もう一度確かめたい応募者（{count}名）
  second_look_note: 合否ラインに近いボーダーの人と、1科目の欠席や基準点のわずかな不足で外れた人です。
  behind: 順位の確かさ
  some_listed: "{total}名のうち{shown}名を載せています。全員分は {file} にあります。"
  card_total: "{rank}位・合計{total}点"
  chart_colours: 青は有力、オレンジはボーダー、灰色は圏外です。
  chart_bands: 横線は試験の誤差の幅で、合否ラインにかかる人がボーダーです。
  chart_bands_bound: 横線は最大に見積もった誤差の幅で、合否ラインにかかる人がボーダーです。
  chart_reserves: 補欠は、横線の位置によらずボーダーです。
  chart_held: 横線のない人は、どの科目でも同等以上の人がいるため、得点より下の順位です。
  raw_totals: 素点の合計で選ぶと変わる人
  raw_totals_only_now: "{who}が外れます。"
  raw_totals_only_then: "{who}が入ります。"
  raw_totals_tied: "{who}は最後の枠に同点で並びます。"
  unadjusted: 甘辛の補正で結果が変わった人
  unadjusted_only_now: "{who}が入りました。"
  unadjusted_only_then: "{who}が外れました。"
  unadjusted_tied: "{who}は最後の枠に同点で並びました。"
  raters: 評価者の甘辛
  raters_by_part: 評価項目ごとの甘辛
  raters_of: "{column}の評価者"
  raters_apart: "{column:q}は複数の評価者が採点した人が少なく、甘辛と実力を区別できないため、評価者どうしの比較による補正はしていません。"
  panel_means: 組ごとの平均点には、{low:f1}点から{high:f1}点までの開きがあります。
  harshness_note: 「辛さ」は、同じ人に他の評価者より何点低く付けるかを示します。この値をその評価者の点に足して補正します。
  gaps: 平均偏差値（{column}）
  share: "{group:q}が{n}名中{passed}名（{rate:pct}）"
  group_of: "{group:q}の{n}名"
  fairness_review: 確認が必要な差あり
  fairness_slight: 小さな差あり
  fairness_unsure: 少数で判断できず
  fairness_even: 目立った差なし
  method_error: 誤差の見積もりは判定にだけ使い、順位には影響しません。各科目の誤差は、指定された誤差や信頼性、評価者の一致度、設問どうしの一致度から求めます。どれもなければ、他の科目と共通しない部分をすべて誤差とみなします（誤差の上限）。
  method_declare: テストの提供元や再テストから信頼性がわかる場合は、0.8をその値に置き換えて、ステージに次の行を加えてください。
  scoring_note: 「1点の重み」はその職種の偏差値に換算した値、誤差は各科目の素点での値です。
  no_points: "`points` は、少なくとも1科目を0以外にしてください。"
  stray_pass_mark: "`pass_mark` は素点の合計に対する合格点のため、`points` と一緒に指定します。"
  no_cut: 職種には `seats` か、`points` と `pass_mark` の組み合わせが必要です。
  stray_reserves: "`reserves` は `seats` と一緒に指定します。"
  not_a_round: "`from` には前の選考を指定します。「{name}」は screening のステージではありません。"
  few_survivors: 「{name}」を通過したのは{count}名です。次の選考には2名以上が必要です。
  cause_minimum: 差は主に{subject:q}の基準点で生じています。
  cause_score: 得点差の最大の要因は{subject:q}です。
  of_role: "{name:q}{count}名"
  chart_proposed: 青は候補、オレンジは同点、灰色は候補外です。
  chart_untied: 青は候補、灰色は候補外です。
  counts_absent: 欠席・辞退・空欄は0点にせず、「欠席等」に数えています。
  these: 選考案の候補は{count}名です。
  these_clear: 候補{count}名のうち{clear}名は、試験の誤差を考えても有力です。
  these_tied: ほかに{count}名が同点で並んでいます。

chart:
  cut: "{role}：合否ライン付近の得点"
  cut_caption: 数字は順位で、人数が多いときは抜粋です。

table:
  roles: 応募から候補までの人数
  weights: 重み
  subjects: 科目別の成績
  fairness: 公平性の確認
  validity: 入社後の評価との関係
  shortlist: 候補
  ranking: 全員の判定と理由
  applicants: 得点と偏差値
  scoring: 1点の重みと誤差
  score_gaps: グループ別の平均偏差値

definition:
  weights: 職種ごとの得点で、各科目に掛ける重みです。

column:
  applicant: 応募者
  people: 人数
  name: 氏名
  role: 職種
  roles: 希望職種の数
  seats: 定員
  applied: 応募
  absent: 欠席等
  withdrawn: うち辞退
  below_minimum: 基準点未満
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
  p_above_cut: ラインを上回る確率
  proposal: 選考案
  mark: 素点
  roles_within_seats: 定員に入る順位の職種数
  across: 比べる相手
  p_ahead: 相手より上の確率
  look_at: 確かめたい点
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
  elsewhere: 他職種の候補
  pass_mark: 合格点
  total: 合計点
  weakness: 最も低い科目
  subject: 科目
  mark_worth: 1点の重み
  error_source: 誤差の根拠
  error_basis: 誤差の扱い
  effect: 結果
  other_rank: その場合の順位
  rater: 評価者
  marked: 採点した人数
  harshness: 辛さ
  panel: 組
  mean_hensachi: 平均偏差値
  gap: 差
  subject_gap: その科目による差

value:
  clear: 有力
  borderline: ボーダー
  out: 圏外
  below_minimum: 基準点未満
  absent: 欠席等
  withdrawn: 辞退
  proposed: 候補
  tied: 同点
  reserve: 補欠
  minimum: 基準点
  shortlist: 候補の選定
  reference: 最も高い
  even: 同程度
  watch: 低い（断定できず）
  flagged: 明確に低い
  withheld: 少人数のため非表示
  elsewhere: 他職種の候補
  not_proposed: 候補外
  proposed_clear: 候補（有力）
  proposed_borderline: 候補（ボーダー）
  top_mean: 最も高い
  lower: わずかに低い
  few: 少数で判断できず
  known: 既知
  bound: 上限で見積もり
  unknown: 不明
  from_errors: 指定された誤差
  from_reliability: 指定された信頼性
  from_raters: 評価者の一致度
  from_items: 設問の一致度（α）
  from_unshared: 上限の見積もり
  raw_totals_in: 素点の合計では外れる
  raw_totals_out: 素点の合計では入る
  raw_totals_tied: 素点の合計では同点
  unadjusted_in: 補正で入った
  unadjusted_out: 補正で外れた
  unadjusted_tied: 補正で同点になった
