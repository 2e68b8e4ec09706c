stage:
  pca: 主成分分析

name:
  plain: "{what}"
  reversed: "{what}の低さ"
  overall: 総合指標
  ability: "総合力"
  contrast: "{positive} 対 {negative}"
  diffuse: 明確な特徴なし
  tentative: "{name}（暫定）"
  quoted: "{name:q}"
  part: "{component}{name:q}（{ratio:pct}）"
  pair: "{first}・{second}"
  stem: "{stem:raw}"
  lettered: "{stem:raw}の項目群"
  noise: ノイズ程度
  not_kept: 不採用
  high: "{positive:q}が高い"
  low: "{negative:q}が低い"
  high_low: "{positive:q}が高く{negative:q}が低い"
  balance: "{positive}寄りか{negative}寄りか"
  total: "総合指標（{column}）"

theme:
  languages: 語学
  humanities: 文系
  quantitative: 数理
  sciences: 理系
  interpersonal: 対人

finding:
  pca.summary: "{columns}項目のばらつきの{share:pct}は、{kept}個の主成分で説明できます。内訳は{parts}です。"
  pca.summary_one: "{columns}項目のばらつきの{share:pct}は、1つの主成分{name:q}で説明できます。"
  pca.summary_many: "{columns}項目のばらつきの{share:pct}は、{kept}個の主成分で説明できます。上位は{parts}です。"
  pca.noise: "{columns}項目の相関は、全体として偶然のばらつき（ノイズ）の範囲内です。主成分にまとめることはできません。"
  pca.unit: "分散の{share:pct}を{column:q}だけが占めるため、第1主成分はほぼこの項目の単位の大きさで決まっています。意図したものでなければ、scale: true を指定してください。"
  pca.masked: "項目どうしに関連はありますが、ばらつきの大きさの違いに隠れて主成分に現れていません。scale: true を指定してください。"
  pca.few_rows: データが{n}件と少なく、この程度のパターンは偶然でも生じます。今回のデータの要約として読み、ほかの集団にも当てはまるとは考えないでください。
  pca.beyond: "{components}は、偶然でも生じる程度の大きさです。結論の根拠にはしないでください。"
  pca.more: "ノイズを上回る主成分は{supported}個ありますが、採用したのは{kept}個です。すべて見るには components: auto を指定してください。"
  pca.close: "{components}は、隣の主成分との大きさの差が誤差の範囲内で、データが変われば混ざり方も変わります。名前は暫定的なものと考えてください。"
  pca.overall: "{component}{name:q}は、ほぼすべての項目がそろって高いほど大きくなります。"
  pca.group: "{component}{name:q}（寄与率{ratio:pct}）は、{positive:q}がそろって高いほど大きくなります。"
  pca.single: "{component}{name:q}（寄与率{ratio:pct}）は主に1つの項目を反映しており、{positive:q}が高いほど大きくなります。"
  pca.contrast: "{component}{name:q}（寄与率{ratio:pct}）は対比の軸で、{positive:q}が高く{negative:q}が低いほど大きくなります。"
  pca.diffuse: "{component}（寄与率{ratio:pct}）はどの項目との結びつきも弱く、はっきりした意味は読み取れません。"
  pca.ends: "{component}の主成分得点が高いのは{who_high}、低いのは{who_low}です。"
  pca.ends_tied: "{component}の主成分得点が高いのは{who_high}など、低いのは{who_low}などで、ほかにも同点のものがあります。"
  pca.outliers: "{who}は、ほかのデータから大きく離れています。除外はしていません。入力の誤りがないか確認してください。"
  pca.many_outliers: "{who}をはじめ{count}件（{share:pct}）が、ほかのデータから大きく離れています。除外はせず、主成分得点のファイルに印を付けています。"
  pca.constant: "{columns:q}はすべて同じ値のため、分析から除きました。"
  pca.barred: "{columns:q}は、個人の属性または結果にあたる項目のため、主成分には含めていません。"
  pca.imputed: 欠損値{count}個（全体の{share:pct}）は、同じ行のほかの値から推定して補いました。区間とノイズの水準には、補ったことによる誤差は含まれていません。
  pca.fewer_exist: 主成分は{asked}個と指定されていますが、このデータから求められるのは{kept}個までです。
  pca.supplementary: 補助変数の{column:q}は、{component}と最も強く関係しています（r = {r:f2}）。
  pca.supplementary_weak: 補助変数の{column:q}は、どの主成分とも強くは関係していません（最大でも{component}との r = {r:f2}）。
  pca.groups_differ: "表示した主成分のうち、{column:q}による違いが最も大きいのは{component}で、ばらつきの{share:pct}を占めます。平均は{high:q}が最も高く、{low:q}が最も低くなっています。"
  pca.groups_alike: "表示した主成分には、{column:q}による明確で大きな違いは見られません。個々の項目には差があるかもしれません。"
  pca.groups_small: "{column:q}は、{least}件以上のグループが2つに満たないため、図にしていません。"
  change.component_count: 採用した主成分の数は{old}個から{new}個になりました。
  change.component_same: "{component}の意味は前回と同じです。寄与率は前回{old:pct}、今回{new:pct}です。"
  change.component_same_flipped: "{component}は前回と同じパターンですが、符号が反転し、得点の高低が逆になっています。寄与率は前回{old:pct}、今回{new:pct}です。"
  change.component_swapped: "{component}は前回の{was}と同じパターンで、順番が入れ替わっただけです。寄与率は前回{old:pct}、今回{new:pct}です。"
  change.component_swapped_flipped: "{component}は前回の{was}と同じパターンで、順番が入れ替わり、符号も反転しています。寄与率は前回{old:pct}、今回{new:pct}です。"
  change.component_new: "{component}（寄与率{new:pct}）は、前回のどの主成分とも一致しません（最も近い{was}との一致係数は{congruence:f2}）。主成分得点を前回と比べないでください。"
  pca.rotated_all: "{columns}項目は、{groups}の{count}グループに分かれます。"
  pca.rotated_most: "{columns}項目のうち{placed}項目は、{groups}の{count}グループに分かれます。"
  pca.reversed_items: "{columns:q}は、同じグループのほかの項目とは逆向きに動きます。"
  pca.second: "次に大きい違いは{component}{name:q}（寄与率{ratio:pct}）で、PC1で説明できない部分の{rest:pct}を占めます。PC1が同じくらいなら、{where}ほど大きくなります。"
  pca.mixed: "{component}{name:q}（寄与率{ratio:pct}）は、{where}ほど大きくなります。"
  pca.beyond_rotated: "{kept}個の主成分を回転しましたが、ノイズを上回るのは{supported}個だけです。回転後の軸には、データが変わると現れないものが含まれる可能性があります。"
  pca.nothing_to_rotate: 採用した主成分が1つだけのため、回転は行っていません。
  pca.skew: "{component}は一部の極端に大きい値に左右されており、{few:pct}のデータがばらつきの{before:pct}を占めます。{columns:q}を対数にして試すと、この割合は主要な主成分で{after:pct}以下に下がり、PC1の寄与率は{ratio:pct}になります。"
  pca.total: "{column:q}は実質的に{parts:q}の合計にあたるため、同じ内容が二重に数えられています。"
  pca.balance: "{component}{name:q}（寄与率{ratio:pct}）はバランスの軸で、全体の水準が同じなら、{positive:q}が高く{negative:q}が低いほど大きくなります。"
  pca.separate: "{columns}項目は、おおむね別々のことを表しています。どの項目も、ほかの項目で説明できるのはばらつきの{shared:pct}までです。主成分にまとめず、項目ごとに見てください。"
  pca.one_row_makes: "{component}のばらつきの{share:pct}は{who}の1件によるもので、ほかの得点にも影響しています。値を確認し、修正するか除外してください。"

rule:
  pca.summary: 寄与率は、固有値を固有値の合計で割った値です。平行分析が支持する主成分は{supported}個です。
  pca.noise: 第1固有値が、同じ大きさで項目間に相関のない模擬データの97.5パーセンタイルを下回っています（平行分析）。
  pca.unit: 標準化しない主成分分析で、1つの項目の分散が全体の{threshold:pct}を超え、2番目の項目の{gap}倍も超えています。
  pca.masked: "平行分析で、分散共分散行列では主成分が1つも支持されず、相関行列では1つ以上が支持されます。"
  pca.few: データが{few}件未満で、表示した主成分のうち平行分析が支持するのは{supported}個だけです。
  pca.beyond: 平行分析では、固有値がノイズの97.5パーセンタイルを上回る間だけ主成分を採ります。該当するのは{supported}個です。
  pca.more: 平行分析では、固有値がノイズの97.5パーセンタイルを上回る間だけ主成分を採ります。該当するのは{supported}個です。
  pca.close: 隣り合う固有値の差が、それぞれの標本誤差 λ·√(2/n) の和より小さくなっています（Northの基準）。
  pca.rotated: バリマックス回転後、負荷量の絶対値が{threshold}以上の項目が、ほぼ重ならないまとまりを作っています。
  pca.overall: "8割を超える項目で負荷量が{threshold}以上（第2主成分の2倍以上の大きさなら0.3以上）で、逆向きに{threshold}以上の項目はありません（試験の得点なら総合力にあたります）。指定したテーマが明らかに最もよく合うときは、その名前を使います。"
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
  change.component: 主成分は負荷量の一致係数で対応づけます。絶対値{threshold}以上なら同じ主成分とし、負の値は符号の反転を表します。
  change.component_count: それぞれの回で採用した主成分の数です。
  pca.reversed: "バリマックス回転後の負荷量の符号が、同じグループのほかの項目と逆です（小さいほど良い項目は、向きをそろえて比べます）。"
  pca.second: PC1の寄与率が{dominant:pct}以上のとき、残りの主成分はノイズの水準に届きにくくなります。そこで、第2固有値が第3固有値の{times}倍以上で、差が標本誤差を超えるかを見ています。重みが最大のものの半分以上ある項目を挙げています。
  pca.mixed: "負荷量の絶対値が{threshold}以上の項目を挙げています。テーマが合う場合と、両側がデータ上で逆に動く場合を除き、強い側の項目から名前を付けます。"
  pca.nothing: 回転には2つ以上の主成分が必要です。
  pca.skew: 両端のデータが主成分の平方和の{threshold:pct}以上を占め、偏りの大きい項目を対数にして標準化すると、PC1とノイズを上回るどの主成分でも{mended:pct}未満になります。{n}件で試した結果です。
  pca.total: "ほかの項目で分散の{threshold:pct}以上を説明できます（自由度調整済みR²）。さらに、すべてが足す向きに効いてどの1項目よりもはるかによく当てはまるか、これほどよく説明できる項目がほかにありません。"
  pca.balance: "絶対値{threshold}以上の負荷量が、正と負の両方にあります。両側の項目がデータ上で逆に動くわけではなく、PC1をそろえたときに現れる違いです。"
  pca.separate: "各項目をほかのすべての項目で回帰したとき、どのR²も{threshold:pct}未満です。"

pca:
  axis: "{component} {name}（{ratio:pct}）"
  noise_level: ノイズの水準
  some_arrows: "矢印は、PC1とPC2で最もよく表せる{count}項目だけを描いています。"
  how_many: "{total}個の主成分のうち{kept}個を採用しました。平行分析では{parallel}個、累積寄与率80%では{cumulative}個、カイザー基準では{kaiser}個になります。"
  formulas: 主成分の式
  formula_scaled: 各項目には、平均を引いて標準偏差で割った値（標準化した値）を入れます。
  formula_centred: 各項目には、平均を引いた値を入れます。
  scores_cut: PC1の上位と下位の10件ずつと、図や本文に名前が出るものを表示しています。全件は {file} にあります。
  method_scaled: "{n}件・{columns}項目の相関行列の固有ベクトルを主成分としています。符号は、成分の合計が正になる向きにそろえています。"
  method_centred: "{n}件・{columns}項目の分散共分散行列（n − 1 で割る）の固有ベクトルを主成分としています。符号は、成分の合計が正になる向きにそろえています。"
  adequacy: KMOは{kmo:f2}、バートレットの球面性検定は χ² = {bartlett_chi2}（自由度{bartlett_df}、p {bartlett_p:is}）です。
  intervals: 寄与率と主成分負荷量の95%信頼区間
  intervals_note: 正規分布を仮定し、同じ件数の模擬標本から求めています（シード固定）。
  purpose: 主成分分析
  impute_limit: "`impute` を使えるのは{limit}列までで、各列に2つ以上の値が必要です。"
  impute_unsettled: 欠損が多すぎて、`impute` の推定が収束しません。欠損の多い列を外してください。
  many_groups: 「{column}」の値は{count}種類あります。グループにできるのは{limit}種類までです。
  bad_components: 「{value}」は指定できません。個数（例：2）、累積寄与率（例：0.8）、auto のいずれかにしてください。
  not_supplementary: 「{column}」は columns にもあるため、補助変数にはできません。
  not_a_column: 「{column}」は、このステージの columns にありません。
  two_columns: 主成分分析には、数値の列が2つ以上必要です。
  all_constant: 主成分分析には値にばらつきのある列が2つ以上必要ですが、次の列は全行が同じ値です：{columns:all}
  plotted_noise: PC2は偶然でも生じる程度の大きさです。左右の位置を見てください。
  components: 主成分の意味
  name: 名前
  rises_with: 高いほど得点が上がる項目
  falls_with: 高いほど得点が下がる項目
  highest: 上位
  lowest: 下位
  tied: "{components}には、ほかにも同点のものがあります。"
  column_groups: 項目のグループ
  members: 一緒に高くなる項目
  against: 逆向きの項目
  from_columns: "{columns}項目から"
  share_held: 説明できるばらつき
  ratios: "寄与率は、データの違いのうち、その主成分で表せる割合です。{columns}項目の代わりに{components}個の得点を見れば、違いの{share:pct}がわかり、{lost:pct}は見えなくなります。"
  score_weights: 得点の重み
  before_rotation: 棒は回転前の主成分です。
  method_better: 小さいほど良い項目は、符号を逆にして合計します。
  method_rotated: そのうえで標準化し、バリマックス回転（カイザーの正規化あり）を行いました。得点は互いに無相関で、標準偏差は1です。
  paste_logarithms: 対数で分析するには、pipeline.yaml に次の行を加えてください。
  paste_total: 合計を主成分の計算から外し、参考として表示するには、pipeline.yaml に次の行を加えてください。
  paste_rotation: グループごとの得点を求めるには、pipeline.yaml に次の行を加えてください。
  rotate_limit: "`rotate` で回転できる主成分は{limit}個までですが、{kept}個が採用されています。`components` で数を減らしてください。"
  second_is_noise: PC2（ノイズ程度）
  second_not_kept: PC2（不採用）
  ends: 得点の上位と下位
  paste_second: PC2の得点も全件について求めるには、pipeline.yaml に次の行を加えてください。
  named: "{component} {name}"
  percent: 寄与率（%）
  share: 寄与率
  with_score: 得点との相関
  slide_one: "1つの得点{name:q}で、ばらつきの{cumulative:pct}を表せる"
  slide_themes: "{columns}項目は{count}個の観点にまとめられる"
  slide_largest: "最も大きな観点は{name:q}で、ばらつきの{share:pct}を占める"
  slide_separate: "{columns}項目は、まとめずに1つずつ見るのがよい"

chart:
  component_shares: 主成分の大きさ
  component_shares_caption: データの違いのうち、各主成分で表せる割合です。
  first_loadings: 得点と各項目の関係
  first_loadings_caption: 0から遠い項目ほど、得点と強く連動します。
  scree: スクリープロット
  scree_caption: 濃い棒が採用した主成分です。破線を上回っていれば、偶然では生じにくい大きさです。
  variables: 変量プロット
  variables_caption: "同じ向きの長い矢印は、一緒に高くなる項目です。先端が円に近いほど、この2つの主成分でよく表せています。"
  scores: 主成分得点プロット
  scores_caption: 1つの点が1件で、この2つの主成分が似ているものほど近くに並びます。
  biplot: バイプロット
  biplot_caption: 矢印の向きの先にある点ほど、その項目の値が高い傾向にあります。矢印は固有ベクトルを拡大したものです。
  groups: "分布（{column}ごと）"
  groups_caption: 楕円は各グループの約95%が入る範囲です。重なりが小さいほど、グループの違いは大きくなります。
  biplot_rotated: バイプロット
  biplot_rotated_caption: 矢印の向きの先にある点ほど、その項目の値が高い傾向にあります。矢印は主成分負荷量を拡大したものです。

table:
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

definition:
  eigenvectors: 主成分の式で、各項目に掛ける重みです。
  loadings: 各項目と主成分得点との相関係数です。絶対値0.4以上を太字にしています。
  contributions: 主成分に占める各項目の割合で、列の合計は100です。
  cos2: 各項目の分散のうち、その主成分で表せる割合です。
  varimax: 各項目がなるべく1つの軸に集まるように、採用した主成分を回転したものです。
  supplementary: 主成分の計算に使っていない項目と、主成分得点との相関係数です。

column:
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
  rotated_ratio: 回転後の寄与率
