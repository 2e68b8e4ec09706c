stage:
  screening: 選考

finding:
  screening.clear_one: "{role}：{who}が有力です。次点の{who_next}より実力が上である確率は{probability:pct}です。"
  screening.level: "{role}：最後の枠を争う{who_first}と{who_second}は互角です。{who_first}の実力が上である確率は{probability:pct}にとどまるため、追加の試験をおすすめします。"
  screening.close: "{role}：最後の枠では{who_first}が{who_second}を上回っていますが、実力も上である確率は{probability:pct}にとどまります。追加の試験をおすすめします。"
  screening.differ: "{who_first}と{who_second}の差が大きい科目は{subjects}です。追加の試験では、ここを確かめると効果的です。"
  screening.empty: "{role}：順位を付けられる人がいません。基準点と対象者の指定を確認してください。"
  screening.tied: "{role}：残り{seats}枠に{count}名が同点で並んでいます。得点では決められないため、この中から特定の人を推していません。"
  screening.several: "{count}名は、複数の職種で定員に入る順位です。選考案では1人1職種とし、空いた枠は次の順位の人に回しています。"
  screening.other_roles: 今回の選考にない職種{roles:q}を希望した人がいます。うち{count}名は、どの職種でも順位が付いていません。表記に誤りがないか確認してください。
  screening.blank_roles: "{column:q}が空欄の{count}名は、すべての職種の対象にしています。"
  screening.alpha: "{subjects}科目の得点には一貫性があり、総合力の目安になります（クロンバックのα = {alpha:f2}）。"
  screening.alpha_low: "{subjects}科目の得点は一貫性が十分でなく（クロンバックのα = {alpha:f2}）、合計点が同じでも得意分野は人によって異なります。"
  screening.impact_unknown: "{column:q}は、{least}名以上のグループが2つに満たないため比較できません。"
  screening.valid: "{role}：得点が高い人ほど{column:q}も良い傾向がありました（{n}名、r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。"
  screening.invalid: "{role}：得点が高い人ほど{column:q}が悪い傾向がありました（{n}名、r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。得点の付け方を見直してください。小さいほど良い指標であれば、列に `better: lower` を指定します。"
  screening.validity_unclear: "{role}：得点で{column:q}を予測できるかどうかは、{n}名のデータでは判断できません（r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。"
  screening.validity_unknown: "{role}：得点を{column:q}と照合できません。照合には、両方の値がある人が{least}名以上いて、値にばらつきがあることが必要です（今回は{n}名）。"
  change.roles_removed: "{names:q}は、今回は選考していません。"
  change.roles_added: "{names:q}は今回から選考しています。"
  change.shortlist_same: "{role}の候補は前回と同じです。"
  change.shortlist_moved: "{role}の候補には{joined}名が加わり、{left}名が外れました。"
  change.shortlist_grew: "{role}の候補に{joined}名が加わりました。"
  change.shortlist_shrank: "{role}の候補から{left}名が外れました。"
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
  screening.error_known: "{role}の得点の信頼性は{reliability:f2}です（誤差がなければ1）。"
  screening.error_large: "{role}の得点の信頼性は{reliability:f2}と低く、得点差には誤差が多く含まれます。設問や評価者を増やすと改善します。"
  screening.error_bound: "{subjects:q}は誤差の大きさがわからないため、最大に見積もりました。他の科目と共通しない部分は、その科目ならではの実力も含めて誤差とみなしています。得点の信頼性は少なくとも{reliability:f2}で、有力な人は実際にはもっと多い可能性があります。"
  screening.error_bound_wide: "{subjects:q}には他の科目と共通しない部分が多く、それが独自の実力か誤差かは、得点だけではわかりません。得点の信頼性は{reliability:f2}以上としか言えないため、確実と言える順位は限られます。"
  screening.error_unknown: "{role}：{subjects:q}の誤差の大きさはこのデータからはわからないため、順位だけを示し、有力・圏外の判定はしていません。"
  screening.unadjusted_differ: "{role}：評価者の甘辛を補正した結果、候補が入れ替わりました。{changes:sentences}"
  screening.unadjusted_same: "{role}：評価者の甘辛を補正してもしなくても、候補は同じです。"
  screening.electives: "{column:q}の平均点は、{easier:q}が{high:f1}、{harder:q}が{low:f1}と差があり、そのまま順位に入っています。難易度の差であれば、得点を調整してください。"
  screening.panels: "{column:q}は、共通の応募者がいない{panels}組が別々に採点しており、組による甘辛の差は補正できないまま順位に入っています。{means:sentences}"
  screening.total: "{total:q}は{parts:q}から計算した値のため、別の科目としては数えていません。"
  screening.total_twice: "{total:q}は{parts:q}から計算した値です。{roles}の得点には両方が入っているため、同じ科目が二重に数えられています。"
  screening.rates_flagged: "{where}では、{column}によって通過率に差があります（p {p:is}）。{high}、{low}です。この基準が職務に必要か見直してください。"
  screening.rates_stark: "{where}では、{column}によって通過率に大きな開きがあります。{high}、{low}です。人数が少なく断定はできませんが（p {p:is}）、確認してください。"
  screening.rates_lower: "{where}では、{column}によって通過率に小さな差があります（p {p:is}）。{high}、{low}です。"
  screening.rates_watch: "{column}で分けると、{where}を通過したのは{high}、{low}です。この人数では、差があるとは言い切れません。"
  screening.rates_few: "{where}を通過したのは、{high}、{low}です。この人数では、{column}による差の有無は判断できません。"
  screening.rates_even: "{where}では、{column}による通過率の目立った差はありません。{high}、{low}です。"
  screening.scores_differ: "{scored}の得点には、{column}による差があります（p {p:is}）。{low}は{high}より偏差値が平均{gap:f1}低く、最大の要因は{subject:q}です。"
  screening.scores_alike: "平均点には、{column}によるはっきりした差は見られません。"
  screening.scores_few: "平均点に{column}による差があるかどうかは、この人数では判断できません。"
  screening.rates_flagged_because: "{where}では、{column}によって通過率に差があります（p {p:is}）。{high}、{low}です。この基準が職務に必要か見直してください。{cause}"
  screening.rates_stark_because: "{where}では、{column}によって通過率に大きな開きがあります。{high}、{low}です。人数が少なく断定はできませんが（p {p:is}）、確認してください。{cause}"
  screening.rates_lower_because: "{where}では、{column}によって通過率に小さな差があります（p {p:is}）。{high}、{low}です。{cause}"
  screening.check_marks: "{who}の得点を確認してください。合否ラインを超える水準ですが、1科目の得点がないか、基準点にわずかに届かないために外れています。"
  screening.results_total: "{role}：{count}名に順位を付けました。合計点の平均は{mean:f1}点で、中ほどの半数は{low:long}点から{high:long}点の間にいます。"
  screening.results: "{role}：{count}名に順位を付けました。中ほどの半数は、偏差値{low:f1}から{high:f1}の間にいます。"
  screening.firm: "{role}：どの科目の配点を半分や2倍にしても、候補から外れる人はいません。"
  screening.firm_partly: "{role}：候補{count}名のうち{steady}名は、どの科目の配点を半分や2倍にしても候補に残ります。1つの変更で外れるのは、最大{most}名です。"
  screening.firm_nobody: "{role}：候補は配点しだいで変わります。科目の配点を半分や2倍にした試算のすべてで残る人はいません。"
  screening.firm_pass_mark: "{role}：合格点を{pass_mark:long}点のまま1科目の配点を半分や2倍にすると、候補は現在の{count}名に対して{fewest}〜{most}名になります。配点を変えるときは、合格点も見直してください。"
  screening.firm_untried: "{role}：職種・定員・科目が多く時間がかかるため、定員や配点を変えた試算は省きました。必要な場合は、設定を変えて実行し直してください。"
  screening.rates_cancel: "{where}の通過率が{column}で分けても近い値なのは、職種ごとの逆向きの差が打ち消し合っているためです。{gaps:sentences}この人数では、差があるとは言い切れません。"
  screening.rates_mask: "{where}の通過率は{column}で分けても近い値ですが、職種別には開きがあります。{gaps:sentences}この人数では、差があるとは言い切れません。"
  screening.predictors: "{role}：{told:sentences}"
  screening.predictors_none: "{role}：{n}名のデータでは、{column:q}の予測に単独ではっきり効いている科目は見つかりません。"
  screening.points_better: "{role}：来年の配点には「{weights:all}」をおすすめします。{column:q}の良さとの相関は、応募者全体に換算して、現在の{present_r:f2}から{held_out_r:f2}に上がる見込みです（配点の計算に使っていない人で検証）。"
  screening.points_kept: "{role}：現在の配点より良いと言える配点は見つかりません。{column:q}の良さとの相関は、応募者全体に換算して、現在の配点で{present_r:f2}、データから求めた配点で{held_out_r:f2}です。"
  screening.points_unknown: "{role}：配点を見直すには、全科目の得点と{column:q}がそろい、値にばらつきのある{least}名以上のデータが必要です（今回は{n}名）。"
  screening.points_rate_flagged: "{role}：新しい配点では、{group:q}の通過率が{rate:pct}から{new_rate:pct}になり、他のグループより明確に低くなります。採用する前に確認してください。"
  screening.points_rate_falls: "{role}：{column}で分けると、新しい配点で通過率が最も下がるのは{group:q}で、{rate:pct}から{new_rate:pct}になります。"
  screening.points_rate_same: "{role}：{column}で分けると、新しい配点で通過率が下がるグループはありません。"
  screening.tied_on: "{role}：残り{seats}枠に{count}名が同点で並んだため、全員を次の選考に進めています。"
  screening.check_marks_blank: "{who}の得点を確認してください。合否ラインを超える水準ですが、1科目の得点がないために外れています。"
  screening.check_marks_minimum: "{who}の得点を確認してください。合否ラインを超える水準ですが、基準点にわずかに届かないために外れています。"
  screening.unmarked: "{who}は前の選考を通過しましたが、この選考の得点がそろわないため、順位を付けていません。入力漏れがないか確認してください。"

rule:
  screening.clear: 候補のうち、試験の誤差を考えても次点の人より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.level: 他の職種の候補を除いたうえで、最後の枠の人が次の人より上である確率が、{level:pct}未満です。
  screening.close: 他の職種の候補を除いたうえで、最後の枠の人が次の人より上である確率が、{level:pct}以上{confidence:pct}未満です。
  screening.differ: この職種の科目のうち、2人の偏差値の差が{threshold}以上のものを最大3つ挙げています。
  screening.empty: 対象者の中に、必要な科目をすべて受験して基準点を満たした人がいません。
  screening.tied: 同点は同順位です。行の並びや番号で優劣を付けることはしません。職種に `tie_break` を指定すると、別の項目で順位を決められます。
  screening.several: 全職種をまとめて、できるだけ多くの枠を埋め、偏差値の合計が最大になるように割り当てます。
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
  screening.error: 信頼性は、得点の分散のうち誤差でない部分の割合です。{threshold}未満を低いとします。
  screening.error_unknown: 信頼性の指定がないときは、科目どうしで共通しない部分から誤差の上限を求めます。それには3科目以上と、欠損のない4名以上が必要です。
  screening.unadjusted: 評価者の点を単純に平均した場合の選考案を作り、比べています。
  screening.electives: 科目間の平均点の差が、標準偏差の{gap}倍と標準誤差の{t}倍をともに超えています。列に `adjust` を指定すると調整できます。
  screening.panels: 甘辛は、同じ応募者を採点した評価者の間でしか比べられません。各組の応募者の実力が同程度なら、`adjust` と `within` で組の差をそろえられます。
  screening.total: 他の科目を合計した列には新しい情報がないため、誤差、α、得意・不得意の計算から除いています。
  screening.rates: 通過率が最も高いグループ（少人数で差が隠れる場合は、より大きいグループ）と、組の数で補正したフィッシャーの正確確率検定で比べます。その{four_fifths}倍未満を大きな差、p値が{alpha}未満を偶然でない差とします。大きな差は、通過者が0名かp値が{stark}未満の場合にも注意を表示します。「差はない」とするのは、大きな差を否定できるだけの人数がある場合に限ります。見込まれる通過者が{expected}名未満なら判断しません。
  screening.scores: 平均偏差値が最も高いグループ（少人数で差が隠れる場合は、より大きいグループ）と、比較の回数で補正したウェルチの検定で比べます。p値が{alpha}未満を偶然でない差、{visible}以上の開きを大きな差とします。
  screening.check_marks: 得点のない1科目を他の科目から予測して補った場合か、基準点への不足が1科目だけで標準偏差の3分の1または基準点の{share:pct}以内の場合です。他の職種の候補は除きます。
  screening.results: 必要な科目の得点がそろい、基準点があればそれを満たす人に順位を付けます。同点は、比べる項目の指定がなければ同順位です。
  screening.firm: 科目の配点（重み）を1つずつ半分と2倍にして、選考案全体を作り直します。他の職種の条件は変えません。
  screening.predictors: "評価をその職種の科目に回帰し、係数の95%信頼区間が0より上にある科目を「予測に役立つ」とします。小さいほど良い評価には、列に `better: lower` を指定してください。"
  screening.points: 重みは回帰で求め、負にはせず、現在の配点に近づけています。相関はどちらも応募者全体での値に補正し、新しい配点は交差検証で確かめます。相関が{gain}以上高く、現在の合計点と比べるF検定のp値が{alpha}未満のときに変更をすすめます（今回は p {p:is}）。
  screening.points_unknown: 10名に科目数を足した人数が必要です。
  screening.points_rate: 新しい配点があるすべての職種でそれを使い、今回の応募者を選考し直した結果です。
  screening.unmarked: 辞退しておらず、対象のどの職種でも必要な得点がそろっていない人です。

why:
  place: 偏差値{hensachi:f1}で、{pool}名中{rank}位です。
  place_total: 合計{score}点で、{pool}名中{rank}位です。
  withdrawn: 辞退のため、順位を付けていません。
  no_marks: どの科目の得点もないため、順位を付けていません。
  absent: "{subject}の得点がないため、順位を付けていません。"
  below_minimum: "{subject}が{mark:long}点で、基準点の{minimum:long}点に届きません。"
  elsewhere: "{proposed_for}の候補としています。"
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
  moved_up: 上位の人が他の職種に回り、繰り上がりました。
  near_blank: 他の科目から見ると、合否ラインを超える水準です。
  near_minimum: 不足はわずかで、総合では合否ラインを超える水準です。
  has_seat: "{proposed_for}の候補です。"
  tie_broken: 合否ラインでの同点は、所定の項目で順位を決めています。
  tied_elsewhere: 他の職種で、最後の枠に同点で並んでいます。
  held: この得点に使う全科目で同等以上の人がいるため、その下に置いています。
  profile: 最も高い科目は{strength}（偏差値{strength_hensachi:f1}）、最も低いのは{weakness}（{weakness_hensachi:f1}）です。
  place_within: "{group:raw}では{pool_within}名中{rank_within}位です。"
  cut: 合否ラインは{cut:f1}です。
  cut_total: 合否ラインは{cut:long}点です。

screening:
  person_decides: このレポートは試験の得点だけに基づく提案です。採否は人が判断してください。
  seats: 定員{seats}名
  weight: "{subject}×{weight:long}"
  by_weights: 標準化した得点に重み（{weights:all}）を付けて、順位を付けています。
  by_component: 主成分{component}{name:q}の得点で順位を付けています。
  minimum: "{subject}の基準点は{mark:long}点です。"
  lead: "{subject}（{who}が{marks}点上）"
  cut_line: 合否ライン
  proposal: 選考案
  everyone: "{role}の順位"
  cards: 科目別のプロフィール
  card_rank: "{rank}位・偏差値{hensachi:f1}"
  cards_note: 棒と数値は偏差値、かっこ内は得点です。縦線は平均（50）を示します。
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
  later_round: 前の選考で候補となった人と同点で並んだ人が対象で、偏差値もこの中で求めています。
  applicants: 応募者
  survivors: 前の選考の通過者
  of_them_clear: うち有力
  and_tied: ほかに同点{count}名
  counts_note: 「有力」は、実力が合否ラインを上回る確率が{confidence:pct}以上の候補です。「圏外」は下回る確率が同じ基準以上の人、「ボーダー」はそれ以外の人と補欠です。誤差がわからない場合は、ボーダーが多くなります。
  pass_mark: 合格点{mark:long}点
  with_pass_mark: 合格点は{mark:long}点です。
  by_points: "{weights:all}の合計点で順位を付けています。"
  by_tie_break: 同点の場合は{subjects:all}{subjects|で|の順に}比べます。
  more_people: "{who:all}ほか{count}名"
  behind: 得点の精度
  some_listed: "{total}名のうち{shown}名を載せています。全員分は {file} にあります。"
  chart_colours: 青は有力、オレンジはボーダー、灰色は圏外です。
  chart_bands: 横線は試験の誤差の幅で、合否ラインにかかる人がボーダーです。
  chart_bands_bound: 横線は最大に見積もった誤差の幅で、合否ラインにかかる人がボーダーです。
  chart_reserves: 補欠は、横線の位置によらずボーダーです。
  chart_held: 横線のない人は、どの科目でも同等以上の人がいるため、得点より下の順位です。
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
  share: "{label:q}が{n}名中{passed}名（{rate:pct}）"
  group_of: "{label:q}の{n}名"
  fairness_review: 確認が必要な差あり
  fairness_slight: 小さな差あり
  fairness_unsure: 少数で判断できず
  fairness_even: 目立った差なし
  method_error: 誤差の見積もりは判定にだけ使い、順位には影響しません。各科目の誤差は、指定された誤差や信頼性、評価者の一致度、設問どうしの一致度から求めます。どれもなければ、他の科目と共通しない部分をすべて誤差とみなします（誤差の上限）。
  method_declare: テストの提供元や再テストから信頼性がわかる場合は、0.8をその値に置き換えて、ステージに次の行を加えてください。
  scoring_note: 「1点の重み」は総合の偏差値に換算した値、誤差は各科目の素点での値です。
  no_points: "`points` は、少なくとも1科目を0以外にしてください。"
  stray_pass_mark: "`pass_mark` は素点の合計に対する合格点のため、`points` と一緒に指定します。"
  stray_reserves: "`reserves` は `seats` と一緒に指定します。"
  not_a_round: "`from` には前の選考を指定します。「{name}」は screening のステージではありません。"
  few_survivors: 「{name}」を通過したのは{count}名です。次の選考には2名以上が必要です。
  cause_minimum: 差は主に{subject:q}の基準点で生じています。
  cause_score: 得点差の最大の要因は{subject:q}です。
  of_role: "{name:q}{count}名"
  chart_proposed: 青は候補、オレンジは同点、灰色は候補外です。
  chart_untied: 青は候補、灰色は候補外です。
  counts_absent: 欠席・辞退・空欄は0点にせず、「欠席等」に数えています。
  role_gap: "{name}では、{group:q}の通過率が{than:q}の{ratio:f2}倍です。"
  numbered: "{column}{group}"
  subjects_helping: "{column:q}の予測に役立っているのは{subjects:q}です。"
  subjects_idle: "{subjects:q}の上乗せ効果は、{n}名のデータでは確認できません。"
  subjects_contrary: 他の科目が同じなら、{subjects:q}の成績が良い人ほど結果が悪い傾向があります。
  unranked: "{applied}名から{why:all}を除いた{ranked}名に、順位を付けています。"
  unranked_blank: 得点のない科目がある{count}名
  unranked_withdrawn: 辞退した{count}名
  unranked_under: 基準点に届かない{count}名
  applications: 複数の職種を希望した人がいるため、応募者{n}名に対して、職種別の応募は延べ{count}件です。
  all_apply: 1人を複数の職種で検討するため、応募者{n}名に対して、職種別の応募は延べ{count}件です。
  statuses_note: 「有力」は、試験の誤差を考えても、実力が合否ラインを上回る確率が{confidence:pct}以上の人です。「ボーダー」は、受け直せば結果が変わりうるほどラインに近く、もう一度確かめたい人です。
  so_many: "{count}名"
  by_group: "{column}ごとの成績"
  band: "{start}〜"
  what_if: "{role}：定員や配点を変えた場合"
  what_if_note: 表にない配点の変更（半分・2倍）では、候補は変わりません。
  more_seats: 定員を{count}名増やす
  fewer_seats: 定員を{count}名減らす
  halved: "{subject}の配点を半分に"
  doubled: "{subject}の配点を2倍に"
  correlations: 相関係数の詳細
  effect_axis: "{column}の差"
  next_points: "{role}：来年の配点案"
  paste_points: 設定は変えていません。この配点を使うには、職種「{name:raw}」の配点を変更してください。設定ファイルでは、{keys} を次の行に置き換えます。
  withdrawn_at: "{place}：{who}は辞退となっています"
  better_rates: "{role}：現在と新しい配点での通過率（{column}）"
  past: 当時の選考案
  reserves: 補欠：{who:raw}
  reserves_and: 補欠：{who:raw}。ほかにボーダーが{others}名
  figure_count: 順位の付いた人数
  figure_mean: 平均点
  figure_n: 評価のある人数
  figure_present_r: 現在の配点の相関
  figure_held_out_r: データから求めた配点の相関

chart:
  cut: "{role}：合否ライン付近の得点"
  cut_caption: 合否ラインに近い人の得点で、数字は順位です。
  results: "{role}：得点の分布"
  results_caption: 棒は、{width}点刻みの人数です。
  predictors: "{role}：{column}に対する各科目の効果"
  predictors_caption: 点は、他の科目が同じでその科目だけ標準偏差1つ分良い人の、結果の良さです。横線は95%信頼区間で、0にかかる科目は効果を確認できません。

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
  what_if: 定員や配点を変えた場合
  predictors: 科目ごとの予測力
  better_points: 来年の配点
  better_rates: 現在と新しい配点での通過率

definition:
  weights: 得点を求めるときに、各科目に掛ける重みです。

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
  adjusted: 調整後の得点
  roles_within_seats: 定員に入る順位の職種数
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
  subject: 科目
  mark_worth: 1点の重み
  error_source: 誤差の根拠
  error_basis: 誤差の扱い
  effect: 結果
  rater: 評価者
  marked: 採点した人数
  harshness: 辛さ
  panel: 組
  mean_hensachi: 平均偏差値
  gap: 差
  subject_gap: その科目による差
  standing: 判定
  note: 備考
  rank_within: グループ内の順位
  mean_score: 平均点
  first: 1位
  change: 変更
  amount: 定員の増減・配点の倍率
  came: 候補に入る人
  went: 候補から外れる人
  tied_then: 最後の枠に同点で並ぶ人
  present: 現在の配点
  points: 来年の配点
  held_out_r: データから求めた配点の相関
  new_rate: 新配点での通過率
  glance_proposed: 候補
  glance_proposed_clear: 候補（有力）
  glance_proposed_borderline: 候補（ボーダー）
  glance_tied: 最後の枠に同点
  glance_just_missed: 次点（再確認）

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
  ranked: 順位あり
  just_missed: 次点（ボーダー）
  in: 入る
  goes_out: 外れる

slide:
  proposed: 応募者{n}名のうち{count}名が候補
  proposed_clear: 応募者{n}名のうち{count}名が候補、うち{clear}名は有力
  proposed_later: 前の選考の通過者{n}名のうち{count}名が候補
  proposed_later_clear: 前の選考の通過者{n}名のうち{count}名が候補、うち{clear}名は有力
  role_doubtful: "{role}：候補{count}名のうち{doubtful}名は僅差"
  role_all_clear: "{role}：候補は全員が有力"
  role_proposed: "{role}：候補は{count}名"
  results_total: "{role}：{count}名の平均は{mean:f1}点"
  results: "{role}：{count}名の成績"
  groups: "{role}：平均が最も高いのは{group:raw}"
  top: "{role}：1位は{who}"
  firm: "{role}：配点を変えても候補は残る"
  firm_partly: "{role}：配点を変えても{count}名中{steady}名は残る"
  firm_nobody: "{role}：候補は配点しだいで変わる"
  firm_pass_mark: "{role}：配点を変えるなら合格点も見直しが必要"
  seats: "{role}：定員を変えた場合の出入り"
  fairness_review: "{column}による差は確認が必要"
  fairness_slight: "{column}による小さな差がある"
  fairness_unsure: "{column}による差は、人数が少なく判断できない"
  fairness_even: "{column}による目立った差はない"
  predictors: "{role}：{column}の予測に役立つのは{helping}"
  predictors_none: "{role}：{column}の予測で際立つ科目はない"
  points_better: "{role}：来年の配点案は「{weights}」"
  points_kept: "{role}：配点は現在のままでよい"
  points_rate_flagged: 新しい配点では{group:q}の通過率が明確に低くなる
  points_rate_falls: 新しい配点で通過率が最も下がるのは{group:q}
  points_rate_same: 新しい配点でも、{column}ごとの通過率は下がらない

results:
  stage.screening: 成績
  column.applicant: 受験者
  column.role: 試験
  table.ranking: 成績一覧
  screening.fairness_note: これらの項目は得点には使っていません。{least}名未満のグループは表示しません。統計上の目安であり、法令への適合を示すものではありません。
  screening.later_round: 前の試験を通過した人が対象で、偏差値もこの中で求めています。
  feedback.to_id: 受験者 {id:raw} 様
  feedback.thanks: 成績を次のとおりお知らせします。今後のご参考になれば幸いです。
  feedback.no_marks: 得点の記録がないため、成績は掲載していません。お心当たりがない場合は、お問い合わせください。
  feedback.compared: 同じ科目を受けた方全員と比べています。棒が長いほど良い成績で、縦の線が平均です。
  feedback.where: 受験者ごとの「成績のお知らせ」は、フォルダー {folder:raw} にあります。
  column.roles: 受けた試験の数
