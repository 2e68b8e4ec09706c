#import "blocks.typ": *
#show: printed.with(size: 10.5pt, numbered: false)

// However much there is to say, it is one page.
#layout(room => {
  let sheet = block(width: room.width, breakable: false, {
    small(data.report)
    masthead(data.title, data.stamp)
    v(1em)
    blocks(data.blocks)
  })
  scale(calc.min(1, 0.99 * room.height / measure(sheet).height) * 100%, origin: top + left, reflow: true, sheet)
})
