# Findings that only runs of format 2 hold.

finding:
  regression.fit_unclear: この{n}件からは、{y:q}と{x:q}の間に明確な関連は確認できません（p {p:is}）。関連がないと示されたわけではありません。
  regression.fit_origin: 切片なしの式で{x:q}から{y:q}を予測すると、誤差はおおむね{residual_sd}程度です。
  regression.interaction: "{y:q}と{first:q}の関係は、{rest:q}によって変わります（p {p:is}）。どちらも1つの傾きでは表せません。"
  regression.product: "{y:q}は、{first:q}と{rest:q}の積と関連しています（p {p:is}）。交互作用を調べるには、それぞれも説明変数に加えてください。"
  regression.more_effects: このほか{terms:q}にも関連が見られます。回帰係数の表をご覧ください。
  regression.inconclusive: "ほかの説明変数を考慮すると、{terms:q}と{y:q}の関連は、有無も向きもこのデータからは判断できません。関連がないという意味ではありません。"
  regression.negligible: この式では、{terms:q}との関連は、大きめに見積もっても{y:q}のばらつきに比べてごくわずかです。
  regression.lever: 傾きは{who}の1点だけで決まっており、ほかのデータはほとんど手がかりになっていません。幅広い値のデータがそろうまでは、この傾きを使わないでください。
  regression.lone_row: "{who}はほかのデータとかけ離れており、この1件でほぼ決まってしまう係数があります。値を確認するか、件数の少ないカテゴリーをまとめてください。"
  regression.curved: "{y:q}と{x:q}の関係は直線的ではなく、式で説明できないばらつきの{share:pct}は曲がりによるものです。"
  regression.curved_overall: 残差が予測値に沿って曲がっており、式で説明できないばらつきの{share:pct}を占めています。
  regression.curved_slightly: "残差にわずかな曲がりがありますが、{y:q}のばらつき全体の{total:pct}です。ごく精密な予測が必要な場合を除き、影響はありません。"
  regression.outlier: "{who}は予測から{residual}ずれた外れ値で、この1件が誤差全体の{share:pct}を占めます。この行の値を確認してください。"
  regression.outliers: "{who}をはじめとする{count}件の外れ値が、誤差全体の{share:pct}を占めます。入力の誤りや、性質の異なるデータが混じっていないか確認してください。"
  regression.influential: "{who}の1件が係数を大きく動かしています（クックの距離 {cook}）。値を確認し、除いた場合の結果と比べてください。"
  regression.uneven: "{y:q}の誤差の大きさが一様でないため、信頼区間とp値は、それを考慮した頑健な方法で求めています。"
  regression.not_normal: 誤差の分布が正規分布から大きく外れています（歪度 {skewness:f1}、尖度 {kurtosis:f1}）。件数も少ないため、信頼区間は目安にとどめてください。
  regression.not_normal_large: 誤差の分布は正規分布から外れています（歪度 {skewness:f1}、尖度 {kurtosis:f1}）。件数が多いので係数の信頼区間への影響はわずかですが、個々の予測は大きく外れることがあります。
  regression.serial: 隣り合う行の誤差が似ています（ダービン・ワトソン比 {durbin_watson:f2}）。並べ替えただけなら問題ありませんが、時系列やまとまりのあるデータなら、信頼区間が実際より狭く出ているおそれがあります。
  regression.overfit: 新しいデータで説明できるばらつきは、{r_squared:pct}ではなく{loo:pct}程度と見込まれます。説明変数を減らすか、データを増やしてください。
  regression.overlap: "{terms:q}はほかの説明変数との重なりが大きく、影響を切り分けられません（VIFは最大{vif}）。個々の係数は不安定です。"
  regression.verdict_sound: "{y:q}の式に、大きな問題は見つかりませんでした。ただし、わかるのはデータの範囲内での関連で、因果関係ではありません。"
  regression.verdict_care: "{y:q}の式は、{reason}ため、注意して読んでください。"
  regression.verdict_unreliable: "{y:q}の式は、{reason}ため、このままでは信頼できません。"
  regression.fit_share: "{y:q}のばらつきの{r_squared:pct}を、{x:q}で説明できます。予測の誤差はおおむね{residual_sd}{unit}です（平均値だけで予測すると{spread}{unit}）。"
  regression.fit_logged: "{y:q}（対数）のばらつきの{r_squared:pct}を、{x:q}で説明できます。予測と実際の開きは、おおむね{factor}倍です。"
  regression.fit_changes: 前の行からの変化で見ると、{y:q}の変化のばらつきの{r_squared:pct}を、{x:q}の変化で説明できます。
  regression.fit_yes_no: "{y:q}のばらつきの{r_squared:pct}を、{x:q}で説明できます。結果が2択の場合は、この割合よりも確率の差で判断してください。"
  regression.fit_ranks: "{x:q}から、{y:q}の{event:q}と{other:q}を{auc:pct}の確率で見分けられます（1件ずつ比べた場合のAUC。当て推量なら50%）。"
  regression.fit_unclear_changes: 前の行からの変化{n}件からは、{y:q}と{x:q}の間に明確な関連は確認できません（p {p:is}）。関連がないと示されたわけではありません。
  regression.fit_undecided: この式のままでは、{y:q}と{x:q}の関連を判定できません（{fit}、p {p:is}）。式に問題があるため、関連がないことの根拠にはなりません。
  regression.effect: "{others}{where}{y:q}は平均して約{size}{unit}{more}くなっています（95%信頼区間 {low}〜{high}）。"
  regression.effect_percent: "{others}{where}{y:q}は約{size:pct}{more}くなっています（95%信頼区間 {low:pct}〜{high:pct}）。"
  regression.effect_points: "{others}{where}{y:q}が{event:q}である確率は平均して約{size}ポイント{more}くなっています（95%信頼区間 {low}〜{high}）。"
  regression.effect_odds: "{others}{where}{y:q}が{event:q}である確率は平均して約{size}ポイント{more}くなっています（オッズ比 {odds}、95%信頼区間 {low}〜{high}）。"
  regression.gap: "{y:q}の平均は、{x:q}が{above:q}では{upper}{unit}、{below:q}では{lower}{unit}で、差は{size}{unit}です（95%信頼区間 {low}〜{high}）。"
  regression.gap_percent: "{y:q}の平均は、{x:q}が{above:q}では{upper}{unit}、{below:q}では{lower}{unit}です。差は{size}{unit}（95%信頼区間 {low}〜{high}）で、大きいほうの{share:pct}にあたります。"
  regression.gap_points: "{y:q}が{event:q}の割合は、{x:q}が{above:q}では{upper:pct}、{below:q}では{lower:pct}で、差は{size}ポイントです（95%信頼区間 {low}〜{high}）。"
  regression.gap_odds: "{y:q}が{event:q}の割合は、{x:q}が{above:q}では{upper:pct}、{below:q}では{lower:pct}で、差は{size}ポイントです（オッズ比 {odds}、95%信頼区間 {low}〜{high}）。"
  regression.levels_differ: "{y:q}は{x:q}によって異なります（p {p:is}）。ただし、どのカテゴリーの間に差があるかは明確ではありません。"
  regression.curve: "{y:q}は{x:q}と関連しています（{degree}次の曲線として当てはめ、p {p:is}）。傾きは一定でないため、係数はまとめて読んでください。"
  regression.ranks: "{x:q}と{y:q}の相関は{linear:f2}ですが、順位で見ると{rank:f2}です。直線は、大半のデータの傾向をうまく表していません。"
  regression.scale: 現在の尺度には問題があります（{signs:all}）。
  regression.row_decides: "{who}の1件が結果を左右しています。{subject}は、この1件を含めると{before}（{fit_before}）、除くと{after}（{fit_after}）です。結果を使う前に、この行の値を確認してください。"
  regression.row_bends: "{who}の1件のために、関係が曲がって見えています。{subject}は、この1件を含めると{before}（{fit_before}）、除くと{after}（{fit_after}）で、除けば明確な曲がりはなくなります。この行の値を確認してください。"
  regression.row_stands_out: "{who}の1件が、ほかから大きく外れています。{subject}は、この1件を含めると{before}（{fit_before}）、除くと{after}（{fit_after}）です。この行の値を確認してください。"
  regression.overlap_some: "{terms:q}はほかの説明変数と重なりがあり（VIFは最大{vif}）、そのぶん信頼区間が広くなっています。"
  regression.shared_trend: "{y:q}と{x:q}は、どちらも行の順（時間の経過など）に沿って動いており、それだけで傾きが生じます。前の行からの変化どうしで見ると、傾きは{slope}ではなく{changes}です。"
  regression.within_reverses: "{by:q}が同じデータどうしで比べると、{subject}は{before}から{after}へと逆転します。"
  regression.within_vanishes: "{by:q}が同じデータどうしで比べると、{subject}は{before}から{after}になり、明確ではなくなります。"
  regression.within_shrinks: "{by:q}が同じデータどうしで比べると、{subject}は{before}から{after}へと、半分未満に縮まります。"
  regression.within_emerges: "{by:q}が同じデータどうしで比べると、{subject}は{before}から{after}へと、2倍を超える大きさになります。"
  regression.repeats: "{by:q}が同じデータは互いに似ていて独立ではないため（{count}グループ）、信頼区間が狭く出ています。{subject}の信頼区間は、本来は約{ratio:f1}倍の幅です。"
  regression.explains: "{y:q}のばらつきのうち、この式で説明できない部分の{share:pct}は、式に入っていない{by:q}で説明できます。"
  regression.yes_no: "{y:q}は2択の結果のため、この式は確率を表します。差はポイント（%の差）で示しています。"
  regression.outside: "{y:q}は2択の結果ですが、直線の式では{n}件中{count}件で、確率の予測が0%〜100%の範囲を外れます。"
  regression.separated: "{terms:q}の一部の値では、{y:q}の結果がすべて同じです（分離）。このオッズ比は推定できないため、空欄にしています。データを増やすか、該当する値をまとめる、または除いてください。"
  regression.separated_wholly: このデータでは、{terms:q}で{y:q}の結果が1件の例外もなく分かれるため（完全分離）、オッズ比を推定できません。データを増やすか説明変数を減らし、結果そのものを表す項目が入っていないかも確認してください。
  regression.few_events: "{y:q}が{value:q}のデータは{count}件で、{slopes}個の係数を求めるには足りません（目安は1個につき{each}件）。オッズ比は極端な値になりやすく、新しいデータでは精度が下がります。"
  regression.miscalibrated: 予測した確率が実際と合っていません。確率を{predicted:pct}と予測した層で、実際の割合は{observed:pct}です。
  regression.remedy: 改善案として、{change}式を試しました（{fit}）。{rest:sentences}
  regression.remedy_slope: 改善案として、{change}式を試しました。この式では、{subject}は{figure}です（{fit}）。{rest:sentences}
  regression.remedy_interval: 改善案として、{change}式を試しました。この式では、{subject}の95%信頼区間は{low}〜{high}です。{rest:sentences}
  regression.remedy_says: 改善案の式では、{says}
  regression.no_remedy: ほかの形の式（{tried:all}）も試しましたが、勧められるものはありませんでした。
  regression.row_furthest: 最も目立つのは{who}ですが、問題とするほどではありません。{subject}は、この1件を含めると{before}（{fit_before}）、除くと{after}（{fit_after}）です。
  regression.outliers_tail: 誤差の分布は裾が長く、{who}をはじめとする{count}件が誤差全体の{share:pct}を占めます。この式が表すのは平均的な傾向で、個々の予測は大きく外れることがあります。
  regression.also_tried: この問題は、{change}式では改善しました（{fit}）。
  regression.repeats_unclear: "{by:q}ごとのまとまりを考慮すると、{terms:q}と{y:q}の関連は明確ではなくなります。"
  regression.computed: "{x:q}は{parts:q}から計算できる値で、どれか1つだけを動かせないため、個々の傾きは読み取れません。まとめて見ると、{y:q}と関連しています（p {p:is}）。"
  regression.computed_unclear: "{x:q}は{parts:q}から計算できる値で、どれか1つだけを動かせないため、個々の傾きは読み取れません。まとめて見ても、{y:q}との明確な関連は確認できません（p {p:is}）。"
  regression.product_unclear: 積の項{term:q}を加える効果は、明確ではありません（p {p:is}）。この項を外すと、傾きを読み取りやすくなります。
  regression.run: "{first}から{last}までの連続する{count}件では、{y:q}がほかの行からの予想より約{size}{unit}{more}くなっています。これを考慮すると、{subject}は{after}です（この式では{before}）。この区間で何が違ったのかを確認してください。"
  regression.run_to_end: "{first}を境に{y:q}の水準が変わり、約{size}{unit}{more}くなっています。これを考慮すると、{subject}は{after}です（この式では{before}）。そこで何が変わったのかを確認してください。"
  regression.piled_floor: "{y:q}は、{count}件（{share:pct}）が最小値の{value}に集中しています。この式は下限を考慮しないため、傾きや予測がゆがんでいるおそれがあります。"
  regression.piled_ceiling: "{y:q}は、{count}件（{share:pct}）が最大値の{value}に集中しており、頭打ちになっているようです。この式は上限を考慮しないため、傾きや予測がゆがんでいるおそれがあります。"
  regression.negative: "{y:q}に負の値はありませんが、この式では{n}件中{count}件で予測が0を下回ります。"
  regression.rows_decide: "{who}の{count}件が、そろって結果を左右しています。{subject}は、これらを含めると{before}（{fit_before}）、除くと{after}（{fit_after}）です。入力の誤りや、性質の異なるデータでないか確認してください。"

rule:
  regression.fit_origin: 切片のない式の決定係数は平均ではなく0を基準にするため、Cohenの目安は使えません。
  regression.interaction: 積の項のF検定のp値が{alpha}未満です。
  regression.product: "積の項のF検定のp値が{alpha}未満ですが、元の項目が式にそろっていません。"
  regression.more: p値は{alpha}未満ですが、関連がより小さい説明変数です。
  regression.inconclusive: p値が{alpha}以上です。
  regression.negligible: 標準偏回帰係数の95%信頼区間が、±{threshold}の範囲に収まっています。
  regression.lever: 1件のてこ比が{threshold}を超え、平均の3倍も超えています。
  regression.lone: 1件のてこ比が{threshold}を超え、平均の3倍も超えています。
  regression.curved: 説明変数または予測値の2乗を加えると残差のばらつきの{least:pct}以上を説明でき、補正後のp値が{alpha}未満です。ばらつき全体の{slight:pct}未満なら、注意とはしません。
  regression.outlier: スチューデント化残差が±{limit}（ボンフェローニ補正、{alpha}）を超え、残差平方和の{least:pct}以上を占めています。
  regression.outliers: スチューデント化残差が±{limit}（ボンフェローニ補正、{alpha}）を超え、残差平方和の{least:pct}以上を占めています。
  regression.influential: クックの距離が{threshold}を超えています。
  regression.uneven: ブルーシュ・ペーガン検定のp値が{alpha}未満で、残差の2乗のばらつきの{least:pct}以上を説明変数で説明できます。
  regression.not: ジャック・ベラ検定のp値が{alpha}未満で、歪度の絶対値が{skewed}を超えるか、尖度が{heavy}を超えています。{many}件未満では注意を表示します。
  regression.serial: 隣り合う残差の相関が{threshold}を超え、標準誤差の3倍も超えています。予測値も行の順に沿って動く場合は、注意を表示します。
  regression.overfit: 1件ずつ除いて予測した決定係数が、通常の決定係数を{threshold}より大きく下回っています。
  regression.overlap: VIF（分散拡大係数）が{high}を超えると記載します。{severe}を超えると、それでも係数が明確な場合を除き、注意を表示します。
  regression.verdict: 注意が1つもなければ「問題なし」です。主な数値が、少数のデータ・連続する区間・グループ・共通の推移・大きな曲がりによって変わる場合や、推定できない場合は「信頼できない」とします。各診断は、p値が{alpha}未満で、かつ無視できない大きさのときに指摘します。
  regression.fit_share: 式全体の検定のp値が{alpha}未満です。予測の誤差は残差の標準偏差、かっこ内は目的変数の標準偏差です。
  regression.fit_logged: 式全体の検定のp値が{alpha}未満です。倍率は、残差の標準偏差を指数変換した値です。
  regression.fit_changes: 式全体の検定のp値が{alpha}未満です。
  regression.fit_yes: 式全体の検定のp値が{alpha}未満です。
  regression.fit_ranks: 式全体の検定のp値が{alpha}未満です。AUCは式を作ったデータで測った値で、同点は半分と数えます。
  regression.fit_unclear: 式全体の検定のp値が{alpha}以上のため、個々の説明変数については述べません。
  regression.fit_undecided: 式全体の検定のp値は{alpha}以上ですが、頑健な方法に限った結果であるか、式に重大な問題や曲がりがあります。
  regression.effect: p値が{alpha}未満の説明変数について、係数に差の幅を掛けた値です。標準化した大きさの順に挙げ、カテゴリーでは差が最も明確な2つを比べています。
  regression.effect_percent: p値が{alpha}未満の説明変数について、係数に差の幅を掛け、対数から元に戻した値です。幾何平均の比にあたります。
  regression.effect_odds: p値が{alpha}未満の説明変数について、全データで平均した限界効果に差の幅を掛けた値です。オッズ比も同じ幅あたりです。
  regression.gap: グループ間の差のp値が{alpha}未満です。差が最も明確な2つのカテゴリーを挙げており、信頼区間はこの選び方を考慮していません。
  regression.levels: カテゴリー全体の検定のp値が{alpha}未満です。
  regression.curve: すべての次数をまとめた検定のp値が{alpha}未満です。
  regression.ranks: "{rows}件で求めたスピアマンの順位相関が、通常の相関と{threshold}を超えて異なります。"
  regression.scale: 対数をとる（または外す）と、これらのうち少なくとも主なものがなくなり、元の尺度にそろえたAICも改善します。
  regression.row: 最も影響の大きい、または最も外れた1件を除いて式を作り直しました。外れ値である、クックの距離が1を超える、曲がりを生む、明確な係数を{moved:pct}かつ標準誤差を超えて動かす、のいずれかで注意を表示します。前の2つに当たる1件がその係数（標準化して0.2以上のもの）を動かすか決定係数を{moved_fit}を超えて動かす場合と、決定係数に加えて係数か式全体の検定結果も変わる場合は、結果を左右するとみなします。
  regression.shared: "どちらの項目も1行前の値との相関が{smooth}以上で、変化どうしの傾きが元の半分未満です（p値{alpha}未満）。行の順に意味がない場合は、データセットに ordered: false を指定してください。"
  regression.within: グループごとに別の平均を持たせて式を作り直しました。グループの差と係数の変化のp値がともに{alpha}未満で、係数の符号が変わるか、大きさが2倍以上違います。
  regression.repeats: グループで残差を説明でき（p値{alpha}未満）、クラスター頑健標準誤差が元の{least}倍以上です。
  regression.explains: 偶然の分を除いても、グループで残差の分散の{least:pct}以上を説明できます（p値{alpha}未満）。
  regression.few_events: 少ないほうの結果が、係数1個につき{each}件以上必要です。
  regression.yes: 分析に使ったデータで、目的変数の値が2種類だけです。
  regression.outside: 目的変数の値が2種類だけで、予測値がその範囲を外れるデータが{slight:pct}以上あります。
  regression.separated: 計算を繰り返しても当てはまりはよくならず、一部の対数オッズだけが大きくなり続けます。
  regression.miscalibrated: ホスマー・レメショウ検定のp値が{alpha}未満で、層ごとのずれが平均{least:pct}以上です。
  regression.remedy: この式を全データに当てはめ、問題がなくなることを確かめました。このレポートの結果は、元の式のままです。
  regression.no: 問題がなくなり、元の尺度にそろえたAICも下がる式だけを勧めます。
  regression.also: この式を全データに当てはめ、問題がなくなることを確かめました。先に直すべき問題があるため、改善案にはしていません。
  regression.repeats_unclear: 通常の方法ではp値が{alpha}未満ですが、クラスター頑健標準誤差ではそうなりません。
  regression.computed: 抽出したデータで、この項目はほかの説明変数の2乗・積・対数から誤差1%以内で求まります。係数はまとめて検定し、p値が{alpha}未満なら明確とします。
  regression.product_unclear: 積の項の検定のp値が{alpha}以上です。
  regression.run: 連続する行のすべての区間のうち、残差のばらつきを最もよく説明する区間です（{share:pct}）。{least:pct}以上で曲がりよりもよく説明し、境目で急に変わる場合に指摘します。{plain:pct}未満では、偶然とは考えにくく、曲がりや隣り合う誤差の相関が残らないことも条件です。
  regression.piled: その値の件数が、隣の3つの値のどれと比べても{ratio}倍以上あり、全件数または残差平方和の{least:pct}以上を占めています。
  regression.negative: 目的変数に負の値がなく、予測値の{least:pct}以上が負です。
  regression.rows_decide: 同じ向きに影響する上位の数件をまとめて除きました。どれも残りのデータの式から見て外れ値で、除いた式に曲がりはなく、明確な係数が{moved:pct}を超えて動きます。

regression:
  unit: "{unit:raw}"
  amount: "{value}{unit}"
  reason_separated: 推定できないオッズ比がある
  reason_row: 1件のデータがほかから大きく外れている
  reason_group: グループ内で比べると結果が変わる
  reason_trend: 共通の推移から生じた傾きがある
  reason_outside: ありえない確率を予測する
  reason_repeats: 信頼区間が狭く出ている
  reason_scale: 尺度がデータに合っていない
  reason_curved: 関係が曲がっている
  reason_outliers: 外れ値がある
  reason_explains: グループの違いを見落としている
  reason_overlap: 説明変数どうしが重なっている
  reason_uneven: 誤差の大きさが一様でない
  reason_not_normal: 誤差の分布が正規分布から外れている
  reason_serial: 隣り合う行の誤差が似ている
  reason_few_events: 少ないほうの結果の件数が足りない
  reason_miscalibrated: 予測した確率が実際と合っていない
  reason_few_clusters: グループの数が少ない
  reason_few_rows: 件数が少ない
  reason_exact: 目的変数が説明変数から計算できる
  reason_left_out: 除いたデータが多い
  still: ただし、この式にも「{reason}」という注意点が残ります。
  change_log: "{columns:q}の対数をとった"
  change_no_log: "{y:q}の対数を外した"
  change_square: "{x:q}の2乗を加えた"
  change_product: "{columns:q}の積を加えた"
  change_group: "{by:q}を説明変数に加えた"
  change_cluster: "{by:q}ごとのまとまりを考慮した"
  change_logistic: ロジスティック回帰の
  change_differences: 前の行からの変化を使った
  change_fewer: "{terms:q}を外し、残りの説明変数で代表させた"
  where_higher: "{x:q}が{step}{unit}{more}いと、"
  where_doubled: "{x:q}が2倍だと、"
  where_larger: "{x:q}が{share:pct}大きいと、"
  where_level: "{x:q}が{level:q}の場合、{reference:q}に比べて"
  where_later: "{x:q}が{days}日後だと、"
  others_equal: ほかの説明変数が同じなら、
  row_to_row: 前の行からの変化で見ると、
  row_to_row_others_equal: 前の行からの変化で見ると、ほかの説明変数が変わらなければ、
  points: "{value}ポイント"
  percent: "{value}%"
  log_odds: "{value}（対数オッズ）"
  slope_of: "{x:q}の傾き"
  daily_slope_of: "{x:q}の1日あたりの傾き"
  gap_of: "{x:q}の{reference:q}に対する{level:q}の差"
  coefficient_of: "{term:q}の係数"
  r_squared: 決定係数 {value:pct}
  r_squared_of_logs: 対数での決定係数 {value:pct}
  r_squared_of_changes: 変化についての決定係数 {value:pct}
  auc: AUC {value:f2}
  change_log_square: "{y:q}の対数をとり、{x:q}の2乗を加えた"
  sign_row: "{who}の1件がほかから大きく外れている"
  form_scale: 対数
  form_square: 2乗の項
  form_product: 積の項
  points_each: 1単位あたり{value}ポイント
  other_rows: この式に使えるデータは、{own}件ではなく{n}件です。
  reason_decides: 1件のデータが結果を左右している
  reason_run: 途中で水準が変わっている
  reason_floor: 最小値にデータが集中している
  reason_ceiling: 最大値にデータが集中している
  reason_negative: 予測が0を下回る
  shows_nothing: この式では、明確な関連は確認できません。
  where_one_higher: "{x:q}が1{unit}{more}いと、"
  reason_few: 数件のデータが結果を左右している
  points_per: "{step}あたり{value}ポイント"
