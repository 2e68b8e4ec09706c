# 日本語レポートの文言。プレースホルダーの書き方は docs/templates.md を参照。

list:
  quote: 「{text}」
  plain: 、
  plain_last: 、
  quoted: ""
  quoted_last: ""
  tight: ・
  tight_last: ・
  more: "{items}ほか{count}件"
  stop: 。
  space: ""
  over: "{value}超"
  under: "{value}未満"
  rest: ほか{count}件
  verbatim: "{text}"

hint:
  near: 「{name}」の誤りではありませんか。
  choices: "指定できるのは {names:all} です。"

templates:
  bad_locale: "locales/{file} は、見出しの下に `キー: 文言` の行を並べた形式で書いてください。{reason}"

page:
  title: 分析レポート
  conclusions: 結論
  contents: 目次
  changes: 前回からの変化
  since: 前回は {date}（{run}）
  no_changes: 偶然のばらつきを超える変化はありません。
  no_changes_overall: データ全体の件数に大きな変化はありません。グループごとの変化は各レポートに載せています。
  steady: 大きく変わらなかった点
  warning: 注意
  rule: 判定基準：
  details: 計算方法と詳細
  search: この表を検索
  cut: 一部のみ表示しています。全体は {file} にあります。
  sampled: 図には全{n}件のうち、無作為に選んだものと特に極端なもの、計{shown}件を描いています。数値は全件から計算しています。
  range: "{low} 〜 {high}"
  anonymized: 匿名化済み
  no_data: 個票を含まない版
  all_groups: グループ一覧へ

stage:
  describe: 基本統計量
  pca: 主成分分析
  regression: 回帰分析
  screening: 選考
  apply: 保存済みモデルの適用

name:
  plain: "{what}"
  reversed: "{what}の低さ"
  members: "{members:tight}"
  many_members: "{members:tight}など"
  overall: 総合指標
  ability: "総合力"
  contrast: "{positive} 対 {negative}"
  diffuse: 明確な特徴なし
  tentative: "{name}（暫定）"
  quoted: "{name:q}"
  part: "{component}{name:q}（{ratio:pct}）"

finding:
  rows.left_out: "{columns:q}に使える値がない{count}件（{share:pct}）は、この分析から除きました。"
  rows.many_left_out: "{columns:q}に使える値がない{count}件（{share:pct}）は、この分析から除きました。除いたデータに偏りがあると、結果は全体には当てはまりません。値が欠けた理由を確認してください。"

  describe.size: データは{n}件、数値の項目は{columns}個です。
  describe.together: 最も関係が強いのは{a:q}と{b:q}で、一方が高いともう一方も高い傾向があります（r = {r:f2}）。
  describe.opposite: 最も関係が強いのは{a:q}と{b:q}で、一方が高いともう一方は低い傾向があります（r = {r:f2}）。
  describe.weak: 項目どうしの相関はどれも弱く、最も強い{a:q}と{b:q}でも r = {r:f2} です。
  describe.strong_pairs: 項目の組み合わせ{pairs}組のうち{count}組に、強い相関（絶対値{threshold}以上）があります。
  describe.constant: "{columns:q}は、すべて同じ値です。"
  describe.wide: 相関行列と分散共分散行列は、{columns}項目のうち先頭の{limit}項目について求めています。
  describe.gaps: "{columns:q}に欠損のあるデータが{count}件あります。項目ごとの統計量は値のあるものすべてから、相関は欠損のないデータだけから求めています。"

  pca.summary: "{columns}項目のばらつきの{share:pct}は、{kept}つの主成分で説明できます。内訳は{parts}です。"
  pca.summary_one: "{columns}項目のばらつきの{share:pct}は、1つの主成分{name:q}で説明できます。"
  pca.summary_many: "{columns}項目のばらつきの{share:pct}は、{kept}個の主成分で説明できます。上位は{parts}です。"
  pca.noise: "{columns}項目の間に、偶然のばらつき（ノイズ）を超える共通のパターンは見つかりません。主成分にはまとめず、項目ごとに見てください。"
  pca.unit: "分散の{share:pct}を{column:q}だけが占めるため、第1主成分はほぼこの項目の単位の大きさで決まっています。意図したものでなければ、scale: true を指定してください。"
  pca.masked: "項目どうしに関連はありますが、ばらつきの大きさの違いに隠れて主成分に現れていません。scale: true を指定してください。"
  pca.few_rows: データが{n}件と少なく、この程度のパターンは偶然でも生じます。今回のデータの要約として読み、ほかの集団にも当てはまるとは考えないでください。
  pca.beyond: "{components}は、偶然でも生じる程度の大きさです。結論の根拠にはしないでください。"
  pca.more: "ノイズを上回る主成分は{supported}個ありますが、採用したのは{kept}個です。すべて見るには components: auto を指定してください。"
  pca.close: "{components}は大きさが近く、データが変われば混ざり方も変わります。1つずつではなく、まとめて解釈してください。"
  pca.unstable: "{components}の主成分負荷量は、データが変わるとかなり動きます。名前は暫定的なものと考えてください。"
  pca.rotated: 解釈しやすいように軸を回転（バリマックス回転）すると、項目は{groups}のまとまりに分かれます。
  pca.kmo: "標本妥当性の指標が低いため（KMO = {kmo:f2}）、主成分は項目の要約にとどめ、背後にある特性とはみなさないでください。"
  pca.overall: "{component}{name:q}（寄与率{ratio:pct}）は、ほぼすべての項目がそろって高いほど大きくなります。"
  pca.overall_reversed: "{component}{name:q}（寄与率{ratio:pct}）は、ほぼすべての項目がそろって低いほど大きくなります。"
  pca.group: "{component}{name:q}（寄与率{ratio:pct}）は、{positive:q}がそろって高いほど大きくなります。"
  pca.group_reversed: "{component}{name:q}（寄与率{ratio:pct}）は、{negative:q}がそろって低いほど大きくなります。"
  pca.single: "{component}{name:q}（寄与率{ratio:pct}）は主に1つの項目を映しており、{positive:q}が高いほど大きくなります。"
  pca.single_reversed: "{component}{name:q}（寄与率{ratio:pct}）は主に1つの項目を映しており、{negative:q}が低いほど大きくなります。"
  pca.contrast: "{component}{name:q}（寄与率{ratio:pct}）は対比の軸で、{positive:q}が高く{negative:q}が低いほど大きくなります。"
  pca.diffuse: "{component}（寄与率{ratio:pct}）はどの項目との結びつきも弱く、はっきりした意味は読み取れません。"
  pca.ends: "{component}の主成分得点が高いのは{who_high}、低いのは{who_low}です。"
  pca.ends_tied: "{component}の主成分得点が高いのは{who_high}など、低いのは{who_low}などで、ほかにも同点のものがあります。"
  pca.one_row: "{component}のばらつきの{share:pct}は{who}の1件によるもので、この主成分は全体の傾向を表していません。値を確認し、除いた場合の結果と比べてください。"
  pca.outliers: "{who}は、ほかのデータから大きく離れています。除外はしていませんので、入力の誤りがないか確認してください。"
  pca.many_outliers: "{who}をはじめ{count}件（{share:pct}）が、ほかのデータから大きく離れています。除外はせず、主成分得点のファイルに印を付けています。"
  pca.constant: "{columns:q}はすべて同じ値のため、分析から除きました。"
  pca.barred: "{columns:q}は、個人の属性または結果にあたる項目のため、主成分には含めていません。"
  pca.imputed: 欠損値{count}個（全体の{share:pct}）は、同じ行のほかの値から推定して補いました。区間とノイズの水準には、補ったことによる誤差は含まれていません。
  pca.fewer_exist: 主成分は{asked}個と指定されていますが、このデータから求められるのは{kept}個までです。
  pca.supplementary: 補助変数の{column:q}は、{component}と最も強く関係しています（r = {r:f2}）。
  pca.supplementary_weak: 補助変数の{column:q}は、どの主成分とも強くは関係していません（最大でも{component}との r = {r:f2}）。
  pca.groups_differ: "{column:q}による違いが最も大きいのは{component}で、ばらつきの{share:pct}を占めます。平均は{high:q}が最も高く、{low:q}が最も低くなっています。"
  pca.groups_alike: "{column:q}による明確で大きな違いは、どの主成分にも見られません。"
  pca.groups_small: "{column:q}は、{least}件以上のグループが2つに満たないため、図にしていません。"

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

  screening.clear_one: "{role}：{who}が有力です。次点の{who_next}より実力が上である確率は{probability:pct}です。"
  screening.clear: "{role}：{who}の{seats}名が有力です。このうち最下位の人でも、次点の{who_next}より実力が上である確率は{probability:pct}です。"
  screening.all_clear: "{role}：定員{seats}名の全員が有力です。定員内の最下位でも、次点より実力が上である確率は{probability:pct}です。"
  screening.some_clear: "{role}：{who}が有力です。定員{seats}名のうち残り{open}名は、試験だけでは決まりません。"
  screening.split: "{role}：定員{seats}名のうち{clear}名は有力です。残る枠については、ボーダーの{borderline}名の差が試験の誤差の範囲内です。追加の試験や面接をおすすめします。"
  screening.none_clear: "{role}：有力と言える人はいません。定員{seats}名に対し、ボーダーの{borderline}名の差が試験の誤差の範囲内です。追加の試験や面接をおすすめします。"
  screening.level: "{role}：最後の枠を争う{who_first}と{who_second}は互角です。{who_first}の実力が上である確率は{probability:pct}にとどまるため、追加の試験をおすすめします。"
  screening.close: "{role}：最後の枠では{who_first}が{who_second}を上回っていますが、実力も上である確率は{probability:pct}にとどまります。追加の試験をおすすめします。"
  screening.not_ruled_out: "{role}：{who}も候補から外せません。{who_last}のほうが上である確率は{probabilities:pct}で、基準の{confidence:pct}に届きません。"
  screening.not_safe: "{role}：{who}は定員内ですが、十分な差はついていません。"
  screening.differ: "{who_first}と{who_second}の差が大きい科目は{subjects}です。追加の試験では、ここを確かめると効果的です。"
  screening.no_contest: "{role}：定員{seats}名に対して対象者が{pool}名のため、順位では絞り込めません。一人ひとりの得点を見て判断してください。"
  screening.empty: "{role}：対象者がいません。足切りの点数と希望職種を確認してください。"
  screening.unrated: "{role}：得点の上位は{who}ですが、このデータでは試験の誤差を推定できないため、誰も有力とは判定していません。科目を増やすか、errors で誤差を指定してください。"
  screening.tied: "{role}の残り{seats}名の枠に、{count}名が同点で並んでいます。得点では決められないため、この中から特定の人を推すことはしていません。"
  screening.reliable: "{role}の得点の信頼性は{reliability:f2}と推定されます（誤差がなければ1）。"
  screening.unreliable: "{role}の得点の信頼性は{reliability:f2}と低めです。応募者どうしの差には試験の誤差が多く含まれるため、科目や設問を増やすことを検討してください。"
  screening.robust: "各科目の重みを最大{change:pct}変えた試算でも、{same:pct}で定員内の顔ぶれは同じでした。"
  screening.sensitive: "各科目の重みを最大{change:pct}変えた試算のうち、定員内の顔ぶれが同じだったのは{same:pct}で、入れ替わりは最大{most}名でした。最後の枠を決める前に、重みについて合意しておいてください。"
  screening.held: この得点は総合力ではなくタイプを測るものです。そのため{count}名は、この得点に使う全科目で同等以上の人を追い越さないよう、得点どおりの順位より下に置いています。
  screening.several: "{count}名が複数の職種で定員内に入っています。選考案では1人1職種とし、空いた枠は次の順位の人に回しています。"
  screening.moved_away: "{role}：{who_away}は他の職種の候補としました。繰り上げはありません。"
  screening.moved: "{role}：{who_away}は他の職種の候補としたため、{who_up}を繰り上げています。"
  screening.other_roles: このレポートの対象にない職種{roles:q}を希望した人がいます。うち{count}名はどの職種でも順位が付いていません。表記に誤りがないか確認してください。
  screening.blank_roles: "{column:q}が空欄の{count}名は、すべての職種の対象にしています。"
  screening.alpha: "{subjects}科目は、全体的な力を測るものとしてよくまとまっています（クロンバックのα = {alpha:f2}）。"
  screening.alpha_low: "{subjects}科目のまとまりは弱く（クロンバックのα = {alpha:f2}）、単純な合計点では異なる力が混ざってしまいます。"
  screening.impact: "{where}で、{column:q}が{group:q}の通過率は{rate:pct}と、{reference:q}の{impact_ratio:f2}倍にとどまり、偶然とは考えにくい差です（p {p:is}）。この基準が職務に本当に必要か見直してください。"
  screening.impact_watch: "{column:q}別に見ると、通過率の比が{four_fifths}を下回る箇所が{count}か所ありますが、この人数では偶然でも起こりえます。今後の選考でも続けて確認してください。"
  screening.no_impact: "{column:q}別に見ると、集計できる人数のグループはいずれも、最も高い通過率の{four_fifths}倍以上で通過しています。"
  screening.impact_unknown: "{column:q}は、{least}名以上のグループが2つに満たないため比較できません。"
  screening.valid: "{role}では、得点が高い人ほど{column:q}も高い傾向がありました（{n}名、r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。"
  screening.invalid: "{role}では、得点が高い人ほど{column:q}が低い傾向がありました（{n}名、r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。低いほど良い指標でなければ、次に使う前に得点の付け方を見直してください。"
  screening.validity_unclear: "{role}の得点で{column:q}を予測できるかどうかは、{n}名のデータでは判断できません（r = {r:f2}、95%信頼区間 {ci_low:f2}〜{ci_high:f2}）。"
  screening.validity_unknown: "{role}の得点は{column:q}と照合できません。値に差のある{least}名以上が必要ですが、両方の値があるのは{n}名です。"

  apply.scores: 以前の{fitted}件から作った尺度で、{n}件の主成分得点を求めました。平均が最も動いたのは{component}で、以前の標準偏差の{shift:f2}倍です。
  apply.predictions: 以前の{fitted}件から作った式で、{n}件の{y:q}を予測しました。予測値の平均は{mean}、個々の予測の幅はおよそ±{margin}（95%）です。
  apply.outside: "{count}件（{share:pct}）は、モデルを作ったときのデータの範囲外です。印を付けてありますので、結果は慎重に扱ってください。"
  apply.uneven: 元のモデルは誤差の大きさが一様でなかったため、予測区間が狭すぎる行や広すぎる行があります。

  groups.published: "{total}グループのうち{count}グループのレポートを作成しました。"
  groups.too_small: "{names:q}は件数が足りないため、レポートを作成していません。"
  groups.failed: "{names:q}は分析できませんでした。理由はグループの一覧に載せています。"
  groups.missing: "{names:q}は前回はありましたが、今回はデータがありません。"
  groups.changed: "{names:q}には、前回から明確な変化があります。各レポートを確認してください。"
  groups.mean_differs: グループ間の違いが最もはっきりしているのは{column:q}の平均で、{low:q}の{lowest}から{high:q}の{highest}まで開きがあります。
  groups.mean_alike: グループ間の平均の違いは、偶然のばらつきの範囲内です。
  groups.estimate_differs: "{stage:q}でグループ間の違いが最もはっきりしているのは{column:q}の係数で、{low:q}の{lowest}から{high:q}の{highest}まで開きがあります。"
  groups.estimate_alike: "{stage:q}では、グループ間の係数の違いは偶然のばらつきの範囲内です。"

  change.rows: "{dataset:q}の件数は{old}件から{new}件になりました。"
  change.summary: "前回から明確に変わった点が{count}件あります。「前回からの変化」をご覧ください。"
  change.rows_same: "{dataset:q}の件数は{new}件のままです。"
  change.stages_added: "{names:q}は今回からの分析のため、比較できません。"
  change.stages_removed: "{names:q}は、今回は分析していません。"
  change.groups_added: "{names:q}は、前回はレポートがなかったグループです。"
  change.groups_removed: "{names:q}は、今回はレポートがありません。"
  change.columns_removed: "{names:q}は、今回はありません。"
  change.columns_added: "{names:q}は今回から加わりました。"
  change.mean: "{name:q}の平均が{old}から{new}に変わりました。偶然のばらつきを超える変化です。"
  change.more_means: このほか{names:q}の平均も明確に変わりました。
  change.means_steady: 平均に明確で大きな変化はありません。
  change.outcome: 目的変数が{old:q}から{new:q}に変わったため、係数は比較できません。
  change.terms_removed: "{names:q}は、前回と同じ形では式に入っていません。"
  change.terms_added: "{names:q}が式に加わったか、比較の基準が変わりました。その影響でほかの係数も動くことがあります。"
  change.coefficient: "{name:q}の係数が{old}から{new}に変わりました。差の標準誤差の{z:f1}倍にあたります。"
  change.more_coefficients: このほか{names:q}の係数も明確に変わりました。
  change.coefficients_steady: 係数の変化は、いずれも誤差の範囲内です。
  change.r_squared: 決定係数は前回{old:pct}、今回{new:pct}です。
  change.component_count: 採用した主成分の数は{old}個から{new}個になりました。
  change.component_same: "{component}の意味は前回と同じです。寄与率は前回{old:pct}、今回{new:pct}です。"
  change.component_same_flipped: "{component}は前回と同じパターンですが、符号が反転し、得点の高低が逆になっています。寄与率は前回{old:pct}、今回{new:pct}です。"
  change.component_swapped: "{component}は前回の{was}と同じパターンで、順番が入れ替わっただけです。寄与率は前回{old:pct}、今回{new:pct}です。"
  change.component_swapped_flipped: "{component}は前回の{was}と同じパターンで、順番が入れ替わり、符号も反転しています。寄与率は前回{old:pct}、今回{new:pct}です。"
  change.component_new: "{component}（寄与率{new:pct}）は、前回のどの主成分とも一致しません（最も近い{was}との一致係数は{congruence:f2}）。主成分得点を前回と比べないでください。"
  change.roles_removed: "{names:q}は、今回は選考していません。"
  change.roles_added: "{names:q}は今回から選考しています。"
  change.shortlist_same: "{role}の候補者は前回と同じです。"
  change.shortlist_moved: "{role:q}の候補者は、{joined}名が加わり、{left}名が外れました。"
  change.shortlist_joined: "加わったのは{who}です。"
  change.shortlist_left: "外れたのは{who}です。"

rule:
  rows.left: 必要な値が欠けた行は、分析ごとに除きます。{threshold:pct}を超えると注意を表示します。
  rows.many: 必要な値が欠けた行は、分析ごとに除きます。{threshold:pct}を超えると注意を表示します。
  describe.size: 空行・合計行・注記と、絞り込みの条件に合わない行を除いた件数です。
  describe.together: 欠損のないデータで、ピアソンの相関係数の絶対値が最大の組です。{weak}未満は弱い相関とします。
  describe.opposite: 欠損のないデータで、ピアソンの相関係数の絶対値が最大の組です。{weak}未満は弱い相関とします。
  describe.weak: 欠損のないデータで、ピアソンの相関係数の絶対値がすべて{weak}未満です。
  describe.strong: ピアソンの相関係数の絶対値が{threshold}以上の組を数えています。
  describe.constant: 最小値と最大値が等しい項目です。
  describe.wide: 正方行列は{limit}項目までとしています。
  describe.gaps: 相関行列は、すべての項目がそろった行から求めます。
  pca.summary: 寄与率は、固有値を固有値の合計で割った値です。平行分析が支持する主成分は{supported}個です。
  pca.noise: 第1固有値が、同じ大きさで項目間に相関のない模擬データの97.5パーセンタイルを下回っています（平行分析）。
  pca.unit: 標準化しない主成分分析で、1つの項目の分散が全体の{threshold:pct}を超え、2番目の項目の{gap}倍も超えています。
  pca.masked: "平行分析で、分散共分散行列では主成分が1つも支持されず、相関行列では1つ以上が支持されます。"
  pca.few: データが{few}件未満で、表示した主成分のうち平行分析が支持するのは{supported}個だけです。
  pca.beyond: 平行分析では、固有値がノイズの97.5パーセンタイルを上回る間だけ主成分を採ります。該当するのは{supported}個です。
  pca.more: 平行分析では、固有値がノイズの97.5パーセンタイルを上回る間だけ主成分を採ります。該当するのは{supported}個です。
  pca.close: 隣り合う固有値の差が、それぞれの標本誤差 λ·√(2/n) の和より小さくなっています（Northの基準）。
  pca.unstable: 模擬標本の1割超で、固有ベクトルの一致係数が{threshold}を下回ります。
  pca.rotated: バリマックス回転後、負荷量の絶対値が{threshold}以上の項目が、ほぼ重ならないまとまりを作っています。
  pca.kmo: KMO（標本妥当性の指標）が{threshold}未満です。
  pca.overall: 8割を超える項目で負荷量の絶対値が{threshold}以上かつ同じ符号で、残りの項目も同じ向きです（試験の得点なら総合力にあたります）。指定したテーマが明らかに最もよく合うときは、その名前を使います。
  pca.group: 複数の項目で、負荷量の絶対値が{threshold}以上かつ同じ符号です。指定したテーマが明らかに最もよく合うときは、その名前を使います。
  pca.single: 負荷量の絶対値が{threshold}以上の項目が1つだけです。
  pca.contrast: 絶対値{threshold}以上の負荷量が、正と負の両方にあります。指定したテーマが明らかに最もよく合うときは、その名前を使います。
  pca.diffuse: 負荷量の絶対値が{threshold}に達する項目がありません。
  pca.ends: 主成分得点が最も大きいものと、最も小さいものです。
  pca.one: 1件の得点の2乗が、その主成分の平方和の{threshold:pct}を超えています。
  pca.outliers: ホテリングのT²か、採用した主成分からの距離が、正規分布に従う同じ件数のデータでは確率{alpha}でしか生じない大きさです。
  pca.many: ホテリングのT²か、採用した主成分からの距離が、正規分布に従う同じ件数のデータでは確率{alpha}でしか生じない大きさです。
  pca.constant: 丸め誤差を超えるばらつきのない項目は、主成分に使えません。
  pca.barred: 選考に使う主成分からは、配慮すべき属性・公平性の確認項目・入社後の評価を除きます。回帰に使う主成分からは、目的変数を除きます。
  pca.imputed: 正規分布とランダムな欠測を仮定し、EMアルゴリズムで補っています。
  pca.fewer: 主成分の数は独立な項目の数を超えず、データの件数より少なくなります。
  pca.supplementary: 各主成分得点との相関係数です。絶対値{threshold}以上を強い関係とします。
  pca.groups: グループの違いが得点の分散の{least:pct}以上を占め、主成分の数で補正したF検定のp値が{alpha}未満のとき、違いがあるとします。
  pca.groups_small: "{least}件未満のグループは表示しません。"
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
  screening.clear: 定員内で、試験の誤差を考えても定員外の最上位より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.all: 定員内で、試験の誤差を考えても定員外の最上位より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.some: 定員内で、試験の誤差を考えても定員外の最上位より実力が上である確率が{confidence:pct}以上の人を「有力」とします。
  screening.split: 合否ラインをはさんで最も近い人との上下が確率{confidence:pct}以上で言えれば「有力」か「圏外」、言えなければ「ボーダー」とします。
  screening.none: 合否ラインをはさんで最も近い人との上下が確率{confidence:pct}以上で言えれば「有力」か「圏外」、言えなければ「ボーダー」とします。
  screening.level: 他の職種の候補を除いたうえで、最後の枠の人が次の人より上である確率が、{level:pct}未満です。
  screening.close: 他の職種の候補を除いたうえで、最後の枠の人が次の人より上である確率が、{level:pct}以上{confidence:pct}未満です。
  screening.not_ruled: 定員内の最下位のほうが上である確率が{confidence:pct}以上の場合に限り、「圏外」とします。
  screening.not_safe: 定員外の最上位より実力が上である確率が、{confidence:pct}未満です。
  screening.differ: この職種の科目のうち、2人の偏差値の差が{threshold}以上のものを最大3つ挙げています。
  screening.no_contest: 対象者の数が定員以下です。
  screening.empty: 希望者の中に、必要な科目をすべて受験して足切りを通過した人がいません。
  screening.unrated: 誤差は、上位の主成分で説明できない残りから推定します。3科目以上と欠損のない4名以上が必要で、残りが0でも推定できません。
  screening.tied: 同点は同順位です。行の並びや番号で優劣を付けることはしません。
  screening.reliable: 信頼性は、得点の分散のうち試験の誤差でない部分の割合です。{threshold}未満を低いとします。
  screening.unreliable: 信頼性は、得点の分散のうち試験の誤差でない部分の割合です。{threshold}未満を低いとします。
  screening.robust: 各重みに乱数の倍率を掛けて{draws}回試します（シード固定）。{threshold:pct}以上で顔ぶれが同じなら、安定しているとします。
  screening.sensitive: 各重みに乱数の倍率を掛けて{draws}回試します（シード固定）。{threshold:pct}以上で顔ぶれが同じなら、安定しているとします。
  screening.held: 負の重みを含む職種では、この得点に使う全科目で同等以上かつ1科目以上で上回る人より上の順位には置きません。
  screening.several: 全職種をまとめて、できるだけ多くの枠を埋め、偏差値の合計が最大になるように割り当てます。
  screening.moved: "1人を候補にするのは1職種までです。判定と順位は、割り当てる前の職種ごとのものです。"
  screening.other: 希望職種の列に、パイプラインで定義していない職種があります。
  screening.blank: 希望職種が空欄でも、選考から外すことはしません。
  screening.alpha: 全科目を受験した人の素点から求めたクロンバックのαです。{threshold}以上を良好とします。
  screening.impact: 通過率が最も高いグループの{four_fifths}倍を下回り、組の数で補正したフィッシャーの正確確率検定のp値が{alpha}未満のとき、注意を表示します。
  screening.impact_unknown: "{least}名未満のグループは表示しません。"
  screening.no_impact: 通過率が最も高いグループの{four_fifths}倍を下回り、組の数で補正したフィッシャーの正確確率検定のp値が{alpha}未満のとき、注意を表示します。
  screening.valid: 得点と評価の相関係数の95%信頼区間が、0より上にあります。
  screening.invalid: 得点と評価の相関係数の95%信頼区間が、0より下にあります。
  screening.validity_unclear: 得点と評価の相関係数の95%信頼区間が、0を含んでいます。
  screening.validity_unknown: 相関係数は{least}名以上のときに示します。
  apply.scores: 保存済みの平均・尺度・固有ベクトルを使うため、以前のデータの平均が0になります。
  apply.predictions: 95%予測区間には、元のモデルの残差のばらつきと係数の誤差の両方を含めています。
  apply.outside: 元のデータの最小値・最大値を超える値があるか、回帰ではてこ比が元のどの行よりも大きい行です。{threshold:pct}を超えると注意を表示します。
  apply.uneven: 元の回帰で、ブルーシュ・ペーガン検定により不均一な分散が見つかっています。
  groups.published: 分割に使う列の値ごとに、別々に分析しています。
  groups.too: 欠損のないデータが、分析に必要な件数に達していません。
  groups.failed: そのグループのデータでは計算できない分析がありました。
  groups.missing: "分割に使う列に、この値の行がありません。"
  groups.changed: そのグループの前回との比較に、注意が1つ以上あります。
  groups.mean: グループ間の差を標準誤差と比べます（コクランのQ）。偶然の水準を標準偏差の{threshold}倍以上上回ると、明確な差とします。
  groups.estimate: グループ間の差を標準誤差と比べます（コクランのQ）。偶然の水準を標準偏差の{threshold}倍以上上回ると、明確な差とします。
  change.rows: 件数が{threshold:pct}を超えて増減すると、注意を表示します。
  change.summary: "前回との比較で、注意に該当した件数です。"
  change.stages: 分析は名前と種類で対応づけます。
  change.groups: グループは名前で対応づけます。
  change.columns: 項目は名前で対応づけます。主成分は、項目が同じ場合にだけ比較します。
  change.mean: 差が標準誤差の{errors}倍を超え、前回の標準偏差の{least}倍も超えています。
  change.means: 差が標準誤差の{errors}倍を超え、前回の標準偏差の{least}倍も超えたとき、変化ありとします。
  change.more: 基準は上と同じです。個別に記すのは、変化の大きい5つまでです。
  change.outcome: 係数は、目的変数が同じ場合にだけ比較します。
  change.terms: 説明変数は名前で対応づけます。
  change.coefficient: 前回と今回を別々の標本とみなしたとき、差がその標準誤差の{errors}倍を超えています。
  change.coefficients: 前回と今回を別々の標本とみなし、差がその標準誤差の{errors}倍を超えたとき、変化ありとします。
  change.r: "決定係数の差が{least}を超え、フィッシャーのz変換で標準誤差の{errors}倍も超えたとき、注意を表示します。"
  change.component: 主成分は負荷量の一致係数で対応づけます。絶対値{threshold}以上なら同じ主成分とし、負の値は符号の反転を表します。
  change.component_count: それぞれの回で採用した主成分の数です。
  change.roles: 職種は名前で対応づけます。
  change.shortlist: 選考案に入った人と同点で並んだ人を、IDで突き合わせています。

reason:
  clear: "{pool}名中{rank}位で、試験の誤差を考えても定員内です。"
  borderline_in: "{pool}名中{rank}位で定員内ですが、合否ラインとの差は試験の誤差の範囲内です。"
  borderline_out: "{pool}名中{rank}位で定員外ですが、合否ラインとの差は試験の誤差の範囲内です。"
  out: "{pool}名中{rank}位で、合否ラインとの差は試験の誤差では説明できない大きさです。"
  held: "{pool}名中{rank}位です。この得点に使う全科目で同等以上の人がいるため、その下に置いています。"
  unrated: "{pool}名中{rank}位です。試験の誤差は推定できていません。"
  no_contest: "{pool}名中{rank}位で、対象者は全員が定員内です。"
  below_minimum: "{subject}が{mark}点で、足切りの{minimum}点に届きません。"
  absent: "{subject}の得点がないため、順位を付けていません。"
  withdrawn: 辞退のため、順位を付けていません。
  moved_up: "上位の人が他の職種の候補となったため、繰り上げています。"
  elsewhere: "{proposed_for}の候補としたため、この職種の候補には含めていません。"
  no_marks: "どの科目の得点もないため、順位を付けていません。"
  profile: 最も高い科目は{strength}（偏差値{strength_hensachi:f1}）、最も低いのは{weakness}（{weakness_hensachi:f1}）です。

describe:
  matrices: 相関行列と分散共分散行列

pca:
  axis: "{component} {name}（{ratio:pct}）"
  axis_unnamed: "{component}（{ratio:pct}）"
  noise_level: ノイズの水準
  some_arrows: "矢印は、PC1とPC2で最もよく表せる{count}項目だけを描いています。"
  how_many: "{total}個の主成分のうち{kept}個を採用しました。平行分析では{parallel}個、累積寄与率80%では{cumulative}個、カイザー基準では{kaiser}個になります。"
  formulas: 主成分の式
  formula_scaled: 各項目には、平均を引いて標準偏差で割った値（標準化した値）を入れます。
  formula_centred: 各項目には、平均を引いた値を入れます。
  scores_cut: PC1の上位と下位の10件ずつを表示しています。全件は {file} にあります。
  method_scaled: "{n}件・{columns}項目の相関行列の固有ベクトルを主成分としています。符号は、成分の合計が正になる向きにそろえています。"
  method_centred: "{n}件・{columns}項目の分散共分散行列（n − 1 で割る）の固有ベクトルを主成分としています。符号は、成分の合計が正になる向きにそろえています。"
  adequacy: KMOは{kmo:f2}、バートレットの球面性検定は χ² = {bartlett_chi2}（自由度{bartlett_df}、p {bartlett_p:is}）です。
  intervals: 寄与率と主成分負荷量の95%区間
  intervals_note: 正規分布を仮定し、同じ件数の模擬標本から求めています（シード固定）。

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

screening:
  person_decides: このレポートは試験の得点だけにもとづく提案です。採否は人が判断してください。
  intro: "応募者は{n}名、定員は合計{seats}名です。"
  funnel_note: "応募 = 欠席等 + 足切り + 圏外 + ボーダー + 有力。「有力」は次点の人より実力が上、「圏外」は定員内の最下位より下である確率が{confidence:pct}以上の人です。欠席・辞退・空欄は0点にせず、「欠席等」に数えています。"
  seats: 定員{seats}名
  weight: "{subject}×{weight}"
  by_weights: 標準化した得点に重みを付けて評価します（{weights}）。
  by_component: 主成分{component}{name:q}の得点で評価します。
  minimum: "{subject}は{mark}点未満で足切り。"
  lead: "{subject}（{who}が{marks}点上）"
  versus: "{inside} / {outside}"
  cut_line: 合否ライン
  calls: 僅差の組み合わせ
  several: 複数の職種で定員内の応募者
  proposal: "選考案の一覧"
  shortlist: 候補者と補欠
  everyone: 順位
  rest: そのほかの応募者
  other_borderline: そのほかのボーダーの応募者
  rest_elsewhere: そのほかの応募者とその理由は {file} にあります。
  cards: 候補者とボーダーのプロフィール（{total}名中{shown}名）
  card_rank: "{rank}位・偏差値{hensachi:f1}"
  cards_note: 棒と数値は偏差値、かっこ内は素点です。縦線は平均（50）を示します。
  all_roles: 全職種
  rates: "通過率（{column}）"
  at_minimum: "{role}の足切り"
  at_shortlist: "{role}の候補者選定"
  at_shortlist_overall: 全職種を通した候補者選定
  fairness_note: これらの項目は得点には使っていません。通過率は必要な科目を受験した人の中での割合で、{least}名未満のグループは表示しません。統計上の目安であり、法令への適合を示すものではありません。
  range_restriction: 評価があるのは採用された人だけで得点の幅が狭いため、相関係数は実際の予測力より低く出がちです（選抜効果）。補正後の値（ソーンダイクのケースII）は、この得点だけで採用したと仮定したものです。
  method_hensachi: 偏差値は 50 + 10 ×（得点 − 平均）÷ 標準偏差 です。平均と標準偏差（n で割る）は、その得点がある全員から求めています。
  method_estimated: 試験の誤差は、科目の得点のうち上位の主成分で説明できない部分から推定しています。
  method_declared: 試験の誤差には、指定された測定の標準誤差を使っています。
  method_rule: この誤差から、ある人が別の人より実力で上である確率を求め、{confidence:pct}以上なら「有力」または「圏外」とします。誤差が正規分布に従うことを前提にしており、応募者が少ないと精度は下がります。
  method_assignment: 選考案は1人1職種とし、できるだけ多くの枠を埋めたうえで、全職種の偏差値の合計が最大になるように決めています。

groups:
  title: グループ
  list: グループ別のレポート
  figures: グループ別の主な数値
  published: 作成済み
  too_small: 件数不足。
  failed: 分析できませんでした。
  mean: "{name}の平均"
  estimate: "{name}の係数"
  caption: 線は標準誤差の±2倍の範囲です。線が大きく重なるグループどうしの差は、偶然の可能性があります。

data:
  title: データ
  in_group: このうち{group:q}は{count}行です。
  row_numbers: 各行は番号で示します（#1 がデータの先頭行）。
  by_stage: 分析ごとの件数
  left_out: 除いたデータとその理由
  by_reason: 除いた件数（最初に該当した理由で集計）
  examples: 除いたデータ
  examples_note: 分析ごとに20件まで表示しています。全件は各フォルダーの left_out.parquet にあります。

workbook:
  too_long: シートの行数の上限を超えるため、{file} をご覧ください

chart:
  histograms: 分布
  histograms_caption: 形の偏り、2つ目の山、飛び離れた値がないかを見ます。
  some_columns: 図は{count}項目のみです。
  correlation: 相関
  correlation_caption: 青は一緒に高くなる組、オレンジは逆に動く組です。色が濃いほど関係が強いことを示します。
  scree: スクリープロット
  scree_caption: 濃い棒が採用した主成分です。破線を上回っていれば、偶然では生じにくい大きさです。
  variables: 変量プロット
  variables_caption: 同じ向きの矢印は、一緒に高くなる項目です。先端が円に近いほど、この2つの主成分でよく表せています。
  scores: 主成分得点プロット
  scores_caption: 1つの点が1件で、近い点どうしは似ています。点にカーソルを合わせると名前が出ます。
  biplot: バイプロット
  biplot_caption: 矢印の向きの先にある点ほど、その項目の値が高い傾向にあります。矢印は固有ベクトルを拡大したものです。
  groups: "{column}別の分布"
  groups_caption: 楕円は各グループの約95%が入る範囲です。重なりが小さいほど、グループの違いは大きくなります。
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
  cut: 合否ライン付近の得点
  cut_caption: "数字は順位で、人数が多いときは抜粋です。青は有力、オレンジはボーダー、灰色は圏外です。帯が重なる2人の上下は、確率{confidence:pct}では言い切れません。"

table:
  columns: 項目ごとの基本統計量
  correlation: 相関行列
  covariance: 分散共分散行列
  variance: 固有値と寄与率
  eigenvectors: 固有ベクトル
  loadings: 主成分負荷量
  loadings_low: 負荷量の下限
  loadings_high: 負荷量の上限
  contributions: 項目の寄与（%）
  cos2: 表現の質（cos²）
  varimax: バリマックス回転後の負荷量
  supplementary: 補助変数
  groups: グループ別の平均得点
  scores: 主成分得点
  row_quality: 行の寄与
  left_out: 除いたデータ
  coefficients: 回帰係数
  terms: 説明変数ごとの検定と寄与
  effects: 元の項目に戻した係数
  residuals: 残差
  applied: 以前の尺度との比較
  predictions: 予測値
  roles: 応募から候補者までの人数
  weights: 重み
  subjects: 科目別の成績
  fairness: 公平性の確認
  validity: 入社後の評価との関係
  shortlist: 候補者
  ranking: "全員の判定と理由"
  applicants: 得点と偏差値

definition:
  correlation: ピアソンの相関係数で、−1から1までの値をとります。
  covariance: n − 1 で割った値です。対角線上は分散です。
  eigenvectors: 主成分の式で、各項目に掛ける重みです。
  loadings: 各項目と主成分得点との相関係数です。絶対値0.4以上を太字にしています。
  contributions: 主成分に占める各項目の割合で、列の合計は100です。
  cos2: 各項目の分散のうち、その主成分で表せる割合です。
  varimax: 各項目がなるべく1つの軸に集まるように、採用した主成分を回転したものです。
  supplementary: 主成分の計算に使っていない項目と、主成分得点との相関係数です。
  terms: F検定は、説明変数ごとに係数をまとめて行っています。寄与は相対重みで、合計は決定係数に一致します。
  effects: 主成分の係数から換算した、各項目が1高いときの目的変数の差です。
  weights: 職種ごとの得点で、各科目に掛ける重みです。

column:
  variable: 項目
  who: データ
  n: 件数
  missing: 欠損
  mean: 平均
  sd: 標準偏差
  min: 最小
  max: 最大
  component: 主成分
  components: 主成分の数
  eigenvalue: 固有値
  ratio: 寄与率
  cumulative: 累積寄与率
  noise: ノイズの水準
  ratio_low: 寄与率の95%下限
  ratio_high: 寄与率の95%上限
  t2: T²
  distance: 残差距離
  outlier: 外れ値
  group: グループ
  term: 説明変数
  estimate: 係数
  std_error: 標準誤差
  t: t値
  p: p値
  ci_low: 95%下限
  ci_high: 95%上限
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
  outside: 範囲外
  fitted_sd: 以前の標準偏差
  shift: 平均の変化（標準偏差比）
  margin: 95%の幅
  stage: 分析
  used: 使った件数
  left_out: 除いた件数
  column: 項目
  line: 行
  reason: 理由
  count: 件数
  rows: 件数
  warnings: "分析上の注意"
  changes: 明確な変化
  report: レポート
  applicant: 応募者
  people: "人数"
  name: 氏名
  role: 職種
  roles: 希望職種の数
  seats: 定員
  applied: 応募
  absent: 欠席等
  withdrawn: うち辞退
  below_minimum: 足切り
  out: 圏外
  borderline: ボーダー
  clear: 有力
  proposed: 候補
  tied: 同点
  reserve: 補欠
  reliability: 信頼性
  error_sd: 誤差の標準偏差
  score: 得点
  rank: 順位
  status: 判定
  hensachi: 偏差値
  p_above_cut: "ラインを上回る確率"
  proposal: 選考案
  mark: 素点
  roles_within_seats: 定員内の職種数
  within_seats: 定員内の職種
  proposed_for: 選考案
  pair: 定員内 / 定員外
  p_ahead: 前者が上の確率
  differences: 差の大きい科目
  step: 段階
  passed: 通過
  rate: 通過率
  impact_ratio: 通過率の比
  reference: 比較の基準
  verdict: 見方
  r: 相関係数
  sd_ratio: 標準偏差の比（採用者÷全体）
  corrected_r: 補正後

value:
  "true": はい
  "false": いいえ
  missing: 欠損
  not_positive: 0以下の値
  new_level: モデルにないカテゴリー
  clear: 有力
  borderline: ボーダー
  out: 圏外
  below_minimum: 足切り
  absent: 欠席等
  withdrawn: 辞退
  proposed: 候補
  tied: 同点
  reserve: 補欠
  minimum: 足切り
  shortlist: 候補者選定
  reference: 最も高い
  even: 同程度
  watch: 低い（偶然の範囲）
  unsure: "要確認"
  flagged: 明確に低い
  withheld: 少人数のため非表示
