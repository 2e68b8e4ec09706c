#import "blocks.typ": *

// Rows of fixed widths, since a grid takes twice as long to lay out.
#let profile(it) = for bar in it.bars {
  block(spacing: 0pt, inset: (y: 0.75em), stroke: (bottom: 0.4pt + rule), stack(dir: ltr,
    block(width: 25%, bar.name),
    block(width: 16%, align(right, bold(bar.figure))),
    block(width: 37%, inset: (x: 1.4em), {
      rect(width: bar.length * 100%, height: 0.75em, fill: accent)
      place(top, dx: 50%, dy: -0.35em, line(angle: 90deg, length: 1.45em, stroke: 0.5pt + muted))
    }),
    block(width: 22%, bar.aside)))
}

#let parts(list) = for it in list {
  if it.kind == "Part" { heading(level: 2, it.title); parts(it.blocks) }
  else if it.kind == "Cards" { block(above: 0.5em, profile(it)) }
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
