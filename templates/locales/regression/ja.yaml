stage:
  regression: 回帰分析

finding:
  regression.fit_exact: "{y:q}は{x:q}から誤差なく計算できます。データの傾向ではなく、計算式で作られた項目だと考えられます。"
  regression.few_rows: "{n}件では、この式が適切かどうかを十分に診断できません。参考程度にとどめ、判断に使う前にデータを増やしてください。"
  regression.constant: "{terms:q}はすべて同じ値のため、式から除きました。"
  regression.dependent: "{terms:q}は、先に挙げた説明変数から完全に計算できるため、式から除きました。"
  change.outcome: 目的変数が{old:q}から{new:q}に変わったため、係数は比較できません。
  change.r_squared: 決定係数は前回{old:pct}、今回{new:pct}です。
  regression.few_clusters: "{by:q}は{count}グループしかないため、そのまとまりを考慮した信頼区間は目安にとどまります。"
  regression.first_row: 最初の行には前の行がないため、変化を求められません。
  change.family: 式の種類が変わったため、係数は比較できません。
  change.auc: AUCは前回{old:f2}、今回{new:f2}です。
  apply.probabilities: "{fitted}件で作った式で、{n}件について{y:q}が{event:q}である確率を予測しました。平均は{mean:pct}で、約{expected:f1}件が該当する見込みです。"
  apply.typical_values: "{fitted}件で作った式で、{n}件の{y:q}の典型的な値を予測しました。予測の平均は{mean}で、実際の値との開きは約{factor}倍以内です（95%）。"
  apply.separated: 保存された式は分離のあるデータで作られており、0%や100%に近い確率は、データからいえる以上に断定的です。
  change.deviance_explained: 説明できる逸脱度の割合は、前回{old:pct}、今回{new:pct}です。
  apply.counts: "{fitted}件で作った式で、{n}件の{y:q}を予測しました。平均は{mean}で、合計は約{total:int}の見込みです。"
  regression.driver: "{says}{beyond}{doubt}"
  regression.focus: "{says}{beyond}{doubt}"
  regression.focus_raw: "{says}{beyond}{doubt}条件をそろえない単純な比較では、差は{gap}です（{interval}）。"
  regression.depends: "{says}"
  regression.no_driver: この{n}件からは、{x:q}と{y:q}の関連は確認できません。関連がないと示されたわけでもありません。
  regression.lesser: このほか、{subject}は、{says:clauses}があります。
  regression.twins: "{x:q}は{twins:q}と内容がほぼ重なるため、まとめて1つの要因としています。"
  regression.restates: "{all:q}は内容が重なり、1つがほかからほぼ決まるため、{x:q}は別の要因としては数えていません。"
  regression.grouped: "{n}件のデータは{by:q}ごとの{count}グループからなり、信頼区間と予測の精度はこのまとまりを考慮しています。"
  regression.weighted: "{weights:q}で重み付けしています。{n}件のデータは、精度の点では約{effective}件に相当します。"
  regression.robust: "{y:q}のばらつき方が式の前提と異なるため、信頼区間はそれを考慮した頑健な方法で求めています。"
  regression.holds: どの診断でも、この結論は変わりませんでした。
  regression.do_not_rely: この式の{x:q}の数値は、そのままでは信頼できません。
  regression.accuracy_none: 新しいデータでは、この式による{y:q}の予測は、全体の平均で予測するのと大差ないか、それより劣ります。
  regression.accuracy_unknown: この式で新しいデータの{y:q}を予測できるかどうかは、この件数では判断できません。
  regression.few_cases: "{y:q}が{value:q}以外のデータは{count}件で、{slopes}個の係数を求めるには足りません。差が実際より大きく出やすくなります。"
  regression.separated_all: このデータでは、{x:q}で{y:q}の結果が1件の例外もなく分かれるため、差の大きさを推定できません。結果そのものを表す項目が入っていないかを確認し、データを増やすか説明変数を減らしてください。
  regression.separated_levels: "{x:q}が{levels:q}のデータでは{y:q}がすべて同じ値のため、ほかとの差を推定できません。それ以外の部分は通常どおり推定しています。データを増やすか、ほかのカテゴリーとまとめてください。"
  regression.separated_values: 一部のデータでは、まれな値や値の組み合わせから{y:q}が例外なく決まります。そのため{x:q}には推定できない係数があり、空欄にしています。
  regression.refit_rows: "{who}を除くと、{then}。入力の誤りがないか確認してください。"
  regression.refit_heap: "{columns:q}は{count}件がちょうど{value}で、ほかの値から離れています。「未測定」の意味かもしれません。これらを除くと、{then}。"
  regression.refit_heap_outcome: "{y:q}は{count}件が端の値の{value}に集中しており、誤差全体の{error:pct}を占めます。これらを除くと、{then}。性質の異なるデータか、尺度の限界によるものかを確認してください。"
  regression.refit_within: "{columns:q}が同じデータどうしで比べると、{then}。"
  regression.refit_within_better: この式は{columns:q}による違いを見落としています。説明変数に加えると、{then}。
  regression.refit_trend: "{y:q}と{x:q}は、どちらも行の順に沿って動いています。時間の順であれば、それだけで関連があるように見えます。前の行からの変化どうしで見ると、{then}。"
  regression.refit_equal_slopes: この式は、各要因が{y:q}のどの段階にも同じように効くことを前提にしています。段階ごとに式を作ると、{then}。
  regression.refit_impossible_logistic: "{y:q}は2択の結果ですが、直線の式では{share:pct}のデータで確率の予測が0%〜100%の範囲を外れます。ロジスティック回帰なら、この問題はありません。{says:sentences}"
  regression.refit_impossible_count: "{y:q}に負の値はありませんが、直線の式では{share:pct}のデータで予測が0を下回ります。差を割合で表す式（ポアソン回帰）なら、この問題はありません。{says:sentences}"
  regression.refit_logs: "{columns:q}の対数をとると、当てはまりが明らかによくなります（{gain}）。{says:sentences}"
  regression.refit_bends: "{added}を加えると、当てはまりがよくなります（{gain}）。{says:sentences}"
  regression.refit_repeats: "{columns:q}が同じデータは互いに似ていて、独立ではありません（{count}グループ）。これを考慮すると、{then}。"
  regression.refit_neighbours: 隣り合う行の誤差が似ており、時系列やまとまりのあるデータのようです。行の順に意味がある場合、{then}。
  apply.at_least: "{fitted}件で作った式で、{n}件について{y:q}が{event:q}以上である確率を予測しました。平均は{mean:pct}で、約{expected:f1}件が該当する見込みです。"
  regression.bent: "{says}{doubt}"
  regression.driver_raw: "{says}{beyond}{doubt}条件をそろえない単純な比較では、差は{gap}です（{interval}）。"
  regression.driver_opposed: "{says}{beyond}条件をそろえない単純な比較では逆向きの{gap}で（{interval}）、この数値は式に入れたほかの項目に左右されます。"
  regression.only_alone: "{x:q}も単独では{y:q}と関連しますが、ほかの説明変数と切り分けられません。"
  regression.is_product: "{x:q}は{parts:q}の{parts|2乗|積}のため、その要因に含めています。"
  regression.compared: 新しいデータで{y:q}を最もよく予測するのは{best:q}です（{measure}は{first}、{following:q}は{second}）。
  regression.accuracy: "{text}{weak}"
  regression.dominant: 説明できるばらつきの{share}を{x:q}が占めるため、ほかの要因の差は、{x:q}が同じ場合に残る分だけです。{y:q}を別の形で測った項目や、結果の後でわかる項目であれば、除いてください。
  regression.withheld: この式の診断結果は{verdict:q}です。理由は個々のデータに関わるため、この写しには載せていません。

rule:
  regression.fit_exact: 残差が丸め誤差の範囲に収まっています。
  regression.few: 残差の自由度が{few}未満では、診断で問題をほとんど検出できません。
  regression.constant: 丸め誤差を超えるばらつきのない説明変数には、係数を求められません。
  regression.dependent: 中心化・標準化したうえで先の説明変数で説明すると、丸め誤差しか残りません。
  change.outcome: 係数は、目的変数が同じ場合にだけ比較します。
  change.r: "決定係数の差が{least}を超え、フィッシャーのz変換で標準誤差の{errors}倍も超えたとき、注意を表示します。"
  regression.few_clusters: クラスター頑健標準誤差には、{few}以上のグループが必要です。
  regression.first: 変化を使う式では、件数が1件少なくなります。
  change.family: 係数は、式の種類と予測する結果が同じで、変化を使うかどうかも同じ場合にだけ比較します。
  change.auc: AUCは、それぞれの回のデータで測った値です。
  apply.probabilities: 区間は、保存された係数の誤差から求めた、確率そのものの95%信頼区間です。
  apply.typical: 式は対数を予測します。元に戻した値は中央値にあたり、平均値より小さくなります。
  apply.separated: 保存された式には、有限の値に定まらない対数オッズがあります。
  change.deviance: それぞれの回のデータで測った値です。
  apply.counts: 区間は、保存された係数の誤差から求めた、期待される回数の95%信頼区間です。個々の値は、これより広くばらつきます。
  regression.driver: 全データでこの項目の値だけを置き換えて予測し、平均したものです。要因は、説明できるばらつきへの寄与の順に挙げています（この要因は{share:pct}）。カテゴリーでは、件数による不確かさを考慮したうえで、最も高いものと低いものを比べています。
  regression.focus: 全データでこの項目の値だけを置き換えて予測し、平均したものです。focus に指定されたため、差の大小にかかわらず最初に示しています。単純な比較は、同じデータで、ほかの説明変数を使わずに求めています。
  regression.depends: 積の項の検定のp値が{alpha}未満です。全データで2つの項目の値を置き換えて予測し、平均しています。
  regression.no_driver: 式全体の検定でも、多重比較を補正した個々の検定でもp値が{alpha}以上のため、個々の要因は取り上げません。それぞれの信頼区間は要因の表にあります。
  regression.lesser: 95%信頼区間が0を含まない要因を、向きごとに、寄与の大きい順に挙げています。
  regression.twins: 相関が{near}を超えるか、一方から他方が決まる項目です。差は、代表以外を除いた式で求めています。除いても、説明できる割合はほとんど変わりません。
  regression.restates: そのばらつきの{least:pct}超を、これらの項目の和または対数の和で説明できます。各項目の差は、この項目を除いた式で求めています。除いても、説明できる割合はほとんど変わりません。
  regression.grouped: クラスター頑健標準誤差を使い、予測の精度はグループ単位でデータを除いて測っています。
  regression.weighted: 有効な件数は、重みの合計の2乗を、重みの2乗の合計で割った値です（Kishの式）。標準誤差は頑健な方法で求めています。
  regression.robust: 分散の検定（量ではブルーシュ・ペーガン、回数ではディーン）のp値が0.01未満です。標準誤差はHC3です。
  regression.holds: 各診断で問題の兆候がなかったか、別の方法で式を作り直しても、差がほぼ同じでした。
  regression.do_not_rely: 別の方法で式を作り直すと、差の向きが変わる、ほぼなくなる、または推定できなくなります。
  regression.accuracy: データ（多い場合は抽出した1万件）を10組に分け、それぞれを、その組を除いて作った式で予測しました。
  regression.few_cases: 最も多い結果以外のデータが{few}件以上、係数1個につき{each}件以上必要です。
  regression.separated_all: 計算を繰り返しても当てはまりはよくならず、係数だけが大きくなり続けます（分離）。
  regression.separated_levels: このカテゴリーの係数は、限りなく大きくなります（分離）。基準のカテゴリーだった場合は、次のものを基準にしています。
  regression.separated_values: 計算を繰り返しても当てはまりはよくならず、一部の係数だけが大きくなり続けます（分離）。
  regression.refit_rows: 外れ値、またはクックの距離の合計が{threshold}以上になる最大5件を除いて、式を作り直しました。結論に挙げた差が信頼区間を超えて4分の1以上変わる場合と、予測が明らかによくなる場合に、注意を表示します。
  regression.refit_heap: この値の件数が隣の3つの値の平均の{threshold}倍以上あるため、除いて式を作り直しました。結論に挙げた差が信頼区間を超えて4分の1以上変わる場合と、予測が明らかによくなる場合に、注意を表示します。
  regression.refit_within: グループで残差を説明できる（p値{threshold}未満）ため、グループごとの平均を加えて式を作り直しました。結論に挙げた差が信頼区間を超えて4分の1以上変わる場合と、予測が明らかによくなる場合に、注意を表示します。
  regression.refit_trend: "どちらの項目も、1行前の値との相関が{threshold}以上です。行の順に意味がない場合は、データセットに ordered: false を指定してください。結論に挙げた差が信頼区間を超えて4分の1以上変わる場合と、予測が明らかによくなる場合に、注意を表示します。"
  regression.refit_equal_slopes: 両側に{threshold:pct}以上のデータがある区切りで、傾きが異なる兆候があったため、ロジスティック回帰を行いました。結論に挙げた差が信頼区間を超えて4分の1以上変わる場合と、予測が明らかによくなる場合に、注意を表示します。
  regression.refit_impossible: 予測値の{threshold:pct}以上が、目的変数のとりえない範囲にあります。
  regression.refit_logs: 説明できないばらつきが1割以上減るか、説明できる割合が3分の1以上増え、元の尺度にそろえたAICも{threshold:f1}を超えて下がります。このレポートの結果は、元の式のままです。
  regression.refit_bends: 主な要因について、2乗・折れ線・積の項を試しました。加えた項はそれぞれ残りのばらつきの{threshold:pct}以上を説明し、偶然とは考えられません。合わせると、残りが1割以上減る、説明できる割合が3分の1以上増える、要因の向きが途中で変わる、または示した差が信頼区間を超えて4分の1以上変わります。確率や回数では、ばらつきを逸脱度で測ります。表は、元の式のままです。
  regression.refit_repeats: グループで残差を説明でき（p値{threshold}未満）、クラスター頑健標準誤差を使うと、結論に挙げた信頼区間が1.25倍以上に広がります。
  regression.refit_neighbours: 隣り合う残差の相関と、最大の要因の隣り合う値の相関の積が{threshold}以上です。1つ前の誤差に依存するとみなして、信頼区間を広げています。
  apply.at_least: 区間は、保存された係数の誤差から求めた、確率そのものの95%信頼区間です。
  regression.bent: 曲線のほうが明らかによく当てはまるため、この文と図はその式によるものです。表は、元の式のままです。
  regression.only_alone: 寄与が上位3つに入り、単独では目的変数の{least:pct}超を説明しますが、ほかの条件をそろえると95%信頼区間が0を含みます。
  regression.is_product: 調べたデータではこの関係が成り立つため、元の項目の値を置き換えるたびに計算し直しています。
  regression.compared: 式の種類と目的変数の尺度が同じで、件数の違いが{near:pct}以内の式どうしを比べています。小さな差は偶然でも生じます。
  regression.dominant: 寄与が{least:pct}を超え、上位3つのうちほかの要因の傾きが、単独の場合の3分の1未満になっています。
  regression.withheld: 特定のデータを挙げる文や、ごく少数のデータに基づく文は省いています。元のレポートでご確認ください。

regression:
  working: 回帰直線の求め方
  step_means: "{x:q}の平均は{mean_x:long}、{y:q}の平均は{mean_y:long}です。"
  step_spread: "{x:q}の分散は{variance:long}、2つの共分散は{covariance:long}です。"
  step_slope: 傾き = 共分散 ÷ 分散 = {covariance:long} ÷ {variance:long} = {slope:long}
  step_intercept: 直線は2つの平均を通るので、切片 = {mean_y:long} − ({slope:long} × {mean_x:long}) = {intercept:long}
  step_r: 両方を標準化すると、傾きは相関係数になります。傾きに標準偏差の比を掛けて、r = {slope:long} × {sd_x:long} ÷ {sd_y:long} = {r:f3}
  weighted_working: 平均・分散・共分散は、いずれも重み付きの値です。
  predicted_linear: "{y}の予測値"
  intercept: （切片）
  fit_linear: 決定係数 {r_squared:f3}、自由度調整済み決定係数 {adj_r_squared:f3}、残差の標準偏差 {residual_sd}、F値 {f:f2}（自由度 {slopes}, {df}）、p {f_p:is}。
  robust: 表の標準誤差・p値・信頼区間は、頑健な方法（HC3）によるものです。式全体の検定は通常の方法によります。
  method_linear: "{n}件のデータの平均と共分散から、最小二乗法で係数を直接求めています。"
  method_weighted: "{n}件のデータの平均と共分散から、重み付き最小二乗法で係数を直接求めています。"
  no_intercept: 切片がないため、決定係数とVIFは0を基準にした値です。
  checks: 診断の結果
  influence: 影響の大きいデータと外れたデータ
  influence_note: クックの距離が大きい順に10件までと、図に名前を示した点です。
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
  paste: 作り直した式を使うには、ステージに次の行を書いてください（同じ名前の行は置き換えます）。
  more_scaled: 高
  less_scaled: 低
  more_counted: 多
  less_counted: 少な
  more_measured: 大き
  less_measured: 小さ
  verdict: 式の診断
  is_sound: 問題なし
  is_care: 要注意
  is_unreliable: 信頼できない
  rate: "{y}が「{event:raw}」の割合"
  rows: 件数
  change_in: "{name}の変化"
  axis: "{name}（{unit:raw}）"
  band: 第{band}層
  predicted_logistic: "{y}が{event:raw}である対数オッズ"
  fit_logistic: 係数は対数オッズで、オッズ比は1単位あたりです。逸脱度 {deviance:f1}（説明変数なしでは {null_deviance:f1}）、χ² {chi2:f2}（自由度 {slopes}）、p {chi2_p:is}。
  clustered: この検定は通常の方法によるもので、表の標準誤差・p値・信頼区間は{by:q}（{count}グループ）ごとのまとまりを考慮したものです。
  of_changes: 係数は、前の行からの変化どうしの関係です。
  of_dates: 日付は、1970年1月1日からの日数として扱っています。
  method_logistic: "{n}件のデータから、最尤法でロジスティック回帰の係数を求めています。"
  outcome_as_group: 「{y}」は目的変数のため、グループ分けには使えません。
  weighted_differences: 変化は2つの行にまたがるため、重みを決められません。weights か differences を外してください。
  needs_order: "differences には行の順序が必要です。ordered: false とは一緒に使えません。"
  not_yes_no: "ロジスティック回帰の目的変数は2択である必要がありますが、「{y}」には3種類以上の値があります。formula で2択の列を作るか、値に順序があれば family: ordinal を指定してください。"
  many_groups: 「{column}」の値の種類が、グループの上限（{limit}種類）を超えています。
  one_cluster: まとまりを考慮するには2つ以上のグループが必要ですが、「{column}」には1つしかありません。
  predicted_count: "{y}の対数発生率"
  method_count: "{n}件のデータから、最尤法でポアソン回帰の係数を求めています。"
  fit_count: 係数は対数発生率で、発生率比は1単位あたりです。逸脱度 {deviance:f1}（説明変数なしでは {null_deviance:f1}）。ばらつき（分散）は、ポアソン分布の{dispersion}倍です。
  no_family: 「{name}」という family はありません。{families:or}を指定してください。
  other_family: "family: {family} では指定できません。この指定を外すか、family を{takers:or}にしてください。"
  outcome_as_exposure: 「{y}」は目的変数のため、exposure には使えません。
  negative_count: 回数は0以上のはずですが、「{y}」には負の値があります。値を直すか、family を外してください。
  says_step: "{others}{step}と、{subject}は約{size}{more}くなります（95%信頼区間 {interval}）。{rest}"
  says_pair: "{others}{x:q}が{high}だと、{low}の場合より{subject}が約{size}{more}くなります（95%信頼区間 {interval}）。予測値はそれぞれ{at_high}と{at_low}{rest}です。"
  says_chances: "{others}{subject}は、{x:q}が{high}だと{at_high}、{low}だと{at_low}（差は約{size}、95%信頼区間 {interval}）{rest}です。"
  says_jump: "{others}{subject}の変化の大半は{x:q}が{low}から{high}の間で起き、{at_low}から{at_high}になります（差は約{size}、95%信頼区間 {interval}）。"
  says_curve: "{others}{subject}は{x:q}に応じて曲線的に変わり、{x:q}が{first}のとき{at_first}、{middle}のとき{at_middle}、{last}のとき{at_last}です。"
  says_depends: "{x:q}による差は、{other:q}によって変わります。{where}、{subject}の差は、{other:q}が{low}なら{at_low}、{high}なら{at_high}です。"
  doubt_zero: 信頼区間が0を含むため、差がない可能性もあります。
  doubt_chosen: ただし、比べる値の組み合わせが多いため、この程度の差は偶然でも生じます。
  doubt_overlap: "{x:q}はほかの説明変数との重なりが大きく、単独の差ははっきりしません。"
  then_lost: "{x:q}による差を推定できなくなります"
  then_reverses: "{x:q}の結果は逆向きになります。{where}、{subject}の差は{after}です（この式では{before}）"
  then_vanishes: "{x:q}による差は大半が消えます。{where}、{subject}の差は{after}です（この式では{before}）"
  then_emerges: "{x:q}による差は数倍になります。{where}、{subject}の差は{after}です（この式では{before}）"
  then_moves: "{x:q}による差の大きさが変わります。{where}、{subject}の差は{after}です（この式では{before}）"
  then_widens: "{x:q}の結果は、より不確かになります。{where}、{subject}の差の95%信頼区間は{after}です（この式では{before}）"
  then_better: 当てはまりが明らかによくなります（{gain}）
  subject: "{y:q}"
  subject_rate: "{per:q}をそろえた{y:q}"
  subject_chance: "{y:q}が{event:q}である確率"
  subject_at_least: "{y:q}が{event:q}以上である確率"
  if_at: "{x:q}が{high}の場合を{low}の場合と比べると"
  others_same: ほかの条件が同じなら、
  by_changes: 前の行からの変化で見ると、
  by_changes_others_equal: 前の行からの変化で見ると、ほかの条件が変わらなければ、
  by_ratio: "{sign}{value}%"
  by_chance: "{sign}{value}ポイント"
  range_amount: "{low}〜{high}"
  range_ratio: "{low}%〜{high}%"
  range_chance: "{low}〜{high}"
  level: "{value:q}"
  day: "{value}"
  whole: "{value:raw}"
  share: "{value:pct}"
  equation: 式と係数
  share_axis: 説明できるばらつきへの寄与（%）
  rate_at_least: "{y}が「{event:raw}」以上の割合"
  effective: 有効な件数 {n}
  new_r_squared: 新しいデータで説明できる割合
  new_auc: 新しいデータでの判別力（AUC）
  new_concordance: 新しいデータでの一致率
  new_deviance_explained: 新しいデータで説明できる逸脱度
  note_r_squared: "{y}"
  note_deviance_explained: "{y}"
  note_auc: 0.5は当て推量、1は完全
  note_concordance: 0.5は当て推量、1は完全
  predicted_ordinal: "{y}がより上の段階になる対数オッズ"
  method_ordinal: "{n}件のデータから、最尤法で順序ロジスティック回帰（比例オッズモデル）の係数を求めています。"
  fit_ordinal: 係数は、より上の段階になる対数オッズで、オッズ比は1単位あたりです。逸脱度 {deviance:f1}（説明変数なしでは {null_deviance:f1}）、p {chi2_p:is}。
  many_ranks: 「{y}」の値の種類が、順序のある目的変数の上限（{limit}種類）を超えています。量として扱うには family を外してください。
  needs_levels: 「{y}」の値は言葉のため、順序がわかりません。levels に、低い順に並べて書いてください（{levels:all}）。
  unplaced_levels: 「{y}」に、levels にない値があります（{levels:all}）。levels の該当する位置に加えるか、missing に指定してください。
  there: その式では、{says}
  at_quartiles: 予測値は、{low}のとき約{at_low}、{high}のとき約{at_high}です。
  rises_with: "{x:q}と正の関連"
  falls_with: "{x:q}と負の関連"
  varies_with: "{x:q}と関連"
  at_level: "{level}では{at}"
  decimals_0: "{value:f0}"
  decimals_1: "{value:f1}"
  decimals_2: "{value:f2}"
  decimals_3: "{value:f3}"
  decimals_4: "{value:f4}"
  digits: "{value}"
  in_percent: "{value}%"
  step: "{x:q}が{step}増える"
  step_one: "{x:q}が1{unit:raw}増える"
  step_larger: "{x:q}が{share}増える"
  step_doubled: "{x:q}が2倍になる"
  step_later: "{x:q}が{days}日進む"
  if_step: "{step}と"
  other_levels: 、{levels:all}
  gain_logs: 新しいデータで説明できる割合は、対数で{after}、元の尺度の式では{before}
  added_1: "{x:q}の曲線"
  added_2: "{x:q}の組み合わせの効果"
  gain: 新しいデータで説明できる割合は{before}から{after}へ
  gain_deviance: このデータで説明できる割合は{before}から{after}へ
  as_in: "{model:q}の式"
  joined: 「+」でつないだ項目は、内容が重なるため1つにまとめています。
  claim_pair: "{x:q}が{high}だと、{low}の場合より{subject}が{size}{more}い"
  claim_chances: "{subject}は、{x:q}が{high}で{at_high}、{low}で{at_low}"
  claim_depends: "{x:q}による差は{other:q}によって変わる"
  claim_unclear: "{others}{claim:raw}（偶然の可能性あり）"
  claim_ranking: "{y:q}と最も関連が強いのは{x:q}"
  claim_none: "{y:q}とはっきり関連する項目はない"
  claim_outcome: "{y:q}と関連する項目"
  number: "{sign}{value}"
  currency: "{sign}{unit:raw}{value}"
  others_named: "{others:q}が同じなら、"
  subject_flag: "{y:q}の確率"
  rate_flag: "{y}の割合"
  weak: 精度は低く、1件ごとの予測にはあまり役立ちません。
  curves_above: このレポートの{x:q}の数値は、その式によるものです。
  with_unit: "{sign}{value}{unit:raw}"
  accuracy_amounts: 新しいデータでは、{y:q}のばらつきの{score}を説明できる見込みです。予測の誤差はおおむね{error}です（平均値だけで予測すると{spread}）。
  accuracy_logs: 新しいデータでは、{y:q}（対数）のばらつきの{score}を説明できる見込みです。およそ3件に2件は、予測と実際の開きが{factor}倍以内に収まります。
  accuracy_changes: 新しいデータでは、{y:q}の前の行からの変化について、ばらつきの{score}を説明できる見込みです。
  accuracy_chances: 新しいデータでは、{y}は、予測値の上位2割で{highest}、下位2割で{lowest}になる見込みです。
  accuracy_pairs: "{y:q}の異なる新しいデータを2件比べると、{score}の確率でどちらが上かを当てられる見込みです（当て推量なら50%）。"
  accuracy_fifths: 新しいデータでは、{y}の平均は、予測値の上位2割で{highest}、下位2割で{lowest}になる見込みです。
  claim_step: "{step}と、{subject}は{size}{more}くなる"
  claim_range: "{x:q}が{low}から{high}に増えると、{subject}は{at_low}から{at_high}になる"
  claim_curve: "{x:q}が{first}から{last}に増えると、{subject}は{at_first}から{at_last}になる"
  claim_peaks: "{subject}は、{x:q}とともに上がってから下がる"
  claim_dips: "{subject}は、{x:q}とともに下がってから上がる"
  z: "{name}（標準化）"
  standardised: 1標準偏差あたりの係数
  no_cause: 回帰分析でわかるのはデータの範囲内での関連で、因果関係ではありません。
  straight: この表は、項を加える前の元の式によるものです。
  beyond: ただし、ほかの説明変数が{x:q}と強く連動するため、これは実際のデータにない範囲の予測です。

check:
  breusch_pagan: 等分散性（ブルーシュ・ペーガン検定）
  jarque_bera: 正規性（ジャック・ベラ検定）
  skewness: 残差の歪度
  excess_kurtosis: 残差の尖度（正規分布で0）
  durbin_watson: 系列相関（ダービン・ワトソン比）
  max_cooks_distance: クックの距離の最大値
  loo_r_squared: 1件ずつ除いて予測した決定係数
  aic: AIC
  condition: 条件数
  deviance: 逸脱度
  null_deviance: 説明変数なしの逸脱度
  chi2: 式全体（尤度比検定のχ²）
  dispersion: 分散の比（ポアソン分布で1）
  curvature_r_squared: 曲がり（2乗の項の偏決定係数の最大値）

chart:
  fit: 回帰の当てはまり
  fit_caption: 帯は回帰線そのものの95%信頼区間です。個々のデータは、これより広くばらつきます。
  observed: 実測値と予測値
  observed_caption: 点が直線の近くに集まるほど、よく予測できています。
  residuals: 残差プロット
  residuals_caption: 0の周りに均等に散らばっていれば良好です。曲がりや扇形の広がりは、式が何かを見落としているしるしです。
  probability: 予測した確率
  probability_caption: 各データは0か1の位置にあります。帯は曲線の95%信頼区間です。
  calibration: 予測した確率と実際の割合
  calibration_caption: 予測した確率の順にデータを層に分けています。点が直線に近いほど、確率をそのまま信頼できます。
  drivers: 要因の大きさ
  drivers_caption: 式で説明できるばらつきのうち、各要因が占める割合です。
  driver_levels: "{x}ごとの予測"
  driver_levels_caption: ほかの条件をそろえた予測値と、その95%信頼区間です。
  driver_curve: "{x}による予測の変化"
  driver_curve_caption: 線は予測値、点は値の近いデータの平均です。どちらも、ほかの条件をそろえています。
  standardised: 標準化した回帰直線
  standardised_caption: 両方を標準化すると直線は原点を通り、傾きは相関係数 r に一致します。
  coefficients: 標準偏回帰係数
  coefficients_caption: 0から遠いほど関連が強いことを示します。灰色は、95%信頼区間が0を含むものです。
  qq: 正規Q-Qプロット
  qq_caption: 点が直線に沿っていれば、誤差は正規分布に近い形です。両端で離れる点は、特に大きな誤差です。

table:
  coefficients: 回帰係数
  terms: 説明変数ごとの検定と寄与
  effects: 元の項目に戻した係数
  residuals: 残差
  calibration: 予測した確率と実際の割合
  drivers: 要因
  refits: 式を作り直したときの結論
  thresholds: しきい値

definition:
  terms: F検定は、説明変数ごとに係数をまとめて行っています。寄与は相対重みで、合計は決定係数に一致します。
  effects: 主成分の係数から換算した、各項目が1高いときの目的変数の差です。
  terms_logistic: ワルド検定は、説明変数ごとに係数をまとめて行っています。
  drivers: 差は、ほかの条件をそろえて、比較元から比較先の値に変えたときの{y:q}の予測値の違いです。数値は第1・第3四分位で比べています。
  refits: 問題の兆候があった診断では、その方法でも式を作りました。差は、要因の表にある2つの値どうしのものです。
  thresholds: 説明変数がすべて0のとき、下の段階以下になる対数オッズです。
  drivers_chance: 差は、ほかの条件をそろえて、比較元から比較先の値に変えたときの{y}の違い（ポイント）です。数値は第1・第3四分位で比べています。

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
  auc: AUC
  chi2: χ²
  odds_ratio: オッズ比
  lower_ratio: 95%下限
  upper_ratio: 95%上限
  marginal_effect: 限界効果
  risk_band: 層
  predicted_rate: 予測した確率
  observed_rate: 実際の割合
  rate_ratio: 発生率比
  deviance_explained: 説明できる逸脱度
  driver: 要因
  low: 比較元
  high: 比較先
  hc3_std_error: 標準誤差（頑健）
  hc3_t: t値（頑健）
  hc3_p: p値（頑健）
  hc3_ci_low: 95%下限（頑健）
  hc3_ci_high: 95%上限（頑健）
  cluster_std_error: 標準誤差（クラスター）
  cluster_t: t値（クラスター）
  cluster_p: p値（クラスター）
  cluster_ci_low: 95%下限（クラスター）
  cluster_ci_high: 95%上限（クラスター）
  from_value: 比較元
  to_value: 比較先
  predicted_low: 比較元の予測
  predicted_high: 比較先の予測
  refitted: 作り直した式での差
  held_out: 新しいデータでの精度
  result: 結果
  columns: 対象
  concordance: 一致率
  lower_level: 下の段階
  higher_level: 上の段階
  driver_share: 寄与
  normal_quantile: 正規分布での期待値

value:
  not_positive: 0以下の値
  new_level: モデルにないカテゴリー
  not_date: 日付でない値
  first_row: 前の行がない
  rows: 影響の大きいデータを除く
  heap: 端の値への集中を除く
  within: グループ内で比べる
  trend: 前の行からの変化で見る
  equal_slopes: 段階ごとに式を作る
  impossible: 別の種類の式にする
  logs: 対数をとる
  bends: 曲がりや積を加える
  repeats: まとまりを考慮する
  neighbours: 誤差の連続性を考慮する
  no_sign: 兆候なし
  holds: 結論は同じ
  lost: 推定できない
  reverses: 逆向きになる
  vanishes: 大半が消える
  emerges: 数倍になる
  moves: 大きさが変わる
  better: 予測がよくなる
  widens: より不確かになる
  explained: 別の診断で説明できる
