# 形式1の実行結果だけが使う文です。
name:
  members: "{members:tight}"
  many_members: "{members:tight}など"

finding:
  pca.rotated: 解釈しやすいように軸を回転（バリマックス回転）すると、項目は{groups}のまとまりに分かれます。
  pca.one_row: "{component}のばらつきの{share:pct}は{who}の1件によるもので、この主成分は全体の傾向を表していません。値を確認し、除いた場合の結果と比べてください。"
  pca.derived: "{column:q}は{parts:q}からほぼ正確に計算できるため、これらのうち1項目は新しい情報を含んでいません。"

rule:
  pca.derived: ほかの項目で分散の{threshold:pct}以上を説明でき（自由度調整済みR²）、どの1項目よりもはるかによく当てはまります。
