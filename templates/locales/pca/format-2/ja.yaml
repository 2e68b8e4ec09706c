# 形式1の実行結果だけが使う文です。
finding:
  pca.apart: "{columns:q}は{component}との結びつきが弱く、{component}にはあまり反映されていません。"
  pca.supplementary_same: 補助変数の{column:q}は、{component}とほぼ同じものを表しています（r = {r:f2}）。
  pca.kmo: "標本妥当性の指標が低いため（KMO = {kmo:f2}）、主成分は項目の要約にとどめ、背後にある特性とはみなさないでください。"
  pca.unstable: "{components}の主成分負荷量は、データが変わるとかなり動きます。名前は暫定的なものと考えてください。"
  pca.overall_reversed: "{component}{name:q}（寄与率{ratio:pct}）は、ほぼすべての項目がそろって低いほど大きくなります。"
  pca.group_reversed: "{component}{name:q}（寄与率{ratio:pct}）は、{negative:q}がそろって低いほど大きくなります。"
  pca.single_reversed: "{component}{name:q}（寄与率{ratio:pct}）は主に1つの項目を反映しており、{negative:q}が低いほど大きくなります。"
  pca.ability: "{component}{name:q}（寄与率{ratio:pct}）は、多くの項目でそろって成績が良いほど、つまり{where}ほど大きくなります。"
  pca.trade_off: "{component}{name:q}（寄与率{ratio:pct}）は一長一短の軸で、{where}ほど大きくなります。良い向きの項目と悪い向きの項目が混ざっています。"
  pca.weak: "項目どうしの相関は弱く（絶対値は最大でも{r:f2}）、各項目はおおむね別々のことを表しています。"
  pca.second_shape: "全体の大きさ（水準）の次に現れるのは、形（バランス）の違いです。{component}{name:q}（寄与率{ratio:pct}）は残りの{rest:pct}を占め、PC1が同じくらいなら、{where}ほど大きくなります。"
  pca.one_row_gone: "{component}のばらつきの{share:pct}は、{who}の1件によるものです。この1件を除いて試すと同じパターンは目立たなくなり、PC1の寄与率は{first:pct}になります。値を確認し、修正するか除外してください。"
  pca.one_row_only: "{component}のばらつきの{share:pct}は、{who}の1件によるものです。この1件を除いて試すと、ノイズを上回る主成分はなくなります。値を確認し、修正するか除外してください。"
  pca.one_row_stays: "{component}のばらつきの{share:pct}は{who}の1件によるもので、ほかの得点にも影響しています。この1件を除いて試してもパターンは残り、PC1の寄与率は{first:pct}になります。値を確認してください。"

rule:
  pca.apart: 負荷量の絶対値が{threshold}未満です。
  pca.supplementary_same: 主成分得点との相関係数が{threshold}以上です。
  pca.kmo: KMO（標本妥当性の指標）が{threshold}未満です。
  pca.unstable: 模擬標本の1割超で、固有ベクトルの一致係数が{threshold}を下回ります。
  pca.ability: どちらが良い向きかの指定があり、{least:pct}以上の項目で、良い向きの負荷量が{threshold}以上です。逆向きの項目はほとんどありません。
  pca.trade: 絶対値{threshold}以上の負荷量は同じ符号ですが、そのうち一部の項目だけが、小さいほど良い項目です。
  pca.weak: "平行分析は主成分を支持しますが、ピアソンの相関係数の絶対値がすべて{threshold}未満です。"
  pca.one_row_gone: 1件の得点の2乗が、その主成分の平方和の{threshold:pct}を超えています。残りのデータでは、ノイズを上回る主成分との一致係数が{same}に届きません。
  pca.one_row_stays: 1件の得点の2乗が、その主成分の平方和の{threshold:pct}を超えています。残りのデータでも、ノイズを上回る主成分との一致係数は{same}以上です。
