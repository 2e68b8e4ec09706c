# 形式1の実行結果だけが使う文です。
finding:
  pca.apart: "{columns:q}は{component}との結びつきが弱く、{component}にはあまり反映されていません。"
  pca.supplementary_same: 補助変数の{column:q}は、{component}とほぼ同じものを表しています（r = {r:f2}）。

rule:
  pca.apart: 負荷量の絶対値が{threshold}未満です。
  pca.supplementary_same: 主成分得点との相関係数が{threshold}以上です。
