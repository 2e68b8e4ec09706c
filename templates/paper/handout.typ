#import "blocks.typ": *

#let bar-to(length, height) = {
  rect(width: length * 100%, height: height, fill: accent)
  place(horizon, dx: 50%, line(angle: 90deg, length: 1.85 * height, stroke: 0.5pt + muted))
}

#let profile(it) = grid(columns: (auto, auto, 1fr, auto), inset: (x: 0.7em, y: 0.75em), stroke: (bottom: 0.4pt + rule),
  align: (x, _) => horizon + if x == 1 { right } else { left },
  ..it.bars.map(bar => (bar.name, bold(bar.figure), bar-to(bar.length, 0.8em), bar.aside)).flatten())

#let parts(list) = for it in list {
  if it.kind == "Part" { heading(level: 2, it.title); parts(it.blocks) }
  else if it.kind == "Cards" { profile(it) }
  else { blocks((it,)) }
}

#let sheet = {
  small(data.report)
  masthead(data.title, "")
  text(size: 12pt, data.stamp)
  parts(data.blocks)
}

#let on-paper = printed.with(size: 10.5pt, numbered: false)

// Measuring would lay every sheet out twice. So one that runs over its page fails, and goes to shrunk.typ.
#on-paper(sheet + context assert(here().page() == 1))
