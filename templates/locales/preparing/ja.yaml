data:
  more_files: ほか{count}ファイル（一覧は manifest.json にあります）。
  all_used: "{rows}行すべてを読み込みました。"
  used: "{rows}行のうち{used}行を読み込みました。"
  skipped_blank: "{count}行は空行です。"
  skipped_total: "{count}行は集計行です。"
  skipped_note: "{count}行は表の下の注記です。"
  skipped_where: "{count}行は絞り込みの条件に合いません。"
  skipped_ungrouped: "{count}行は分割に使う列が空欄です。"
  join: IDで{dataset:q}と結合しました。一致したのは{matched}行、一致しなかったのは{unmatched}行で、{dataset:q}の{unused}行は使われていません。
  column_identifier: "{columns:q}は識別番号とみなし、既定の分析対象から外しています。"
  column_running: "{columns:q}は連番とみなし、既定の分析対象から外しています。"
  column_total: "{columns:q}はほかの項目の合計または平均のため、既定の分析対象から外しています。"
  column_category: "{columns:q}は分類に使う項目のため、既定の分析対象から外しています。"
  column_empty: "{columns:q}は値がないため、分析していません。"
  column_text: "{columns:q}は、数値として読めない値が多いため、分析していません。"
  column_unnamed: "{columns:q}は見出しがないため、既定の分析対象から外しています。"
  percent: "{columns:q}のパーセントは、書かれた数のまま（12% は 12）読んでいます。"
