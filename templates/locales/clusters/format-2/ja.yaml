# 以前の実行結果だけが使う文です。

finding:
  clusters.second_axis: PC1だけでは見分けられないグループがあるため、PC2も使いました。

rule:
  clusters.second: 採用した主成分が1つのときは最初の2つでも試し、自然なグループが増える場合はそちらを使います。
