#import "blocks.typ": *
#show: printed

#let conclusions(list) = for (index, it) in list.enumerate() {
  if it.section != "" and (index == 0 or list.at(index - 1).section != it.section) {
    block(sticky: true, above: 0.9em, below: 0.4em, text(size: 0.85em, bold(fill: accent, it.section)))
  }
  sentence(it)
}

#masthead(data.title, data.stamp)
#if data.figures.len() > 0 {
  block(above: 1.6em, grid(columns: (1fr,) * data.figures.len(), column-gutter: 3mm, fill: wash, inset: 0.8em, stroke: (top: 2pt + accent),
    ..data.figures.map(it => stack(spacing: 0.7em, small(it.label), text(size: 13pt, bold(it.value)), ..if it.note != "" { (small(it.note),) }))))
}
#heading(outlined: false, bookmarked: true, data.words.conclusions)
#if data.picture.len() > 0 {
  grid(columns: (6fr, 5fr), column-gutter: 6mm, conclusions(data.conclusions), blocks(data.picture))
} else {
  conclusions(data.conclusions)
}
#blocks(data.answer)
#notes(data.notes)
#if data.further.len() > 0 {
  heading(level: 3, outlined: false, data.words.further)
  conclusions(data.further)
}
#for note in data.footnotes { par(small(note)) }
#together({
  heading(level: 3, outlined: false, data.words.contents)
  outline(title: none, indent: 1.2em)
})

#for section in data.sections {
  heading(titled(section))
  notes(section.notes)
  blocks(section.blocks)
}
#block(above: 2em, small(data.rest))
