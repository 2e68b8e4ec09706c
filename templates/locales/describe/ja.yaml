stage:
  describe: 基本統計量

finding:
  describe.size: データは{n}件、数値の項目は{columns}個です。
  describe.together: 最も関係が強いのは{a:q}と{b:q}で、一方が高いともう一方も高い傾向があります（r = {r:f2}）。
  describe.opposite: 最も関係が強いのは{a:q}と{b:q}で、一方が高いともう一方は低い傾向があります（r = {r:f2}）。
  describe.weak: 項目どうしの相関はどれも弱く、最も強い{a:q}と{b:q}でも r = {r:f2} です。
  describe.strong_pairs: 項目のペア{pairs}組のうち{count}組に、強い相関（絶対値{threshold}以上）があります。
  describe.constant: "{columns:q}は、すべて同じ値です。"
  describe.sparse: "{columns:q}は空欄が多いため、相関の計算には含めていません。"
  describe.wide: 相関行列と分散共分散行列は、{columns}項目のうち先頭の{limit}項目について求めています。
  describe.gaps: "{columns:q}に欠損のあるデータが{count}件あります。項目ごとの統計量は値のあるものすべてから、相関は欠損のないデータだけから求めています。"
  describe.rows: データは{n}件です。
  describe.rank_up: "{a:q}が大きいほど{b:q}も大きい傾向があります（順位相関 {rho:f2}）。曲線的な関係か一部の極端な値のため、通常の相関係数（r = {r:f2}）には十分に表れていません。"
  describe.rank_down: "{a:q}が大きいほど{b:q}は小さい傾向があります（順位相関 {rho:f2}）。曲線的な関係か一部の極端な値のため、通常の相関係数（r = {r:f2}）には十分に表れていません。"
  describe.rank_low: 相関係数が最も大きいのは{a:q}と{b:q}（r = {r:f2}）ですが、これは極端な値によるもので、順位相関は{rho:f2}です。
  describe.scale: "{column:q}の{items}項目には一貫性があり、一つの得点にまとめて使えます（クロンバックのα = {alpha:f2}）。"
  describe.scale_several: "{columns:q}は、いずれも項目に一貫性があり、それぞれ一つの得点として使えます。"
  describe.scale_loose: "{column:q}の{items}項目は一貫性が低く（クロンバックのα = {alpha:f2}）、得点は大まかな目安にとどまります。"
  describe.backward: "{column:q}のうち{names:q}はほかの項目と向きが逆で、逆転項目とみられます。逆転すると、クロンバックのαは{alpha:f2}から{better:f2}になります。"
  describe.commonest: "{variable:q}で最も多いのは{level:q}で、{count}件（{proportion:pct}）です。"
  describe.differs: "{variable:q}の平均を{by:q}で比べると、{highest:q}が最も高く、最も低い{lowest:q}との差は{difference}{unit}です（95%信頼区間 {ci_low}〜{ci_high}）。"
  describe.differs_pair: "{variable:q}の平均は{by:q}によって異なります。最も確かな差は{highest:q}と{lowest:q}の間で、{highest:q}が{difference}{unit}高くなっています（95%信頼区間 {ci_low}〜{ci_high}）。"
  describe.differs_overall: "{variable:q}の平均は{by:q}によって異なります。最も高いのは{highest:q}、最も低いのは{lowest:q}ですが、この2つの差（{difference}{unit}）そのものは不確かです（95%信頼区間 {ci_low}〜{ci_high}）。"
  describe.differs_more: "{columns:q}にも、グループによるはっきりした差があります。"
  describe.differs_slightly: "{columns:q}の平均は{by:q}によって異なりますが、グループ内のばらつきに比べるとわずかです。"
  describe.differs_unclear: "{columns:q}には、{by:q}によるはっきりした差は見られません。差がないと言い切れるわけではありません。"
  describe.mix: "{column:q}の構成は{by:q}によって異なります。{level:q}の割合は、{highest:q}で{high:pct}、{lowest:q}で{low:pct}です。"
  describe.no_group: "{by:q}が空欄の{count}件は、どのグループにも含めていません。"
  describe.gaps_many: "相関は欠損のないデータだけから求めたもので、{columns:q}に欠損のある{count}件（{share:pct}）には当てはまらないことがあります。項目ごとの統計量は、値のあるものすべてから求めています。"
  describe.differs_possibly: "{columns:q}の平均は{by:q}によって異なる可能性がありますが、比較の数を考慮すると確かとは言えません。"
  weights.effective: "{column:q}で重み付けして集計しています。{n}件のデータは、精度の点では約{effective}件に相当します。"
  describe.paper: "{column:q}の{items}問は、受験者の力を安定して測れています（クロンバックのα = {alpha:f2}）。"
  describe.paper_loose: "{column:q}の{items}問は測定のぶれが大きく（クロンバックのα = {alpha:f2}）、小さな点差は偶然の可能性があります。"
  describe.check_key: "{names:q}は、{column:q}のほかの問題がよくできた人ほど間違えています。正答の設定を確認してください。"
  describe.unsolved: "{names:q}には正解者がいません。正答の設定を確認してください。"
  describe.weak_items: "{names:q}は、{column:q}の上位者と下位者をほとんど見分けていません。次回も使うなら見直しをおすすめします。"

rule:
  describe.size: 空行・集計行・注記と、絞り込みの条件に合わない行を除いた件数です。
  describe.together: 欠損のないデータで、ピアソンの相関係数の絶対値が最大の組です。{weak}未満は弱い相関とします。
  describe.opposite: 欠損のないデータで、ピアソンの相関係数の絶対値が最大の組です。{weak}未満は弱い相関とします。
  describe.weak: 欠損のないデータで、ピアソンの相関係数の絶対値がすべて{weak}未満です。
  describe.strong: ピアソンの相関係数の絶対値が{threshold}以上の組を数えています。
  describe.constant: 最小値と最大値が等しい項目です。
  describe.sparse: 値の数が、最も多い項目の半分以下の項目です。
  describe.wide: 正方行列は{limit}項目までとしています。
  describe.gaps: 相関行列は、すべての項目がそろった行から求めます。
  describe.rows: 空行・集計行・注記と、絞り込みの条件に合わない行を除いて数えています。
  describe.rank: スピアマンの順位相関の絶対値が{strong}以上で、ピアソンの相関より{apart}以上強い組です。{most}件を超えるときは、約{most}件の無作為標本で求めます。
  describe.rank_low: ピアソンの相関が、スピアマンの順位相関より{gap}以上強い場合です。
  describe.scale: 全項目に回答のある行で求めたクロンバックのαです。{threshold}以上を良好とします。
  describe.backward: 項目の第1主成分で、多数の項目と逆向きに{keyed}以上の負荷量があります。データセットの `columns` に `reverse` を指定すると逆転できます。
  describe.commonest: 割合は、値のある行に対するものです。
  describe.differs: ウェルチの検定のp値（項目数で調整）と通常の分散分析のp値がともに{alpha}未満のとき差があるとし、グループで説明できる割合が{least:pct}未満のときはわずかな差とします。
  describe.mix: χ²検定のp値が0.01未満で、クラメールのVが0.1以上の場合です。割合の差が最も大きい値を示しています。
  describe.no_group: 項目ごとの統計量には、これらの行も含めています。
  describe.differs_possibly: "最も高いグループと最も低いグループの差の区間は0を含みませんが、ウェルチの検定（項目数で調整）か通常の分散分析で、p値が{alpha}以上です。"
  weights.effective: "平均・ばらつき・割合・相関は重み付きの値で、件数は実際の行数です。検定と区間には、キッシュの有効な件数（ウェイトの合計の2乗÷ウェイトの2乗の合計）を使います。"
  describe.paper: "全問に得点のある人で求めたクロンバックのαです。{threshold}以上を良好とします。"
  describe.check_key: "その問題と、残りの問題の合計との相関が、偶然の範囲を超えて負です（片側5%）。"
  describe.unsolved: "この問題に得点のある人の全員が0点です。"
  describe.weak_items: "その問題と、残りの問題の合計との相関が{least}未満です。"

describe:
  matrices: 相関行列と分散共分散行列
  many_levels: 「{column}」の値の種類が、カテゴリーの上限（{limit}種類）を超えています。
  unit: "{unit}"
  median: 中央値 {value}
  by_group: "平均とばらつき（{by}ごと）"
  means_by: "{by}ごとの平均"
  counts_by: "内訳（{by}ごと）"
  percent: "重み付きの割合（%）"
  slide_differs: "{variable:q}は、{lowest:q}より{highest:q}で高い"
  slide_alike: "{by:q}によるはっきりした大きな差は見られない"
  slide_key: "{column:q}の正答に確認が必要"
  slide_sound: "{column:q}の試験は、受験者の力を安定して測れている"
  slide_loose: "{column:q}の試験は、測定のぶれが大きい"
  some_groups: "{count}グループのうち{shown}グループを描いています。ほかは表にあります。"
  items: 合計点と各項目の分析
  share_right: "正答率（%）"

chart:
  histograms: 分布
  histograms_caption: 形の偏り、2つ目の山、飛び離れた値がないかを見ます。
  some_columns: 図は{count}項目のみです。
  correlation: 相関
  correlation_caption: 青は一緒に高くなる組、オレンジは逆に動く組です。色が濃いほど関係が強いことを示します。
  by: "{column}（{by}ごと）"
  by_caption: 点は各グループの平均、線はその95%信頼区間です。
  counts: "{column}の内訳"
  counts_caption: 多い順です。
  items: "{column}の問題ごとの出来。"
  items_caption: "右ほど易しく、上ほど上位者と下位者をよく見分ける問題です。線より下の問題は、上位者のほうが間違えています。"

table:
  columns: 項目ごとの基本統計量
  scales: 項目の一貫性
  categories: カテゴリーの内訳
  group_counts: グループ別の内訳
  differences: グループ間の差
  group_means: グループ別の平均
  items: "項目ごとの分析"

definition:
  scales: αが1に近いほど、各項目が同じものを測っています。0.7以上が目安です。
  differences: 差は、平均が最も高いグループと最も低いグループの間のものです。区間は、すべての組からこの2つを選んだことを考慮しています。
  items: "識別力は、その項目と残りの項目の合計との相関です。正誤で採点する項目では、平均が正答率です。"

column:
  q1: 第1四分位
  median: 中央値
  q3: 第3四分位
  level: 値
  proportion: 割合
  items: 項目数
  cronbach_alpha: クロンバックのα
  highest: 最も高い
  lowest: 最も低い
  difference: 差
  effect_size: 効果量 d
  explained: 説明できる割合
  effective_n: "有効な件数"
  scale: "合計・尺度"
  item: "項目"
  item_rest: "識別力"
  alpha_without: "除いたときのα"
