stage:
  regression: 回帰分析

finding:
  regression.fit_large: "{y:q}のばらつきの{r_squared:pct}を、{x:q}で説明できます。{x|関連|全体としての関連}は強く、予測の誤差はおおむね{residual_sd}です。"
  regression.fit_medium: "{y:q}のばらつきの{r_squared:pct}を、{x:q}で説明できます。{x|関連|全体としての関連}は中程度で、予測の誤差はおおむね{residual_sd}です。"
  regression.fit_small: "{y:q}のばらつきの{r_squared:pct}を、{x:q}で説明できます。関連は弱く、個々の予測には向きません。"
  regression.fit_tiny: "{x:q}で説明できるのは、{y:q}のばらつきの{r_squared:pct}にすぎません。関連は検出されましたが、実用上はごく小さいものです。"
  regression.fit_unclear: この{n}件からは、{y:q}と{x:q}の間に明確な関連は確認できません（決定係数 {r_squared:pct}、p {p:is}）。関連がないと示されたわけではありません。
  regression.fit_exact: "{y:q}は{x:q}から誤差なく計算できます。データの傾向ではなく、計算式で作られた項目だと考えられます。"
  regression.fit_origin: 切片なしの式で{x:q}から{y:q}を予測すると、誤差はおおむね{residual_sd}程度です。
  regression.slope_up: "{x:q}が{step}高いと、{y:q}は平均して{size}高くなっています（95%信頼区間 {low}〜{high}）。"
  regression.slope_down: "{x:q}が{step}高いと、{y:q}は平均して{size}低くなっています（95%信頼区間 {low}〜{high}）。"
  regression.slope_up_adjusted: ほかの説明変数が同じなら、{x:q}が{step}高いと、{y:q}は平均して{size}高くなっています（95%信頼区間 {low}〜{high}）。
  regression.slope_down_adjusted: ほかの説明変数が同じなら、{x:q}が{step}高いと、{y:q}は平均して{size}低くなっています（95%信頼区間 {low}〜{high}）。
  regression.log_up: "{x:q}が2倍だと、{y:q}は平均して{size}高くなっています（95%信頼区間 {low}〜{high}）。"
  regression.log_down: "{x:q}が2倍だと、{y:q}は平均して{size}低くなっています（95%信頼区間 {low}〜{high}）。"
  regression.log_up_adjusted: ほかの説明変数が同じなら、{x:q}が2倍だと、{y:q}は平均して{size}高くなっています（95%信頼区間 {low}〜{high}）。
  regression.log_down_adjusted: ほかの説明変数が同じなら、{x:q}が2倍だと、{y:q}は平均して{size}低くなっています（95%信頼区間 {low}〜{high}）。
  regression.level_up: "{x:q}が{level:q}の場合、{reference:q}に比べて{y:q}は平均して{size}高くなっています（95%信頼区間 {low}〜{high}）。"
  regression.level_down: "{x:q}が{level:q}の場合、{reference:q}に比べて{y:q}は平均して{size}低くなっています（95%信頼区間 {low}〜{high}）。"
  regression.level_up_adjusted: ほかの説明変数が同じなら、{x:q}が{level:q}の場合、{reference:q}に比べて{y:q}は平均して{size}高くなっています（95%信頼区間 {low}〜{high}）。
  regression.level_down_adjusted: ほかの説明変数が同じなら、{x:q}が{level:q}の場合、{reference:q}に比べて{y:q}は平均して{size}低くなっています（95%信頼区間 {low}〜{high}）。
  regression.polynomial: "{x:q}の{degree}次の曲線で、{y:q}のばらつきの{share:pct}を説明できます。傾きは一定でないため、係数は個別にではなくまとめて読んでください。"
  regression.interaction: "{y:q}と{first:q}の関係は、{rest:q}によって変わります（p {p:is}）。どちらも1つの傾きでは表せません。"
  regression.product: "{y:q}は、{first:q}と{rest:q}の積と関連しています（p {p:is}）。交互作用を調べるには、それぞれも説明変数に加えてください。"
  regression.more_effects: このほか{terms:q}にも関連が見られます。回帰係数の表をご覧ください。
  regression.inconclusive: "ほかの説明変数を考慮すると、{terms:q}と{y:q}の関連は、有無も向きもこのデータからは判断できません。関連がないという意味ではありません。"
  regression.negligible: "この式では、{terms:q}と{y:q}の関連は、大きめに見積もっても無視できる程度です。"
  regression.fine: "診断では、問題になるほどの曲がり・外れ値・ばらつきの偏りは見つかりませんでした。この結果は関連を示すもので因果関係ではなく、当てはまるのはデータの範囲内に限られます。"
  regression.mostly_fine: 診断では、結果を覆すほどの問題は見つかりませんでした。この結果は関連を示すもので因果関係ではなく、当てはまるのはデータの範囲内に限られます。
  regression.few_rows: "{n}件では、この式が適切かどうかを十分に診断できません。参考程度にとどめ、判断に使う前にデータを増やしてください。"
  regression.lever: 傾きは{who}の1点だけで決まっており、ほかのデータはほとんど手がかりになっていません。幅広い値のデータがそろうまでは、この傾きを使わないでください。
  regression.lone_row: "{who}はほかのデータとかけ離れており、この1件でほぼ決まってしまう係数があります。値を確認するか、件数の少ないカテゴリーをまとめてください。"
  regression.curved: "{y:q}と{x:q}の関係は曲線的で、直線で説明できないばらつきの{share:pct}はこの曲がりによるものです。2次の項（poly）を加えてみてください。"
  regression.curved_overall: "残差に曲がりがあり（説明できないばらつきの{share:pct}）、式の形がデータに合っていません。2次の項（poly）、対数（log）、積（product）など、別の形を試してください。"
  regression.curved_slightly: "残差にわずかな曲がりがありますが、{y:q}のばらつき全体の{total:pct}です。ごく精密な予測が必要な場合を除き、影響はありません。"
  regression.outlier: "{who}は予測から{residual}ずれた外れ値で、この1件が誤差全体の{share:pct}を占めます。値を確認し、除いた場合の結果と比べてください。"
  regression.outlier_slope: "{who}は直線から{residual}ずれた外れ値で、この1件を除くと傾きは{slope}から{without}になります。結果を使う前に値を確認してください。"
  regression.outliers: "{who}をはじめとする{count}件の外れ値が、誤差全体の{share:pct}を占めます。入力の誤りや、性質の異なるデータが混じっていないか確認してください。"
  regression.influential: "{who}の1件が係数を大きく動かしています（クックの距離 {cook}）。値を確認し、除いた場合の結果と比べてください。"
  regression.uneven: "{y:q}の誤差の大きさが一様でないため、信頼区間とp値には頑健な方法（HC3）によるものを示しています。データごとの精度がわかる場合は、weights で指定できます。"
  regression.not_normal: 誤差の分布が正規分布から大きく外れています（歪度 {skewness:f1}、尖度 {kurtosis:f1}）。件数も少ないため、信頼区間は目安にとどめ、目的変数の変換を検討してください。
  regression.not_normal_large: 誤差の分布は正規分布から外れています（歪度 {skewness:f1}、尖度 {kurtosis:f1}）。件数が多いので係数の信頼区間は使えますが、個々の予測は大きく外れることがあります。
  regression.serial: 隣り合う行の誤差が似ています（ダービン・ワトソン比 {durbin_watson:f2}）。並べ替えただけなら問題ありませんが、時系列やまとまりのあるデータなら、信頼区間は実際より狭く出ています。
  regression.overfit: 新しいデータで説明できるばらつきは、{r_squared:pct}ではなく{loo:pct}程度と見込まれます。説明変数を減らすか、データを増やしてください。
  regression.overlap: "{terms:q}はほかの説明変数との重なりが大きく（VIFは最大{vif}）、個々の係数は不安定です。よく似た変数の一方を外すか、主成分を説明変数にしてください。"
  regression.constant: "{terms:q}はすべて同じ値のため、式から除きました。"
  regression.dependent: "{terms:q}は、先に挙げた説明変数から完全に計算できるため、式から除きました。"
  change.outcome: 目的変数が{old:q}から{new:q}に変わったため、係数は比較できません。
  change.r_squared: 決定係数は前回{old:pct}、今回{new:pct}です。

rule:
  regression.fit: 式全体のF検定のp値が{alpha}未満のとき、決定係数0.02以上を弱い、0.13以上を中程度、0.26以上を強い関連とします（Cohenの目安）。予測の誤差は残差の標準偏差です。
  regression.fit_exact: 残差が丸め誤差の範囲に収まっています。
  regression.fit_origin: 切片のない式の決定係数は平均ではなく0を基準にするため、Cohenの目安は使えません。
  regression.slope: p値が{alpha}未満の説明変数について、係数に差の幅を掛けた値です。決定係数への寄与が大きい順に挙げています。
  regression.log: p値が{alpha}未満の説明変数について、係数に ln 2 を掛けた値です。
  regression.level: カテゴリー全体のF検定のp値が{alpha}未満です。基準との差が最も明確な水準を挙げています。
  regression.polynomial: すべての次数をまとめたF検定のp値が{alpha}未満です。
  regression.interaction: 積の項のF検定のp値が{alpha}未満です。
  regression.product: "積の項のF検定のp値が{alpha}未満ですが、元の項目が式にそろっていません。"
  regression.more: p値は{alpha}未満ですが、決定係数への寄与がより小さい説明変数です。
  regression.inconclusive: p値が{alpha}以上で、信頼区間には無視できない大きさの値も含まれています。
  regression.negligible: 標準偏回帰係数の95%信頼区間が、±{threshold}の範囲に収まっています。
  regression.fine: 曲がり・外れ値・等分散性・正規性の検定のいずれにも、有意（p値{alpha}未満）かつ無視できない大きさのものがありません。
  regression.mostly: 曲がり・外れ値・等分散性・正規性の検定に、注意を要するもの（p値{alpha}未満かつ無視できない大きさ）がありません。細かな点は本文に記しています。
  regression.few: 残差の自由度が{few}未満では、診断で問題をほとんど検出できません。
  regression.lever: 1件のてこ比が{threshold}を超え、平均の3倍も超えています。
  regression.lone: 1件のてこ比が{threshold}を超え、平均の3倍も超えています。
  regression.curved: 説明変数または予測値の2乗を加えると残差のばらつきの{least:pct}以上を説明でき、補正後のp値が{alpha}未満です。ばらつき全体の{slight:pct}未満なら、注意とはしません。
  regression.outlier: スチューデント化残差が±{limit}（ボンフェローニ補正、{alpha}）を超え、残差平方和の{least:pct}以上を占めています。
  regression.outliers: スチューデント化残差が±{limit}（ボンフェローニ補正、{alpha}）を超え、残差平方和の{least:pct}以上を占めています。
  regression.influential: クックの距離が{threshold}を超えています。
  regression.uneven: ブルーシュ・ペーガン検定のp値が{alpha}未満で、残差の2乗のばらつきの{least:pct}以上を説明変数で説明できます。
  regression.not: ジャック・ベラ検定のp値が{alpha}未満で、歪度の絶対値が{skewed}を超えるか、尖度が{heavy}を超えています。{many}件未満では注意を表示します。
  regression.serial: 隣り合う残差の相関が{threshold}を超え、標準誤差の3倍も超えています。
  regression.overfit: 1件ずつ除いて予測した決定係数が、通常の決定係数を{threshold}より大きく下回っています。
  regression.overlap: VIF（分散拡大係数）が{high}を超えると記載し、{severe}を超えると注意を表示します。
  regression.constant: 丸め誤差を超えるばらつきのない説明変数には、係数を求められません。
  regression.dependent: 中心化・標準化したうえで先の説明変数で説明すると、丸め誤差しか残りません。
  change.outcome: 係数は、目的変数が同じ場合にだけ比較します。
  change.r: "決定係数の差が{least}を超え、フィッシャーのz変換で標準誤差の{errors}倍も超えたとき、注意を表示します。"

regression:
  working: 回帰直線の求め方
  step_means: "{x:q}の平均は{mean_x:long}、{y:q}の平均は{mean_y:long}です。"
  step_spread: "{x:q}の分散は{variance:long}、2つの共分散は{covariance:long}です。"
  step_slope: 傾き = 共分散 ÷ 分散 = {covariance:long} ÷ {variance:long} = {slope:long}
  step_intercept: 直線は2つの平均を通るので、切片 = {mean_y:long} − ({slope:long} × {mean_x:long}) = {intercept:long}
  step_r: 両方を標準化すると、傾きは相関係数になります。傾きに標準偏差の比を掛けて、r = {slope:long} × {sd_x:long} ÷ {sd_y:long} = {r:f3}
  weighted_working: 平均・分散・共分散は、いずれも重み付きの値です。
  predicted: "{y}の予測値"
  intercept: （切片）
  z: "{name}（標準化）"
  expected: 正規分布での期待値
  fit: 決定係数 {r_squared:f3}、自由度調整済み決定係数 {adj_r_squared:f3}、残差の標準偏差 {residual_sd}、F値 {f:f2}（自由度 {df1}, {df}）、p {f_p:is}。
  robust: "このF検定は通常の方法によるもので、表の標準誤差・p値・信頼区間は頑健な方法（HC3）によるものです。"
  method: "{n}件のデータの平均と共分散から、最小二乗法で係数を直接求めています。"
  method_weighted: "{n}件のデータの平均と共分散から、重み付き最小二乗法で係数を直接求めています。"
  no_intercept: 切片がないため、決定係数とVIFは0を基準にした値です。
  checks: 診断の結果
  influence: 影響の大きいデータ
  influence_note: クックの距離が大きい順に10件まで表示しています。全件は {file} にあります。
  purpose: 回帰分析
  purpose_sized: 係数が{count}個の回帰分析
  many_levels: 「{column}」の値の種類が、カテゴリーの上限（{limit}種類）を超えています。
  no_level: 「{column}」に「{level}」という値はありません。{hint}
  outcome_as_predictor: 「{y}」は目的変数のため、説明変数には使えません。
  ill_conditioned: 説明変数どうしの重なりが大きすぎて計算できません。次数を下げるか、説明変数を減らしてください。
  many_coefficients: 回帰係数は{limit}個までです。主成分を説明変数にしてください。
  no_predictor: 値にばらつきのある説明変数がありません。
  constant_predictors: 値にばらつきのある説明変数がありません（{names:all}）。
  overflow: べき乗または積が大きすぎて計算できません。次数を下げるか、単位を大きくしてください。
  constant_outcome: 目的変数「{y}」は全行が同じ値のため、分析できません。

check:
  curvature_r_squared: 曲がり（2乗の項の偏決定係数の最大値）
  breusch_pagan: 等分散性（ブルーシュ・ペーガン検定）
  jarque_bera: 正規性（ジャック・ベラ検定）
  skewness: 残差の歪度
  excess_kurtosis: 残差の尖度（正規分布で0）
  durbin_watson: 系列相関（ダービン・ワトソン比）
  max_cooks_distance: クックの距離の最大値
  loo_r_squared: 1件ずつ除いて予測した決定係数
  aic: AIC
  condition: 条件数

chart:
  fit: 回帰の当てはまり
  fit_caption: 帯は回帰線そのものの95%信頼区間です。個々のデータは、これより広くばらつきます。
  observed: 実測値と予測値
  observed_caption: 点が直線の近くに集まるほど、よく予測できています。
  standardised: 標準化した回帰直線
  standardised_caption: 両方を標準化すると直線は原点を通り、傾きは相関係数 r に一致します。
  coefficients: 標準偏回帰係数
  coefficients_caption: 0から遠いほど関連が強いことを示します。灰色は、95%信頼区間が0を含むものです。
  residuals: 残差プロット
  residuals_caption: 0の周りに均等に散らばっていれば良好です。曲がりや扇形の広がりは、式が何かを見落としているしるしです。
  qq: 正規Q-Qプロット
  qq_caption: 点が直線に沿っていれば、誤差は正規分布に近い形です。両端で離れる点は、特に大きな誤差です。

table:
  coefficients: 回帰係数
  terms: 説明変数ごとの検定と寄与
  effects: 元の項目に戻した係数
  residuals: 残差

definition:
  terms: F検定は、説明変数ごとに係数をまとめて行っています。寄与は相対重みで、合計は決定係数に一致します。
  effects: 主成分の係数から換算した、各項目が1高いときの目的変数の差です。

column:
  term: 説明変数
  estimate: 係数
  std_error: 標準誤差
  t: t値
  beta: 標準偏回帰係数
  vif: VIF
  df: 自由度
  f: F値
  share: 決定係数への寄与
  r_squared: 決定係数
  check: 診断
  statistic: 値
  observed: 実測値
  fitted: 予測値
  residual: 残差
  studentized: スチューデント化残差
  leverage: てこ比
  cooks_distance: クックの距離
  predicted: 予測値
  pi_low: 95%下限
  pi_high: 95%上限
  margin: 95%の幅

value:
  not_positive: 0以下の値
  new_level: モデルにないカテゴリー
