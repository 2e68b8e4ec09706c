stage:
  describe: 基本統計量

finding:
  describe.size: データは{n}件、数値の項目は{columns}個です。
  describe.together: 最も関係が強いのは{a:q}と{b:q}で、一方が高いともう一方も高い傾向があります（r = {r:f2}）。
  describe.opposite: 最も関係が強いのは{a:q}と{b:q}で、一方が高いともう一方は低い傾向があります（r = {r:f2}）。
  describe.weak: 項目どうしの相関はどれも弱く、最も強い{a:q}と{b:q}でも r = {r:f2} です。
  describe.strong_pairs: 項目の組み合わせ{pairs}組のうち{count}組に、強い相関（絶対値{threshold}以上）があります。
  describe.constant: "{columns:q}は、すべて同じ値です。"
  describe.wide: 相関行列と分散共分散行列は、{columns}項目のうち先頭の{limit}項目について求めています。
  describe.gaps: "{columns:q}に欠損のあるデータが{count}件あります。項目ごとの統計量は値のあるものすべてから、相関は欠損のないデータだけから求めています。"

rule:
  describe.size: 空行・合計行・注記と、絞り込みの条件に合わない行を除いた件数です。
  describe.together: 欠損のないデータで、ピアソンの相関係数の絶対値が最大の組です。{weak}未満は弱い相関とします。
  describe.opposite: 欠損のないデータで、ピアソンの相関係数の絶対値が最大の組です。{weak}未満は弱い相関とします。
  describe.weak: 欠損のないデータで、ピアソンの相関係数の絶対値がすべて{weak}未満です。
  describe.strong: ピアソンの相関係数の絶対値が{threshold}以上の組を数えています。
  describe.constant: 最小値と最大値が等しい項目です。
  describe.wide: 正方行列は{limit}項目までとしています。
  describe.gaps: 相関行列は、すべての項目がそろった行から求めます。

describe:
  matrices: 相関行列と分散共分散行列

chart:
  histograms: 分布
  histograms_caption: 形の偏り、2つ目の山、飛び離れた値がないかを見ます。
  some_columns: 図は{count}項目のみです。
  correlation: 相関
  correlation_caption: 青は一緒に高くなる組、オレンジは逆に動く組です。色が濃いほど関係が強いことを示します。

table:
  columns: 項目ごとの基本統計量
