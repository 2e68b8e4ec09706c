finding:
  rows.left_out: "{columns:q}に使える値がない{count}件（{share:pct}）は、この分析から除きました。"
  rows.many_left_out: "{columns:q}に使える値がない{count}件（{share:pct}）は、この分析から除きました。除いたデータに偏りがあると、結果を全体に当てはめられません。値が欠けた理由を確認してください。"
  rows.withheld: "{least}件未満のグループの数値は載せていません。全体の数値から逆算できる場合は、ほかのグループも1つ伏せています。"

rule:
  rows.left: 必要な値が欠けた行は、分析ごとに除きます。{threshold:pct}を超えると注意を表示します。
  rows.many: 必要な値が欠けた行は、分析ごとに除きます。{threshold:pct}を超えると注意を表示します。
  rows.withheld: "{least}件未満から求めた数値は、個人の値の推測につながるおそれがあります。"

stages:
  no_numbers: 識別番号と連番のほかに、数値の列がありません。使う列を指定してください。
  few_rows: "{purpose}には、欠損のないデータが{least}行以上必要ですが、{n}行しかありません。"
  few_complete_rows: "{purpose}には、欠損のないデータが{least}行以上必要ですが、{n}行しかありません（ほかの{gaps}行には欠損があります）。"
  no_type: ステージの種類に「{type}」はありません。{hint}
  needs_type: ステージには `type` が必要です。{hint}
  no_dataset: データセット「{name}」はありません。{hint}
  which_dataset: このステージで使うデータセットを指定してください。{hint}
  made_not_numbers: 「{column}」はグループ名の列です。ここには数値の列を指定してください。
  no_stage: 「{name}」という {types} のステージはありません。{hint}
  other_dataset: 「{name}」は別のデータセットを使うステージです。
  circle: ステージの参照が循環しています（{names}）。
  no_such_rows: 「{dataset}」に該当する行がありません。
  in_group: "{group}：{problem}"
  failed: ステージ「{stage}」：{problem}
  unsupported: このデータでは分析できません。{problems:lines}
  advised: "{told:sentences}"

components:
  not_kept: "「{stage}」で採用した主成分は{kept}個のため、PC{component}は使えません。そのステージに `components: {component}` を指定してください。"
  no_more: 「{stage}」で採用した主成分は{kept}個です。このデータにPC{component}はありません。
