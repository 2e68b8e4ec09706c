#import "blocks.typ": *
#show: printed

#masthead(data.title, data.stamp)
#if data.figures.len() > 0 {
  block(above: 1.6em, grid(columns: (1fr,) * data.figures.len(), column-gutter: 3mm, fill: wash, inset: 0.8em, stroke: (top: 2pt + accent),
    ..data.figures.map(it => stack(spacing: 0.7em, small(it.label), text(size: 13pt, bold(it.value)), ..if it.note != "" { (small(it.note),) }))))
}
#for (index, section) in data.sections.enumerate() {
  heading(outlined: index > 0, bookmarked: true, section.title)
  notes(section.notes)
  blocks(section.blocks)
  context if index == 0 and counter(page).final().first() > 4 {
    together(above: 2em, heading(level: 3, outlined: false, data.contents) + outline(title: none, indent: 1.2em))
  }
}
#block(above: 2em, small(data.rest))
