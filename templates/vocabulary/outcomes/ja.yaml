# Of two answers, the later in sorted order is the event. These denials would sort last.
denials: [なし, 無, 無し, 否]
# The endings of units, which choose between 多い, 高い and 大きい.
counted_units: [人, 名, 円, 件, 個, 回, 台, 本, 枚, 冊, 社, 店, 日, 間, 分, 秒, 年, 月, 数]
scale_units: [点, ℃, 度, ％, 歳]
