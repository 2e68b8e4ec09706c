bundle:
  written: "{file} を作成しました。"
  holds_extracts: 入っているデータは、分析に使った行と列だけです。
  holds_whole: 使わなかった行や列も含め、入力ファイルがそのまま入っています。
  holds_none: データは入っていません。
  how: 受け取った方は、次のコマンドで検証できます：mvreport verify {name}
  target: "{file} には保存できません。-o には、既存のフォルダー内の、.zip で終わるファイル名を指定してください。"
  inside: "{file} は実行結果のフォルダー内にあり、保存すると検証できなくなります。-o に別の場所を指定してください。"
  taken: "{file} はバンドルではない既存のファイルのため、上書きしません。-o に別の名前を指定してください。"
  changed: 次のファイルが実行後に削除または変更されています。先に実行し直してください。{files:lines}
  stale: 次の入力ファイルが実行後に削除または変更されています。実行し直すか、--no-data を指定してください。{files:lines}
  read_otherwise: このバージョンで{names:q}を読み込むと、実行時と行数が異なります。実行し直すか、--whole-inputs を指定してください。
  moved: "{run} は出力フォルダーの外にあるため、入力ファイルを探せません。バンドルの場合は、バンドルそのものを指定してください。"

verify:
  nothing: "{path} にバンドルも実行結果もありません。"
  links: "{path} に、外部を指すリンクがあります。{links:lines}"
  too_large: "{file} は、展開後の大きさが{times}倍を超えるか、ファイル数が{files}を超えています。"
  outside: "{file} 内の「{name}」が、バンドルの外を指しています。"
  damaged: "{file} は壊れているか、バンドルではありません（{reason}）。"
  no_bag: "{file} はバンドルではありません。バンドルには bagit.txt が1つ入っています。"
  lacks: バンドルに {name} がありません。
  bag_differs: バンドルのハッシュと一致しないファイルがあります。{problems:lines}
  run_differs: 実行時の記録と一致しないファイルがあります。{problems:lines}
  inputs_differ: 入力ファイルが実行時と異なります。{problems:lines}
  results_differ: 再計算した結果と一致しません。{problems:lines}
  not_computed: 再計算できません：{problem}
  hashes: "{count}個のファイルすべてで、ハッシュが一致しました。"
  no_data: データのないバンドルのため、再計算はしていません。
  agree: 入力から計算し直したところ、{count}個の数値すべてが相対誤差{tolerance}以内で一致し、氏名・判定・所見もすべて同じでした。その結果から作り直したレポートも一致しました。
  agree_in_part: 入力から計算し直したところ、{count}個の数値が相対誤差{tolerance}以内で一致しました。そのほかの結果とレポートも、以下に挙げるものを除いて一致しました。
  read_otherwise: この実行に使われたバージョンは、{datasets:q}のファイルを修正前の規則で読み込んでいます。結果を使う前に、パイプラインを実行し直してください。
  unproven: "\n次の項目は同じものを再現できず、正しさを確認できていません。バージョン・環境・テンプレートの違いによることもあれば、書き換えられていることもあります。レポートは `mvreport render` で作り直せますが、計算結果は変わりません。{files:lines}"
  given: "\n次の項目は前提として扱い、ハッシュだけを照合しました。{files:lines}"
  places: "{file}：{names:all}"
  no_pdf: "PDF は作り直していません。PDF も確かめるには typst が必要です（pip install typst）。"
  not_rendered: レポートを作り直せません。{problem}
  version: "{name} {there}（この環境は {here}）"
  versions: 実行時とバージョンが異なります：{versions:all}。

differs:
  changed: "{file}：変更されています"
  missing: "{file}：ありません"
  added: "{file}：追加されています"
  input: "{file}：実行時に読み込んだものと異なります"
  pipeline: "{file}：実行時のパイプラインと異なります"
  unreadable: "{file}：読み込めません"
  stages: "{file}：ステージがパイプラインと異なります"
  groups: "{file}：グループがパイプラインと異なります"
  columns: "{file}：列が異なります"
  rows: "{file}：行数が異なります"
  copy: "{file}：同名の Parquet ファイルと内容が異なります"
  value: "{file}：{name} が {stored} ですが、再計算では {again} です"
  cell: "{file}：{row:raw}行目の {name} が {stored} ですが、再計算では {again} です"
  entries: "{file}：{name}の項目が異なります"
  report: "{file}：この結果から作られるレポートと異なります"
