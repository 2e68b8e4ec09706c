feedback:
  title: 成績のお知らせ
  title_of: "成績のお知らせ（{round:raw}）"
  to_name: "{name:raw} 様（{id:raw}）"
  to_id: "受験者 {id:raw} 様"
  thanks: このたびは選考にご参加いただき、ありがとうございました。成績を次のとおりお知らせします。今後のご参考になれば幸いです。
  no_marks: このたびはご応募いただき、ありがとうございました。得点の記録がないため、成績は掲載していません。お心当たりがない場合は、お問い合わせください。
  no_marks_withdrawn: このたびはお申し込みいただき、ありがとうございました。ご辞退のため、成績は掲載していません。
  outcome: 選考の結果
  proposed: "{role:q}について、今回の選考を通過されました。おめでとうございます。"
  tied: "{role:q}については、引き続き選考しております。"
  unsettled: "{role:q}の結果は、あらためてご連絡します。"
  reserve: "{role:q}については、補欠となりました。"
  not_proposed: "{role:q}については、誠に残念ながら、今回はご希望に添えない結果となりました。"
  withdrawn: "{role:q}については、ご辞退を承りました。"
  marks: 科目別の成績
  subject: 科目
  mark: 得点
  top_tenth: 上位10%以内
  top_quarter: 上位25%以内
  above: 中位より上
  middle: 中位
  below: 中位より下
  compared: 今回の選考で同じ科目を受けた方全員と比べています。棒が長いほど良い成績で、縦の線が平均です。
  compared_later: 前の選考を通過した方の中で比べています。棒が長いほど良い成績で、縦の線が平均です。
  adjusted: "{subjects:all}は、{causes:all}による違いを考慮して調整した得点です。"
  raters: 採点者
  electives: 選んだ科目
  groups: "{column}"
  not_compared: 受験者が少ない科目と、全員が同点の科目は、比較を掲載していません。
  strengths: あなたの強み
  strong: "{subjects:q}では、多くの受験者を上回る成績でした。"
  strong_in_all: どの科目でも多くの受験者を上回り、なかでも{best:q}が優れていました。
  best: 全体の中での位置で見ると、{best:q}がいちばんの得意科目でした。
  one_day: 今回の成績は、その日の結果にすぎません。お持ちの力のすべてを測るものではありません。
  where: "応募者ごとの「成績のお知らせ」は、フォルダー {folder:raw} にあります。"
  hold: 得点の確認が必要な人には、合否を載せていません。得点を直すとほかの人の合否も変わることがあるため、確認を済ませてから送ってください。
  overall: 総合成績
  result_score: "{role}：{total}点、偏差値{hensachi:f1}（平均は50）です。"
  result_hensachi: "{role}の偏差値は{hensachi:f1}です（平均は50）。"
  rank: 順位は{pool}名中{rank}位です。
  rank_within: "{group:raw}の中では{pool_within}名中{rank_within}位です。"
  no_mark_in: "{subjects:q}は、得点の記録がありません。お心当たりがない場合は、お問い合わせください。"
