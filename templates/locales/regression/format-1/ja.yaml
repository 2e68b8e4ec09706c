# Findings that only runs of format 1 hold.

finding:
  regression.fit_large: "{y:q}のばらつきの{r_squared:pct}を、{x:q}で説明できます。{x|関連|全体としての関連}は強く、予測の誤差はおおむね{residual_sd}です。"
  regression.fit_medium: "{y:q}のばらつきの{r_squared:pct}を、{x:q}で説明できます。{x|関連|全体としての関連}は中程度で、予測の誤差はおおむね{residual_sd}です。"
  regression.fit_small: "{y:q}のばらつきの{r_squared:pct}を、{x:q}で説明できます。関連は弱く、個々の予測には向きません。"
  regression.fit_tiny: "{x:q}で説明できるのは、{y:q}のばらつきの{r_squared:pct}にすぎません。関連は検出されましたが、実用上はごく小さいものです。"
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
  regression.fine: "診断では、問題になるほどの曲がり・外れ値・ばらつきの偏りは見つかりませんでした。この結果は関連を示すもので因果関係ではなく、当てはまるのはデータの範囲内に限られます。"
  regression.mostly_fine: 診断では、結果を覆すほどの問題は見つかりませんでした。この結果は関連を示すもので因果関係ではなく、当てはまるのはデータの範囲内に限られます。
  regression.outlier_slope: "{who}は直線から{residual}ずれた外れ値で、この1件を除くと傾きは{slope}から{without}になります。結果を使う前に値を確認してください。"

rule:
  regression.fit: 式全体のF検定のp値が{alpha}未満のとき、決定係数0.02以上を弱い、0.13以上を中程度、0.26以上を強い関連とします（Cohenの目安）。予測の誤差は残差の標準偏差です。
  regression.slope: p値が{alpha}未満の説明変数について、係数に差の幅を掛けた値です。決定係数への寄与が大きい順に挙げています。
  regression.log: p値が{alpha}未満の説明変数について、係数に ln 2 を掛けた値です。
  regression.level: カテゴリー全体のF検定のp値が{alpha}未満です。基準との差が最も明確な水準を挙げています。
  regression.polynomial: すべての次数をまとめたF検定のp値が{alpha}未満です。
  regression.fine: 曲がり・外れ値・等分散性・正規性の検定のいずれにも、有意（p値{alpha}未満）かつ無視できない大きさのものがありません。
  regression.mostly: 曲がり・外れ値・等分散性・正規性の検定に、注意を要するもの（p値{alpha}未満かつ無視できない大きさ）がありません。細かな点は本文に記しています。
