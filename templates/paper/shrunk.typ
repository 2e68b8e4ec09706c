// A handout that has too much for its page, scaled down to fit.
#import "handout.typ": on-paper, sheet

#on-paper(layout(room => {
  let whole = block(width: room.width, breakable: false, sheet)
  scale(room.height / measure(whole).height * 99%, origin: top + left, reflow: true, whole)
}))
