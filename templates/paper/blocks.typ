// The look of a printed page, and each kind of block. All text comes as JSON strings, which Typst never evaluates.
#let data = json(bytes(sys.inputs.data))
#let (accent, ink, muted, rule, wash) = (data.accent, "#1f2933", "#55616d", "#d9dfe5", "#f4f6f9").map(rgb)
#let (warning, warning-wash) = ("#9c420a", "#fdf4ec").map(rgb)
#let tones = (accent: accent, warning: warning)

// The Japanese font has no bold, so its strokes are thickened.
#let bold(fill: ink, body) = text(fill: fill, weight: "bold", stroke: if data.language == "ja" { 0.028em + fill }, body)
#let small(body) = text(size: 0.85em, fill: muted, body)
#let lines(words) = words.split("\n").map(line => [#line]).join(linebreak())

#let printed(size: 9pt, numbered: true, body) = {
  set document(title: data.title, date: none)
  set text(font: data.fonts, size: size, fill: ink, lang: data.language)
  set par(leading: if data.language == "ja" { 0.75em } else { 0.62em }, spacing: 1em)
  set page(paper: "a4", margin: (x: 16mm, top: 16mm, bottom: 19mm), footer: small({
    data.footer
    h(1fr)
    if numbered { context counter(page).display("1 / 1", both: true) }
  }))
  show heading: it => block(sticky: true, width: 100%, above: (26pt, 19pt, 15pt).at(it.level - 1), below: 9pt,
    inset: (bottom: if it.level < 3 { 5pt } else { 0pt }),
    stroke: (bottom: (1.2pt + accent, 0.5pt + rule, none).at(it.level - 1)),
    text(size: (13pt, 11pt, 9.5pt).at(it.level - 1), bold(it.body)))
  body
}

#let masthead(title, stamp) = grid(columns: (1fr, auto), column-gutter: 8mm, align: horizon,
  { text(size: 17pt, bold(title)); block(above: 0.9em, small(stamp)) },
  if data.logo { image("logo.png", width: 40mm, height: 12mm, fit: "contain") })

// What may not break is printed over itself where it outgrows the page. So only what is short is kept whole.
// Measuring lays a block out twice, so it is spared where the text alone shows that the block is short.
#let short-text = 1000  // bytes: at most half a page in the narrowest column
#let together(body, ..style) = block(width: 100%, ..style, layout(room => {
  block(width: 100%, breakable: measure(body, width: room.width).height > page.height / 3, body)
}))

#let sentence(it) = block(width: 100%, spacing: 0.45em, inset: (x: 0.4em, y: 0.3em), radius: 2pt, breakable: it.text.len() > short-text,
  fill: if it.flag != "" { warning-wash },
  grid(columns: (0.9em, 1fr), text(fill: muted)[•], { if it.flag != "" { bold(fill: warning, it.flag) + h(0.5em) }; it.text }))

#let notes(paragraphs) = for note in paragraphs { block(inset: (left: 0.9em, y: 0.25em), stroke: (left: 2pt + accent), lines(note)) }

#let caption(it) = block(above: 0.5em, small(bold(it.title) + h(0.5em) + it.caption))
// Typst sets a chart's text itself. Inside an SVG it would garble a label that needs more than one font.
#let picture(it, width) = {
  let unit = width / it.width
  set text(font: data.chart_fonts, top-edge: 0.35em, bottom-edge: "baseline")
  block(width: width, height: it.height * unit, breakable: false, {
    image(bytes(it.svg), format: "svg", alt: it.title, width: width)
    for own in it.texts {
      let side = (start: left, middle: center, end: right).at(own.anchor)
      let line = place(side + top, box(width: 2 * width + it.height * unit, align(side, text(size: own.size * unit, fill: rgb(own.colour), own.text))))
      let spot = box(width: 0pt, height: 0pt, line)
      place(top + left, dx: own.x * unit, dy: (it.height - own.y) * unit, if own.is_turned { rotate(-90deg, spot) } else { spot })
    }
  })
}
// A chart that has the page's width to itself leaves room for its caption beside it.
#let chart(it) = block(width: 100%, breakable: false, spacing: 1.5em, layout(room => {
  let width = calc.min(room.width, it.width * 0.6pt, 190mm * it.width / it.height)
  if room.width - width > 55mm { grid(columns: 2, gutter: 7mm, align: (top, bottom), picture(it, width), caption(it)) }
  else { picture(it, width); caption(it) }
}))
#let charts(list) = if list.len() == 1 { chart(list.first()) } else { grid(columns: (1fr, 1fr), gutter: 7mm, ..list.map(chart)) }
#let multiples(it) = block(breakable: it.charts.len() > 12, {
  grid(columns: (1fr,) * 4, gutter: 2mm, ..it.charts.map(own => layout(room => picture(own, room.width))))
  caption(it)
})

#let data-table(it) = {
  let toned(cell, tone) = if tone == "" { cell } else { bold(fill: tones.at(tone), cell) }
  let rows = it.rows.zip(it.tones).map(((cells, own)) => cells.zip(own).map(pair => toned(..pair)))
  for (row, sentence) in it.under.enumerate() {
    if sentence == "" { rows.at(row).push(table.cell(inset: 0pt, [])); continue }
    rows.at(row) = rows.at(row).map(table.cell.with(stroke: (bottom: none), inset: (bottom: 0.15em)))
    rows.at(row).push(table.cell(rowspan: 2, breakable: false, inset: 0pt, []))  // keeps both lines on one page
    rows.at(row).push(table.cell(colspan: it.headings.len(), breakable: false, inset: (left: 1.5em), text(fill: muted, sentence)))
  }
  let keep = if rows.len() + it.under.len() > 12 { block }
    else if (it.rows, it.under, it.note).flatten().map(str.len).sum() > short-text { together }
    else { block.with(breakable: false) }
  keep(above: 1.5em, below: 1.5em, {
    if it.caption != "" { block(sticky: true, below: 0.7em, bold(it.caption)) }
    text(size: it.size * 1pt, table(
      columns: it.widths.map(width => width * it.size * 1pt) + (0pt,) * int(it.under != ()),
      align: (x, y) => (if it.left.at(x, default: true) { left } else { right }) + (if y == 0 { bottom } else { top }),
      stroke: (x, y) => (bottom: 0.4pt + rule), fill: (x, y) => if y == 0 { wash },
      inset: (x, y) => (rest: 0.5em, right: if it.left.at(x, default: true) { 0.5em } else { 0.8em }),
      table.header(..it.headings.map(bold)), ..rows.flatten()))
    if it.note != "" { block(above: 0.7em, small(it.note)) }
  })
}

#let blocks(list) = for it in list {
  if it.kind == "Sentence" { sentence(it) }
  else if it.kind == "Paragraph" { par(if it.aside { small(it.text) } else { it.text }) }
  else if it.kind == "Items" { (if it.numbered { enum } else { std.list })(..it.items) }
  else if it.kind == "Formula" { block(width: 100%, inset: 0.7em, spacing: 0.6em, radius: 2pt, fill: wash, it.text) }
  else if it.kind == "Table" { data-table(it) }
  else if it.kind == "Chart" { chart(it) }
  else if it.kind == "Row" { charts(it.blocks) }
  else if it.kind == "Multiples" { multiples(it) }
  else {
    let listed = it.at("listed", default: false)
    heading(level: if listed { 2 } else { 3 }, outlined: listed, it.title)
    blocks(it.blocks)
  }
}
