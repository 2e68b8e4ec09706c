stage:
  apply: 保存済みモデルの適用

finding:
  apply.scores: 以前の{fitted}件から作った尺度で、{n}件の主成分得点を求めました。平均が最も動いたのは{component}で、以前の標準偏差の{shift:f2}倍です。
  apply.predictions: 以前の{fitted}件から作った式で、{n}件の{y:q}を予測しました。予測値の平均は{mean}で、1件ごとの誤差はおよそ±{margin}（95%予測区間）です。
  apply.outside: "{count}件（{share:pct}）は、モデルを作ったときのデータの範囲外です。印を付けた行の結果は、慎重に扱ってください。"
  apply.uneven: 元のモデルは誤差の大きさが一様でなかったため、予測区間が狭すぎる行や広すぎる行があります。
  apply.known_events: このファイルには、{n}件の{y:q}の実績もあります。{event:q}は{observed}件で、予測は{predicted:f1}件でした（AUC {auc:f2}）。
  apply.known_at_least: このファイルには、{n}件の{y:q}の実績もあります。{event:q}以上は{observed}件で、予測は{predicted:f1}件でした（AUC {auc:f2}）。
  apply.known_amounts: このファイルには、{n}件の{y:q}の実績もあります。実績の平均は{observed}、予測の平均は{predicted}です。予測の誤差はおおむね{error}です（実績の標準偏差は{spread}）。
  apply.known_logs: このファイルには、{n}件の{y:q}の実績もあります。典型的な値は、実績が{observed}、予測が{predicted}です。予測と実際の開きは、おおむね{factor}倍です。

rule:
  apply.scores: 保存済みの平均・尺度・固有ベクトルを使うため、以前のデータの平均が0になります。
  apply.predictions: 95%予測区間には、元のモデルの残差のばらつきと係数の誤差の両方を含めています。
  apply.outside: 元のデータの最小値・最大値を超える値があるか、回帰ではてこ比が元のどの行よりも大きい行です。{threshold:pct}を超えると注意を表示します。
  apply.uneven: 元の回帰で、ブルーシュ・ペーガン検定により不均一な分散が見つかっています。
  apply.known: 予測の平均が実績から、標準誤差の{errors}倍かつ実績の標準偏差の{off}倍を超えてずれる場合と、予測が実績と明らかに逆向きの場合に、注意を表示します。

table:
  applied: 以前の尺度との比較
  predictions: 予測値

column:
  outside: 範囲外
  fitted_sd: 以前の標準偏差
  shift: 平均の変化（標準偏差比）

apply:
  purpose: モデルの適用
  no_column: モデル {model} に必要な列が、データにありません。{reason}
  no_model: "{model} は mvreport が保存したモデルではないか、壊れています。"
  prepared_otherwise: "ステージ「{stage}」のモデルは、このデータとは違う加工をした列で作られています。このままでは結果を誤るおそれがあります。"
  prepared_with: "「{column}」：{options} の指定が異なります"
  prepare_alike: "モデルを作ったときと同じ加工をする"
  are_prepared: "ファイルの値はすでに加工済みである"
  against: 予測が、このファイルの「{y}」の実績と逆向きです（予測が高いほど実績が低くなっています）。式を作ったときとは逆向きに数値化された列があるかもしれません。
