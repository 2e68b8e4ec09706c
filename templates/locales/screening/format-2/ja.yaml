# What only runs of formats 1 and 2 say.
finding:
  screening.clear: "{role}：{who}の{seats}名が有力です。このうち最下位の人でも、次点の{who_next}より実力が上である確率は{probability:pct}です。"
  screening.not_safe: "{role}：{who}は定員内ですが、十分な差はついていません。"
  screening.look_seats: "{role}：残り{open}枠は、ボーダーの{count}名が僅差で並んでいます。"
  screening.nearest: "{role}：もう一度確かめるなら、合否ラインに近い{first}〜{last}位の{count}名（候補{inside}名、それ以外{outside}名）を優先してください。"
  screening.nearest_level: "{role}：もう一度確かめるなら、合否ラインに近い同点{first}位の{count}名を優先してください。"
  screening.telling: この中で最も差がついている科目は{subject:q}です。この科目から確かめると効果的です。
  screening.not_ruled_out: "{role}：{who}も候補から外せません。{who_last}のほうが上である確率は{probabilities:pct}で、基準の{confidence:pct}に届きません。"
  screening.robust: 各科目の重みを最大{change:pct}変えた試算でも、{same:pct}の場合で定員内の顔ぶれは同じでした。
  screening.sensitive: 各科目の重みを最大{change:pct}変えた試算のうち、定員内の顔ぶれが同じだったのは{same:pct}です。入れ替わりは最大{most}名でした。最後の枠を決める前に、関係者で重みを確認してください。
  screening.held: この得点は総合力ではなくタイプを測るものです。どの科目でも同等以上の人より上位にならないよう、{count}名の順位を下げています。
  screening.moved_away: "{role}：{who_away}は他の職種の候補としました。繰り上げはありません。"
  screening.moved_away_tie: "{role}：{who_away}は他の職種の候補としました。繰り上げの対象者は同点で並んでいます。"
  screening.moved: "{role}：{who_away}は他の職種の候補としたため、{who_up}を繰り上げています。"
  screening.moved_tie: "{role}：{who_away}は他の職種の候補としたため、{who_up}を繰り上げています。残りの枠には、次の順位の人が同点で並んでいます。"
  screening.look_again: "{role}：もう一度確かめたいボーダーは{count}名（候補{inside}名、それ以外{outside}名）です。"
  screening.look_bound: "{role}：試験の誤差がわからないため最大に見積もると、ボーダーは{count}名（候補{inside}名、それ以外{outside}名）です。"
  screening.near_miss: "{role}：{who}は合否ラインを超える水準ですが、1科目の得点がないか、基準点にわずかに届かないために外れています。得点を確認してください。"
  screening.raw_totals_differ: "{role}：同じ重みで素点を合計すると、候補が入れ替わります。{changes:sentences}"
  screening.raw_totals_same: 同じ重みで素点を合計しても、{role}の候補は同じです。

rule:
  screening.not_safe: 定員外の最上位より実力が上である確率が、{confidence:pct}未満です。
  screening.nearest: 合否ラインとの差が偏差値で{within}以内の人です。他の職種の候補は除きます。
  screening.telling: この人たちの中で、得点のばらつきに配点（重み）を掛けた値が最も大きい科目です。
  screening.not_ruled: 定員内の最下位のほうが上である確率が{confidence:pct}以上の場合に限り、「圏外」とします。
  screening.robust: 各重みに乱数の倍率を掛けて{draws}回試します（シード固定）。{threshold:pct}以上で顔ぶれが同じなら、安定しているとします。
  screening.sensitive: 各重みに乱数の倍率を掛けて{draws}回試します（シード固定）。{threshold:pct}以上で顔ぶれが同じなら、安定しているとします。
  screening.held: 負の重みを含む職種では、この得点に使う全科目で同等以上かつ1科目以上で上回る人より上の順位には置きません。
  screening.moved: 1人を候補にするのは1職種までです。順位は職種ごとのもので、他の職種の候補も含めて数えています。
  screening.look: 他の職種の候補を除いたうえで、合否ラインとの上下が確率{confidence:pct}以上で言えれば「有力」か「圏外」とします。それ以外の人と補欠が「ボーダー」です。
  screening.near: 得点のない1科目を他の科目から予測して補った場合か、基準点への不足が1科目だけで標準偏差の3分の1または基準点の{share:pct}以内の場合です。他の職種の候補は除きます。
  screening.raw_totals: 標準化した得点の代わりに素点に重みを掛けて比べます。他の職種の候補は動かしません。

screening:
  raw_totals_only_now: "{who}が外れます。"
  raw_totals_only_then: "{who}が入ります。"
  raw_totals_tied: "{who}は最後の枠に同点で並びます。"
