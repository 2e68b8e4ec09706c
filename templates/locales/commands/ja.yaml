diff:
  title: 実行 {old} から {new} への変化
  option: 設定 {option} が {old} から {new} に変わりました。
  version: "{name} のバージョンが {old} から {new} に変わりました。"
  data: "{names:q}の入力ファイルが異なります。"
  templates: テンプレート {names} が異なります。
  same_inputs: データ・設定・テンプレート・ライブラリのバージョンは同じです。
  steady: "{names}には、明確な変化はありません。"
