stage:
  clusters: クラスター分析

finding:
  clusters.verdict_natural: "{n}件のデータは、自然な{count}グループに分かれます。"
  clusters.verdict_segments: 自然なグループといえるほどの切れ目は確認できません。{count}タイプは便宜的な区分です。
  clusters.verdict_few: "{n}件を{count}タイプに分けました。件数が少なく自然なグループかどうかは判断できないため、便宜的な区分として見てください。"
  clusters.verdict_other: データは自然な{natural}グループに分かれます。指定された{count}タイプは便宜的な区分です。
  clusters.list: "データは、{parts}に分かれます。"
  clusters.type_both: "タイプ{cluster}{name:q}（{share:pct}）は、平均すると{high:q}が高く、{low:q}が低いタイプです。"
  clusters.type_high: "タイプ{cluster}{name:q}（{share:pct}）は、平均すると{high:q}が高いタイプです。"
  clusters.type_low: "タイプ{cluster}{name:q}（{share:pct}）は、平均すると{low:q}が低いタイプです。"
  clusters.type_all_high: "タイプ{cluster}{name:q}（{share:pct}）は、ほぼすべての項目で平均を上回り、特に{high:q}が高いタイプです。"
  clusters.type_all_low: "タイプ{cluster}{name:q}（{share:pct}）は、ほぼすべての項目で平均を下回り、特に{low:q}が低いタイプです。"
  clusters.type_average: "タイプ{cluster}{name:q}（{share:pct}）は、どの項目の平均も全体の平均に近いタイプです。"
  clusters.typical: "タイプ{cluster}の代表例は{who}です。"
  clusters.applied: "{n}件を、保存済みの{count}タイプに振り分けました。構成比の差が最も大きいのはタイプ{cluster}で、以前は{old:pct}、今回は{new:pct}です。"
  clusters.applied_same: "{n}件を、保存済みの{count}タイプに振り分けました。構成比は以前と同じです。"
  change.cluster_count: タイプの数は{old}個から{new}個になりました。
  change.cluster_natural: 前回は便宜的な区分でしたが、今回は自然なグループに分かれています。
  change.cluster_segments: 前回は自然なグループに分かれていましたが、今回は便宜的な区分です。
  change.cluster_same: タイプの数は前回と同じ{count}個です。毎回分け直すため、同じ番号が前回と同じタイプとは限りません。
  clusters.inherited: "タイプ分けのもとにした主成分分析に注意点があり、このタイプ分けにも当てはまります。"
  clusters.verdict_shaped: "{n}件のデータは、自然な{count}グループに分かれます。境界付近では重なることもあります。"
  clusters.category: "データをタイプに分けると、{column:q}とほぼ重なります。{parts}にあたり、{n}件中{agreeing}件で一致します。"

rule:
  clusters.verdict: 共分散が同じで切れ目のない模擬データ{clouds}組のどれよりもまとまりが良く、どの2グループの間でも密度が両側の{valley:pct}未満に下がる（p < {alpha}）とき、自然なグループとします。
  clusters.list: 平均が全体から標準偏差の{apart}倍以上離れた項目のうち、差の大きいものから名前を付けています。
  clusters.type: タイプの平均が全体の平均から標準偏差の{apart}倍以上離れている項目を、高い・低いとしています。
  clusters.typical: タイプの中心に最も近いデータです。
  clusters.applied: 保存済みの主成分で得点を求め、中心が最も近いタイプに振り分けます。
  change.cluster: タイプは実行のたびに求め直します。同じタイプを使い続けるには、保存済みのモデルを適用してください。
  clusters.inherited: "得点を使った主成分分析の節に、注意が出ています。"
  clusters.verdict_shaped: "グループの形を考慮すると、これより少ないどの分け方よりも明らかに当てはまりが良く（ICL）、中心どうしは標準偏差の約3.5倍以上離れています。弱い境界を合わせた密度は、両側の{valley:pct}未満です（p < {alpha}）。"
  clusters.category: "そのタイプであることと、その値を持つこととの相関（φ係数）が{threshold}以上です。いずれかのステージで使うカテゴリーのうち、一致する件数が最も多いものを示しています。"

clusters:
  type: タイプ{cluster}
  named: "タイプ{cluster}{name:q}"
  level: "タイプ{cluster}：{name}"
  part: "タイプ{cluster}{name:q}（{share:pct}）"
  average: 平均的
  all_high: 全体に高め
  all_not_high: 全体に低め
  all_strong: 全体に良好
  all_not_strong: 全体に低調
  high: "{what}が高め"
  low: "{what}が低め"
  strong: "{what}が良好"
  weak: "{what}が低調"
  both: "{first}、{second}"
  of_scale: "{scale}：{name}"
  markedly: "{name}（顕著）"
  natural: 自然なグループ
  segments: 便宜的な区分
  types: タイプの一覧
  name: 名前
  typical: 代表例
  everyone: 全体
  with_unit: "{name}（{unit:raw}）"
  axis: "{component}（{ratio:pct}）"
  standard: 全体の平均との差（標準偏差）
  spare: タイプはPC1だけで決まります。PC2は点を見やすく散らすためのものです。
  hidden_axes: タイプは{count}個の主成分で分けているため、この図で重なっていても、ほかの主成分では離れていることがあります。
  some_variables: タイプの差が大きい{count}項目を表示しています。
  sampled: 図には{n}件のうち{shown}件を描いています。件数と平均は全件から求めています。
  slide_natural: "はっきり異なる{count}タイプに分かれる"
  slide_segments: "{count}タイプに整理できるが、境目はなだらか"
  members_file: 全件のタイプは {file} にあります。
  method: "{components}個の主成分の得点をk-means法で分けました（シード固定の初期値10通りのうち最良のもの）。得点のばらつきの{explained:pct}が、タイプ間の違いにあたります。"
  fitted_on: 中心は極端に離れたものを除く{rows}件から求め、全件を最も近い中心に振り分けました。
  chosen_natural: "タイプの数は、8個までのうち自然なグループになる最大の数です。"
  chosen_segments: 8個までのどの数でも自然なグループにならないため、細かく分けすぎない範囲で、シルエット係数が最良に近い最小の数を選びました。
  counts_note: 最大2,000件での結果です。シルエット係数は、各データが隣の中心より自分の中心にずっと近いほど1に近づきます。タイプ間の密度は、0なら完全な切れ目、1以上なら切れ目なしで、最も分かれていない2タイプの値です。
  purpose: クラスター分析
  bad_count: 「{value}」は指定できません。2から{limit}までの個数か、auto にしてください。
  few_distinct: "{count}タイプに分けるには値の異なる行が同じ数だけ必要ですが、{distinct}件しかありません。"
  named_axis: "{component} {name}（{ratio:pct}）"
  less: "{name}（控えめ）"
  is_level: "タイプ{cluster}は{level:q}"
  method_shaped: "採用しなかったものも含む最初の{components}個の主成分を、タイプ内のばらつきを単位とする距離（マハラノビス距離）のk-means法で分けました。この距離では、ばらつきの{explained:pct}がタイプ間の違いにあたります。"

chart:
  cluster_scores: タイプ別の分布
  cluster_scores_caption: 1つの点が1件で、色はタイプを表します。
  cluster_profiles: タイプ別のプロフィール
  cluster_profiles_caption: 線は各タイプの平均、破線は全体の平均です。

table:
  profiles: タイプ別の平均
  members: 各データのタイプ
  counts: 試したタイプ数

column:
  cluster: タイプ
  clusters: タイプ数
  cluster_key: キー
  row_share: 構成比
  fitted_share: 以前の構成比
  from_centre: 中心からの距離
  between_share: タイプ間のばらつき
  silhouette: シルエット係数
  valley: タイプ間の密度
  valley_p: 切れ目のp値
