# Trends, alerts, notices and the landing page.

finding:
  trend.steady: No figure has jumped or drifted, judged against {dates} earlier dates.
  trend.jump_up: "{figure} jumped from about {old} to {new} ({change})."
  trend.jump_down: "{figure} dropped from about {old} to {new} ({change})."
  trend.jump_up_since: "{figure} jumped on {since} from about {old}, and is still high at {new} ({change})."
  trend.jump_down_since: "{figure} dropped on {since} from about {old}, and is still low at {new} ({change})."
  trend.drift_up: "{figure} has been rising since about {since}, from {old} to {new} ({change})."
  trend.drift_down: "{figure} has been falling since about {since}, from {old} to {new} ({change})."
  trend.unit: "{figure} is {new}, about {times} the usual {old}. Check the unit in the input."
  trend.unit_since: "{figure} has been about {times} the usual {old} since {since}, and is {new}. Check the unit in the input."
  trend.spread: "{figure} is {new}, and the values behind it vary about {times} their usual amount. Check the input for a wrong unit or a wild value."
  trend.spread_since: "{figure} is {new}, and since {since} the values behind it have varied about {times} their usual amount. Check the input for a wrong unit or a wild value."
  trend.more: "These have also jumped or drifted: {names}."
  trend.stale: The data of {dataset:q} are identical to those of {date}. An old file or an old load may have been delivered again.
  trend.group_gone: "{names:q} last had rows on {date}, and {names|has|have} none now."
  trend.group_shrunk: "{names:q} {names|has|have} shrunk to fewer than {least} rows."
  trend.few_rows: The data have shrunk to fewer than {least} rows.
  trend.column_gone: "{names:q} last had values on {date}, and {names|has|have} none now."

rule:
  trend.steady: Each figure is judged against its own earlier dates, allowing for sampling error and for how much those dates differ from each other.
  trend.jump: On a change-point control chart, the figure moved within one date by more than the variation between dates explains. After four dates at the new level, that becomes the usual.
  trend.drift: On a change-point control chart, a steady rise or fall fits the recent dates far better than a level does. The date on which it began is an estimate.
  trend.unit: The figure and the spread of its values both differ from the usual by a factor of more than five.
  trend.spread: The spread of the values differs from the usual by a factor of more than five.
  trend.more: The same rules as above; only five figures get a sentence each.
  trend.stale: The path or the query differs from that date's, and what it gave is the same byte for byte. This date is kept out of the usual range.
  trend.group: The group had rows on the dates before.
  trend.few: The last date had at least 20 rows.
  trend.column: The column had numbers on the dates before, and the pipeline's stages are the same.

figure:
  rows: Rows
  mean: Mean of {name}
  missing: Missing in {name}
  estimate: Coefficient of {name}
  ratio: Variance share of {name}

subject:
  rows: The number of rows
  mean: The mean of {name:q}
  missing: The share of missing values in {name:q}
  estimate: The coefficient of {name:q}
  ratio: The variance share of {name}

signal:
  unit: Check the unit
  spread: Check the values
  jump: Jump
  drift: Drift
  within: As usual
  outside: Outside the range; no alert

trends:
  title: Trends
  alert: "Alert: {text:raw}"
  in_group: "{group:raw}: {text:raw}"
  of_stage: "{figure:raw} ({stage:raw})"
  with_unit: "{figure:raw} ({unit:raw})"
  amount: "{number:raw} {unit:raw}"
  rows: "{number}"
  first_groups: The first {count} groups. Each group's report draws its own line.
  points: "{number} points"
  times: "{number} times"
  part: "1/{number} of"
  last: Last {last}
  last_usual: Last {last} · usual {usual}
  band: The band is the usual range.
  flagged: Orange marks this date's alert.
  hidden: "What was far off the scale, on {dates}, is not drawn."
  by_group: One line for each group. Each group's report draws its usual range.
  young: A usual range needs {least} earlier dates. Until then, only a gross change raises an alert.
  table: The figures of {date}
  others: The other figures
  figure: Figure
  now: This time
  before: Last time
  usual: Usual
  range: Usual range
  state: Judgement
  whole: All
  method: "{count} {count|figure was|figures were} compared with up to 26 earlier dates. The usual range spans three standard deviations to each side, counting both sampling error and the ordinary variation between dates. An alert needs more evidence than one date just outside it, because with many figures that happens by chance; a drift can raise one while every date is still inside. Dates that were far off, or that only repeated an earlier date's data, are left out of the usual."
  slide: The figures are as usual
  slide_moved: "{figure:raw} has left its usual level"
  slide_alert: This date's data need checking

dates:
  offset: '"{text}" is not a date that can be worked out. Write days, weeks or months, as in date-7d, date-2w or date+1m.'
  in_text: A date in a query is bound as a whole value, so it cannot be part of a longer quoted text or of a comment. Put the rest in its format, as in ${date-7d:%Y-%m-%d 00:00}.

notify:
  title: "{title:raw} ({date})"
  title_alert: "[{count} {count|alert|alerts}] {title:raw}: {first:raw}"
  title_failed: "[Failed] {title:raw}"
  item: "- {text:raw}"
  figures: Figures
  figure: "- {label:raw} = {value} ({note})"
  backfill: This is the report for {date}. A later date already has one, which stays the latest.
  unchanged: The data are the same as on {date}, so that report stands.
  partial: "{count} {count|group|groups} could not be analysed. The report says which."
  failed: "The run failed, and published nothing. {problem}"
  log: "Log: {path}"
  sent: notice {number} delivered
  undelivered: The report is published, but notice {number} under `notify` was not delivered. {reason} The next run of this date tries again for those who have not had it.
  untold: Notice {number} under `notify`, about this failure, was not delivered. {reason}
  refused: Its server could not be reached, or refused the message or a recipient.
  bad_url: The URL of notice {number} under `notify` is not one that Apprise knows, or is several. Give one URL to each notice.
  no_recipient: The URL of notice {number} under `notify` names no recipient. For mail, add one as in `to=team@example.com`.
  unread_part: Apprise cannot read a part of the URL of notice {number} under `notify`, such as a recipient, and leaves that part out.
  takes_no_files: The service of notice {number} under `notify` takes no attachments. Remove its `attach`.
  unattached: Notice {number} under `notify` went out without its attachments, which its service did not take. They may be too large.
  unanswered: Notice {number} under `notify` was sent, but its server did not answer in time. It may have arrived, so it is not sent again.
  no_files: The report could not be attached.
  not_written: "`attach` asks for {formats}, which the report is not written in. Add {formats|it|them} to `report.formats`."

failure:
  pipeline: The pipeline has a mistake, or lacks something that it needs.
  checks: The data did not pass the pipeline's checks.
  data: The data could not be read or analysed.
  system: A disk, a database or a server did not do its part.
  bug: mvreport met an error of its own.
  logged: The log gives the reason.

landing:
  title: Reports
  latest: "Latest report: {date}"
  open: Open the report
  alert: Alert
  alerts: Alerts
  withheld: "{count} {count|conclusion|conclusions} about individuals or small groups {count|is|are} in the report only."
  last_failed: The run for {date} failed. {problem}
  dates: Every date
  older: "{count} older {count|date|dates}"
  date: Date
  status: Status
  details: Details
  count: "{count} {count|alert|alerts}"
  done: Published
  partial: Some groups failed
  unchanged: Same data as before
  failed: Failed
  earlier: Earlier report
  log: Log
  removed: The report is no longer kept.
  not_ours: the landing page was not written, since a file that mvreport did not write has its name
  not_written: "the landing page could not be written: {reason}"
