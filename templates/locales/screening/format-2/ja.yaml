# What only runs of formats 1 and 2 say.
finding:
  screening.clear: "{role}：{who}の{seats}名が有力です。このうち最下位の人でも、次点の{who_next}より実力が上である確率は{probability:pct}です。"
  screening.not_safe: "{role}：{who}は定員内ですが、十分な差はついていません。"
  screening.look_seats: "{role}：残り{open}枠は、ボーダーの{count}名が僅差で並んでいます。"
  screening.nearest: "{role}：もう一度確かめるなら、合否ラインに近い{first}〜{last}位の{count}名（候補{inside}名、それ以外{outside}名）を優先してください。"
  screening.nearest_level: "{role}：もう一度確かめるなら、合否ラインに近い同点{first}位の{count}名を優先してください。"
  screening.telling: この中で最も差がついている科目は{subject:q}です。この科目から確かめると効果的です。

rule:
  screening.not_safe: 定員外の最上位より実力が上である確率が、{confidence:pct}未満です。
  screening.nearest: 合否ラインとの差が偏差値で{within}以内の人です。他の職種の候補は除きます。
  screening.telling: この人たちの中で、得点のばらつきに配点（重み）を掛けた値が最も大きい科目です。
